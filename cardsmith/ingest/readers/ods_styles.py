"""The formatting of an OpenDocument file: named styles, each building on a parent."""

import re
from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element

from cardsmith.ingest.readers.package import attributes, local
from cardsmith.ingest.readers.text_cells import PLAIN, CellFormat, StyledText

_STYLE = "{urn:oasis:names:tc:opendocument:xmlns:style:1.0}"
_COLOUR = re.compile("#(?!ffffff)[0-9a-f]{6}")
_DEEPEST = 20
_SIGNS = {"s": " ", "tab": "\t", "line-break": "\n", "p": "\n", "h": "\n"}
_UNSHOWN = ("annotation", "note", "frame", "ruby-text", "tracked-changes", "table-of-content")
STYLE_LISTS = ("font-face-decls", "styles", "automatic-styles")


class Styles:
    def __init__(self) -> None:
        self._styles: dict[tuple[str, str], tuple[str, dict[str, str]]] = {}
        self._looks: dict[tuple[str, str, CellFormat], CellFormat] = {}
        self._families: dict[str, str] = {}

    def add(self, elements: Iterable[Element]) -> None:
        for style in elements:
            if style.tag == f"{_STYLE}font-face":
                face = attributes(style)
                self._families[face.get("name", "")] = face.get("font-family", "")
            elif style.tag == f"{_STYLE}style":
                key = (style.get(f"{_STYLE}family", ""), style.get(f"{_STYLE}name", ""))
                settings = {local(name): value for part in style for name, value in part.items()}
                if line := settings.get("text-line-through-type"):  # either word sets the line
                    settings.setdefault("text-line-through-style", line)
                if font := settings.get("font-name"):
                    settings["font-family"] = self._families.get(font) or font
                self._styles[key] = (style.get(f"{_STYLE}parent-style-name", ""), settings)

    def settings(self, family: str, name: str) -> dict[str, str]:
        settings: dict[str, str] = {}
        for _ in range(_DEEPEST):
            if (family, name) not in self._styles:
                break
            name, own = self._styles[family, name]
            settings = own | settings
        return settings

    def look(self, family: str, name: str, around: CellFormat = PLAIN) -> CellFormat:
        """The look of a style. What it leaves unsaid is as in the text `around` it."""
        key = (family, name, around)
        if key not in self._looks:
            self._looks[key] = _changed(around, self.settings(family, name))
        return self._looks[key]

    def runs(self, element: Element, look: CellFormat) -> Iterator[StyledText]:
        """The text in an element. Each paragraph starts with a line break."""
        name, own = local(element.tag), attributes(element)
        family = "paragraph" if name in ("p", "h") else "text"
        look = self.look(family, own.get("style-name", ""), look)
        if name == "a":  # a link's underline is no emphasis
            look = look._replace(underline=False)
        yield _SIGNS.get(name, "") * min(int(own.get("c", 1)), 3), look
        yield element.text or "", look
        for child in element:
            yield from () if local(child.tag) in _UNSHOWN else self.runs(child, look)
            yield child.tail or "", look


def _changed(look: CellFormat, settings: dict[str, str]) -> CellFormat:
    if weight := settings.get("font-weight"):
        look = look._replace(bold=weight in ("bold", "600", "700", "800", "900"))
    if slant := settings.get("font-style"):
        look = look._replace(italic=slant != "normal")
    if line := settings.get("text-line-through-style"):
        look = look._replace(struck=line != "none")
    if line := settings.get("text-underline-style"):
        look = look._replace(underline=line != "none")
    if family := settings.get("font-family"):
        look = look.in_font(family)
    if position := settings.get("text-position"):
        script = "subscript" if position.startswith(("sub", "-")) else "superscript"
        look = look._replace(script="" if position.startswith("0") else script)
    if colour := settings.get("background-color", "").lower():
        look = look._replace(fill=colour if _COLOUR.fullmatch(colour) else "")
    if colour := settings.get("color", "").lower():
        look = look.in_colour(colour if _COLOUR.fullmatch(colour) else "")
    return look
