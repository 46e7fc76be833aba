"""A spreadsheet in place of a deck: the deck that importing it would give, held in memory."""

from dataclasses import replace
from pathlib import Path

from cardsmith.ingest.roster import NO_DECK
from cardsmith.model.deck import Deck, ImportOptions
from cardsmith.model.errors import CardsmithError
from cardsmith.model.findings import Finding
from cardsmith.model.progress import Progress
from cardsmith.project.decks import DECK_FILE, Opened, read_deck_file
from cardsmith.project.sources import ReadOptions, remembered
from cardsmith.project.spreadsheets import Intake, as_settings, deal, read_books, refusal, take_in
from cardsmith.storage.decode import NotADeckError
from cardsmith.storage.files import name_of
from cardsmith.words.phrases import counted, listed
from cardsmith.words.settings import as_flags


def open_spreadsheet(
    path: Path, given: ReadOptions, printed: Deck | None, progress: Progress, lenient: bool
) -> Opened:
    """If `lenient`, rows with errors are left out, and their errors are among the findings."""
    notes: list[Finding] = []
    stored, old = _imported_from(path, notes)
    if stored is None and printed is not None:
        old = replace(printed, options=replace(printed.options, files=(name_of(path),)))
    if old.game:
        folder = stored.parent if stored else path.parent
        paths = [_beside(*each, path) for each in remembered(old.options, folder).items()]
        intake = take_in(read_books(paths, progress), given, old.options, old, folder, progress)
        name, roster = str(stored or "the printed deck"), intake.roster
        if intake.failed or not (roster.loses_most or (roster.changes_game and not given.game)):
            return _finish(intake, [*notes, _applied(name, intake)], paths, lenient)
        message = (
            f"{path.name} holds mostly other questions than {name}, or another game, so its cards "
            f"are dealt afresh. To keep them, run: cardsmith import {path.name} --replace"
        )
        notes.append(Finding("other-deck", "warning", message))
    books = read_books([path], progress)
    intake = take_in(books, given, ImportOptions(), NO_DECK, path.parent, progress)
    return _finish(intake, notes, [path], lenient)


def _imported_from(path: Path, notes: list[Finding]) -> tuple[Path | None, Deck]:
    """The deck file that this spreadsheet was imported into: in this folder, or else in its own."""
    places = {place.resolve(): place for place in (path.parent / DECK_FILE, Path(DECK_FILE))}
    for stored in reversed(places.values()):
        try:
            if stored.is_file() and name_of(path) in (deck := read_deck_file(stored)).options.files:
                return stored, deck
        except NotADeckError:
            continue
        except CardsmithError as error:
            message = f"The cards may not have their earlier numbers. {error}"
            notes.append(Finding("other-deck", "warning", message))
    return None, NO_DECK


def _beside(name: str, last_seen: Path, path: Path) -> Path:
    """One of the several files that a deck was imported from."""
    if name == name_of(path):
        return path
    for place in (path.parent / name, last_seen):
        if place.is_file():
            return place
    raise CardsmithError(
        f"{path.name} was imported together with {name}, which is not beside it. "
        f"Put them in one folder, or import both again and use {DECK_FILE}."
    )


def _applied(name: str, intake: Intake) -> Finding:
    message = f"Using the ids, cards, counts and import options of {name}"
    if settings := as_settings(intake.options):
        message += f" ({as_flags(*settings)})"
    if len(intake.options.files) > 1:
        message += f", which was imported from {listed(intake.options.files)}"
    return Finding("earlier-deck", "info", message + ".")


def _finish(intake: Intake, notes: list[Finding], paths: list[Path], lenient: bool) -> Opened:
    findings = [*notes, *intake.findings]
    if intake.failed and not (lenient and intake.usable):
        raise refusal(intake, "nothing was done", findings)
    deck, dealt = deal(intake)
    passed = list(intake.reading.passed_over)
    if drafts := intake.reading.drafts:
        passed.append(f"Left out: {counted(drafts, 'row')} marked as draft or cut.")
    findings += [Finding("passed-over", "info", sentence) for sentence in passed]
    return Opened(deck, (*findings, *dealt), tuple(paths))
