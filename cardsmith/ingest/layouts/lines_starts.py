"""Where each question of a typed quiz starts: by its mark, or else by the pattern that repeats."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from typing import TypeVar

from cardsmith.ingest.apply.keys import is_mark
from cardsmith.ingest.layouts.lines_marks import ITEM, TypedLine, asking, most, runs_on
from cardsmith.ingest.names import fold, is_name, whole_number
from cardsmith.ingest.table import is_all

REGULAR = 0.8  # the share of a file that makes a habit
LABELLED = re.compile(
    r"(?i)()(?: [(\[]?(?:answer|ans)|(?<=[?.)]) a|(?:正确|参考)?答案) ?[:=：]|(?<=[.?]) →"
)
_ASKED = re.compile(
    r"[?？][\"”’']?+()([ *`:=>|–—]++(?:(?:-++>?|[.…]{3,}+) )?[(\[]?|(?=\w)|\()(?=[^?]*+$)"
)
_SIGNS = (" :: ", " => ", " -> ", " — ", " – ", " = ", " - ", ": ", "::")
T = TypeVar("T", bound=Hashable)


def usual(values: Iterable[T], default: T) -> tuple[T, float]:
    """The commonest value, and its share."""
    counts = Counter(values)
    value = max(counts, key=counts.__getitem__, default=default)
    return value, counts[value] / max(counts.total(), 1)


def is_title(line: TypedLine) -> bool:
    plain = not (line.sign or line.text[:1].islower() or re.search(r"。$|^[A-H][.)] ", line.text))
    wordy = any(map(str.isalpha, line.text)) and len(line.text) < 70
    return plain and wordy and is_name(line.text) and not asking(line.text)


def parted(line: TypedLine, sign: str = "") -> list[TypedLine]:
    """The question and the answer that share a line, or else the line.

    With no question mark to go by, they part at the `sign` that parts the other lines, or where
    the type changes.
    """
    text = line.text
    if found := LABELLED.search(text) or _ASKED.search(text):
        start, end = max(found.start(1), found.start()), found.end()
    elif sign.strip() and (found := re.search(_pattern(sign), text)):
        start, end = found.span()
    elif sign and (spans := line.as_cell().emphasis) and spans[-1][:2] != (0, len(text)):
        start = end = (
            spans[-1].start if spans[-1].end == len(text) else spans[-1].end * (not spans[-1].start)
        )
    else:
        return [line]
    bracket = text[-1] in ")]" and bool({"(", "["} & set(text[start:end]))
    if not bracket and text[end - 1] in "([":
        end -= 1
    answer = line.cut(end, -1 if bracket else None)._replace(sign="")
    return [line.cut(0, start), answer] if start and answer.text else [line]


def _pattern(sign: str) -> str:
    """A sign as it may be typed: longer, after a full stop, or with no space before a bracket."""
    if sign[-1] in "([":
        return rf" ?\{sign[-1]}(?=[^(\[]*[)\]]$)"
    core = re.sub(r"(\\?.)\1{2,}", r"\1{3,}", re.escape(sign.strip()))
    return "(?<=.)" + r"(?: |(?<=\.))" * (sign[0] == " ") + core + " " * (sign[-1] == " ")


def parting_sign(lines: Sequence[TypedLine]) -> str:
    """What stands between question and answer, where they share their lines."""
    sample = lines[:300]
    found = [asked[2] or " " for line in sample if (asked := _ASKED.search(line.text))]
    if 2 * len(found) > len(sample):
        return usual(found, "")[0]
    habits = (s for s in _SIGNS if sum(s in x.text for x in sample) > REGULAR * len(sample))
    return next(habits, "")


def opened(lines: Sequence[TypedLine]) -> list[TypedLine]:
    """The lines, in which those of the kind 'question', and no others, start a question."""
    if most([asking(x.text) for x in lines if x.kind == "choice"]) and not most(
        [asking(x.text) for x in lines if x.kind == "question"]
    ):  # an outline: lettered questions under numbered rounds
        raised = {"choice": "question", "question": "heading"}
        lines = [x._replace(kind=raised.get(x.kind, x.kind)) for x in lines]
    lines = _without_inner_lists(_numbered(lines))
    if most([LABELLED.search(x.text) for x in lines if x.kind == "question"]):
        lines = [
            x._replace(kind=x.kind or "question" * bool(LABELLED.search(x.text))) for x in lines
        ]
    kinds = Counter(x.kind for x in lines if x.kind != "choice" or x.mark in ("a", "", "1", "A"))
    asks = sum(x.kind in ("", "question") and not x.sign and asking(x.text) for x in lines)
    anchors = max(kinds["choice"], kinds["answer"])
    if not (marked := kinds["question"] > min(asks, anchors or asks) / 2) and anchors <= asks / 2:
        return _by_pattern([x.whole() if _is_count(x) else x for x in lines])
    return _by_what_follows(lines, marked)


def _is_count(line: TypedLine) -> bool:
    """Whether it is a question by its number alone."""
    plain = line.kind == "question" and line.mark.isdigit() and bool(line.text)
    return plain and not any(map(str.isalpha, line.sign))


def _numbered(lines: Sequence[TypedLine]) -> Sequence[TypedLine]:
    """Numbers that count up, each on a line by itself, open the questions below them."""
    numbers = {
        n: number
        for n, (line, after) in enumerate(pairwise(lines))
        if (number := whole_number(line.text.strip("(#.)")))
        and line.kind in ("", "heading")
        and after.kind in ("", "heading")
        and " " in after.text
    }
    counting = sum(b == a + 1 for a, b in pairwise(numbers.values()))
    if counting < max(0.7 * len(numbers), 2) or any(
        asking(x.text) for x in lines[1 : min(numbers)]
    ):
        return lines
    return [
        x._replace(kind="question", mark=str(numbers[n]), text="") if n in numbers else x
        for n, x in enumerate(lines)
    ]


def _without_inner_lists(lines: Sequence[TypedLine]) -> list[TypedLine]:
    """Numbers that break into the count of the questions are a list within one of them."""
    plain, at = list(lines), 0
    marked = [n for n, line in enumerate(lines) if line.kind == "question"]

    def form(line: TypedLine) -> tuple[str, int]:
        return re.sub(r"[\d ]", "", line.sign), line.indent

    def follows(before: TypedLine, line: TypedLine) -> bool:
        if before.mark.isdigit() and line.mark.isdigit():
            return int(line.mark) == int(before.mark) + 1
        return not (_is_count(before) or _is_count(line))

    while at + 1 < len(marked):
        outer, first = lines[marked[at]], lines[marked[at + 1]]
        run, rest = marked[at + 1 : at + 2], (marked[n] for n in range(at + 2, len(marked)))
        like, resumed = form(first) == form(outer), False
        if _is_count(first) and not (follows(outer, first) and (like or first.mark != "1")):
            for n in rest:
                inner = follows(lines[run[-1]], lines[n]) and form(lines[n]) == form(first)
                again = any(lines[m].mark == lines[n].mark for m in marked[at + len(run) + 2 :][:1])
                resumed = follows(outer, lines[n]) and not (inner and (again or not like))
                if resumed or not inner:
                    break
                run.append(n)
            above = {line.kind for line in lines[marked[at] : run[0]]}
            within = {line.kind for line in lines[run[0] : run[-1]]}
            keys = lines[run[-1]].mark == outer.mark and (not resumed or len(run) > 5)
            own = most([asking(lines[n].text) for n in run]) or bool(within & {"choice", "answer"})
            own &= not (resumed and first.indent > outer.indent)
            apart = "heading" in above or (lines[run[0] - 1].gap and is_title(lines[run[0] - 1]))
            if (resumed or not (like or apart)) and not (keys or own or "heading" in above):
                for n in run:
                    plain[n] = lines[n]._replace(kind="")
                marked[at + len(run)] = marked[at]
                at += len(run) - 1
        at += 1
    return plain


def _by_what_follows(lines: list[TypedLine], marked: bool) -> list[TypedLine]:
    """Choices or an answer that their question cannot have show that another has begun."""
    has, since, asked = set[str](), 0, False
    counts = [n for n, x in enumerate(lines) if x.kind == "question" and x.mark.isdigit()]
    steps = ((a, b) for a, b in pairwise(counts) if int(lines[b].mark) == int(lines[a].mark) + 1)
    for a, b in pairwise(counts):  # a number that was left out
        between = [n for n in range(a + 2, b) if not lines[n].kind and asking(lines[n].text)]
        if int(lines[b].mark) == int(lines[a].mark) + 2 and len(between) == 1:
            mark = str(int(lines[a].mark) + 1)
            lines[between[0]] = lines[between[0]]._replace(kind="question", mark=mark)
    unbroken = {
        n
        for a, b in (*steps, *((n, len(lines)) for n in counts[-1:]))
        if sum(asking(x.text) for x in lines[a:b] if x.kind in ("", "question")) < 2
        for n in range(a, b)
    }
    for n, line in enumerate(lines):
        if line.kind == "choice" and n in unbroken and has >= {"choice", "answer"}:
            lines[n] = line = line.whole()  # a note goes through them again
        asks = not (marked or line.kind or line.sign) and asking(line.text)
        first = line.kind == "answer" or (line.kind == "choice" and line.mark in "aA1")
        late = line.kind == "choice" and "answer" in has and n > since
        begun = first and (line.kind in has or late or not has)
        if line.kind == "question":
            has, since, asked = {"question"}, n + 1, asking(line.text)
        elif has == {"question", "choice"} and n == since and _is_key(lines, n):
            lines[n] = line = line.whole()._replace(kind="answer")
        elif begun or (asks and (asked or has != {"question"})):
            start = _start_among(lines, since, n + asks)
            sure = not marked or line.kind == "choice" or "choice" not in has
            if start is not None and (sure or asking(lines[start].text)):
                lines[start] = lines[start]._replace(kind="question")
                has, since, asked = {"question"}, n + 1, asks
        if has and (line.kind == "answer" or (line.kind == "choice" and line.text)):
            has, since = has | {line.kind}, n + 1
    return lines


def _is_key(lines: Sequence[TypedLine], at: int) -> bool:
    """Whether a line with no label names one of the choices above it."""
    line, texts = lines[at], [x.text for x in lines[max(at - 8, 0) : at] if x.kind == "choice"]
    if line.kind or any(x.kind in ("choice", "answer") for x in lines[at + 1 : at + 2]):
        return False
    return is_mark(line.text) or fold(line.text) in map(fold, texts) or bool(explained(line))


def explained(line: TypedLine) -> list[TypedLine]:
    """The letter and the rest of a key such as '(b) Because it floats'."""
    item = ITEM.match(line.text)
    if not (item and item[3].isalpha() and (item[4].strip() or re.match(r". \w+:", line.text))):
        return []
    rest = line.text[item.end() :].lstrip(" -–—:")
    return [line.cut(*item.span(3)), line.cut(len(line.text) - len(rest))]


def _start_among(lines: Sequence[TypedLine], since: int, end: int) -> int | None:
    """The top of the paragraph that asks, or else of the last one."""
    free = [n for n in range(max(since, end - 50), end) if lines[n].kind in ("", "heading")]
    free = [n for n in free if lines[n].kind or not lines[n].sign] or free[:1]
    free = [n for n in free if lines[n - 1].text or not n]  # not the text of a label above it
    asks = [n for n in free if asking(lines[n].text)]
    start = max(asks[:1] or free, default=None)
    while start and start - 1 in free and not (lines[start].gap or lines[start - 1].kind):
        if asks and is_title(lines[start - 1]):
            break
        start -= 1
    return start


def _by_pattern(lines: list[TypedLine]) -> list[TypedLine]:
    """Of all the ways to cut unmarked lines into questions, take the most regular."""
    places = [n for n, line in enumerate(lines) if line.kind in ("", "question", "code")]
    free = [lines[n]._replace(gap=lines[n].gap or lines[n - 1].kind == "heading") for n in places]
    asks = {n for n, line in enumerate(free) if line.kind != "code" and asking(line.text)}
    wrapped = {n for n in asks if n and n - 1 not in asks and _wraps(free[n - 1], free[n])}
    sign, looks = parting_sign(free), [*map(_look, free)]
    asks = {n - (n in wrapped) for n in asks}
    alone = {n - (n in wrapped) for n, line in enumerate(free) if parted(line, sign)[1:]}

    def worth(cut: dict[int, int]) -> float:
        records = [range(cut[a], b) for a, b in pairwise([*cut, len(free)])]
        whole = sum(len(each) > 1 or each[0] in alone for each in records) / len(cut)
        found = len(asks.intersection(cut.values()))
        forms = (tuple(key for key, _ in groupby(looks[n] for n in each)) for each in records)
        form, alike = usual(forms, ())
        regular = max(usual(map(len, records), 0)[1], 0.9 * alike * (len(form) > 1))
        shown = found > len(cut) / 2 or (regular > 0.5 and len(cut) > 2)
        if not shown or found < len(asks) / 2 > len(free) / 8:
            return 0
        covered = 1 - max(min(cut) - 3, 0) / len(free)
        return whole * covered * (regular + found / max(len(asks), 1) + found / len(cut) / 2)

    cuts = [cut for cut in _cuts(free, asks, alone) if cut]
    best = max(cuts, key=lambda cut: worth(cut) - 0.1 * (cut.keys() == asks), default={})
    for start, question in best.items() if best and worth(best) > 0.5 else ():
        for n in range(start, question + 1):
            lines[places[n]] = free[n]._replace(kind="question" if n == question else "lead")
    return lines


def _wraps(top: TypedLine, line: TypedLine) -> bool:
    begun = top.gap or (top.text[:1].isupper() and runs_on(top, line))
    return bool(begun) and len(top.text) > 55 and not (line.gap or line.sign)


def _look(line: TypedLine) -> Hashable:
    if line.sign and not line.kind:
        return line.indent, "bullet"
    return line.indent, re.sub(r"[\d ]", "", line.sign), line.kind, is_all(line.cell, "bold")


def _cuts(lines: Sequence[TypedLine], asks: set[int], alone: set[int]) -> Iterator[dict[int, int]]:
    """The ways to cut lines into records. Each gives a record's question by its first line."""
    for least in (1, 2):
        yield _blocks(lines, [n for n, line in enumerate(lines) if line.gap >= least])
    looks = defaultdict(list)
    for n, line in enumerate(lines):
        looks[_look(line)].append(n)
    common = sorted(looks.values(), key=len)[-4:] if len(looks) > 1 else []
    for alike in sorted(common):
        if asks.intersection(alike) or (alike[0] < 3 <= len(alike)):
            yield {n: n for n in _tops(lines, set(alike), asks)}
    yield {n: n for n in sorted(alone)}
    keys = [n for n, line in enumerate(lines) if is_mark(line.text)]
    letters = [n for n in keys if lines[n].text.isalpha()]
    prompts = [n for n, line in enumerate(lines) if _prompts(line)]
    for marks in (sorted(asks), prompts, letters, keys):
        yield _blocks(lines, _cycle(lines, marks))
    yield {n: n for n in sorted(asks)}


