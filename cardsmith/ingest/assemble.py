"""A reading, and the deck that was there before, as the new deck."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from cardsmith.deck.findings import Finding, finding_about
from cardsmith.deck.model import Deck, Question, numbers_by_id, rules_of
from cardsmith.deck.phrases import quoted
from cardsmith.ingest.cards import Claims, make_cards
from cardsmith.ingest.changes import is_unchanged
from cardsmith.ingest.dealer import Clashes
from cardsmith.ingest.identity import name_rows, recognise
from cardsmith.ingest.reading import Reading

NO_DECK = Deck("", (), ())


@dataclass(frozen=True, slots=True)
class Roster:
    """The questions, each with its id. `before` is the earlier deck under those same ids."""

    reading: Reading
    questions: tuple[Question, ...]
    before: Deck
    findings: tuple[Finding, ...] = ()

    @property
    def ids(self) -> set[str]:
        return {question.id for question in self.questions}

    @property
    def removed(self) -> tuple[Question, ...]:
        return _absent(self.before.questions, self.ids)

    @property
    def lost(self) -> int:
        """How many earlier questions are removed, or have another question under their ID."""
        was = self.before.by_id
        overwritten = sum(q.id in was and _unrelated(q, was[q.id]) for q in self.questions)
        return len(self.removed) + overwritten

    @property
    def loses_most(self) -> bool:
        return 2 * self.lost > len(self.before.questions)

    @property
    def keeps_most(self) -> bool:
        """Whether over half of the earlier questions are here, with every field as it was."""
        was = self.before.by_id
        same = sum(q.id in was and is_unchanged(q, was[q.id]) for q in self.questions)
        return 2 * same > len(was)

    @property
    def changes_game(self) -> bool:
        game, before = self.reading.game, self.before
        return bool(before.game) and (before.game, rules_of(before)) != (game.name, game.rules)


def identify(reading: Reading, old: Deck) -> Roster:
    """Give every question its id, and bring the earlier deck's ids into line."""
    rows, earlier = reading.questions, old.questions + old.retired
    known = recognise(rows, old.questions, old.retired)
    ids = name_rows(rows, known, earlier)
    questions = tuple(row.with_id(id_) for row, id_ in zip(rows, ids, strict=True))
    if not earlier:
        return Roster(reading, questions, old)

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
            message = (
                f"The ID {quoted(gone.id)} belonged to a removed question, "
                f"{quoted(gone.question)}, whose playtest counts are kept apart. "
                "Give each new question an ID of its own."
            )
            findings.append(finding_about([by_id[gone.id]], "reused-id", "warning", message, "id"))
    renames = {was: now for was, now in renames.items() if was != now}
    return Roster(reading, questions, _renamed(old, renames) if renames else old, tuple(findings))


def assemble(roster: Roster, clashes: Clashes, redeal: bool = False) -> Deck:
    """Deal the cards and retire what has gone. The title stays while any question does."""
    reading, before, ids, removed = roster.reading, roster.before, roster.ids, roster.removed
    claims, former = _claims(roster, redeal)
    game = reading.game
    cards, withheld = make_cards(game, roster.questions, reading.difficulties, claims, clashes)
    return replace(
        before,
        title="" if len(removed) == len(before.questions) else before.title,
        game=game.name,
        definition=game.definition,
        language=reading.language,
        difficulties=reading.difficulties,
        questions=roster.questions,
        cards=cards,
        withheld=withheld,
        retired=_absent(before.retired, ids) + removed,
        former_cards={id_: number for id_, number in former.items() if id_ not in ids},
    )


def _claims(roster: Roster, redeal: bool) -> tuple[Claims, dict[str, int]]:
    """What is settled before the deal, and the cards to which removed questions may return."""
    if redeal or roster.changes_game:
        return Claims([_fixed_cards(roster, {}, 0)]), {}

    before, ids = roster.before, roster.ids
    places = numbers_by_id(before.cards + before.withheld)
    former = {
        **before.former_cards,
        **{q.id: places[q.id] for q in roster.removed if q.id in places},
    }
    last = max((card.number for card in before.cards + before.withheld), default=0)
    fixed = _fixed_cards(roster, former | places, last)
    if roster.loses_most:  # a replaced deck keeps only the cards that are still whole
        kept = numbers_by_id(card for card in before.cards if ids.issuperset(card.questions))
        return Claims([fixed, kept], last_number=last if kept else 0), {}

    reserved = {card.number for card in before.withheld}
    reserved |= {number for id_, number in places.items() if id_ not in fixed}
    # One that has changed category must not push out the question that holds that place.
    stayed = {
        q.id: places[q.id]
        for q in roster.questions
        if q.id in places and q.group == before.by_id[q.id].group
    }
    return Claims([fixed, stayed, places, former], reserved, last), former


def _fixed_cards(roster: Roster, places: Mapping[str, int], last: int) -> dict[str, int]:
    """The card numbers that the spreadsheet fixes, by question id.

    A row that is a card but has no number keeps the one that most of its questions had.
    """
    reading = roster.reading
    fixed = {roster.questions[index].id: number for index, number in reading.cards.items()}
    if not last or not reading.unnumbered:
        return fixed
    votes = Counter(
        (row, places[id_])
        for id_, row in fixed.items()
        if row in reading.unnumbered and id_ in places
    )
    numbers = {number: number for number in fixed.values() if number not in reading.unnumbered}
    taken = set(numbers)
    for (row, number), _ in votes.most_common():
        if row not in numbers and number not in taken:
            numbers[row] = number
            taken.add(number)
    new_rows = sorted(set(fixed.values()) - numbers.keys())
    numbers |= {row: number for number, row in enumerate(new_rows, max([last, *taken]) + 1)}
    return {id_: numbers[row] for id_, row in fixed.items()}


def _unrelated(one: Question, other: Question) -> bool:
    """Whether both halves differ, and under half of the shorter one's words are in the other."""
    if one.question == other.question or one.answer == other.answer:
        return False
    ours, theirs = (
        set(re.findall(r"\w+", f"{q.question} {q.answer}".casefold())) for q in (one, other)
    )
    return 2 * len(ours & theirs) < min(len(ours), len(theirs))


def _absent(questions: Sequence[Question], ids: set[str]) -> tuple[Question, ...]:
    return tuple(question for question in questions if question.id not in ids)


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
