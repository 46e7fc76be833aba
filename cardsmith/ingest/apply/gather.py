"""Gathering each question's choices and key, wherever a reading says that they stand."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from string import punctuation
from typing import NamedTuple

from cardsmith.ingest.apply.choice_cells import (
    MOST_CHOICES,
    inside,
    is_program_list,
    split_choices,
    ticked,
    trailing,
    unlabelled,
    usual_hyphens,
    without_any_labels,
)
from cardsmith.ingest.apply.keys import (
    KEY_STYLES,
    Places,
    arranges,
    gives_a_letter,
    is_mark,
    named_anyhow,
    named_by,
    remarked,
)
from cardsmith.ingest.apply.marks import (
    CAPITALS,
    habits,
    is_called_right,
    marked,
    marks_of,
    unmarked,
    unstarred,
)
from cardsmith.ingest.apply.verdicts import without_verdicts
from cardsmith.ingest.cells import Cell, Row
from cardsmith.ingest.headers import ANSWERS
from cardsmith.ingest.names import fold, whole_number
from cardsmith.ingest.table import EMPTY, Table, cut, joined, texts_in
from cardsmith.model.deck import BETWEEN_ANSWERS
from cardsmith.model.reading import Reading

BY_PLACE = {"first": slice(1), "last": slice(-1, None), "all": slice(None)}
_NO_CHOICE = {"-", "--", "–", "—", "N/A", "n/a", "NA", "NULL", "null", "nan", "NaN", "\\N"}
KEY_INSIDE = re.compile(r"[(（]\s*([A-H]{1,6})\s*[)）]")
_SERIES = re.compile(r"[0-9](,[0-9])*|[a-h](,[a-h])*")


class QuestionCells(NamedTuple):
    """One question's cells. `key` is the cell under Answer; `flagged` the choices with a flag."""

    rows: Sequence[Row]
    question: Cell
    key: Cell
    choices: list[Cell]
    flagged: Places


def gather(table: Table, reading: Reading, rows: Sequence[Row]) -> list[QuestionCells]:
    items = list(_items(table, reading, rows))
    # Flags on every choice say nothing, unless other questions have several that are right.
    if reading.key != "inside" and not any(1 < len(i.flagged) < len(i.choices) for i in items):
        items = [i._replace(flagged=()) if _all_flagged(i) else i for i in items]
    if reading.key in KEY_STYLES and table.header(reading.column("answer")).field in ANSWERS:
        items = _marked_where_unkeyed(items, reading.key)
    lists = [item.choices for item in items[:20] if len(item.choices) > 1]
    for mark, tells in habits(lists).items() if reading.key != "apart" else ():
        if (mark != CAPITALS or tells) and _sign_is_mark(mark, items, reading.key):
            items = [_without(item, mark, tells and reading.key == "mark") for item in items]
    if reading.key in KEY_STYLES and _stars_are_marks(items, lists, reading.key):
        items = [i._replace(choices=_unstarred(i.choices)) if i.key.text else i for i in items]
    elif reading.key == "mark":
        items = _by_the_usual_side(items)
    if _all_labelled([item.choices for item in items[:50] if len(item.choices) > 1]):
        return [item._replace(choices=without_any_labels(item.choices)) for item in items]
    return items


def _all_labelled(lists: Sequence[list[Cell]]) -> bool:
    """Only the whole table tells 'A Wood' from 'A minor', and '1 - Wood' from '1 - 2 days'."""
    changed = [(x[0].text, bare[0].text) for x in lists if (bare := without_any_labels(x)) is not x]
    figures = sum(typed[:1].isdigit() and bare[:1].isdigit() for typed, bare in changed)
    return len(changed) > max(0.8 * len(lists), 1, 2 * figures)


