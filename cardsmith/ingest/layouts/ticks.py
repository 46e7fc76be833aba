"""Choices that stand once, in the header, with a tick under the right one in each row."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import count, takewhile

from cardsmith.ingest.apply.choice_cells import ticked, truth
from cardsmith.ingest.cells import Cell, Row, Sheet
from cardsmith.ingest.headers import ANSWERS, read_header
from cardsmith.ingest.layouts.view import Placed, placed, view_of
from cardsmith.ingest.names import asks
from cardsmith.ingest.table import texts_in, texts_of
from cardsmith.words.catalogue import sentence


def from_ticks(sheet: Sheet, headed: bool) -> Sheet | None:
    """Suits columns of ticks that stand side by side, such as True and False.

    Other words, such as Easy and Hard, are doubted, and are no choices where the answers may be
    in another column, or are `headed`. Beside plain answers, even Right and Wrong only keep score.
    """
    top = next((row for row in sheet.rows[:10] if len(texts_of(row)) > 2), None)
    titles = texts_of(top) if top else {}
    if not top or (headed and sum(truth(title) is not None for title in titles.values()) < 2):
        return None
    rows = [row for row in sheet.rows if row.number > top.number]
    held = {column: texts_in(rows[:60], column) for column in titles}
    size = len(rows[:60])

    def most_are(test: Callable[[str], bool], column: int) -> bool:
        return 2 * sum(map(test, held[column])) > size

    flags = {c for c in titles if [*map(truth, held[c])].count(None) <= size / 5}
    before = next((c for c in titles if c not in flags and flags >= {c + 1, c + 2}), max(titles))
    asked = next((c for c in titles if read_header(titles[c]).field == "question"), before)
    run = [*takewhile(flags.__contains__, count(before + 1))]
    if not run or asked in run or titles[run[0]] in held[run[-1]]:  # a row of flags is no header
        return None
    fields_of = {c: read_header(titles[c]).field for c in titles if c not in flags and c != asked}
    varied = [c for c, field in fields_of.items() if not field and 2 * len({*held[c]}) > size]
    worded = any(c < run[0] and most_are(lambda x: x[-1].isalpha(), c) for c in varied)
    right = read_header(titles[run[0]]).field in ANSWERS  # 'Correct', above a Yes or a No for each
    filled = right and len(held[run[0]]) == size and most_are(asks, asked)
    if worded or filled or any(field in ANSWERS for field in fields_of.values()):
        return None
    ticks = [_ticked([texts_of(row).get(column, "") for column in run]) for row in rows]
    if len({*filter(None, ticks)}) < 2 or sum(map(bool, ticks)) <= 0.7 * len(rows):
        return None
    names = [titles[column] for column in run]
    sides, lettered = {*map(truth, names)} >= {True, False}, all(len(x) == 1 for x in names)
    rivals = headed or before != asked or any(c > asked for c in varied)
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
