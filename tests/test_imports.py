"""import-linter holds the layers. This holds that no module leads back to itself."""

import ast
from graphlib import TopologicalSorter

from tests.test_catalogue import TREES


def imported(tree):
    """Imports inside functions count, and so do those for the type checker alone."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, "a relative import"
            yield from (node.module, *(f"{node.module}.{alias.name}" for alias in node.names))


def test_there_is_no_import_cycle():
    graph = {
        ".".join(("cardsmith", *path.with_suffix("").parts)).removesuffix(".__init__"): tree
        for path, tree in TREES.items()
    }
    TopologicalSorter(
        {name: set(imported(tree)) - {name} for name, tree in graph.items()}
    ).prepare()
