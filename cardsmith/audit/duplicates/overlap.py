"""What two questions have in common, and what each has alone."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rapidfuzz.distance import LCSseq

from cardsmith.audit.duplicates.answers import misspelt
from cardsmith.audit.duplicates.language import Role, Word
from cardsmith.audit.duplicates.wording import Weights, Wording

_MOST_SLIPS = 12


class Overlap(NamedTuple):
    """The weights of the terms that two questions share, and of those that each has alone."""

    shared: Mapping[str, float]
    only_a: Mapping[str, float]
    only_b: Mapping[str, float]

    @property
    def cosine(self) -> float:
        both, a, b = (
            sum([weight * weight for weight in part.values()])
            for part in (self.shared, self.only_a, self.only_b)
        )
        return both / math.sqrt((both + a) * (both + b)) if both else 0.0

    @property
    def cover(self) -> float:
        """How much of the shorter question is in the longer."""
        both = sum(self.shared.values())
        return both and both / (both + min(sum(self.only_a.values()), sum(self.only_b.values())))

    @property
    def numbers_clash(self) -> bool:
        """Whether each has a year, or each has some other number, that the other lacks."""
        a, b = (
            {len(term) == 4 for term in own if term[-1].isdigit()}
            for own in (self.only_a, self.only_b)
        )
        return bool(a & b)


def overlap_of(a: Wording, b: Wording, weights: Weights, without: Sequence[str] = ()) -> Overlap:
    only_a, only_b = weights.weigh(a).copy(), weights.weigh(b).copy()
    for term in without:
        only_a.pop(term, None)
        only_b.pop(term, None)
    shared = {t: max(only_a.pop(t), only_b.pop(t)) for t in list(only_a) if t in only_b}
    if len(only_a) <= _MOST_SLIPS and len(only_b) <= _MOST_SLIPS:
        for term in [term for term in only_a if len(term) > 4]:
            for other in only_b:
                if term[0] == other[0] and (misspelt(term, other) or _derived(a, term, other)):
                    shared[term] = min(only_a.pop(term), only_b.pop(other))
                    break
    return Overlap(shared, only_a, only_b)


def _derived(wording: Wording, term: str, other: str) -> bool:
    """Outside English, whose stems are surer, a long common start makes two words akin."""
    if wording.language.name == "en" or wording.roles[term] != Role.PLAIN:
        return False
    return len(other) > 4 and (term[:7].startswith(other[:7]) or other.startswith(term))


def shared_ends(a: Wording, b: Wording) -> tuple[int, int]:
    """How many words two questions have in common at the start, and at the end."""
    x, y = a.words, b.words
    most = min(len(x), len(y))
    start = next((n for n in range(most) if x[n].form != y[n].form), most)
    end = next((n for n in range(most - start) if x[~n].form != y[~n].form), most - start)
    return start, end


def gap_between(a: Wording, b: Wording) -> tuple[Sequence[Word], Sequence[Word]]:
    """What is left of each question without the start and the end that they have in common."""
    start, end = shared_ends(a, b)
    return a.words[start : len(a.words) - end], b.words[start : len(b.words) - end]


def same_frame(a: Wording, b: Wording) -> float:
    """How much of the longer question stands, in the same order, in the shorter."""
    numbers: dict[str, int] = {}
    x, y = ([numbers.setdefault(word.form, len(numbers)) for word in w.words] for w in (a, b))
    return LCSseq.normalized_similarity(x, y)
