"""`cardsmith import`."""

from pathlib import Path

from cardsmith.cli.commands import Option, Report, command
from cardsmith.cli.options import READING, output
from cardsmith.project.decks import DECK_FILE
from cardsmith.project.options import ImportRequest
from cardsmith.project.project import Project

_FILES = "Spreadsheets, CSV, JSON, text or Word. With none, those of the last import."
_REPLACE = "Allow another game or the loss of most questions, and forget earlier options."


@command(
    "import",
    Option("", "FILE", _FILES, repeated=True, field="files"),
    output("DECK", "The deck to write or update."),
    *READING,
    Option("--title", "TEXT", "The deck's name, as printed."),
    Option("--results", "FILE", "Add playtesters' results files.", repeated=True),
    Option("--redeal", help="Deal and number the cards afresh."),
    Option("--replace", help=_REPLACE),
    Option("--strict", help="Treat warnings as errors."),
    Option("--verbose", help="Show each column used, what was passed over, and what changed."),
    examples=(
        "questions.xlsx",
        "quiz.csv --map question=B --map answer=Solution",
        "questions.xlsx --results results-*.csv",
    ),
)
def import_files(
    project: Project,
    request: ImportRequest,
    output: Path = Path(DECK_FILE),
    verbose: bool = False,
    as_json: bool = False,
) -> Report:
    """Check a spreadsheet and store it as a deck."""
    from cardsmith.cli.import_screen import show_import

    imported = project.import_files(output, request._replace(true_edits=as_json))
    return Report(imported, lambda: show_import(imported, verbose))
