"""A reading, and the deck that was there before, as the new deck."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from cardsmith.ingest.cards import Claims, make_cards
from cardsmith.ingest.dealer import Clashes
from cardsmith.ingest.roster import Roster
from cardsmith.model.deck import Deck, numbers_by_id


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
        readings=reading.readings,
        cards=cards,
        withheld=withheld,
        retired=tuple(q for q in before.retired if q.id not in ids) + removed,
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
