"""How far a shape reaches, so that a tile holds only what shows on it."""

from collections.abc import Sequence

from cardsmith.games.polygons import Point, bounds
from cardsmith.press.shapes import Box, Circle, Layer, Line, Outline, Rect, Shape, Stamp, turned
from cardsmith.press.type.text import PlacedText


def extents(shapes: Sequence[Shape]) -> list[Box]:
    """For each shape, a box that holds the whole of it, and perhaps a little more."""
    known: dict[int, list[Point]] = {}
    return [_spanning(_corners(shape, known)) for shape in shapes]


def _spanning(points: list[Point]) -> Box:
    left, top, right, bottom = bounds(points)
    return Box(left, top, right - left, bottom - top)


def _corners(shape: Shape, known: dict[int, list[Point]]) -> list[Point]:
    """`known` has the corners of groups of shapes that recur, by their id."""
    match shape:
        case Layer(clip=clip) if clip:
            points = _corners(Rect(*clip) if isinstance(clip, Box) else clip, known)
            points = [turned(shape.scale * x, shape.scale * y, shape.angle) for x, y in points]
            return [(shape.x + x, shape.y + y) for x, y in points]
        case Layer() | Stamp():
            angle, scale = (shape.angle, shape.scale) if isinstance(shape, Layer) else (0, 1)
            if id(shape.shapes) not in known:
                points = [point for inner in shape.shapes for point in _corners(inner, known)]
                known[id(shape.shapes)] = _corners_of(_spanning(points or [(0, 0)]))
            points = [turned(scale * x, scale * y, angle) for x, y in known[id(shape.shapes)]]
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
    return _corners_of(box)


def _corners_of(box: Box) -> list[Point]:
    return [(x, y) for x in (box.x, box.right) for y in (box.y, box.bottom)]
