"""Gathering classified lines into questions, each with its choices and its answer."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise

from cardsmith.ingest.apply.keys import is_mark
from cardsmith.ingest.layouts.lines_marks import FIELDS, TypedLine, asking, kind_of, most
from cardsmith.ingest.names import fold, is_name, whole_number

TypedQuestion = defaultdict[
    str, list[TypedLine]
]  # by kind; lines of no kind stand just under the question
_LABELLED = re.compile(r"(?i)()(?: [(\[]?(?:answer|ans)|(?<=[?.]) a) ?[:=]|(?<=[.?]) →")
_ASKED = re.compile(r"[?？][\"”’']?+()[ *`:=>|–—]++(?:-++>? )?(?=[^?]*+$)\(?")


def gathered(lines: Sequence[TypedLine]) -> list[TypedQuestion]:
    """The questions among the lines. A line that is in none of them was not understood."""
    flags = [b.text in ("0", "1") for a, b in pairwise(lines) if a.kind == "choice"]
    if most(flags):  # each with its flag below, which only a reading of the columns can tell
        lines = [line._replace(kind="") if line.kind == "choice" else line for line in lines]
    if blocks := _in_equal_blocks(lines):
        return blocks
    entries = list(_keyed([_settled(entry) for entry in _grouped(_numbered(lines))]))
    # Keys under the choices move before them, so that they line up however many those are.
    ends = [[is_mark(line.text) for line in entry[""][-3:]] for entry in entries]
    uneven = len({len(entry[""]) for entry in entries}) > 1
    if uneven and most([end == [False, False, True] for end in ends]):
        for entry in entries:
            entry[""] = entry[""][-1:] + entry[""][:-1]
    bare = [entry for entry in entries if not (entry["answer"] or entry["choice"] or entry[""])]
    usual = sum(bool(_cut(entry["question"][-1])[1:]) for entry in bare) * 2 > len(entries)
    signs = Counter(
        m[0].lstrip('?？"”’') for e in bare if (m := _ASKED.search(e["question"][-1].text))
    )
    sign = max(signs, key=signs.__getitem__, default="").strip() if usual else ""
    for entry in entries:
        last = entry["question"][-1]
        if not entry["answer"] and (_LABELLED.search(last.text) or (usual and not entry["choice"])):
            entry["question"][-1], *entry["answer"] = _cut(last, sign)
        elif usual and not any(x.kind for x in entry["answer"] + entry["choice"]):
            entry["question"][-1], *own = _cut(last, sign)  # the line below continues its answer
            entry["answer"][:0] = own
    return entries


def _asks(line: TypedLine) -> bool:
    return not line.kind and asking(line.text)


def _prompts(line: TypedLine) -> bool:
    return line.text.endswith((":", "...", "…")) or _asks(line)


def _in_equal_blocks(lines: Sequence[TypedLine]) -> list[TypedQuestion]:
    """Unlabelled lines, as many for each question, such as its text, four choices and a key."""
    if sum(bool(line.kind) for line in lines) > len(lines) / 20:
        return []
    prompts = [*map(_prompts, lines)]
    keys = [line.text in ("A", "B", "C", "D") for line in lines]
    for signs in (map(_asks, lines), keys, prompts, [line.gap for line in lines]):
        marks = [n for n, sign in enumerate(signs) if sign]
        steps = Counter(b - a for a, b in pairwise(marks))
        size = max(steps, key=steps.__getitem__, default=0)
        least = 3 if any(prompts) else 2  # a question and one line are better told by their words
        even = [n for n in marks if least <= size < 30 and n % size == marks[-1] % size]
        if len(even) >= max(0.9 * len(marks), 3) and even[-1] >= len(lines) - 3 * size:
            return _blocks(lines, size)
    return []


def _blocks(lines: Sequence[TypedLine], size: int) -> list[TypedQuestion]:
    """The question is a block's first weighty line. A title or a count may stand above them all."""
    start = len(lines) % size
    weights = [
        sum(len(x.text) + 99 * (_asks(x) + _prompts(x)) for x in lines[n::size])
        for n in range(size)
    ]
    likely = [n for n in range(size) if size < 3 or weights[n] > max(weights) / 2]
    place = min(likely, key=lambda n: (n - start * lines[start].gap) % size)
    start, place = (start, place - start) if place >= start else (0, place)
    blocks = ([*lines[n : n + size]] for n in range(start, len(lines) - place, size))
    return [
        TypedQuestion(
            list,
            {
                "question": [each[place]._replace(kind="question")],
                "": each[place + 1 :] + each[:place],
            },
        )
        for each in blocks
    ]


