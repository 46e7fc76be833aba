"""The card numbers that the editor's files give."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from cardsmith.games.model import Game
from cardsmith.ingest.apply.fill_down import carried_down, written_once
from cardsmith.ingest.headers import MAPPED
from cardsmith.ingest.log import Log, map_fix
from cardsmith.ingest.names import card_number, fold, whole_number
from cardsmith.ingest.record import Record
from cardsmith.ingest.table import Table
from cardsmith.model.fixes import ChangeSettings
from cardsmith.words.catalogue import sentence

_CARD = re.compile(r"(?:[^\W\d]+\.? ?)?#?(\d{1,9})\.?")
_NO_CARD = ("", "spare", "none", "reserve", "extra")


class FixedCards(NamedTuple):
    """Each record's card, and the column that says so in each table.

    The files fix which questions share an `unnumbered` card, but not its number.
    """

    numbers: Mapping[Record, int]
    columns: Mapping[Table, int]
    unnumbered: frozenset[int] = frozenset()


def read_cards(
    tables: Mapping[Table, Sequence[Record]], groups: Mapping[Record, str], game: Game, log: Log
) -> FixedCards:
    """From a Card column, from titles, or from whole cards that are a row or share a name."""
    size = game.questions_per_card
    numbers: dict[Record, int] = {}
    columns: dict[Table, int] = {}
    hands: dict[object, list[Record]] = defaultdict(list)
    for table, records in tables.items():
        is_card = table.place is not None and table.siblings == size
        column, titled = _number_column(records, is_card), [record.card for record in records]
        if column >= 0 and (table.siblings <= size or column not in table.shared):
            columns[table] = column
            titled = _numbers(records, column, size, log)
        elif is_card:
            for record in records:
                hands[id(table.sheet), record.row.number].append(record)
        elif size > 1 and table.siblings == 1 and (column := _name_column(records, size)) >= 0:
            columns[table] = column
            for record, name in zip(records, _card_texts(records, column, size), strict=True):
                if fold(name) not in _NO_CARD:
                    hands[table.sheet.file, name].append(record)
        elif size == 1 and len(set(titled)) < len(titled):
            continue  # titles over several questions cannot be this game's cards
        numbers |= {record: n for record, n in zip(records, titled, strict=True) if n}
    _reject_clashes(numbers, columns, groups, game, log)
    first = max(numbers.values(), default=0) + 1
    whole = [
        hand
        for hand in hands.values()
        if len({groups.get(r) for r in hand if log.accepts(r) and r not in numbers})
        == size
        == len(hand)
    ]
    numbers |= {record: number for number, hand in enumerate(whole, first) for record in hand}
    return FixedCards(numbers, columns, frozenset(range(first, first + len(whole))))


def _reject_clashes(
    numbers: Mapping[Record, int],
    columns: Mapping[Table, int],
    groups: Mapping[Record, str],
    game: Game,
    log: Log,
) -> None:
    """Of the questions that claim one place on one card, the first has it."""
    single = game.questions_per_card == 1
    places = defaultdict(list)
    for record, number in numbers.items():
        places[number, "" if single else groups.get(record, "")].append(record)
    for (number, group), same in places.items():
        if len(same) > 1 and (group or single):
            key = "ingest.card_clash" if single else "ingest.category_clash"
            label = group and game.by_key[group].label
            message = sentence(
                key, number=number, count=len(same), label=label, plain=not game.groups
            )
            cells = [record.locate(columns.get(record.table, -1)) for record in same]
            log.reject(same[1:], "card-clash", message, cells, [_deal_for_me()])


def _deal_for_me() -> ChangeSettings:
    return map_fix("ingest.fix_deal", card="none")


def _number_column(records: Sequence[Record], is_card: bool) -> int:
    """The Card column; where a row is a card, any column that numbers the rows will do."""
    table = records[0].table
    for role in ("card", "id", "number") if is_card else ("card",):
        if (column := records[0].reading.column(role)) < 0:
            continue
        texts = [text for record in records if (text := record.cell(column).text)]
        numbers = [match[1] for text in texts if (match := _CARD.fullmatch(text))]
        if role == "card":
            given = sum(fold(text) not in _NO_CARD for text in texts)
            if 2 * len(numbers) >= given or table.header(column).strength == MAPPED:
                return column
        elif column in table.shared and len(set(numbers)) == len(records) and "0" not in numbers:
            return column
    return -1


def _name_column(records: Sequence[Record], size: int) -> int:
    """The Card column, or any other whose values name cards, such as 'Year 3 Card 2'."""
    table, reading = records[0].table, records[0].reading
    spare = (c for c in table.columns[:50] if reading.roles.get(c) in (None, "difficulty"))
    named = (
        column
        for column in spare
        if table.header(column).field != "unused"
        and all(
            card_number(" ".join(r.cell(column).text.split()[-2:])) for r in records[: 2 * size]
        )
    )
    return next(iter((*reading.columns("card"), *named)), -1)


def _card_texts(records: Sequence[Record], column: int, size: int) -> list[str]:
    """A column's texts. One that stands only beside each card's first question holds for all."""
    texts = [record.cell(column).text for record in records]
    if size == 1 or records[0].table.place is not None or not written_once(texts):
        return texts
    steps = [b - a for a, b in pairwise([*(p for p, text in enumerate(texts) if text), len(texts)])]
    return (
        carried_down(texts) if max(steps) == size and 2 * steps.count(size) >= len(steps) else texts
    )


def _numbers(records: Sequence[Record], column: int, size: int, log: Log) -> list[int]:
    numbers = []
    for record, text in zip(records, _card_texts(records, column, size), strict=True):
        match = None if text.isdigit() else _CARD.fullmatch(text)
        numbers.append((whole_number(match[1] if match else text) or 0) if text else record.card)
        if not numbers[-1] and fold(text) not in _NO_CARD and not record.cell(column).problem:
            message = sentence("ingest.bad_card", text=text)
            log.reject([record], "bad-card", message, [record.locate(column)], [_deal_for_me()])
    return numbers
