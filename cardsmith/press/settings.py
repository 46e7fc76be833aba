"""The settings of everything that is printed or drawn."""

from collections.abc import Sequence
from dataclasses import dataclass

from cardsmith.press.colour import Inks
from cardsmith.storage.files import StrPath

Files = StrPath | Sequence[StrPath]
Length = float | str
"""Millimetres, or a text with its unit, such as `0.125in`."""
CardSize = str | tuple[Length, Length]


@dataclass(frozen=True)
class Settings:
    """How the box looks and is printed. The audit, prints, pictures and previews all go by it.

    `layout` is that of the cards. `part_layout` is that of a board or other part printed alone.
    """

    size: CardSize = "poker"
    style: StrPath | None = "colour"
    fonts: Files = ()
    puzzle: StrPath | None = None
    paper: str | None = None
    layout: str = "duplex"
    part_layout: str | None = None
    flip: str = "long"
    back_offset: str | tuple[float, float] | None = None
    bleed: Length | None = None
    cmyk: bool = False
    sides: str = "both"
    language: str | None = None
    pdfx: bool = False
    copies: int = 1

    @property
    def inks(self) -> Inks:
        return Inks.PDFX if self.pdfx else Inks.CMYK if self.cmyk else Inks.RGB

    @property
    def size_name(self) -> str:
        """The size as it is typed: `poker` or `60x90`."""
        sides = self.size if isinstance(self.size, tuple | list) else [self.size]
        return "x".join(map(str, sides))
