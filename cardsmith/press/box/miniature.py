"""A picture of a part of the game, in which small type is drawing and no longer text."""

from collections.abc import Iterator, Sequence

from cardsmith.press.shapes import Layer, Outline, PathStep, Shape, Stamp
from cardsmith.press.type.font import Font
from cardsmith.press.type.outlines import contours
from cardsmith.press.type.runs import Glyph, GlyphRun
from cardsmith.press.type.text import PlacedText

_SMUDGE = 3  # points; smaller type is left out

_Letters = dict[tuple[Font, int, str], tuple[Shape, ...]]


def miniature(shapes: Sequence[Shape], x: float, y: float, scale: float) -> Layer:
    return Layer(_drawn(shapes, scale, {}), x, y, scale=scale)


def _drawn(shapes: Sequence[Shape], scale: float, letters: _Letters) -> list[Shape]:
    drawn: list[Shape] = []
    for shape in shapes:
        if isinstance(shape, PlacedText):
            drawn += _lettered(shape, letters) if shape.size * scale >= _SMUDGE else ()
        elif isinstance(shape, Layer):
            drawn.append(shape._replace(shapes=_drawn(shape.shapes, scale * shape.scale, letters)))
        elif isinstance(shape, Stamp) and any(isinstance(s, PlacedText) for s in shape.shapes):
            drawn.append(Layer(_drawn(shape.shapes, scale, letters), shape.x, shape.y))
        elif not _is_pattern(shape):
            drawn.append(shape)
    return drawn


def _is_pattern(shape: Shape) -> bool:
    """A ground's pattern is too fine to see at this size, and slow for a viewer to draw."""
    return isinstance(shape, Stamp) and all(isinstance(row, Stamp) for row in shape.shapes)


def _lettered(text: PlacedText, letters: _Letters) -> Iterator[Layer]:
    for index, line in enumerate(text.lines):
        size = text.size * line.squeeze
        x, y = text.x - text.align * line.width * text.size, text.y + index * text.leading
        for run in line.runs:
            em, across, stamps = run.font.em, 0.0, []
            for glyph in _glyphs(run):
                if (key := (run.font, glyph.id, text.colour)) not in letters:
                    letters[key] = _letter(*key)
                stamps.append(Stamp(letters[key], (across + glyph.right) * em, -glyph.up * em))
                across += glyph.advance
            yield Layer(stamps, x, y - run.rise * size, scale=size * run.scale / em)
            x += run.width * size


def _glyphs(run: GlyphRun) -> Sequence[Glyph]:
    font = run.font
    return run.glyphs or [
        Glyph(font.glyphs[char], char, font.advances[char] - run.kerned * kern / 1000)
        for char, kern in zip(run.text, font.kerning.along(run.text), strict=True)
    ]


def _letter(font: Font, glyph: int, colour: str) -> tuple[Shape, ...]:
    steps: list[PathStep] = []
    for contour in contours(font.shaper, glyph):
        for (a, b, _), (x, y, on), (c, d, _) in zip(
            contour[-1:] + contour, contour, contour[1:] + contour[:1], strict=False
        ):
            cubic = ((a + 2 * x) / 3, -(b + 2 * y) / 3, (c + 2 * x) / 3, -(d + 2 * y) / 3, c, -d)
            steps.append((x, -y) if on else cubic)
        steps.append(())
    return (Outline(steps, colour),) if steps else ()
