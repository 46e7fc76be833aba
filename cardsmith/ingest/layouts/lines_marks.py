"""What each line of a typed quiz is, going by the label, number or letter at its start."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise

from cardsmith.ingest.apply.choice_cells import BULLETS, count_parts, inside, truth
from cardsmith.ingest.apply.keys import PLACES
from cardsmith.ingest.apply.marks import EMOJI
from cardsmith.ingest.headers import read_header
from cardsmith.ingest.layouts.lines_counts import ITEM, items_of, numbered_questions
from cardsmith.ingest.layouts.lines_labels import (
    FIELDS,
    glossary_terms,
    heads_answers,
    kind_of,
    offered_with_labels,
    usual_labels,
)
from cardsmith.ingest.layouts.lines_order import in_letter_order
from cardsmith.ingest.layouts.lines_statements import statements
from cardsmith.ingest.layouts.typed_line import REGULAR, TypedLine, asking, most
from cardsmith.ingest.names import fold, meaning_of, words
from cardsmith.ingest.verbatim import hidden

_WORDS = (
    r"[【\[<]?([^\W\d_]{1,20}(?:(?: |['’‘](?=\w))[^\W\d_]{1,20}){0,3}?)"
    r"(?:(?<=Q)[-.]|-(?=\d+:)|\.(?! \d+$))? ?#?(\d{0,6}|(?<=\w\w )[A-H]) ?"
)
_LABEL = re.compile(
    _WORDS + r"([:：】]-?|\](?= )|(?<=\w{6})(?:[=>]|$)|[.)=–—-](?= |$)|(?<=\d)(?:[.)]|\b)"
    r"|(?i:(?<=\bans)|(?<=answer))[-=;])"
)
_BARE_LABELS = [
    re.compile(rf"({lead}[^\W\d_]{{5,20}})()()(?= (?![-–—=:.#] |:)(\S+)(.*))")
    for lead in (r"[^\W\d_]{3,20} ", "")
]
_COUNTED = re.compile(r"([^\W\d]{5,20}) ([^\W\d]{2,20}):?")
_UNLIKELY = re.compile("['’‘]| .* .* ")  # only a known label has an apostrophe, or four words
_INNER = re.compile(r"\b((?:[^\W\d]{3,20} )??([^\W\d]{3,20}))(?: [A-H\d])?: ")
_PROPERTY = re.compile(r"([^\W\d]{3,20}) ?\[?\d\]?\.([^\W\d]+)(?: ?[:=]|$| (?=\S))")
_NUMERAL = r"\d|(?:[a-hivx]{1,3}|[ivx]{4,5})\b"
_AMOUNT = re.compile(r"(?<=[ .])(?:\d{4}|\d++(?![.)]\D| [-–:]|:\D|:$))")
# What may follow 'Question 3' on a line of its own: 'of 20', or '(2 points)'.
_TALLY = re.compile(r" ?(?:(?:[a-z]{2,3} |/ ?)\d+:? ?)?(?:[(\[]\d[\d.,]* ?[^\W\d]+[)\]]:?)?")
_SPACED_KEY = re.compile(r"([^\W\d][\w ]{1,28}(?:[:.]?[-–—:]| [-–—=:]>?|\.)?) \w")  # 'Answer B'
_NO_ALGEBRA = re.compile(r" (?:[^\W\d]{3}|[A-H]$)")
_PAIR = re.compile(r"Q?(\d{1,4}) ?[-–.:=)]? ?\(?([A-Ha-h])\b[).]?[,; |]*")
_PAIRS = re.compile(rf"(?:[^\d:]{{1,20}}: )?(?:{_PAIR.pattern})++")
_KEY_AHEAD = r"_+ ?([A-Fa-fT]) ?_+ ?(\d{1,3})[.)] (?=\S)"
_LETTER_KEY = r"(?<=\w )[^:]+: [A-Ha-h]$"
_FORM = re.compile(r"(?:([\w ]{1,20}): ?(?:_{4,}+|[.…]{8,}+) ?)++")
# '=== Nature ===', but not '***bold***'.
_RULED = re.compile(r"([=*~-])\1+(?: |(?<=[=-]{3}))(\w[^=*~]{0,80}?) ?\1{2,}")
_BULLET = re.compile(
    rf"(?:> (?=[^\W\d]))?(?:[-–*+] |[{BULLETS}·◉] ?|[□■] (?=\w)(?!.*=)"
    r"|_{3,} ?(?=\d{1,3}\. ))?"
    r"(?:\[[ xX+*✓-]?\] ?|\((?: | ?[xX*] ?)\) |[☐☑☒] ?)?(?=.)"
)
_ORNAMENT = re.compile(rf"{EMOJI} ?(?=Q?\d+[.):] |([^\W\d][\w ]{{0,20}}?) ?\d*:)")
_SIGN = re.compile(
    r"(?i)(?P<question>#Q\b|\?(?= ?[\w«“„]))"
    r"|(?P<answer>\^ |[-=]{1,2}>|→|(?-i:R)/\.? |(?:the )?(?:correct )?answer is\b:?"
    r"|[✅✔✓👉➡]\ufe0f? ?(?=[\w ]{5,20}:))"
)


def classified(raw: Sequence[TypedLine]) -> Iterator[TypedLine]:
    """The lines with their kinds, and without their labels."""
    lines = _with_properties(_with_keys_apart([*_unwrapped(_with_keys_below(raw))]))
    lines = [field for line in _with_counts_in_words(lines) for field in _fields(line)]
    pieces = [_pieces(line) for line in lines]
    for n in range(1, len(lines)):  # 'a) Nile b) Tana' may answer a question in parts
        if len(pieces[n]) > 1 and len(pieces[n]) == count_parts(lines[n - 1].text):
            lines[n] = lines[n]._replace(kind="answer")
            pieces[n] = [lines[n]]
    least = 2 if sum(len(each) == 2 for each in pieces) > max(1, len(lines) / 20) else 3
    lines = [
        piece
        for line, each in zip(lines, pieces, strict=True)
        for piece in (each if len(each) >= least or ")" in line.text[:4] else [line])
    ]
    lines = [*in_letter_order(lines)]
    items = items_of(lines)
    asks = sum(asking(line.text) for line in lines)
    labels = _labels(lines, asks)
    answers = ((n, x) for n, x in enumerate(labels) if x and kind_of(x[1]) == "answer")
    keys = {n: x.string[x.end() :].strip() or x[0] for n, x in answers if x[1][1:] or x[3] == ":"}
    offered = {}
    for stated, below in statements(
        lines, keys, lambda n: _labelled(lines[n], labels[n], None).kind
    ):
        offered[below.start] = set(below)
        for n in stated:
            items[n] = labels[n] = None
    for n in [*offered_with_labels(lines, labels, keys)]:
        labels[n] = None
    numbered, usual = numbered_questions(lines, items, asks), usual_labels(lines, labels, asks)
    levels = Counter[str]()  # of headings, and whether they mostly ask
    for n, line in enumerate(lines):
        if line.kind == "heading" and n not in numbered:
            boxes = sum("]" in x.sign and not asking(x.text) for x in lines[n + 1 : n + 3])
            levels[line.sign] += 1 if asking(line.text) or boxes == 2 else -1
    choices: set[int] = set()
    for n, (line, item, label) in enumerate(zip(lines, items, labels, strict=True)):
        if item and n not in choices and 0 in _places(item[3]):
            choices = offered.get(n) or _choices(lines, items, n, choices) or choices
        above = labels[n - 1] if n and not line.gap else None
        due = above and above[0].strip() == above.string and kind_of(above[1]) == "answer"
        if line.kind not in ("", "heading"):
            yield line
        elif item and n in choices:
            yield line.after(item.end(), "choice", "a" if n == min(choices) else item[3])
        elif "]" in line.sign and not asking(line.text):  # a box to tick
            yield line
        elif n in numbered or (due and item):  # under 'Answer:', the C of 'C) Iron' is no label
            yield numbered.get(n, line)
        else:
            line = _labelled(line, label, usual.get(label[1] + label[3]) if label else None)
            alike = levels[line.sign] > 0 and (line.text.count(" ") > 1 or not heads_answers(line))
            asked = line.kind == "heading" and ("?" in line.text or alike)
            yield line._replace(kind="question") if asked else line


def _labels(lines: Sequence[TypedLine], asks: int) -> list[re.Match[str] | None]:
    """The number in 'Ans. 14 July' is no part of the label, unless the answers are counted so."""
    labels = [None if line.kind == "code" else _LABEL.match(line.text) for line in lines]
    labels = [bare or x for bare, x in zip(_bare_labels(lines, asks), labels, strict=True)]
    labels = [None if x and _UNLIKELY.search(x[1]) and not kind_of(x[1]) else x for x in labels]
    terms = glossary_terms(labels)
    labels = [None if x and (x in terms or _opens_a_sentence(x)) else x for x in labels]
    small = {n: x for n, x in enumerate(labels) if x and re.match("[a-z] [-–=]", x[0])}
    worded = sum(bool(_NO_ALGEBRA.match(x.string, x.end())) for x in small.values())
    if 2 * worded < len(small) and not any(x and re.match("[Qq] [-–=]", x[0]) for x in labels):
        labels = [None if n in small else x for n, x in enumerate(labels)]  # 'a = 3'
    answers = {n: x for n, x in enumerate(labels) if x and kind_of(x[1]) == "answer"}
    counts = (int(x[2]) if x[2].isdigit() else 0 for x in answers.values())
    if not most([b == a + 1 for a, b in pairwise([0, *counts])]):
        for n, label in answers.items():
            if amount := _AMOUNT.match(label.string, label.start(2)):
                labels[n] = _LABEL.match(label.string, 0, amount.start())
    dashed = {n: x for n, x in answers.items() if x[3] == ":-"}
    figures = all(x.string[x.end() :][:1].isdigit() for x in dashed.values())
    if figures and len(dashed) <= REGULAR * len(answers):  # 'Ans:-3' is then below zero
        for n, label in dashed.items():
            labels[n] = _LABEL.match(label.string, 0, label.end() - 1)
    return labels


def _bare_labels(lines: Sequence[TypedLine], asks: int) -> list[re.Match[str] | None]:
    """The word in 'ANSWER Oak' needs no colon, if nearly every question has it.

    It is none in 'Question One', 'Answer 1: Oak', or 'Answer with one word' said again and again.
    """
    found = [None if line.kind else _bare_label(line.text) for line in lines]
    least = max(REGULAR * asks, len(lines) / 10, 3)
    names = set()
    for word, count in Counter(x[1] for x in found if x).items():
        if count >= least:
            own = [x for x in found if x and x[1] == word]
            worded = most([re.match(r"[^\W\d]{2}[^:]*$", x[4] + x[5]) for x in own])
            firsts = {fold(x[4]) for x in own}
            asked = most([asking(x[5]) for x in own]) and firsts.isdisjoint(words("numeral"))
            whole = asked if kind_of(word) == "question" else len(firsts - words("numeral")) > 2
            listed = any(a and b and a[1] == b[1] == word for a, b in pairwise(found))
            names |= {word} if worded and whole and not listed else set()
    return [x if x and x[1] in names else None for x in found]


def _bare_label(text: str) -> re.Match[str] | None:
    starts = (pattern.match(text) for pattern in _BARE_LABELS)
    return next((x for x in starts if x and kind_of(x[1]) in ("question", "answer")), None)


def _opens_a_sentence(label: re.Match[str]) -> bool:
    """As in 'Category 5 storms are how fast?'"""
    runs_on = label[2] and not label[3] and label.string[label.end() :].lstrip()[:1].islower()
    return bool(runs_on) and kind_of(label[1]) not in ("", "question") and asking(label.string)


def _unwrapped(lines: Sequence[TypedLine]) -> Iterator[TypedLine]:
    """The lines without bullets and Markdown's signs. Comments may stand above them all."""
    comments = next((n for n, x in enumerate(lines) if x.text[:2].strip() not in ("#", "//")), 0)
    if any(x.gap for x in lines[1:comments]) or (comments < 3 and lines[0].text[0] == "#"):
        comments = 0
    starts = Counter(re.sub(r"(?<=[-#+*])[^\W\d]", "", line.text[:2]) for line in lines)
    suffixes = not words("suffix").isdisjoint(w for x in lines[:20] for w in fold(x.text).split())
    whole = "-" * suffixes + "#"  # as in '-ness' and '#define'
    for sign in whole if not starts["+"] + starts["*"] else ():
        terms = (x.text[1:] for x in lines if x.text[0] == sign)
        starts[sign] *= sum(x.isalpha() and x.islower() for x in terms) < REGULAR * starts[sign]
    tight = r"[-+]" if starts["-"] > len(lines) / 5 else r"[#@](?=[A-Z]{6})"
    tight = r"[01] " if starts["0 "] > len(lines) / 3 and starts["1 "] else tight
    tight += r"|#(?!Q\b)" * (starts["#"] > max(len(lines) / 10, 2))
    rings = sum(x.text[:2] == "o " and not x.text[2:3].islower() for x in lines)  # unlike 'o gato'
    tight += "|o " * (starts["o "] > len(lines) / 3 and rings > 1)  # Word's second bullet, pasted
    tight += "|> " * (starts["> "] > len(lines) / 4)
    ticks = starts["+"] + starts["*"] if starts["- "] > len(lines) / 5 else 0
    tight += "|[+*]" * (ticks > len(lines) / 20)
    tight += "|= " * (starts["= "] > len(lines) / 3 and starts["+ "] > len(lines) / 10)
    forms = {line.text: x for line in lines if (x := _FORM.fullmatch(line.text))}
    top = [  # 'Name: ___', with no answer under it
        a.text
        for a, b in pairwise(lines[:6] if len(forms) < 5 else ())
        if a.text in forms and (b.gap or b.text in forms or asking(b.text) or b.text[:2] == "1.")
    ]
    fenced, fences = False, sum(line.text.startswith("```") for line in lines)
    for n, line in enumerate(lines):
        heading, bullet = re.match("#{1,6} ", line.text), _BULLET.match(line.text)
        if ornament := _ORNAMENT.match(line.text):  # '💡 Answer:', but not '🦁 Lion:'
            kind = kind_of(ornament[1]) if ornament[1] else "question"
            bullet = ornament if kind == "question" or (kind and line.text[-1] != "?") else bullet
        if re.fullmatch(r"```[\w+# -]*", line.text):
            fenced = not (fenced or fences % 2)
        elif line.text in forms and kind_of(forms[line.text][1]) == "answer":
            continue  # the room to write in
        elif line.kind or fenced or n < comments or line.text in top:
            yield line._replace(kind=line.kind or ("code" if fenced else "other"))
        elif heading:
            yield line.after(heading.end(), "heading")
        elif ruled := _RULED.fullmatch(line.text):
            yield line.cut(0, ruled.end(2)).after(ruled.start(2), "heading")
        elif (
            bullet := bullet
            if bullet and bullet.end()
            else re.match(f"(?:{tight})(?=.)", line.text)
        ):
            yield line.after(bullet.end())
        else:
            inner = re.fullmatch(r"[(\[](\w+(?: \w+)?): [^()]+[)\]]", line.text)
            yield line.cut(1, -1) if inner and kind_of(inner[1]) == "answer" else line


