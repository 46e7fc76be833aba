"""Fonts as PDF objects.

A font is embedded as a subset with two-byte codes. A plain character's code is its code point, so
most text needs no look-up; each shaped glyph gets a code for the text that it stands for. That
keeps the text layer right in every script, which ReportLab's own TrueType embedding does not.
"""

import zlib
from codecs import utf_16_be_encode
from collections.abc import Mapping
from io import StringIO
from typing import Any

import uharfbuzz as hb

from cardsmith.model.errors import CardsmithError
from cardsmith.press.memo import ByPair
from cardsmith.press.pdf.objects import Dictionary, deflated, written
from cardsmith.press.pdf.subset import subset
from cardsmith.press.type.font import PLAIN_LIMIT, Font
from cardsmith.words.catalogue import sentence
from cardsmith.words.phrases import quoted

_ASCII = "".join(map(chr, range(128)))


class EmbeddedFont:
    """The part of a font that one document uses."""

    def __init__(self, font: Font, name: str) -> None:
        self.font, self.name = font, name
        self._blank = font.glyphs[" "]
        self._chars: set[str] = set()
        self._ascii = StringIO()  # searched once for each letter, which is quicker than a set
        self._kerned = ByPair(self._kern)
        self._shaped: dict[tuple[int, str], int] = {}

    def plain_codes(self, text: str) -> str:
        if text.isascii():
            self._ascii.write(text)
        else:
            self._chars.update(text)
        return utf_16_be_encode(text)[0].hex()  # `str.encode` would look the codec up each time

    def kerned_codes(self, text: str) -> str:
        """With the kerns between them, as they stand inside the brackets of a TJ operator."""
        return "".join(self._kerned.along(text))

    def _kern(self, first: str, second: str) -> str:
        code, kern = self.plain_codes(first), self.font.kerning[first][second]
        return f"{code}>{kern}<" if kern else code

    def glyph_code(self, glyph: int, text: str) -> str:
        if len(text) == 1 and ord(text) < PLAIN_LIMIT and self.font.glyphs[text] == glyph:
            return self.plain_codes(text)
        return f"{self._shaped.setdefault((glyph, text), PLAIN_LIMIT + len(self._shaped)):04x}"

    def advance(self, glyph: int, text: str) -> float:
        """A blank that carries a ligature's letter is hair-thin, for readers that need a width."""
        return 0.01 if glyph == self._blank and text.strip() else self.font.advance(glyph)

    def pdf_object(self, document: Any) -> Any:
        font = self.font
        chars = self._chars.union(filter(self._ascii.getvalue().__contains__, _ASCII))
        used = {ord(char): (font.glyphs[char], char) for char in sorted(chars)}
        used |= {code: pair for pair, code in self._shaped.items()}
        if lacking := [quoted(text) for glyph, text in used.values() if glyph == 0]:
            raise CardsmithError(sentence("press.glyph_in_pdf", characters=lacking))
        program, new_ids = subset(font, {glyph for glyph, _ in used.values()})
        glyph_map = bytearray(2 * max(used, default=0) + 2)
        for code, (glyph, _) in used.items():
            glyph_map[2 * code : 2 * code + 2] = new_ids[glyph].to_bytes(2)
        widths = (f"{code} [{self.advance(*pair) * 1000:g}]" for code, pair in used.items())
        tag = "".join(chr(65 + zlib.crc32(program) // 26**place % 26) for place in range(6))
        name = f"/{tag}+{font.name}"
        descendant = {
            "Type": "/Font",
            "Subtype": "/CIDFontType2",
            "BaseFont": name,
            "CIDSystemInfo": "<< /Registry (Adobe) /Ordering (Identity) /Supplement 0 >>",
            "FontDescriptor": document.Reference(_descriptor(font, name, program)),
            "W": f"[{' '.join(widths)}]",
            "CIDToGIDMap": deflated(bytes(glyph_map)),
        }
        reference = written(document.Reference(Dictionary(**descendant)), document)
        entries = {
            "Type": "/Font",
            "Subtype": "/Type0",
            "BaseFont": name,
            "Encoding": "/Identity-H",
            "DescendantFonts": f"[{reference}]",
            "ToUnicode": deflated(_to_unicode({code: text for code, (_, text) in used.items()})),
        }
        return document.Reference(Dictionary(**entries))


def _descriptor(font: Font, name: str, program: bytes) -> Any:
    head = font.face.reference_table("head").data
    box = (
        int.from_bytes(head[at : at + 2], signed=True) * 1000 // font.em for at in range(36, 44, 2)
    )
    entries = {
        "Type": "/FontDescriptor",
        "FontName": name,
        "Flags": 4,
        "FontBBox": f"[{' '.join(map(str, box))}]",
        "ItalicAngle": round(font.shaper.get_style_value(hb.StyleTag.SLANT_ANGLE)),
        "Ascent": 800,
        "Descent": -200,
        "CapHeight": 690,
        "StemV": 80,
        "FontFile2": deflated(program, Length1=len(program)),
    }
    return Dictionary(**entries)


def _to_unicode(texts: Mapping[int, str]) -> bytes:
    pairs = [f"<{code:04x}> <{text.encode('utf-16-be').hex()}>" for code, text in texts.items()]
    lines = [
        "/CIDInit /ProcSet findresource begin\n12 dict begin\nbegincmap",
        "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
        "/CMapName /Adobe-Identity-UCS def\n/CMapType 2 def",
        "1 begincodespacerange\n<0000> <ffff>\nendcodespacerange",
    ]
    for start in range(0, len(pairs), 100):
        batch = pairs[start : start + 100]
        lines += [f"{len(batch)} beginbfchar", *batch, "endbfchar"]
    lines.append("endcmap\nCMapName currentdict /CMap defineresource pop\nend\nend")
    return "\n".join(lines).encode()
