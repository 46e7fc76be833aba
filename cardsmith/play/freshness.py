"""How many games in a row a deck lasts, and how many cards would make it last ten."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median_low

from cardsmith.games.parse import MOST_GROUPS
from cardsmith.play.driver import Driver
from cardsmith.play.settings import MOST_TURNS
from cardsmith.play.stock import Stock

WANTED_GAMES = 10
# Cards are advised for this share of rows, not for a bare half, so that the median is safe.
_SHARE_OF_ROWS = 0.75
_MOST_ROWS, _FEWEST_ROWS = 301, 5
_CARDS_TO_DRAW = 120_000


@dataclass(frozen=True, slots=True)
class Freshness:
    """The median number of fresh games, and how often each group gave the first repeat."""

    games: int
    first_repeats: Counter[int]


def freshness(driver: Driver, stock: Stock, most_rows: int = _MOST_ROWS) -> Freshness:
    """Play rows of games with no reshuffle, each until a question comes up again."""
    table, rows = driver.table("rows", stock), min(_rows(sum(stock.sizes)), most_rows)
    lengths, first_repeats = [], Counter[int]()
    for row in range(rows):
        table.shuffle()
        seen: set[int] = set()
        games = -1
        while len(seen) == len(table.asked):
            driver.progress("Playing until a question repeats", row, rows)
            driver.play(table)
            seen.update(table.asked[len(seen) :])
            games += 1
        lengths.append(games)
        first_repeats[_first_repeat(table.asked) % MOST_GROUPS] += 1
    return Freshness(median_low(lengths), first_repeats)


def _rows(cards: int) -> int:
    """An odd number. A big deck needs fewer rows, as each averages over many games."""
    return min(max(_CARDS_TO_DRAW // cards, _FEWEST_ROWS), _MOST_ROWS) | 1


def _first_repeat(asked: Sequence[int]) -> int:
    distinct = [*dict.fromkeys(asked), None]
    return next(q for q, expected in zip(asked, distinct, strict=False) if q != expected)


def sizes_wanted(driver: Driver) -> list[int]:
    """Pile sizes that give WANTED_GAMES fresh games, confirmed by playing with such piles."""
    stock = driver.stock
    sizes = _covering(_draws(driver), stock.sizes)
    while sizes == stock.sizes or freshness(driver, stock.grown(sizes), 41).games < WANTED_GAMES:
        sizes = [size + 1 + size // 50 for size in sizes]
    return sizes


def _draws(driver: Driver) -> list[list[int]]:
    """For each of many rows of WANTED_GAMES, the cards drawn from each pile that never ends."""
    stock = driver.stock.grown([max(size, MOST_TURNS) for size in driver.stock.sizes])
    table = driver.table("demand", stock)
    rows: list[list[int]] = []
    total = 0
    while len(rows) < _FEWEST_ROWS or (len(rows) < _MOST_ROWS and total < _CARDS_TO_DRAW):
        driver.progress("Counting the cards for ten games", total, _CARDS_TO_DRAW)
        draws = [0] * len(stock.piles)
        for _ in range(WANTED_GAMES):
            table.shuffle()
            turns = driver.play(table).turns
            if len(draws) == 1:
                draws[0] += turns if driver.settings.mode == "cards" else len(table.asked)
            else:
                for question in table.asked:
                    draws[question % MOST_GROUPS] += 1
        rows.append(draws)
        total += sum(draws)
    return rows


def _covering(rows: Sequence[Sequence[int]], have: Sequence[int]) -> list[int]:
    """The smallest piles, each as likely to last as the others, that see enough rows through."""
    ranked = [sorted(pile) for pile in zip(*rows, strict=True)]

    def sizes(rank: int) -> list[int]:
        return [max(size, draws[rank]) for size, draws in zip(have, ranked, strict=True)]

    def covered(rank: int) -> float:
        piles = sizes(rank)
        return sum(all(map(int.__le__, row, piles)) for row in rows) / len(rows)

    return sizes(bisect_left(range(len(rows)), _SHARE_OF_ROWS, key=covered))
