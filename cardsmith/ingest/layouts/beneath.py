"""Answers, or choices, in the rows beneath their question and in its column."""

from collections import Counter

from cardsmith.ingest.cells import Cell, Row, Sheet
from cardsmith.ingest.headers import read_header
from cardsmith.ingest.layouts.view import Placed, placed, view_of
from cardsmith.ingest.names import asks, fold, words
from cardsmith.ingest.table import EMPTY, texts_in, texts_of


def answers_beneath(sheet: Sheet) -> Sheet | None:
    """Suits a column where no two questions touch. What lies between moves to a new column."""
    top = sheet.rows[:80]
    asking = Counter(c for row in top for c, text in texts_of(row).items() if _is_question(text))
    if not asking or sum(len(row.cells) > 1 for row in top) < len(top) / 8:
        return None
    column, count = asking.most_common(1)[0]
    top = [row for row in top if column in texts_of(row)]
    beside = [row for row in top if _is_question(row.cells[column].text)]
    # A number or a name that stands beside the questions alone tells those that ask nothing.
    leads = [c for c in range(column)[:8] if 0.9 * count <= len(texts_in(beside, c))]
    leads = [c for c in leads if 2 * len(texts_in(top, c)) <= len(top) + 2][:1]

    def starts(row: Row) -> bool:
        text = row.cells.get(column, EMPTY).text
        return bool(text and texts_in([row], leads[0])) if leads else _is_question(text)

    marks = "".join("Q" if starts(row) else "a" for row in top)
    answered = len({row.cells.get(column + 1, EMPTY).text for row in beside}) > 0.7 * len(beside)
    if count < 2 or marks.count("Qa") < 0.9 * count or answered:
        return None
    single = marks.count("Qaa") <= count / 4
    new = 1 + max(max(row.cells) for row in sheet.rows)
    rows: list[tuple[int, dict[int, Placed]]] = []
    started = waiting = False
    for row in sheet.rows:
        cells, text = placed(sheet, row), row.cells.get(column, EMPTY).text
        if not started and read_header(text).field == "question":
            cells[new] = Placed(Cell("Answer"), cells[column].at)
        elif not waiting if single and started else starts(row):
            started, waiting = True, bool(text)
        elif started and text:
            cells[new], waiting = cells.pop(column), False
            if single:
                rows[-1] = rows[-1][0], cells | rows[-1][1]
                continue
        rows.append((row.number, cells))
    if any(new in cells and cells[new].cell.text == "Answer" for _, cells in rows[:9]):
        return view_of(sheet, rows)
    first = next(
        n for n, cells in rows if column in cells and _is_question(cells[column].cell.text)
    )
    fields = ["Question" if c == column else "Answer" if c == new else "" for c in range(new + 1)]
    return view_of(sheet, [row for row in rows if row[0] >= first or len(row[1]) == 1], fields)


def _is_question(text: str) -> bool:
    parts = fold(text[:60]).split()
    return asks(text) or (len(parts) > 3 and parts[0] in words("asking"))