def _numbered(lines: Sequence[TypedLine]) -> Sequence[TypedLine]:
    """Numbers that count up, each on a line by itself, open the questions below them."""
    numbers = {
        n: number
        for n, (line, after) in enumerate(pairwise(lines))
        if (number := whole_number(line.text.strip("(.)")))
        and not (line.kind or after.kind)
        and " " in after.text
    }
    counting = sum(b == a + 1 for a, b in pairwise(numbers.values()))
    if counting < max(0.7 * len(numbers), 2) or any(map(_asks, lines[1 : min(numbers)])):
        return lines
    return [
        x._replace(kind="question", mark=str(numbers[n]), text="") if n in numbers else x
        for n, x in enumerate(lines)
    ]


def _grouped(lines: Sequence[TypedLine]) -> list[TypedQuestion]:
    kinds = [line.kind for line in lines]
    asked = [n for n, x in enumerate(lines) if x.kind == "question" or _asks(x)]
    marked = most([kinds[n] for n in asked])
    under = not marked or most([not b for a, b in pairwise([*kinds, "end"]) if a == "question"])
    top, bottom = kinds[: min(asked, default=0)], kinds[max(asked, default=0) :]
    above = {k for k in FIELDS if k in top and k not in bottom and kinds.count(k) > 1}
    leads = [False] * len(lines)  # whether a text runs on into choices or an answer
    for n, x in reversed(list(enumerate(lines[1:]))):
        opens = x.kind in ("choice", "answer") and x.mark in "aA1"
        leads[n] = opens or (leads[n + 1] and not (x.kind or x.gap))
    entries: list[TypedQuestion] = []
    entry, coming, last = TypedQuestion(list), TypedQuestion(list), "other"
    for line, after, lead in zip(lines, [*lines[1:], *lines[:1]], leads, strict=True):
        kind = "" if line.kind == "heading" and after.kind == "choice" else line.kind
        kind = kind or _role(line, after, entry, last, lead, marked, under)
        mark = entries[-1]["question"][0].mark if entries else line.mark
        listed = kind == "answer" and line.mark not in ("", mark)  # 'A1' to 'A9' after 'Q9'
        if kind == "answer" and not line.text and after.mark == "1":
            kind, line = "heading", line._replace(text="Answers")
        if kind == "heading" or (kind == "category" and (line.gap or kind in above or not entry)):
            coming["heading"], entry, kind = [line], TypedQuestion(list), "other"
            coming["key"] += [line] * ("answer" in map(kind_of, re.findall(r"\w{4,}", line.text)))
        elif kind == "question" or listed:
            entries.append(entry := coming)
            coming, kind = TypedQuestion(list, heading=entry["heading"]), "question"
            entry[kind], entry["key"] = [line], entry["key"] or [line] * bool(listed)
        elif kind in above:
            coming[kind] = [line]
        elif kind == "more":
            entry[kind := last].append(line._replace(kind="more"))
        elif kind != "answer" or not entry[kind]:
            entry[kind].append(line)
        last = kind
    return entries


def _role(
    line: TypedLine,
    after: TypedLine,
    entry: TypedQuestion,
    last: str,
    leads: bool,
    marked: bool,
    under: bool,
) -> str:
    """What a line with no label is. `under` says that answers stand under their questions."""
    if last == "choice" != after.kind and is_mark(line.text):
        return "answer"
    before, asks = entry[last][-1].text if entry.get(last) else "-", asking(line.text)
    if not before or (last == after.kind == "choice" and not leads):
        return "more"
    opens = after.kind in ("question", "heading") or _asks(after)
    title = opens and is_name(line.text) and not asks
    if last in ("question", "") and not (title and not under):
        if not marked and asks and (line.gap or asking(entry["question"][0].text) or entry[""]):
            return "question"
        if not (line.gap and entry[""]) or (marked and leads):
            return ""
    if title or leads or (asks and (line.gap or not marked)):
        return "heading" if title else "question"
    if line.gap or last == "other":
        return "other" if marked or after.gap else "question"
    return "note" if last == "answer" and len(before) < 40 and before[-1] not in ",:" else "more"


