"""The measures of a pair that speak for and against its being one question."""

import math
from collections.abc import Sequence
from itertools import pairwise

from cardsmith.audit.duplicates.answers import Agreement, agreement, is_list, misspelt, share_shown
from cardsmith.audit.duplicates.apart import (
    contrasted,
    is_another_sum,
    kept_apart,
    may_be_reworded,
    own_facts,
    shares_a_name,
    show_other_things,
)
from cardsmith.audit.duplicates.language import Role, Word
from cardsmith.audit.duplicates.overlap import Overlap, overlap_of, same_frame
from cardsmith.audit.duplicates.sameness import counts_its_unit
from cardsmith.audit.duplicates.tokens import is_year
from cardsmith.audit.duplicates.wording import CLAUSE_END, Weights, Wording

Measures = dict[str, float]

BRIEF = "brief"
"""Two short questions: one lies within the other, or both ask who or when of one named thing."""

APART = "kept apart"
"""The rules take the two for different questions, so only the sentence model can join them."""

_RARE = 7.0  # about the weight of a name that is seen once


def duplicate_measures(
    a: Wording, b: Wording, weights: Weights, least_cover: float = 0.0, deep: bool = False
) -> Measures | None:
    """The measures of two questions with one answer, or None if they cannot be duplicates.

    A pair with less than `least_cover` in common is not looked at further. With `deep`, some that
    the rules keep apart are measured too, for the sentence model to weigh.
    """
    overlap = overlap_of(a, b, weights)
    cover = overlap.cover
    if cover < least_cover:  # as it is for most pairs
        return None
    agreed = agreement(a, b)
    if agreed is Agreement.NONE or show_other_things(a, b):
        return None
    if is_another_sum(a, overlap.only_a) or is_another_sum(b, overlap.only_b):
        return None
    if counts_its_unit(a, b) or counts_its_unit(b, a):
        return None
    if (apart := kept_apart(a, b, overlap)) and not (deep and may_be_reworded(a, b, overlap)):
        return None
    own = own_facts(a, overlap.only_a), own_facts(b, overlap.only_b)
    subjects = [max(roles, default=Role.FUNCTION) >= Role.NUMBER for roles in own]
    named = shares_a_name(a, overlap)
    short, long = sorted([a.answer, b.answer], key=len)
    part = agreed is Agreement.PART
    brief = not (a.verdict or apart) and min(len(a.roles), len(b.roles)) <= 4
    within = not all(own) and max(map(len, own)) <= 2 and cover >= 0.7 and not part
    within = brief and within and not a.matches("open") and not b.matches("open")
    answers = {*a.answer_terms, *b.answer_terms}
    clues = [weight for term, weight in overlap.shared.items() if term not in answers]
    return {
        BRIEF: within or (brief and named and _one_person_or_year(a, b, overlap)),
        APART: apart,
        "cosine": overlap.cosine,
        "cover": cover,
        "shared": math.log1p(sum(overlap.shared.values())),
        "rarest shared": max(clues, default=0.0) / _RARE,
        "same frame": same_frame(a, b) if all(subjects) else 0.0,
        "own names": min(2, *(roles.count(Role.NAME) for roles in own)),
        "extra names": math.log1p(max(roles.count(Role.NAME) for roles in own)),
        "own facts": math.log1p(min(map(len, own))),
        "own superlative": _own_superlative(a, b, overlap),
        "contrasted": contrasted(a, b, overlap),
        "other numbers": overlap.numbers_clash,
        "clauses": math.sqrt(max(len(CLAUSE_END.findall(w.question.question)) for w in (a, b))),
        "true or false": bool(a.verdict),
        "length": math.log1p(min(len(a.roles), len(b.roles))),
        "longer length": math.log1p(max(len(a.roles), len(b.roles))),
        "describing": (a.matches("describing") + b.matches("describing")) / 2,
        "open": any(w.matches("open") for w in (a, b)),
        "telling answer": min(1.0, max(_telling(w.answer, weights) for w in (a, b)) / 2 / _RARE),
        "part answer": 1 - len(short) / len(long) if part else 0.0,
        "one of several": part and _several(a) != _several(b),
    }


