"""A simulation on the terminal."""

import typer

from cardsmith.cli.output import bar, say, show_findings, width
from cardsmith.play.lengths import span
from cardsmith.play.result import Simulation
from cardsmith.play.wording import percent


def show_simulation(result: Simulation) -> None:
    say(result.verdict, bold=True)
    _heading("Who wins")
    _wins(result)
    _heading(f"How long a game takes, at {result.pace:g} seconds a question")
    _lengths(result)
    _heading("Repeated questions")
    say(result.repeats, indent=2)
    _heading("Advice")
    for advice in result.advice:
        say(advice.message, indent=2)
    _heading("What was played")
    say(result.setup, indent=2)
    say(result.chances, indent=2)
    if result.findings:
        say()
        show_findings(result.findings)
    if result.trace:
        _heading("The first game, move by move")
        for number, line in enumerate(result.trace):
            say(line, indent=4 if number and not line.startswith("Turn ") else 2)


def _heading(text: str) -> None:
    say()
    say(text, bold=True)


def _wins(result: Simulation) -> None:
    names = ("The players", "Blue") if result.mode == "collectivist" else result.seats
    colours = {"Red": "red", "Blue": "blue"}
    room, length = max(map(len, names)), min(30, width() - 32)
    rows = zip(names, result.seats, result.wins, result.margins, strict=True)
    for name, seat, share, margin in rows:
        drawn = bar(share / max(result.wins), length, colours.get(seat, "cyan"))
        typer.echo(f"  {name:<{room}}  {drawn} {share:6.1%} ± {margin:.1%}")


def _lengths(result: Simulation) -> None:
    typer.echo(f"  {'':<9} {'average':>9}   8 games in 10")
    spreads = (
        ("Questions", result.questions),
        ("Turns", result.turns),
        ("Minutes", result.minutes),
    )
    for name, spread in spreads:
        typer.echo(f"  {name:<9} {spread.mean:9,.1f}   {span(spread.p10, spread.p90, ' to ')}")
    say()
    bars = result.histogram
    first = max(len("Questions"), *(len(b.label) for b in bars))
    second = max(len("Minutes"), *(len(b.minutes) for b in bars))
    tallest, length = max(b.share for b in bars), max(5, min(30, width() - first - second - 17))
    typer.echo(f"  {'Questions':>{first}}  {'Minutes':>{second}}  Share of games")
    for b in bars:
        drawn = bar(b.share / tallest, length, "cyan")
        typer.echo(f"  {b.label:>{first}}  {b.minutes:>{second}}  {drawn} {percent(b.share):>8}")
