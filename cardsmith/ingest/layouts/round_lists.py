"""Telling which round each row of a list of answers is for."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from cardsmith.ingest.cells import Row, Sheet
from cardsmith.ingest.layouts.view import Placed, part_of, placed, view_of
from cardsmith.ingest.names import asks, fold, is_generic, is_name
from cardsmith.ingest.rounds import read_title, round_meant
from cardsmith.ingest.table import first_text, texts_of

_NUMBER = re.compile(r"[^\W\d]{0,8}[ .#-]?(\d{1,6}(?:\.\d{1,3})?)[.):]?")
_MOST_ROUNDS = 60


def number_in(row: Row, column: int | None = None) -> str:
    """The number in a row's first cell, or in this column, if there is more in the row."""
    texts = texts_of(row)
    match = _NUMBER.fullmatch(first_text(row) if column is None else texts.get(column, ""))
    return match[1].lstrip("0") if match and len(texts) > 1 else ""


def titles_in(rows: Sequence[Row]) -> list[str]:
    """The titles of the rounds among some questions."""
    lone = (first_text(row) for row in rows if len(texts_of(row)) == 1)
    numbered = _is_numbered(rows)
    found = [*dict.fromkeys(x for x in lone if not asks(x) and (numbered or is_name(x)))]
    return found if len(found) <= min(_MOST_ROUNDS, len(rows) / 3) else []


def rounds_of(rows: Sequence[Row], rounds: Sequence[str]) -> list[int | None]:
    """For each row, the place of the round that the title above it means.

    In a list with no numbers, any answer could be a title, so that must be the round's very own.
    """
    numbered, exact = _is_numbered(rows), {*map(read_title, rounds)}
    found, under = list[int | None](), None
    for row in rows:
        if len(texts_of(row)) == 1 and (numbered or read_title(first_text(row)) in exact):
            under = round_meant(first_text(row), rounds)
        found.append(under)
    return found


def _is_numbered(rows: Sequence[Row]) -> bool:
    return 2 * sum(len(texts_of(row)) > 1 for row in rows) > len(rows)


def part_for(sheet: Sheet, answers: Sheet, others: Sequence[Sheet], headed: bool) -> Sheet:
    """Of the answers to all the rounds, those for this sheet. They may be `headed` by a header."""
    name, rows, top = fold(sheet.name or ""), answers.rows, fold(first_text(answers.rows[0]))
    own, *rest = map(_rounds_on, [sheet, *(x for x in others[:_MOST_ROUNDS] if x is not answers)])
    rounds = [*own, *(title for each in rest for title in each if title not in own)]
    named = [row for row in rows if name in (text := fold(first_text(row)), f"{top} {text}")]
    if stacked := _stacked(answers, rounds):
        answers, rows, headed = stacked, stacked.rows, False
    elif named[1:] and len(named[0].cells) > 1:  # each row names its round
        return part_of(answers, [*rows[:headed], *named], {*sorted(named[0].cells)[1:]})
    meant, ours = rounds_of(rows, rounds), range(len(own))
    found = [row for row, at in zip(rows, meant, strict=True) if at in ours]
    alone = {*meant} <= {None, *ours}  # then 'Round 1' need not mean 'Sheet1'
    if not found or (alone and read_title(first_text(found[0])) != read_title(name)):
        return answers
    return replace(answers, rows=(*rows[:headed], *(found if own[1:] else found[1:])))


def _rounds_on(sheet: Sheet) -> list[str]:
    titles, name = titles_in(sheet.rows[:1000]), sheet.name or ""
    return titles if titles[1:] else [" ".join([*titles * is_generic(name), name])]


def _stacked(answers: Sheet, rounds: Sequence[str]) -> Sheet | None:
    """Lists that stand side by side under the names of their rounds, as one above another."""
    top, *rows = answers.rows
    meant = {c: round_meant(title, rounds) for c, title in texts_of(top).items()}
    heads = [column for column, at in meant.items() if at is not None]
    if len({*map(meant.get, heads)}) < 2 or not rows or first_text(top).rstrip(".)").isdigit():
        return None

    def counts(column: int) -> bool:
        return column not in heads and [number_in(r, column) for r in rows[:3]].count("2") == 1

    shared = [heads[0] - 1] * counts(heads[0] - 1)
    starts = [head - (bool(shared) and counts(head - 1)) for head in heads]
    made: list[dict[int, Placed]] = []
    for head, (start, end) in zip(heads, pairwise([*starts, starts[-1] + 9]), strict=True):
        columns = [*shared * (start == head), *range(start, end)]
        made.append({0: placed(answers, top)[head]})
        for cells in (placed(answers, row) for row in rows):
            if any(c in cells for c in range(head, end)):
                made.append({n: cells[c] for n, c in enumerate(columns) if c in cells})
    return view_of(answers, enumerate(made, 1))
