"""The order of right-to-left text, by the Unicode bidirectional algorithm."""

import unicodedata
from collections.abc import Sequence
from typing import Any, TypeVar

from cardsmith.model.direction import has_right_to_left

T = TypeVar("T")

_EMBEDDINGS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI", "BN", ""}
_BRACKETS = {")": "(", "]": "[", "}": "{"}


def embedding_levels(text: str, right_to_left: bool) -> list[int]:
    """Each character's level: odd ones run right to left."""
    if not has_right_to_left(text):
        return [0] * len(text)
    from bidi import algorithm

    base = int(right_to_left)
    storage = algorithm.get_empty_storage()
    storage["base_level"], storage["base_dir"] = base, "LR"[base]
    for char in text:
        kind = unicodedata.bidirectional(char)
        kind = "NSM" if kind in _EMBEDDINGS else "WS" if kind in ("B", "S") else kind
        storage["chars"].append({"ch": char, "level": base, "type": kind, "orig": kind})
    algorithm.calc_level_runs(storage)
    algorithm.resolve_weak_types(storage, False)
    _pair_brackets(storage["chars"], "LR"[base])
    algorithm.resolve_neutral_types(storage, False)
    algorithm.resolve_implicit_levels(storage, False)
    return [char["level"] for char in storage["chars"]]


def _pair_brackets(chars: list[dict[str, Any]], base: str) -> None:
    """Rule N0, which python-bidi's resolver lacks: both brackets of a pair run the same way."""
    strong = {"L": "L", "R": "R", "EN": "R", "AN": "R"}
    opened: list[tuple[int, str, set[str]]] = []
    last = base
    for index, char in enumerate(chars):
        if char["ch"] in _BRACKETS.values() and len(opened) < 63:
            opened.append((index, last, set()))
        elif opened and chars[opened[-1][0]]["ch"] == _BRACKETS.get(char["ch"]):
            start, before, inside = opened.pop()
            if inside:
                last = chars[start]["type"] = char["type"] = base if base in inside else before
        elif way := strong.get(char["type"]):
            last = way
            for _, _, inside in opened:
                inside.add(way)


def visual_order(items: Sequence[tuple[int, T]]) -> list[T]:
    """A line's pieces, each with its level, from typed order to left-to-right order."""
    line = list(items)
    for level in range(max((level for level, _ in line), default=0), 0, -1):
        start = 0
        for end in range(len(line) + 1):
            if end == len(line) or line[end][0] < level:
                line[start:end] = line[start:end][::-1]
                start = end + 1
    return [item for _, item in line]
