"""Answers that a player can read off the front of the card."""

import re
from collections.abc import Iterator, Sequence

from cardsmith.audit.mentions import fold, mentions, probe
from cardsmith.deck.findings import Finding, finding_about
from cardsmith.deck.model import Deck, Question
from cardsmith.deck.phrases import quoted

KIND = "giveaway"

_OR = re.compile(
    r"(?<!true)(?<!more)\s(?:or|vs\.?|versus|vai|tai|eller|oder|ou|o|или|/)\s"
    r"(?!(?:so|more|less|fewer|false)\b[^?])"
)
_ITEM = r"[^,;:?]{1,40}"
_LIST = re.compile(rf"[,;]{_ITEM}(?:[,;]|\s(?:and|ja|och|und|et|y)\s)")
_LIST_BEFORE = re.compile(
    r"(?:[,;:]|\s(?:and|ja|och|und|et|y))\s*(?:(?:the|an?)\s)?[\"“'‘]?$|^[\"“'‘]?$"
)
_LIST_AFTER = re.compile(r"[\"”'’]?\s*(?:[,;.?]|(?:and|ja|och|und|et|y)\s|$)")
_LETTERED = re.compile(r"(?:^|\s)\(?[a1][).:]\s.{1,200}\s\(?[b2][).:]\s", re.S)
_PICK_ONE = re.compile(
    r"\b(?:which (?:one )?of|odd one out|kumpi|näistä|seuraavista"
    r"|(?:in|from|of) (?:the|this) (?:following )?(?:sentence|phrase|line|list))\b"
)
_NEAR = 80  # characters between an answer and the "or" that makes it one of the options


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
    if not places or any(_is_an_option(text, *place) for place in places[:20]):
        return False
    others = (choice for choice in question.choices if choice != question.answer)
    return not any(any(mentions(choice, text, language)) for choice in others)


def _is_an_option(text: str, start: int, end: int) -> bool:
    before, after = text[max(0, start - _NEAR) : start], text[end : end + _NEAR]
    if _OR.search(before) or _OR.search(after) or _PICK_ONE.search(text) or _LETTERED.search(text):
        return True
    listed = _LIST_BEFORE.search(before) and _LIST_AFTER.match(after)
    return bool(listed and _LIST.search(before[-50:] + "x" + after[:50]))


def find_giveaways(deck: Deck) -> Iterator[Finding]:
    for question in deck.questions:
        if shows_own_answer(question, deck.language):
            message = (
                f"{quoted(question.question, 120)} shows its own answer, "
                f"{quoted(question.answer)}. Reword it, or put giveaway in its Allow column."
            )
            yield finding_about([question], KIND, "warning", message)
    for card in deck.cards:
        if len(card.questions) > 1:
            hand = deck.questions_on(card)
            for i, j in card_clashes(hand, deck.language):
                message = (
                    f"On card {card.number}, {quoted(hand[i].question, 120)} shows "
                    f"{quoted(hand[j].answer)}, the answer to {quoted(hand[j].question, 120)}. "
                    "Reword one or move it to another card, or put giveaway in its Allow column."
                )
                yield finding_about([hand[i], hand[j]], KIND, "warning", message)
