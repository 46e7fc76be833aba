"""Reading the records that may tell how some questions were numbered when they were printed."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice, starmap
from pathlib import Path
from typing import NamedTuple

from cardsmith.ingest.policy import PendingImport
from cardsmith.model.deck import Deck, Question
from cardsmith.model.errors import CardsmithError
from cardsmith.model.findings import Finding
from cardsmith.project.decks import DECK_MEGABYTES, read_deck_file
from cardsmith.project.record_places import records_in
from cardsmith.project.sources import remembered
from cardsmith.storage.files import is_same, read_bytes
from cardsmith.words.catalogue import sentence

_QUESTION = re.compile(rb'\n      "question": (".*"),\n')


class EarlierPrint(NamedTuple):
    """Its deck; whether that is of the files at hand; and whether it is newer than their deck."""

    deck: Deck
    own: bool
    is_newer: bool


def earlier_prints(
    pending: PendingImport, deck_file: Path | None, folders: Iterable[Path], damaged: list[Finding]
) -> Iterator[EarlierPrint]:
    """Those of files with these names, or with such questions, oldest first.

    One that is newer than the deck file and cannot be read is reported in `damaged`.
    """
    sheets = {book.file: book.folder / book.file for book in pending.books}
    names = {*sheets, *pending.matching.before.options.files}

    def is_own(name: str, place: Path) -> bool:
        """A namesake in another folder is not, but the file may have moved from there."""
        namesake = name in sheets and place.exists() and not is_same(place, sheets[name])
        return name in names and not namesake

    imported = deck_file.stat().st_mtime_ns if deck_file and deck_file.exists() else 0
    last, records = None, records_in(folders, names)
    for written, path in sorted((path.stat().st_mtime_ns, path) for path in records):
        try:
            # Decoding is slow, so a record that repeats the last, or is of no concern, is spared.
            data = read_bytes(path, DECK_MEGABYTES)
            this = hash(data.partition(b'\n  "settings": ')[0]), written > imported, path.parent
            if this != last and _may_concern(data, names, pending.matching.questions):
                last, deck = this, read_deck_file(path)
                own = any(starmap(is_own, remembered(deck.options, path.parent).items()))
                yield EarlierPrint(deck, own, written > imported)
        except CardsmithError:
            if written > imported:
                message = sentence("project.record_passed_over", path=path)
                damaged.append(Finding("damaged-record", "warning", message))


def _may_concern(record: bytes, names: set[str], questions: Sequence[Question]) -> bool:
    """Whether it names one of the files, starts with one of the questions, or cannot be told."""
    spelt = {json.dumps(name, ensure_ascii=plain) for name in names for plain in (True, False)}
    if not record.startswith(b"{\n") or any(name.encode() in record for name in spelt):
        return True
    with suppress(ValueError):
        first = {json.loads(found[1]) for found in islice(_QUESTION.finditer(record), 30)}
        return any(q.question in first for q in questions)
    return True
