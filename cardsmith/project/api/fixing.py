"""`fix_deck`."""

from collections.abc import Sequence

from cardsmith.model.progress import Progress, silent
from cardsmith.project.decks import DECK_FILE
from cardsmith.project.fixed import Fixed
from cardsmith.project.options import DeckSource, FixRequest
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
) -> Fixed:
    """List the fixes for a deck's spreadsheets, or write those that are chosen.

    Nothing is written without both a choice (`safe`, `kinds`, or ids to `apply`) and a place
    (`output` for a copy, or `in_place`, which keeps a backup). `undo` restores the last backup.
    `rebalance` is a choice too: the moves that playtest counts call for, keeping each band's size.
    """
    request = FixRequest(safe, kinds, apply, output, in_place, undo, rebalance=rebalance)
    return Project(deck, progress=progress).fix(request)
