"""Runs of glyphs in one font, and the shaping that makes them. Lengths are ems."""

from itertools import groupby
from typing import NamedTuple
from unicodedata import combining

import uharfbuzz as hb

from cardsmith.media.maths import BESIDE_SANS, FormulaPart
from cardsmith.model.quick import made
from cardsmith.press.type.font import NO_LIGATURES, Font

SCRIPT_SCALE = 0.7
_MATHS_X_HEIGHT = 0.473
_FEW_ANCHORS = ("Barlow", "EBGaramond")  # they put some combining accents inside their letter
_ABOVE = 230  # the combining class of accents
_RISES = {"superscript": 0.33, "subscript": -0.14}


class Glyph(NamedTuple):
    """One shape from a font. `text` is what a reader of the PDF gets for this glyph."""

    id: int
    text: str
    advance: float
    right: float = 0
    up: float = 0


class SetMaths(NamedTuple):
    """A piece of a formula, `scale` times the size of the type."""

    piece: FormulaPart
    scale: float
    bold: bool


class GlyphRun(NamedTuple):
    """A stretch of type in one font and style, with its `glyphs` from left to right.

    Without glyphs, each character of `text` is its own, and if it is `kerned` the font's kerning
    closes up each pair. Raised or lowered letters are `scale` times the size of the type, and
    `rise` above its baseline. `width` allows for that; the glyphs' lengths and the kerns do not.
    A run of `maths` has only blanks, and the formula is drawn over them. `says` is what a reader
    of the PDF gets in place of the glyphs, if anything.
    """

    font: Font
    text: str
    width: float
    glyphs: tuple[Glyph, ...] | None = None
    kerned: bool = False
    scale: float = 1
    rise: float = 0
    underline: bool = False
    says: str = ""
    maths: SetMaths | None = None


PLAIN_RUN = tuple(GlyphRun._field_defaults.values())
"""What follows the font, text and width of a run that is only its letters."""


class SetLine(NamedTuple):
    """One line's runs, left to right. A `squeeze` below 1 condenses them to `width`.

    A tall formula needs room `above` and `below` what the leading gives.
    """

    runs: tuple[GlyphRun, ...]
    width: float
    squeeze: float = 1
    above: float = 0
    below: float = 0


def kerned(line: SetLine) -> SetLine:
    """The line with its pairs of letters closed up, which large type needs. It never grows."""
    runs, total = [], 0.0
    for run in line.runs:
        font, text, width, glyphs = run[:4]
        if glyphs is None:
            saved = sum(font.kerning.along(text))
            if saved > 0:
                width -= run.scale * saved / 1000
                run = made(GlyphRun, (font, text, width, None, True, *run[5:]))
        runs.append(run)
        total += width
    return made(SetLine, (tuple(runs), total, 1, line.above, line.below))


def maths_run(font: Font, piece: FormulaPart, bold: bool) -> GlyphRun:
    """As large as makes its letters look the size of the font's. A blank marks each end."""
    scale = min(BESIDE_SANS, max(1, font.tops[font.glyphs["x"]] / _MATHS_X_HEIGHT))
    width, blank = piece.width * scale, font.glyphs[" "]
    blanks = (Glyph(blank, " ", width - font.space), Glyph(blank, " ", font.space))
    return GlyphRun(font, " ", width, blanks, says=piece.plain, maths=SetMaths(piece, scale, bold))


def widened(run: GlyphRun, gap: float) -> GlyphRun:
    """A run of maths with the space that follows it."""
    first, last = run.glyphs or ()
    glyphs = (first._replace(advance=first.advance + gap), last)
    return run._replace(width=run.width + gap, glyphs=glyphs)


def styled(run: GlyphRun, underline: bool, script: str) -> GlyphRun:
    """The run underlined, or made small and raised or lowered."""
    if script:
        run = run._replace(width=run.width * SCRIPT_SCALE, scale=SCRIPT_SCALE, rise=_RISES[script])
    return run._replace(underline=True) if underline else run


def set_run(font: Font, text: str, right_to_left: bool) -> GlyphRun:
    """Text of one script and one direction. It is shaped only if it has to be."""
    if not right_to_left and font.sets_plainly(text):
        return made(GlyphRun, (font, text, sum(map(font.advances.__getitem__, text)), *PLAIN_RUN))
    buffer = hb.Buffer()
    buffer.add_codepoints(list(map(ord, text)))
    buffer.guess_segment_properties()
    buffer.direction = "rtl" if right_to_left else "ltr"
    buffer.language = "und"  # the same glyphs whatever the computer's own language
    buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    hb.shape(font.shaper, buffer, NO_LIGATURES)
    placed = list(zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True))
    starts = sorted({info.cluster for info, _ in placed})
    ends = dict(zip(starts, [*starts[1:], len(text)], strict=False))
    em = font.em
    glyphs: list[Glyph] = []
    for start, members in groupby(placed, key=lambda pair: pair[0].cluster):
        cluster = [
            Glyph(info.codepoint, "", at.x_advance / em, at.x_offset / em, at.y_offset / em)
            for info, at in members
        ]
        if combining(text[ends[start] - 1]) == _ABOVE and font.name.startswith(_FEW_ANCHORS):
            cluster = _accents_clear(cluster, font)
        glyphs += _with_text(cluster, text[start : ends[start]], right_to_left, font)
    return GlyphRun(font, text, sum(glyph.advance for glyph in glyphs), tuple(glyphs))


def _accents_clear(cluster: list[Glyph], font: Font) -> list[Glyph]:
    """An accent that would be lost in its letter, as in Yoruba's Ọ̀, is centred above it."""
    letter, *marks = cluster
    base, placed = font.shaper.get_glyph_extents(letter.id), [letter]
    for mark in marks:
        ink = font.shaper.get_glyph_extents(mark.id)
        bottom, top = (ink.y_bearing + ink.height) / font.em, font.tops[letter.id]
        if not mark.advance and 0.4 < bottom + mark.up < top - 0.05:
            aside = (base.x_bearing + base.width / 2 - ink.x_bearing - ink.width / 2) / font.em
            mark = mark._replace(right=aside - letter.advance, up=top + 0.04 - bottom)
        placed.append(mark)
    return placed


def _with_text(cluster: list[Glyph], text: str, right_to_left: bool, font: Font) -> list[Glyph]:
    """Deals a cluster's characters over its glyphs, so that they are read back in typed order.

    Readers reverse right-to-left text letter by letter, so there a ligature's further letters ride
    on blanks of no width.
    """
    if right_to_left and font.has(" "):
        cluster = [Glyph(font.glyphs[" "], "", 0)] * (len(text) - len(cluster)) + cluster
    last = len(cluster) - 1
    shares = [*(text[index : index + 1] for index in range(last)), text[last:]]
    if right_to_left:
        shares.reverse()
    return [glyph._replace(text=share) for glyph, share in zip(cluster, shares, strict=True)]
