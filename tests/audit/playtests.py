"""Simulated playtests. `python -m tests.audit.playtests` prints figures for docs/performance.md."""

import random

from cardsmith.audit.difficulty.summary import difficulty_of
from cardsmith.games.load import built_in
from tests.decks import deck_of, question

MOOT = built_in("moot")
BANDS = list(MOOT.by_key)
RATES = (0.8, 0.65, 0.5, 0.35)
GROSS = {0: (30, 2), 3: (30, 29)}  # a red question and a blue one: (asked, correct)
SWAPPED = {n: 0.35 if n % 4 == 0 else 0.8 for n in range(40) if n % 4 in (0, 3)}


def playtested(seed, size=1000, answers=30, spread=0.05, rates=RATES, tested=None, planted=()):
    """A MooT deck whose questions' true rates scatter by `spread` around their bands' rates.

    Only the first `tested` have counts. `planted` gives some their counts, or another true rate.
    """
    chance = random.Random(seed)
    planted = dict(planted)
    questions = []
    for n in range(size):
        rate = rates[n % 4]
        if spread:
            tightness = rate * (1 - rate) / spread**2 - 1
            rate = chance.betavariate(rate * tightness, (1 - rate) * tightness)
        given = planted.get(n, rate)
        asked = answers if tested is None or n < tested else 0
        if isinstance(given, tuple):
            asked, correct = given
        else:
            correct = sum(chance.random() < given for _ in range(asked))
        questions.append(question(n, group=BANDS[n % 4], asked=asked, correct=correct))
    return deck_of("moot", questions)


def trial(decks, planted=(), **settings):
    """False alarms a deck, and the share of the planted questions that are found."""
    wanted = {f"q{n}" for n in planted}
    false = found = 0
    for seed in range(decks):
        level_check = difficulty_of(playtested(seed, planted=planted, **settings), MOOT).level_check
        ids = {case.question.id for case in level_check.misplaced}
        false += len(ids - wanted)
        found += len(ids & wanted)
    return false / decks, found / max(decks * len(wanted), 1)


CASES = {
    "well banded, 5 answers each": {"answers": 5},
    "well banded, no spread": {"spread": 0},
    "well banded": {},
    "well banded, spread 10 points": {"spread": 0.1},
    "well banded, spread 15 points": {"spread": 0.15},
    "well banded, 100 answers each": {"answers": 100},
    "two gross cases": {"planted": GROSS},
    "two gross cases, spread 15 points": {"planted": GROSS, "spread": 0.15},
    "two gross cases, 12 questions": {"planted": GROSS, "size": 12},
    "two gross cases, 8 questions tested": {"planted": GROSS, "tested": 8},
    "20 swapped, 10 answers each": {"planted": SWAPPED, "answers": 10},
    "20 swapped, 20 answers each": {"planted": SWAPPED, "answers": 20},
    "20 swapped": {"planted": SWAPPED},
    "20 swapped, 50 answers each": {"planted": SWAPPED, "answers": 50},
}

if __name__ == "__main__":
    for name, case in CASES.items():
        alarms, share = trial(200, **case)
        print(f"{name:38} false alarms a deck {alarms:.2f}, found {share:.1%}")  # noqa: T201
