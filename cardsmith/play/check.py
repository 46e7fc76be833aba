"""The play-checker: from a deck and settings to the whole report."""

from math import sqrt

from cardsmith.model.deck import Deck
from cardsmith.model.progress import Progress, silent
from cardsmith.play.advice import best_penalty, hardest_category, more_cards
from cardsmith.play.driver import Driver
from cardsmith.play.freshness import freshness
from cardsmith.play.lengths import histogram, spread
from cardsmith.play.result import Simulation
from cardsmith.play.settings import Settings
from cardsmith.play.stock import lay_out
from cardsmith.play.wording import describe_repeats, describe_setup, verdict


def check_play(
    deck: Deck, settings: Settings, trace: bool = False, progress: Progress = silent
) -> Simulation:
    stock = lay_out(deck, settings)
    driver = Driver(settings, stock, progress)
    run = driver.run()
    fresh = freshness(driver, stock)
    margins = tuple(_margin(share, settings.games) for share in run.wins)
    minutes = spread(run.questions, settings.pace / 60)
    balance = best_penalty(driver) if settings.game.track else hardest_category(driver, run)
    return Simulation(
        verdict=verdict(settings, run.wins, margins, minutes, run.repeat_rate, fresh.games),
        setup=describe_setup(settings, stock),
        mode=settings.mode,
        games=settings.games,
        seed=settings.seed,
        seats=settings.seats,
        wins=run.wins,
        margins=margins,
        questions=spread(run.questions),
        turns=spread(run.turns),
        minutes=minutes,
        pace=settings.pace,
        histogram=histogram(run.questions, settings.pace),
        repeat_rate=run.repeat_rate,
        fresh_games=fresh.games,
        runs_out_first=settings.game.groups[fresh.first_repeats.most_common(1)[0][0]].key,
        repeats=describe_repeats(settings, stock, run.repeat_rate, fresh),
        skill_source=stock.source,
        chances=stock.explanation,
        advice=(balance, more_cards(driver, fresh.games, deck.spares)),
        trace=driver.trace() if trace else (),
    )


def _margin(share: float, games: int) -> float:
    """Half of Agresti and Coull's 95% interval, which stays honest at 0% and for few games."""
    centre = (share * games + 2) / (games + 4)
    return round(1.96 * sqrt(centre * (1 - centre) / (games + 4)), 5)
