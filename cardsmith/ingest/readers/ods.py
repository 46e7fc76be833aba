"""OpenDocument spreadsheets, which store each cell's text as it is shown."""

import math
from collections.abc import Sequence
from datetime import date, datetime
from xml.etree.ElementTree import Element

from cardsmith.ingest.cells import Book, Cell, Merge
from cardsmith.ingest.readers import limits
from cardsmith.ingest.readers.builder import FILL_REACH, BookBuilder
from cardsmith.ingest.readers.dates import plain_date
from cardsmith.ingest.readers.digits import general
from cardsmith.ingest.readers.locales import ENGLISH
from cardsmith.ingest.readers.ods_pictures import OdsPictures
from cardsmith.ingest.readers.ods_styles import STYLE_LISTS, Styles
from cardsmith.ingest.readers.package import Package, local
from cardsmith.ingest.readers.text_cells import (
    PLAIN,
    CellFormat,
    error_cell,
    text_cell,
    uncalculated_cell,
)
from cardsmith.words.catalogue import sentence

_OFFICE, _TABLE, _TEXT, _META = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("office", "table", "text", "meta")
)
_CALC_TYPE = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}value-type"
_TYPE = f"{_OFFICE}value-type"
_STYLE, _DEFAULT_STYLE = f"{_TABLE}style-name", f"{_TABLE}default-cell-style-name"
_ROWS, _COLUMNS = f"{_TABLE}number-rows-repeated", f"{_TABLE}number-columns-repeated"
_DOWN, _ACROSS = f"{_TABLE}number-rows-spanned", f"{_TABLE}number-columns-spanned"
_VISIBILITY = f"{_TABLE}visibility"
_GROUPS = ("table-{}s", "table-header-{}s", "table-{}-group")
_LISTS = (
    *STYLE_LISTS,
    *("body", "spreadsheet", "table"),
    *(group.format(line) for group in _GROUPS for line in ("row", "column")),
)
_PARAGRAPHS = (f"{_TEXT}p", f"{_TEXT}h")


def read_ods(package: Package, builder: BookBuilder) -> Book:
    package.check_rows(
        ["content.xml"], b"</table:table-row>", b"</table:table>", b"office:value-type"
    )
    styles = Styles()
    styles.add(package.items("styles.xml", *STYLE_LISTS))
    reader: TableReader | None = None
    pictures, drawn = OdsPictures(package, styles), package.holds("content.xml", b":frame")
    advance = builder.meter(package.size("content.xml"))
    for path, batch in package.batches("content.xml", _LISTS, advance):
        if local(path[-1].tag) in STYLE_LISTS:
            styles.add(batch)
        elif table := [element for element in path if element.tag == f"{_TABLE}table"]:
            if not reader or reader.table is not table[0]:
                pictures.place(builder)
                reader = TableReader(table[0], styles, builder)
                pictures = OdsPictures(package, styles)
            reader.take(batch)
            if drawn:
                with builder.finding_pictures():
                    pictures.take(batch)
    pictures.place(builder)
    if not reader:
        raise ValueError("a spreadsheet has at least one table")
    properties = {
        entry.get(f"{_META}name", ""): entry.text or ""
        for entry in package.items("meta.xml", "meta")
        if entry.tag == f"{_META}user-defined"
    }
    builder.mention_media(package.has_media)
    return builder.book(sentence("readers.as_ods"), properties)


def _count(element: Element, attribute: str) -> int:
    given = element.get(attribute)
    return max(int(given), 1) if given else 1


