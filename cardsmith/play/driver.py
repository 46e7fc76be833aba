"""The one loop that plays games, whatever their rules."""

from collections import Counter
from dataclasses import dataclass
from random import Random

from cardsmith.model.errors import CardsmithError
from cardsmith.model.progress import Progress, silent
from cardsmith.play import maailmatrivia, moot
from cardsmith.play.settings import MOST_TURNS, Settings
from cardsmith.play.stock import Stock
from cardsmith.play.table import Table
from cardsmith.play.trace import TellingTable
from cardsmith.play.turns import Outcome, Rules
from cardsmith.words.phrases import listed


@dataclass(frozen=True, slots=True)
class Run:
    """`questions` and `turns` count the games of each length; `misses` is by group."""

    wins: tuple[float, ...]
    questions: Counter[int]
    turns: Counter[int]
    repeat_rate: float
    misses: tuple[int, ...]


def rules_for(settings: Settings, stock: Stock) -> Rules:
    ring = settings.game.ring
    if ring is None:
        return (moot.corporate if settings.mode == "corporate" else moot.collectivist)(settings)
    if settings.mode == "cards":
        return maailmatrivia.cards_only(settings)
    rules = maailmatrivia.standard if settings.mode == "standard" else maailmatrivia.outer_ring
    return rules(settings, ring, stock.skills)


class Driver:
    """Each purpose has its own stream of chance, so one figure never disturbs another."""

    def __init__(self, settings: Settings, stock: Stock, progress: Progress = silent) -> None:
        self.settings, self.stock, self.progress = settings, stock, progress
        self._rules = rules_for(settings, stock)

    def table(self, purpose: str, stock: Stock | None = None) -> Table:
        return Table(stock or self.stock, self.settings.game.die, self._generator(purpose))

    def _generator(self, purpose: str) -> Random:
        return Random(f"{self.settings.seed} {purpose}")

    def play(self, table: Table) -> Outcome:
        outcome = self._rules(table)
        if not outcome.winners:
            raise CardsmithError(self._endless())
        return outcome

    def run(self, task: str = "Playing") -> Run:
        """Separate games, each from a newly shuffled deck."""
        games, table = self.settings.games, self.table("games")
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
            for seat in range(len(self.settings.seats))
        )
        return Run(wins, questions, turns, repeats / games, tuple(table.misses))

    def trace(self) -> tuple[str, ...]:
        """The first game of `run`, in words."""
        table = TellingTable(self.stock, self.settings, self._generator("games"))
        self.play(table)
        return tuple(table.lines)

    def _endless(self) -> str:
        settings = self.settings
        by_group = zip(settings.game.groups, zip(*self.stock.skills, strict=True), strict=True)
        if settings.game.ring and (never := [g.label for g, skills in by_group if not any(skills)]):
            return (
                f"The game can never end: nobody can answer a {listed(never, 'or')} question, "
                "so nobody takes that piece. Give a --skill above 0."
            )
        cure = "a higher --skill" + (" or a lower --bluff" if settings.bluff else "")
        return (
            f"A game was still going after {MOST_TURNS:,} turns, so the simulation was stopped: "
            f"right answers are too rare for it to end. Give {cure}."
        )
