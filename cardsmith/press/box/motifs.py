"""Small drawings: stars, arrows, dice and the tokens' emblems."""

from cardsmith.press.colour import WHITE
from cardsmith.press.shapes import Box, Circle, Layer, Outline, PathStep, Point, Rect, Shape, around

_DIE_CORNERS = {4: 3, 6: 4, 8: 4, 10: 4, 12: 5, 20: 6}
# Within a circle of radius 1, y downwards.
_EMBLEMS: tuple[tuple[PathStep, ...], ...] = (
    # a crown
    ((-0.75, 0.65), (-0.95, -0.5), (-0.42, 0), (0, -0.8), (0.42, 0), (0.95, -0.5), (0.75, 0.65)),
    # a heart
    ((0, 0.9), (-1.7, -0.25, -0.5, -1.3, 0, -0.45), (0.5, -1.3, 1.7, -0.25, 0, 0.9)),
    # a moon
    (
        (0.15, -0.9),
        (-0.75, -0.95, -1.15, 0, -0.65, 0.6),
        (-0.2, 1.1, 0.6, 0.95, 0.85, 0.35),
        (0, 0.7, -0.45, -0.35, 0.15, -0.9),
    ),
    # lightning
    ((0.3, -1), (-0.65, 0.15), (-0.08, 0.15), (-0.3, 1), (0.65, -0.2), (0.08, -0.2)),
    # a gem
    ((-0.5, -0.65), (0.5, -0.65), (0.95, -0.15), (0, 0.9), (-0.95, -0.15)),
    # a drop
    ((0, -1), (1.2, 0.45, 0.45, 0.9, 0, 0.9), (-0.45, 0.9, -1.2, 0.45, 0, -1)),
    # mountains
    ((-1, 0.65), (-0.25, -0.8), (0.25, 0.1), (0.5, -0.25), (1, 0.65)),
    # an hourglass
    ((-0.6, -0.85), (0.6, -0.85), (0.1, 0), (0.6, 0.85), (-0.6, 0.85), (-0.1, 0)),
)


def emblem(index: int, radius: float, colour: str) -> Outline:
    steps = [tuple(part * radius for part in step) for step in _EMBLEMS[index]]
    return Outline(steps, colour, colour, radius / 12)


def star(x: float, y: float, radius: float, colour: str) -> Outline:
    points = [around(x, y, radius * (0.45 if n % 2 else 1), n / 10) for n in range(10)]
    return Outline(points, colour, colour, radius / 10)


def arrow(x: float, y: float, size: float, angle: float, colour: str) -> Layer:
    """An arrowhead that points up, then is turned."""
    points = ((-size, size / 2), (0, -size / 2), (size, size / 2))
    return Layer([Outline(points, None, colour, size * 0.55, closed=False)], x, y, angle)


def polygon(x: float, y: float, radius: float, corners: int, start: float = 0) -> list[Point]:
    """A regular one, whose first corner is `start` turns from the top."""
    return [around(x, y, radius, start + n / corners) for n in range(corners)]


def die_face(x: float, y: float, radius: float, sides: int, colour: str) -> Outline | Circle:
    """The usual sign for a die with this many sides. One with no usual shape is round."""
    if sides not in _DIE_CORNERS:
        return Circle(x, y, 0.9 * radius, None, colour, radius / 12)
    points = polygon(x, y, radius, _DIE_CORNERS[sides], 0.125 * (sides == 6))
    return Outline(points, None, colour, radius / 12)


def chequers(box: Box, rows: int, colour: str) -> list[Shape]:
    columns = round(box.width / box.height * rows)
    width, height = box.width / columns, box.height / rows
    dark = [
        Rect(box.x + column * width, box.y + row * height, width, height, colour)
        for row in range(rows)
        for column in range(row % 2, columns, 2)
    ]
    return [Rect(*box, WHITE, colour, 0.4), *dark]
