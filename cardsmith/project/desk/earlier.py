"""Going on from an earlier version of a spreadsheet, so that its cards keep their numbers."""

import os
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from cardsmith.ingest.cells import Book
from cardsmith.ingest.policy import PendingImport, start_again, start_import
from cardsmith.model.deck import Deck
from cardsmith.model.errors import CardsmithError
from cardsmith.model.findings import Finding
from cardsmith.model.progress import silent
from cardsmith.model.reading import ReadOptions
from cardsmith.project.decks import DECK_FILE, store_deck
from cardsmith.project.desk.choices import inside
from cardsmith.project.desk.desk import Desk
from cardsmith.project.desk.following import new_names, texts_of
from cardsmith.project.desk.outputs import Outputs
from cardsmith.project.desk.pending import decode_pending
from cardsmith.project.desk.shelf import PENDING_SUFFIX, ProjectFiles, Shelf, project_at
from cardsmith.project.earlier_prints import earlier_decks, newest_first
from cardsmith.project.printed_numbers import is_same_deck, with_printed_numbers
from cardsmith.project.project import Project
from cardsmith.project.record_places import records_in
from cardsmith.project.reprints import read_record, record_bytes
from cardsmith.project.sources import folders_of
from cardsmith.storage.files import make_folder, read_bytes, write_bytes
from cardsmith.storage.temporary import remove
from cardsmith.words.catalogue import sentence


def go_on_from_earlier(desk: Desk) -> list[Finding]:
    """A spreadsheet takes the numbers and unsaved edits of one that it is mostly a copy of."""
    return [*_take_numbers(desk), *_take_edits(desk, _left_behind(desk.folder))]


def _take_numbers(desk: Desk) -> list[Finding]:
    with desk.editing() as view:
        pending = view.imported
        if (pending and _has_own_numbers(pending)) or os.path.lexists(desk.deck_file):
            return []
        folder = desk.folder
        decks = filter(Path.is_file, (folder / DECK_FILE, *folder.glob(f"*.{DECK_FILE}")))
        stored = (*newest_first(decks), *newest_first(records_in([folder])))
        if not (found := _closest(view.books, dict.fromkeys(stored, folder))):
            return []
        deck, options = found[1].matching.before, found[1].options
        earlier = ProjectFiles(folder, deck.options.files)
        options = replace(options, folders=folders_of(desk.files.paths, folder))
        try:
            carry_over(earlier, desk.files, replace(deck, options=options))
        except CardsmithError as error:
            message = sentence("design.not_carried_over", files=earlier.sources, why=error.args[0])
            return [Finding("other-deck", "warning", message)]
    message = sentence("design.carried_over", files=earlier.sources, file=desk.files.paths[0].name)
    return [Finding("earlier-deck", "info", message), *_take_edits(desk, [earlier])]


def _has_own_numbers(pending: PendingImport) -> bool:
    lenders = (f.values["files"] for f in pending.findings if f.kind == "earlier-numbers")
    own = set(pending.options.files)
    return bool(pending.matching.before.game) and not any(map(own.isdisjoint, lenders))


def _left_behind(folder: Path) -> list[ProjectFiles]:
    """The spreadsheets that have unsaved edits, but have gone; the last edited first."""
    paths = newest_first(filter(Path.is_file, folder.glob(f".?*{PENDING_SUFFIX}")))
    each = (ProjectFiles(folder, (path.name[1:].removesuffix(PENDING_SUFFIX),)) for path in paths)
    return [files for files in each if not _is_there(files)]


def _is_there(files: ProjectFiles) -> bool:
    """Its edits bear the start of a long name, and a deck may know it in another folder."""
    name = files.paths[0].name
    if any(path.name[:100] == name[:100] for path in files.folder.iterdir()):
        return True
    with suppress(CardsmithError):
        found = project_at(files.folder / DECK_FILE)
        return bool(found and found.pending_file == files.pending_file)
    return False


def _take_edits(desk: Desk, earlier: Iterable[ProjectFiles]) -> list[Finding]:
    """The desk follows them to their rows. A spreadsheet that is still there keeps them too."""
    for old in earlier:
        with desk.editing() as view, suppress(CardsmithError, ValueError):
            if os.path.lexists(own := desk.files.pending_file):
                break
            pending = decode_pending(data := read_bytes(old.pending_file), old.pending_file.name)
            sheets = texts_of(view.books)
            # A header alone does not make a filled sheet the copy of a blank one.
            names = new_names(pending, sheets).items()
            if not any(len(pending.sheets[was]) > 1 or len(sheets[now]) == 1 for was, now in names):
                continue
            write_bytes(own, data)
            if not _is_there(old):
                remove([old.pending_file])
            desk.view()
            if desk.pending.edits or desk.pending.clashes:
                files = {"old": old.paths[0].name, "file": desk.files.paths[0].name}
                return [
                    Finding("earlier-edits", "warning", sentence("desk.edits_carried", **files))
                ]
    return []


def printed_from(shelf: Shelf, books: Sequence[Book]) -> ProjectFiles | None:
    """The recent project, if any, whose box was printed from another version of these files."""
    records = {
        each.folder / record: each
        for each in shelf.recent()
        if (record := Outputs.of(each).last_record())
    }
    found = _closest(books, {path: each.folder for path, each in records.items()})
    return records[found[0]] if found else None


def carry_over(old: ProjectFiles, new: ProjectFiles, deck: Deck) -> None:
    """Gives `new` the deck, and copies of the design and print record of `old`, if it has none."""
    if not (deck_file := new.deck_file).exists():
        store_deck(deck, deck_file, new.paths)
    if old.own_settings.is_file() and not os.path.lexists(new.own_settings):
        write_bytes(new.own_settings, read_bytes(old.own_settings))
    outputs, project = Outputs.of(new), Project(folder=new.folder)
    if (last := Outputs.of(old).last_record()) and not outputs.last_record():
        record, path = read_record(project, last), inside(new.folder, outputs.box_record)
        make_folder(path.parent)
        write_bytes(path, record_bytes(project, record, path))
        with suppress(OSError):  # its date is that of the print
            os.utime(path, ns=(project.path(last).stat().st_mtime_ns,) * 2)


def _closest(
    books: Sequence[Book], folders: Mapping[Path, Path]
) -> tuple[Path, PendingImport] | None:
    """Of decks or records, each with its project's folder, the first that keeps most questions."""
    rows = (row for book in books for sheet in book.sheets for row in sheet.rows)
    text = "\n".join(cell.text for row in rows for cell in row.cells.values())
    best, most, seen = None, 0, set()
    for path, deck in earlier_decks(folders, (), text):
        if (
            deck
            and deck.options.files
            and (folder := folders[path], deck.options.files) not in seen
        ):
            seen.add((folder, deck.options.files))
            with suppress(CardsmithError):
                start = partial(start_import, books, ReadOptions(), folder=folder, progress=silent)
                pending = start_again(start, [book.file for book in books], deck, path)
                matching = (pending := with_printed_numbers(pending, path, [folder])).matching
                if matching.kept > most and is_same_deck(matching):
                    best, most = (path, pending), matching.kept
    return best
