"""The optional columns: notes, difficulty, playtest counts and Allow."""

import re
from collections.abc import Iterable, Sequence
from functools import cache

from cardsmith.ingest.cells import Cell
from cardsmith.ingest.log import Log
from cardsmith.ingest.names import meaning_of, tables_of, whole_number
from cardsmith.ingest.record import Record
from cardsmith.ingest.table import EMPTY
from cardsmith.model.changes import ALLOWED_KINDS
from cardsmith.model.deck import Question
from cardsmith.words.catalogue import sentence
from cardsmith.words.phrases import closest

_NOTHING = ("", "-", "–", "—")
_NO_NOTE = ("", "n/a", "null", "nan", "无")


def without_blank_notes(records: Sequence[Record], printed: Sequence[Question], log: Log) -> None:
    """A dash or 'N/A' says that there is no note, unless it was `printed`."""
    short = (record for record in records if 0 < len(record.note.text) < 5)
    blank = [record for record in short if record.note.text.lower().strip("-–—_/") in _NO_NOTE]
    texts = {record.note.text for record in blank}
    if blank and not any(question.note in texts for question in printed):
        said = sentence("ingest.passed_blank_notes", example=blank[0].note.text)
        log.pass_over(records[0].table.sheet, said)
        for record in blank:
            record.note = EMPTY


def order_difficulties(labels: Iterable[str], stated: Sequence[str]) -> dict[str, str]:
    """Each label's first spelling by its lower case: easiest first, or in the order `stated`."""
    levels = tables_of("difficulty")
    spellings: dict[str, str] = {}
    for label in filter(None, labels):
        spellings.setdefault(label.casefold(), label)

    def rank(label: str) -> tuple[int, float, str]:
        if level := meaning_of("difficulty", label):
            return 0, levels.index(level), label
        if number := re.search(r"\d{1,9}(?:[.,]\d{1,9})?", label):
            return 1, float(number[0].replace(",", ".")), label
        if not any(map(str.isalpha, label)):
            return 2, len(label.replace("☆", "")), label
        return 3, 0, label

    order = stated.index if set(stated).issuperset(spellings.values()) else rank
    return {label.casefold(): label for label in sorted(spellings.values(), key=order)}


def _count(cell: Cell) -> int | None:
    if cell.text in _NOTHING or cell.problem:
        return 0
    if isinstance(cell.value, float) and cell.value.is_integer() and "%" not in cell.text:
        return int(cell.value) if 0 <= cell.value <= 10**9 else None
    grouped = re.fullmatch(r"\d{1,3}(?:[, .]\d{3})+", cell.text)
    return whole_number(re.sub(r"\D", "", cell.text) if grouped else cell.text)


def read_counts(record: Record, log: Log) -> tuple[int, int]:
    """How many players were asked, and how many knew."""
    asked_at, correct_at = map(record.reading.column, ("asked", "correct"))
    asked, correct = _count(record.cell(asked_at)), _count(record.cell(correct_at))
    for column, count in ((asked_at, asked), (correct_at, correct)):
        if count is None:
            message = sentence("ingest.bad_count", text=record.cell(column).text)
            log.reject_cell(record, column, "bad-count", message)
    if asked is None or correct is None or record.cell(asked_at).problem:
        return 0, 0
    if correct > asked:
        message = sentence("ingest.more_correct_than_asked", correct=correct, asked=asked)
        cells = [record.locate(correct_at), record.locate(asked_at)]
        log.reject([record], "bad-count", message, cells)
    elif asked and not record.cell(correct_at).text:
        message = sentence("ingest.correct_is_empty")
        log.report("warning", "bad-count", message, [record.locate(correct_at)])
    else:
        return asked, correct
    return 0, 0


def read_allow(records: Sequence[Record], log: Log) -> dict[Record, tuple[str, ...]]:
    """The kinds of finding that each row accepts, where it names any."""
    by_letters = {kind.replace("-", ""): kind for kind in ALLOWED_KINDS}

    @cache
    def kinds_in(text: str) -> tuple[str, ...]:
        text = re.sub(
            r"(give|no|common) (away|choice|answer|picture|maths)", r"\1-\2", text.casefold()
        )
        found = [word for word in re.findall(r"\w[\w-]*", text) if word != "and"]
        plain = [word.replace("-", "").replace("_", "") for word in found]
        kinds = (by_letters.get(word) or by_letters.get(word[:-1]) for word in plain)
        return tuple(dict.fromkeys(k or word for k, word in zip(kinds, found, strict=True)))

    unknown: dict[str, list[Record]] = {}
    allowed = {record: kinds_in(text) for record in records if (text := record.text("allow"))}
    for record, kinds in allowed.items():
        if word := next((kind for kind in kinds if kind not in ALLOWED_KINDS), None):
            unknown.setdefault(word, []).append(record)
    for word, rows in unknown.items():
        near = closest(word, ALLOWED_KINDS)
        message = sentence(
            "ingest.allow_slip" if near else "ingest.unknown_allow", word=word, near=near
        )
        cells = [record.locate(record.reading.column("allow")) for record in rows]
        log.report("warning", "unknown-allow", message, cells)
    return allowed
