"""One open project: its spreadsheets as they are on the disk, and the edits that wait for them."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from cardsmith.games.load import load_game
from cardsmith.ingest.names import is_picture_name
from cardsmith.ingest.policy import PendingImport
from cardsmith.mend.placing import Draft
from cardsmith.model.deck import Deck
from cardsmith.model.errors import CardsmithError, UsageError
from cardsmith.model.findings import Finding
from cardsmith.model.fixes import ChangeSettings, Edit, EditCells
from cardsmith.model.pictures import pictures_of
from cardsmith.model.places import Location
from cardsmith.model.reading import ReadOptions
from cardsmith.press.settings import Settings
from cardsmith.project.decks import store_deck
from cardsmith.project.desk.audit import Auditor, Checked
from cardsmith.project.desk.card_preview import Preview, Previewer, preview, with_texts
from cardsmith.project.desk.entries import Form
from cardsmith.project.desk.following import texts_of
from cardsmith.project.desk.new_rows import row_again
from cardsmith.project.desk.pending import EditStep, Pending
from cardsmith.project.desk.renumbering import REDEAL, keep_copies
from cardsmith.project.desk.shelf import ProjectFiles, free_path
from cardsmith.project.desk.state import DeskState, stamps_of
from cardsmith.project.desk.view import (
    READING_SETTINGS,
    DeskView,
    with_settings_added,
)
from cardsmith.project.fix_check import Taken, tried
from cardsmith.project.fix_notes import notes_on
from cardsmith.project.fixed import Fixed
from cardsmith.project.project import Project
from cardsmith.project.saved import SETTINGS_FILE, with_settings
from cardsmith.storage.files import read_bytes, write_bytes
from cardsmith.storage.temporary import remove
from cardsmith.words.catalogue import sentence

_LOOKS = {"size": ("settings", "size"), "style": ("", "base")}  # an own style keeps the rest


class Applied(NamedTuple):
    """Each refused fix says why in its `by_hand`."""

    applied: tuple[EditCells, ...]
    refused: tuple[EditCells, ...]


class Desk(DeskState):
    """Everything that is done to an open project. Threads may share it."""

    def __init__(self, files: ProjectFiles) -> None:
        super().__init__(files)
        self._previewer = Previewer()
        self.auditor = Auditor(self.now, self.settled_version)

    def project(self) -> Project:
        """With the pending edits, and the good rows only. For this process."""
        _, view, project = self.now()
        if not view.deck.questions:
            raise view.refusal or CardsmithError(sentence("project.no_questions"))
        return project

    @contextmanager
    def restyling(self) -> Iterator[Project]:
        """The project, with settings that can be changed without changing another deck's."""
        with self.editing():
            now, own = self.project().settings_file, self.files.own_settings
            if now.name == SETTINGS_FILE and self.files.has_neighbours and not own.is_symlink():
                write_bytes(own, with_settings(now, Settings()))
            yield self.project()

    def project_for_job(self) -> Project:
        """The same, to be pickled. It is for jobs that leave no record, as simulating is."""
        project = self.project()
        return replace(project, source=project.open().deck)

    def stored_project(self) -> Project:
        """For printing and exporting: the deck file, brought up to date. It can be pickled."""
        with self.editing() as view:
            if self._pending.edits or self._pending.clashes:
                raise CardsmithError(sentence("desk.save_first"))
            if view.refusal:
                raise view.refusal
            self._store_deck(view)
            return Project(self.deck_file.name, folder=self.folder)

    def preview(self, cell: Location | None, typed: Form, width: int) -> Preview:
        """The card of this cell's question, or of a new one, with these texts. It never waits."""
        view = self.last_view()
        deck, entry = view.deck, cell and view.entries.at(cell)
        self.auditor.give_way(typing=typed != (entry.form if entry else Form()))
        if not deck.questions:
            game = view.game or load_game("quiz")
            deck = Deck(game.name, (), (), game.definition)
        if typed.group and typed.group not in deck.topics:
            deck = replace(deck, topic_turns={**deck.topics, typed.group: len(deck.topics)})
        layout = self._previewer.layout(Project(deck, folder=self.folder), deck, self._looks())
        question = with_texts(entry.question if entry else None, typed)
        return preview(layout, deck, question, width, self._previewer.draw)

    def checked(self) -> Checked:
        """The findings for things as they are now. It waits for the audit."""
        return self.auditor.current()

    @property
    def undone(self) -> EditStep | None:
        """What `redo` would bring back."""
        return self._undone[-1] if self._undone else None

    def add(
        self, step: EditStep, check: Callable[[DeskView], object] = lambda view: None
    ) -> DeskView:
        """Takes a step, unless it cannot be written or `check` refuses what it would give."""
        with self.editing():
            pending = self._pending.then(step)
            check(view := self._view_with(pending))
            self._undone.clear()
            self._keep(pending, view)
            return view

    def read_as(self, reading: ReadOptions, label: str) -> DeskView:
        """Another way of reading the sheets, whole: start from `view().reading`."""

        def understood(view: DeskView) -> None:
            if isinstance(view.refusal, UsageError):
                raise view.refusal

        return self.add(EditStep(label, reading=reading), understood)

    def redeal(self) -> DeskView:
        """Deals and numbers the cards afresh. The deck file follows at the next save or print."""
        with self.editing() as view:

            def differs(after: DeskView) -> None:
                if (after.deck.cards, after.deck.topics) == (view.deck.cards, view.deck.topics):
                    fixed = bool(view.imported and view.imported.found.cards)
                    raise CardsmithError(sentence("desk.same_deal", fixed=fixed))

            return self.add(EditStep(sentence("desk.step_redeal"), agrees=REDEAL), differs)

    def start_with(self, reading: ReadOptions) -> None:
        """A reading that is no step to undo."""
        with self.editing():
            self._keep(replace(self._pending, settled=reading))

    def apply_settings(self, fix: ChangeSettings) -> None:
        with self.editing() as view:
            if any(name in READING_SETTINGS for name, _ in fix.settings):
                self.read_as(with_settings_added(view.reading, fix.settings), fix.label)
            if agrees := dict(fix.settings).get("replace"):
                self.add(EditStep(fix.label, agrees=agrees))
            if looks := [(*_LOOKS[name], value) for name, value in fix.settings if name in _LOOKS]:
                from cardsmith.project.desk.choices import Choice, choose  # loads the press

                with self.restyling() as project:
                    choose(project, [Choice(*each) for each in looks])

    def apply(self, taken: Sequence[Taken], label: str = "") -> Applied:
        """Fixes, as one step. They may be of an earlier audit, if their cells are as they were."""
        with self.editing() as view:

            def trial(
                edits: list[Edit], good: list[Taken]
            ) -> tuple[tuple[Pending, DeskView], PendingImport | None]:
                name = sentence("desk.step_fixes", fixes=good) if good[1:] else good[0][1].label
                pending = self._pending.then(EditStep(label or name, tuple(edits)))
                after = self._view_with(pending)
                return (pending, after), after.imported

            last = self.auditor.last
            blank = view.draft(fresh=not last or last.view is view)
            if self._pending.clashes:
                taken = [(finding, self._unless_clashing(fix, blank)) for finding, fix in taken]
            placed, made = tried(taken, blank, view.imported, trial)
            if made:
                self._undone.clear()
                self._keep(*made)
        fixes = [fix for _, fix in placed]
        return Applied((*(x for x in fixes if not x.by_hand),), (*(x for x in fixes if x.by_hand),))

    def _unless_clashing(self, fix: EditCells, blank: Draft) -> EditCells:
        """A fix is no choice between two texts, as typing in the cell is."""
        for clash in self._pending.clashes_under(blank.alone(fix).edits):
            return replace(fix, by_hand=sentence("desk.choose_first", cell=clash.location.cell))
        return fix

    def undo(self) -> EditStep | None:
        with self.editing():
            if not (steps := self._pending.steps):
                return None
            self._keep(self._pending.back())
            self._undone.append(steps[-1])
            return steps[-1]

    def redo(self) -> EditStep | None:
        with self.editing():
            if step := self.undone:
                self._keep(self._pending.then(step))
                self._undone.pop()
            return step

    def discard(self, cell: Location | None = None) -> None:
        """Gives up the pending edit of one cell, or all. That can be undone too."""
        with self.editing() as view:
            own = (edit for edit in self._pending.edits if cell in (None, edit.location))
            back = tuple(Edit(edit.location, edit.after, edit.before) for edit in own)
            self.add(
                EditStep(sentence("desk.step_discard", edits=view.rows_changed_by(back)), back)
            )

    def settle(self, cell: Location, keep_mine: bool) -> None:
        """Ends a clash. To keep a row that has gone is to add it again."""
        with self.editing() as view:
            clashes = self._pending.clashes
            if not (clash := next((each for each in clashes if each.location == cell), None)):
                return
            own = tuple(c for c in clashes if c == clash or (clash.row and c.row == clash.row))
            edits = list[Edit]()
            if keep_mine and clash.theirs is None:
                edits = row_again(view, clash)
            elif keep_mine:
                edits = [Edit(cell, view.sheets.held(cell), clash.mine)]
            label = sentence("desk.step_mine" if keep_mine else "desk.step_theirs")
            self.add(EditStep(label, tuple(edits), settles=own))

    def put_beside(self, sheet: Path, name: str, data: bytes) -> Path:
        """A picture's file, never over another. Saving clears it away if no cell names it."""
        with self.editing() as view:
            path = sheet.with_name(name)
            if not (path.is_file() and not path.is_symlink() and path.read_bytes() == data):
                write_bytes(path := free_path(path), data)
                pictures = (*self._pending.pictures, os.path.relpath(path, self.folder))
                self._keep(replace(self._pending, pictures=pictures), view)
            return path

    def save(self) -> Fixed:
        """Writes the edits as `fix` does, with its backups, and then the deck file."""
        with self.editing() as view:
            if self._fault:
                raise self._fault
            if clashes := self._pending.clashes:
                raise CardsmithError(sentence("desk.settle_first", clashes=clashes))
            if view.sheets.saved:
                view = self._view_with(self._pending)
            files = self._saved.files
            new = files.patched(self._pending.edits)
            places = {name: files.paths[name] for name in new}
            notes = [*notes_on(new, places)]
            backups = files.save(Project(folder=self.folder), new, places) if new else []
            self._saved, self._stamps["sheets"] = view.sheets, stamps_of(self.files.paths)
            if any(read_bytes(places[name]) != new[name].data for name in new):
                self._stamps["sheets"] = None  # it was saved over at once
            self._clear_away(self._pending.pictures, view)
            self._undone.clear()
            agreed = (step for step in self._pending.steps if step.agrees and view.refusal)
            self._keep(Pending((*agreed,), settled=self._pending.reading), view)
            try:
                if not view.refusal:
                    self._store_deck(view)
            except CardsmithError as error:
                notes.append(Finding("deck-file", "warning", error.args[0]))
            return Fixed((*notes,), self.files.paths, (), (), (*places.values(),), (*backups,))

    def _store_deck(self, view: DeskView) -> None:
        with Project(folder=self.folder).writing(self.deck_file.name) as path:
            if view.renumbers:
                from cardsmith.project.desk.outputs import Outputs  # loads the press

                keep_copies([path, *Outputs.of(self.files).records])
            store_deck(view.deck, path, self.files.paths, always=False)
            self._stored, self._stamps["deck"] = view.deck, stamps_of([path])
            self._pinned = (None, id(self._stored)), view.deck.readings
        if self._pending.reading or view.renumbers:  # the deck file has it now
            self._keep(Pending(pictures=self._pending.pictures), None if view.renumbers else view)

    def _clear_away(self, pictures: Sequence[str], view: DeskView) -> None:
        if pictures:
            rows = (row for sheet in texts_of(view.books).values() for row in sheet.values())
            named = {text for row in rows for text in row.values()}
            named |= {picture.name for picture in pictures_of(view.deck.questions)}
            folders = {path.parent for path in self.files.paths}
            paths = (Path(os.path.normpath(self.folder / name)) for name in pictures)
            own = (path for path in paths if path.parent in folders and is_picture_name(path.name))
            remove(path for path in own if path.name not in named)
