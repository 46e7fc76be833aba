"""Columns and cells that no role took."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence

from cardsmith.ingest.log import Log
from cardsmith.ingest.names import asks
from cardsmith.ingest.record import Record
from cardsmith.model.fixes import ChangeSettings
from cardsmith.model.places import column_letter
from cardsmith.words.phrases import counted, listed, quoted

_MARKS = {",": "comma", ";": "semicolon"}


def report_unused(records: Sequence[Record], taken: Collection[int], log: Log) -> None:
    """Name what one table holds outside its `taken` columns."""
    table, reading = records[0].table, records[0].reading
    for column in sorted(taken):
        if any(column in run for run in table.sheet.hidden_columns):
            message = (
                f"Column {column_letter(column)} is hidden, and is read like any other. If it is "
                "not for the deck, delete it."
            )
            log.report("info", "hidden-columns", message, [table.locate(column)])
    spare = set(table.columns) - set(taken)
    holders: dict[int, list[Record]] = defaultdict(list)
    for record in records if spare else ():
        starred = record.choices and not reading.choices  # those ran on into further cells
        for column in record.row.cells.keys() & spare:
            cell = record.row.cells[column]
            if (cell.text or cell.problem) and not (starred and column not in table.titles):
                holders[column].append(record)
    names, strays = [], {}
    for column, holding in sorted(holders.items()):
        title, letter = table.titles.get(column), column_letter(column)
        numbers = all(record.cell(column).text.rstrip(".)").isdigit() for record in holding[:50])
        leading = column < reading.column("question")
        if title and (table.sheet.fields or table.sheet.moved):
            names.append(quoted(title, 30))
        elif reading.roles.get(column) == "number" or (not title and leading and numbers):
            names.append(f"{letter} (a running number)")
        elif title or leading or column in reading.roles or table.sheet.fields:
            names.append(f"{letter} ({quoted(title, 30) if title else 'no header'})")
        else:
            strays[column] = holding
    if names:
        subject = "column {} is" if len(names) == 1 else "columns {} are"
        log.pass_over(table.sheet, f"{subject.format(listed(names, most=20))} not used.")
    if strays:
        _report_strays(strays, len(records), log)
    if table.sheet.separator in _MARKS and reading.column("answer") + 1 in table.titles:
        _report_cut_questions(records, log)


def _report_cut_questions(records: Sequence[Record], log: Log) -> None:
    """A comma in a question goes unseen where the row has an empty cell to spare."""
    after, mark = records[0].reading.column("answer") + 1, _MARKS[records[0].table.sheet.separator]
    for record in records:
        rest = record.answer.text
        cut_off = rest.endswith("?") and rest[0].islower() and "?" not in record.question.text
        if cut_off and log.accepts(record) and record.cell(after).text:
            message = (
                f"The answer {quoted(rest, 30)} looks like the end of its question, cut off by a "
                f"{mark}. If it is, put the whole question in double quotation marks."
            )
            log.report("warning", "extra-cells", message, [record.locate()])


def _report_strays(strays: Mapping[int, Sequence[Record]], rows: int, log: Log) -> None:
    """Cells to the right of the header. In a text file, a separator in a text makes these."""
    first: dict[Record, int] = {}
    for column, records in strays.items():
        for record in records:
            first.setdefault(record, column)
    record, column = next(iter(first.items()))
    mark = _MARKS.get(record.table.sheet.separator)
    if not mark or len(first) > max(3, rows // 2):
        note = ("map", f"note={column_letter(column)}")
        message = (
            f"{counted(len(first), 'row')} with text in a column that has no header, such as "
            f"{quoted(record.cell(column).text, 30)}: it is not read. Give the column a header, "
            f"or say what it is, like --map {note[1]}."
        )
        cells = [record.locate(column) for record, column in first.items()]
        log.report(
            "warning",
            "extra-cells",
            message,
            cells,
            [ChangeSettings("Print it as a note", (note,))],
        )
        return
    for record, column in first.items():
        message = (
            f"This row has more cells than the others, so {quoted(record.cell(column).text, 30)} "
            f"is not read, and the answer is {quoted(record.answer.text, 30)}. If the {mark} is "
            "part of a text, put that whole text in double quotation marks."
        )
        later = [record.answer.text, *(x.text for c, x in record.row.cells.items() if c >= column)]
        if not asks(record.question.text) and any(text.endswith("?") for text in later):
            log.reject_cell(record, column, "extra-cells", message)
        else:
            log.report("warning", "extra-cells", message, [record.locate(column)])
