"""Keeping previews quick, while other threads read and audit the deck.

Python runs one thread at a time, and none while the garbage collector is at work. So the collector
is kept to short passes until the studio is idle. Each pass is also a place where a busy thread,
whatever it is doing, can wait for a preview to be drawn.
"""

import gc
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Thread, get_ident, main_thread

_YOUNG = 1_000  # new objects between short passes
_WORTH_A_LONG_PASS, _NEEDS_A_LONG_PASS = 200, 5_000  # short passes
_IDLE = 3  # seconds
_LONGEST_WAIT = 0.15  # seconds, as a waiting thread may hold a lock that the preview needs


class Pacer:
    def __init__(self) -> None:
        self._first: dict[int, float] = {}  # threads, and until when others wait for them
        self._passes, self._last_busy = 0, 0.0

    def start(self) -> None:
        """For the rest of this process."""
        sys.setswitchinterval(0.001)
        gc.set_threshold(_YOUNG, _NEEDS_A_LONG_PASS, 1)
        gc.callbacks.append(self.give_way)
        Thread(target=self._collect_when_idle, daemon=True).start()

    @contextmanager
    def going_first(self) -> Iterator[None]:
        self._last_busy = time.monotonic()
        self._first[get_ident()] = self._last_busy + _LONGEST_WAIT
        try:
            yield
        finally:
            del self._first[get_ident()]

    def give_way(self, phase: str, _: object) -> None:
        """It takes no lock, as the collector calls it anywhere. The main thread is the server's."""
        self._passes += phase == "start"
        self._last_busy = time.monotonic()
        if get_ident() not in (*self._first, main_thread().ident):
            while time.monotonic() < max([0, *self._first.values()]):
                time.sleep(0.005)

    def _collect_when_idle(self) -> None:
        while True:
            time.sleep(1)
            if self._passes > _WORTH_A_LONG_PASS and time.monotonic() > self._last_busy + _IDLE:
                gc.collect()
                self._passes = 0
