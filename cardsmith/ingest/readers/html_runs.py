"""The HTML in a field or a cell, as runs of styled text."""

import re

from cardsmith.ingest.readers.builder import as_fill
from cardsmith.ingest.readers.text_cells import PLAIN, CellFormat, StyledText, without_entities

# Only a whole tag is markup, so that `x<y` stays as it is.
_MARKUP = re.compile(
    r"(?i)<!--[^<>]*-->|<(/?)([a-z][a-z0-9:]*+)((?:[\s/](?:[^<>\"]|\"[^\"<]*+\")*+)?)>"
)
_BLOCKS = ("div", "p", "li", "tr", "hr", "h1", "h2", "h3", "h4", "ul", "ol", "blockquote")
_EMPTY = ("br", "hr", "img", "wbr")
_UNSHOWN = ("style", "script", "rt", "rp")
_FONT = re.compile(r"(?:font-family:|face=)[\"']*([a-z0-9]*)")
_COLOUR = re.compile(r"(?<!-)(?<!bg)color[:=][\"']*(#?\w{3,20})")
_SCRIPTS = {"sup": "superscript", "sub": "subscript"}
_DEEPEST = 100


def html_runs(html: str) -> list[StyledText]:
    runs: list[StyledText] = []
    opened: list[tuple[str, CellFormat]] = [("", PLAIN)]
    at, line_is_empty = 0, True
    for found in [*_MARKUP.finditer(html), None]:
        inside, look = opened[-1]
        text = html[at : found.start() if found else None]
        if text and inside not in _UNSHOWN:
            if look.underline and any(name == "a" for name, _ in opened):
                look = look._replace(underline=False)  # a link's own, and no emphasis
            runs.append((without_entities(text), look))
            line_is_empty = line_is_empty and text.isspace()
        if not found:
            break
        at, name = found.end(), (found[2] or "").lower()
        if name == "br" or (name in _BLOCKS and not line_is_empty):
            runs.append(("\n", PLAIN))
            line_is_empty = True
        elif name in ("td", "th"):
            runs.append((" ", PLAIN))
        if found[1]:
            depths = [depth for depth, (other, _) in enumerate(opened) if other == name]
            del opened[depths[-1] if depths else len(opened) :]
        elif name and name not in _EMPTY and len(opened) < _DEEPEST:
            opened.append((name, _styled(look, name, found[3].lower().replace(" ", ""))))
    return runs


def _styled(look: CellFormat, name: str, attributes: str) -> CellFormat:
    heavy = "font-weight:bold" in attributes or "font-weight:700" in attributes
    shift = attributes.partition("vertical-align:")[2][:3]
    lined = re.search("text-decoration[a-z-]{0,5}:[a-z-]{0,20}underline", attributes)
    if font := _FONT.search(attributes.replace("&quot;", "")):
        look = look.in_font(font[1])
    if colour := _COLOUR.search(attributes):
        look = look.in_colour(as_fill(colour[1]))
    return look._replace(
        bold=look.bold or name in ("b", "strong") or heavy,
        italic=look.italic or name in ("i", "em", "cite") or "font-style:italic" in attributes,
        struck=look.struck or name in ("s", "strike", "del"),
        underline=look.underline or name == "u" or bool(lined),
        script=_SCRIPTS.get(name) or _SCRIPTS.get(shift, look.script),
    )
