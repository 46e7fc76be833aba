"""Telling which round each row of a list of answers is for."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from cardsmith.ingest.cells import Row, Sheet
from cardsmith.ingest.layouts.view import Placed, part_of, placed, view_of
from cardsmith.ingest.names import asks, fold, is_name, whole_number
from cardsmith.ingest.rounds import (
    Paired,
    doubts,
    forms_of,
    is_unnamed,
    read_title,
    round_in,
    round_meant,
)
from cardsmith.ingest.table import first_text, texts_of
from cardsmith.model.findings import Finding

_NUMBER = re.compile(r"[^\W\d]{0,8}[ .#-]?(\d{1,6}(?:\.\d{1,3})?)[.):]?")
_MOST_ROUNDS = 60


def number_in(row: Row, column: int | None = None) -> str:
    """The number in a row's first cell, or in this column, if there is more in the row."""
    texts = texts_of(row)
    match = _NUMBER.fullmatch(first_text(row) if column is None else texts.get(column, ""))
    return match[1].lstrip("0") if match and len(texts) > 1 else ""


def titles_in(rows: Sequence[Row]) -> list[str]:
    """The titles of the rounds among some questions. What recurs is an instruction."""
    lone = Counter(first_text(row) for row in rows if len(texts_of(row)) == 1)
    numbered = _is_numbered(rows)
    found = [x for x in lone if lone[x] == 1 and not asks(x) and (numbered or is_name(x))]
    return found if len(found) <= min(_MOST_ROUNDS, len(rows) / 3) else []


def rounds_of(rows: Sequence[Row], rounds: Sequence[str]) -> list[int | None]:
    """For each row, the place of the round that the first title above it means.

    In a list with no numbers, any answer could be a title, so that must be the round's very own.
    So must the only title that means one, as it may be that of the whole quiz.
    """
    numbered, own = _is_numbered(rows), forms_of(*rounds)
    titles = {
        n: round_meant(first_text(row), rounds)
        for n, row in enumerate(rows if rounds else ())
        if len(texts_of(row)) == 1 and (numbered or forms_of(first_text(row)) & own)
    }
    if len({*titles.values()} - {None}) < 2:
        titles = {
            n: at if forms_of(first_text(rows[n])) & own else None for n, at in titles.items()
        }
    found, under = list[int | None](), None
    for n in range(len(rows)):
        if n in titles and not (titles[n] is None and n - 1 in titles):
            under = titles[n]
        found.append(under)
    return found


def doubted_rounds(
    pairs: Sequence[tuple[Row, Row]], asked: Sequence[Row], answers: Sheet
) -> list[Finding]:
    """Of the `pairs` of a question and its answer, those that stand under unlike titles."""
    over = _titles_over(asked) | _titles_over(answers.rows)
    titled = ((number_in(a), over.get(id(a)), over.get(id(b))) for a, b in pairs if over)
    return doubts(
        [
            Paired(number, first_text(a), first_text(b), answers.locate(b.number, min(b.cells)))
            for number, a, b in titled
            if a and b
        ]
    )


def _titles_over(rows: Sequence[Row]) -> dict[int, Row]:
    """In a numbered list, the title above each row, by the row's `id`."""
    if not (_is_numbered(rows) and (titles := titles_in(rows))):
        return {}
    found, title = dict[int, Row](), None
    for lone, run in groupby(rows, lambda row: len(texts_of(row)) == 1):
        if lone:  # an instruction may follow it
            named = (row for row in run if first_text(row) in titles)
            title = next((row for row in named if any(read_title(first_text(row))[:2])), title)
        elif title:
            found |= dict.fromkeys(map(id, run), title)
    return found


def _is_numbered(rows: Sequence[Row]) -> bool:
    return 2 * sum(len(texts_of(row)) > 1 for row in rows) > len(rows)


def part_for(sheet: Sheet, answers: Sheet, others: Sequence[Sheet], header: Sequence[Row]) -> Sheet:
    """Of the answers to all the rounds, those for this sheet, under any `header` that they have."""
    name, rows, top = fold(sheet.name or ""), answers.rows, fold(first_text(answers.rows[0]))
    own, *rest = map(_rounds_on, [sheet, *(x for x in others[:_MOST_ROUNDS] if x is not answers)])
    taken = forms_of(*own)
    rounds = [*own, *(x for each in rest for x in each if not forms_of(x) & taken)]
    named = [row for row in rows if name in (text := fold(first_text(row)), f"{top} {text}")]
    if stacked := _stacked(answers, rounds):
        answers, rows, header = stacked, stacked.rows, ()
    elif named[1:] and len(named[0].cells) > 1:  # each row names its round
        return part_of(answers, [*header, *named], {*sorted(named[0].cells)[1:]})
    meant, ours = rounds_of(rows, rounds), range(len(own))
    found = [row for row, at in zip(rows, meant, strict=True) if at in ours]
    alone = {*meant} <= {None, *ours}  # then 'Round 1' need not mean 'Sheet1'
    if not found or (alone and not (round_in(sheet.name) or fold(first_text(found[0])) == name)):
        return answers
    several = len({*meant} & {*ours}) > 1  # then their titles are still needed
    return replace(answers, rows=(*header, *(found if several else found[1:])))


def _rounds_on(sheet: Sheet) -> list[str]:
    """Its titles, and its name unless that is one such as 'Sheet1'."""
    titles, name = titles_in(sheet.rows[:1000]), sheet.name or ""
    numbered = any(read_title(title).number for title in titles)
    if numbered and is_unnamed(name):
        return titles
    return [name, *(title for title in titles if not forms_of(title) & forms_of(name))]


def _stacked(answers: Sheet, rounds: Sequence[str]) -> Sheet | None:
    """Lists that stand side by side under the names of their rounds, as one above another."""
    top, *rows = answers.rows
    titles = texts_of(top)
    meant = {c: at for c, title in titles.items() if (at := round_meant(title, rounds)) is not None}
    own = len(titles) > 2 and fold(rounds[0]) in map(fold, titles.values())
    if not (rows and (len({*meant.values()}) > 1 or own)) or first_text(top).rstrip(".)").isdigit():
        return None

    def counts(column: int) -> bool:
        """Whether it has only the answers' numbers."""
        numbers = [whole_number(number_in(row, column)) for row in rows[:3]]
        return column not in meant and any(a and b == a + 1 for a, b in pairwise(numbers))

    first = min((c for c in titles if not counts(c)), default=0)
    shared = [first - 1] if counts(first - 1) else []
    heads = [column for column in titles if column >= first]
    starts = [head - 1 if shared and counts(head - 1) else head for head in heads]
    made, width = list[dict[int, Placed]](), max(max(row.cells) for row in answers.rows) + 1
    for head, (start, end) in zip(heads, pairwise([*starts, width]), strict=True):
        if head not in meant:
            continue
        columns = [*(shared if start == head else ()), *range(start, end)]
        made.append({0: placed(answers, top)[head]})
        for cells in (placed(answers, row) for row in rows):
            if any(c in cells for c in range(head, end)):
                made.append({n: cells[c] for n, c in enumerate(columns) if c in cells})
    return view_of(answers, enumerate(made, 1))
