"""Counts, labels and bullets that open every question or answer, and are no part of it."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from cardsmith.ingest.apply.choice_cells import BULLETS, inside
from cardsmith.ingest.choice_order import in_printed_order
from cardsmith.ingest.headers import ROMAN
from cardsmith.ingest.log import Log
from cardsmith.ingest.names import YEARS, fold, meaning_of, words
from cardsmith.ingest.record import Record
from cardsmith.ingest.table import cut
from cardsmith.model.deck import Question
from cardsmith.words.catalogue import sentence

_MOST = 0.7  # the share of the rows that makes a habit
_DEEPEST = 3  # as in '• Q. No. 1:'
_LABELS = {"question": ("question",), "answer": ("answer", "right")}
_FIRST_TWO = (["one", "two"], ["first", "second"])
_TENS = ("", "x", "xx", "xxx", "xl", "l", "lx", "lxx", "lxxx", "xc")
_ROMAN = [tens + units for tens in _TENS for units in ("", *ROMAN, "ix")]
_NEVER_TEXT = "•◦➢➤►║│❓❔👉"
# These are compiled when first needed. A lead is a sign alone, or a head and its end.
_SIGN = rf"(?:[-–—=]*>+|[-–—*|)/])(?= \S)|[{BULLETS}{_NEVER_TEXT}▫■◆◇▶→⇒·✦✧★]\ufe0f?(?= ?\S)"
_KEYCAPS = "(?:[0-9]\ufe0f?\u20e3|🔟)+[.)]?(?= ?\\w)"
_HEAD = r"""(?x)
    (?:[(（][ ]?[)）][ ]?)? [*(\[\#№]*           # a box to write in, and opening signs
    (?: [^\W\d]+ (?:\.?[ ]|[-.°]|(?<=QN)=)? [\#№]?  # words, as in 'Q. No. '
      | \d{1,5} (?:[./]\d{1,3})? [ª°]? [ ]?        # a number: '7', '2.7' or '7/20'
    ){1,5}+"""
_END = r"""(?x)
    (?:[ ]?\((?:s|\d\d?[ ]\w+)\))? [ ]?           # '(2 points)'
    (?: (?!\.?.?\.\.) [-–—.:：)\]>/°ºª]{1,3} \** (?=\s\S)  # signs, but no dots for a gap
      | [、．：】](?=\S) | [.)\]:]\**(?=[^\W\d]{2}|¿) | -(?=[A-Z])  # with no space after them
    ) | (?<=\d)(?=\s[^-–—.:：)\]>/°])            # a number with no sign"""


class _Lead(NamedTuple):
    """The start of a text, with any `number` in it, which may be a word."""

    text: str
    number: str = ""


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
                if lead.number and not listed and _lead_of(record.answer.text, "question") == lead:
                    _cut_off(record, "answer", len(lead.text))
            first = next(iter(leads.values()))
            key = "numbering" if first.number and field == "question" else "label"
            said = sentence(f"ingest.passed_{key}", example=first.text.strip())
            log.pass_over(records[0].table.sheet, said)


def _usual_leads(records: Sequence[Record], field: str) -> Mapping[Record, _Lead]:
    """They are all the same, or they count the rows, as 'Apollo 11' and '1066:' do not."""
    first_two = [lead and lead.number for lead in map(_letter_of, records[:2])]
    lettered = field == "question" and first_two == ["1", "2"]

    def lead_of(record: Record) -> _Lead | None:
        return (lettered and _letter_of(record)) or _lead_of(getattr(record, field).text, field)

    if not any(map(lead_of, records[:3])):
        return {}
    found = {r: lead for r in records if (lead := lead_of(r))}
    rests = {r: getattr(r, field).text[len(lead.text) :].strip() for r, lead in found.items()}
    least = max(_MOST * len(records), 3)
    counted = {record: lead for record, lead in found.items() if lead.number}
    if len(counted) >= least:
        counts = [lead.number for lead in counted.values()]
        spelt = counts[:2] in _FIRST_TWO
        steps = sum(a != b if spelt else _follows(a, b) for a, b in pairwise(counts))
        return counted if min(steps + 1, len({*rests.values()})) >= least else {}
    usual, _ = Counter(found.values()).most_common(1)[0]
    same = {record: lead for record, lead in found.items() if lead == usual}
    if not (fold(usual.text) or usual.text[0] in _NEVER_TEXT):
        worded = sum(_needs_no_sign(rests[record], usual.text, field) for record in same)
        same = same if 2 * worded > len(same) else {}
    return same if len(same) >= least else {}


