"""Where a sheet's answers may be listed, and whether that is a guess."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cardsmith.ingest.cells import Sheet
from cardsmith.ingest.headers import ANSWERS, CHOICES
from cardsmith.ingest.layouts.round_lists import number_in
from cardsmith.ingest.layouts.view import cut_at
from cardsmith.ingest.names import asks, fold, is_generic, words
from cardsmith.ingest.rounds import Likeness, disagree, is_unnamed, likeness, names_answers
from cardsmith.ingest.table import heads_only, mostly_asks, texts_of
from cardsmith.model.findings import Finding
from cardsmith.words.catalogue import sentence


def answer_sheets(
    sheet: Sheet, others: Sequence[Sheet], boards: bool = False
) -> Iterator[tuple[Sheet, Sheet, Sheet | None]]:
    """Each way to see questions and answers as two sheets, and any other sheet that it takes."""
    for place, row in enumerate(sheet.rows[2:3000], 2):
        apart = row.number > sheet.rows[place - 1].number + 1 or len(row.cells) < 3
        texts = texts_of(row).values() if apart else ()
        if any(map(names_answers, texts)) and not any(map(asks, texts)):
            yield *cut_at(sheet, place), None
            break
    twins = (
        o
        for o in (others if boards else ())
        if texts_of(o.rows[0]) == texts_of(sheet.rows[0]) and _size(o) < _size(sheet) / 2
    )
    if not names_answers(sheet.name or ""):
        yield from ((sheet, other, other) for other in [*_listing(sheet, others), *twins][:6])


def _listing(sheet: Sheet, others: Sequence[Sheet]) -> list[Sheet]:
    """The others that are named or headed as answers, or are bare lists as long as this one."""
    named = [o for o in others if names_answers(o.name or "")]
    own = (sheet.name or "").casefold()
    named.sort(key=lambda other: (other.hidden, own not in (other.name or "").casefold()))
    headed = [other for other in others[:50] if heads_only(other.rows[0], ANSWERS)]
    alike = [
        other
        for other in others
        if len(other.rows) == len(sheet.rows)
        and not mostly_asks(other)
        and _may_answer(other, sheet)
    ]
    shorter = [other for other in alike if _size(other) < _size(sheet)]
    return [*named, *headed, *(shorter if not alike[1:] or mostly_asks(sheet) else ())]


def _may_answer(other: Sheet, sheet: Sheet) -> bool:
    """Any list may answer a bare one. A numbered one needs its like, and a name that allows it."""
    rows, name = sheet.rows[:50], other.name or ""
    if all(len(row.cells) == 1 for row in rows):
        return True
    numbered = all(len(row.cells) == 1 + bool(number_in(row)) for row in (*rows, *other.rows[:50]))
    allowed = is_unnamed(name) or _is_named_for(other, sheet)
    return numbered and bool(number_in(other.rows[-1])) and mostly_asks(sheet) and allowed


def _is_named_for(other: Sheet, sheet: Sheet) -> bool:
    """As 'Solutions' is for any sheet, and 'Nature key' for 'Nature'."""
    name = other.name or ""
    told = names_answers(name) or fold(name) in words("keys")
    return told or likeness(name, sheet.name or "") not in (Likeness.NONE, Likeness.NUMBER)


def possible_partners(sheet: Sheet, others: Sequence[Sheet]) -> list[Sheet]:
    return _listing(sheet, others) + [o for o in others if heads_only(o.rows[0], CHOICES)]


def _size(sheet: Sheet) -> int:
    return sum(len(text) for row in sheet.rows[1:20] for text in texts_of(row).values())


def doubted(view: Sheet, other: Sheet, whole: bool) -> Sheet:
    """A list that is merely as long as the questions may be of teams, or of another round.

    One that was not taken `whole` has named this round among its rows.
    """
    name, own = other.name or "", view.name or ""
    headed = heads_only(other.rows[0], (*ANSWERS, *CHOICES))
    unnamed = is_generic(name) and not number_in(other.rows[-1])
    if whole and names_answers(name) and not is_unnamed(own) and disagree(name, own):
        message = sentence("ingest.answers_in_turn", name=name, own=own)
    elif headed or unnamed or _is_named_for(other, view) or not mostly_asks(view):
        return view
    else:
        message = sentence("ingest.answers_guessed", name=name, own=own)
    at = other.locate(other.rows[0].number, max(other.rows[0].cells))
    doubt = Finding("layout-guessed", "warning", message, locations=(at,))
    return replace(view, findings=(*view.findings, doubt))
