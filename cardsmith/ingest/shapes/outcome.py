"""Entries as questions, and blocks as the summary of what was read."""

from collections.abc import Sequence

from cardsmith.deck.model import Question
from cardsmith.deck.places import Origin, column_letter
from cardsmith.ingest.reading import TableSummary
from cardsmith.ingest.shapes.model import Block, Entry

_ELSEWHERE = {
    "sheet": "its name",
    "header": "the header",
    "heading": "title rows",
    "fill": "the fill colour",
    "place": "the order of the columns",
    "rows": "the order of each card's rows",
}


def in_file_order(blocks: Sequence[Block]) -> list[Entry]:
    """Block by block, but row by row where a row is a card."""
    tables = {table: place for place, table in enumerate(block.table for block in blocks)}
    entries = [entry for block in blocks for entry in block.entries]
    if any(block.place is not None for block in blocks):
        entries.sort(
            key=lambda e: (tables[e.block.table], e.block.place is not None and e.row.number)
        )
    return entries


def column_letters(block: Block) -> dict[str, str]:
    used = dict(block.used)
    if options := block.choices + block.wrong:
        used = {"answer": options[0], "choices": options[0]} | used
    return {field: column_letter(used[field]) for field in sorted(used, key=used.__getitem__)}


def as_question(entry: Entry, letters: dict[str, str]) -> Question:
    sheet = entry.block.table.sheet
    question, answer, note = entry.question, entry.answer, entry.note
    return Question(
        entry.id,
        question.text,
        answer.text,
        entry.group,
        note.text,
        entry.source,
        entry.difficulty,
        entry.choices,
        question.emphasis,
        answer.emphasis,
        note.emphasis,
        entry.asked,
        entry.correct,
        entry.allow,
        Origin(sheet.file, sheet.name, entry.row.number, letters),
    )


def summarise(
    blocks: Sequence[Block], letters: dict[Block, dict[str, str]]
) -> tuple[TableSummary, ...]:
    """One for each table. Where blocks stand side by side, a field lists its column in each."""
    by_table: dict[object, list[Block]] = {}
    for block in blocks:
        by_table.setdefault(block.table, []).append(block)
    summaries = []
    for side_by_side in by_table.values():
        fields: dict[str, dict[str, None]] = {}
        for block in side_by_side:
            if block.source in _ELSEWHERE:
                fields["group"] = {_ELSEWHERE[block.source]: None}
            options = ", ".join(map(column_letter, block.choices + block.wrong))
            for field, letter in letters[block].items():
                fields.setdefault(field, {})[options if field == "choices" else letter] = None
        table = side_by_side[0].table
        columns = {field: ", ".join(found) for field, found in fields.items()}
        count = sum(entry.valid for block in side_by_side for entry in block.entries)
        sheet = table.sheet
        summaries.append(TableSummary(sheet.file, sheet.name, table.header_row, columns, count))
    return tuple(summaries)
