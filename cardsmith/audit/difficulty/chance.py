"""The probability that the checks need.

Questions of one band are not equally hard. Their true rates are taken to follow a beta
distribution around the band's rate, with a variance of `scatter * rate * (1 - rate)`, so the
number of right answers to one of them is beta-binomial.
"""

from collections.abc import Iterable, Sequence
from math import exp, lgamma, sqrt

from cardsmith.model.deck import Tally

Z = 1.96  # for 95% intervals
USUAL_SCATTER = 0.03  # about 8 points either way; assumed until the counts say otherwise
_USUAL_WEIGHT = 1500  # as much as three or four questions with 30 answers each
_TESTS_FOR_ONE = 1500  # a box of 1,000 questions with many astray may have one false alarm
_SURE = 6  # so many discoveries where luck would give one are no luck


def wilson(rate: float, answers: float) -> tuple[float, float]:
    """The 95% interval for a rate seen in this many independent answers."""
    centre = rate + Z * Z / (2 * answers)
    margin = Z * sqrt(rate * (1 - rate) / answers + (Z / (2 * answers)) ** 2)
    scale = 1 + Z * Z / answers
    return max(0.0, (centre - margin) / scale), min(1.0, (centre + margin) / scale)


def chance_of(tally: Tally, rate: float, scatter: float) -> float:
    """The chance of exactly this many right answers."""
    n, k = tally
    a, b = rate * (1 / scatter - 1), (1 - rate) * (1 / scatter - 1)
    ways = lgamma(n + 1) - lgamma(k + 1) - lgamma(n - k + 1)
    return exp(ways + _log_beta(k + a, n - k + b) - _log_beta(a, b))


def _log_beta(a: float, b: float) -> float:
    return lgamma(a) + lgamma(b) - lgamma(a + b)


def tail(tally: Tally, rate: float, scatter: float) -> float:
    """The chance of a result at least this far from the rate, on the same side."""
    n, k = tally
    counts = range(k, -1, -1) if k < n * rate else range(k, n + 1)
    total = 0.0
    for count in counts:
        term = chance_of(Tally(n, count), rate, scatter)
        total += term
        if term <= total * 1e-4:
            break
    return min(total, 1.0)


def worth(asked: int, scatter: float) -> float:
    """How many independent answers one question's answers are worth, as evidence on its band."""
    return asked / (1 + (asked - 1) * scatter)


def estimate_scatter(samples: Iterable[tuple[Tally, float, float]], kept: float = 1) -> float:
    """The scatter among (tally, its band's rate, weight), by moments, drawn towards the usual.

    `kept` is the share of the variance that the weights leave.
    """
    excess, total = USUAL_SCATTER * _USUAL_WEIGHT, float(_USUAL_WEIGHT)
    for (n, k), rate, weight in samples:
        if n > 1 and 0 < rate < 1:
            seen = ((k - n * rate) ** 2 / (kept * n * rate * (1 - rate)) - 1) / (n - 1)
            precision = weight * 2 * worth(n, USUAL_SCATTER) ** 2 * (n - 1) / n
            excess += precision * seen
            total += precision
    return min(max(excess / total, 0.0), 1.0)


def discovery_threshold(chances: Sequence[float], tests: int, false_share: float) -> float:
    """The cut-off: chances up to it are discoveries.

    For the first few it is Benjamini and Hochberg's. Theirs goes on rising with each discovery, so
    that mending some would hide the rest. This one is soon at its top, and stays there.
    """
    tests = max(tests, 1)
    most = max(sqrt(tests / _TESTS_FOR_ONE), 3 * false_share)

    def cut_off(rank: int) -> float:
        by_luck = max(false_share * rank, min((rank / _SURE) ** 3, rank / _SURE))
        return min(by_luck, most) / tests

    ranks = [rank for rank, chance in enumerate(sorted(chances), 1) if chance <= cut_off(rank)]
    return cut_off(max(ranks, default=1))
