"""A spreadsheet in place of a deck: the deck that importing it would give, held in memory."""

from dataclasses import replace
from pathlib import Path

from cardsmith.api.decks import DECK_FILE, Opened, read_deck_file
from cardsmith.api.spreadsheets import (
    Intake,
    as_typed,
    deal,
    read_books,
    refusal,
    remembered_game,
    take_in,
)
from cardsmith.deck.decode import NotADeckError
from cardsmith.deck.errors import CardsmithError
from cardsmith.deck.files import name_of
from cardsmith.deck.findings import Finding
from cardsmith.deck.model import Deck, ImportOptions
from cardsmith.deck.phrases import counted, listed
from cardsmith.deck.progress import Progress
from cardsmith.ingest.roster import NO_DECK


def open_spreadsheet(path: Path, printed: Deck | None, progress: Progress) -> Opened:
    notes: list[Finding] = []
    stored, old = _imported_from(path, notes)
    if stored is None and printed is not None:
        old = replace(printed, options=replace(printed.options, files=(name_of(path),)))
    if old.game:
        folder = stored.parent if stored else path.parent
        paths = [_beside(name, path, folder) for name in old.options.files]
        books = read_books(paths, progress)
        intake = take_in(books, old.options, remembered_game(old, folder), old, progress)
        name = str(stored or "the printed deck")
        if intake.failed or not (intake.roster.loses_most or intake.roster.changes_game):
            return _finish(intake, [*notes, _applied(name, intake)], paths)
        message = (
            f"{path.name} holds mostly other questions than {name}, or another game, so its cards "
            f"are dealt afresh. To keep them, run: cardsmith import {path.name} --replace"
        )
        notes.append(Finding("other-deck", "warning", message))
    books = read_books([path], progress)
    intake = take_in(books, ImportOptions(files=(name_of(path),)), None, NO_DECK, progress)
    return _finish(intake, notes, [path])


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


def _beside(name: str, path: Path, folder: Path) -> Path:
    """One of the several files that a deck was imported from."""
    if name == name_of(path):
        return path
    for place in (path.parent / name, folder / name):
        if place.is_file():
            return place
    raise CardsmithError(
        f"{path.name} was imported together with {name}, which is not beside it. "
        f"Put them in one folder, or import both again and use {DECK_FILE}."
    )


def _applied(name: str, intake: Intake) -> Finding:
    message = f"Using the ids, cards, counts and import options of {name}"
    if typed := as_typed(intake.options):
        message += f" ({typed})"
    if len(intake.options.files) > 1:
        message += f", which was imported from {listed(intake.options.files)}"
    return Finding("earlier-deck", "info", message + ".")


def _finish(intake: Intake, notes: list[Finding], paths: list[Path]) -> Opened:
    findings = [*notes, *intake.findings]
    if intake.failed:
        raise refusal(intake, "nothing was done", findings)
    deck, dealt = deal(intake)
    passed = list(intake.reading.passed_over)
    if drafts := intake.reading.drafts:
        passed.append(f"Left out: {counted(drafts, 'row')} marked as draft or cut.")
    findings += [Finding("passed-over", "info", sentence) for sentence in passed]
    return Opened(deck, (*findings, *dealt), tuple(paths))
