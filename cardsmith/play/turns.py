"""What the rules of every game share: the order of play, and how a game came out."""

from collections.abc import Iterator, Sequence
from itertools import cycle

from cardsmith.play.setup import Setup
from cardsmith.play.tabletop import Ending, Tabletop

MOST_TURNS = 10_000
UNFINISHED = Ending((), MOST_TURNS)


def turns(seats: int) -> Iterator[tuple[int, int]]:
    """Each turn's number, and the seat that takes it."""
    return zip(range(1, MOST_TURNS + 1), cycle(range(seats)))


def most_wins(scores: Sequence[int], key: str, turn: int, setup: Setup, table: Tabletop) -> Ending:
    """The highest score wins, and a tie shares the win. `key` names the sentence that says so."""
    best = max(scores)
    winners = tuple(seat for seat, score in enumerate(scores) if score == best)
    if table.tell:
        table.tell(key, seats=[setup.seats[seat] for seat in winners], best=best, scores=scores)
    return Ending(winners, turn)
