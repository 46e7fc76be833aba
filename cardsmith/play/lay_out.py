"""Laying a deck out for play: its cards in piles, with the chances that the setup gives."""

from collections.abc import Sequence
from statistics import fmean

from cardsmith.model.deck import Deck, Question
from cardsmith.model.errors import CardsmithError
from cardsmith.play.chances import deck_chances, deck_source
from cardsmith.play.setup import Setup
from cardsmith.play.supply import Supply
from cardsmith.words.catalogue import sentence


def lay_out(deck: Deck, setup: Setup) -> Supply:
    """Refuses a deck that cannot be played."""
    game = setup.game
    dealt = [deck.by_id[id_] for card in deck.cards for id_ in card.questions]
    questions = [[q for q in dealt if q.group == group.key] for group in game.groups]
    tops = [(card, deck.by_id[card.questions[0]].group) for card in deck.cards]
    piles = [[card for card, top in tops if top == groups[0].key] for groups in game.piles]
    pile_of = [index for index, groups in enumerate(game.piles) for _ in groups]
    if not all(piles):
        raise CardsmithError(_lack(deck, setup, questions))

    heads = setup.team_size if setup.confer else 1
    answering = 1 if setup.mode.together else len(setup.seats)
    if setup.skills:
        source, explanation = "skill", _given(setup)
        chances = [
            [[_team(p, heads)] * len(asked) for p, asked in zip(skill, questions, strict=True)]
            for skill in setup.skills[:answering]
        ]
    else:
        source, explanation = deck_source(deck, game, questions)
        shared = [[_team(p, heads) for p in pile] for pile in deck_chances(deck, game, questions)]
        chances = [shared] * answering
    skills = tuple(tuple(map(fmean, seat)) for seat in chances)
    return Supply(piles, pile_of, questions, chances, skills, source, explanation)


def _team(chance: float, heads: int) -> float:
    """The chance that any of these heads knows."""
    return chance if heads == 1 else 1 - (1 - chance) ** heads


def _given(setup: Setup) -> str:
    def rates(skill: Sequence[float]) -> str:
        if len(set(skill)) == 1:
            return f"{skill[0] * 100:.4g}%"
        pairs = zip(setup.game.groups, skill, strict=True)
        return ", ".join(f"{group.label} {chance * 100:.4g}%" for group, chance in pairs)

    told = rates(setup.skills[0])
    if len(set(setup.skills)) > 1:
        told = "; ".join(
            sentence("play.seat_rates", seat=seat.lower(), rates=rates(skill))
            for seat, skill in zip(setup.seats, setup.skills, strict=True)
        )
    return sentence("play.from_skill", rates=told)


def _lack(deck: Deck, setup: Setup, questions: Sequence[Sequence[Question]]) -> str:
    game = setup.game
    if game.has_bands:
        empty = [group for group, asked in zip(game.groups, questions, strict=True) if not asked]
        labels, rolls = [g.in_sentence for g in empty], [g.roll_range for g in empty]
        return sentence("play.lacks_band", labels=labels, rolls=rolls)
    written = {question.group for question in deck.questions}
    if missing := [group.label for group in game.groups if group.key not in written]:
        return sentence("play.lacks_category", labels=missing)
    return sentence("play.lacks_cards", count=len(deck.questions))
