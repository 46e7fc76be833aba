"""Whether a stored deck's questions and cards suit its game."""

from typing import NoReturn

from cardsmith.games.load import game_of
from cardsmith.model.deck import Deck
from cardsmith.model.errors import CardsmithError
from cardsmith.storage.decode import CURE
from cardsmith.words.phrases import counted, listed, quoted


def check_deck(deck: Deck, file: str) -> None:
    """Refuse a deck that a hand edit has left at odds with its game."""
    game = game_of(deck, file)
    keys = list(game.by_key)

    def refuse(problem: str) -> NoReturn:
        raise CardsmithError(f"{file}: {problem}. {CURE}")

    for question in deck.questions:
        if keys and question.group not in game.by_key:
            refuse(
                f"the {game.group_noun} of question {quoted(question.id)} is "
                f"{quoted(question.group)}, and must be {listed(keys, 'or')}"
            )
    for card in deck.cards:
        if len(card.questions) != game.questions_per_card:
            refuse(f"card {card.number} must list {counted(game.questions_per_card, 'question')}")
        if game.ring and [q.group for q in deck.questions_on(card)] != keys:
            refuse(f"card {card.number} must list its questions in the order {listed(keys)}")
