"""What speaks for and against two questions being one: rules that settle it, and measures."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from rapidfuzz.distance import LCSseq

from cardsmith.audit.duplicates.answers import Agreement, agreement, is_list, misspelt, share_shown
from cardsmith.audit.duplicates.language import Role, Word
from cardsmith.audit.duplicates.wording import Weights, Wording

Measures = dict[str, float]

_SLOT = 4  # the most words in a template's gap
_MOST_SLIPS = 12


@dataclass(frozen=True, slots=True)
class Overlap:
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


def overlap_of(a: Wording, b: Wording, weights: Weights, without: Sequence[str] = ()) -> Overlap:
    only_a, only_b = weights.weigh(a), weights.weigh(b)
    for term in without:
        only_a.pop(term, None)
        only_b.pop(term, None)
    shared = {t: max(only_a.pop(t), only_b.pop(t)) for t in list(only_a) if t in only_b}
    if len(only_a) <= _MOST_SLIPS and len(only_b) <= _MOST_SLIPS:
        for term in [term for term in only_a if len(term) > 4]:
            for other in only_b:
                if term[0] == other[0] and misspelt(term, other):
                    shared[term] = min(only_a.pop(term), only_b.pop(other))
                    break
    return Overlap(shared, only_a, only_b)


def gap_between(a: Wording, b: Wording) -> tuple[Sequence[Word], Sequence[Word]]:
    """What is left of each question without the start and the end that they have in common."""
    x, y = a.words, b.words
    most = min(len(x), len(y))
    start = next((n for n in range(most) if x[n].form != y[n].form), most)
    end = next((n for n in range(most - start) if x[~n].form != y[~n].form), most - start)
    return x[start : len(x) - end], y[start : len(y) - end]


def different_names(a: Wording, b: Wording) -> bool:
    """One gap takes one grammatical form, so Nigerin and Nigerian there are two names, not one."""
    if a.language.name == "en":
        return False
    match gap_between(a, b):
        case [x], [y] if x.term == y.term and x.role == y.role == Role.NAME:
            return not misspelt(x.form, y.form) or len(x.form) != len(y.form)
    return False


def duplicate_measures(a: Wording, b: Wording, weights: Weights) -> Measures | None:
    """The measures of two questions with one answer, or None if they cannot be duplicates."""
    agreed = agreement(a, b)
    if agreed is Agreement.NONE:
        return None
    overlap = overlap_of(a, b, weights)
    roles_a, roles_b = a.roles, b.roles
    if _one_template(a, b, overlap) or _opposed(a, b, overlap) or _renumbered(a, b, overlap):
        return None
    if a.verdict == "choices" and (a.choices != b.choices or overlap.cosine < 0.9):
        return None
    names_a = [term for term in overlap.only_a if roles_a[term] == Role.NAME]
    names_b = [term for term in overlap.only_b if roles_b[term] == Role.NAME]
    facts_a = sum(roles_a[term] > Role.KIND for term in overlap.only_a)
    facts_b = sum(roles_b[term] > Role.KIND for term in overlap.only_b)
    telling = sum(weights.of(word.term, word.role) for word in a.answer)
    counted = all(word.role == Role.NUMBER for word in a.answer)
    own_subjects = all(
        any(roles[term] >= Role.NUMBER for term in own)
        for roles, own in ((roles_a, overlap.only_a), (roles_b, overlap.only_b))
    )
    return {
        "cosine": overlap.cosine,
        "cover": overlap.cover,
        "shared": math.log1p(sum(overlap.shared.values())),
        "rarest shared": max(overlap.shared.values(), default=0.0) / 7,
        "same frame": _same_frame(a, b) if own_subjects else 0.0,
        "own names": min(len(names_a), len(names_b), 2),
        "own facts": math.log1p(min(facts_a, facts_b)),
        "own numbers": _numbers_clash(overlap),
        "true or false": bool(a.verdict),
        "number answer": counted,
        "telling answer": 0.0 if counted else min(telling, 14.0) / 14,
        "part answer": agreed is Agreement.PART,
        "list answer": agreed is Agreement.PART and is_list(a) != is_list(b),
    }


def inverse_measures(a: Wording, b: Wording, weights: Weights) -> Measures | None:
    """The measures of two questions that hold each other's answers, or None if they do not."""
    if a.verdict or b.verdict:
        return None
    roles_a, roles_b = a.roles, b.roles
    shown = min(_shown(a.answer, roles_b, roles_a), _shown(b.answer, roles_a, roles_b))
    if not shown or agreement(a, b) is not Agreement.NONE:
        return None
    rest = overlap_of(a, b, weights, without=a.answer_terms + b.answer_terms)
    telling = [sum(weights.of(word.term, word.role) for word in w.answer) for w in (a, b)]
    left = sorted([sum(rest.only_a.values()), sum(rest.only_b.values())])
    return {
        "shown": shown,
        "cover": rest.cover if left[0] else 1.0,
        "shared": math.log1p(sum(rest.shared.values())),
        "left": math.log1p(left[0]),
        "telling answer": min(*telling, 14.0) / 14,
        "small number": any(_small_number(w.answer) for w in (a, b)),
        "open": any(w.language.matches("open", w.text) for w in (a, b)),
    }


