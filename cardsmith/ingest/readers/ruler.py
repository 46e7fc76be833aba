"""Which row or column a floating picture lies on."""

from bisect import bisect_right
from operator import itemgetter
from typing import NamedTuple


class Extent(NamedTuple):
    """A place on a sheet, in points from its corner."""

    x: float
    y: float
    width: float
    height: float


class Ruler:
    """The heights of a sheet's rows, or the widths of its columns, which count from 0."""

    def __init__(self, usual: float) -> None:
        self._usual = usual
        self._runs = [(0, 0.0, usual)]  # of equal sizes: the first, where it starts, and its size

    def set(self, first: int, count: int, size: float) -> None:
        """Sizes are given in order. Those that are not given are the usual one."""
        if first >= self._runs[-1][0] and count > 0 and size > 0:
            start = self.start(first)
            self._runs += [(first, start, size), (first + count, start + count * size, self._usual)]

    def start(self, index: int) -> float:
        first, start, size = self._runs[
            bisect_right(self._runs, max(index, 0), key=itemgetter(0)) - 1
        ]
        return start + (index - first) * size

    def _at(self, place: float) -> int:
        first, start, size = self._runs[bisect_right(self._runs, place, key=itemgetter(1)) - 1]
        return first + int((place - start) / size)

    def under(self, start: float, length: float) -> int:
        """The one that holds most of a picture, which may stick out a little.

        A picture too large for any belongs where it begins: to the first that it half covers.
        """
        start, length = max(start, 0) + 0.01, max(length, 0)

        def covered(index: int) -> float:
            return min(self.start(index + 1), start + length) - max(self.start(index), start)

        first, middle = self._at(start), self._at(start + length / 2)
        if covered(middle) >= 2 / 3 * length:
            return middle
        size = self.start(first + 1) - self.start(first)
        return first + (2 * covered(first) < min(size, length))
