"""The values that tell a project what to do. A front end fills them in; the jobs only read them."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from cardsmith.model.deck import Deck
from cardsmith.model.selection import CardNumbers
from cardsmith.storage.files import StrPath

if TYPE_CHECKING:
    from cardsmith.press.cards.record import PrintRecord

DeckSource = Deck | StrPath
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

    @property
    def size_name(self) -> str:
        """The size as it is typed: `poker` or `60x90`."""
        sides = self.size if isinstance(self.size, tuple | list) else [self.size]
        return "x".join(map(str, sides))


@dataclass(frozen=True)
class Selection:
    """Which cards to print or draw, and what to do about those with faults."""

    cards: CardNumbers | None = None
    since: "DeckSource | PrintRecord | None" = None
    skip_unfit: bool = False
    strict: bool = False


@dataclass(frozen=True)
class ImportRequest:
    """What one import is to do, apart from how it reads the files."""

    files: Files = ()
    title: str | None = None
    results: Files = ()
    redeal: bool = False
    replace: bool = False
    strict: bool = False


@dataclass(frozen=True)
class AuditRequest:
    """What one audit is to compare and write. `notify` is told when `deep` fetches its model.

    If `lenient`, a spreadsheet's broken rows make the result's `ok` false, and do not raise.
    """

    against: DeckSource | Sequence[DeckSource] = ()
    deep: bool = False
    html: StrPath | None = None
    xlsx: StrPath | None = None
    strict: bool = False
    notify: Callable[[str], None] = lambda notice: None
    lenient: bool = True


def many(given: Any) -> Sequence[Any]:
    """The values of an option that takes one or several, or None."""
    if isinstance(given, Iterable) and not isinstance(given, str):
        return list(given)
    return [] if given is None else [given]
