"""Pouring strips of type into two columns, page after page, between pictures that span both."""

from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from cardsmith.press.paper import MM
from cardsmith.press.shapes import Box, Shape

GUTTER = 8 * MM
NEVER = 1e6


class Strip(NamedTuple):
    """Some lines or a figure, one column wide, that stay together.

    `gap` goes above it, except at the top of a column. `cost` is how much space may be left empty
    so as not to break above it. Neighbours that are `boxed` share a panel.
    """

    height: float
    shapes: Sequence[Shape]
    gap: float = 0
    cost: float = 0
    boxed: bool = False


class FullWidth(NamedTuple):
    """What goes across both columns. It takes the height that is left, between two limits."""

    least: float
    most: float
    draw: Callable[[Box], list[Shape]]


Placed = list[tuple[Strip | FullWidth, Box]]


def column_width(room: Box) -> float:
    return (room.width - GUTTER) / 2


def pour(
    parts: Sequence[Sequence[Strip] | FullWidth | None], first: Box, later: Box, gap: float
) -> list[Placed]:
    """Each page's things and their places. None starts a new page; `gap` parts the others."""
    pages: list[Placed] = [[]]
    room = first

    def turn() -> Box:
        pages.append([])
        return later

    def below(used: float) -> Box:
        return room._replace(y=room.y + used + gap, height=room.height - used - gap)

    for part in parts:
        if part is None:
            room = turn() if pages[-1] else room
        elif isinstance(part, FullWidth):
            room = turn() if room.height < part.least else room
            pages[-1].append((part, box := room._replace(height=min(room.height, part.most))))
            room = below(box.height)
        else:
            while part:
                left, right = _columns(part, room.height, must=not pages[-1])
                width = column_width(room)
                for x, strips in ((room.x, left), (room.right - width, right)):
                    pages[-1] += _stacked(strips, x, room.y, width)
                part = part[len(left) + len(right) :]
                room = turn() if part else below(max(_height(left), _height(right)))
    return pages


def _columns(
    strips: Sequence[Strip], height: float, must: bool
) -> tuple[Sequence[Strip], Sequence[Strip]]:
    """All the strips in two even columns if they fit, or else as many as break well.

    On an empty page something `must` be placed.
    """
    ends = _ends(strips, height)
    evenly = [
        (max(end, rest) + _cost(strips, count), count)
        for count, end in enumerate(ends, 1)
        if len(_ends(strips[count:], height)) == len(strips) - count
        for rest in [_height(strips[count:])]
        if _cost(strips, count) < NEVER
    ]
    if evenly:
        count = min(evenly)[1]
        return strips[:count], strips[count:]
    count = _filling(strips, height, must)
    if not must and _height(strips[:count]) < 25 * MM:
        return (), ()
    return strips[:count], strips[count : count + _filling(strips[count:], height, must)]


def _filling(strips: Sequence[Strip], height: float, must: bool) -> int:
    """How many go into one column."""
    worth = [(end - _cost(strips, n), n) for n, end in enumerate(_ends(strips, height), 1)]
    best, count = max(worth, default=(0, min(1, len(strips))))
    return count if best > 0 or must else 0


def _cost(strips: Sequence[Strip], count: int) -> float:
    return strips[count].cost if count < len(strips) else 0


def _ends(strips: Sequence[Strip], height: float) -> list[float]:
    """How far down the column each strip ends, for as long as they fit."""
    ends: list[float] = []
    for end in accumulate(s.height + s.gap * (index > 0) for index, s in enumerate(strips)):
        if end > height:
            break
        ends.append(end)
    return ends


def _height(strips: Sequence[Strip]) -> float:
    return sum(s.height + s.gap * (index > 0) for index, s in enumerate(strips))


def _stacked(
    strips: Sequence[Strip], x: float, y: float, width: float
) -> Iterator[tuple[Strip, Box]]:
    for strip, end in zip(strips, _ends(strips, float("inf")), strict=True):
        yield strip, Box(x, y + end - strip.height, width, strip.height)