def _marked_where_unkeyed(items: list[QuestionCells], style: str) -> list[QuestionCells]:
    """Questions with no key may have a habit of marks, unless it goes against the others' keys."""
    unkeyed = [item for item in items if not item.key.text and item.choices[1:]]
    for mark, tells in habits([item.choices for item in unkeyed[:20]]).items():
        if tells and mark != CAPITALS:
            both = (_without(item, mark, True) for item in items if item.key.text)
            against = (i.flagged not in ((), named_by(i.key.text, i.choices, style)) for i in both)
            if 4 * sum(against) < len(unkeyed):
                return [_without(item, mark, not item.key.text) for item in items]
    return items


def _sign_is_mark(mark: str, items: Sequence[QuestionCells], style: str) -> bool:
    """Where keys, flags or stars tell the answers, a sign must agree with them to be a mark.

    Even then it is a choice's own in '$5', in '+3' beside '-3', and in 'Na+' beside 'Na'.
    """
    if mark[0].isalpha() and mark != CAPITALS:
        return True
    signed = [
        (item, place, marks_of(cell)[mark])
        for item in items[:20]
        if item.flagged or item.key.text or any(map(is_called_right, item.choices))
        for place, cell in enumerate(item.choices)
        if mark in marks_of(cell)
    ]
    if 2 * len(signed) < len(items[:20]) and style not in KEY_STYLES:
        return True
    named = sum(p in right_ones(_without(item, mark, False), style)[1] for item, p, _ in signed)
    figures = mark in "$+<>=" and all(bare.text[:1].isdigit() for _, _, bare in signed)
    others = (x.text for i, p, _ in signed for x in (i.key, *i.choices[:p], *i.choices[p + 1 :]))
    own = figures and (mark == "$" or any(text.startswith((*"-−<>", mark)) for text in others))
    own |= 4 * sum(_tells_apart(mark, item.choices) for item, _, _ in signed) > len(signed)
    return not signed or (3 * named > 2 * len(signed) and not own)


def _tells_apart(mark: str, choices: Sequence[Cell]) -> bool:
    """Whether signs are all that parts two of the choices, as in 'Na+' and 'Na-'."""
    texts = [(mark in marks_of(x), x.text.strip(punctuation + "− ")) for x in choices]
    return mark != CAPITALS and any(has and (False, text) in texts for has, text in texts)


def _stars_are_marks(items: Sequence[QuestionCells], lists: list[list[Cell]], style: str) -> bool:
    """They are if most questions have one, or if they agree with their keys.

    One alone must be on a number or a plain word such as 'Iron', unlike 'int*' or 'A*'.
    """
    if 2 * sum(map(_has_star, lists)) > len(lists):
        return True
    starred = [i for i in items if i.key.text and any("*" in x.text for x in i.choices)]
    starred = [i for i in starred if any(map(unstarred, i.choices))]
    agreeing = []
    for item in starred:
        bare, right = marked(item.choices)
        distinct = len({cell.text for cell in bare}) == len({cell.text for cell in item.choices})
        named = named_by(item.key.text, bare, style) if "*" not in item.key.text else None
        agreeing += [bare[right[0]].text] if distinct and right and right == named else []
    plain = any(x.isdigit() or (x[0].isupper() and x[-1].islower()) for x in agreeing)
    return len(agreeing) > max(not plain, 2 * len(starred) / 3)


def _by_the_usual_side(items: list[QuestionCells]) -> list[QuestionCells]:
    """Where stars stand before the right choices, that of 'int*' is its own; and the reverse."""
    starred = [[x for x in i.choices if "*" in x.text and unstarred(x)] for i in items]
    sides = Counter(x.text[0] == "*" for cells in starred for x in cells)
    for n, cells in enumerate(starred if len(sides) > 1 else ()):
        own = [x for x in cells if sides[x.text[0] == "*"] > 0.75 * sides.total()]
        if own and own != cells and not items[n].flagged:
            choices = items[n].choices
            right = tuple(place for place, x in enumerate(choices) if x in own)
            bare = [(x in own and unstarred(x)) or x for x in choices]
            items[n] = items[n]._replace(choices=bare, flagged=right)
    return items


def _has_star(choices: Sequence[Cell]) -> bool:
    return any("*" in cell.text for cell in choices) and len(marked(choices)[1]) == 1


