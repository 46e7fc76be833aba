"""Excel 97-2003 workbooks, through xlrd."""

import io
import re
from itertools import pairwise
from typing import Any

import xlrd
from xlrd.compdoc import SIGNATURE, CompDoc

from cardsmith.ingest.cells import Book, Cell, Merge
from cardsmith.ingest.readers import limits
from cardsmith.ingest.readers.builder import BookBuilder
from cardsmith.ingest.readers.dates import Calendar
from cardsmith.ingest.readers.formats import BUILT_IN, number_cell, truth_cell, with_affixes
from cardsmith.ingest.readers.locales import ENGLISH
from cardsmith.ingest.readers.text_cells import (
    PLAIN,
    CellFormat,
    StyledText,
    as_link,
    error_cell,
    text_cell,
)
from cardsmith.words.catalogue import sentence

_PICTURES = rb"(?s)\x01\xf0.{5}\x00\x07\xf0"  # the store of pictures, and its first entry
_SCRIPTS = {1: "superscript", 2: "subscript"}
# xlrd gives these built-in formats as an American would see them, or not at all.
_OURS = {14, 22, *range(27, 37), *range(50, 59)}


def read_xls(data: bytes, builder: BookBuilder) -> Book:
    try:
        book = xlrd.open_workbook(
            file_contents=_workbook_stream(data) if data.startswith(SIGNATURE) else data,
            formatting_info=True,
            ragged_rows=True,
            on_demand=True,
            logfile=io.StringIO(),
        )
    except Exception as error:  # xlrd meets damage with whatever error comes first
        key = "readers.password" if "encrypted" in str(error) else "readers.damaged"
        raise limits.refusal(key, builder.file) from error
    looks = [_look(book, style) for style in book.xf_list]
    for index in range(book.nsheets):
        try:
            sheet = book.sheet_by_index(index)
        except Exception as error:
            raise limits.refusal("readers.damaged", builder.file) from error
        name = text_cell(sheet.name).text or f"Sheet{index + 1}"
        builder.start_sheet(name, hidden=bool(sheet.visibility))
        for row in range(sheet.nrows):
            builder.progress(index * sheet.nrows + row, book.nsheets * sheet.nrows)
            _read_row(sheet, row, looks, builder)
        for top, end, left, right in sheet.merged_cells:
            builder.merges.append(Merge(top + 1, end, left, right - 1))
        builder.hidden_columns = [range(n, n + 1) for n, c in sheet.colinfo_map.items() if c.hidden]
        book.unload_sheet(index)
    return builder.book(sentence("readers.as_xls"), pictures=bool(re.search(_PICTURES, data)))


class _Chain(dict[int, int]):
    """A table of which sector follows which, where each step can be taken only once."""

    def __getitem__(self, sector: int) -> int:
        return self.pop(sector)


def _workbook_stream(data: bytes) -> bytes:
    document = CompDoc(data, logfile=io.StringIO())
    document.SSAT = _Chain(enumerate(document.SSAT))  # xlrd would follow a loop here for ever
    # PHPExcel lets the store of small streams run on into the workbook, which does it no harm.
    document.seen = [0] * len(document.seen)
    stream: bytes = document.get_named_stream("Workbook") or document.get_named_stream("Book")
    if not stream or stream.startswith(SIGNATURE):
        raise ValueError("no workbook")
    return stream


def _font(book: Any, index: int) -> CellFormat:
    if index >= len(book.font_list):
        return PLAIN
    font = book.font_list[index]
    script = _SCRIPTS.get(font.escapement, "")
    look = CellFormat(font.weight >= 600, bool(font.italic), bool(font.struck_out), script)
    look = look._replace(underline=bool(font.underline_type)).in_font(font.name)
    return look.in_colour(_colour(book, font.colour_index))


def _colour(book: Any, index: int) -> str:
    colour = book.colour_map.get(index)
    return f"#{bytes(colour).hex()}" if colour and min(colour) < 255 else ""


def _look(book: Any, style: Any) -> CellFormat:
    ground = style.background
    key = style.format_key
    own = None if key in _OURS else book.format_map.get(key)
    return _font(book, style.font_index)._replace(
        fill=_colour(book, ground.pattern_colour_index) if ground.fill_pattern else "",
        number_format=(own and own.format_str) or BUILT_IN.get(key, "General"),
    )


def _read_row(sheet: Any, row: int, looks: list[CellFormat], builder: BookBuilder) -> None:
    cells: dict[int, Cell] = {}
    fills: dict[int, Cell] = {}
    book = sheet.book
    calendar = Calendar(bool(book.datemode), book.user_name == "Calc")
    stored = zip(sheet.row_types(row), sheet.row_values(row), strict=True)
    for column, (kind, value) in enumerate(stored):
        style = sheet.cell_xf_index(row, column)
        look = looks[style] if style < len(looks) else PLAIN
        changes = sheet.rich_text_runlist_map.get((row, column), [])
        if changes or (kind == xlrd.XL_CELL_TEXT and "@" in look.number_format):
            runs = with_affixes(_runs(book, str(value), changes, look), look)
            cell = builder.rich_cell(runs, look, row + 1, column)
        elif kind in (xlrd.XL_CELL_NUMBER, xlrd.XL_CELL_DATE):
            cell = number_cell(float(value), look, ENGLISH, calendar)
        elif kind == xlrd.XL_CELL_BOOLEAN:
            cell = truth_cell(bool(value), look)
        elif kind == xlrd.XL_CELL_ERROR:
            cell = error_cell(xlrd.error_text_from_code.get(value, ""), look)
        else:
            cell = text_cell(str(value), look)
        if cell.text or cell.problem:
            cells[column] = as_link(cell) if (row, column) in sheet.hyperlink_map else cell
        elif cell.fill:
            fills[column] = cell
    settings = sheet.rowinfo_map.get(row)
    builder.add_row(row + 1, cells, bool(settings and settings.hidden), fills)


def _runs(
    book: Any, text: str, changes: list[tuple[int, int]], look: CellFormat
) -> list[StyledText]:
    """`changes` gives where each font begins, counted in UTF-16 units."""
    units = text.encode("utf-16-le", "surrogatepass")
    starts = [(0, look), *((2 * start, _font(book, font)) for start, font in sorted(changes))]
    return [
        (units[start:end].decode("utf-16-le", "replace"), font)
        for (start, font), (end, _) in pairwise([*starts, (len(units), look)])
    ]
