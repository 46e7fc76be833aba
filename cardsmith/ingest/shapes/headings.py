"""Rows that name the band or category of the questions below them."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from cardsmith.deck.phrases import quoted
from cardsmith.ingest.cells import Cell, Row
from cardsmith.ingest.shapes.account import Account
from cardsmith.ingest.shapes.group_names import KnownNames
from cardsmith.ingest.shapes.headers import GROUPS, UNKNOWN, read_header
from cardsmith.ingest.shapes.model import EMPTY, Block, Label, filled, is_all, texts_in
from cardsmith.ingest.shapes.names import asks, fold, is_generic, is_name, words

_LONGEST = 60
_SIX = 6


class _Look(NamedTuple):
    capitals: bool
    bold: bool
    coloured: bool


def caption_of(block: Block, known: KnownNames) -> Label | None:
    """A title in the place of the word Question, above the header, or in its corner."""
    table, question = block.table, block.columns["question"]
    if table.header_row and (title := table.titles.get(question)) and not read_header(title).field:
        return Label(Cell(title), table.header_row, question)
    labels = []
    if table.caption:
        cells = filled(table.caption)
        if block.siblings > 1:
            cells = {c: x for c, x in cells.items() if c in block.headers and c not in block.shared}
        labels.append(_label(table.caption, cells))
    corner = table.titles.get(question - 1)
    if corner and not table.headers.get(question - 1, UNKNOWN).field:
        below = "".join(texts_in(block.rows, question - 1))
        if not any(map(str.isalpha, below)):
            labels.append(Label(Cell(corner), table.header_row or 0, question - 1))
    titles = (label for label in labels if label and len(label.cell.text) <= _LONGEST)
    return max(titles, key=lambda label: known.knows(label.cell), default=None)


def find_headings(
    block: Block, odd: Sequence[Row], known: KnownNames, account: Account
) -> dict[int, Label]:
    """The headings among the `odd` rows, which lack an answer or a long question, by row number.

    A text in the question column is a question that lacks its answer, unless it looks otherwise.
    """
    if not odd:
        return {}
    question, answer = block.columns["question"], block.columns.get("answer", -1)
    options = {answer, *block.choices, *block.wrong}
    following = dict(zip((row.number for row in block.rows), block.rows[1:], strict=False))
    found: dict[int, Label] = {}
    doubtful: list[tuple[Row, Label]] = []
    for row in odd:
        cells = filled(row)
        text = cells.get(question, EMPTY).text
        if row.number in block.table.repeats or any(cell.problem for cell in cells.values()):
            continue
        if not options.isdisjoint(cells):
            if label := _beside_answer(block, row, cells):
                found[row.number] = label
            continue
        named = {column: cell for column, cell in cells.items() if known.knows(cell)}
        label = _label(row, cells) or (None if text else _label(row, named))
        if label and _stands_above(block, label, following.get(row.number), label.column in named):
            if not text:
                found[row.number] = label
            elif label.column == question and "?" not in text:
                doubtful.append((row, label))
    if not doubtful:
        return found
    doubts = _Doubts(block, known, following, doubtful)
    headings = doubts.headings(elsewhere=bool(found))
    for label in doubts.weakest(headings):
        message = (
            f"{quoted(label.cell.text)} is taken for the heading of the rows below it. If it is a "
            "question, write its answer."
        )
        account.report("warning", "heading", message, [block.locate(label.row, label.column)])
    return found | headings


def _beside_answer(block: Block, row: Row, cells: dict[int, Cell]) -> Label | None:
    """A heading in a row such as 'History, Answer' or 'Round 2, History'."""
    question, answer = block.columns["question"], block.columns.get("answer", -1)
    if cells.keys() != {question, answer} or "?" in (text := cells[question].text):
        return None
    title = block.table.titles.get(answer, "").casefold()
    if len(title) > 1 and cells[answer].text.casefold() == title:
        return Label(cells[question], row.number, question)
    if text[-1].isdigit() and read_header(text).field == "round":
        return Label(cells[answer], row.number, answer)
    return None


def _label(row: Row, cells: dict[int, Cell]) -> Label | None:
    """The one name in a row, beside which may stand a round's number or a count."""
    wordy = {
        column: cell
        for column, cell in cells.items()
        if not cell.text.strip(".)#Qq").isdigit() and cell.text.strip("-=_*. ")
    }
    named = {column: cell for column, cell in wordy.items() if not is_generic(cell.text)} or wordy
    if len(named) != 1:
        return None
    ((column, cell),) = named.items()
    return Label(cell, row.number, column)


