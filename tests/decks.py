"""Decks for tests that do not need a spreadsheet."""

from pathlib import Path

from cardsmith.games.load import load_game
from cardsmith.model.deck import Card, Deck, Question
from cardsmith.model.places import Origin
from cardsmith.storage.encode import encode_deck

COLUMNS = {"group": "A", "question": "B", "answer": "C"}


def question(number, text=None, answer=None, group="", **fields):
    """Question `q<number>`, as if from row number + 1 of Sheet1."""
    return Question(
        id=f"q{number}",
        question=text or f"What is kept in drawer {number}?",
        answer=answer or f"Item {number + 1000}",
        group=group,
        origin=Origin("questions.xlsx", "Sheet1", number + 1, COLUMNS),
        **fields,
    )


def deck_of(game, questions, **fields):
    """These questions, dealt in the order given."""
    game = load_game(game)
    if game.questions_per_card == 1:
        hands = [(q.id,) for q in questions]
    else:
        piles = [[q.id for q in questions if q.group == key] for key in game.by_key]
        hands = list(zip(*piles, strict=False))
    cards = tuple(Card(number, hand) for number, hand in enumerate(hands, 1))
    return Deck(game.name, tuple(questions), cards, game.definition, **fields)


def plain_deck(game, cards, **fields):
    """A deck of this many cards, its questions taking the bands or categories in turn."""
    loaded = load_game(game)
    keys = list(loaded.by_key) or [""]
    count = cards * loaded.questions_per_card
    questions = [question(n + 1, group=keys[n % len(keys)]) for n in range(count)]
    return deck_of(game, questions, **fields)


def save(deck, path="deck.json"):
    Path(path).write_bytes(encode_deck(deck))
    return Path(path)
