"""Where the records of a folder's prints are.

Most lie in the folder or just below it. The paths of those written farther away are listed among
the user's program data, so that a print leaves nothing beside the spreadsheet.
"""

import os
from collections.abc import Collection, Iterable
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


def records_in(folders: Iterable[Path], sheets: Collection[str] = ()) -> set[Path]:
    """The records in these folders or just below, and those that their prints left elsewhere.

    The latter are spared if `sheets` there are older than them all, and so deal the same cards.
    """
    found = set[Path]()
    for folder in map(Path.resolve, folders):
        found.update(folder.glob("*.printed.json"), folder.glob("*/*.printed.json"))
        with suppress(OSError, ValueError):
            listed = _listed(folder)
            first = min(path.stat().st_mtime_ns for path in listed)
            here = [path.stat() for name in sheets if (path := folder / name).exists()]
            if not here or any(max(each.st_mtime_ns, each.st_ctime_ns) >= first for each in here):
                found.update(listed)
    return set(filter(Path.is_file, found))


def note_place(record: Path, folders: Iterable[Path]) -> None:
    """Let each folder find a record that it otherwise would not. It is no fault if that fails."""
    record = record.resolve()
    for folder in {folder.resolve() for folder in folders}.difference(record.parents[:2]):
        paths = sorted({record, *_listed(folder)})
        with suppress(CardsmithError, RuntimeError):
            file = _list_of(folder)
            write_files({file: b"\0".join(map(os.fsencode, paths))}, folder=file.parent)


def _listed(folder: Path) -> list[Path]:
    with suppress(OSError, RuntimeError):  # the last for a user without a home folder
        paths = map(os.fsdecode, _list_of(folder).read_bytes().split(b"\0"))
        return list(map(Path, filter(os.path.isfile, paths)))
    return []


def _list_of(folder: Path) -> Path:
    data = os.environ.get("XDG_STATE_HOME") or os.environ.get("LOCALAPPDATA") or "~/.local/state"
    name = blake2b(os.fsencode(folder), digest_size=8).hexdigest()
    return Path(data, "cardsmith", "prints", name).expanduser()
