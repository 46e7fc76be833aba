"""Questions that each take a block of rows and columns, like a form filled in again and again."""

from collections import defaultdict
from collections.abc import Callable
from itertools import pairwise

from cardsmith.ingest.apply.choice_cells import truth
from cardsmith.ingest.cells import Row, Sheet
from cardsmith.ingest.layouts.view import Placed, placed, view_of
from cardsmith.ingest.rounds import names_answers
from cardsmith.ingest.table import first_text, texts_of

_DEEPEST, _WIDEST = 12, 100
Slot = tuple[int, int]  # how far under the question's row, and the column


def from_blocks(sheet: Sheet, asks: Callable[[Row], bool]) -> Sheet | None:
    """Suits questions with rows of several cells between them. Each block becomes one row."""
    blocks: dict[int, dict[Slot, Placed]] = {}
    slots: dict[Slot, list[str]] = defaultdict(list)
    rows = [row for row in sheet.rows if texts_of(row)]
    starts = [place for place, row in enumerate(rows) if asks(row)]
    for start, end in pairwise([*starts, len(rows)]):
        if end - start > _DEEPEST:
            return None
        block = blocks[rows[start].number] = {}
        keys = [
            row for row in rows[start + 1 : end] if names_answers(first_text(row).split(":")[0])
        ]
        for depth, row in enumerate(rows[start:end]):
            level = -1 if keys == [row] else depth  # however many choices stand above it
            for column, each in placed(sheet, row).items():
                if each.cell.text:
                    block[level, column] = each
                    slots[level, column].append(each.cell.text)
    kept = [slot for slot, texts in slots.items() if len({*texts}) > 1 or len(texts) < len(blocks)]
    under = [column for level, column in kept if level]
    if len({*under}) < 2 or len(kept) > _WIDEST:
        return None
    kept.sort(
        key=lambda slot: (slot[0] != 0, slot[0] < 0, None not in map(truth, slots[slot]), slot)
    )
    made = {n: {c: b[s] for c, s in enumerate(kept) if s in b} for n, b in blocks.items()}
    above = {row.number: {0: placed(sheet, row)[min(texts_of(row))]} for row in rows[: starts[0]]}
    return view_of(sheet, (above | made).items())
