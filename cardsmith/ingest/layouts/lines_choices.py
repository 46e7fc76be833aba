"""Telling whether the lines under a typed question are its answer or its choices."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from cardsmith.ingest.apply.choice_cells import MOST_CHOICES, split_choices, without_any_labels
from cardsmith.ingest.apply.keys import is_mark, marks_in, remarked
from cardsmith.ingest.apply.marks import CAPITALS, marked, marks_of
from cardsmith.ingest.headers import ROMAN
from cardsmith.ingest.layouts.lines_starts import explained
from cardsmith.ingest.layouts.typed_line import (
    REGULAR,
    TypedLine,
    TypedQuestion,
    most,
    runs_on,
    usual,
)
from cardsmith.ingest.names import fold

_TICKS = "*+>=#✓✔→➡👉✅√☑@!★⭐●◉■"
_TO_DO = re.compile(r"\W?(?:TODO|TBD|TBC|FIXME)(?:\W?$|:)|\?{2,}$")


def settled(entries: Sequence[TypedQuestion]) -> list[TypedQuestion]:
    """The lines under each question are the rest of it, or else its answer or choices."""
    plain = (e[""] for e in entries if not any(x.text.endswith(("?", "？")) for x in e[""]))
    size, share = usual(map(len, plain), 0)
    keyed = most([is_mark(entry["answer"][0].text) for entry in entries if entry["answer"]])
    size = size if share >= REGULAR and size > 2 else 0
    return [_settled(entry, size, keyed) for entry in entries]


def _settled(entry: TypedQuestion, size: int, keyed: bool) -> TypedQuestion:
    """A line that asks is a choice, if the usual `size` of a list needs it.

    'Letter B' names a choice only in a quiz that is `keyed` throughout.
    """
    entry["answer"] = [line for line in entry["answer"] if line.text]
    if [line.mark.lower() for line in entry["choice"][2:3]] == ["s"]:  # as in A, B, S, D
        keys = entry["answer"]
        entry["answer"] = [x._replace(text="C") if x.text.lower() == "s" else x for x in keys]
    loose, key = entry[""], [fold(line.text) for line in entry["answer"][:1]]
    whole = bool(re.search("[?？]", entry["question"][-1].text))
    ends = [n + 1 for n, x in enumerate(loose[: 1 if whole else 9]) if x.text.endswith(("?", "？"))]
    all_choices = whole and len(loose) == size
    end = max(ends, default=0) if loose[1:] and not (loose[0].sign or all_choices) else 0
    while end < len(loose) - 1 and loose[end].kind == "code" != loose[-1].kind:
        end += 1
    signed = [n for n, line in enumerate(loose) if line.sign and n >= end]
    signed = [n for n in signed if bool(loose[n].mark) == bool(loose[signed[-1]].mark)]
    options = {fold(line.text) for line in loose} | {*"abcdef"[: len(loose)], *"012345"}
    if key and loose[2:] and not (key[0] in options or entry["choice"]):
        typed = [line.as_cell() for line in loose]
        if (bare := without_any_labels(typed)) is not typed:
            options |= {*(fold(cell.text) for cell in bare), *ROMAN[: len(bare)]}
    if (
        keyed
        and key
        and len(marks := marks_in(entry["answer"][0].text)) == 1
        and key[0] not in options
    ):
        key = [*marks]
    is_list = bool(signed[1:]) and len(signed) > (len(loose) - signed[0]) * 0.6
    inline = _parts(loose[-1], ",") if key and loose and not entry["choice"] else []
    if inline[2:] and key[0] in (fold(line.text) for line in inline):
        loose, entry["choice"] = loose[:-1], [line for line in inline if line.text]
    if entry["choice"] or (
        key and (len(loose) < 2 or not (key[0] in options or (is_list and is_mark(key[0]))))
    ):
        end = len(loose)
    elif is_list and (key or _is_marked(loose[signed[0] :], False) or not (signed[0] or whole)):
        end = signed[0]
        entry["choice"] = [x._replace(kind="choice" if x.sign else "more") for x in loose[end:]]
        if not key and _ends_in_key(loose[end:]):
            entry["answer"] = [entry["choice"].pop()]
        loose = loose[:end]
    elif key and (start := _block_with(key[0], loose)) >= end:
        end, entry["choice"], loose = start, loose[start:], loose[:start]
    entry["question"] += [line.whole() for line in loose[:end]]
    entry[""] = loose[end:]
    entry["odd"] = entry["question"][:1] * (sum(x.mark == "a" for x in entry["choice"]) > 1)
    for kind in ("choice", ""):
        entry[kind] = _starred(entry[kind])
    return entry


def _block_with(answer: str, lines: Sequence[TypedLine]) -> int:
    """Where the lines after the last blank one start, if they offer the answer among others."""
    start = max((n for n, line in enumerate(lines) if line.gap), default=len(lines))
    block = [fold(line.text) for line in lines[start:]]
    return start if answer in block and 1 < len(block) < 7 else -1


def part_key_from_note(entry: TypedQuestion) -> None:
    """As in 'B - because it floats'."""
    texts = [fold(line.text) for line in entry["choice"]]
    if len(texts) == 1:  # they share a line
        texts = [fold(cell.text) for cell in split_choices(entry["choice"][0].as_cell())]
    for key in entry["answer"][:1] if texts else ():
        letter, *rest = explained(key) or [key]
        if rest and not (
            {fold(key.text), fold(rest[0].text)} & {*texts} or _names_more(key, entry)
        ):
            entry["note"][:0], entry["answer"] = rest + entry["answer"][1:], [letter]


def _names_more(key: TypedLine, entry: TypedQuestion) -> bool:
    """Whether what follows the key's first letter is a key too, as in 'A. Iron, C. Tin'."""
    choices = [line.as_cell() for line in entry["choice"] if line.kind != "more"]
    return is_mark(key.text) or len(remarked(key.text, choices)[0]) > 1


