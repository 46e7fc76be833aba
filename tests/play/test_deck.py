"""What the deck itself brings to a game: its piles, its chances, and the advice about it."""

from collections import Counter
from dataclasses import replace

import pytest

from cardsmith import simulate
from cardsmith.model.deck import Result
from tests.decks import deck_of, plain_deck, question
from tests.play import exact
from tests.play.tables import deck, driver, moot_deck, own_game

CATEGORIES = ["History", "Culture", "Nature", "Geography", "Sports", "Miscellaneous"]


def edited(original, change, **fields):
    questions = tuple(replace(q, **change(q)) for q in original.questions)
    return replace(original, questions=questions, **fields)


def advice(result, kind):
    return next(item for item in result.to_json()["advice"] if item["kind"] == kind)


def test_each_card_goes_under_its_pile():
    table = driver(deck("maailmatrivia", 9)).table("test")
    drawn = [(table.ask(0, n % 6), table.card)[1] for n in range(27)]
    assert sorted(drawn[:9]) == [*range(9)]
    assert drawn == drawn[:9] * 3


def test_every_order_of_a_pile_is_as_likely():
    table, orders = driver(deck("maailmatrivia", 3)).table("test"), Counter()
    for _ in range(6000):
        table.shuffle()
        orders[tuple((table.ask(0, 0), table.card)[1] for _ in range(3))] += 1
    assert len(orders) == 6
    assert all(880 < count < 1120 for count in orders.values())


def test_a_hundred_sided_die_is_fair(tmp_path):
    bands = f"{{name = 'a', rolls = [1]}}, {{name = 'b', rolls = {[*range(2, 101)]}}}"
    roll = driver(own_game(tmp_path, f"die = 100\nbands = [{bands}]")).table("test").roll
    faces = Counter(roll() for _ in range(100_000))
    assert sorted(faces) == [*range(1, 101)]
    assert all(870 < count < 1130 for count in faces.values())


def test_the_repeat_rate_is_exact():
    # To pass 1 takes a second question only after a roll of 1, and it is red again one time in 4.
    options = {"mode": "collectivist", "target": 1, "skill": 1, "games": 20_000}
    assert simulate(moot_deck(1, 1, 1, 1), **options).repeat_rate == pytest.approx(
        1 / 48, abs=0.004
    )
    assert simulate(moot_deck(2, 1, 1, 1), **options).repeat_rate == 0


def test_a_card_that_comes_round_repeats_only_in_the_same_category():
    run = driver(deck("maailmatrivia", 50), games=1000).run()
    came_round = sum(games for length, games in run.questions.items() if length > 50) / 1000
    assert 0.3 * came_round < run.repeat_rate < 0.8 * came_round


@pytest.mark.parametrize(("cards", "fresh"), [(3, 0), (39, 9), (40, 10), (43, 10), (44, 11)])
def test_fresh_games_counts_whole_games(cards, fresh):
    one_round_of_four_cards = {"mode": "cards", "time_limit": 1, "skill": 0.5, "games": 50}
    assert simulate(deck("maailmatrivia", cards), **one_round_of_four_cards).fresh_games == fresh


def test_the_advice_for_a_short_pile_gives_ten_fresh_games_and_little_more():
    options = {"target": 30, "games": 200}
    before = simulate(moot_deck(60, 60, 20, 6), **options)
    assert (before.runs_out_first, before.fresh_games) == ("blue", 2)
    assert "The blue pile (6 cards) runs out first" in before.repeats
    more = advice(before, "cards")["questions"]
    assert list(more) == ["yellow", "blue"]
    after = simulate(moot_deck(60, 60, 20 + more["yellow"], 6 + more["blue"]), seed=2, **options)
    assert after.fresh_games in (10, 11)
    assert advice(after, "cards")["cards"] == 0


@pytest.mark.parametrize("mode", ["standard", "cards"])
def test_the_advice_for_a_tiny_box_gives_ten_fresh_games(mode):
    options = {"mode": mode, "players": 2, "games": 50}
    more = advice(simulate(deck("maailmatrivia", 2), **options), "cards")["cards"]
    assert simulate(deck("maailmatrivia", 2 + more), seed=2, **options).fresh_games == 10


