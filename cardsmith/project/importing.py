"""The import: spreadsheets to a stored deck."""

import dataclasses
from collections import Counter
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any

from cardsmith.audit.clashes import card_clashes
from cardsmith.audit.duplicates.find import find_duplicates
from cardsmith.games.load import game_of
from cardsmith.ingest.changes import Changes, compare
from cardsmith.ingest.found import TableSummary
from cardsmith.ingest.guards import for_printed_deck, guard
from cardsmith.ingest.matching import NO_DECK
from cardsmith.ingest.pictures.findings import picture_findings
from cardsmith.ingest.policy import start_again, start_import
from cardsmith.ingest.read import read_books
from cardsmith.ingest.results_file import is_results
from cardsmith.media.unreadable import unreadable_formulas
from cardsmith.model.deck import Deck, ImportOptions
from cardsmith.model.errors import CardsmithError, UsageError
from cardsmith.model.findings import Finding, count_of
from cardsmith.model.fixes import EditCells
from cardsmith.model.pictures import pictures_of
from cardsmith.project.decks import is_record_file, read_deck_file, store_deck
from cardsmith.project.options import ImportRequest, many
from cardsmith.project.printed_deck import was_printed
from cardsmith.project.printed_numbers import with_printed_numbers
from cardsmith.project.sources import expanded, folders_of, remembered
from cardsmith.project.workspace import Workspace
from cardsmith.storage.decode import NotADeckError
from cardsmith.storage.files import name_of
from cardsmith.storage.picture_copies import folder_of
from cardsmith.words.catalogue import plain_json, sentence


@dataclasses.dataclass(frozen=True, slots=True)
class Imported:
    """A stored deck, and how it was read. A first import has no `changes`."""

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

    @property
    def pictures(self) -> int:
        """How many different pictures the deck keeps in `picture_folder`."""
        return len({each.digest for each in pictures_of(self.deck.questions) if each.width})

    @property
    def picture_folder(self) -> Path | None:
        return folder_of(self.file) if self.pictures else None

    @plain_json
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
            "pictures": self.pictures,
            "picture_folder": self.picture_folder and str(self.picture_folder),
            "drafts": self.drafts,
            "skipped": self.skipped,
            "read_as": dict(self.read_as),
            "readings": [reading.name for reading in self.deck.readings],
            "tables": [dataclasses.asdict(table) for table in self.tables],
            "passed_over": list(self.passed_over),
            "changes": self.changes and dataclasses.asdict(self.changes),
            "findings": [finding.to_json() for finding in self.findings],
        }


def import_files(project: Workspace, target: Path, request: ImportRequest) -> Imported:
    """Files and options that are not given come from the earlier import into `target`."""
    wanted, progress, title = project.read_options, project.progress, request.title
    _check_letters(title or "", *wanted.categories.values())
    old = _earlier_deck(target)
    files, results = (
        expanded(map(project.path, many(named)), target)
        for named in (request.files, request.results)
    )
    last_time = remembered(old.options, target.parent)
    paths = files or list(last_time.values())
    given = read_books(paths, progress)
    books = [book for book in given if not is_results(book)]
    testers = [*filter(is_results, given), *read_books(results, progress)]
    if not books:
        raise UsageError(
            sentence("import.name_the_files_too" if testers else "import.name_the_files")
        )

    names = [book.file for book in books]
    printed = partial(was_printed, deck_file=target, folders=[project.path(".")])
    afresh = dataclasses.replace(old, options=ImportOptions(), readings=())
    earlier = afresh if request.replace else old
    start = partial(
        start_import, books, wanted, folder=target.parent, progress=progress, keep_quiz=False
    )
    pending = start_again(start, names, earlier, target)
    as_stored, near = pending, (target.parent, project.path("."), *(path.parent for path in paths))
    pending = with_printed_numbers(pending, target, near)
    questions = pending.matching.questions
    unsaid = ("earlier-numbers", "numbered-afresh") if request.redeal else ()
    findings = [f for f in pending.findings if f.kind not in unsaid]
    findings += picture_findings(questions)
    findings += unreadable_formulas(questions, "warning")
    findings += find_duplicates(questions, progress=progress)
    if request.true_edits and any(isinstance(fix, EditCells) for f in findings for fix in f.fixes):
        from cardsmith.project.fix_offers import with_all_fixes  # loads the writers of cells
        from cardsmith.project.source_files import SourceFiles

        undealt = Deck("", pending.matching.questions, (), readings=pending.found.readings)
        findings = with_all_fixes(findings, undealt, SourceFiles(paths, books), fresh=True)

    outcome = sentence(
        "import.deck_unchanged" if old.game else "import.no_deck_written", deck=target
    )
    if pending.failed:
        raise pending.refusal(outcome, findings)
    if not request.replace:
        sources = {name: path for name, path in last_time.items() if path.is_file()}
        any_game = bool(wanted.game) and pending.matching.changes_game and not printed(old)
        guard(as_stored, target, sources, any_game)
    deck, dealt = pending.dealt(
        partial(card_clashes, language=pending.found.language), testers, request.redeal
    )
    folders = folders_of((path for path in paths if name_of(path) in names), target.parent)
    deck = dataclasses.replace(deck, options=dataclasses.replace(deck.options, folders=folders))
    findings += [
        for_printed_deck(f, deck) if f.kind == "few-cards" and printed(deck) else f for f in dealt
    ]
    if errors := count_of(findings, "error"):
        message = sentence("import.errors_in_results", errors=errors, outcome=outcome)
        raise CardsmithError(message, findings)
    if request.strict and (warnings := count_of(findings, "warning")):
        raise CardsmithError(
            sentence("import.strict", warnings=warnings, outcome=outcome), findings
        )
    if title is not None:
        deck = dataclasses.replace(deck, title=" ".join(title.split()))
    store_deck(deck, target, paths)
    found = pending.found
    return Imported(
        deck=deck,
        file=target,
        findings=tuple(findings),
        read_as={book.file: book.read_as for book in books},
        tables=found.tables,
        passed_over=found.passed_over,
        drafts=found.drafts,
        skipped=found.invalid,
        changes=compare(as_stored.matching.before, deck) if old.game else None,
    )


def _check_letters(*printed: str) -> None:
    for text in printed:
        if (shown := text.encode(errors="replace").decode()) != text:
            raise UsageError(sentence("import.garbled_option", text=shown))


def _earlier_deck(target: Path) -> Deck:
    if is_record_file(target):
        raise CardsmithError(sentence("project.output_is_record", path=target))
    try:
        return read_deck_file(target) if target.is_file() and target.stat().st_size else NO_DECK
    except NotADeckError:
        raise CardsmithError(sentence("import.not_a_deck", deck=target)) from None
