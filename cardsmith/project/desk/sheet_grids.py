"""The sheets as they were read: each table's rows, with its columns' roles and what was left."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from cardsmith.ingest.account import Account, Passed
from cardsmith.ingest.cells import Row, Sheet
from cardsmith.ingest.found import TableSummary
from cardsmith.ingest.headers import MAPPED
from cardsmith.ingest.table import Table
from cardsmith.model.findings import Finding
from cardsmith.model.places import Location, column_index
from cardsmith.project.desk.view import DeskView
from cardsmith.words.catalogue import sentence

MOST_COLUMNS = 150
_Place = tuple[str, str | None, int, str]


class GridCell(NamedTuple):
    text: str
    role: str
    fill: str
    struck: bool
    fault: Finding | None


class GridRow(NamedTuple):
    """`cells` are by column. A row that was passed over says `why`."""

    number: int
    cells: Mapping[int, GridCell]
    is_header: bool
    why: str


@dataclass(frozen=True, eq=False)
class SheetGrid:
    """A sheet, or the part of it that lies under one header. Its `tables` stand side by side.

    Where the importer rearranged the `original` to give each question a row, `sheet` is the result.
    `roles` are those that the columns were taken for; `faults` are the importer's, by cell.
    """

    original: Sheet
    sheet: Sheet
    rows: Sequence[Row]
    passed: Passed
    faults: Mapping[_Place, Finding]
    tables: Sequence[Table] = ()
    roles: Mapping[int, str] = field(default_factory=dict)
    summary: TableSummary | None = None
    lends_answers: bool = False
    cell_roles: Mapping[tuple[int, int], str] = field(default_factory=dict)

    @cached_property
    def table(self) -> Table:
        """Its tables as one. A sheet in which none was found is one with no header."""
        if not self.tables:
            return Table(self.sheet, "rows", None, self.sheet.fields, {}, self.rows)
        titles = {column: title for each in self.tables for column, title in each.titles.items()}
        headers = {column: said for each in self.tables for column, said in each.headers.items()}
        return replace(self.tables[0], titles=titles, headers=headers, rows=self.rows)

    @property
    def chosen(self) -> dict[int, str]:
        """The roles that the editor gave."""
        return {c: each.field for c, each in self.table.headers.items() if each.strength == MAPPED}

    @property
    def grouped_by(self) -> str:
        """What gives the bands or categories, where no column does."""
        source = self.summary.columns.get("group") if self.summary else None
        in_column = {"band", "category"} & {*self.roles.values()}
        return sentence("review.grouped_by", source=source) if source and not in_column else ""

    @property
    def rearranged(self) -> bool:
        return self.sheet.moved is not self.original.moved

    @cached_property
    def as_written(self) -> "SheetGrid":
        """The original of a rearranged sheet, with each cell's role where it truly stands."""
        if not self.rearranged:
            return self
        own, roles = (self.original.file, self.original.name), dict[tuple[int, int], str]()
        for row in self.rows:
            for column in row.cells.keys() & self.roles.keys():
                at = self.sheet.locate(row.number, column)
                if (at.file, at.sheet) == own and row.number != self.table.header_row:
                    roles.setdefault((at.row, column_index(at.column)), self.roles[column])
        sheet, passed = self.original, Passed({}, self.passed.remarks)
        return SheetGrid(sheet, sheet, sheet.rows, passed, self.faults, cell_roles=roles)

    def window(self, start: int, count: int) -> list[GridRow]:
        """Some of its rows, counted from 0."""
        return [self._shown(row) for row in self.rows[start : start + count]]

    def _shown(self, row: Row) -> GridRow:
        number, table = row.number, self.table
        is_header, why = number == table.header_row, self.passed.rows.get(number, "")
        cells = {}
        for column in table.columns[:MOST_COLUMNS]:
            cell, at = row.cells.get(column), self.sheet.locate(number, column)
            # A cell that a rearranged row lacks is placed at the row's first.
            fault = self.faults.get(_place(at)) if cell or not self.sheet.moved else None
            role = "" if why else self.roles.get(column, self.cell_roles.get((number, column), ""))
            if cell:
                cells[column] = GridCell(cell.text, role, cell.fill, cell.struck, fault)
            elif fault:
                cells[column] = GridCell("", role, "", False, fault)
        return GridRow(number, cells, is_header, why)

    def first_fault(self) -> int | None:
        """The index of the first row with an error."""
        own = (self.sheet.file, self.sheet.name)
        wrong = {at[2] for at, f in self.faults.items() if at[:2] == own and f.severity == "error"}
        rows = enumerate(self.rows if wrong and not self.rearranged else ())
        return next((index for index, row in rows if row.number in wrong), None)

    def passed_rows(self) -> dict[str, list[int]]:
        """The numbers of the rows that were passed over, by the reason."""
        numbers = defaultdict(list)
        for row in self.rows if self.passed.rows else ():
            if why := self.passed.rows.get(row.number):
                numbers[why].append(row.number)
        return dict(numbers)


def grids_of(view: DeskView) -> list[SheetGrid]:
    """Every sheet of every file that has any rows, whether or not it was read."""
    found = view.imported and view.imported.found
    account = (found and found.account) or Account((), {}, {}, {})
    has_bands = bool(found and found.game.has_bands)
    faults = _faults(view.findings)
    tables: dict[object, dict[int | None, list[Table]]] = defaultdict(lambda: defaultdict(list))
    for table in account.tables:
        tables[table.sheet.file, table.sheet.name][table.header_row].append(table)
    summaries = {(t.file, t.sheet, t.header_row): t for t in (found.tables if found else ())}

    def parts(sheet: Sheet) -> Iterator[SheetGrid]:
        key = (sheet.file, sheet.name)
        passed, under = account.passed.get(key, Passed({}, [])), [*tables[key].values()]
        if not under:
            lends = not passed.remarks and any(t.sheet.moved for t in account.tables)
            passed = Passed({}, [sentence("review.sheet_of_answers")]) if lends else passed
            yield SheetGrid(sheet, sheet, sheet.rows, passed, faults, lends_answers=lends)
            return
        seen = under[0][0].sheet
        tops = (own[0].caption.number if own[0].caption else own[0].header_row for own in under[1:])
        starts = [0, *(bisect_left(seen.rows, top or 0, key=lambda r: r.number) for top in tops)]
        for own, start, end in zip(under, starts, [*starts[1:], None], strict=True):
            roles = {c: role for t in own for c, role in account.roles(t, has_bands).items()}
            summary = summaries.get((*key, own[0].header_row))
            yield SheetGrid(sheet, seen, seen.rows[start:end], passed, faults, own, roles, summary)

    return [grid for book in view.books for s in book.sheets if s.rows for grid in parts(s)]


def _faults(findings: Sequence[Finding]) -> dict[_Place, Finding]:
    """The worst at each cell. A question about the whole reading is no cell's fault."""
    return {
        _place(at): finding
        for severity in ("warning", "error")
        for finding in reversed(findings)
        if finding.severity == severity and finding.kind != "ambiguous"
        for at in finding.locations
    }


def _place(at: Location) -> _Place:
    return at.file, at.sheet, at.row, at.column
