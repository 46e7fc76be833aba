"""Matching the questions that were found with those of the earlier deck, and giving them ids."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from functools import cached_property
from operator import attrgetter

from cardsmith.ingest.choice_order import in_order_of
from cardsmith.ingest.found import FoundQuestions
from cardsmith.ingest.identity import name_rows, recognise
from cardsmith.model.deck import Deck, Question, rules_of
from cardsmith.model.findings import Finding, finding_about
from cardsmith.model.pictures import PICTURE_FIELDS, differ_in_picture
from cardsmith.words.catalogue import sentence

NO_DECK = Deck("", (), ())
_COUNTS, _PICTURES = attrgetter("asked", "correct"), attrgetter(*PICTURE_FIELDS)
_ASIDE = ("origin", "asked", "correct", *PICTURE_FIELDS)
_SAID = attrgetter(*(f.name for f in fields(Question) if f.compare and f.name not in _ASIDE))


@dataclass(frozen=True, eq=False, repr=False)
class Matching:
    """The questions, each with its id. `before` is the earlier deck under those same ids."""

    found: FoundQuestions
    questions: tuple[Question, ...]
    before: Deck
    findings: tuple[Finding, ...] = ()

    @cached_property
    def ids(self) -> set[str]:
        return {question.id for question in self.questions}

    @cached_property
    def removed(self) -> tuple[Question, ...]:
        return tuple(q for q in self.before.questions if q.id not in self.ids)

    @cached_property
    def lost(self) -> int:
        """How many earlier questions are removed, or have another question under their ID."""
        was = self.before.by_id
        overwritten = sum(q.id in was and _unrelated(q, was[q.id]) for q in self.questions)
        return len(self.removed) + overwritten

    @property
    def kept(self) -> int:
        return len(self.before.questions) - self.lost

    @property
    def loses_most(self) -> bool:
        return 2 * self.lost > len(self.before.questions)

    @property
    def keeps_most(self) -> bool:
        """Whether over half of the earlier questions are here, with every field as it was."""
        was = self.before.by_id
        pairs = ((q, was[q.id]) for q in self.questions if q.id in was)
        return 2 * sum(is_unchanged(a, b) and _COUNTS(a) == _COUNTS(b) for a, b in pairs) > len(was)

    @property
    def keeps_answers(self) -> bool:
        """Whether over half of the earlier questions are here, each with its answer."""
        now, was = {(q.question, q.answer) for q in self.questions}, self.before.questions
        return 2 * sum((q.question, q.answer) in now for q in was) > len(was)

    @property
    def changes_game(self) -> bool:
        game, before = self.found.game, self.before
        return bool(before.game) and (before.game, rules_of(before)) != (game.name, game.rules)

    @property
    def outgrew_quiz(self) -> bool:
        """Whether a quiz with topics is now taken for a game of categories."""
        was_quiz = rules_of(self.before) == "quiz" and any(q.group for q in self.before.questions)
        return was_quiz and bool(self.found.game.categories) and not self.loses_most


def identify(found: FoundQuestions, old: Deck) -> Matching:
    """Give every question its id, and bring the earlier deck's ids into line."""
    rows, earlier = found.questions, old.questions + old.retired
    known = recognise(rows, old.questions, old.retired)
    ids = name_rows(rows, known, earlier)
    questions = tuple(row.with_id(id_) for row, id_ in zip(rows, ids, strict=True))
    if not earlier:
        return Matching(found, questions, old)

    questions = _with_choices_in_place(found, questions, known)
    renames = {was.id: ids[index] for index, was in known.items()}
    by_id = dict(zip(ids, questions, strict=True))
    taken = {*ids, *(question.id for question in earlier)}
    findings = []
    for gone in earlier:
        if gone.id in by_id and gone.id not in renames:
            spare_id = f"{gone.id} (removed)"
            while spare_id in taken:
                spare_id += "+"
            renames[gone.id] = spare_id
            message = sentence("ingest.reused_id", id=gone.id, question=gone.question)
            findings.append(finding_about([by_id[gone.id]], "reused-id", "warning", message, "id"))
    renames = {was: now for was, now in renames.items() if was != now}
    return Matching(found, questions, _renamed(old, renames) if renames else old, tuple(findings))


def _with_choices_in_place(
    found: FoundQuestions, questions: tuple[Question, ...], known: Mapping[int, Question]
) -> tuple[Question, ...]:
    """An edit must not change the right letter on a card that may be printed."""
    kept = list(questions)
    for index, was in known.items():
        now = questions[index]
        if was.choices != now.choices and now.origin and now.origin.file not in found.exported:
            kept[index] = in_order_of(was, now)
    return tuple(kept)


def is_unchanged(question: Question, earlier: Question) -> bool:
    """Another row, new playtest counts or a renamed picture do not change a question."""
    pictured = any(_PICTURES(question) + _PICTURES(earlier))
    return _SAID(question) == _SAID(earlier) and (
        not pictured or question.printed == earlier.printed
    )


def _unrelated(one: Question, other: Question) -> bool:
    """Whether both halves differ, and under half of the shorter one's words are in the other."""
    if differ_in_picture(one, other):
        return True
    if one.question == other.question or one.answer == other.answer:
        return False
    ours, theirs = (
        set(re.findall(r"\w+", f"{q.question} {q.answer}".casefold())) for q in (one, other)
    )
    return 2 * len(ours & theirs) < min(len(ours), len(theirs))


def _renamed(deck: Deck, renames: Mapping[str, str]) -> Deck:
    def now(id_: str) -> str:
        return renames.get(id_, id_)

    return replace(
        deck,
        questions=tuple(q.with_id(now(q.id)) for q in deck.questions),
        retired=tuple(q.with_id(now(q.id)) for q in deck.retired),
        cards=tuple(replace(c, questions=tuple(map(now, c.questions))) for c in deck.cards),
        withheld=tuple(replace(c, questions=tuple(map(now, c.questions))) for c in deck.withheld),
        former_cards={now(id_): number for id_, number in deck.former_cards.items()},
        results=tuple(replace(result, id=now(result.id)) for result in deck.results),
    )
