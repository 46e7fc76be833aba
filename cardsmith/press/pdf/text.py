"""Lines of type, and the formulas in them, as PDF operators."""

from collections.abc import Iterator, Mapping
from itertools import groupby

from cardsmith.media.ink import UNITS, Contours
from cardsmith.model.direction import has_right_to_left
from cardsmith.press.memo import Memo
from cardsmith.press.pdf.embed import EmbeddedFont
from cardsmith.press.pdf.forms import Forms
from cardsmith.press.type.font import Font
from cardsmith.press.type.runs import PLAIN_RUN, GlyphRun
from cardsmith.press.type.text import PlacedText

_UNDERLINE_DROP, _UNDERLINE_WEIGHT = 0.11, 0.06  # ems
# In a formula bold letters have a meaning of their own, so a bold one is only drawn heavier.
_HEAVIER = f"{0.03 * UNITS:g} w 1 j"
_LEAST_SQUEEZE = 0.85  # past this, a formula is made smaller rather than narrower


class TextPainter:
    """Paints the text of one document, and notes the fonts that it uses."""

    def __init__(
        self, fills: Mapping[str, str], lengths: Mapping[float, str], forms: Forms
    ) -> None:
        self.fonts: Memo[Font, EmbeddedFont] = Memo(
            lambda font: EmbeddedFont(font, f"F{len(self.fonts) + 1}")
        )
        self._fills, self._lengths = fills, lengths
        self._marks: Memo[tuple[Contours, bool], str] = Memo(
            lambda mark: forms.shared([_path(mark[0]) + (" B" if mark[1] else " f")])
        )

    def paint(self, text: PlacedText) -> str:
        x, y, lines, size, fill, align, leading = text
        parts = [f"BT {self._fills[fill]}"]
        font, embedded, drawn = None, None, False
        y, shift, lengths = -y + size * lines[0].above if lines else 0, 0.0, self._lengths
        for runs, width, squeeze, above, below in lines:
            start = align * width * size
            parts.append(f"{lengths[x + shift - start]} {lengths[y - above * size]} Td")
            x, y, shift = 0, -leading - below * size, start
            if squeeze != 1:
                parts.append(f"{100 * squeeze:.1f} Tz")
            for run in runs:
                if run.font is not font or embedded is None:
                    embedded = self.fonts[font := run.font]
                    parts.append(f"/{embedded.name} {lengths[size]} Tf")
                if run[3:] == PLAIN_RUN:
                    parts.append(f"<{embedded.plain_codes(run.text)}>Tj")
                    continue
                if run.rise:
                    parts.append(f"/{embedded.name} {size * run.scale:.2f} Tf")
                    parts.append(f"{size * run.rise:.2f} Ts")
                if run.kerned:
                    shown = f"[<{embedded.kerned_codes(run.text)}>]TJ"
                elif run.glyphs is None:
                    shown = f"<{embedded.plain_codes(run.text)}>Tj"
                else:
                    shown = _placed_glyphs(embedded, run, size)
                    shown = _saying(run.text, shown) if _has_shifted_marks(run) else shown
                parts.append(_saying(run.says, shown) if run.says else shown)
                if run.rise:
                    parts.append(f"/{embedded.name} {size:.2f} Tf 0 Ts")
                if run.underline or run.maths:
                    drawn = True
            if squeeze != 1:
                parts.append("100 Tz")
        parts.append("ET")
        if drawn:
            parts += [*_underlines(text), *self._formulas(text)]
        return " ".join(parts)

    def _formulas(self, text: PlacedText) -> Iterator[str]:
        for line, y in zip(text.lines, text.baselines, strict=True):
            x = text.x - text.align * line.width * text.size
            for run in line.runs:
                if run.maths:
                    piece, scale, bold = run.maths
                    across = scale * text.size * line.squeeze
                    up = scale * text.size * min(1, line.squeeze / _LEAST_SQUEEZE)
                    yield f"q {across:.3f} 0 0 {up:.3f} {x:.2f} {-y:.2f} cm"
                    if bold:
                        yield f"{self._fills[text.colour].upper()} {_HEAVIER}"
                    for contours, right, down, small in piece.marks:
                        unit = small / UNITS
                        place = f"{unit:.6f} 0 0 {unit:.6f} {right:.3f} {-down:.3f}"
                        yield f"q {place} cm {self._marks[contours, bold]} Q"
                    yield "Q"
                x += run.width * line.squeeze * text.size


def _path(contours: Contours) -> str:
    """PDF's curves are cubic: their control points lie two thirds of the way to a quadratic's."""
    parts, x, y = [], 0, 0
    for contour in contours:
        for index, (*control, to_x, to_y) in enumerate(contour):
            for a, b in ((x, y), (to_x, to_y)) if control else ():
                parts.append(f"{(a + 2 * control[0]) / 3:.0f} {(b + 2 * control[1]) / -3:.0f}")
            parts.append(f"{to_x} {-to_y} {'c' if control else 'l' if index else 'm'}")
            x, y = to_x, to_y
        parts.append("h")
    return " ".join(parts)


def _underlines(text: PlacedText) -> Iterator[str]:
    """One unbroken rule under each stretch of underlined runs."""
    weight = _UNDERLINE_WEIGHT * text.size
    for line, baseline in zip(text.lines, text.baselines, strict=True):
        x = text.x - text.align * line.width * text.size
        y = baseline + _UNDERLINE_DROP * text.size + weight
        for underline, stretch in groupby(line.runs, key=lambda run: run.underline):
            length = sum(run.width for run in stretch) * line.squeeze * text.size
            if underline:
                yield f"{x:.2f} {-y:.2f} {length:.2f} {weight:.2f} re f"
            x += length


def _has_shifted_marks(run: GlyphRun) -> bool:
    """They look like gaps to a program that reads the PDF, so it is told the real text."""
    shifted = any(glyph.right or glyph.up for glyph in run.glyphs or ())
    return shifted and not run.says and not has_right_to_left(run.text)


def _saying(text: str, operators: str) -> str:
    return f"/Span<</ActualText<feff{text.encode('utf-16-be').hex()}>>>BDC {operators} EMC"


def _placed_glyphs(embedded: EmbeddedFont, run: GlyphRun, size: float) -> str:
    parts, owed, rise = ["[<"], 0.0, 0.0
    for glyph in run.glyphs or ():
        if glyph.up != rise:
            rise = glyph.up
            parts.append(f">]TJ {(run.rise + rise * run.scale) * size:.2f} Ts [<")
        if move := round(-1000 * (owed + glyph.right)):
            parts.append(f">{move}<")
        parts.append(embedded.glyph_code(glyph.id, glyph.text))
        owed = glyph.advance - glyph.right - embedded.advance(glyph.id, glyph.text)
    parts.append(f">{round(-1000 * owed) or ''}]TJ{' 0 Ts' if rise else ''}")
    return "".join(parts).replace("<>", "")
