"""Holding more content than should stay in memory, for as long as anything can ask for it."""

import weakref
from collections.abc import Callable
from tempfile import SpooledTemporaryFile, gettempdir
from threading import Lock

from cardsmith.model.errors import CardsmithError
from cardsmith.words.catalogue import sentence

_IN_MEMORY = 32 << 20  # bytes, after which a temporary file with no name takes over


class Spool:
    def __init__(self) -> None:
        self._file, self._lock = SpooledTemporaryFile(_IN_MEMORY), Lock()  # noqa: SIM115
        weakref.finalize(self, self._file.close)

    def keep(self, data: bytes) -> Callable[[], bytes]:
        """A function that gives the content back, from any thread."""
        length = len(data)
        with self._lock:
            try:
                start = self._file.seek(0, 2)
                self._file.write(data)
                self._file.flush()
            except OSError:
                raise CardsmithError(sentence("storage.disk_full", path=gettempdir())) from None

        def read() -> bytes:
            with self._lock:
                self._file.seek(start)
                return self._file.read(length)

        return read
