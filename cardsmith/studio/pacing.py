"""Keeping previews quick, while other threads read and audit the deck.

Python runs one thread at a time, and none while the garbage collector is at work. So the collector
is kept to short passes until the studio is idle. Each pass is also a place where a busy thread,
whatever it is doing, can wait for a preview to be drawn, and the audit for anything else.
"""

import gc
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Thread, get_ident, local, main_thread

from cardsmith.project.desk.audit import IN_BACKGROUND

_YOUNG = 1_000  # new objects between short passes
_NEVER = 2**30
_WORTH_A_LONG_PASS, _NEEDS_A_LONG_PASS = 500_000, 12_000_000  # more blocks of memory in use
_NAP, _AT_WORK = 0.02, 0.002  # seconds, and the processor time in one that shows work
_TURN = 0.0002  # seconds for which a thread keeps the interpreter from another that wants it
_SHOWING = 0.04  # seconds after a preview in which the browser needs the processor
_IDLE = 3  # seconds
_LONGEST_WAIT = 0.15  # seconds, as a waiting thread may hold a lock that the preview needs


class Pacer:
    def __init__(self) -> None:
        self._first: dict[int, float] = {}  # threads, and until when others wait for them
        self._last_busy, self._shown_by, self._own = 0.0, 0.0, local()
        self._waiter = self._wait  # Python crashes if a profiler is freed just as it is called

    def start(self) -> None:
        """For the rest of this process."""
        sys.setswitchinterval(_TURN)
        gc.set_threshold(_YOUNG, _NEVER, _NEVER)
        gc.callbacks.append(self.give_way)
        Thread(target=self._collect_when_idle, daemon=True).start()

    @contextmanager
    def going_first(self) -> Iterator[None]:
        self._last_busy = time.monotonic()
        self._first[get_ident()] = self._last_busy + _LONGEST_WAIT
        try:
            yield
        finally:
            self._shown_by = time.monotonic() + _SHOWING
            del self._first[get_ident()]

    def give_way(self, phase: str, _: object) -> None:
        """It takes no lock, as the collector calls it anywhere. The main thread is the server's."""
        self._last_busy = time.monotonic()
        if phase == "stop" and get_ident() != main_thread().ident and self._must_wait():
            sys.setprofile(self._waiter)

    def _wait(self, _: object, event: str, __: object) -> None:
        """At the thread's next call: waiting inside a pass would keep others from reaching one."""
        if event in ("call", "c_call"):
            sys.setprofile(None)
            time.sleep(_NAP)
            while self._must_wait():
                time.sleep(_NAP)

    def _must_wait(self) -> bool:
        if get_ident() in IN_BACKGROUND and self._others_have_worked():
            return True
        until = max([self._shown_by, *self._first.values()])
        return get_ident() not in self._first and time.monotonic() < until

    def _others_have_worked(self) -> bool:
        """Since this thread last asked. One that waits for a lock has not, so none waits long."""
        before = getattr(self._own, "others", 0)
        self._own.others = others = time.process_time() - time.thread_time()
        return others > before + _AT_WORK

    def _collect_when_idle(self) -> None:
        least = 0
        while True:
            time.sleep(1)
            least = min(least, blocks := sys.getallocatedblocks())
            idle = time.monotonic() > self._last_busy + _IDLE
            if blocks - least > (_WORTH_A_LONG_PASS if idle else _NEEDS_A_LONG_PASS):
                gc.collect()
                least = sys.getallocatedblocks()
