"""Which level each question is really of, as chances.

Some questions are astray, and score like those of another level. How many are one level out, how
many two, and so on, is estimated from the deck itself.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise
from math import sqrt
from statistics import fmean

from cardsmith.audit.difficulty.chance import USUAL_SCATTER, chance_of
from cardsmith.audit.difficulty.typical import estimate_levels, inside, ladder_of
from cardsmith.model.deck import Tally

_ROUNDS = 25
_FIRST_ODDS = 0.02
_LEAST_ODDS = 0.001
_WORTH_SORTING = 0.25  # between the rates of the easiest level and the hardest
_FEWEST_TO_SORT = 20
_TINY = 1e-300


@dataclass(frozen=True, slots=True)
class Mixture:
    """Each level's rate, easiest first, and the scatter within one.

    `odds[n]` is how likely a question is to be of a level `n` steps away, against its own.
    """

    rates: Sequence[float]
    scatter: float
    odds: Sequence[float]

    def fits(self, tally: Tally) -> list[float]:
        """The chance of this tally in each level."""
        return [chance_of(tally, rate, self.scatter) + _TINY for rate in self.rates]

    def chances(self, fits: Sequence[float], home: int) -> list[float]:
        """That a question of level `home` is really of each level."""
        weights = [fit * self.odds[abs(level - home)] for level, fit in enumerate(fits)]
        total = sum(weights)
        return [weight / total for weight in weights]

    def wary(self, times: float, most: float) -> "Mixture":
        """The same, as if several `times` as many were far astray, up to these odds."""
        raised = [*self.odds[:2], *(min(times * odds, most) for odds in self.odds[2:])]
        return replace(self, odds=[max(odds, _LEAST_ODDS) for odds in raised])


def fit_mixture(expected: Sequence[float], counts: Sequence[Counter[Tally]]) -> Mixture:
    """From each level's expected rate, and how often each tally occurs in it."""
    typical, levels = estimate_levels(expected, counts), range(len(counts))
    rates, scatter, at_best = ladder_of(typical), typical[0].scatter, _if_sorted(counts)
    if at_best[0] - at_best[-1] > max(2 * (rates[0] - rates[-1]), _WORTH_SORTING):
        rates, scatter = at_best, USUAL_SCATTER  # as declared, the levels say next to nothing
    mixture = Mixture([*map(inside, rates)], scatter, [1, *(_FIRST_ODDS for _ in levels[1:])])
    seen = [(n, mixture.fits(t), times) for n in levels for t, times in sorted(counts[n].items())]
    for _ in range(_ROUNDS):
        found, possible = [0.0 for _ in levels], [1.0 for _ in levels]
        for home, fits, times in seen:
            chances = mixture.chances(fits, home)
            for level, chance in enumerate(chances):
                found[abs(level - home)] += times * chance
                possible[abs(level - home)] += times * chances[home]
        mixture = replace(mixture, odds=[1, *(found[n] / possible[n] for n in levels[1:])])
    return mixture


def _if_sorted(counts: Sequence[Counter[Tally]]) -> list[float]:
    """The levels' rates if the questions were dealt to them by score, less the share of luck."""
    tallies = [tally for own in counts for tally in own.elements()]
    scores = sorted((correct / asked for asked, correct in tallies), reverse=True)
    if len(scores) < _FEWEST_TO_SORT or not all(counts):
        return [0.0]
    mean = fmean(scores)
    luck = mean * (1 - mean) * fmean(1 / tally.asked for tally in tallies)
    variance = fmean((score - mean) ** 2 for score in scores)
    real = sqrt(1 - luck / variance) if variance > 2 * luck else 0
    ends = pairwise(accumulate((own.total() for own in counts), initial=0))
    return [mean + real * (fmean(scores[start:end]) - mean) for start, end in ends]
