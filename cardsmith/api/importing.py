"""The import: spreadsheets to a stored deck."""

import dataclasses
import os
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from cardsmith.api.decks import DECK_FILE, read_deck_file
from cardsmith.api.spreadsheets import (
    Intake,
    as_typed,
    deal,
    read_books,
    refusal,
    remembered_game,
    take_in,
)
from cardsmith.audit.duplicates.find import find_duplicates
from cardsmith.deck.decode import NotADeckError
from cardsmith.deck.encode import encode_deck
from cardsmith.deck.errors import CardsmithError, UsageError
from cardsmith.deck.files import StrPath, write_bytes
from cardsmith.deck.findings import Finding, count_of
from cardsmith.deck.model import Deck, ImportOptions
from cardsmith.deck.phrases import counted, listed
from cardsmith.deck.progress import Progress, silent
from cardsmith.games.load import game_of, load_game
from cardsmith.games.model import RULES
from cardsmith.ingest.assemble import NO_DECK
from cardsmith.ingest.changes import Changes, compare
from cardsmith.ingest.reading import TableSummary
from cardsmith.ingest.results import is_results


@dataclasses.dataclass(frozen=True, slots=True)
class Imported:
    """A stored deck, and the account of its import. A first import has no `changes`."""

    deck: Deck
    file: Path
    findings: tuple[Finding, ...]
    read_as: Mapping[str, str]
    tables: tuple[TableSummary, ...]
    passed_over: tuple[str, ...]
    drafts: int
    skipped: int
    changes: Changes | None

    @property
    def counts(self) -> dict[str, int]:
        """Questions by band or category."""
        found = Counter(question.group for question in self.deck.questions)
        return {key: found[key] for key in game_of(self.deck).by_key}

    def to_json(self) -> dict[str, Any]:
        return {
            "ok": True,
            "file": str(self.file),
            "game": self.deck.game,
            "questions": len(self.deck.questions),
            "cards": len(self.deck.cards),
            "spares": len(self.deck.spares),
            "withheld": [card.number for card in self.deck.withheld],
            "counts": self.counts,
            "drafts": self.drafts,
            "skipped": self.skipped,
            "read_as": dict(self.read_as),
            "tables": [dataclasses.asdict(table) for table in self.tables],
            "passed_over": list(self.passed_over),
            "changes": self.changes and dataclasses.asdict(self.changes),
            "findings": [finding.to_json() for finding in self.findings],
        }


