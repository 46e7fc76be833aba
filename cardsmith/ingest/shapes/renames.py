"""The bands and categories that --category renames."""

from collections.abc import Mapping

from cardsmith.ingest.cells import Cell
from cardsmith.ingest.shapes.account import Account, option
from cardsmith.ingest.shapes.model import Label


class Renames:
    """The --category options, and which of them were needed."""

    def __init__(self, given: Mapping[str, str]) -> None:
        self.given = given
        self._new = {_same(old): " ".join(new.split()) for old, new in given.items()}
        self.targets = {new.casefold() for new in self._new.values()}
        self._used: set[str] = set()

    def of(self, text: str) -> str | None:
        return self._new.get(_same(text))

    def note(self, text: str) -> None:
        self._used.add(_same(text))

    def apply(self, label: Label | None) -> Label | None:
        if label is None or (new := self.of(label.cell.text)) is None:
            return label
        self.note(label.cell.text)
        return label._replace(cell=Cell(new), typed=False) if new else None

    def check(self, account: Account) -> None:
        for old, new in self.given.items():
            if _same(old) not in self._used:
                message = f"{option('category', f'{old}={new}')} changed nothing: no row has it."
                account.report("info", "unused-option", message)


def _same(text: str) -> str:
    return " ".join(text.casefold().split())
