"""The fewest moves that put each question in the level that its counts show, and keep all sizes.

A move has a price, and so has each question's likely distance from its true level. The cheapest
placing is found exactly, and the search is repeated on its result until it finds nothing.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from math import log

from cardsmith.audit.difficulty.exchange import cheapest_places
from cardsmith.audit.difficulty.levels import Level
from cardsmith.audit.difficulty.misbanded import FEWEST_ANSWERS, capped, check_levels, counts_in
from cardsmith.audit.difficulty.mixture import Mixture, fit_mixture
from cardsmith.model.deck import Tally

_BAND_OUT = 0.5  # the price of each band of four between a question and its own
_MOVE = 0.08
_MISBANDED = 5.0  # for leaving a question that the audit reports: enough to pay for its partners
_BARRED = 1000.0
_FULL_REACH = 0.3  # where the levels' rates span less than this, a wrong level matters less
# How much worse than the best a new level may fit, as a log likelihood: for free, and at all.
_GOOD_FIT, _WORST_FIT = 1.5, 6.0
_MISFIT = 0.07
# A needless move does less harm than a missed one, so where the audit reports any question, the
# odds of being far astray are raised, up to a limit.
_WARINESS, _MOST_ODDS = 3, 0.25
# For bringing a question from far away to its very level. The reward is the highest of these at
# which no more than this share of the deck is expected to move needlessly.
_REWARDS, _MOST_NEEDLESS = (4.0, 2.0, 1.0, 0.5, 0.0), 0.025
_MOST_ROUNDS = 10


def rebalanced(levels: Sequence[Level], tallies: Mapping[str, Tally]) -> Sequence[Level]:
    """The levels after the moves. Untested questions stay, as do those that allow `misbanded`."""
    for _ in range(_MOST_ROUNDS):
        if not (moves := _moves(levels, tallies)):
            break
        placed = [(moves.get(q.id, n), q) for n, old in enumerate(levels) for q in old.questions]
        levels = [
            replace(level, questions=tuple(q for place, q in placed if place == index))
            for index, level in enumerate(levels)
        ]
    return levels


def _moves(levels: Sequence[Level], tallies: Mapping[str, Tally]) -> dict[str, int]:
    mixture = fit_mixture([level.expected for level in levels], counts_in(levels, tallies))
    reported = {case.question.id for case in check_levels(levels, tallies).misplaced}
    wary = mixture.wary(_WARINESS if reported else 1, _MOST_ODDS)
    homes = {
        q.id: home
        for home, level in enumerate(levels)
        for q in level.questions
        if tallies.get(q.id, (0, 0))[0] >= FEWEST_ANSWERS and "misbanded" not in q.allow
    }

    cases = [(capped(tallies[id_]), home, id_ in reported) for id_, home in homes.items()]
    suits = {case: mixture.chances(mixture.fits(case[0]), case[1])[case[1]] for case in {*cases}}
    for reward in _REWARDS if reported else [0.0]:
        prices = {case: [round(1e6 * p) for p in _prices(wary, *case, reward)] for case in suits}
        places = cheapest_places([*homes.values()], [prices[case] for case in cases])
        moved = [case for case, place in zip(cases, places, strict=True) if place != case[1]]
        if sum(suits[case] for case in moved) <= _MOST_NEEDLESS * len(cases):
            break
    return {id_: place for id_, place in zip(homes, places, strict=True) if place != homes[id_]}


def _prices(
    mixture: Mixture, tally: Tally, home: int, misbanded: bool, reward: float
) -> Iterable[float]:
    """What it costs to have one question in each level."""
    fits = mixture.fits(tally)
    chances = mixture.chances(fits, home)
    best, reach = log(max(fits)), mixture.rates[0] - mixture.rates[-1]
    bands = 3 / (len(fits) - 1) * min(reach / _FULL_REACH, 1) ** 3  # how many one level is worth
    for place, fit in enumerate(fits):
        price = _BAND_OUT * bands * sum(w * abs(true - place) for true, w in enumerate(chances))
        price -= reward * bands * chances[place] * (abs(place - home) > 1)
        misfit = best - log(fit)
        if place == home:
            yield price + _MISBANDED * misbanded
        elif misfit > _WORST_FIT:
            yield _BARRED
        else:
            yield price + _MOVE + _MISFIT * max(misfit - _GOOD_FIT, 0)
