"""Giving each question its band or category, or saying why it has none."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from cardsmith.games.model import Game
from cardsmith.ingest.apply.fill_down import carried_down, written_once
from cardsmith.ingest.cells import Cell
from cardsmith.ingest.groups.fills import labels_by_fills
from cardsmith.ingest.groups.game import MOST_COMPARED, GameFinder, GameFound, Name, as_quiz
from cardsmith.ingest.groups.names import KnownNames
from cardsmith.ingest.groups.renames import Renames
from cardsmith.ingest.groups.sources import Source, Sources
from cardsmith.ingest.headers import GROUPS
from cardsmith.ingest.log import Log, cutting, map_fix
from cardsmith.ingest.names import whole_number
from cardsmith.ingest.record import Record
from cardsmith.ingest.table import EMPTY, Label, Table
from cardsmith.model.changes import fix_of, reword_cell
from cardsmith.model.fixes import ChangeSettings, EditCells, Fix
from cardsmith.model.places import Location
from cardsmith.words.catalogue import joined, sentence
from cardsmith.words.phrases import closest

_NOWHERE = Source("", ())


class Grouping(NamedTuple):
    """The game, each record's group in it, the names as typed, and where each table has them."""

    game: Game
    groups: Mapping[Record, str]
    names: Sequence[Name]
    sources: Mapping[Table, Source]


def find_groups(
    records: Sequence[Record],
    known: KnownNames,
    finder: GameFinder,
    renames: Renames,
    exported: set[str],
    log: Log,
) -> Grouping:
    """`exported` names the files that Cardsmith wrote, where a blank cell means no group."""
    tables: dict[Table, list[Record]] = defaultdict(list)
    for record in records:
        tables[record.table].append(record)
    places, forced = Sources(tables, known, finder.game, renames), finder.game
    sources = {table: places.best(table) or _NOWHERE for table in tables}
    labels: dict[Record, Label | None] = dict.fromkeys(records)
    for table, source in sources.items():
        filled = _completed(source, tables[table], table.sheet.file in exported, log)
        labels.update(zip(tables[table], renames.apply(filled), strict=False))
    given = (cell.text for source in sources.values() for cell in source.cells)
    fills = (cell.fill for record in records for cell in record.row.cells.values())
    verdict = finder.decide(_names(labels, sources), len(records))
    if forced is None or forced.groups:
        named = {t for t, source in sources.items() if source.kind and verdict.game.groups}
        plain = {record: label for record, label in labels.items() if record.table not in named}
        if coloured := labels_by_fills(plain, known, forced, renames, log):
            labels |= coloured
            sources |= dict.fromkeys((record.table for record in coloured), Source("fill", ()))
            verdict = finder.decide(_names(labels, sources), len(records))
    if renames.given:
        rounds = [x.cell.text for t, s in sources.items() for x in _numbered(s, t) if x]
        renames.report_unused([*given, *fills, *rounds], log)
    _reject_strays(verdict, log)
    if verdict.game.groups:
        for table, source in sources.items():
            if lacking := [record for record in tables[table] if labels[record] is None]:
                _reject_unlabelled(lacking, source, verdict.game, log)
        _check_band_numbers(verdict.names, verdict.game, log)
    else:
        _explain_quiz(verdict, tables if forced is None else {}, log)
    groups = {record: key for name, key in verdict.keys.items() for record in name.records}
    return Grouping(verdict.game, groups, verdict.names, sources)


