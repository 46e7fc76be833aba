"""Spreadsheets as a deck in memory: what `import` and the one-step commands have in common."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from cardsmith.audit.giveaways import card_clashes
from cardsmith.deck.errors import CardsmithError
from cardsmith.deck.findings import Finding, count_of
from cardsmith.deck.model import Deck, ImportOptions
from cardsmith.deck.phrases import counted, listed
from cardsmith.deck.progress import Progress
from cardsmith.games.load import game_of, load_game
from cardsmith.games.model import RULES, Game
from cardsmith.ingest.assemble import assemble
from cardsmith.ingest.cells import Book
from cardsmith.ingest.leftovers import leftover_findings
from cardsmith.ingest.read import read_book
from cardsmith.ingest.reading import Reading
from cardsmith.ingest.results import add_results
from cardsmith.ingest.roster import Roster, identify
from cardsmith.ingest.understand import understand


@dataclass(frozen=True, slots=True)
class Intake:
    """The questions that the files hold, not yet dealt, and every problem met on the way."""

    books: tuple[Book, ...]
    options: ImportOptions
    roster: Roster
    findings: tuple[Finding, ...]

    @property
    def reading(self) -> Reading:
        return self.roster.reading

    @property
    def failed(self) -> bool:
        return bool(count_of(self.findings, "error")) or not self.roster.questions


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


def remembered_game(old: Deck, folder: Path) -> Game | None:
    """The game that an earlier import was told to use. Its file may have stayed behind."""
    if not (name := old.options.game):
        return None
    if name in RULES:
        return load_game(name)
    return load_game(folder / name) if (folder / name).is_file() else game_of(old)


def take_in(
    books: Sequence[Book], options: ImportOptions, game: Game | None, old: Deck, progress: Progress
) -> Intake:
    reading = understand(books, options, game, game_of(old) if old.game else None, progress)
    roster = identify(reading, old)
    read = [finding for book in books for finding in book.findings]
    findings = list(dict.fromkeys([*read, *reading.findings, *roster.findings]))
    if options.skip_invalid and roster.questions and not reading.fatal:
        findings = [
            replace(f, severity="warning", message=f"Left out. {f.message}")
            if f.severity == "error"
            else f
            for f in findings
        ]
    return Intake(tuple(books), options, roster, tuple(findings))


def refusal(intake: Intake, outcome: str, findings: Sequence[Finding]) -> CardsmithError:
    """The error for an intake that has failed. `outcome` says what did not happen."""
    names = listed(intake.options.files)
    if not (errors := count_of(findings, "error")):
        drafts = intake.reading.drafts
        cure = (
            f"{counted(drafts, 'row')} marked as draft or cut: change the Status of those to print."
            if drafts
            else "Write them one a row, under a header with Question and Answer."
        )
        return CardsmithError(f"There are no questions in {names}, so {outcome}. {cure}", findings)
    cure = f"Mend {'it' if errors == 1 else 'them'} and try again"
    if intake.roster.questions and not intake.reading.fatal:
        cure += ", or import with --skip-invalid to go on without those rows"
    return CardsmithError(f"{counted(errors, 'error')} in {names}, so {outcome}. {cure}.", findings)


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


def as_typed(options: ImportOptions) -> str:
    """The options as they are given to `import`."""

    def word(text: str) -> str:
        return f'"{text}"' if " " in text else text

    parts = [f"--game {word(options.game)}"] if options.game else []
    parts += [f"--sheet {word(sheet)}" for sheet in options.sheets]
    parts += [f"--map {word(f'{field}={column}')}" for field, column in options.columns.items()]
    parts += [f"--category {word(f'{old}={new}')}" for old, new in options.categories.items()]
    return " ".join(parts + ["--skip-invalid"] * options.skip_invalid)