def _unstarred(choices: list[Cell]) -> list[Cell]:
    return [unstarred(cell) or cell for cell in choices] if _has_star(choices) else choices


def _all_flagged(item: QuestionCells) -> bool:
    return 0 < len(item.flagged) == len(item.choices)


def _without(item: QuestionCells, mark: str, decides: bool) -> QuestionCells:
    having = tuple(place for place, cell in enumerate(item.choices) if mark in marks_of(cell))
    choices = unlabelled(unmarked(item.choices, mark)) if having else item.choices
    decides &= len(having) < len(choices)
    key, flagged = marks_of(item.key).get(mark, item.key), item.flagged or having * decides
    return item._replace(key=key, choices=choices, flagged=flagged)


def right_ones(item: QuestionCells, style: str) -> tuple[list[Cell], Places]:
    """An item's choices as they are printed, and the places of the right ones."""
    choices, key = item.choices, item.key.text
    if style == "apart" and (key or not any(map(is_called_right, choices))):
        others = [cell for cell in choices if cell.text != key]
        if key[1:3] in (") ", ". ") and any(cell.text == key[3:] for cell in choices):
            return choices, named_by(key[3:], choices, "text")  # the choices have lost their labels
        return [item.key, *others], (0,) if key else ()
    if style in BY_PLACE:
        return choices, tuple(p for p, cell in enumerate(choices) if cell.text)[BY_PLACE[style]]
    if item.flagged:
        return choices, item.flagged
    if style not in KEY_STYLES or not key:
        bare, right = marked(choices)
        starred = style == "mark" or any(map(is_called_right, choices))
        return bare, (0,) if len(choices) == 1 else right if starred else ()
    right = named_by(key, choices, style)
    if not right and _has_star(choices):
        choices = _unstarred(choices)
        right = named_by(key, choices, style)
    if not right and any(map(is_called_right, choices)):
        right = named_by(key, without_verdicts(choices)[0], style)
    if not right and whole_number(key) not in range(MOST_CHOICES):
        # A letter among texts, or a text among positions, can mean only one thing.
        lettered = style == "worded" or (style != "text" and gives_a_letter(key))
        right = named_anyhow(key, choices) or remarked(key, choices, lettered)[0]
    return choices, right