def _with_keys_below(lines: Sequence[TypedLine]) -> list[TypedLine]:
    """A key that was written on the blank before each number, as in '__B__ 7. Which tree?'"""
    found = {n: x for n, line in enumerate(lines) if (x := re.match(_KEY_AHEAD, line.text))}
    listed = [re.match(r"\(?[Aa][.)] ", x.text) for n in found for x in lines[n + 1 : n + 2]]
    if not (most(listed) or {x[1] for x in found.values()} == {"T", "F"}):  # not a matching task
        return [*lines]
    made = []
    for n, line in enumerate(lines):
        made.append(line.cut(key.start(2)) if (key := found.get(n)) else line)
        made += [line.cut(*key.span(1))._replace(kind="answer", gap=0)] if key else []
    return made


def _with_keys_apart(lines: Sequence[TypedLine]) -> Iterator[TypedLine]:
    """Keys such as '1B, 2A' or '1(b)', in rows or in columns, one a line and in their order.

    Under a label that most questions have, they are the answer to one, which asks to match things.
    """
    above, labels = "", Counter(x.text.partition(":")[0] for x in lines)
    few = max(sum(asking(x.text) for x in lines) / 2, len(lines) / 10, 1)
    for paired, group in groupby(lines, lambda x: not x.kind and bool(_PAIRS.fullmatch(x.text))):
        run = [*group]
        keys = [(int(x[1]), line, x) for line in run * paired for x in _PAIR.finditer(line.text)]
        title = keys[0][1].cut(0, keys[0][2].start()) if keys else run[-1]
        counts = sorted(key[0] for key in keys)
        sure = keys[5:] or (keys[2:] and "answer" in map(kind_of, (title.text or above).split()))
        own = labels[(title.text or above).partition(":")[0]] > few
        if sure and not own and all(b == a + 1 for a, b in pairwise(counts)):
            yield from [title] * bool(title.text)
            for count, line, key in sorted(keys, key=lambda key: key[0]):
                letter = line.cut(*key.span(2))
                yield letter._replace(kind="question", mark=str(count), sign=f"{count}. ", gap=0)
        else:
            yield from run
        above = run[-1].text[:100]


