"""A simulation from start to end: from a deck and options to the whole report."""

from cardsmith.games.load import game_of
from cardsmith.model.deck import Deck
from cardsmith.model.progress import Progress, silent
from cardsmith.play.advice import best_penalty, hardest_category, more_cards
from cardsmith.play.driver import Driver
from cardsmith.play.freshness import freshness
from cardsmith.play.lay_out import lay_out
from cardsmith.play.lengths import histogram, length_range
from cardsmith.play.result import Simulation
from cardsmith.play.settle import settle
from cardsmith.play.setup import PlayOptions
from cardsmith.play.wording import describe_repeats, describe_setup, verdict


def check_play(deck: Deck, options: PlayOptions, progress: Progress = silent) -> Simulation:
    """Refuses options that do not suit the game, and a deck that cannot be played."""
    setup, notes = settle(game_of(deck), options)
    supply = lay_out(deck, setup)
    driver = Driver(setup, supply, progress)
    run = driver.run()
    fresh = freshness(driver, supply)
    minutes = length_range(run.questions, setup.pace / 60)
    penalised = setup.rules.modes_with("penalty")
    balance = best_penalty(driver, penalised[0]) if penalised else hardest_category(driver, run)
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
        trace=driver.trace() if options.trace else (),
        findings=tuple(notes),
    )
