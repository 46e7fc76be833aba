"""Where in a spreadsheet something stands."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache


@cache
def column_letter(index: int) -> str:
    """The spreadsheet's name for a column counted from 0: A, B, ... Z, AA."""
    rest, last = divmod(index, 26)
    return (column_letter(rest - 1) if rest else "") + chr(ord("A") + last)


@dataclass(frozen=True, slots=True)
class Location:
    """One cell. `row` counts from 1, `column` is its letter, and a text file has no `sheet`."""

    file: str
    sheet: str | None
    row: int
    column: str

    @property
    def cell(self) -> str:
        name = f"{self.column}{self.row}"
        return f"{self.sheet}!{name}" if self.sheet else name


@dataclass(frozen=True, slots=True)
class Origin:
    """The row that a question came from, and the column letter of each of its fields."""

    file: str
    sheet: str | None
    row: int
    columns: Mapping[str, str] = field(hash=False)

    def locate(self, name: str = "question") -> Location:
        """The cell of one field, or the question's cell where the field has none of its own."""
        column = self.columns.get(name) or self.columns["question"]
        return Location(self.file, self.sheet, self.row, column)
