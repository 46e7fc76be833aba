"""Columns that give a value once, with blank cells below it that mean the same."""

from collections.abc import Sequence
from itertools import pairwise
from typing import TypeVar

_T = TypeVar("_T")


def carried_down(values: Sequence[_T]) -> list[_T]:
    """Each blank replaced by the value above it."""
    last = values[0]
    return [last := value or last for value in values]


def written_once(values: Sequence[object]) -> bool:
    """Whether a column gives each value only at the top of its run of rows, with blanks below."""
    blanks = sum(not value for value in values)
    if 3 * blanks < len(values) or not values[0]:
        return False
    given = [value for value in values if value]
    runs = sum(bool(above) and not below for above, below in pairwise(values))
    return 2 * runs >= len(given) and all(a != b for a, b in pairwise(given))
