"""Where the records of a folder's prints are.

Most lie in the folder or just below it. The paths of those written farther away are listed among
the user's program data, so that a print leaves nothing beside the spreadsheet.
"""

import glob
import json
import math
import os
from collections.abc import Collection, Iterable
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path

from cardsmith.model.errors import CardsmithError
from cardsmith.storage.files import write_files


def records_in(folders: Iterable[Path], sheets: Collection[str] = ()) -> set[Path]:
    """The records in these folders or just below, and those that their prints left elsewhere.

    The latter are spared while `sheets` there are as they were before the first of those prints,
    and so deal the same cards.
    """
    found = set[Path]()
    for folder in map(Path.resolve, folders):
        for pattern in ("*.printed.json", "*/*.printed.json"):
            # Unlike Path.glob, this passes over a folder that is gone or out of reach.
            names = glob.glob(pattern, root_dir=folder, include_hidden=True)  # noqa: PTH207
            found.update(folder / name for name in names)
        if listed := _listed(folder):
            here = [path.stat() for name in sheets if (path := folder / name).exists()]
            changed = max((max(s.st_mtime_ns, s.st_ctime_ns) for s in here), default=math.inf)
            found.update(map(Path, listed) if changed >= min(listed.values()) else ())
    return set(filter(Path.is_file, found))


def note_place(record: Path, folders: Iterable[Path], from_sheet: bool) -> None:
    """Let each folder find a record that it otherwise would not. It is no fault if that fails.

    Only cards that were dealt `from_sheet`, with no deck to go by, can be dealt alike without it.
    """
    record = record.resolve()
    for folder in {folder.resolve() for folder in folders}.difference(record.parents[:2]):
        with suppress(CardsmithError, OSError, RuntimeError):
            listed, file = _listed(folder), _list_of(folder)
            first = min([record.stat().st_mtime_ns if from_sheet else 0, *listed.values()])
            text = json.dumps(listed | {str(record): first})
            write_files({file: text.encode()}, folder=file.parent)


def _listed(folder: Path) -> dict[str, int]:
    """The distant records that are still there, each with the time of the first print before it."""
    with suppress(OSError, ValueError, TypeError, RuntimeError):  # the last, with no home folder
        times = dict(json.loads(_list_of(folder).read_bytes()))
        return {path: int(time) for path, time in times.items() if Path(path).is_file()}
    return {}


def _list_of(folder: Path) -> Path:
    data = os.environ.get("XDG_STATE_HOME") or os.environ.get("LOCALAPPDATA") or "~/.local/state"
    name = blake2b(os.fsencode(folder), digest_size=8).hexdigest()
    return Path(data, "cardsmith", "prints", f"{name}.json").expanduser()
