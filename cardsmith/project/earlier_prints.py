"""Reading the decks and records that may tell how some questions were numbered before."""

import json
import os
import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from cardsmith.model.deck import Deck
from cardsmith.model.errors import CardsmithError
from cardsmith.project.decks import DECK_MEGABYTES, read_deck_file
from cardsmith.project.sources import remembered
from cardsmith.storage.files import is_same, read_bytes

_QUESTION = re.compile(rb'\n      "question": (".*"),\n')
_LOOKED_FOR = 30  # questions, from all over a deck


def newest_first(paths: Iterable[Path]) -> list[Path]:
    return sorted(paths, key=lambda path: (path.stat().st_mtime_ns, path), reverse=True)


def earlier_decks(
    paths: Iterable[Path], names: Collection[str], text: str
) -> Iterator[tuple[Path, Deck | None]]:
    """Those from files of these names, or with a question in this text. None is a damaged one.

    Decoding is slow, so the others are spared, and so is one that repeats the last.
    """
    last = None
    for path in paths:
        try:
            data = read_bytes(path, DECK_MEGABYTES)
            this = hash(data.partition(b'\n  "settings": ')[0]), path.parent
            if this != last and _may_concern(data, names, text):
                yield path, read_deck_file(path)
                last = this
        except CardsmithError:
            yield path, None


def whose(
    deck: Deck, path: Path, sheets: Mapping[str, Path], names: Collection[str]
) -> tuple[bool, bool]:
    """Whether the record at `path` is of these files, and whether of rivals that are still there.

    `names` are those of the `sheets`, and any that they had before.
    """
    there = {n: p for n, p in remembered(deck.options, path.parent).items() if p.exists()}
    namesakes = {n for n in there.keys() & sheets if not is_same(there[n], sheets[n])}
    own = not ({*names} - namesakes).isdisjoint(deck.options.files)
    beside = (s.parent / n for s in sheets.values() for n in deck.options.files)
    return own, not own and any(map(os.path.exists, (*there.values(), *beside)))


def _may_concern(data: bytes, names: Collection[str], text: str) -> bool:
    """It may, too, if it is not laid out as Cardsmith writes it."""
    spelt = {json.dumps(name, ensure_ascii=plain) for name in names for plain in (True, False)}
    if not data.startswith(b"{\n") or any(name.encode() in data for name in spelt):
        return True
    some = (_QUESTION.search(data, len(data) * n // _LOOKED_FOR) for n in range(_LOOKED_FOR))
    with suppress(ValueError):
        return any(json.loads(found[1]) in text for found in some if found)
    return True
