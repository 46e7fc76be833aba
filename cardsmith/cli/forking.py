"""Doing part of a job on a second core, in a fork of this process.

Only Linux is safe to fork. A process started afresh would take longer to load than the work takes.
"""

import gc
import os
import signal
import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import TypeVar

from cardsmith.cli.progress import BAR_AT_REST

Result = TypeVar("Result")


@contextmanager
def forked(work: Callable[[], Result]) -> Iterator[Callable[[], Result]]:
    """Starts `work`, and gives a function that waits for its result.

    If the fork fails in any way, that function does the work itself, and so raises its errors.
    The work must change nothing, and use no file that is open already.
    """
    with ExitStack() as tidy:
        result = work
        with suppress(OSError):  # no room for another process
            result = _start(work, tidy) or work
        yield result


def _start(work: Callable[[], Result], tidy: ExitStack) -> Callable[[], Result] | None:
    if sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2:
        return None
    import pickle

    reading, writing = os.pipe()
    pipe = tidy.enter_context(os.fdopen(reading, "rb"))
    with os.fdopen(writing, "wb") as back, _undisturbed():
        if not (child := os.fork()):
            try:  # signals stay blocked here: only the parent stops this
                gc.disable()  # the parent's litter is for the parent to clear up
                pipe.close()  # or a parent that is killed would leave this waiting for ever
                pickle.dump(work(), back)
                back.flush()
            finally:
                os._exit(0)
        tidy.callback(_end, child)

    def received() -> Result:
        with suppress(Exception):
            result: Result = pickle.load(pipe)
            return result
        return work()

    return received


@contextmanager
def _undisturbed() -> Iterator[None]:
    """Ctrl-C waits, and so does the bar's thread, which Python would otherwise warn of."""
    assert sys.platform == "linux"
    stops = {signal.SIGINT, signal.SIGTERM, signal.SIGHUP}
    with BAR_AT_REST, warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        before = signal.pthread_sigmask(signal.SIG_BLOCK, stops)
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _end(child: int) -> None:
    with suppress(OSError):  # gone already, where ended processes are not kept
        if not os.waitpid(child, os.WNOHANG)[0]:
            os.kill(child, signal.SIGKILL)
            os.waitpid(child, 0)
