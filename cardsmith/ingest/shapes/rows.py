"""Sorting the rows of a block into questions, headings, drafts and the rest."""

import re
from collections import defaultdict
from collections.abc import Mapping

from cardsmith.deck.phrases import counted, quoted
from cardsmith.ingest.cells import Row
from cardsmith.ingest.shapes.account import Account, row_list
from cardsmith.ingest.shapes.group_names import KnownNames
from cardsmith.ingest.shapes.headings import caption_of, find_headings
from cardsmith.ingest.shapes.model import EMPTY, Block, Entry, filled, texts_in
from cardsmith.ingest.shapes.names import card_number, fold, is_name, meaning_of, words

_SHORT = 24
_NUMBERING = re.compile(r"Q\.? ?\d+[.):]?|#\d+|\d{1,4}[.)]")
_READ = (
    *("question", "answer", "note", "source", "id"),
    *("card", "difficulty", "asked", "correct", "status"),
)


def read_rows(block: Block, known: KnownNames, account: Account) -> None:
    """Make an entry of each row that is meant as a question, complete or not."""
    asks_at, answer_at = block.columns["question"], block.columns.get("answer", -1)
    odd = [
        row
        for row in block.rows
        if len(row.cells.get(asks_at, EMPTY).text) < _SHORT
        or not row.cells.get(answer_at, EMPTY).text
    ]
    cards = {row.number: number for row in odd if (number := _card_titled(row))}
    headings = find_headings(block, [row for row in odd if row.number not in cards], known, account)
    others = {row.number: why for row in odd if (why := _why_no_question(block, row))}
    others |= {row.number: "hints on filling in" for row in block.rows[:1] if _is_hints(row)}
    others |= _footnotes(block, others, account)
    others |= dict.fromkeys([*headings, *cards], "titles of the rows below")
    others |= dict.fromkeys(block.table.repeats, "the header again")
    heading = caption_of(block, known)
    if card := card_number(heading.cell.text) if heading else 0:
        heading = None
    for row in block.rows:
        if why := others.get(row.number, ""):
            heading, card = headings.get(row.number, heading), cards.get(row.number, card)
            _pass_row(block, row, why, account)
        else:
            question, answer = row.cells.get(asks_at, EMPTY), row.cells.get(answer_at, EMPTY)
            block.entries.append(Entry(block, row, question, answer, heading, card=card))


def drop_drafts(block: Block, account: Account) -> None:
    """Count the rows that the editor has marked as not for printing, and take them out."""
    sheet, column = block.table.sheet, block.columns.get("status", -1)
    meanings: dict[str, str] = {"": "ready"}
    kept, unknown = [], defaultdict(list)
    for entry in block.entries:
        status = entry.cell(column).text
        if status not in meanings:
            first = status.replace("-", "(").replace(":", "(").replace(",", "(").split("(")[0]
            meanings[status] = meaning_of("status", status) or meaning_of("status", first)
        if entry.question.struck:
            account.pass_row(sheet, entry.row.number, "struck out, so counted as cut")
        elif meanings[status] != "draft":
            kept.append(entry)
            if not meanings[status]:
                unknown[status].append(entry.locate(column))
    account.drafts += len(block.entries) - len(kept)
    block.entries = kept
    for status, cells in unknown.items():
        account.report(
            "warning",
            "unknown-status",
            f"The status {quoted(status)} is not a known one, so these questions are in the deck. "
            'Write "draft" or "cut" to keep a row out, and "ready" or nothing to print it.',
            cells,
        )
    if hidden := [entry for entry in kept if entry.row.hidden]:
        account.report(
            "info",
            "hidden-rows",
            f"{counted(len(hidden), 'question')} in hidden or filtered "
            f"{row_list(entry.row.number for entry in hidden)} went into the deck like any other. "
            'To keep a row out, write "cut" in a Status column, or strike it out.',
            [hidden[0].locate()],
        )


