"""One worksheet of an xlsx workbook: its cells as they are stored, and its XML with new ones."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from cardsmith.mend.grid import Area, AreaIndex, Held, SheetPlan, StoredGrid, Write, area_of
from cardsmith.mend.hunks import Hunk, spliced, spliced_pieces
from cardsmith.mend.markup import Node, first, node_of, nodes, only, tag_text, unescaped
from cardsmith.mend.xlsx_ranges import with_grown_ranges
from cardsmith.mend.xlsx_text import Runs, decoded, inline_string, runs_in
from cardsmith.model.places import column_index, column_letter

_ROW_LOOK = ("s", "customFormat", "ht", "customHeight")


class BookLookups(NamedTuple):
    """What a sheet asks of its workbook: a shared string, a style, and a value as it is shown."""

    string: Callable[[int], str]
    style: Callable[[str], Node | None]
    shown: Callable[[int, int], str]


class XlsxGrid(StoredGrid):
    def __init__(self, xml: str, book: BookLookups) -> None:
        if not (data := only(xml, "sheetData")):
            raise ValueError("no cells")
        self._data, self._body, self._book = data, data.body, book
        self._head, self._tail = xml[: data.start], xml[data.end :]
        self._rows: dict[int, list[Node]] = {}  # some programs write a row in several parts
        self._parsed: dict[int, dict[int, tuple[Node, Node]]] = {}
        number = 0
        for row in nodes(self._body, "row"):
            number = int(row.get("r") or number + 1)
            self._rows.setdefault(number, []).append(row)
        self._numbers = sorted(self._rows)
        self._protected = any(p.is_on("sheet") for p in nodes(self._tail, "sheetProtection"))
        self._merges = _index_of(nodes(self._tail, "mergeCell"))
        arrays = nodes(self._body, "f") if re.search("t=.(array|dataTable)", xml) else ()
        self._spills = _index_of(f for f in arrays if f.get("t") != "shared")

    def row_numbers(self) -> Iterable[int]:
        return self._numbers

    def filled(self, row: int) -> Iterable[int]:
        return (column for column in self._cells(row) if not self.held(row, column).is_blank)

    def merge_at(self, row: int, column: int) -> Area | None:
        return self._merges.at(row, column)

    def held(self, row: int, column: int) -> Held:
        cell, style = self._cell(row, column), None
        if self._protected:
            style = self._book.style(self._style(row, column))
        guard = first(style.body, "protection") if style else None
        locked = self._protected and not (guard and guard.get("locked") in ("0", "false"))
        if not (cell and cell.body):
            return Held("", "formula" if self._spills.at(row, column) else "text", locked)
        text = "".join(text for text, _ in self._runs(cell))
        if first(cell.body, "f") or cell.get("vm") or self._spills.at(row, column):
            return Held(text, "formula", locked)
        if cell.get("t") in ("s", "str", "inlineStr") or first(cell.body, "is") or not text:
            return Held(text, "text", locked)
        style = self._book.style(cell.get("s"))
        general = not style or style.get("numFmtId", "0") == "0"
        whole = cell.get("t", "n") == "n" and text.isdigit() and len(text) < 11
        shown = text if general and whole else self._book.shown(row, column)
        return Held(shown, "number" if shown == text.removesuffix(".0") else "value", locked)

    def written(self, plan: SheetPlan) -> Iterable[str]:
        """The new XML, in pieces."""
        hunks = [hunk for row in sorted(plan.rows) for hunk in self._row_hunks(row, plan)]
        opening, closing = self._data.text_with(body="\0").rsplit("\0", 1)
        head, tail = with_grown_ranges(self._head, self._tail, plan)
        return chain([head, opening], spliced_pieces(self._body, hunks), [closing, tail])

    def _cells(self, row: int) -> dict[int, tuple[Node, Node]]:
        """Each cell of a row, with the part of the row that it is in."""
        if row not in self._parsed:
            cells = self._parsed[row] = {}
            for part in self._rows.get(row, ()):
                column = -1
                for cell in nodes(part.body, "c"):
                    letters = cell.get("r").rstrip("0123456789").strip("$").upper()
                    column = column_index(letters) if letters else column + 1
                    if cell.body or column not in cells:
                        cells[column] = cell, part
        return self._parsed[row]

    def _cell(self, row: int, column: int) -> Node | None:
        found = self._cells(row).get(column)
        return found[0] if found else None

    def _runs(self, cell: Node | None) -> Runs:
        if cell and (inline := first(cell.body, "is")):
            return runs_in(inline.body)
        if not (cell and (value := first(cell.body, "v")) and value.body.strip()):
            return []
        if cell.get("t") == "s":
            return runs_in(self._book.string(int(value.body)))
        return [(decoded(unescaped(value.body)), "")]

    @cached_property
    def _column_styles(self) -> list[tuple[range, str]]:
        return [
            (range(int(each.get("min", "1")) - 1, int(each.get("max", "1"))), each.get("style"))
            for each in nodes(self._head, "col")
        ]

    def _style(self, row: int, column: int) -> str:
        """A cell that the file does not list has the style of its row, or else of its column."""
        if cell := self._cell(row, column):
            return cell.get("s")
        of_rows = (part.get("s") for part in self._rows.get(row, ()) if part.is_on("customFormat"))
        of_columns = (style for columns, style in self._column_styles if column in columns)
        return next(of_rows, "") or next(of_columns, "")

    def _style_to_write(self, row: int, column: int, plan: SheetPlan) -> str | None:
        own = self._style(row, column)
        if own in ("", "0") and column in plan.new_columns and column:
            return self._style_to_write(row, column - 1, plan)
        if own in ("", "0") and row in plan.new_rows:
            own = self._style(plan.new_rows[row], column)
        return own or None

    def _row_hunks(self, row: int, plan: SheetPlan) -> Iterator[Hunk]:
        cells, model, writes = self._cells(row), plan.new_rows.get(row, 0), plan.rows[row]
        styled = (c for c, (cell, _) in self._cells(model).items() if cell.get("s"))
        writes = {c: Write("") for c in styled if c not in cells} | writes
        parts = self._rows.get(row) or [self._new_row(row, model)]
        inside: dict[Node, list[Hunk]] = {}
        for column, write in sorted(writes.items()):
            text = self._cell_text(row, column, write, plan)
            if column in cells:
                cell, part = cells[column]
                inside.setdefault(part, []).append(cell.becomes(text))
            else:
                before = (
                    x.end for c, (x, part) in cells.items() if c < column and part is parts[0]
                )
                place = max(before, default=0)
                inside.setdefault(parts[0], []).append(Hunk(place, place, text))
        for part, hunks in inside.items():
            text = part.text_with(_spans(part, writes), spliced(part.body, hunks))
            if row in self._rows:
                yield part.becomes(text)
            else:
                earlier = bisect_left(self._numbers, row)
                place = self._rows[self._numbers[earlier - 1]][-1].end if earlier else 0
                yield Hunk(place, place, text)

    def _new_row(self, row: int, model: int) -> Node:
        look = {n: part.get(n) or None for part in self._rows.get(model, ()) for n in _ROW_LOOK}
        return node_of(tag_text(f"{self._data.prefix}row", {"r": row, **look}))

    def _cell_text(self, row: int, column: int, write: Write, plan: SheetPlan) -> str:
        """Text is written inline, since other cells may share its entry among the strings."""
        prefix, cell = self._data.prefix, self._cell(row, column)
        kind, body = None, ""
        if write.as_number:
            body = tag_text(f"{prefix}v", body=write.text)
        elif write.text:
            kind, body = "inlineStr", inline_string(self._runs(cell), write.text, prefix)
        cell = cell or node_of(tag_text(f"{prefix}c", {"r": f"{column_letter(column)}{row}"}))
        return cell.text_with({"s": self._style_to_write(row, column, plan), "t": kind}, body)


def _spans(row: Node, columns: Iterable[int]) -> dict[str, object]:
    ends = [int(number) for number in re.findall(r"\d+", row.get("spans"))]
    needed = [*ends, *(column + 1 for column in columns)]
    if not ends or (min(ends), max(ends)) == (min(needed), max(needed)):
        return {}
    return {"spans": f"{min(needed)}:{max(needed)}"}


def _index_of(elements: Iterable[Node]) -> AreaIndex:
    return AreaIndex(filter(None, (area_of(each.get("ref")) for each in elements)))
