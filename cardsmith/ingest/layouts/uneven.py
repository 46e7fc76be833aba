"""Sheets with a row for each question, whose answer has no column of its own."""

import re
from collections import Counter

from cardsmith.ingest.apply.choice_cells import inside, trailing, truth
from cardsmith.ingest.apply.keys import is_mark
from cardsmith.ingest.cells import Sheet
from cardsmith.ingest.layouts.board import IN_ONE_CELL, parted
from cardsmith.ingest.layouts.view import placed, view_of
from cardsmith.ingest.names import asks
from cardsmith.ingest.table import texts_in, texts_of


def keys_last(sheet: Sheet) -> Sheet:
    """Suits rows with more or fewer choices, each followed at once by its key."""
    last = max(max(row.cells) for row in sheet.rows)
    rows = []
    for row in sheet.rows:
        cells, texts = placed(sheet, row), texts_of(row)
        if len(texts) > 3:
            cells[last] = cells.pop(max(texts))
        rows.append((row.number, cells))
    return view_of(sheet, rows)


def answers_within(sheet: Sheet) -> Sheet | None:
    """Suits a column that asks and answers in each cell, if the others only count or group."""
    top = [row for row in sheet.rows[:40] if len(texts_of(row)) > 1]
    asking = Counter(c for row in top for c, text in texts_of(row).items() if asks(text))
    if len(asking) != 1 or len(top) < 4:
        return None
    (column,) = asking
    for other in {c for row in top for c in row.cells} - {column}:
        texts = texts_in(top[1:], other)
        counts = other < column and all(text.strip("Qq.)").isdigit() for text in texts)
        keys = all(is_mark(text) or truth(text) is not None for text in texts)
        if not counts and (2 * len({*texts}) > len(texts) or keys):
            return None
    cells = [x for row in top if (x := placed(sheet, row).get(column)) and not inside(x.cell)[1]]
    cells = [x for x in cells if not trailing(x.cell)[1]]

    def answers(pattern: re.Pattern[str]) -> int:
        found = (parted(each, pattern)[1] for each in cells)
        return len({x.cell.text for x in found if x and "?" not in x.cell.text})

    if answers(best := max(IN_ONE_CELL, key=answers)) <= 0.7 * len(top):
        return None
    rows = []
    for row in sheet.rows:
        own = {c + (c > column): each for c, each in placed(sheet, row).items()}
        pair = parted(own[column], best) if column in own else ()
        rows.append((row.number, own | {c: x for c, x in enumerate(pair, column) if x}))
    return view_of(sheet, rows)
