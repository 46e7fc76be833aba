"""The order of right-to-left text, by the Unicode bidirectional algorithm."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Any, TypeVar

T = TypeVar("T")

_RIGHT_TO_LEFT = (  # slow to compile, so left until it is needed
    "[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
_EMBEDDINGS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI", "BN", ""}
_BRACKETS = {")": "(", "]": "[", "}": "{"}


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and max(text) >= "\u0590" and bool(re.search(_RIGHT_TO_LEFT, text))


def reads_right_to_left(text: str) -> bool:
    """By its first letter, with two exceptions.

    A Hebrew or Arabic sentence may open with a Latin name, and a sentence in Latin letters may open
    with the one foreign word that it asks about.
    """
    if not has_right_to_left(text):
        return False
    rest = text.split()[1:]
    if not any(map(has_right_to_left, rest)) and sum(word[0].islower() for word in rest) >= 2:
        return False
    strong = [kind for kind in map(unicodedata.bidirectional, text) if kind in ("L", "R", "AL")]
    return bool(strong) and (strong[0] != "L" or 2 * strong.count("L") < len(strong))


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
