"""How this deck is usually written. A convention binds only a deck that keeps it."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from cardsmith.audit.typos.passages import FieldText

_APOSTROPHE = re.compile(r"['’](?<=\w.)(?=\w)")
_FEWEST = 4  # texts that must keep a convention before it is a habit


class Habit:
    """Of the passages that had the choice, which kept a convention and which did not."""

    def __init__(self, share: float) -> None:
        self._share = share
        self._kept = Counter[object]()
        self._all = Counter[object]()

    def count(self, among: object, kept: bool) -> None:
        self._all[among] += 1
        self._kept[among] += kept

    def holds(self, among: object) -> bool:
        """Whether all but a few of these keep it. One lapse never ends a habit."""
        kept, total = self._kept[among], self._all[among]
        return kept >= _FEWEST and (kept >= self._share * total or kept == total - 1)


def usual_apostrophe(passages: Iterable[FieldText]) -> str:
    marks = Counter(mark for p in passages for mark in _APOSTROPHE.findall(p.text))
    return "’" if marks["’"] > marks["'"] else "'"


def rows_using(rows: Iterable[Sequence[FieldText]]) -> Counter[str]:
    """For each word as it is spelt, how many questions use it."""
    uses = Counter[str]()
    for passages in rows:
        uses.update({word for passage in passages for word in passage.words})
    return uses
