"""One side of a card, and its place on a page."""

from collections.abc import Sequence
from typing import NamedTuple

from cardsmith.model.content import Picture
from cardsmith.press.paper import PRESS_BLEED, Size
from cardsmith.press.shapes import Box, Layer, Rect, Shape, covering

_TOUCHING = 0.01


class Bleed(NamedTuple):
    """How far colour may run past each side of the trim."""

    left: float
    top: float
    right: float
    bottom: float


class Face(NamedTuple):
    """Everything is measured from the trim's top left corner.

    `art` covers the face, and `grounds` lie on it; both run on into the bleed where they touch the
    trim. `shapes` lie on top.
    """

    size: Size
    shapes: Sequence[Shape]
    grounds: Sequence[Rect] = ()
    art: Picture | None = None

    def placed(self, trim: Box, bleed: Bleed, upside_down: bool = False) -> Layer:
        """`bleed` names the sides as the page has them."""
        if upside_down:
            bleed = Bleed(bleed.right, bleed.bottom, bleed.left, bleed.top)
        shapes: list[Shape] = [Rect(*self._bled(area, bleed), area.fill) for area in self.grounds]
        if self.art:
            whole = Box(0, 0, *self.size)
            art = covering(self.art, whole.inset(-max(PRESS_BLEED, *bleed)))
            shapes.insert(0, art._replace(clip=self._bled(whole, bleed)))
        shapes += self.shapes
        if upside_down:
            return Layer(shapes, trim.right, trim.bottom, angle=180)
        return Layer(shapes, trim.x, trim.y)

    def _bled(self, area: Box | Rect, bleed: Bleed) -> Box:
        left, top, right, bottom = area.x, area.y, area.x + area.width, area.y + area.height
        if left < _TOUCHING:
            left -= bleed.left
        if top < _TOUCHING:
            top -= bleed.top
        if right > self.size.width - _TOUCHING:
            right += bleed.right
        if bottom > self.size.height - _TOUCHING:
            bottom += bleed.bottom
        return Box(left, top, right - left, bottom - top)


class Faces(NamedTuple):
    front: Face
    back: Face
