"""Gathering classified lines into questions, each with its choices and its answer."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import groupby, pairwise, takewhile
from typing import NamedTuple

from cardsmith.ingest.apply.keys import is_mark
from cardsmith.ingest.apply.marks import EMOJI
from cardsmith.ingest.layouts.lines_choices import (
    ends_in_note,
    part_key_from_note,
    settled,
    split_lists,
    tell_answers_from_choices,
)
from cardsmith.ingest.layouts.lines_keys import (
    keyed,
    numbered_lists,
    with_key_titles,
    with_tie_breakers,
)
from cardsmith.ingest.layouts.lines_labels import FIELDS, heads_answers
from cardsmith.ingest.layouts.lines_shared import take_from_the_same_line
from cardsmith.ingest.layouts.lines_starts import opened
from cardsmith.ingest.layouts.lines_whole import with_whole_notes, with_whole_questions
from cardsmith.ingest.layouts.typed_line import (
    REGULAR,
    TypedLine,
    TypedQuestion,
    asking,
    is_title,
    most,
    runs_on,
    usual,
)

_DRESSED = re.compile(rf"(?:{EMOJI}|[✅✔✓🅰]\ufe0f?|= (?!\w+\()) ?(\w.*)|\(([^()]+)\)")
_OWN_SIGN = re.compile(r"[-–+>→] ?(?![A-Z])|\d+ ?\W? ?|A\. ?(?!\d)")


def gathered(lines: Sequence[TypedLine]) -> list[TypedQuestion]:
    """The questions among the lines. A line that is in none of them was not understood.

    A question that is not of the same shape as the rest has its first line under 'odd'.
    """
    flags = [b.text in ("0", "1") for a, b in pairwise(lines) if a.kind == "choice"]
    if most(flags):  # each with its flag below, which only a reading of the columns can tell
        lines = [line._replace(kind="") if line.kind == "choice" else line for line in lines]
    lines = [  # 'Multiple choice:' labels no choices where a question follows
        a.whole()._replace(kind="heading")
        if (a.kind, a.text, a.mark, b.kind) == ("choice", "", "", "question")
        else a
        for a, b in pairwise([*lines, *lines[-1:]])
    ]
    lines = numbered_lists(with_key_titles(with_tie_breakers(_offered(_with_list_titles(lines)))))
    lines = opened(with_whole_questions(with_whole_notes(lines)))
    entries = settled(_grouped(lines))
    tell_answers_from_choices(entries)
    entries = list(keyed(entries))
    take_from_the_same_line(entries)
    _give_back_signs(entries)
    _take_off_signs(entries)
    if entries and (first := entries[0]["question"])[1:] and first[0].text == str(len(entries)):
        del first[0]  # a program's count of them all
    split_lists(entries)
    for entry in entries:
        part_key_from_note(entry)
    return _without_edges(_without_edges(entries))  # a title, and then some words of welcome


def _give_back_signs(entries: Sequence[TypedQuestion]) -> None:
    """What the fellows near it lack is no bullet or label, as in '- 40 degrees' or 'A. Smith'."""
    for kind in ("question", "answer"):
        lists = [e[kind] for e in entries if e[kind] and not (kind == "answer" and e["choice"])]
        signs = [lines[0].sign for lines in lists]
        for n, sign in enumerate(signs if len(signs) > 3 else ()):
            lone = sum(map(bool, signs[max(n - 2, 0) : n + 3])) == 1
            line = lists[n][0]
            own = lone and line.mark != str(n + 1) and _OWN_SIGN.match(sign + line.text)
            if own and line.text and own[0] == sign:
                lists[n][0] = line.whole("")


def _take_off_signs(entries: Sequence[TypedQuestion]) -> None:
    """A sign that stands for a label before nearly all answers, or brackets round their words."""
    answers = [e["answer"] for e in entries if e["answer"] and not e["choice"]]
    found = [None if x[0].sign else _DRESSED.fullmatch(x[0].text) for x in answers]
    sign, share = usual((x and x[0][0] for x in found), None)
    worded = most([x and re.match(r"\((?:A )?[^\W\d]{2}", x[0]) for x in found])  # unlike '(x - 2)'
    asked = (x.text for e in entries for x in e["question"][-1:])
    subject = sign and most([sign in text.rstrip("?")[1:] and text[-1] == "?" for text in asked])
    crossed = any(x[0].text.startswith((*"❌✗✘",)) for x in answers)
    if (sign == "(" and not worded) or (subject and sign != "=") or crossed:
        return
    for lines, dressed in zip(answers, found, strict=True):
        if dressed and dressed[0][0] == sign and share > REGULAR and answers[2:]:
            lines[0] = lines[0].cut(*dressed.span(dressed.lastindex or 0))


def _without_edges(entries: list[TypedQuestion]) -> list[TypedQuestion]:
    """What stands apart before or after unnumbered questions may be a title or a farewell.

    It is left out if its shape is unlike theirs, and is otherwise in doubt.
    """
    firsts = [entry["question"][0] for entry in entries]
    asks = [entry["question"][-1].text.endswith(("?", "？")) for entry in entries]
    if len(entries) < 5 or sum(asks) < 0.6 * len(asks) or firsts[0].at < 0:
        return entries
    shapes = [[x.indent for x in e["answer"] + e["choice"] + e[""]] for e in entries]
    for at, apart in ((-1, firsts[-1].gap), (0, firsts[1].gap)):
        entry, line = entries[at], firsts[at]
        signed = any(x.sign for x in (line, *entry["answer"])) or entry["choice"]
        if apart and not (signed or asks[at]):
            unlike = shapes[at] not in shapes[1:-1] or not firsts[2].gap
            if unlike and not (asking(line.text) and (at or shapes[at])):
                del entries[at]
            elif not (asking(line.text) or entry[""][2:]):
                entry["odd"] = [line]
    return entries


def _with_list_titles(lines: Sequence[TypedLine]) -> list[TypedLine]:
    """'Answers:' or 'Select one:' heads the choices, if an answer names one of the list below."""
    made = list(lines)
    for n, title in enumerate(lines):
        if (title.kind, title.text[-1:]) in (("answer", ""), ("other", ":")):
            below = lines[n + 1 : n + 12]
            listed = [*takewhile(lambda x: x.sign and x.kind in ("", "choice"), below)]
            rest = below[len(listed) :][:2]
            key = " ".join(x.text for x in rest) if rest and rest[0].kind == "answer" else ""
            lettered = title.kind == "answer" and lines[n - 1].kind != "choice"
            named = ((lettered and x.kind) or x.text in key for x in listed)
            if listed[1:] and key and any(named):
                made[n] = title.after(len(title.text), "choice")
    return made


def _offered(lines: Sequence[TypedLine]) -> Sequence[TypedLine]:
    """Where most questions have several lines that are each called an answer, they are choices."""
    runs = [[*run] for _, run in groupby(lines, lambda x: (x.kind, re.sub(r"[\W\d]", "", x.sign)))]
    lists = [run for run in runs if run[0].kind == "answer" and run[1:] and run[0].text]
    kinds = Counter(line.kind for line in lines)
    if len(lists) <= max(kinds["question"] / 2, kinds["answer"] / 10, 1):
        return lines
    marks = {x.order: "b" if n else "a" for run in lists for n, x in enumerate(run)}
    return [
        x._replace(kind="choice", mark=marks[x.order]) if x.order in marks else x for x in lines
    ]


class _Habits(NamedTuple):
    """How many bare lines stand under what share of the questions, and if answers span gaps."""

    size: int
    share: float
    spaced: bool


def _habits(lines: Sequence[TypedLine]) -> _Habits:
    under: list[int] = []
    counting = False
    for line in lines:
        counting = line.kind == "question" or (counting and not line.kind)
        if line.kind == "question":
            under.append(0 if line.text else -1)  # the next line is its own
        elif counting:
            under[-1] += 1
    spaced = sum(
        bool(c.gap and not c.kind) and (b.kind or a.kind * (not a.text)) in ("answer", "note")
        for (a, b), c in zip(pairwise(lines), lines[2:], strict=False)
        if b.kind or not c.text.endswith(":")
    )
    return _Habits(*usual((max(n, 0) for n in under), 0), spaced > len(under) / 4)


def _closing(lines: Sequence[TypedLine]) -> set[int]:
    """The bare lines after the last question of a list, which may be a farewell."""
    found, ending = set(), True
    for line in reversed(lines):
        if line.kind == "question":
            ending = line.mark == "1"
        elif ending := ending and (line.kind == "heading" or not (line.kind or line.sign)):
            found.add(line.order)
    return found


def _grouped(lines: Sequence[TypedLine]) -> list[TypedQuestion]:
    kinds = [line.kind for line in lines]
    asked = [n for n, kind in enumerate(kinds) if kind == "question"]
    top, bottom = kinds[: min(asked, default=0)], kinds[max(asked, default=0) :]
    above = {k for k in FIELDS if k in top and k not in bottom and kinds.count(k) > 1}
    habits, entries = _habits(lines), list[TypedQuestion]()
    entry, coming, last = TypedQuestion(list), TypedQuestion(list), "other"
    closing = _closing(lines)
    for line, after in zip(lines, [*lines[1:], *lines[:1]], strict=True):
        kind = "" if line.kind == "heading" and after.kind == "choice" else line.kind
        if kind == after.kind == "question" and after.mark == "1" and asking(after.text):
            counted = entries and entries[-1]["question"][0].mark.isdigit() and not line.gap
            titled = line.text and is_title(line._replace(sign="")) and not counted
            kind, line = ("heading", line._replace(kind="heading")) if titled else (kind, line)
        if kind in ("", "code"):
            kind = _role(line, after, entry, last, habits)
            full = habits.share > REGULAR and len(entry[""]) >= habits.size
            if not kind and full and line.gap and line.order in closing:
                kind = "loose"
        if kind == "heading" or (kind == "category" and (line.gap or kind in above or not entries)):
            coming["heading"], entry, kind = [line], TypedQuestion(list), "other"
            coming["key"] += [line] * heads_answers(line)
            coming["titles"] = [*coming["titles"][-1:], line]  # the last may be an instruction
        elif kind == "question" and last == kind and not entry[kind][-1].text:  # under its number
            entry[kind].append(line)
        elif kind == "question":
            entries.append(entry := coming)
            coming, entry[kind] = TypedQuestion(list, heading=entry["heading"]), [line]
        elif kind in above or kind == "lead":
            coming[kind].append(line)
        elif kind == "more":
            entry[kind := last].append(line.whole()._replace(kind="more"))
        elif kind == "choice" and not (line.text or line.mark):  # the label of them all
            kind = last
        elif kind != "answer" or not any(x.text for x in entry[kind]):
            entry[kind].append(line)
        last = kind
    return entries


def _role(
    line: TypedLine, after: TypedLine, entry: TypedQuestion, last: str, habits: _Habits
) -> str:
    """What a line with no label is."""
    size, share, spaced = habits
    full = share > (0.5 if size or line.gap else REGULAR) and len(entry[""]) >= size
    title = after.kind in ("question", "heading", "lead") and not line.kind and is_title(line)
    before = entry[last][-1] if entry["question"] and entry.get(last) else None
    if not before or last in ("other", "lead", "loose"):
        aside = last == "other" and before and not line.gap  # the rest of a label that is not read
        return "other" if aside else "heading" if title else "loose"
    if not before.text or (last == after.kind == "choice" and after.mark != "a"):
        return "more"
    if last in ("question", ""):
        closing = line.gap and entry[""] and (full or not before.gap)
        restarts = after.mark == "1" and line.gap and not after.gap
        if title and (closing or restarts or (full and not entry[""])):
            return "heading"
        ended = closing and full and size > 1 and not (before.gap or line.kind)
        outside = line.indent < before.indent or (before.sign and not line.sign)
        outside = outside and not (line.kind or is_mark(line.text) or runs_on(before, line))
        if full and size and last == "" and outside:
            return "heading" if title else "loose"
        return "loose" if ended else ""
    if title and (line.gap or len(before.text) < 40):
        return "heading"
    if line.gap and not (spaced or line.kind or before.text[-1] == ":" or after.kind == "answer"):
        return "loose"
    short = len(before.text) < 40 and before.text[-1] not in ",:" and before.kind != "more"
    bulleted = line.sign.strip("> ")
    if last == "answer" and not entry[last][0].text and not entry[last][2:]:  # under its label
        short = ends_in_note([before, line]) and not re.search(
            r"^(?:[-•]|\(?a\))|[.,:;]$", before.whole().text
        )
    if last == "choice" and short and not (line.kind or bulleted or runs_on(before, line)):
        return "loose" if after.kind == "answer" else "note"
    return "note" if last == "answer" and short else "more"
