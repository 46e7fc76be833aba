"""A public class name has one meaning in the whole source."""

import ast
from collections import defaultdict

from tests.test_catalogue import TREES


def test_no_public_class_name_is_defined_twice():
    files = defaultdict(list)
    for path, tree in TREES.items():
        for node in ast.walk(tree):
            if isinstance(node, ast.ClassDef) and not node.name.startswith("_"):
                files[node.name].append(str(path))
    assert {name: paths for name, paths in files.items() if len(paths) > 1} == {}
