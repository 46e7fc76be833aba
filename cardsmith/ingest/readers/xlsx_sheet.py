"""One worksheet of an xlsx workbook, from its XML elements to rows of cells."""

import re
from collections.abc import Mapping, Sequence
from datetime import datetime
from functools import lru_cache
from typing import NamedTuple
from xml.etree.ElementTree import Element

from cardsmith.ingest.cells import Cell, Merge
from cardsmith.ingest.readers import limits
from cardsmith.ingest.readers.builder import BookBuilder
from cardsmith.ingest.readers.dates import Calendar
from cardsmith.ingest.readers.formats import SHORT_DATE, number_cell, truth_cell, with_affixes
from cardsmith.ingest.readers.locales import Locale
from cardsmith.ingest.readers.package import is_on, local
from cardsmith.ingest.readers.text_cells import (
    PLAIN,
    CellFormat,
    as_link,
    error_cell,
    text_cell,
    uncalculated_cell,
)
from cardsmith.ingest.readers.xlsx_strings import SharedStrings, Stored, stored_text, unescaped
from cardsmith.model.places import column_index

_RANGE = r"\$?([A-Z]+)\$?(\d+):\$?([A-Z]+)\$?(\d+)"
_SHORT, _MOST_REMEMBERED = 14, 2000
_STYLED_COLUMNS = 32  # how far the fill of a whole row or column is given to absent cells


class WorkbookTables(NamedTuple):
    """What a workbook's sheets have in common.

    A program that cannot calculate stores 0 for a formula, and asks for all to be calculated when
    the file is opened: that is `never_calculated`.
    """

    strings: SharedStrings
    looks: Mapping[str | None, CellFormat]
    locale: Locale
    calendar: Calendar
    never_calculated: bool


@lru_cache(maxsize=20_000)
def _column_index(letters: str) -> int:
    if not re.fullmatch("[A-Z]{1,3}", letters := letters.strip("$").upper()):
        raise ValueError("not a column")
    return column_index(letters)


