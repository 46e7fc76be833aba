"""Keeping pending edits with their questions, when another program has moved rows and columns."""

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping
from dataclasses import replace
from itertools import count

from cardsmith.ingest.cells import Book
from cardsmith.model.fixes import Edit
from cardsmith.model.places import Location, column_index, column_letter
from cardsmith.project.desk.pending import Clash, Pending, SheetKey, Texts

Held = Callable[[Edit], tuple[str, bool]]
"""What an edit's cell holds now, and whether its new text could be written there."""

_ALIKE = 60  # of 100, for a row that was both moved and reworded


def texts_of(books: Iterable[Book]) -> dict[SheetKey, Texts]:
    return {
        (book.file, sheet.name): {
            row.number: texts
            for row in sheet.rows
            if (texts := {column: cell.text for column, cell in row.cells.items() if cell.text})
        }
        for book in books
        for sheet in book.sheets
    }


def followed(pending: Pending, sheets: Mapping[SheetKey, Texts], held: Held) -> Pending:
    """The same edits, for the `sheets` as they are now. One that no longer applies is a clash."""
    names = new_names(pending, sheets)

    def named(at: Location) -> Location:
        file, sheet = names.get((at.file, at.sheet), (at.file, at.sheet))
        return replace(at, file=file, sheet=sheet)

    gone = [c._replace(location=named(c.location)) for c in pending.clashes if c.theirs is None]
    waiting = _as_edits(pending.clashes)
    settled = _as_edits(clash for step in pending.steps for clash in step.settles)
    unsaved, places, kept = [*pending.edits, *waiting], dict[Location, Location](), {}
    every = [*settled, *waiting, *(edit for step in pending.steps for edit in step.edits)]
    for key, old in pending.sheets.items():
        own = [edit for edit in every if (edit.location.file, edit.location.sheet) == key]
        if now := names.get(key):
            kept[now] = sheets[now]
            places |= _places(old, sheets[now], own, now)

    clashes, applies = [*gone], set()
    for edit in unsaved:
        was = edit.location
        if was not in places:
            row = dict(pending.sheets.get((was.file, was.sheet), {}).get(was.row, {}))
            beside = (e for e in unsaved if replace(e.location, column=was.column) == was)
            row |= {column_index(e.location.column): e.after for e in beside}
            clashes.append(Clash(named(was), edit.after, None, tuple(sorted(row.items()))))
            continue
        text, writable = held(replace(edit, location=places[was]))
        if text == edit.before and writable and edit not in waiting:
            applies.add(was)
        elif text.strip() != edit.after.strip():
            clashes.append(Clash(places[was], edit.after, text))

    standing = {
        edit.location: places[edit.location]
        for edit in settled
        if edit.location in places
        and held(replace(edit, location=places[edit.location]))[0] == edit.before
    }
    steps = []
    for step in pending.steps:
        own = [replace(e, location=places[e.location]) for e in step.edits if e.location in applies]
        settles = (
            c._replace(location=named(c.location) if c.theirs is None else standing[c.location])
            for c in step.settles
            if c.theirs is None or c.location in standing
        )
        steps.append(replace(step, edits=tuple(own), settles=tuple(settles)))
    left = tuple(step for step in steps if step.matters)
    return replace(pending, steps=left, clashes=tuple(clashes), sheets=kept)


def new_names(pending: Pending, sheets: Mapping[SheetKey, Texts]) -> dict[SheetKey, SheetKey]:
    """What the sheets that were edited are called now, if they are there at all."""
    return {
        key: now
        for key, old in pending.sheets.items()
        if (now := key if key in sheets else _renamed(key, old, sheets, pending.sheets))
    }


def _as_edits(clashes: Iterable[Clash]) -> list[Edit]:
    return [Edit(c.location, c.theirs, c.mine) for c in clashes if c.theirs is not None]


def _renamed(
    key: SheetKey, old: Texts, sheets: Mapping[SheetKey, Texts], taken: Collection[SheetKey]
) -> SheetKey | None:
    """The sheet that has most of the rows of one whose name, or whose file's name, is gone."""
    rows = {_longest(row) for row in old.values()}
    own = [other for other in sheets if other[0] == key[0]] or sheets
    others = (other for other in own if other not in taken)
    shared = {other: len(rows & {*map(_longest, sheets[other].values())}) for other in others}
    best = max(shared, key=shared.__getitem__, default=None)
    return best if best and 2 * shared[best] > len(rows) else None


def _places(old: Texts, new: Texts, edits: list[Edit], key: SheetKey) -> dict[Location, Location]:
    """Where each edit's cell is now. That of a row which has gone is left out."""
    written: dict[int, dict[int, str]] = defaultdict(dict)
    for edit in edits:
        written[edit.location.row][column_index(edit.location.column)] = edit.after
    if old == new:
        return {edit.location: replace(edit.location, file=key[0], sheet=key[1]) for edit in edits}
    columns = _columns(old, new, written)
    rows = _rows(old, new, columns, written)
    return {
        at: Location(*key, rows[at.row], column_letter(columns[column]))
        for at in (edit.location for edit in edits)
        if at.row in rows and (column := column_index(at.column)) in columns
    }


