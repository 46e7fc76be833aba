"""How far a shape reaches, so that a tile holds only what shows on it."""

from cardsmith.games.polygons import Point, bounds
from cardsmith.press.shapes import Box, Circle, Layer, Line, Outline, Rect, Shape, Stamp, turned
from cardsmith.press.type.text import PlacedText


def extent(shape: Shape) -> Box:
    """A box that holds the whole shape, and perhaps a little more."""
    return _spanning(_corners(shape))


def _spanning(points: list[Point]) -> Box:
    left, top, right, bottom = bounds(points)
    return Box(left, top, right - left, bottom - top)


def _corners(shape: Shape) -> list[Point]:
    match shape:
        case Layer(clip=Box() as clip):
            return _corners(shape._replace(shapes=[Rect(*clip)], clip=None))
        case Layer() | Stamp():
            angle, scale = (shape.angle, shape.scale) if isinstance(shape, Layer) else (0, 1)
            points = [point for inner in shape.shapes for point in _corners(inner)] or [(0, 0)]
            points = [turned(scale * x, scale * y, angle) for x, y in points]
            return [(shape.x + x, shape.y + y) for x, y in points]
        case Outline():
            points = [p for step in shape.points for p in zip(step[::2], step[1::2], strict=True)]
            box = _spanning(points).inset(-shape.weight)
        case Line():
            box = _spanning([(shape.x1, shape.y1), (shape.x2, shape.y2)]).inset(-shape.weight)
        case Circle():
            box = Box(shape.x, shape.y, 0, 0).inset(-shape.radius - shape.weight)
        case PlacedText():
            height = shape.leading * (len(shape.lines) - 1)
            box = Box(shape.x - shape.align * shape.width, shape.y, shape.width, height)
            box = box.inset(-shape.size)
        case Rect():
            box = Box(*shape[:4]).inset(-shape.weight)
        case _:
            box = Box(*shape[:4])
    return [(x, y) for x in (box.x, box.right) for y in (box.y, box.bottom)]
