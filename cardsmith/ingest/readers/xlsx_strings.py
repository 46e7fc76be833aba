"""The text in an xlsx workbook: plain or in runs, in its cell or in the shared list."""

import re
from xml.etree.ElementTree import Element

from cardsmith.ingest.readers.package import Package, local
from cardsmith.ingest.readers.text_cells import CellFormat
from cardsmith.ingest.readers.xlsx_styles import font_look

Stored = str | list[tuple[str, CellFormat | None]]
"""Plain text, or runs. A run with no look of its own has its cell's."""


def unescaped(text: str) -> str:
    """Characters that XML cannot hold are written like `_x000D_`."""
    if "_x" not in text:
        return text
    text = re.sub("_x([0-9A-Fa-f]{4})_", lambda found: chr(int(found[1], 16)), text)
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def stored_text(item: Element) -> Stored:
    if len(item) == 1 and (only := item[0]).tag[-1] == "t":
        text = only.text or ""
        return unescaped(text) if "_" in text else text
    runs: list[tuple[str, CellFormat | None]] = []
    for child in item:  # the others are a guide to pronunciation
        name = local(child.tag)
        if name == "t":
            runs.append((unescaped(child.text or ""), None))
        elif name == "r":
            font = child.find("{*}rPr")
            look = None if font is None else font_look(font)
            runs.append((unescaped(child.findtext("{*}t", "")), look))
    return runs


class SharedStrings:
    """The list is read only as far as it is used, so that a refusal need not wait for its end."""

    def __init__(self, package: Package, part: str) -> None:
        self._batches = package.batches(part, ()) if part in package else iter(())
        self._known: list[Stored] = []

    def get(self, index: int) -> Stored:
        while not 0 <= index < len(self._known):
            if not (found := next(self._batches, None)):
                raise LookupError("no such shared string")
            self._known += map(stored_text, found[1])
        return self._known[index]
