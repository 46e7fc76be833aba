"""The figures of a simulation in plain words."""

from collections.abc import Sequence
from math import sqrt

from cardsmith.play.freshness import WANTED_GAMES, Freshness
from cardsmith.play.lengths import Spread, span
from cardsmith.play.settings import Settings
from cardsmith.play.stock import Stock
from cardsmith.words.phrases import counted

# Seats are about even while the worst wins at least this share of what the best does.
_EVEN = 0.85
_EVENING = 180  # minutes


def percent(share: float) -> str:
    """Never 0% for something that happened, nor 100% for something that sometimes did not."""
    if 0 < share <= 0.005:
        return "under 1%"
    return "over 99%" if 0.995 <= share < 1 else f"{share:.0%}"


def describe_setup(settings: Settings, stock: Stock) -> str:
    if settings.mode == "collectivist":
        parts = [f"collectivist, to {settings.target}, with a penalty of {settings.penalty}"]
    elif settings.mode == "corporate":
        bluff = f"a {percent(settings.bluff)} chance of a bluff" if settings.bluff else "no bluffs"
        parts = [f"corporate, to {settings.target}, with {bluff}"]
    else:
        cards = f"cards only for {settings.time_limit:g} minutes"
        parts = [{"standard": "standard", "ring": "outer ring only"}.get(settings.mode, cards)]
        parts += ["clockwise only"] * settings.clockwise
        teams = f"teams of {settings.team_size} who {'' if settings.confer else 'do not '}confer"
        parts.append(f"{len(settings.seats)} {teams if settings.team_size > 1 else 'players'}")
    return (
        f"{counted(settings.games, 'game')} of {settings.game.title} ({', '.join(parts)}) "
        f"with {counted(sum(stock.sizes), 'card')}, from seed {settings.seed}."
    )


def verdict(
    settings: Settings,
    wins: Sequence[float],
    margins: Sequence[float],
    minutes: Spread,
    repeat_rate: float,
    fresh_games: int,
) -> str:
    if fresh_games == 0:
        supply = (
            "This deck can be played, but is too small: "
            f"{percent(repeat_rate)} of games repeat a question."
        )
    else:
        plenty = " and has plenty of cards: it" if fresh_games >= WANTED_GAMES else ", and"
        supply = (
            f"This deck can be played{plenty} lasts about {counted(fresh_games, 'game')} "
            "before a question comes up again."
        )
    typical = round(minutes.p50)
    length = f"A game takes about {counted(typical, 'minute') if typical else 'half a minute'}"
    if round(minutes.p10) != round(minutes.p90):
        length += f" (usually {span(minutes.p10, minutes.p90, ' to ')})"
    if typical > _EVENING:
        length += ", which is too long for an evening"
    return f"{supply} {length}. {_fairness(settings, wins, margins)}"


def _fairness(settings: Settings, wins: Sequence[float], margins: Sequence[float]) -> str:
    best, worst = wins.index(max(wins)), wins.index(min(wins))
    doubt = margins[best] + margins[worst]
    uneven = wins[worst] < _EVEN * wins[best]
    if settings.games < 30 or doubt > (wins[best] - wins[worst] if uneven else 0.12):
        return "Too few games were played to say whether it is fair."
    if settings.mode == "collectivist":
        feel = ("easy" if best == 0 else "hard") if uneven else "about even"
        return f"It is {feel}: the players win {percent(wins[0])} of games."
    if not uneven:
        side = "team" if settings.game.track else "seat"
        shares = span(100 * wins[worst], 100 * wins[best], "% to ")
        return f"It is fair: each {side} wins {shares}% of games."
    if len(set(settings.skills)) > 1:
        cause = "With these skills, it is uneven"
    else:
        cause = "Going first helps" if best == 0 else "The seats are uneven"
    return (
        f"{cause}: {settings.seats[best].lower()} wins {percent(wins[best])} of games, "
        f"and {settings.seats[worst].lower()} wins {percent(wins[worst])}."
    )


def describe_repeats(settings: Settings, stock: Stock, repeat_rate: float, fresh: Freshness) -> str:
    within = f"In {percent(repeat_rate)} of games, a question comes up twice."
    if not repeat_rate:
        within = "No game asked the same question twice."
    row = (
        f"Without a reshuffle, the deck holds {counted(fresh.games, 'fresh game')} "
        "before any question comes up again."
    )
    groups, rows = settings.game.groups, fresh.first_repeats.total()
    first, times = fresh.first_repeats.most_common(1)[0]
    chance = 1 / len(groups)
    stands_out = times == rows or times / rows > chance + 3 * sqrt(chance * (1 - chance) / rows)
    label, often = groups[first].label, f"{percent(times / rows)} of the time"
    if settings.game.ring:
        pile = f"The piles run out together, after {counted(stock.sizes[0], 'card')}"
        pile += f", and {label} is the first to repeat {often}." if stands_out else "."
    elif stands_out:
        cards = counted(stock.sizes[first], "card")
        pile = f"The {label.lower()} pile ({cards}) runs out first, {often}."
    else:
        pile = f"No pile clearly runs out first; most often it is {label.lower()}, {often}."
    return f"{within} {row} {pile}"
