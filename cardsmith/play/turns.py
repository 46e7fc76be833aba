"""What the rules of every game share: the order of play, and how a game came out."""

from collections.abc import Callable, Iterator, Sequence
from itertools import cycle
from typing import NamedTuple

from cardsmith.play.settings import MOST_TURNS, Settings
from cardsmith.play.table import Table
from cardsmith.words.phrases import counted, listed


class Outcome(NamedTuple):
    """No `winners` means that the game was still going after MOST_TURNS."""

    winners: tuple[int, ...]
    turns: int


UNFINISHED = Outcome((), MOST_TURNS)
Rules = Callable[[Table], Outcome]


def turns(seats: int) -> Iterator[tuple[int, int]]:
    """Each turn's number, and the seat that takes it."""
    return zip(range(1, MOST_TURNS + 1), cycle(range(seats)))


def most_wins(
    scores: Sequence[int], noun: str, turn: int, settings: Settings, table: Table
) -> Outcome:
    """The highest score wins, and a tie shares the win."""
    best = max(scores)
    winners = tuple(seat for seat, score in enumerate(scores) if score == best)
    if table.tell:
        names = listed(settings.seats[seat] for seat in winners)
        verb = "wins" if len(winners) == 1 else "share the win"
        table.tell(f"{names} {verb} with {counted(best, noun)}. By seat: {listed(scores)}.")
    return Outcome(winners, turn)