def _shown(answer: Sequence[Word], other: Mapping[str, Role], own: Mapping[str, Role]) -> float:
    """How much of an answer the other question holds. A surname counts as most of a name."""
    if all(word.term in own for word in answer):
        return 0.0
    share = share_shown(answer, other)
    if share == 1:
        return 1.0
    surname = answer[-1].role == Role.NAME and len(answer) <= 3 and answer[-1].term in other
    return share if (surname and answer[-1].term not in own) or share >= 0.75 else 0.0


def _small_number(answer: Sequence[Word]) -> bool:
    return len(answer) == 1 and answer[0].role == Role.NUMBER and len(answer[0].term) < 3


def _one_template(a: Wording, b: Wording, overlap: Overlap) -> bool:
    """Whether these are one sentence with two different subjects in its gap."""
    gap_a, gap_b = gap_between(a, b)
    if not gap_a or not gap_b or max(len(gap_a), len(gap_b)) > _SLOT:
        return False
    if different_names(a, b):
        return True
    own_a = max((w.role for w in gap_a if w.term in overlap.only_a), default=Role.FUNCTION)
    own_b = max((w.role for w in gap_b if w.term in overlap.only_b), default=Role.FUNCTION)
    if own_a == own_b >= Role.NUMBER:
        return True
    named = any(word.role == Role.NAME and word.term in overlap.shared for word in a.words)
    return min(own_a, own_b) >= Role.COMMON and (not named or bool(a.verdict))


def _opposed(a: Wording, b: Wording, overlap: Overlap) -> bool:
    """Whether questions that are otherwise much alike ask for opposite things."""
    if overlap.cover < 0.6:
        return False
    own_a, own_b = overlap.only_a.keys(), overlap.only_b.keys()
    if overlap.cosine > 0.8 and not a.language.negations.isdisjoint(own_a ^ own_b):
        return True
    return any(
        (own_a & one and own_b & other) or (own_a & other and own_b & one)
        for one, other in a.language.opposites
    )


def _renumbered(a: Wording, b: Wording, overlap: Overlap) -> bool:
    """Whether one word goes with two numbers: World War I and II, the 15th and 16th century."""

    def numbered(wording: Wording, own: Mapping[str, float]) -> set[str]:
        return {
            other.term
            for pair in pairwise(wording.words)
            for number, other in (pair, pair[::-1])
            if number.role == Role.NUMBER and number.term in own and other.role > Role.FILLER
        }

    return _numbers_clash(overlap) and bool(
        numbered(a, overlap.only_a) & numbered(b, overlap.only_b)
    )


def _same_frame(a: Wording, b: Wording) -> float:
    """How much of the longer question stands, in the same order, in the shorter."""
    numbers: dict[str, int] = {}
    x, y = ([numbers.setdefault(word.form, len(numbers)) for word in w.words] for w in (a, b))
    return LCSseq.normalized_similarity(x, y)


def _numbers_clash(overlap: Overlap) -> bool:
    """Whether each has a year, or each has some other number, that the other lacks."""
    a, b = (
        {len(term) == 4 for term in own if term[-1].isdigit()}
        for own in (overlap.only_a, overlap.only_b)
    )
    return bool(a & b)
