"""Building a rearranged sheet whose cells still know where they stand."""

from collections.abc import Container, Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from cardsmith.ingest.cells import Cell, Row, Sheet
from cardsmith.model.places import Location


class Placed(NamedTuple):
    cell: Cell
    at: Location


def placed(sheet: Sheet, row: Row, offset: int = 0) -> dict[int, Placed]:
    """A row's cells with their places, moved `offset` columns to the right."""
    return {c + offset: Placed(x, sheet.locate(row.number, c)) for c, x in row.cells.items()}


def part_of(sheet: Sheet, rows: Iterable[Row], columns: Container[int]) -> Sheet:
    kept = (r._replace(cells={c: x for c, x in r.cells.items() if c in columns}) for r in rows)
    return replace(sheet, rows=tuple(row for row in kept if row.cells))


def cut_at(sheet: Sheet, place: int) -> tuple[Sheet, Sheet]:
    return replace(sheet, rows=sheet.rows[:place]), replace(sheet, rows=sheet.rows[place:])


def view_of(
    sheet: Sheet, rows: Iterable[tuple[int, Mapping[int, Placed]]], fields: Iterable[str] = ()
) -> Sheet:
    """`rows` are numbered in order. A cell that is absent is placed at the row's first."""
    by_number = {number: dict(sorted(cells.items())) for number, cells in rows if cells}

    def moved(number: int, column: int) -> Location:
        cells = by_number.get(number) or next(iter(by_number.values()))
        return (cells.get(column) or next(iter(cells.values()))).at

    made = (
        Row(
            number,
            {c: x.cell for c, x in cells.items() if x.cell.text or x.cell.problem or x.cell.fill},
        )
        for number, cells in by_number.items()
    )
    return replace(
        sheet,
        rows=tuple(row for row in made if row.cells),
        merges=(),
        hidden_columns=(),
        fields=dict(enumerate(fields)),
        moved=moved,
    )
