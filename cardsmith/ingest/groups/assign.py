"""Giving each question its band or category, or saying why it has none."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from cardsmith.games.load import built_in
from cardsmith.games.model import Game
from cardsmith.ingest.apply.fill_down import carried_down, written_once
from cardsmith.ingest.cells import Cell
from cardsmith.ingest.groups.fills import labels_by_fills
from cardsmith.ingest.groups.game import MOST_COMPARED, Judge, Name, Verdict
from cardsmith.ingest.groups.names import KnownNames
from cardsmith.ingest.groups.renames import Renames
from cardsmith.ingest.groups.sources import Source, Sources
from cardsmith.ingest.headers import GROUPS
from cardsmith.ingest.log import Log
from cardsmith.ingest.names import whole_number
from cardsmith.ingest.record import Record
from cardsmith.ingest.table import Label, Table
from cardsmith.model.fixes import ChangeSettings, Edit, EditCells, Fix
from cardsmith.model.places import Location
from cardsmith.words.phrases import closest, counted, listed, quoted
from cardsmith.words.settings import as_flags

AS_QUIZ = ChangeSettings("Make plain cards, with one question each", (("game", "quiz"),))
_NOWHERE = Source("", ())


@dataclass(frozen=True)
class Grouping:
    """The game, each record's group in it, the names as typed, and where each table has them."""

    game: Game
    groups: Mapping[Record, str]
    names: Sequence[Name]
    sources: Mapping[Table, Source]


def find_groups(
    records: Sequence[Record],
    known: KnownNames,
    judge: Judge,
    renames: Renames,
    exported: set[str],
    log: Log,
) -> Grouping:
    """`exported` names the files that Cardsmith wrote, where a blank cell means no group."""
    tables: dict[Table, list[Record]] = defaultdict(list)
    for record in records:
        tables[record.table].append(record)
    finder, forced = Sources(tables, known, judge.game, renames), judge.game
    sources = {table: finder.best(table) or _NOWHERE for table in tables}
    labels: dict[Record, Label | None] = dict.fromkeys(records)
    for table, source in sources.items():
        filled = _completed(source, tables[table], table.sheet.file in exported, log)
        labels.update(zip(tables[table], map(renames.apply, filled), strict=False))
    given = (cell.text for source in sources.values() for cell in source.cells)
    fills = (cell.fill for record in records for cell in record.row.cells.values())
    verdict = judge.decide(_names(labels, sources), len(records))
    if forced is None or forced.groups:
        plain = {
            r: x for r, x in labels.items() if not (verdict.game.groups and sources[r.table].kind)
        }
        if coloured := labels_by_fills(plain, known, forced, renames, log):
            labels |= coloured
            sources |= dict.fromkeys((record.table for record in coloured), Source("fill", ()))
            verdict = judge.decide(_names(labels, sources), len(records))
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
    labels = _numbered(source, records[0].table)
    if (
        source.column < 0
        or exported
        or not written_once([x and (x.cell.text or "?") for x in labels])
    ):
        return labels
    blanks = [record for record, label in zip(records, labels, strict=True) if not label]
    message = (
        f"{counted(len(blanks), 'blank cell')} in this column took the name that stands above. "
        "Fill them in before you sort the rows."
    )
    log.report("info", "filled-down", message, [blanks[0].locate(source.column)])
    return carried_down(labels)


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
    label = next(iter(name.records.values()))
    edits = tuple(Edit(at, text, meant) for at in _places(name) if not at.unit)
    rename = ChangeSettings(f"Read it as {meant}", (("category", f"{text}={meant}"),))
    editable = edits and label.row and label.typed and name.source in (*GROUPS, "unnamed")
    return [*([EditCells(f"Change to {meant}", edits)] if editable else []), rename]