class TableReader:
    """One sheet. A row, column or cell may stand for many equal ones, usually empty."""

    def __init__(self, table: Element, styles: Styles, builder: BookBuilder) -> None:
        self.table, self._styles, self._builder = table, styles, builder
        self._number = 1
        self._column_looks: list[CellFormat] = []
        self._has_filled_columns = False
        hidden = styles.settings("table", table.get(_STYLE, "")).get("display") == "false"
        name = text_cell(table.get(f"{_TABLE}name", "")).text or "Sheet"
        builder.start_sheet(name, hidden=hidden)

    def take(self, elements: Sequence[Element]) -> None:
        for element in elements:
            if element.tag == f"{_TABLE}table-row":
                self._row(element)
            elif element.tag == f"{_TABLE}table-column":
                look = self._styles.look("table-cell", element.get(_DEFAULT_STYLE, ""))
                start = len(self._column_looks)
                columns = range(start, min(start + _count(element, _COLUMNS), limits.MAX_COLUMNS))
                self._column_looks += [look] * len(columns)
                self._has_filled_columns |= bool(look.fill)
                if element.get(_VISIBILITY, "visible") != "visible":
                    self._builder.hidden_columns.append(columns)
            elif local(element.tag) == "conditional-formats":
                self._builder.has_rules = True

    def _row(self, row: Element) -> None:
        cells: dict[int, Cell] = {}
        fills: dict[int, Cell] = {}
        row_style = row.get(_DEFAULT_STYLE)
        start = 0
        for element in row:
            own = element.attrib
            count = _count(element, _COLUMNS) if _COLUMNS in own else 1
            style = own.get(_STYLE) or row_style
            look = self._look(style, start)
            cell = self._cell(element, look, start)
            if cell.text or cell.problem:
                if start + count > limits.MAX_COLUMNS:
                    limits.check(self._builder.file, start + count, limits.MAX_COLUMNS, "columns")
                cells[start] = cell
                for column in range(start + 1, start + count):
                    other = self._look(style, column)
                    cells[column] = cell if other is look else self._cell(element, other, column)
            elif look.fill or (self._has_filled_columns and not style):
                for column in range(start, start + min(count, FILL_REACH)):
                    if fill := self._look(style, column).fill:
                        fills[column] = Cell("", fill=fill)
            if _DOWN in own or _ACROSS in own:
                self._merge(element, start)
            start += count
        count = _count(row, _ROWS)
        hidden = row.get(_VISIBILITY, "visible") != "visible"
        for number in range(self._number, self._number + count) if cells else ():
            self._builder.add_row(number, cells, hidden, fills)
        self._number += count

    def _merge(self, element: Element, column: int) -> None:
        bottom = self._number + _count(element, _DOWN) - 1
        right = column + _count(element, _ACROSS) - 1
        if (bottom, right) != (self._number, column):
            self._builder.merges.append(Merge(self._number, bottom, column, right))

    def _look(self, style: str | None, column: int) -> CellFormat:
        if style:
            return self._styles.look("table-cell", style)
        return self._column_looks[column] if column < len(self._column_looks) else PLAIN

    def _cell(self, element: Element, look: CellFormat, column: int) -> Cell:
        paragraphs, kind = element[:], element.get(_TYPE)
        if len(paragraphs) != 1 or paragraphs[0].tag not in _PARAGRAPHS:
            paragraphs = [child for child in element if child.tag in _PARAGRAPHS]
        if len(paragraphs) == 1 and not len(paragraphs[0]):
            cell = text_cell(paragraphs[0].text or "", look)
        elif paragraphs:
            runs = [run for part in paragraphs for run in self._styles.runs(part, look)]
            cell = self._builder.rich_cell(runs, look, self._number, column)
        elif not kind and element.get(f"{_TABLE}formula"):
            return uncalculated_cell(look)
        else:
            cell = text_cell("", look)
        if element.get(_CALC_TYPE) == "error":
            return error_cell(cell.text, look)
        if kind is None or (kind == "string" and cell.text):
            return cell
        value = _value(element, kind)
        if not cell.text:  # some programs leave the showing to the reader
            stored = element.get(f"{_OFFICE}{kind}-value", "")
            shown = general(value, ENGLISH) if isinstance(value, float) else stored
            cell = text_cell(shown.upper() if kind == "boolean" else shown, look)
        return cell._replace(value=value)


def _value(element: Element, kind: str) -> float | date | None:
    try:
        if kind == "date":
            moment = datetime.fromisoformat(element.get(f"{_OFFICE}date-value", ""))
            return plain_date(moment.replace(tzinfo=None))
        number = float(element.get(f"{_OFFICE}value", ""))
    except ValueError:
        return None
    return number if math.isfinite(number) and kind != "boolean" else None
