"""True statements that only say another question with its answer filled in."""

from cardsmith.audit.duplicates.answers import share_shown
from cardsmith.audit.duplicates.apart import contrasted, own_facts, show_other_things
from cardsmith.audit.duplicates.language import Role
from cardsmith.audit.duplicates.overlap import overlap_of
from cardsmith.audit.duplicates.wording import Weights, Wording

_LEAST_COSINE = 0.8
_WORDY = 3  # facts in common, from which on one more on either side is only a detail


def holds_answer(statement: Wording, asked: Wording) -> bool:
    """Whether it is true, and has the other's answer or the surname in that."""
    if statement.verdict != "yes" or asked.verdict:
        return False
    last = asked.answer[-1]
    surname = last.role == statement.roles.get(last.term) == Role.NAME
    return share_shown(asked.answer, statement.roles) > 0.65 or surname


def restates(statement: Wording, asked: Wording, weights: Weights) -> bool:
    """Whether, but for that answer, the two have the same facts."""
    if not holds_answer(statement, asked) or show_other_things(statement, asked):
        return False
    language = statement.language
    verdicts = [word for word in statement.words if word.form in language.verdicts]
    is_prompt = len({language.verdicts[word.form] for word in verdicts}) > 1  # "Yes or no?"
    prompt = [word.term for word in verdicts if is_prompt]
    rest = overlap_of(statement, asked, weights, without=asked.answer_terms + prompt)
    shared = len(own_facts(statement, rest.shared))
    if own_facts(statement, rest.only_a) or own_facts(asked, rest.only_b):
        alike = shared >= _WORDY and rest.cosine >= _LEAST_COSINE
    else:
        alike = shared > 0
    denied = not language.negations.isdisjoint([*rest.only_a, *rest.only_b])
    return alike and not denied and not contrasted(statement, asked, rest)
