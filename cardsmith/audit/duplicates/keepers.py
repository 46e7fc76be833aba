"""The ways to settle a group: keep one of its questions, the best first, and cut the rest."""

from collections import Counter
from collections.abc import Sequence

from cardsmith.audit.duplicates.messages import Member, about_keeping, about_keeping_answer
from cardsmith.model.changes import cut, fix_of
from cardsmith.model.deck import Question
from cardsmith.model.fixes import EditCells
from cardsmith.words.catalogue import sentence

_MOST = 5  # choices of keeper


def keep_one(members: Sequence[Member]) -> tuple[EditCells, ...]:
    """A question that an earlier deck has is kept there, and only this deck's rows are cut."""
    own = [member.question for member in members if not member.deck]
    if len(own) < len(members):
        return fix_of(
            sentence("audit.fix_cut_repeat", count=len(own), several=len(own) > 1), cut(own)
        )
    keepers = sorted(own, key=_merit, reverse=True)[:_MOST]
    return tuple(
        fix
        for kept in keepers
        for fix in fix_of(about_keeping(kept, len(own) - 1), cut(q for q in own if q is not kept))
    )


def keep_one_answer(members: Sequence[Member]) -> tuple[EditCells, ...]:
    """For a conflict: one row stays, and first one with the answer that most rows give."""
    own = [member.question for member in members if not member.deck]
    if len(own) < len(members):
        return keep_one(members)
    votes = Counter(map(_answer, own))
    keepers: dict[str, Question] = {}
    for q in sorted(own, key=lambda q: (votes[_answer(q)], _merit(q)), reverse=True):
        keepers.setdefault(_answer(q), q)
    return tuple(
        fix
        for kept in list(keepers.values())[:_MOST]
        for fix in fix_of(
            about_keeping_answer(kept, len(own) - 1), cut(q for q in own if q is not kept)
        )
    )


def _merit(q: Question) -> tuple[int, ...]:
    """What would be lost with it. Of equals the first row stays, as it may be in print."""
    return q.asked, bool(q.picture), bool(q.note), bool(q.source), bool(q.choices)


def _answer(q: Question) -> str:
    return q.answer.casefold().strip(" .")
