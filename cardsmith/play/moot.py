"""The rules of MooT."""

from cardsmith.play.setup import PlayOptions, Setup
from cardsmith.play.tabletop import UNFINISHED, Ending, Tabletop

RED, BLUE = 0, 1


def implied_mode(options: PlayOptions) -> str:
    """The rulebook has fewer than four play together, and only they have a penalty."""
    together = options.players < 4 if options.players else options.penalty and options.bluff is None
    return "collectivist" if together else "corporate"


def collectivist(setup: Setup, table: Tabletop) -> Ending:
    """Everybody plays red. A wrong answer moves blue."""
    throw, ask, tell = table.roll, table.ask, table.tell
    bands, scores = setup.game.bands_by_roll, [0, 0]
    for turn, _ in table.turns(1):
        roll = throw()
        if tell:
            tell("play.players_roll", roll=roll)
        mover, steps = (RED, roll) if ask(RED, bands[roll]) else (BLUE, roll * setup.penalty)
        scores[mover] += steps
        if tell:
            tell("play.moves_to", seat=mover, steps=steps, scores=tuple(scores))
        if scores[mover] > setup.target:
            return table.most_wins(scores, turn, "play.past_target")
    return UNFINISHED


def corporate(setup: Setup, table: Tabletop) -> Ending:
    """Two teams take turns, and the one that reads the card may challenge."""
    throw, ask, knows, tell = table.roll, table.ask, table.knows, table.tell
    bands, scores = setup.game.bands_by_roll, [0, 0]
    for turn, team in table.turns(2):
        other, roll = 1 - team, throw()
        if tell:
            tell("play.team_rolls", roll=roll)
        if right := ask(team, bands[roll]):
            scores[team] += roll
            if tell:
                tell("play.moves", steps=roll)
        if knows(other, bands[roll]):
            if not right:
                scores[other] += roll
                if tell:
                    tell("play.good_challenge", seat=other, roll=roll)
        elif setup.bluff and table.random() < setup.bluff:
            if tell:
                tell("play.bad_challenge", seat=other, roll=roll, stopped=roll > scores[other])
            scores[other] = max(0, scores[other] - roll)
        if tell:
            tell("play.score", scores=tuple(scores))
        if scores[RED] > setup.target or scores[BLUE] > setup.target:
            return table.most_wins(scores, turn, "play.past_target")
    return UNFINISHED
