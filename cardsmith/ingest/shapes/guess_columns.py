"""Telling columns that have no header from what they hold."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from cardsmith.ingest.cells import Cell, Row
from cardsmith.ingest.shapes.group_names import KnownNames
from cardsmith.ingest.shapes.headers import ANSWERS, OPTIONS, Header
from cardsmith.ingest.shapes.key_readings import readings_of
from cardsmith.ingest.shapes.model import EMPTY, Table, filled
from cardsmith.ingest.shapes.names import whole_number
from cardsmith.ingest.shapes.option_cells import split_options, unstarred

Columns = dict[int, list[Cell]]


class ColumnGuesser:
    """Names the columns that --map has not, going outwards from the questions."""

    def __init__(
        self, table: Table, sample: Sequence[Row], columns: Columns, known: KnownNames
    ) -> None:
        self.table, self.headers = table, table.headers
        self.sample, self.columns, self.known = sample, columns, known

    def name_columns(self, asking: Sequence[int]) -> None:
        questions = self.table.having("question") or [c for c in asking if c not in self.headers]
        questions = questions or self._likeliest_question()
        if not questions:
            return
        self.headers |= {c: Header("question") for c in questions if c not in self.headers}
        ends = [*questions[1:], max(self.columns) + 1]
        start, trailing = 0, not any(map(self._names_groups, self._free(0, questions[0])))
        for question, end in zip(questions, ends, strict=True):
            left = self._free(start, question)
            right = self._free(question + 1, end)
            if len(questions) > 1:
                right = right[: 1 + (trailing and any(map(self._names_groups, right[1:2])))]
                self.headers |= dict(zip(right, map(Header, ("answer", "category")), strict=False))
            elif not self.table.having(*ANSWERS):
                if not right and left and self._may_answer(left[-1]):
                    right = [left.pop()]
                elif left and self._is_leading_key(left[-1], right):
                    right.insert(0, left.pop())
                self._name_right(right, any(map(self._names_groups, left[-1:])))
            self._name_left(left, is_card=len(questions) == 6)
            start = max([question, *right]) + 1

    def _free(self, start: int, end: int) -> list[int]:
        return [c for c in range(start, end) if c in self.columns and c not in self.headers]

    def _is_full(self, column: int) -> bool:
        return 2 * len(self.columns[column]) > len(self.sample)

    def _names_groups(self, column: int) -> bool:
        return self.known.knows_most(self.columns[column])

    def _is_leading_key(self, column: int, options: Sequence[int]) -> bool:
        """Left of the question, only letters that do not merely count the rows can be a key."""
        texts = [cell.text for cell in self.columns[column]]
        lettered = texts != sorted(texts) and all(len(t) == 1 and t.isalpha() for t in texts)
        return lettered and self._is_key(column, [column, *options])

    def _may_answer(self, column: int) -> bool:
        """Whether a column left of the questions holds more than their numbers or categories."""
        cells = self.columns[column]
        numbers = [whole_number(cell.text.rstrip(".)")) or 0 for cell in cells]
        counting = all(numbers) and (max(numbers) <= 12 or numbers[0] == 1)
        return not counting and not self.known.knows_most(cells)

    def _likeliest_question(self) -> list[int]:
        """With no question marks to go by: the first of two columns of text, or the wordiest."""
        wordy = [
            column
            for column, cells in self.columns.items()
            if column not in self.headers
            and self._is_full(column)
            and not all(whole_number(cell.text) is not None for cell in cells)
            and not self.known.knows_most(cells)
        ]
        if len(wordy) > 2:
            wordy = [c for c in wordy if not _repeats(self.columns[c])] or wordy
        long = [column for column in wordy if words_a_cell(self.columns[column]) >= 4]
        return wordy[:1] if len(wordy) <= 2 else long if len(long) == 1 else []

    def _name_left(self, columns: Sequence[int], is_card: bool) -> None:
        for column in reversed(columns):
            cells = self.columns[column]
            numbers = [
                n for cell in cells if (n := whole_number(cell.text.rstrip(".)"))) is not None
            ]
            if 2 * len(numbers) > len(cells):
                rolls = _are_rolls(numbers) and not is_card
                self.headers[column] = Header("roll" if rolls else "number")
            elif self.known.knows_most(cells) or _repeats(cells) or not self._is_full(column):
                self.headers[column] = Header("category", weak=not self.known.knows_most(cells))
            elif len(columns) == 1 and not all(cell.text[-1:].isdigit() for cell in cells):
                self.headers[column] = Header("category", weak=True)

    def _name_right(self, columns: list[int], grouped: bool) -> None:
        named = [c for c in columns if self._is_full(c) and self._names_groups(c)]
        if len(columns) > 1 and len(named) == 1 and not grouped:
            self.headers[named[0]] = Header("category")
            columns.remove(named[0])
        if not columns or self.table.having(*OPTIONS):
            self.headers |= {column: Header("answer") for column in columns[:1]}
            return
        full = [column for column in columns if self._is_full(column)]
        if len(full) < 2 or self._are_starred(columns):
            self.headers[(full or columns)[0]] = Header("answer")
        elif keys := [c for c in (full[-1], full[0]) if self._is_key(c, columns)]:
            self.headers |= dict.fromkeys(columns, Header("choice")) | {keys[0]: Header("key")}
        elif len(full) == 2:
            self.headers |= self._pair(*full)

    def _pair(self, first: int, second: int) -> dict[int, Header]:
        """What two full columns after the question hold, if that can be told."""
        cells = self.columns[second]
        if self._is_key_to_list(second, first):
            return {first: Header("choice"), second: Header("key")}
        if _are_rolls([whole_number(cell.text) or 0 for cell in cells]):
            return {first: Header("answer"), second: Header("roll")}
        if _repeats(cells):
            return {first: Header("answer"), second: Header("category", weak=True)}
        if words_a_cell(cells) >= 2 * words_a_cell(self.columns[first]) + 2:
            return {first: Header("answer"), second: Header("note")}
        return {}

    def _are_starred(self, columns: Sequence[int]) -> bool:
        rows = [[x for c, x in filled(row).items() if c >= columns[0]] for row in self.sample]
        marked = [any(map(unstarred, cells)) for cells in rows if len(cells) > 1]
        return 2 * sum(marked) > len(marked)

    def _is_key_to_list(self, key: int, column: int) -> bool:
        """Whether a column names one of the options that another lists in each cell."""
        fits = 0
        for row in self.sample:
            options = split_options(row.cells.get(column, EMPTY))
            readings = readings_of(row.cells.get(key, EMPTY).text, options)
            fits += len(options) > 1 and any(readings.values())
        return fits >= 0.9 * len(self.sample)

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


def by_column(rows: Sequence[Row]) -> Columns:
    columns: Columns = defaultdict(list)
    for row in rows:
        for column, cell in filled(row).items():
            columns[column].append(cell)
    return dict(sorted(columns.items()))


def words_a_cell(cells: Sequence[Cell]) -> float:
    return sum(cell.text.count(" ") + 1 for cell in cells) / len(cells)


def _repeats(cells: Sequence[Cell]) -> bool:
    return 2 * len({cell.text for cell in cells}) <= len(cells) and words_a_cell(cells) < 4


def are_sentences(columns: Columns) -> bool:
    """Whether several rows hold a sentence with something after it."""
    return any(
        len(cells) > 4
        and words_a_cell(cells) >= 5
        and len(columns.get(column + 1, ())) == len(cells)
        for column, cells in columns.items()
    )


def _are_rolls(numbers: Sequence[int]) -> bool:
    """Numbers of a twelve-sided die, as against those of rounds, or ones that count the rows."""
    steps = list(pairwise(numbers))
    if not 1 <= min(numbers) <= max(numbers) <= 12:
        return False
    if all(b == a + 1 or (b == 1 and a != 12) for a, b in steps):
        return False
    orderly = all(0 <= b - a <= 1 for a, b in steps)
    return max(numbers) >= (11 if orderly else 7) and not all(a < b <= a + 2 for a, b in steps)
