"""`simulate`."""

from cardsmith.model.progress import Progress, silent
from cardsmith.play.result import Simulation
from cardsmith.play.setup import PlayOptions
from cardsmith.play.skills import Skill
from cardsmith.project.decks import DECK_FILE
from cardsmith.project.options import DeckSource, from_keywords
from cardsmith.project.project import Project


def simulate(
    deck: DeckSource = DECK_FILE,
    *,
    mode: str | None = None,
    games: int = 10_000,
    seed: int = 1,
    players: int | None = None,
    skill: Skill | None = None,
    target: int | None = None,
    penalty: int | None = None,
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
    each seat. Raises UsageError for an option that does not suit the game, and CardsmithError for
    a deck that cannot be played.
    """
    options = from_keywords(PlayOptions, locals())
    return Project(deck, progress=progress).simulate(options)
