"""`cardsmith new`."""

from pathlib import Path
from typing import Annotated

import typer

from cardsmith.cli.options import Json, example
from cardsmith.cli.output import say, show_json


def new(
    game: Annotated[
        str,
        typer.Argument(metavar="GAME", help="moot, maailmatrivia, quiz, or your own FILE.toml."),
    ],
    output: Annotated[
        Path,
        typer.Option("--output", "-o", metavar="FILE", help="Where to write it. Never overwrites."),
    ] = Path("questions.xlsx"),
    as_json: Json = False,
) -> None:
    """Write a blank workbook to fill with questions."""
    from cardsmith.project.new import new_workbook

    made = new_workbook(game, output)
    if as_json:
        show_json(made.to_json())
        return
    say(f"Wrote {made.file}, a blank {made.title} workbook.", "green", bold=True)
    say("Write one question a row; its Guide sheet keeps count. Then save it, and run:")
    say(made.import_command, indent=2)


def add_commands(app: typer.Typer) -> None:
    app.command(epilog=example("new moot", "new maailmatrivia -o pub-quiz.xlsx"))(new)
