"""Correcting a reading by pointing at it: a column's role or a sheet, as import options."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from cardsmith.ingest.choose.mapping import FIELDS, ColumnMap, sheet_names
from cardsmith.ingest.headers import ANSWERS, GROUPS
from cardsmith.ingest.names import fold
from cardsmith.ingest.table import Table
from cardsmith.model.errors import CardsmithError
from cardsmith.model.places import column_letter
from cardsmith.model.reading import ReadOptions
from cardsmith.project.desk.sheet_grids import SheetGrid
from cardsmith.words.catalogue import sentence

ROLES = tuple(field for field in FIELDS if field != "roll")  # a band may be given as a roll
_SETS = ("choices", "wrong")
_KEYS = tuple(field for field in ANSWERS if field != "correct")
_ANSWERING = ("question", *_KEYS, *_SETS)


def with_role(
    reading: ReadOptions, grids: Sequence[SheetGrid], grid: SheetGrid, column: int, role: str
) -> ReadOptions:
    """The reading with this role for a column, there and under the same header elsewhere.

    An empty role leaves the column to the importer again.
    """
    chosen = _changed(grid, column, role)
    among = [each for each in grids if each.tables or each is grid]
    alike = [_shape(each) == _shape(grid) for each in among]
    names = [sheet_names(each.table)[0].casefold() for each in among]
    named: dict[str, dict[str, None]] = defaultdict(dict)
    for each, same in zip(among, alike, strict=True):
        own = sheet_names(each.table)
        sheet = "" if all(alike) else own[-1 if names.count(own[0].casefold()) > 1 else 0] + "!"
        for number, field in sorted((chosen if same else each.chosen).items()):
            named[field][sheet + _name_of(each.table, number)] = None
    old = ColumnMap(reading.columns)
    columns = {field: "none" for field in old.wanted if old.drops(field)}
    columns |= {field: ",".join(own) for field, own in named.items()}
    # The columns are those of this layout. A reading that was picked by name would overrule them.
    layouts = {each.table.layout for each in among}
    picked = [*reading.readings, *(layouts if columns and len(layouts) == 1 else ())]
    if {role, grid.roles.get(column)} & {*_ANSWERING}:
        picked = [name for name in picked if not name[-1:].isdigit()]
    if not columns:
        picked = [name for name in picked if name != "rows"]
    return replace(reading, columns=columns, readings=tuple(dict.fromkeys(picked)))


def with_sheet(
    reading: ReadOptions, grids: Sequence[SheetGrid], grid: SheetGrid, read: bool
) -> ReadOptions:
    """The reading with this sheet read too, or left out."""
    used = (each.sheet.name for each in grids if each.roles)
    names = [name for name in dict.fromkeys(reading.sheets or used) if name]
    own = grid.sheet.name or ""
    names = [name for name in names if name.strip().casefold() != own.strip().casefold()]
    if not (own and (read or names)):
        raise CardsmithError(sentence("review.only_sheet"))
    return replace(reading, sheets=(*names, *[own] * read))


def is_automatic(reading: ReadOptions) -> bool:
    return not any(vars(reading).values())


def _changed(grid: SheetGrid, column: int, role: str) -> dict[int, str]:
    """The editor's roles after this one. Naming one of a set of columns names them all."""
    now, was = {**grid.roles, **grid.chosen}, grid.chosen.get(column) or grid.roles.get(column)
    chosen = {c: field for c, field in grid.chosen.items() if c != column}
    if not role:
        return chosen
    if {role, was} == {"question", "answer"}:  # they change places
        other = {"question": "answer", "answer": "question"}
        return chosen | {c: other[field] for c, field in now.items() if field in other}
    sets = (*_SETS, "unused", *(("question", "answer") if len(grid.tables) > 1 else ()))
    chosen |= {c: field for c, field in now.items() if field in sets and field in (role, was)}
    if role not in sets:
        rivals = next((kind for kind in (_KEYS, GROUPS) if role in kind), (role,))
        chosen = {c: field for c, field in chosen.items() if field not in rivals}
    return chosen | {column: role}


def _shape(grid: SheetGrid) -> object:
    table = grid.table
    titles = sorted((column, title.casefold()) for column, title in table.titles.items())
    return table.layout, titles or (table.sheet.file, table.sheet.name)


def _name_of(table: Table, column: int) -> str:
    """By its header, which moves with it; else by a letter that cannot be taken for a header."""
    titles: Mapping[int, str] = table.titles
    title, letter, folded = (
        titles.get(column, ""),
        column_letter(column),
        [*map(fold, titles.values())],
    )
    plain = 2 < len(title) <= 40 and not {*",!=\n"} & {*title} and title.casefold() != "none"
    if plain and fold(title) and folded.count(fold(title)) == 1:
        return title
    return f"{letter}:{letter}" if fold(letter) in folded else letter
