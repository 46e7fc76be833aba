"""Splitting a table that has several columns of questions into one table for each."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from cardsmith.ingest.apply.keys import KEY_STYLES, named_by
from cardsmith.ingest.cells import Cell, Row
from cardsmith.ingest.choose.profile import is_number
from cardsmith.ingest.groups.names import KnownNames
from cardsmith.ingest.headers import ANSWERS, CHOICES, PLAIN, Header
from cardsmith.ingest.names import asks, fold
from cardsmith.ingest.table import EMPTY, Label, Table, filled, joined, texts_in
from cardsmith.model.deck import PLAIN_FIELDS
from cardsmith.model.pictures import PICTURE_FIELDS

_OF_ONE_QUESTION = ("question", "note", *PLAIN_FIELDS, *ANSWERS, *CHOICES, *PICTURE_FIELDS)


def split_table(table: Table, known: KnownNames) -> list[Table]:
    table = _with_partners(table)
    questions = _question_columns(table)
    parts = _parts(table, questions, known) if len(questions) > 1 else []
    if not parts:
        clues = [c for c in questions if table.header(c).label and not table.header(c).subject]
        table = _with_clues(table, clues)
        return [replace(table, rows=_unmerged(table, questions)) if table.sheet.merges else table]
    own = {column for part in parts for column in part}
    parts[0] += [column for column in table.having(*PICTURE_FIELDS) if column not in own]
    own.update(parts[0])
    once = Counter(header.field for header in table.headers.values())
    shared = frozenset(
        c for c, h in table.headers.items() if c not in own and h.field and once[h.field] == 1
    )
    unknown = {c: title for c, title in table.titles.items() if not table.header(c).field}
    names = [table.header(c).subject or unknown.get(c, "") for c in questions]
    named = len(set(names)) == len(names) and all(names)
    is_card = _rows_are_cards(table, questions, shared, named)
    rows = _shared_out(_unmerged(table, questions), parts, shared)
    return [
        replace(
            table,
            titles={c: table.titles[c] for c in (*part, *shared) if c in table.titles},
            headers={c: table.header(c) for c in (*part, *shared)},
            rows=rows[place],
            siblings=len(parts),
            shared=shared,
            label=Label(Cell(name), table.header_row or 0, question) if named else None,
            place=place if is_card else None,
        )
        for place, (part, question, name) in enumerate(zip(parts, questions, names, strict=True))
    ]


def _with_clues(table: Table, columns: Sequence[int]) -> Table:
    """'Clue 1' to 'Clue 3' are the lines of one question. 'P1' to 'P3' may be its choices."""
    if len(columns) < 2:
        return table
    named = [
        any(named_by(key, [row.cells.get(c, EMPTY) for c in columns], x) for x in KEY_STYLES)
        for row in table.sample
        for answer in table.having(*ANSWERS)[:1]
        for key in texts_in([row], answer)
    ]
    vague = len(table.header(columns[0]).stem) == 1 and len(table.columns) > len(columns) + 1
    if vague and sum(named) > 0.8 * len(named):
        choices = {c: table.header(c)._replace(field="choices") for c in columns}
        return replace(table, headers={**table.headers, **choices})
    rows = []
    for row in table.rows:
        clues = [row.cells[column] for column in columns if column in filled(row)]
        cells = {c: cell for c, cell in row.cells.items() if c not in columns}
        cells |= {columns[0]: joined(clues, "\n")} if clues else {}
        rows.append(row._replace(cells=dict(sorted(cells.items()))))
    headers = {**table.headers, **dict.fromkeys(columns[1:], Header("unused", PLAIN))}
    return replace(table, rows=rows, headers=headers)


def _with_partners(table: Table) -> Table:
    """Find the questions of 'History, History answer' and of 'History, Answer, Sport, Answer'."""
    answers, headers = table.having("answer"), dict(table.headers)
    by_title = {fold(title): column for column, title in table.titles.items()}
    by_title |= {fold(table.header(column).subject): column for column in table.having("question")}
    unasked = len(answers) > 1 and not table.having("question")
    for column in answers:
        subject = fold(headers[column].subject)
        partner = by_title.get(subject, -1) if subject else -1
        partner = column - 1 if partner < 0 and unasked and column - 1 in table.titles else partner
        header = table.header(partner)
        pictured = unasked and header.field == "picture"
        if partner >= 0 and (header.field == "question" or header.strength < PLAIN or pictured):
            name = header.subject if header.field == "question" else table.titles[partner]
            strength, languages = max(header.strength, PLAIN), headers[column].languages
            headers[partner] = Header("question", strength, subject=name, languages=languages)
            headers[column] = headers[column]._replace(
                strength=max(headers[column].strength, PLAIN)
            )
    return table if headers == table.headers else replace(table, headers=headers)


def _question_columns(table: Table) -> list[int]:
    """Those most plainly headed so, if they hold more than numbers; or else those that ask."""
    rows = [row for row in table.sample if len(row.cells) > 1]
    headed = [c for c in table.having("question") if not _all_numbers(texts_in(rows, c))]
    strongest = max((table.header(column).strength for column in headed), default=0)
    free = table.columns[:200]
    if headed:  # a further table may stand beyond an empty column, with no header
        free = [c for c in free if c not in table.titles and c - 1 not in free and c > headed[-1]]
    elif table.having(*ANSWERS, *CHOICES):
        return []
    asking = [c for c in free if 2 * sum(map(asks, texts := texts_in(rows, c))) >= len(texts) > 0]
    return [column for column in headed if table.header(column).strength == strongest] + asking


def _all_numbers(texts: Sequence[str]) -> bool:
    return sum(map(is_number, texts)) > 0.8 * len(texts)


def _parts(table: Table, questions: Sequence[int], known: KnownNames) -> list[list[int]]:
    """The columns that go with each column of questions; nothing if one would have no answers."""
    answers = table.having(*ANSWERS)
    if len(answers) == len(questions) and answers[0] > questions[-1]:
        return _in_order(table, questions)
    parts = _in_runs(table, questions, known)

    def is_answered(part: Sequence[int], question: int) -> bool:
        if table.header(question).field:
            return any(table.header(column).field in (*ANSWERS, *CHOICES) for column in part)
        return question + 1 in part

    return parts if all(map(is_answered, parts, questions)) else []


def _in_order(table: Table, questions: Sequence[int]) -> list[list[int]]:
    """All the questions and then all the answers: those of one label or place go together."""
    by_field = defaultdict(list)
    for column, header in sorted(table.headers.items()):
        by_field["answer" if header.field in ANSWERS else header.field].append(column)
    by_field["question"] = list(questions)

    def marks(columns: Sequence[int]) -> dict[tuple[str, str], int]:
        return {(table.header(c).label, fold(table.header(c).subject)): c for c in columns}

    kinds = [
        [marks(columns)[mark] for mark in marks(questions)]
        if len(marks(columns)) == len(columns) and marks(columns).keys() == marks(questions).keys()
        else columns
        for field, columns in by_field.items()
        if field and len(columns) == len(questions)
    ]
    return [list(part) for part in zip(*kinds, strict=True)]


def _in_runs(table: Table, questions: Sequence[int], known: KnownNames) -> list[list[int]]:
    """Each part runs from the columns that lead its question to the next part."""

    def kind(column: int) -> str:
        texts = texts_in(table.sample, column)
        by_content = "number" if _all_numbers(texts) else "text" if texts else ""
        return (
            table.header(column).field
            or (known.knows_most(map(Cell, texts)) and "group")
            or by_content
        )

    counts = Counter(header.field for header in table.headers.values())
    leading = [
        kind(column)
        for column in range(max(questions[0] - 8, 0), questions[0])
        if counts[table.header(column).field] != 1 or not table.header(column).field
    ]
    starts = []
    for before, start in pairwise([-2, *questions]):
        wanted = [*leading, ""]
        while start - 1 > before + 1 and (found := kind(start - 1)) in wanted:
            wanted.remove(found)
            start -= 1
        starts.append(start)
    parts: list[list[int]] = [[] for _ in starts]
    for column in table.columns:
        place, field = bisect_right(starts, column) - 1, table.header(column).field
        last_alone = place == len(starts) - 1 and counts[field] == 1 and field
        if place >= 0 and (not last_alone or field in _OF_ONE_QUESTION):
            parts[place].append(column)
    return parts


def _shared_out(
    rows: Sequence[Row], parts: Sequence[Sequence[int]], shared: frozenset[int]
) -> list[list[Row]]:
    """Each part's rows. Cells of no part go to the first, which accounts for them."""
    owners = {column: place for place, part in enumerate(parts) for column in part}
    result: list[list[Row]] = [[] for _ in parts]
    leftmost = min(owners)
    for row in rows:
        common = {column: cell for column, cell in row.cells.items() if column in shared}
        own: dict[int, dict[int, Cell]] = defaultdict(dict)
        for column, cell in row.cells.items():
            if column not in shared:
                own[owners.get(column, 0)][column] = cell
        if len(cells := filled(row)) == 1 and min(cells) < leftmost and not common:
            common, own = dict(row.cells), {}  # a heading over all the parts
        for place, cells in (own or {place: {} for place in range(len(parts))[:8]}).items():
            result[place].append(Row(row.number, common | cells, row.hidden))
    return result


