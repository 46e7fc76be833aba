"""Game files for tests."""

from pathlib import Path


def own_game(kind, names, top="", path="own.toml"):
    """A game file with these categories, or with these bands of two rolls each."""
    text = f"die = {2 * len(names)}\n{top}\n"
    for index, name in enumerate(names):
        text += f'[[{kind}]]\nname = "{name}"\n'
        text += f"rolls = [{2 * index + 1}, {2 * index + 2}]\n" if kind == "bands" else ""
    Path(path).write_text(text, encoding="utf-8")
    return path