def _completed(
    source: Source, records: Sequence[Record], exported: bool, log: Log
) -> Sequence[Label | None]:
    """A source's labels, where a name that is written once holds for the blank cells below it."""
    table = records[0].table
    labels = _numbered(source, table)
    if source.column < 0 or exported or all(labels):
        return labels
    # A name that stands beside a draft or a cut question holds as well.
    status, by_row = records[0].reading.column("status"), {}
    for row in table.rows if status >= 0 else ():
        if row.cells.get(status, EMPTY).text and row.number not in table.repeats:
            cell = row.cells.get(source.column, EMPTY)
            by_row[row.number] = Label(cell, row.number, source.column) if cell.text else None
    by_row = dict(
        zip(by_row, _numbered(replace(source, labels=[*by_row.values()]), table), strict=True)
    )
    by_row |= zip((record.row.number for record in records), labels, strict=True)
    numbers = sorted(by_row)
    if not written_once([x and (x.cell.text or "?") for x in map(by_row.get, numbers)]):
        return labels
    blanks = [record for record, label in zip(records, labels, strict=True) if not label]
    message = sentence("ingest.filled_down", cells=len(blanks))
    log.report("info", "filled-down", message, [blanks[0].locate(source.column)])
    carried = dict(zip(numbers, carried_down([by_row[n] for n in numbers]), strict=True))
    return [carried[record.row.number] for record in records]


def _numbered(source: Source, table: Table) -> Sequence[Label | None]:
    """A card says 'Round 2', where the column Round says 2."""
    if source.kind != "round":
        return source.labels
    title = table.titles.get(source.column, "")
    return [
        x._replace(cell=Cell(f"{title} {x.cell.text}")) if x and x.cell.text.isdigit() else x
        for x in source.labels
    ]


def _names(labels: Mapping[Record, Label | None], sources: Mapping[Table, Source]) -> list[Name]:
    alike: dict[object, dict[Record, Label]] = defaultdict(dict)
    for record, label in labels.items():
        if label:
            cell = label.cell
            alike[cell.text, cell.value, cell.problem, sources[record.table].rolls][record] = label
    return [
        Name(label.cell, sources[record.table].kind, sources[record.table].rolls, found)
        for found in alike.values()
        for record, label in [next(iter(found.items()))]
    ]


def _places(name: Name) -> list[Location]:
    """The cells that hold a name; for a sheet's name, its first question."""
    cells = [r.table.sheet.locate(x.row, x.column) for r, x in name.records.items() if x.row]
    return list(dict.fromkeys(cells)) or [next(iter(name.records)).locate()]


def _corrections(name: Name, meant: str) -> list[Fix]:
    """The ways to read one name as another: by an option, or by changing its cells."""
    text = name.cell.text
    settings = (("category", f"{text}={meant}"),)
    rename = ChangeSettings(sentence("ingest.fix_read_as", meant=meant), settings)
    return [_changed_to(name, meant), rename] if _is_in_cells(name) and text != meant else [rename]


def _last_resorts(name: Name, near: str | None, labels: Sequence[str]) -> list[EditCells]:
    """A slip that is in no cell is mended by hand. A cut is better than a guess at the name."""
    text, cut = name.cell.text, cutting([*name.records])
    if _is_in_cells(name):
        guesses = labels if cut and not near else ()
        return [*cut, *(_changed_to(name, label) for label in guesses if label != text)]
    if not near or near == text:
        return [*cut]
    edit = _changed_to(name, near)
    clean = [("", edit.changes[0].origin.file), ("category", f"{text}={near}")]
    cause = sentence("mend.not_typed", text=text, meant=near)
    advice = joined([cause, sentence("mend.clean_workbook", file=clean)])
    return [replace(edit, edits=(), by_hand=advice)]


def _is_in_cells(name: Name) -> bool:
    label = next(iter(name.records.values()))
    return bool(label.row and label.typed and name.source in (*GROUPS, "unnamed", "heading"))


def _changed_to(name: Name, meant: str) -> EditCells:
    changes = (change for at in _places(name) for change in reword_cell(at, name.cell.text, meant))
    (fix,) = fix_of(sentence("ingest.fix_change_to", meant=meant), changes)
    return fix


