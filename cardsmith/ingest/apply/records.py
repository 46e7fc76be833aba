"""Applying a reading to its table. The same cells and reading always give the same records."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import islice, takewhile
from operator import attrgetter
from typing import Any

from cardsmith.ingest.apply.choice_doubts import doubt_choices
from cardsmith.ingest.apply.choices import slid_key, with_choices, with_starred
from cardsmith.ingest.apply.gather import gather, right_ones
from cardsmith.ingest.apply.marks import without_style
from cardsmith.ingest.apply.rows import question_rows, without_drafts
from cardsmith.ingest.apply.verdicts import telling_signs, usual_verdicts
from cardsmith.ingest.cells import Cell
from cardsmith.ingest.groups.names import KnownNames
from cardsmith.ingest.headers import ANSWERS
from cardsmith.ingest.log import Log
from cardsmith.ingest.names import asks, is_name, is_picture_name
from cardsmith.ingest.record import Record
from cardsmith.ingest.table import EMPTY, PictureName, Table, is_all, texts_in
from cardsmith.model.deck import PLAIN_FIELDS
from cardsmith.model.pictures import PICTURE_FIELDS
from cardsmith.model.reading import Reading
from cardsmith.words.catalogue import sentence
from cardsmith.words.phrases import quoted

_PRINTED = ("question", "answer", "choices", "wrong", "note", "passage")
_CHECKED = (
    *(*_PRINTED, "flag", *PLAIN_FIELDS),
    *("id", "card", "difficulty", "asked", "correct", "status"),
)
_MOST_SPILT = 10


def apply_reading(
    table: Table, reading: Reading, known: KnownNames, exported: bool, dropped: Collection[str] = ()
) -> tuple[list[Record], Log]:
    """A record for each row that is meant as a question, whole or not, and the log of the rest.

    In a workbook that Cardsmith `exported`, choices and emphasis are taken to the letter.
    `dropped` names the fields of pictures that are not wanted.
    """
    log = Log()
    if table.header_row and not table.rows:
        log.pass_row(table.sheet, table.header_row, sentence("ingest.passed_empty_table"))
    rows, titles = question_rows(table, reading, known, log)
    items = {i.rows[0].number: i for i in gather(table, reading, rows)} if reading.choices else {}
    asks_at, answer_at, note_at = map(reading.column, ("question", "answer", "note"))
    records = []
    for row, (heading, card) in zip(rows, titles, strict=True):
        cells = row.cells
        question, answer = cells.get(asks_at, EMPTY), cells.get(answer_at, EMPTY)
        record = Record(
            table, reading, row, question, answer, cells.get(note_at, EMPTY), (), heading, card
        )
        if not reading.choices:
            records.append(record)
        elif item := items.get(row.number):  # otherwise it is a choice of the question above
            record.question, record.answer = item.question, item.key
            record.more_rows = item.rows[1:]
            is_open = not (item.key.text or item.choices)
            if is_open and table.header(note_at).field in ANSWERS and not is_name(question.text):
                record.answer, record.note = record.note, EMPTY
            if len(item.question.text) > len(question.text) and not item.choices:
                _say_question_goes_on(record, log)
            records.append(record)
    records = without_drafts(records, log)
    if _has_pictures(table, reading, records):
        from cardsmith.ingest.pictures.wanted import report_unasked, with_own_pictures

        report_unasked(table, rows, log)
        records = [with_own_pictures(record, dropped, log) for record in records]
    checked = {column for column, role in reading.roles.items() if role in _CHECKED}
    odd = [cell for row in rows for cell in row.cells.values() if cell.problem or cell.indented]
    broken = any(cell.problem for cell in odd)
    for record in records:
        if broken or record.answer.struck or not record.question.text:
            _check_cells(record, checked, log)
    if reading.choices and not _is_stopgap(table, reading):
        listing = islice((item for item in items.values() if item.choices), 20)
        outcomes = [right_ones(item, reading.key) for item in listing]
        habits = usual_verdicts(outcomes), telling_signs(outcomes)
        if signs := [quoted(sign.strip()) for sign in habits[1]]:
            log.pass_over(table.sheet, sentence("ingest.passed_signs", signs=signs))
        records = [
            (exported and _as_written(r)) or with_choices(r, items[r.row.number], *habits, log)
            for r in records
        ]
        if any(record.choices for record in records):
            doubt_choices(records, items, log)
    elif not exported:
        after = range(answer_at + 1, answer_at + _MOST_SPILT)
        spill = list(takewhile(lambda c: c not in table.titles and c not in reading.roles, after))
        near = set(spill[:3])
        records = [
            with_starred(r, spill, log)
            if "*" in r.answer.text or not near.isdisjoint(r.row.cells)
            else r
            for r in records
        ]
    for record in filter(_is_unanswered, records):
        chosen = bool(items) and items[record.row.number].choices
        if "answer_picture" in (record.pictures or ()) and not chosen:
            continue
        if answer_at >= 0 or not chosen:  # or else none is marked
            slid = chosen and slid_key(record, items[record.row.number])
            log.reject_cell(record, answer_at, "missing-answer", slid or _no_answer(record))
    _doubt_swapped(records, log)
    _doubt_file_names(records, log)
    if any(cell.indented for cell in odd):
        _say_indents_are_lost(records, reading, log)
    return records if exported else _without_column_styles(records), log


def _is_unanswered(record: Record) -> bool:
    """A typed quiz may have a line to write on."""
    text = record.answer.text
    ruled = text.startswith("____") and not text.strip("_") and record.table.is_typed
    return ruled or not (text or record.answer.problem)


def _has_pictures(table: Table, reading: Reading, records: Sequence[Record]) -> bool:
    named = any(map(reading.columns, PICTURE_FIELDS))
    kinds = {type(cell) for record in records[:100] for cell in (record.question, record.answer)}
    return named or bool(table.pictures) or PictureName in kinds


def _check_cells(record: Record, checked: set[int], log: Log) -> None:
    for row in (record.row, *record.more_rows):
        for column, cell in row.cells.items():
            if cell.problem and column in checked:
                at = record.table.sheet.locate(row.number, column)
                log.reject([record], "broken-cell", cell.problem, [at])
    if not (
        record.question.text or record.question.problem or "picture" in (record.pictures or ())
    ):
        message = sentence("ingest.no_question")
        log.reject_cell(record, -1, "missing-question", message)
    if record.answer.struck:
        message = sentence("ingest.struck_answer")
        log.report(
            "warning", "struck-answer", message, [record.locate(record.reading.column("answer"))]
        )


def _say_question_goes_on(record: Record, log: Log) -> None:
    for column in record.reading.columns("wrong"):
        message = sentence("ingest.rest_of_question", text=record.cell(column).text)
        log.report("warning", "choices", message, [record.locate(column)])


def _seems_swapped(record: Record) -> bool:
    text, answer = record.question.text, record.answer.text
    if record.choices or not answer.endswith(("?", "？")) or answer[0].islower():
        return False
    return asks(answer) and 0 < len(text) < len(answer) and is_name(text) and "？" not in text


def _doubt_swapped(records: Sequence[Record], log: Log) -> None:
    """Among questions that ask, a few words whose answer asks are the wrong way round."""
    odd = [*filter(_seems_swapped, records)]
    if odd and sum(asks(record.question.text) for record in records) > len(records) / 3:
        message = sentence("ingest.swapped", text=odd[0].question.text, answer=odd[0].answer.text)
        log.report("warning", "columns-guessed", message, [record.locate() for record in odd])


def _doubt_file_names(records: Sequence[Record], log: Log) -> None:
    """A question of one word that names a picture's file was meant to show it."""
    odd = [r for r in records if " " not in r.question.text and is_picture_name(r.question.text)]
    if odd := [record for record in odd if not record.pictures]:
        message = sentence("ingest.only_a_file_name", text=odd[0].question.text)
        log.report("warning", "picture", message, [record.locate() for record in odd])