def _with_counts_in_words(lines: Sequence[TypedLine]) -> list[TypedLine]:
    """'Question One' and 'Answer One' are labels in any language, as both have the same word."""
    found = [None if x.kind else _COUNTED.fullmatch(x.text) for x in lines]
    said = [(kind_of(x[1]), fold(x[2])) if x else ("", "") for x in found]
    labels = [label for label in said if label[0] in FIELDS[:2]]
    counts = {
        word for (kind, word), b in pairwise(labels) if kind != "answer" and b == ("answer", word)
    }
    if len(counts) <= max(len(labels) / 4, 2):
        return list(lines)
    return [
        line.after(len(line.text), kind) if kind in FIELDS[:2] and word in counts else line
        for line, (kind, word) in zip(lines, said, strict=True)
    ]


def _with_properties(lines: Iterable[TypedLine]) -> list[TypedLine]:
    """'Answer2.text: Iron' is a choice, and 'Answer2.isCorrect: true' says that it is right."""
    made, name = list[TypedLine](), ""
    for line in lines:
        if (found := _PROPERTY.match(line.text)) and kind_of(found[1]) in ("answer", "choice"):
            line, name = line.cut(found.end()), found[2]
        if name and line.text and made and read_header(name).field == "correct":
            made[-1] = made[-1]._replace(starred=bool(truth(line.text)))
        elif line.text:
            mark = "b" if made and made[-1].kind == "choice" else "a"
            made.append(line._replace(kind="choice", mark=mark) if name else line)
        name *= not line.text  # its value may stand on the next line
    return made


