"""Splitting a table into blocks: one for each column of questions, side by side."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise

from cardsmith.ingest.cells import Cell, Row
from cardsmith.ingest.shapes.headers import ANSWERS, OPTIONS, SURE_ANSWERS, UNKNOWN, Header
from cardsmith.ingest.shapes.model import Block, Label, Table, filled, texts_in
from cardsmith.ingest.shapes.names import fold

_OF_ONE_QUESTION = ("question", "note", "source", *ANSWERS, *OPTIONS)


def split_blocks(table: Table) -> list[Block]:
    _drop_side_lists(table)
    _drop_numbering(table)
    _pair_subjects(table)
    _drop_weak(table)
    questions = table.having("question")
    if len(questions) < 2:
        return [Block(table, table.headers, _unmerged(table, questions))]
    answers = table.having(*ANSWERS)
    if len(answers) == len(questions) and answers[0] > questions[-1]:
        parts = _in_order(table, len(questions))
    elif len(answers) >= len(questions) or table.having(*OPTIONS):
        parts = _in_runs(table, questions)
    else:
        return [Block(table, table.headers, table.rows)]
    return _side_by_side(table, questions, parts)


def _side_by_side(table: Table, questions: Sequence[int], parts: list[list[int]]) -> list[Block]:
    """A block for each part's columns. A field that stands once, outside them, is shared."""
    own = {column for part in parts for column in part}
    once = Counter(header.field for header in table.headers.values())
    shared = frozenset(
        column
        for column, header in table.headers.items()
        if column not in own and once[header.field] == 1 and header.field
    )
    blocks = []
    for part in parts:
        headers = {c: table.headers.get(c, UNKNOWN) for c in sorted({*part, *shared})}
        blocks.append(Block(table, headers, [], shared, siblings=len(parts)))
    _share_out(_unmerged(table, questions), blocks, shared)
    subjects = [table.headers[column].subject for column in questions]
    if len(set(subjects)) == len(subjects) and all(subjects):
        for block, column, subject in zip(blocks, questions, subjects, strict=True):
            block.label = Label(Cell(subject), table.header_row or 0, column)
    if _rows_are_cards(table, blocks, questions):
        for place, block in enumerate(blocks):
            block.place = place
    return blocks


def _pair_subjects(table: Table) -> None:
    """Find the questions of 'History, History answer' and of 'History, Answer, Sport, Answer'."""
    headers = table.headers
    if any(header.field == "question" and header.forced for header in headers.values()):
        return
    by_subject = {
        fold(header.subject if header.field == "question" else table.titles.get(column, "")): column
        for column, header in headers.items()
    }
    answers = table.having("answer")
    unasked = not table.having("question") and len(answers) > 1
    for column in answers:
        answer = headers[column]
        partner = by_subject.get(fold(answer.subject)) if answer.subject else None
        if partner is not None and partner != column and headers[partner].field != "question":
            plain = not headers[partner].field or headers[partner].weak
            partner = partner if plain else None
        if partner is None and unasked and column - 1 in table.titles:
            before = headers.get(column - 1, UNKNOWN)
            partner = column - 1 if before.weak or not before.field else None
        if partner is not None and partner != column:
            named = headers[partner].field == "question"
            subject = headers[partner].subject if named else table.titles[partner]
            headers[partner] = Header("question", "", subject, answer.languages)
            headers[column] = answer._replace(weak=False)


def _family(header: Header) -> str:
    return "answer" if header.field in SURE_ANSWERS else header.field


def _drop_letters(table: Table) -> None:
    """Q and A give way to headers that are spelt out, unless questions and answers pair off."""
    if len(table.having("answer")) == len(table.having("question")):
        return
    headers = table.headers
    letters = {
        column
        for column, title in table.titles.items()
        if len(title) == 1 and not headers.get(column, UNKNOWN).forced
    }
    spelt = {_family(h) for c, h in headers.items() if not h.weak and c not in letters}
    for column in letters:
        if headers.get(column, UNKNOWN).field in spelt & {"question", "answer"}:
            headers[column] = UNKNOWN


def _drop_weak(table: Table) -> None:
    """Second-choice names, and single letters, give way to plain ones."""
    headers = table.headers
    plain = {_family(header) for header in headers.values() if not header.weak}
    _drop_letters(table)
    asked = {header.subject for header in headers.values() if header.field == "question"}
    for column, header in headers.items():
        stray = (
            header.subject and header.field in ("note", "source") and header.subject not in asked
        )
        if header.weak and (_family(header) in plain or stray):
            headers[column] = UNKNOWN