class SheetReader:
    LISTS = ("sheetData", "cols", "mergeCells", "hyperlinks", "dataValidations")

    def __init__(self, shared: WorkbookTables, builder: BookBuilder) -> None:
        self._shared, self._builder = shared, builder
        self._number = 0
        self._column_fills: dict[int, str] = {}
        # Bands, categories and rolls come again and again, and are worked out once.
        self._repeats: dict[tuple[str | None, ...], Cell] = {}
        self._underlined: dict[str | None, tuple[int, int, Cell]] = {}

    def take(self, parent: str, elements: Sequence[Element]) -> None:
        """Read the next children of one of `LISTS`."""
        name = local(parent)
        namespace = parent.removesuffix(name)
        tags = (f"{namespace}is", f"{namespace}t", f"{namespace}v")
        for element in elements:
            if name == "sheetData":
                self._row(element, tags)
            elif name == "cols":
                columns = range(max(int(element.get("min", 1)) - 1, 0), int(element.get("max", 1)))
                if fill := self._fill(element.get("style")):
                    self._column_fills |= dict.fromkeys(columns[:_STYLED_COLUMNS], fill)
                if is_on(element.get("hidden")):
                    self._builder.hidden_columns.append(columns)
            elif local(element.tag) == "conditionalFormatting":
                self._builder.has_rules = True
            elif name == "hyperlinks":
                if linked := self._underlined.pop(element.get("ref", "").partition(":")[0], None):
                    number, column, cell = linked  # links are listed last, so it is given again
                    self._builder.add_row(number, {column: as_link(cell)})
            elif name == "mergeCells" and (found := re.fullmatch(_RANGE, element.get("ref", ""))):
                left, top, right, bottom = found.groups()
                merge = Merge(int(top), int(bottom), _column_index(left), _column_index(right))
                self._builder.merges.append(merge)

    def _fill(self, style: str | None) -> str:
        return self._shared.looks.get(style, PLAIN).fill

    def _row(self, row: Element, tags: tuple[str, str, str]) -> None:
        number = self._number = int(row.get("r") or self._number + 1)
        if not 0 < number <= limits.MAX_ROWS:
            limits.check(self._builder.file, number, limits.MAX_ROWS, "rows")
            raise ValueError("not a row")
        looks, repeats, findings = self._shared.looks, self._repeats, self._builder.findings
        if len(repeats) > _MOST_REMEMBERED:
            repeats.clear()
        inline, plain, value = tags
        cells: dict[int, Cell] = {}
        fills: dict[int, Cell] = {}
        column, in_order = -1, True
        for element in row:
            if reference := element.get("r"):
                before, column = column, _column_index(reference.rstrip("0123456789"))
                in_order = in_order and column > before
            else:
                column += 1
            style = element.get("s")
            look = looks.get(style, PLAIN)
            if not len(element):
                if look.fill:
                    fills[column] = Cell("", fill=look.fill)
                continue
            first, kind, stored = element[0], element.get("t"), None
            if first.tag == inline and len(first) == 1:
                kind, stored = "str", first.findtext(plain)
            elif first.tag == value and len(element) == 1:
                stored = first.text
            if not stored:
                cell = self._result(element, value.removesuffix("v"), look, column)
            elif len(stored) > _SHORT:
                cell = self._value(stored, kind, look, column)
            elif known := repeats.get((stored, kind, style)):
                cell = known
            else:
                said, cell = len(findings), self._value(stored, kind, look, column)
                if len(findings) == said:  # or else each cell like it is to be reported
                    repeats[stored, kind, style] = cell
            if cell.text or cell.problem:
                cells[column] = cell
                if cell.emphasis and any(span.underline for span in cell.emphasis):
                    self._underlined[reference] = (number, column, cell)
            elif cell.fill:
                fills[column] = cell
        if cells and (self._column_fills or row.get("s")):
            fills = self._inherited(row, max(cells)) | fills
        ordered = cells if in_order else dict(sorted(cells.items()))
        self._builder.add_row(number, ordered, is_on(row.get("hidden")), fills)

    def _inherited(self, row: Element, last: int) -> dict[int, Cell]:
        """The fills that a whole row or column gives to cells that the file does not list."""
        own = self._fill(row.get("s")) if is_on(row.get("customFormat")) else None
        listed = {_column_index(cell.get("r", "A").rstrip("0123456789")) for cell in row}
        return {
            column: Cell("", fill=fill)
            for column in range(min(last + 2, _STYLED_COLUMNS))
            if column not in listed
            and (fill := self._column_fills.get(column) if own is None else own)
        }

    def _result(self, element: Element, namespace: str, look: CellFormat, column: int) -> Cell:
        kind, stored = element.get("t"), element.findtext(f"{namespace}v")
        if (inline := element.find(f"{namespace}is")) is not None:
            return self._text(stored_text(inline), look, column)
        if element.find(f"{namespace}f") is not None:
            missing = stored is None or (not stored.strip() and kind != "str")
            stand_in = self._shared.never_calculated and stored == "0" and kind in (None, "n")
            if missing or stand_in:
                return uncalculated_cell(look)
        return self._value(stored or "", kind, look, column)

    def _value(self, stored: str, kind: str | None, look: CellFormat, column: int) -> Cell:
        if kind == "str" and "_" not in stored and "@" not in look.number_format:  # the usual case
            return text_cell(stored, look)
        shared = self._shared
        if kind in ("str", "inlineStr") or not stored.strip():
            return self._text(unescaped(stored), look, column)
        if kind == "s":
            return self._text(shared.strings.get(int(stored)), look, column)
        if kind == "e":
            return error_cell(stored, look)
        if kind == "b":
            return truth_cell(is_on(stored.strip().lower()), look, shared.locale)
        try:
            number = _days(stored, shared.calendar) if kind == "d" else float(stored)
        except ValueError:
            return text_cell(stored, look)
        if kind == "d" and look.number_format == "General":
            look = look._replace(number_format=SHORT_DATE)
        return number_cell(number, look, shared.locale, shared.calendar)

    def _text(self, stored: Stored, look: CellFormat, column: int) -> Cell:
        if isinstance(stored, str) and ("@" not in look.number_format or look.number_format == "@"):
            return text_cell(stored, look)
        parts = [(stored, None)] if isinstance(stored, str) else stored
        runs = with_affixes([(text, own or look) for text, own in parts], look)
        return self._builder.rich_cell(runs, look, self._number, column)


def _days(stamp: str, calendar: Calendar) -> float:
    """A strict file writes a date or a time in ISO 8601."""
    if stamp[2:3] == ":":
        return Calendar(from_1904=True).days(datetime.fromisoformat(f"1904-01-01T{stamp}"))
    return calendar.days(datetime.fromisoformat(stamp))