def _reject_strays(verdict: GameFound, log: Log) -> None:
    """An error for each name that the game does not have."""
    game = verdict.game
    labels = [group.label for group in game.groups]
    for place, name in enumerate(name for name in verdict.names if name not in verdict.keys):
        text, near = name.cell.text, verdict.slips.get(name)
        if name.cell.problem:
            log.reject(name.records, "broken-cell", name.cell.problem, _places(name))
            continue
        if near is None and place < MOST_COMPARED and text[:1].isalpha():
            near = closest(text, labels)
        options = [f"{g.label} ({g.roll_range})" if g.rolls else g.label for g in game.groups]
        any_will_do = name not in verdict.slips and not game.has_bands
        cure = "ingest.mend_slip" if near else "ingest.mend_stray"
        named = name.source in ("sheet", "heading", "fill")
        message = sentence(
            "ingest.unknown_group",
            subject=sentence(f"ingest.named_by_{name.source}") if named else "",
            text=text,
            cause=sentence(f"ingest.not_a_{game.group_noun}", die=game.die, options=options),
            cure=sentence(cure, text=text, meant=near or labels[-1]),
            sheet=sentence("ingest.leave_sheet_out") if name.source == "sheet" else "",
            quiz=sentence("ingest.any_will_do") if any_will_do else "",
        )
        fixes = [*(_corrections(name, near) if near else ()), *[as_quiz()] * any_will_do]
        others = _last_resorts(name, near, labels if place < MOST_COMPARED else ())
        log.reject(
            name.records, f"unknown-{game.group_noun}", message, _places(name), fixes, others
        )


def _reject_unlabelled(records: Sequence[Record], source: Source, game: Game, log: Log) -> None:
    noun, reading = game.group_noun, records[0].reading
    column = next((c for c in (source.column, *map(reading.column, GROUPS[:4])) if c >= 0), -1)
    way = "cell" if column >= 0 else source.kind if source.kind in ("fill", "heading") else "column"
    labels = [group.label for group in game.groups]
    examples = sentence(f"ingest.examples_of_{noun}", die=game.die, labels=labels)
    cure = sentence(f"ingest.add_group_{way}", examples=examples, noun=noun, header=noun.title())
    message = sentence("ingest.no_group", count=len(records), noun=noun, game=game, cure=cure)
    cells = [record.locate(column) for record in records]
    log.reject(records, f"missing-{noun}", message, cells, [as_quiz()])


def _check_band_numbers(names: Sequence[Name], game: Game, log: Log) -> None:
    """1 to 4 under the header Band may be rolls, or may count the four bands."""
    numbers = {whole_number(name.cell.text) or 0 for name in names}
    few = len(numbers) > 2 and numbers <= set(range(1, len(game.groups) + 1))
    if few and names[0].source in ("band", "colour"):
        record, label = next(iter(names[0].records.items()))
        roll = map_fix("ingest.fix_rolls", roll=record.table.option_name(label.column))
        counting = tuple(("category", f"{n}={key}") for n, key in enumerate(game.by_key, 1))
        message = sentence("ingest.numbered_bands", rolls=roll.settings, counting=counting)
        count = ChangeSettings(sentence("ingest.fix_count_bands"), counting)
        log.refuse("ambiguous", message, [record.table.locate(label.column)], [count, roll])


def _explain_quiz(verdict: GameFound, unforced: Mapping[Table, object], log: Log) -> None:
    """A quiz takes any category, so a likely slip is only a warning."""
    for name, near in verdict.slips.items():
        text = name.cell.text
        settings = [("category", f"{text}={near}")]
        message = sentence("ingest.category_slip", text=text, near=near, settings=settings)
        fixes, others = _corrections(name, near), _last_resorts(name, near, ())
        log.report("warning", "unknown-category", message, _places(name), fixes, others)
    if not unforced:
        return
    count = len(verdict.topics)
    merge = sentence("ingest.merge_two") if count > 6 else ""
    found = sentence("ingest.some_categories" if count else "ingest.no_categories", count=count)
    log.report("info", "quiz", sentence("ingest.why_a_quiz", found=found, merge=merge))
    for sheet in (table.sheet for table in unforced if table.sheet.has_rules and not verdict.names):
        log.pass_over(sheet, sentence("ingest.conditional_colours"))
