"""What each format's writer offers: cells as they are stored, and the file with some changed."""

import re
from abc import ABC, abstractmethod
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from typing import Literal, NamedTuple
from unicodedata import normalize

from cardsmith.model.places import column_index, column_letter

LAST_ROW, LAST_COLUMN = 1_048_576, 16_383
CORNER = re.compile(r"(\$?)([A-Z]{1,3})(\$?)(\d+)$")


class Held(NamedTuple):
    """A cell's whole text, untidied.

    A 'number' is shown as it is stored. A 'value' is a date, a truth or a number in a format.
    """

    text: str = ""
    kind: Literal["text", "number", "value", "formula"] = "text"
    locked: bool = False

    @property
    def is_blank(self) -> bool:
        return not self.text.strip() and self.kind != "formula"


class Area(NamedTuple):
    """Inclusive at both ends. Rows count from 1, and columns from 0."""

    top: int
    bottom: int
    left: int
    right: int


def area_of(reference: str) -> Area | None:
    """Of 'A1:D9', '$B$2' or the like. Whatever stands before a corner names its sheet."""
    corners = [found for part in reference.split(":") if (found := CORNER.search(part))]
    if not corners:
        return None
    start, end = corners[0], corners[-1]
    return Area(int(start[4]), int(end[4]), column_index(start[2]), column_index(end[2]))


def ending_at(reference: str, area: Area) -> str:
    """A reference with its last corner moved to the area's, and written as it was."""
    if ":" not in reference:
        reference += f":{reference}"
    return CORNER.sub(rf"\g<1>{column_letter(area.right)}\g<3>{area.bottom}", reference)


class Write(NamedTuple):
    text: str
    as_number: bool = False


@dataclass
class SheetPlan:
    """The cells to write in one sheet, by row and column.

    `new_rows` gives the row whose look each is to have. A cell in one of the `new_columns` takes
    the look of the cell on its left.
    """

    rows: dict[int, dict[int, Write]] = field(default_factory=dict)
    new_rows: dict[int, int] = field(default_factory=dict)
    new_columns: set[int] = field(default_factory=set)

    @cached_property
    def _rows_by_column(self) -> Mapping[int, Sequence[int]]:
        found = defaultdict(list)
        for row in sorted(self.rows):
            for column in self.rows[row]:
                found[column].append(row)
        return found

    @property
    def last_column(self) -> int:
        return max(self._rows_by_column)

    def touches(self, area: Area) -> bool:
        return any(
            bisect_left(rows, area.top) < bisect_left(rows, area.bottom + 1)
            for column, rows in self._rows_by_column.items()
            if area.left <= column <= area.right
        )

    def grown(self, reference: str, across: bool = True, down: bool = True) -> str:
        """A table's or filter's reference, taking in the new rows and headed columns beside it."""
        if not (area := area_of(reference)):
            return reference
        top, bottom, left, right = area
        while across and right + 1 in self.new_columns and right + 1 in self.rows.get(top, ()):
            right += 1
        while down and bottom + 1 in self.new_rows:
            bottom += 1
        new = Area(top, bottom, left, right)
        return reference if new == area else ending_at(reference, new)


class AreaIndex:
    """Finds the area that a cell is in, among many that do not overlap."""

    def __init__(self, areas: Iterable[Area]) -> None:
        self._areas = sorted(areas)
        self._by_column: dict[int, list[Area]] = {}

    def at(self, row: int, column: int) -> Area | None:
        if column not in self._by_column:
            self._by_column[column] = [a for a in self._areas if a.left <= column <= a.right]
        areas = self._by_column[column]
        place = bisect_left(areas, (row + 1,))
        return areas[place - 1] if place and areas[place - 1].bottom >= row else None


class StoredGrid(ABC):
    """One sheet. Its rows are taken apart only when they are asked for."""

    @abstractmethod
    def held(self, row: int, column: int) -> Held: ...

    @abstractmethod
    def row_numbers(self) -> Iterable[int]:
        """In order. A row that is not among them is empty."""

    @abstractmethod
    def filled(self, row: int) -> Iterable[int]:
        """The columns of a row's cells that are not blank."""

    def merge_at(self, row: int, column: int) -> Area | None:
        return None

    def is_empty(self, row: int) -> bool:
        return next(iter(self.filled(row)), None) is None

    def is_unused(self, column: int, row: int) -> bool:
        """Whether a column has nothing in the table that this row is in, nor below it."""
        if not self.held(row, column).is_blank:
            return False
        while row > 1 and len([*islice(self.filled(row - 1), 2)]) > 1:
            row -= 1
        return all(self.held(n, column).is_blank for n in self.row_numbers() if n >= row)


Shown = Callable[[str | None, int, int], str]
"""The text that the importer sees in a sheet's row and column."""


class Editable(ABC):
    """A file whose cells can be changed. `encoding` is named if it lacks some characters."""

    encoding = ""

    @abstractmethod
    def grid(self, name: str | None) -> StoredGrid | None: ...

    @abstractmethod
    def written(self, plans: Mapping[str | None, SheetPlan]) -> bytes: ...

    def formulas(self) -> Iterable[tuple[str, str]]:
        """Each formula's sheet and text, with its references written as in Excel."""
        return ()

    def lacks(self, text: str) -> str:
        """The characters that this file cannot hold."""
        return "".join(re.findall("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]", text))

    def feeds_formulas(self, plans: Mapping[str | None, SheetPlan]) -> bool:
        """Whether a formula refers to a cell that is written, so that its stored result is old."""
        return any(
            plan.touches(area)
            for home, formula in self.formulas()
            for name, plan in plans.items()
            if name == home or f"{name}" in formula
            for area in _referred_to(formula)
        )


def _referred_to(formula: str) -> Iterable[Area]:
    if "[" in formula:  # a table's column, by its name
        yield Area(1, LAST_ROW, 0, LAST_COLUMN)
    pattern = r"\b([A-Z]{1,3})(\d*)(?::([A-Z]{1,3})(\d*))?\b(?![(!])"
    for left, top, right, bottom in re.findall(pattern, formula.replace("$", "")):
        if top or right:
            columns = column_index(left), column_index(right or left)
            yield Area(int(top or 1), int(bottom or top or LAST_ROW), *columns)


def sheet_name(stored: str) -> str:
    """As a finding gives it."""
    return normalize("NFC", " ".join("".join(c for c in stored if _is_seen(c)).split()))


def _is_seen(character: str) -> bool:
    return character not in "\xad\u200b\u2060\ufeff"
