"""What an import did to the deck that was there."""

from dataclasses import dataclass, replace

from cardsmith.deck.model import Card, Deck, Question


@dataclass(frozen=True, slots=True)
class Changes:
    """Question ids, and card numbers: those to print anew and those to take out of the box."""

    added: tuple[str, ...]
    changed: tuple[str, ...]
    removed: tuple[str, ...]
    new_cards: tuple[int, ...]
    changed_cards: tuple[int, ...]
    removed_cards: tuple[int, ...]


def compare(before: Deck, after: Deck) -> Changes:
    """Both decks must use the same ids. Moving to another row does not change a question."""

    def differs(question: Question) -> bool:
        earlier = before.by_id[question.id]
        return question != earlier and question != replace(earlier, origin=question.origin)

    def faces(deck: Deck, card: Card) -> list[object]:
        return [question.printed for question in deck.questions_on(card)]

    printed = {card.number: faces(before, card) for card in before.cards}
    numbers = {card.number for card in after.cards}
    return Changes(
        added=tuple(q.id for q in after.questions if q.id not in before.by_id),
        changed=tuple(q.id for q in after.questions if q.id in before.by_id and differs(q)),
        removed=tuple(q.id for q in before.questions if q.id not in after.by_id),
        new_cards=tuple(sorted(numbers - printed.keys())),
        changed_cards=tuple(
            card.number
            for card in after.cards
            if card.number in printed and printed[card.number] != faces(after, card)
        ),
        removed_cards=tuple(sorted(printed.keys() - numbers)),
    )
