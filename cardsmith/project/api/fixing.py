"""`fix_deck`."""

from collections.abc import Callable, Sequence

from cardsmith.model.progress import Progress, silent
from cardsmith.project.decks import DECK_FILE
from cardsmith.project.fixed import Fixed
from cardsmith.project.options import DeckSource, FixRequest, from_keywords
from cardsmith.project.project import Project
from cardsmith.storage.files import StrPath


def fix_deck(
    deck: DeckSource = DECK_FILE,
    output: StrPath | None = None,
    *,
    safe: bool = False,
    kinds: str | Sequence[str] = (),
    apply: str | Sequence[str] = (),
    in_place: bool = False,
    undo: bool = False,
    progress: Progress = silent,
    rebalance: bool = False,
    against: DeckSource | Sequence[DeckSource] = (),
    deep: bool = False,
    notify: Callable[[str], None] = lambda notice: None,
) -> Fixed:
    """List the fixes for a deck's spreadsheets, or write those that are chosen.

    Nothing is written without both a choice (`safe`, `kinds`, or ids to `apply`) and a place
    (`output` for a copy, or `in_place`, which keeps a backup). `undo` restores the last backup.
    `rebalance` is a choice too: the moves that playtest counts call for, keeping each band's size.
    With `against` and `deep`, it finds the repeats that `audit_deck` finds with them.
    """
    request = from_keywords(FixRequest, locals())
    return Project(deck, progress=progress).fix(request)
