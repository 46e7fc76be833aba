"""Choices in rows of their own, each with a flag, in the columns that their question uses."""

from collections.abc import Sequence

from cardsmith.ingest.apply.choice_cells import ticked, truth
from cardsmith.ingest.cells import Row
from cardsmith.ingest.headers import read_header, read_headers
from cardsmith.ingest.table import texts_of


def flagged_choices(rows: Sequence[Row]) -> dict[int, tuple[bool, list[int]]]:
    """Rows like '1, Iron' or 'Option, Iron, 1', if many: whether each is right, and its texts."""
    found = {}
    for row in rows if any(len(row.cells) > 1 for row in rows[:20]) else ():
        cells = list(texts_of(row).items())
        tagged = len(cells) > 2 and read_header(cells[0][1], False).field in ("answer", "choices")
        flags = [cell for cell in cells[tagged:][:2] if truth(cell[1]) is not None]
        if flags and (tagged or (len(cells) == 2 and flags[0] == cells[0])):
            at, flag = min(flags, key=lambda cell: len(cell[1]) > 3)  # 'TRUE, 100'
            found[row.number] = flag, [c for c, _ in cells[tagged:] if c != at]
    right = set(ticked([flag for flag, _ in found.values()]))
    if not 0 < len(right) < len(found) or not 0.25 < len(found) / len(rows) < 0.9:
        return {}
    if any(_is_header(row) for row in rows[:20] if row.number < min(found)):
        return {}  # a table, whose columns say what they are
    return {n: (place in right, texts) for place, (n, (_, texts)) in enumerate(found.items())}


def _is_header(row: Row) -> bool:
    titles = {column: text for column, text in texts_of(row).items() if text.count(" ") < 3}
    return {"question", "choices"} <= {header.field for header in read_headers(titles).values()}
