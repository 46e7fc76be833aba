"""The card numbers that the editor's files give."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise

from cardsmith.deck.phrases import counted, quoted
from cardsmith.games.model import Game
from cardsmith.ingest.shapes.account import Account
from cardsmith.ingest.shapes.fill_down import carried_down, written_once
from cardsmith.ingest.shapes.model import Block, Entry
from cardsmith.ingest.shapes.names import fold, whole_number

_CARD = re.compile(r"(?:[^\W\d]+\.? ?)?#?(\d{1,9})\.?")
_NO_CARD = ("", "spare", "none", "reserve", "extra")


def read_cards(blocks: Sequence[Block], game: Game, account: Account) -> frozenset[int]:
    """Give entries the cards that the files fix. Returns the numbers that the files lack.

    Those are of whole cards that are a row, or that share a name in the Card column.
    """
    size = game.questions_per_card
    columns: dict[Block, int] = {}
    unnumbered: dict[tuple[object, object], list[Entry]] = defaultdict(list)
    for block in blocks:
        is_card = block.place is not None and block.siblings == size
        column = _card_column(block, is_card)
        if column is not None and (block.siblings <= size or column not in block.shared):
            columns[block] = column
            _read_numbers(block, column, size, account)
        elif is_card:
            for entry in block.entries:
                unnumbered[block.table, entry.row.number].append(entry)
        elif size > 1 and "card" in block.columns and block.siblings == 1:
            names = _card_texts(block, block.columns["card"], size)
            for entry, name in zip(block.entries, names, strict=True):
                if fold(name) not in _NO_CARD:
                    unnumbered[block.table.sheet.file, name].append(entry)
        elif size == 1 and len({entry.card for entry in block.entries}) < len(block.entries):
            for entry in block.entries:
                entry.card = 0  # titles over several questions cannot be this game's cards
    numbered = [entry for block in blocks for entry in block.entries if entry.card]
    _reject_clashes(numbered, columns, game, account)
    first = max((entry.card for entry in numbered), default=0) + 1
    return _number_whole_cards(unnumbered.values(), size, first)


def _reject_clashes(
    entries: Sequence[Entry], columns: Mapping[Block, int], game: Game, account: Account
) -> None:
    """Of the questions that claim one place on one card, the first has it."""
    single = game.questions_per_card == 1
    places = defaultdict(list)
    for entry in entries:
        places[entry.card, "" if single else entry.group].append(entry)
    for (number, group), same in places.items():
        if len(same) > 1 and (group or single):
            cells = [entry.locate(columns.get(entry.block)) for entry in same]
            account.reject(same[1:], "card-clash", _clash(number, len(same), group, game), cells)


def _number_whole_cards(hands: Iterable[list[Entry]], size: int, first: int) -> frozenset[int]:
    whole = [
        hand
        for hand in hands
        if len({e.group for e in hand if e.valid and not e.card}) == size == len(hand)
    ]
    for number, hand in enumerate(whole, first):
        for entry in hand:
            entry.card = number
            if entry.block.place is None:
                entry.block.used["card"] = entry.block.columns["card"]
    return frozenset(range(first, first + len(whole)))


def _card_column(block: Block, is_card: bool) -> int | None:
    """The Card column; where a row is a card, any column that numbers the rows will do."""
    for field in ("card", "id", "number") if is_card else ("card",):
        if (column := block.columns.get(field)) is None:
            continue
        texts = [text for entry in block.entries if (text := entry.cell(column).text)]
        numbers = [match[1] for text in texts if (match := _CARD.fullmatch(text))]
        if field == "card":
            given = sum(fold(text) not in _NO_CARD for text in texts)
            if 2 * len(numbers) >= given or block.headers[column].forced:
                return column
        elif (
            column in block.shared
            and len(set(numbers)) == len(block.entries)
            and "0" not in numbers
        ):
            return column
    return None


def _card_texts(block: Block, column: int, size: int) -> list[str]:
    texts = [entry.cell(column).text for entry in block.entries]
    once = size > 1 and block.place is None and texts and _heads_each_card(texts, size)
    return carried_down(texts) if once else texts


def _read_numbers(block: Block, column: int, size: int, account: Account) -> None:
    block.used["card"] = column
    for entry, text in zip(block.entries, _card_texts(block, column, size), strict=True):
        match = None if text.isdigit() else _CARD.fullmatch(text)
        entry.card = (whole_number(match[1] if match else text) or 0) if text else entry.card
        if not entry.card and fold(text) not in _NO_CARD and not entry.cell(column).problem:
            message = (
                f"{quoted(text)} is not a card number. Write a whole number from 1, or leave the "
                "cell empty for the question to be dealt."
            )
            account.reject_cell(entry, column, "bad-card", message)


def _heads_each_card(texts: Sequence[str], size: int) -> bool:
    """Whether the number stands only beside the first question of each card."""
    starts = [place for place, text in enumerate(texts) if text]
    steps = [b - a for a, b in pairwise([*starts, len(texts)])]
    return written_once(texts) and max(steps) == size and 2 * steps.count(size) >= len(steps)


def _clash(number: int, count: int, group: str, game: Game) -> str:
    what = counted(count, f"{game.by_key[group].label} question" if group else "question")
    holds = "one of each category" if group else "one, or one of each of six categories"
    holds = "one" if game.rules == "moot" else holds
    return (
        f"Card {number} has {what}, and a card holds {holds}. Give each another number, or "
        "empty its Card cell. To have all the cards dealt for you, give --map card=none."
    )
