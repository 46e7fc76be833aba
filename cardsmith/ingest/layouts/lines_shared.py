"""Answers and keys that share a line with their question."""

import re
from collections.abc import Sequence
from itertools import pairwise, takewhile

from cardsmith.ingest.apply.choice_cells import truth
from cardsmith.ingest.layouts.typed_line import REGULAR, TypedLine, TypedQuestion, runs_on, usual

LABELLED = re.compile(
    r"(?i)(?<!\bthe)(?<!correct)(?<!\bbest)()(?:(?: [-–—|])? [(\[]?(?:correct )?(?:answer|ans)"
    r"|(?<=[?.)]) (?-i:A|a(?! ?=))|(?:正确|参考)?答案) ?[:=：]"
    r"|(?<=[.?]) (?:→|ans\.(?!(?<=\. ans\.).*\?$))"
)
_ASKED = re.compile(
    r"[?？][\"”’']?+(?: \(\d++ (?:point|mark|pt)s?\)(?= ))?+"
    r"()( ?//? |/(?=\w)|[ *`:=>|–—→]++(?:(?:-++>?|[.…]{3,}+) )?+[(\[]?|(?=\w)|\()(?=[^?]*+$)"
    r"(?![Aa][.)] .* \(?[Bb][.)] )"  # those are choices
)
_OWN_SIGN = re.compile(r" (?:[*=][\w.]|\[\d+, |[->] \d)")  # as in '*NSYNC', '[0, 1]' or '> 7'
_SIGNS = (" :: ", " => ", " -> ", " → ", " — ", " – ", " = ", " - ", ": ", "::")
_LAST_KEY = r"(?i)[,;]?(?:(?: ans(?:wer)?| ?答案)[:：] ?| (?=\(?\w\b))\(?([A-H]{1,6})\)?$"
_JUDGED = "\t"  # stands for the sign, where a verdict ends each line
_KEY = r"[(（\[] ?([A-H]{1,6}|[√×✓✗对错]|True|False) ?[)）\]]"


def parted(line: TypedLine, sign: str = "") -> list[TypedLine]:
    """The question and the answer that share a line, or else the line.

    With no question mark to go by, they part at the `sign` that parts the other lines, or where
    the type changes.
    """
    text = line.text
    found = LABELLED.search(text) or _ASKED.search(text)
    if found and found.re is _ASKED and sign.strip() not in found[0]:
        found = None if f".{sign}" in text[found.end() :] else found  # 'Who? Name her. - Austen'
    if found:
        start, end = max(found.start(1), found.start()), found.end()
        end = start + 1 if sign == " " and _OWN_SIGN.match(text, start) else end
    elif sign == _JUDGED:
        start, end = (found.start(), found.start(1)) if (found := _verdict(text)) else (0, 0)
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


def _verdict(text: str) -> re.Match[str] | None:
    """The end of 'Bats are blind. False'."""
    found = re.search(r"(?:: ?| |(?<=\.))([^\W\d]{1,12})$", text)
    return found if found and found[1][0].isupper() and truth(found[1]) is not None else None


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
    after_asking = usual(found, "")[0]
    if 2 * len(found) > len(sample):
        return after_asking
    for sign in _SIGNS:
        if sum(sign in line.text for line in sample) > REGULAR * len(sample):
            return sign
    verdicts = [truth(end[1]) for line in sample if (end := _verdict(line.text))]
    if len(verdicts) > REGULAR * len(sample) > 3 and len({*verdicts}) > 1:
        return _JUDGED
    # With no 'Who? (Austen)' among the lines, their brackets may hold glosses.
    return " (" if after_asking == " (" and _end_in_answers(sample) else ""


def _end_in_answers(lines: Sequence[TypedLine]) -> bool:
    """Whether nearly every line ends in brackets that hold something of its own."""
    gapless = (line.text for line in lines if "__" not in line.text)  # after a gap, it is a hint
    ends = [end[1] for text in gapless if (end := re.search(r" \(([^()]+)\)$", text))]
    unlike = {re.sub(r"[\d.,/]+(?=\D)", "", end) for end in ends}  # '(2 points)' is no answer
    return len(unlike) > REGULAR * len(lines) > 3


def take_from_the_same_line(entries: Sequence[TypedQuestion]) -> None:
    """Answers that follow their question on its line, or keys in it or after the last choice."""
    bare = [  # what stands apart below may be the heading of the next
        e["question"][-1]
        for e in entries
        if not (e["choice"] or any(x.kind or not x.gap for x in (e["answer"] + e[""])[:1]))
    ]
    sign = parting_sign(bare)
    shared = sum(len(parted(line, sign)) - 1 for line in bare)
    habit = shared > len(entries) / (4 if shared > max(REGULAR * len(bare), 4) else 2)  # some wrap
    habit &= sum(not (e["answer"] or e["choice"] or e[""]) for e in entries) > len(entries) / 5
    tight = {line.order for entry in entries if not (line := entry["question"][0]).gap}
    for entry in entries:
        last = entry["question"][-1]
        if LABELLED.search(last.text) and not any(x.kind for x in entry["answer"]):
            entry["note"][:0] = entry["answer"]
            entry["question"][-1], *entry["answer"] = parted(last, sign)
        elif habit and not (entry["choice"] or any(line.kind for line in entry["answer"])):
            lines = [last, *entry["answer"], *entry[""]]
            at = next((n for n, x in enumerate(lines[:2]) if "?" in x.text), 0)
            asked, *own = parted(lines[at], sign)
            if own:  # what stands below is the rest of its answer, or else was not understood
                own += (x for _, x in takewhile(lambda pair: runs_on(*pair), pairwise(lines[at:])))
                entry["question"][-1:], entry["answer"], entry[""] = [*lines[:at], asked], own, []
                entry["odd"] = [last] * (not last.sign and sign.strip()[:1] not in lines[at].text)
            elif len(lines) == 2 and lines[1].gap and lines[1].order + 1 in tight:  # a heading
                entry["answer"], entry[""] = [], []
    unanswered = [entry for entry in entries if not (entry["answer"] or entry[""])]
    for kind, pattern in (
        ("question", _KEY),
        ("choice", _LAST_KEY),
    ):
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
