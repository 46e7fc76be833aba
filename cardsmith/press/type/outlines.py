"""A glyph's outline, as TrueType draws it: straight lines and quadratic curves."""

from typing import Any

import uharfbuzz as hb

Contour = list[tuple[int, int, bool]]
"""Points in the font's units, each on the curve or a control point."""


def contours(shaper: Any, glyph: int) -> list[Contour]:
    """Empty for a glyph with no ink."""
    pen = _Pen()
    functions = hb.DrawFuncs()
    functions.set_move_to_func(pen.move)
    functions.set_line_to_func(pen.line)
    functions.set_quadratic_to_func(pen.quadratic)
    functions.set_cubic_to_func(pen.cubic)
    shaper.draw_glyph(glyph, functions, None)
    return [
        [(round(point.real), round(point.imag), on_curve) for point, on_curve in loop]
        for loop in pen.loops
    ]


class _Pen:
    """A point is a complex number."""

    def __init__(self) -> None:
        self.loops: list[list[tuple[complex, bool]]] = []

    def move(self, x: float, y: float, _: object) -> None:
        self.loops.append([(complex(x, y), True)])

    def line(self, x: float, y: float, _: object) -> None:
        self.loops[-1].append((complex(x, y), True))

    def quadratic(self, x1: float, y1: float, x: float, y: float, _: object) -> None:
        self.loops[-1] += [(complex(x1, y1), False), (complex(x, y), True)]

    def cubic(
        self, x1: float, y1: float, x2: float, y2: float, x: float, y: float, _: object
    ) -> None:
        self._approximate(self.loops[-1][-1][0], complex(x1, y1), complex(x2, y2), complex(x, y))

    def _approximate(self, a: complex, b: complex, c: complex, d: complex) -> None:
        """Halves a cubic curve until one quadratic is within half a unit of it."""
        if abs(d - 3 * c + 3 * b - a) <= 10:
            self.loops[-1] += [((3 * (b + c) - a - d) / 4, False), (d, True)]
            return
        middle = (a + 3 * (b + c) + d) / 8
        self._approximate(a, (a + b) / 2, (a + 2 * b + c) / 4, middle)
        self._approximate(middle, (b + 2 * c + d) / 4, (c + d) / 2, d)