def import_deck(
    files: StrPath | Sequence[StrPath],
    output: StrPath = DECK_FILE,
    *,
    game: StrPath | None = None,
    title: str | None = None,
    sheets: Sequence[str] = (),
    columns: Mapping[str, str] | None = None,
    categories: Mapping[str, str] | None = None,
    results: StrPath | Sequence[StrPath] = (),
    redeal: bool = False,
    replace: bool = False,
    skip_invalid: bool | None = None,
    strict: bool = False,
    progress: Progress = silent,
) -> Imported:
    """Check spreadsheets and store them as a deck, keeping the ids and cards of the one there.

    `columns` is `--map`, by field. Options that are not given come from the earlier import.
    """
    target = Path(output)
    old = _earlier_deck(target)
    forced = load_game(game) if game else None
    given = read_books(_paths(files), progress)
    books = [book for book in given if not is_results(book)]
    testers = [book for book in given if is_results(book)] + read_books(_paths(results), progress)
    if not books:
        raise UsageError(
            "Name the spreadsheet of questions first, as in: "
            "cardsmith import questions.xlsx --results results.csv"
        )

    names = tuple(Path(book.file).name for book in books)
    recalled = ImportOptions() if replace else _still_good(old.options, names)
    options = ImportOptions(
        files=names,
        game=_game_option(game, target) if game else recalled.game,
        sheets=((sheets,) if isinstance(sheets, str) else tuple(sheets)) or recalled.sheets,
        columns={**recalled.columns, **{k.casefold(): v for k, v in (columns or {}).items()}},
        categories={**recalled.categories, **(categories or {})},
        skip_invalid=recalled.skip_invalid if skip_invalid is None else skip_invalid,
    )
    if not forced and recalled.game:
        forced = remembered_game(old, target.parent)
    intake = take_in(books, options, forced, old, progress)
    findings = [*_recall_note(recalled, options, target), *intake.findings]
    findings += find_duplicates(intake.roster.questions, progress=progress)

    outcome = f"{target} is unchanged" if old.game else "no deck was written"
    if intake.failed:
        raise refusal(intake, outcome, findings)
    if not replace:
        _guard(intake, target)
    deck, dealt = deal(intake, testers, redeal)
    findings += dealt
    if errors := count_of(findings, "error"):
        raise CardsmithError(f"{counted(errors, 'error')} in the results, so {outcome}.", findings)
    if strict and (warnings := count_of(findings, "warning")):
        raise CardsmithError(
            f"{counted(warnings, 'warning')} under --strict, so {outcome}. "
            "Mend the spreadsheet, or leave --strict out.",
            findings,
        )
    if title is not None:
        deck = dataclasses.replace(deck, title=" ".join(title.split()))
    write_bytes(target, encode_deck(deck))
    reading = intake.reading
    return Imported(
        deck=deck,
        file=target,
        findings=tuple(findings),
        read_as={book.file: book.read_as for book in books},
        tables=reading.tables,
        passed_over=reading.passed_over,
        drafts=reading.drafts,
        skipped=reading.invalid,
        changes=compare(intake.roster.before, deck) if old.game else None,
    )


def _paths(files: StrPath | Sequence[StrPath]) -> list[Path]:
    return [Path(files)] if isinstance(files, str | os.PathLike) else list(map(Path, files))


def _earlier_deck(target: Path) -> Deck:
    try:
        return read_deck_file(target) if target.is_file() and target.stat().st_size else NO_DECK
    except NotADeckError:
        raise CardsmithError(
            f"{target} is already there and is not a Cardsmith deck, so it is left as it is. "
            "Give the deck another name with -o."
        ) from None


def _still_good(options: ImportOptions, names: Sequence[str]) -> ImportOptions:
    """Sheets and columns describe one file's layout, and could misread another's."""
    if set(names) & set(options.files):
        return options
    return dataclasses.replace(options, sheets=(), columns={}, skip_invalid=False)


def _game_option(game: StrPath, target: Path) -> str:
    """A built-in game's name, or the way from the deck to the game's file."""
    if (name := str(game).casefold()) in RULES:
        return name
    path, folder = Path(game).resolve(), target.resolve().parent
    if path.is_relative_to(folder):
        return path.relative_to(folder).as_posix()
    return f"../{path.name}" if path.parent == folder.parent else path.name


def _recall_note(recalled: ImportOptions, options: ImportOptions, target: Path) -> list[Finding]:
    if not as_typed(recalled) or not (typed := as_typed(options)):
        return []
    message = f"Using {typed}, which {target} remembers. --replace forgets earlier options."
    return [Finding("earlier-deck", "info", message)]


def _guard(intake: Intake, target: Path) -> None:
    """Refuse what looks like the wrong spreadsheet for this deck."""
    roster, names = intake.roster, listed(intake.options.files)
    if roster.changes_game:
        kind = "other-game"
        cause = (
            f"{target} is a {game_of(roster.before).title} deck, and {names} would make it a "
            f"{intake.reading.game.title} deck."
        )
    elif roster.loses_most:
        kind = "mass-removal"
        cause = (
            f"{len(roster.removed):,} of the {counted(len(roster.before.questions), 'question')} "
            f"in {target} would be removed, as they are not in {names}."
        )
    else:
        return
    cure = "If you mean that, add --replace. To keep both decks, name the new one with -o."
    raise CardsmithError(
        f"{target} is unchanged. {cure}", [*intake.findings, Finding(kind, "error", cause)]
    )
