"""Giving a question its answer as text, and its choices in printed order."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace

from cardsmith.ingest.apply.choice_cells import MOST_CHOICES, split_choices
from cardsmith.ingest.apply.gather import QuestionCells, right_ones
from cardsmith.ingest.apply.keys import KEY_STYLES, Places, named_by, remarked, style_name
from cardsmith.ingest.apply.marks import has_style, unstarred, without_style
from cardsmith.ingest.apply.verdicts import without_signs, without_verdicts
from cardsmith.ingest.cells import Cell
from cardsmith.ingest.choice_order import in_printed_order
from cardsmith.ingest.log import Log
from cardsmith.ingest.record import Record
from cardsmith.ingest.table import EMPTY, cut, joined
from cardsmith.model.deck import BETWEEN_ANSWERS
from cardsmith.words.catalogue import sentence
from cardsmith.words.phrases import closest, quoted


def with_choices(
    record: Record, item: QuestionCells, verdicts: Collection[str], signs: Sequence[str], log: Log
) -> Record:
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
        bare, called = without_verdicts(choices, verdicts)
        if others := [choices[place].text for place in called if place not in right]:
            bare = choices
            message = sentence("ingest.keys_disagree", key=others[0], text=bare[right[0]].text)
            log.report("warning", "keys-disagree", message, [record.locate(column)])
        return _settled(record, without_signs(bare, signs), right, note, log)
    if key:
        why = slid_key(record, item) or _no_choice(item, reading.key)
        log.reject_cell(record, column, "answer-not-a-choice", why)
    elif not reading.columns("answer"):
        log.reject_cell(record, column, "missing-answer", sentence("ingest.none_marked"))
    return record


def slid_key(record: Record, item: QuestionCells) -> str:
    """What to say if a key that names nothing has a neighbour that does name a choice."""
    reading, column = record.reading, record.reading.column("answer")
    # A level or a score beside it might fit by chance.
    sides = ((column - 1, "choices", item.choices[:-1]), (column + 1, "note", item.choices))
    for at, role, choices in sides if reading.key in KEY_STYLES else ():
        text, movable = record.cell(at).text, not record.table.sheet.fields
        if movable and reading.roles.get(at) == role and named_by(text, choices, reading.key):
            letter = record.locate(at).column
            return sentence("ingest.slid_key", text=text, at=letter, left=at < column)
    return ""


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
    choices = _without_telling_styles(choices, right)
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


def _without_telling_styles(choices: list[Cell], right: Places) -> list[Cell]:
    """A style that the whole of the right choice has, and no other, would give it away."""
    for style in ("bold", "italic", "underline") if choices[right[0]].emphasis else ():
        if {place for place, cell in enumerate(choices) if has_style(cell, style)} == {*right}:
            choices = [without_style(cell, style) for cell in choices]
    return choices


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
