"""The import: spreadsheets to a stored deck."""

import dataclasses
import os
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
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
from cardsmith.deck.phrases import counted, listed, quoted
from cardsmith.deck.progress import Progress, silent
from cardsmith.games.load import game_of, load_game
from cardsmith.games.model import RULES
from cardsmith.ingest.changes import Changes, compare
from cardsmith.ingest.reading import TableSummary
from cardsmith.ingest.results import is_results
from cardsmith.ingest.roster import NO_DECK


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
    sheets: str | Sequence[str] = (),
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
    _check_letters(title or "", *(categories or {}).values())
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

    names = tuple(book.file for book in books)
    if not forced and not replace:
        forced = remembered_game(old, target.parent)

    def read(recalled: ImportOptions) -> Intake:
        options = ImportOptions(
            files=names,
            game=_game_option(game, target) if game else recalled.game,
            sheets=((sheets,) if isinstance(sheets, str) else tuple(sheets)) or recalled.sheets,
            columns={**recalled.columns, **{k.casefold(): v for k, v in (columns or {}).items()}},
            categories={**recalled.categories, **(categories or {})},
            skip_invalid=recalled.skip_invalid if skip_invalid is None else skip_invalid,
        )
        return take_in(books, options, forced, old, progress)

    intake, notes = _recall(ImportOptions() if replace else old.options, names, read, target)
    findings = [*notes, *intake.findings]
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


def _check_letters(*printed: str) -> None:
    for text in printed:
        if (shown := text.encode(errors="replace").decode()) != text:
            raise UsageError(
                f"{quoted(shown)} has a letter that did not arrive as UTF-8, and would be garbled "
                "on the cards. Set the terminal, or save the script, as UTF-8."
            )


def _earlier_deck(target: Path) -> Deck:
    try:
        return read_deck_file(target) if target.is_file() and target.stat().st_size else NO_DECK
    except NotADeckError:
        raise CardsmithError(
            f"{target} is already there and is not a Cardsmith deck, so it is left as it is. "
            "Give the deck another name with -o."
        ) from None


def _recall(
    recalled: ImportOptions,
    names: Sequence[str],
    read: Callable[[ImportOptions], Intake],
    target: Path,
) -> tuple[Intake, list[Finding]]:
    """Read with the remembered options, and say so.

    Sheets and columns describe one file's layout, and could misread another's. So for a file of
    another name they hold only where they give much the same questions, as for a copy.
    """
    intake, messages = None, []
    general = ImportOptions(recalled.files, recalled.game, categories=recalled.categories)
    if recalled != general and not set(names) & set(recalled.files):
        with suppress(CardsmithError):
            intake = read(recalled)
        if not intake or not intake.roster.keeps_most:
            layout = as_typed(dataclasses.replace(recalled, game="", categories={}))
            messages.append(f"Not using {layout}, as given for {listed(recalled.files)}.")
            intake, recalled = None, general
    intake = intake or read(recalled)
    if as_typed(recalled) and (typed := as_typed(intake.options)):
        messages.append(
            f"Using {typed}, which {target} remembers. --replace forgets earlier options."
        )
    return intake, [Finding("earlier-deck", "info", message) for message in messages]


def _game_option(game: StrPath, target: Path) -> str:
    """A built-in game's name, or the way from the deck to the game's file."""
    if (name := str(game).casefold()) in RULES:
        return name
    path, folder = Path(game).resolve(), target.resolve().parent
    if path.is_relative_to(folder):
        return path.relative_to(folder).as_posix()
    return f"../{path.name}" if path.parent == folder.parent else path.name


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
            f"{roster.lost:,} of the {counted(len(roster.before.questions), 'question')} "
            f"in {target} would be lost, as they are not in {names}."
        )
    else:
        return
    again = f" and, if they still apply, {typed}" if (typed := as_typed(intake.options)) else ""
    cure = f"If you mean that, add --replace{again}. To keep both decks, name the new one with -o."
    raise CardsmithError(
        f"{target} is unchanged. {cure}", [*intake.findings, Finding(kind, "error", cause)]
    )
