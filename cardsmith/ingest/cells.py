"""What every reader makes of a file: sheets of cells, as the editor sees them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import NamedTuple

from cardsmith.model.deck import Span
from cardsmith.model.findings import Finding
from cardsmith.model.pictures import AS_IT_IS, Framing
from cardsmith.model.places import Location, column_letter


class Cell(NamedTuple):
    """One cell.

    `text` is what the spreadsheet shows: composed (NFC), trimmed, with single spaces, newlines for
    line breaks and no control characters. `value` is the number or date behind it, if any. `fill`
    is `#rrggbb`. `problem` says, with the cure, why the cell cannot be used: it shows an error, is
    a formula with no stored result, or is too long. `hyphenated` has the words that were typed with
    soft hyphens, which `text` is without. `colour` is that of the whole text, unless it is black.
    `indented` says that it has lines of a program, whose indentation `text` is without.
    """

    text: str
    value: float | date | None = None
    emphasis: tuple[Span, ...] = ()
    fill: str = ""
    struck: bool = False
    problem: str = ""
    hyphenated: tuple[str, ...] = ()
    colour: str = ""
    indented: bool = False


class Row(NamedTuple):
    """A row with content. `number` counts from 1; `cells` is by column, counted from 0, in order.

    A cell is present only if it has text, a problem, or a fill in a row that has content.
    """

    number: int
    cells: Mapping[int, Cell]
    hidden: bool = False


class Merge(NamedTuple):
    """Merged cells, inclusive at both ends. Only the first of them has content."""

    first_row: int
    last_row: int
    first_column: int
    last_column: int


class Embedded(NamedTuple):
    """A picture, not yet read. Its `source` is a part of the workbook, or its content.

    With none, its `name` is that of a file. An empty one stands for a formula with no picture.
    """

    name: str
    source: str | bytes | None
    framing: Framing = AS_IT_IS


class SheetPicture(NamedTuple):
    """A picture, and the cell that holds it, names it or lies under it."""

    at: Location
    embedded: Embedded


@dataclass(frozen=True, slots=True)
class Sheet:
    """A worksheet, or a whole text file, which has no `name`.

    `fields` is a header that stands in no row, such as the keys of JSON records, by column.
    `separator` is a text file's. `has_rules` says that conditional formatting may colour it.
    `unit` is what the rows' numbers count, where that is a line, a paragraph or a record.
    `escaped` is false for text that has been through a markup reader already.

    A sheet that was rearranged into a record a row has `moved`, which gives the true place of a
    row's number and a column, and has `findings` about whatever found no place. If that was
    a guess, `doubt` says so, and the editor is asked.
    """

    file: str
    name: str | None
    rows: tuple[Row, ...]
    merges: tuple[Merge, ...] = ()
    hidden: bool = False
    fields: Mapping[int, str] = field(default_factory=dict)
    separator: str = ""
    hidden_columns: tuple[range, ...] = ()
    has_rules: bool = False
    unit: str = ""
    escaped: bool = True
    moved: Callable[[int, int], Location] | None = None
    findings: tuple[Finding, ...] = ()
    pictures: tuple[SheetPicture, ...] = ()
    doubt: str = ""

    def locate(self, row: int, column: int) -> Location:
        if self.moved:
            return self.moved(row, column)
        return Location(self.file, self.name, row, column_letter(column), self.unit)


@dataclass(frozen=True, slots=True)
class Book:
    """One file. `read_as` describes its kind, such as 'text with semicolons, Windows-1252'.

    `properties` holds a workbook's custom document properties. The pictures that its cells name
    are looked for in `folder`, and those of its sheets in `archive`: the file, or its content.
    """

    file: str
    read_as: str
    sheets: tuple[Sheet, ...]
    findings: tuple[Finding, ...] = ()
    properties: Mapping[str, str] = field(default_factory=dict)
    folder: Path = Path()
    archive: bytes | Path = field(default=b"", repr=False)
