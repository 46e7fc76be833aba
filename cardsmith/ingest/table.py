"""A table in a sheet: what a reading is proposed for, and applied to."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from cardsmith.ingest.cells import Cell, Row, Sheet, SheetPicture
from cardsmith.ingest.headers import UNKNOWN, WEAK, Header, read_headers
from cardsmith.ingest.names import asks
from cardsmith.model.places import Location, column_letter
from cardsmith.model.quick import made
from cardsmith.model.reading import Region

EMPTY = Cell("")
_STRETCH = 50


class StandIn(Cell):
    """Holds the place of a question or an answer that is a picture alone."""


class PictureName(StandIn):
    """A stand-in whose text names the picture's file."""


class Lying(NamedTuple):
    """A picture on a table's row: `inside` a column of the table, or else nearest to it."""

    picture: SheetPicture
    column: int
    inside: bool


class Label(NamedTuple):
    """A cell that may name a band or category. A sheet's or file's name has no `row`.

    A label that is not `typed` was worked out, and says nothing of the editor's language.
    """

    cell: Cell
    row: int = 0
    column: int = 0
    typed: bool = True


@dataclass(frozen=True, eq=False)
class Table:
    """One column of questions with the columns that belong to it, under a header if there is one.

    `titles` is the header's text by column, and `caption` the row just above it. `repeats` holds
    the numbers of the rows where the header stands again. Where tables stand side by side, there
    are several `siblings`, which may have `shared` columns and each a `label` from the header.
    If a row of them is one card, `place` is this table's place on it.
    `pictures` has those that lie on each row, by its number.
    """

    sheet: Sheet
    layout: str
    header_row: int | None
    titles: Mapping[int, str]
    headers: Mapping[int, Header]
    rows: Sequence[Row]
    caption: Row | None = None
    repeats: frozenset[int] = frozenset()
    siblings: int = 1
    shared: frozenset[int] = frozenset()
    label: Label | None = None
    place: int | None = None
    pictures: Mapping[int, Sequence[Lying]] = field(default_factory=dict)
    hyphens: dict[int, int] = field(default_factory=dict, init=False)  # kept by `usual_hyphens`

    @cached_property
    def columns(self) -> Sequence[int]:
        return sorted(set(self.titles).union(*(row.cells for row in self.rows)))

    @cached_property
    def sample(self) -> Sequence[Row]:
        """Unbroken stretches of rows from the top, the middle and the end."""
        rows = self.rows
        if len(rows) > 3 * _STRETCH:
            rows = [*rows[:_STRETCH], *rows[len(rows) // 2 :][:_STRETCH], *rows[-_STRETCH:]]
        return [row for row in rows if row.number not in self.repeats]

    @cached_property
    def region(self) -> Region:
        titles = {column: self.titles.get(column, "") for column in self.columns}
        return Region(self.sheet.file, self.sheet.name, self.layout, self.header_row, titles)

    @property
    def is_typed(self) -> bool:
        """Whether its columns were made of lines of text, and so mean nothing to the editor."""
        lines = self.layout == "lines" or self.sheet.unit in ("line", "paragraph")
        return lines and bool(self.sheet.fields)

    def header(self, column: int) -> Header:
        return self.headers.get(column, UNKNOWN)

    def having(self, *fields: str) -> list[int]:
        """The columns whose headers name these fields, from left to right."""
        return sorted(column for column, header in self.headers.items() if header.field in fields)

    def option_name(self, column: int) -> str:
        """The column as it can be typed in --map: by a plain header, or else by letter."""
        title = self.titles.get(column, "")
        plain = title.isalnum() and len(title) <= 20
        unique = sum(t.casefold() == title.casefold() for t in self.titles.values()) == 1
        return title if plain and unique else column_letter(column)

    def place_of(self, column: int) -> str:
        """A column as the editor can find it: 'B', or in a rearranged file by its header."""
        title, sheet = self.titles.get(column), self.sheet
        return f'"{title}"' if title and (sheet.moved or sheet.unit) else column_letter(column)

    def locate(self, column: int) -> Location:
        """The top cell of a column."""
        row = self.header_row or (self.rows[0].number if self.rows else 1)
        return self.sheet.locate(row, column)


def filled(row: Row) -> dict[int, Cell]:
    """The cells of a row that hold more than a colour."""
    return {column: cell for column, cell in row.cells.items() if cell.text or cell.problem}


def texts_of(row: Row) -> dict[int, str]:
    return {column: cell.text for column, cell in row.cells.items() if cell.text}


def first_text(row: Row) -> str:
    return next(iter(filled(row).values()), EMPTY).text


def texts_in(rows: Sequence[Row], column: int) -> list[str]:
    return [text for row in rows if (text := row.cells.get(column, EMPTY).text)]


def heads_only(row: Row, fields: Sequence[str]) -> bool:
    """Whether a row is the header of some of these fields, and of no questions."""
    texts = texts_of(row)
    headers = read_headers(texts).items()
    found = {h.field for c, h in headers if h.strength > WEAK and (h.label or texts[c][1:])}
    return "question" not in found and not found.isdisjoint(fields)


def is_all(cell: Cell, style: str) -> bool:
    """Whether the whole of a cell is 'bold', 'italic' or 'underline', but for its spaces."""
    spans = [cell.text[x.start : x.end] for x in cell.emphasis if getattr(x, style)]
    return bool(spans) and "".join(cell.text.split()) == "".join("".join(spans).split()) != ""


def cut(cell: Cell, start: int, end: int) -> Cell:
    """Part of a cell, trimmed, with its emphasis still on the same letters."""
    part = cell.text[start:end]
    if not cell.emphasis:
        return made(Cell, (part.strip(), None, *cell[2:]))
    start += len(part) - len(part.lstrip())
    text = part.strip()
    end = start + len(text)
    spans = tuple(
        span._replace(start=max(span.start, start) - start, end=min(span.end, end) - start)
        for span in cell.emphasis
        if span.start < end and span.end > start
    )
    return Cell(text, None, spans, *cell[3:])


def in_place_of(old: Cell, new: Cell) -> Cell:
    """A new text with the look of the cell that it replaces."""
    hyphenated = old.hyphenated + new.hyphenated
    new = new._replace(hyphenated=hyphenated, indented=old.indented or new.indented)
    return new._replace(fill=old.fill, struck=old.struck, colour=new.colour or old.colour)


def joined(cells: Sequence[Cell], between: str) -> Cell:
    """Several cells as one, with their emphasis still on the same letters."""
    whole = cells[0]
    for cell in cells[1:]:
        shift = len(whole.text + between)
        spans = (x._replace(start=x.start + shift, end=x.end + shift) for x in cell.emphasis)
        whole = whole._replace(
            text=whole.text + between + cell.text,
            value=None,
            emphasis=(*whole.emphasis, *spans),
            problem=whole.problem or cell.problem,
            hyphenated=whole.hyphenated + cell.hyphenated,
            indented=whole.indented or cell.indented,
        )
    return whole


def mostly_asks(sheet: Sheet) -> bool:
    rows = sheet.rows[:20]
    return 2 * sum(any(map(asks, texts_of(row).values())) for row in rows) > len(rows)
