"""What the editor can do about the result. Each piece of advice rests on games played."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from statistics import fmean

from cardsmith.model.deck import Question
from cardsmith.play.driver import Driver, Totals
from cardsmith.play.freshness import WANTED_GAMES, sizes_wanted
from cardsmith.play.result import Advice
from cardsmith.play.setup import Mode
from cardsmith.play.wording import percent
from cardsmith.words.catalogue import sentence

# A category is called harder only when its chance is this far below the average of the others.
_HARDER_BY = 0.03


def best_penalty(driver: Driver, mode: Mode) -> Advice:
    """For the mode with a penalty, whichever was played. A higher one never helps the players."""
    setup = driver.setup
    trial = replace(setup, mode=mode, games=min(max(setup.games, 4000), 10_000))

    @cache
    def wins(penalty: int) -> float:
        other = Driver(replace(trial, penalty=penalty), driver.supply, driver.progress)
        return other.run(sentence("play.trying_penalty", penalty=penalty)).wins[0]

    harshest = setup.target + 1  # any wrong answer loses
    high = 1
    while high < harshest and wins(high) > 0.5:
        high = min(2 * high, harshest)
    penalties = range(high // 2 + 1, high + 1)
    losing = penalties.start + bisect_left(penalties[:-1], True, key=lambda p: wins(p) <= 0.5)
    best = min(range(max(losing - 1, 1), losing + 1), key=lambda p: abs(wins(p) - 0.5))
    if wins(1) == wins(best):
        best = 1
    rate = wins(best)
    if best == 1 and rate < 0.4:
        ending = sentence("play.none_gentler")
    elif wins(losing) > 0.6:
        ending = sentence("play.none_harsher")
    else:
        ending = sentence("play.next_penalty", share=percent(wins(best + 1)), penalty=best + 1)
    share = percent(rate)
    message = sentence(
        "play.best_penalty", mode=mode.name, penalty=best, share=share, ending=ending
    )
    return Advice("penalty", message, {"penalty": best, "wins": rate})


def hardest_category(driver: Driver, run: Totals) -> Advice:
    """Of the categories that are harder than the rest, the one that cost most wrong answers."""
    groups = driver.setup.game.groups
    rates = [fmean(skills) for skills in zip(*driver.supply.skills, strict=True)]
    others = [(sum(rates) - rate) / (len(rates) - 1) for rate in rates]
    harder = [i for i, rate in enumerate(rates) if rate < others[i] - _HARDER_BY]
    if not harder:
        assumed = driver.supply.source == "default"
        message = sentence("play.assumed_even" if assumed else "play.categories_even")
        return Advice("category", message, {"category": None})
    worst = max(harder, key=lambda i: (run.misses[i], -rates[i]))
    label, misses = groups[worst].label, run.misses[worst] / driver.setup.games
    usual = (sum(run.misses) - run.misses[worst]) / (len(groups) - 1) / driver.setup.games
    known, rest = percent(rates[worst]), percent(others[worst])
    message = sentence(
        "play.hardest", label=label, misses=misses, usual=usual, known=known, others=rest
    )
    return Advice("category", message, {"category": groups[worst].key, "misses": misses})


def more_cards(driver: Driver, fresh_games: int, spares: Sequence[Question]) -> Advice:
    """The cards to add for ten fresh games, and the questions to write once spares are used."""
    game, supply = driver.setup.game, driver.supply
    if fresh_games >= WANTED_GAMES:
        return Advice("cards", sentence("play.enough_cards"), {"cards": 0, "questions": {}})
    more = [wanted - size for wanted, size in zip(sizes_wanted(driver), supply.sizes, strict=True)]
    spare = Counter(question.group for question in spares)
    needed = zip(game.groups, supply.pile_of, strict=True)
    write = {g: more[pile] - spare[g.key] for g, pile in needed if more[pile] > spare[g.key]}
    counts = [f"{n:,} {g.in_sentence}" for g, n in write.items()]
    key = "play.add_past_spares" if spares and game.categories else f"play.add_by_{game.group_noun}"
    message = sentence(key if write else "play.add_from_spares", cards=sum(more), counts=counts)
    questions = {group.key: count for group, count in write.items()}
    return Advice("cards", message, {"cards": sum(more), "questions": questions})
