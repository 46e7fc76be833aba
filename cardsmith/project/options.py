"""The values that tell a project what to do. A front end fills them in; the jobs only read them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from inspect import signature
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from cardsmith.model.deck import Deck
from cardsmith.model.selection import CardNumbers
from cardsmith.press.settings import Files
from cardsmith.storage.files import StrPath

if TYPE_CHECKING:
    from cardsmith.press.cards.record import PrintRecord

T = TypeVar("T")
DeckSource = Deck | StrPath


class Selection(NamedTuple):
    """Which cards to print or draw, and what to do about those with faults."""

    cards: CardNumbers | None = None
    since: "DeckSource | PrintRecord | None" = None
    skip_unfit: bool = False
    strict: bool = False


class ImportRequest(NamedTuple):
    """What one import is to do, apart from how it reads the files.

    Without `true_edits` it is quicker, and its fixes are not looked up in the files' cells.
    """

    files: Files = ()
    title: str | None = None
    results: Files = ()
    redeal: bool = False
    replace: bool = False
    strict: bool = False
    true_edits: bool = True


class AuditRequest(NamedTuple):
    """What one audit is to compare and write. `notify` is told when `deep` fetches its model.

    If `lenient`, a spreadsheet's broken rows make the result's `ok` false, and do not raise.
    `true_edits` is as for an import.
    """

    against: DeckSource | Sequence[DeckSource] = ()
    deep: bool = False
    html: StrPath | None = None
    xlsx: StrPath | None = None
    strict: bool = False
    notify: Callable[[str], None] = lambda notice: None
    lenient: bool = True
    true_edits: bool = True


class FixRequest(NamedTuple):
    """Which fixes to take, and where to write them. Without both, they are only listed.

    `safe` takes each finding's first safe fix, and `kinds` the first fix of each finding of those
    kinds; together, only what both take. `apply` adds fixes by their ids. If one of those cannot
    be written then nothing is, unless `lenient`. `rebalance` adds one fix, which moves questions
    between bands and keeps their sizes. `against`, `deep` and `notify` are as for an audit.
    """

    safe: bool = False
    kinds: str | Sequence[str] = ()
    apply: str | Sequence[str] = ()
    output: StrPath | None = None
    in_place: bool = False
    undo: bool = False
    lenient: bool = False
    rebalance: bool = False
    against: DeckSource | Sequence[DeckSource] = ()
    deep: bool = False
    notify: Callable[[str], None] = lambda notice: None

    @property
    def has_choice(self) -> bool:
        return bool(self.safe or self.kinds or self.apply or self.rebalance)

    @property
    def has_place(self) -> bool:
        return self.in_place or self.output is not None


def from_keywords(kind: Callable[..., T], keywords: Mapping[str, Any]) -> T:
    """A value from those keywords that name its fields. None leaves a field its default."""
    names = signature(kind).parameters
    return kind(**{name: keywords[name] for name in names if keywords.get(name) is not None})


def many(given: Any) -> Sequence[Any]:
    """The values of an option that takes one or several, or None."""
    if isinstance(given, Iterable) and not isinstance(given, str):
        return list(given)
    return [] if given is None else [given]
