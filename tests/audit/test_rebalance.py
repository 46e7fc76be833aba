"""Rebalancing, and findings that stay, on simulated playtests."""

import random
from collections import Counter
from dataclasses import replace
from itertools import permutations

import pytest

from cardsmith.audit.difficulty.exchange import cheapest_places
from cardsmith.audit.difficulty.rebalance import rebalanced
from tests.audit.misplacing import CASES, bell, misplaced, places, rebalancing, staying


@pytest.mark.parametrize(
    ("case", "decks"),
    [
        ("5% swapped, deviation 4 points", 2),
        ("quartiles", 2),
        ("15% at random", 1),
        ("uneven bands", 2),
        ("144 questions", 8),
        ("a third untested", 3),
        ("five difficulties", 2),
    ],
)
def test_nine_in_ten_are_mended_and_few_others_move(case, decks):
    """`rebalancing` also holds that sizes stay, and that a second run moves nothing."""
    mended, _, others = rebalancing(decks, **CASES[case])
    assert mended >= 0.9 and others <= 0.03


@pytest.mark.parametrize("case", ["easiest and hardest swapped", "wide bands, 5% at random"])
def test_where_the_counts_can_tell_nine_in_ten_reach_their_very_band(case):
    _, exact, others = rebalancing(4, **CASES[case])
    assert exact >= 0.9 and others <= 0.03


def test_a_sound_deck_is_left_alone():
    assert rebalancing(3, share=0)[2] < 0.002


def test_bands_given_at_random_are_sorted_unless_all_questions_are_alike():
    levels, tallies, truth = misplaced(1, (80,) * 4, way="any", share=0.75, steps=(1, 2, 3))
    far_out = [
        sum(abs(band - truth[id_]) > 1 for id_, band in places(each).items())
        for each in (levels, rebalanced(levels, tallies))
    ]
    assert far_out[1] < far_out[0] / 10
    assert rebalancing(1, share=0, rate=bell(0.03, [0.6] * 4))[2] < 0.01


def test_a_question_that_allows_it_stays():
    levels, tallies, _ = misplaced(1, sizes=(30,) * 4, share=0.1)
    assert rebalanced(levels, tallies) != levels
    allowing = [
        replace(level, questions=tuple(replace(q, allow=("misbanded",)) for q in level.questions))
        for level in levels
    ]
    assert rebalanced(allowing, tallies) == allowing


@pytest.mark.parametrize("settings", [{"share": 0.04}, {"share": 0.07, "answers": (30,)}])
def test_mending_most_misbanded_questions_leaves_the_rest_reported(settings):
    found, false, left, lost = staying(4, **settings)
    assert found > 25 and false <= 1 and lost <= 0.05 * left


def test_the_exchange_is_as_cheap_as_any():
    chance, homes = random.Random(1), [0, 0, 1, 2, 2, 3]
    for _ in range(40):
        costs = [[chance.randrange(20) for _ in range(4)] for _ in homes]
        places = cheapest_places(homes, costs)
        totals = {p: sum(map(list.__getitem__, costs, p)) for p in set(permutations(homes))}
        assert Counter(places) == Counter(homes) and totals[tuple(places)] == min(totals.values())
