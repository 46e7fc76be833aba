"""Long jobs. Each has a process of its own, so previews never wait, and it can be cancelled."""

import multiprocessing
import signal
import time
from collections.abc import Callable
from contextlib import suppress
from secrets import token_hex
from threading import Thread
from typing import Any

from cardsmith.model.errors import CardsmithError
from cardsmith.studio.wording import failure, worded
from cardsmith.words.catalogue import sentence

Work = Callable[..., Any]
"""A module's function that takes a `Progress`, then values that can be pickled."""

_REPORT_EVERY = 0.1  # seconds
_TIME_TO_TIDY = 5
_MOST_KEPT = 50


class Job:
    """`state` has its `status`: running, done, failed or cancelled; and its progress or result."""

    def __init__(self, work: Work, arguments: tuple[Any, ...]) -> None:
        context = multiprocessing.get_context("spawn")  # a fork would copy other threads' locks
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_run, args=(theirs, work, arguments), daemon=True)
        self.state: dict[str, Any] = {"status": "running", "task": "", "done": 0, "total": 0}
        self._cancelled = False
        self._process.start()
        theirs.close()
        self._listener = Thread(target=self._listen, daemon=True)
        self._listener.start()

    def cancel(self) -> None:
        """It is asked first, so that it can clear away its unfinished files."""
        self._cancelled = True
        with suppress(OSError):
            self._pipe.send("stop")
        self._listener.join(_TIME_TO_TIDY)
        if self._listener.is_alive():
            self._process.kill()
            self._listener.join()

    def _listen(self) -> None:
        with suppress(EOFError, OSError):
            while self.state["status"] == "running":
                self.state = self._pipe.recv()
        self._process.join()
        if self.state["status"] == "running":
            ended = {"status": "failed", **failure(CardsmithError(sentence("studio.job_died")))}
            self.state = {"status": "cancelled"} if self._cancelled else ended


class Jobs:
    def __init__(self) -> None:
        self._jobs: dict[str, Job] = {}

    def start(self, work: Work, *arguments: Any) -> dict[str, str]:
        """What a route answers, for the page to follow the job by."""
        ended = [id_ for id_, job in [*self._jobs.items()] if job.state["status"] != "running"]
        for id_ in ended[:-_MOST_KEPT]:
            self._jobs.pop(id_, None)
        self._jobs[id_ := token_hex(6)] = Job(work, arguments)
        return {"job": id_}

    def __getitem__(self, id_: str) -> Job:
        if id_ not in self._jobs:
            raise CardsmithError(sentence("studio.job_died"))
        return self._jobs[id_]

    def cancel_all(self) -> None:
        for job in [*self._jobs.values()]:
            job.cancel()


def _run(pipe: Any, work: Work, arguments: tuple[Any, ...]) -> None:
    """In the job's own process. It stops like Ctrl-C when asked, or when the studio is gone."""
    reported = 0.0

    def stop_when_asked() -> None:
        with suppress(EOFError, OSError):
            pipe.recv()
        signal.raise_signal(signal.SIGINT)

    def progress(task: str, done: int, total: int) -> None:
        nonlocal reported
        if (now := time.monotonic()) - reported > _REPORT_EVERY:
            reported = now
            pipe.send({"status": "running", "task": worded(task), "done": done, "total": total})

    with suppress(KeyboardInterrupt, BrokenPipeError):
        signal.signal(signal.SIGINT, signal.default_int_handler)
        Thread(target=stop_when_asked, daemon=True).start()
        try:
            state = {"status": "done", "result": worded(work(progress, *arguments))}
        except Exception as error:
            state = {"status": "failed", **failure(error)}
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        pipe.send(state)
