"""One side of a card, and its place on a page."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from cardsmith.model.content import Picture
from cardsmith.press.memo import Memo
from cardsmith.press.paper import MM, PRESS_BLEED, Size
from cardsmith.press.shapes import Box, Layer, Rect, Shape, Stamp, covering

OVERRUN = 1 * MM  # colour runs this far into any free paper, even with no bleed asked for
DRIFT = 3 * MM  # how far a home printer may put a back from its front
_TOUCHING = 0.01


class Bleed(NamedTuple):
    """How far colour may run past each side of the trim."""

    left: float
    top: float
    right: float
    bottom: float


class Ground(NamedTuple):
    """An area of colour. Its `ornament` is drawn for the area with its bleed, and cut to that."""

    area: Box
    fill: str
    ornament: Callable[[Box], Stamp] | None = None


class Blank:
    """What lies under all the faces of one design, measured from the trim's top left corner.

    `art` covers the face, and `grounds` lie on it; both run on into the bleed where they touch the
    trim, and by `overrun` into free paper. On a home sheet, `scissors` asks for lines to cut along.
    """

    def __init__(
        self,
        size: Size,
        grounds: Sequence[Ground],
        art: Picture | None,
        overrun: float,
        scissors: bool,
    ) -> None:
        self.size, self.overrun, self.scissors = size, overrun, scissors
        self._grounds, self._art = grounds, art
        self.drawn: Memo[Bleed, Stamp] = Memo(self._draw)

    def _draw(self, bleed: Bleed) -> Stamp:
        shapes: list[Shape] = []
        if self._art:
            whole = Box(0, 0, *self.size)
            art = covering(self._art, whole.inset(-max(PRESS_BLEED, *bleed)))
            shapes.append(art._replace(clip=self._bled(whole, bleed)))
        for area, fill, ornament in self._grounds:
            shapes.append(Rect(*(bled := self._bled(area, bleed)), fill))
            if ornament:
                shapes.append(Layer((ornament(bled),), clip=bled))
        return Stamp(tuple(shapes))

    def _bled(self, area: Box, bleed: Bleed) -> Box:
        left, top, right, bottom = area.x, area.y, area.right, area.bottom
        if left < _TOUCHING:
            left -= bleed.left
        if top < _TOUCHING:
            top -= bleed.top
        if right > self.size.width - _TOUCHING:
            right += bleed.right
        if bottom > self.size.height - _TOUCHING:
            bottom += bleed.bottom
        return Box(left, top, right - left, bottom - top)


class Face(NamedTuple):
    blank: Blank
    shapes: Sequence[Shape]

    def placed(self, trim: Box, bleed: Bleed, upside_down: bool = False) -> Layer:
        """`bleed` names the sides as the page has them."""
        if upside_down:
            bleed = Bleed(bleed.right, bleed.bottom, bleed.left, bleed.top)
        shapes = [self.blank.drawn[bleed], *self.shapes]
        if upside_down:
            return Layer(shapes, trim.right, trim.bottom, angle=180)
        return Layer(shapes, trim.x, trim.y)


class Faces(NamedTuple):
    front: Face
    back: Face
