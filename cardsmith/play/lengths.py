"""Figures about the length of a game, from a count of the games of each length."""

from collections import Counter
from dataclasses import dataclass
from itertools import count
from math import ceil

MOST_BARS = 12


@dataclass(frozen=True, slots=True)
class LengthRange:
    """The mean, and the lengths that 10%, 50% and 90% of games do not exceed."""

    mean: float
    p10: float
    p50: float
    p90: float


@dataclass(frozen=True, slots=True)
class HistogramBin:
    """One bar of the chart of lengths: the `share` of games with `low` to `high` questions."""

    low: int
    high: int
    share: float
    label: str
    minutes: str


def length_range(games: Counter[int], unit: float = 1) -> LengthRange:
    lengths = sorted(games.elements())
    tenths = (lengths[ceil(len(lengths) * tenth / 10) - 1] for tenth in (1, 5, 9))
    mean = sum(lengths) / len(lengths)
    return LengthRange(*(round(value * unit, 4) for value in (mean, *tenths)))


def histogram(games: Counter[int], pace: float) -> tuple[HistogramBin, ...]:
    """Bars of one round width, from the shortest game to the longest."""
    shortest, longest = min(games), max(games)
    widths = (step * 10**power for power in count() for step in (1, 2, 3, 4, 5))
    width = next(w for w in widths if longest // w - shortest // w < MOST_BARS)
    bars = []
    for low in range(shortest // width * width, longest + 1, width):
        high = low + width - 1
        share = sum(games[length] for length in range(low, high + 1)) / games.total()
        minutes = span(low * pace / 60, high * pace / 60)
        bars.append(HistogramBin(low, high, share, span(low, high), minutes))
    return tuple(bars)


def span(low: float, high: float, joint: str = "–") -> str:
    """'30–37', or one number where both round to it."""
    return joint.join(dict.fromkeys(f"{value:,.0f}" for value in (low, high)))
