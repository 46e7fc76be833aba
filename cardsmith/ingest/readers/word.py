"""Word documents: the paragraphs as the lines of a typed quiz, and each table as a sheet."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from xml.etree.ElementTree import Element

from cardsmith.ingest.cells import Book
from cardsmith.ingest.readers.builder import BookBuilder, Spanning, as_fill
from cardsmith.ingest.readers.package import Package, attributes, local
from cardsmith.ingest.readers.prose import Document, highlighted, list_label
from cardsmith.ingest.readers.text_cells import PLAIN, CellFormat, StyledText
from cardsmith.words.catalogue import sentence

_SIGNS = {"br": "\n", "cr": "\n", "tab": "\t", "noBreakHyphen": "-", "softHyphen": "\xad"}
_UNSHOWN = ("del", "moveFrom", "pPr", "rt", "txbxContent", "Fallback")
_DRAWN = ("drawing", "imagedata", "shape", "object", "oMath")  # a rule across the page is a rect
_OFF = ("0", "false", "none", "baseline", "auto", "clear", "FFFFFF")


def read_word(package: Package, builder: BookBuilder) -> Book:
    styles, document = _Styles(package), Document(builder)
    for path, batch in package.batches("word/document.xml", ("body", "tbl", "sdt", "sdtContent")):
        for element in batch:
            if local(element.tag) == "tr":
                row = [styles.cell(cell) for cell in element.iterfind("{*}tc")]
                document.add_row(path[-1], row)
            elif local(element.tag) == "p":
                runs = styles.cell(element)[0]
                document.add(runs, _indent(element, runs))
            if any(local(x.tag) in _DRAWN for x in element.iter()):
                document.skip_picture()
    return document.book(sentence("readers.as_word"))


def _indent(paragraph: Element, runs: Sequence[StyledText]) -> int:
    """In steps of a quarter of an inch. A tab makes two."""
    own = [attributes(x) for x in paragraph.iterfind("{*}pPr/{*}ind")]
    twips = sum(int(n) for x in own for k in ("left", "firstLine") if (n := x.get(k, "")).isdigit())
    text = "".join(text for text, _ in runs).lstrip("\n").expandtabs(8)
    return twips // 360 + (len(text) - len(text.lstrip())) // 4


def _settings(element: Element | None) -> dict[str, str]:
    """The properties within an element, such as {'b': '1'}, without tracked changes."""
    inner = takewhile(lambda x: "Change" not in x.tag, () if element is None else element.iter())
    found = ((local(x.tag), attributes(x)) for x in inner)
    return {name: x.get("fill") or x.get("val") or x.get("ascii", "1") for name, x in found}


class _Styles:
    """The styles and automatic lists, with how far each list has counted."""

    def __init__(self, package: Package) -> None:
        styles = package.items("word/styles.xml")
        self._styles = {attributes(style).get("styleId"): _settings(style) for style in styles}
        self._lists: dict[str | None, list[dict[str, str]]] = {}
        for x in package.items("word/numbering.xml"):
            own, levels = _settings(x), [_settings(level) for level in x.iterfind("{*}lvl")]
            shared = self._lists.get(f"kind {own.get('abstractNumId')}", levels)
            name = attributes(x).get("numId") or f"kind {attributes(x).get('abstractNumId')}"
            self._lists[name] = [*map(dict, shared)] if "startOverride" in own else shared

    def cell(self, element: Element) -> Spanning:
        """A paragraph or a table's cell."""
        runs, own = list(self._runs(element, PLAIN)), _settings(element.find("{*}tcPr"))
        return runs, highlighted(runs, _look(own).fill), int(own.get("gridSpan", 1)), 1

    def _runs(self, element: Element, look: CellFormat) -> Iterator[StyledText]:
        name = local(element.tag)
        if name in ("p", "r"):
            own = _settings(element.find(f"{{*}}{name}Pr"))
            own = self._styles.get(own.get(f"{name}Style", ""), {}) | own
            look = _look(own) if name == "r" else look
            yield (f"\n{self._label(own)}" if name == "p" else ""), PLAIN
        if name == "sym":
            yield (
                chr(int(attributes(element)["char"], 16) & 0xFF),
                look.in_font(attributes(element)["font"]),
            )
        yield (element.text or "") if name == "t" else _SIGNS.get(name, ""), look
        for child in element:
            yield from () if local(child.tag) in _UNSHOWN else self._runs(child, look)

    def _label(self, own: dict[str, str]) -> str:
        """What stands before a paragraph of a list, such as '3.' or 'b)', or # for a heading."""
        depth = int(own.get("ilvl", 0))
        if not (levels := self._lists.get(own.get("numId"), [])[depth:]):
            return "# " * own.get("name", "").lower().startswith("heading")
        count, form = int(levels[0].get("next", levels[0].get("start", 1))), levels[0].get("numFmt")
        for level in levels:
            level["next"] = level.get("start", "1") if level is not levels[0] else str(count + 1)
        lettered = "Letter" in str(form) or form == "russianLower"
        return list_label(count, "" if form == "bullet" else "a" if lettered else "1", depth)


def _look(own: dict[str, str]) -> CellFormat:
    on = {name: value for name, value in own.items() if value not in _OFF}
    fill = as_fill(on.get("highlight") or f"#{on.get('shd')}")
    look = CellFormat("b" in on, "i" in on, "strike" in on, on.get("vertAlign", ""), fill)
    look = look.in_colour(as_fill(f"#{on.get('color')}")).in_font(on.get("rFonts", ""))
    return look._replace(underline="u" in on)
