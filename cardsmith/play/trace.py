"""A table that tells a game as it is played."""

from collections import Counter
from random import Random

from cardsmith.play.setup import Setup
from cardsmith.play.supply import Supply
from cardsmith.play.tabletop import Tabletop
from cardsmith.words.catalogue import sentence


class TellingTabletop(Tabletop):
    """Telling uses no chance, so the game is the one that a silent table would have played."""

    def __init__(self, supply: Supply, setup: Setup, generator: Random) -> None:
        super().__init__(supply, setup.game.die, generator)
        self.lines: list[str] = []
        self.tell = lambda key, **values: self.lines.append(sentence(key, **values))
        self._settings = setup
        self._answers: Counter[int] = Counter()

    def ask(self, seat: int, group: int, draw: bool = True) -> bool:
        right = super().ask(seat, group, draw)
        setup, supply = self._settings, self.supply
        verdict = sentence("play.answer", right=right)
        if setup.team_size > 1:
            key = "play.team_answer" if setup.confer else "play.member_answer"
            verdict = sentence(key, member=self._answers[seat] % setup.team_size + 1, right=right)
            self._answers[seat] += 1
        line = sentence(
            "play.asked",
            card=supply.piles[supply.pile_of[group]][self.card].number,
            label=setup.game.groups[group].label,
            again=self.asked.count(self.asked[-1]) > 1,
            question=supply.questions[group][self.card].question,
            verdict=verdict,
        )
        self.lines.append(line)
        return right
