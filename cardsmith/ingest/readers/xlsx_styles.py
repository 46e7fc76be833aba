"""The formatting of an xlsx workbook: fonts, fills and number formats, by style number."""

import colorsys
import re
from collections.abc import Sequence
from xml.etree.ElementTree import Element

from cardsmith.ingest.readers.formats import BUILT_IN
from cardsmith.ingest.readers.locales import USUAL
from cardsmith.ingest.readers.package import Package, is_on, local
from cardsmith.ingest.readers.text_cells import PLAIN, CellFormat

_RGB = re.compile("[0-9a-f]{6}")
_UNWANTED = ("borders", "cellStyleXfs", "cellStyles", "dxfs")  # long in some files, so not held
_MOST_STYLES = 200_000


def font_look(font: Element, palette: Sequence[str] = (), theme: Sequence[str] = ()) -> CellFormat:
    """The look of a style's font, or of a run's."""
    settings = {local(setting.tag): setting.get("val", "1") for setting in font}
    script = settings.get("vertAlign", "")
    is_link = any(setting.get("theme") in ("10", "11") for setting in font)  # by its colour
    colour = font.find("{*}color")
    look = CellFormat(
        bold=is_on(settings.get("b")),
        italic=is_on(settings.get("i")),
        struck=is_on(settings.get("strike")),
        script=script if script in ("superscript", "subscript") else "",
        underline=settings.get("u", "none") != "none" and not is_link,
    ).in_font(settings.get("name") or settings.get("rFont", ""))
    return look if colour is None or is_link else look.in_colour(_rgb(colour, palette, theme))


def read_looks(package: Package, styles: str, theme: str) -> dict[str | None, CellFormat]:
    """Each style's look, by the text of its number. A cell that names none has the first."""
    lists: dict[str, list[Element]] = {}
    wanted = ("numFmts", "fonts", "fills", "cellXfs", "indexedColors")
    if styles in package:
        for path, batch in package.batches(styles, (*wanted, "colors", *_UNWANTED)):
            if (name := local(path[-1].tag)) in wanted:
                lists.setdefault(name, []).extend(batch)
                if len(lists[name]) > _MOST_STYLES:
                    raise ValueError("more styles than any program allows")
    formats = {str(number): code for number, code in BUILT_IN.items()}
    for own in lists.get("numFmts", ()):
        formats[own.get("numFmtId", "")] = own.get("formatCode", "")
    palette = [c.get("rgb", "") for c in lists.get("indexedColors", ())]
    colours = [_fill_colour(fill) for fill in lists.get("fills", ())]
    inks = [part for font in lists.get("fonts", ()) for part in font if part.get("theme") != "1"]
    themed = _theme(package, theme) if any("theme" in c.attrib for c in colours + inks) else []
    fonts = {str(n): font_look(f, palette, themed) for n, f in enumerate(lists.get("fonts", ()))}
    fills = {str(n): _rgb(colour, palette, themed) for n, colour in enumerate(colours)}
    looks: dict[str | None, CellFormat] = {
        str(number): fonts.get(style.get("fontId", "0"), PLAIN)._replace(
            fill=fills.get(style.get("fillId", ""), ""),
            number_format=formats.get(style.get("numFmtId", ""), "General"),
        )
        for number, style in enumerate(lists.get("cellXfs", ()))
    }
    return looks | {None: looks.get("0", PLAIN)}


def _fill_colour(fill: Element) -> Element:
    """The colour of a plain or patterned fill, or the first of a gradient."""
    pattern = fill.find("{*}patternFill")
    if pattern is None:
        colour = fill.find(".//{*}color")
    elif pattern.get("patternType", "none") in ("none", "gray125"):
        colour = None
    else:
        colour = pattern.find("{*}fgColor")
    return Element("none") if colour is None else colour


def _theme(package: Package, name: str) -> list[str]:
    colours = dict(USUAL["theme"])
    for element in package.items(name):
        for slot in element.iterfind("{*}clrScheme/*"):
            for colour in slot[:1]:
                colours[local(slot.tag)] = colour.get("lastClr") or colour.get("val", "")
    return list(colours.values())


def _rgb(colour: Element, palette: Sequence[str], theme: Sequence[str]) -> str:
    code = colour.get("rgb", "")
    theme, palette = theme or [*USUAL["theme"].values()], palette or USUAL["palette"].split()
    for attribute, table in (("theme", theme), ("indexed", palette)):
        if not code and 0 <= (index := int(colour.get(attribute, -1))) < len(table):
            code = table[index]
    if not _RGB.fullmatch(code := code[-6:].lower()):
        return ""
    if 0 < abs(tint := float(colour.get("tint", 0))) <= 1:
        hue, light, saturation = colorsys.rgb_to_hls(*(n / 255 for n in bytes.fromhex(code)))
        light = light * (1 + tint) if tint < 0 else light + (1 - light) * tint
        code = bytes(round(n * 255) for n in colorsys.hls_to_rgb(hue, light, saturation)).hex()
    return "" if code == "ffffff" else f"#{code}"
