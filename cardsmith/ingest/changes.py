"""What an import did to the deck that was there."""

from dataclasses import dataclass, replace

from cardsmith.model.deck import Card, Deck, Question


@dataclass(frozen=True, slots=True)
class Changes:
    """Question ids, and card numbers: those to print anew and those to take out of the box."""

    added: tuple[str, ...]
    changed: tuple[str, ...]
    removed: tuple[str, ...]
    new_cards: tuple[int, ...]
    changed_cards: tuple[int, ...]
    removed_cards: tuple[int, ...]


def is_unchanged(question: Question, earlier: Question) -> bool:
    """Moving to another row does not change a question, nor does renaming its picture."""
    if question == earlier:
        return True
    moved = replace(
        earlier,
        origin=question.origin,
        picture=question.picture,
        answer_picture=question.answer_picture,
    )
    pictured = (
        question.picture or earlier.picture or question.answer_picture or earlier.answer_picture
    )
    return question == moved and (not pictured or question.printed == earlier.printed)


def compare(before: Deck, after: Deck) -> Changes:
    """Both decks must use the same ids."""

    def faces(deck: Deck, card: Card) -> list[object]:
        return [question.printed for question in deck.questions_on(card)]

    was = before.by_id
    printed = {card.number: faces(before, card) for card in before.cards}
    numbers = {card.number for card in after.cards}
    edited = (q for q in after.questions if q.id in was and not is_unchanged(q, was[q.id]))
    kept = (card for card in after.cards if card.number in printed)
    return Changes(
        added=tuple(q.id for q in after.questions if q.id not in was),
        changed=tuple(question.id for question in edited),
        removed=tuple(q.id for q in before.questions if q.id not in after.by_id),
        new_cards=tuple(sorted(numbers - printed.keys())),
        changed_cards=tuple(c.number for c in kept if printed[c.number] != faces(after, c)),
        removed_cards=tuple(sorted(printed.keys() - numbers)),
    )
