"""Each look's motif: as a repeating pattern, a burst, a divider, a plaque and a medallion.

`fans` are the rays and shells of the 1930s, `lattice` is a book's endpaper, and `stars` is a star
chart in line alone. `none` draws no ornament. Equal calls share their shapes, so a PDF holds each
drawing once.
"""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from operator import add

from cardsmith.press.shapes import (
    Box,
    Circle,
    Layer,
    Line,
    Outline,
    PathStep,
    Rect,
    Shape,
    Stamp,
    around,
)

MOTIFS = ("fans", "lattice", "stars", "none")
_ARC = 0.5523


def pattern(motif: str, box: Box, colour: str, pitch: float, weight: float = 0.5) -> Layer:
    """Line art that fills a box, repeats every `pitch` and is symmetrical about its centre."""
    own = Box(-box.width / 2, -box.height / 2, box.width, box.height)
    return Layer((Stamp(tiled(motif, own, colour, pitch, pitch, weight)),), *box.centre, clip=own)


@lru_cache(maxsize=128)
def tiled(
    motif: str,
    box: Box,
    colour: str,
    across: float,
    down: float,
    weight: float,
    hidden: Box | None = None,
) -> tuple[Shape, ...]:
    """The tiles that show in a box, and are not `hidden`. One of them would lie at the origin."""
    tile = _stretched_tile(motif, across, down, colour, weight)
    rows = range(math.ceil(2 * box.y / down - 1), math.ceil(2 * box.bottom / down + 1))
    columns = range(math.ceil(2 * box.x / across - 1), math.ceil(2 * box.right / across + 1))
    places = ((c * across / 2, r * down / 2) for r in rows for c in columns if (r + c) % 2 == 0)

    def shows(x: float, y: float) -> bool:
        if hidden is None:
            return True
        within = hidden.x <= x - across / 2 and x + across / 2 <= hidden.right
        return not (within and hidden.y <= y - down / 2 and y + down / 2 <= hidden.bottom)

    return tuple(Stamp(tile, x, y) for x, y in places if tile and shows(x, y))


@lru_cache(maxsize=128)
def _stretched_tile(
    motif: str, across: float, down: float, colour: str, weight: float
) -> tuple[Shape, ...]:
    return tuple(_stretched(p, down / across) for p in _tile(motif, across / 2, colour, weight))


def _stretched(part: Outline | Circle, by: float) -> Shape:
    if isinstance(part, Circle):
        return part._replace(y=part.y * by)
    steps = [tuple(v * by if n % 2 else v for n, v in enumerate(step)) for step in part.points]
    return part._replace(points=steps)


def _tile(motif: str, r: float, colour: str, weight: float) -> tuple[Outline | Circle, ...]:
    match motif:
        case "fans":  # a shell, whose ribs rise from behind the two below it
            k = _ARC * r
            arch: list[PathStep] = [(-r, 0), (-r, -k, -k, -r, 0, -r), (k, -r, r, -k, r, 0)]
            ribs = [
                [around(0, r, 2 * r * reach, turns) for reach in (start, 0.9 * end)]
                for turns in (n / 36 for n in range(-3, 4))
                for start, end in [(abs(math.sin(math.tau * turns)), math.cos(math.tau * turns))]
                for start in [max(start, 0.22)]
            ]
            return _lines([arch], colour, 1.5 * weight), _lines(ribs, colour, 0.7 * weight)
        case "lattice":  # a diamond with a four-petalled flower in it
            a, b = 0.14 * r, 0.86 * r
            trellis = [[(-b, -a), (-a, -b)], [(a, -b), (b, -a)]]
            flower = _petals(0, 0, 0.42 * r, colour)
            return _lines(trellis, colour, weight), flower, Circle(0, -r, 0.05 * r, colour)
        case "stars":
            return sparkle(0, 0, 0.27 * r, colour), Circle(r, 0, weight, colour)
    return ()


def _lines(paths: Iterable[Sequence[PathStep]], colour: str, weight: float) -> Outline:
    return Outline([step for path in paths for step in (*path, ())], None, colour, weight, False)


def _petals(x: float, y: float, radius: float, colour: str) -> Outline:
    steps: list[PathStep] = [(x, y)]
    for n in range(4):
        left, right = (around(x, y, 0.72 * radius, n / 4 + side * 0.085) for side in (-1, 1))
        tip = around(x, y, radius, n / 4)
        steps += [(*left, *left, *tip), (*right, *right, x, y)]
    return Outline(steps, colour)


def sparkle(x: float, y: float, radius: float, colour: str) -> Outline:
    """A star with four points."""
    near = [around(x, y, 0.22 * radius, n / 4) for n in range(5)]
    curves = [(*near[n], *near[n + 1], *around(x, y, radius, (n + 1) / 4)) for n in range(4)]
    return Outline([(x, y - radius), *curves], colour)


