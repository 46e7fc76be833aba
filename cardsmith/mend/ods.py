"""OpenDocument spreadsheets, whose sheets are all in one part."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property

from cardsmith.mend.archive import Archive
from cardsmith.mend.grid import Editable, SheetPlan, sheet_name
from cardsmith.mend.hunks import spliced
from cardsmith.mend.markup import Node, first, nodes
from cardsmith.mend.ods_sheet import OdsGrid, OdsLookups

_CONTENT = "content.xml"
_ADDRESS = "target-range-address"


class OdsFile(Editable):
    def __init__(self, archive: Archive) -> None:
        self._archive, self._xml = archive, archive.text(_CONTENT)
        self._book = OdsLookups(self._prefix("office"), self._prefix("text"), self._is_unlocked)
        tables = list(nodes(self._xml, "table"))
        self._tables = {sheet_name(t.get("name")) or "Sheet": t for t in reversed(tables)}
        self._end = tables[-1].end
        self._grids: dict[str | None, OdsGrid] = {}

    def grid(self, name: str | None) -> OdsGrid | None:
        if name in self._tables and name not in self._grids:
            self._grids[name] = OdsGrid(self._tables[name], self._book)
        return self._grids.get(name)

    def written(self, plans: Mapping[str | None, SheetPlan]) -> bytes:
        sheets = (self._grids[name].written(plan) for name, plan in plans.items())
        tail, filters = self._xml[self._end :], []
        for each in nodes(tail, "database-range"):
            address = each.get(_ADDRESS)
            name = re.sub(r"^\$?'?|'?\.[^.]*$", "", address.partition(":")[0]).replace("''", "'")
            if (plan := plans.get(sheet_name(name))) and plan.grown(address) != address:
                filters.append(each.becomes(each.text_with({_ADDRESS: plan.grown(address)})))
        xml = spliced(self._xml[: self._end], sheets) + spliced(tail, filters)
        return self._archive.with_parts({_CONTENT: [xml]})

    def formulas(self) -> Iterator[tuple[str, str]]:
        for name in self._tables if ":formula=" in self._xml else ():
            if grid := self.grid(name):
                yield from ((name, formula) for formula in grid.formulas())

    def _prefix(self, name: str) -> str:
        space = f"urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"
        found = re.search(rf"""xmlns(?::([\w.-]+))?\s*=\s*["']{space}""", self._xml)
        return f"{found[1]}:".removeprefix("None:") if found else f"{name}:"

    @cached_property
    def _styles(self) -> dict[str, Node]:
        parts = (self._archive.text("styles.xml"), self._xml)
        found = (style for xml in parts for style in nodes(xml, "style"))
        return {each.get("name"): each for each in found if each.get("family") == "table-cell"}

    def _is_unlocked(self, name: str) -> bool:
        for _ in range(len(self._styles)):  # up through its parents
            if not (style := self._styles.get(name or "Default")):
                break
            settings = first(style.body, "table-cell-properties")
            if settings and (protection := settings.get("cell-protect")):
                return "protected" not in protection
            name = style.get("parent-style-name")
        return False
