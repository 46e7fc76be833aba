"""Rows that are wider than their header, as its one title for the choices stands for them all."""

from collections.abc import Mapping

from cardsmith.ingest.apply.keys import is_mark
from cardsmith.ingest.cells import Row, Sheet
from cardsmith.ingest.headers import ANSWERS, read_headers
from cardsmith.ingest.layouts.view import Placed, placed, view_of
from cardsmith.ingest.table import texts_of


def spread_choices(sheet: Sheet) -> Sheet | None:
    """The sheet with a title for each choice, and the cells after them under their own titles."""
    top, *rows = sheet.rows
    headers = read_headers(texts_of(top))
    named = [c for c, h in headers.items() if h.field in ("choices", *ANSWERS)]
    if len(named) != 2 or headers[named[1]].field == "choices" or headers[named[0]].label:
        return None
    first, key = named
    tail = max(headers) - key
    found = [_key_at(texts_of(row), first, key, tail) for row in rows]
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


def _key_at(texts: Mapping[int, str], first: int, key: int, tail: int) -> int:
    """The column of a row's key, or 0. It has `tail` cells after it, unless some are left empty."""
    last = max(texts, default=0)
    for at in sorted(
        range(key, last + 1), key=lambda at: (at < last - tail, abs(last - tail - at))
    ):
        text, choices = texts.get(at, ""), (texts.get(c, "") for c in range(first, at))
        if text and (is_mark(text) or any(text in (x, x[2:].lstrip()) for x in choices)):
            return at
    return 0
