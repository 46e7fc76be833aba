"""`simulate`."""

from collections.abc import Sequence

from cardsmith.model.progress import Progress, silent
from cardsmith.play.result import Simulation
from cardsmith.play.setup import HouseRules, PlayOptions
from cardsmith.play.skills import Skill
from cardsmith.project.decks import DECK_FILE
from cardsmith.project.options import DeckSource, from_keywords, many
from cardsmith.project.project import Project


def simulate(
    deck: DeckSource = DECK_FILE,
    *,
    mode: str | Sequence[str] | None = None,
    games: int = 10_000,
    seed: int = 1,
    players: int | None = None,
    skill: Skill | None = None,
    target: int | Sequence[int] | None = None,
    penalty: int | Sequence[int] | None = None,
    bluff: float | None = None,
    clockwise: bool = False,
    team_size: int | None = None,
    no_confer: bool = False,
    time_limit: float | None = None,
    pace: float | None = None,
    trace: bool = False,
    progress: Progress = silent,
) -> Simulation:
    """Who wins, how long a game takes, and how soon questions repeat.

    `skill` is one chance, or a list with one for each band or category; a list of such lists sets
    each seat. With a list for `mode`, `target` or `penalty`, every combination is among the
    result's `variants`. Raises UsageError for an option that does not suit the game, and
    CardsmithError for a deck that cannot be played.
    """
    options = from_keywords(PlayOptions, locals() | dict.fromkeys(("mode", "target", "penalty")))
    house_rules = HouseRules(many(mode), many(target), many(penalty))
    return Project(deck, progress=progress).simulate(options, house_rules)
