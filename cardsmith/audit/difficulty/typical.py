"""What a rightly placed question of each level scores, found without trusting the misplaced ones.

Each question is either typical of its level or a stray with any rate at all. Estimating the
levels and weighing each question's chance of being typical are repeated in turn until they agree.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import exp, log
from statistics import median

from cardsmith.audit.difficulty.chance import USUAL_SCATTER, chance_of, estimate_scatter, worth
from cardsmith.model.deck import Tally

_FIRST_STRAYS = 0.3  # a wary start, so that many strays together cannot pass for typical
_USUAL_STRAYS = 0.05
_STRAY_VOTES = 20
_EXPECTATION_WORTH = 12  # answers: the expected rate may be out by some 13 points
_EXPECTATION_VOTES = 4  # questions, in the median from which the search starts
# Past the upper limit, about 13 points either way, a level's questions are no longer one level.
_SCATTER_LIMITS = (0.008, 0.07)
_ROUNDS = 15


@dataclass(frozen=True, slots=True)
class LevelEstimate:
    """A level's rate, the independent answers that it rests on, and its questions' scatter.

    `strays` is the share of its questions that are not typical.
    """

    rate: float
    evidence: float
    scatter: float
    strays: float

    @property
    def doubt(self) -> float:
        """The scatter to expect of one more question, the doubt about the rate included."""
        return self.scatter + (1 - self.scatter) / (self.evidence + 1)

    def belonging(self, tally: Tally) -> float:
        """The chance that a question with this tally is typical rather than a stray."""
        typical = (1 - self.strays) * chance_of(tally, self.rate, self.scatter)
        return typical / (typical + self.strays / (tally.asked + 1))

    def without(self, tally: Tally) -> "LevelEstimate":
        """The same from the other questions alone, so that none vouches for itself."""
        own = self.belonging(tally) * worth(tally.asked, self.scatter)
        own = min(own, self.evidence - _EXPECTATION_WORTH)
        rest = self.evidence - own
        rate = (self.rate * self.evidence - own * tally.correct / tally.asked) / rest
        return LevelEstimate(_inside(rate), rest, self.scatter, self.strays)


def estimate_levels(
    expected: Sequence[float], tallies: Sequence[Counter[Tally]]
) -> list[LevelEstimate]:
    """One for each level, from its expected rate and how often each tally occurs in it."""
    levels = [
        LevelEstimate(_start(rate, counts), _EXPECTATION_WORTH, USUAL_SCATTER, _FIRST_STRAYS)
        for rate, counts in zip(expected, tallies, strict=True)
    ]
    for _ in range(_ROUNDS):
        weighed = [
            [(tally, level.rate, times * level.belonging(tally)) for tally, times in counts.items()]
            for level, counts in zip(levels, tallies, strict=True)
        ]
        scatter = estimate_scatter(sample for samples in weighed for sample in samples)
        scatter = min(max(scatter, _SCATTER_LIMITS[0]), _SCATTER_LIMITS[1])
        shift = _testers_shift(expected, levels)
        levels = []
        for rate, samples, counts in zip(expected, weighed, tallies, strict=True):
            evidence = float(_EXPECTATION_WORTH)
            right = evidence / (1 + exp(-_logit(rate) - shift))
            for (asked, correct), _rate, weight in samples:
                evidence += weight * worth(asked, scatter)
                right += weight * worth(asked, scatter) * correct / asked
            strays = counts.total() - sum(weight for _, _, weight in samples)
            share = (strays + _USUAL_STRAYS * _STRAY_VOTES) / (counts.total() + _STRAY_VOTES)
            levels.append(LevelEstimate(_inside(right / evidence), evidence, scatter, share))
    return levels


def _start(expected: float, counts: Counter[Tally]) -> float:
    rates = [(correct + expected) / (asked + 1) for asked, correct in counts.elements()]
    return _inside(median(rates + [expected] * _EXPECTATION_VOTES))


def _testers_shift(expected: Sequence[float], levels: Sequence[LevelEstimate]) -> float:
    """How much better than expected these testers do on the whole, in log odds."""
    weights = [1 - _EXPECTATION_WORTH / level.evidence for level in levels]
    gaps = [_logit(level.rate) - _logit(rate) for level, rate in zip(levels, expected, strict=True)]
    return sum(w * gap for w, gap in zip(weights, gaps, strict=True)) / (sum(weights) + 0.5)


def _inside(rate: float) -> float:
    return min(max(rate, 0.02), 0.98)


def _logit(rate: float) -> float:
    return log(_inside(rate) / (1 - _inside(rate)))
