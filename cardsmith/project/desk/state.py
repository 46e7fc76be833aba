"""What an open project knows, and how it keeps up with its files."""

import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from hashlib import blake2b
from pathlib import Path
from threading import RLock

from cardsmith.games.load import built_in_names
from cardsmith.ingest.matching import NO_DECK
from cardsmith.ingest.read import read_book
from cardsmith.mend.editing import obstacle
from cardsmith.model.errors import CardsmithError
from cardsmith.model.fixes import Edit
from cardsmith.model.reading import Reading, ReadOptions
from cardsmith.project.decks import read_deck_file
from cardsmith.project.desk.following import followed, texts_of
from cardsmith.project.desk.pending import EditStep, Pending, decode_pending, encode_pending
from cardsmith.project.desk.sheets import Sheets
from cardsmith.project.desk.shelf import ProjectFiles, free_path
from cardsmith.project.desk.view import DeskView, refused, view_of
from cardsmith.project.project import Project
from cardsmith.storage.files import name_of, read_bytes, write_bytes
from cardsmith.storage.own_files import read_toml
from cardsmith.storage.temporary import remove
from cardsmith.words.catalogue import sentence

_SETTLING = 0.1  # seconds that a file must have lain still, as another program may be writing it
_LOOK_EVERY = 0.03  # seconds
_Stamp = tuple[int, ...] | None
Moment = tuple[str, DeskView, Project]
"""A desk's version, with its view and its project then."""


