"""Where in an editor's file something stands."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from cardsmith.model.quick import quick_maker

_REFERENCE = re.compile(r"(?:(.*)!)?([A-Z]+)([0-9]{1,9})", re.S)


@cache
def column_letter(index: int) -> str:
    """The spreadsheet's name for a column counted from 0: A, B, ... Z, AA."""
    rest, last = divmod(index, 26)
    return (column_letter(rest - 1) if rest else "") + chr(ord("A") + last)


def column_index(letters: str) -> int:
    """The column, counted from 0, that capital letters name."""
    return sum((ord(letter) - 64) * 26**place for place, letter in enumerate(letters[::-1])) - 1


@dataclass(frozen=True, slots=True)
class Location:
    """One cell. `row` counts from 1, `column` is its letter, and a text file has no `sheet`.

    In a file that has no cells, `unit` says what `row` counts: 'line', 'paragraph' or 'record'.
    """

    file: str
    sheet: str | None
    row: int
    column: str
    unit: str = ""

    @property
    def cell(self) -> str:
        name = f"{self.unit} {self.row}" if self.unit else f"{self.column}{self.row}"
        return f"{self.sheet}!{name}" if self.sheet else name

    def to_json(self) -> dict[str, Any]:
        data = {"file": self.file, "sheet": self.sheet, "row": self.row, "column": self.column}
        return data | {"unit": self.unit} if self.unit else data


@dataclass(frozen=True, slots=True)
class Origin:
    """The row that a question came from, and the column letter of each of its fields.

    A field that stands in another row or sheet has its whole reference, such as `Answers!B7`.
    """

    file: str
    sheet: str | None
    row: int
    columns: Mapping[str, str] = field(hash=False)
    unit: str = ""

    def locate(self, name: str = "question") -> Location:
        """The cell of one field, or the question's cell where the field has none of its own."""
        column = self.columns.get(name) or self.columns["question"]
        if elsewhere := _REFERENCE.fullmatch(column):
            sheet, column, row = elsewhere.groups()
            return Location(self.file, sheet or self.sheet, int(row), column, self.unit)
        return Location(self.file, self.sheet, self.row, column, self.unit)


make_origin = quick_maker(Origin)
