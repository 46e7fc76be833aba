"""Excel's xlsx and xlsm workbooks: finding each sheet's part, and changing only what must."""

import posixpath
import re
from collections.abc import Iterator, Mapping
from functools import cached_property, partial
from urllib.parse import unquote

from cardsmith.mend.archive import Archive
from cardsmith.mend.grid import Editable, SheetPlan, Shown, sheet_name
from cardsmith.mend.hunks import Hunk, spliced
from cardsmith.mend.markup import Node, first, nodes, tag_text, unescaped
from cardsmith.mend.xlsx_ranges import grown_table, with_grown_filter
from cardsmith.mend.xlsx_sheet import BookLookups, XlsxGrid
from cardsmith.mend.xlsx_text import decoded

_BEFORE_CALCULATION = "sheets|functionGroups|externalReferences|definedNames"


class XlsxFile(Editable):
    def __init__(self, archive: Archive, shown: Shown) -> None:
        self._archive, self._shown = archive, shown
        self._main = next(self._linked("", "officeDocument"), "xl/workbook.xml")
        self._workbook = archive.text(self._main)
        parts = {id_: part for id_, _, part in self._links(self._main)}
        self._sheets = {
            sheet_name(decoded(sheet.get("name"))) or f"Sheet{place + 1}": (place, part)
            for place, sheet in enumerate(nodes(self._workbook, "sheet"))
            if (part := parts.get(sheet.get("id")))
        }
        self._grids: dict[str | None, XlsxGrid] = {}

    def grid(self, name: str | None) -> XlsxGrid | None:
        if name in self._sheets and name not in self._grids:
            book = BookLookups(self._string, self._style, partial(self._shown, name))
            self._grids[name] = XlsxGrid(self._archive.text(self._sheets[name][1]), book)
        return self._grids.get(name)

    def written(self, plans: Mapping[str | None, SheetPlan]) -> bytes:
        parts, workbook = {}, self._workbook
        for name, plan in plans.items():
            place, part = self._sheets[name or ""]
            parts[part] = self._grids[name].written(plan)
            workbook = with_grown_filter(workbook, place, plan)
            for table in self._linked(part, "table"):
                if (new := grown_table(old := self._archive.text(table), plan)) != old:
                    parts[table] = [new]
        if self.feeds_formulas(plans):
            workbook = self._to_be_calculated(workbook)
        if workbook != self._workbook:
            parts[self._main] = [workbook]
        return self._archive.with_parts(parts)

    def lacks(self, text: str) -> str:
        return "".join(re.findall("[\ud800-\udfff]", text))

    def formulas(self) -> Iterator[tuple[str, str]]:
        for name, xml in self._with_formulas.items():
            for formula in nodes(xml, "f"):
                text = re.sub('"[^"]*"', "", unescaped(formula.body))
                if formula.get("t") == "shared":  # it stands for those of many rows
                    text = re.sub(r"(?<![:$])\b([A-Z]{1,3})\d+\b(?![:(])", r"\1:\1", text)
                yield name, text

    @cached_property
    def _with_formulas(self) -> dict[str, str]:
        texts = ((name, self._archive.text(part)) for name, (_, part) in self._sheets.items())
        return {name: xml for name, xml in texts if "</f>" in xml or ":f>" in xml}

    def _to_be_calculated(self, workbook: str) -> str:
        """Ask Excel to work the formulas out again when it opens the file.

        The usual request also says that a stored 0 is no true result. So where there is one, the
        file is marked as last calculated by an older Excel instead.
        """
        zero = re.compile(r"(?:f>|/>)\s*<(?:\w+:)?v>0<")
        has_zero = any(map(zero.search, self._with_formulas.values()))
        request = {"calcId": "0"} if has_zero else {"fullCalcOnLoad": "1"}
        if settings := first(workbook, "calcPr"):
            asked = settings.is_on("fullCalcOnLoad")
            return spliced(
                workbook, [] if asked else [settings.becomes(settings.text_with(request))]
            )
        *_, last = nodes(workbook, _BEFORE_CALCULATION)
        new = tag_text(f"{last.prefix}calcPr", request)
        return spliced(workbook, [Hunk(last.end, last.end, new)])

    @cached_property
    def _strings(self) -> list[Node]:
        part = next(self._linked(self._main, "sharedStrings"), "xl/sharedStrings.xml")
        return list(nodes(self._archive.text(part), "si"))

    def _string(self, index: int) -> str:
        return self._strings[index].body

    @cached_property
    def _styles(self) -> dict[str, Node]:
        part = next(self._linked(self._main, "styles"), "xl/styles.xml")
        listing = first(self._archive.text(part), "cellXfs")
        return {str(n): xf for n, xf in enumerate(nodes(listing.body if listing else "", "xf"))}

    def _style(self, number: str) -> Node | None:
        return self._styles.get(number or "0")

    def _links(self, part: str) -> Iterator[tuple[str, str, str]]:
        """The id, kind and name of each part that this one refers to."""
        folder, name = posixpath.split(part)
        listing = self._archive.text(posixpath.join(folder, "_rels", f"{name}.rels"))
        for link in nodes(listing, "Relationship"):
            target = posixpath.normpath(posixpath.join(folder, unquote(link.get("Target"))))
            yield link.get("Id"), link.get("Type").rpartition("/")[2], target

    def _linked(self, part: str, kind: str) -> Iterator[str]:
        return (target for _, found, target in self._links(part) if found == kind)
