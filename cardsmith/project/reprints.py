"""Which cards a print needs, and the record that it leaves for the next one."""

import re
from contextlib import suppress
from dataclasses import replace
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
from cardsmith.project.decks import DECK_MEGABYTES, OpenDeck, follows, read_deck_file
from cardsmith.project.options import DeckSource
from cardsmith.project.sources import folders_of
from cardsmith.project.workspace import Workspace
from cardsmith.storage.files import name_of, read_bytes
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
        deck = old.deck if old and follows(old.deck, self.deck) else self.deck
        if len(printed) == len(self.now) and sides == "both":
            went_on = deck is not self.deck and deck.made_from == self.deck.mark
            return PrintRecord(deck if went_on else self.deck, self.now, settings)
        replaced, box = old.marks if old else {}, self.since or old
        marks = after_printing(box.marks if box else {}, replaced, self.now, printed, sides)
        for number in self.removed:
            del marks[number]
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


def for_record(opened: OpenDeck, path: Path) -> Deck:
    """The deck, with the ways to its spreadsheets from the record at `path`."""
    deck, places = opened.deck, {name_of(each): each for each in reversed(opened.sources)}
    folders = folders_of(filter(None, map(places.get, deck.options.files)), path.parent)
    return replace(deck, options=replace(deck.options, folders=folders))


def place_if_anothers(old: Deck, path: Path, deck: Deck) -> Path | None:
    """Where to keep the record of `old` at `path`, if printing `deck` would lose its numbers."""
    if not old.options.files or _carries_on(deck, old):
        return None
    first = old.options.files[0]
    owner = re.sub(r"\W+", "-", first.rpartition(".")[0] or first)[:60]
    stem = f"{path.name.removesuffix('.printed.json')}.{owner}"
    places = (path.with_name(f"{stem}{f'-{n}' * (n > 1)}.printed.json") for n in count(1))

    def is_free(place: Path) -> bool:
        with suppress(CardsmithError):
            return not place.exists() or _carries_on(old, read_deck_file(place))
        return False

    return next(filter(is_free, places))


def _carries_on(deck: Deck, old: Deck) -> bool:
    """Whether one deck went on from the other, or the same files were dealt anew."""
    if old.game != deck.game:
        return False
    here = {(q.question, q.answer) for q in deck.questions}
    shared = sum((q.question, q.answer) in here for q in old.questions)
    ours, theirs = ({(n, d.options.folders.get(n)) for n in d.options.files} for d in (deck, old))
    if 2 * shared > len(old.questions) and not ours.isdisjoint(theirs):
        return True
    related = {old.mark, old.made_from} & {deck.mark, deck.made_from} - {""}
    return bool(related) or follows(deck, old, is_newer=True)
