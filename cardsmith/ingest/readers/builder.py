"""Gathering a reader's cells into a book, within the limits."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from itertools import islice, pairwise, starmap
from typing import Any

from cardsmith.ingest.cells import Book, Cell, Embedded, Merge, Row, Sheet, SheetPicture
from cardsmith.ingest.readers import limits
from cardsmith.ingest.readers.text_cells import CellFormat, StyledText, rich_cell, struck_out
from cardsmith.ingest.table import filled
from cardsmith.model.findings import Finding, Severity
from cardsmith.model.places import column_index, column_letter
from cardsmith.model.progress import Progress
from cardsmith.words.catalogue import sentence

# A fill may run to the edge of the sheet. It means nothing this far past a row's last text.
FILL_REACH = 12
Spanning = tuple[Sequence[StyledText], CellFormat, int, int]
"""A table's cell, and the columns and rows that it spans."""


class BookBuilder:
    """Takes the rows of one sheet after another, and the findings about them.

    A reader adds to the present sheet's `merges` and `hidden_columns`, and may set `has_rules`.
    """

    def __init__(self, file: str, progress: Progress) -> None:
        self.file = file
        self.findings: list[Finding] = []
        self.progress = partial(progress, sentence("import.task_read", file=file))
        self._sheets: list[Sheet] = []
        self._sheet: Sheet | None = None
        self._all_rows: list[Row] = []
        self._cells = self._characters = self._weighed = 0
        self._count = limits.QuestionCount(file)

    def meter(self, total: int) -> Callable[[int], None]:
        """A function that reports progress, given each further share of `total`."""
        done = 0

        def advance(length: int) -> None:
            nonlocal done
            done += length
            self.progress(done, total)

        return advance

    def start_sheet(self, name: str | None, **settings: Any) -> None:
        """End the present sheet and start another. The `settings` are fields of `Sheet`."""
        self._end_sheet()
        self._sheet = Sheet(self.file, name, (), **settings)
        self.merges: list[Merge] = []
        self._rows: list[Row] = []
        self._pictures: list[SheetPicture] = []
        self.hidden_columns: list[range] = []
        self.has_rules = False

    def add_row(
        self,
        number: int,
        cells: dict[int, Cell],
        hidden: bool = False,
        fills: Mapping[int, Cell] | None = None,
    ) -> None:
        """`cells` have content and are in order; `fills` are the row's empty coloured cells."""
        if not cells:
            return
        if fills:
            reach = max(cells) + FILL_REACH
            near = {column: cell for column, cell in fills.items() if column <= reach}
            cells = dict(sorted((near | cells).items()))
        row = tuple.__new__(Row, (number, cells, hidden))  # twice as quick as Row(...)
        self._rows.append(row)
        self._all_rows.append(row)
        self._cells += len(cells)
        for cell in cells.values():
            self._characters += len(cell.text)
        if self._cells > limits.MAX_CELLS or self._characters > limits.MAX_FILE_CHARACTERS:
            limits.check(self.file, self._cells, limits.MAX_CELLS, "filled cells")
            limits.check(self.file, self._characters, limits.MAX_FILE_CHARACTERS, "characters")
        if len(self._all_rows) > limits.MAX_WORDY_ROWS:
            self._weigh()

    def add_picture(self, number: int, column: int, picture: Embedded) -> None:
        assert self._sheet
        limits.check(self.file, len(self._pictures) + 1, limits.MAX_PICTURES, "pictures")
        at = self._sheet.locate(number, min(max(column, 0), limits.MAX_COLUMNS - 1))
        self._pictures.append(SheetPicture(at, picture))

    @contextmanager
    def finding_pictures(self) -> Iterator[None]:
        """Damage to what places the pictures is reported, and the cells are still read."""
        from cardsmith.ingest.readers.package import DAMAGE  # a text file needs no zip or XML

        try:
            yield
        except DAMAGE:
            self.report("picture", sentence("pictures.unreadable_places", file=self.file))

    def add_table(self, name: str, rows: Sequence[Sequence[Spanning]]) -> None:
        """A whole sheet from a document's table, where a cell gives way to those that span it."""
        self.start_sheet(name, escaped=False)
        above: dict[int, Merge] = {}
        for number, row in enumerate(rows, 1):
            cells, column = {}, 0
            for runs, look, across, down in row:
                while column in above and above[column].last_row >= number:
                    column = above[column].last_column + 1
                limits.check(self.file, column + 1, limits.MAX_COLUMNS, "columns")
                cells[column] = self.rich_cell(runs, look, number, column)
                if min(across, down) > 0 and max(across, down) > 1:
                    above[column] = Merge(number, number + down - 1, column, column + across - 1)
                    self.merges.append(above[column])
                column += max(across, 1)
            self.add_row(number, {n: cell for n, cell in cells.items() if cell.text})

    def _weigh(self) -> None:
        for row in self._all_rows[self._weighed :]:
            self._count.add([cell.text for cell in row.cells.values() if cell.text])
        self._weighed = len(self._all_rows)
        limits.check(self.file, self._weighed, limits.MAX_ROWS, "rows")

    def rich_cell(
        self, runs: Sequence[StyledText], look: CellFormat, row: int, column: int
    ) -> Cell:
        if words := struck_out(runs):
            message = sentence("readers.struck_words", words=words)
            self.report("struck-through", message, (row, column))
        return rich_cell(runs, look)

    def report(
        self, kind: str, message: str, *cells: tuple[int, int], severity: Severity = "warning"
    ) -> None:
        """Record a finding about these (row, column) cells of the present sheet."""
        at = tuple(starmap(self._sheet.locate, cells)) if self._sheet else ()
        self.findings.append(Finding(kind, severity, message, locations=at))

    def _end_sheet(self) -> None:
        if self._sheet:
            rows = _sorted(self._rows)
            merges = _clipped(self.merges, rows)
            rows = self._uncovered(rows, merges) if merges else rows
            sheet = replace(self._sheet, rows=tuple(rows), merges=merges, has_rules=self.has_rules)
            hidden = tuple(self.hidden_columns)
            pictures = sorted(self._pictures, key=lambda p: (p.at.row, column_index(p.at.column)))
            self._sheets.append(replace(sheet, hidden_columns=hidden, pictures=tuple(pictures)))
        self._sheet = None

    def _uncovered(self, rows: list[Row], merges: Sequence[Merge]) -> list[Row]:
        """The rows without the text that merging has hidden."""
        numbers = [row.number for row in rows]
        work = 0
        for top, bottom, left, right in merges:
            first = None
            lost: list[tuple[int, int]] = []
            for index in range(bisect_left(numbers, top), bisect_right(numbers, bottom)):
                number, cells, hidden = rows[index]
                work += 1 + len(cells) // 16
                limits.check(self.file, work, limits.MAX_CELLS, "merged cells")
                covered = {n: c for n, c in filled(rows[index]).items() if left <= n <= right}
                if number == top:
                    first = covered.pop(left, None)
                if covered:
                    shown = first and first.text
                    lost += [(number, n) for n, cell in covered.items() if cell.text != shown]
                    kept = {n: cell for n, cell in cells.items() if n not in covered}
                    rows[index] = Row(number, kept, hidden)
            if lost:
                message = sentence("readers.hidden_by_merge", column=column_letter(left), top=top)
                self.report("hidden-by-merge", message, *islice(lost, 20))
        return list(filter(filled, rows))

    def mention_media(self, has_media: bool) -> None:
        """End the last sheet, and say so if none of the file's pictures lies on a sheet."""
        self._end_sheet()
        if has_media and not any(sheet.pictures for sheet in self._sheets):
            self.report("picture", sentence("readers.other_media", file=self.file), severity="info")

    def book(
        self, read_as: str, properties: Mapping[str, str] | None = None, pictures: bool = False
    ) -> Book:
        """End the last sheet and give the book. `pictures` says that it has some unread."""
        self._end_sheet()
        if pictures:
            self.report("picture", sentence("readers.has_pictures", file=self.file))
        return Book(self.file, read_as, tuple(self._sheets), tuple(self.findings), properties or {})


