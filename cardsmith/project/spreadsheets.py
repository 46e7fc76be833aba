"""Spreadsheets as a deck in memory: what `import` and the one-step commands have in common."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from cardsmith.audit.giveaways import card_clashes
from cardsmith.games.load import game_of, load_game
from cardsmith.games.model import RULES, Game
from cardsmith.ingest.assemble import assemble
from cardsmith.ingest.cells import Book
from cardsmith.ingest.found import Found
from cardsmith.ingest.leftovers import leftover_findings
from cardsmith.ingest.read import read_book
from cardsmith.ingest.results import add_results
from cardsmith.ingest.roster import Roster, identify
from cardsmith.ingest.understand import understand
from cardsmith.model.deck import Deck, ImportOptions
from cardsmith.model.errors import CardsmithError
from cardsmith.model.findings import Finding, count_of
from cardsmith.model.fixes import ChangeSettings
from cardsmith.model.progress import Progress
from cardsmith.project.sources import ReadOptions
from cardsmith.storage.files import StrPath
from cardsmith.words.phrases import counted, listed
from cardsmith.words.settings import Setting

_SKIP = ChangeSettings("Leave out the rows with errors", (("skip-invalid", ""),))


@dataclass(frozen=True, slots=True)
class Intake:
    """The questions that the files hold, not yet dealt, and every problem met on the way."""

    books: tuple[Book, ...]
    options: ImportOptions
    roster: Roster
    findings: tuple[Finding, ...]

    @property
    def reading(self) -> Found:
        return self.roster.reading

    @property
    def failed(self) -> bool:
        return bool(count_of(self.findings, "error")) or not self.roster.questions

    @property
    def usable(self) -> bool:
        """Whether leaving out the rows with errors gives a deck."""
        return bool(self.roster.questions) and not self.reading.fatal


def read_books(paths: Sequence[Path], progress: Progress) -> list[Book]:
    """Every file is tried, so that one run reports all that cannot be read."""
    books, failures = [], []
    for path in {path.resolve(): path for path in paths}.values():
        try:
            books.append(read_book(path, progress))
        except CardsmithError as error:
            failures.append(error)
    if len(failures) == 1:
        raise failures[0]
    if failures:
        findings = [Finding("unreadable", "error", str(error)) for error in failures]
        raise CardsmithError(f"{counted(len(failures), 'file')} cannot be read.", findings)
    return books


def take_in(
    books: Sequence[Book],
    given: ReadOptions,
    recalled: ImportOptions,
    old: Deck,
    folder: Path,
    progress: Progress,
) -> Intake:
    """Read the books with the options `given` over those `recalled`. `folder` is the deck's."""
    options = replace(
        recalled,
        files=tuple(book.file for book in books),
        game=_game_option(given.game, folder) if given.game else recalled.game,
        sheets=tuple(given.sheets) or recalled.sheets,
        columns={**recalled.columns, **{k.casefold(): v for k, v in given.columns.items()}},
        categories={**recalled.categories, **given.categories},
        skip_invalid=recalled.skip_invalid if given.skip_invalid is None else given.skip_invalid,
    )
    game = load_game(given.game) if given.game else _remembered_game(recalled.game, old, folder)
    previous = game_of(old) if old.game else None
    reading = understand(books, options, game, previous, progress, given.readings, old.readings)
    roster = identify(reading, old)
    intake = Intake(tuple(books), options, roster, (*reading.findings, *roster.findings))

    def offer(error: Finding) -> Finding:
        if options.skip_invalid:
            return replace(error, severity="warning", message=f"Left out. {error.message}")
        return replace(error, fixes=(*error.fixes, _SKIP))

    findings = (offer(f) if f.severity == "error" and intake.usable else f for f in intake.findings)
    return replace(intake, findings=tuple(findings))


def _game_option(game: StrPath, folder: Path) -> str:
    """A built-in game's name, or the way from the deck to the game's file."""
    if (name := str(game).casefold()) in RULES:
        return name
    path, folder = Path(game).resolve(), folder.resolve()
    if path.is_relative_to(folder):
        return path.relative_to(folder).as_posix()
    return f"../{path.name}" if path.parent == folder.parent else path.name


def _remembered_game(name: str, old: Deck, folder: Path) -> Game | None:
    """The game that an earlier import was told to use. Its file may have stayed behind."""
    if not name:
        return None
    if name in RULES:
        return load_game(name)
    return load_game(folder / name) if (folder / name).is_file() else game_of(old)


def refusal(intake: Intake, outcome: str, findings: Sequence[Finding]) -> CardsmithError:
    """The error for an intake that has failed. `outcome` says what did not happen."""
    error = CardsmithError(_why(intake, outcome, findings), findings)
    error.several_files = len(intake.books) > 1
    return error


def _why(intake: Intake, outcome: str, findings: Sequence[Finding]) -> str:
    names = listed(intake.options.files)
    if not (errors := count_of(findings, "error")):
        drafts = intake.reading.drafts
        cure = (
            f"{counted(drafts, 'row')} marked as draft or cut: change the Status of those to print."
            if drafts
            else "Write them one a row, under a header with Question and Answer."
        )
        return f"There are no questions in {names}, so {outcome}. {cure}"
    if any(finding.kind == "ambiguous" for finding in findings):
        cure = "Run the command again, and add the option of the right reading."
        return f"It is not clear how to read {names}, so {outcome}. {cure}"
    cure = f"Mend {'it' if errors == 1 else 'them'} and try again"
    if intake.usable:
        cure += ", or add --skip-invalid to go on without those rows"
    return f"{counted(errors, 'error')} in {names}, so {outcome}. {cure}."


def deal(
    intake: Intake, results: Sequence[Book] = (), redeal: bool = False
) -> tuple[Deck, list[Finding]]:
    """The finished deck, and what dealing it and counting testers' results turned up."""
    clashes = partial(card_clashes, language=intake.reading.language)
    deck = assemble(intake.roster, clashes, redeal)
    stated = (book.properties.get("cardsmith.title", "") for book in intake.books)
    deck = replace(deck, options=intake.options, title=deck.title or next(filter(None, stated), ""))
    deck, findings = add_results(deck, results)
    gain = 0
    if any(card.questions for card in deck.withheld):
        gain = len(assemble(intake.roster, lambda hand: [], redeal=True).cards) - len(deck.cards)
    return deck, leftover_findings(deck, intake.reading.game, gain) + findings


def as_settings(options: ImportOptions) -> tuple[Setting, ...]:
    """The options as they are given to `import`."""

    def pairs(name: str, values: Mapping[str, str]) -> list[Setting]:
        return [(name, f"{left}={right}") for left, right in values.items()]

    return (
        *[("game", options.game)] * bool(options.game),
        *(("sheet", sheet) for sheet in options.sheets),
        *pairs("map", options.columns),
        *pairs("category", options.categories),
        *[("skip-invalid", "")] * options.skip_invalid,
    )
