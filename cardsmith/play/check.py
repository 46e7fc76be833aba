"""A simulation from start to end: from a deck and options to the whole report."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from cardsmith.games.load import game_of
from cardsmith.model.deck import Deck
from cardsmith.model.errors import CardsmithError
from cardsmith.model.findings import Finding
from cardsmith.model.progress import Progress, silent
from cardsmith.play.advice import best_penalty, hardest_category, more_cards
from cardsmith.play.driver import Driver
from cardsmith.play.freshness import freshness
from cardsmith.play.house_rules import combinations, compare, name_of
from cardsmith.play.lay_out import lay_out
from cardsmith.play.lengths import histogram, length_range
from cardsmith.play.result import Advice, Simulation
from cardsmith.play.settle import settle
from cardsmith.play.setup import HouseRules, PlayOptions, Setup
from cardsmith.play.wording import describe_repeats, describe_setup, verdict
from cardsmith.words.catalogue import sentence


def check_play(
    deck: Deck,
    options: PlayOptions,
    progress: Progress = silent,
    house_rules: HouseRules | None = None,
    findings: Sequence[Finding] = (),
) -> Simulation:
    """Refuses options that do not suit the game, and a deck that cannot be played.

    `findings` are those that the deck came with.
    """
    game, house = game_of(deck), house_rules or HouseRules()
    each, notes = combinations(game, options, house)
    settled = [settle(game, one) for one in each]  # so that none is refused after a long wait
    setups = [setup for setup, _ in settled]
    penalties: dict[int, Advice] = {}

    def play(index: int, progress: Progress) -> Simulation:
        result = _play(deck, setups[index], options.trace, progress, penalties)
        return replace(result, findings=(*findings, *settled[index][1]))

    if max(map(len, (house.modes, house.targets, house.penalties))) < 2:
        return play(0, progress)
    variants = []
    for index, setup in enumerate(setups):
        try:
            variants.append(play(index, _numbered(progress, index + 1, len(setups))))
        except CardsmithError as refusal:
            said = sentence("play.in_variant", name=name_of(setup), refusal=refusal.args[0])
            raise CardsmithError(said) from None
    comparison = compare(setups, variants, notes)
    return replace(variants[-1], variants=tuple(variants), comparison=comparison)


def _numbered(progress: Progress, number: int, count: int) -> Progress:
    label = cache(lambda task: sentence("play.nth_variant", number=number, count=count, task=task))
    return lambda task, done, total: progress(label(task), done, total)


def _play(
    deck: Deck, setup: Setup, trace: bool, progress: Progress, penalties: dict[int, Advice]
) -> Simulation:
    """`penalties` keeps the advice for each target, which no other house rule changes."""
    supply = lay_out(deck, setup)
    driver = Driver(setup, supply, progress)
    run = driver.run()
    fresh = freshness(driver, supply)
    minutes = length_range(run.questions, setup.pace / 60)
    penalised = setup.rules.modes_with("penalty")
    if penalised and setup.target not in penalties:
        penalties[setup.target] = best_penalty(driver, penalised[0])
    balance = penalties[setup.target] if penalised else hardest_category(driver, run)
    return Simulation(
        verdict=verdict(setup, run, minutes, fresh.games),
        setup=describe_setup(setup, supply),
        mode=setup.mode.name,
        games=setup.games,
        seed=setup.seed,
        seats=setup.seats,
        wins=run.wins,
        margins=run.margins,
        questions=length_range(run.questions),
        turns=length_range(run.turns),
        minutes=minutes,
        pace=setup.pace,
        histogram=histogram(run.questions, setup.pace),
        repeat_rate=run.repeat_rate,
        fresh_games=fresh.games,
        runs_out_first=setup.game.groups[fresh.first_repeats.most_common(1)[0][0]].key,
        repeats=describe_repeats(setup, supply, run.repeat_rate, fresh),
        skill_source=supply.source,
        chances=supply.explanation,
        advice=(balance, more_cards(driver, fresh.games, deck.spares)),
        trace=driver.trace() if trace else (),
        target=setup.target if "target" in setup.mode.options else None,
        penalty=setup.penalty if "penalty" in setup.mode.options else None,
    )
