"""Choosing cards by number, as in `1-9,14`."""

import re
from collections.abc import Iterable

from cardsmith.deck.errors import CardsmithError, UsageError
from cardsmith.deck.model import Card, Deck
from cardsmith.deck.phrases import quoted

_RANGE = re.compile(r"([0-9]{1,9})(?:[-–]([0-9]{1,9}))?")


def select_cards(deck: Deck, wanted: str | None) -> tuple[Card, ...]:
    """The cards with these numbers, in the deck's order; all of them for None."""
    if wanted is None:
        return deck.cards
    numbers = {card.number for card in deck.cards}
    withheld = {card.number for card in deck.withheld}
    chosen: set[int] = set()
    for part in re.sub(r"\s*([-–])\s*", r"\1", wanted).replace(",", " ").split() or [""]:
        match = _RANGE.fullmatch(part)
        if not match or int(match[2] or match[1]) < int(match[1]):
            raise UsageError(f"--cards cannot be {quoted(wanted)}. Write numbers like 1-9,14.")
        first, last = int(match[1]), int(match[2] or match[1])
        inside = {number for number in numbers if first <= number <= last}
        if not inside and first in withheld:
            raise CardsmithError(
                f"Card {first} is withheld, because it lacks a question. "
                "Add one and import again, or leave it out of --cards."
            )
        if not inside or last > max(numbers | withheld):
            raise UsageError(
                f"--cards asks for {part}, but the deck's cards are "
                f"{number_ranges(numbers) or 'none'}. Choose among those."
            )
        chosen |= inside
    return tuple(card for card in deck.cards if card.number in chosen)


def number_ranges(numbers: Iterable[int]) -> str:
    """Card numbers in the form that `select_cards` reads."""
    return ",".join(number_runs(numbers))


def number_runs(numbers: Iterable[int]) -> list[str]:
    """The numbers in order, with neighbours joined: '1-9' and '14'."""
    runs: list[list[int]] = []
    for number in sorted(set(numbers)):
        if runs and runs[-1][1] == number - 1:
            runs[-1][1] = number
        else:
            runs.append([number, number])
    return [str(first) if first == last else f"{first}-{last}" for first, last in runs]
