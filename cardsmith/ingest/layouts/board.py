"""A board of clues: a column for each category, and perhaps the points down the side."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise

from cardsmith.ingest.cells import Row, Sheet
from cardsmith.ingest.headers import ANSWERS, CHOICES, read_headers
from cardsmith.ingest.layouts.answer_sheets import answer_sheets
from cardsmith.ingest.layouts.view import Placed, cut_at, part_of, placed, view_of
from cardsmith.ingest.names import asks
from cardsmith.ingest.table import EMPTY, cut, texts_in, texts_of
from cardsmith.ingest.verbatim import hidden

_MOST_ROWS = 400
_POINTS = re.compile(r"\W?\d{1,5}(?: ?\w{1,6})?")
# Each finds a clue and its answer in one cell. The first that suits most cells is used.
IN_ONE_CELL = tuple(
    re.compile(pattern, re.S)
    for pattern in (
        r"(?:Q: ?)?(.+?)\s[(\[]?(?:A|Ans|Answer|ANSWER)[:=] ?(.+?)[)\]]?",
        r"(.+)\n[(\[]?([^\n]+?)[)\]]?",
        r"(.+?) ?(?:\||::|=>|->|→|;) ?(.+)",
        r"(.+) [(\[]([^()\[\]]+)[)\]]",
        r"(.+\?)[ :=–—-]+(.+)",
        r"(.+) [-–—=/] (.+)",
    )
)
Pair = tuple[Placed, Placed | None]
Answers = Callable[[Row, int], Pair]


def from_board(sheet: Sheet, others: Sequence[Sheet]) -> tuple[Sheet, Sheet | None] | None:
    """Suits a row of names over columns of sentences, whose answers stand in some one place."""
    boards = [_clues(part, others) for part in _stacked(sheet)]
    found = [*filter(None, boards if all(boards) or not boards[1:] else [_clues(sheet, others)])]
    rows = enumerate((cells for made, _ in found for cells in made), 1)
    fields = ("Question", "Answer", "Category", "Difficulty")
    return (view_of(sheet, rows, fields), found[0][1]) if found else None


def _stacked(sheet: Sheet) -> Iterator[Sheet]:
    """Other names, after a gap or a title, start the next round's board."""
    start, names = 0, set[str]()
    for n, row in enumerate(sheet.rows[:_MOST_ROWS]):
        texts, above = {*texts_of(row).values()}, sheet.rows[n - 1]
        if len(texts) < 2 or any(asks(x) or x.count(" ") > 3 for x in texts):
            continue
        titled = len(texts_of(above)) == 1
        if (titled or row.number > above.number + 1) and 0 < len(names) > 2 * len(texts & names):
            yield replace(sheet, rows=sheet.rows[start : n - titled])
            start, names = n, texts
        names = names or texts
    yield replace(sheet, rows=sheet.rows[start:])


def _clues(
    sheet: Sheet, others: Sequence[Sheet]
) -> tuple[list[dict[int, Placed]], Sheet | None] | None:
    """One board's clues, each with its answer, category and points, and any other sheet used."""
    apart = [*answer_sheets(sheet, others, boards=True), *_halves(sheet)]
    for clues, answers, other in [*apart, (sheet, None, None)]:
        board = _board(clues)
        if board is None:
            continue
        header, rows, columns = board
        ways = (
            [_mirrored(clues, header, rows, answers)]
            if answers
            else _on_the_board(clues, rows, columns)
        )
        for clue_rows, pair_at in filter(None, ways):
            pairs = [(r, c, pair_at(r, c)) for c in columns for r in clue_rows if c in texts_of(r)]
            if sum(answer is not None for *_, (_, answer) in pairs) >= 0.8 * len(pairs) > 0:
                made = []
                for row, column, (clue, answer) in pairs:
                    cells = {0: clue, 1: answer or clue._replace(cell=EMPTY)}
                    cells[2] = placed(clues, header)[column]
                    side = [
                        x
                        for c, x in placed(clues, row).items()
                        if _POINTS.fullmatch(x.cell.text) and c < columns[0]
                    ]
                    made.append(cells | dict(enumerate(side[:1], 3)))
                return made, other
    return None


