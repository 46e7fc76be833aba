"""A remembered --map that names columns by letter, once the columns have moved."""

import re
from collections.abc import Mapping, Sequence

from cardsmith.ingest.cells import Book
from cardsmith.ingest.table import texts_of
from cardsmith.model.places import column_letter
from cardsmith.model.reading import Reading, Region

_LETTERS = r"(?i)[a-z]{1,3}(?: ?[-:,] ?[a-z]{1,3})*"
_TOP_ROWS = 30


def following_headers(
    columns: Mapping[str, str], earlier: Sequence[Reading], books: Sequence[Book]
) -> Mapping[str, str]:
    """The maps with the letters that their headers have now, if all tables have moved alike."""
    moves = [_moves(reading.region, books) for reading in earlier] if columns else []
    if not moves or any(each != moves[0] for each in moves):
        return columns
    moved = {
        field: re.sub(r"\w+", lambda found: moves[0].get(found[0].upper(), found[0]), name)
        for field, name in by_letter(columns, earlier).items()
    }
    return {**columns, **moved}


def by_letter(columns: Mapping[str, str], earlier: Sequence[Reading]) -> dict[str, str]:
    """The maps that give letters, and no header such as "No"."""
    titles = {title.casefold() for each in earlier for title in each.region.titles.values()}
    return {
        field: name
        for field, name in columns.items()
        if re.fullmatch(_LETTERS, name) and titles.isdisjoint(re.split(" ?, ?", name.casefold()))
    }


def _moves(region: Region, books: Sequence[Book]) -> dict[str, str]:
    """Headers in a new order may have been corrected rather than moved, so they tell nothing."""
    before = {title: column for column, title in sorted(region.titles.items()) if title}
    own = [book for book in books if book.file == region.file] or books  # or else a copy's
    sheets = (s for book in own for s in book.sheets if s.name == region.sheet)
    for row in (row for sheet in sheets for row in sheet.rows[:_TOP_ROWS]):
        now = {title: column for column, title in texts_of(row).items() if title in before}
        if 2 * len(now) > len(before):
            pairs = [(column, now[title]) for title, column in before.items() if title in now]
            in_order = pairs == sorted(pairs, key=lambda pair: pair[1])
            return {column_letter(a): column_letter(b) for a, b in pairs if in_order and a != b}
    return {}