def _stands_above(block: Block, label: Label, below: Row | None, is_known: bool) -> bool:
    """Whether a label has rows under it, and is no mere value of a column in an empty row."""
    field = block.headers.get(label.column, UNKNOWN).field
    if below is None or len(label.cell.text) > _LONGEST or fold(label.cell.text) in words("total"):
        return False
    question = block.columns["question"]
    under = below.cells.get(label.column, EMPTY).text
    if field in GROUPS:
        return not under
    if is_known and label.column > question:
        return not under or under.isdigit()
    leading = label.column <= question and field not in ("status", "difficulty")
    return leading and bool(below.cells.get(question, EMPTY).text)


class _Doubts:
    """Tells headings in the question column from questions that lack their answer."""

    def __init__(
        self,
        block: Block,
        known: KnownNames,
        following: dict[int, Row],
        doubtful: Sequence[tuple[Row, Label]],
    ) -> None:
        self.block, self.known, self.following, self.doubtful = block, known, following, doubtful
        self.question = block.columns["question"]
        texts = texts_in(block.rows, self.question)
        self.wordy = 5 * sum(asks(text) or text.count(" ") > 3 for text in texts) >= 2 * len(texts)
        self.merged = {
            merge.first_row
            for merge in block.table.merges
            if merge.first_column == self.question < merge.last_column
        }
        first_row = doubtful[0][0] is block.rows[0]
        self.captioned = not first_row and self._caption_is_heading()
        self.opens = first_row or self.captioned

    def _caption_is_heading(self) -> bool:
        if (caption := caption_of(self.block, self.known)) is None:
            return False
        if self.known.knows(caption.cell):
            return True
        numbers = [row.number for row, _ in self.doubtful]
        return not self.block.table.header_row and self._are_regular(numbers, 1)

    def headings(self, elsewhere: bool) -> dict[int, Label]:
        """`elsewhere` says that the block has headings in another column."""
        doubtful = self.doubtful
        sure = {row.number: label for row, label in doubtful if self._is_sure(row, label)}
        grouped = any(field in self.block.columns for field in GROUPS)
        if not self.opens or elsewhere or grouped or not self.wordy:
            return sure
        # Plain names count when the table opens with one, and there are more of the same look.
        usual = _look(doubtful[0][1].cell)
        alike = {
            row.number: label
            for row, label in doubtful
            if len(filled(row)) == 1 and _look(label.cell) == usual and is_name(label.cell.text)
        }
        if not any(usual) and not self._are_regular(sorted(alike | sure), self.captioned):
            # 'Kings of England' and 'Capital of Peru' differ only by the gap above a heading.
            known = any(self.known.knows(label.cell) for label in sure.values())
            alike = {
                number: label
                for number, label in alike.items()
                if len(fold(label.cell.text).split()) <= 2 - known
                or number - 1 not in self.following
            }
        return alike | sure if len(alike | sure) > 1 else sure

    def weakest(self, headings: dict[int, Label]) -> list[Label]:
        """The headings that could as well be short questions, with nothing else to go by."""
        if self.opens and self._are_regular(sorted(headings), self.captioned):
            return []
        return [
            label
            for number, label in headings.items()
            if number - 1 in self.following
            and number not in self.merged
            and self.following[number].number not in self.block.table.repeats
            and not (self.known.knows(label.cell) or is_generic(label.cell.text))
            and not ((look := _look(label.cell)).bold or look.coloured)
            and not (self.opens and (look.capitals or " " not in label.cell.text))
        ]

    def _are_regular(self, numbers: Sequence[int], above: int) -> bool:
        """Whether these rows, with `above` more over the table, make six parts or equal ones."""
        chosen, rows = set(numbers), self.block.rows
        places = [place for place, row in enumerate(rows) if row.number in chosen]
        sizes = {b - a for a, b in pairwise([*[-1] * above, *places, len(rows)])}
        own = sum(not self.known.knows(rows[place].cells[self.question]) for place in places)
        count = len(places) + above
        return 1 not in sizes and ((count == _SIX and own > 2) or (count > 1 and len(sizes) == 1))

    def _is_sure(self, row: Row, label: Label) -> bool:
        cell, below = label.cell, self.following[row.number]
        if row.number in self.merged:
            return True
        if below.number in self.block.table.repeats:
            return is_name(cell.text)
        if self.known.knows(cell) and (self.wordy or self.opens):
            return not any(self.block.columns.get(field) in filled(row) for field in GROUPS)
        if len(filled(row)) > 1 and not any(is_generic(x.text) for x in filled(row).values()):
            return False
        opening = " ".join(cell.text.split()[:2])
        if read_header(opening).field == "round" and fold(cell.text) != "round":
            return is_generic(opening)
        look, plain = _look(cell), _look(below.cells[self.question])
        stands_out = (look.capitals and not plain.capitals) or (look.bold and not plain.bold)
        return stands_out and is_name(cell.text) and (self.wordy or self.opens)


def _look(cell: Cell) -> _Look:
    return _Look(cell.text.isupper(), is_all(cell, "bold"), bool(cell.fill))
