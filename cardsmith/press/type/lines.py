"""Breaking measured words into lines, between words or inside them. Lengths are ems."""

import heapq
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import count
from typing import Literal

from cardsmith.press.type.rich import RichWords
from cardsmith.press.type.words import Division, PlainWords

Words = PlainWords | RichWords
Cuts = Sequence[Division | None]
"""For each break, the place inside its word at which the line really starts, if any."""
Aim = Literal["fit", "even", "tight"]
"""Why a word may be divided: it is wider than a line; to mend a bad gap too; to save a line too."""

_BAD_GAP_COST = 2
_LEAST_KEPT = 1.2  # no less holds three letters and a hyphen
_Place = tuple[int, Division | None, int]
"""Where a line starts, and how many lines in a row have just ended inside a word."""


def whole_lines(words: Words, room: float, force: bool = False) -> list[int] | None:
    """The first word of each line, then the number of words. None if a word is too wide."""
    starts, ends = words.starts, words.ends
    first = 0
    breaks = [0]
    for stop in words.stops:
        while first < stop:
            last = bisect_right(ends, starts[first] + room, first + 1, stop + 1) - 1
            if last == first:
                if not force:
                    return None
                last += 1
            breaks.append(first := last)
    return breaks


def bad_gap(room: float) -> float:
    """A line that ends this far short looks like a mistake."""
    return max(room / 3, 5.5)


def divided_lines(
    words: Words, room: float, aim: Aim, force: bool = False
) -> tuple[list[int], Cuts] | None:
    """The breaks and cuts that cost least, where each line and each division has a cost.

    None if some part of a word is too wide; with `force`, that part has a line to itself.
    """
    line_cost, order = 100 if aim == "tight" else 1, count()
    before: dict[_Place, _Place | None] = {}
    heap: list[tuple[float, int, _Place, _Place | None]] = [(0, 0, (0, None, 0), None)]
    while heap:
        cost, _, place, previous = heapq.heappop(heap)
        if place in before:
            continue
        before[place] = previous
        if place[0] == len(words.starts) - 1:
            path = [place]
            while earlier := before[path[-1]]:
                path.append(earlier)
            return [word for word, _, _ in path[::-1]], [cut for _, cut, _ in path[::-1]]
        for extra, following in _line_ends(words, place, room, aim, force):
            heapq.heappush(heap, (cost + line_cost + extra, next(order), following, place))
    return None


def _line_ends(
    words: Words, place: _Place, room: float, aim: Aim, force: bool
) -> Iterator[tuple[float, _Place]]:
    """After the last word that fits, or inside the next, each with its cost."""
    (first, cut, in_a_row), starts, ends = place, words.starts, words.ends
    stop = words.stops[bisect_right(words.stops, first)]
    edge = starts[first] + (cut.skipped if cut else 0) + room
    last = bisect_right(ends, edge, first + 1, stop + 1) - 1
    if last == stop:
        yield 0, (last, None, 0)
        return
    too_wide = ends[last + 1] - starts[last] > room
    gapes = aim != "fit" and edge - ends[last] > bad_gap(room) and last + 1 < stop
    if last > first:
        yield _BAD_GAP_COST * gapes, (last, None, 0)
    may_save = aim == "tight" and in_a_row < 2 and edge - starts[last] > _LEAST_KEPT
    if not (too_wide or may_save or (gapes and not in_a_row)):
        return
    later = [d for d in words.divisions(last) if last > first or not cut or d.at > cut.at]
    fitting = [d for d in later if starts[last] + d.kept <= edge and (too_wide or d.freely)]
    for division in {each.cost: each for each in fitting}.values():  # the last at each cost
        yield division.cost + in_a_row / 2, (last, division, min(in_a_row + 1, 2))
    if force and last == first and not fitting:
        yield 1000, (last, later[0], 1) if later else (last + 1, None, 0)
