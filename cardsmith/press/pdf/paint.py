"""Shapes as PDF drawing operators. The PDF's y grows upwards, so every y is negated here."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import groupby
from typing import Any

from cardsmith.press.colour import Inks
from cardsmith.press.memo import Memo
from cardsmith.press.pdf.forms import Forms
from cardsmith.press.pdf.images import EmbeddedPictures
from cardsmith.press.pdf.text import TextPainter
from cardsmith.press.shapes import (
    Box,
    Circle,
    Image,
    Layer,
    Line,
    Outline,
    PathStep,
    Rect,
    Shape,
    Stamp,
)
from cardsmith.press.type.text import PlacedText

_ARC = 0.5523  # how far out the control points of a quarter circle lie, in radii
_CURVE = "%.2f %.2f %.2f %.2f %.2f %.2f c"


class Painter:
    """Paints the pages of one document, and notes the fonts, forms and pictures that they use."""

    def __init__(self, inks: Inks, pictures: EmbeddedPictures) -> None:
        self._pictures, self._scale = pictures, 1.0
        operator = "rg" if inks is Inks.RGB else "k"
        self._fills: Memo[str, str] = Memo(
            lambda name: " ".join([*(f"{round(ink, 3):g}" for ink in inks.of(name)), operator])
        )
        self._lengths: Memo[float, str] = Memo(lambda length: f"{length + 0:.2f}")  # they recur
        self.forms = Forms()
        text = TextPainter(self._fills, self._lengths, self.forms)
        self.fonts = text.fonts
        self._stamps: dict[int, tuple[object, str]] = {}
        self._painters: dict[type, Callable[[Any], str]] = {
            Rect: self._figure,
            Circle: self._figure,
            Outline: self._figure,
            Line: self._line,
            Image: self._image,
            PlacedText: text.paint,
            Layer: self._layer,
            Stamp: self._stamp,
        }

    def paint(self, shapes: Iterable[Shape]) -> str:
        return "\n".join(self._each(shapes))

    def _each(self, shapes: Iterable[Shape]) -> list[str]:
        painters = self._painters
        return [painters[type(shape)](shape) for shape in shapes]

    def _figure(self, shape: Rect | Circle | Outline) -> str:
        fill, path = shape.fill, _path(shape)
        if not shape.stroke:
            return f"{self._fills[fill]} {path} f" if fill else ""
        pen = self._pen(shape.stroke, shape.weight)
        if isinstance(shape, Outline):
            pen += " 1 j 1 J"
        return f"q {pen} {self._fills[fill]} {path} B Q" if fill else f"q {pen} {path} S Q"

    def _line(self, line: Line) -> str:
        pen = self._pen(line.stroke, line.weight, line.dash)
        return f"q {pen} {line.x1:.2f} {-line.y1:.2f} m {line.x2:.2f} {-line.y2:.2f} l S Q"

    def _pen(self, stroke: str, weight: float, dash: Sequence[float] = ()) -> str:
        pen = f"{self._fills[stroke].upper()} {weight:.2f} w"
        return f"{pen} [{' '.join(f'{step:.2f}' for step in dash)}] 0 d" if dash else pen

    def _image(self, image: Image) -> str:
        x, y, width, height = image[:4]
        place = f"{width:.2f} 0 0 {height:.2f} {x:.2f} {-y - height:.2f}"
        return f"q {place} cm /{self._pictures.name(image, self._scale)} Do Q"

    def _layer(self, layer: Layer) -> str:
        turn = "1 0 0 1"
        if layer.angle or layer.scale != 1:
            angle = math.radians(layer.angle)
            cos, sin = layer.scale * math.cos(angle), layer.scale * math.sin(angle)
            turn = f"{cos:.5f} {-sin:.5f} {sin:.5f} {cos:.5f}"
        clip = f" {_path(layer.clip)} W n" if layer.clip else ""
        outer, self._scale = self._scale, self._scale * layer.scale
        inside, self._scale = self.paint(layer.shapes), outer
        return f"q {turn} {layer.x:.3f} {-layer.y:.3f} cm{clip}\n{inside}\nQ"

    def _stamp(self, stamp: Stamp) -> str:
        shapes, x, y = stamp
        if (known := self._stamps.get(id(shapes))) is None:
            # Keeping the shapes keeps their id from being used again.
            known = self._stamps[id(shapes)] = (shapes, self.forms.shared(self._each(shapes)))
        lengths = self._lengths
        return f"q 1 0 0 1 {lengths[x]} {lengths[-y]} cm {known[1]} Q" if x or y else known[1]


def _path(shape: Box | Rect | Circle | Outline) -> str:
    if isinstance(shape, Outline):
        contours = (steps for drawn, steps in groupby(shape.points, bool) if drawn)
        return " ".join(_contour(*steps) + " h" * shape.closed for steps in contours)
    if isinstance(shape, Circle):
        x, y, radius = shape.x, shape.y, shape.radius
        return _rounded(x - radius, y - radius, 2 * radius, 2 * radius, radius)
    if isinstance(shape, Rect) and shape.radius:
        return _rounded(*shape[:4], min(shape.radius, shape.width / 2, shape.height / 2))
    return f"{shape.x:.2f} {-shape.y - shape.height:.2f} {shape.width:.2f} {shape.height:.2f} re"


# A box shows its board three times. As 0.0 and -0.0 are one key, both are written as the first.
@lru_cache(2048)
def _contour(*steps: PathStep) -> str:
    parts: list[str] = []
    for step in steps:
        if len(step) == 6:
            x1, y1, x2, y2, x, y = step
            parts.append(_CURVE % (0 + x1, 0 - y1, 0 + x2, 0 - y2, 0 + x, 0 - y))
        else:
            parts.append(f"{0 + step[0]:.2f} {0 - step[1]:.2f} {'l' if parts else 'm'}")
    return " ".join(parts)


@lru_cache(512)
def _rounded(x: float, y: float, width: float, height: float, radius: float) -> str:
    insets = (0, radius * (1 - _ARC), radius)
    # Each side, then the control points and the ends of the arcs that lie in from it.
    l0, l1, l2 = [f"{x + inset:.2f}" for inset in insets]
    r0, r1, r2 = [f"{x + width - inset:.2f}" for inset in insets]
    t0, t1, t2 = [f"{0 - y - inset:.2f}" for inset in insets]
    b0, b1, b2 = [f"{-y - height + inset:.2f}" for inset in insets]
    return (
        f"{r2} {t0} m {r1} {t0} {r0} {t1} {r0} {t2} c "
        f"{r0} {b2} l {r0} {b1} {r1} {b0} {r2} {b0} c "
        f"{l2} {b0} l {l1} {b0} {l0} {b1} {l0} {b2} c "
        f"{l0} {t2} l {l0} {t1} {l1} {t0} {l2} {t0} c h"
    )
