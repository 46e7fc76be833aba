"""Where the records of a folder's prints are.

Most lie in the folder or just below it. The paths of those written farther away are listed among
the user's program data, so that a print leaves nothing beside the spreadsheet.
"""

import os
from collections.abc import Iterable
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path

from cardsmith.model.deck import Deck
from cardsmith.model.errors import CardsmithError
from cardsmith.storage.files import write_files


def was_printed(deck: Deck, folders: Iterable[Path]) -> bool:
    """Whether these folders have a record of printing these questions."""
    marks = [(q.question or q.answer or q.id).encode() for q in deck.questions[:20]]
    return any(any(map(path.read_bytes().__contains__, marks)) for path in records_in(folders))


def records_in(folders: Iterable[Path]) -> set[Path]:
    """The records in these folders or just below, and those that their prints left elsewhere."""
    found = set[Path]()
    for folder in map(Path.resolve, folders):
        found.update(folder.glob("*.printed.json"), folder.glob("*/*.printed.json"))
        found.update(_listed(folder))
    return set(filter(os.path.isfile, found))


def note_place(record: Path, folders: Iterable[Path]) -> None:
    """Let these folders find a record that none of them would. It is no fault if they cannot."""
    record, homes = record.resolve(), {folder.resolve() for folder in folders}
    for folder in homes if homes.isdisjoint(record.parents[:2]) else ():
        paths = {record, *filter(os.path.isfile, _listed(folder))}
        with suppress(CardsmithError, RuntimeError):
            file = _list_of(folder)
            write_files({file: b"\0".join(map(os.fsencode, sorted(paths)))}, folder=file.parent)


def _listed(folder: Path) -> list[Path]:
    with suppress(OSError, RuntimeError):  # the last for a user without a home folder
        return [Path(os.fsdecode(path)) for path in _list_of(folder).read_bytes().split(b"\0")]
    return []


def _list_of(folder: Path) -> Path:
    data = os.environ.get("XDG_STATE_HOME") or os.environ.get("LOCALAPPDATA") or "~/.local/state"
    name = blake2b(os.fsencode(folder), digest_size=8).hexdigest()
    return Path(data, "cardsmith", "prints", name).expanduser()
