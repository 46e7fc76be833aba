"""What an import did to the deck that was there."""

from collections.abc import Sequence
from dataclasses import dataclass

from cardsmith.ingest.matching import is_unchanged
from cardsmith.model.content import Picture
from cardsmith.model.deck import PLAIN_FIELDS, Card, Deck, Question
from cardsmith.model.pictures import PICTURE_FIELDS

_OWN = ("question", "answer", "choices", "note", "group", "difficulty", "allow")


@dataclass(frozen=True, slots=True)
class FieldChange:
    """One field of a question, as it was and as it is. New `emphasis` has no wording to show."""

    id: str
    field: str
    before: str
    after: str


@dataclass(frozen=True, slots=True)
class Changes:
    """Question ids, and card numbers: those to print anew and those to take out of the box.

    New playtest counts, in the sheet or from testers, make a question `recounted`, not `changed`.
    `wording` has each field that changed, and the text of each question that came or went.
    """

    added: tuple[str, ...]
    changed: tuple[str, ...]
    removed: tuple[str, ...]
    new_cards: tuple[int, ...]
    changed_cards: tuple[int, ...]
    removed_cards: tuple[int, ...]
    recounted: tuple[str, ...] = ()
    wording: tuple[FieldChange, ...] = ()


def compare(before: Deck, after: Deck) -> Changes:
    """Both decks must use the same ids."""

    def faces(deck: Deck, card: Card) -> list[object]:
        return [question.printed for question in deck.questions_on(card)]

    was = before.by_id
    printed = {card.number: card for card in before.cards}
    numbers = {card.number for card in after.cards}
    pairs = [(was[q.id], q) for q in after.questions if q.id in was]
    edited = [(old, q) for old, q in pairs if not is_unchanged(q, old)]
    added = [q for q in after.questions if q.id not in was]
    removed = [q for q in before.questions if q.id not in after.by_id]
    touched = {q.id for _, q in edited}
    kept = ((printed[card.number], card) for card in after.cards if card.number in printed)
    suspects = ((old, c) for old, c in kept if old != c or not touched.isdisjoint(c.questions))
    return Changes(
        added=tuple(q.id for q in added),
        changed=tuple(q.id for _, q in edited),
        removed=tuple(q.id for q in removed),
        new_cards=tuple(sorted(numbers - printed.keys())),
        changed_cards=tuple(
            c.number for old, c in suspects if faces(before, old) != faces(after, c)
        ),
        removed_cards=tuple(sorted(printed.keys() - numbers)),
        recounted=_recounted(before, after, pairs),
        wording=(
            *(change for old, q in edited for change in _field_changes(old, q)),
            *(FieldChange(q.id, "added", "", _whole(q)) for q in added),
            *(FieldChange(q.id, "removed", _whole(q), "") for q in removed),
        ),
    )


def _recounted(
    before: Deck, after: Deck, pairs: Sequence[tuple[Question, Question]]
) -> tuple[str, ...]:
    """Results that are only set aside, or count again, are not new."""
    known = {(result.id, result.tester, result.time) for result in before.results}
    heard = {
        r.id for r in after.results if not r.set_aside and (r.id, r.tester, r.time) not in known
    }
    return tuple(
        q.id
        for old, q in pairs
        if q.id in heard or (old.asked, old.correct) != (q.asked, q.correct)
        if before.tallies.get(q.id) != after.tallies.get(q.id)
    )


def _field_changes(old: Question, new: Question) -> list[FieldChange]:
    differing = []
    for name in (*_OWN, *PLAIN_FIELDS, *PICTURE_FIELDS):
        was, now = getattr(old, name), getattr(new, name)
        if was != now and not (isinstance(was, Picture) and now and was.digest == now.digest):
            differing.append(FieldChange(new.id, name, _text(was), _text(now)))
    return differing or [FieldChange(new.id, "emphasis", "", "")]


def _text(value: str | tuple[str, ...] | Picture | None) -> str:
    if isinstance(value, Picture):
        return value.name
    return " / ".join(value) if isinstance(value, tuple) else value or ""


def _whole(q: Question) -> str:
    return f"{q.question or _text(q.picture)} → {q.answer or _text(q.answer_picture)}"