def _labelled(line: TypedLine, label: re.Match[str] | None, usual: str | None) -> TypedLine:
    """`usual` is the kind of a label that recurs."""
    kind = usual or (kind_of(label[1]) if label else "")
    first, _, rest = fold(line.text[:30]).partition(" ")
    if sign := _SIGN.match(line.text):
        line = line.after(sign.end(), sign.lastgroup or "")
        again = _LABEL.match(line.text)
        twice = again and again[3] == ":" and kind_of(again[1]) == line.kind
        return line.after(again.end()) if again and twice else line
    numeral = re.match(_NUMERAL, rest) or rest.partition(" ")[0] in words("numeral")
    if numeral and first in words("filler") and kind != "question" and "?" not in line.text:
        return line._replace(kind="heading")
    if re.fullmatch(r"[A-Z]\d{1,2}", line.text) and usual != "question":
        return line  # a square of a board, or an answer such as B12
    if (key := _SPACED_KEY.fullmatch(line.text)) and kind_of(key[1]) == "answer":
        return line.after(key.end(1), "answer")
    alone = label and label[1] == line.text and usual != "question" and line.sign not in ("#", "@")
    if label and alone and meaning_of("headers", label[1]) not in FIELDS[1::2]:
        return line  # a word by itself, such as 'Correct'
    said = {*fold(label[1]).split()} if label and " " in line.cut(label.end()).text else set()
    if said & words("right", "yes") and said & words("wrong", "no"):
        return line  # 'True or false: bats are blind'
    if label and kind == "difficulty" and re.search(r": \d", line.text[label.end() :]):
        return line._replace(kind="other")  # statistics
    listed = line.sign[:1] in ("-", "•") and kind != "question"  # a choice such as 'Level 42'
    counted = label and label[2] and (label[3] or label[1][1:]) and not listed  # unlike 'V8 engine'
    if label and kind and (usual or label[3][:1] in (":", "：", "】") or counted):
        tally = kind == "question" and label[2] and _TALLY.match(line.text, label.end())
        tally = tally if tally and (tally.end() == len(line.text) or ":" in tally[0][-2:]) else None
        return line.after((tally or label).end(), kind, label[2])
    if label and usual is not None and label[3] in (":", "：") and not asking(line.text):
        return line._replace(kind="other")
    return line


