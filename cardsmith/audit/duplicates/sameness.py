"""Whether two wordings are plainly one question, and whether their answers then disagree."""

import re

from cardsmith.audit.duplicates.answers import Agreement, agreement, is_list
from cardsmith.audit.duplicates.evidence import different_names, gap_between
from cardsmith.audit.duplicates.language import Role
from cardsmith.audit.duplicates.tokens import folded, tokens_of
from cardsmith.audit.duplicates.wording import Wording

# Signs that tokens leave out, but that can be the very thing asked about.
_SIGNS = re.compile(r"""[&#*/\\|~]|(?<=[\s"'“‘])[^\w\s"'“”‘’(](?=[\s"'”’?]|$)""")


def same_question(a: Wording, b: Wording) -> bool:
    """For two questions with one subject: whether they differ only in ways that change nothing."""
    if _signs(a) != _signs(b):
        return False
    text_a, text_b = a.text, b.text
    if a.language.matches("words", text_a) or b.language.matches("words", text_b):
        return _about_same_word(a, b)
    if text_a == text_b:
        return True
    kinds_a, kinds_b = _terms(a, Role.KIND), _terms(b, Role.KIND)
    if not (set(kinds_a) <= set(kinds_b) or set(kinds_b) <= set(kinds_a)):
        return False
    asks_a, asks_b = _asks(a), _asks(b)
    if asks_a != asks_b and (asks_a | asks_b) != {"person"}:
        return False
    if _terms(a, Role.NUMBER) != _terms(b, Role.NUMBER):  # 10 - 3 is not 3 - 10
        return False
    if "amount" in asks_a and _facts(a)[:1] != _facts(b)[:1]:  # inches in a foot, feet in an inch
        return False
    if sorted(names := _terms(a, Role.NAME)) == sorted(others := _terms(b, Role.NAME)):
        return names == others and not different_names(a, b)
    return True


def answers_clash(a: Wording, b: Wording) -> bool:
    """For one question: whether its two answers cannot both be right."""
    agreed = agreement(a, b)
    if agreed is Agreement.FULL or (agreed is Agreement.PART and is_list(a) == is_list(b)):
        return False
    if {a.verdict, b.verdict} == {"yes", "no"}:
        return _facts(a) == _facts(b) and a.roles.keys() == b.roles.keys()
    if a.choices and b.choices:
        offered = a.choices & b.choices
        return all(folded(w.question.answer).strip() in offered for w in (a, b))
    if a.verdict or b.verdict or any(w.language.matches("open", w.text) for w in (a, b)):
        return False
    if a.text == b.text:
        return bool(a.roles) or not a.words
    # In other words, the two must have something to be about, and want one sort of answer.
    gap_a, gap_b = gap_between(a, b)
    swapped = len(gap_a) == len(gap_b) == 1 and gap_a[0].term != gap_b[0].term
    if swapped and not {gap_a[0].form, gap_b[0].form} <= a.language.interchangeable:
        return False
    same_kinds = set(_terms(a, Role.KIND)) == set(_terms(b, Role.KIND))
    return len(_facts(a)) >= (1 if same_kinds else 2) and _counts(a) == _counts(b)


def _about_same_word(a: Wording, b: Wording) -> bool:
    """Where a word is the subject, its exact spelling matters, however small the word."""
    x, y = ({token.casefold() for token in tokens_of(w.question.question)} for w in (a, b))
    if len(x - y) == len(y - x) == 1 and not x ^ y <= a.language.interchangeable:
        return False
    framing = a.language.function
    return all(word in framing or a.language.matches("words", word) for word in x ^ y)


def _signs(wording: Wording) -> set[str]:
    return set(_SIGNS.findall(wording.question.question)) - set("?.-–—")


def _terms(wording: Wording, role: Role) -> list[str]:
    return [word.term for word in wording.words if word.role == role]


def _facts(wording: Wording) -> list[str]:
    return [term for term, role in wording.roles.items() if role > Role.KIND]


def _asks(wording: Wording) -> set[str]:
    text = wording.text
    return {name for name, pattern in wording.language.asks.items() if pattern.search(text)}


def _counts(wording: Wording) -> bool:
    return (
        any(word.role == Role.NUMBER for word in wording.answer)
        and wording.answer[0].role < Role.NAME
    )