def inverse_measures(a: Wording, b: Wording, weights: Weights) -> Measures | None:
    """The measures of two questions that hold each other's answers, or None if they do not."""
    crossed = not (a.verdict or b.verdict) and _shown(a, b) and _shown(b, a)
    if not crossed or agreement(a, b) is not Agreement.NONE or show_other_things(a, b):
        return None
    rest = overlap_of(a, b, weights, without=a.answer_terms + b.answer_terms)
    if _weak(a.answer) and _weak(b.answer) and a.answer[0].role == b.answer[0].role:
        return None
    doubtful = _doubtful(a, b) or _doubtful(b, a)
    unlike = rest.cover < 0.25 and rest.only_a and rest.only_b
    telling = max(_telling(w.answer, weights) for w in (a, b)) / 2 / _RARE
    capitals = all(w.question.answer.istitle() and w.answer[0].role != Role.NUMBER for w in (a, b))
    if doubtful and unlike and len(a.roles) + len(b.roles) > 8 and not (capitals and telling > 0.7):
        return None
    left = min(sum(rest.only_a.values()), sum(rest.only_b.values()))
    return {
        "within a name": _within_name(a, b) or _within_name(b, a),
        "cover": rest.cover if left else 1.0,
        "shared": math.log1p(sum(rest.shared.values())),
        "left": math.log1p(left),
        "doubtful answer": doubtful,
        "partly shown": _partly_shown(a, b) or _partly_shown(b, a),
        "telling answer": min(2.0, telling),
        "broad": a.matches("broad") or b.matches("broad"),
        "length": math.log1p(min(len(a.roles), len(b.roles))),
        "shows itself": _shows_itself(a) or _shows_itself(b),
    }


def _several(wording: Wording) -> bool:
    """Whether the answer is a list, or a span of years."""
    return is_list(wording) or sum(map(is_year, wording.answer_terms)) > 1


def _telling(answer: Sequence[Word], weights: Weights) -> float:
    return sum(weights.of(word.term, word.role) for word in answer if word.role != Role.NUMBER)


def _own_superlative(a: Wording, b: Wording, overlap: Overlap) -> bool:
    """Whether the question with less of its own asks for a record that the other never names."""
    sides = (a, overlap.only_a), (b, overlap.only_b)
    least = min(sum(own.values()) for _, own in sides)
    return any(
        term in own and role != Role.NAME and wording.language.matches("superlative", form)
        for wording, own in sides
        if sum(own.values()) == least
        for form, term, role in wording.words
    )


def _one_person_or_year(a: Wording, b: Wording, overlap: Overlap) -> bool:
    """Whether both ask who, or both when, and neither has a subject of its own."""
    for wording, own in ((a, overlap.only_a), (b, overlap.only_b)):
        roles = own_facts(wording, own.keys() - _hint(wording))
        if is_list(wording) or len(roles) > 2 or any(role >= Role.NUMBER for role in roles):
            return False
    x, y = a.answer[-1].term, b.answer[-1].term
    if len(a.answer) == len(b.answer) == 1 and is_year(x):
        return True
    who = all(w.asks == {"person"} or w.matches("hinting") for w in (a, b))
    alone = min(len(a.answer), len(b.answer)) == 1 and a.answer[0].term == b.answer[0].term
    return who and (alone or x == y or misspelt(x, y))


def _hint(wording: Wording) -> set[str]:
    pattern = wording.language.patterns.get("hinting")
    found = pattern.search(wording.text) if pattern else None
    return {word.term for word in wording.words if found and word.form == found["hint"]}


def _shown(wording: Wording, other: Wording) -> bool:
    """Whether the other question holds this one's answer, or the surname in it."""
    answer = wording.answer
    share = share_shown(answer, other.roles)
    if not share or (_shows_itself(wording) and (_weak(answer) or _shows_itself(other))):
        return False
    return share > 0.65 or _by_surname(wording, other)


def _partly_shown(wording: Wording, other: Wording) -> bool:
    return share_shown(wording.answer, other.roles) < 0.75 and not _by_surname(wording, other)


def _by_surname(wording: Wording, other: Wording) -> bool:
    answer = wording.answer
    spelt, last = wording.question.answer, answer[-1]
    personal = len(spelt.split()) == len(answer) <= 3 and "," not in spelt
    named = last.role == other.roles.get(last.term) == Role.NAME
    return personal and named and last.term not in wording.roles


def _shows_itself(wording: Wording) -> bool:
    return all(word.term in wording.roles for word in wording.answer)


def _within_name(wording: Wording, other: Wording) -> bool:
    """Whether this answer stands in the other question only as part of some longer name."""
    terms = set(wording.answer_terms)
    return len(terms) == 1 and any(
        x.role == y.role == Role.NAME and (x.term in terms) != (y.term in terms)
        for x, y in pairwise(other.words)
    )


def _weak(answer: Sequence[Word]) -> bool:
    """Everyday words and small numbers turn up in other questions by chance."""
    return all(w.role < Role.PLAIN or (w.role == Role.NUMBER and len(w.term) < 3) for w in answer)


def _doubtful(wording: Wording, other: Wording) -> bool:
    """Whether the other question may hold this answer by chance: it is weak, partial or in bits."""
    telling = [word.term for word in wording.answer if word.role]
    if _weak(wording.answer) or share_shown(wording.answer, other.roles) < 0.75:
        return len(other.roles) > 4 or not _by_surname(wording, other)
    places = [at for at, word in enumerate(other.words) if word.term in telling]
    return len(set(telling)) > 1 and all(b - a > 3 for a, b in pairwise(places))
