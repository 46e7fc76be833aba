"""What every card design draws with, and the small print that the designs share."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from cardsmith.games.model import Game
from cardsmith.press.cards.face import Face
from cardsmith.press.cards.sizes import POKER
from cardsmith.press.colour import WHITE
from cardsmith.press.paper import MM, Size
from cardsmith.press.shapes import Box, Rect, Shape, Stamp, Text, contained
from cardsmith.press.style import Style
from cardsmith.press.type.fonts import Fonts
from cardsmith.press.type.text import CAP_HEIGHT, Align, centred_on, label

SAFE = 3.6 * MM
"""Text stays this far inside the trim."""

BACK_SAFE = 4.6 * MM
"""A back may drift by 3 mm against the cut, so nothing on it comes nearer the trim than this."""

SMALLEST_LABEL = 6


@dataclass(frozen=True)
class Kit:
    """`game` is dressed in the style. `shortened` collects the labels that had to lose letters."""

    game: Game
    style: Style
    fonts: Fonts
    words: Mapping[str, str]
    size: Size
    shortened: dict[str, None] = field(default_factory=dict)

    @cached_property
    def scale(self) -> float:
        """The card's size against a poker card's."""
        return math.sqrt(self.size.width * self.size.height / (POKER.width * POKER.height))

    @cached_property
    def unit(self) -> float:
        """A millimetre of a poker card's furniture, on this card."""
        return MM * max(0.8, min(self.scale, self.size.height / (66 * MM)))

    @cached_property
    def small(self) -> float:
        """The size of the card's number and title."""
        return max(6.5, round(7 * self.unit / MM))

    @cached_property
    def trim(self) -> Box:
        return Box(0, 0, *self.size)

    @cached_property
    def back_area(self) -> Box:
        """Where a back has its text: on a white panel, if there is art."""
        if self.style.back_art:
            return self._panel.inset(2 * self.unit)
        return self.trim.inset(max(BACK_SAFE, 5 * self.unit))

    @cached_property
    def _panel(self) -> Box:
        return self.trim.inset(max(5.5 * MM, 6.5 * self.unit))

    def back(self, shapes: Sequence[Shape]) -> Face:
        if art := self.style.back_art:
            panel = Rect(*self._panel, WHITE, radius=2.5 * self.unit)
            return Face(self.size, [panel, *shapes], art=art)
        return Face(self.size, shapes)

    def label(
        self,
        text: str,
        x: float,
        middle: float,
        size: float,
        colour: str,
        width: float,
        align: Align = "left",
        bold: bool = True,
    ) -> Text:
        """One line with its capitals centred on `middle`, shrunk and then shortened to fit."""
        shown, keep = text, len(text)
        while True:
            line = label(self.fonts, shown, x, 0, size, colour, bold=bold, align=align, width=width)
            if line.size >= min(size, SMALLEST_LABEL) or keep <= 1:
                return centred_on(line, middle)
            self.shortened[text] = None
            keep = max(1, min(keep - 1, int(len(shown) * line.size / SMALLEST_LABEL)))
            shown = text[:keep].rstrip() + "…"


class Footer:
    """The line at the foot of a face: the logo and the title, and the card's number."""

    def __init__(self, kit: Kit, left: float, right: float, bottom: float, title: str) -> None:
        self._kit, self._right = kit, right
        logo = kit.style.logo
        height = 4.5 * kit.unit if logo else kit.small
        self.top = bottom - height
        middle = bottom - height / 2 - 0.05 * kit.small
        self._baseline = middle + kit.small * CAP_HEIGHT / 2
        shapes: list[Shape] = []
        if logo:
            width = min(height * logo.width / logo.height, (right - left) * 0.4)
            shapes.append(contained(logo, Box(left, self.top, width, height)))
            left += width + 1.2 * kit.unit
        if title:
            room = right - left - 3.6 * kit.small
            shapes.append(
                kit.label(title, left, middle, kit.small, kit.style.muted, room, bold=False)
            )
        self._fixed = Stamp(tuple(shapes))

    def numbered(self, number: int) -> list[Shape]:
        kit = self._kit
        place = self._right, self._baseline, kit.small, kit.style.ink
        return [self._fixed, label(kit.fonts, str(number), *place, bold=True, align="right")]
