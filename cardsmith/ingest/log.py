"""The log of everything that did not simply become a question."""

from collections.abc import Iterable, Sequence

from cardsmith.ingest.account import Passed
from cardsmith.ingest.cells import Sheet
from cardsmith.ingest.record import Record
from cardsmith.ingest.table import Table
from cardsmith.model.changes import cut_at, fix_of
from cardsmith.model.findings import Finding, Severity
from cardsmith.model.fixes import ChangeSettings, EditCells, Fix
from cardsmith.model.places import Location
from cardsmith.words.catalogue import sentence
from cardsmith.words.phrases import listed, number_runs, quoted


class Log:
    """Findings, the records that errors keep out, and what was passed over.

    It is only written to while the files are read: no step decides anything by it.
    """

    def __init__(self) -> None:
        self.findings: list[Finding] = []
        self.drafts = 0
        self.fatal = False
        self.tables: list[Table] = []  # all that were looked at, read or not
        self._rejected: set[tuple[Table, int]] = set()
        self._sentences: list[tuple[str, str | None, str]] = []
        self._rows: dict[tuple[str, str | None, str, str], dict[int, str]] = {}

    def add(self, other: "Log") -> None:
        self.findings += other.findings
        self.drafts += other.drafts
        self.fatal |= other.fatal
        self._rejected |= other._rejected
        self._sentences += other._sentences
        for key, rows in other._rows.items():
            self._rows[key] = rows | self._rows.get(key, {})

    def report(
        self,
        severity: Severity,
        kind: str,
        message: str,
        at: Iterable[Location] = (),
        fixes: Iterable[Fix] = (),
        last_resorts: Iterable[Fix] = (),
    ) -> None:
        places, ways = tuple(dict.fromkeys(at)), (tuple(fixes), tuple(last_resorts))
        self.findings.append(Finding(kind, severity, message, (), places, *ways))

    def reject(
        self,
        records: Iterable[Record],
        kind: str,
        message: str,
        at: Iterable[Location],
        fixes: Iterable[Fix] = (),
        last_resorts: Iterable[Fix] | None = None,
    ) -> None:
        """An error that keeps these questions out. The usual last resort is to cut them."""
        listed = list(records)
        self._rejected |= {(record.table, record.row.number) for record in listed}
        others = cutting(listed) if last_resorts is None else last_resorts
        self.report("error", kind, message, at, fixes, others)

    def reject_cell(self, record: Record, column: int, kind: str, message: str) -> None:
        self.reject([record], kind, message, [record.locate(column)])

    def accepts(self, record: Record) -> bool:
        return not self._rejected or (record.table, record.row.number) not in self._rejected

    def refuse(
        self, kind: str, message: str, at: Iterable[Location] = (), fixes: Iterable[Fix] = ()
    ) -> None:
        """An error that leaving rows out cannot cure."""
        self.fatal = True
        self.report("error", kind, message, at, fixes)

    def pass_over(self, sheet: Sheet, what: str) -> None:
        self._sentences.append((sheet.file, sheet.name, what))

    def pass_row(self, sheet: Sheet, row: int, reason: str, text: str = "") -> None:
        """Rows of one sheet with the same reason share a sentence, which quotes the first few."""
        key = (sheet.file, sheet.name, sheet.unit or "row", reason)
        self._rows.setdefault(key, {}).setdefault(row, text)

    def passed_by_sheet(self) -> dict[tuple[str, str | None], Passed]:
        """What `passed_over` says, by the names of the file and the sheet."""
        found: dict[tuple[str, str | None], Passed] = {}
        for (file, sheet, _, reason), rows in self._rows.items():
            found.setdefault((file, sheet), Passed({}, [])).rows.update(dict.fromkeys(rows, reason))
        for file, sheet, what in self._sentences:
            found.setdefault((file, sheet), Passed({}, [])).remarks.append(what)
        return found

    def passed_over(self, name_files: bool) -> tuple[str, ...]:
        def name(file: str, sheet: str | None) -> str:
            key = "ingest.sheet_of_file" if name_files else "ingest.sheet"
            return file if sheet is None else sentence(key, sheet=sheet, file=file)

        sentences = []
        for (file, sheet, unit, reason), rows in self._rows.items():
            texts = [quoted(text, 30) for text in dict.fromkeys(rows.values()) if text]
            examples = f" ({listed(texts, most=5)})" if texts else ""
            sentences.append(f"{name(file, sheet)}, {row_list(rows, unit)}: {reason}{examples}.")
        sentences += [f"{name(file, sheet)}: {what}" for file, sheet, what in self._sentences]
        return tuple(dict.fromkeys(sentences))


def map_fix(label: str, **columns: str) -> ChangeSettings:
    """The fix that gives these fields their columns, under the sentence with the key `label`."""
    return ChangeSettings(sentence(label), tuple(("map", f"{f}={c}") for f, c in columns.items()))


def cutting(records: Sequence[Record]) -> tuple[EditCells, ...]:
    """The fix for rows that no other edit mends. Where most are so, the fault is not theirs."""
    if not records or len(records) > max(1, len(records[0].table.rows) // 2):
        return ()
    cuts = (cut_at(record.locate(), record.question.text) for record in records)
    return fix_of(sentence("mend.fix_cut", count=len(records)), cuts)


def row_list(numbers: Iterable[int], unit: str = "row") -> str:
    """'row 3', 'rows 3-5 and 9'."""
    rows = sorted(numbers)
    return f"{unit}{'s' * (len(rows) != 1)} {listed(number_runs(rows), most=12)}"