def _starred(lines: Sequence[TypedLine]) -> list[TypedLine]:
    """A tick calls a choice right. So does a sign, or a letter's look, that its fellows lack."""
    signs = [_as_tick(line.sign)[:1] for line in lines if line.kind != "more"]
    ticks = _TICKS.replace("=", "") if "+" in signs else _TICKS  # beside a plus, = is a bullet
    differ = len({sign in [*ticks] for sign in signs}) > 1
    tick = r"[\[(] ?[xX+*✓] ?[\])]|[☑☒]|. [*✓✔]|^1 $" + f"|^[{ticks}]" * differ
    looks = [
        {s[2:] for s in x.cell.emphasis if x.at - len(x.sign) <= s.start < s.end <= x.at}
        for x in lines
    ]
    usual_look = usual(map(frozenset, looks), frozenset())[0] if lines[2:] else frozenset()
    styled = [x for x, own in zip(lines, looks, strict=True) if own - usual_look and lines[1:]]
    return [
        x._replace(starred=x.starred or bool(re.search(tick, _as_tick(x.sign))) or styled == [x])
        for x in lines
    ]


def _as_tick(sign: str) -> str:
    return sign.replace("-->", "→").replace("->", "→")


def _is_marked(lines: Sequence[TypedLine], anyhow: bool = True) -> bool:
    """Whether these could be choices that show the right one: plainly, or `anyhow`."""
    if not 1 < len(lines) <= MOST_CHOICES:
        return False
    cells = [line.as_cell() for line in lines]
    marks = Counter(mark for cell in cells for mark in marks_of(cell) if mark != CAPITALS)
    signed = anyhow and 1 in marks.values() and len(cells) > 2
    starred = any(line.starred for line in _starred(lines))
    flagged = len(lines) > 3 and {line.text for line in lines[1::2]} == {"0", "1"}
    return starred or signed or flagged or bool(marked(cells)[1]) or _ends_in_key(lines)


def _ends_in_key(lines: Sequence[TypedLine]) -> bool:
    *others, key = (line.text for line in lines)
    pointing = is_mark(key) and not (lines[-1].sign or all(map(is_mark, others[-2:])))
    return len(others) > 1 and (pointing or key in others) and not {"0", "1"} <= {*others}