def check_cells(block: Block, account: Account) -> None:
    """Errors for cells that cannot be read, and for a question or answer that is not there."""
    read = [block.columns[name] for name in _READ if name in block.columns]
    read += [*block.choices, *block.wrong]
    asks_at, answer_at = block.columns["question"], block.columns.get("answer", -1)
    for entry in block.entries:
        cells = entry.row.cells
        for column in read:
            if column in cells and cells[column].problem:
                account.reject_cell(entry, column, "broken-cell", cells[column].problem)
        if not (entry.question.text or entry.question.problem):
            account.reject_cell(
                entry,
                asks_at,
                "missing-question",
                "This row has no question. Write one, or delete the row.",
            )
        if entry.answer.struck:
            message = "This answer is struck out, but would be printed. Correct it, or cut the row."
            account.report("warning", "struck-answer", message, [entry.locate(answer_at)])


def check_answers(block: Block, account: Account) -> None:
    """Once the choices are read, every question has its answer."""
    column = block.columns.get("answer")
    for entry in block.entries:
        if not entry.answer.text and not entry.answer.problem and column is not None:
            text = entry.question.text
            message = (
                f"{quoted(text, 40) if text else 'This row'} has no answer. Write one, delete the "
                'row, or put "draft" in a Status column.'
            )
            if text and is_name(text):
                message += " If it is a heading, make it bold or write it in capitals."
            account.reject_cell(entry, column, "missing-answer", message)


def _card_titled(row: Row) -> int:
    cells = [*filled(row).values()]
    return card_number(cells[0].text) if len(cells) == 1 else 0


def _why_no_question(block: Block, row: Row) -> str:
    cells, question = filled(row), block.columns["question"]
    columns = (question, block.columns.get("answer"), *block.choices, *block.wrong)
    texts = {column: cells[column].text for column in columns if column in cells}
    if not texts or (len(texts) == 1 and _NUMBERING.fullmatch(texts.get(question, ""))):
        return "no question or answer"
    if len(texts) > 1 and texts.items() <= block.table.titles.items():
        return "the header again"
    first = fold(cells[min(cells)].text)
    if row is block.rows[-1] and first in words("total") and len(block.rows) > 1:
        rest = [cell.text for column, cell in cells.items() if column != min(cells)]
        if not any(text[:1].isalpha() for text in rest):
            return "a closing line"
    return ""


def _footnotes(block: Block, others: Mapping[int, str], account: Account) -> dict[int, str]:
    """Remarks that stand apart under a table, and ask nothing where all the questions do."""
    column, rows = block.columns["question"], block.rows
    first = len(rows)
    while first > 1 and _is_remark(rows[first - 1], column):
        first -= 1
    while first < len(rows) and rows[first].number == rows[first - 1].number + 1:
        first += 1
    notes = [row for row in rows[first:] if row.number not in others]
    texts = texts_in(rows[:first], column) if notes else []
    if not texts or sum("?" in text for text in texts) < 0.8 * len(texts):
        return {}
    account.report(
        "warning",
        "below-table",
        f"{quoted(notes[0].cells[column].text, 40)} is taken for a remark under the table, and is "
        "not read. If it is a question, write its answer.",
        [block.locate(row.number, column) for row in notes],
    )
    return {row.number: "under the table" for row in notes}


def _is_remark(row: Row, column: int) -> bool:
    text = row.cells.get(column, EMPTY).text
    opening = fold(text).partition(" ")[0]
    return (
        bool(text) and len(filled(row)) == 1 and "?" not in text and opening not in words("asking")
    )


def _is_hints(row: Row) -> bool:
    hints = [f"({word})" for word in words("hint")]
    return sum(any(hint in cell.text.lower() for hint in hints) for cell in row.cells.values()) > 1


def _pass_row(block: Block, row: Row, why: str, account: Account) -> None:
    texts = [cell.text for cell in row.cells.values() if cell.text and not cell.text.isdigit()]
    text = texts[0] if texts and why != "the header again" else ""
    if filled(row):
        account.pass_row(block.table.sheet, row.number, why, text)
