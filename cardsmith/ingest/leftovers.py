"""What the deal left off the cards, and what would put it to use."""

from collections import Counter, defaultdict
from collections.abc import Mapping

from cardsmith.games.model import Game
from cardsmith.ingest.groups.game import as_quiz
from cardsmith.model.deck import Card, Deck
from cardsmith.model.findings import Finding, finding_about
from cardsmith.words.catalogue import sentence
from cardsmith.words.phrases import number_ranges


def leftover_findings(deck: Deck, game: Game, gain: int) -> list[Finding]:
    """`gain` is how many more cards a new deal would make."""
    if game.questions_per_card == 1:
        return []
    findings = _withheld(deck, game)
    held = {id_ for card in deck.withheld for id_ in card.questions}
    if spares := [question for question in deck.spares if question.id not in held]:
        counts = Counter(question.group for question in spares)
        have = {group.label: counts[group.key] for group in game.groups}
        # With withheld cards, new questions go to those first.
        advice = "" if findings else _advice(have, more=bool(deck.cards))
        message = sentence("ingest.spares", spares=len(spares), advice=advice)
        findings.append(Finding("spares", "info", message, tuple(q.id for q in spares)))
    if 2 * len(deck.spares) > len(deck.questions):
        placed, total = len(deck.card_numbers), len(deck.questions)
        key = "ingest.few_cards" if placed else "ingest.no_cards"
        message = sentence(key, count=placed, total=total)
        fixes = (as_quiz("ingest.fix_card_each"),)
        findings.append(Finding("few-cards", "warning", message, fixes=fixes))
    if gain > 0:
        findings.append(Finding("redeal", "info", sentence("ingest.redeal", cards=gain)))
    return findings


def _advice(have: Mapping[str, int], more: bool) -> str:
    least, most = min(count for count in have.values() if count), max(have.values())

    def needed(key: str, cards: int) -> str:
        short = {label: cards - count for label, count in have.items() if count < cards}
        wanted = [sentence("ingest.more_of", count=n, label=label) for label, n in short.items()]
        return sentence(key, wanted=wanted, count=sum(short.values()), cards=cards, more=more)

    first = needed("ingest.to_make_cards", least)
    every = needed("ingest.to_use_every_spare", most) if most > least else ""
    return sentence("ingest.two_sentences", first=first, second=every)


def _withheld(deck: Deck, game: Game) -> list[Finding]:
    by_lack: defaultdict[tuple[str, ...], list[Card]] = defaultdict(list)
    for card in deck.withheld:
        if present := {question.group for question in deck.questions_on(card)}:
            by_lack[tuple(g.label for g in game.groups if g.key not in present)].append(card)
    findings = []
    for lacking, cards in by_lack.items():
        numbers = number_ranges(card.number for card in cards)
        wanted = [f"{len(cards):,} {label}" for label in lacking]
        message = sentence(
            "ingest.withheld",
            cards=cards,
            numbers=numbers,
            lacking=lacking,
            wanted=wanted,
            count=len(cards) * len(lacking),
        )
        questions = [question for card in cards for question in deck.questions_on(card)]
        findings.append(finding_about(questions, "withheld", "warning", message))
    return findings
