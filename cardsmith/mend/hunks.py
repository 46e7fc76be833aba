"""The smallest differences between two texts: finding them, combining them, keeping styles."""

import re
from collections.abc import Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple, TypeVar

Look = TypeVar("Look")
_TOKEN = re.compile(r"\w+|.", re.S)
_PIECE = 1 << 16  # characters


class Hunk(NamedTuple):
    """`text` takes the place of `[start:end]`."""

    start: int
    end: int
    text: str


def hunks_between(before: str, after: str) -> list[Hunk]:
    """Words are compared first, so that a changed word is one hunk and not a scatter of letters."""
    whole = _trimmed(before, Hunk(0, len(before), after))
    if whole.start == whole.end or not whole.text:
        return [whole] if before != after else []
    old, new = _TOKEN.findall(before[whole.start : whole.end]), _TOKEN.findall(whole.text)
    places = list(accumulate(map(len, old), initial=whole.start))
    return [
        _trimmed(before, Hunk(places[a], places[b], "".join(new[c:d])))
        for tag, a, b, c, d in SequenceMatcher(None, old, new).get_opcodes()
        if tag != "equal"
    ]


def _trimmed(before: str, hunk: Hunk) -> Hunk:
    old, new = before[hunk.start : hunk.end], hunk.text
    head = _alike(old, new)
    tail = _alike(old[head:][::-1], new[head:][::-1])
    return Hunk(hunk.start + head, hunk.end - tail, new[head : len(new) - tail])


def _alike(one: str, other: str) -> int:
    """How many letters two texts start with in common."""
    unlike = (n for n, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(unlike, min(len(one), len(other)))


def spliced(text: str, hunks: Iterable[Hunk]) -> str:
    """The text with these changes. Those that are put in at one place keep their order."""
    return "".join(spliced_pieces(text, hunks))


def spliced_pieces(text: str, hunks: Iterable[Hunk]) -> Iterator[str]:
    """The same in short pieces: to copy a whole sheet takes memory, and holds up other threads."""
    at, last = 0, Hunk(len(text), len(text), "")
    for start, end, new in (*sorted(hunks, key=lambda hunk: hunk[:2]), last):
        yield from (text[n : min(n + _PIECE, start)] for n in range(at, start, _PIECE))
        yield new
        at = end


def clash(text: str, hunks: Iterable[Hunk]) -> bool:
    """Whether two different hunks overlap, or would each mend the punctuation at one place."""

    def is_marks(hunk: Hunk) -> bool:
        return not re.search(r"\w", text[hunk.start : hunk.end] + hunk.text)

    return any(
        one.end > other.start
        or one[:2] == other[:2]
        or (one.end == other.start and is_marks(one) and is_marks(other))
        for one, other in pairwise(sorted(set(hunks)))
    )


def restyled(runs: Sequence[tuple[str, Look]], after: str, plain: Look) -> list[tuple[str, Look]]:
    """Runs that say `after`, with each letter that stays in the style that it had."""
    before = "".join(text for text, _ in runs)
    letters = [(letter, look) for text, look in runs for letter in text]
    usual = max(runs, key=lambda run: (run[1] == plain, len(run[0])), default=("", plain))[1]
    for start, end, text in reversed(hunks_between(before, after)):
        left, right = letters[max(start - 1, 0) : start], letters[end : end + 1]
        if start < end:
            look = letters[start][1]
        elif left and right and left[0][1] == right[0][1]:
            look = left[0][1]
        else:  # at the edge of a run, letters join their word, and a mark is in the usual style
            sides = [(left, text[0]), (right, text[-1])]
            joined = (s[0][1] for s, own in sides if s and (s[0][0] + own).isalnum())
            look = next(joined, usual)
        letters[start:end] = [(letter, look) for letter in text]
    alike = groupby(letters, key=lambda letter: letter[1])
    return [("".join(letter for letter, _ in run), look) for look, run in alike]
