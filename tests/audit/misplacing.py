"""Decks with misplaced questions. `python -m tests.audit.misplacing` prints the docs' figures."""

import random
from dataclasses import replace
from math import exp
from statistics import NormalDist

from cardsmith.audit.difficulty.levels import Level
from cardsmith.audit.difficulty.misbanded import check_levels
from cardsmith.audit.difficulty.rebalance import rebalanced
from cardsmith.model.deck import Tally
from tests.decks import question

RATES = (0.8, 0.65, 0.5, 0.35)
WIDE = (0.85, 0.65, 0.45, 0.25)


def bell(deviation, rates=RATES):
    return lambda chance, band: chance.gauss(rates[band], deviation)


def even(reach, rates=RATES):
    return lambda chance, band: rates[band] + chance.uniform(-reach, reach)


def quartiles(chance, band):
    """One smooth range of difficulty, cut into four."""
    return 1 / (1 + exp(NormalDist(-0.3, 1).inv_cdf((band + chance.uniform(0.001, 0.999)) / 4)))


def misplaced(
    seed, sizes=(252,) * 4, rate=None, share=0.05, way="swap", answers=(60,), steps=(2, 3)
):
    """The levels as declared, the counts, and each question's true level."""
    chance, rate = random.Random(seed), rate or bell(0.04)
    truth = [band for band, size in enumerate(sizes) for _ in range(size)]
    chance.shuffle(truth)
    declared, left = list(truth), round(share * len(truth))
    for n, band in enumerate(truth):
        far = [b for b in range(len(sizes)) if abs(b - band) in steps and (way != "up" or b < band)]
        if left > 0 and far and declared[n] == band:
            declared[n] = chance.choice(far)
            left -= 1
            if way == "swap":
                rest = range(n + 1, len(truth))
                declared[next(m for m in rest if truth[m] == declared[m] == declared[n])] = band
                left -= 1
    tallies = {}
    for n, band in enumerate(truth):
        true = rate(chance, band)
        if asked := chance.choice(answers):
            tallies[f"q{n}"] = Tally(asked, sum(chance.random() < true for _ in range(asked)))
    levels = [
        Level(
            str(band),
            str(band),
            "",
            0.8 - 0.45 * band / (len(sizes) - 1),
            tuple(question(n) for n, own in enumerate(declared) if own == band),
        )
        for band in range(len(sizes))
    ]
    return levels, tallies, {f"q{n}": band for n, band in enumerate(truth)}


def places(levels):
    return {q.id: band for band, level in enumerate(levels) for q in level.questions}


def rebalancing(decks, **settings):
    """Shares: of the misplaced that are mended, or exactly placed; and of the rest that move.

    A mended question has come nearer to its true level, and to within one of it.
    """
    bad = mended = exact = rest = moved = 0
    for seed in range(decks):
        levels, tallies, truth = misplaced(seed, **settings)
        after = rebalanced(levels, tallies)
        assert [len(each.questions) for each in after] == [len(each.questions) for each in levels]
        assert rebalanced(after, tallies) == after
        was, now = places(levels), places(after)
        assert all(was[id_] == now[id_] for id_ in truth.keys() - tallies.keys())
        for id_ in tallies:
            if was[id_] == truth[id_]:
                rest, moved = rest + 1, moved + (now[id_] != was[id_])
            else:
                bad, exact = bad + 1, exact + (now[id_] == truth[id_])
                mended += abs(now[id_] - truth[id_]) < min(2, abs(was[id_] - truth[id_]))
    return mended / max(bad, 1), exact / max(bad, 1), moved / rest


def staying(decks, **settings):
    """For a deck: findings, false ones, and those left and lost once the surest 20 in 29 move."""
    found = false = left = lost = 0
    for seed in range(decks):
        levels, tallies, truth = misplaced(seed, **settings)
        cases = check_levels(levels, tallies).misplaced
        done = round(len(cases) * 20 / 29)
        now = places(levels) | {case.question.id: int(case.belongs.key) for case in cases[:done]}
        everyone = [q for level in levels for q in level.questions]
        after = [
            replace(level, questions=tuple(q for q in everyone if now[q.id] == band))
            for band, level in enumerate(levels)
        ]
        still = {case.question.id for case in check_levels(after, tallies).misplaced}
        found, left = found + len(cases), left + len(cases) - done
        false += sum(truth[case.question.id] == int(case.level.key) for case in cases)
        lost += sum(case.question.id not in still for case in cases[done:])
    return found / decks, false / decks, left / decks, lost / decks


CASES = {
    "5% swapped, deviation 4 points": {},
    "no spread": {"rate": bell(0)},
    "deviation 6 points": {"rate": bell(0.06)},
    "deviation 8 points": {"rate": bell(0.08)},
    "easiest and hardest swapped": {"steps": (3,), "rate": bell(0.08)},
    "wide bands": {"rate": bell(0.04, WIDE)},
    "wide bands, deviation 8 points": {"rate": bell(0.08, WIDE)},
    "wide bands, 5% at random": {"rate": bell(0.04, WIDE), "way": "any"},
    "even, bands touch": {"rate": even(0.075)},
    "even, bands overlap": {"rate": even(0.1)},
    "quartiles": {"rate": quartiles},
    "weak testers": {"rate": bell(0.04, (0.6, 0.45, 0.3, 0.15))},
    "none misplaced": {"share": 0},
    "none misplaced, deviation 10 points": {"share": 0, "rate": bell(0.1)},
    "none misplaced, quartiles": {"share": 0, "rate": quartiles},
    "2% swapped": {"share": 0.02},
    "15% swapped": {"share": 0.15},
    "40% swapped": {"share": 0.4},
    "5% one band out": {"steps": (1,)},
    "5% at random": {"way": "any"},
    "15% at random": {"way": "any", "share": 0.15},
    "1% too easy a band": {"way": "up", "share": 0.01},
    "2% too easy a band": {"way": "up", "share": 0.02},
    "10% too easy a band": {"way": "up", "share": 0.1},
    "uneven bands": {"sizes": (450, 300, 170, 88)},
    "144 questions": {"sizes": (36,) * 4},
    "144 questions, 10% at random": {"sizes": (36,) * 4, "way": "any", "share": 0.1},
    "a third untested": {"answers": (0, 60, 60)},
    "20 answers": {"answers": (20,)},
    "30 answers": {"answers": (30,)},
    "three difficulties": {"sizes": (200,) * 3, "rate": bell(0.08, (0.8, 0.6, 0.4))},
    "five difficulties": {"sizes": (200,) * 5, "rate": bell(0.04, (0.9, 0.75, 0.6, 0.45, 0.3))},
}

if __name__ == "__main__":
    for name, case in CASES.items():
        decks = 10_000 // sum(case.get("sizes", [1000]))
        moves = "mended {:6.1%}, exactly {:6.1%}, others moved {:5.1%}"
        findings = "findings {:5.1f}, false {:4.2f}, left {:4.1f}, lost {:4.2f}"
        figures = (
            moves.format(*rebalancing(decks, **case)),
            findings.format(*staying(decks, **case)),
        )
        print(f"{name:36}", *figures)  # noqa: T201
