"""Giving a question its answer as text, and its choices in printed order."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from cardsmith.ingest.apply.choice_cells import MOST_CHOICES, split_choices
from cardsmith.ingest.apply.gather import QuestionCells, hyphens_between, right_ones
from cardsmith.ingest.apply.keys import KEY_STYLES, Places, named_by, remarked, style_name
from cardsmith.ingest.apply.marks import unstarred
from cardsmith.ingest.cells import Cell
from cardsmith.ingest.choice_order import in_printed_order
from cardsmith.ingest.log import Log
from cardsmith.ingest.record import Record
from cardsmith.ingest.table import EMPTY, cut, joined, texts_of
from cardsmith.model.deck import BETWEEN_ANSWERS
from cardsmith.model.fixes import ChangeSettings
from cardsmith.words.catalogue import sentence
from cardsmith.words.phrases import closest, quoted

Items = Mapping[int, QuestionCells]  # by the number of the row


def with_choices(record: Record, item: QuestionCells, log: Log) -> Record:
    """The record with its choices. Where the right one cannot be told, an error says why."""
    reading, key = record.reading, item.key.text
    column = record.answer_column()
    if not item.choices:
        lettered = reading.key in KEY_STYLES and reading.key != "text"
        if lettered and named_by(key, [Cell("?")] * 4, reading.key):
            message = sentence("ingest.key_without_choices", key=key)
            log.report("warning", "choices", message, [record.locate(column)])
        return record
    choices, right = right_ones(item, reading.key)
    if reading.key == "apart" and right and choices[0] is item.key:
        # 'Both A and C' counts on the columns' order
        before = min(len(choices) - 1, sum(c < column for c in reading.columns("wrong")))
        choices, right = [*choices[1 : before + 1], choices[0], *choices[before + 1 :]], (before,)
    if right:
        _check_second_key(record, choices, right, log)
        remarks = [record.cell(c) for p, c in enumerate(reading.columns("remark")) if p in right]
        note = record.note if record.note.text else next(iter(remarks), EMPTY)
        if reading.key in KEY_STYLES and (found := remarked(key, choices))[0] == right:
            said = cut(item.key, found[1].start, found[1].stop)
            note = joined([cell for cell in (said, note) if cell.text] or [note], "\n")
        return _settled(record, choices, right, note, log)
    if key:
        log.reject_cell(record, column, "answer-not-a-choice", _no_choice(item, reading.key))
    elif not reading.columns("answer"):
        message = sentence("ingest.none_marked")
        log.reject_cell(record, column, "missing-answer", message)
    return record


def with_starred(record: Record, spill: Sequence[int], log: Log) -> Record:
    """Among plain answers, one that is plainly a list with one choice starred.

    The list may run on into the `spill` columns. '*wed-; wet' has a star of its own.
    """
    choices = [record.answer, *(cell for c in spill if (cell := record.cell(c)).text)]
    if len(choices) == 1:
        choices = split_choices(record.answer, ("\n", "|", ";"))
        if len(choices) < 3 and "|" not in record.answer.text:
            return record
    starred = tuple(place for place, cell in enumerate(choices) if unstarred(cell))
    if len(choices) < 2 or len(starred) != 1 or choices[starred[0]].text.endswith("-"):
        return record
    return _settled(record, [unstarred(c) or c for c in choices], starred, record.note, log)


def _settled(record: Record, choices: list[Cell], right: Places, note: Cell, log: Log) -> Record:
    answer = choices[right[0]]
    if len(right) > 1:
        answer = Cell(BETWEEN_ANSWERS.join(choices[place].text for place in right))
    elif answer.text == record.answer.text and record.answer.emphasis:
        answer = record.answer
    texts = [cell.text for cell in choices if cell.text]
    distinct = list({cell.text: cell for cell in choices if cell.text}.values())
    if len(distinct) > MOST_CHOICES:
        message = sentence("ingest.too_many_choices", most_choices=MOST_CHOICES)
        log.reject_cell(record, -1, "choices", message)
    if len(distinct) < len(texts):
        twice = Counter(texts).most_common(1)[0][0]
        message = sentence("ingest.choice_twice", twice=twice)
        log.report("warning", "choices", message, [record.locate()])
    printed = in_printed_order(record.question.text, distinct) if len(distinct) > 1 else ()
    printed = () if record.reading.key == "all" else printed
    return replace(record, answer=answer, choices=printed, note=note)


def _check_second_key(record: Record, choices: Sequence[Cell], right: Places, log: Log) -> None:
    for column in record.reading.columns("second key"):
        key = record.cell(column).text
        if key and all(named_by(key, choices, style) != right for style in KEY_STYLES):
            message = sentence("ingest.keys_disagree", key=key, text=choices[right[0]].text)
            log.report("warning", "keys-disagree", message, [record.locate(column)])


def _no_choice(item: QuestionCells, style: str) -> str:
    key, texts = item.key.text, [cell.text for cell in item.choices if cell.text]
    if style != "text" and len(key) <= 2:
        return sentence("ingest.key_names_nothing", key=key, choices=texts, style=style_name(style))
    shown, near = [quoted(text, 25) for text in texts], closest(key, texts) or ""
    return sentence("ingest.not_a_choice", key=key, choices=shown, near=near)


def doubt_choices(records: Sequence[Record], items: Items, log: Log) -> None:
    """Point out choices that were read without a fault, but may not be as they were meant."""
    table, reading = records[0].table, records[0].reading
    wrong, answer = reading.columns("wrong"), table.header(reading.column("answer"))
    if wrong and table.header(wrong[0]).field == "choices" and not answer.label:
        log.report(
            "info" if len(wrong) > 1 else "warning",
            "choices",
            sentence("ingest.taken_for_wrong"),
            [table.locate(wrong[0])],
            [ChangeSettings(sentence("ingest.fix_no_choices"), (("map", "choices=none"),))],
        )
    if wrong and table.header(wrong[0]).field != "wrong":
        _say_if_nearly_choices(records, items, log)
    if reading.choices == "columns" and not table.sheet.unit:
        _say_if_slipped(records, items, log)
    if hyphens := hyphens_between(table, reading):
        column = reading.column("choices")
        for record in records:
            if (text := record.cell(column).text).count("-") > hyphens and "|" not in text:
                message = sentence("ingest.hyphen_in_choice", text=text)
                log.reject_cell(record, column, "choices", message)


def _say_if_nearly_choices(records: Sequence[Record], items: Items, log: Log) -> None:
    """Where one answer is a choice and most are nearly so, they are not meant as one more.

    In a spelling quiz, none is.
    """
    twins = {}
    for record in records:
        key, choices = record.answer.text, items[record.row.number].choices
        near = [cell.text for cell in choices if _is_nearly(cell.text, key)]
        if len(near) == 1 < len(choices):
            twins[record] = near[0]
    exact = any(twin == record.answer.text for record, twin in twins.items())
    for record, twin in twins.items() if exact and 2 * len(twins) > len(records) else ():
        if twin != record.answer.text:
            message = sentence("ingest.nearly_a_choice", key=record.answer.text, near=twin)
            log.report("warning", "choices", message, [record.locate(record.answer_column())])


def _is_nearly(one: str, other: str) -> bool:
    """Whether two texts differ in one character at most, and that no digit."""
    if abs(len(one) - len(other)) > 1 or min(len(one), len(other)) < 4:
        return one == other
    at = next((n for n, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), len(one))
    rests = ((one[at + a :], other[at + b :]) for a, b in ((1, 1), (0, 1), (1, 0)))
    return not one[at : at + 1].isdigit() and any(a == b for a, b in rests)


def _say_if_slipped(records: Sequence[Record], items: Items, log: Log) -> None:
    """With a separator left out, a row is short and its first choice is in the question."""
    sizes = [len(items[record.row.number].choices) for record in records]
    usual, count = Counter(sizes).most_common(1)[0]
    pairs = [*zip(records, sizes, strict=True)]
    short = {r: tail for r, size in pairs if 0 < size < usual and (tail := _after_asking(r))}
    full = (r for r, size in pairs if size == usual)
    if short and sum(bool(_after_asking(record)) for record in full) < count / 10:
        for record in filter(log.accepts, short):
            message = sentence("ingest.slipped_row", text=short[record], answer=record.answer.text)
            log.report("warning", "choices", message, [record.locate()])


def _after_asking(record: Record) -> str:
    """What follows the last question mark, if it is more like a choice than like an instruction."""
    before = texts_of(record.row).get(record.reading.column("question") - 1, "")
    text = f"{before} {record.question.text}"
    found = re.search(r"[?？][. ]*(\w[^?？]{0,40}(?<![.:!)\]]))$", text)
    tail, texts = found[1] if found else "", [cell.text for cell in record.choices]
    offers = any(text.lower() in tail.lower().split() for text in texts)  # as "Yes or no" does
    alike = any(text[:1].islower() == tail[:1].islower() for text in texts)
    # A pair of choices is usually meant, unless the words are stuck to the question mark.
    likely = f"?{tail}" in text or (alike and texts[2:])
    return tail if likely and not offers else ""
