"""What a file has throughout, and is no part of its cards: counts, labels, bullets, empty notes."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from cardsmith.ingest.apply.choice_cells import inside
from cardsmith.ingest.choice_order import in_printed_order
from cardsmith.ingest.log import Log
from cardsmith.ingest.names import fold, meaning_of, words
from cardsmith.ingest.record import Record
from cardsmith.ingest.table import EMPTY, cut
from cardsmith.model.deck import Question
from cardsmith.words.catalogue import sentence

_MOST = 0.7  # the share of the rows that makes a habit
_DEEPEST = 3  # as in '• Q. No. 1:'
_YEARS = range(1050, 2100)
_LABELS = {"question": ("question",), "answer": ("answer", "right")}
_FIRST_TWO = (("one", "two"), ("first", "second"), ("i", "ii"))
_BULLETS = "•◦➢➤➔►║│❓❔👉"
# These are compiled when first needed.
_SIGN = rf"(?:[-–—=]*>+|[-–—*|)/])(?= \S)|[{_BULLETS}▪▫●○■◆◇▶→⇒·✦✧★]\ufe0f?(?= ?\S)"
_KEYCAPS = "(?:[0-9]\ufe0f?\u20e3|🔟)+[.)]?(?= ?\\w)"
_HEAD = (
    r"(?:[(（] ?[)）] ?)?[*(\[#№]*"
    r"(?:[^\W\d]+(?:\.? |[-.°]|(?<=QN)=)?[#№]?|\d{1,5}(?:[./]\d{1,3}){0,2}[ª°]? ?){1,5}+"
)
_END = (
    r"(?: ?\((?:s|\d\d? \w+)\))? ?(?:(?!\.?.?\.\.)[-–—.:：)\]>/°ºª]{1,3}\**(?= \S)"
    r"|[、．：】](?=\S)|[.)\]:]\**(?=[^\W\d]{2}|¿)|-(?=[A-Z]))|(?<=\d)(?= ?[^-–—.:：)\]>/°\w ]| \w)"
)


class _Lead(NamedTuple):
    """The start of a text. `number` has its figures, or a word that may stand for them."""

    text: str
    number: tuple[str, ...] = ()


def without_leads(records: Sequence[Record], printed: Sequence[Question], log: Log) -> None:
    """Take off what opens nearly all the questions or answers, unless they were `printed` so."""
    listed = any(record.choices or inside(record.answer)[1] for record in records[:5])
    for field in ["question"] if listed else _LABELS:
        for _ in range(_DEEPEST):
            leads = _usual_leads(records, field)
            typed = {getattr(record, field).text for record in leads}
            if not leads or any(getattr(question, field) in typed for question in printed):
                break
            for record, lead in leads.items():
                _cut_off(record, field, len(lead.text))
                if lead.number and _lead_of(record.answer.text, "question") == lead and not listed:
                    _cut_off(record, "answer", len(lead.text))
            first = next(iter(leads.values()))
            key = "numbering" if first.number and field == "question" else "label"
            said = sentence(f"ingest.passed_{key}", example=first.text.strip())
            log.pass_over(records[0].table.sheet, said)


def _usual_leads(records: Sequence[Record], field: str) -> Mapping[Record, _Lead]:
    """They are all the same, or they count the rows, as 'Apollo 11' and '1066:' do not."""
    if not any(_lead_of(getattr(record, field).text, field) for record in records[:3]):
        return {}
    found = {r: lead for r in records if (lead := _lead_of(getattr(r, field).text, field))}
    rests = {r: getattr(r, field).text[len(lead.text) :].strip() for r, lead in found.items()}
    least = max(_MOST * len(records), 3)
    counted = {record: lead for record, lead in found.items() if lead.number}
    if len(counted) >= least:
        counts = [lead.number for lead in counted.values()]
        spelt = any(counts[:2] == [(a,), (b,)] for a, b in _FIRST_TWO)
        steps = sum(a != b if spelt else _follows(a, b) for a, b in pairwise(counts))
        return counted if min(steps + 1, len({*rests.values()})) >= least else {}
    usual, _ = Counter(found.values()).most_common(1)[0]
    same = {record: lead for record, lead in found.items() if lead == usual}
    if not (fold(usual.text) or usual.text[0] in _BULLETS):
        worded = sum(_needs_no_sign(rests[record], usual.text, field) for record in same)
        same = same if 2 * worded > len(same) else {}
    return same if len(same) >= least else {}


def _needs_no_sign(text: str, sign: str, field: str) -> bool:
    """Unlike '- 5', '/ haus /' and '● is which shape?'"""
    runs_on = field == "question" and text[0].islower()
    return text[:2].isalpha() and not (runs_on or text.endswith(sign))


def _follows(before: Sequence[str], after: Sequence[str]) -> bool:
    pairs = zip(before, after, strict=False)
    return any(a.isdecimal() and b.isdecimal() and int(b) == int(a) + 1 for a, b in pairs)


def _lead_of(text: str, field: str) -> _Lead | None:
    """The shortest start that could be a count or a label."""
    if not text[:1].isalpha() and (sign := re.match(_SIGN, text)):
        return _Lead(sign[0])
    if "\u20e3" in text[:3] or text[:1] == "🔟":
        keys = re.match(_KEYCAPS, text) if field == "question" else None
        return keys and _Lead(keys[0], (re.sub(r"\D", "", keys[0].replace("🔟", "10")),))
    for end in re.finditer(_END, text[:40]):
        head, rest = text[: end.start()], text[end.end() :].lstrip()
        count = _count_in(head, end[0].strip(), rest, field) if re.fullmatch(_HEAD, head) else None
        if count is not None:
            return _Lead(text[: end.end()], count)
    return None


def _count_in(head: str, sign: str, rest: str, field: str) -> tuple[str, ...] | None:
    """The count in 'Question 3' or 'III', nothing for a bare label, and None for other words."""
    parts = fold(head.replace("ª", "").replace("º", "")).split()
    meanings = [meaning_of("headers", part) for part in parts]
    named = any(x in _LABELS[field] for x in (*meanings, meaning_of("headers", head)))
    closed, small = not {*sign}.isdisjoint(".:)]、．：】"), rest[:1].islower()
    if meaning_of("headers", head) in _LABELS[field] and "#" not in head:
        initial = len(head) == 1 and sign == "." and small  # as in 'S. aureus'
        return () if sign and not initial else None
    labels = (*_LABELS[field], "number")
    others = [x for x, y in zip(parts, meanings, strict=True) if y not in labels or len(parts) == 1]
    count = tuple(x for x in others if x not in words("item"))
    if not (count and (named or field == "question")):
        return None
    if not all(map(str.isdecimal, count)):
        bare = re.fullmatch(r"\(?(?:[IVXL]+|[ivxl]+)", head) and sign in (".", ")")
        spelt = named and sign and len(count) <= 1 + ("-" in head) and len(head) > 8
        return (" ".join(count),) if bare or spelt else None
    if len(count) < len(parts):  # '#1 Who' needs no sign, unlike '#1 is who'
        return count if closed or not small else None
    capital = rest.lstrip("¿")[:1].isupper()
    sure = (closed and (capital or not count[1:])) or (capital and (sign or count[1:]))
    return count if sure and (int(count[0]) not in _YEARS or sign in (".", ")", "、")) else None


def without_blank_notes(records: Sequence[Record], printed: Sequence[Question], log: Log) -> None:
    """A dash or 'N/A' says that there is no note, unless it was `printed`."""
    short = (record for record in records if 0 < len(record.note.text) < 5)
    blank = [
        r for r in short if r.note.text.lower().strip("-–—_/") in ("", "n/a", "null", "nan", "无")
    ]
    texts = {record.note.text for record in blank}
    if blank and not any(question.note in texts for question in printed):
        said = sentence("ingest.passed_blank_notes", example=blank[0].note.text)
        log.pass_over(records[0].table.sheet, said)
        for record in blank:
            record.note = EMPTY


def _cut_off(record: Record, field: str, length: int) -> None:
    """The order of the choices is drawn from the question's words, so it is drawn again."""
    cell = getattr(record, field)
    setattr(record, field, cut(cell, length, len(cell.text)))
    record.choices = in_printed_order(record.question.text, record.choices)
