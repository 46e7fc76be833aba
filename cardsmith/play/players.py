"""How a simulated player finds a way round the ring, and which categories get picked."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from cardsmith.games.model import Ring
from cardsmith.play.skills import Skills


class TokenMove(NamedTuple):
    """Where a roll leads. `category` is None for a player who has come home to a corner."""

    square: int
    category: int | None
    clockwise: bool


class Player:
    """A set of pieces is a number with the bit `1 << category` for each."""

    def __init__(self, ring: Ring, skill: Sequence[float], clockwise_only: bool) -> None:
        self._squares = ring.squares
        self._side = len(ring.squares) // len(ring.corners)
        self._skill = skill
        self._ways = (1,) if clockwise_only else (1, -1)
        self.move = cache(self._move)
        # What the opponent picks in the centre: the weakest, or after a miss the weakest other.
        self.weakest = sorted(range(len(skill)), key=skill.__getitem__)[:2]

    def _move(self, square: int, wanted: int, roll: int) -> TokenMove:
        """To a `wanted` piece, or home if none is. `max` and `min` keep the first of a tie."""
        if not wanted:
            return self._home(square, roll)
        categories = [c for c in range(len(self._skill)) if wanted >> c & 1]
        best = max(categories, key=self._skill.__getitem__)
        moves = []
        for way in self._ways:
            end = (square + way * roll) % len(self._squares)
            fixed = self._squares[end]
            category = best if fixed is None else fixed
            worth = self._skill[category] if category in categories else -1
            moves.append((worth, TokenMove(end, category, way == 1)))
        return max(moves, key=lambda move: move[0])[1]

    def _home(self, square: int, roll: int) -> TokenMove:
        way = min(self._ways, key=lambda way: -way * square % self._side)
        end = (square + way * min(roll, -way * square % self._side)) % len(self._squares)
        return TokenMove(end, self._squares[end], way == 1)


@lru_cache(maxsize=4)
def seat_players(ring: Ring, skills: Skills, clockwise: bool) -> tuple[Player, ...]:
    """Seats of the same skill share a player, and so its moves, from one game to the next."""
    players = {skill: Player(ring, skill, clockwise) for skill in skills}
    return tuple(players[skill] for skill in skills)
