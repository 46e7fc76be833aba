"""Caches that are looked up as fast as a dictionary."""

from collections.abc import Callable, Iterator
from functools import partial
from operator import getitem
from typing import Generic, TypeVar

K = TypeVar("K")
V = TypeVar("V")


class Memo(dict[K, V], Generic[K, V]):
    """A table that works out each value when it is first asked for."""

    def __init__(self, work_out: Callable[[K], V]) -> None:
        self._work_out = work_out

    def __missing__(self, key: K) -> V:
        return self.setdefault(key, self._work_out(key))  # threads that race get the same one


class ByPair(Memo[str, Memo[str, V]]):
    """A value for each two characters. A table of tables is twice as quick as one of pairs."""

    def __init__(self, work_out: Callable[[str, str], V]) -> None:
        super().__init__(lambda first: Memo(partial(work_out, first)))

    def along(self, text: str) -> Iterator[V]:
        """That of each character with the next. The last is followed by a space."""
        return map(getitem, map(self.__getitem__, text), text[1:] + " ")
