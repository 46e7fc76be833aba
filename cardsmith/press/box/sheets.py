"""Artwork of a fixed size, and whole sheets under a heading."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from cardsmith.press.box.decor import frame, logo, patterned
from cardsmith.press.box.theme import Theme
from cardsmith.press.paper import MM, PAPERS, Size
from cardsmith.press.shapes import Box, Layer, Page, Rect, Shape, press_page

MARGIN = 15 * MM
HEADING = 42 * MM  # from the top of the sheet to the foot of its heading


class Artwork(NamedTuple):
    """A drawing at its true size, with its origin at the corner of the trim."""

    width: float
    height: float
    shapes: Sequence[Shape]

    @property
    def size(self) -> Size:
        return Size(self.width, self.height)

    def for_press(self, bleed: float) -> Page:
        return press_page(self.shapes, self.width, self.height, bleed)


def whole_sheet(
    draw: Callable[[Size, float | None], list[Shape]], paper: Size, bleed: float | None
) -> Page:
    """One page, for a print shop if there is a bleed. On A3 it is the A4 page enlarged."""
    scale = paper.width / PAPERS["a4"].width if paper == PAPERS["a3"] else 1
    shapes = draw(Size(paper.width / scale, paper.height / scale), bleed and bleed / scale)
    face = Artwork(*paper, [Layer(shapes, scale=scale)])
    return Page(*paper, face.shapes) if bleed is None else face.for_press(bleed)


def headed_sheet(
    theme: Theme, name: str, body: Callable[[Box], list[Shape]], paper: Size, bleed: float | None
) -> Page:
    def draw(size: Size, bleed: float | None) -> list[Shape]:
        width, height = size
        room = Box(MARGIN, HEADING + 7 * MM, width - 2 * MARGIN, height - HEADING - 20 * MM)
        return [*heading(theme, name, width, bleed), *body(room)]

    return whole_sheet(draw, paper, bleed)


def heading(theme: Theme, name: str, width: float, bleed: float | None) -> list[Shape]:
    """A band that runs off the top of a shop's sheet, and stays within a home printer's reach."""
    stripe = (1.8 if theme.solid else 0.8) * MM
    if bleed is None:
        band = Box(MARGIN, 9 * MM, width - 2 * MARGIN, HEADING - 9 * MM - stripe)
    else:
        band = Box(-bleed, -bleed, width + 2 * bleed, HEADING + bleed - stripe)
    shapes = patterned(theme, band, 11 * MM)
    colours = [group.colour for group in theme.game.groups] or [theme.trim]
    step = band.width / len(colours)
    for index, colour in enumerate(colours):
        shapes.append(Rect(band.x + index * step, band.bottom, step, stripe, colour))
    plate = Box(MARGIN + 24 * MM, 12 * MM, width - 2 * MARGIN - 48 * MM, 25 * MM)
    if theme.style.logo:
        plate = plate._replace(x=MARGIN + 6 * MM, width=plate.width + 4 * MM)
        shapes += logo(theme, Box(plate.right + 4 * MM, 14 * MM, 30 * MM, 21 * MM))
    title = Box(plate.x + 5 * MM, plate.y + 2.2 * MM, plate.width - 10 * MM, 13 * MM)
    return [
        *shapes,
        *frame(theme, plate, 4 * MM, theme.paper),
        theme.title(title, 32, theme.deep),
        theme.heading(name, title._replace(y=title.bottom, height=7 * MM), 13, theme.accent),
    ]
