"""What a rightly placed question of each level scores, found without trusting the misplaced ones.

A question counts for less the further it lies from its level's rate. Estimating the levels and
weighing the questions are repeated in turn until they agree. No weight depends on how many others
have strayed, so mending those leaves the estimates, and the findings that rest on them, alone.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import exp, log, sqrt
from statistics import median

from cardsmith.audit.difficulty.chance import USUAL_SCATTER, estimate_scatter, worth
from cardsmith.model.deck import Tally

_HALF_WEIGHT = 1.0  # standard deviations from the level's rate
_EXPECTATION_WORTH = 12  # answers: the expected rate may be out by some 13 points
_EXPECTATION_VOTES = 4  # questions, in the median from which the search starts
# Past the upper limit, about 15 points either way, a level's questions are no longer one level.
_SCATTER_LIMITS = (0.008, 0.09)
_ROUNDS = 15


def _weight(deviations: float) -> float:
    return 1 / (1 + exp(min(deviations**2 - _HALF_WEIGHT**2, 200) / 2))


def _variance_kept() -> float:
    """The share of a normal variance that is left once the weights have thinned its tails."""
    masses = {z: _weight(z) * exp(-z * z / 2) for z in (n / 4 for n in range(-24, 25))}
    return sum(mass * z * z for z, mass in masses.items()) / sum(masses.values())


@dataclass(frozen=True, slots=True)
class LevelEstimate:
    """A level's rate, the independent answers that it rests on, and its questions' scatter."""

    rate: float
    evidence: float
    scatter: float

    @property
    def doubt(self) -> float:
        """The scatter to expect of one more question, the doubt about the rate included."""
        return self.scatter + (1 - self.scatter) / (self.evidence + 1)

    def belonging(self, tally: Tally) -> float:
        """How far a question with this tally is trusted to speak for the level."""
        variance = self.rate * (1 - self.rate) / worth(tally.asked, self.scatter)
        return _weight((tally.correct / tally.asked - self.rate) / sqrt(variance))

    def without(self, tally: Tally) -> "LevelEstimate":
        """The same from the other questions alone, so that none vouches for itself."""
        own = self.belonging(tally) * worth(tally.asked, self.scatter)
        own = min(own, self.evidence - _EXPECTATION_WORTH)
        rest = self.evidence - own
        rate = (self.rate * self.evidence - own * tally.correct / tally.asked) / rest
        return LevelEstimate(inside(rate), rest, self.scatter)


def estimate_levels(
    expected: Sequence[float], tallies: Sequence[Counter[Tally]]
) -> list[LevelEstimate]:
    """One for each level, from its expected rate and how often each tally occurs in it."""
    levels = [
        LevelEstimate(_start(rate, counts), _EXPECTATION_WORTH, USUAL_SCATTER)
        for rate, counts in zip(expected, tallies, strict=True)
    ]
    kept = _variance_kept()
    for _ in range(_ROUNDS):
        weighed = [
            [(tally, level.rate, times * level.belonging(tally)) for tally, times in counts.items()]
            for level, counts in zip(levels, tallies, strict=True)
        ]
        scatter = estimate_scatter((sample for samples in weighed for sample in samples), kept)
        scatter = min(max(scatter, _SCATTER_LIMITS[0]), _SCATTER_LIMITS[1])
        shift = _testers_shift(expected, levels)
        levels = []
        for rate, samples in zip(expected, weighed, strict=True):
            evidence = float(_EXPECTATION_WORTH)
            right = evidence / (1 + exp(-_logit(rate) - shift))
            for (asked, correct), _rate, weight in samples:
                evidence += weight * worth(asked, scatter)
                right += weight * worth(asked, scatter) * correct / asked
            levels.append(LevelEstimate(inside(right / evidence), evidence, scatter))
    return levels


def ladder_of(typical: Sequence[LevelEstimate]) -> list[float]:
    """The levels' rates, moved as little as will make each a step harder than the last."""
    step = 0.15 / len(typical)
    runs: list[tuple[float, float, int]] = []  # pooled neighbours: rate, evidence, levels
    for index, level in enumerate(typical):
        rate, evidence, size = level.rate + step * index, level.evidence, 1
        while runs and runs[-1][0] < rate:
            last, weight, more = runs.pop()
            rate = (rate * evidence + last * weight) / (evidence + weight)
            evidence, size = evidence + weight, size + more
        runs.append((rate, evidence, size))
    pooled = [rate for rate, _, size in runs for _ in range(size)]
    return [rate - step * index for index, rate in enumerate(pooled)]


def _start(expected: float, counts: Counter[Tally]) -> float:
    rates = [(correct + expected) / (asked + 1) for asked, correct in counts.elements()]
    return inside(median(rates + [expected] * _EXPECTATION_VOTES))


def _testers_shift(expected: Sequence[float], levels: Sequence[LevelEstimate]) -> float:
    """How much better than expected these testers do on the whole, in log odds."""
    weights = [1 - _EXPECTATION_WORTH / level.evidence for level in levels]
    gaps = [_logit(level.rate) - _logit(rate) for level, rate in zip(levels, expected, strict=True)]
    return sum(w * gap for w, gap in zip(weights, gaps, strict=True)) / (sum(weights) + 0.5)


def inside(rate: float) -> float:
    return min(max(rate, 0.02), 0.98)


def _logit(rate: float) -> float:
    return log(inside(rate) / (1 - inside(rate)))
