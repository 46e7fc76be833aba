"""How long work tells its caller how far it has come, and asks it for a second core."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any

Progress = Callable[[str, int, int], None]
"""Called with what is being done, the steps done, and the steps in all. Cheap to call often."""

Alongside = Callable[[Callable[[], Any]], AbstractContextManager[Callable[[], Any]]]
"""May start some work that changes nothing, and gives a function for its result.

With `nullcontext`, that function is the work itself.
"""


def silent(task: str, done: int, total: int) -> None:
    """The `Progress` of a caller that shows none."""
