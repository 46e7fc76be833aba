"""The import: spreadsheets to a stored deck."""

import dataclasses
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from cardsmith.audit.duplicates.find import find_duplicates
from cardsmith.games.load import game_of
from cardsmith.ingest.changes import Changes, compare
from cardsmith.ingest.found import TableSummary
from cardsmith.ingest.results import is_results
from cardsmith.ingest.roster import NO_DECK
from cardsmith.model.deck import Deck, ImportOptions
from cardsmith.model.errors import CardsmithError, UsageError
from cardsmith.model.findings import Finding, count_of
from cardsmith.model.fixes import ChangeSettings
from cardsmith.model.progress import Progress, silent
from cardsmith.project.decks import DECK_FILE, read_deck_file
from cardsmith.project.guards import guard, was_printed
from cardsmith.project.sources import ReadOptions, expanded, folders_of, remembered
from cardsmith.project.spreadsheets import Intake, as_settings, deal, read_books, refusal, take_in
from cardsmith.storage.decode import NotADeckError
from cardsmith.storage.encode import encode_deck
from cardsmith.storage.files import StrPath, name_of, write_bytes
from cardsmith.words.phrases import counted, listed, quoted
from cardsmith.words.settings import as_flags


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
            "readings": [reading.name for reading in self.deck.readings],
            "tables": [dataclasses.asdict(table) for table in self.tables],
            "passed_over": list(self.passed_over),
            "changes": self.changes and dataclasses.asdict(self.changes),
            "findings": [finding.to_json() for finding in self.findings],
        }


def import_deck(
    files: StrPath | Sequence[StrPath] = (),
    output: StrPath = DECK_FILE,
    *,
    game: StrPath | None = None,
    title: str | None = None,
    sheets: str | Sequence[str] = (),
    columns: Mapping[str, str] | None = None,
    categories: Mapping[str, str] | None = None,
    readings: str | Sequence[str] = (),
    results: StrPath | Sequence[StrPath] = (),
    redeal: bool = False,
    replace: bool = False,
    skip_invalid: bool | None = None,
    strict: bool = False,
    progress: Progress = silent,
) -> Imported:
    """Check spreadsheets and store them as a deck, keeping the ids and cards of the one there.

    `columns` is `--map`, by field. Files and options that are not given come from the earlier
    import.
    """
    _check_letters(title or "", *(categories or {}).values())
    target = Path(output)
    old = _earlier_deck(target)
    paths = expanded(files, target) or list(remembered(old.options, target.parent).values())
    given = read_books(paths, progress)
    books = [book for book in given if not is_results(book)]
    testers = [book for book in given if is_results(book)] + read_books(
        expanded(results, target), progress
    )
    if not books:
        raise UsageError(
            "Name the spreadsheet of questions first, as in: "
            f"cardsmith import questions.xlsx{' --results results.csv' * bool(testers)}"
        )

    names = tuple(book.file for book in books)
    wanted = ReadOptions(
        game, _many(sheets), columns or {}, categories or {}, _many(readings), skip_invalid
    )
    folders = folders_of((path for path in paths if name_of(path) in names), target.parent)
    earlier = dataclasses.replace(old, readings=()) if replace else old

    def read(recalled: ImportOptions) -> Intake:
        recalled = dataclasses.replace(recalled, folders=folders)
        return take_in(books, wanted, recalled, earlier, target.parent, progress)

    intake, notes = _recall(ImportOptions() if replace else old.options, names, read, target)
    findings = [*notes, *intake.findings]
    findings += find_duplicates(intake.roster.questions, progress=progress)

    outcome = f"{target} is unchanged" if old.game else "no deck was written"
    if intake.failed:
        raise refusal(intake, outcome, findings)
    if not replace:
        guard(intake, target, game is not None)
    deck, dealt = deal(intake, testers, redeal)
    findings += [_workable(finding, deck, target) for finding in dealt]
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


def _many(names: str | Sequence[str]) -> Sequence[str]:
    return (names,) if isinstance(names, str) else names


def _workable(finding: Finding, deck: Deck, target: Path) -> Finding:
    """Another game for a deck that has been printed needs --replace as well."""
    if finding.kind != "few-cards" or not was_printed(deck, target):
        return finding
    kept = as_settings(dataclasses.replace(deck.options, game=""))
    fix = ChangeSettings(finding.fixes[0].label, (("game", "quiz"), ("replace", ""), *kept))
    message = f"{finding.message} The deck has been printed, so that also needs --replace."
    return dataclasses.replace(finding, message=message, fixes=(fix,))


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
    if as_settings(recalled) != as_settings(general) and not set(names) & set(recalled.files):
        with suppress(CardsmithError):
            intake = read(recalled)
        if not intake or not intake.roster.keeps_most:
            layout = as_flags(*as_settings(dataclasses.replace(recalled, game="", categories={})))
            messages.append(f"Not using {layout}, as given for {listed(recalled.files)}.")
            intake, recalled = None, general
    intake = intake or read(recalled)
    if as_settings(recalled) and (used := as_flags(*as_settings(intake.options))):
        messages.append(
            f"Using {used}, which {target} remembers. --replace forgets earlier options."
        )
    return intake, [Finding("earlier-deck", "info", message) for message in messages]
