"""Telling the numbers that count typed questions from those that are a part of one."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from cardsmith.ingest.layouts.typed_line import TypedLine, asking, most
from cardsmith.ingest.names import YEARS, fold, words

ITEM = re.compile(
    r"([*✓✔+>=] ?|(?:[-=]+>|[→➡👉✅√☑@!★⭐]\ufe0f?|\*\*) ?(?=\(?[A-Ha-h][.)]))?"
    r"([(\[（]?)(\d{1,6}|[A-Za-zА-Еа-еα-εＡ-Ｈ])"
    r"(\.?[)\]）、．]|(?<=\d)(?: \.|/|\.?º[.)]?(?! [CF]\b| [a-z]))(?= )"
    r"|(?: \)|-\)|:-|(?<=\D) [.:])(?= )"
    r"|\.-(?!\d)|(?<=\D)[.:：]|[.:](?!\d)"
    r"| ?(?:[-=]>|→|[-–](?!\d))| (?!(?<=\D )= )|(?<=[A-H])(?=[一-鿿]))"
)
_BARE = re.compile(r"(\d{1,6})(?: |[-–]\S|(,)(?! ?\d))")
_STOP = re.compile(r"[.)\]）、．]")
_SUM = re.compile(r"[(\[]?\d+( ?)[-–−+×x*·/÷:=<>^]\1[\d_?(□…]")
_MOST_SKIPPED = 20  # questions that were cut, and not numbered again


def items_of(lines: Sequence[TypedLine]) -> list[re.Match[str] | None]:
    """The number or letter that opens each line. Under question 7, '7.a Oak' starts no other."""
    items, number = [None if x.kind == "code" else ITEM.match(x.text) for x in lines], ""
    long = {x[3] for x in items if x and x.string.startswith(f"{x[3]}.c")}  # two may be its parts
    for n, item in enumerate(items):
        if item and re.match(r"\d+\.[a-h][.)]? ", item.string):
            if number in long and item[3] == number and not asking(item.string):
                items[n] = None
        elif item:
            number = item[3] * asking(item.string)
    return items


def numbered_questions(
    lines: Sequence[TypedLine], items: Sequence[re.Match[str] | None], asks: int
) -> dict[int, TypedLine]:
    """The numbered questions. '4 legs' or a lone '4.' is one only where the count needs it."""
    bare = {n: x for n, line in enumerate(lines) if (x := _BARE.match(line.text))}
    counts = [int(x[1]) for x in bare.values()]
    steps = Counter("on" if b == a + 1 else b == 1 for a, b in pairwise([0, *counts]))
    counting = steps["on"] > max(0.7 * len(bare), 3) and steps[False] < len(bare) / 10
    numbers = {n: x for n, x in enumerate(items) if x and x[3].isdigit()}
    likely = {
        n: x
        for n, x in numbers.items()
        if x.string[x.end() :]
        and (counting or n not in bare or x[4][:2] in (" -", " =", " →", " .") or asking(x.string))
    }
    for n in _dates(likely):
        del likely[n]
    bulleted = [n for n in likely if lines[n].sign and not lines[n].kind]
    if len(bulleted) == 1 and not asking(lines[bulleted[0]].text):  # '- 1. FC Köln'
        del likely[bulleted[0]]
    counted = _in_count(likely) | _before_sentences(likely, asks)
    sure = [n for n, x in likely.items() if n in counted or _STOP.search(x[4])]
    sure += _keys_to(sure, likely)
    for a, b in pairwise([*sure]):
        due = int(numbers[a][3]) + 1
        for n in range(a + 1, b):
            if n in numbers and int(numbers[n][3]) == due < int(numbers[b][3]):
                sure.append(n)
                due += 1
    cuts = {n: (x.end(), x[1]) for n, x in bare.items() if counting and x[2]}  # '1, Who'
    cuts |= {n: (numbers[n].end(), numbers[n][3]) for n in sure}
    return {n: lines[n].after(end, "question", mark) for n, (end, mark) in cuts.items()}


def _dates(items: dict[int, re.Match[str]]) -> set[int]:
    """Those like '3. Juli', unless they fill a place in the count of all, or of the sentences."""
    days = [n for n, x in items.items() if x[4] == "." and int(x[3]) < 32]
    dated = {n for n in days if fold(_rest(items[n])[:20]).partition(" ")[0] in words("month")}
    if not dated or most([x[3] == "1" for n, x in items.items() if n not in dated]):
        return set()  # Markdown may number every line 1
    for like in ([*items], [n for n, x in items.items() if _rest(x).count(" ") > 1]):
        steps = [-1, *(int(items[b][3]) - int(items[a][3]) for a, b in pairwise(like)), -1]
        around = zip(like, pairwise(steps), strict=False)
        dated -= {n for n, both in around if 1 in both and 0 not in both}
    return dated


def _in_count(items: dict[int, re.Match[str]]) -> set[int]:
    """The lines whose number carries on a count, unlike '3 + 4 = ?' or '1066: which king?'."""
    loose = [x for x in items.values() if not _STOP.search(x[4])]
    worded = most([_SUM.match(x.string) or int(x[3]) in YEARS for x in loose[:50]])
    worded &= not (loose and re.match("1 [-–] ", loose[0].string))  # '1 - 3 + 4 = ?'
    rests = [rest for x in loose if " " in (rest := _rest(x)) and not rest[0].isupper()]
    if worded or 2 * (len(rests) - len({*rests})) > len(loose):  # '1 squared is?', '2 squared is?'
        items = {n: x for n, x in items.items() if _STOP.search(x[4])}
    steps = [(a, b, int(items[b][3]) - int(items[a][3])) for a, b in pairwise(items)]
    going = most([step == 1 for _, _, step in steps])
    found = {n for a, b, step in steps if 0 < step <= _MOST_SKIPPED * going for n in (a, b)}
    return found if len(items) > 1 else {n for n, x in items.items() if x[3] == "1"}


def _before_sentences(items: dict[int, re.Match[str]], asks: int) -> set[int]:
    """Where most questions are whole without their number, it may come in any order.

    A capital after a mere space may be a name's, as in '14 July', so some must plainly ask.
    """
    undated = {n: x for n, x in items.items() if int(x[3]) not in YEARS}
    rests = {n: _rest(x).lstrip("¿\"“'‘«„") for n, x in undated.items()}
    whole = [n for n, rest in rests.items() if rest[:1].isalpha() and not rest[0].islower()]
    asked = [n for n in whole if asking(rests[n])]
    if 2 * len(asked) < max(asks, 1):
        asked = whole if 2 * len(whole) > max(len(items), asks) else []
    plain = sum(items[n][4] != " " or fold(rests[n].split()[0]) in words("asking") for n in asked)
    signs = {items[n][4] for n in asked if 3 * plain > len(asked)}
    return {n for n, x in undated.items() if x[4] in signs}


def _keys_to(sure: Sequence[int], items: dict[int, re.Match[str]]) -> list[int]:
    """The lines below the questions that have their numbers again, as in '7 - 42 km'."""
    numbers = {items[n][3] for n in sure}
    keys = [n for n, x in items.items() if x[3] in numbers and n > sure[-1]]
    return keys if {items[n][3] for n in keys} == numbers else []


def _rest(item: re.Match[str]) -> str:
    return item.string[item.end() :].lstrip()


def counts_off(labels: Sequence[re.Match[str]], least: float) -> bool:
    """Whether these are like 'Task 1' and 'Task 2'."""
    steps = [b == a + 1 for a, b in pairwise(int(x[2]) for x in labels if x[2].isdigit())]
    return sum(steps) >= least and most(steps) and not is_wording(labels)


def is_wording(labels: Sequence[re.Match[str]]) -> bool:
    """Whether what looks like a label starts a sentence: 'What is 2 + 2?', 'Apollo 11 was'."""
    first, *others = fold(labels[0][1]).split() or [""]
    rests = (label.string[label.start(2) :] for label in labels)
    runs_on = most([_SUM.match(rest) or re.match(r"\d+:? [a-zà-ÿ]", rest) for rest in rests])
    runs_on &= labels[0].group(2, 3) != ("1", ":")  # 'Task 1: name a metal'
    return runs_on or (bool(others) and first in words("asking"))
