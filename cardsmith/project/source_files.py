"""The editor's files, opened for editing: their bytes with some cells changed, and saving those."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path

from cardsmith.ingest.cells import Book, Cell
from cardsmith.mend.editing import Patched, open_workbook, refusing_damage, with_edits
from cardsmith.mend.grid import Editable
from cardsmith.mend.placing import NoCellError
from cardsmith.model.errors import CardsmithError
from cardsmith.model.fixes import Edit
from cardsmith.project.workspace import Workspace
from cardsmith.storage.files import name_of, read_bytes
from cardsmith.words.catalogue import Sentence, sentence


class SourceFiles:
    """Each is read once, when it is first asked for. `books` are those that are read already."""

    def __init__(self, paths: Iterable[Path], books: Iterable[Book] = ()) -> None:
        self.paths = {name_of(path): path for path in reversed([*paths])}
        self._books = {book.file: book for book in books}
        self._data: dict[str, bytes] = {}
        self._opened: dict[str, Editable | CardsmithError] = {}
        self._rows: dict[tuple[str, str | None], dict[int, Mapping[int, Cell]]] = {}

    def data(self, name: str) -> bytes:
        if name not in self.paths:
            raise CardsmithError(sentence("mend.not_a_source", file=name))
        if name not in self._data:
            self._data[name] = read_bytes(self.paths[name])
        return self._data[name]

    def editable(self, name: str) -> Editable:
        if name not in self._opened:
            try:
                with refusing_damage(name):
                    self._opened[name] = self._open(name)
            except CardsmithError as refusal:
                self._opened[name] = refusal
        if isinstance(opened := self._opened[name], CardsmithError):
            raise type(opened)(opened.args[0])
        return opened

    def untidy(self, name: str) -> str:
        """The file's path, unless it is a clean workbook already, or has the name for one."""
        with suppress(CardsmithError, KeyError):
            if name != "clean.xlsx" and "cardsmith.choices" not in self._book(name).properties:
                return str(self.paths[name])
        return ""

    def patched(self, edits: Iterable[Edit]) -> dict[str, Patched]:
        """The new content of each file that these edits are in, by name. Nothing is written."""
        by_file, patched = defaultdict(list), {}
        for edit in edits:
            by_file[edit.location.file].append(edit)
        for name, own in by_file.items():
            with refusing_damage(name):
                patched[name] = with_edits(self.editable(name), own)
        return patched

    def save(
        self, project: Workspace, patched: Mapping[str, Patched], places: Mapping[str, Path]
    ) -> list[Path]:
        """Write each file to its place, and give the backups of what was there."""
        from cardsmith.mend.backups import replace_keeping

        with taking_turns(project, places.values()):
            for name in patched:
                if read_bytes(self.paths[name]) != self.data(name):
                    raise CardsmithError(sentence("mend.saved_meanwhile", file=name))
            files = {places[name]: new.data for name, new in patched.items()}
            return replace_keeping(files, self.paths.values())

    def _open(self, name: str) -> Editable:
        data, shown = self.data(name), partial(self._shown, name)
        if data.startswith(b"PK"):
            if workbook := open_workbook(data, shown):
                return workbook
        elif isinstance(kind := self._book(name).read_as, Sentence):
            from cardsmith.mend.delimited import TextFile

            if kind.key == "readers.as_text":
                separator = self._book(name).sheets[0].separator
                return TextFile(data, kind.values["encoding"], separator, shown)
        raise NoCellError(sentence("mend.unwritable", file=name))

    def _book(self, name: str) -> Book:
        if name not in self._books:
            from cardsmith.ingest.read import read_book

            self._books[name] = read_book(self.paths[name], data=self.data(name))
        return self._books[name]

    def _shown(self, name: str, sheet: str | None, row: int, column: int) -> str:
        if (name, sheet) not in self._rows:
            rows = (row for s in self._book(name).sheets if s.name == sheet for row in s.rows)
            self._rows[name, sheet] = {row.number: row.cells for row in rows}
        cell = self._rows[name, sheet].get(row, {}).get(column)
        return cell.text if cell else ""


@contextmanager
def taking_turns(project: Workspace, paths: Iterable[Path]) -> Iterator[None]:
    """Keep other jobs from these files meanwhile."""
    with ExitStack() as held:
        for path in sorted({path.resolve() for path in paths}):
            held.enter_context(project.writing(path))
        yield
