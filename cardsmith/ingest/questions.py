"""Records as questions that know their cells, and tables as the summary of what was read."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from cardsmith.ingest.apply.details import order_difficulties, read_allow, read_counts
from cardsmith.ingest.found import TableSummary
from cardsmith.ingest.groups.sources import Source
from cardsmith.ingest.headers import GROUPS
from cardsmith.ingest.log import Log
from cardsmith.ingest.record import Record
from cardsmith.ingest.table import Table
from cardsmith.model.deck import PLAIN_FIELDS, Question
from cardsmith.model.places import Origin, column_letter
from cardsmith.model.reading import Reading
from cardsmith.words.catalogue import sentence

Used = Mapping[str, Sequence[int]]
_FIELDS = {"wrong": "choices", "flag": "key", "second key": "key", "remark": "note"}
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


def having(records: Sequence[Record], role: str) -> list[Record]:
    return [record for record in records if role in record.reading.roles.values()]


def as_questions(
    records: Sequence[Record],
    ids: Mapping[Record, str],
    groups: Mapping[Record, str],
    used: Mapping[Table, Used],
    stated_levels: Sequence[str],
    log: Log,
) -> tuple[dict[Record, Question], tuple[str, ...]]:
    """The question of each record that no error keeps out, and their difficulties in order."""
    allowed = read_allow(having(records, "allow"), log)
    counts = {record: read_counts(record, log) for record in having(records, "asked")}
    valid = [record for record in records if log.accepts(record)]

    def text(record: Record, field: str) -> str:
        return record.cell(used[record.table].get(field, (-1,))[0]).text

    levels = [text(record, "difficulty") for record in valid]
    difficulties = order_difficulties(levels, stated_levels)
    letters = {table: _letters(columns) for table, columns in used.items()}
    questions = {
        r: Question(
            ids.get(r, ""),
            r.question.text,
            r.answer.text,
            groups.get(r, ""),
            r.note.text,
            difficulty=level and difficulties[level.casefold()],
            choices=tuple([choice.text for choice in r.choices]) if r.choices else (),
            question_emphasis=r.question.emphasis,
            answer_emphasis=r.answer.emphasis,
            note_emphasis=r.note.emphasis,
            asked=counts.get(r, (0, 0))[0],
            correct=counts.get(r, (0, 0))[1],
            allow=allowed.get(r, ()),
            origin=_origin(r, used[r.table], letters[r.table]),
            choice_emphasis=tuple(x.emphasis for x in r.choices)
            if r.choices and any(x.emphasis for x in r.choices)
            else (),
            **{field: text(r, field) for field in PLAIN_FIELDS},
        )
        for r, level in zip(valid, levels, strict=True)
    }
    return questions, tuple(difficulties.values())


def _letters(used: Used) -> dict[str, str]:
    """One column for each field. Where the right choice is marked, the answer's is the first."""
    letters = {field: column_letter(columns[0]) for field, columns in used.items()}
    return (
        letters
        if "choices" not in used
        else letters | {"answer": letters.get("answer", letters["choices"])}
    )


def _origin(record: Record, used: Used, letters: Mapping[str, str]) -> Origin:
    sheet = record.table.sheet
    if not sheet.moved:
        return Origin(sheet.file, sheet.name, record.row.number, letters, sheet.unit)
    home, columns = record.locate(), {}
    for field, (column, *_) in used.items():
        at = record.locate(column)
        name = f"{at.sheet}!" if at.sheet != home.sheet else ""
        columns[field] = f"{name}{at.column}{at.row}" if name or at.row != home.row else at.column
    return Origin(home.file, home.sheet, home.row, columns, home.unit)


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
        sheet = first.sheet
        summaries.append(
            TableSummary(sheet.file, sheet.name, first.header_row, named, count, first.layout)
        )
    return tuple(summaries)
