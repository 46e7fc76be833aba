"""A simulation on the terminal."""

from collections.abc import Sequence

from cardsmith.cli.output import say, show_findings
from cardsmith.cli.tables import BarCell, Cell, show_table
from cardsmith.play.lengths import span
from cardsmith.play.result import Comparison, Simulation
from cardsmith.play.wording import percent


def show_simulation(result: Simulation) -> None:
    if result.comparison and len(result.variants) > 1:
        _show_comparison(result.comparison, result.variants)
        return
    say(result.verdict, bold=True)
    _section("Who wins")
    _wins(result)
    _section(f"How long a game takes, at {result.pace:g} seconds a question")
    _lengths(result)
    _section("Repeated questions", result.repeats)
    _section("Advice", *(advice.message for advice in result.advice))
    notes = result.comparison.notes if result.comparison else ()
    _section("What was played", result.setup, result.chances, *notes)
    if result.findings:
        say()
        show_findings(result.findings)
    _trace("The first game, move by move", result.trace)


def _show_comparison(table: Comparison, variants: Sequence[Simulation]) -> None:
    say(table.verdict, bold=True)
    say()
    figures = len(table.headings) - table.settings
    show_table([table.headings, *table.rows], "<" * table.settings + ">" * figures, indent=2)
    _section("What was played", table.legend, *table.notes, variants[0].chances)
    if findings := {f.message + str(f.cells): f for each in variants for f in each.findings}:
        say()
        show_findings(findings.values())
    for name, variant in zip(table.names, variants, strict=True):
        _trace(f"The first game ({name}), move by move", variant.trace)


def _trace(heading: str, lines: Sequence[str]) -> None:
    if lines:
        _section(heading)
        for number, line in enumerate(lines):
            say(line, indent=4 if number and not line.startswith("Turn ") else 2)


def _section(heading: str, *paragraphs: str) -> None:
    say()
    say(heading, bold=True)
    for paragraph in paragraphs:
        say(paragraph, indent=2)


def _wins(result: Simulation) -> None:
    names = ("The players", "Blue") if result.mode == "collectivist" else result.seats
    colours = {"Red": "red", "Blue": "blue"}
    seats = zip(names, result.seats, result.wins, result.margins, strict=True)
    rows: list[list[Cell]] = []
    for name, seat, share, margin in seats:
        drawn = BarCell(share / max(result.wins), colours.get(seat, "cyan"))
        rows.append([name, drawn, f"{share:.1%} ± {margin:.1%}"])
    show_table(rows, "<=>", indent=2)


def _lengths(result: Simulation) -> None:
    spreads = {"Questions": result.questions, "Turns": result.turns, "Minutes": result.minutes}
    figures = [(name, f"{s.mean:,.1f}", span(s.p10, s.p90, " to ")) for name, s in spreads.items()]
    show_table([("", "average", "8 games in 10"), *figures], "<><", indent=2)
    say()
    tallest = max(each.share for each in result.histogram)
    rows: list[list[Cell]] = [["Questions", "Minutes", "Share of games", ""]]
    for each in result.histogram:
        drawn = BarCell(each.share / tallest, "cyan")
        rows.append([each.label, each.minutes, drawn, percent(each.share)])
    show_table(rows, ">>=>", indent=2)
