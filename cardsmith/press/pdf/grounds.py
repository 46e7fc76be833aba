"""The colour that lies under each picture, for a PDF that may have no transparency."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from itertools import groupby

from cardsmith.model.content import Picture
from cardsmith.press.colour import WHITE
from cardsmith.press.shapes import Circle, Image, Layer, Outline, Point, Rect, Shape, Stamp, turned

_ColourAt = Callable[[float, float], str]


def grounded(shapes: Sequence[Shape], below: _ColourAt = lambda x, y: WHITE) -> list[Shape]:
    """The shapes, with each Image given the colour that was painted last under its centre."""
    done: list[Shape] = []

    def under(x: float, y: float) -> str:
        return _colour_at(done, x, y) or below(x, y)

    def under_group(group: Layer | Stamp, x: float, y: float) -> str:
        if isinstance(group, Layer):
            x, y = turned(x * group.scale, y * group.scale, group.angle)
        return under(group.x + x, group.y + y)

    for shape in shapes:
        if isinstance(shape, Image):
            centre = shape.x + shape.width / 2, shape.y + shape.height / 2
            done.append(shape._replace(ground=under(*centre)))
        elif isinstance(shape, Layer | Stamp) and _holds_image(shape):
            inner = grounded(shape.shapes, partial(under_group, shape))
            done.append(shape._replace(shapes=tuple(inner)))
        else:
            done.append(shape)
    return done


def _holds_image(shape: Shape) -> bool:
    if isinstance(shape, Layer | Stamp):
        return any(map(_holds_image, shape.shapes))
    return isinstance(shape, Image)


def _colour_at(shapes: Sequence[Shape], x: float, y: float) -> str | None:
    for shape in reversed(shapes):
        colour = None
        if isinstance(shape, Stamp):
            colour = _colour_at(shape.shapes, x - shape.x, y - shape.y)
        elif isinstance(shape, Layer) and shape.scale:
            at = turned((x - shape.x) / shape.scale, (y - shape.y) / shape.scale, -shape.angle)
            if shape.clip is None or _covers(shape.clip, *at):
                colour = _colour_at(shape.shapes, *at)
        elif isinstance(shape, Image) and _covers(shape, x, y):
            share = (x - shape.x) / shape.width, (y - shape.y) / shape.height
            colour = _pixel(shape.picture, round(share[0], 2), round(share[1], 2))
        elif isinstance(shape, Rect | Circle | Outline) and shape.fill and _covers(shape, x, y):
            colour = shape.fill
        if colour:
            return colour
    return None


def _covers(shape: tuple[float, ...] | Rect | Image | Circle | Outline, x: float, y: float) -> bool:
    if isinstance(shape, Circle):
        return (x - shape.x) ** 2 + (y - shape.y) ** 2 <= shape.radius**2
    if isinstance(shape, Outline):
        contours = (steps for drawn, steps in groupby(shape.points, bool) if drawn)
        return sum(_turns([(s[-2], s[-1]) for s in steps], x, y) for steps in contours) != 0
    left, top, width, height = shape[:4]
    return left <= x < left + width and top <= y < top + height


def _turns(corners: Sequence[Point], x: float, y: float) -> int:
    """How often a polygon winds round the point."""
    return sum(
        1 if y1 < y2 else -1
        for (x1, y1), (x2, y2) in zip(corners, [*corners[1:], corners[0]], strict=True)
        if (y1 <= y) != (y2 <= y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1)
    )


@lru_cache(64)
def _pixel(picture: Picture, across: float, down: float) -> str | None:
    """The colour round about a point of the picture, unless most of the ground shows there."""
    from cardsmith.media.pictures import for_screen, pixels

    image = for_screen(pixels(picture, (12, 12))).convert("RGBA")
    at = 4 * (int(down * (image.height - 0.01)) * image.width + int(across * (image.width - 0.01)))
    *light, opacity = image.tobytes()[at : at + 4]
    return "#" + bytes(light).hex() if opacity >= 128 else None
