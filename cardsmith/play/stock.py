"""The deck as it lies on the table: its piles, and each seat's chance on each question."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import cycle, islice
from statistics import fmean
from typing import TypeVar

from cardsmith.model.deck import Card, Deck, Question
from cardsmith.model.errors import CardsmithError
from cardsmith.play.chances import deck_chances, deck_source
from cardsmith.play.settings import Settings
from cardsmith.words.phrases import counted, listed

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Stock:
    """MooT has a pile for each band. Maailmatrivia's four are drawn from evenly, so act as one.

    `pile_of[group]` is the pile that a group's questions come from. A card is known by its index
    in that pile: `questions[group][card]`, `chances[seat][group][card]`. `skills[seat][group]` is
    the mean chance, which is all that a player knows before the card is drawn.
    """

    piles: Sequence[Sequence[Card]]
    pile_of: Sequence[int]
    questions: Sequence[Sequence[Question]]
    chances: Sequence[Sequence[Sequence[float]]]
    skills: tuple[tuple[float, ...], ...]
    source: str
    explanation: str

    @property
    def sizes(self) -> list[int]:
        return [len(pile) for pile in self.piles]

    def grown(self, sizes: Sequence[int]) -> "Stock":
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


def lay_out(deck: Deck, settings: Settings) -> Stock:
    """Refuses a deck that cannot be played."""
    game = settings.game
    keys = list(game.by_key)
    if game.track:
        piles = [[c for c in deck.cards if deck.by_id[c.questions[0]].group == k] for k in keys]
        pile_of = list(range(len(keys)))
        questions = [[deck.by_id[card.questions[0]] for card in pile] for pile in piles]
    else:
        piles, pile_of = [list(deck.cards)], [0] * len(keys)
        questions = [[deck.by_id[c.questions[i]] for c in deck.cards] for i in range(len(keys))]
    if not all(piles):
        raise CardsmithError(f"This deck cannot be played: {_lack(deck, settings, questions)}")

    heads = settings.team_size if settings.confer else 1
    if settings.skills:
        source, explanation = "skill", _given(settings)
        chances = [
            [[_team(p, heads)] * len(asked) for p, asked in zip(skill, questions, strict=True)]
            for skill in settings.skills[: settings.answering]
        ]
    else:
        source, explanation = deck_source(deck, game, questions)
        shared = [[_team(p, heads) for p in pile] for pile in deck_chances(deck, game, questions)]
        chances = [shared] * settings.answering
    skills = tuple(tuple(map(fmean, seat)) for seat in chances)
    return Stock(piles, pile_of, questions, chances, skills, source, explanation)


def _team(chance: float, heads: int) -> float:
    """The chance that any of these heads knows."""
    return chance if heads == 1 else 1 - (1 - chance) ** heads


def _given(settings: Settings) -> str:
    def rates(skill: Sequence[float]) -> str:
        if len(set(skill)) == 1:
            return f"{skill[0] * 100:.4g}%"
        pairs = zip(settings.game.groups, skill, strict=True)
        return ", ".join(f"{group.label} {chance * 100:.4g}%" for group, chance in pairs)

    told = rates(settings.skills[0])
    if len(set(settings.skills)) > 1:
        seats = zip(settings.seats, settings.skills, strict=True)
        told = "; ".join(f"for {seat.lower()}, {rates(skill)}" for seat, skill in seats)
    return f"The chance of a right answer comes from --skill: {told}."


def _lack(deck: Deck, settings: Settings, questions: Sequence[Sequence[Question]]) -> str:
    game = settings.game
    if game.track:
        empty = [group for group, asked in zip(game.groups, questions, strict=True) if not asked]
        rolls = listed((group.roll_range for group in empty), "or")
        return (
            f"it has no {listed((group.label.lower() for group in empty), 'or')} card, so there "
            f"is nothing to ask on a roll of {rolls}. Write some, and import again."
        )
    written = {question.group for question in deck.questions}
    if missing := [group.label for group in game.groups if group.key not in written]:
        return (
            f"it has no {listed(missing, 'or')} question, so not one card is complete. "
            "Write some, and import again."
        )
    return (
        f"its {counted(len(deck.questions), 'question')} are on no complete card. "
        "Import again with --redeal."
    )
