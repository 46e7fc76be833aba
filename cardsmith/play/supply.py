"""The deck as it lies on the table: its piles, and each seat's chance on each question."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import cycle, islice
from typing import TypeVar

from cardsmith.model.deck import Card, Question
from cardsmith.play.skills import Skills

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Supply:
    """Each band has a pile. Cards of categories are drawn evenly, so act as one pile.

    `pile_of[group]` is the pile that a group's questions come from. A card is known by its index
    in that pile: `questions[group][card]`, `chances[seat][group][card]`. `skills[seat][group]` is
    the mean chance, which is all that a player knows before the card is drawn. `source` and
    `explanation` say where the chances come from.
    """

    piles: Sequence[Sequence[Card]]
    pile_of: Sequence[int]
    questions: Sequence[Sequence[Question]]
    chances: Sequence[Sequence[Sequence[float]]]
    skills: Skills
    source: str
    explanation: str

    @property
    def sizes(self) -> list[int]:
        return [len(pile) for pile in self.piles]

    def grown(self, sizes: Sequence[int]) -> "Supply":
        """Piles of these sizes, made up with new cards like those that are there."""

        def by_group(lists: Sequence[Sequence[T]]) -> list[list[T]]:
            return [_filled(xs, sizes[p]) for xs, p in zip(lists, self.pile_of, strict=True)]

        return replace(
            self,
            piles=list(map(_filled, self.piles, sizes)),
            questions=by_group(self.questions),
            chances=[by_group(seat) for seat in self.chances],
        )


def _filled(items: Sequence[T], size: int) -> list[T]:
    return list(islice(cycle(items), size))
