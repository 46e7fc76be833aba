"""Drills: one sentence with a gap, where the least change in the gap makes another question."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from functools import cached_property

from cardsmith.audit.duplicates.answers import misspelt
from cardsmith.audit.duplicates.language import KIND, Role, Word
from cardsmith.audit.duplicates.overlap import gap_between, shared_ends
from cardsmith.audit.duplicates.tokens import folded
from cardsmith.audit.duplicates.wording import Wording

_GAP, _ENTRY = 4, 3  # the most words in each
_FEWEST = 4  # questions that make a drill
_LOOK_AHEAD = 200
_SPELT = re.compile(r"(?:[^\W\d_]|')+")


class Drills:
    def __init__(self, wordings: Sequence[Wording]) -> None:
        self._wordings = wordings

    def tell_apart(self, a: Wording, b: Wording) -> bool:
        """Whether two questions fill one gap with two things: he and she, dog and dogs."""
        one, other = gap_between(a, b)
        entries = _is_entry(a) and _is_entry(b)
        if not 0 < len(one) == len(other) <= _GAP:
            return bool(entries and one and other) and all(w.role < KIND for w in (*one, *other))
        exact = a.matches("words")
        pairs = ((x, y) for x, y in zip(one, other, strict=True) if x.form != y.form)
        changed = [x for x, y in pairs if exact or not _one_thing(x, y)]
        if entries or not changed:
            return 0 < len(changed) < _ENTRY
        figures = all(w.role == Role.NUMBER or (w.role and len(w.form) <= 2) for w in changed)
        return (len(changed) == 1 or figures) and self._is_drill(a.words, *shared_ends(a, b))

    def _is_drill(self, words: Sequence[Word], start: int, end: int) -> bool:
        forms = [word.form for word in words]
        head, tail = " ".join([*forms[:start], ""]), " ".join(["", *forms[len(forms) - end :]])
        most = " ".join(forms[:start] + forms[len(forms) - end :]).count(" ") + _GAP
        texts = self._forwards
        if len(tail) > len(head):
            texts, head, tail = self._backwards, tail[::-1], head[::-1]
        at = bisect_left(texts, head)
        like = (t for t in texts[at : at + _LOOK_AHEAD] if t.startswith(head) and t.endswith(tail))
        return sum(text.count(" ") <= most for text in like) >= _FEWEST

    @cached_property
    def _forwards(self) -> list[str]:
        return sorted({wording.text for wording in self._wordings})

    @cached_property
    def _backwards(self) -> list[str]:
        return sorted(text[::-1] for text in self._forwards)


def spelt_apart(a: Wording, b: Wording) -> bool:
    """For the same words: whether a capital, accent or apostrophe may count, as in mW and MW."""
    texts = [w.question.question.replace("’", "'") for w in (a, b)]
    if any(text.isupper() and not _is_entry(a) for text in texts):
        return False
    one, other = ([word.strip("'") for word in _SPELT.findall(text)] for text in texts)
    for at, (x, y) in enumerate(zip(one, other, strict=False)):
        everyday = not at or (len(x) > 1 and folded(x) in a.language.function)
        if x == y or (everyday and x[1:] == y[1:] and x.lower() == y.lower()):
            continue
        if len(x) <= 2 or a.matches("words") or _is_entry(a):
            return folded(x).replace("'", "") == folded(y).replace("'", "")
    return False


def _is_entry(wording: Wording) -> bool:
    """Whether it is a few words out of a list, alone or after an instruction."""
    text = wording.question.question
    return "?" not in text and len(text.rpartition(":")[2].split()) <= _ENTRY


def _one_thing(x: Word, y: Word) -> bool:
    """Synonyms and slips are, and two forms of a name, but not of a word."""
    synonyms = x.term == y.term and (x.role == Role.NAME or x.form[:3] != y.form[:3])
    return synonyms or misspelt(x.form, y.form)
