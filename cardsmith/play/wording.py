"""The figures of a simulation in plain words."""

from collections.abc import Sequence
from math import sqrt

from cardsmith.play.driver import Totals
from cardsmith.play.freshness import WANTED_GAMES, Freshness
from cardsmith.play.lengths import LengthRange
from cardsmith.play.setup import Setup
from cardsmith.play.supply import Supply
from cardsmith.words.catalogue import Sentence, joined, sentence

# Seats are about even while the worst wins at least this share of what the best does.
_EVEN = 0.85
_EVENING = 180  # minutes


def percent(share: float) -> str:
    """Never 0% for something that happened, nor 100% for something that sometimes did not."""
    if 0 < share <= 0.005:
        return sentence("play.under_one")
    return sentence("play.over_99") if 0.995 <= share < 1 else f"{share:.0%}"


def describe_setup(setup: Setup, supply: Supply) -> str:
    bluff, seats = percent(setup.bluff) if setup.bluff else "", len(setup.seats)
    values = {"target": setup.target, "penalty": setup.penalty, "minutes": setup.time_limit}
    parts = [sentence(f"play.mode_{setup.mode.name}", bluff=bluff, **values)]
    parts += [sentence("play.clockwise")] * setup.clockwise
    if not setup.rules.sides:
        key = "play.teams" if setup.team_size > 1 else "play.players"
        parts.append(sentence(key, seats=seats, size=setup.team_size, confer=setup.confer))
    counts = {"games": setup.games, "cards": sum(supply.sizes), "seed": setup.seed}
    return sentence("play.setup", title=setup.game.title, parts=", ".join(parts), **counts)


def verdict(setup: Setup, run: Totals, minutes: LengthRange, fresh_games: int) -> str:
    supply = sentence("play.lasts", plenty=fresh_games >= WANTED_GAMES, games=fresh_games)
    if not fresh_games:
        supply = sentence("play.too_small", share=percent(run.repeat_rate))
    typical, low, high = round(minutes.p50), round(minutes.p10), round(minutes.p90)
    length = sentence(
        "play.length",
        time=sentence("play.minutes" if typical else "play.half_a_minute", minutes=typical),
        usually=sentence("play.usually", low=low, high=high) if low != high else "",
        too_long=typical > _EVENING,
    )
    return joined([supply, length, fairness(setup, run.wins, run.margins)])


def fairness(setup: Setup, wins: Sequence[float], margins: Sequence[float]) -> Sentence:
    best, worst = wins.index(max(wins)), wins.index(min(wins))
    doubt = margins[best] + margins[worst]
    uneven = wins[worst] < _EVEN * wins[best]
    if setup.games < 30 or doubt > (wins[best] - wins[worst] if uneven else 0.12):
        return sentence("play.too_few_games")
    if setup.mode.together:
        key = "play.together_uneven" if uneven else "play.together_even"
        return sentence(key, easy=best == 0, share=percent(wins[0]))
    if not uneven:
        low, high = round(100 * wins[worst]), round(100 * wins[best])
        key = "play.fair" if low == high else "play.fair_range"
        return sentence(key, teams=bool(setup.rules.sides), low=low, high=high)
    key = "play.uneven_skills" if len(set(setup.skills)) > 1 else "play.uneven_seats"
    seats = {"best": setup.seats[best].lower(), "worst": setup.seats[worst].lower()}
    most, least = percent(wins[best]), percent(wins[worst])
    return sentence(key, first=best == 0, most=most, least=least, **seats)


def describe_repeats(setup: Setup, supply: Supply, repeat_rate: float, fresh: Freshness) -> str:
    key = "play.repeats" if repeat_rate else "play.no_repeats"
    within = sentence(key, share=percent(repeat_rate))
    groups, rows = setup.game.groups, fresh.first_repeats.total()
    first, times = fresh.first_repeats.most_common(1)[0]
    chance = 1 / len(groups)
    stands_out = times == rows or times / rows > chance + 3 * sqrt(chance * (1 - chance) / rows)
    label, noun = groups[first].in_sentence, setup.game.group_noun
    key = f"play.first_{noun}" if stands_out else f"play.no_first_{noun}"
    cards = supply.sizes[supply.pile_of[first]]
    pile = sentence(key, label=label, cards=cards, share=percent(times / rows))
    return joined([within, sentence("play.fresh_games", games=fresh.games), pile])
