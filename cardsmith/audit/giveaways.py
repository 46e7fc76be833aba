"""Answers that a player can read off the front of the card."""

import re
from collections.abc import Iterator

from cardsmith.audit.clashes import GIVEAWAY, card_clashes
from cardsmith.audit.inline_options import is_an_option
from cardsmith.audit.mentions import fold, mentions, probe
from cardsmith.model.deck import Deck, Question
from cardsmith.model.findings import Finding, finding_about
from cardsmith.model.notation import signs_of
from cardsmith.words.catalogue import sentence

_HOW_MANY = re.compile(r"how many (\w+)")
_KIN = re.compile(r"\b(?:wife|husband|brother|sister|father|mother|son|daughter|twin|first name)")
_NUMBER = re.compile(r"[-−+]?\d[\d., ]*")
_WORD_DRILL = re.compile(
    r"\b(?:plural|singular|tense|participle|translat|conjugat)|__.*\(|\) __"
    r"|^[a-zà-ÿ]+(?: [a-zà-ÿ]+)?$"  # an entry of a word list
)
_WHICH = re.compile(r"(?:\w+ )?(?:which|what) (\w+)")


def shows_own_answer(question: Question, language: str = "en") -> bool:
    """Whether the text has its answer, other than as one of several options."""
    text = fold(question.question)
    places = [
        place
        for answer in telling_forms(question, language)
        if probe(answer) in text
        for place in mentions(answer, text, language)
    ]
    if not places or _is_an_exercise(question, text):
        return False
    if any(is_an_option(text, *place) for place in places[:20]):
        return False
    others = (choice for choice in question.choices if choice != question.answer)
    return not any(any(mentions(choice, text, language)) for choice in others)


def _is_an_exercise(question: Question, text: str) -> bool:
    """Whether it gives a word or a number to work on, which may well come out unchanged."""
    if _NUMBER.fullmatch(question.answer):
        return bool(signs_of(text) + signs_of(question.answer)) or text.startswith("round ")
    return bool(_WORD_DRILL.search(text))


def telling_forms(question: Question, language: str) -> Iterator[str]:
    """The answer, and what else would tell it to a player who has read the question."""
    yield question.answer
    words = question.answer.replace("\xad", "").removeprefix("The ").split()
    if not 0 < len(words) <= 3:
        return
    last, text = words[-1], fold(question.question)
    if len(words) == 1 and (counted := _HOW_MANY.match(text)):
        yield f"{last} {counted[1]}"  # the Seven Dwarfs
    elif len(words) == 1 and len(last) > 4 and last.endswith("s"):
        yield last[:-1]  # apple pie
    elif len(words) == 2 and (kind := _WHICH.match(text)) and kind[1] == fold(last):
        yield words[0]  # the Amazon River
    elif len(words) > 1 and last.istitle() and text.startswith(("who ", "kuka ", "kenen ")):
        start, _ = next(mentions(last, text, language), (0, 0))
        before = question.question.replace("\xad", "")[:start].split()
        if before and before[-1].islower() and not _KIN.search(text):
            yield last  # a surname, unless it is somebody else's


def find_giveaways(deck: Deck) -> Iterator[Finding]:
    for question in deck.questions:
        if shows_own_answer(question, deck.language):
            message = sentence("audit.shows_own_answer", asked=question)
            yield finding_about([question], GIVEAWAY, "warning", message)
    for card in deck.cards:
        hand = deck.questions_on(card)
        showing: dict[int, list[Question]] = {}
        for i, j in card_clashes(hand, deck.language) if len(hand) > 1 else ():
            showing.setdefault(j, []).append(hand[i])
        for j, (first, *others) in showing.items():
            shown = {"showing": first.question, "more": len(others), "asked": hand[j]}
            message = sentence("audit.shows_other_answer", card=card.number, **shown)
            yield finding_about([first, *others, hand[j]], GIVEAWAY, "warning", message)