def as_fill(colour: str) -> str:
    """A document's colour, such as 'yellow' or '#FF0', as a cell's fill."""
    from PIL.ImageColor import getrgb

    try:
        return f"#{bytes(getrgb(colour)[:3]).hex()}".replace("#ffffff", "") if colour else ""
    except ValueError:
        return ""


def _sorted(rows: list[Row]) -> list[Row]:
    """Some programs write rows out of order, or one row in several parts."""
    if all(above.number < row.number for above, row in pairwise(rows)):
        return rows
    cells: dict[int, dict[int, Cell]] = {}
    for row in rows:
        cells.setdefault(row.number, {}).update(row.cells)
    hidden = {row.number for row in rows if row.hidden}
    return [Row(n, dict(sorted(cells[n].items())), n in hidden) for n in sorted(cells)]


def _clipped(merges: Sequence[Merge], rows: Sequence[Row]) -> tuple[Merge, ...]:
    """Merges cut back to the part of the sheet that is in use."""
    if not (merges and rows):
        return ()
    bottom, right = rows[-1].number, max(max(row.cells) for row in rows)
    cut = sorted(
        Merge(top, min(end, bottom), left, min(last, right)) for top, end, left, last in {*merges}
    )
    return tuple(m for m in cut if m.first_row <= m.last_row and m.first_column <= m.last_column)