def _settled(entry: TypedQuestion) -> TypedQuestion:
    """The lines under a question are the rest of it, its answer, or choices with no letters."""
    loose, key = entry[""], [fold(line.text) for line in entry["answer"][:1]]
    end = max((n + 1 for n, x in enumerate(loose) if x.text.endswith(("?", "？"))), default=0)
    options = {fold(line.text) for line in loose} | {*"abcdef"[: len(loose)]}
    if entry["choice"] or (key and (len(loose) < 2 or key[0] not in options)):
        end = len(loose)
    entry["question"] += loose[:end]
    entry[""] = loose[end:] if len(loose) < end + 27 else []
    if not key and len(entry[""] + entry["choice"]) == 1:
        entry["answer"] = [x._replace(starred=False) for x in entry.pop("") + entry.pop("choice")]
    return entry


def _cut(line: TypedLine, sign: str = "") -> list[TypedLine]:
    """The question and the answer that share a line, or else the line.

    With no question mark to go by, they part at the `sign` that follows it in the other lines.
    """
    parted = sign and re.search(
        rf"()(?:\s+|(?<=\.)){re.escape(sign)} ?(?!.*\s{re.escape(sign)})", line.text
    )
    if not (found := _LABELLED.search(line.text) or _ASKED.search(line.text) or parted):
        return [line]
    bracket = line.text[-1] in ")]" and bool({"(", "["} & set(found[0]))
    return [
        line.cut(0, max(found.start(1), found.start())),
        line.cut(found.end(), -1 if bracket else None),
    ]


def _keyed(entries: Sequence[TypedQuestion]) -> Iterator[TypedQuestion]:
    """The questions, once each numbered list of answers has been given to the list it answers."""
    firsts = [entry["question"][0] for entry in entries]
    numbers = [int(line.mark) if line.mark.isdigit() else 0 for line in firsts]
    starts = [n for n, at in enumerate(numbers) if not n or 0 < at <= numbers[n - 1]]
    waiting: list[range] = []
    keyed, headed = False, any(entry["key"] for entry in entries[1:])
    for run in (range(*ends) for ends in pairwise([*starts, len(entries)])):
        asked = max(waiting[:50], key=partial(_fit, entries, run), default=range(0))
        answered = most([entries[n]["answer"] or _cut(firsts[n])[1:] for n in run])
        again = answered and bool(asked) and firsts[run[0]].text.startswith(firsts[asked[0]].text)
        expected = keyed or entries[run[0]]["key"] or (len(asked) == len(run) and not headed)
        fresh = most([asking(firsts[n].text) or entries[n]["choice"] for n in run])
        if keyed := again or bool(asked and expected and not fresh):
            by_number = {numbers[n]: entries[n] for n in waiting.pop(waiting.index(asked))}
            for n in run:
                if (entry := by_number.get(numbers[n])) and not entry["answer"]:
                    lines, below = entries[n]["question"], entries[n]["answer"]
                    entry["answer"] = (below or _cut(lines[-1])[1:]) if again else lines
                    entry["note"] += entries[n]["note"] + ([] if again else below)
                    entry["again"] = lines
        elif fresh or answered or not (run[0] and entries[run[0]]["key"]):  # or it repeats the keys
            yield from (entries[n] for n in run)
            waiting += [] if answered else [run]


def _fit(entries: Sequence[TypedQuestion], answers: range, asked: range) -> tuple[int, bool, bool]:
    """How well a list of answers suits a list of questions: by heading, by form and by length."""
    key, first = entries[answers[0]], entries[asked[0]]
    titles = [{*fold(line.text).split()} for line in key["heading"] + first["heading"]]
    shared = titles[0] & titles[1] if titles[1:] and key["heading"] != first["heading"] else ()
    lettered = len(fold(key["question"][0].text).partition(" ")[0]) == 1
    return len(shared), lettered or not first["choice"], len(answers) == len(asked)
