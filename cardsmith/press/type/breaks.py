"""Where a line may end."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import pairwise

_NOT_FIRST = frozenset(
    "、。，．：；？！）］｝〉》」』】〕〗〙・ー々ゝゞヽヾ〜～…‥％ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ"
    ",.:;?!)]}%’”»ๆฯ"
)
_NOT_LAST = frozenset("（［｛〈《「『【〔〖〘([{‘“«$£€¥\xa0")
_THAI_OPENERS = frozenset("เแโใไ")
_THAI_CLOSERS = frozenset("ะำๆ")
_JOINS_BACK = frozenset("\u200c\u200dะาำๅ")
_VIRAMA = 9
_NUMBER = r"\d[\d.,/]{0,12}(?: \d{3}\b| \d+/\d+){0,3}"
_TERM = rf"(?:[-−(]{{0,3}}(?:{_NUMBER}[a-z]?|\b[a-z]\b|_{{1,12}}|[?□☐])[²³%)]*)"
_SUM = rf"{_TERM}(?: [-−–+×x*·÷/:=<>≤≥≠] {_TERM})+"
_FIGURES = (_SUM, r"\d(?: \d{3}\b| \d+/\d)+|_(?: _)+")
_MAY_HAVE_FIGURES = re.compile(r" (?:[-−–+×x*·÷/:=<>≤≥≠] |(?<=[\d_] )[\d_])")
_SHORT = 16  # characters; a longer sum may take two lines


def clusters(text: str) -> Iterator[tuple[int, int]]:
    """The start and end of each letter with its marks, which nothing may part."""
    if max(text, default="") < "\u0300":  # no marks
        return pairwise(range(len(text) + 1))
    starts = (at for at in range(1, len(text)) if not _joined(text[at - 1], text[at]))
    return pairwise((0, *starts, len(text)))


def _joined(before: str, char: str) -> bool:
    if char < "\u0300" or before in " \n":
        return False
    return (
        unicodedata.category(char)[0] == "M"
        or char in _JOINS_BACK
        or before in _THAI_OPENERS
        or before == "\u200d"
        or unicodedata.combining(before) == _VIRAMA
    )


def word_starts(text: str, whole_figures: bool = False) -> list[int]:
    """Where each unbreakable piece starts. A piece keeps the spaces that follow it."""
    held = inside_figures(text) if whole_figures else ()
    return [at for at, _ in clusters(text) if at == 0 or (_may_break(text, at) and at not in held)]


def inside_figures(text: str) -> set[int]:
    """The places at which a new line would mislead: within 12 + 7, 40 000, 2 1/2 or _ _ _."""
    if not _MAY_HAVE_FIGURES.search(text):
        return set()
    spans = (found.span() for pattern in _FIGURES for found in re.finditer(pattern, text))
    return {at for start, end in spans if end - start <= _SHORT for at in range(start + 1, end)}


def _may_break(text: str, index: int) -> bool:
    before, char = text[index - 1], text[index]
    if before == "\n":
        return True
    if char in " \n":
        return False
    if before == " ":
        return not holds_together(text[max(index - 2, 0) : index - 1], text[index : index + 2])
    if before < "\u0e00" and char < "\u0e00":
        return False
    if char in _NOT_FIRST or before in _NOT_LAST:
        return False
    return (
        before in "\u200b\u3000"
        or char in _THAI_OPENERS
        or before in _THAI_CLOSERS
        or _is_ideographic(before)
        or _is_ideographic(char)
    )


def holds_together(before: str, after: str) -> bool:
    """Whether the space between these must not end a line.

    A hyphen at a line's end would be read as a split word, and French sets a space inside its
    quotation marks and before ? ! : and ;.
    """
    return before in ("-", "«") or after.rstrip(" \n") in ("?", "!", ":", ";", "»")


def _is_ideographic(char: str) -> bool:
    """Korean is wide too, but breaks at its spaces."""
    return unicodedata.east_asian_width(char) in "WF" and not "\uac00" <= char <= "\ud7af"
