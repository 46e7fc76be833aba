"""Which cards a print needs, and the record that it leaves for the next one."""

import re
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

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
    printed_whole,
)
from cardsmith.press.settings import Settings
from cardsmith.project.decks import DECK_MEGABYTES, follows
from cardsmith.project.options import DeckSource
from cardsmith.project.workspace import Workspace
from cardsmith.storage.files import read_bytes
from cardsmith.words.catalogue import sentence


def read_record(project: Workspace, source: DeckSource | PrintRecord) -> PrintRecord:
    """What is in the box, by a print's record, or by any deck that was printed whole.

    The paths in its settings start from the project's folder.
    """
    if isinstance(source, PrintRecord):
        return source
    if isinstance(source, Deck):
        return printed_whole(source)
    data = read_bytes(path := project.path(source), DECK_MEGABYTES)
    try:
        deck = project.with_source(source).open().deck
        if not _is_record(data):
            return printed_whole(deck)
        record = decode_record(deck, data, str(source))
    except CardsmithError:
        if not path.name.endswith(".printed.json"):
            raise
        raise CardsmithError(sentence("project.damaged_record", path=source)) from None
    moved = record.settings and record.settings.seen_from(project.path("."), path.parent)
    return record._replace(settings=moved, marks=_with_other_sides(record, path.parent))


def _with_other_sides(record: PrintRecord, folder: Path) -> Fingerprints:
    """A card that has one side up to date may have had the other printed to another PDF."""
    halves = {number for number, (front, back) in record.marks.items() if front != back}
    if not halves:
        return record.marks
    marks, now = dict(record.marks), marks_of(record.deck)
    for path in folder.glob("*.printed.json"):
        with suppress(CardsmithError, ValueError):
            data = read_bytes(path, DECK_MEGABYTES)
            other = decode_record(record.deck, data, path.name).marks if _is_record(data) else {}
            for n in halves & now.keys() & other.keys():
                if now[n] in ((marks[n][0], other[n][1]), (other[n][0], marks[n][1])):
                    marks[n] = now[n]
    return marks


def _is_record(data: bytes) -> bool:
    return b'"printed"' in data and data.lstrip(b"\xef\xbb\xbf \r\n").startswith(b"{")


def record_path(pdf: Path) -> Path:
    return pdf.parent / f"{pdf.stem}.printed.json"


class Reprint(NamedTuple):
    """The `cards` to print, and the numbers of those `removed` from the deck since the record."""

    deck: Deck
    cards: tuple[Card, ...]
    removed: tuple[int, ...]
    since: PrintRecord | None
    now: Fingerprints

    @property
    def renumbered(self) -> int:
        """How many printed questions have a new id and card, as an import did not see `since`."""
        if not (self.since and self.cards):
            return 0
        was = self.since.deck
        places = {q.printed: {q.id, c.number} for c in was.cards for q in was.questions_on(c)}
        return sum(
            q.printed in places and places[q.printed].isdisjoint((q.id, card.number))
            for card in self.cards
            for q in self.deck.questions_on(card)
            if q.id in was.by_id and was.by_id[q.id].printed != q.printed
        )

    def record(
        self, old: PrintRecord | None, printed: tuple[int, ...], sides: str, settings: Settings
    ) -> PrintRecord:
        """What takes the place of the `old` record. Its settings are those of most of the box."""
        if len(printed) == len(self.now) and sides == "both":
            return PrintRecord(self.deck, self.now, settings)
        replaced, box = old.marks if old else {}, self.since or old
        marks = after_printing(box.marks if box else {}, replaced, self.now, printed, sides)
        for number in self.removed:
            del marks[number]
        deck = old.deck if old and follows(old.deck, self.deck) else self.deck
        if box is None or 2 * len(printed) > len(marks):
            return PrintRecord(deck, marks, settings)
        if self.since and not (box.settings and box.settings.table()):  # it is known only now
            return PrintRecord(deck, marks, settings)
        return PrintRecord(deck, marks, box.settings)


def record_bytes(project: Workspace, record: PrintRecord, path: Path) -> bytes:
    moved = record.settings and record.settings.seen_from(path.parent, project.path("."))
    return encode_record(record._replace(settings=moved))


def plan_reprint(deck: Deck, wanted: CardNumbers | None, since: PrintRecord | None) -> Reprint:
    cards, now = select_cards(deck, wanted), marks_of(deck)
    if since is None:
        return Reprint(deck, cards, (), None, now)
    changed = tuple(card for card in cards if since.marks.get(card.number) != now[card.number])
    return Reprint(deck, changed, tuple(sorted(since.marks.keys() - now.keys())), since, now)


def replaced_record(project: Workspace, path: Path) -> tuple[PrintRecord | None, dict[Path, bytes]]:
    """The record at `path`, or else a copy of a damaged one, to keep aside."""
    if not path.is_file():
        return None, {}
    data = read_bytes(path, DECK_MEGABYTES)
    start = b"".join(data[:200].strip(b"\0").split())  # a crash may leave a file of zeros
    if b'"format"' not in start and not b'{"format"'.startswith(start):
        raise CardsmithError(sentence("project.not_a_record", path=path))
    try:
        return read_record(project, path.absolute()), {}
    except CardsmithError:
        stem = path.name.removesuffix(".printed.json")
        names = (path.with_name(f"{stem}.damaged-{number}.json") for number in count(1))
        return None, {next(name for name in names if not name.exists()): data}


def place_if_anothers(record: PrintRecord, path: Path, deck: Deck) -> Path | None:
    """Where to keep the record at `path`, if it is of another deck, whose numbers would be lost.

    It is not when the same files are dealt anew, nor when one deck grew out of the other.
    """
    old, files = record.deck, record.deck.options.files
    if not files:
        return None
    if old.game == deck.game:
        here = {(q.question, q.answer) for q in deck.questions}
        shared = sum((q.question, q.answer) in here for q in old.questions)
        if 2 * shared > len(old.questions) and not set(files).isdisjoint(deck.options.files):
            return None
        if follows(deck, old, is_newer=True) or follows(old, deck):
            return None
    owner = re.sub(r"\W+", "-", files[0].rpartition(".")[0] or files[0])[:60]
    return path.with_name(f"{path.name.removesuffix('.printed.json')}.{owner}.printed.json")