def _rows_are_cards(
    table: Table, questions: Sequence[int], shared: frozenset[int], named: bool
) -> bool:
    """Lists that merely stand side by side have gaps between them, or the very same header."""
    if any(table.header(column).field == "card" for column in shared):
        return True
    numbered = len({table.header(column).label for column in questions}) == len(questions)
    gapless = set(table.columns) >= set(range(questions[0], questions[-1]))
    titled = table.caption is not None and filled(table.caption).keys() >= set(questions)
    return (numbered and bool(table.header(questions[0]).field)) or (gapless and (titled or named))


def _unmerged(table: Table, questions: Sequence[int]) -> Sequence[Row]:
    """The rows, with a cell that is merged downwards repeated in each of them."""
    rows, skipped = list(table.rows), set(questions)
    numbers = [row.number for row in rows]
    merges = table.sheet.merges
    for merge in merges[bisect_right(merges, (numbers[0],)) :] if rows else ():
        if merge.first_row > numbers[-1]:
            break
        top, column = bisect_right(numbers, merge.first_row) - 1, merge.first_column
        cell = rows[top].cells.get(column)
        if cell and numbers[top] == merge.first_row and column not in skipped:
            for place in range(top + 1, bisect_right(numbers, merge.last_row)):
                if not skipped.isdisjoint(filled(rows[place])):
                    rows[place] = rows[place]._replace(cells={**rows[place].cells, column: cell})
    return rows
