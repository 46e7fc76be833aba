"""The working values between cells and questions."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from cardsmith.deck.places import Location, column_letter
from cardsmith.ingest.cells import Cell, Merge, Row, Sheet
from cardsmith.ingest.shapes.headers import Header

EMPTY = Cell("")
_SAMPLE = 500


class Label(NamedTuple):
    """A cell that may name a band or category. A sheet's or file's name has no `row`.

    A label that is not `typed` was worked out, and says nothing of the editor's language.
    """

    cell: Cell
    row: int = 0
    column: int = 0
    typed: bool = True


@dataclass(slots=True, eq=False)
class Table:
    """A header and the rows under it. A table whose columns were guessed has no `header_row`.

    `titles` is the header's text by column. `caption` is the row just above the header.
    `repeats` holds the numbers of the rows where the header stands again. `merges` are those that
    begin in its rows.
    """

    sheet: Sheet
    header_row: int | None
    titles: Mapping[int, str]
    headers: dict[int, Header]
    rows: list[Row]
    caption: Row | None = None
    repeats: set[int] = field(default_factory=set)
    merges: Sequence[Merge] = ()

    def having(self, *fields: str) -> list[int]:
        """The columns of these fields, from left to right."""
        return sorted(column for column, header in self.headers.items() if header.field in fields)

    def option_name(self, column: int) -> str:
        """The column as it can be typed in --map: by a plain header, or else by letter."""
        title = self.titles.get(column, "")
        plain = title.isalnum() and len(title) <= 20
        unique = sum(t.casefold() == title.casefold() for t in self.titles.values()) == 1
        return title if plain and unique else column_letter(column)

    def locate(self, column: int) -> Location:
        """The top cell of a column."""
        row = self.header_row or (self.rows[0].number if self.rows else 1)
        return self.sheet.locate(row, column)


@dataclass(slots=True, eq=False)
class Block:
    """One question column and the columns that belong to it, with their part of each row.

    `columns` has the fields of one column each. `choices` and `wrong` are the columns of options,
    and `spill` those without a header that follow the answer. `shared` columns belong to the
    other blocks of the table too. `label` is the name that the header gives the block, and
    `place` its position among its `siblings` in a row that is a card. `source` says where its
    labels stand, `rolls` that a number there is a roll, and `used` which columns were read.
    An `exported` block is in a workbook that Cardsmith wrote from a deck.
    """

    table: Table
    headers: dict[int, Header]
    rows: list[Row]
    shared: frozenset[int] = frozenset()
    label: Label | None = None
    place: int | None = None
    siblings: int = 1
    source: str = ""
    rolls: bool = False
    exported: bool = False
    columns: dict[str, int] = field(default_factory=dict)
    choices: tuple[int, ...] = ()
    wrong: tuple[int, ...] = ()
    spill: tuple[int, ...] = ()
    entries: list["Entry"] = field(default_factory=list)
    used: dict[str, int] = field(default_factory=dict)

    def locate(self, row: int, column: int) -> Location:
        return self.table.sheet.locate(row, column)


@dataclass(slots=True, eq=False)
class Entry:
    """One question in the making. `label` is its band or category as typed, and `group` as read.

    Until the cards are read, `card` is the number in a title such as 'Card 12' above it.
    """

    block: Block
    row: Row
    question: Cell
    answer: Cell
    heading: Label | None = None
    valid: bool = True
    label: Label | None = None
    group: str = ""
    id: str = ""
    card: int = 0
    choices: tuple[str, ...] = ()
    note: Cell = EMPTY
    source: str = ""
    difficulty: str = ""
    asked: int = 0
    correct: int = 0
    allow: tuple[str, ...] = ()

    def cell(self, column: int) -> Cell:
        return self.row.cells.get(column, EMPTY)

    def locate(self, column: int | None = None) -> Location:
        """The cell in a column, or the question's."""
        column = self.block.columns["question"] if column is None else column
        return self.block.locate(self.row.number, column)


def filled(row: Row) -> dict[int, Cell]:
    """The cells of a row that hold more than a colour."""
    return {column: cell for column, cell in row.cells.items() if cell.text or cell.problem}


def texts_of(row: Row) -> dict[int, str]:
    return {column: cell.text for column, cell in row.cells.items() if cell.text}


def first_text(row: Row) -> str:
    return next(iter(filled(row).values()), EMPTY).text


def texts_in(rows: Sequence[Row], column: int) -> list[str]:
    """A sample of what a column holds, from its top."""
    return [text for row in rows[:_SAMPLE] if (text := row.cells.get(column, EMPTY).text)]


def is_all(cell: Cell, style: str) -> bool:
    """Whether the whole of a cell is 'bold' or 'italic'."""
    covered = sum(span.end - span.start for span in cell.emphasis if getattr(span, style))
    return covered >= len(cell.text) > 0
