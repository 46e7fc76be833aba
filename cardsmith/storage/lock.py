"""Letting one job at a time, of any thread or process, work on an output."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from threading import Lock

from cardsmith.storage.temporary import remove

_LOCKS: dict[Path, Lock] = {}  # by real path, as two projects may write the same file


@contextmanager
def locked(path: Path, waiting: Callable[[], None]) -> Iterator[None]:
    """`waiting` is called again and again while another process holds the lock."""
    real = Path(os.path.realpath(path))
    with _LOCKS.setdefault(real, Lock()), ExitStack() as held:
        with suppress(OSError):  # no folder yet, or a disk without locks
            while not _try_lock(real.parent / f".{real.name[:40]}.lock", held):
                held.close()
                waiting()
                time.sleep(0.05)
        yield


def _try_lock(path: Path, held: ExitStack) -> bool:
    """Lock a file until `held` closes, which removes it, or until the process dies."""
    flags = os.O_RDWR | os.O_CREAT | getattr(os, "O_TEMPORARY", 0)  # Windows removes it itself
    held.callback(os.close, file := os.open(path, flags, 0o666))
    with suppress(BlockingIOError, PermissionError, FileNotFoundError):
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(file, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            if not os.path.samestat(os.fstat(file), path.stat()):
                return False  # the last holder removed it meanwhile
            held.callback(remove, [path])
        return True
    return False