class DeskState:
    """Threads may share it. It looks at the disk whenever it is asked, so is never out of date."""

    def __init__(self, files: ProjectFiles) -> None:
        self.files, self.folder, self.deck_file = files, files.folder, files.deck_file
        self._pending_file = files.pending_file
        self._lock, self._stamps = RLock(), dict[str, object]()
        self._saved, self._stored = Sheets(files.paths), NO_DECK
        self._kept = self._pending = Pending()  # as its file has it; and for the sheets as they are
        self._undone: list[EditStep] = []
        self._fault: CardsmithError | None = None
        self._view: DeskView | None = None
        self._shown = DeskView(self._saved, ReadOptions())
        self._shown_stamps: object = None
        self._named: Sequence[Path] = ()  # the other files that the view was read from
        self._pinned: tuple[object, tuple[Reading, ...]] = None, ()
        self.version, self.notice = "", ""

    def now(self) -> Moment:
        """The version, which changes when anything does, with the view and the project then."""
        with self._lock:
            self._notice_changes()
            if self._view is None:
                self._show(self._view_with(self._pending))
            marks = ascii((self._stamps, self._looks())).encode()
            self.version = blake2b(marks, digest_size=8).hexdigest()
            return self.version, self._shown, Project(self._shown.deck, folder=self.folder)

    def settled_version(self) -> str:
        """That of the last `now`, once any reading or editing under way has ended."""
        with self._lock:
            return self.version

    def view(self) -> DeskView:
        return self.now()[1]

    def last_view(self) -> DeskView:
        """Never waits for a new one to be read, so may be a moment old."""
        return self._shown if self.version else self.view()

    def wait_for_save(self, seconds: float) -> bool:
        """Whether the spreadsheets are newer than the last view, or become so in that time."""
        end = time.monotonic() + seconds
        while stamps_of(self.files.paths) == self._shown_stamps:
            if time.monotonic() >= end:
                return False
            time.sleep(_LOOK_EVERY)
        return True

    def _looks(self) -> object:
        return stamps_of(sorted(self.folder.glob("*.toml")))

    @property
    def pending(self) -> Pending:
        return self._pending

    @contextmanager
    def editing(self) -> Iterator[DeskView]:
        """The view, which no other thread changes meanwhile."""
        with self._lock:
            yield self.view()

    def _keep(self, pending: Pending, view: DeskView | None = None) -> None:
        """Stores the edits, with the sheets that they were made in."""
        places = [edit.location for step in pending.steps for edit in step.edits]
        places += [clash.location for step in pending.steps for clash in step.settles]
        keys = {(at.file, at.sheet) for at in (*places, *(c.location for c in pending.clashes))}
        sheets = pending.sheets if keys <= pending.sheets.keys() else texts_of(self._saved.books)
        pending = replace(pending, sheets={key: sheets[key] for key in sheets if key in keys})
        if pending == Pending():
            remove([self._pending_file])
        else:
            write_bytes(self._pending_file, encode_pending(pending))
        self._kept = self._pending = pending
        self._stamps["pending"], self._view = stamps_of([self._pending_file]), None
        if view:
            self._show(view)

    def _show(self, view: DeskView) -> None:
        view.entries  # noqa: B018 - made now, so that no preview waits for them
        self._view = self._shown = view
        self._shown_stamps = self._stamps["sheets"]
        pictures = view.imported.found.picture_files if view.imported else ()
        self._named = (*pictures, *_game_files(self.folder, str(view.reading.game or "")))
        self._stamps["named"] = stamps_of(self._named)

    def _view_with(self, pending: Pending) -> DeskView:
        if self._fault:
            if pending is not self._pending:
                raise self._fault
            return refused(Sheets(self.files.paths), self._shown.reading, self._fault)
        sheets = self._shown.sheets
        if not self._view or sheets.saved or pending.edits != self._pending.edits:
            # Known rows only bring the view up to date: a step or a save rests on a true reading.
            sheets = self._saved.with_edits(pending.edits, {} if self._view else sheets.edited)
        seen = self._shown.deck if self._shown.deck.questions else None
        read = partial(
            view_of,
            given=pending.reading,
            stored=self._stored,
            deck_file=self.deck_file,
            agreed=pending.agreed,
        )
        key = pending.reading, id(self._stored)
        if not pending.edits or key != self._pinned[0]:
            unedited = read(self._saved, seen=seen)
            clear = unedited.imported and unedited.imported.usable
            self._pinned = (key, unedited.deck.readings) if clear else (None, ())
            if not pending.edits:
                return unedited
        return read(sheets, seen=seen, pinned=self._pinned[1])

    def _notice_changes(self) -> None:
        watched = {
            "sheets": self.files.paths,
            "deck": [self.deck_file],
            "pending": [self._pending_file],
            "named": self._named,
        }
        stamps: dict[str, object] = {name: stamps_of(paths) for name, paths in watched.items()}
        if not (changed := {name for name in watched if stamps[name] != self._stamps.get(name)}):
            return
        changed = set(watched) if self._fault else changed
        self._stamps, self._view, self._fault = stamps, None, None
        try:
            if "pending" in changed:
                self._kept = self._pending = self._read_pending()
            if "sheets" in changed:
                self._saved = self._read_sheets()
            if "deck" in changed:
                there = self.deck_file.is_file() and self.deck_file.stat().st_size
                self._stored = read_deck_file(self.deck_file) if there else NO_DECK
            if changed & {"sheets", "pending"}:
                self._undone.clear()
                if self._kept.sheets:
                    self._pending = followed(self._kept, texts_of(self._saved.books), self._holds)
        except CardsmithError as error:
            self._fault = error

    def _read_sheets(self) -> Sheets:
        """They are read at once, and again if another program was still writing them."""
        while True:
            settled = time.monotonic() + _SETTLING * bool(self.version)
            try:
                read: Sheets | CardsmithError = _read(self.files.paths)
            except CardsmithError as error:
                read = error
            time.sleep(max(0, settled - time.monotonic()))
            if (again := stamps_of(self.files.paths)) == self._stamps["sheets"]:
                break
            self._stamps["sheets"] = again
        if isinstance(read, CardsmithError):
            raise read
        return read

    def _read_pending(self) -> Pending:
        path = self._pending_file
        try:
            return decode_pending(read_bytes(path), str(path)) if path.is_file() else Pending()
        except ValueError:
            aside = path.replace(free_path(path.with_name(f"damaged{path.name}")))
            self.notice = sentence("desk.pending_damaged", copy=aside.name)
            return Pending()

    def _holds(self, edit: Edit) -> tuple[str, bool]:
        with suppress(CardsmithError):
            edit = replace(edit, before=self._saved.held(edit.location))
            return edit.before, not obstacle(self._saved.files.editable(edit.location.file), edit)
        return "", False


def _read(paths: tuple[Path, ...]) -> Sheets:
    content = {name_of(path): read_bytes(path, 4000) for path in paths}
    return Sheets(paths, (*(read_book(p, data=content[name_of(p)]) for p in paths),), content)


def _game_files(folder: Path, game: str) -> list[Path]:
    """The editor's own game file, and the puzzle file that it names."""
    if not game or game.casefold() in built_in_names():
        return []
    path, puzzle = folder / game, None
    with suppress(CardsmithError):
        puzzle = read_toml(path).get("puzzle")
    return [path, path.parent / puzzle] if isinstance(puzzle, str) else [path]


def stamps_of(paths: Iterable[Path]) -> list[_Stamp]:
    def stamp(path: Path) -> _Stamp:
        with suppress(OSError, ValueError):
            found = path.stat()
            return found.st_mtime_ns, found.st_ctime_ns, found.st_size, found.st_ino
        return None

    return list(map(stamp, paths))
