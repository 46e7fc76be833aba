"""Finds the questions that repeat, reverse or contradict one another."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from cardsmith.audit.duplicates import messages
from cardsmith.audit.duplicates.evidence import duplicate_measures
from cardsmith.audit.duplicates.groups import Cluster, InverseSides, inverse_sides, join
from cardsmith.audit.duplicates.keepers import keep_one, keep_one_answer
from cardsmith.audit.duplicates.links import (
    CONFLICT,
    DUPLICATE,
    INVERSE,
    RESTATED,
    PairLink,
    find_links,
)
from cardsmith.audit.duplicates.messages import Member
from cardsmith.audit.duplicates.rating import Rater
from cardsmith.audit.duplicates.scores import chance
from cardsmith.audit.duplicates.statements import holds_answer
from cardsmith.audit.duplicates.wording import Weights, Wording, read_wordings
from cardsmith.model.deck import Question
from cardsmith.model.findings import Finding, finding_about
from cardsmith.model.progress import Progress, silent


def find_duplicates(
    questions: Sequence[Question],
    against: Sequence[tuple[str, Sequence[Question]]] = (),
    rater: Rater | None = None,
    progress: Progress = silent,
) -> list[Finding]:
    """One warning for each group of duplicates, inverses or conflicts.

    Each entry of `against` is an earlier deck's name and its questions. A finding lists this deck's
    questions first, and what lies only among earlier decks is not reported. A question of this deck
    that allows a kind of finding is left out of those.
    """
    members = [Member(question) for question in questions]
    members += [Member(question, name) for name, earlier in against for question in earlier]
    search = _Search(members, len(questions), progress)
    links: dict[str, list[PairLink]] = defaultdict(list)
    for link in find_links(search.wordings, search.weights, search.own, rater, progress):
        links[link.kind].append(link)
    duplicates = join(links[DUPLICATE], search.chance_of)
    answered = [[n for n in group if not search.wordings[n].verdict] for group in duplicates]
    return [
        *search.conflicts(links[CONFLICT]),
        *search.duplicates(duplicates),
        *search.inverses(inverse_sides(links[INVERSE], answered, search.answer_of)),
    ]


class _Search:
    """The distinct wordings among the questions, and the rows that have each."""

    def __init__(self, members: Sequence[Member], own: int, progress: Progress) -> None:
        self._members = members
        self.wordings: list[Wording] = []
        rows: dict[object, list[int]] = defaultdict(list)
        for row, wording in enumerate(read_wordings([m.question for m in members], progress)):
            copies = rows[wording.identity]
            if not copies:
                self.wordings.append(wording)
            copies.append(row)
        self._rows = list(rows.values())
        self.own = sum(copies[0] < own for copies in self._rows)
        self.weights = Weights(self.wordings)

    def answer_of(self, number: int) -> str:
        return " ".join(self.wordings[number].answer_terms)

    def chance_of(self, a: int, b: int) -> float | None:
        x, y = self.wordings[a], self.wordings[b]
        if holds_answer(x, y) or holds_answer(y, x):
            return RESTATED
        measures = duplicate_measures(x, y, self.weights)
        return chance(DUPLICATE, measures) if measures else None

    def duplicates(self, groups: Sequence[Cluster]) -> Iterator[Finding]:
        grouped = {number for group in groups for number in group}
        copied = [[n] for n in range(self.own) if len(self._rows[n]) > 1 and n not in grouped]
        for group in sorted([*groups, *copied]):
            members = self._unexcused(group, DUPLICATE)
            if len(members) > 1 and not members[0].deck:
                identical = len({self.wordings[number].text for number in group}) == 1
                yield _finding(DUPLICATE, members, messages.about_duplicates(members, identical))

    def inverses(self, sides: Iterable[InverseSides]) -> Iterator[Finding]:
        for one, other in sorted(sides, key=lambda pair: min(map(min, pair))):
            if pair := self._facing(one, other, INVERSE):
                members = self._unexcused(one + other, INVERSE)
                yield _finding(INVERSE, members, messages.about_inverses(members, *pair))

    def conflicts(self, links: Sequence[PairLink]) -> Iterator[Finding]:
        standing = {
            link: pair for link in links if (pair := self._facing([link.a], [link.b], CONFLICT))
        }
        examples = {link.a: pair for link, pair in reversed(standing.items())}
        for group in sorted(join(standing)):
            members = self._unexcused(group, CONFLICT)
            yield _finding(CONFLICT, members, messages.about_conflict(members, *examples[group[0]]))

    def _unexcused(self, group: Cluster, kind: str) -> list[Member]:
        """The group's rows in order, without those of this deck that allow the kind."""
        members = [self._members[row] for row in sorted(r for n in group for r in self._rows[n])]
        return [member for member in members if member.deck or kind not in member.question.allow]

    def _facing(self, one: Cluster, other: Cluster, kind: str) -> list[Member]:
        """A row from each side, this deck's first; or none, if nothing is left to report."""
        pair = [
            member
            for side in (one, other)
            for member in islice((m for n in side for m in self._unexcused([n], kind)), 1)
        ]
        pair.sort(key=lambda member: bool(member.deck))
        return pair if len(pair) == 2 and not pair[0].deck else []


def _finding(kind: str, members: Sequence[Member], message: str) -> Finding:
    fixes = keep_one_answer(members) if kind == CONFLICT else keep_one(members)
    questions = (member.question for member in members)
    return finding_about(questions, kind, "warning", message, fixes=fixes)
