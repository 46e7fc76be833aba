"""Putting questions on numbered cards, so that cards already printed stay good."""

from collections.abc import Collection, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from cardsmith.games.model import Game
from cardsmith.ingest.dealer import Clashes, deal_hands
from cardsmith.model.deck import Card, Question

Hand = list[Question | None]
_SPARES_TRIED = 30


class SettledCards(NamedTuple):
    """What is settled before the deal.

    `places` gives card numbers by question id, strongest claim first. `reserved` numbers stay in
    the deck even with no question left on them. New cards are numbered above `last_number`.
    """

    places: Sequence[Mapping[str, int]]
    reserved: Collection[int] = ()
    last_number: int = 0


def make_cards(
    game: Game,
    questions: Sequence[Question],
    difficulties: Sequence[str],
    claims: SettledCards,
    clashes: Clashes,
) -> tuple[tuple[Card, ...], tuple[Card, ...]]:
    """The whole cards, and those withheld for want of a question."""
    size = game.questions_per_card
    slots = {key: index for index, key in enumerate(game.by_key)} if size > 1 else {}
    hands: dict[int, Hand] = {number: [None] * size for number in claims.reserved}
    loose = list(questions)
    for places in filter(None, claims.places):
        waiting, loose = loose, []
        for question in waiting:
            number, slot = places.get(question.id), slots.get(question.group, 0)
            if number is not None and hands.setdefault(number, [None] * size)[slot] is None:
                hands[number][slot] = question
            else:
                loose.append(question)

    if size == 1:  # the card is the question, so a new one never takes over an old number
        dealt = [[question] for question in loose]
    else:
        piles: list[dict[str, Question]] = [{} for _ in range(size)]
        for question in loose:
            piles[slots[question.group]][question.id] = question
        gapped = [number for number, hand in hands.items() if not all(hand)]
        for number in sorted(gapped, key=lambda n: (-sum(map(bool, hands[n])), n)):
            _fill(hands[number], piles, clashes)
        dealt = deal_hands([list(pile.values()) for pile in piles], difficulties, clashes)
    first = max([claims.last_number, *hands]) + 1
    hands |= {number: list(hand) for number, hand in enumerate(dealt, first)}

    cards = [Card(n, tuple([q.id for q in hand if q])) for n, hand in sorted(hands.items())]
    return (
        tuple(card for card in cards if len(card.questions) == size),
        tuple(card for card in cards if len(card.questions) < size),
    )


def _fill(hand: Hand, piles: list[dict[str, Question]], clashes: Clashes) -> None:
    """Complete a hand from the spares, if there is one for every gap."""
    gaps = [slot for slot, question in enumerate(hand) if question is None]
    if not all(piles[slot] for slot in gaps):
        return
    for slot in gaps:
        held = [question for question in hand if question]
        before = len(clashes(held))
        spares = list(islice(piles[slot].values(), _SPARES_TRIED))
        best = next((q for q in spares if len(clashes([*held, q])) == before), spares[0])
        hand[slot] = piles[slot].pop(best.id)
