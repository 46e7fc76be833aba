"""Questions that run across the sheet, one a column."""

from collections import Counter, defaultdict
from dataclasses import replace

from cardsmith.ingest.cells import Cell, Row, Sheet
from cardsmith.ingest.headers import read_header
from cardsmith.ingest.names import asks
from cardsmith.ingest.table import first_text

_MOST_FIELDS = 40


def turned(sheet: Sheet) -> Sheet | None:
    """Suits a sheet of few rows, one of which is named Question or asks more than any column."""
    rows = sheet.rows
    if not 2 <= len(rows) <= _MOST_FIELDS or (rows[2:] and all(len(r.cells) < 3 for r in rows)):
        return None  # two columns are a list of words or phrases, whatever those are
    asking = [[c for c, cell in row.cells.items() if asks(cell.text)] for row in rows]
    down = max(Counter(column for columns in asking for column in columns).values(), default=0)
    named = ((read_header(first_text(row)), len(row.cells)) for row in rows)
    fields = {header.field for header, width in named if width >= len(rows) or not header.subject}
    if not (max(map(len, asking)) > 1 == down or {"question", "answer"} <= fields):
        return None
    columns: dict[int, dict[int, Cell]] = defaultdict(dict)
    for row in rows:
        for column, cell in row.cells.items():
            columns[column][row.number - 1] = cell
    return replace(
        sheet,
        rows=tuple(Row(column + 1, columns[column]) for column in sorted(columns)),
        merges=(),
        hidden_columns=(),
        moved=lambda row, column: sheet.locate(column + 1, row - 1),
    )
