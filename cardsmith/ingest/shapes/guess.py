"""Telling the columns of a sheet with no header from what they hold."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from cardsmith.deck.phrases import listed, quoted
from cardsmith.deck.places import column_letter
from cardsmith.ingest.cells import Cell, Row, Sheet
from cardsmith.ingest.shapes.account import Account
from cardsmith.ingest.shapes.choices import unstarred
from cardsmith.ingest.shapes.groups import KnownNames
from cardsmith.ingest.shapes.headers import ANSWERS, OPTIONS, Header, read_header
from cardsmith.ingest.shapes.mapping import ColumnMap
from cardsmith.ingest.shapes.model import EMPTY, Table, filled
from cardsmith.ingest.shapes.names import asks, whole_number

_SAMPLE = 400
Columns = dict[int, list[Cell]]


def guess_table(
    sheet: Sheet, insist: bool, mapped: ColumnMap, known: KnownNames, account: Account
) -> Table | None:
    """Without `insist`, only a sheet that is plainly full of questions gives a table."""
    wide = [row for row in sheet.rows if len(row.cells) > 1 and len(filled(row)) > 1]
    if not wide:
        return None
    sample = wide[:: len(wide) // _SAMPLE + 1]
    columns = _by_column(sample)
    asking = [
        c for c, cells in columns.items() if 2 * sum(asks(x.text) for x in cells) >= len(cells)
    ]
    asking = [c for c in asking if 3 * len(columns[c]) >= len(sample) or c + 1 in columns]
    if not (asking or insist or known.knows(Cell(sheet.name or "")) or _are_sentences(columns)):
        return None

    table = Table(sheet, None, {}, {}, list(sheet.rows), merges=sheet.merges)
    if _is_foreign_header(wide, asking):
        table.header_row = wide[0].number
        table.titles = {column: cell.text for column, cell in filled(wide[0]).items()}
        table.headers = {
            c: Header("card") for c, t in table.titles.items() if read_header(t).field == "card"
        }
        sample = [row for row in sample if row is not wide[0]] or wide[1:2]
        columns = _by_column(sample)
    _pass_titles(table, wide[0], account)
    mapped.apply(table.headers, table.titles, max(max(row.cells) for row in wide) + 1)
    told = {header.field for header in table.headers.values()}
    if _runs_across(wide):
        account.refuse(
            "layout",
            "The questions run across this sheet, one a column. Copy them, and paste them into a "
            "new sheet with Paste Special and Transpose, so that each has a row.",
            [sheet.locate(wide[0].number, min(wide[0].cells))],
        )
        table.rows = []
    elif _alternates(columns[min(columns)]):
        account.refuse(
            "layout",
            "Each answer stands in the row under its question. Move it into the cell to the right "
            "of its question, so that each pair has one row.",
            [sheet.locate(wide[1].number, min(wide[1].cells))],
        )
        table.rows = []
    else:
        _Guesser(table, sample, columns, known).name_columns(asking)
        for column in asking if len(asking) > 1 else ():
            if column in table.titles and column in table.headers:
                table.headers[column] = table.headers[column]._replace(subject=table.titles[column])
        named = not table.header_row or known.fill(wide[0].cells.values())
        if not ("question" in told and told & set(ANSWERS)):
            _say_so(table, bool(asking) and named, account)
    return table


class _Guesser:
    def __init__(
        self, table: Table, sample: Sequence[Row], columns: Columns, known: KnownNames
    ) -> None:
        self.headers, self.sample, self.columns, self.known = table.headers, sample, columns, known

    def name_columns(self, asking: Sequence[int]) -> None:
        questions = self._having("question") or [c for c in asking if c not in self.headers]
        if not questions:
            questions = self._likeliest_question()
        if not questions:
            return
        self.headers |= {c: Header("question") for c in questions if c not in self.headers}
        ends = [*questions[1:], max(self.columns) + 1]
        start = 0
        for question, end in zip(questions, ends, strict=True):
            left = self._free(start, question)
            right = self._free(question + 1, end)
            if len(questions) > 1:
                right = right[:1]
                self.headers |= {column: Header("answer") for column in right}
            elif not self._having(*ANSWERS):
                if not right and left and self._may_answer(left[-1]):
                    right = [left.pop()]
                self._name_right(right, bool(left) and self.known.fill(self.columns[left[-1]]))
            self._name_left(left)
            start = max([question, *right]) + 1

    def _having(self, *fields: str) -> list[int]:
        return sorted(c for c, header in self.headers.items() if header.field in fields)

    def _free(self, start: int, end: int) -> list[int]:
        return [c for c in range(start, end) if c in self.columns and c not in self.headers]

    def _is_full(self, column: int) -> bool:
        return 2 * len(self.columns[column]) > len(self.sample)

    def _may_answer(self, column: int) -> bool:
        """Whether a column left of the questions holds more than their numbers or categories."""
        cells = self.columns[column]
        numbers = [whole_number(cell.text.rstrip(".)")) or 0 for cell in cells]
        counting = all(numbers) and (max(numbers) <= 12 or numbers[0] == 1)
        return not counting and not self.known.fill(cells)

    def _likeliest_question(self) -> list[int]:
        """With no question marks to go by: the first of two columns of text, or the wordiest."""
        wordy = [
            column
            for column, cells in self.columns.items()
            if column not in self.headers
            and self._is_full(column)
            and not all(whole_number(cell.text) is not None for cell in cells)
            and not self.known.fill(cells)
        ]
        if len(wordy) > 2:
            wordy = [c for c in wordy if not _repeats(self.columns[c])] or wordy
        long = [column for column in wordy if _words(self.columns[column]) >= 4]
        return wordy[:1] if len(wordy) <= 2 else long if len(long) == 1 else []

    def _name_left(self, columns: Sequence[int]) -> None:
        for column in reversed(columns):
            cells = self.columns[column]
            numbers = [
                n for cell in cells if (n := whole_number(cell.text.rstrip(".)"))) is not None
            ]
            if 2 * len(numbers) > len(cells):
                self.headers[column] = Header("roll" if _are_rolls(numbers) else "number")
            elif self.known.fill(cells) or _repeats(cells) or not self._is_full(column):
                self.headers[column] = Header("category", weak=not self.known.fill(cells))
            elif len(columns) == 1 and not any(c.isdigit() for cell in cells for c in cell.text):
                self.headers[column] = Header("category", weak=True)

    def _name_right(self, columns: list[int], grouped: bool) -> None:
        named = [c for c in columns if self._is_full(c) and self.known.fill(self.columns[c])]
        if len(columns) > 1 and len(named) == 1 and not grouped:
            self.headers[named[0]] = Header("category")
            columns.remove(named[0])
        if not columns or self._having(*OPTIONS):
            self.headers |= {column: Header("answer") for column in columns[:1]}
            return
        full = [column for column in columns if self._is_full(column)]
        if len(full) < 2 or self._are_starred(columns):
            self.headers[(full or columns)[0]] = Header("answer")
        elif key := next((c for c in (full[-1], full[0]) if self._is_key(c, columns)), None):
            self.headers |= {column: Header("choice") for column in columns} | {key: Header("key")}
        elif len(full) == 2 and _repeats(self.columns[full[1]]):
            self.headers |= {full[0]: Header("answer"), full[1]: Header("category", weak=True)}
        elif (
            len(full) == 2
            and _words(self.columns[full[1]]) >= 2 * _words(self.columns[full[0]]) + 2
        ):
            self.headers |= {full[0]: Header("answer"), full[1]: Header("note")}

    def _are_starred(self, columns: Sequence[int]) -> bool:
        rows = [[x for c, x in filled(row).items() if c >= columns[0]] for row in self.sample]
        marked = [any(map(unstarred, cells)) for cells in rows if len(cells) > 1]
        return 2 * sum(marked) > len(marked)

    def _is_key(self, key: int, columns: Sequence[int]) -> bool:
        """Whether a column gives the letter, number or text of one of the others in each row."""
        count = len(columns) - 1
        if not 2 <= count <= 8:
            return False
        marks = {*"abcdefgh"[:count], *map(str, range(count + 1))}
        fits = 0
        for row in self.sample:
            text = row.cells.get(key, EMPTY).text
            others = (row.cells.get(column, EMPTY).text for column in columns if column != key)
            fits += bool(text) and (text.lower() in marks or text in others)
        return fits >= 0.9 * len(self.sample)


def _by_column(rows: Sequence[Row]) -> Columns:
    columns: Columns = defaultdict(list)
    for row in rows:
        for column, cell in filled(row).items():
            columns[column].append(cell)
    return dict(sorted(columns.items()))


def _words(cells: Sequence[Cell]) -> float:
    return sum(cell.text.count(" ") + 1 for cell in cells) / len(cells)


def _repeats(cells: Sequence[Cell]) -> bool:
    return 2 * len({cell.text for cell in cells}) <= len(cells) and _words(cells) < 4


def _are_sentences(columns: Columns) -> bool:
    """Whether several rows hold a sentence with something after it."""
    return any(
        len(cells) > 4 and _words(cells) >= 5 and len(columns.get(column + 1, ())) == len(cells)
        for column, cells in columns.items()
    )


def _are_rolls(numbers: Sequence[int]) -> bool:
    """Numbers of a twelve-sided die, as against those of rounds, or ones that count the rows."""
    steps = list(pairwise(numbers))
    counting = all(b == a + 1 or (b == 1 and a != 12) for a, b in steps)
    return not counting and min(numbers) >= 1 and 10 <= max(numbers) <= 12


def _is_foreign_header(wide: Sequence[Row], asking: Sequence[int]) -> bool:
    """Whether the first row is a header in words that are not known."""
    if len(wide) < 2:
        return False
    first, second = (list(filled(row).values()) for row in wide[:2])
    if any(asks(cell.text) or cell.value is not None for cell in first):
        return False
    if all(map(_is_bold, first)) and not all(map(_is_bold, second)):
        return True
    short = all(cell.text.count(" ") < 3 and not cell.text[:1].isdigit() for cell in first)
    rest = _by_column(wide[1:_SAMPLE])
    leftmost = min(rest)
    return short and any(
        wide[0].cells.get(column, EMPTY).text.count(" ") < 2
        and "?" not in wide[0].cells.get(column, EMPTY).text
        and (column in asking or (not asking and column == leftmost and _words(cells) >= 5))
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
    kept = [row for row in top if not table.header_row and _is_question(row)]
    for row in top:
        if not _is_question(row) or table.header_row:
            text = next(iter(filled(row).values()), EMPTY).text
            account.pass_row(table.sheet, row.number, "above the questions", text)
            table.caption = row
    table.rows = kept + table.rows[len(top) + bool(table.header_row) :]


def _is_question(row: Row) -> bool:
    return any(asks(cell.text) for cell in row.cells.values())


def _say_so(table: Table, sure: bool, account: Account) -> None:
    questions, answers = (
        [column for column, header in sorted(table.headers.items()) if header.field in fields]
        for fields in (("question",), ANSWERS)
    )
    if not (questions and answers):
        return
    cause = "There is no header row"
    if table.header_row:
        cause = f"{quoted(', '.join(table.titles.values()))} is taken for a header in unknown words"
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
