"""Crop marks."""

from collections.abc import Iterator, Sequence

from cardsmith.press.colour import BLACK
from cardsmith.press.paper import MM, REACH, Size
from cardsmith.press.shapes import Box, Line

LENGTH = 6 * MM
WEIGHT = 0.4
TIGHT_REACH = 4.25 * MM  # a sixth of an inch, for a margin with no room to spare
LEAST_MARGIN = 6 * MM


def crop_marks(trims: Sequence[Box], paper: Size, bleed: float = 0) -> list[Line]:
    """A mark at both ends of every cut, in the margins around these trims.

    Whichever margin is cut off first, the marks in the one opposite remain.
    """
    xs = sorted({round(x, 3) for box in trims for x in (box.x, box.right)})
    ys = sorted({round(y, 3) for box in trims for y in (box.y, box.bottom)})
    down = [Line(x, a, x, b, BLACK, WEIGHT) for a, b in _spans(ys, paper.height, bleed) for x in xs]
    level = [Line(a, y, b, y, BLACK, WEIGHT) for a, b in _spans(xs, paper.width, bleed) for y in ys]
    return down + level


def fold_marks(trims: Sequence[Box], paper: Size, bleed: float = 0) -> list[Line]:
    """Dashed marks above and below these trims, in line with their middles."""
    ends = min(box.y for box in trims), max(box.bottom for box in trims)
    return [
        Line(x, a, x, b, BLACK, WEIGHT, dash=(1.5, 1.5))
        for a, b in _spans(ends, paper.height, bleed)
        for x in sorted({round(box.centre[0], 3) for box in trims})
    ]


def _spans(cuts: Sequence[float], length: float, bleed: float) -> Iterator[tuple[float, float]]:
    """Where marks start and end outside the outer cuts: clear of the bleed where there is room."""
    for edge, way, margin in ((cuts[0], -1, cuts[0]), (cuts[-1], 1, length - cuts[-1])):
        room = margin - (REACH if margin >= REACH + 3 * MM else TIGHT_REACH)
        near = max(0.4 * MM, min(max(bleed, 1 * MM), room - 3 * MM))
        if room > near:
            yield edge + way * near, edge + way * min(room, near + LENGTH)
