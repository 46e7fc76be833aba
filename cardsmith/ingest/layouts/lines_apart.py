"""Choices with no letters that stand apart from their question, below one of its other fields."""

from collections.abc import Sequence
from itertools import takewhile

from cardsmith.ingest.layouts.typed_line import TypedLine, asking
from cardsmith.ingest.names import fold

_BETWEEN = ("category", "note", "difficulty", "source", "other")
_FEWEST, _MOST = 3, 8


def with_choices_apart(lines: Sequence[TypedLine]) -> list[TypedLine]:
    """Such lists are choices if most answers are in theirs, and often not first.

    An answer that stands first may lead a list of its other spellings.
    """
    keys = [n for n, line in enumerate(lines) if line.kind == "answer" and line.text]
    found = [
        (listed, texts.index(key))
        for n in keys
        if (listed := _list_near(lines, n))
        if (key := fold(lines[n].text)) in (texts := [fold(lines[at].text) for at in listed])
    ]
    if len(found) <= max(len(keys) / 2, 2) or 3 * sum(at > 0 for _, at in found) < len(found):
        return [*lines]
    marks = {n: "b" if n > places[0] else "a" for places, _ in found for n in places}
    return [
        x._replace(kind="choice", mark=marks[n]) if n in marks else x for n, x in enumerate(lines)
    ]


def _list_near(lines: Sequence[TypedLine], key: int) -> list[int]:
    """The bare lines below a key, or else above it, that follow a labelled field."""
    for step in (1, -1):
        near = [n for n in range(key + step, key + 2 * _MOST * step, step) if 0 < n < len(lines)]
        near = near[len([*takewhile(lambda n: lines[n].kind in _BETWEEN, near)]) :]
        bare = sorted(takewhile(lambda n: not (lines[n].kind or asking(lines[n].text)), near))
        listed = [*bare[:1], *takewhile(lambda n: not lines[n].gap, bare[1:])]
        if _FEWEST <= len(listed) <= _MOST and _is_whole_field(lines[listed[0] - 1]):
            return listed
    return []


def _is_whole_field(line: TypedLine) -> bool:
    """Unlike 'Accept:' or 'Note: the top three are', which the lines below belong to."""
    if line.kind in ("note", "other"):
        return line.text.endswith((".", "。"))
    return line.kind in ("answer", *_BETWEEN) and line.text[-1:] not in ":"
