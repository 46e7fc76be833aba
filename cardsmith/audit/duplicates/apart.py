"""Rules that keep two questions with one answer apart, however alike their words."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise

from cardsmith.audit.duplicates.answers import misspelt
from cardsmith.audit.duplicates.language import KIND, Role, Word
from cardsmith.audit.duplicates.overlap import Overlap, gap_between
from cardsmith.audit.duplicates.tokens import folded
from cardsmith.audit.duplicates.wording import Wording

_SLOT = 4  # the most words in a template's gap
_FEW = 3  # facts that a question has of its own


def show_other_things(a: Wording, b: Wording) -> bool:
    """Whether each has a picture or a sum of its own. Their words then tell nothing."""
    return any(x and y and x != y for x, y in ((a.picture, b.picture), (a.sums, b.sums)))


def is_another_sum(wording: Wording, own: Iterable[str]) -> bool:
    """Whether it is a bare sum, such as "9 minus 6", with a number that is its `own`."""
    if not any(wording.roles[term] == Role.NUMBER for term in own):
        return False
    roles = [word.role for word in wording.words if word.role > KIND]
    counted = any(word.role == Role.NUMBER for word in wording.answer)
    return counted and len(roles) > 2 and {*roles[::2]} == {Role.NUMBER}


def kept_apart(a: Wording, b: Wording, overlap: Overlap) -> bool:
    """Where little else differs, a contrast is the whole difference. Elsewhere it is weighed."""
    if a.verdict == "choices" and (a.choices != b.choices or overlap.cosine < 0.9):
        return True
    if _one_template(a, b, overlap, shares_a_name(a, overlap)):
        return True
    own = own_facts(a, overlap.only_a), own_facts(b, overlap.only_b)
    return max(map(len, own)) <= _FEW and contrasted(a, b, overlap)


def may_be_reworded(a: Wording, b: Wording, overlap: Overlap) -> bool:
    """Whether what keeps two questions apart may only be other words for one thing.

    Not so for numbers and opposites, names in one template, or the words of a short question.
    """
    if a.verdict or min(len(a.roles), len(b.roles)) <= _FEW or a.matches("words"):
        return False
    own = own_facts(a, overlap.only_a), own_facts(b, overlap.only_b)
    names = any(role >= Role.NUMBER for roles in own for role in roles)
    if names and _one_template(a, b, overlap, shares_a_name(a, overlap)):
        return False
    return not overlap.numbers_clash and not _opposed(a, overlap)


def contrasted(a: Wording, b: Wording, overlap: Overlap) -> bool:
    """Whether they have two subjects, two numbers for one thing, or opposite words."""
    own_a, own_b = own_facts(a, overlap.only_a), own_facts(b, overlap.only_b)
    other_names = not shares_a_name(a, overlap) and Role.NAME in own_a and Role.NAME in own_b
    return (
        (other_names and Role.NAME in (min(own_a), min(own_b)))
        or _renumbered(a, b, overlap)
        or (overlap.cover >= 0.5 and _opposed(a, overlap))
    )


def shares_a_name(wording: Wording, overlap: Overlap) -> bool:
    return any(wording.roles[term] == Role.NAME for term in overlap.shared)


def own_facts(wording: Wording, own: Iterable[str]) -> list[Role]:
    """The roles of a question's own terms, without padding and the kind of thing."""
    return [role for term in own if (role := wording.roles[term]) > KIND]


def _different_names(a: Wording, b: Wording) -> bool:
    """One gap takes one grammatical form, so Nigerin and Nigerian there are two names, not one."""
    if a.language.name == "en":
        return False
    match gap_between(a, b):
        case [x], [y] if x.term == y.term and x.role == y.role == Role.NAME:
            return not misspelt(x.form, y.form) or len(x.form) != len(y.form)
    return False


def _one_template(a: Wording, b: Wording, overlap: Overlap, named: bool) -> bool:
    """Whether these are one sentence with two different subjects in its gap."""
    gap_a, gap_b = gap_between(a, b)
    if not gap_a or not gap_b:
        return _makes_another_name(a if gap_a else b, gap_a or gap_b)
    if max(len(gap_a), len(gap_b)) > _SLOT:
        return False
    if _different_names(a, b):
        return True
    own_a = max((w.role for w in gap_a if w.term in overlap.only_a), default=Role.FUNCTION)
    own_b = max((w.role for w in gap_b if w.term in overlap.only_b), default=Role.FUNCTION)
    if own_a == own_b >= Role.NUMBER:
        return True
    return min(own_a, own_b) >= Role.COMMON and (not named or bool(a.verdict) or a.matches("words"))


def _makes_another_name(wording: Wording, added: Sequence[Word]) -> bool:
    """Whether the only words that this one adds make South Sudan, Guinea-Bissau or Rocky II."""
    if any(w.role == Role.NAME and w.term in wording.language.qualifiers for w in added[:2]):
        return True
    if not 0 < len(added) <= 2:
        return False
    last, text = added[-1], wording.question.question
    if last.role == Role.NAME:
        return f"-{last.form}" in folded(text)
    after_name = any(
        y is added[0] and x.role and (x.role == Role.NAME or x.form.title() in text)
        for x, y in pairwise(wording.words)
    )
    return after_name and last.role == Role.NUMBER and len(last.term) < 3


def _opposed(wording: Wording, overlap: Overlap) -> bool:
    """Whether questions that are otherwise much alike ask for opposite things."""
    own_a, own_b = set(overlap.only_a), set(overlap.only_b)
    if overlap.cosine > 0.8 and wording.language.negations & (own_a | own_b):
        return True
    return any(
        (own_a & one and own_b & other) or (own_a & other and own_b & one)
        for one, other in wording.language.opposites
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

    return overlap.numbers_clash and bool(numbered(a, overlap.only_a) & numbered(b, overlap.only_b))
