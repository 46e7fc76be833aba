"""Finding a question's tidy text in its cell, which may hold labels, choices, codes and spaces."""

import re
from collections.abc import Iterator
from html import unescape
from typing import NamedTuple
from unicodedata import category, normalize
from urllib.parse import unquote

from cardsmith.mend.hunks import Hunk, hunks_between

_UNIT = re.compile(
    r"(?P<space>(?:\s|&nbsp;|%20|<br ?/?>|</p>|\\(?:r\\)?n(?![a-z]{1,6}\b))+)"
    r"|(?P<tag></?[A-Za-z][a-z1-6]{0,6}(?:\s[^<>]*)?>)"
    r"|(?P<entity>&(?:amp;)*#?\w{1,30};)"
    r"|(?P<percent>%[0-7][\dA-F]|%[C-F][\dA-F](?:%[89AB][\dA-F])+)"
    r"|\\u(?P<code>[\dA-Fa-f]{4})|\\(?P<slashed>['\"/,])|.[\u0300-\u036f]*",
    re.S,
)
_ALIKE = {n: bytes([n]).decode("cp1252", "ignore") for n in range(0x80, 0xA0)} | {0x2212: "-"}
# The rest of a garbled letter, which the importer drops. It goes when the letter is mended.
_UNSEEN_HALF = re.compile(r"(?<=[Ã€])[\x81\x8d\x8f\x90\x9d\xad]|(?<=Ã)\xa0(?=\s|$)")
_STARTS_ITEM = re.compile(r"(?:^|[^\w\s'’]|\n|\b[A-Ha-h1-8])\s*$")
_ENDS_ITEM = re.compile(r"\s*(?:$|\n|[^\w\s'’]|[A-Ha-h1-8][).:])")


class Reworded(NamedTuple):
    """The changes to a cell. Of two, the greater `fit` is the likelier place of the text."""

    fit: tuple[int, int]
    hunks: list[Hunk]

    @property
    def is_item(self) -> bool:
        """Whether the text stands by itself there, and is no mere part of a phrase."""
        return self.fit[0] == 2


def reworded(cell: str, before: str, after: str, last: bool = False) -> Reworded | None:
    """The cell's changes that turn `before` into `after`, or nothing if it does not hold that.

    Where it stands as well in several places, the first is taken, or else the `last`; but one
    with a comma after it may be only the start of a longer choice.
    """
    hunks = hunks_between(before, after)
    if cell == before:
        return Reworded((2, 0), hunks)
    found = [
        (start, start + len(before), [Hunk(start + a, start + b, text) for a, b, text in hunks])
        for start in _places(cell, before)
    ] or list(_under_codes(cell, before, hunks))

    def fit(start: int, end: int) -> tuple[int, int]:
        edges = _STARTS_ITEM.search(cell[:start][-20:]), _ENDS_ITEM.match(cell, end)
        return sum(map(bool, edges)), end - start - len(cell.strip())

    def whole(hunk: Hunk) -> Hunk:
        unseen = hunk.start < hunk.end and _UNSEEN_HALF.match(cell, hunk.end)
        return hunk._replace(end=unseen.end()) if unseen else hunk

    found = sorted(found[:: -1 if last else 1], key=lambda each: cell.startswith(", ", each[1]))
    options = (Reworded(fit(start, end), [*map(whole, own)]) for start, end, own in found)
    return max(options, key=lambda option: option.fit, default=None)


def says_the_same(text: str, other: str) -> bool:
    """Whether two texts differ only in what the importer tidies."""
    return text == other or _letters(text)[0].strip() == _letters(other)[0].strip()


def _places(text: str, part: str) -> Iterator[int]:
    at = text.find(part) if part else -1
    while at >= 0:
        yield at
        at = text.find(part, at + len(part))


def _under_codes(
    cell: str, before: str, hunks: list[Hunk]
) -> Iterator[tuple[int, int, list[Hunk]]]:
    """Compares what both say once codes are undone, and carries the hunks over letter by letter."""
    (whole, there), (part, here) = _letters(cell), _letters(before)
    for shift in _places(whole, part):
        spans = there[shift : shift + len(part)]
        moved = []
        for start, end, text in hunks:
            hit = [n for n, (a, b) in enumerate(here) if a < end and start < b]
            if hit:  # a hunk may cover only a part of a code
                text = before[here[hit[0]][0] : start] + text + before[end : here[hit[-1]][1]]
                start, end = spans[hit[0]][0], spans[hit[-1]][1]
                tags = (unit["tag"] or "" for unit in _UNIT.finditer(cell, start, end))
                pairs = (tag for tag in tags if tag not in before and tag[:3] not in ("<p>", "<p "))
                moved.append(Hunk(start, end, text + "".join(pairs)))  # each has its other half
            else:
                earlier = sum(b <= start for _, b in here)
                at = spans[earlier - 1][1] if earlier else spans[0][0]
                moved.append(Hunk(at, at, text))
        yield spans[0][0], spans[-1][1], moved


def _letters(text: str) -> tuple[str, list[tuple[int, int]]]:
    """What a text says, in a form that its tidying does not change; and each letter's place."""
    letters: list[str] = []
    spans = []
    for unit in _UNIT.finditer(text):
        for letter in normalize("NFKD", _meant(unit).translate(_ALIKE)).translate(_ALIKE):
            letter = " " if letter.isspace() else letter
            if category(letter) not in ("Cc", "Cf") and [*letters[-1:], letter] != [" ", " "]:
                letters.append(letter)
                spans.append(unit.span())
    return "".join(letters), spans


def _meant(unit: re.Match[str]) -> str:
    match unit.lastgroup:
        case "space":
            return " "
        case "tag":
            return ""
        case "entity":
            return unescape(re.sub("^&(?:amp;)+(?=.+;)", "&", unit[0]))
        case "percent":
            return unquote(unit[0])
        case "code":
            return chr(int(unit["code"], 16))
    return unit["slashed"] or unit[0]
