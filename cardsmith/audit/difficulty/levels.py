"""The steps of declared difficulty: a game's bands, or else the labels of a Difficulty column."""

from dataclasses import dataclass

from cardsmith.audit.spread import own_group_label
from cardsmith.games.model import Game
from cardsmith.model.deck import Deck, Question

_EASIEST, _HARDEST = 0.8, 0.35


@dataclass(frozen=True, slots=True)
class Level:
    """One step of difficulty, with the share of right answers `expected` until some are counted."""

    key: str
    label: str
    colour: str
    expected: float
    questions: tuple[Question, ...]


def groups_of(deck: Deck, game: Game) -> tuple[Level, ...]:
    """The bands or categories. A quiz's are whatever its questions name."""
    members: dict[str, list[Question]] = {key: [] for key in game.by_key}
    for question in deck.questions:
        members.setdefault(question.group, []).append(question)
    if game.groups:
        return tuple(
            Level(g.key, g.label, g.colour, g.skill, tuple(members[g.key])) for g in game.groups
        )
    return tuple(
        Level(key, own_group_label(key, len(members)), "", 0.6, tuple(questions))
        for key, questions in members.items()
    )


def band_levels(deck: Deck, game: Game) -> tuple[Level, ...]:
    """Easiest first."""
    return tuple(sorted(groups_of(deck, game), key=lambda level: game.by_key[level.key].rolls))


def column_levels(deck: Deck) -> tuple[Level, ...]:
    """Easiest first. There are none unless the deck declares at least two."""
    members: dict[str, list[Question]] = {label: [] for label in deck.difficulties}
    if len(members) < 2:
        return ()
    for question in deck.questions:
        if question.difficulty in members:
            members[question.difficulty].append(question)
    step = (_EASIEST - _HARDEST) / (len(members) - 1)
    return tuple(
        Level(label, label, "", _EASIEST - step * index, tuple(questions))
        for index, (label, questions) in enumerate(members.items())
    )
