"""How long work tells its caller how far it has come."""

from collections.abc import Callable

Progress = Callable[[str, int, int], None]
"""Called with what is being done, the steps done, and the steps in all. Cheap to call often."""


def silent(task: str, done: int, total: int) -> None:
    """The `Progress` of a caller that shows none."""
