"""Titles and headings: the display face, capitals, small capitals and letter-spacing."""

import math
import re
import unicodedata
from collections.abc import Iterable

import uharfbuzz as hb

from cardsmith.press.style import Style
from cardsmith.press.type.font import NO_LIGATURES
from cardsmith.press.type.fonts import CUTS, Fonts
from cardsmith.press.type.runs import Glyph, GlyphRun, SetLine
from cardsmith.press.type.text import Align, PlacedText, label

_GREEK_ACCENT = re.compile("(?<=[\u0391-\u03c9\u0308])\u0301")
_PARTED_VOWELS = re.compile("(?<=[άέό])[ιυ]")
_TURKISH_LETTER = re.compile("[ıİğĞ]")  # Romanian is often typed with ş
_SPACING = 0.07  # ems; any more, and a PDF viewer takes each letter for a word


def title_fonts(style: Style, fonts: Fonts, text: str) -> Fonts:
    """The display face in every cut, if it has all of this text; otherwise the text's fonts."""
    if style.display and style.display.sets_plainly(" ".join(text.split())):
        return Fonts(dict.fromkeys(CUTS.values(), style.display), ())
    return fonts


def heading(
    style: Style,
    fonts: Fonts,
    text: str,
    x: float,
    y: float,
    size: float,
    colour: str,
    *,
    align: Align = "centre",
    width: float | None = None,
    case: str | None = None,
) -> PlacedText:
    """A `label` in the display face, and by default in the case of the style's headings."""
    line = label(title_fonts(style, fonts, text), text, x, y, size, colour, bold=True, align=align)
    return within(cased(line, case or style.case), width)


def widest_cased(
    style: Style,
    fonts: Fonts,
    texts: Iterable[str],
    case: str,
    *,
    display: bool = True,
    bold: bool = True,
) -> float:
    """The ems that a set of labels needs to share a case; infinite if one cannot take it."""
    widest = 0.0
    for text in (text for text in texts if case != "as-typed" and text != text.upper()):
        face = title_fonts(style, fonts, text) if display else fonts
        typed = label(face, text, 0, 0, 1, style.ink, bold=bold)
        line = cased(typed, case)
        widest = max(widest, math.inf if line is typed else line.width)
    return widest


def within(line: PlacedText, width: float | None) -> PlacedText:
    """Set smaller, if it is wider than `width`."""
    if width is None or line.width <= width:
        return line
    return line._replace(size=line.size * width / line.width)


def cased(text: PlacedText, case: str) -> PlacedText:
    """In spaced capitals, large or small. The PDF's text stays as it was typed."""
    if case == "as-typed" or not all(_has_capitals(r) for line in text.lines for r in line.runs):
        return text
    lines = [tuple(_cased(run, case) for run in line.runs) for line in text.lines]
    return text._replace(lines=[SetLine(runs, sum(run.width for run in runs)) for runs in lines])


def _unaccented(text: str) -> str:
    """Greek capitals drop their accents, and mark instead a vowel that one had kept apart."""
    if text.isascii():
        return text
    marked = unicodedata.normalize("NFD", _PARTED_VOWELS.sub("\\g<0>\u0308", text))
    return unicodedata.normalize("NFC", _GREEK_ACCENT.sub("", marked))


def _capitals(text: str) -> str:
    return _unaccented(text).replace("ß", "ẞ").upper()


def _has_capitals(run: GlyphRun) -> bool:
    """Turkish capitals keep a dot, which other languages' do not, so Turkish stays as typed."""
    capitals = _capitals(run.text)
    plain = run.glyphs is None and len(capitals) == len(run.text) > 0
    return plain and run.font.sets_plainly(capitals) and not _TURKISH_LETTER.search(run.text)


def _cased(run: GlyphRun, case: str) -> GlyphRun:
    font = run.font
    small = case == "small-capitals" and "smcp" in font.face.get_language_feature_tags("GSUB", 0)
    buffer = hb.Buffer()
    buffer.add_codepoints(list(map(ord, _unaccented(run.text) if small else _capitals(run.text))))
    buffer.guess_segment_properties()
    buffer.language = "und"
    hb.shape(font.shaper, buffer, NO_LIGATURES | {"smcp": small})
    if len(buffer.glyph_infos) != len(run.text):
        return run
    placed = zip(buffer.glyph_infos, buffer.glyph_positions or (), run.text, strict=True)
    glyphs = [
        Glyph(info.codepoint, char, min(at.x_advance / font.em, font.advance(info.codepoint)))
        for info, at, char in placed
    ]
    spaced = (*(g._replace(advance=g.advance + _SPACING) for g in glyphs[:-1]), glyphs[-1])
    return GlyphRun(font, run.text, sum(glyph.advance for glyph in spaced), spaced)
