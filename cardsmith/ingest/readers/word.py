"""Word documents: the paragraphs as the lines of a typed quiz, and each table as a sheet."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile
from xml.etree.ElementTree import Element

from cardsmith.ingest.cells import Book
from cardsmith.ingest.layouts.lines import from_lines, stray
from cardsmith.ingest.readers import limits
from cardsmith.ingest.readers.builder import BookBuilder, Spanning, as_fill
from cardsmith.ingest.readers.package import Package, local
from cardsmith.ingest.readers.text_cells import PLAIN, CellFormat, StyledText
from cardsmith.model.places import column_letter
from cardsmith.words.catalogue import sentence

_SIGNS = {"br": "\n", "cr": "\n", "tab": " ", "noBreakHyphen": "-", "softHyphen": "\xad"}
_UNSHOWN = ("del", "moveFrom", "pPr", "rt", "txbxContent", "Fallback")
_OFF = ("0", "false", "none", "baseline", "auto", "clear", "FFFFFF")


def read_word(package: Package, builder: BookBuilder) -> Book:
    document, number = _Document(package), 0
    tables: dict[Element, list[list[Spanning]]] = {}
    builder.start_sheet(None, unit="paragraph", escaped=False)
    for path, batch in package.batches("word/document.xml", ("body", "tbl", "sdt", "sdtContent")):
        for element in batch:
            if local(element.tag) == "tr":
                row = [document.cell(cell) for cell in element.iterfind("{*}tc")]
                tables.setdefault(path[-1], []).append(row)
            elif local(element.tag) == "p":
                number += 1
                cell = builder.rich_cell(*document.cell(element)[:2], number, 0)
                builder.add_row(number, {0: cell} if cell.text else {})
            if any(local(x.tag) in ("drawing", "pict", "object", "oMath") for x in element.iter()):
                builder.report("picture", sentence("readers.word_picture"), (max(number, 1), 0))
    for index, rows in enumerate(tables.values(), 1):
        builder.add_table(f"Table {index}", rows)
    book = builder.book(sentence("readers.as_word"))
    text, *sheets = book.sheets
    if lines := from_lines(text):
        return replace(book, sheets=(lines, *sheets))
    if not sheets:
        raise limits.refusal("readers.no_questions_in_word", book.file)
    strays = (stray(row.cells[0].text, text.locate(row.number, 0)) for row in text.rows)
    return replace(book, sheets=tuple(sheets), findings=(*book.findings, *strays))


def _settings(element: Element | None) -> dict[str, str]:
    """The properties within an element, such as {'b': '1'}, without tracked changes."""
    inner = takewhile(lambda x: "Change" not in x.tag, () if element is None else element.iter())
    found = ((local(x.tag), _own(x)) for x in inner)
    return {name: x.get("fill") or x.get("val") or x.get("ascii", "1") for name, x in found}


def _own(element: Element) -> dict[str, str]:
    return {local(name): value for name, value in element.items()}


class _Document:
    """The styles and automatic lists, with how far each list has counted."""

    def __init__(self, package: Package) -> None:
        styles = package.items("word/styles.xml")
        self._styles = {_own(style).get("styleId"): _settings(style) for style in styles}
        self._lists: dict[str | None, list[dict[str, str]]] = {}
        for x in package.items("word/numbering.xml"):
            own, levels = _settings(x), [_settings(level) for level in x.iterfind("{*}lvl")]
            shared = self._lists.get(f"kind {own.get('abstractNumId')}", levels)
            name = _own(x).get("numId") or f"kind {_own(x).get('abstractNumId')}"
            self._lists[name] = [*map(dict, shared)] if "startOverride" in own else shared

    def cell(self, element: Element) -> Spanning:
        """A paragraph or a table's cell. A highlight anywhere in it is its fill."""
        runs, own = list(self._runs(element, PLAIN)), _settings(element.find("{*}tcPr"))
        fills = [look.fill for text, look in runs if text.strip() and look.fill]
        return runs, CellFormat(fill=max([_look(own).fill, *fills])), int(own.get("gridSpan", 1)), 1

    def _runs(self, element: Element, look: CellFormat) -> Iterator[StyledText]:
        name = local(element.tag)
        if name in ("p", "r"):
            own = _settings(element.find(f"{{*}}{name}Pr"))
            own = self._styles.get(own.get(f"{name}Style", ""), {}) | own
            look = _look(own) if name == "r" else look
            yield (f"\n{self._label(own)}" if name == "p" else ""), PLAIN
        if name == "sym":
            yield chr(int(_own(element)["char"], 16) & 0xFF), look.in_font(_own(element)["font"])
        yield (element.text or "") if name == "t" else _SIGNS.get(name, ""), look
        for child in element:
            yield from () if local(child.tag) in _UNSHOWN else self._runs(child, look)

    def _label(self, own: dict[str, str]) -> str:
        """What stands before a paragraph of a list, such as '3.' or 'b)', or # for a heading."""
        if not (levels := self._lists.get(own.get("numId"), [])[int(own.get("ilvl", 0)) :]):
            return "# " * own.get("name", "").lower().startswith("heading")
        count, form = int(levels[0].get("next", levels[0].get("start", 1))), levels[0].get("numFmt")
        for level in levels:
            level["next"] = level.get("start", "1") if level is not levels[0] else str(count + 1)
        if form == "bullet" or not ("Letter" in str(form) or int(own.get("ilvl", 0))):
            return "• " if form == "bullet" else f"{count}. "
        return f"{column_letter(max(count - 1, 0)).lower()}) "


def _look(own: dict[str, str]) -> CellFormat:
    on = {name: value for name, value in own.items() if value not in _OFF}
    fill = as_fill(on.get("highlight") or f"#{on.get('shd')}")
    red, green, blue = bytes.fromhex(as_fill(ink := f"#{on.get('color')}")[1:] or "000000")
    if abs(red - green) > 90 and max(red, green) > blue + 60:  # red or green letters mark as well
        fill = as_fill(ink)
    look = CellFormat("b" in on, "i" in on, "strike" in on, on.get("vertAlign", ""), fill)
    return look._replace(underline="u" in on).in_font(on.get("rFonts", ""))
