"""The record of what has been printed: a deck file with a few more keys.

`printed` gives each card in the box two marks, for its front and its back. A mark stands for all
that the card said when that side was last printed, so a card that a run leaves out, or prints on
one side only, still differs from the deck afterwards. `settings` are those that a reprint needs to
match the box. A record without them is from before there was a choice of looks.
"""

import json
from collections.abc import Iterable, Mapping
from hashlib import blake2b
from typing import NamedTuple

from cardsmith.games.load import game_of
from cardsmith.model.deck import Deck
from cardsmith.press.settings import Settings, read_settings
from cardsmith.storage.encode import encode_deck
from cardsmith.storage.fields import Fields
from cardsmith.words.catalogue import sentence

Fingerprints = Mapping[int, tuple[str, str]]
_KEY = "printed"


class PrintRecord(NamedTuple):
    """`settings` is None for a box in the first look."""

    deck: Deck
    marks: Fingerprints
    settings: Settings | None


def printed_whole(deck: Deck) -> PrintRecord:
    """An ordinary deck as a record. One that stores no readings is as old as the first look."""
    return PrintRecord(deck, marks_of(deck), Settings() if deck.readings else None)


def marks_of(deck: Deck) -> Fingerprints:
    """The marks of a deck that is printed whole. Style and size do not count."""
    game = game_of(deck)
    shared = (deck.title or game.title, deck.language)
    groups = {g.key: (g.label, g.symbol, g.colour, g.rolls) for g in game.groups}
    marks = {}
    for card in deck.cards:
        says = [(q.printed, groups.get(q.group)) for q in deck.questions_on(card)]
        mark = blake2b(json.dumps([shared, says]).encode(), digest_size=8).hexdigest()
        marks[card.number] = (mark, mark)
    return marks


def after_printing(
    before: Fingerprints, other: Fingerprints, now: Fingerprints, printed: Iterable[int], sides: str
) -> dict[int, tuple[str, str]]:
    """`other` is the record that is being replaced, which may know of the side not printed."""
    marks = dict(before)
    for number in printed:
        mark = now[number][0]
        known = [record.get(number, ("", "")) for record in (before, other)]
        front, back = (mark if known[1][side] == mark else known[0][side] for side in (0, 1))
        marks[number] = (front if sides == "backs" else mark, back if sides == "fronts" else mark)
    return marks


def encode_record(record: PrintRecord) -> bytes:
    deck, marks, settings = record.deck, record.marks, record.settings
    lines = [f'\n    "{number}": ["{a}", "{b}"]' for number, (a, b) in sorted(marks.items())]
    ending = f',\n  "made_from": {json.dumps(deck.made_from)}' if deck.made_from else ""
    ending += f',\n  "settings": {json.dumps(settings.table())}' if settings else ""
    ending += f',\n  "{_KEY}": {{{",".join(lines)}\n  }}\n}}\n'
    return encode_deck(deck).removesuffix(b"\n}\n") + ending.encode()


def decode_record(deck: Deck, data: bytes, name: str) -> PrintRecord:
    """`deck` is what `data` holds. An ordinary deck file counts as printed whole."""
    top = Fields(json.loads(data), name, cure=sentence("press.record_cure"))
    if _KEY not in top:
        return printed_whole(deck)
    table, marks = top.table(_KEY), {}
    for key in table.data:
        pair = table.texts(key)
        are_marks = len(pair) == 2 and not "".join(pair).strip("0123456789abcdef")
        if not (key.isdecimal() and len(key) < 11 and are_marks):
            table.fail(key, sentence("press.record_entry"))
        marks[int(key)] = (pair[0], pair[1])
    settings = read_settings(top.table("settings")) if "settings" in top else None
    return PrintRecord(deck, marks, settings)
