"""One row of a table, as the editor fills it in: which cell takes which field."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import count, zip_longest

from cardsmith.ingest.headers import PLAIN, WEAK, read_header
from cardsmith.mend.editing import grid_at
from cardsmith.mend.placing import NoCellError
from cardsmith.mend.whereabouts import KEYS
from cardsmith.model.deck import BETWEEN_ANSWERS
from cardsmith.model.fixes import Edit
from cardsmith.model.places import Location, column_index, column_letter
from cardsmith.model.reading import Reading
from cardsmith.project.desk.view import DeskView
from cardsmith.words.catalogue import sentence

_NEW_COLUMNS = {
    "note": "Note",
    "picture": "Picture",
    "answer_picture": "Answer picture",
    "category": "Topic",
}
_NAMING = ("text", *KEYS)


def columns_for(view: DeskView, reading: Reading, role: str) -> Sequence[int]:
    """A column that is headed for a role has none yet, while it is empty."""
    titles = reading.region.titles
    idle = {c: read_header(title) for c, title in titles.items() if c not in reading.roles}
    least = WEAK if role == "category" else PLAIN  # as Topic is
    headed = [c for c, header in idle.items() if header.field == role and header.strength >= least]
    rows = view.entries.rows.get((reading.region.file, reading.region.sheet), {})

    def is_empty(column: int) -> bool:
        cells = (row.cells[column] for row in rows.values() if column in row.cells)
        return all(cell.text in ("", titles[column]) for cell in cells)

    return sorted([*reading.columns(role), *filter(is_empty, headed)])


def most_wrong(view: DeskView, reading: Reading | None) -> int:
    """How many wrong choices a row has cells for."""
    if not reading or reading.choices not in ("", "columns"):
        return 0
    if wrong := columns_for(view, reading, "wrong"):
        return len(wrong)
    known = reading.key in ("first", "last", *_NAMING) or not reading.choices
    return max(len(columns_for(view, reading, "choices")) - 1, 0) if known else 0


class RowCells:
    """Gathers the edits of one row, and of any column that must be added for it."""

    def __init__(self, view: DeskView, reading: Reading, row: int) -> None:
        self._view, self._reading, self._row = view, reading, row
        self._texts: dict[Location, str] = {}

    @property
    def edits(self) -> list[Edit]:
        """A cell that says so already keeps its spaces."""
        edits = (Edit(at, self._view.sheets.held(at), text) for at, text in self._texts.items())
        return [edit for edit in edits if edit.before.split() != edit.after.split()]

    def cell(self, column: int) -> Location:
        region = self._reading.region
        return Location(region.file, region.sheet, self._row, column_letter(column))

    def put(self, column: int, text: str) -> None:
        self._texts[self.cell(column)] = text

    def put_field(self, role: str, text: str) -> None:
        if columns := columns_for(self._view, self._reading, role):
            self.put(columns[0], text)
        elif text:
            self.put(self._new_column(role), text)

    def put_group(self, key: str) -> None:
        """A quiz's first topic brings its column."""
        view, reading = self._view, self._reading
        if columns := group_columns(view, reading):
            self.put(columns[0], key and group_text(view, key, reading.region.file))
        elif view.is_quiz:
            self.put_field("category", key)

    def put_choices(self, right: Sequence[str], choices: Sequence[str]) -> None:
        """Any `choices` have the `right` ones among them, and are in the order for the sheet."""
        reading, wrong = self._reading, [choice for choice in choices if choice not in right]
        answer = BETWEEN_ANSWERS.join(right)
        if len(choices) - 1 > most_wrong(self._view, reading):
            raise NoCellError(sentence("desk.no_cell_for_choice", file=reading.region.file))
        if not (columns := columns_for(self._view, reading, "wrong")):
            columns = columns_for(self._view, reading, "choices")
            if reading.key in ("first", "last") and reading.choices:
                choices = [answer, *wrong] if reading.key == "first" else [*wrong, answer]
                answer = ""
            elif reading.key in KEYS:
                choices = choices or right
                answer = self._key(map(choices.index, right))
            wrong = [*choices]
        for column, text in zip_longest(columns, wrong, fillvalue=""):
            self.put(int(column), text)
        if answer:
            self.put_field("answer", answer)

    def put_key(self, choice: Location, text: str) -> bool:
        """Makes the choice in this cell the right one, if the row has a key that can name it."""
        reading, cells = self._reading, [*map(self.cell, self._reading.columns("choices"))]
        if reading.choices != "columns" or choice not in cells or reading.key not in _NAMING:
            return False
        self.put_field("answer", self._key([cells.index(choice)]) if reading.key in KEYS else text)
        return True

    def _key(self, places: Iterable[int]) -> str:
        key = ",".join(str(KEYS[self._reading.key][place]) for place in sorted(places))
        held = self._view.sheets.held(self.cell(self._reading.column("answer")))
        return key.lower() if held.islower() else key

    def _new_column(self, role: str) -> int:
        reading, region = self._reading, self._reading.region
        if role not in _NEW_COLUMNS or len(self._view.entries.where.beside(reading)) > 1:
            raise NoCellError(sentence("desk.no_column", file=region.file, field=role))
        if not (top := region.header_row):
            title = _NEW_COLUMNS[role]
            raise NoCellError(sentence("mend.no_header", file=region.file, title=title))
        grid = grid_at(self._view.sheets.files.editable(region.file), self.cell(0))
        start = max(*reading.roles, *(c for c, title in region.titles.items() if title)) + 1
        free = (c for c in count(start) if self.cell(c) not in self._texts)
        column = next(c for c in free if grid.is_unused(c, top) and not grid.merge_at(top, c))
        for row in self._view.entries.where.header_rows(grid, reading):
            self._texts[replace(self.cell(column), row=row)] = _NEW_COLUMNS[role]
        return column


def group_columns(view: DeskView, reading: Reading) -> Sequence[int]:
    """The one that gives its questions their band or category, if any does."""
    for q in view.deck.questions:
        if q.origin and view.entries.where.reading_of(q.origin) is reading:
            if (letters := q.origin.columns.get("group", "")).isalpha():
                return [column_index(letters)]
            if q.group:
                return []
    roles = ("band", "roll", "colour", "category", "round")
    return [column for role in roles for column in columns_for(view, reading, role)][:1]


def group_text(view: DeskView, key: str, file: str) -> str:
    """What the sheet calls a band or a category: a roll of the die, perhaps."""
    origins = (q.origin for q in view.deck.questions if q.group == key and q.origin)
    cells = (o.locate("group") for o in origins if o.file == file and "group" in o.columns)
    if text := next(filter(None, (view.sheets.held(at).strip() for at in cells)), ""):
        return text
    group = view.game.by_key.get(key) if view.game else None
    return group.label if group else key
