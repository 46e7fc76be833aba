"""What layout ends in: positioned shapes and text, on pages.

Lengths are points. The origin is the top left corner, y grows downwards, and angles are degrees
clockwise. A colour is `#rrggbb`; None leaves a fill or a stroke out.
"""

import math
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from cardsmith.model.content import Picture
from cardsmith.press.type.text import PlacedText

Point = tuple[float, float]
PathStep = tuple[float, ...]
"""A point, or a cubic Bézier curve: two control points, then its end."""


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def meets(self, other: "Box") -> bool:
        across = self.x < other.right and other.x < self.right
        return across and self.y < other.bottom and other.y < self.bottom

    def holds(self, x: float, y: float) -> bool:
        left, top, width, height = self
        return left < x < left + width and top < y < top + height

    def inset(self, by: float) -> "Box":
        """Smaller on every side; larger for a negative length."""
        return Box(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    fill: str | None = None
    stroke: str | None = None
    weight: float = 0.5
    radius: float = 0


class Circle(NamedTuple):
    x: float
    y: float
    radius: float
    fill: str | None = None
    stroke: str | None = None
    weight: float = 0.5


class Outline(NamedTuple):
    """A polygon or a path, with round joins: a point, then points or curves to go to.

    An empty step starts another contour, such as a letter's hole. The non-zero rule fills it.
    """

    points: Sequence[PathStep]
    fill: str | None = None
    stroke: str | None = None
    weight: float = 0.5
    closed: bool = True


class Line(NamedTuple):
    x1: float
    y1: float
    x2: float
    y2: float
    stroke: str = "#000000"
    weight: float = 0.5
    dash: tuple[float, ...] = ()


class Image(NamedTuple):
    """A picture stretched over a rectangle. `contained` and `covering` keep its proportions.

    `ground` is the colour that shows through it, in a PDF that may have no transparency. One that
    is `asked` about gets a ground of its own, if it would be lost on paper.
    """

    x: float
    y: float
    width: float
    height: float
    picture: Picture
    ground: str = "#ffffff"
    asked: bool = False


class Layer(NamedTuple):
    """Shapes drawn with their origin at (x, y), turned and scaled about it.

    `clip` is in the layer's own coordinates.
    """

    shapes: Sequence["Shape"]
    x: float = 0
    y: float = 0
    angle: float = 0
    scale: float = 1
    clip: Box | Rect | Circle | Outline | None = None


class Stamp(NamedTuple):
    """Shapes that recur. The PDF works them out once for each `shapes` object, so share it."""

    shapes: tuple["Shape", ...]
    x: float = 0
    y: float = 0


Shape = Rect | Circle | Outline | Line | Image | PlacedText | Layer | Stamp


class Page(NamedTuple):
    """One page. `trim` and `bleed` become the PDF's TrimBox and BleedBox."""

    width: float
    height: float
    shapes: Sequence[Shape]
    trim: Box | None = None
    bleed: Box | None = None


def around(x: float, y: float, radius: float, turns: float) -> Point:
    """The point on a circle that is this share of the way round, clockwise from the top."""
    return x + radius * math.sin(math.tau * turns), y - radius * math.cos(math.tau * turns)


def turned(x: float, y: float, degrees: float) -> Point:
    """A point turned clockwise about the origin."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return x * cos - y * sin, x * sin + y * cos


def press_page(shapes: Iterable[Shape], width: float, height: float, bleed: float) -> Page:
    """One face for a print shop. The shapes' origin is the corner of the trim."""
    whole = Box(0, 0, width + 2 * bleed, height + 2 * bleed)
    face = Layer(tuple(shapes), bleed, bleed)
    return Page(whole.width, whole.height, (face,), whole.inset(bleed), whole)


def contained(picture: Picture, box: Box) -> Image:
    """The picture as large as fits inside the box, centred."""
    return _centred(picture, box, min)


def covering(picture: Picture, box: Box) -> Layer:
    """The picture filling the box, centred, with what is left over cut off."""
    return Layer((_centred(picture, box, max),), clip=box)


def _centred(picture: Picture, box: Box, pick: Callable[[float, float], float]) -> Image:
    across, down = picture.width, picture.height
    scale = pick(box.width / across, box.height / down)
    (x, y), width, height = box.centre, across * scale, down * scale
    return Image(x - width / 2, y - height / 2, width, height, picture)
