"""Crop marks."""

from collections.abc import Iterable, Sequence

from cardsmith.press.colour import BLACK
from cardsmith.press.paper import MM, REACH, Size
from cardsmith.press.shapes import Box, Line

LENGTH = 6 * MM
WEIGHT = 0.4
TIGHT_REACH = 4.25 * MM  # a sixth of an inch, for a margin with no room to spare
LEAST_MARGIN = 6 * MM


def crop_marks(trims: Iterable[Box], paper: Size, bleed: float = 0) -> list[Line]:
    """A mark at both ends of every cut, in the margins around these trims.

    Whichever margin is cut off first, the marks in the one opposite remain.
    """
    boxes = list(trims)
    xs = sorted({round(x, 3) for box in boxes for x in (box.x, box.right)})
    ys = sorted({round(y, 3) for box in boxes for y in (box.y, box.bottom)})
    marks = []
    for edge, way, margin in ((ys[0], -1, ys[0]), (ys[-1], 1, paper.height - ys[-1])):
        for near, far in _extent(margin, bleed):
            marks += [Line(x, edge + way * near, x, edge + way * far, BLACK, WEIGHT) for x in xs]
    for edge, way, margin in ((xs[0], -1, xs[0]), (xs[-1], 1, paper.width - xs[-1])):
        for near, far in _extent(margin, bleed):
            marks += [Line(edge + way * near, y, edge + way * far, y, BLACK, WEIGHT) for y in ys]
    return marks


def fold_marks(trims: Sequence[Box], paper: Size, bleed: float = 0) -> list[Line]:
    """Dashed marks above and below these trims, in line with their middles."""
    top, bottom = min(box.y for box in trims), max(box.bottom for box in trims)
    return [
        Line(x, edge + way * near, x, edge + way * far, BLACK, WEIGHT, dash=(1.5, 1.5))
        for edge, way, margin in ((top, -1, top), (bottom, 1, paper.height - bottom))
        for near, far in _extent(margin, bleed)
        for x in sorted({round(box.centre[0], 3) for box in trims})
    ]


def _extent(margin: float, bleed: float) -> list[tuple[float, float]]:
    """How far from the trim a mark starts and ends: clear of the bleed where there is room."""
    room = margin - (REACH if margin >= REACH + 3 * MM else TIGHT_REACH)
    near = max(0.4 * MM, min(max(bleed, 1 * MM), room - 3 * MM))
    return [(near, min(room, near + LENGTH))] if room > near else []