def _items(table: Table, reading: Reading, rows: Sequence[Row]) -> Iterator[QuestionCells]:
    asks_at = reading.column("question")
    keys, flags = (_in_label_order(table, reading.columns(role)) for role in ("answer", "flag"))
    slots = _in_label_order(table, reading.columns("choices")) or reading.columns("wrong")
    last = texts_in(table.sample[:: len(table.sample) // 30 or 1], slots[-1]) if slots[2:] else []
    padded = sum(text in _NO_CHOICE for text in last) > max(len(last) / 4, 2)
    blanks = {"", *(_NO_CHOICE.intersection(last) if padded else ())}
    runs_on, hyphens = _goes_on_asking(table, reading), hyphens_between(table, reading)
    for run in runs_of(rows, asks_at) if reading.choices == "rows" else ([row] for row in rows):
        question = run[0].cells.get(asks_at, EMPTY)
        given = [cell for row in run for c in keys if (cell := row.cells.get(c, EMPTY)).text]
        key = given[0] if given else run[0].cells.get(keys[0], EMPTY) if keys else EMPTY
        if len(keys) == 1 and len({cell.text for cell in given}) > 1:
            # A question has one key, so these are flags, or else several right answers.
            key = joined(given, BETWEEN_ANSWERS) if reading.key == "apart" else EMPTY
        elif len(keys) > 1:
            key = key._replace(text=", ".join(cell.text for cell in given))
        holders = [row for row in run if row.cells.get(slots[0], EMPTY).text] if run[1:] else run
        choices = [row.cells.get(column, EMPTY) for row in holders for column in slots]
        marks = [row.cells.get(column, EMPTY).text for row in holders for column in flags]
        while choices and choices[-1].text in blanks:
            choices.pop()
        if runs_on and choices and choices[0].text.endswith("?") and question.text:
            question, choices = joined([question, choices[0]], "\n"), []
        elif reading.choices == "question":
            lead, choices = inside(question)
            offered = lead.text and not arranges(key.text, [cell.text for cell in choices])
            question, choices = (lead, choices) if offered else (question, [])
        elif reading.choices == "after":
            lead, choices = trailing(question, key.text.isalpha() and is_mark(key.text))
            named = not key.text or is_mark(key.text) or named_by(key.text, choices, "text")
            question, choices = (lead, choices) if named else (question, [])
        elif reading.choices == "cell" and choices:
            if is_program_list(key.text) and reading.key == "apart":
                key = joined(split_choices(key) or [EMPTY], BETWEEN_ANSWERS)
            listed = choices[0]
            choices = split_choices(listed, ("|", "-")) if hyphens else split_choices(listed)
            bare = without_any_labels(choices)  # 'B Glass' is labelled, if the answer is 'Glass'
            choices = bare if any(cell.text == key.text for cell in bare) else choices
        else:
            choices = unlabelled(choices)
        flagged = ticked(marks[: len(choices)]) if marks else ()
        if reading.key == "id":
            flagged = named_by(key.text, [*map(Cell, marks[: len(choices)])], "text")
            flagged = flagged if flags else headed_so(table, key.text, slots[: len(choices)])
        elif reading.key == "inside" and (found := KEY_INSIDE.search(question.text)):
            flagged = named_by(found[1], choices, "letter")
            question = joined(
                [cut(question, 0, found.start(1)), cut(question, found.end(1), 10**6)], " "
            )
        yield QuestionCells(run, question, key, choices, flagged)


def hyphens_between(table: Table, reading: Reading) -> int:
    """How many hyphens part the choices in their cell, or 0 if other signs do."""
    columns = reading.columns("choices")
    return usual_hyphens(table, columns[0]) if columns and reading.choices == "cell" else 0


def _goes_on_asking(table: Table, reading: Reading) -> bool:
    """Whether a lone column of options has the ends of questions: it asks, and no answer does."""
    wrong = reading.columns("wrong")
    if len(wrong) != 1 or table.header(wrong[0]).field != "choices" or reading.choices == "rows":
        return False
    options, answers = (
        [text.endswith("?") for text in texts_in(table.sample, column)]
        for column in (wrong[0], reading.column("answer"))
    )
    return 3 * sum(options) > len(options) and 10 * sum(answers) < len(answers)


def headed_so(table: Table, key: str, columns: Sequence[int]) -> Places:
    """The choice whose header is the key, or has it for a word: 'Red' or 'Second'."""
    titles, wanted = [fold(table.titles.get(c, "")) for c in columns], fold(key)
    found = [p for p, title in enumerate(titles) if wanted in (title, *title.split()) and wanted]
    return tuple(found) if len(found) == 1 else ()


def runs_of(rows: Sequence[Row], column: int) -> list[list[Row]]:
    """Each question's rows: those after its first leave its cell empty, or repeat it."""
    runs: list[list[Row]] = []
    for row in rows:
        text = row.cells.get(column, EMPTY).text
        if runs and text in ("", runs[-1][0].cells.get(column, EMPTY).text):
            runs[-1].append(row)
        else:
            runs.append([row])
    return runs


def _in_label_order(table: Table, columns: Sequence[int]) -> Sequence[int]:
    """The key C means the column headed C, wherever it stands. A missing one is -1."""
    labels = [table.header(column).label for column in columns]
    if len(labels) < 2 or len(set(labels)) < len(labels) or not _SERIES.fullmatch(",".join(labels)):
        return columns
    by_label = dict(zip(map(ord, labels), columns, strict=True))
    first = min(*by_label, ord("1" if labels[0].isdigit() else "a"))
    return [by_label.get(code, -1) for code in range(first, max(by_label) + 1)[:MOST_CHOICES]]
