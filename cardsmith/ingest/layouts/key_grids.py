"""Answers set out with their numbers: across, in several columns, or each pair in one cell."""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import chain, dropwhile, pairwise
from typing import TypeVar

from cardsmith.ingest.cells import Cell, Sheet
from cardsmith.ingest.headers import ANSWERS
from cardsmith.ingest.layouts.view import Placed, view_of
from cardsmith.ingest.names import meaning_of
from cardsmith.ingest.table import EMPTY, cut, texts_of

T = TypeVar("T")
_COUNT = r"(?:[^\W\d]{1,10}[ .]?)?(\d{1,4})[.):]?"
_WITHIN = r"(\d{1,4})(?:[.)] (?=\S)| ?[-–.:)]? ?(?=[A-Ha-h]$))"
_MOST_ROWS, _MOST_COLUMNS = 2000, 200


def counted_groups(
    rows: Sequence[Sequence[T]], text: Callable[[T], str], width: int = 2
) -> dict[int, Sequence[T]]:
    """Each number's cell with the next ones, which stand below it or beside it.

    There are none unless every group of cells has its own number, and few numbers are missing.
    """

    def by_number(groups: Iterable[Sequence[T]]) -> dict[int, Sequence[T]]:
        filled = [cells for cells in groups if any(map(text, cells))]
        counts = ((re.fullmatch(_COUNT, text(cells[0])), cells) for cells in filled if cells[1:])
        found = {int(count[1]): cells for count, cells in counts if count}
        whole = len(found) == len(filled) > 1 and 2 * len(found) > max(found) - min(found)
        return dict(sorted(found.items())) if whole else {}

    top = [*map(text, rows[0])]
    start = not re.fullmatch(_COUNT, top[0])  # a column of labels
    bands = (zip(a[start:], b[start:], strict=False) for a, b in [*pairwise(rows)][::2])
    across = by_number(chain(*bands)) if top[2:] and not len(rows) % 2 else {}
    body = rows[_has_no_digit(top) :]
    down = (x[at : at + width] for x in body for at in range(0, len(x), width))
    return across or (by_number(down) if body[1:] else {})


def _has_no_digit(texts: Iterable[str]) -> bool:
    return not any(map(str.isdigit, "".join(texts)))


def count_within(text: str) -> re.Match[str] | None:
    """The start of '7. Iron' or '7-B'."""
    return re.match(_WITHIN, text)


def as_list(answers: Sheet) -> Sheet:
    """The sheet with a number and its answer in each row, if it has them in some other way."""
    rows = [*dropwhile(lambda row: _has_no_digit(texts_of(row).values()), answers.rows)]
    columns = sorted({column for row in rows[:_MOST_ROWS] for column in texts_of(row)})
    above = answers.rows[: len(answers.rows) - len(rows)]
    if not all(_says_only_answers([*texts_of(row).values()]) for row in above):
        return answers
    if not rows or rows[_MOST_ROWS:] or columns[_MOST_COLUMNS:]:
        return answers
    paired = all(count_within(text) for row in rows for text in texts_of(row).values())
    if not paired and len(columns) < 4:
        return answers
    grid = [
        [Placed(row.cells.get(c, EMPTY), answers.locate(row.number, c)) for c in columns]
        for row in rows
    ]
    if paired:
        filled = [each for row in grid for each in row if each.cell.text]
        grid = [
            [Placed(Cell(start[1]), at), Placed(cut(cell, start.end(), len(cell.text)), at)]
            for cell, at in filled
            if (start := count_within(cell.text))
        ]
    groups = [*counted_groups(grid, lambda each: each.cell.text).values()]
    if not groups or (paired and not _rises([int(x[0].cell.text) for x in grid], len(columns))):
        return answers
    header = [Placed(Cell(title), groups[0][0].at) for title in ("No", "Answer")]
    return view_of(answers, enumerate((dict(enumerate(x)) for x in (header, *groups)), 1))


def _says_only_answers(titles: Sequence[str]) -> bool:
    """Unlike the name of a round, or a header with further columns."""
    repeated = titles[2:] and titles[2:] == titles[:-2]
    return bool(repeated) or all(meaning_of("headers", title) in ANSWERS for title in titles)


def _rises(numbers: Sequence[int], columns: int) -> bool:
    """Whether they count down the first column, as the days of '3. Oktober' and '1. Mai' do not."""
    return all(a < b for a, b in pairwise(numbers[::columns])) and numbers[0] == min(numbers)