def _tops(lines: Sequence[TypedLine], alike: set[int], asks: set[int]) -> Iterator[int]:
    """The first of each run of like lines, unless it is a title or the rest of a sentence."""
    capitals = most([lines[n].text[:1].isupper() for n in alike])
    top = None
    for n in sorted(alike):
        line = lines[n]
        small = capitals and not line.gap and (line.text[:1].islower() or line.text[:1] == "(")
        rest = small and len(lines[n - 1].text) > 30
        if n - 1 not in alike or line.gap or (top in asks and n in asks):
            top = None
        if top is None and (n in asks or not (rest or (n + 1 in alike and is_title(line)))):
            yield (top := n)


def _prompts(line: TypedLine) -> bool:
    return line.text.endswith((":", "...", "…")) or asking(line.text)


def _cycle(lines: Sequence[TypedLine], marks: Sequence[int]) -> list[int]:
    """Starts at the usual step between these marks, also where a mark is missing or false."""
    steps = [b - a for a, b in pairwise(marks)]
    size, share = usual((step for step in steps if step > 1), 0)
    fitting = sum(a % size == b % size for a, b in pairwise(marks)) if size else 0
    enough = max((0.6 if size > 2 or share >= REGULAR else 0.9) * len(steps), 2)
    if not 1 < size < 30 or fitting < enough:
        return []
    starts = [next(a for a, b in pairwise(marks) if a % size == b % size)]
    starts[:0] = range(starts[0] % size, starts[0], size)
    for n, mark in enumerate(marks):
        if (mark - starts[-1]) % size == 0:
            starts += range(starts[-1] + size, mark + 1, size)
        elif mark > starts[-1] and all((m - starts[-1]) % size for m in marks[n + 1 : n + 3]):
            starts.append(mark)
    starts += range(starts[-1] + size, len(lines) - size + 1, size)
    if size == 2:
        paired = {n for n, after in pairwise(starts) if n > marks[0] and after == n + 2}
        return [n for n in starts if n in paired or not is_title(lines[n])]
    lead = (starts[-1] - len(lines)) % size  # the last record ends with the file
    return [n - lead for n in starts] if starts[0] >= lead else starts


def _blocks(lines: Sequence[TypedLine], starts: Sequence[int]) -> dict[int, int]:
    """The question is a block's first weighty line. A block that is a title has none."""
    blocks = [range(*ends) for ends in pairwise([*starts, len(lines)])]
    size = usual(map(len, blocks), 1)[0]
    weights = [
        sum(
            min(len(lines[n].text), 60) + 99 * _prompts(lines[n])
            for x in blocks
            for n in x[at:][:1]
        )
        for at in range(min(size - 1, 9))
    ]
    lead = next((at for at, weight in enumerate(weights) if weight > max(weights) / 2), 0)
    cut = {}
    for block in blocks:
        first, *rest = (lines[n] for n in block[:2])
        if not lead and is_title(first) and len(block) != size and all(map(_prompts, rest)):
            block = block[1:]
        if block[lead:]:
            cut[block[0]] = block[lead]
    return cut
