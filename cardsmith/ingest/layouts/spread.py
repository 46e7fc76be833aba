"""Rows that are wider than their header, as its one title for the choices stands for them all."""

from collections.abc import Mapping, Sequence

from cardsmith.ingest.apply.choice_cells import MOST_CHOICES, split_choices
from cardsmith.ingest.apply.keys import is_mark, named_anyhow
from cardsmith.ingest.cells import Row, Sheet
from cardsmith.ingest.headers import ANSWERS, read_headers
from cardsmith.ingest.layouts.view import Placed, placed, view_of
from cardsmith.ingest.table import EMPTY, texts_of


def spread_choices(sheet: Sheet) -> Sheet | None:
    """The sheet with a title for each choice, and the cells after them under their own titles."""
    top, *rows = sheet.rows
    headers = read_headers(texts_of(top))
    named = [c for c, h in headers.items() if h.field in ("choices", *ANSWERS)]
    if len(named) != 2 or headers[named[1]].field == "choices" or headers[named[0]].label:
        return None
    first, key = named
    if key > first + 1 or 2 * sum(_is_whole(row, first) for row in rows[:40]) > len(rows[:40]):
        return None
    found = _keys_in([*map(texts_of, rows)], first, max(headers) - key)
    shifts = [at - key for at in found if at > key]
    if len(shifts) <= 0.8 * len(rows):
        return None
    room = max(shifts)

    def lined_up(row: Row, shift: int) -> dict[int, Placed]:
        cells = placed(sheet, row).items()
        return {c + (room - shift) * (c > first + shift): each for c, each in cells}

    titles = lined_up(top, 0)
    cell, at = titles[first]
    titles |= {
        first + n: Placed(cell._replace(text=f"Choice {n + 1}"), at) for n in range(room + 1)
    }
    usual = max({*shifts}, key=shifts.count)  # for a row whose key is missing
    below = (lined_up(row, at - key if at else usual) for row, at in zip(rows, found, strict=True))
    return view_of(sheet, zip((row.number for row in sheet.rows), (titles, *below), strict=True))


def _is_whole(row: Row, first: int) -> bool:
    """Whether one cell has all of a row's choices, and the next one its key."""
    listed, key = (row.cells.get(column, EMPTY) for column in (first, first + 1))
    choices = split_choices(listed)
    return bool(choices[1:] and (is_mark(key.text) or named_anyhow(key.text, choices)))


def _keys_in(rows: Sequence[Mapping[int, str]], first: int, tail: int) -> list[int]:
    """The column of each row's key, or 0. Points or levels after the keys may look like them."""
    found = [(texts, _key_at(texts, first, tail)) for texts in rows]
    twice = [x.get(first, "") + x[at - 1] for x, at in found if _is_key(x, first, at - 1)]
    if 2 * sum(not both.isdigit() for both in twice) > len(rows):  # figures may be choices
        return []
    graded = 2 * sum(any(is_mark(x[c]) for c in x if c > at) for x, at in found) > len(rows)
    return [0 if graded and at > max(x, default=0) - tail else at for x, at in found]


def _key_at(texts: Mapping[int, str], first: int, tail: int) -> int:
    """The column of a row's key, or 0. It has `tail` cells after it, unless some are left empty."""
    last = max(texts, default=0)
    columns = range(first + 1, min(last, first + MOST_CHOICES) + 1)
    likely = sorted(columns, key=lambda at: (at < last - tail, abs(last - tail - at)))
    return next((at for at in likely if _is_key(texts, first, at)), 0)


def _is_key(texts: Mapping[int, str], first: int, at: int) -> bool:
    text, choices = texts.get(at, ""), (texts.get(c, "") for c in range(first, at))
    return bool(text) and (is_mark(text) or any(text in (x, x[2:].lstrip()) for x in choices))
