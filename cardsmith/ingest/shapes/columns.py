"""Settling which column of a block holds which field, where the headers leave a doubt."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import takewhile

from cardsmith.deck.phrases import listed, quoted
from cardsmith.deck.places import column_letter
from cardsmith.ingest.shapes.account import Account, option
from cardsmith.ingest.shapes.headers import ANSWERS, KEYS, OPTIONS, SURE_ANSWERS, UNKNOWN, Header
from cardsmith.ingest.shapes.model import Block, filled, texts_in
from cardsmith.ingest.shapes.names import asks, whole_number
from cardsmith.ingest.shapes.option_cells import MOST_CHOICES, is_list, marked

_SAMPLE = 500
_MOST_SPILT = 10
_KEY = re.compile(r"[A-Fa-f]")


class _UnclearError(Exception):
    """Without `questions`, the table shows no sign of holding any."""

    def __init__(self, message: str, columns: Sequence[int], questions: bool = True) -> None:
        super().__init__(message)
        self.columns, self.questions = columns, questions


def settle_columns(block: Block, alone: bool, account: Account) -> bool:
    """Fill in a block's columns. False, with a finding, if it cannot be read.

    `alone` says that no other table was found.
    """
    try:
        _Columns(block, account).settle()
    except _UnclearError as unclear:
        at = [block.table.locate(column) for column in unclear.columns[:20]]
        if not alone and not unclear.questions:
            for number in (block.table.header_row or 1, *(row.number for row in block.rows)):
                account.pass_row(block.table.sheet, number, "a table with no questions")
        elif alone or len(unclear.columns) > 1:
            account.refuse("unclear-columns", str(unclear), at)
        else:
            account.report("warning", "sheet-not-read", f"These rows are not read. {unclear}", at)
        return False
    return True


class _Columns:
    def __init__(self, block: Block, account: Account) -> None:
        self.block, self.table, self.account = block, block.table, account
        self.rows = [row for row in block.rows[:_SAMPLE] if row.number not in self.table.repeats]
        self.used = {column for row in self.rows for column in filled(row)}
        self.by_field: defaultdict[str, list[int]] = defaultdict(list)
        for column, header in sorted(block.headers.items()):
            self.by_field[header.field].append(column)

    def settle(self) -> None:
        block, by_field = self.block, self.by_field
        question = self._question()
        self._counts()
        self._numbered_answers()
        self._one_option_a_row()
        answer = self._answer(question)
        block.choices, block.wrong = tuple(by_field["choice"]), tuple(by_field["wrong"])
        if len(block.choices) + len(block.wrong) > MOST_CHOICES:
            raise _UnclearError(
                f"There are more than {MOST_CHOICES} columns of choices, which no card can hold. "
                "Name those to print, like --map choices=C:F.",
                block.choices + block.wrong,
            )
        for field, columns in by_field.items():
            if columns and field and field not in (*ANSWERS, *OPTIONS):
                block.columns[field] = next((c for c in columns if c in self.used), columns[0])
        if answer is not None:
            block.columns["answer"] = answer
            if not block.choices and not block.wrong:
                block.spill = self._spill(answer)
                self._check_for_unnamed_options(answer)
        if by_field["asked"]:
            block.columns["correct"] = by_field["count"][0]
        block.columns.pop("count", None)

    def _spare(self) -> list[int]:
        """Columns of no known field that hold something in most rows."""
        return [
            column
            for column in sorted(self.used)[:100]
            if not self.block.headers.get(column, UNKNOWN).field
            and 2 * len(texts_in(self.rows, column)) > len(self.rows)
        ]

    def _has(self, *fields: str) -> bool:
        return any(self.by_field[field] for field in fields)

    def _rivals(self, field: str, columns: Sequence[int]) -> _UnclearError:
        return _UnclearError(
            f"Columns {listed(map(column_letter, columns), most=6)} could each hold the "
            f"{field}s. Choose one with {self._map_options(field, columns)}.",
            columns,
        )

    def _map_options(self, field: str, columns: Sequence[int]) -> str:
        names = (option("map", f"{field}={self.table.option_name(c)}") for c in columns[:4])
        return listed(names, "or")

    def _question(self) -> int:
        found = self.by_field["question"]
        if not found:
            spare = self._spare()
            asking = [c for c in spare if any(map(asks, texts_in(self.rows, c)))]
            wordy = [c for c in spare if not self._is_numeric(c)]
            answered = self._has(*ANSWERS)
            found = asking or (wordy if self.table.header_row and answered else [])
            if len(found) != 1:
                raise _UnclearError(
                    'No column is headed "Question", and it is not clear which holds the '
                    f"questions. Say which, like {self._map_options('question', wordy or [0])}.",
                    spare or [0],
                    questions=bool(found) or not self.table.header_row,
                )
            self._assume("question", found[0])
        if len(found) > 1:
            raise self._rivals("question", found)
        return found[0]

    def _assume(self, field: str, column: int) -> None:
        self.by_field[field] = [column]
        self.block.headers[column] = Header(field)
        title = self.table.titles.get(column)
        self.account.report(
            "info",
            "columns-guessed",
            f'No column is headed "{field.capitalize()}", so the {field}s are read from column '
            f"{column_letter(column)}{f' ({quoted(title)})' if title else ''}. "
            f"--map {field}=COLUMN names another.",
            [self.table.locate(column)],
        )

    def _is_numeric(self, column: int) -> bool:
        texts = texts_in(self.rows, column)
        return 2 * sum(text[0].isdigit() and len(text) < 8 for text in texts) >= len(texts)

    def _counts(self) -> None:
        """Correct is a playtest count where there is an Asked column and an answer elsewhere."""
        by_field = self.by_field
        counts = [c for c in by_field["correct"] if self._is_numeric(c)]
        asked = [c for c in by_field["asked"] if self._is_numeric(c)]
        if len(by_field["answer"]) == 1 and not self.used.isdisjoint(counts + asked):
            # One column of figures vouches for the other, whose slips are then reported.
            counts, asked = counts or by_field["correct"], asked or by_field["asked"]
        answered = self._has(*SURE_ANSWERS) or len(by_field["correct"]) > 1
        if counts and answered and len(by_field["wrong"]) == 1:
            by_field["wrong"] = [c for c in by_field["wrong"] if not self._is_numeric(c)]
        by_field["asked"] = asked if counts else []
        if not by_field["asked"]:
            return
        numbered = len(by_field["answer"]) > 1
        options = by_field["choice"] + (by_field["answer"] if numbered else [])
        keyed = self._has(*KEYS)
        forced = self.block.headers[counts[-1]].forced
        if not (forced or keyed or (answered and not numbered) or self._are_marked(options)):
            name = self.table.option_name(counts[-1])
            raise _UnclearError(
                f"Column {column_letter(counts[-1])} could hold the right answers, or count the "
                f"players who gave them. If it holds the answers, give --map answer={name}; "
                "if not, add an Answer column.",
                [counts[-1], asked[0]],
            )
        by_field["count"] = [counts[-1]]
        by_field["correct"].remove(counts[-1])

    def _numbered_answers(self) -> None:
        """'Answer 1' to 'Answer 4' are options, and so is a list under 'Answers' beside a key."""
        by_field, headers = self.by_field, self.block.headers
        answers = by_field["answer"]
        keyed = self._has(*KEYS, "correct")
        numbered = [column for column in answers if headers[column].label]
        if len(numbered) < 2 and len(answers) > 1 and (keyed or self._are_marked(answers)):
            numbered = answers
        if len(answers) == 1 and keyed and not by_field["choice"]:
            texts = texts_in(self.rows, answers[0])
            after = self._spill(answers[0])
            if 2 * sum(map(is_list, texts)) > len(texts) and not headers[answers[0]].forced:
                by_field["choice"], by_field["answer"] = answers, []
            elif after and after[0] in self._spare():
                numbered = [*answers, *(column for column in after if column in self.used)]
        if len(numbered) > 1:
            by_field["choice"] = sorted(by_field["choice"] + numbered)
            by_field["answer"] = [column for column in answers if column not in numbered]

    def _one_option_a_row(self) -> None:
        """A single Option column with one option in each row is a column of answers."""
        columns = self.by_field["choice"]
        if len(columns) == 1 and not self.by_field["answer"] and not self.by_field["right"]:
            texts = texts_in(self.rows, columns[0])
            asked = set(texts_in(self.rows, self.by_field["question"][0]))
            if 2 * len(asked) <= len(texts) > 2 * sum(map(is_list, texts)):
                self.block.headers[columns[0]] = Header("answer")
                self.by_field["answer"], self.by_field["choice"] = columns, []

    def _are_marked(self, columns: Sequence[int]) -> bool:
        rows = [
            [row.cells[c] for c in columns[:MOST_CHOICES] if c in row.cells] for row in self.rows
        ]
        found = [bool(marked(cells)) for cells in rows if cells]
        return 2 * sum(found) >= len(found) > 0

    def _answer(self, question: int) -> int | None:
        """The answer's column, or None where the right option is marked."""
        by_field, headers = self.by_field, self.block.headers
        found = sorted(column for field in ANSWERS for column in by_field[field])
        found = [c for c in found if headers[c].forced] or found
        found = [column for column in found if column in self.used] or found[:1]
        if len(found) > 1:
            found = [c for c in found if headers[c].field in ("answer", "right")] or found
        if len(found) == 1:
            return found[0]
        if found:
            raise self._rivals("answer", found)
        options = by_field["choice"]
        if options and (self._are_marked(options) or not self.used):
            return None
        spare = [c for c in self._spare() if c > question or not self._is_numeric(c)]
        if len(spare) == 1 and not options and self.table.header_row:
            self._assume("answer", spare[0])
            return spare[0]
        raise _UnclearError(self._no_answer(spare, options), [question, *spare, *options])

    def _no_answer(self, spare: Sequence[int], options: Sequence[int]) -> str:
        if options:
            return (
                "Nothing says which choice is right. Add an Answer column, or put a * before each "
                "right choice, or name the column that holds the right answers, like "
                f"{self._map_options('answer', [*spare, options[0]])}."
            )
        if not spare:
            return "The questions have no column of answers. Put each answer beside its question."
        message = (
            'No column is headed "Answer", and it is not clear which holds the answers. Say '
            f"which, like {self._map_options('answer', spare)}."
        )
        if rest := ",".join(map(column_letter, spare[1:MOST_CHOICES])):
            message += f" If the others are wrong choices to print, add --map wrong={rest}."
        return message

    def _spill(self, answer: int) -> tuple[int, ...]:
        """The columns with no header that follow the answer's."""
        after = range(answer + 1, answer + _MOST_SPILT)
        return tuple(takewhile(lambda column: column not in self.block.headers, after))

    def _check_for_unnamed_options(self, answer: int) -> None:
        """A column of nothing but A, B, C or D is a key, and its options must be somewhere."""
        texts, spare = texts_in(self.rows, answer), self._spare()
        header = self.block.headers[answer]
        if header.forced and header.field == "answer":
            return
        lettered = all(_KEY.fullmatch(text) for text in texts)
        counted = all(whole_number(text) in range(len(spare) + 1) for text in texts)
        if texts and len(spare) > 1 and (lettered or (counted and header.field != "answer")):
            raise _UnclearError(
                f"Column {column_letter(answer)} seems to give the letter or number of a choice, "
                "but no columns are headed as choices. Name them with "
                f"--map choices={','.join(map(column_letter, spare[:MOST_CHOICES]))}. If these are "
                f"the answers themselves, give {self._map_options('answer', [answer])}.",
                [answer, *spare],
            )
