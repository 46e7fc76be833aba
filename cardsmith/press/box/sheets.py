"""Artwork of a fixed size, and whole sheets under a heading."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from cardsmith.press.box.theme import Theme
from cardsmith.press.colour import WHITE
from cardsmith.press.paper import MM, PAPERS, Size
from cardsmith.press.shapes import Box, Layer, Page, Rect, Shape, contained, press_page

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


def headed_sheet(
    theme: Theme, name: str, body: Callable[[Box], list[Shape]], paper: Size, bleed: float | None
) -> Page:
    """One page, for a print shop if there is a bleed. On A3 it is the A4 page enlarged."""
    scale = paper.width / PAPERS["a4"].width if paper == PAPERS["a3"] else 1
    width, height = paper.width / scale, paper.height / scale
    room = Box(MARGIN, HEADING + 7 * MM, width - 2 * MARGIN, height - HEADING - 20 * MM)
    top = heading(theme, name, width, None if bleed is None else bleed / scale)
    face = Artwork(*paper, [Layer([*top, *body(room)], scale=scale)])
    return Page(*paper, face.shapes) if bleed is None else face.for_press(bleed)


def heading(theme: Theme, name: str, width: float, bleed: float | None) -> list[Shape]:
    """A band that runs off the top of a shop's sheet, and stays within a home printer's reach."""
    stripe = 2.2 * MM
    if bleed is None:
        band, left = Box(MARGIN, 11 * MM, width - 2 * MARGIN, HEADING - 11 * MM), MARGIN + 7 * MM
    else:
        band, left = Box(-bleed, -bleed, width + 2 * bleed, HEADING + bleed), MARGIN
    colours = [group.colour for group in theme.game.groups] or [theme.style.accent]
    step, saving = band.width / len(colours), theme.style.ink_saving
    ground: list[Shape] = [] if saving else [Rect(*band, theme.deep)]
    ground.append(Rect(band.x, band.bottom - stripe - 0.6 * MM, band.width, 0.7 * MM, WHITE))
    ground += [
        Rect(band.x + index * step, band.bottom - stripe, step, stripe, colour)
        for index, colour in enumerate(colours)
    ]
    shapes: list[Shape] = [Layer(ground, clip=Rect(*band, radius=3 * MM if bleed is None else 0))]
    left = MARGIN if saving else left
    room, ink = width - 2 * left, theme.on(theme.deep)
    if logo := theme.style.logo:
        plate = Box(width - left - 30 * MM, 15 * MM, 30 * MM, 20 * MM)
        shapes += [Rect(*plate, WHITE, radius=2 * MM), contained(logo, plate.inset(2 * MM))]
        room -= 34 * MM
    return [
        *shapes,
        theme.fitted(theme.game.title, Box(left, 14 * MM, room, 8 * MM), 16, ink, align="left"),
        theme.line(name, left, 33.5 * MM, 34, ink, bold=True, width=room),
    ]
