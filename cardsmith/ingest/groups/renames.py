"""The bands and categories that --category renames."""

from collections.abc import Iterable, Mapping

from cardsmith.ingest.cells import Cell
from cardsmith.ingest.log import Log
from cardsmith.ingest.table import Label
from cardsmith.words.catalogue import sentence


class Renames:
    """The --category options."""

    def __init__(self, given: Mapping[str, str]) -> None:
        self.given = given
        self._new = {_same(old): " ".join(new.split()) for old, new in given.items()}
        self.targets = {new.casefold() for new in self._new.values()}

    def of(self, text: str) -> str | None:
        return self._new.get(_same(text)) if self._new else None

    def apply(self, labels: Iterable[Label | None]) -> Iterable[Label | None]:
        return map(self._renamed, labels) if self._new else labels

    def _renamed(self, label: Label | None) -> Label | None:
        if label is None or (new := self.of(label.cell.text)) is None:
            return label
        return label._replace(cell=Cell(new), typed=False) if new else None

    def report_unused(self, names: Iterable[str], log: Log) -> None:
        """`names` are all those that the files give, before any is renamed."""
        used = set(map(_same, names))
        for old, new in self.given.items():
            if _same(old) not in used:
                message = sentence("ingest.unused_rename", settings=[("category", f"{old}={new}")])
                log.report("info", "unused-option", message)


def _same(text: str) -> str:
    return " ".join(text.casefold().split())
