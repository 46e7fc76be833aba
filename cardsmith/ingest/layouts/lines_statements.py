"""Lists that a typed question asks about, though they look like its choices or like questions."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from cardsmith.ingest.apply.keys import arranges
from cardsmith.ingest.headers import ROMAN
from cardsmith.ingest.layouts.typed_line import TypedLine, asking

_ITEM = re.compile(r"[*+]? ?(\(?)(\w{1,4})([.)])(?: |$|(?=[^\W\d]{2}))")
_SERIES = {
    series[0]: series
    for small in ([*map(str, range(1, 100))], [*"abcdefgh"], [*"pqrst"], [*ROMAN])
    for series in (small, [label.upper() for label in small])
}


class _List(NamedTuple):
    first: str
    places: range


def statements(
    lines: Sequence[TypedLine], keys: Mapping[int, str], kind_at: Callable[[int], str]
) -> Iterator[tuple[range, range]]:
    """The lines of the lists that a question asks about, and of any choices below them.

    `keys` has the text of each line that is labelled as an answer, and `kind_at` says what any
    line is by its label.
    """
    chain: list[_List] = []
    for own in _lists(lines):
        near = chain and _is_near(lines, keys, kind_at, chain[-1], own)
        chain = [*chain[-2:], own] if near else [own]
        top, last = chain[0].places, own.places
        texts, key = [lines[n].text for n in last], keys.get(last.stop, "")
        above = kind_at(top.start - 1) if top.start else ""
        titled = above == "heading" and not lines[top.start - 1].kind  # as by 'Round 2'
        if titled or above in ("note", "answer") or _goes_on(lines, top, last):
            continue
        if arranges(key, texts):
            yield range(top.start, last.stop), range(0)
        elif chain[1:] and own.first in "1aA" and not any(map(asking, texts)):
            # After a question's choices, a list may be of keys, or be the next questions.
            keyed = key or sum(text[0] in "*+" for text in texts) == 1
            lettered = own.first != "1" and chain[-2].first not in "aA"
            if top.start and (keyed or (lettered and _leads_in(lines, top.start))):
                yield range(top.start, last.start), last


def _lists(lines: Sequence[TypedLine]) -> Iterator[_List]:
    """Each run of lines that count from 1, a or i."""
    items = [None if line.kind else _ITEM.match(line.text) for line in lines]
    end = 0
    for start, first in enumerate(items):
        if start >= end and first and first[2] in _SERIES:
            end = start
            for label in _SERIES[first[2]][: len(items) - start]:
                if not (item := items[end]) or item.groups() != (first[1], label, first[3]):
                    break
                end += 1
            if end > start + 1:
                yield _List(first[2], range(start, end))


def _is_near(
    lines: Sequence[TypedLine],
    keys: Mapping[int, str],
    kind_at: Callable[[int], str],
    one: _List,
    other: _List,
) -> bool:
    """Whether two lists are in one question, and the first has no questions or right choice."""
    texts, between = [lines[n].text for n in one.places], range(one.places.stop, other.places.start)
    if one.first == other.first or between[2:] or any(text[0] in "*+" for text in texts):
        return False
    if any(n in keys or lines[n].kind or re.match(r"\D{0,9}\d", lines[n].text) for n in between):
        return False
    if not {*map(kind_at, between)} <= {"", "choice", "source"}:
        return False
    whole = one.first in "1aA" and "?" in lines[one.places.start - 1].text  # and a new one follows
    apart = whole and any(lines[n].gap or "?" in lines[n].text for n in between)
    return not apart and 4 * sum(map(asking, texts)) <= len(texts)


def _leads_in(lines: Sequence[TypedLine], start: int) -> bool:
    above = (line.text for line in lines[max(start - 2, 0) : start])
    return any(asking(text) or text.endswith(":") or _ITEM.match(text) for text in above)


def _goes_on(lines: Sequence[TypedLine], top: range, last: range) -> bool:
    """Whether the next question carries on the count of a list, which then is of questions."""
    after = (line.text for line in lines[last.stop : last.stop + 3])
    due = f"{len(top) + 1}{lines[top.start].text[1]}" * (lines[top.start].text[0] == "1")
    above = (line.text for line in lines[max(top.start - 3, 0) : top.start])
    counted = any(re.match(rf"\D{{0,9}}{len(top)}\b", text) for text in above)
    return bool(due) and any(text.startswith(due) for text in after) and not counted
