"""`cardsmith audit`."""

from pathlib import Path
from typing import Annotated

import typer

from cardsmith.cli.options import DEFAULT_DECK, DeckArgument, Json, example
from cardsmith.cli.output import progress_bar, say, show_json


def audit(
    deck: DeckArgument = DEFAULT_DECK,
    against: Annotated[
        list[Path] | None,
        typer.Option(
            metavar="DECK",
            help="Also look for repeats of this earlier deck or spreadsheet. May be repeated.",
        ),
    ] = None,
    deep: Annotated[
        bool,
        typer.Option(
            "--deep", help="Find more paraphrases with a sentence model, which is fetched once."
        ),
    ] = False,
    html: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Write a page with charts, findings and the questions."),
    ] = None,
    xlsx: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a work list, one finding a row.")
    ] = None,
    font: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="A font that you will print with. May be repeated."),
    ] = None,
    everything: Annotated[
        bool, typer.Option("--all", help="List every finding, not only what fits one screen.")
    ] = False,
    strict: Annotated[
        bool, typer.Option("--strict", help="Exit with status 1 if there are warnings.")
    ] = False,
    as_json: Json = False,
) -> None:
    """Check the questions: duplicates, give-aways, fit, and the spread of difficulty."""
    from cardsmith.cli.audit_screen import show_audit
    from cardsmith.project.audit import audit_deck

    with progress_bar() as progress:
        result = audit_deck(
            deck,
            against=against or (),
            deep=deep,
            html=html,
            xlsx=xlsx,
            fonts=font or (),
            strict=strict,
            progress=progress,
            notify=lambda notice: say(notice, err=True),
        )
    if as_json:
        show_json(result.to_json())
    else:
        show_audit(result, everything)
    if not result.ok:
        raise typer.Exit(1)


def add_commands(app: typer.Typer) -> None:
    examples = example("audit", "audit --html audit.html", "audit new.xlsx --against deck.json")
    app.command(epilog=examples)(audit)
