"""What is to be played: the caller's options, a game's modes, and the two settled together."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cardsmith.games.model import Game
from cardsmith.play.skills import Skill, Skills
from cardsmith.play.tabletop import Ending, Tabletop


class PlayOptions(NamedTuple):
    """The options of a simulation. None stands for the game's default."""

    mode: str | None = None
    games: int = 10_000
    seed: int = 1
    players: int | None = None
    skill: Skill | None = None
    target: int | None = None
    penalty: int | None = None
    bluff: float | None = None
    clockwise: bool = False
    team_size: int | None = None
    no_confer: bool = False
    time_limit: float | None = None
    pace: float | None = None
    trace: bool = False


class HouseRules(NamedTuple):
    """Values to play in every combination. Where there are none, that of `PlayOptions` holds."""

    modes: Sequence[str] = ()
    targets: Sequence[int] = ()
    penalties: Sequence[int] = ()


class Mode(NamedTuple):
    """One way to play a game. `options` names those that apply, beside the ones that always do.

    With `together`, all players answer for the first side. With `card_a_turn`, a turn's questions
    come from one card; otherwise each has its own.
    """

    name: str
    play: "Callable[[Setup, Tabletop], Ending]"
    options: Sequence[str] = ()
    together: bool = False
    card_a_turn: bool = False


class PlayRules(NamedTuple):
    """A game's modes and defaults. `pace` is in seconds a question.

    `implied_mode` may name the mode that other options ask for; otherwise the first is played.
    `sides` are the colours of a game that always has the same teams, in place of seats.
    """

    modes: Sequence[Mode]
    pace: float
    implied_mode: Callable[[PlayOptions], str | None] = lambda _: None
    sides: Sequence[str] = ()

    def modes_with(self, option: str) -> list[Mode]:
        return [mode for mode in self.modes if option in mode.options]


@dataclass(frozen=True, slots=True)
class Setup:
    """The options, checked and filled in. `skills` is empty to go by the deck."""

    game: Game
    rules: PlayRules
    mode: Mode
    games: int
    seed: int
    seats: tuple[str, ...]
    skills: Skills
    target: int
    penalty: int
    bluff: float
    clockwise: bool
    team_size: int
    confer: bool
    time_limit: float
    pace: float
