"""The rules of MooT."""

from cardsmith.games.model import Game
from cardsmith.play.setup import PlayOptions, Setup
from cardsmith.play.skills import Skills
from cardsmith.play.tabletop import Ending, PlayOneGame, Tabletop
from cardsmith.play.turns import UNFINISHED, turns

RED, BLUE = 0, 1


def implied_mode(options: PlayOptions) -> str:
    """The rulebook has fewer than four play together, and only they have a penalty."""
    together = options.players < 4 if options.players else options.penalty and options.bluff is None
    return "collectivist" if together else "corporate"


def _bands(game: Game) -> dict[int, int]:
    return {roll: band for band, group in enumerate(game.groups) for roll in group.rolls}


def collectivist(setup: Setup, _: Skills) -> PlayOneGame:
    """Everybody plays red. A wrong answer moves blue."""
    bands, target, penalty = _bands(setup.game), setup.target, setup.penalty

    def play(table: Tabletop) -> Ending:
        throw, ask, tell = table.roll, table.ask, table.tell
        scores = [0, 0]
        for turn, _ in turns(1):
            roll = throw()
            if tell:
                tell("play.players_roll", turn=turn, roll=roll)
            mover, steps = (RED, roll) if ask(RED, bands[roll]) else (BLUE, roll * penalty)
            scores[mover] += steps
            if tell:
                tell("play.moves_to", seat=setup.seats[mover], steps=steps, scores=(*scores,))
            if scores[mover] > target:
                return _won(mover, turn, setup, table)
        return UNFINISHED

    return play


def corporate(setup: Setup, _: Skills) -> PlayOneGame:
    """Two teams take turns, and the one that reads the card may challenge."""
    bands, target, bluff = _bands(setup.game), setup.target, setup.bluff
    names = setup.seats

    def play(table: Tabletop) -> Ending:
        throw, ask, knows, tell = table.roll, table.ask, table.knows, table.tell
        scores = [0, 0]
        for turn, team in turns(2):
            other, roll = 1 - team, throw()
            if tell:
                tell("play.team_rolls", turn=turn, seat=names[team], roll=roll)
            right = ask(team, bands[roll])
            if right:
                scores[team] += roll
                if tell:
                    tell("play.moves", seat=names[team], steps=roll)
            if knows(other, bands[roll]):
                if not right:
                    scores[other] += roll
                    if tell:
                        tell("play.good_challenge", seat=names[other], roll=roll)
            elif bluff and table.random() < bluff:
                if tell:
                    tell(
                        "play.bad_challenge",
                        seat=names[other],
                        roll=roll,
                        stopped=roll > scores[other],
                    )
                scores[other] = max(0, scores[other] - roll)
            if tell:
                tell("play.score", scores=(*scores,))
            if scores[RED] > target or scores[BLUE] > target:
                return _won(RED if scores[RED] > target else BLUE, turn, setup, table)
        return UNFINISHED

    return play


def _won(winner: int, turn: int, setup: Setup, table: Tabletop) -> Ending:
    if table.tell:
        table.tell("play.past_target", seat=setup.seats[winner], target=setup.target)
    return Ending((winner,), turn)
