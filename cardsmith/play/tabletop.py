"""Everything that is left to chance: the die, the order of the cards, and who knows what."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, cycle
from random import Random
from typing import NamedTuple

from cardsmith.games.model import MOST_GROUPS
from cardsmith.play.supply import Supply


class Ending(NamedTuple):
    """How a game came out. No `winners` means that it was stopped as too long."""

    winners: tuple[int, ...]
    turns: int


MOST_TURNS = 10_000
UNFINISHED = Ending((), MOST_TURNS)
Tell = Callable[..., None]


class Pile:
    """Cards from the top, each going underneath as it is drawn."""

    def __init__(self, size: int, random: Callable[[], float]) -> None:
        self._cards = list(range(size))
        self._random = random
        self.under: deque[int] = deque()

    def shuffled(self) -> Iterator[int]:
        """The shuffle is done a card at a time, so its cost does not depend on the pile's size."""
        cards, random, under = self._cards, self._random, self.under
        under.clear()
        for last in range(len(cards) - 1, -1, -1):
            index = int(random() * (last + 1))
            card = cards[index]
            cards[index], cards[last] = cards[last], card
            under.append(card)
            yield card
        while True:
            under.rotate(-1)
            yield under[-1]


class Tabletop:
    """What the rules play on. If anybody listens, they `tell` a sentence's key and values.

    `asked` lists the questions since the last shuffle, each as card * MOST_GROUPS + group.
    `misses` counts the wrong answers in each group since the table was set.
    """

    tell: Tell | None = None

    def __init__(self, supply: Supply, die: int, generator: Random) -> None:
        self.supply = supply
        self.roll: Callable[[], int] = chain.from_iterable(_throws(die, generator)).__next__
        self.random: Callable[[], float] = generator.random
        self.misses = [0] * len(supply.pile_of)
        self._chances = supply.chances
        self._piles = [Pile(size, self.random) for size in supply.sizes]
        self.card = 0
        self.shuffle()

    def shuffle(self) -> None:
        self.asked: list[int] = []
        self._kept: list[int] = []
        piles = [pile.shuffled() for pile in self._piles]
        self._tops = [piles[pile] for pile in self.supply.pile_of]

    def turns(self, seats: int) -> Iterator[tuple[int, int]]:
        """Each turn's number, and the seat that takes it."""
        return zip(range(1, MOST_TURNS + 1), cycle(range(seats)))

    def most_wins(self, scores: Sequence[int], turn: int, key: str) -> Ending:
        """The highest score wins, and a tie shares the win. `key` names the sentence for it."""
        best = max(scores)
        winners = tuple(seat for seat, score in enumerate(scores) if score == best)
        if self.tell:
            self.tell(key, winners=winners, best=best, scores=scores)
        return Ending(winners, turn)

    def ask(self, seat: int, group: int, draw: bool = True) -> bool:
        """Put a question to a seat, from the next card or else from the one in hand."""
        if draw:
            self.card = next(self._tops[group])
        card = self.card
        self.asked.append(card * MOST_GROUPS + group)
        if self.random() < self._chances[seat][group][card]:
            return True
        self.misses[group] += 1
        return False

    def knows(self, seat: int, group: int) -> bool:
        """Whether another seat knows the answer to the question just asked."""
        return self.random() < self._chances[seat][group][self.card]

    def keep_card(self) -> bool:
        """Take the card in hand out of a game with one pile. True if that was the last."""
        self._kept.append(self._piles[0].under.pop())
        return len(self._kept) == len(self.supply.piles[0])

    def return_cards(self) -> None:
        """Put the cards that were kept under the pile, for the next game."""
        self._piles[0].under.extend(self._kept)
        self._kept.clear()


def _throws(die: int, generator: Random) -> Iterator[bytes]:
    """Rolls in batches. Bytes past the last whole multiple of the die would load it."""
    faces = bytes(byte % die + 1 for byte in range(256))
    unfair = bytes(range(256 - 256 % die, 256))
    while True:
        yield generator.randbytes(1024).translate(faces, unfair)
