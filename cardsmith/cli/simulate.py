"""`cardsmith simulate`."""

from typing import Annotated, Any

import typer

from cardsmith.cli.options import DEFAULT_DECK, DeckArgument, Json, example, option
from cardsmith.cli.output import progress_bar, show_json

_HELP = {
    "--mode": "MooT: collectivist or corporate (default: by --players). "
    "Maailmatrivia: standard (the default), ring or cards.",
    "--games": "How many games to play.",
    "--seed": "The same seed gives the same result.",
    "--players": "How many seats; a team is one seat (default 4).",
    "--skill": "The chance of knowing an answer, like 0.6, or one for each band or category. "
    "Give it several times to set each seat in turn (default: from the deck).",
    "--target": "MooT: the score to go past (default 60).",
    "--penalty": "Collectivist: a wrong answer moves blue this many times the roll (default 1).",
    "--bluff": "Corporate: the chance that a team challenges without knowing (default 0).",
    "--clockwise": "Maailmatrivia: move clockwise only.",
    "--team-size": "Maailmatrivia: the players in each team (default 1).",
    "--no-confer": "Team members answer in turn, rather than together.",
    "--time-limit": "Cards only: the agreed time (default 30).",
    "--pace": "The time that one question takes (default: 90 in MooT, 45 in Maailmatrivia).",
    "--trace": "Also tell the first game, move by move.",
}


def _option(name: str, metavar: str | None = None) -> Any:
    return option(name, metavar, _HELP[name])


def add_commands(app: typer.Typer) -> None:
    examples = example(
        "simulate",
        "simulate --mode collectivist --target 30 --penalty 2",
        "simulate --players 2 --skill 0.7 --skill 0.5 --trace",
    )
    app.command("simulate", epilog=examples)(_simulate)


def _simulate(
    deck: DeckArgument = DEFAULT_DECK,
    mode: Annotated[str | None, _option("--mode", "MODE")] = None,
    games: Annotated[int, _option("--games", "N")] = 10_000,
    seed: Annotated[int, _option("--seed", "N")] = 1,
    players: Annotated[int | None, _option("--players", "N")] = None,
    skill: Annotated[list[str] | None, _option("--skill", "P[,P...]")] = None,
    target: Annotated[int | None, _option("--target", "N")] = None,
    penalty: Annotated[int | None, _option("--penalty", "N")] = None,
    bluff: Annotated[float | None, _option("--bluff", "P")] = None,
    clockwise: Annotated[bool, _option("--clockwise")] = False,
    team_size: Annotated[int | None, _option("--team-size", "N")] = None,
    no_confer: Annotated[bool, _option("--no-confer")] = False,
    time_limit: Annotated[float | None, _option("--time-limit", "MINUTES")] = None,
    pace: Annotated[float | None, _option("--pace", "SECONDS")] = None,
    trace: Annotated[bool, _option("--trace")] = False,
    as_json: Json = False,
) -> None:
    """Play many games with the deck: who wins, how long it takes, when questions repeat."""
    from cardsmith.cli.simulate_screen import show_simulation
    from cardsmith.project.simulate import simulate

    with progress_bar() as progress:
        result = simulate(
            deck,
            mode=mode,
            games=games,
            seed=seed,
            players=players,
            skill=skill,
            target=target,
            penalty=penalty,
            bluff=bluff,
            clockwise=clockwise,
            team_size=team_size,
            no_confer=no_confer,
            time_limit=time_limit,
            pace=pace,
            trace=trace,
            progress=progress,
        )
    if as_json:
        show_json(result.to_json())
    else:
        show_simulation(result)
