"""The progress bar, on standard error: only on a terminal, and only once the work takes a while."""

import sys
import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from cardsmith.cli.output import harmless
from cardsmith.model.progress import Progress, silent

_QUICK = 0.5  # seconds within which a job needs no bar
_STALE = 8  # frames after which the last step reported no longer says what is being done
BAR_AT_REST = threading.Lock()
"""While this is held, the bar's thread holds no other lock, so the process may be forked."""


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """A thread draws the bar, so that it also shows and moves during work that reports no steps."""
    if not sys.stderr.isatty():
        yield silent
        return
    reports: deque[tuple[str, int, int]] = deque(maxlen=1)
    finished = threading.Event()
    drawer = threading.Thread(target=_draw, args=(reports, finished), daemon=True)
    drawer.start()
    try:
        yield lambda task, done, total: reports.append((task, done, total))
    finally:
        finished.set()
        drawer.join()


def notify(notice: str) -> None:
    """A line during the work. It stays above the bar."""
    sys.stderr.write(f"{harmless(notice)}\n")


def _draw(reports: deque[tuple[str, int, int]], finished: threading.Event) -> None:
    if finished.wait(_QUICK):
        return
    with BAR_AT_REST, suppress(OSError):  # the terminal may have gone
        _draw_frames(reports, finished)


def _next_frame(finished: threading.Event) -> bool:
    BAR_AT_REST.release()
    try:
        return not finished.wait(0.1)
    finally:
        BAR_AT_REST.acquire()


def _draw_frames(reports: deque[tuple[str, int, int]], finished: threading.Event) -> None:
    from rich import progress
    from rich.console import Console

    bar = progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(22),
        progress.TaskProgressColumn(),
        console=Console(stderr=True),
        auto_refresh=False,
        transient=True,
        redirect_stdout=False,
    )
    known, unknown = bar.add_task("", visible=False), bar.add_task("Working", total=None)
    quiet = _STALE
    with bar:
        while _next_frame(finished):
            quiet = 0 if reports else quiet + 1
            if reports:
                task, done, total = reports.pop()
                bar.update(known, description=harmless(task), completed=done, total=max(total, 1))
            bar.update(known, visible=quiet < _STALE)
            bar.update(unknown, visible=quiet >= _STALE, refresh=True)
