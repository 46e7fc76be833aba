"""The public functions. Each gathers its keywords into values, and hands them to a `Project`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import fields
from typing import TYPE_CHECKING, Any, TypedDict, TypeVar, Unpack

from cardsmith.model.deck import Deck
from cardsmith.model.progress import Progress, silent
from cardsmith.model.reading import ReadOptions
from cardsmith.model.selection import CardNumbers
from cardsmith.project.decks import DECK_FILE
from cardsmith.project.options import (
    AuditRequest,
    CardSize,
    DeckSource,
    Files,
    ImportRequest,
    Length,
    Selection,
    Settings,
    many,
)
from cardsmith.project.project import Project
from cardsmith.project.results import Exported, Printed
from cardsmith.storage.files import StrPath

if TYPE_CHECKING:
    from cardsmith.audit.result import Audit
    from cardsmith.play.result import Simulation
    from cardsmith.play.skills import Skill
    from cardsmith.project.importing import Imported

T = TypeVar("T", Settings, Selection)


class SheetOptions(TypedDict, total=False):
    """The keywords of every print. A number is a length in millimetres."""

    paper: str | None
    layout: str | None
    bleed: Length | None
    cmyk: bool
    style: StrPath | None
    fonts: Files
    progress: Progress


class PartOptions(SheetOptions, total=False):
    """`layout` is `tiles` or `press`, which a `bleed` implies. `game` stands in place of a deck."""

    game: StrPath | None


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


def load_deck(deck: DeckSource = DECK_FILE, *, progress: Progress = silent) -> Deck:
    """Read a deck file, or a spreadsheet in its place. Nothing is written."""
    return Project(deck, progress=progress).open().deck


def import_deck(
    files: Files = (),
    output: StrPath = DECK_FILE,
    *,
    game: StrPath | None = None,
    title: str | None = None,
    sheets: str | Sequence[str] = (),
    columns: Mapping[str, str] | None = None,
    categories: Mapping[str, str] | None = None,
    readings: str | Sequence[str] = (),
    results: Files = (),
    redeal: bool = False,
    replace: bool = False,
    skip_invalid: bool | None = None,
    strict: bool = False,
    progress: Progress = silent,
) -> "Imported":
    """Check spreadsheets and store them as a deck, keeping the ids and cards of the one there.

    `columns` names the column of each field. Files and options that are not given come from the
    earlier import.
    """
    reading = ReadOptions(
        game, many(sheets), columns or {}, categories or {}, many(readings), skip_invalid
    )
    request = ImportRequest(files, title, results, redeal, replace, strict)
    return Project(progress=progress, reading=reading).import_files(output, request)


def audit_deck(
    deck: DeckSource = DECK_FILE,
    *,
    against: DeckSource | Sequence[DeckSource] = (),
    deep: bool = False,
    html: StrPath | None = None,
    xlsx: StrPath | None = None,
    size: CardSize = "poker",
    style: StrPath | None = "colour",
    fonts: Files = (),
    strict: bool = False,
    progress: Progress = silent,
    notify: Callable[[str], None] = lambda notice: None,
) -> "Audit":
    """Check a deck, and write the page `html` and the work list `xlsx` where they are given.

    The fit is that of this `size` and `style`. A spreadsheet's broken rows make the result's `ok`
    false, and so do warnings under `strict`; neither raises. `notify` is told when `deep` has to
    fetch its model.
    """
    request = AuditRequest(against, deep, html, xlsx, strict, notify)
    return Project(deck, Settings(size, style, fonts), progress).audit(request)


def simulate(
    deck: DeckSource = DECK_FILE,
    *,
    mode: str | None = None,
    games: int = 10_000,
    seed: int = 1,
    players: int | None = None,
    skill: "Skill | None" = None,
    target: int | None = None,
    penalty: int | None = None,
    bluff: float | None = None,
    clockwise: bool = False,
    team_size: int | None = None,
    no_confer: bool = False,
    time_limit: float | None = None,
    pace: float | None = None,
    trace: bool = False,
    progress: Progress = silent,
) -> "Simulation":
    """Who wins, how long a game takes, and how soon questions repeat.

    `skill` is one chance, or a list with one for each band or category; a list of such lists sets
    each seat. Raises UsageError for an option that does not suit the game, and CardsmithError for
    a deck that cannot be played.
    """
    from cardsmith.play.setup import PlayOptions

    options = PlayOptions(
        mode=mode,
        games=games,
        seed=seed,
        players=players,
        skill=skill,
        target=target,
        penalty=penalty,
        bluff=bluff,
        clockwise=clockwise,
        team_size=team_size,
        no_confer=no_confer,
        time_limit=time_limit,
        pace=pace,
        trace=trace,
    )
    return Project(deck, progress=progress).simulate(options)


def print_deck(
    deck: DeckSource = DECK_FILE, output: StrPath = "deck.pdf", **options: Unpack[PrintOptions]
) -> Printed:
    """Write the cards as a PDF, and beside it the record of what was printed."""
    return _project(deck, options, PrintOptions).print_deck(output, _value(Selection, options))


def print_all(
    deck: DeckSource = DECK_FILE,
    output: StrPath = "box",
    *,
    puzzle: StrPath | None = None,
    **options: Unpack[PrintOptions],
) -> Printed:
    """Write every PDF that the game needs into a folder; for a print shop, an order sheet too."""
    project = _project(deck, options, PrintOptions, puzzle)
    return project.print_all(output, _value(Selection, options))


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
    deck: DeckSource = DECK_FILE,
    output: StrPath = "pieces.pdf",
    *,
    puzzle: StrPath | None = None,
    **options: Unpack[PartOptions],
) -> Printed:
    """Write the markers, or the tokens and puzzles. `puzzle` is a shape's name or file."""
    project = _project(deck, options, PartOptions, puzzle)
    return project.print_part("pieces", output, options.get("game"))


