from dataclasses import replace

import pytest

import cardsmith
from cardsmith.audit.difficulty.chance import chance_of, discovery_threshold, tail, wilson
from cardsmith.audit.difficulty.summary import difficulty_findings, difficulty_of
from cardsmith.games.load import game_of
from cardsmith.model.deck import Result, Tally
from tests.audit.playtests import BANDS, GROSS, RATES, SWAPPED, playtested, trial
from tests.decks import deck_of, plain_deck, question


def measured(deck):
    return difficulty_of(deck, game_of(deck))


def moves(deck):
    return {case.question.id: case.belongs.key for case in measured(deck).level_check.misplaced}


def test_the_arithmetic_agrees_with_known_values():
    assert wilson(0.5, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert chance_of(Tally(9, 4), 0.5, 1 / 3) == pytest.approx(0.1)  # a uniform rate
    assert tail(Tally(10, 1), 0.5, 1e-7) == pytest.approx(11 / 1024, rel=1e-3)  # a fair coin
    assert discovery_threshold([0.012, 0.019, 0.2], 5, 0.05) == pytest.approx(0.02)


@pytest.mark.parametrize("settings", [{"spread": 0}, {"spread": 0.1}, {"answers": 5}])
def test_a_well_banded_deck_raises_next_to_no_alarms(settings):
    alarms, _ = trial(10, **settings)
    assert alarms <= 0.2


@pytest.mark.parametrize(
    "settings", [{}, {"spread": 0.1}, {"size": 12}, {"tested": 8}, {"tested": 0}, {"answers": 2}]
)
def test_gross_cases_are_always_found(settings):
    alarms, found = trial(8, GROSS, **settings)
    assert found == 1 and alarms <= 0.5


def test_most_questions_three_bands_out_are_found():
    alarms, found = trial(5, SWAPPED)
    assert found > 0.8 and alarms < 2


def test_many_misbanded_questions_do_not_hide_one_another():
    planted = {n: 0.3 if n % 4 == 0 else 0.85 for n in range(80) if n % 4 in (0, 3)}
    assert trial(3, planted, size=200)[1] > 0.95


def test_a_misbanded_question_is_sent_to_the_band_that_suits_it():
    planted = GROSS | {4: (400, 200)}
    deck = playtested(1, 200, 100, spread=0, planted=planted)
    assert moves(deck) == {"q0": "blue", "q3": "red", "q4": "yellow"}
    messages = {f.ids: f.message for f in difficulty_findings(measured(deck))}
    assert "belongs in Blue: 2 of 30" in messages["q0",]


@pytest.mark.parametrize("size", [1, 4, 400])
@pytest.mark.parametrize("others", [0, 200])
def test_two_answers_prove_nothing(size, others):
    deck = playtested(1, size, others, 0, (0.98, 0.65, 0.5, 0.02), planted={0: (2, 0), 3: (2, 2)})
    assert not moves(deck).keys() & {"q0", "q3"}
    assert "too few answers" in measured(deck).advice


def test_weak_testers_do_not_make_every_question_misbanded():
    assert trial(10, size=40, rates=(0.5, 0.35, 0.2, 0.1))[0] <= 0.1


def test_the_answers_said_to_be_needed_are_enough():
    before = measured(playtested(1, 200, 2))
    each = before.level_check.answers_each
    assert before.level_check.too_few == 200 and before.level_check.answers_needed <= 200 * (
        each - 2
    )
    assert "q3" in moves(playtested(1, 200, each, planted={3: (each, each)}))


@pytest.mark.parametrize(
    ("rates", "answers", "harder", "warnings"),
    [
        (RATES, 30, True, 0),
        ((0.8, 0.5, 0.65, 0.35), 30, False, 1),
        ((0.8, 0.6, 0.6, 0.35), 100, False, 1),
    ],
)
def test_whether_the_bands_get_harder(rates, answers, harder, warnings):
    found = measured(playtested(1, 400, answers, 0.02, rates))
    assert found.gets_harder is harder
    assert sum(f.kind == "band-order" for f in difficulty_findings(found)) == warnings


def test_a_few_answers_leave_the_order_open_and_say_how_many_more():
    found = measured(playtested(1, 20, 2))
    assert found.gets_harder is None
    assert all(100 < rate.answers_needed < 400 for rate in found.groups)


def test_intervals_hold_the_true_rate_when_few_questions_have_many_answers():
    covered = [
        rate.interval[0] <= true <= rate.interval[1]
        for seed in range(50)
        for rate, true in zip(
            measured(playtested(seed, 400, 100, 0.1, tested=40)).groups, RATES, strict=True
        )
    ]
    assert 0.9 <= sum(covered) / len(covered) < 1


def test_a_difficulty_column_stands_in_for_bands():
    labels = dict(zip(BANDS, ("easy", "fair", "hard", "cruel"), strict=True))
    questions = [
        replace(q, group="", difficulty=labels[q.group])
        for q in playtested(1, 80, planted=GROSS).questions
    ]
    deck = deck_of("quiz", questions, difficulties=tuple(labels.values()))
    assert moves(deck) == {"q0": "cruel", "q3": "easy"}


def test_testers_results_count_unless_they_are_set_aside():
    results = tuple(Result(f"tester {n}", "q1", "", "", "wrong") for n in range(12))
    assert moves(plain_deck("moot", 8, results=results)) == {"q1": "blue"}
    stale = tuple(replace(result, set_aside=True) for result in results)
    assert "as declared" in measured(plain_deck("moot", 8, results=stale)).verdict


@pytest.mark.parametrize("correct", [0, 10**12])
def test_extreme_counts_are_measured(correct):
    questions = [question(n, group=BANDS[n % 4], asked=10**12, correct=correct) for n in range(8)]
    assert {rate.rate for rate in measured(deck_of("moot", questions)).groups} == {bool(correct)}


def test_the_first_releases_attributes_stay():
    difficulty = cardsmith.audit_deck(plain_deck("moot", 4)).difficulty
    assert (difficulty.noun, difficulty.placing.misplaced) == ("band", ())
