from dataclasses import replace

from cardsmith.audit.spread import spread_findings, spread_of
from cardsmith.games.load import built_in, game_of
from cardsmith.games.parse import parse_game
from tests.decks import deck_of, plain_deck, question

CATEGORIES = list(built_in("maailmatrivia").by_key)


def with_counts(game, counts):
    groups = [key for key, count in counts.items() for _ in range(count)]
    return deck_of(game, [question(n, group=key) for n, key in enumerate(groups, 1)])


def spread(deck):
    return spread_of(deck, game_of(deck))


def test_bands_are_set_against_the_die():
    found = spread(with_counts("moot", {"red": 10, "green": 10, "yellow": 7, "blue": 2}))
    assert [(p.demand, p.to_write) for p in found.piles] == [(0.25, n) for n in (0, 0, 3, 8)]
    assert found.limiting == ("blue",)
    assert "3 more Yellow and 8 more Blue" in found.advice


def test_a_band_with_more_rolls_needs_more_questions():
    bands = [{"name": "easy", "rolls": [1, 2, 3, 4]}, {"name": "hard", "rolls": [5, 6]}]
    game = parse_game({"die": 6, "bands": bands}, "own.toml", "own")
    questions = [question(n, group=("easy", "hard")[n % 2]) for n in range(10)]
    found = spread_of(deck_of("quiz", questions), game)
    assert [pile.to_write for pile in found.piles] == [5, 0]


def test_an_empty_band_is_counted_and_named():
    found = spread(with_counts("moot", {"red": 1, "green": 1, "yellow": 1}))
    assert found.piles[3].count == 0
    assert "Blue has no questions" in found.advice


def test_the_category_that_limits_the_deck_and_its_spares():
    deck = with_counts("maailmatrivia", dict.fromkeys(CATEGORIES, 5) | {"Sports": 2})
    found = spread(deck)
    assert found.advice == "Sports limits the deck to 2 cards. Write 3 more Sports to make 5 cards."
    assert [p.to_fill_box for p in found.piles] == [395, 395, 395, 395, 398, 395]
    notes = {finding.kind: finding for finding in spread_findings(deck, found)}
    assert len(notes["spares"].ids) == 15


def test_a_withheld_card_is_mentioned_and_its_questions_are_not_spares():
    whole = plain_deck("maailmatrivia", 2)
    short = replace(whole.cards[1], questions=whole.cards[1].questions[:-1])
    deck = replace(whole, questions=whole.questions[:-1], cards=whole.cards[:1], withheld=(short,))
    notes = {finding.kind: finding.message for finding in spread_findings(deck, spread(deck))}
    assert notes.keys() == {"spread", "withheld"}
    assert notes["withheld"].startswith("Card 2 ")


def test_categories_are_crossed_with_difficulty():
    questions = [
        question(6 * n + i, group=key, difficulty="hard" if n % 2 and key != "Nature" else "easy")
        for n in range(10)
        for i, key in enumerate(CATEGORIES)
    ]
    found = spread(deck_of("maailmatrivia", questions, difficulties=("easy", "hard")))
    assert found.piles[0].difficulties == {"easy": 5, "hard": 5}
    assert found.piles[2].difficulties == {"easy": 10, "hard": 0}
    assert "5 Nature at difficulty hard" in found.difficulty_advice
