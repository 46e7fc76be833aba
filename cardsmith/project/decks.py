"""Reading a stored deck."""

import os
import time
from collections.abc import Collection
from contextlib import suppress
from itertools import chain
from pathlib import Path, PureWindowsPath
from typing import NamedTuple
from weakref import WeakValueDictionary

from cardsmith.games.conform import check_deck
from cardsmith.model.deck import Deck, numbers_by_id
from cardsmith.model.errors import CardsmithError
from cardsmith.model.findings import Finding
from cardsmith.model.pictures import differ_in_picture, identity_of, pictures_of
from cardsmith.project.sources import remembered
from cardsmith.storage.decode import decode_deck
from cardsmith.storage.encode import encode_deck
from cardsmith.storage.files import read_bytes, write_bytes
from cardsmith.storage.picture_copies import sweep_copies, write_copies
from cardsmith.words.catalogue import sentence

DECK_FILE = "deck.json"
DECK_MEGABYTES = 500
_COPYING = 0.02  # seconds by which the files of a folder may differ, once it is copied
_IN_USE: WeakValueDictionary[tuple[Path, int], Deck] = WeakValueDictionary()


class OpenDeck(NamedTuple):
    """A deck, what reading it turned up, and the files that it was read from.

    `pictures` are the files that a spreadsheet names, or where they would be. A deck that was read
    from no file has its spreadsheets looked for in `home`.
    """

    deck: Deck
    findings: tuple[Finding, ...] = ()
    files: tuple[Path, ...] = ()
    pictures: tuple[Path, ...] = ()
    home: Path = Path()

    @property
    def sources(self) -> list[Path]:
        """All that no output may replace: those files, and the deck's spreadsheets."""
        folders = [file.parent for file in self.files] or [self.home]
        imported = (remembered(self.deck.options, folder).values() for folder in folders)
        return [*self.files, *chain(*imported), *self.pictures]


def own_deck_file(sheet: Path) -> Path:
    """For a spreadsheet in a folder whose usual deck file belongs to another."""
    return sheet.with_name(f"{sheet.stem}.{DECK_FILE}")


def read_deck_file(path: Path) -> Deck:
    """It is not decoded again while the same content is in use, as a print's record often is."""
    data = read_bytes(path, DECK_MEGABYTES)
    key = path.parent.resolve() / path.name, hash(data)
    if (deck := _IN_USE.get(key)) is None:
        check_deck(deck := decode_deck(data, str(path)), str(path))
        _IN_USE[key] = deck
    return deck


def out_of_date(deck: Deck, path: Path) -> tuple[Finding, ...]:
    """A note, if a spreadsheet or a picture was saved after the deck file at `path`."""
    if path.name.endswith(".printed.json"):
        return ()
    made, sheets = path.stat().st_mtime + _COPYING, remembered(deck.options, path.parent).values()
    names = {PureWindowsPath(picture.name) for picture in pictures_of(deck.questions)}
    inside = [name.as_posix() for name in names if not name.anchor and ".." not in name.parts]
    newer = []
    for file in (*sheets, *sorted({sheet.parent / name for sheet in sheets for name in inside})):
        with suppress(OSError, ValueError):
            newer += [file.name] * (made < file.stat().st_mtime <= time.time())
    if not newer:
        return ()
    options = [] if path == Path(DECK_FILE) else [("o", str(path))]
    message = sentence("project.out_of_date", files=newer, deck=path, options=options)
    return (Finding("out-of-date", "info", message),)


def store_deck(deck: Deck, path: Path, sources: Collection[Path], always: bool = True) -> None:
    """Write a deck file, with the copies of its pictures; unless `always`, only if it differs."""
    data, most = encode_deck(deck), DECK_MEGABYTES * 9 // 10  # a print's record is a little larger
    if len(data) > most << 20:
        raise CardsmithError(sentence("project.deck_too_large", path=path, most=most))
    write_copies(pictures_of(deck.questions), path)
    if always or not (path.is_file() and read_bytes(path, DECK_MEGABYTES) == data):
        write_bytes(path, data, sources)
        sweep_copies(pictures_of(deck.questions), path)


def is_record_file(path: Path) -> bool:
    """By its name or its content. A copy that is named as a deck file stands in for a lost one."""
    name = Path(os.path.realpath(path)).name.lower()
    if name.endswith((".printed.json", DECK_FILE)):
        return not name.endswith(DECK_FILE)
    return path.is_file() and b'\n  "printed": {' in read_bytes(path, DECK_MEGABYTES)


def may_be_deck_file(path: Path) -> bool:
    with suppress(OSError):
        if path.suffix.lower() != ".json" and path.is_file():
            with path.open("rb") as file:
                return b"".join(file.read(64).split()).startswith(b'{"format":')
    return path.suffix.lower() == ".json"


def follows(deck: Deck, earlier: Deck, is_newer: bool = False) -> bool:
    """Whether `deck` grew out of `earlier`. Ids are never dropped, so dates only settle a tie."""
    more = len(deck.questions + deck.retired) > len(earlier.questions + earlier.retired)
    if not (more or (is_newer and deck.questions != earlier.questions)):
        return False
    return deck.made_from == earlier.mark or _keeps_ids_and_cards(deck, earlier)


def _keeps_ids_and_cards(deck: Deck, earlier: Deck) -> bool:
    now, was = ({q.id: q for q in (*d.questions, *d.retired)} for d in (deck, earlier))
    if not now.keys() >= was.keys():
        return False
    asked = {(q.question, identity_of(q.picture)) for q in now.values()}
    reworded = [
        (q.question, identity_of(q.picture))
        for q in was.values()
        if q.question != now[q.id].question or differ_in_picture(q, now[q.id])
    ]
    if 2 * len(reworded) > len(was) or not asked.isdisjoint(reworded):
        return False  # the ids stand for other questions
    places, held = (numbers_by_id(d.cards) for d in (deck, earlier))
    moved = sum(places.get(id_, number) != number for id_, number in held.items())
    # On a card of several, a question that changes category may have to move.
    return moved <= (len(held) // 10 if len(held) > len(earlier.cards) else 0)
