"""The table of a sheet that has no header that is known."""

from collections.abc import Sequence

from cardsmith.deck.phrases import listed, quoted
from cardsmith.deck.places import column_letter
from cardsmith.ingest.cells import Cell, Row, Sheet
from cardsmith.ingest.shapes.account import Account
from cardsmith.ingest.shapes.group_names import KnownNames
from cardsmith.ingest.shapes.guess_columns import (
    ColumnGuesser,
    are_sentences,
    by_column,
    words_a_cell,
)
from cardsmith.ingest.shapes.headers import ANSWERS, Header, read_header
from cardsmith.ingest.shapes.mapping import ColumnMap
from cardsmith.ingest.shapes.model import EMPTY, Table, filled, first_text
from cardsmith.ingest.shapes.names import asks

_SAMPLE = 400


def guess_table(
    sheet: Sheet, insist: bool, mapped: ColumnMap, known: KnownNames, account: Account
) -> Table | None:
    """Without `insist`, only a sheet that is plainly full of questions gives a table."""
    wide = [row for row in sheet.rows if len(row.cells) > 1 and len(filled(row)) > 1]
    if not wide:
        return None
    sample = wide[:: len(wide) // _SAMPLE + 1]
    columns = by_column(sample)
    asking = [
        c for c, cells in columns.items() if 2 * sum(asks(x.text) for x in cells) >= len(cells)
    ]
    asking = [c for c in asking if 3 * len(columns[c]) >= len(sample) or c + 1 in columns]
    if not (asking or insist or known.knows(Cell(sheet.name or "")) or are_sentences(columns)):
        return None

    table = Table(sheet, None, {}, {}, list(sheet.rows), merges=sheet.merges)
    if _is_foreign_header(wide, asking, known):
        table.header_row = wide[0].number
        table.titles = {column: cell.text for column, cell in filled(wide[0]).items()}
        table.headers = {
            c: Header("card") for c, t in table.titles.items() if read_header(t).field == "card"
        }
        sample = [row for row in sample if row is not wide[0]] or wide[1:2]
        columns = by_column(sample)
    _pass_titles(table, wide[0], account)
    mapped.apply(table.headers, table.titles, max(max(row.cells) for row in wide) + 1)
    if _refuse_layout(sheet, wide, columns[min(columns)], account):
        table.rows = []
        return table
    told = table.having("question") and table.having(*ANSWERS)
    ColumnGuesser(table, sample, columns, known).name_columns(asking)
    for column in asking if len(asking) > 1 else ():
        if column in table.titles and column in table.headers:
            table.headers[column] = table.headers[column]._replace(subject=table.titles[column])
    if not told:
        named = not table.header_row or known.knows_most(wide[0].cells.values())
        _say_so(table, bool(asking) and named, account)
    return table


def _refuse_layout(
    sheet: Sheet, wide: Sequence[Row], leftmost: Sequence[Cell], account: Account
) -> bool:
    """Refuse a sheet that does not give each question a row. Says if it did."""
    if _runs_across(wide):
        row = wide[0]
        message = (
            "The questions run across this sheet, one a column. Copy them, and paste them into a "
            "new sheet with Paste Special and Transpose, so that each has a row."
        )
    elif _alternates(leftmost):
        row = wide[1]
        message = (
            "Each answer stands in the row under its question. Move it into the cell to the right "
            "of its question, so that each pair has one row."
        )
    else:
        return False
    account.refuse("layout", message, [sheet.locate(row.number, min(row.cells))])
    return True


def _is_foreign_header(wide: Sequence[Row], asking: Sequence[int], known: KnownNames) -> bool:
    """Whether the first row is a header in words that are not known."""
    if len(wide) < 2:
        return False
    first, second = (list(filled(row).values()) for row in wide[:2])
    if any(asks(cell.text) or cell.value is not None for cell in first):
        return False
    if all(map(_is_bold, first)) and not all(map(_is_bold, second)):
        return True
    short = all(cell.text.count(" ") < 3 and not cell.text[:1].isdigit() for cell in first)
    rest = by_column(wide[1:_SAMPLE])
    if any(
        known.knows(x) and known.knows_most(rest.get(c, ())) for c, x in filled(wide[0]).items()
    ):
        return False
    leftmost = min(rest)
    return short and any(
        wide[0].cells.get(column, EMPTY).text.count(" ") < 2
        and "?" not in wide[0].cells.get(column, EMPTY).text
        and (column in asking or (not asking and column == leftmost and words_a_cell(cells) >= 5))
        for column, cells in rest.items()
    )


def _is_bold(cell: Cell) -> bool:
    return any(span.bold for span in cell.emphasis)


def _runs_across(wide: Sequence[Row]) -> bool:
    asked = [sum(asks(cell.text) for cell in row.cells.values()) for row in wide[:20]]
    neighbours = any(
        asks(cell.text) and asks(row.cells.get(column + 1, EMPTY).text)
        for row in wide[:20]
        for column, cell in row.cells.items()
    )
    return neighbours and len(wide) > 1 and sum(count > 0 for count in asked) == 1


def _alternates(cells: Sequence[Cell]) -> bool:
    """Whether a column says Question, Answer, Question, Answer."""
    fields = [read_header(cell.text).field for cell in cells[:4]]
    return fields == ["question", "answer"] * (len(fields) // 2) != []


def _pass_titles(table: Table, first: Row, account: Account) -> None:
    """Rows of one cell above the table are titles, unless they ask something."""
    top = [row for row in table.rows if row.number < first.number]
    kept = []
    for row in top:
        if not table.header_row and _is_question(row):
            kept.append(row)
        else:
            account.pass_row(table.sheet, row.number, "above the questions", first_text(row))
            table.caption = row
    table.rows = kept + table.rows[len(top) + bool(table.header_row) :]


def _is_question(row: Row) -> bool:
    return any(asks(cell.text) for cell in row.cells.values())


def _say_so(table: Table, sure: bool, account: Account) -> None:
    questions, answers = table.having("question"), table.having(*ANSWERS)
    if not (questions and answers):
        return
    if table.header_row:
        cause = f"{quoted(', '.join(table.titles.values()))} is taken for a header in unknown words"
    elif sure:
        cause = "There is no header row"
    else:
        cause = f"There is no header row (row {table.rows[0].number} is taken for a question)"
    account.report(
        "info" if sure else "warning",
        "columns-guessed",
        f"{cause}, so the questions are read from column {_letters(questions)} and the answers "
        f"from {_letters(answers)}. If that is wrong, put "
        '"Question" and "Answer" above the right columns, or name them like '
        f"--map question={column_letter(questions[0])} --map answer={column_letter(answers[0])}.",
        [table.locate(questions[0])],
    )


def _letters(columns: Sequence[int]) -> str:
    return listed(map(column_letter, columns), most=6)
