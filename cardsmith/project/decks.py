"""Reading a stored deck."""

from contextlib import suppress
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from cardsmith.games.conform import check_deck
from cardsmith.model.deck import Deck
from cardsmith.model.findings import Finding
from cardsmith.model.pictures import differ_in_picture, identity_of
from cardsmith.project.sources import remembered
from cardsmith.storage.decode import decode_deck
from cardsmith.storage.files import read_bytes

DECK_FILE = "deck.json"


@dataclass(frozen=True, slots=True)
class OpenDeck:
    """A deck, what reading it turned up, and the files that it was read from.

    `pictures` are the files that a spreadsheet names, or where they would be.
    """

    deck: Deck
    findings: tuple[Finding, ...] = ()
    files: tuple[Path, ...] = ()
    pictures: tuple[Path, ...] = ()

    @property
    def sources(self) -> list[Path]:
        """Those files, and the spreadsheets that a deck file was imported from."""
        imported = (remembered(self.deck.options, file.parent).values() for file in self.files)
        return [*self.files, *chain(*imported), *self.pictures]


def read_deck_file(path: Path) -> Deck:
    deck = decode_deck(read_bytes(path, most_megabytes=500), str(path))
    check_deck(deck, str(path))
    return deck


def may_be_deck_file(path: Path) -> bool:
    with suppress(OSError):
        if path.suffix.lower() != ".json" and path.is_file():
            with path.open("rb") as file:
                return b"".join(file.read(64).split()).startswith(b'{"format":')
    return path.suffix.lower() == ".json"


def follows(deck: Deck, earlier: Deck, is_newer: bool = False) -> bool:
    """Whether `deck` grew out of `earlier`. Ids are never dropped, so dates only settle a tie."""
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
    return len(now) > len(was) or (is_newer and deck.questions != earlier.questions)
