"""The filled shapes of which a formula is made. y grows downwards from the baseline."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

UNITS = 1000
"""How many units of a contour make an em."""

Contours = tuple[tuple[tuple[int, ...], ...], ...]
"""Each is closed: a point, then points, or quadratic curves as a control point and an end."""


class Mark(NamedTuple):
    """A letter, sign or line, with its origin at (x, y), in ems. The non-zero rule fills it.

    Every use of a letter shares its `contours`.
    """

    contours: Contours
    x: float
    y: float
    scale: float = 1


def polygon(corners: Sequence[tuple[float, float]]) -> Mark:
    x, y = corners[0]
    contour = tuple((round((a - x) * UNITS), round((b - y) * UNITS)) for a, b in corners)
    return Mark((contour,), x, y)


def rule(x: float, y: float, width: float, height: float) -> Mark:
    return polygon([(x, y), (x + width, y), (x + width, y + height), (x, y + height)])


def bounds(marks: Iterable[Mark]) -> tuple[float, float, float, float]:
    """The left, top, right and bottom of their ink and of the origin."""
    xs, ys = [0.0], [0.0]
    for contours, x, y, scale in marks:
        numbers = [number for contour in contours for step in contour for number in step]
        xs += [x + pick(numbers[::2]) * scale / UNITS for pick in (min, max)]
        ys += [y + pick(numbers[1::2]) * scale / UNITS for pick in (min, max)]
    return min(xs), min(ys), max(xs), max(ys)
