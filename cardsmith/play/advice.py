"""What the editor can do about the result. Each piece of advice rests on games played."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from statistics import fmean

from cardsmith.model.deck import Question
from cardsmith.play.driver import Driver, Run
from cardsmith.play.freshness import WANTED_GAMES, sizes_wanted
from cardsmith.play.result import Advice
from cardsmith.play.wording import percent
from cardsmith.words.phrases import counted, listed

# A category is called harder only when its chance is this far below the average of the others.
_HARDER_BY = 0.03


def best_penalty(driver: Driver) -> Advice:
    """For the collectivist game, whichever mode was played. A higher penalty never helps red."""
    settings = driver.settings
    trial = replace(settings, mode="collectivist", games=min(max(settings.games, 4000), 10_000))

    @cache
    def wins(penalty: int) -> float:
        other = Driver(replace(trial, penalty=penalty), driver.stock, driver.progress)
        return other.run(f"Trying a penalty of {penalty}").wins[0]

    harshest = settings.target + 1  # any wrong answer loses
    high = 1
    while high < harshest and wins(high) > 0.5:
        high = min(2 * high, harshest)
    penalties = range(high // 2 + 1, high + 1)
    losing = penalties.start + bisect_left(penalties[:-1], True, key=lambda p: wins(p) <= 0.5)
    best = min(range(max(losing - 1, 1), losing + 1), key=lambda p: abs(wins(p) - 0.5))
    if wins(1) == wins(best):
        best = 1
    rate = wins(best)
    message = (
        f"For the collectivist game, a penalty of {best} is closest to even: "
        f"the players win {percent(rate)} of games"
    )
    if best == 1 and rate < 0.4:
        message += ". No penalty is gentler, so only easier questions would make it even."
    elif wins(losing) > 0.6:
        message += ". No penalty is harsh enough, so only harder questions would make it even."
    else:
        message += f", against {percent(wins(best + 1))} with a penalty of {best + 1}."
    return Advice("penalty", message, {"penalty": best, "wins": rate})


def hardest_category(driver: Driver, run: Run) -> Advice:
    """Of the categories that are harder than the rest, the one that cost most wrong answers."""
    groups = driver.settings.game.groups
    rates = [fmean(skills) for skills in zip(*driver.stock.skills, strict=True)]
    others = [(sum(rates) - rate) / (len(rates) - 1) for rate in rates]
    harder = [i for i, rate in enumerate(rates) if rate < others[i] - _HARDER_BY]
    if not harder:
        assumed = driver.stock.source == "default"
        message = (
            "No category holds players up, as all are assumed to be equally hard. "
            "A playtest would show whether they are."
            if assumed
            else "No category holds players up: all are about equally hard."
        )
        return Advice("category", message, {"category": None})
    worst = max(harder, key=lambda i: (run.misses[i], -rates[i]))
    label, misses = groups[worst].label, run.misses[worst] / driver.settings.games
    usual = (sum(run.misses) - run.misses[worst]) / (len(groups) - 1) / driver.settings.games
    message = (
        f"{label} holds players up most, with {misses:.1f} wrong answers a game against "
        f"{usual:.1f} for each of the others. Players know {percent(rates[worst])} of its "
        f"answers, and {percent(others[worst])} of the rest. "
        f"Easier {label} questions would even that out."
    )
    return Advice("category", message, {"category": groups[worst].key, "misses": misses})


def more_cards(driver: Driver, fresh_games: int, spares: Sequence[Question]) -> Advice:
    """The cards to add for ten fresh games, and the questions to write once spares are used."""
    game, stock = driver.settings.game, driver.stock
    if fresh_games >= WANTED_GAMES:
        message = "The deck has enough cards for ten fresh games."
        return Advice("cards", message, {"cards": 0, "questions": {}})
    more = [wanted - size for wanted, size in zip(sizes_wanted(driver), stock.sizes, strict=True)]
    spare = Counter(question.group for question in spares)
    needed = zip(game.groups, stock.pile_of, strict=True)
    write = {g: more[pile] - spare[g.key] for g, pile in needed if more[pile] > spare[g.key]}
    message = f"For ten fresh games, add {counted(sum(more), 'more card')}"
    if not write:
        message += ". The spare questions would fill them: import again with --redeal."
    elif game.track:
        message += f": {listed(f'{n:,} {group.label.lower()}' for group, n in write.items())}."
    elif spares:
        kinds = listed(f"{n:,} {group.label}" for group, n in write.items())
        message += f". With the spares used up, the questions still to write are {kinds}."
    else:
        message += f", which is {counted(more[0], 'question')} in each category."
    questions = {group.key: count for group, count in write.items()}
    return Advice("cards", message, {"cards": sum(more), "questions": questions})
