"""A cache that is looked up as fast as a dictionary."""

from collections.abc import Callable
from typing import Generic, TypeVar

K = TypeVar("K")
V = TypeVar("V")


class Memo(dict[K, V], Generic[K, V]):
    """A table that works out each value when it is first asked for."""

    def __init__(self, work_out: Callable[[K], V]) -> None:
        self._work_out = work_out

    def __missing__(self, key: K) -> V:
        return self.setdefault(key, self._work_out(key))  # threads that race get the same one
