"""The layouts: each rearranges a sheet so that every question has a row, or finds it unsuited.

A layout only proposes. The scorer compares what it gives with the sheet as it stands.
"""

from collections.abc import Iterator, Sequence

from cardsmith.ingest.apply.choice_cells import lettered_as
from cardsmith.ingest.apply.keys import is_mark
from cardsmith.ingest.cells import Sheet
from cardsmith.ingest.headers import ANSWERS, CHOICES, read_headers
from cardsmith.ingest.layouts.ticks import from_ticks
from cardsmith.ingest.names import asks
from cardsmith.ingest.rounds import names_answers
from cardsmith.ingest.table import first_text, heads_only, mostly_asks, texts_of


def views_of(
    sheet: Sheet, others: Sequence[Sheet], headed: bool
) -> Iterator[tuple[str, Sheet, Sheet | None]]:
    """Each layout that could suit the sheet, what it makes of it, and any other sheet it used.

    Under a header that names both questions and answers, only some rows can be out of shape.
    """
    yield "rows", sheet, None
    if sheet.fields:
        return
    if sheet.separator or any(len(row.cells) < 3 for row in sheet.rows[:300]):
        from cardsmith.ingest.layouts.pasted import resplit

        if view := resplit(sheet):
            yield "pasted", view, None
    if _keys_stray(sheet):
        from cardsmith.ingest.layouts.uneven import keys_last

        yield "ragged", keys_last(sheet), None
    ends = [max(row.cells, default=0) for row in sheet.rows[:40]]
    if 2 * sum(end > ends[0] > 1 for end in ends) > len(ends):
        from cardsmith.ingest.layouts.spread import spread_choices

        if view := spread_choices(sheet):
            yield "spread", view, None
    if view := from_ticks(sheet, headed):
        yield "ticks", view, None
    if sum(lettered_as(first_text(row)) == 0 for row in sheet.rows[:60]) > 1:
        from cardsmith.ingest.layouts.folded import choices_folded

        if view := choices_folded(sheet):
            yield "folded", view, None
            return  # the other layouts would take the same rows for less
    apart = (heads_only(x.rows[0], CHOICES) or names_answers(x.name or "") for x in others[:50])
    if headed and not any(apart):
        return
    from cardsmith.ingest.layouts import across, beneath, blocks, board, elsewhere, uneven

    if pair := elsewhere.answers_elsewhere(sheet, others):
        yield "elsewhere", *pair
    if headed:
        return
    starts = beneath.question_starts(sheet)
    alone = {
        "across": across.turned(sheet) or across.from_bands(sheet),
        "beneath": starts and beneath.answers_beneath(sheet, *starts),
        "blocks": starts and blocks.from_blocks(sheet, starts[1]),
        "within": uneven.answers_within(sheet),
        "lines": not _only_answers(sheet, others) and _lines_in_a_column(sheet),
    }
    yield from ((name, view, None) for name, view in alone.items() if view)
    if pair := board.from_board(sheet, others):
        yield "board", *pair


def _only_answers(sheet: Sheet, others: Sequence[Sheet]) -> bool:
    """Whether its lines answer other sheets, so that one list of them cannot answer another."""
    if not (others and names_answers(sheet.name or "")):
        return False
    asked = any(asks(text) for row in sheet.rows[:20] for text in texts_of(row).values())
    return not asked and any(map(mostly_asks, others[:50]))


def _lines_in_a_column(sheet: Sheet) -> Sheet | None:
    """Text pasted into one column, whose readers are loaded only for such a sheet."""
    from cardsmith.ingest.layouts import flagged, typed_line

    rows = [[*texts_of(row).values()] for row in sheet.rows[:60]]
    lines = sum(len(x) == 1 or (len(x) == 2 and typed_line.is_label(x[0])) for x in rows)
    labelled = sum(len(texts) == 2 and "?" in texts[1] for texts in rows)
    if not (lines >= 0.8 * len(rows) >= labelled or flagged.flagged_choices(sheet.rows[:60])):
        return None
    from cardsmith.ingest.layouts.lines import from_lines

    return from_lines(sheet)


def _keys_stray(sheet: Sheet) -> bool:
    """Whether rows end in different columns, and yet each in a key or a copy of a choice.

    They do not stray if a column that is headed so has them all.
    """
    rows = [texts for row in sheet.rows[1:40] if len(texts := texts_of(row)) > 3]
    ends = ([*texts.values()] for texts in rows)
    uneven = len({*map(max, rows)}) > 1
    if not (uneven and sum(is_mark(x[-1]) or x[-1] in x[:-1] for x in ends) > 0.9 * len(rows)):
        return False
    headers = read_headers(texts_of(sheet.rows[0]))
    keys = (c for c, h in headers.items() if h.field in ANSWERS and not h.label)
    return not any(all(is_mark(texts.get(column, "")) for texts in rows) for column in keys)
