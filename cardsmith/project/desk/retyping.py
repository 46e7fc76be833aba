"""Laying plain edits over a workbook's cells, which spares reading the whole of it again."""

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import replace

from cardsmith.ingest.cells import Book, Cell
from cardsmith.ingest.readers.text_cells import CellFormat, text_cell
from cardsmith.model.fixes import Edit
from cardsmith.model.places import column_index


def retyped(book: Book, edits: Iterable[Edit]) -> Book | None:
    """What reading the edited workbook would give, if each edit puts plain text for plain text.

    Anything else may depend on a cell's format, and only the reader can tell. Figures alone
    look plain even in the Symbol font.
    """
    rows = {sheet.name: [*sheet.rows] for sheet in book.sheets}
    remarked = {at for finding in book.findings for at in finding.locations}
    for edit in edits:
        at, column = edit.location, column_index(edit.location.column)
        own = rows.get(at.sheet, [])
        place = bisect_left(own, at.row, key=lambda row: row.number)
        if place == len(own) or (row := own[place]).number != at.row or at in remarked:
            return None
        old = row.cells.get(column, Cell(""))
        plain = Cell(edit.before, fill=old.fill, colour=old.colour)
        new = text_cell(edit.after, CellFormat(fill=old.fill, colour=old.colour))
        if not (old == plain and any(map(str.isalpha, old.text)) and new.text):
            return None
        own[place] = row._replace(cells={**row.cells, column: new})
    return replace(book, sheets=tuple(replace(s, rows=(*rows[s.name],)) for s in book.sheets))
