"""One font file: what it can set, and how wide."""

import unicodedata
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

import uharfbuzz as hb

from cardsmith.model.errors import CardsmithError
from cardsmith.press.memo import ByPair, Memo
from cardsmith.storage.files import read_bytes
from cardsmith.words.catalogue import sentence

# An optional ligature would be read back from the PDF as one letter.
NO_LIGATURES = {"liga": False, "clig": False, "dlig": False}
PLAIN_LIMIT = 0x2200
_PLAIN_RANGES = ((0x20, 0x2FF), (0x370, 0x52F), (0x1D00, 0x1DBF), (0x1E00, PLAIN_LIMIT - 1))
_NEEDED_TABLES = {"cmap", "head", "hhea", "hmtx", "maxp"}
_ASCII = "".join(map(chr, range(0x20, 0x7F)))


class _WordWidths(dict[str, float]):
    """Each with a space after it. A deck has too many words for the extra calls of a `Memo`."""

    def __init__(self, advances: Mapping[str, float]) -> None:
        self._advance, self._space = advances.__getitem__, advances[" "]

    def __missing__(self, word: str) -> float:
        self[word] = width = sum(map(self._advance, word), self._space)
        return width


class Font:
    """Widths are in ems."""

    def __init__(self, face: Any, bold: bool = False) -> None:
        self.face = face
        self.shaper = hb.Font(face)
        if face.has_var_data:  # its default may be its thinnest weight
            self.shaper.set_variations({"wght": 700 if bold else 400})
        self.em: int = face.upem
        self.glyphs: Memo[str, int] = Memo(lambda c: self.shaper.get_nominal_glyph(ord(c)) or 0)
        self.advances: Memo[str, float] = Memo(lambda c: self.advance(self.glyphs[c]))
        self.tops: Memo[int, float] = Memo(self._top)
        self.space = self.advances[" "]
        self.word_widths = _WordWidths(self.advances)
        self.kerning = ByPair(self._kerning)
        self._plain: Memo[str, bool] = Memo(self._is_plain)
        self.has_ascii = all(map(self.glyphs.__getitem__, _ASCII))

    @cached_property
    def name(self) -> str:
        name = self.face.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or ""
        return "".join(c for c in name if c.isascii() and (c.isalnum() or c == "-"))[:60] or "Font"

    def _top(self, glyph: int) -> float:
        extents = self.shaper.get_glyph_extents(glyph)
        return float(extents.y_bearing / self.em) if extents else 0

    def advance(self, glyph: int) -> float:
        return float(self.shaper.get_glyph_h_advance(glyph) / self.em)

    def has(self, char: str) -> bool:
        return self.glyphs[char] != 0

    def sets_plainly(self, text: str) -> bool:
        """Whether each character is one glyph of this font, left to right, with no shaping."""
        if self.has_ascii and text.isascii():
            return text.isprintable()
        return all(map(self._plain.__getitem__, text))

    def _kerning(self, first: str, second: str) -> int:
        """How much nearer two plain characters should stand, in thousandths of an em."""
        if " " in (pair := first + second):
            return 0
        buffer = hb.Buffer()
        buffer.add_str(pair)
        buffer.guess_segment_properties()
        buffer.language = "und"
        hb.shape(self.shaper, buffer, NO_LIGATURES)
        glyphs = [self.glyphs[first], self.glyphs[second]]
        if [info.codepoint for info in buffer.glyph_infos] != glyphs:
            return 0
        left, right = buffer.glyph_positions
        kerned = (left.x_advance + right.x_advance) / self.em
        return round(1000 * (self.advances[first] + self.advances[second] - float(kerned)))

    def _is_plain(self, char: str) -> bool:
        category = unicodedata.category(char)
        return (
            any(first <= ord(char) <= last for first, last in _PLAIN_RANGES)
            and (category[0] in "LNPS" or char in " \xa0")
            and self.has(char)
        )


def load_font(path: Path, bold: bool = False) -> Font:
    """A user's font file; the first font of a collection. `bold` sets a variable font's weight."""
    data = read_bytes(path)
    face = hb.Face(hb.Blob(data))
    if fault := "press.font_damaged" if _is_cut_off(data) else embedding_fault(face):
        raise CardsmithError(sentence(fault, file=path))
    return Font(face, bold)


def _is_cut_off(data: bytes) -> bool:
    """Whether the file's directory lists a table that runs past its end."""
    start = int.from_bytes(data[12:16]) if data[:4] == b"ttcf" else 0
    count = int.from_bytes(data[start + 4 : start + 6])
    return any(
        int.from_bytes(data[at + 8 : at + 12]) + int.from_bytes(data[at + 12 : at + 16]) > len(data)
        for at in range(start + 12, start + 12 + 16 * count, 16)
    )


def embedding_fault(face: Any) -> str | None:
    """The key of the sentence that says why a font cannot go into a PDF."""
    tables = set(face.table_tags)
    if tables & {"sbix", "CBDT"}:
        return "press.font_pictorial"
    needed = _NEEDED_TABLES | (tables & {"CFF ", "CFF2"} or {"glyf", "loca"})
    if not face.glyph_count or not all(len(face.reference_table(t)) for t in needed):
        return "press.font_damaged"
    if int.from_bytes(face.reference_table("OS/2").data[8:10]) & 0xF == 2:
        return "press.font_forbidden"
    return None
