"""`cardsmith new`."""

from pathlib import Path

from cardsmith.cli.commands import Option, Report, command
from cardsmith.cli.options import output
from cardsmith.cli.output import say
from cardsmith.project.new import new_workbook


@command(
    "new",
    Option("", "GAME", "moot, maailmatrivia, quiz, or your own FILE.toml.", field="game"),
    output("FILE", "Where to write it. Never overwrites."),
    examples=("moot", "maailmatrivia -o pub-quiz.xlsx"),
)
def new(game: str, output: Path = Path("questions.xlsx")) -> Report:
    """Write a blank workbook to fill with questions."""
    made = new_workbook(game, output)

    def screen() -> None:
        say(f"Wrote {made.file}, a blank {made.title} workbook.", "green", bold=True)
        say("Write one question a row; its Guide sheet keeps count. Then save it, and run:")
        say(made.import_command, indent=2)

    return Report(made, screen)
