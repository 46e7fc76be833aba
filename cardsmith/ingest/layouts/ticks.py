"""Choices that stand once, in the header, with a tick under the right one in each row."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count, takewhile

from cardsmith.ingest.apply.choice_cells import ticked, truth
from cardsmith.ingest.cells import Cell, Row, Sheet
from cardsmith.ingest.headers import read_header
from cardsmith.ingest.layouts.view import Placed, placed, view_of
from cardsmith.ingest.names import asks
from cardsmith.ingest.table import texts_in, texts_of
from cardsmith.words.catalogue import sentence


def from_ticks(sheet: Sheet, headed: bool) -> Sheet | None:
    """Suits columns of ticks that stand side by side, such as True and False.

    Other words, such as Easy and Hard, are doubted, and are no choices where the answers may be
    in another column, or are `headed`.
    """
    top = next((row for row in sheet.rows[:10] if len(texts_of(row)) > 2), None)
    titles = texts_of(top) if top else {}
    if not top or (headed and sum(truth(title) is not None for title in titles.values()) < 2):
        return None
    rows = [row for row in sheet.rows if row.number > top.number]
    held = {column: texts_in(rows[:60], column) for column in titles}
    flags = {c for c in titles if [*map(truth, held[c])].count(None) <= len(rows[:60]) / 5}
    before = next((c for c in titles if c not in flags and flags >= {c + 1, c + 2}), max(titles))
    asked = next((c for c in titles if read_header(titles[c]).field == "question"), before)
    run = [*takewhile(flags.__contains__, count(before + 1))]
    if not run or asked in run:
        return None
    ticks = [_ticked([texts_of(row).get(column, "") for column in run]) for row in rows]
    if len({*filter(None, ticks)}) < 2 or sum(map(bool, ticks)) <= 0.7 * len(rows):
        return None
    names = [titles[column] for column in run]
    sides, lettered = {*map(truth, names)} >= {True, False}, all(len(x) == 1 for x in names)
    rest = (c for c in titles if c > asked and not read_header(titles[c]).field)
    rivals = headed or before != asked or any(2 * len({*held[c]}) > len(rows[:60]) for c in rest)
    if rivals and not sides:
        return None
    choices = run if sides or not lettered else []  # letters point at choices that are elsewhere
    header, answer = placed(sheet, top), max(max(row.cells) for row in sheet.rows) + 1

    def answered(row: Row, right: Sequence[int]) -> tuple[int, dict[int, Placed]]:
        own = {column: each for column, each in placed(sheet, row).items() if column not in run}
        if len(row.cells) > 1 or asks(texts_of(row).get(asked, "")):  # or else it may be a heading
            at = sheet.locate(row.number, run[right[0] if right else 0])
            own[answer] = Placed(Cell(names[right[0]] if right else ""), at)
            own |= {column: header[column] for column in choices}
        return row.number, own

    fields = titles | {c: f"choice {n}" if choices else "" for n, c in enumerate(run, 1)}
    fields |= {asked: "question", answer: "answer"}
    view = view_of(
        sheet, map(answered, rows, ticks), (fields.get(c, "") for c in range(answer + 1))
    )
    doubt = "" if sides or lettered else sentence("ingest.ticks_doubted", names=names)
    return replace(view, doubt=doubt)


def _ticked(flags: list[str]) -> tuple[int, ...]:
    """The place of a row's one tick. With two, or with a remark among them, it has no answer."""
    ticks = ticked(flags)
    return () if ticks[1:] or None in map(truth, filter(None, flags)) else ticks
