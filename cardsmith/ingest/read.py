"""From a file of any supported kind to sheets of cells."""

import csv
import io
from datetime import datetime
from pathlib import Path

from cardsmith.deck.files import read_bytes
from cardsmith.deck.progress import Progress, silent
from cardsmith.ingest.cells import Book, Cell, Merge, Row, Sheet


def read_book(path: Path, progress: Progress = silent) -> Book:
    data = read_bytes(path)
    if data.startswith(b"PK"):
        return _workbook(path.name, data)
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        text = data.decode("cp1252", "replace")
    separator = max("\t;,", key=text[:2000].count)
    records = csv.reader(io.StringIO(text, newline=""), delimiter=separator)
    rows = (
        Row(number, {n: Cell(field.strip()) for n, field in enumerate(record) if field.strip()})
        for number, record in enumerate(records, 1)
    )
    sheet = Sheet(path.name, None, tuple(row for row in rows if row.cells), separator=separator)
    return Book(path.name, "text", (sheet,))


def _workbook(file: str, data: bytes) -> Book:
    from openpyxl import load_workbook

    sheets = []
    for page in load_workbook(io.BytesIO(data)).worksheets:
        rows = []
        for number, line in enumerate(page.iter_rows(), 1):
            cells = {}
            for column, cell in enumerate(line):
                colour = cell.fill.fgColor.rgb if cell.fill.patternType == "solid" else ""
                fill = f"#{colour[2:].lower()}" if colour else ""
                held = cell.value
                if cell.data_type in "fe":
                    cells[column] = Cell("", problem="This cell has no result. Type its text.")
                elif isinstance(held, datetime):
                    cells[column] = Cell(f"{held:%d-%b}", held.date(), fill=fill)
                elif isinstance(held, int | float):
                    cells[column] = Cell(str(held), float(held), fill=fill)
                elif held or fill:
                    cells[column] = Cell(str(held or "").strip(), fill=fill)
            if any(cell.text or cell.problem for cell in cells.values()):
                rows.append(Row(number, cells))
        merges = tuple(
            Merge(m.min_row, m.max_row, m.min_col - 1, m.max_col - 1)
            for m in page.merged_cells.ranges
        )
        sheets.append(Sheet(file, page.title, tuple(rows), merges, page.sheet_state != "visible"))
    return Book(file, "Excel workbook", tuple(sheets))
