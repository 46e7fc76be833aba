"""A spreadsheet in place of a deck: the deck that importing it would give, held in memory."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from cardsmith.audit.clashes import card_clashes
from cardsmith.ingest.matching import NO_DECK
from cardsmith.ingest.policy import PendingImport, as_settings, start_import
from cardsmith.ingest.read import read_books
from cardsmith.model.deck import Deck
from cardsmith.model.errors import CardsmithError
from cardsmith.model.findings import Finding
from cardsmith.model.progress import Progress
from cardsmith.model.reading import ReadOptions
from cardsmith.project.decks import DECK_FILE, OpenDeck, own_deck_file, read_deck_file
from cardsmith.project.printed_numbers import with_printed_numbers
from cardsmith.project.sources import remembered
from cardsmith.storage.decode import NotADeckError
from cardsmith.storage.files import name_of
from cardsmith.words.catalogue import sentence


def open_spreadsheet(
    path: Path,
    home: Path,
    given: ReadOptions,
    printed: Deck | None,
    progress: Progress,
    lenient: bool,
) -> OpenDeck:
    """`home` is the project's folder. If `lenient`, rows with errors are only reported."""
    return _finish(*start_spreadsheet(path, home, given, printed, progress), lenient)


def start_spreadsheet(
    path: Path, home: Path, given: ReadOptions, printed: Deck | None, progress: Progress
) -> tuple[PendingImport, list[Finding], list[Path]]:
    """Its import before the deal, notes on the deck that it goes by, and all the files read."""
    notes: list[Finding] = []
    stored, nearest = _imported_from(path, home, notes)
    old = nearest if stored else NO_DECK
    if stored is None and printed is not None:
        old = replace(printed, options=replace(printed.options, files=(name_of(path),)))
    if old.game:
        folder = stored.parent if stored else path.parent
        paths = [_beside(*each, path) for each in remembered(old.options, folder).items()]
        pending = start_import(read_books(paths, progress), given, old, folder, progress)
        name, matching = stored or sentence("import.printed_deck"), pending.matching
        if pending.failed or not (
            matching.loses_most or (matching.changes_game and not given.game)
        ):
            settings, others = (
                as_settings(pending.options),
                pending.options.files * (len(paths) > 1),
            )
            message = sentence("import.as_imported", deck=name, settings=settings, others=others)
            pending = with_printed_numbers(pending, stored, (home, path.parent), printed)
            return pending, [*notes, Finding("earlier-deck", "info", message)], paths
        key = "import.dealt_afresh" if stored else "import.other_print"
        message = sentence(key, file=path.name, deck=name)
        notes.append(Finding("other-deck", "warning", message))
    pending = start_import(read_books([path], progress), given, NO_DECK, path.parent, progress)
    earlier = nearest if nearest.options.files and not stored else None  # before a Save As, perhaps
    return with_printed_numbers(pending, None, (home, path.parent), earlier), notes, [path]


def _imported_from(path: Path, home: Path, notes: list[Finding]) -> tuple[Path | None, Deck]:
    """The deck file that this spreadsheet was imported into: its own, at `home`, or beside it.

    Without such a file, the deck is that of another spreadsheet there, if any.
    """
    other = NO_DECK
    likeliest_last = (path.parent / DECK_FILE, home / DECK_FILE, own_deck_file(path))
    places = {place.resolve(): place for place in likeliest_last}
    for stored in reversed(places.values()):
        try:
            if stored.is_file():
                if name_of(path) in (deck := read_deck_file(stored)).options.files:
                    return stored, deck
                other = other if other.game else deck
        except NotADeckError:
            continue
        except CardsmithError as error:
            message = sentence("import.numbers_in_doubt", why=error.args[0])
            notes.append(Finding("other-deck", "warning", message))
    return None, other


def _beside(name: str, last_seen: Path, path: Path) -> Path:
    """One of the several files that a deck was imported from."""
    if name == name_of(path):
        return path
    for place in (path.parent / name, last_seen):
        if place.is_file():
            return place
    raise CardsmithError(sentence("import.not_beside", file=path.name, other=name))


def _finish(
    pending: PendingImport, notes: list[Finding], paths: list[Path], lenient: bool
) -> OpenDeck:
    findings = [*notes, *pending.findings]
    if pending.failed and not (lenient and pending.usable):
        raise pending.refusal(sentence("import.nothing_done"), findings)
    deck, dealt = pending.dealt(partial(card_clashes, language=pending.found.language))
    passed = list(pending.found.passed_over)
    if drafts := pending.found.drafts:
        passed.append(sentence("import.drafts", drafts=drafts))
    findings += [Finding("passed-over", "info", message) for message in passed]
    return OpenDeck(deck, (*findings, *dealt), tuple(paths), pending.found.picture_files)
