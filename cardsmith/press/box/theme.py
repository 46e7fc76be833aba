"""The type and colours that all parts of one box share."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import tee
from typing import Any

from cardsmith.games.language import ENGLISH, Language, language_for
from cardsmith.games.model import Game, Group
from cardsmith.model.errors import CardsmithError
from cardsmith.model.findings import Finding
from cardsmith.press.box.contents import Contents, card_counts
from cardsmith.press.colour import BLACK, WHITE, legible, mix, readable_on, tint
from cardsmith.press.glyphs import label_findings
from cardsmith.press.shapes import Box, Circle, Rect, Shape
from cardsmith.press.style import Style
from cardsmith.press.type.fonts import Fonts
from cardsmith.press.type.text import Align, Paragraph, PlacedText, centred_on, label
from cardsmith.words.catalogue import sentence

SMALLEST = 6
_SIZES = (60, 52, 44, 38, 32, 28, 24, 21, 18, 16, 14, 12, 11, 10, 9, 8, 7, SMALLEST)


@dataclass(frozen=True)
class Theme:
    """Draws the type, panels and symbols of a box. `game` already has the style applied."""

    game: Game
    style: Style
    fonts: Fonts
    language: Language
    contents: Contents

    def say(self, key: str, /, **values: object) -> str:
        """A phrase in the players' language."""
        return self.language.say(key, **values)

    @cached_property
    def accent(self) -> str:
        """The style's accent, dark enough for headings."""
        return legible(self.style.accent)

    @cached_property
    def deep(self) -> str:
        """The darkest ground: frames, headings and tokens."""
        return mix(self.accent, BLACK, 0.4)

    @property
    def teams(self) -> tuple[Group, ...]:
        """The game's teams, named in the players' language."""
        return tuple(
            replace(team, label=self.say(f"labels.{team.key}")) for team in self.game.teams
        )

    def on(self, colour: str) -> str:
        """The colour of type on a `panel` of this colour."""
        return self.style.ink if self.style.ink_saving else readable_on(colour, self.style.ink)

    def panel(self, box: Box, colour: str, radius: float = 0, weight: float = 2) -> Rect:
        """An area of solid colour, or its outline where ink is being saved."""
        if self.style.ink_saving:
            return Rect(*box.inset(weight / 2), WHITE, colour, weight, radius)
        return Rect(*box, colour, radius=radius)

    def wash(self, colour: str, strength: float) -> str:
        """A pale ground, or none where ink is being saved."""
        return WHITE if self.style.ink_saving else tint(colour, strength)

    def chip(
        self, group: Group, x: float, y: float, radius: float, on_panel: bool = False
    ) -> list[Shape]:
        """A disc with the symbol: in the group's colour, or white on a panel of that colour."""
        ground = WHITE if on_panel and not self.style.ink_saving else group.colour
        ink = readable_on(ground, self.style.ink)
        symbol = self.mark(group.symbol, x, y, 1.3 * radius, ink, width=1.45 * radius)
        return [Circle(x, y, radius, ground), symbol]

    def step(self, number: int, x: float, y: float, size: float) -> list[Shape]:
        """The number of a step in a list whose type has this size."""
        disc = Circle(x, y, 0.66 * size, self.wash(self.deep, 1), self.deep)
        return [disc, self.mark(str(number), x, y, 0.85 * size, self.on(self.deep))]

    def line(
        self, text: str, x: float, y: float, size: float, colour: str = "", **options: Any
    ) -> PlacedText:
        """A `label`, by default in the style's ink."""
        return label(self.fonts, text, x, y, size, colour or self.style.ink, **options)

    def mark(
        self, text: str, x: float, y: float, size: float, colour: str, width: float | None = None
    ) -> PlacedText:
        """Bold capitals or figures, centred on a point."""
        line = self.line(text, x, y, size, colour, bold=True, align="centre", width=width)
        return centred_on(line, y)

    def if_it_fits(
        self,
        text: str,
        box: Box,
        size: float,
        colour: str = "",
        *,
        bold: bool = True,
        align: Align = "centre",
    ) -> PlacedText | None:
        """Text halfway down a box, at `size` or the largest step below it that fits.

        Words stay whole if any size allows it.
        """
        paragraph, sizes = Paragraph(self.fonts, text, bold), [s for s in _SIZES if s < size]
        blocks = (paragraph.wrap(box.width, step, 1.15) for step in (size, *sizes))
        fitting, again = tee(block for block in blocks if block.height <= box.height)
        block = next((block for block in fitting if not block.split), None) or next(again, None)
        if block is None:
            return None
        top = box.y + (box.height - block.height) / 2
        return block.at(box.x, top, colour or self.style.ink, align)

    def fitted(
        self, text: str, box: Box, size: float, colour: str = "", **options: Any
    ) -> PlacedText:
        """Like `if_it_fits`, for text that must be there."""
        if fitting := self.if_it_fits(text, box, size, colour, **options):
            return fitting
        message = sentence("box.too_long", text=text, floor=SMALLEST)
        raise CardsmithError(sentence("box.nothing_printed"), [Finding("unfit", "error", message)])


def theme_for(
    game: Game,
    style: Style,
    fonts: Fonts,
    title: str = "",
    language: Language | str = ENGLISH,
    contents: Contents | None = None,
) -> Theme:
    """Refuses names that no font can set. With no `contents`, the box is a full one."""
    game = style.applied_to(game, title)
    if findings := list(label_findings(fonts, game)):
        raise CardsmithError(sentence("box.lacks_glyphs"), findings)
    language = language_for(language) if isinstance(language, str) else language
    return Theme(game, style, fonts, language, contents or Contents(card_counts(game)))
