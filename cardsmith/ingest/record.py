"""One question as a reading finds it, before it has its band or category, its id or its card."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from cardsmith.ingest.cells import Cell, Row, SheetPicture
from cardsmith.ingest.table import EMPTY, Label, Table
from cardsmith.model.places import Location
from cardsmith.model.reading import Reading


@dataclass(slots=True, eq=False)  # not changed once given out; freezing it would slow every import
class Record:
    """The cells of one question.

    `choices` are in printed order. `heading` and `card` come from the title rows above it.
    `pictures` are by field. `more_rows` hold its further choices, where each has a row.
    """

    table: Table
    reading: Reading
    row: Row
    question: Cell
    answer: Cell
    note: Cell = EMPTY
    choices: tuple[Cell, ...] = ()
    heading: Label | None = None
    card: int = 0
    pictures: Mapping[str, SheetPicture] | None = None
    more_rows: Sequence[Row] = ()

    def cell(self, column: int) -> Cell:
        return self.row.cells.get(column, EMPTY)

    def text(self, role: str) -> str:
        return self.row.cells.get(self.reading.column(role), EMPTY).text

    def answer_column(self) -> int:
        """Of several, the first that this row fills."""
        columns = self.reading.columns("answer") or self.reading.columns("choices") or (-1,)
        return next((column for column in columns if self.cell(column).text), columns[0])

    def locate(self, column: int = -1) -> Location:
        """The cell in a column; the question's, if there is no such column."""
        column = self.reading.column("question") if column < 0 else column
        return self.table.sheet.locate(self.row.number, column)