def _board(sheet: Sheet) -> tuple[Row, Sequence[Row], list[int]] | None:
    """The row of names, the rows under it, and the columns of clues."""
    top = next((n for n, row in enumerate(sheet.rows[:8]) if len(texts_of(row)) > 1), None)
    if top is None or len(sheet.rows) > _MOST_ROWS:
        return None
    header, rows = sheet.rows[top], [row for row in sheet.rows[top + 1 :] if not _are_points(row)]
    titles = texts_of(header)
    fields = {each.field for each in read_headers(titles).values() if not each.subject}
    if fields & {"question", *ANSWERS, *CHOICES} or any(map(asks, titles.values())):
        return None
    columns = [c for c in titles if not all(map(_POINTS.fullmatch, texts_in(rows, c)))]
    wordy = all(sum(text.count(" ") - 2 for text in texts_in(rows, c)) >= 0 for c in columns)
    return (header, rows, columns) if len(columns) > 1 and wordy else None


def _are_points(row: Row) -> bool:
    texts = [*texts_of(row).values()]
    return len(texts) > 2 and len({*texts}) == 1 and bool(_POINTS.fullmatch(texts[0]))


def _mirrored(
    clues: Sheet, header: Row, rows: Sequence[Row], answers: Sheet
) -> tuple[Sequence[Row], Answers] | None:
    """The answers have a board of their own, under the same names or in the same cells."""
    names = texts_of(header)
    heads = answers.rows[:_MOST_ROWS]
    top = next((r for r in heads if len({*texts_of(r).values()} & {*names.values()}) > 1), None)
    by_name = {text: column for column, text in texts_of(top).items()} if top else {}
    by_number = {row.number: row for row in answers.rows}
    shift = top.number - header.number if top else 0

    def pair_at(row: Row, column: int) -> Pair:
        other = by_number.get(row.number + shift)
        answer = placed(answers, other).get(by_name.get(names[column], column)) if other else None
        return placed(clues, row)[column], answer

    return rows, pair_at


def parted(whole: Placed, pattern: re.Pattern[str]) -> Pair:
    """The clue and the answer in one cell."""
    cell, at = whole
    if match := pattern.fullmatch(hidden(cell.text)) if len(cell.text) < 1000 else None:
        return Placed(cut(cell, *match.span(1)), at), Placed(cut(cell, *match.span(2)), at)
    return whole, None


def _halves(sheet: Sheet) -> Iterator[tuple[Sheet, Sheet, None]]:
    """The board's names may stand again, below it or beside it, over the answers."""
    header = next((row for row in sheet.rows[:8] if len(texts_of(row)) > 1), sheet.rows[0])
    names, rows = texts_of(header), sheet.rows[:_MOST_ROWS]
    again = [n for n, row in enumerate(rows) if row is not header and texts_of(row) == names]
    if len(again) == 1:
        yield *cut_at(sheet, again[0]), None
    twins = [c for c, name in names.items() if min(k for k in names if names[k] == name) < c]
    if 2 * len(twins) == len(names) > 3 and len(sheet.rows) <= _MOST_ROWS:
        yield part_of(sheet, rows, range(twins[0])), sheet, None


def _on_the_board(
    sheet: Sheet, rows: Sequence[Row], columns: Sequence[int]
) -> Iterator[tuple[Sequence[Row], Answers]]:
    """Each answer is in its clue's cell, or in the cell beneath."""
    for pattern in IN_ONE_CELL:
        yield rows, partial(lambda how, row, c: parted(placed(sheet, row)[c], how), pattern)
    below = {row.number: placed(sheet, under) for row, under in pairwise(rows)}
    lengths = [[sum(map(len, texts_in(rows[odd::2], c))) for odd in (0, 1)] for c in columns]
    if len(rows) % 2 == 0 and all(clues > 1.3 * answers for clues, answers in lengths):
        yield rows[::2], lambda row, c: (placed(sheet, row)[c], below[row.number].get(c))
