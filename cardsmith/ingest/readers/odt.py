"""OpenDocument texts, as LibreOffice Writer saves them."""

from collections.abc import Iterable
from xml.etree.ElementTree import Element

from cardsmith.ingest.cells import Book
from cardsmith.ingest.readers.builder import BookBuilder, Spanning
from cardsmith.ingest.readers.ods_styles import STYLE_LISTS, Styles
from cardsmith.ingest.readers.package import Package, attributes, local
from cardsmith.ingest.readers.prose import Document, highlighted, list_label
from cardsmith.ingest.readers.text_cells import PLAIN
from cardsmith.words.catalogue import sentence


def read_odt(package: Package, builder: BookBuilder) -> Book:
    text = _Text(Document(builder))
    text.add_styles(package.items("styles.xml", *STYLE_LISTS))
    for path, batch in package.batches("content.xml", (*STYLE_LISTS, "body", "text", "section")):
        if local(path[-1].tag) in STYLE_LISTS:
            text.add_styles(batch)
        else:
            for element in batch:
                text.add(element)
    return text.document.book(sentence("readers.as_odt"))


class _Text:
    def __init__(self, document: Document) -> None:
        self.document, self._styles = document, Styles()
        self._forms: dict[str, list[str]] = {}  # of each style of list, by level
        self._counts: dict[tuple[str, int], int] = {}

    def add_styles(self, elements: Iterable[Element]) -> None:
        for style in elements:
            self._styles.add([style])
            forms = [attributes(level).get("num-format", "") for level in style]
            self._forms[attributes(style).get("name", "")] = forms

    def add(self, element: Element, style: str = "", depth: int = 0, label: str = "") -> None:
        name, own = local(element.tag), attributes(element)
        if name == "table":
            for row in element.iterfind(".//{*}table-row"):
                self.document.add_row(element, [*map(self._cell, row.iterfind("{*}table-cell"))])
        elif name == "list":
            style = own.get("style-name", style)
            if not depth and "continue-list" not in own and own.get("continue-numbering") != "true":
                self._counts[style, 0] = 0
            for item in element:
                for n, part in enumerate(item):
                    plain = n or local(item.tag) != "list-item" or local(part.tag) == "list"
                    self.add(
                        part, style, depth + 1, "" if plain else self._label(item, style, depth)
                    )
        elif name in ("p", "h"):
            runs = [*self._styles.runs(element, PLAIN)]
            runs.insert(1, ("# " * (name == "h") + label, PLAIN))
            settings = self._styles.settings("paragraph", own.get("style-name", ""))
            self.document.add(
                runs, depth or int(bool(settings.get("margin-left", "").strip("0.cmin")))
            )
        if name != "list" and element.find(".//{*}frame") is not None:
            self.document.skip_picture()

    def _label(self, item: Element, style: str, depth: int) -> str:
        count = int(attributes(item).get("start-value", self._counts.get((style, depth), 0) + 1))
        self._counts |= {(style, depth): count, (style, depth + 1): 0}
        form = "".join(self._forms.get(style, [])[depth:][:1])
        return list_label(count, form and ("a" if form in "aA" else "1"), depth)

    def _cell(self, cell: Element) -> Spanning:
        runs, own = [*self._styles.runs(cell, PLAIN)], attributes(cell)
        fill = self._styles.look("table-cell", own.get("style-name", "")).fill
        across, down = (int(own.get(f"number-{x}-spanned", 1)) for x in ("columns", "rows"))
        return runs, highlighted(runs, fill), across, down