def _columns(old: Texts, new: Texts, written: Texts) -> dict[int, int]:
    """Columns are known by what they hold. One that the edits add goes where there is room."""
    was, now, added = map(_by_column, (old, new, written))
    pairs = [
        (-both / (len(mine) + len(theirs) - both), abs(a - b), a, b)
        for a, mine in (added | was).items()
        for b, theirs in now.items()
        if (both := len(mine & theirs))
    ]
    moved: dict[int, int] = {}
    for _, _, a, b in sorted(pairs, key=lambda pair: (pair[2] not in was, pair)):
        if a not in moved and b not in moved.values():
            moved[a] = b
    moved |= {a: a for a in was.keys() - moved.keys() if a not in moved.values()}
    for a in sorted(added.keys() - was.keys() - moved.keys()):
        moved[a] = next(b for b in count(a) if b not in now and b not in moved.values())
    return moved


def _by_column(rows: Texts) -> dict[int, set[str]]:
    columns = defaultdict(set)
    for row in rows.values():
        for column, text in row.items():
            columns[column].add(text)
    return columns


def _rows(old: Texts, new: Texts, columns: Mapping[int, int], written: Texts) -> dict[int, int]:
    shared = {column: column for column in columns.values()}
    # Mostly the edited rows are as they were, and only their likes need be looked at.
    texts = {*map(_longest, _in_columns({n: old.get(n, {}) for n in written}, columns).values())}
    was, now = _in_columns(_around(old, texts), columns), _in_columns(_around(new, texts), shared)
    if all(texts) and written.keys() <= (moved := _unchanged(was, now)).keys():
        return moved

    was, mine, now = (
        _in_columns(old, columns),
        _in_columns(written, columns),
        _in_columns(new, shared),
    )
    moved = _unchanged(was, now)
    _pair(moved, *({n: _longest(row) for n, row in rows.items()} for rows in (was, now)))
    free = {n: now[n] for n in now.keys() - moved.values()}
    for n in sorted(mine.keys() - moved.keys(), key=lambda n: (n not in was, n)):
        if n in was:
            found = _likest(was[n], free)
        else:  # an added row, unless it has been saved or typed in already
            filled = {column: text for column, text in mine[n].items() if text}.items()
            found = next((m for m, row in free.items() if filled <= row.items()), None)
            above = moved.get(max((m for m in moved if m < n), default=0), 0)
            room = (m for m in count(above + 1) if m not in new and m not in moved.values())
            found = found or next(room)
        if found:
            moved[n] = found
            free.pop(found, None)
    return moved


def _in_columns(rows: Texts, columns: Mapping[int, int]) -> Texts:
    return {n: {columns[c]: t for c, t in row.items() if c in columns} for n, row in rows.items()}


def _around(rows: Texts, texts: set[str]) -> Texts:
    """The rows with any of these texts, and their neighbours."""
    found = (n for n, row in rows.items() if not texts.isdisjoint(row.values()))
    return {m: rows[m] for n in found for m in (n - 1, n, n + 1) if m in rows}


def _unchanged(was: Texts, now: Texts) -> dict[int, int]:
    """Where the rows that say the same are now. Like rows are told apart by their neighbours."""
    said = [{n: frozenset(row.items()) for n, row in rows.items()} for rows in (was, now)]
    moved: dict[int, int] = {}
    for near in ((-1, 0, 1), (0,), (-1, 0), (0, 1)):
        left = zip(said, ({*moved}, {*moved.values()}), strict=True)
        keys = (
            {n: tuple([rows.get(n + step) for step in near]) for n in rows if n not in taken}
            for rows, taken in left
        )
        _pair(moved, *keys)
    return moved


def _pair(moved: dict[int, int], *keys: Mapping[int, Hashable]) -> None:
    """Old and new rows with one key pair off in order, unless one of several like rows has gone."""
    old, new = (defaultdict[Hashable, list[int]](list) for _ in keys)
    for side, rows, taken in zip((old, new), keys, (moved.keys(), {*moved.values()}), strict=True):
        for n, key in rows.items():
            if n not in taken:
                side[key].append(n)
    for key, own in old.items():
        if len(own) <= len(others := new.get(key, ())):
            moved.update(zip(own, others, strict=False))


def _longest(row: Mapping[int, str]) -> str:
    return max(row.values(), key=len, default="")


def _likest(row: Mapping[int, str], others: Texts) -> int | None:
    """One with most of its words, or else the only one that has the rest of its cells."""
    from rapidfuzz import fuzz, process

    joined = {n: " ".join(other.values()) for n, other in others.items()}
    text = " ".join(row[column] for column in sorted(row))
    if best := process.extractOne(text, joined, scorer=fuzz.ratio, score_cutoff=_ALIKE):
        return best[2]
    rest = {column: text for column, text in row.items() if text != _longest(row)}.items()
    alike = [n for n, other in others.items() if rest and rest <= other.items()]
    return alike[0] if len(alike) == 1 else None
