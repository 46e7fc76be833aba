"""Choices that were read without a fault, but may not be as they were meant."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence

from cardsmith.ingest.apply.gather import QuestionCells, hyphens_between
from cardsmith.ingest.log import Log, map_fix
from cardsmith.ingest.record import Record
from cardsmith.ingest.table import texts_of
from cardsmith.words.catalogue import sentence

Items = Mapping[int, QuestionCells]  # by the number of the row


def doubt_choices(records: Sequence[Record], items: Items, log: Log) -> None:
    """Point them out in the log, for the records of one table."""
    table, reading = records[0].table, records[0].reading
    wrong, answer = reading.columns("wrong"), table.header(reading.column("answer"))
    if wrong and table.header(wrong[0]).field == "choices" and not answer.label:
        message, at = sentence("ingest.taken_for_wrong"), table.locate(wrong[0])
        fix = map_fix("ingest.fix_no_choices", choices="none")
        log.report("info" if len(wrong) > 1 else "warning", "choices", message, [at], [fix])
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
    listed = {r: [cell.text for cell in items[r.row.number].choices] for r in records}
    if not any(record.answer.text in texts for record, texts in listed.items()):
        return
    twins = {}
    for record, texts in listed.items():
        near = [text for text in texts if _is_nearly(text, record.answer.text)]
        if len(near) == 1 < len(texts):
            twins[record] = near[0]
    for record, twin in twins.items() if 2 * len(twins) > len(records) else ():
        if twin != record.answer.text:
            message = sentence("ingest.nearly_a_choice", key=record.answer.text, near=twin)
            log.report("warning", "choices", message, [record.locate(record.answer_column())])


def _is_nearly(one: str, other: str) -> bool:
    """Whether two texts differ in one character at most, and that no digit."""
    from rapidfuzz.distance.Levenshtein import distance  # slow to load, and few tables get this far

    slips = min(len(one), len(other)) > 3 and re.findall(r"\d", one) == re.findall(r"\d", other)
    return distance(one, other, score_cutoff=1) <= slips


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