def _say_indents_are_lost(records: Sequence[Record], reading: Reading, log: Log) -> None:
    at = [
        record.table.sheet.locate(row.number, column)
        for record in filter(log.accepts, records)
        for row in (record.row, *record.more_rows)
        for column, cell in row.cells.items()
        if cell.indented and reading.roles.get(column) in _PRINTED
    ]
    if at:
        log.report("warning", "indentation", sentence("ingest.indents_lost"), at)


def _no_answer(record: Record) -> str:
    text = record.question.text
    if record.table.sheet.unit:
        return sentence("ingest.no_answer_in_text", text=text)
    if not text:
        return sentence("ingest.row_without_answer")
    return sentence("ingest.no_answer", text=text, heading=is_name(text))


def _as_written(record: Record) -> Record | None:
    """A row that Cardsmith wrote, as against one that was added since."""
    columns = record.reading.columns("choices") or record.reading.columns("wrong")
    cells = {x.text: x for c in columns if (x := record.cell(c)).text}
    written = record.text("id") and (record.answer.text in cells or not cells)
    return replace(record, choices=tuple(cells.values())) if written else None


def _is_stopgap(table: Table, reading: Reading) -> bool:
    """Whether a template wanted a wrong answer, and got the same one in every row."""
    texts = [text for column in reading.columns("wrong") for text in texts_in(table.sample, column)]
    return len(set(texts)) == 1 and len(texts) >= len(table.sample) > 3


def _without_column_styles(records: list[Record]) -> list[Record]:
    """Bold, italic or underlining on a whole column is the sheet's look, and no emphasis."""
    for field in ("question", "answer", "note"):
        cells: Sequence[Cell] = [*map(attrgetter(field), records)]
        styled = [place for place, cell in enumerate(cells) if cell.emphasis]
        written = sum(bool(cell.text) for cell in cells) if styled else 0
        for style, fewest in (("bold", 2), ("italic", 3), ("underline", 2)):
            whole = [place for place in styled if is_all(cells[place], style)]
            for place in whole if len(whole) >= max(fewest, 0.8 * written) else ():
                plain: dict[str, Any] = {
                    field: without_style(getattr(records[place], field), style)
                }
                records[place] = replace(records[place], **plain)
    return records
