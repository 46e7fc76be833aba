"""A project's spreadsheets held in memory, as they are saved or with edits laid over them."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from operator import attrgetter
from pathlib import Path

from cardsmith.ingest.cells import Book, Row, Sheet
from cardsmith.ingest.read import read_book
from cardsmith.mend.editing import grid_at, refusing_damage
from cardsmith.model.errors import CardsmithError
from cardsmith.model.fixes import Edit
from cardsmith.model.places import Location, column_index
from cardsmith.project.source_files import SourceFiles

_NUMBER = attrgetter("number")


class HeldFiles(SourceFiles):
    """Files whose content is held in memory, whatever the disk says. Not for several threads."""

    def __init__(
        self, paths: Iterable[Path], books: Iterable[Book], content: Mapping[str, bytes]
    ) -> None:
        super().__init__(paths, books)
        self._content = content

    def data(self, name: str) -> bytes:
        return self._content[name] if name in self._content else super().data(name)


@dataclass(frozen=True, eq=False)
class Sheets:
    """The source files' bytes, by name, and their cells.

    `edited` has each row that edits have given, by what it was made from. Sheets that were put
    together from such rows, and not read, have the `saved` ones and their `edits` for `content`.
    """

    paths: tuple[Path, ...]
    books: tuple[Book, ...] = ()
    content: Mapping[str, bytes] = field(default_factory=dict)
    edited: Mapping[Hashable, Row] = field(default_factory=dict)
    saved: "Sheets | None" = None
    edits: Sequence[Edit] = ()

    def opened(self) -> SourceFiles:
        """For one thread's own use."""
        content = (
            self.saved._patched(self.saved.opened(), self.edits) if self.saved else self.content
        )
        return HeldFiles(self.paths, self.books, content)

    @cached_property
    def files(self) -> SourceFiles:
        """For whoever holds the desk's lock."""
        return self.opened()

    @cached_property
    def unwritable(self) -> list[str]:
        """The files of a kind that cannot be changed. For whoever holds the desk's lock."""

        def can_change(name: str) -> bool:
            with suppress(CardsmithError):
                return bool((self.saved or self).files.editable(name))
            return False

        return [book.file for book in self.books if not can_change(book.file)]

    def held(self, at: Location) -> str:
        """A cell's whole text, untidied. For whoever holds the desk's lock."""
        with refusing_damage(at.file):
            grid = grid_at(self.files.editable(at.file), at)
            return grid.held(at.row, column_index(at.column)).text

    def with_edits(self, edits: Sequence[Edit], known: Mapping[Hashable, Row]) -> "Sheets":
        """The files are patched and read again, unless every edited row is `known` already."""
        if not edits:
            return self
        sources = self._sources(edits)
        if all(source in known for source in sources.values()):
            rows = {at: known[source]._replace(number=at.row) for at, source in sources.items()}
            books = (replace(b, sheets=(*(_with(s, rows) for s in b.sheets),)) for b in self.books)
            return Sheets(self.paths, tuple(books), edited=known, saved=self, edits=edits)
        content, changed = self._patched(self.files, edits), {at.file for at in sources}
        books = (
            read_book(self.files.paths[b.file], data=content[b.file]) if b.file in changed else b
            for b in self.books
        )
        new = Sheets(self.paths, tuple(books), content)
        if [*map(_beside_rows, new.books)] != [*map(_beside_rows, self.books)]:
            return new
        found = ((at, source, new._row_by(at)) for at, source in sources.items())
        return replace(new, edited={s: row for at, s, row in found if row.number == at.row})

    def _patched(self, files: SourceFiles, edits: Sequence[Edit]) -> Mapping[str, bytes]:
        return {**self.content, **{name: new.data for name, new in files.patched(edits).items()}}

    def _sources(self, edits: Sequence[Edit]) -> dict[Location, Hashable]:
        """What each edited row is made from. An added one takes its look from the row above."""
        rows = defaultdict(list)
        for edit in edits:
            at = edit.location
            rows[replace(at, column="")].append((at.column, edit.before, edit.after))
        near = ((at, own, self._row_by(at)) for at, own in rows.items())
        return {
            at: (at.file, at.sheet, at.row - row.number, row.hidden, *row.cells.items(), *own)
            for at, own, row in near
        }

    def _row_by(self, at: Location) -> Row:
        """That row, or the nearest above it with any content."""
        sheets = (sheet for book in self.books for sheet in book.sheets)
        rows = next((s.rows for s in sheets if (s.file, s.name) == (at.file, at.sheet)), ())
        return rows[n - 1] if (n := bisect_right(rows, at.row, key=_NUMBER)) else Row(0, {})


def _beside_rows(book: Book) -> object:
    """What else an edit can change. Merges are cut back to the cells that are in use."""
    return book.findings, [sheet.merges for sheet in book.sheets]


def _with(sheet: Sheet, new: Mapping[Location, Row]) -> Sheet:
    own = (row for at, row in new.items() if (at.file, at.sheet) == (sheet.file, sheet.name))
    rows = {row.number: row for row in (*sheet.rows, *own)}
    return replace(sheet, rows=tuple(sorted(rows.values(), key=_NUMBER)))
