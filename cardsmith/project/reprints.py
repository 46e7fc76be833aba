"""Which cards a print needs, and the record that it leaves for the next one."""

from dataclasses import dataclass
from pathlib import Path

from cardsmith.model.deck import Card, Deck
from cardsmith.model.errors import CardsmithError
from cardsmith.model.selection import CardNumbers, select_cards
from cardsmith.press.cards.record import (
    Fingerprints,
    PrintRecord,
    after_printing,
    decode_record,
    encode_record,
    marks_of,
)
from cardsmith.project.options import DeckSource
from cardsmith.project.workspace import Workspace
from cardsmith.storage.files import read_bytes
from cardsmith.words.catalogue import sentence


def read_record(project: Workspace, source: DeckSource | PrintRecord) -> PrintRecord:
    """What is in the box, by a print's record, or by any deck that was printed whole."""
    if isinstance(source, PrintRecord):
        return source
    deck = project.with_source(source).open().deck
    if not isinstance(source, Deck):
        data = read_bytes(project.path(source), most_megabytes=500)
        if b'"printed"' in data and data.lstrip(b"\xef\xbb\xbf \r\n").startswith(b"{"):
            return decode_record(deck, data, str(source))
    return PrintRecord(deck, marks_of(deck))


def record_path(pdf: Path) -> Path:
    return pdf.parent / f"{pdf.stem}.printed.json"


@dataclass(frozen=True)
class Reprint:
    """The `cards` to print, and the numbers of those `removed` from the deck since the record."""

    deck: Deck
    cards: tuple[Card, ...]
    removed: tuple[int, ...]
    since: PrintRecord | None
    now: Fingerprints

    def record(self, path: Path, printed: tuple[int, ...], sides: str) -> bytes:
        """The new content of the record at `path`."""
        _check_replaceable(path)
        if len(printed) == len(self.now) and sides == "both":
            return encode_record(self.deck, self.now)
        replaced = _marks_at(path)
        before = self.since.marks if self.since else replaced
        marks = after_printing(before, replaced, self.now, printed, sides)
        for number in self.removed:
            del marks[number]
        return encode_record(self.deck, marks)


def plan_reprint(deck: Deck, wanted: CardNumbers | None, since: PrintRecord | None) -> Reprint:
    cards, now = select_cards(deck, wanted), marks_of(deck)
    if since is None:
        return Reprint(deck, cards, (), None, now)
    changed = tuple(card for card in cards if since.marks.get(card.number) != now[card.number])
    return Reprint(deck, changed, tuple(sorted(since.marks.keys() - now.keys())), since, now)


def _check_replaceable(path: Path) -> None:
    if path.is_file() and (data := read_bytes(path, 500)) and b'"format"' not in data[:200]:
        raise CardsmithError(sentence("project.not_a_record", path=path))


def _marks_at(path: Path) -> Fingerprints:
    """A record that is missing or damaged vouches for no card."""
    try:
        return read_record(Workspace(), path).marks
    except CardsmithError:
        return {}