def ends_in_note(lines: Sequence[TypedLine]) -> bool:
    """Whether the last explains the answer. Under a single line, it must be a whole sentence."""
    *above, last = (line.text for line in lines)
    if len(above) == 1 and (last[-1:] not in ".!。" or runs_on(*lines) or above[0][:1] == "*"):
        return False
    return bool(above) and len(last) > max(max(map(len, above)) * (1.5 if above[1:] else 2.5), 30)


def tell_answers_from_choices(entries: Sequence[TypedQuestion]) -> None:
    """The whole file says whether several lines under a question are its choices or its answer."""
    plain = [e for e in entries if e[""] and not (e["answer"] or e["choice"])]
    if most([ends_in_note(entry[""]) for entry in plain]):
        least = 1 if most([len(entry[""]) == 2 for entry in plain]) else 2
        for entry in (entry for entry in plain if entry[""][least:]):
            entry["note"][:0] = [entry[""].pop()]
            entry[""][0] = entry[""][0]._replace(starred=entry[""][0].starred and least > 1)
    size, share = usual((len(entry[""]) for entry in plain), 0)
    brief = most([len(line.text) < 60 for entry in plain for line in entry[""]])
    shown = most([_is_marked(entry[""]) for entry in plain])
    listed = size > 1 and (share >= REGULAR or brief + shown + (share > 0.5) > 1)
    moved = share < 1 and most([_ends_in_key(entry[""]) for entry in plain])
    rare = 4 * len(plain) < sum(bool(e["answer"] or e["choice"]) for e in entries)
    lettered = any(entry["choice"] for entry in entries)
    listing = [e for e in entries if e["answer"] and (e["choice"] or e[""][1:])]
    counted = 2 * sum(e["answer"][0].text.isdigit() for e in listing) > len(entries)
    for entry in (entry for entry in listing if not entry["choice"]):
        key = entry["answer"][0].text
        figured = key.isdigit() and any(re.search(r"[=;|]|\w\(", x.text) for x in entry[""])
        if figured and not counted and all(line.text != key for line in entry[""]):
            entry["question"] += [line.whole() for line in entry.pop("")]  # a sum or a program
        elif lettered:
            entry["choice"] = entry.pop("")  # so that they stand in the others' columns
    labelled = [any(x.sign for x in entry["answer"]) for entry in entries]
    lone = {
        id(e)
        for e, *near in zip(entries, [True, *labelled], [*labelled[1:], True], strict=False)
        if all(near)
    }
    for entry in plain:
        lines = entry[""]
        if (id(entry) in lone and sum(labelled) >= 2 * len(plain)) or _TO_DO.match(lines[0].text):
            entry[""] = []  # a remark, where the others have an answer
            continue
        if (
            not lines[1:]
            or lines[MOST_CHOICES + 1 :]
            or not (listed or any(x.starred for x in lines))
        ):
            worded = lines[1:] or lines[0].mark not in ("", "1", entry["question"][0].mark)
            entry["answer"] = [x.whole() if worded else x for x in entry.pop("")]  # '2001: A film'
            odd = rare or lines[1:] or listed or lines[0].text.endswith("?")
        else:
            entry[""] = lines[-1:] + lines[:-1] if moved else lines  # so that the keys line up
            asks = sum(line.text.endswith("?") for line in lines) == 1
            odd = len(lines) != size and (asks or len(lines) > 2 * size or not shown)
            if all(line.sign for line in lines) or (lettered and not _ends_in_key(lines)):
                entry["choice"] = entry.pop("")
        entry["odd"] = entry["question"][:1] if odd else []


def split_lists(entries: Sequence[TypedQuestion]) -> None:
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
                    entry["choice"], entry["answer"] = each, [each.pop()] if ended else []
                entry["odd"] = entry["question"][:1] * (not shown and bool(entries[2:]))
            return


def _parts(line: TypedLine, separator: str) -> list[TypedLine]:
    ends = [found.span() for found in re.finditer(f"(?:{re.escape(separator)})+", line.text)]
    return [line.cut(a[1], b[0]) for a, b in pairwise([(0, 0), *ends, (len(line.text), 0)])]
