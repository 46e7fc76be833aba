"""Giving a typed question or explanation back the lines that were taken for something else."""

from collections.abc import Sequence

from cardsmith.ingest.apply.choice_cells import MOST_CHOICES
from cardsmith.ingest.layouts.typed_line import TypedLine, asking, is_spoken
from cardsmith.ingest.names import fold

_LONGEST = 40  # lines in a question


def with_whole_questions(lines: Sequence[TypedLine]) -> list[TypedLine]:
    """Above the choices or the answer, a label such as 'Given:' or 'Source:' may be the question's.

    It is if nothing knows it and it opens a sentence, or if the question goes on below it.
    """
    made, start = list(lines), 0
    for end, line in enumerate(lines):
        if line.kind in ("choice", "answer"):
            if 1 < end - start < _LONGEST:
                made[start:end] = _rejoined(lines[start:end], line.kind == "choice")
            start = end + 1
        elif line.kind in ("question", "heading") or (line.gap and lines[start].kind != "question"):
            start = end
    return made


def _rejoined(lines: Sequence[TypedLine], choices: bool) -> list[TypedLine]:
    first, made, asked = lines[0], list(lines), False
    if not (first.kind == "question" or ((first.gap or not first.order) and _is_text(first))):
        return made
    for n, line in reversed([*enumerate(lines)]):
        remark = fold(line.sign) == "note"
        if line.kind == "other" and _is_text(line):
            made[n] = line._replace(kind="")
        elif n and ((asked and line.kind == "source") or (remark and (asked or choices))):
            made[n] = line.whole()
        asked |= not line.kind and asking(line.text) and not first.text.endswith("?")
    return made


def _is_text(line: TypedLine) -> bool:
    return not line.kind or (line.kind == "other" and is_spoken(line.text))


def with_whole_notes(lines: Sequence[TypedLine]) -> list[TypedLine]:
    """Below the key or the choices, a note or source may be a list, or go through the choices."""
    made, given, top = list(lines), list[TypedLine](), -1
    for n, line in enumerate(lines):
        if top >= 0 and _goes_on(made, top, n, any(x.kind == "choice" for x in given)):
            made[n] = line.whole()._replace(kind="more")
            continue
        if line.kind == "answer" and _is_working(line, given):
            made[n] = line = line._replace(kind="note")
        top = n if line.kind in ("note", "source") and given else -1
        if line.kind in ("choice", "answer"):
            given = [*given[-MOST_CHOICES:], line]
        elif line.kind == "question" or (not line.kind and line.gap):
            given = []
    return made


def _is_working(line: TypedLine, given: Sequence[TypedLine]) -> bool:
    """As a 'Solution:' in words is, after a brief 'Answer:' or a starred choice."""
    if not given or 0 < len(line.text.split()) < 6 or not line.sign[1:3].isalpha():
        return False
    last = given[-1]
    if last.kind == "answer":
        return last.sign[:3] != line.sign[:3] and 0 < len(last.text.split()) < 4
    starred = [x.text for x in given if x.sign[:1] == "*"]
    return len(starred) == 1 and bool(line.text) and not line.text.endswith(starred[0])


def _goes_on(lines: Sequence[TypedLine], top: int, at: int, has_choices: bool) -> bool:
    line, after = lines[at], lines[min(at + 1, len(lines) - 1)]
    if line.gap > lines[top].gap or asking(line.text):
        return False
    if line.kind == "choice" and not line.mark.isdigit():
        return has_choices and lines[top].kind == "note"
    step = "".join(filter(str.isdigit, line.sign or line.text.partition(":")[0])) == str(at - top)
    opens = after.kind == "answer" or (after.kind == "choice" and after.mark == "a")
    led = lines[top].text[-1:] in ":"
    return led and step and line.kind in ("question", "choice", "other") and not opens
