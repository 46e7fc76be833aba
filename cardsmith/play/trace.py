"""A tabletop that tells a game as it is played."""

from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import Any

from cardsmith.play.setup import Setup
from cardsmith.play.supply import Supply
from cardsmith.play.tabletop import Tabletop
from cardsmith.words.catalogue import sentence


class TellingTabletop(Tabletop):
    """Telling uses no chance, so the game is the one that a silent table would have played."""

    def __init__(self, supply: Supply, setup: Setup, generator: Random) -> None:
        super().__init__(supply, setup.game.die, generator)
        self.lines: list[str] = []
        self.tell, self._setup = self._tell, setup
        self._latest: dict[str, Any] = {"turn": 0, "seat": 0, "group": 0}
        self._answers: Counter[int] = Counter()

    def turns(self, seats: int) -> Iterator[tuple[int, int]]:
        for turn, seat in super().turns(seats):
            self._latest.update(turn=turn, seat=seat)
            yield turn, seat

    def ask(self, seat: int, group: int, draw: bool = True) -> bool:
        self._latest["group"] = group
        right = super().ask(seat, group, draw)
        setup, supply = self._setup, self.supply
        verdict = sentence("play.answer", right=right)
        if setup.team_size > 1:
            key = "play.team_answer" if setup.confer else "play.member_answer"
            verdict = sentence(key, member=self._answers[seat] % setup.team_size + 1, right=right)
            self._answers[seat] += 1
        card = supply.piles[supply.pile_of[group]][self.card].number
        question = supply.questions[group][self.card].question
        again = self.asked.count(self.asked[-1]) > 1
        self._tell("play.asked", card=card, again=again, question=question, verdict=verdict)
        return right

    def _tell(self, key: str, **values: Any) -> None:
        """Any sentence may name the turn and the target. Seats and groups are given by index."""
        names, given = self._setup.seats, self._latest | values
        given["seat"] = names[given["seat"]]
        given["winners"] = [names[seat] for seat in given.get("winners", ())]
        given["label"] = self._setup.game.groups[given["group"] or 0].label
        self.lines.append(sentence(key, target=self._setup.target, **given))
