"""Finding the studio that already serves a shelf, so that a second start only shows it again."""

import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from cardsmith.storage.lock import locked
from cardsmith.storage.temporary import remove

_NOTE = ".cardsmith-studio"


class AlreadyRunningError(Exception):
    def __init__(self, address: str) -> None:
        self.address = address


@contextmanager
def only_studio(shelf: Path) -> Iterator[Callable[[str], None]]:
    """Gives the function that leaves this studio's address for later starts, for its user alone.

    A note counts only while its lock is held, so one that a crash has left misleads nobody.
    """
    note, tries = shelf / _NOTE, iter(range(200))

    def look_for_address() -> None:
        address = ""
        with suppress(OSError, ValueError):
            address = note.read_text("ascii")
        if address.startswith("http://127.0.0.1:") and address.endswith("\n"):
            raise AlreadyRunningError(address.strip())
        if next(tries, None) is None:
            raise TimeoutError  # another user's studio; `locked` then lets this one go on

    def announce(address: str) -> None:
        with suppress(OSError), ExitStack() as opened:
            file = os.open(note, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600)
            opened.callback(os.close, file)
            os.write(file, f"{address}\n".encode())

    with suppress(OSError):
        shelf.mkdir(parents=True, exist_ok=True)
    with locked(note, look_for_address):
        remove([note])
        try:
            yield announce
        finally:
            remove([note])
