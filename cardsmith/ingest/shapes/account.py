"""The account of everything that did not simply become a question."""

import re
from collections.abc import Iterable, Sequence

from cardsmith.deck.findings import Finding, Severity
from cardsmith.deck.phrases import listed, quoted
from cardsmith.deck.places import Location
from cardsmith.deck.selection import number_runs
from cardsmith.ingest.cells import Sheet
from cardsmith.ingest.shapes.model import Entry


class Account:
    """Findings and things passed over, gathered as the files are read."""

    def __init__(self, several_files: bool) -> None:
        self.several_files = several_files
        self.findings: list[Finding] = []
        self.drafts = 0
        self.fatal = False
        self._sentences: list[str] = []
        self._rows: dict[tuple[str, str], dict[int, str]] = {}

    def report(
        self, severity: Severity, kind: str, message: str, at: Iterable[Location] = ()
    ) -> None:
        self.findings.append(Finding(kind, severity, message, (), tuple(dict.fromkeys(at))))

    def reject(
        self, entries: Sequence[Entry], kind: str, message: str, at: Iterable[Location]
    ) -> None:
        """An error that keeps these questions out."""
        for entry in entries:
            entry.valid = False
        self.report("error", kind, message, at)

    def reject_cell(self, entry: Entry, column: int, kind: str, message: str) -> None:
        self.reject([entry], kind, message, [entry.locate(column)])

    def refuse(self, kind: str, message: str, at: Iterable[Location] = ()) -> None:
        """An error that leaving rows out cannot cure."""
        self.fatal = True
        self.report("error", kind, message, at)

    def name(self, sheet: Sheet) -> str:
        if sheet.name is None:
            return sheet.file
        return f"Sheet {quoted(sheet.name)}" + (f" of {sheet.file}" if self.several_files else "")

    def pass_over(self, sentence: str) -> None:
        self._sentences.append(sentence)

    def pass_row(self, sheet: Sheet, row: int, reason: str, text: str = "") -> None:
        """Rows of one sheet with the same reason share a sentence, which quotes the first few."""
        self._rows.setdefault((self.name(sheet), reason), {}).setdefault(row, text)

    @property
    def passed_over(self) -> tuple[str, ...]:
        sentences = []
        for (where, reason), rows in self._rows.items():
            texts = [quoted(text, 30) for text in dict.fromkeys(rows.values()) if text]
            examples = f" ({listed(texts, most=5)})" if texts else ""
            sentences.append(f"{where}, {row_list(rows)}: {reason}{examples}.")
        return tuple(dict.fromkeys(sentences + self._sentences))


def row_list(numbers: Iterable[int]) -> str:
    """'row 3', 'rows 3-5 and 9'."""
    rows = list(numbers)
    return f"{'row' if len(rows) == 1 else 'rows'} {listed(number_runs(rows), most=12)}"


def option(name: str, value: str) -> str:
    """An option as it can be pasted into a terminal."""
    plain = re.fullmatch(r"[\w=,:.+/-]+", value)
    return f"--{name} {value}" if plain else f"--{name} {quoted(value, 200)}"
