"""Ticks and words such as '(correct)' that are left on choices, and would give the answer away."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple
from unicodedata import category

from cardsmith.ingest.apply.keys import Places
from cardsmith.ingest.cells import Cell
from cardsmith.ingest.names import fold, meaning_of, words
from cardsmith.ingest.table import cut

_TICKS, _CROSSES = "✓✔✅☑", "❌✗✘"
_SURE = {*_TICKS, "correct"}  # the others may be a choice's own: 'Atrium (right)'
_SIGN = rf"([{_TICKS}{_CROSSES}*★]|\[[xX]\])\ufe0f?"
_FORMS = (
    rf"^{_SIGN} ?",
    rf" ?{_SIGN}$",
    r" ?[(\[]([\w !]{1,24})[)\]]$",
    r" (?:[-–—←]|<[-=]+) ?([\w !]{1,24})$",
)
_SHAPE = r"[\u2500-\u27bf\u2b00-\u2bff\U0001f300-\U0001faff]\ufe0f?"
_EDGES = (rf"^{_SHAPE} ", rf"(?: [-–] \w{{1,12}}| ?\(\w{{1,12}}\)| {_SHAPE})$")
_LONGEST = 500


class _Verdict(NamedTuple):
    form: str
    right: bool
    bare: Cell


def _verdicts(cell: Cell) -> Iterator[_Verdict]:
    """Those on a choice, from the outermost in."""
    text = cell.text
    for pattern in () if text[_LONGEST:] or text.replace(" ", "").isalnum() else _FORMS:
        if (found := re.search(pattern, text)) and found[0] != text:
            said = [x for x in fold(found[1]).split() if meaning_of("headers", x) != "answer"]
            form = found[1].lower() if re.fullmatch(_SIGN, found[1]) else " ".join(said)
            if re.fullmatch(_SIGN, form) or form in words("right", "wrong"):
                ends = (0, found.start()) if found.start() else (found.end(), len(text))
                wrong = form in (*_CROSSES, *words("wrong"))
                yield _Verdict(form, not wrong, bare := cut(cell, *ends))
                yield from _verdicts(bare)
                return


def usual_verdicts(lists: Sequence[tuple[Sequence[Cell], Places]]) -> set[str]:
    """The forms that are sure, and those that rightly judge the choices of most questions."""
    times = Counter[str]()
    for choices, right in lists:
        found = [(v, p in right) for p, cell in enumerate(choices) for v in _verdicts(cell)]
        mistaken = {v.form for v, is_right in found if v.right != is_right}
        times.update({v.form for v, _ in found} - mistaken)
    return _SURE | {form for form, n in times.items() if n > max(len(lists) / 2, 2)}


def _edges(cell: Cell) -> dict[str, Cell]:
    """A shape or a tag at either end of a choice, each with the choice as it is without that."""
    text = cell.text
    found = () if text[_LONGEST:] or text.isalnum() else (re.search(x, text) for x in _EDGES)
    return {
        x[0]: cut(cell, 0, x.start()) if x.start() else cut(cell, x.end(), len(text))
        for x in found
        if x and x[0] != text
    }


def telling_signs(lists: Sequence[tuple[Sequence[Cell], Places]]) -> list[str]:
    """What all the wrong choices have in nearly every question, and what the right have instead."""
    wrong, right = Counter[str](), Counter[str]()
    for choices, places in lists:
        ours = {edge for place in places for edge in _edges(choices[place])}
        theirs = [{*_edges(x)} for p, x in enumerate(choices) if x.text and p not in places]
        if places and theirs[1:]:
            wrong.update(set.intersection(*theirs) - ours)
            right.update(ours.difference(*theirs))
    least = max(0.8 * len(lists), 3)
    on_wrong, on_right = ([x for x, n in each.items() if n >= least] for each in (wrong, right))
    return on_wrong + on_right if on_wrong else []


def without_signs(choices: Sequence[Cell], signs: Sequence[str]) -> list[Cell]:
    """The choices without those signs, unless they are all that tells two of them apart."""
    bare = [*choices]
    if not signs:
        return bare
    for sign in signs:
        bare = [_edges(cell).get(sign, cell) for cell in bare]
    return bare if len({x.text for x in bare}) == len({x.text for x in choices}) else [*choices]


def _has_its_like(verdict: _Verdict, cell: Cell, choices: Sequence[Cell]) -> bool:
    bare = verdict.bare.text
    others = [x.text for x in choices if x.text and x is not cell and not any(_verdicts(x))]
    if verdict.form not in _SURE:
        return any(x.startswith(bare) and re.match(r" ?[^\w ]", x[len(bare) :]) for x in others)
    opener = cell.text[len(bare) :][:2]
    paired = verdict.form.isalpha() and opener not in bare
    return paired and len(others) > 1 and all(opener in x for x in others)


def without_verdicts(
    choices: Sequence[Cell], forms: Collection[str] = ()
) -> tuple[list[Cell], Places]:
    """The choices without these forms, or any, and the places of those that they call right.

    Signs are the choices' own if all have them, if two differ by no more, or among other emoji.
    So is the 'correct' in a list of pairs, and the '(right)' beside a '(left)'.
    """
    bare, called = list(choices), set[int]()
    for place, cell in enumerate(choices):
        for verdict in _verdicts(cell):
            if (forms and verdict.form not in forms) or _has_its_like(verdict, cell, choices):
                break
            bare[place] = verdict.bare
            called |= {place} if verdict.right else set()
    texts = [cell.text for cell in bare if cell.text]
    if (
        bare == choices
        or len(called) == len(texts)
        or len({*texts}) < len({cell.text for cell in choices} - {""})
        or any(category(text[end]) == "So" and text[end] > "☀" for text in texts for end in (0, -1))
    ):
        return list(choices), ()
    return bare, tuple(sorted(called))
