"""The deck as it lies on the table: its piles, and each seat's chance on each question."""

from collections.abc import Sequence
from itertools import cycle, islice
from typing import NamedTuple, TypeVar

from cardsmith.model.deck import Card, Question
from cardsmith.play.skills import Skills

T = TypeVar("T")


class Supply(NamedTuple):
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
        by_group = [sizes[pile] for pile in self.pile_of]
        piles, questions = _filled(self.piles, sizes), _filled(self.questions, by_group)
        chances = [_filled(seat, by_group) for seat in self.chances]
        return self._replace(piles=piles, questions=questions, chances=chances)


def _filled(lists: Sequence[Sequence[T]], sizes: Sequence[int]) -> list[list[T]]:
    return [list(islice(cycle(items), size)) for items, size in zip(lists, sizes, strict=True)]
