"""Gathering classified lines into questions, each with its choices and its answer."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import groupby, pairwise, takewhile
from typing import NamedTuple

from cardsmith.ingest.apply.choice_cells import MOST_CHOICES
from cardsmith.ingest.apply.keys import is_mark
from cardsmith.ingest.apply.marks import CAPITALS, marked, marks_of
from cardsmith.ingest.layouts.lines_keys import TypedQuestion, heads_answers, keyed, numbered_lists
from cardsmith.ingest.layouts.lines_marks import FIELDS, TypedLine, asking, most, runs_on
from cardsmith.ingest.layouts.lines_starts import (
    LABELLED,
    REGULAR,
    explained,
    is_title,
    opened,
    parted,
    parting_sign,
    usual,
)
from cardsmith.ingest.names import fold

_KEY = r"[(（\[] ?([A-H]{1,6}|[√×✓✗对错]|True|False) ?[)）\]]"
_TICKS = "*+>=#✓✔"


def gathered(lines: Sequence[TypedLine]) -> list[TypedQuestion]:
    """The questions among the lines. A line that is in none of them was not understood.

    A question that is not of the same shape as the rest has its first line under 'odd'.
    """
    flags = [b.text in ("0", "1") for a, b in pairwise(lines) if a.kind == "choice"]
    if most(flags):  # each with its flag below, which only a reading of the columns can tell
        lines = [line._replace(kind="") if line.kind == "choice" else line for line in lines]
    entries = [_settled(entry) for entry in _grouped(opened(numbered_lists(_offered(lines))))]
    _tell_answers_from_choices(entries)
    entries = list(keyed(entries))
    _take_from_the_same_line(entries)
    _split_lists(entries)
    for entry in entries:
        _part_key_from_note(entry)
    return _without_edges(entries)


def _without_edges(entries: list[TypedQuestion]) -> list[TypedQuestion]:
    """What stands apart before or after unnumbered questions may be a title or a farewell."""
    firsts = [entry["question"][0] for entry in entries]
    asks = [any(asking(line.text) for line in entry["question"]) for entry in entries]
    if len(entries) < 5 or sum(asks) < 0.6 * len(asks) or firsts[0].at < 0:
        return entries
    for at, apart in ((-1, firsts[-1].gap), (0, firsts[1].gap)):
        entry, line = entries[at], firsts[at]
        if apart and not (line.sign or entry["choice"] or any(x.sign for x in entry["answer"])):
            if (not asks[at] and (is_title(line) or not firsts[2].gap)) or (
                not (at or entry["answer"] or entry[""] or line.text.endswith("?"))
            ):
                del entries[at]
            elif not asks[at]:
                entry["odd"] = [line]
    return entries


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
            under.append(0)
        elif counting:
            under[-1] += 1
    spaced = sum(b.gap and not b.kind for a, b in pairwise(lines) if a.kind in ("answer", "note"))
    return _Habits(*usual(under, 0), spaced > len(under) / 4)


def _grouped(lines: Sequence[TypedLine]) -> list[TypedQuestion]:
    kinds = [line.kind for line in lines]
    asked = [n for n, kind in enumerate(kinds) if kind == "question"]
    top, bottom = kinds[: min(asked, default=0)], kinds[max(asked, default=0) :]
    above = {k for k in FIELDS if k in top and k not in bottom and kinds.count(k) > 1}
    habits, entries = _habits(lines), list[TypedQuestion]()
    entry, coming, last = TypedQuestion(list), TypedQuestion(list), "other"
    for line, after in zip(lines, [*lines[1:], *lines[:1]], strict=True):
        kind = "" if line.kind == "heading" and after.kind == "choice" else line.kind
        if kind == after.kind == "question" and after.mark == "1" and asking(after.text):
            counted = entries and entries[-1]["question"][0].mark.isdigit() and not line.gap
            titled = line.text and is_title(line._replace(sign="")) and not counted
            kind, line = ("heading", line._replace(kind="heading")) if titled else (kind, line)
        if kind in ("", "code"):
            kind = _role(line, after, entry, last, habits)
        mark = entries[-1]["question"][0].mark if entries else line.mark
        listed = kind == "answer" and line.mark not in ("", mark)  # 'A1' to 'A9' after 'Q9'
        if kind == "answer" and not line.text and after.kind in ("question", "heading"):
            kind = "heading" if after.mark == "1" or after.kind == "heading" else kind
            line = line._replace(text="Answers") if kind == "heading" else line
        if kind == "heading" or (kind == "category" and (line.gap or kind in above or not entries)):
            coming["heading"], entry, kind = [line], TypedQuestion(list), "other"
            coming["key"] += [line] * heads_answers(line)
        elif kind == "question" and last == kind and not entry[kind][-1].text:  # under its number
            entry[kind].append(line)
        elif kind == "question" or listed:
            entries.append(entry := coming)
            coming, kind = TypedQuestion(list, heading=entry["heading"]), "question"
            entry[kind], entry["key"] = [line], entry["key"] or [line] * bool(listed)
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
        restarts = (line.gap and after.mark == "1" and not after.gap) or heads_answers(line)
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
    if last == "choice" and short and not (line.kind or line.sign or runs_on(before, line)):
        return "loose" if after.kind == "answer" else "note"
    return "note" if last == "answer" and short else "more"


def _settled(entry: TypedQuestion) -> TypedQuestion:
    """The lines under a question are the rest of it, or else its answer or choices."""
    entry["answer"] = [line for line in entry["answer"] if line.text]
    loose, key = entry[""], [fold(line.text) for line in entry["answer"][:1]]
    whole = bool(re.search("[?？]", entry["question"][-1].text))
    ends = [n + 1 for n, x in enumerate(loose[: 1 if whole else 9]) if x.text.endswith(("?", "？"))]
    end = max(ends, default=0) if loose[1:] and not loose[0].sign else 0
    while end < len(loose) - 1 and loose[end].kind == "code" != loose[-1].kind:
        end += 1
    signed = [n for n, line in enumerate(loose) if line.sign and n >= end]
    signed = [n for n in signed if bool(loose[n].mark) == bool(loose[signed[-1]].mark)]
    options = {fold(line.text) for line in loose} | {*"abcdef"[: len(loose)], *"012345"}
    is_list = bool(signed[1:]) and len(signed) > (len(loose) - signed[0]) * 0.6
    inline = _parts(loose[-1], ",") if key and loose and not entry["choice"] else []
    if inline[2:] and key[0] in (fold(line.text) for line in inline):
        loose, entry["choice"] = loose[:-1], [line for line in inline if line.text]
    if entry["choice"] or (
        key and (len(loose) < 2 or not (key[0] in options or (is_list and is_mark(key[0]))))
    ):
        end = len(loose)
    elif is_list and (key or _is_marked(loose[signed[0] :]) or not (signed[0] or whole)):
        end = signed[0]
        entry["choice"] = [x._replace(kind="choice" if x.sign else "more") for x in loose[end:]]
        if not key and _ends_in_key(loose[end:]):
            entry["answer"] = [entry["choice"].pop()]
        loose = loose[:end]
    entry["question"] += [line.whole() for line in loose[:end]]
    entry[""] = loose[end:]
    for kind in ("choice", ""):
        entry[kind] = _starred(entry[kind])
    return entry


def _part_key_from_note(entry: TypedQuestion) -> None:
    """As in 'B - because it floats'."""
    texts = [fold(line.text) for line in entry["choice"]]
    for key in entry["answer"][:1] if texts else ():
        letter, *rest = explained(key) or [key]
        if rest and not ({fold(key.text), fold(rest[0].text)} & {*texts} or is_mark(key.text)):
            entry["note"][:0], entry["answer"] = rest + entry["answer"][1:], [letter]


def _starred(lines: Sequence[TypedLine]) -> list[TypedLine]:
    """A tick, a sign that not all of its fellows have, or a bold letter calls a choice right."""
    differ = len({line.sign[:1] in [*_TICKS] for line in lines if line.kind != "more"}) > 1
    tick = r"[\[(][xX+*✓][\])]|[☑☒]|. [*✓✔]|^1 $" + f"|^[{_TICKS}]" * differ
    styled = [
        x
        for x in lines
        if any(x.at - len(x.sign) <= s.start < s.end <= x.at for s in x.cell.emphasis)
    ]
    return [
        x._replace(
            starred=x.starred or bool(re.search(tick, x.sign)) or (styled == [x] and len(lines) > 1)
        )
        for x in lines
    ]


def _is_marked(lines: Sequence[TypedLine]) -> bool:
    """Whether these could be choices that show the right one."""
    if not 1 < len(lines) <= MOST_CHOICES:
        return False
    cells = [line.as_cell() for line in lines]
    marks = Counter(mark for cell in cells for mark in marks_of(cell) if mark != CAPITALS)
    signed = 1 in marks.values() and len(cells) > 2
    starred = any(line.starred for line in _starred(lines))
    flagged = len(lines) > 3 and {line.text for line in lines[1::2]} == {"0", "1"}
    return starred or signed or flagged or bool(marked(cells)[1]) or _ends_in_key(lines)


def _ends_in_key(lines: Sequence[TypedLine]) -> bool:
    *others, key = (line.text for line in lines)
    pointing = is_mark(key) and not (lines[-1].sign or all(map(is_mark, others[-2:])))
    return len(others) > 1 and (pointing or key in others) and not {"0", "1"} <= {*others}


def _tell_answers_from_choices(entries: Sequence[TypedQuestion]) -> None:
    """The whole file says whether several lines under a question are its choices or its answer."""
    plain = [e for e in entries if e[""] and not (e["answer"] or e["choice"])]
    sizes = [[len(line.text) for line in entry[""]] for entry in plain]
    if most([each[2:] and each[-1] > max(1.5 * max(each[:-1]), 30) for each in sizes]):
        for entry in (entry for entry in plain if entry[""][2:]):
            entry["note"][:0] = [entry[""].pop()]
    size, share = usual((len(entry[""]) for entry in plain), 0)
    brief = most([len(line.text) < 60 for entry in plain for line in entry[""]])
    shown = most([_is_marked(entry[""]) for entry in plain])
    listed = size > 1 and (share >= REGULAR or brief + shown + (share > 0.5) > 1)
    moved = share < 1 and most([_ends_in_key(entry[""]) for entry in plain])
    rare = 4 * len(plain) < sum(bool(e["answer"] or e["choice"]) for e in entries)
    lettered = any(entry["choice"] for entry in entries)
    for entry in plain:
        lines = entry[""]
        if (
            not lines[1:]
            or lines[MOST_CHOICES + 1 :]
            or not (listed or any(x.starred for x in lines))
        ):
            entry["answer"] = [x.whole() if lines[1:] else x for x in entry.pop("")]
            odd = rare or lines[1:] or listed or lines[0].text.endswith("?")
        else:
            entry[""] = lines[-1:] + lines[:-1] if moved else lines  # so that the keys line up
            asks = sum(line.text.endswith("?") for line in lines) == 1
            odd = len(lines) != size and (asks or len(lines) > 2 * size or not shown)
            if all(line.sign for line in lines) or (lettered and not _ends_in_key(lines)):
                entry["choice"] = entry.pop("")
        entry["odd"] = entry["question"][:1] if odd else []


def _take_from_the_same_line(entries: Sequence[TypedQuestion]) -> None:
    """Answers that follow their question on its line, or keys in it or after the last choice."""
    bare = [e["question"][-1] for e in entries if not (e["answer"] or e["choice"] or e[""])]
    sign = parting_sign(bare)
    habit = sum(len(parted(line, sign)) - 1 for line in bare) * 2 > len(entries)
    for entry in entries:
        last = entry["question"][-1]
        if not entry["answer"] and LABELLED.search(last.text):
            entry["question"][-1], *entry["answer"] = parted(last, sign)
        elif habit and not (entry["choice"] or any(line.kind for line in entry["answer"])):
            lines = [last, *entry["answer"], *entry[""]]
            at = next((n for n, x in enumerate(lines[:2]) if "?" in x.text), 0)
            asked, *own = parted(lines[at], sign)
            if own:  # what stands below is the rest of its answer, or else was not understood
                own += (x for _, x in takewhile(lambda pair: runs_on(*pair), pairwise(lines[at:])))
                entry["question"][-1:], entry["answer"], entry[""] = [*lines[:at], asked], own, []
                entry["odd"] = [last] * (not last.sign and sign.strip()[:1] not in lines[at].text)
    unanswered = [entry for entry in entries if not (entry["answer"] or entry[""])]
    for kind, pattern in (("question", _KEY), ("choice", r" \(?([A-H])\)?$")):
        found = [
            (e, m) for e in unanswered if e[kind] and (m := re.search(pattern, e[kind][-1].text))
        ]
        if len(found) > REGULAR * len(unanswered) and len({m[1] for _, m in found}) > 1:
            for entry, key in found:
                line = entry[kind].pop()
                entry["answer"] = [line.cut(*key.span(1))._replace(starred=False)]
                text = f"{line.text[: key.start(1)]}{' ' * len(key[1])}{line.text[key.end(1) :]}"
                entry[kind] += [
                    line._replace(text=text) if line.text[key.end() :] else line.cut(0, key.start())
                ]
            return


def _split_lists(entries: Sequence[TypedQuestion]) -> None:
    """Where most answers are lists, they are the choices, perhaps with a key after them."""
    single = [entry for entry in entries if len(entry["answer"]) == 1 and not entry["choice"]]
    for separator in ("|", ";", ",", "，", " / "):
        lists = [_parts(entry["answer"][0], separator) for entry in single]
        brief = [each for each in lists if each[2:] and all(len(x.text) < 60 for x in each)]
        if len(brief) > len(entries) / 2:
            ended = most([*map(_ends_in_key, brief)])
            shown = separator == "|" or most([_is_marked(each) for each in brief])
            for entry, each in zip(single, lists, strict=True):
                if shown and each[1:]:
                    entry["choice"], entry["answer"] = (
                        (each[:-1], each[-1:]) if ended else (each, [])
                    )
                entry["odd"] = entry["question"][:1] * (not shown and bool(entries[2:]))
            return


def _parts(line: TypedLine, separator: str) -> list[TypedLine]:
    ends = [found.span() for found in re.finditer(f"(?:{re.escape(separator)})+", line.text)]
    return [line.cut(a[1], b[0]) for a, b in pairwise([(0, 0), *ends, (len(line.text), 0)])]
