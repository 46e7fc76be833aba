"""`cardsmith import`."""

from pathlib import Path
from typing import Annotated

import typer

from cardsmith.cli.options import DEFAULT_DECK, Json, example
from cardsmith.cli.output import progress_bar, show_json
from cardsmith.cli.read_options import pairs


def add_commands(app: typer.Typer) -> None:
    epilog = example(
        "import questions.xlsx",
        "import quiz.csv --map question=B --map answer=Solution",
        "import questions.xlsx --results results-*.csv",
    )
    app.command("import", epilog=epilog)(import_files)


def import_files(
    files: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="[FILE...]",
            help="Spreadsheets, CSV, JSON, text or Word. With none, those of the last import.",
        ),
    ] = None,
    output: Annotated[
        Path, typer.Option("-o", "--output", metavar="DECK", help="The deck to write or update.")
    ] = DEFAULT_DECK,
    game: Annotated[
        str | None,
        typer.Option(
            "--game",
            metavar="GAME",
            help="moot, maailmatrivia, quiz or your own FILE.toml. Usually told from the data.",
        ),
    ] = None,
    title: Annotated[
        str | None, typer.Option("--title", metavar="TEXT", help="The deck's name, as printed.")
    ] = None,
    sheet: Annotated[
        list[str] | None,
        typer.Option("--sheet", metavar="NAME", help="Read only this sheet. May be repeated."),
    ] = None,
    columns: Annotated[
        list[str] | None,
        typer.Option(
            "--map",
            metavar="FIELD=COLUMN",
            help="Say which column holds a field, by header or letter. May be repeated.",
        ),
    ] = None,
    category: Annotated[
        list[str] | None,
        typer.Option(
            "--category", metavar="OLD=NEW", help="Read one category as another. May be repeated."
        ),
    ] = None,
    reading: Annotated[
        list[str] | None,
        typer.Option("--reading", metavar="NAME", help="Take a reading that an import offered."),
    ] = None,
    results: Annotated[
        list[Path] | None,
        typer.Option("--results", metavar="FILE", help="Add playtesters' results files."),
    ] = None,
    redeal: Annotated[
        bool, typer.Option("--redeal", help="Deal and number the cards afresh.")
    ] = False,
    replace: Annotated[
        bool,
        typer.Option(
            "--replace",
            help="Allow another game or the loss of most questions, and forget earlier options.",
        ),
    ] = False,
    skip_invalid: Annotated[
        bool | None,
        typer.Option(
            "--skip-invalid/--no-skip-invalid",
            help="Leave out rows with errors, and import the rest.",
            show_default=False,
        ),
    ] = None,
    strict: Annotated[bool, typer.Option("--strict", help="Treat warnings as errors.")] = False,
    verbose: Annotated[
        bool, typer.Option("--verbose", help="Show each column used, and all that was passed over.")
    ] = False,
    as_json: Json = False,
) -> None:
    """Check a spreadsheet and store it as a deck."""
    from cardsmith.cli.import_screen import show_import
    from cardsmith.project.importing import import_deck

    with progress_bar() as progress:
        imported = import_deck(
            files or (),
            output,
            game=game,
            title=title,
            sheets=sheet or (),
            columns=pairs(columns, "--map", "question=B"),
            categories=pairs(category, "--category", "Science=Nature"),
            readings=reading or (),
            results=results or (),
            redeal=redeal,
            replace=replace,
            skip_invalid=skip_invalid,
            strict=strict,
            progress=progress,
        )
    if as_json:
        show_json(imported.to_json())
    else:
        show_import(imported, verbose)
