"""The hidden files in which output waits, and clearing away those of a writer that was killed."""

import os
import re
import shutil
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

_TEMPORARY = re.compile(r"\..{1,40}\.(?:([0-9]{1,9})-)?[0-9a-f]{8}\.tmp")  # finds the process id
_LONGEST_JOB = 3600  # seconds


def temporary_name(target: Path) -> Path:
    return target.with_name(f".{target.name[:40]}.{os.getpid()}-{os.urandom(4).hex()}.tmp")


def second_copy(target: Path) -> Path | None:
    if not target.exists():
        return None
    copy = temporary_name(target)
    try:
        os.link(target, copy)
    except OSError:  # a memory stick has no links
        shutil.copy2(target, copy)
    return copy


def remove(paths: Iterable[Path]) -> None:
    for path in paths:
        with suppress(OSError):
            path.unlink()


def sweep(folder: Path) -> None:
    """Remove the temporary files of writers that were killed."""
    with suppress(OSError):
        found = filter(None, (_TEMPORARY.fullmatch(path.name) for path in folder.iterdir()))
        remove(folder / name[0] for name in found if _is_abandoned(folder / name[0], name[1]))


def _is_abandoned(path: Path, writer: str | None) -> bool:
    try:
        if not writer:  # an earlier release's
            return True
        if os.name != "posix":  # on Windows, asking after a process would end it
            return time.time() - path.stat().st_ctime > _LONGEST_JOB
        os.kill(int(writer), 0)
    except OSError as error:
        return isinstance(error, ProcessLookupError)
    return False