def test_spares_are_not_played_but_count_towards_the_cards_to_add():
    groups = CATEGORIES * 20 + ["History"] * 50 + ["Sports"] * 5
    spare = deck_of("maailmatrivia", [question(n, group=g) for n, g in enumerate(groups, 1)])
    result = simulate(spare, mode="cards", time_limit=1, games=10)
    assert result.fresh_games == 5
    assert advice(result, "cards")["cards"] == 20
    assert advice(result, "cards")["questions"] == dict.fromkeys(CATEGORIES[1:], 20) | {
        "Sports": 15
    }


@pytest.mark.parametrize("skill", [0.3, 0.68, 0.85])
def test_the_advised_penalty_is_the_closest_to_even(skill):
    wins = {n: exact.moot([[skill] * 4], 30, penalty=n)[0][0] for n in range(1, 16)}
    best = advice(simulate(deck("moot", 400), skill=skill, target=30, games=10), "penalty")
    assert best["wins"] == pytest.approx(wins[best["penalty"]], abs=0.032)
    assert abs(wins[best["penalty"]] - 0.5) < min(abs(w - 0.5) for w in wins.values()) + 0.01


def test_no_penalty_troubles_players_who_know_everything():
    best = advice(simulate(deck("moot", 400), skill=1, target=30, games=10), "penalty")
    assert (best["penalty"], best["wins"]) == (1, 1)
    assert "No penalty is harsh enough" in best["message"]


def test_a_hard_category_is_named_only_when_there_is_one():
    plain = deck("maailmatrivia", 400)
    counts = edited(plain, lambda q: {"asked": 20, "correct": 5 if q.group == "Sports" else 14})
    result = simulate(counts, games=300, players=2)
    assert (result.skill_source, advice(result, "category")["category"]) == ("playtest", "Sports")
    assert advice(simulate(plain, games=300, players=2), "category")["category"] is None


def test_counts_are_pulled_towards_the_band_only_while_they_are_few():
    counts = {"q1": (1, 0), "q5": (200, 0), "q9": (800, 800)}  # all red, as is the untested q13
    tested = edited(
        deck("moot"), lambda q: dict(zip(("asked", "correct"), counts.get(q.id, ()), strict=False))
    )
    stock = driver(tested).supply
    red, green = stock.chances[0][:2]
    assert red[:4] == pytest.approx([0.67, 0.02, 1, 0.8], abs=0.005)
    assert set(green) == {0.65}
    assert "1,001 answers to 3 of the 40 questions" in stock.explanation
    assert "Green 65%" in stock.explanation


def test_testers_results_count_and_skill_overrides_them():
    results = tuple(Result(f"tester {n}", "q1", "", "", "wrong") for n in range(50))
    tested = plain_deck("moot", 8, results=results)
    assert driver(tested).supply.chances[0][0][0] < 0.05
    given = driver(tested, skill="70%").supply
    assert (given.source, given.chances[0][0]) == ("skill", [0.7, 0.7])


def test_the_card_drawn_decides_the_chance():
    def counts(q):
        return {"asked": 10**6, "correct": 10**6 * (int(q.id[1:]) <= 20)}

    trace = simulate(edited(deck("moot"), counts), games=1, trace=True).trace
    asked = [(int(s.split()[1][:-1]), s.endswith("Right.")) for s in trace if s.startswith("Card")]
    assert {right for _, right in asked} == {True, False}
    assert all(right == (card <= 20) for card, right in asked)


@pytest.mark.parametrize(
    ("levels", "chances"),
    [
        (("Easy", "Medium", "Hard"), [0.8, 0.6, 0.4]),
        (("vaikea",), [0.4]),
        (("very easy", "easy"), [0.9, 0.8]),
        (("1", "2", "3", "4", "5"), [0.8, 0.7, 0.6, 0.5, 0.4]),
    ],
)
def test_declared_difficulty_moves_the_default(levels, chances):
    declared = edited(
        deck("maailmatrivia", len(levels) + 1),
        lambda q: {"difficulty": (*levels, "")[(int(q.id[1:]) - 1) // 6]},
        difficulties=levels,
    )
    stock = driver(declared).supply
    assert stock.chances[0][0] == pytest.approx([*chances, 0.6])
    assert stock.source == "declared"
    assert f'{100 * (chances[0] - 0.6):+.0f} for "{levels[0]}"' in stock.explanation
