"""A table that tells a game as it is played."""

from collections import Counter
from random import Random

from cardsmith.play.settings import Settings
from cardsmith.play.stock import Stock
from cardsmith.play.table import Table
from cardsmith.words.phrases import listed, quoted


class TellingTable(Table):
    """Telling uses no chance, so the game is the one that a silent table would have played."""

    def __init__(self, stock: Stock, settings: Settings, generator: Random) -> None:
        super().__init__(stock, settings.game.die, generator)
        self.lines: list[str] = []
        self.tell = self.lines.append
        self._settings = settings
        self._answers: Counter[int] = Counter()
        if (ring := settings.game.ring) and settings.mode != "cards":
            self.tell(f"Squares count clockwise, and the corners are {listed(ring.corners)}.")

    def ask(self, seat: int, group: int, draw: bool = True) -> bool:
        right = super().ask(seat, group, draw)
        settings, stock = self._settings, self.stock
        card = stock.piles[stock.pile_of[group]][self.card]
        question = stock.questions[group][self.card]
        again = " (asked before)" if self.asked.count(self.asked[-1]) > 1 else ""
        verdict = "Right" if right else "Wrong"
        if settings.team_size > 1:
            member = self._answers[seat] % settings.team_size + 1
            who = "The team confers, and" if settings.confer else f"Member {member} answers, and"
            verdict = f"{who} is {verdict.lower()}"
            self._answers[seat] += 1
        self.lines.append(
            f"Card {card.number}, {settings.game.groups[group].label}{again}: "
            f"{quoted(question.question, 200)} {verdict}."
        )
        return right