def _places(mark: str) -> set[int]:
    """Where a number or letter stands in its series. Cyrillic letters may pass for Latin ones.

    The third, which looks like C, is also spelt S.
    """
    if mark.isdigit():
        return {int(mark) - 1}
    series = (*PLACES.values(), {"s": 2})
    return {letters[mark.lower()] for letters in series if mark.lower() in letters}


def _fields(line: TypedLine) -> list[TypedLine]:
    """The line, or the several in 'Question: Why? Option A: So Option B: Thus Answer: B'."""
    if line.kind or not (line.text.count(":") > 1 or line.text[-3:-1] == ": "):
        return [line]
    labels = _INNER.finditer(line.text)
    starts = [x.start(1 if kind_of(x[1]) else 2) for x in labels if kind_of(x[1]) or kind_of(x[2])]
    kinds = [kind_of(line.text[at:].partition(":")[0]) for at in starts]
    lettered = kinds == ["answer"] and re.compile(_LETTER_KEY).match(line.text, starts[0])
    listed = lettered and inside(line.cut(0, starts[0]).as_cell())[1]  # 'a) So b) Thus Key: B'
    several = starts[2:] or kinds == ["answer", "note"] or listed
    return _split(line, sorted({0, *starts})) if several else [line]


def _split(line: TypedLine, starts: Sequence[int]) -> list[TypedLine]:
    ends = [len(line.text[:start].rstrip(" ,;|")) for start in starts[1:]]
    first, *rest = map(line.cut, starts, [*ends, None])
    return [first, *(piece._replace(gap=0, sign="") for piece in rest)]


