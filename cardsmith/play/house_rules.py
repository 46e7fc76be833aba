"""House rules side by side: which combinations are played, and the table that compares them."""

from collections import Counter
from collections.abc import Sequence
from itertools import product
from math import prod
from typing import Any

from cardsmith.games.model import Game
from cardsmith.model.errors import UsageError
from cardsmith.play.lengths import span
from cardsmith.play.result import Comparison, Simulation
from cardsmith.play.settle import mode_of, play_rules
from cardsmith.play.setup import HouseRules, PlayOptions, Setup
from cardsmith.play.wording import fairness, percent
from cardsmith.words.catalogue import joined, sentence

MOST_VARIANTS = 60
_NO_PART = "–"


def combinations(
    game: Game, options: PlayOptions, house: HouseRules
) -> tuple[list[PlayOptions], list[str]]:
    """The options of each game to play, and notes on any that were asked for and are not played.

    An option that suits only some of the modes is kept from the others. One that suits none is
    left in, to be refused as it would be alone.
    """
    rules = play_rules(game)
    modes = [mode_of(game, rules, options._replace(mode=name)) for name in house.modes]
    given: dict[str, Counter[Any]] = {
        "mode": Counter(mode.name for mode in modes),
        "target": Counter(house.targets),
        "penalty": Counter(house.penalties),
    }
    notes: list[str] = [
        sentence("play.given_again", option=option, value=value)
        for option, values in given.items()
        for value, times in values.items()
        if times > 1
    ]
    used = dict.fromkeys(option for mode in modes for option in mode.options)
    grids = []
    for mode in dict.fromkeys(modes) if modes else [None]:
        grid = {name: [*values] for name, values in given.items() if values}
        grid["mode"] = [mode.name if mode else options.mode]
        for option in (option for option in used if mode and option not in mode.options):
            field = option.replace("-", "_")
            unset = getattr(PlayOptions(), field)
            if field in grid or getattr(options, field) is not unset:
                notes.append(sentence("play.played_without", option=option, mode=grid["mode"][0]))
                grid[field] = [unset]
        grids.append(grid)
    if (count := sum(prod(map(len, grid.values())) for grid in grids)) > MOST_VARIANTS:
        many = [sentence("play.house_rule", option=name) for name in given if len(given[name]) > 1]
        raise UsageError(
            sentence("play.too_many_variants", count=count, most=MOST_VARIANTS, options=many)
        )
    chosen = (dict(zip(g, values, strict=True)) for g in grids for values in product(*g.values()))
    return [options._replace(**values) for values in chosen], notes


def name_of(setup: Setup) -> str:
    """Such as 'collectivist to 30, penalty 2'."""
    return sentence("play.variant", **_settings(setup))


def _settings(setup: Setup) -> dict[str, str]:
    """Each is empty where it has no part."""
    numbers = {"target": setup.target, "penalty": setup.penalty}
    shown = {name: str(value) * (name in setup.mode.options) for name, value in numbers.items()}
    return {"mode": setup.mode.name, **shown}


def compare(
    setups: Sequence[Setup], variants: Sequence[Simulation], notes: Sequence[str]
) -> Comparison:
    settings, names = [*map(_settings, setups)], tuple(map(name_of, setups))
    played = [name for name in settings[0] if any(row[name] for row in settings)]
    figures = [_figures(*pair) for pair in zip(setups, variants, strict=True)]
    first, fairest = setups[0], None
    verdict = [sentence("play.compared", count=len(variants), games=first.games)]
    if any(row["fairness"] == sentence("play.short_too_few_games") for row in figures):
        verdict.append(sentence("play.too_few_games"))
    else:
        gaps = [max(each.wins) - min(each.wins) for each in variants]
        best = variants[fairest := gaps.index(min(gaps))]
        life = {"minutes": round(best.minutes.p50), "fresh": best.fresh_games}
        verdict.append(sentence("play.fairest", name=names[fairest], **life))
    return Comparison(
        verdict=joined(verdict),
        headings=tuple(sentence(f"play.column_{name}") for name in (*played, *figures[0])),
        rows=tuple(
            (*(own[name] or _NO_PART for name in played), *found.values())
            for own, found in zip(settings, figures, strict=True)
        ),
        settings=len(played),
        names=names,
        fairest=fairest,
        legend=sentence(
            "play.legend",
            title=first.game.title,
            seed=first.seed,
            pace=first.pace,
            sides=first.rules.sides,
            margin=max(margin for each in variants for margin in each.margins),
        ),
        notes=tuple(notes),
    )


def _figures(setup: Setup, result: Simulation) -> dict[str, str]:
    """One row's cells, by column."""
    wins, fair = result.wins, fairness(setup, result.wins, result.margins)
    seats = span(100 * min(wins), 100 * max(wins)) + "%"
    return {
        "minutes": f"{result.minutes.p50:,.0f}",
        "usually": span(result.minutes.p10, result.minutes.p90),
        "wins": percent(wins[0]) if setup.rules.sides else seats,
        "fairness": sentence(f"play.short_{fair.key.partition('.')[2]}", **fair.values),
        "fresh": f"{result.fresh_games:,}",
        "repeats": percent(result.repeat_rate),
    }
