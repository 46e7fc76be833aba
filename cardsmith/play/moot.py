"""The rules of MooT."""

from cardsmith.games.model import Game
from cardsmith.play.settings import Settings
from cardsmith.play.table import Table
from cardsmith.play.turns import UNFINISHED, Outcome, Rules, turns

RED, BLUE = 0, 1


def _bands(game: Game) -> dict[int, int]:
    return {roll: band for band, group in enumerate(game.groups) for roll in group.rolls}


def collectivist(settings: Settings) -> Rules:
    """Everybody plays red. A wrong answer moves blue."""
    bands, target, penalty = _bands(settings.game), settings.target, settings.penalty

    def play(table: Table) -> Outcome:
        throw, ask, tell = table.roll, table.ask, table.tell
        scores = [0, 0]
        for turn, _ in turns(1):
            roll = throw()
            if tell:
                tell(f"Turn {turn}: the players roll {roll}.")
            mover, steps = (RED, roll) if ask(RED, bands[roll]) else (BLUE, roll * penalty)
            scores[mover] += steps
            if tell:
                tell(f"{settings.seats[mover]} moves forward {steps}. {_score(scores)}")
            if scores[mover] > target:
                return _won(mover, turn, settings, table)
        return UNFINISHED

    return play


def corporate(settings: Settings) -> Rules:
    """Two teams take turns, and the one that reads the card may challenge."""
    bands, target, bluff = _bands(settings.game), settings.target, settings.bluff
    names = settings.seats

    def play(table: Table) -> Outcome:
        throw, ask, knows, tell = table.roll, table.ask, table.knows, table.tell
        scores = [0, 0]
        for turn, team in turns(2):
            other, roll = 1 - team, throw()
            if tell:
                tell(f"Turn {turn}: {names[team]} rolls {roll}.")
            right = ask(team, bands[roll])
            if right:
                scores[team] += roll
                if tell:
                    tell(f"{names[team]} moves forward {roll}.")
            if knows(other, bands[roll]):
                if not right:
                    scores[other] += roll
                    if tell:
                        tell(f"{names[other]} challenges, is right, and moves forward {roll}.")
            elif bluff and table.random() < bluff:
                if tell:
                    back = f"{roll}" if roll <= scores[other] else f"{roll}, but not below 0"
                    tell(f"{names[other]} challenges, is wrong, and moves back {back}.")
                scores[other] = max(0, scores[other] - roll)
            if tell:
                tell(_score(scores))
            if scores[RED] > target or scores[BLUE] > target:
                return _won(RED if scores[RED] > target else BLUE, turn, settings, table)
        return UNFINISHED

    return play


def _score(scores: list[int]) -> str:
    return f"Score: red {scores[RED]}, blue {scores[BLUE]}."


def _won(winner: int, turn: int, settings: Settings, table: Table) -> Outcome:
    if table.tell:
        table.tell(f"{settings.seats[winner]} is past {settings.target}, and wins.")
    return Outcome((winner,), turn)
