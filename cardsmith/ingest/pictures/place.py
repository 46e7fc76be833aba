"""Which row of which table each of a sheet's pictures lies on, in any layout."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace

from cardsmith.ingest.cells import Sheet, SheetPicture
from cardsmith.ingest.table import Lying, Table
from cardsmith.model.places import column_index

Spot = tuple[Table, int, Lying]  # with the number of the table's row


def with_pictures(
    tables: Sequence[Table], sheet: Sheet, partner: Sheet | None, layout: str
) -> list[Table]:
    """The tables of a sheet in one layout, each with the pictures that lie on its rows."""
    pictures = sheet.pictures + (partner.pictures if partner else ())
    if not tables and layout == "rows":  # a lone column of answers may stand beside its pictures
        rows = [row for row in sheet.rows if row.number >= pictures[0].at.row]
        tables = [Table(sheet, layout, None, {}, {}, rows)] if rows[1:] and pictures[1:] else []
    if not tables:
        return []
    in_grid = layout in ("rows", "across", "pasted")
    spots = _on_grid(tables, pictures) if in_grid else _by_cells(tables)
    found: dict[Table, dict[int, list[Lying]]] = {table: {} for table in tables}
    for picture in pictures:
        for table, number, lying in spots(picture):
            found[table].setdefault(number, []).append(lying)
    return [replace(table, pictures=own) for table, own in found.items()]


def _on_grid(
    tables: Sequence[Table], pictures: Sequence[SheetPicture]
) -> Callable[[SheetPicture], list[Spot]]:
    """Where the table's rows are the sheet's rows, or its columns."""
    layout, sheet = tables[0].layout, tables[0].sheet
    numbers = {table: {row.number for row in table.rows} - table.repeats for table in tables}
    holders = {number: table for table in tables for number in numbers[table]}
    own = {table: sorted(table.headers.keys() - table.shared) or [0] for table in tables}

    def place(picture: SheetPicture) -> tuple[int, int]:
        row, column = picture.at.row, column_index(picture.at.column)
        return (column + 1, row - 1) if layout == "across" else (row, column)

    leftmost = min((column for row, column in map(place, pictures) if row in holders), default=0)

    def owner(holder: Table, column: int) -> Table:
        """Between tables, pictures lead their questions if some do so at the sheet's edge."""
        beside = [table for table in tables if table.header_row == holder.header_row]
        if holder.siblings > 1 and leftmost < own[beside[0]][0]:
            beside.reverse()
            near = [table for table in beside if own[table][-1] >= column]
        else:
            near = [table for table in beside if own[table][0] <= column]
        return next((t for t in beside if column in own[t]), near[-1] if near else beside[0])

    def spots(picture: SheetPicture) -> list[Spot]:
        row, column = place(picture)
        rows = range(row, row + 1)
        for top, bottom, left, right in sheet.merges:
            spans = top <= row <= bottom and top < bottom
            if spans and (left <= column <= right or row not in holders):
                rows = range(top, bottom + 1 if left <= column <= right else top + 1)
        found = ((owner(holders[number], column), number) for number in rows if number in holders)
        lying = Lying(picture, column, layout != "pasted")
        return [(table, number, lying) for table, number in found if number in numbers[table]]

    return spots


def _by_cells(tables: Sequence[Table]) -> Callable[[SheetPicture], list[Spot]]:
    """In a rearranged sheet, a picture goes with the nearest cell of the row that it lies on."""
    lines: dict[object, dict[int, list[tuple[Table, int, int]]]] = defaultdict(dict)
    for table in tables:
        for row in table.rows:
            for column in row.cells:
                at = table.sheet.locate(row.number, column)
                users = lines[at.sheet, at.row].setdefault(column_index(at.column), [])
                users.append((table, row.number, column))

    def spots(picture: SheetPicture) -> list[Spot]:
        line, wanted = lines[picture.at.sheet, picture.at.row], column_index(picture.at.column)
        own = [column for column, users in line.items() if users[0][:2] == users[-1][:2]]
        if not own:  # a heading is a cell of many questions
            return []
        nearest = min(own, key=lambda column: (abs(column - wanted), column))
        table, number, column = line[nearest][0]
        return [(table, number, Lying(picture, column, nearest == wanted))]

    return spots
