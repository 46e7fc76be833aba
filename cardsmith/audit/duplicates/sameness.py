"""Whether two wordings are plainly one question, and whether their answers then disagree."""

from cardsmith.audit.duplicates.answers import Agreement, agreement, is_list
from cardsmith.audit.duplicates.drills import spelt_apart
from cardsmith.audit.duplicates.language import Role, Word, WordLists
from cardsmith.audit.duplicates.overlap import gap_between
from cardsmith.audit.duplicates.sums import typed_out
from cardsmith.audit.duplicates.tokens import folded, is_year, tokens_of
from cardsmith.audit.duplicates.wording import Wording
from cardsmith.model.notation import signs_of


def same_question(a: Wording, b: Wording) -> bool:
    """For two questions with one subject: whether they differ only in ways that change nothing."""
    if a.question.question != b.question.question and _signs(a) != _signs(b):
        return False
    if a.matches("words") or b.matches("words"):
        return _about_same_word(a, b)
    if a.text == b.text:
        return True
    kinds_a, kinds_b = _terms(a, Role.KIND), _terms(b, Role.KIND)
    if not (set(kinds_a) <= set(kinds_b) or set(kinds_b) <= set(kinds_a)):
        return False
    asks_a, asks_b = a.asks, b.asks
    if asks_a != asks_b and (asks_a | asks_b) != {"person"}:
        return False
    if _terms(a, Role.NUMBER) != _terms(b, Role.NUMBER):  # 10 - 3 is not 3 - 10
        return False
    if "amount" in asks_a and _counted(a) != _counted(b):  # inches in a foot, feet in an inch
        return False
    names_a, names_b = _terms(a, Role.NAME), _terms(b, Role.NAME)
    if names_a != names_b and set(names_a) == set(names_b):
        return False
    if _own_title(a, b) or _own_title(b, a):
        return False
    if a.language.name != "en" and _spelt_names(a) != _spelt_names(b):  # Nigerin, Nigerian
        return False
    return _turned(_facts(a), _facts(b))


def answers_clash(a: Wording, b: Wording) -> bool:
    """For one question: whether its two answers cannot both be right."""
    agreed = agreement(a, b)
    if agreed is Agreement.FULL or (agreed is Agreement.PART and is_list(a) == is_list(b)):
        return False
    if a.text == b.text and spelt_apart(a, b):
        return False
    if {a.verdict, b.verdict} == {"yes", "no"}:
        return _facts(a) == _facts(b) and a.roles.keys() == b.roles.keys()
    if a.choices and b.choices:
        offered = a.choices & b.choices
        return all(folded(w.question.answer).strip() in offered for w in (a, b))
    if a.picture and a.text == b.text and not (a.verdict or b.verdict):
        return not a.matches("several")  # "this" and "shown" now point at one thing
    if a.verdict or b.verdict or any(w.matches("open") for w in (a, b)):
        return False
    if a.text == b.text:
        return bool(a.roles)
    # In other words, the two must have something to be about, and want one sort of answer.
    gap_a, gap_b = gap_between(a, b)
    if len(gap_a) == len(gap_b) == 1 and not _interchangeable(gap_a[0], gap_b[0], a.language):
        return False
    if len(gap_a) == len(gap_b) == 2 and all(
        [word.role for word in gap] == [Role.FILLER, Role.FUNCTION] for gap in (gap_a, gap_b)
    ):
        return False  # take in, give out
    if _other_party(a, b):
        return False
    same_kinds = set(_terms(a, Role.KIND)) == set(_terms(b, Role.KIND))
    same_kinds |= any(w.matches("words") for w in (a, b))
    enough = len(_facts(a)) > 1 or (same_kinds and (_has_subject(a) or _terms(a, Role.KIND)))
    return bool(enough) and _counts(a) == _counts(b)


def counts_its_unit(wording: Wording, other: Wording) -> bool:
    """Whether the other counts what this one counts in: seconds in a minute, minutes in an hour."""
    match wording.words[-2:]:
        case one, unit if (not one.role or one.term == "1") and unit.term in other.roles:
            own = _counted(wording) if "amount" in wording.asks & other.asks else []
            chained = bool(own) and own[0] not in other.roles and _counted(other) == [unit.term]
            return chained and _counts(wording)
    return False


def _other_party(a: Wording, b: Wording) -> bool:
    """Whether one asks who did a thing, and the other to whom it was done."""
    if a.asks - {"person"}:
        return False
    (active_a, passive_a), (active_b, passive_b) = (
        [w.matches(voice) for voice in ("object", "passive")] for w in (a, b)
    )
    turned = passive_a != passive_b or _facts(a) != _facts(b)
    return turned and (active_a or passive_a) != (active_b or passive_b)


def _interchangeable(x: Word, y: Word, language: WordLists) -> bool:
    """Synonyms are, but two spellings in one place are two things: Alien and Aliens."""
    synonyms = x.term == y.term and x.form[:3] != y.form[:3]
    spellings = x.term == y.term and x.role < Role.PLAIN
    return synonyms or spellings or {x.form, y.form} <= language.interchangeable


def _about_same_word(a: Wording, b: Wording) -> bool:
    """Where a word is the subject, its exact spelling matters, however small the word."""
    x, y = ({token.casefold() for token in tokens_of(w.question.question)} for w in (a, b))
    swapped = len(x - y) == len(y - x) == 1
    if swapped and (not x ^ y <= a.language.interchangeable or a.words[-1:] != b.words[-1:]):
        return False
    framing = a.language.function
    return all(word in framing or a.language.matches("words", word) for word in x ^ y)


def _signs(wording: Wording) -> str:
    """Tokens leave out many, but they can be the very thing asked about."""
    return signs_of(typed_out(wording.question.question))


def _terms(wording: Wording, role: Role) -> list[str]:
    return [word.term for word in wording.words if word.role == role]


def _facts(wording: Wording) -> list[str]:
    return [word.term for word in wording.words if word.role > Role.KIND]


def _counted(wording: Wording) -> list[str]:
    """The first fact after "how many"."""
    before = wording.language.asks["amount"].split(wording.text)[0]
    return [w.term for w in wording.words[before.count(" ") :] if w.role > Role.KIND][:1]


def _has_subject(wording: Wording) -> bool:
    return any(role >= Role.PLAIN for role in wording.roles.values())


def _turned(one: list[str], other: list[str]) -> bool:
    """Whether the order differs at most by a part moved from the front to the back, or a year."""
    one, other = ([term for term in terms if not is_year(term)] for terms in (one, other))
    return len(one) == len(other) and f" {' '.join(one)} " in f" {' '.join(other * 2)} "


def _own_title(wording: Wording, other: Wording) -> bool:
    """Whether it alone has a small word that a capital marks as part of a title: Stand By Me."""
    function = wording.language.function - wording.language.joining
    titles = {word.term for word in wording.words if word.role and word.form in function}
    return not titles <= {word.term for word in other.words}


def _spelt_names(wording: Wording) -> set[str]:
    return {word.form for word in wording.words if word.role == Role.NAME}


def _counts(wording: Wording) -> bool:
    """Whether the answer is an amount or a date, and not a name."""
    roles = [word.role for word in wording.answer]
    return roles[0] == Role.NUMBER or (Role.NUMBER in roles and len(wording.answer[-1].term) == 4)
