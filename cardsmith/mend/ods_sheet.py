"""One sheet of an ods file, where an element may stand for many equal rows or cells."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from cardsmith.mend.grid import Area, AreaIndex, Held, SheetPlan, StoredGrid, Write
from cardsmith.mend.hunks import Hunk, spliced
from cardsmith.mend.markup import Node, node_of, nodes, tag_text
from cardsmith.mend.ods_text import body_with, parts_of

_ROWS, _COLUMNS = "number-rows-repeated", "number-columns-repeated"
_CELLS = "table-cell|covered-table-cell"
_VALUES = ("value", "string-value", "date-value", "time-value", "boolean-value", "currency")


class OdsLookups(NamedTuple):
    """The prefixes of two namespaces, and whether a style leaves a protected cell open."""

    office: str
    text: str
    is_unlocked: Callable[[str], bool]


class _Line:
    """Rows, cells or columns side by side, counted from `origin`."""

    def __init__(self, xml: str, names: str, repeat: str, origin: int = 0) -> None:
        self._xml, self._repeat = xml, repeat
        self.nodes = list(nodes(xml, names))
        counts = (max(int(node.get(repeat) or 1), 1) for node in self.nodes)
        self.starts = list(accumulate(counts, initial=origin))

    def at(self, number: int) -> Node | None:
        place = bisect_right(self.starts, number) - 1
        return self.nodes[place] if 0 <= place < len(self.nodes) else None

    def spans(self) -> Iterator[tuple[Node, int, int]]:
        return zip(self.nodes, self.starts, self.starts[1:], strict=False)

    def changed(self, numbers: Iterable[int], new: Callable[[int, Node], str], blank: str) -> str:
        """The XML with each of these out of its repeat, and made anew. `blank` fills a gap."""
        among: dict[int, list[int]] = {}
        for number in sorted(numbers):
            among.setdefault(bisect_right(self.starts, number) - 1, []).append(number)
        hunks = []
        for place, own in among.items():
            listed = place < len(self.nodes)
            node, at, parts = (
                self.nodes[place] if listed else node_of(blank),
                self.starts[place],
                [],
            )
            single = node_of(self._times(node, 1))
            for number in own:
                parts += [self._times(node, number - at), new(number, single)]
                at = number + 1
            if listed:
                parts.append(self._times(node, self.starts[place + 1] - at))
            end = self.nodes[-1].end if self.nodes else len(self._xml)
            text = "".join(parts)
            hunks.append(node.becomes(text) if listed else Hunk(end, end, text))
        return spliced(self._xml, hunks)

    def _times(self, node: Node, count: int) -> str:
        repeat = {node.prefix + self._repeat: count if count > 1 else None}
        return node.text_with(repeat) if count else ""


class OdsGrid(StoredGrid):
    def __init__(self, table: Node, book: OdsLookups) -> None:
        self._table, self._book, self._prefix = table, book, table.prefix
        self._rows = _Line(table.body, "table-row", _ROWS, 1)
        self._parsed: dict[Node | None, _Line] = {None: _Line("", _CELLS, _COLUMNS)}

    def row_numbers(self) -> Iterator[int]:
        for row, start, end in self._rows.spans():
            if "value-type" in row.body or f"<{self._book.text}" in row.body:
                yield from range(start, end)

    def filled(self, row: int) -> Iterable[int]:
        spans = (s for s in self._cells(row).spans() if not self.held(row, s[1]).is_blank)
        return (column for _, start, end in spans for column in range(start, end))

    def merge_at(self, row: int, column: int) -> Area | None:
        return self._merges.at(row, column)

    def held(self, row: int, column: int) -> Held:
        cell, protected = self._cells(row).at(column), self._table.is_on("protected")
        locked = protected and not self._book.is_unlocked(self._style(row, column))
        if not cell:
            return Held(locked=locked)
        kind, text = cell.get("value-type"), parts_of(cell.body, self._book.text).text
        text = text or cell.get("value") or cell.get(f"{kind}-value")
        if cell.get("formula") or self._spills.at(row, column):
            return Held(text, "formula", locked)
        if kind in ("", "string"):
            return Held(text, "text", locked)
        return Held(text, "number" if text == cell.get("value") else "value", locked)

    def written(self, plan: SheetPlan) -> Hunk:
        blank = tag_text(f"{self._prefix}table-row", body=self._blank_cell)
        body = self._rows.changed(plan.rows, lambda n, row: self._row_text(n, row, plan), blank)
        if self._columns.nodes and plan.last_column >= self._columns.starts[-1]:
            column = tag_text(f"{self._prefix}table-column")
            columns = _Line(body, "table-column", _COLUMNS)
            body = columns.changed([plan.last_column], lambda _, new: new.source, column)
        return self._table.becomes(self._table.text_with(body=body))

    def _cells(self, row: int) -> _Line:
        if (node := self._rows.at(row)) not in self._parsed and node:
            self._parsed[node] = _Line(node.body, _CELLS, _COLUMNS)
        return self._parsed[node]

    @cached_property
    def _columns(self) -> _Line:
        head = self._table.body[: self._rows.nodes[0].start if self._rows.nodes else None]
        return _Line(head, "table-column", _COLUMNS)

    @cached_property
    def _merges(self) -> AreaIndex:
        return AreaIndex(self._areas("number-{}-spanned"))

    @cached_property
    def _spills(self) -> AreaIndex:
        return AreaIndex(self._areas("number-matrix-{}-spanned"))

    def _areas(self, name: str) -> Iterator[Area]:
        for row, top, _ in self._rows.spans():
            if "-spanned" in row.body:
                for cell, left, _ in self._cells(top).spans():
                    down, across = (int(cell.get(name.format(n), "1")) for n in ("rows", "columns"))
                    if down > 1 or across > 1:
                        yield Area(top, top + down - 1, left, left + across - 1)

    @property
    def _blank_cell(self) -> str:
        return tag_text(f"{self._prefix}table-cell")

    def _own_style(self, row: int, column: int) -> str:
        cell = self._cells(row).at(column)
        return cell.get("style-name") if cell else ""

    def _style(self, row: int, column: int) -> str:
        lines = filter(None, (self._rows.at(row), self._columns.at(column)))
        defaults = (line.get("default-cell-style-name") for line in lines)
        return self._own_style(row, column) or next(filter(None, defaults), "")

    def _style_to_write(self, row: int, column: int, plan: SheetPlan) -> str | None:
        if column in plan.new_columns and column and self._style(row, column) in ("", "Default"):
            left = self._style_to_write(row, column - 1, plan)
            return left or self._style(row, column - 1) or None
        own = self._own_style(row, column)
        if own in ("", "Default") and row in plan.new_rows:
            return self._own_style(plan.new_rows[row], column) or None
        return own or None

    def _row_text(self, number: int, row: Node, plan: SheetPlan) -> str:
        writes, look = plan.rows[number], {}
        if model := self._rows.at(above := plan.new_rows.get(number, 0)):
            width = max(self.filled(above)) + 1
            writes = dict.fromkeys(range(width), Write("")) | writes
            look = {f"{self._prefix}style-name": model.get("style-name") or None}

        def new(column: int, cell: Node) -> str:
            if column not in plan.rows[number] and cell.get("formula"):
                return cell.source
            return self._cell_text(cell, writes[column], self._style_to_write(number, column, plan))

        cells = _Line(row.body, _CELLS, _COLUMNS)
        return row.text_with(look, cells.changed(writes, new, self._blank_cell))

    def _cell_text(self, cell: Node, write: Write, style: str | None) -> str:
        office, text = self._book.office, self._book.text
        kind = "float" if write.as_number else "string" if write.text else None
        bare = node_of(cell.text_with(dict.fromkeys((*_VALUES, "value-type"))))
        values = {
            f"{self._prefix}style-name": style,
            f"{office}value-type": kind,
            f"{office}value": write.text if write.as_number else None,
        }
        return bare.text_with(values, body_with(parts_of(cell.body, text), write.text, text))

    def formulas(self) -> Iterator[str]:
        """With `[$Sheet2.A1:.B9]` as `$Sheet2 A1:B9`."""
        for found in re.finditer(r""":formula=(?:"([^"]*)"|'([^']*)')""", self._table.body):
            references = re.findall(r"\[([^]]*)]", found[1] or found[2] or "")
            yield " ".join(references).replace(":.", ":").replace(".", " ")