def _reject_strays(verdict: Verdict, log: Log) -> None:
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
        if game.rules == "moot":
            ranges = listed((f"{g.label} ({g.roll_range})" for g in game.groups), "or")
            cause = f"is not a roll from 1 to {game.die} or a single band: {ranges}."
        else:
            cause = f"is not one of the categories: {listed(labels, 'or')}."
        rename = as_flags(("category", f"{text}={near or labels[-1]}"))
        cure = f"Did you mean {quoted(near)}? Correct it, or give {rename}." if near else ""
        cure = cure or f"Change it, or say where it belongs, like {rename}."
        if name.source == "sheet":
            cure += " To leave a sheet out, name the others with --sheet."
        fixes = _corrections(name, near) if near else []
        if name not in verdict.slips and game.rules != "moot":
            cure += " With --game quiz, any categories will do."
            fixes.append(AS_QUIZ)
        subject = {"sheet": "The name ", "heading": "The heading ", "fill": "The fill colour "}
        message = f"{subject.get(name.source, '')}{quoted(text)} {cause} {cure}"
        log.reject(name.records, f"unknown-{game.group_noun}", message, _places(name), fixes)


def _reject_unlabelled(records: Sequence[Record], source: Source, game: Game, log: Log) -> None:
    noun, reading = game.group_noun, records[0].reading
    examples = listed((group.label for group in game.groups), "or")
    examples = f"a roll from 1 to {game.die}, or {examples}" if noun == "band" else examples
    column = next((c for c in (source.column, *map(reading.column, GROUPS[:4])) if c >= 0), -1)
    if column >= 0:
        cure = f"Write {examples}."
    elif source.kind in ("fill", "heading"):
        cure = f"Give each a {'colour' if source.kind == 'fill' else 'heading'} like the rest."
    else:
        cure = (
            f"Add a column headed {noun.capitalize()} with {examples}, or name the one that "
            f"has them with --map {noun}=COLUMN."
        )
    message = (
        f"{counted(len(records), 'question')} {'has' if len(records) == 1 else 'have'} no {noun}, "
        f"which {game.title} needs. {cure} For plain cards without, give --game quiz."
    )
    log.reject(records, f"missing-{noun}", message, [r.locate(column) for r in records], [AS_QUIZ])


def _check_band_numbers(names: Sequence[Name], game: Game, log: Log) -> None:
    """1 to 4 under the header Band may be rolls, or may count the four bands."""
    numbers = {whole_number(name.cell.text) or 0 for name in names}
    few = len(numbers) > 2 and numbers <= set(range(1, len(game.groups) + 1))
    if few and names[0].source in ("band", "colour"):
        record, label = next(iter(names[0].records.items()))
        rolls = (("map", f"roll={record.table.option_name(label.column)}"),)
        counting = tuple(("category", f"{n}={key}") for n, key in enumerate(game.by_key, 1))
        log.refuse(
            "ambiguous",
            "The numbers in this column could be rolls of the die, or could count the bands. "
            f"If they are rolls, give {as_flags(*rolls)}. If they count the bands, give "
            f"{as_flags(*counting)}.",
            [record.table.locate(label.column)],
            [
                ChangeSettings("They count the bands", counting),
                ChangeSettings("They are rolls", rolls),
            ],
        )


def _explain_quiz(verdict: Verdict, unforced: Mapping[Table, object], log: Log) -> None:
    """A quiz takes any category, so a likely slip is only a warning."""
    for name, near in verdict.slips.items():
        message = (
            f"{quoted(name.cell.text)} is printed as it stands. Did you mean {quoted(near)}? "
            f"Correct it, or give {as_flags(('category', f'{name.cell.text}={near}'))}."
        )
        log.report("warning", "unknown-category", message, _places(name), _corrections(name, near))
    if not unforced:
        return
    count = len(verdict.topics)
    found = counted(count, "category", "categories") if count else "no bands or categories"
    merge = " (--category OLD=NEW merges two)" if count > 6 else ""
    message = (
        f"With {found}, this is a quiz: one question a card, and no board. MooT needs a Roll "
        f"column (1-{built_in('moot').die}) or a Band column (red, green, yellow or blue); "
        f"Maailmatrivia needs a Category column with exactly six categories{merge}. "
        "--map band=COLUMN or --map category=COLUMN names a column with another header."
    )
    log.report("info", "quiz", message)
    for sheet in (table.sheet for table in unforced if table.sheet.has_rules and not verdict.names):
        log.pass_over(
            sheet,
            "colours that come from conditional formatting are not read. If they show bands, "
            "name the column that sets them, with --map band=COLUMN.",
        )