def _letter_of(record: Record) -> _Lead | None:
    """The count in 'c) Who'. A capital may be a hint, in a quiz that goes from A to Z."""
    found = re.match(r"\(?([a-z])[.)](?= \S)", record.question.text)
    return found and _Lead(found[0], str(ord(found[1]) - ord("a") + 1))


def _needs_no_sign(text: str, sign: str, field: str) -> bool:
    """Unlike '- 5', '/ haus /' and '● is which shape?'"""
    runs_on = field == "question" and text[0].islower()
    return text[:2].isalpha() and not (runs_on or text.endswith(sign))


def _follows(before: str, after: str) -> bool:
    return before.isdecimal() and after.isdecimal() and int(after) == int(before) + 1


def _lead_of(text: str, field: str) -> _Lead | None:
    """The shortest start that could be a count or a label. A list keeps all its bullets."""
    if not text[:1].isalpha() and (sign := re.match(_SIGN, text)):
        return None if f"\n{sign[0]}" in text else _Lead(sign[0])
    if "\u20e3" in text[:3] or text[:1] == "🔟":
        keys = re.match(_KEYCAPS, text) if field == "question" else None
        return keys and _Lead(keys[0], re.sub(r"\D", "", keys[0].replace("🔟", "10")))
    for end in re.finditer(_END, text[:40]):
        head, rest = text[: end.start()], text[end.end() :].lstrip()
        if re.fullmatch(_HEAD, head):
            if _is_label(head, end[0], rest, field):
                return _Lead(text[: end.end()])
            if number := _number_in(head, end[0].strip(), rest, field):
                return _Lead(text[: end.end()], number)
    return None


def _is_label(head: str, sign: str, rest: str, field: str) -> bool:
    """One letter is none in 'S. aureus', '(v.) to run', 'K-Pop' or 'A > B'."""
    if meaning_of("headers", head) not in _LABELS[field] or not sign:
        return False
    spaced = sign[0] == " " and sign not in (" :", " -")
    own = head[0] in "([" or sign == "-" or spaced or (sign == "." and rest[0].islower())
    return len(fold(head)) > 1 or not own


def _number_in(head: str, sign: str, rest: str, field: str) -> str:
    """The count in 'Question 3', 'Question three' or 'III.', if the head has no other words."""
    parts = fold(re.sub(r"[ªº]|/\d+", "", head)).split()
    meanings = {part: meaning_of("headers", part) for part in parts if parts[1:]}
    named = any(meaning in _LABELS[field] for meaning in meanings.values())
    labels = (*_LABELS[field], "number")
    own = [x for x in parts if meanings.get(x) not in labels and x not in words("item")]
    closed, capital = not {*sign}.isdisjoint(".:)]、．：】"), rest.lstrip("¿")[:1].isupper()
    if not own or not (field == "question" or (named and closed)):
        return ""
    if own[0] in _ROMAN and not own[1:]:
        return str(_ROMAN.index(own[0])) if closed or (named and sign) else ""
    if not all(map(str.isdecimal, own)):
        spelt = named and sign and len(own) <= 1 + ("-" in head) and len(head) > 8
        return " ".join(own) if spelt else ""
    if len(own) < len(parts):  # '#1 Who' needs no sign, unlike '#1 is who'
        sure = closed or not rest[0].islower()
    elif own[1:] or "/" in head or not closed:  # '2.7 Who' and '7 - Who'
        sure = capital and bool(sign or own[1:] or "/" in head)
    else:
        sure = True
    dated = int(own[0]) in YEARS and sign not in (".", ")", "、")
    return own[-1] if sure and not (dated or own[2:]) else ""


def _cut_off(record: Record, field: str, length: int) -> None:
    """The order of the choices is drawn from the question's words, so it is drawn again."""
    cell = getattr(record, field)
    setattr(record, field, cut(cell, length, len(cell.text)))
    record.choices = in_printed_order(record.question.text, record.choices)
