"""Sorting a table's rows into questions, titles, drafts and the rest."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence

from cardsmith.ingest.apply.headings import caption_of, find_headings
from cardsmith.ingest.cells import Row
from cardsmith.ingest.groups.names import KnownNames
from cardsmith.ingest.log import Log, row_list
from cardsmith.ingest.names import card_number, fold, meaning_of, words
from cardsmith.ingest.record import Record
from cardsmith.ingest.table import EMPTY, Label, Table, filled, texts_in, texts_of
from cardsmith.model.reading import Reading
from cardsmith.words.catalogue import sentence

_SHORT = 24
_NUMBERING = re.compile(r"Q\.? ?\d+[.):]?|#\d+|\d{1,4}[.)]|```|---+|===+")


def question_rows(
    table: Table, reading: Reading, known: KnownNames, log: Log
) -> tuple[list[Row], list[tuple[Label | None, int]]]:
    """The rows that are meant as questions, and for each the heading and card title above it."""
    asks_at = reading.column("question")
    answer_at = (reading.columns("answer") or reading.columns("choices") or (asks_at,))[0]
    odd = [
        row
        for row in table.rows
        if len(row.cells.get(asks_at, EMPTY).text) < _SHORT
        or not row.cells.get(answer_at, EMPTY).text
    ]
    cards = {row.number: number for row in odd if (number := _card_titled(row))}
    headings = find_headings(table, reading, [r for r in odd if r.number not in cards], known, log)
    others = {row.number: why for row in odd if (why := _why_no_question(table, reading, row))}
    others |= _footnotes(table, reading, others, log) if answer_at != asks_at else {}
    others |= dict.fromkeys([*headings, *cards], "ingest.passed_titles")
    others |= dict.fromkeys(table.repeats, "ingest.passed_header")
    heading = caption_of(table, asks_at, known)
    if card := card_number(heading.cell.text) if heading else 0:
        heading = None
    outside = [
        (table.sheet.locate(row.number, column), text)
        for row in odd
        if others.get(row.number) == "ingest.passed_blank"
        for column, text in texts_of(row).items()
        if text.endswith("?")
    ]
    if outside[2:]:
        message = sentence("ingest.outside_the_table", count=len(outside), text=outside[0][1])
        log.report("warning", "passed-over", message, [at for at, _ in outside])
    rows, titles = [], []
    for row in table.rows:
        if why := others.get(row.number, ""):
            heading, card = headings.get(row.number, heading), cards.get(row.number, card)
            texts = [x.text for x in row.cells.values() if x.text and not x.text.isdigit()]
            if filled(row):
                text = texts[0] if texts and why != "ingest.passed_header" else ""
                log.pass_row(table.sheet, row.number, sentence(why), text)
        else:
            rows.append(row)
            titles.append((heading, card))
    return rows, titles


def without_drafts(records: Sequence[Record], log: Log) -> list[Record]:
    """Count the rows that the editor has marked as not for printing, and take them out."""
    meanings: dict[str, str] = {"": "ready"}
    kept, unknown = [], defaultdict(list)
    column = records[0].reading.column("status") if records else -1
    for record in records:
        status = record.cell(column).text if column >= 0 else ""
        if status not in meanings:
            first = re.split("[-:,(]", status)[0]
            meanings[status] = meaning_of("status", status) or meaning_of("status", first)
        if record.question.struck:
            log.pass_row(record.table.sheet, record.row.number, sentence("ingest.passed_struck"))
        elif meanings[status] != "draft":
            kept.append(record)
            if not meanings[status]:
                unknown[status].append(record.locate(column))
    log.drafts += len(records) - len(kept)
    for status, cells in unknown.items():
        message = sentence("ingest.unknown_status", status=status)
        log.report("warning", "unknown-status", message, cells)
    if hidden := [record for record in kept if record.row.hidden]:
        message = sentence(
            "ingest.hidden_rows",
            questions=len(hidden),
            rows=row_list(record.row.number for record in hidden),
        )
        log.report("info", "hidden-rows", message, [hidden[0].locate()])
    return kept


def _card_titled(row: Row) -> int:
    cells = [*filled(row).values()]
    return card_number(cells[0].text) if len(cells) == 1 else 0


def _why_no_question(table: Table, reading: Reading, row: Row) -> str:
    """The key of the sentence that says so, or nothing."""
    cells = filled(row)
    core = ("question", "answer", "choices", "wrong")
    texts = {c: cell.text for c, cell in cells.items() if reading.roles.get(c) in core}
    numbering = _NUMBERING.fullmatch(texts.get(reading.column("question"), ""))
    if not texts or (len(texts) == 1 and numbering):
        return "ingest.passed_blank"
    if len(texts) > 1 and _is_header(table, reading, row, texts):
        return "ingest.passed_header"
    first, *rest = (cell.text for cell in cells.values())
    closing = row is table.rows[-1] and len(table.rows) > 1 and fold(first) in words("total")
    return "ingest.passed_total" if closing and not any(text[:1].isalpha() for text in rest) else ""


def _is_header(table: Table, reading: Reading, row: Row, texts: Mapping[int, str]) -> bool:
    """Whether its `texts` repeat the header, or head a table at the side that was given none."""
    if not texts.keys().isdisjoint(table.titles):
        return texts.items() <= table.titles.items()
    named = all(meaning_of("headers", text) == reading.roles[c] for c, text in texts.items())
    return named and row is next(x for x in table.rows if texts.keys() <= filled(x).keys())


def _footnotes(
    table: Table, reading: Reading, others: Mapping[int, str], log: Log
) -> dict[int, str]:
    """Remarks that stand apart under a table, whose questions all ask or have choices."""
    rows, column = table.rows, reading.column("question")
    first = len(rows)
    while first > 1 and _is_remark(rows[first - 1], reading):
        first -= 1
    while first < len(rows) and rows[first].number == rows[first - 1].number + 1:
        first += 1
    notes = [row for row in rows[first:] if row.number not in others]
    texts = texts_in(rows[:first][:500], column) if notes and not table.sheet.unit else []
    if not texts or not (reading.choices or sum("?" in x for x in texts) >= 0.8 * len(texts)):
        return {}
    message = sentence("ingest.footnote", text=notes[0].cells[column].text)
    log.report(
        "warning", "below-table", message, [table.sheet.locate(r.number, column) for r in notes]
    )
    return {row.number: "ingest.passed_footnote" for row in notes}


def _is_remark(row: Row, reading: Reading) -> bool:
    text = row.cells.get(reading.column("question"), EMPTY).text
    end = text[-40:] if reading.choices else text
    asking = "?" in end or fold(text).partition(" ")[0] in words("asking")
    return bool(text) and len(filled(row)) == 1 and not asking
