"""Which cards a print needs, and the record that it leaves for the next one."""

from dataclasses import dataclass
from pathlib import Path

from cardsmith.model.deck import Card, Deck
from cardsmith.model.errors import CardsmithError
from cardsmith.model.progress import Progress, silent
from cardsmith.model.selection import select_cards
from cardsmith.press.cards.record import (
    Marks,
    Record,
    after_printing,
    decode_record,
    encode_record,
    marks_of,
)
from cardsmith.project.decks import DeckSource, open_deck
from cardsmith.storage.files import read_bytes


def read_record(source: DeckSource | Record, progress: Progress = silent) -> Record:
    """What is in the box, by a print's record, or by any deck that was printed whole."""
    if isinstance(source, Record):
        return source
    deck = open_deck(source, progress).deck
    if not isinstance(source, Deck):
        data = read_bytes(Path(source), most_megabytes=500)
        if b'"printed"' in data and data.lstrip(b"\xef\xbb\xbf \r\n").startswith(b"{"):
            return decode_record(deck, data, str(source))
    return Record(deck, marks_of(deck))


def record_path(pdf: Path) -> Path:
    return pdf.parent / f"{pdf.stem}.printed.json"


@dataclass(frozen=True)
class Reprint:
    """The `cards` to print, and the numbers of those `removed` from the deck since the record."""

    deck: Deck
    cards: tuple[Card, ...]
    removed: tuple[int, ...]
    since: Record | None
    now: Marks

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


def plan_reprint(deck: Deck, wanted: str | None, since: Record | None) -> Reprint:
    cards, now = select_cards(deck, wanted), marks_of(deck)
    if since is None:
        return Reprint(deck, cards, (), None, now)
    changed = tuple(card for card in cards if since.marks.get(card.number) != now[card.number])
    return Reprint(deck, changed, tuple(sorted(since.marks.keys() - now.keys())), since, now)


def _check_replaceable(path: Path) -> None:
    if path.is_file() and (data := read_bytes(path, 500)) and b'"format"' not in data[:200]:
        raise CardsmithError(
            f"{path} is not a record of a print, so it is left as it is. "
            "Move it away, or give the PDF another name with -o."
        )


def _marks_at(path: Path) -> Marks:
    """A record that is missing or damaged vouches for no card."""
    try:
        return read_record(path).marks
    except CardsmithError:
        return {}
