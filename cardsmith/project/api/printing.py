"""The `print_` functions."""

from collections.abc import Mapping
from typing import Any, TypedDict, Unpack

from cardsmith.model.progress import Progress, silent
from cardsmith.model.selection import CardNumbers
from cardsmith.press.settings import CardSize, Files, Length, Settings
from cardsmith.project.decks import DECK_FILE
from cardsmith.project.options import DeckSource, Selection, from_keywords
from cardsmith.project.project import Project
from cardsmith.project.results import Printed
from cardsmith.storage.files import StrPath


class SheetOptions(TypedDict, total=False):
    """The keywords of every print. A number is a length in millimetres."""

    paper: str | None
    layout: str | None
    bleed: Length | None
    cmyk: bool
    pdfx: bool
    style: StrPath | None
    fonts: Files
    language: StrPath | None
    progress: Progress


class PartOptions(SheetOptions, total=False):
    """The keywords for printing one part of the box.

    `layout` is `tiles` or `press`, which a `bleed` implies. `game` stands in place of a deck.
    """

    game: StrPath | None
    copies: int
    save: bool


class PiecesOptions(PartOptions, total=False):
    """`puzzle` is a shape's name or file."""

    puzzle: StrPath | None


class _Rules(TypedDict, total=False):
    dictionary: str | None
    rules_text: StrPath | None


class _Box(TypedDict, total=False):
    box: str | None
    thickness: Length | None


class RulesOptions(PartOptions, _Rules, total=False):
    """`dictionary` names the one that the answers rest on."""


class BoxOptions(PartOptions, _Box, total=False):
    """`box` is `tuck` or `tray`. `size` and `thickness` are those of a card."""

    size: CardSize


class PrintOptions(SheetOptions, total=False):
    """The options of `cardsmith print deck`."""

    size: CardSize
    flip: str
    back_offset: str | tuple[float, float] | None
    sides: str
    cards: CardNumbers | None
    since: DeckSource | None
    skip_unfit: bool
    strict: bool
    preset: str | None
    copies: int
    save: bool


class AllOptions(PrintOptions, _Rules, _Box, total=False):
    """The options of `cardsmith print all`."""

    puzzle: StrPath | None


def print_deck(
    deck: DeckSource = DECK_FILE, output: StrPath = "deck.pdf", **options: Unpack[PrintOptions]
) -> Printed:
    """Write the cards as a PDF, and beside it the record of what was printed."""
    return _project(deck, options, PrintOptions).print_deck(
        output, from_keywords(Selection, options)
    )


def print_all(
    deck: DeckSource = DECK_FILE, output: StrPath = "box", **options: Unpack[AllOptions]
) -> Printed:
    """Write every PDF that the game needs into a folder; for a print shop, an order sheet too."""
    project = _project(deck, options, AllOptions)
    return project.print_all(output, from_keywords(Selection, options))


def print_board(
    deck: DeckSource = DECK_FILE, output: StrPath = "board.pdf", **options: Unpack[PartOptions]
) -> Printed:
    """Write the board at its true size: on home paper, or as one page for a print shop."""
    return _project(deck, options, PartOptions).print_part("board", output, options.get("game"))


def print_values(
    deck: DeckSource = DECK_FILE, output: StrPath = "values.pdf", **options: Unpack[PartOptions]
) -> Printed:
    """Write the Card Values sheet of a game with bands."""
    return _project(deck, options, PartOptions).print_part("values", output, options.get("game"))


def print_pieces(
    deck: DeckSource = DECK_FILE, output: StrPath = "pieces.pdf", **options: Unpack[PiecesOptions]
) -> Printed:
    """Write the markers, or the tokens and puzzles."""
    return _project(deck, options, PiecesOptions).print_part("pieces", output, options.get("game"))


def print_rules(
    deck: DeckSource = DECK_FILE, output: StrPath = "rules.pdf", **options: Unpack[RulesOptions]
) -> Printed:
    """Write the rules."""
    return _project(deck, options, RulesOptions).print_part("rules", output, options.get("game"))


def print_box(
    deck: DeckSource = DECK_FILE, output: StrPath = "box.pdf", **options: Unpack[BoxOptions]
) -> Printed:
    """Write the box itself, to cut out and fold: a tuck box, or a tray and its lid."""
    return _project(deck, options, BoxOptions).print_part("box", output, options.get("game"))


def print_proof(
    deck: DeckSource = DECK_FILE,
    output: StrPath = "proof.pdf",
    *,
    cards: CardNumbers | None = None,
    **options: Unpack[SheetOptions],
) -> Printed:
    """Write a list of every question, or of those on `cards`, for proofreading."""
    return _project(deck, options, SheetOptions).print_proof(output, cards)


def print_calibration(
    output: StrPath = "calibration.pdf",
    *,
    paper: str | None = None,
    flip: str | None = None,
    back_offset: str | tuple[float, float] | None = None,
) -> Printed:
    """Write the two-sided sheet from which a printer's `back_offset` is read, or checked."""
    settings = Settings(paper=paper, flip=flip, back_offset=back_offset)
    return Project(chosen=settings).print_calibration(output)


def _project(deck: DeckSource, options: Mapping[str, Any], known: type) -> Project:
    """Python checks no keyword that `**options` gathers, so a mistyped one is refused here."""
    if unknown := options.keys() - known.__annotations__.keys():
        raise TypeError(f"unexpected keyword argument {', '.join(map(repr, sorted(unknown)))}")
    given = dict(options)
    of_cards = "sides" in known.__annotations__
    given["layout" if of_cards else "part_layout"] = given.pop("layout", None)
    settings, progress = from_keywords(Settings, given), options.get("progress", silent)
    return Project(deck, settings, progress, save=options.get("save", False))
