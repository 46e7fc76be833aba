"""Choices that stand once, in the header, with a tick under the right one in each row."""

from collections.abc import Callable, Mapping, Sequence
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

    Other words, such as Easy and Hard, are doubted.
    """
    top = next((row for row in sheet.rows[:10] if len(texts_of(row)) > 2), None)
    titles = texts_of(top) if top else {}
    if not top or (headed and sum(truth(title) is not None for title in titles.values()) < 2):
        return None
    rows = [row for row in sheet.rows if row.number > top.number]
    if not (columns := _columns(titles, rows[:60], headed)):
        return None
    asked, run = columns
    ticks = [_ticked([texts_of(row).get(column, "") for column in run]) for row in rows]
    if len({*filter(None, ticks)}) < 2 or sum(map(bool, ticks)) <= 0.7 * len(rows):
        return None
    names = [titles[column] for column in run]
    sides, lettered = _are_sides(names), all(len(x) == 1 for x in names)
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


def _columns(
    titles: Mapping[int, str], rows: Sequence[Row], headed: bool
) -> tuple[int, list[int]] | None:
    """The questions' column and those of the ticks, unless the answers may be in another.

    Beside plain answers, even Right and Wrong only keep score. Other words give way to any
    column that could hold answers, and to a sheet whose answers are `headed`.
    """
    held, size = {column: texts_in(rows, column) for column in titles}, len(rows)

    def most_are(test: Callable[[str], bool], column: int) -> bool:
        return 2 * sum(map(test, held[column])) > size

    flags = {c for c in titles if [*map(truth, held[c])].count(None) <= size / 5}
    before = next((c for c in titles if c not in flags and flags >= {c + 1, c + 2}), max(titles))
    run = [*takewhile(flags.__contains__, count(before + 1))]
    if not run or titles[run[0]] in held[run[-1]]:  # a row of flags is no header
        return None
    fields = {column: read_header(title).field for column, title in titles.items()}
    asked = next((column for column in titles if fields[column] == "question"), before)
    others = [column for column in titles if column not in flags and column != asked]
    varied = [c for c in others if not fields[c] and 2 * len({*held[c]}) > size]
    worded = any(c < run[0] and most_are(lambda x: x[-1].isalpha(), c) for c in varied)
    # 'Correct', above a Yes or a No for each question
    filled = fields[run[0]] in ANSWERS and len(held[run[0]]) == size and most_are(asks, asked)
    if asked in run or worded or filled or any(fields[c] in ANSWERS for c in others):
        return None
    rivals = headed or before != asked or any(c > asked for c in varied)
    return None if rivals and not _are_sides([titles[c] for c in run]) else (asked, run)


def _are_sides(names: Sequence[str]) -> bool:
    return {*map(truth, names)} >= {True, False}


def _ticked(flags: list[str]) -> tuple[int, ...]:
    """The place of a row's one tick. With two, or with a remark among them, it has no answer."""
    ticks = ticked(flags)
    return () if ticks[1:] or None in map(truth, filter(None, flags)) else ticks
