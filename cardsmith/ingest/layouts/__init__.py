"""The layouts: each rearranges a sheet so that every question has a row, or finds it unsuited.

A layout only proposes. The scorer compares what it gives with the sheet as it stands.
"""

from collections.abc import Iterator, Sequence

from cardsmith.ingest.cells import Sheet
from cardsmith.ingest.layouts.across import turned
from cardsmith.ingest.layouts.beneath import answers_beneath
from cardsmith.ingest.layouts.board import from_board
from cardsmith.ingest.layouts.elsewhere import answers_elsewhere
from cardsmith.ingest.layouts.one_column import lines_in_a_column, pasted_lines

DESCRIPTIONS = {
    "rows": "Each question has a row",
    "across": "The questions run across, one a column",
    "beneath": "Each answer stands beneath its question",
    "elsewhere": "The answers are listed apart from the questions",
    "board": "It is a board of clues, with a column for each category",
    "lines": "It is a text, with a line in each row",
    "pasted": "Each cell holds a whole row, with separators in it",
}
_OF_ONE_SHEET = {
    "across": turned,
    "beneath": answers_beneath,
    "lines": lines_in_a_column,
    "pasted": pasted_lines,
}
_OF_TWO_SHEETS = {"elsewhere": answers_elsewhere, "board": from_board}


def views_of(sheet: Sheet, others: Sequence[Sheet]) -> Iterator[tuple[str, Sheet, Sheet | None]]:
    """Each layout that could suit the sheet, what it makes of it, and any other sheet it used."""
    yield "rows", sheet, None
    if sheet.fields:
        return
    for name, rearranged in _OF_ONE_SHEET.items():
        if view := rearranged(sheet):
            yield name, view, None
    for name, joined in _OF_TWO_SHEETS.items():
        if pair := joined(sheet, others):
            yield name, *pair
