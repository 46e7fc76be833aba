"""A glyph's outline, as TrueType draws it: straight lines and quadratic curves."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

_Point = tuple[float, float]
Contour = list[tuple[int, int, bool]]
"""Points in the font's units, each on the curve or a control point."""


@lru_cache(512)  # a box draws much the same letters in each PDF, and in its miniatures
def contours(shaper: Any, glyph: int) -> Sequence[Contour]:
    """Empty for a glyph with no ink."""
    pen = _Pen()
    shaper.draw_glyph_with_pen(glyph, pen)
    return [
        [(round(point.real), round(point.imag), on_curve) for point, on_curve in loop]
        for loop in pen.loops
    ]


class _Pen:
    """A pen with the methods that HarfBuzz calls. It keeps each point as a complex number."""

    def __init__(self) -> None:
        self.loops: list[list[tuple[complex, bool]]] = []

    def moveTo(self, point: _Point) -> None:
        self.loops.append([(complex(*point), True)])

    def lineTo(self, point: _Point) -> None:
        self.loops[-1].append((complex(*point), True))

    def qCurveTo(self, control: _Point, end: _Point) -> None:
        self.loops[-1] += [(complex(*control), False), (complex(*end), True)]

    def curveTo(self, *points: _Point) -> None:
        self._approximate(self.loops[-1][-1][0], *(complex(*point) for point in points))

    def closePath(self) -> None:
        """Every TrueType contour is closed."""

    def _approximate(self, a: complex, b: complex, c: complex, d: complex) -> None:
        """Halves a cubic curve until one quadratic is within half a unit of it."""
        if abs(d - 3 * c + 3 * b - a) <= 10:
            self.loops[-1] += [((3 * (b + c) - a - d) / 4, False), (d, True)]
            return
        middle = (a + 3 * (b + c) + d) / 8
        self._approximate(a, (a + b) / 2, (a + 2 * b + c) / 4, middle)
        self._approximate(middle, (b + 2 * c + d) / 4, (c + d) / 2, d)
