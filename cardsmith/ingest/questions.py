"""Records as questions that know their cells, and tables as the summary of what was read."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from operator import attrgetter
from typing import Any

from cardsmith.ingest.apply.details import order_difficulties, read_allow, read_counts
from cardsmith.ingest.found import TableSummary
from cardsmith.ingest.groups.sources import Source
from cardsmith.ingest.headers import GROUPS
from cardsmith.ingest.log import Log
from cardsmith.ingest.origins import Origins, Used
from cardsmith.ingest.readers.limits import text_with
from cardsmith.ingest.record import Record
from cardsmith.ingest.table import Table
from cardsmith.model.deck import PLAIN_FIELDS, Question, make_question
from cardsmith.model.pictures import PICTURE_FIELDS
from cardsmith.model.reading import Reading
from cardsmith.words.catalogue import sentence

_FIELDS = {"wrong": "choices", "flag": "key", "second key": "key", "remark": "note"}
_HYPHENATED = attrgetter("hyphenated")
_ELSEWHERE = ("sheet", "header", "heading", "fill", "place", "rows")


def used_columns(reading: Reading, group: int, card: int, has_ids: bool) -> Used:
    """The columns of each field, from left to right. A role may have come to nothing."""
    roles = {
        column: _FIELDS.get(role, role)
        for column, role in reading.roles.items()
        if role not in (*GROUPS, "card", "number") and (role != "id" or has_ids)
    }
    used = defaultdict(list)
    for column, field in sorted((roles | {group: "group", card: "card"}).items()):
        if column >= 0:
            used[field].append(column)
    return dict(used)


def as_questions(
    records: Sequence[Record],
    ids: Mapping[Record, str],
    groups: Mapping[Record, str],
    used: Mapping[Table, Used],
    stated_levels: Sequence[str],
    log: Log,
) -> tuple[dict[Record, Question], tuple[str, ...]]:
    """The question of each record that no error keeps out, and their difficulties in order."""

    def texts(field: str, among: Sequence[Record]) -> dict[Record, str]:
        at = {table: columns[field][0] for table, columns in used.items() if field in columns}
        return {r: r.cell(at[r.table]).text for r in among if r.table in at} if at else {}

    # The fields that few questions have are given only to those, which is much quicker.
    rare: defaultdict[Record, dict[str, Any]] = defaultdict(dict)
    for record, allowed in read_allow([*texts("allow", records)], log).items():
        rare[record]["allow"] = allowed
    for record in texts("asked", records):
        rare[record]["asked"], rare[record]["correct"] = read_counts(record, log)
    valid = list(filter(log.accepts, records))
    levels = texts("difficulty", valid)
    difficulties = order_difficulties(levels.values(), stated_levels)
    for record, level in levels.items():
        rare[record]["difficulty"] = level and difficulties[level.casefold()]
    for field in PLAIN_FIELDS:
        for record, text in texts(field, valid).items():
            rare[record][field] = text
    origins = {table: Origins(columns) for table, columns in used.items()}
    spare = {table: _spare_columns(table, columns) for table, columns in used.items()}
    questions, length = {}, 0
    for r in valid:
        question, answer, note, more = r.question, r.answer, r.note, rare.get(r, {})
        soft = False
        if r.choices:
            soft = any(map(_HYPHENATED, r.choices))
            more["choices"] = tuple([choice.text for choice in r.choices])
            if any(emphasis := [choice.emphasis for choice in r.choices]):
                more["choice_emphasis"] = tuple(emphasis)
        if question.emphasis or answer.emphasis or note.emphasis:
            more["question_emphasis"], more["answer_emphasis"] = question.emphasis, answer.emphasis
            more["note_emphasis"] = note.emphasis
        if question.hyphenated or answer.hyphenated or note.hyphenated or soft:
            cells = (question, answer, note, *r.choices)
            more["hyphenated"] = tuple({word: 0 for cell in cells for word in cell.hyphenated})
        if columns := spare[r.table]:
            held = r.row.cells
            more["extra"] = tuple(
                [(t, held[c].text) for c, t in columns if c in held and held[c].text]
            )
        more["origin"] = origins[r.table].of(r)
        id_, group = ids.get(r, ""), groups.get(r, "")
        questions[r] = make_question(id_, question.text, answer.text, group, note.text, **more)
        length = text_with(questions[r], length)
    return questions, tuple(difficulties.values())


def _spare_columns(table: Table, used: Used) -> list[tuple[int, str]]:
    """The headed columns that no field took. Testers' counts in an export are worked out anew."""
    taken = {column for columns in used.values() for column in columns}
    return [
        (column, title)
        for column, title in sorted(table.titles.items())
        if column not in taken
        and table.header(column).field not in ("id", "card", *PICTURE_FIELDS)
        and not title.startswith("Testers ")
    ]


def summarise(
    used: Mapping[Table, Used], sources: Mapping[Table, Source], counts: Mapping[Table, int]
) -> tuple[TableSummary, ...]:
    """Where tables stand side by side, they share a summary that lists each one's columns."""
    together: dict[object, list[Table]] = defaultdict(list)
    for table in used:
        together[id(table.sheet), table.header_row].append(table)
    summaries = []
    for tables in together.values():
        places: dict[str, dict[str, None]] = defaultdict(dict)
        for table in tables:
            if table in sources and sources[table].kind in _ELSEWHERE:
                places["group"][sentence(f"ingest.group_from_{sources[table].kind}")] = None
            for field, columns in used[table].items():
                places[field] |= dict.fromkeys(map(table.place_of, columns))
        first, count = tables[0], sum(counts.get(table, 0) for table in tables)
        named = {field: ", ".join(found) for field, found in places.items()}
        file, sheet = first.sheet.file, first.sheet.name
        summaries.append(TableSummary(file, sheet, first.header_row, named, count, first.layout))
    return tuple(summaries)