def rays(
    x: float,
    y: float,
    inner: float,
    outer: float,
    colour: str,
    count: int = 36,
    sweep: float = 1,
    share: float = 0.5,
) -> Outline:
    """Wedges round a point, over `sweep` of a turn centred on the top; each fills `share` of its
    place."""
    steps: list[PathStep] = []
    for n in range(count):
        middle = sweep * ((n + 0.5 * (sweep < 1)) / count - 0.5)
        left, right = (middle + side * share * sweep / count / 2 for side in (-1, 1))
        corners = ((inner, left), (outer, left), (outer, right), (inner, right))
        steps += [*(around(x, y, *corner) for corner in corners), ()]
    return Outline(steps, colour)


def burst(motif: str, x: float, y: float, inner: float, outer: float, colour: str) -> Stamp:
    """A ring of ornament between two radii, to go round a medallion or the centre of a board."""
    return Stamp(_burst(motif, inner, outer, colour), x, y)


@lru_cache(maxsize=128)
def _burst(motif: str, inner: float, outer: float, colour: str) -> tuple[Shape, ...]:
    depth = outer - inner
    middle, weight = inner + depth / 2, min(1.2, max(0.4, outer / 60))
    match motif:
        case "fans":
            count = 8 * max(3, round(math.sqrt(outer)))
            points: list[PathStep] = []
            for n in range(count):
                base = (around(0, 0, inner, (n + side * 0.27) / count) for side in (-1, 1))
                points += [*base, around(0, 0, outer - n % 2 * 0.38 * depth, n / count), ()]
            return (Outline(points, colour),)
        case "lattice":
            size = min(0.36 * depth, 0.16 * middle)
            count = 4 * max(2, round(middle / size / 2))
            flowers = (_petals(0, -middle, size, colour),)
            wreath = [Layer(flowers, angle=360 * n / count) for n in range(count)]
            return (*wreath, *(Circle(0, 0, r, None, colour, weight) for r in (inner, outer)))
        case "stars":
            count = 4 * max(6, round(math.sqrt(middle) * 2.5))
            size = min(depth / 2, 0.2 * middle)
            dots = [
                Circle(*around(0, 0, middle, n / count), 1.1 * weight, colour)
                for n in range(count)
                if abs((n / count * 4 + 0.5) % 1 - 0.5) * math.tau / 4 * middle > 1.1 * size
            ]
            return (*dots, *(sparkle(*around(0, 0, middle, n / 4), size, colour) for n in range(4)))
    return ()


def divider(motif: str, left: float, right: float, y: float, size: float, colour: str) -> Stamp:
    """A rule with the motif, `size` high, at its middle."""
    return Stamp(_divider(motif, (right - left) / 2, size, colour), (left + right) / 2, y)


@lru_cache(maxsize=128)
def _divider(motif: str, reach: float, size: float, colour: str) -> tuple[Shape, ...]:
    marks: dict[str, tuple[Shape, ...]] = {
        "fans": (rays(0, size / 2, size / 5, size, colour, 7, 0.5, 0.62),),
        "lattice": (_petals(0, 0, size / 2, colour),),
        "stars": (sparkle(0, 0, size / 2, colour),),
    }
    y, gap = {"fans": (0.42 * size, 1.3 * size), "none": (0, 0)}.get(motif, (0, size))
    sides = (-1, 1) if reach > gap else ()
    rules = (Line(side * gap, y, side * reach, y, colour, 0.5) for side in sides)
    return (*marks.get(motif, ()), *rules)


def _quarter_turned(step: PathStep) -> PathStep:
    return (-step[1], step[0], *_quarter_turned(step[2:])) if step else ()


def plaque(
    motif: str,
    box: Box,
    corner: float,
    fill: str | None,
    stroke: str | None = None,
    weight: float = 0.5,
) -> Outline | Rect:
    """A panel whose corners are stepped, scooped or rounded, as the motif has them."""
    c = min(corner, box.width / 2, box.height / 2)
    if not c or motif not in ("fans", "lattice"):
        return Rect(*box, fill, stroke, weight, c)
    k = _ARC * c
    stepped: list[PathStep] = [(0, c), (c / 2, c), (c / 2, c / 2), (c, c / 2), (c, 0)]
    corner_steps = stepped if motif == "fans" else [(0, c), (k, c, c, k, c, 0)]
    corners = (box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)
    steps: list[PathStep] = []
    for origin in corners:
        steps += [tuple(map(add, origin * 3, step)) for step in corner_steps]
        corner_steps = [*map(_quarter_turned, corner_steps)]
    return Outline(steps, fill, stroke, weight)
