"""Multiple choice with each option in a row of its own, under its question."""

from cardsmith.ingest.shapes.account import Account
from cardsmith.ingest.shapes.choices import settle
from cardsmith.ingest.shapes.headers import ANSWERS
from cardsmith.ingest.shapes.model import Block, Entry
from cardsmith.ingest.shapes.names import fold, words
from cardsmith.ingest.shapes.option_cells import unstarred

_TICKS = ("1", "x", "X", "*", "✓", "✔")


def join_option_rows(block: Block, account: Account) -> None:
    """Make one entry of each question's rows, if stars or a Correct column mark the answers."""
    answer = block.columns.get("answer")
    if answer is None or block.choices or block.wrong or not _has_runs(block):
        return
    runs: list[list[Entry]] = []
    for entry in block.entries:
        if runs and entry.question.text in ("", runs[-1][0].question.text):
            runs[-1].append(entry)
        else:
            runs.append([entry])
    flags = [c for c, header in block.headers.items() if header.field in ANSWERS and c != answer]
    flag = flags[0] if flags and "asked" not in block.columns else -1
    marks = [tuple(p for p, entry in enumerate(run) if _is_right(entry, flag)) for run in runs]
    marked = sum(0 < len(right) < len(run) for run, right in zip(runs, marks, strict=True))
    if 2 * marked < len(runs):
        return
    block.entries = [run[0] for run in runs]
    if flag >= 0:
        block.used["key"] = flag
    for (first, *rest), right in zip(runs, marks, strict=True):
        for entry in rest:
            account.pass_row(block.table.sheet, entry.row.number, "read as choices, not questions")
            if entry.answer.problem:
                account.reject([first], "broken-cell", entry.answer.problem, [entry.locate(answer)])
        if right:
            options = [unstarred(entry.answer) or entry.answer for entry in (first, *rest)]
            settle(first, options, right, account)
        elif rest:
            message = "None of this question's choices is marked as the right one. Mark one."
            account.reject_cell(first, answer, "missing-answer", message)


def _has_runs(block: Block) -> bool:
    texts = [entry.question.text for entry in block.entries[:200]]
    return 3 * len(set(texts) - {""}) <= 2 * len(texts) > 0


def _is_right(entry: Entry, flag: int) -> bool:
    mark = entry.cell(flag).text
    return mark in _TICKS or fold(mark) in words("yes") or unstarred(entry.answer) is not None
