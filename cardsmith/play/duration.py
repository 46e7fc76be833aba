"""The playing time that a box and its rules state."""

import math

from cardsmith.games.model import Game
from cardsmith.model.deck import Card, Question
from cardsmith.model.errors import CardsmithError
from cardsmith.play.driver import Driver
from cardsmith.play.lengths import length_range
from cardsmith.play.rules import PLAY_RULES
from cardsmith.play.settle import settle
from cardsmith.play.setup import PlayOptions
from cardsmith.play.supply import Supply

_GAMES = 40  # enough for a mean that is rounded to five minutes
_STEP = 5


def usual_minutes(game: Game) -> tuple[int, int] | None:
    """From the mean game of the fewest players to that of the most, rounded outwards.

    It goes by the game's own skills, so that a box stays true as its deck grows. A game with no
    rules, or one that never ends, has none.
    """
    if not (rules := PLAY_RULES.get(game.rules)):
        return None
    try:
        means = [
            _mean_minutes(game, players) for players in (2, 4 if rules.sides else game.players)
        ]
    except CardsmithError:
        return None
    least = max(1, math.floor(min(means) / _STEP))
    return least * _STEP, max(least + 1, math.ceil(max(means) / _STEP)) * _STEP


def _mean_minutes(game: Game, players: int) -> float:
    setup, _ = settle(game, PlayOptions(games=_GAMES, players=players))
    skills = (tuple(group.skill for group in game.groups),) * len(setup.seats)
    supply = Supply(
        piles=[[Card(1, ())] for _ in game.piles],
        pile_of=[index for index, groups in enumerate(game.piles) for _ in groups],
        questions=[[Question("", "", "")] for _ in game.groups],
        chances=[[[skill] for skill in seat] for seat in skills],
        skills=skills,
        source="default",
        explanation="",
    )
    return length_range(Driver(setup, supply).run().questions, setup.pace / 60).mean
