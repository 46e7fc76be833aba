"""Choosing cards by number, as in `1-9,14`."""

import re
from collections.abc import Iterable

from cardsmith.model.deck import Card, Deck
from cardsmith.model.errors import CardsmithError, UsageError
from cardsmith.words.catalogue import sentence
from cardsmith.words.phrases import number_ranges

_RANGE = re.compile(r"([0-9]{1,9})(?:[-–]([0-9]{1,9}))?")
CardNumbers = str | int | Card | Iterable[int | Card]


def select_cards(deck: Deck, cards: CardNumbers | None) -> tuple[Card, ...]:
    """The cards with these numbers, in the deck's order; all of them for None."""
    if cards is None:
        return deck.cards
    wanted = _as_typed(cards)
    numbers = {card.number for card in deck.cards}
    withheld = {card.number for card in deck.withheld}
    chosen: set[int] = set()
    for part in re.sub(r"\s*([-–])\s*", r"\1", wanted).replace(",", " ").split() or [""]:
        match = _RANGE.fullmatch(part)
        if not match or int(match[2] or match[1]) < int(match[1]):
            raise UsageError(sentence("model.bad_cards", wanted=wanted))
        first, last = int(match[1]), int(match[2] or match[1])
        inside = {number for number in numbers if first <= number <= last}
        if not inside and first in withheld:
            raise CardsmithError(sentence("model.withheld", number=first))
        if not inside or last > max(numbers | withheld):
            had = number_ranges(numbers) or "none"
            raise UsageError(sentence("model.no_such_cards", part=part, cards=had))
        chosen |= inside
    return tuple(card for card in deck.cards if card.number in chosen)


def _as_typed(cards: CardNumbers) -> str:
    if isinstance(cards, range) and cards and cards.step == 1:
        return f"{cards[0]}-{cards[-1]}"  # which, like a typed range, passes over withheld cards
    if isinstance(cards, Card):
        return str(cards.number)
    if isinstance(cards, str) or not isinstance(cards, Iterable):
        return str(cards)
    return ",".join(map(_as_typed, cards))
