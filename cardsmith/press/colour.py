"""Colours, written `#rrggbb`."""

import math
from collections.abc import Sequence
from enum import Enum
from functools import cache
from itertools import product
from operator import mul

WHITE = "#ffffff"
BLACK = "#000000"
# Contrasts of type with its ground. Below `FAINT` it is hard to read.
FAINT, CLEAR_IN_BOLD, CLEAR = 3, 3.5, 4.5

# Coated paper, bare and under solid Y, M, MY, C, CY, CM and CMY.
_SOLIDS = bytes.fromhex("ffffff fff200 ec008c ed1c24 00aeef 00a651 2e3192 363639")
_MOST_INK = 2.95  # of all four together; most shops allow 300%
PDFX_INK = 2.4


class Inks(Enum):
    """How a PDF gives its colours. `PDFX` is CMYK with at most `PDFX_INK`, and no transparency."""

    RGB = "rgb"
    CMYK = "cmyk"
    PDFX = "pdfx"

    def of(self, colour: str) -> tuple[float, ...]:
        """The three or four components of a colour."""
        if self is Inks.RGB:
            return rgb(colour)
        return cmyk(colour, PDFX_INK - 0.02) if self is Inks.PDFX else cmyk(colour)


def rgb(colour: str) -> tuple[float, float, float]:
    red, green, blue = bytes.fromhex(colour[1:])
    return red / 255, green / 255, blue / 255


def cmyk(colour: str, most: float = _MOST_INK) -> tuple[float, float, float, float]:
    """Process inks. A grey is black ink alone, and a near black is solid, so type stays sharp.

    A colour that would need more than `most` ink gets black in place of the other three.
    """
    wanted = rgb(colour)
    darkest, lightest = min(wanted), max(wanted)
    if lightest == darkest or (lightest - darkest < 0.08 and lightest < 0.85):
        return 0, 0, 0, 1 if lightest < 0.25 else 1 - sum(wanted) / 3
    black = max(0, 1 - lightest / 0.6)
    inks = _nearest(wanted, black)
    while most < _MOST_INK and sum(inks) + black > most and black + 0.05 < 1 - lightest:
        black += 0.05
        inks = _nearest(wanted, black)
    excess = max(1, sum(inks) / (most - black))
    cyan, magenta, yellow = (round(ink / excess, 2) for ink in inks)
    return cyan, magenta, yellow, round(black, 2)


def _nearest(wanted: Sequence[float], black: float) -> list[float]:
    """Cyan, magenta and yellow: each in turn is moved to where the print comes nearest."""
    inks = [1 - light for light in wanted]
    for ink in (0, 1, 2) * 12:
        none, full = (_printed([*inks[:ink], end, *inks[ink + 1 :]], black) for end in (0, 1))
        gain = sum((b - a) * (c - a) for a, b, c in zip(none, full, wanted, strict=True))
        inks[ink] = min(1, max(0, gain / math.dist(none, full) ** 2))
    # Tints of cyan print a little darker than the model has them, and of magenta lighter.
    return [inks[0] ** 1.1, inks[1] ** 0.9, inks[2]]


def _printed(inks: Sequence[float], black: float) -> list[float]:
    """How inks look on paper, by Neugebauer's model: the solids, each by the area it covers."""
    areas = [math.prod(shares) for shares in product(*((1 - ink, ink) for ink in inks))]
    return [(1 - 0.9 * black) * sum(map(mul, areas, _SOLIDS[n::3])) / 255 for n in range(3)]


def mix(colour: str, other: str, share: float) -> str:
    """`share` of the way from one colour to the other."""
    channels = (a + (b - a) * share for a, b in zip(rgb(colour), rgb(other), strict=True))
    return "#" + bytes(round(255 * channel) for channel in channels).hex()


def tint(colour: str, strength: float) -> str:
    """The colour thinned with white; a strength of 1 leaves it as it is."""
    return mix(WHITE, colour, strength)


def luminance(colour: str) -> float:
    """Relative luminance, as WCAG defines it."""
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in rgb(colour)
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one: str, other: str) -> float:
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def clearest_on(ground: str) -> str:
    return max(BLACK, WHITE, key=lambda colour: contrast(colour, ground))


@cache
def legible(colour: str, ground: str = WHITE) -> str:
    """The colour, darkened or lightened if need be, for type on this ground."""
    end = clearest_on(ground)
    least = CLEAR if end == BLACK else 7  # ink spreads into pale type
    shades = (mix(colour, end, step / 10) for step in range(10))
    return next((shade for shade in shades if contrast(shade, ground) >= least), end)


@cache
def readable_on(ground: str, dark: str = BLACK) -> str:
    """The colour for bold type on this ground: white where that is clear enough, else `dark`."""
    if contrast(ground, WHITE) >= CLEAR_IN_BOLD:
        return WHITE
    return dark if contrast(ground, dark) >= FAINT else BLACK
