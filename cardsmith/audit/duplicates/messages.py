"""What the editor reads about each group."""

from collections.abc import Sequence
from typing import NamedTuple

from cardsmith.audit.kinds import allowing
from cardsmith.model.deck import Question
from cardsmith.words.phrases import counted, listed, quoted

_QUESTION, _ANSWER = 80, 40  # characters quoted


class Member(NamedTuple):
    """A question in a group. `deck` names the earlier deck that it is in, if not in this one."""

    question: Question
    deck: str = ""


def about_duplicates(members: Sequence[Member], identical: bool) -> str:
    first, count = members[0].question, len(members)
    answers = _answers(members)
    answer = f"the answer {answers[0]}" if len(answers) == 1 else f"the answers {_few(answers)}"
    if earlier := [member for member in members if member.deck]:
        decks = listed(dict.fromkeys(member.deck for member in earlier), most=2)
        wording = "" if identical else f" as {quoted(earlier[0].question.question, _QUESTION)}"
        return (
            f"{_cited(members[0])} is already asked in {decks}{wording}, with {answer}. "
            f"Replace it, or {allowing('duplicate')} to keep it."
        )
    if identical:
        times = "twice" if count == 2 else f"{count:,} times"
        cause = f"{_cited(members[0])} is asked {times}, with {answer}."
    else:
        other = next((m for m in members if m.question.question != first.question), members[1])
        more = f", and {count - 2:,} more like them," if count > 2 else ""
        cause = f"{_cited(members[0])} and {_cited(other)}{more} ask the same thing, with {answer}."
    if count == 2:
        return f"{cause} Replace one, or {allowing('duplicate')} to keep both."
    return f"{cause} Keep one, or {allowing('duplicate', 'the')} of each repeat that should stay."


def about_inverses(members: Sequence[Member], one: Member, other: Member) -> str:
    """`one` and `other` are two of the members, from opposite sides."""
    rest = len(members) - 2
    more = f"The same two answers meet in {counted(rest, 'more question')}. " if rest else ""
    asked = [f"{_cited(m)} (answer {quoted(m.question.answer, _ANSWER)})" for m in (one, other)]
    return (
        f"{asked[0]} and {asked[1]} ask one fact both ways round, so each gives the other away. "
        f"{more}Replace one, or {allowing('inverse')} to keep both."
    )


def about_conflict(members: Sequence[Member], one: Member, other: Member) -> str:
    """`one` and `other` are two of the members whose answers disagree."""
    first, second = (quoted(member.question.answer, _ANSWER) for member in (one, other))
    if one.question.question == other.question.question:
        where = f"in {other.deck}" if other.deck else "in another"
        cause = f"{_cited(one)} has the answer {first} in one row, but {second} {where}."
    else:
        cause = f"{_cited(one)} has the answer {first}, but {_cited(other)} has {second}."
    if rest := [answer for answer in _answers(members) if answer not in (first, second)]:
        cause += f" It is also answered {_few(rest)}."
    return (
        f"{cause} Correct the wrong answer, or reword one question so that they differ. "
        f"If both are right, {allowing('conflict', 'the')} of one."
    )


def _cited(member: Member) -> str:
    text = quoted(member.question.question, _QUESTION)
    return f"{text} in {member.deck}" if member.deck else text


def _answers(members: Sequence[Member]) -> list[str]:
    spellings: dict[str, str] = {}
    for member in members:
        spellings.setdefault(member.question.answer.casefold().strip(" ."), member.question.answer)
    return list(dict.fromkeys(quoted(answer, _ANSWER) for answer in spellings.values()))


def _few(answers: Sequence[str]) -> str:
    return listed(answers, most=2)
