"""Where each question of a typed quiz starts: by its mark, or by what follows it."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise, takewhile

from cardsmith.ingest.apply.choice_cells import MOST_CHOICES, inside
from cardsmith.ingest.apply.keys import is_mark, named_anyhow
from cardsmith.ingest.choose.profile import size_of
from cardsmith.ingest.layouts.lines_apart import with_choices_apart
from cardsmith.ingest.layouts.lines_counts import ITEM
from cardsmith.ingest.layouts.lines_pattern import by_pattern
from cardsmith.ingest.layouts.lines_shared import LABELLED
from cardsmith.ingest.layouts.typed_line import (
    EXTRA,
    REGULAR,
    TypedLine,
    asking,
    is_spoken,
    is_title,
    most,
)
from cardsmith.ingest.names import fold, whole_number


def opened(lines: Sequence[TypedLine]) -> list[TypedLine]:
    """The lines, in which those of the kind 'question', and no others, start a question."""
    upper, lower = ([asking(x.text) for x in lines if x.kind == k] for k in ("question", "choice"))
    under_rounds = most(lower) and not most(upper) and len(lower) > len(upper)
    if under_rounds and not _has_a_key_a_list(lines):
        raised = {"choice": "question", "question": "heading"}
        lines = [x._replace(kind=raised.get(x.kind, x.kind)) for x in lines]
    lines = with_choices_apart(_without_inner_lists(_numbered(_with_counted_rounds(lines))))
    if most([LABELLED.search(x.text) for x in lines if x.kind == "question"]):
        lines = [
            x._replace(kind=x.kind or "question" * bool(LABELLED.search(x.text))) for x in lines
        ]
    kinds = Counter(x.kind for x in lines if x.kind != "choice" or x.mark in ("a", "", "1", "A"))
    asks = sum(x.kind in ("", "question") and not x.sign and asking(x.text) for x in lines)
    asks -= sum(asking(a.text) and asking(b.text) and _replies(a, b) for a, b in pairwise(lines))
    anchors = max(kinds["choice"], kinds["answer"])
    if not (marked := kinds["question"] > min(asks, anchors or asks) / 2) and anchors <= asks / 2:
        lines = [x._replace(kind="") if x.kind == "choice" else x for x in lines]  # as bullets
        return by_pattern([x.whole() if _is_count(x) else x for x in lines])
    return _by_what_follows(lines, marked)


def _with_counted_rounds(lines: Sequence[TypedLine]) -> Sequence[TypedLine]:
    """Numbers count rounds if they all stand before titles, with several questions under each."""
    counts = [n for n, line in enumerate(lines) if _is_count(line)]
    starts = Counter(x.kind for x in lines if x.kind != "choice" or x.mark == "a")
    if 3 * len(counts) > max(starts["answer"], starts["choice"]) or not all(
        is_title(lines[n]._replace(sign=""))
        and any(x.kind in ("", "question") and not _is_count(x) for x in lines[n + 1 : n + 2])
        for n in counts
    ):
        return lines
    return [x._replace(kind="heading") if _is_count(x) else x for x in lines]


def _has_a_key_a_list(lines: Sequence[TypedLine]) -> bool:
    """Then the lists are of choices, though these ask."""
    keys = [is_mark(x.text) for x in lines if x.kind == "answer"]
    lists = sum(x.kind == "choice" and x.mark == "a" for x in lines)
    return 0 < REGULAR * lists <= sum(keys) and len(keys) <= lists


def _is_count(line: TypedLine) -> bool:
    """Whether it is a question by its number alone."""
    plain = line.kind == "question" and line.mark.isdigit() and bool(line.text)
    return plain and not any(map(str.isalpha, line.sign))


def _numbered(lines: Sequence[TypedLine]) -> Sequence[TypedLine]:
    """Numbers that count up, each on a line by itself, open the questions below them.

    Above questions that have a label of their own, they say nothing more.
    """
    above = [n - 1 for n, line in enumerate(lines) if line.kind == "question"]
    counts = {n: whole_number(lines[n].text.strip("(#.)")) if n >= 0 else 0 for n in above}
    if [*counts.values()][:2] == [1, 2] and most([*counts.values()]):
        return [x._replace(kind="other") if counts.get(n) else x for n, x in enumerate(lines)]
    lists = {n for n, line in enumerate(lines) if (line.kind, line.mark) == ("choice", "a")}
    numbers = {
        n: number
        for n, (line, after) in enumerate(pairwise(lines))
        if (number := whole_number(line.text.strip("(#.)")))
        and line.kind in ("", "heading")
        and after.kind in ("", "heading")
        and (" " in after.text or size_of(after.text) > 2 * len(after.text) > 10 or n + 2 in lists)
    }
    counting = sum(b == a + 1 for a, b in pairwise(numbers.values()))
    if counting < max(0.7 * len(numbers), 2):
        return lines
    first = min(numbers)
    if any(asking(x.text) for x in lines[numbers[first] == 1 : first]):  # they are its answers
        return lines
    return [
        x._replace(kind="question", mark=str(numbers[n]), text="") if n in numbers else x
        for n, x in enumerate(lines)
    ]


def _without_inner_lists(lines: Sequence[TypedLine]) -> list[TypedLine]:
    """Numbers that break into the count of the questions are a list within one of them."""
    plain, at = list(lines), 0
    marked = [n for n, x in enumerate(lines) if x.kind == "question" and x.mark != EXTRA]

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
            keys &= bool(run[1:]) or first.indent <= outer.indent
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
    has, since, asked, offered = set[str](), 0, False, False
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
        if line.kind == "choice" and n in unbroken and "answer" in has:
            offered = offered and line.mark != "a" if "choice" in has else _named_above(lines, n)
            if not offered:
                lines[n] = line = line.whole()  # a note goes through them again
        offered &= line.kind in ("", "choice")
        asks = not (marked or line.kind or line.sign) and asking(line.text)
        asks &= not (has == {"question"} and _replies(lines[n - 1], line))
        first = line.kind == "answer" or (line.kind == "choice" and line.mark in "aA1")
        late = line.kind == "choice" and "answer" in has and n > since
        begun = first and (line.kind in has or late or not has)
        if line.kind == "question":
            has, since, asked = {"question"}, n + 1, asking(line.text)
        elif has == {"question", "choice"} and n == since and _is_key(lines, n):
            lines[n] = line = line.whole()._replace(kind="answer")
            lines[n] = line.cut(len(line.text) - len(line.text.lstrip("✅✔✓👉➡\ufe0f")))
        elif begun or (asks and (asked or has != {"question"})):
            start = _start_among(lines, since, n + asks)
            sure = not marked or line.kind == "choice" or "choice" not in has
            if start is not None and (sure or asking(lines[start].text)):
                lines[start] = lines[start]._replace(kind="question")
                has, since, asked = {"question"}, n + 1, asks
        if has and (line.kind == "answer" or (line.kind == "choice" and line.text)):
            has, since = has | {line.kind}, n + 1
    return lines


def _named_above(lines: Sequence[TypedLine], start: int) -> bool:
    """Whether the answer above a list names one of it, so that the list is of choices."""
    above = [*takewhile(lambda x: x.kind != "question", lines[max(start - 20, 0) : start][::-1])]
    key = next((line.text for line in above if line.kind == "answer"), "")
    asked = [lines[start - len(above) - 1], *(line for line in above if not line.kind)]
    if asked[2:] or any(inside(line.as_cell())[1] for line in asked):  # it has its choices
        return False
    listed = takewhile(lambda line: line.kind == "choice", lines[start : start + MOST_CHOICES])
    labelled = sum(map(str.isalpha, lines[start].sign)) > 2  # 'Options:' needs no key
    named = (is_mark(key) and not key.isdigit()) or named_anyhow(key, [x.as_cell() for x in listed])
    return labelled or bool(named and not lines[start - 1].text.endswith(":"))


def _replies(above: TypedLine, line: TypedLine) -> bool:
    """As 'Anna: I am ___.' does to 'Tom: How are you?'"""
    pair = () if line.gap or line.kind or line.sign else (above, line)
    return len({x.text.partition(":")[0] for x in pair if is_spoken(x.text)}) == 2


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
    plain = [n for n in free if lines[n].kind or not lines[n].sign]
    bullets = [n for n in free if n not in plain]
    # One bullet, under a gap or a heading, is no list that belongs to the lines above.
    alone = len(bullets) == 1 and (lines[bullets[0]].gap or lines[bullets[0] - 1].kind == "heading")
    titled = alone and not any(asking(lines[n].text) for n in plain)
    free = plain if plain and not titled else bullets[:1]
    # Not the text of a label above it, unless that is left empty and these choices need a question.
    needed = end < len(lines) and lines[end].kind == "choice"
    free = [n for n in free if lines[n - 1].text or not n] or free * needed
    asks = [n for n in free if asking(lines[n].text)]
    start = asked = max(asks[:1] or free, default=None)
    if since and not any(lines[n].gap for n in plain):  # they may be about the last answer
        bullets = []
    while start and start - 1 in free + bullets and not (lines[start].gap or lines[start - 1].kind):
        listed = start in bullets or re.match(r"\(?\w{1,2}[.)] ", lines[start].text)
        if (
            asks
            and is_title(lines[start - 1])
            and not (listed and lines[start - 1].text[-1] == ":")
        ):
            break
        start -= 1
    return asked if start in bullets and start not in free else start
