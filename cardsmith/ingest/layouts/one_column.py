"""Text pasted into one column of a spreadsheet. Its readers are loaded only for such a sheet."""

import re

from cardsmith.ingest.cells import Sheet
from cardsmith.ingest.headers import PLAIN, read_header
from cardsmith.ingest.table import texts_of


def lines_in_a_column(sheet: Sheet) -> Sheet | None:
    """A line may have a label such as '1.' or 'Answer:' in a cell before it."""
    from cardsmith.ingest.layouts.flagged import flagged_choices

    rows = [list(texts_of(row).values()) for row in sheet.rows[:60]]
    lines = sum(len(texts) == 1 or (len(texts) == 2 and _is_label(texts[0])) for texts in rows)
    labelled = sum(len(texts) == 2 and "?" in texts[1] for texts in rows)
    if (lines < 0.8 * len(rows) or labelled > 0.8 * len(rows)) and not flagged_choices(
        sheet.rows[:60]
    ):
        return None
    from cardsmith.ingest.layouts.lines import from_lines

    return from_lines(sheet)


def _is_label(text: str) -> bool:
    marked = (
        len(text) < 3 or text[-1] in ":.)" or text[-1].isdigit() or re.match(r"\w+\d\.\w", text)
    )
    return len(text) < 20 and bool(marked or read_header(text).strength == PLAIN)


def pasted_lines(sheet: Sheet) -> Sheet | None:
    if all(len(row.cells) > 2 for row in sheet.rows[:300]) and not sheet.separator:
        return None
    from cardsmith.ingest.layouts.pasted import resplit

    return resplit(sheet)
