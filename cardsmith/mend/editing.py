"""From edits to a file's new bytes: the checks and choices that are the same in every format.

An edit of an empty cell fills it. One in an empty row just under a table adds a row, and one in
an empty column adds a column: each takes its neighbour's look, and filters and tables grow.
"""

import re
import struct
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple
from zipfile import BadZipFile

from cardsmith.mend.grid import LAST_COLUMN, LAST_ROW, Editable, SheetPlan, Shown, StoredGrid, Write
from cardsmith.mend.hunks import Hunk, clash, hunks_between, spliced
from cardsmith.model.deck import MAX_CELL_CHARACTERS
from cardsmith.model.errors import CardsmithError
from cardsmith.model.findings import Finding
from cardsmith.model.fixes import Edit
from cardsmith.model.places import Location, column_index
from cardsmith.words.catalogue import sentence

_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,9}")
_DAMAGE = (BadZipFile, zlib.error, struct.error, EOFError, ValueError, LookupError, RuntimeError)


class Patched(NamedTuple):
    """A file's new content. It `feeds_formulas` if a stored result may now be out of date."""

    data: bytes
    feeds_formulas: bool = False


def open_workbook(data: bytes, shown: Shown) -> Editable | None:
    """Nothing for an archive of another kind, such as a Word document."""
    from cardsmith.mend.archive import Archive

    archive = Archive(data)
    if "content.xml" in archive.names:
        from cardsmith.mend.ods import OdsFile

        return OdsFile(archive)
    if any(re.fullmatch(r"(?:\w+/)?workbook\w*\.xml", name) for name in archive.names):
        from cardsmith.mend.xlsx import XlsxFile

        return XlsxFile(archive, shown)
    return None


@contextmanager
def refusing_damage(file: str) -> Iterator[None]:
    try:
        yield
    except _DAMAGE as error:
        raise CardsmithError(sentence("mend.damaged", file=file)) from error


def grid_at(file: Editable, at: Location) -> StoredGrid:
    in_sheet = re.fullmatch("[A-Z]{1,3}", at.column) and column_index(at.column) <= LAST_COLUMN
    if not (in_sheet and 0 < at.row <= LAST_ROW) or (grid := file.grid(at.sheet)) is None:
        raise CardsmithError(sentence("mend.no_such_cell", file=at.file, cell=at.cell))
    return grid


def obstacle(file: Editable, edit: Edit) -> str:
    """Why this edit cannot be written, or nothing."""
    at = edit.location
    grid, column = grid_at(file, at), column_index(at.column)
    held, merge = grid.held(at.row, column), grid.merge_at(at.row, column)
    if held.kind == "formula":
        return sentence("mend.formula", cell=at.cell)
    if held.text != edit.before:
        return sentence("mend.stale", cell=at.cell, now=held.text, expected=edit.before)
    if held.locked:
        return sentence("mend.protected", sheet=at.sheet)
    if merge and (merge.top, merge.left) != (at.row, column):
        return sentence("mend.merged", cell=at.cell)
    if len(edit.after) > max(MAX_CELL_CHARACTERS, len(edit.before)):
        return sentence("mend.too_long", cell=at.cell, most=MAX_CELL_CHARACTERS)
    if lacking := file.lacks(edit.after):
        key = "mend.not_in_encoding" if file.encoding else "mend.not_a_character"
        shown = lacking if lacking.isprintable() else ascii(lacking)[1:-1]
        return sentence(key, file=at.file, encoding=file.encoding, characters=shown)
    return ""


def with_edits(file: Editable, edits: Iterable[Edit]) -> Patched:
    """All of the edits, or else an error that lists each one that stands in the way."""
    by_cell: dict[Location, list[Edit]] = {}
    for edit in edits:
        by_cell.setdefault(edit.location, []).append(edit)
    plans: dict[str | None, SheetPlan] = {}
    refused = []
    for at, own in by_cell.items():
        why, before = next(filter(None, (obstacle(file, edit) for edit in own)), ""), own[0].before
        hunks: set[Hunk] = {hunk for edit in own for hunk in hunks_between(before, edit.after)}
        if not why and len(own) > 1 and clash(before, hunks):
            why = sentence("mend.edits_clash", cell=at.cell)
        if why:
            refused.append(Finding("not-changed", "error", why, locations=(at,)))
        elif hunks:
            write = _write(grid_at(file, at), at, spliced(before, hunks))
            row = plans.setdefault(at.sheet, SheetPlan()).rows.setdefault(at.row, {})
            row[column_index(at.column)] = write
    if refused:
        raise CardsmithError(sentence("mend.cells_refused", count=len(refused)), refused)
    for name, plan in plans.items():
        if grid := file.grid(name):
            _note_what_is_new(grid, plan)
    return Patched(file.written(plans), file.feeds_formulas(plans))


def _write(grid: StoredGrid, at: Location, text: str) -> Write:
    """A number stays one, and an empty cell takes after the nearest above it."""
    if not _NUMBER.fullmatch(text):
        return Write(text)
    column = column_index(at.column)
    near = (grid.held(row, column) for row in range(at.row, max(at.row - 200, 0), -1))
    return Write(text, next((x.kind == "number" for x in near if not x.is_blank), False))


def _note_what_is_new(grid: StoredGrid, plan: SheetPlan) -> None:
    tops: dict[int, int] = {}
    for row in sorted(plan.rows):
        for column in plan.rows[row]:
            tops.setdefault(column, row)
        if grid.is_empty(row) and (row - 1 in plan.new_rows or not grid.is_empty(row - 1)):
            plan.new_rows[row] = plan.new_rows.get(row - 1, row - 1)
    plan.new_columns |= {column for column, top in tops.items() if grid.is_unused(column, top)}
