"""What the deal left off the cards, and what would put it to use."""

from collections import Counter, defaultdict
from collections.abc import Mapping

from cardsmith.games.model import Game
from cardsmith.model.deck import Card, Deck
from cardsmith.model.findings import Finding, finding_about
from cardsmith.model.fixes import ChangeSettings
from cardsmith.words.phrases import counted, listed, number_ranges


def leftover_findings(deck: Deck, game: Game, gain: int) -> list[Finding]:
    """`gain` is how many more cards a new deal would make."""
    if game.questions_per_card == 1:
        return []
    findings = _withheld(deck, game)
    held = {id_ for card in deck.withheld for id_ in card.questions}
    if spares := [question for question in deck.spares if question.id not in held]:
        counts = Counter(question.group for question in spares)
        have = {group.label: counts[group.key] for group in game.groups}
        verb = "is" if len(spares) == 1 else "are"
        message = f"{counted(len(spares), 'question')} {verb} on no card, and kept as spare. "
        if not findings:  # otherwise new questions go to the withheld cards first
            message += _advice(have, "more card" if deck.cards else "card")
        findings.append(Finding("spares", "info", message.strip(), tuple(q.id for q in spares)))
    if 2 * len(deck.spares) > len(deck.questions):
        message = (
            f"Only {len(deck.card_numbers):,} of the {len(deck.questions):,} questions are on "
            "cards, because a card takes one of each category. With --game quiz, every question "
            "gets a card of its own."
        )
        quiz = ChangeSettings("Give every question a card of its own", (("game", "quiz"),))
        findings.append(Finding("few-cards", "warning", message, fixes=(quiz,)))
    if gain > 0:
        message = (
            f"Dealing afresh would make {counted(gain, 'more card')}. If the deck is not printed "
            "yet, import it with --redeal."
        )
        findings.append(Finding("redeal", "info", message))
    return findings


def _advice(have: Mapping[str, int], noun: str) -> str:
    least, most = min(count for count in have.values() if count), max(have.values())
    verb = "makes" if sum(max(least - count, 0) for count in have.values()) == 1 else "make"
    advice = f"{_wanted(have, least)} {verb} {counted(least, noun)}."
    if most > least:
        advice += f" To use every spare, write {_wanted(have, most)}, for {counted(most, noun)}."
    return advice


def _wanted(have: Mapping[str, int], cards: int) -> str:
    short = {label: cards - count for label, count in have.items() if count < cards}
    parts = listed(f"{count:,} more {label}" for label, count in short.items())
    return f"{parts} question{'' if sum(short.values()) == 1 else 's'}"


def _withheld(deck: Deck, game: Game) -> list[Finding]:
    by_lack: defaultdict[tuple[str, ...], list[Card]] = defaultdict(list)
    for card in deck.withheld:
        if present := {question.group for question in deck.questions_on(card)}:
            by_lack[tuple(g.label for g in game.groups if g.key not in present)].append(card)
    findings = []
    for lacking, cards in by_lack.items():
        numbers = number_ranges(card.number for card in cards)
        subject = f"Card {numbers} has" if len(cards) == 1 else f"Cards {numbers} have"
        message = (
            f"{subject} no {listed(lacking, 'or')} question, and will not be printed. "
            f"Add {listed(f'{len(cards):,} {label}' for label in lacking)} "
            f"question{'' if len(cards) * len(lacking) == 1 else 's'} and import again: a withheld "
            "card keeps its number and its other questions."
        )
        questions = [question for card in cards for question in deck.questions_on(card)]
        findings.append(finding_about(questions, "withheld", "warning", message))
    return findings
