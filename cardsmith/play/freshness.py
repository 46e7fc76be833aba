"""How many games in a row a deck lasts, and how many cards would make it last ten."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median_low

from cardsmith.games.model import MOST_GROUPS
from cardsmith.play.driver import Driver
from cardsmith.play.supply import Supply
from cardsmith.play.tabletop import MOST_TURNS
from cardsmith.words.catalogue import sentence

WANTED_GAMES = 10
# Cards are advised for this share of rows, not for a bare half, so that the median is safe.
_SHARE_OF_ROWS = 0.75
_MOST_ROWS, _FEWEST_ROWS = 301, 5
_QUESTIONS = 150_000


@dataclass(frozen=True, slots=True)
class Freshness:
    """The median number of fresh games, and how often each group gave the first repeat."""

    games: int
    first_repeats: Counter[int]


def freshness(driver: Driver, supply: Supply, most_rows: int = _MOST_ROWS) -> Freshness:
    """Play rows of games with no reshuffle, each until a question comes up again."""
    table, task = driver.table("rows", supply), sentence("play.playing_rows")
    lengths: list[int] = []
    first_repeats: Counter[int] = Counter()
    asked = 0
    while not _enough(len(lengths), asked, most_rows):
        table.shuffle()
        seen: set[int] = set()
        games = -1
        while len(seen) == len(table.asked):
            driver.progress(task, asked + len(seen), _QUESTIONS)
            driver.play(table)
            seen.update(table.asked[len(seen) :])
            games += 1
        asked += len(seen)
        lengths.append(games)
        first_repeats[_first_repeat(table.asked) % MOST_GROUPS] += 1
    return Freshness(median_low(lengths), first_repeats)


def _enough(rows: int, questions: int, most_rows: int = _MOST_ROWS) -> bool:
    """Long rows vary less for their length, so fewer will do. An odd number has a middle."""
    return rows % 2 == 1 and rows >= _FEWEST_ROWS and (rows >= most_rows or questions >= _QUESTIONS)


def _first_repeat(asked: Sequence[int]) -> int:
    distinct = [*dict.fromkeys(asked), None]
    return next(q for q, expected in zip(asked, distinct, strict=False) if q != expected)


def sizes_wanted(driver: Driver) -> list[int]:
    """Pile sizes that give WANTED_GAMES fresh games, confirmed by playing with such piles."""
    supply, rows = driver.supply, _draws(driver)
    while True:
        sizes = _covering(rows, supply.sizes)
        larger = sizes != supply.sizes
        if larger and freshness(driver, supply.grown(sizes), 41).games >= WANTED_GAMES:
            return sizes
        rows = [[draws + 1 + draws // 50 for draws in row] for row in rows]


def _draws(driver: Driver) -> list[list[int]]:
    """For each of many rows of WANTED_GAMES, the cards drawn from each pile that never ends."""
    supply = driver.supply.grown([max(size, MOST_TURNS) for size in driver.supply.sizes])
    table, task = driver.table("demand", supply), sentence("play.counting_cards")
    rows: list[list[int]] = []
    asked = 0
    while not _enough(len(rows), asked):
        driver.progress(task, asked, _QUESTIONS)
        draws = [0] * len(supply.piles)
        for _ in range(WANTED_GAMES):
            table.shuffle()
            turns = driver.play(table).turns
            asked += len(table.asked)
            if len(draws) == 1:
                draws[0] += turns if driver.setup.mode.card_a_turn else len(table.asked)
            else:
                for question in table.asked:
                    draws[question % MOST_GROUPS] += 1
        rows.append(draws)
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
