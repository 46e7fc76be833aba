"""What the editor reads about each group."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from cardsmith.audit.duplicates.look_alikes import in_one_script
from cardsmith.model.deck import Question
from cardsmith.words.catalogue import sentence
from cardsmith.words.phrases import quoted


class Member(NamedTuple):
    """A question in a group. `deck` names the earlier deck that it is in, if not in this one."""

    question: Question
    deck: str = ""


def about_duplicates(members: Sequence[Member], identical: bool) -> str:
    count, text = len(members), members[0].question.question
    said = partial(sentence, first=_cited(members[0]), answers=_answers(members))
    if earlier := [member for member in members if member.deck]:
        decks = list(dict.fromkeys(member.deck for member in earlier))
        wording = "" if identical else quoted(earlier[0].question.question, 80)
        return said("audit.asked_in_earlier_deck", decks=decks, wording=wording)
    cure = sentence("audit.replace_one" if count == 2 else "audit.keep_one")
    if identical:
        return said("audit.asked_again", count=count, more=count - 2, cure=cure)
    other = next((member for member in members if member.question.question != text), members[1])
    return said("audit.asked_in_other_words", second=_cited(other), more=count - 2, cure=cure)


def about_inverses(members: Sequence[Member], one: Member, other: Member) -> str:
    """`one` and `other` are two of the members, from opposite sides."""
    return sentence("audit.inverse", more=len(members) - 2, **_both(one, other))


def about_conflict(members: Sequence[Member], one: Member, other: Member) -> str:
    """`one` and `other` are two of the members whose answers disagree."""
    alike = one.question.question == other.question.question
    key = "audit.conflict_in_rows" if alike else "audit.conflict_in_wordings"
    cause = sentence(key, deck=other.deck, **_both(one, other))
    others = [
        answer for answer in _answers(members) if answer not in (_answer(one), _answer(other))
    ]
    return sentence("audit.conflict", cause=cause, others=others)


def about_keeping(kept: Question, cut: int) -> str:
    cell = kept.origin.locate().cell if kept.origin else ""
    return sentence(
        "audit.fix_keep", kept=_cited(Member(kept)), cell=cell, count=cut, several=cut > 1
    )


def about_keeping_answer(kept: Question, cut: int) -> str:
    return sentence("audit.fix_keep_answer", answer=_answer(Member(kept)), count=cut)


def _both(one: Member, other: Member) -> dict[str, str]:
    answers = {"first_answer": _answer(one), "second_answer": _answer(other)}
    return {"first": _cited(one), "second": _cited(other), **answers}


def _cited(member: Member) -> str:
    asked = member.question
    text = asked.question or (asked.picture.name if asked.picture else "")
    return sentence("audit.cited", question=text, deck=member.deck)


def _answer(member: Member) -> str:
    shown = member.question.answer_picture
    return quoted(member.question.answer or (shown.name if shown else ""), 40)


def _answers(members: Sequence[Member]) -> list[str]:
    """Each answer once, in its first spelling."""
    spellings: dict[str, str] = {}
    for member in members:
        spelt = in_one_script(member.question.answer).casefold().strip(" .")
        spellings.setdefault(spelt, _answer(member))
    return list(dict.fromkeys(spellings.values()))
