"""Making the new deck from the matched questions and the deck that was there before."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from cardsmith.ingest.cards import SettledCards, make_cards
from cardsmith.ingest.dealer import Clashes
from cardsmith.ingest.matching import Matching
from cardsmith.model.deck import Deck, numbers_by_id


def assemble(matching: Matching, clashes: Clashes, redeal: bool = False) -> Deck:
    """Deal the cards and retire what has gone. The title stays while any question does."""
    found, before, ids, removed = matching.found, matching.before, matching.ids, matching.removed
    claims, former = _claims(matching, redeal)
    game = found.game
    cards, withheld = make_cards(game, matching.questions, found.difficulties, claims, clashes)
    return replace(
        before,
        title="" if 0 < len(removed) == len(before.questions) else before.title,
        game=game.name,
        definition=game.definition,
        language=found.language,
        difficulties=found.difficulties,
        questions=matching.questions,
        readings=found.readings,
        cards=cards,
        withheld=withheld,
        retired=tuple(q for q in before.retired if q.id not in ids) + removed,
        former_cards={id_: number for id_, number in former.items() if id_ not in ids},
        made_from="" if redeal else before.made_from,
        topic_turns={} if redeal or game.groups else _topic_turns(matching),
    )


def _topic_turns(matching: Matching) -> dict[str, int]:
    """New topics come after all that the quiz has had."""
    known, now = matching.before.topics, {q.group for q in matching.questions if q.group}
    if matching.changes_game or now.isdisjoint(known):
        return {}
    turns = dict.fromkeys(now, max(known.values()) + 1) | {**known}
    return dict(sorted(turns.items())) if any(turns.values()) or turns.keys() != now else {}


def _claims(matching: Matching, redeal: bool) -> tuple[SettledCards, dict[str, int]]:
    """What is settled before the deal, and the cards to which removed questions may return."""
    if redeal or matching.changes_game:
        return SettledCards([_fixed_cards(matching, {}, 0)]), {}

    before, ids = matching.before, matching.ids
    places = numbers_by_id(before.cards + before.withheld)
    former = {
        **before.former_cards,
        **{q.id: places[q.id] for q in matching.removed if q.id in places},
    }
    last = max((card.number for card in before.cards + before.withheld), default=0)
    fixed = _fixed_cards(matching, former | places, last)
    if matching.loses_most:  # a replaced deck keeps only the cards that are still whole
        kept = numbers_by_id(card for card in before.cards if ids.issuperset(card.questions))
        return SettledCards([fixed, kept], last_number=last if kept else 0), {}

    reserved = {card.number for card in before.withheld}
    reserved |= {number for id_, number in places.items() if id_ not in fixed}
    # One that has changed category must not push out the question that holds that place.
    stayed = {
        q.id: places[q.id]
        for q in matching.questions
        if q.id in places and q.group == before.by_id[q.id].group
    }
    return SettledCards([fixed, stayed, places, former], reserved, last), former


def _fixed_cards(matching: Matching, places: Mapping[str, int], last: int) -> dict[str, int]:
    """The card numbers that the spreadsheet fixes, by question id.

    A row that is a card but has no number keeps the one that most of its questions had.
    """
    found = matching.found
    fixed = {matching.questions[index].id: number for index, number in found.cards.items()}
    if not last or not found.unnumbered:
        return fixed
    votes = Counter(
        (row, places[id_])
        for id_, row in fixed.items()
        if row in found.unnumbered and id_ in places
    )
    numbers = {number: number for number in fixed.values() if number not in found.unnumbered}
    taken = set(numbers)
    for (row, number), _ in votes.most_common():
        if row not in numbers and number not in taken:
            numbers[row] = number
            taken.add(number)
    new_rows = sorted(set(fixed.values()) - numbers.keys())
    numbers |= {row: number for number, row in enumerate(new_rows, max([last, *taken]) + 1)}
    return {id_: numbers[row] for id_, row in fixed.items()}
