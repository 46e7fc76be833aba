"""The spreadsheets behind a project's source: how they are read, and how to import them again."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from cardsmith.ingest.policy import PendingImport, as_settings, start_import
from cardsmith.ingest.read import read_books
from cardsmith.model.deck import Deck, ImportOptions
from cardsmith.model.errors import CardsmithError
from cardsmith.project.decks import may_be_deck_file, read_deck_file
from cardsmith.project.one_step import start_spreadsheet
from cardsmith.project.printed_numbers import with_printed_numbers
from cardsmith.project.sources import remembered
from cardsmith.project.workspace import Workspace
from cardsmith.storage.decode import NotADeckError
from cardsmith.words.catalogue import sentence
from cardsmith.words.settings import Setting


@dataclass(frozen=True)
class Spreadsheets:
    """`editable` is the spreadsheet that the project names, or else all those of its `deck`."""

    project: Workspace
    editable: tuple[Path, ...]
    folder: Path
    deck: Deck | None = None
    stored: Path | None = None

    def start(self) -> tuple[PendingImport, list[Path]]:
        """The import of the files as they are now, and all the files that it reads."""
        project, home, paths = self.project, self.project.path("."), list(self.editable)
        given, progress = project.read_options, project.progress
        if self.deck is None:
            pending, _, paths = start_spreadsheet(paths[0], home, given, None, progress)
            return pending, paths
        pending = start_import(read_books(paths, progress), given, self.deck, self.folder, progress)
        return with_printed_numbers(pending, self.stored, (self.folder, home)), paths

    def fix_words(self, written: Path | None = None) -> list[Setting]:
        """What follows `cardsmith fix` to take up this source again, or a copy that was written."""
        named = written or self.stored or self.editable[0]
        plain = self.project.names_no_deck and not written
        return [*[("", str(named))] * (not plain), *self._given]

    def import_words(self, files: Iterable[Path]) -> list[Setting]:
        """What follows `cardsmith import` to import these files."""
        named = [] if self.deck and {*files} == {*self.editable} else [("", str(f)) for f in files]
        elsewhere = self.stored and not self.project.names_no_deck
        return [*named, *[("o", str(self.stored))] * bool(elsewhere), *self._given]

    @property
    def _given(self) -> list[Setting]:
        given = self.project.reading
        options = ImportOptions(
            (), str(given.game or ""), tuple(given.sheets), given.columns, given.categories
        )
        picked = [("reading", name) for name in given.readings]
        return [*as_settings(options), *picked, *[("skip-invalid", "")] * bool(given.skip_invalid)]


def sources_of(project: Workspace) -> Spreadsheets:
    source = project.source
    if isinstance(source, Deck):
        return _of_deck(project, source, project.path(project.home or "."), None)
    path = project.path(source)
    if project.names_no_deck and not path.exists():
        raise CardsmithError(sentence("mend.no_deck"))
    with suppress(NotADeckError):
        if may_be_deck_file(path):
            return _of_deck(project, read_deck_file(path), path.parent, path)
    return Spreadsheets(project, (path,), path.parent)


def _of_deck(project: Workspace, deck: Deck, folder: Path, stored: Path | None) -> Spreadsheets:
    paths = tuple(remembered(deck.options, folder).values())
    if not paths or not all(path.exists() for path in paths):
        missing = [path for path in paths if not path.exists()]
        raise CardsmithError(sentence("mend.sources_gone", files=missing))
    return Spreadsheets(project, paths, folder, deck, stored)
