"""MathML as placed outlines, laid out by ziamath. Its font is not safe from threads."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any
from xml.etree.ElementTree import Element

from ziamath import drawable
from ziamath.zmath import Math, loadedfonts

from cardsmith.media.ink import UNITS, Contours, Mark, polygon, rule
from cardsmith.media.tex import refusal

# ziamath sets nothing under 7.2, so at this size the index of an index is the font's own 55%.
_SIZE = 13
_MOST_WORK = 8000
_LINE = 0.05  # ems


def check_size_and_letters(mathml: Element) -> None:
    """Refuses quickly what ziamath would take minutes over, or would draw as an empty box."""
    if _work(mathml) > _MOST_WORK:
        raise refusal("maths.too_deep")
    letters = dict.fromkeys("".join(mathml.itertext()))
    if lacking := [char for char in letters if not loadedfonts["default"].glyphindex(char)]:
        shown = [f'"{char}"' if char.isprintable() else f"U+{ord(char):04X}" for char in lacking]
        raise refusal("maths.lacks_letters", characters=shown)


def _work(element: Element) -> int:
    return 1 + sum(map(_work, element)) * (2 if element.tag in ("mrow", "mtd", "mphantom") else 1)


def marks_of(mathml: Element) -> tuple[list[Mark], float]:
    """Its ink, and how far on the next thing starts."""
    top = Element("math", display="inline")
    top.append(mathml)
    try:
        node: Any = Math(top, size=_SIZE).node
        return list(_marks(node, 0, 0)), node.xadvance() / _SIZE
    except (ArithmeticError, AssertionError, AttributeError, LookupError, TypeError, ValueError):
        raise refusal("maths.cannot_set") from None


def _marks(node: Any, x: float, y: float) -> Iterator[Mark]:
    """Walks ziamath's boxes. Its own drawing needs a setting that is the whole process's."""
    if node.mtag == "mphantom":
        return
    if isinstance(node, drawable.Glyph):
        yield from _glyph(node.glyph, x, y, node.size / _SIZE)
    elif isinstance(node, drawable.HLine):
        yield from [rule(x, y, node.length / _SIZE, node.lw / _SIZE)] if node.lw else []
    elif isinstance(node, drawable.Box):
        wide, high = node.width / _SIZE, node.height / _SIZE
        yield from (rule(x, top, wide, _LINE) for top in (y - high, y - _LINE))
        yield from (rule(left, y - high, _LINE, high) for left in (x, x + wide - _LINE))
    elif isinstance(node, drawable.Diagonal):
        right, start, half = x + node.width / _SIZE, y - node.height / _SIZE, 0.7 * _LINE
        yield polygon([(x, start - half), (right, y - half), (right, y + half), (x, start + half)])
    else:
        for inner, (right, down) in zip(node.nodes, node.nodexy, strict=True):
            if hasattr(inner, "element") and inner.element.get("grows"):
                arrow, length = inner.nodes[0], node.bbox.xmax
                long = node.font.math.variant(arrow.glyph.index, length * UNITS / arrow.size, False)
                scale = min(arrow.size, length * UNITS / long.advance()) / _SIZE
                yield from _glyph(long, x, y, scale)
            else:
                yield from _marks(inner, x + right / _SIZE, y + down / _SIZE)
        if node.mtag == "mtable":
            yield from _table_lines(node, x, y)


def _glyph(glyph: Any, x: float, y: float, scale: float) -> Iterator[Mark]:
    """A very large bracket or brace is put together from several glyphs."""
    if glyph.index < 0:
        for part, offset in zip(glyph.glyphs, glyph.offsets, strict=True):
            right, up = (0, offset) if glyph.vert else (offset, 0)
            yield from _glyph(part, x + right * scale / UNITS, y - up * scale / UNITS, scale)
    elif glyph.operators:
        yield Mark(_contours(glyph), x, y, scale)


@lru_cache(maxsize=4096)
def _contours(glyph: Any) -> Contours:
    contours: list[list[tuple[int, ...]]] = []
    for step in glyph.operators:
        if type(step).__name__ == "Moveto":
            contours.append([])
        contours[-1].append(tuple(round(n) for p in step.points()[0] for n in (p.x, -p.y)))
    return tuple(map(tuple, contours))


def _table_lines(table: Any, x: float, y: float) -> Iterator[Mark]:
    """ziamath leaves out an array's lines, which an augmented matrix or a truth table needs."""
    cells = iter(zip(table.nodes, table.nodexy, strict=True))
    rows = [[next(cells) for _ in row] for row in table.element]
    width, top, bottom = (table.bbox[n] / _SIZE for n in (1, 3, 2))
    for row, placed in zip(table.element, rows, strict=True):
        if row.get("lined"):
            above = min(down - cell.bbox.ymax for cell, (_, down) in placed) / _SIZE
            yield rule(x - 0.2, y + above - 0.2, width + 0.4, _LINE)
    columns = table.element.get("columns", "")
    for index in (at for at, letter in enumerate(columns) if letter == "|"):
        before = [cell for row in rows for cell in row[: index - columns.count("|", 0, index)]]
        edge = max((right + cell.bbox.xmax for cell, (right, _) in before), default=0) / _SIZE
        edge += -0.2 if not before else 0.15 if edge > width - 0.1 else 0.375
        yield rule(x + edge, y - top - 0.15, _LINE, top - bottom + 0.3)
