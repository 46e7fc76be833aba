"""Answers listed apart from their questions: on another sheet, or at the end of the same one."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from cardsmith.ingest.cells import Cell, Row, Sheet
from cardsmith.ingest.headers import ANSWERS, read_header, read_headers
from cardsmith.ingest.layouts.view import Placed, placed, view_of
from cardsmith.ingest.names import asks
from cardsmith.ingest.table import first_text, texts_of
from cardsmith.model.findings import Finding

_NUMBER = re.compile(r"[^\W\d]{0,8}[ .#-]?(\d{1,6}(?:\.\d{1,3})?)[.):]?")
Key = tuple[str, int]


def names_answers(text: str) -> bool:
    """Whether a title, such as 'Answers' or 'Round 1 answers', stands over answers."""
    return 1 < len(text) < 30 and not asks(text) and read_header(text, False).field in ANSWERS


def answer_sheets(
    sheet: Sheet, others: Sequence[Sheet], boards: bool = False
) -> Iterator[tuple[Sheet, Sheet, Sheet | None]]:
    """Each way to see questions and answers as two sheets, and any other sheet that it takes."""
    for place, row in enumerate(sheet.rows[2:3000], 2):
        apart = row.number > sheet.rows[place - 1].number + 1 or len(row.cells) < 3
        if apart and any(map(names_answers, texts_of(row).values())):
            yield (
                replace(sheet, rows=sheet.rows[:place]),
                replace(sheet, rows=sheet.rows[place:]),
                None,
            )
            break
    named = [o for o in others if names_answers(o.name or "")]
    named.sort(key=lambda other: (sheet.name or "").casefold() not in (other.name or "").casefold())
    headed = [o for o in others if any(map(names_answers, texts_of(o.rows[0]).values()))]
    twins = [
        o
        for o in others
        if texts_of(o.rows[0]) == texts_of(sheet.rows[0]) and _size(o) < _size(sheet) / 2
    ]
    if not names_answers(sheet.name or ""):
        yield from ((sheet, other, other) for other in [*named, *headed, *twins * boards][:6])


def _size(sheet: Sheet) -> int:
    return sum(len(text) for row in sheet.rows[1:20] for text in texts_of(row).values())


def answers_elsewhere(sheet: Sheet, others: Sequence[Sheet]) -> tuple[Sheet, Sheet | None] | None:
    """Suits a sheet whose header names no answers. Rows are matched by number, or else in order."""
    header = next((row for row in sheet.rows[:8] if _is_header(row)), None)
    if header and any(h.field in ANSWERS for h in read_headers(texts_of(header)).values()):
        return None
    for questions, answers, other in answer_sheets(sheet, others):
        if view := _joined(questions, header, answers):
            return view, other
    return None


def _is_header(row: Row) -> bool:
    texts = texts_of(row)
    fields = {header.field for header in read_headers(texts).values() if not header.subject}
    return not any(map(asks, texts.values())) and not fields.isdisjoint(("question", *ANSWERS))


def _joined(questions: Sheet, header: Row | None, answers: Sheet) -> Sheet | None:
    titles = [row for row in answers.rows[:8] if _is_header(row) and not _number(row)]
    asked = [row for row in questions.rows if not header or row.number > header.number]
    given = [row for row in answers.rows if not titles or row.number > titles[-1].number]
    keys, found = (
        _keys(asked),
        {key: row for row, key in zip(given, _keys(given), strict=True) if key},
    )
    numbered = 2 * sum(key in found for key in keys) > sum(map(bool, keys))
    if not numbered:
        asking = [any(map(asks, texts_of(row).values())) for row in asked]
        asking = [True] * len(asked) if len(asked) == len(given) else asking
        if sum(asking) != len(given):
            return None
        keys = [("", sum(asking[: n + 1])) if is_one else None for n, is_one in enumerate(asking)]
        found = {("", n): row for n, row in enumerate(given, 1)}
    pairs = [(row, found[key]) for row, key in zip(asked, keys, strict=True) if key in found]
    # The answers' own numbers, and whatever they repeat of the questions, add nothing.
    repeated = Counter(
        column
        for row, other in pairs
        for column, text in texts_of(other).items()
        if text in texts_of(row).values() or (numbered and column == min(texts_of(other)))
    )
    kept = sorted(
        {c for _, other in pairs for c in texts_of(other) if 2 * repeated[c] <= len(pairs)}
    )
    if len(pairs) < 2 or not kept:
        return None
    offset = 1 + max(max(row.cells) for row in questions.rows) - kept[0]
    rows = {row.number: placed(questions, row) for row in questions.rows}
    for row, other in [*pairs, *([(header, titles[-1])] if header and titles else [])]:
        rows[row.number] |= {
            c: x for c, x in placed(answers, other, offset).items() if c - offset in kept
        }
    if header and kept[0] + offset not in rows[header.number]:
        at = questions.locate(header.number, kept[0] + offset)
        rows[header.number][kept[0] + offset] = Placed(Cell("Answer"), at)
    used = {id(other) for _, other in pairs}
    message = "No question has this answer's number, so it is not read. Check the numbers."
    stray = [
        answers.locate(row.number, min(row.cells)) for row in found.values() if id(row) not in used
    ]
    findings = (Finding("passed-over", "warning", message, (), tuple(stray)),) if stray else ()
    return replace(view_of(questions, rows.items()), findings=findings)


def _number(row: Row) -> str:
    match = _NUMBER.fullmatch(first_text(row)) if len(texts_of(row)) > 1 else None
    return match[1].lstrip("0") if match else ""


def _keys(rows: Sequence[Row]) -> list[Key | None]:
    """Each row's number, and how often it has come so far: numbers may start again each round."""
    seen = Counter[str]()
    keys: list[Key | None] = []
    for number in map(_number, rows):
        seen[number] += 1
        keys.append((number, seen[number]) if number else None)
    return keys
