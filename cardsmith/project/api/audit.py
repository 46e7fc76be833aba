"""`audit_deck`."""

from collections.abc import Callable, Sequence

from cardsmith.audit.result import Audit
from cardsmith.model.progress import Progress, silent
from cardsmith.press.settings import CardSize, Files, Settings
from cardsmith.project.decks import DECK_FILE
from cardsmith.project.options import AuditRequest, DeckSource
from cardsmith.project.project import Project
from cardsmith.storage.files import StrPath


def audit_deck(
    deck: DeckSource = DECK_FILE,
    *,
    against: DeckSource | Sequence[DeckSource] = (),
    deep: bool = False,
    html: StrPath | None = None,
    xlsx: StrPath | None = None,
    size: CardSize | None = None,
    style: StrPath | None = None,
    fonts: Files = (),
    strict: bool = False,
    lenient: bool = False,
    progress: Progress = silent,
    notify: Callable[[str], None] = lambda notice: None,
) -> Audit:
    """Check a deck, and write the page `html` and the work list `xlsx` where they are given.

    The fit is that of this `size` and `style`. Warnings under `strict` make the result's `ok`
    false. A spreadsheet's broken rows raise, or if `lenient` make `ok` false too. `notify` is told
    when `deep` has to fetch its model.
    """
    request = AuditRequest(against, deep, html, xlsx, strict, notify, lenient)
    return Project(deck, Settings(size, style, fonts), progress).audit(request)
