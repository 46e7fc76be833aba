"""Answers that a player can read off the front of the card."""

from collections.abc import Iterator, Sequence

from cardsmith.audit.kinds import or_allow
from cardsmith.audit.mentions import fold, mentions, probe
from cardsmith.audit.options import is_an_option
from cardsmith.deck.findings import Finding, finding_about
from cardsmith.deck.model import Deck, Question
from cardsmith.deck.phrases import quoted

KIND = "giveaway"


def card_clashes(questions: Sequence[Question], language: str = "en") -> list[tuple[int, int]]:
    """Pairs (i, j) where the text of question i shows the answer to question j."""
    front = fold("\n".join([q.question for q in questions]))
    clashes = []
    for j, asked in enumerate(questions):
        letters = probe(asked.answer)
        if letters not in front or KIND in asked.allow:
            continue
        for i, other in enumerate(questions):
            if (
                i != j
                and letters in fold(other.question)
                and KIND not in other.allow
                and any(mentions(asked.answer, other.question, language))
            ):
                clashes.append((i, j))
    return sorted(clashes)


def shows_own_answer(question: Question, language: str = "en") -> bool:
    """Whether the text has its answer, other than as one of several options."""
    text = fold(question.question)
    if probe(question.answer) not in text:
        return False
    places = list(mentions(question.answer, text, language))
    if not places or any(is_an_option(text, *place) for place in places[:20]):
        return False
    others = (choice for choice in question.choices if choice != question.answer)
    return not any(any(mentions(choice, text, language)) for choice in others)


def find_giveaways(deck: Deck) -> Iterator[Finding]:
    for question in deck.questions:
        if shows_own_answer(question, deck.language):
            message = (
                f"{quoted(question.question, 120)} shows its own answer, "
                f"{quoted(question.answer)}. Reword it, {or_allow(KIND)}"
            )
            yield finding_about([question], KIND, "warning", message)
    for card in deck.cards:
        hand = deck.questions_on(card)
        showing: dict[int, list[Question]] = {}
        for i, j in card_clashes(hand, deck.language) if len(hand) > 1 else ():
            showing.setdefault(j, []).append(hand[i])
        for j, (first, *others) in showing.items():
            subject = quoted(first.question, 120)
            subject += f" and {len(others)} more show" if others else " shows"
            message = (
                f"On card {card.number}, {subject} {quoted(hand[j].answer)}, the answer to "
                f"{quoted(hand[j].question, 120)}. Reword one, move it to another card, "
                f"{or_allow(KIND)}"
            )
            yield finding_about([first, *others, hand[j]], KIND, "warning", message)
