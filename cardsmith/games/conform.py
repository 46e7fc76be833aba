"""Whether a stored deck's questions and cards suit its game."""

from cardsmith.games.load import game_of
from cardsmith.model.deck import Deck
from cardsmith.model.errors import CardsmithError
from cardsmith.words.catalogue import sentence


def check_deck(deck: Deck, file: str) -> None:
    """Refuse a deck that a hand edit has left at odds with its game."""
    game = game_of(deck, file)
    keys, count = list(game.by_key), game.questions_per_card

    def refusal(key: str, **values: object) -> CardsmithError:
        cure = sentence("storage.deck_cure")
        return CardsmithError(sentence(key, file=file, keys=keys, cure=cure, **values))

    for q in deck.questions:
        if keys and q.group not in game.by_key:
            raise refusal("games.unknown_group", noun=game.group_noun, id=q.id, group=q.group)
    for card in deck.cards:
        if len(card.questions) != count:
            raise refusal("games.card_size", card=card.number, count=count)
        if count > 1 and [q.group for q in deck.questions_on(card)] != keys:
            raise refusal("games.card_order", card=card.number)