def _pieces(line: TypedLine) -> list[TypedLine]:
    """The line, or the several in 'a) Oak b) Ash' or '1. B 2. A'."""
    starts, lead = [0], re.match(r"([^:]{1,20}): (?=1\D)", line.text)
    if lead and kind_of(lead[1]) == "answer":
        starts.append(lead.end())
    item = None if line.kind or "?" in line.text else ITEM.match(line.text, starts[-1])
    while item and item[4].strip():
        _, before, mark, after = item.groups()
        following = str(int(mark) + 1) if mark.isdigit() else chr(ord(mark) + 1)
        if not starts[1:] and mark in "ABab" and f"{following}{after}" not in line.text:
            following = chr(ord(mark) + 2)  # the other column
        pattern = r" \*?" + re.escape(before + following + after) + "(?=.)" * mark.isdigit()
        found = re.compile(pattern).search(hidden(line.text), item.end())
        if item := found and ITEM.match(line.text, found.start() + 1):
            starts.append(item.start())
    return _split(line, starts) if starts[1 + 2 * bool(lead) :] else [line]


def _choices(
    lines: Sequence[TypedLine], items: Sequence[re.Match[str] | None], start: int, before: set[int]
) -> set[int]:
    """The lines A, B, C that begin here.

    Numbers count only straight under a single question, or if they are like those `before`.
    """
    run, first, top = [start], items[start], lines[start]
    assert first
    numbered = first[3].isdigit()
    labelled = ((x.text, _LABEL.match(x.text)) for x in lines[max(start - 2, 0) : start])
    above = [asking(text) or bool(x and kind_of(x[1]) == "question") for text, x in labelled]
    del above[: -1 if lines[start - 1].gap else 0]
    nested = bool(start and items[start - 1]) and top.indent > lines[start - 1].indent
    doubtful = numbered and above not in ([True], [False, True]) and not (nested and before)
    alike = before and lines[min(before)].text[0] == top.text[0] and not top.gap
    if (doubtful and (not alike or kind_of(lines[start - 1].text[:30]))) or (
        numbered and asking(top.text)
    ):
        return set()
    for n in range(start + 1, min(start + 60, len(lines))):
        item, following = items[n], n + 1 < len(lines) and items[n + 1]
        opens = following and 0 in _places(following[3]) and lines[n + 1].indent >= lines[n].indent
        ends = opens or lines[n].gap or asking(lines[n].text) or lines[n].indent < top.indent
        if n > run[-1] + 5 or (numbered and ends):
            break
        alike = bool(item and item[3].isdigit() == numbered)
        if item and item[3].islower() != first[3].islower() and asking(lines[n].text):
            break  # the questions are lettered too
        marks = [x[3] for x in items[n : n + 3] if x]  # 'c Elm' lacks a dot, unless 'c.' follows
        slip = item and marks.count(item[3]) == 1 and item[3] == chr(ord(first[3][0]) + len(run))
        slip = slip and not (
            lines[n].text[2:3].islower() and top.text[first.end() :][1:2].isupper()
        )
        if (
            item
            and alike
            and (item[4] == first[4] or not (numbered or (item[4] == " " and not slip)))
        ):
            if len(run) not in _places(item[3]):
                break
            run.append(n)
        elif numbered or (lines[n].gap and lines[n].kind != "code" and lines[n - 1].text[3:]):
            break
    # 'A cat' is no choice, unless all its fellows are as bare.
    worded = (
        first[4] == " "
        and len(run) < 3
        and any(x and x[4] != " " for x in map(items.__getitem__, run))
    )
    sure = not doubtful or len(run) == len(before)
    return set(run) if run[1:] and sure and not worded else set()
