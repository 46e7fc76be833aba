"""The used glyphs of a font, as a small TrueType font."""

import struct
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import accumulate, pairwise

import uharfbuzz as hb

from cardsmith.model.errors import CardsmithError
from cardsmith.press.type.font import Font
from cardsmith.press.type.outlines import contours
from cardsmith.words.catalogue import sentence

_UNUSED_TABLES = (b"GSUB", b"GPOS", b"GDEF", b"COLR", b"CPAL", b"SVG ", b"MATH", b"BASE", b"STAT")


def subset(font: Font, glyphs: set[int]) -> tuple[bytes, Mapping[int, int]]:
    """The font's file, and each glyph's number in it."""
    try:
        if "glyf" in font.face.table_tags and not font.face.has_var_data:
            return _cut_down(font, glyphs)
        return _redrawn(font, glyphs)
    except (RuntimeError, MemoryError, KeyError, struct.error, hb.HarfBuzzError):
        raise CardsmithError(sentence("press.cannot_embed", name=font.name)) from None


def _cut_down(font: Font, glyphs: set[int]) -> tuple[bytes, Mapping[int, int]]:
    wanted = hb.SubsetInput()
    wanted.glyph_set.update(glyphs)
    wanted.drop_table_tag_set.update({int.from_bytes(tag) for tag in _UNUSED_TABLES})
    wanted.flags = hb.SubsetFlags.NOTDEF_OUTLINE
    plan = hb.SubsetPlan(font.face, wanted)
    new_ids = plan.old_to_new_glyph_mapping
    return plan.execute().blob.data, {glyph: new_ids[glyph] for glyph in glyphs}


def _redrawn(font: Font, glyphs: set[int]) -> tuple[bytes, Mapping[int, int]]:
    """PostScript (CFF) or variable outlines as plain TrueType, so that all fonts embed alike."""
    order = sorted({0, *glyphs})
    drawn = [_glyph_record(font, glyph) for glyph in order]
    advances = (font.shaper.get_glyph_h_advance(glyph) for glyph in order)
    offsets = accumulate((len(record) for record, _ in drawn), initial=0)
    head, hhea = (font.face.reference_table(tag).data for tag in ("head", "hhea"))
    tables = {
        "glyf": b"".join(record for record, _ in drawn),
        "loca": struct.pack(f">{len(order) + 1}L", *offsets),
        "hmtx": b"".join(map(struct.Struct(">Hh").pack, advances, (left for _, left in drawn))),
        "head": head[:8] + bytes(4) + head[12:50] + struct.pack(">hh", 1, 0),
        "hhea": hhea[:34] + struct.pack(">H", len(order)),
        "maxp": struct.pack(">L14H", 0x10000, len(order), 4096, 512, 0, 0, 1, *[0] * 8),
    }
    return _font_file(tables), {glyph: index for index, glyph in enumerate(order)}


def _font_file(tables: Mapping[str, bytes]) -> bytes:
    """The tables, after their directory. ReportLab's maker of these is slow to load."""
    count = len(tables)
    power = count.bit_length() - 1
    directory = struct.pack(">L4H", 0x10000, count, 16 << power, power, 16 * count - (16 << power))
    body = b""
    for tag, table in sorted(tables.items()):
        padded = table + bytes(-len(table) % 4)
        total = sum(struct.unpack(f">{len(padded) // 4}L", padded)) % 2**32
        start = 12 + 16 * count + len(body)
        directory += struct.pack(">4s3L", tag.encode(), total, start, len(table))
        body += padded
    return directory + body


@lru_cache(512)  # each PDF of a box embeds much the same letters
def _glyph_record(font: Font, glyph: int) -> tuple[bytes, int]:
    """The glyph as the `glyf` table stores it, and its left edge."""
    loops = contours(font.shaper, glyph)
    if not loops:
        return b"", 0
    xs, ys, on_curve = zip(*(point for loop in loops for point in loop), strict=True)
    ends = (total - 1 for total in accumulate(map(len, loops)))
    record = (
        struct.pack(">5h", len(loops), min(xs), min(ys), max(xs), max(ys))
        + struct.pack(f">{len(loops) + 1}H", *ends, 0)
        + bytes(on_curve)
        + struct.pack(f">{2 * len(xs)}h", *_steps(xs), *_steps(ys))
    )
    return record + bytes(-len(record) % 4), min(xs)


def _steps(values: tuple[int, ...]) -> Iterator[int]:
    return (after - before for before, after in pairwise((0, *values)))
