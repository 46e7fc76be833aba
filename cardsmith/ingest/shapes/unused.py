"""Columns and cells that no field took."""

from collections import defaultdict

from cardsmith.deck.phrases import counted, listed, quoted
from cardsmith.deck.places import column_letter
from cardsmith.ingest.shapes.account import Account
from cardsmith.ingest.shapes.headers import UNKNOWN
from cardsmith.ingest.shapes.model import Block, Entry
from cardsmith.ingest.shapes.names import asks

_MARKS = {",": "comma", ";": "semicolon"}


def account_for_columns(block: Block, account: Account) -> None:
    table = block.table
    taken = {*block.used.values(), *block.choices, *block.wrong}
    _report_hidden(block, taken, account)
    spare = set().union(*(entry.row.cells for entry in block.entries)) - taken
    holders: dict[int, list[Entry]] = defaultdict(list)
    for entry in block.entries if spare else ():
        for column, cell in entry.row.cells.items():
            spilt = entry.choices and column in block.spill
            if column in spare and (cell.text or cell.problem) and not spilt:
                holders[column].append(entry)
    names, strays = [], []
    for column, entries in sorted(holders.items()):
        header, title = block.headers.get(column, UNKNOWN), table.titles.get(column)
        numbers = all(e.cell(column).text.rstrip(".)").isdigit() for e in entries[:50])
        leading = column < block.columns["question"]
        if title and header.field == "number":
            names.append(f"{column_letter(column)} (a running number)")
        elif not title and leading and numbers:
            names.append(f"{column_letter(column)} (numbers with no header)")
        elif title or leading or header.field or table.sheet.fields:
            names.append(f"{column_letter(column)} ({quoted(title, 30) if title else 'no header'})")
        else:
            strays.append(column)
    if names:
        subject = "column {} is" if len(names) == 1 else "columns {} are"
        unused = subject.format(listed(names, most=20))
        account.pass_over(f"{account.name(table.sheet)}: {unused} not used.")
    if strays:
        _report_strays(block, {column: holders[column] for column in strays}, account)
    if table.sheet.separator in _MARKS:
        _report_cut_questions(block, account)


def _report_cut_questions(block: Block, account: Account) -> None:
    """A comma in a question goes unseen where the row has an empty cell to spare."""
    after, mark = block.columns.get("answer", -2) + 1, _MARKS[block.table.sheet.separator]
    for entry in block.entries if after in block.table.titles else ():
        rest = entry.answer.text
        cut_off = rest.endswith("?") and rest[0].islower() and "?" not in entry.question.text
        if cut_off and entry.valid and entry.cell(after).text:
            message = (
                f"The answer {quoted(rest, 30)} looks like the end of its question, cut off by a "
                f"{mark}. If it is, put the whole question in double quotation marks."
            )
            account.report("warning", "extra-cells", message, [entry.locate()])


def _report_hidden(block: Block, taken: set[int], account: Account) -> None:
    hidden = [c for c in sorted(taken) if any(c in run for run in block.table.sheet.hidden_columns)]
    for column in hidden:
        account.report(
            "info",
            "hidden-columns",
            f"Column {column_letter(column)} is hidden, and is read like any other. If it is not "
            "for the deck, delete it.",
            [block.table.locate(column)],
        )


def _report_strays(block: Block, strays: dict[int, list[Entry]], account: Account) -> None:
    """Cells to the right of the header. In a text file, a separator in a text makes these."""
    first: dict[Entry, int] = {}
    for column, entries in strays.items():
        for entry in entries:
            first.setdefault(entry, column)
    separator = block.table.sheet.separator
    if separator not in _MARKS or len(first) > max(3, len(block.entries) // 2):
        entry, column = next(iter(first.items()))
        account.report(
            "warning",
            "extra-cells",
            f"{counted(len(first), 'row')} with text in a column that has no header, such as "
            f"{quoted(entry.cell(column).text, 30)}: it is not read. Give the column a header, "
            f"or say what it is, like --map note={column_letter(column)}.",
            [entry.locate(column) for entry, column in first.items()],
        )
        return
    mark = _MARKS[separator]
    for entry, column in first.items():
        message = (
            f"This row has more cells than the others, so {quoted(entry.cell(column).text, 30)} is "
            f"not read, and the answer is {quoted(entry.answer.text, 30)}. If the {mark} is part "
            "of a text, put that whole text in double quotation marks."
        )
        later = [
            entry.answer.text,
            *(cell.text for c, cell in entry.row.cells.items() if c >= column),
        ]
        cut_off = not asks(entry.question.text) and any(text.endswith("?") for text in later)
        if cut_off:
            account.reject_cell(entry, column, "extra-cells", message)
        else:
            account.report("warning", "extra-cells", message, [entry.locate(column)])
