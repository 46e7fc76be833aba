"""The prints of one watch are drafts of a single print: each takes the place of the one before."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from cardsmith.model.errors import CardsmithError
from cardsmith.storage.files import LockedFileError, write_bytes
from cardsmith.words.catalogue import sentence

_Held = tuple[bytes, int] | None  # the content and its date, by which records are put in order


class DraftedFile:
    """A file that each draft writes anew, and what it held before the first of them."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._before = self._last = self._held()

    @contextmanager
    def drafting(self) -> Iterator[None]:
        """Around the writing of a draft. What another job has written there is no draft."""
        if (now := self._held()) != self._last:
            self._before = now
        try:
            yield
        finally:
            self._last = self._held()

    @contextmanager
    def afresh(self) -> Iterator[None]:
        """Likewise, with the last draft out of sight. It comes back if the new one fails."""
        with self.drafting():
            last = self._held()
            try:
                self._put(self._before)
                yield
            except BaseException:
                with suppress(CardsmithError):
                    self._put(last)
                raise

    @property
    def is_draft(self) -> bool:
        return self._before != self._last == self._held()

    def withdraw(self) -> None:
        with self.drafting():
            self._put(self._before)

    def _held(self) -> _Held:
        with suppress(OSError, ValueError):
            if self.path.is_file():
                return self.path.read_bytes(), self.path.stat().st_mtime_ns
        return None

    def _put(self, held: _Held) -> None:
        if held != self._held():
            if held:
                write_bytes(self.path, held[0])
                with suppress(OSError):
                    os.utime(self.path, ns=(held[1], held[1]))
            else:
                try:
                    self.path.unlink()
                except OSError:
                    raise LockedFileError(sentence("storage.locked", path=self.path)) from None
