"""Questions that run across the sheet, one a column."""

from collections import Counter, defaultdict
from dataclasses import replace
from itertools import dropwhile

from cardsmith.ingest.cells import Cell, Row, Sheet
from cardsmith.ingest.headers import read_header
from cardsmith.ingest.layouts.typed_line import asking, most
from cardsmith.ingest.layouts.view import placed, view_of
from cardsmith.ingest.names import asks
from cardsmith.ingest.table import first_text, texts_of

_MOST_FIELDS = 40


def turned(sheet: Sheet) -> Sheet | None:
    """Suits a sheet of few rows, one of which is named Question or asks more than any column."""
    rows = sheet.rows
    if not 2 <= len(rows) <= _MOST_FIELDS or (rows[2:] and all(len(r.cells) < 3 for r in rows)):
        return None  # two columns are a list of words or phrases, whatever those are
    queries = [[c for c, cell in row.cells.items() if asks(cell.text)] for row in rows]
    down = max(Counter(column for columns in queries for column in columns).values(), default=0)
    named = ((read_header(first_text(row)), len(row.cells)) for row in rows)
    fields = {header.field for header, width in named if width >= len(rows) or not header.subject}
    if not (max(map(len, queries)) > 1 == down or {"question", "answer"} <= fields):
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


def from_bands(sheet: Sheet) -> Sheet | None:
    """Suits rows of questions that each have a row of answers beneath, like cards laid out."""
    rows = [*dropwhile(lambda row: len(texts_of(row)) < 2, filter(texts_of, sheet.rows))]
    if len(rows) % 2 or not rows[3:] or len(rows[0].cells) < 3:
        return None  # as above, two columns are a list of phrases
    pairs = []
    for above, below in zip(rows[::2], rows[1::2], strict=True):
        asked, given = ([*map(asking, texts_of(row).values())] for row in (above, below))
        if not most(asked) or most(given) or not texts_of(below).keys() <= texts_of(above).keys():
            return None
        sides = placed(sheet, above), placed(sheet, below)
        pairs += [{n: x[c] for n, x in enumerate(sides) if c in x} for c in texts_of(above)]
    return view_of(sheet, enumerate(pairs, 1), ("Question", "Answer"))
