"""The one loop that plays games, whatever their rules."""

from collections import Counter
from math import sqrt
from random import Random
from typing import NamedTuple

from cardsmith.model.errors import CardsmithError
from cardsmith.model.progress import Progress, silent
from cardsmith.play.setup import Setup
from cardsmith.play.supply import Supply
from cardsmith.play.tabletop import MOST_TURNS, Ending, Tabletop
from cardsmith.play.trace import TellingTabletop
from cardsmith.words.catalogue import sentence


class Totals(NamedTuple):
    """The sum of many games. `questions` and `turns` count the games of each length.

    `misses` has the wrong answers in each group.
    """

    wins: tuple[float, ...]
    questions: Counter[int]
    turns: Counter[int]
    repeat_rate: float
    misses: tuple[int, ...]

    @property
    def margins(self) -> tuple[float, ...]:
        """Half of Agresti and Coull's 95% intervals, which hold at 0% and for few games."""
        games = self.turns.total()
        centres = ((share * games + 2) / (games + 4) for share in self.wins)
        return tuple(round(1.96 * sqrt(c * (1 - c) / (games + 4)), 5) for c in centres)


class Driver:
    """Plays a setup. Each purpose has its own stream of chance, so no figure disturbs another."""

    def __init__(self, setup: Setup, supply: Supply, progress: Progress = silent) -> None:
        self.setup, self.supply, self.progress = setup, supply, progress

    def table(self, purpose: str, supply: Supply | None = None) -> Tabletop:
        return Tabletop(supply or self.supply, self.setup.game.die, self._generator(purpose))

    def _generator(self, purpose: str) -> Random:
        return Random(f"{self.setup.seed} {purpose}")

    def play(self, table: Tabletop) -> Ending:
        ending = self.setup.mode.play(self.setup, table)
        if not ending.winners:
            raise CardsmithError(self._endless())
        return ending

    def run(self, task: str = "") -> Totals:
        """Separate games, each from a newly shuffled deck."""
        games, table = self.setup.games, self.table("games")
        task = task or sentence("play.playing")
        results: Counter[tuple[int, ...]] = Counter()
        questions: Counter[int] = Counter()
        turns: Counter[int] = Counter()
        repeats = 0
        for done in range(games):
            self.progress(task, done, games)
            winners, length = self.play(table)
            results[winners] += 1
            turns[length] += 1
            questions[len(table.asked)] += 1
            repeats += len(set(table.asked)) < len(table.asked)
            table.shuffle()
        wins = tuple(
            sum(count / len(winners) for winners, count in results.items() if seat in winners)
            / games
            for seat in range(len(self.setup.seats))
        )
        return Totals(wins, questions, turns, repeats / games, tuple(table.misses))

    def trace(self) -> tuple[str, ...]:
        """The first game of `run`, in words."""
        table = TellingTabletop(self.supply, self.setup, self._generator("games"))
        self.play(table)
        return tuple(table.lines)

    def _endless(self) -> str:
        setup = self.setup
        by_group = zip(setup.game.groups, zip(*self.supply.skills, strict=True), strict=True)
        if setup.game.puzzle and (never := [g.label for g, skills in by_group if not any(skills)]):
            return sentence("play.never_ends", labels=never)
        key = "play.too_long_with_bluffs" if setup.bluff else "play.too_long"
        return sentence(key, turns=MOST_TURNS)