def print_rules(
    deck: DeckSource = DECK_FILE, output: StrPath = "rules.pdf", **options: Unpack[PartOptions]
) -> Printed:
    """Write the rules, on one page."""
    return _project(deck, options, PartOptions).print_part("rules", output, options.get("game"))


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
    flip: str = "long",
    back_offset: str | tuple[float, float] | None = None,
) -> Printed:
    """Write the two-sided sheet from which a printer's `back_offset` is read, or checked."""
    settings = Settings(paper=paper, flip=flip, back_offset=back_offset)
    return Project(settings=settings).print_calibration(output)


def export_playtest(
    deck: DeckSource = DECK_FILE,
    output: StrPath = "playtest.html",
    *,
    cards: CardNumbers | None = None,
    sample: int | None = None,
    progress: Progress = silent,
) -> Exported:
    """Write a page on which testers try the questions; only the `sample` least tested, if given."""
    return Project(deck, progress=progress).export_playtest(output, cards, sample)


def export_anki(
    deck: DeckSource = DECK_FILE,
    output: StrPath = "deck-anki.txt",
    *,
    cards: CardNumbers | None = None,
    progress: Progress = silent,
) -> Exported:
    """Write a text file that Anki imports as one note a question."""
    return Project(deck, progress=progress).export_anki(output, cards)


def export_xlsx(
    deck: DeckSource = DECK_FILE,
    output: StrPath = "deck.xlsx",
    *,
    cards: CardNumbers | None = None,
    progress: Progress = silent,
) -> Exported:
    """Write a workbook that imports back to the same deck. It never replaces the user's own."""
    return Project(deck, progress=progress).export_xlsx(output, cards)


def export_png(
    deck: DeckSource = DECK_FILE,
    output: StrPath = "deck-png",
    *,
    cards: CardNumbers | None = None,
    preset: str = "game-crafter",
    size: CardSize = "poker",
    style: StrPath | None = "colour",
    fonts: Files = (),
    skip_unfit: bool = False,
    progress: Progress = silent,
) -> Exported:
    """Fill a folder with one 300 dpi picture for each face, with the bleed that `preset` names."""
    project = Project(deck, Settings(size, style, fonts), progress)
    return project.export_png(output, Selection(cards, skip_unfit=skip_unfit), preset)


def export_tts(
    deck: DeckSource = DECK_FILE,
    output: StrPath = "deck-tts",
    *,
    cards: CardNumbers | None = None,
    url: str | None = None,
    size: CardSize = "poker",
    style: StrPath | None = "colour",
    fonts: Files = (),
    skip_unfit: bool = False,
    progress: Progress = silent,
) -> Exported:
    """Fill a folder for Tabletop Simulator. `url` is where its sheets will be put on the web."""
    project = Project(deck, Settings(size, style, fonts), progress)
    return project.export_tts(output, Selection(cards, skip_unfit=skip_unfit), url)


def _project(
    deck: DeckSource, options: Mapping[str, Any], known: type, puzzle: StrPath | None = None
) -> Project:
    """Python checks no keyword that `**options` gathers, so a mistyped one is refused here."""
    if unknown := options.keys() - known.__annotations__.keys():
        raise TypeError(f"unexpected keyword argument {', '.join(map(repr, sorted(unknown)))}")
    given = {**options, "puzzle": puzzle}
    given["layout" if known is PrintOptions else "part_layout"] = given.pop("layout", None)
    return Project(deck, _value(Settings, given), options.get("progress", silent))


def _value(kind: type[T], options: Mapping[str, Any]) -> T:
    names = (each.name for each in fields(kind))
    return kind(**{name: options[name] for name in names if options.get(name) is not None})