def _drop_numbering(table: Table) -> None:
    """A column headed Question may hold only the questions' numbers, or a count of them."""
    rows = [row for row in table.rows[:50] if len(row.cells) > 1]
    others = len(table.titles) > 2 or not table.having(*ANSWERS)
    for column in table.having("question")[:10] if others else ():
        texts = texts_in(rows, column)
        numbers = sum(text.rstrip(".)").isdigit() for text in texts)
        if numbers > 0.8 * len(texts) and not table.headers[column].forced:
            table.headers[column] = Header("number")


def _drop_side_lists(table: Table) -> None:
    """A count of questions by category, beside the table, is no second block."""
    for column in table.having("question")[1:]:
        after = [table.headers.get(column + step, UNKNOWN).field for step in (1, 2)]
        if not any(after) and column - 2 not in table.titles:
            cells = [row.cells[column] for row in table.rows[:50] if column in row.cells]
            if not any(character.isalpha() for cell in cells for character in cell.text):
                while column in table.headers and table.headers[column].field != "answer":
                    table.headers[column] = UNKNOWN
                    column -= 1


def _in_order(table: Table, count: int) -> list[list[int]]:
    """All the questions and then all the answers: the first of each kind go together."""
    by_field = defaultdict(list)
    for column, header in sorted(table.headers.items()):
        by_field[header.field].append(column)
    kinds = [columns for field, columns in by_field.items() if field and len(columns) == count]
    marks = [
        {(table.headers[c].label, fold(table.headers[c].subject)): c for c in columns}
        for columns in kinds
    ]
    first = marks[kinds.index(by_field["question"])]
    for place, marked in enumerate(marks):
        if len(marked) == count and marked.keys() == first.keys():
            kinds[place] = [marked[mark] for mark in first]
    return [list(part) for part in zip(*kinds, strict=True)]


def _in_runs(table: Table, questions: Sequence[int]) -> list[list[int]]:
    """Each block runs from the columns that lead its question to the next block."""
    headers = table.headers
    counts = Counter(header.field for header in headers.values())
    leading = {h.field for c, h in headers.items() if c < questions[0] and counts[h.field] > 1}
    starts = []
    for before, question in pairwise([-1, *questions]):
        start, wanted = question, set(leading)
        while start - 1 > before and (field := headers.get(start - 1, UNKNOWN).field) in wanted:
            wanted.remove(field)
            start -= 1
        # A column with no header, next to the questions, may hold their numbers.
        starts.append(start - (start - 1 > before and start - 1 not in headers))
    parts: list[list[int]] = [[start] for start in starts]
    for column, header in sorted(headers.items()):
        place = bisect_right(starts, column) - 1
        outside = place < 0 or (place == len(starts) - 1 and counts[header.field] == 1)
        if not outside or (place >= 0 and header.field in _OF_ONE_QUESTION):
            parts[place].append(column)
    return parts


def _share_out(rows: Sequence[Row], blocks: Sequence[Block], shared: frozenset[int]) -> None:
    """Give each block its cells. Those of no block go to the first, which accounts for them."""
    owners = {c: block for block in blocks for c in block.headers if c not in shared}
    for row in rows:
        common = {column: cell for column, cell in row.cells.items() if column in shared}
        parts: dict[Block, dict[int, Cell]] = defaultdict(dict)
        for column, cell in row.cells.items():
            if column not in shared:
                parts[owners.get(column, blocks[0])][column] = cell
        lone = len(filled(row)) == 1 and min(filled(row)) < min(owners)
        if lone and not common:
            common, parts = dict(row.cells), {}
        for block, cells in (parts or {block: {} for block in blocks[:8]}).items():
            block.rows.append(Row(row.number, common | cells, row.hidden))


def _rows_are_cards(table: Table, blocks: Sequence[Block], questions: Sequence[int]) -> bool:
    """Lists that merely stand side by side have gaps between them, or the very same header."""
    if any(table.headers[column].field == "card" for column in blocks[0].shared):
        return True
    numbered = len({table.headers[column].label for column in questions}) == len(questions)
    gapless = all(column in table.headers for column in range(questions[0], questions[-1]))
    titled = table.caption is not None and filled(table.caption).keys() >= set(questions)
    return numbered or (gapless and (titled or blocks[0].label is not None))


def _unmerged(table: Table, questions: Sequence[int]) -> list[Row]:
    """The rows, with a cell that is merged downwards repeated in each of them."""
    if not table.merges:
        return table.rows
    rows, skipped = list(table.rows), set(questions)
    numbers = [row.number for row in rows]
    for merge in table.merges:
        top = bisect_right(numbers, merge.first_row) - 1
        column = merge.first_column
        if top < 0 or numbers[top] != merge.first_row or column in skipped:
            continue
        if cell := rows[top].cells.get(column):
            for place in range(top + 1, bisect_right(numbers, merge.last_row)):
                if not skipped.isdisjoint(filled(rows[place])):
                    rows[place] = rows[place]._replace(cells={**rows[place].cells, column: cell})
    return rows
