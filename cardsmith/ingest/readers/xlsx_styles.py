"""The formatting of an xlsx workbook: fonts, fills and number formats, by style number."""

import colorsys
import re
from collections.abc import Sequence
from xml.etree.ElementTree import Element

from cardsmith.ingest.readers.formats import BUILT_IN
from cardsmith.ingest.readers.package import Package, local
from cardsmith.ingest.readers.text_cells import PLAIN, CellFormat

# The palette of a file that brings none of its own.
_PALETTE = (
    "000000 ffffff ff0000 00ff00 0000ff ffff00 ff00ff 00ffff "
    "000000 ffffff ff0000 00ff00 0000ff ffff00 ff00ff 00ffff "
    "800000 008000 000080 808000 800080 008080 c0c0c0 808080 "
    "9999ff 993366 ffffcc ccffff 660066 ff8080 0066cc ccccff "
    "000080 ff00ff ffff00 00ffff 800080 800000 008080 0000ff "
    "00ccff ccffff ccffcc ffff99 99ccff ff99cc cc99ff ffcc99 "
    "3366ff 33cccc 99cc00 ffcc00 ff9900 ff6600 666699 969696 "
    "003366 339966 003300 333300 993300 993366 333399 333333"
)
_THEME = "ffffff 000000 e7e6e6 44546a 4472c4 ed7d31 a5a5a5 ffc000 5b9bd5 70ad47 0563c1 954f72"
_THEME_ORDER = "lt1 dk1 lt2 dk2 accent1 accent2 accent3 accent4 accent5 accent6 hlink folHlink"
_RGB = re.compile("[0-9a-f]{6}")
_UNWANTED = ("borders", "cellStyleXfs", "cellStyles", "dxfs")  # long in some files, so not held
_MOST_STYLES = 200_000


def is_on(setting: str | None) -> bool:
    return setting in ("1", "true")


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
    colours = dict(zip(_THEME_ORDER.split(), _THEME.split(), strict=True))
    for element in package.items(name):
        for slot in element.iterfind("{*}clrScheme/*"):
            for colour in slot[:1]:
                colours[local(slot.tag)] = colour.get("lastClr") or colour.get("val", "")
    return list(colours.values())


def _rgb(colour: Element, palette: Sequence[str], theme: Sequence[str]) -> str:
    code = colour.get("rgb", "")
    for attribute, table in (
        ("theme", theme or _THEME.split()),
        ("indexed", palette or _PALETTE.split()),
    ):
        if not code and 0 <= (index := int(colour.get(attribute, -1))) < len(table):
            code = table[index]
    if not _RGB.fullmatch(code := code[-6:].lower()):
        return ""
    if 0 < abs(tint := float(colour.get("tint", 0))) <= 1:
        hue, light, saturation = colorsys.rgb_to_hls(*(n / 255 for n in bytes.fromhex(code)))
        light = light * (1 + tint) if tint < 0 else light + (1 - light) * tint
        code = bytes(round(n * 255) for n in colorsys.hls_to_rgb(hue, light, saturation)).hex()
    return "" if code == "ffffff" else f"#{code}"
