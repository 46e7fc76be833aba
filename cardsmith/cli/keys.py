"""Single keys from the terminal, with no Enter after them."""

import os
import re
import sys
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from cardsmith.cli.console import echo

_SPECIAL_KEY = re.compile(r"\x1b[\[O][\d;]*.?|^[\0\xe0].")  # an arrow's code ends in a letter


@contextmanager
def keyboard() -> Iterator[Callable[[str], str]]:
    """Gives a function that waits for one of some keys. None is lost to a quick typist.

    The end of input stops the job, as Ctrl-C does.
    """
    waiting: deque[str] = deque()

    def next_key(wanted: str) -> str:
        while not waiting or (key := waiting.popleft()) not in wanted:
            if not waiting:
                if not (typed := read()) or "\x04" in typed:
                    raise KeyboardInterrupt
                waiting.extend(_SPECIAL_KEY.sub("", typed).lower())
        echo(key)
        return key

    with _unbuffered() as read:
        yield next_key


@contextmanager
def _unbuffered() -> Iterator[Callable[[], str]]:
    if sys.platform == "win32":
        import typer

        yield typer.getchar
        return
    import termios
    import tty

    terminal = sys.stdin.fileno()
    usual = termios.tcgetattr(terminal)
    try:
        tty.setcbreak(terminal, termios.TCSANOW)
        yield lambda: os.read(terminal, 1024).decode(errors="replace")
    finally:
        termios.tcsetattr(terminal, termios.TCSANOW, usual)
