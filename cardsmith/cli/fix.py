"""`cardsmith fix`."""

import sys

from cardsmith.cli.commands import Option, Report, command
from cardsmith.cli.options import DECK, output, repeatable
from cardsmith.cli.progress import notify
from cardsmith.project.options import FixRequest
from cardsmith.project.project import Project


@command(
    "fix",
    DECK,
    Option("--safe", help="Take only the fixes that cannot change a meaning."),
    repeatable("--kind", "KIND", "Take the first fix of each finding of this kind.", "kinds"),
    repeatable("--apply", "ID", "Take the fix with this id."),
    Option("--rebalance", help="Move questions to the bands that playtests show, keeping sizes."),
    repeatable("--against", "DECK", "Also fix repeats of this earlier deck."),
    Option("--deep", help="Also fix the repeats that audit --deep finds."),
    output("FILE", "Write a corrected copy."),
    Option("--in-place", help="Change the spreadsheet itself, and keep a backup."),
    Option("--undo", help="Restore the spreadsheet from its last backup."),
    examples=(
        "questions.xlsx",
        "--safe --in-place",
        "--kind typo -o corrected.xlsx",
        "--rebalance",
        "--undo",
    ),
)
def fix(project: Project, request: FixRequest, as_json: bool = False) -> Report:
    """Mend what the audit finds, in the spreadsheet itself.

    It only lists the fixes until it has both a choice and a place. On a terminal, with a place and
    no choice, it asks about each fix in turn.
    """
    from cardsmith.cli.fix_screen import show_fixed

    result = project.fix(request._replace(notify=notify))
    attended = sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()
    asks = request.has_place and not (request.has_choice or request.undo or as_json)
    if asks and attended:
        from cardsmith.cli.fix_walk import walk

        return Report(result, lambda: walk(project, request, result))
    return Report(result, lambda: show_fixed(result, request))
