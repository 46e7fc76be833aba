"""`cardsmith audit`."""

from cardsmith.cli.commands import Option, Report, command
from cardsmith.cli.options import DECK, FONTS, SIZE, STYLE, repeatable
from cardsmith.cli.progress import notify
from cardsmith.project.options import AuditRequest
from cardsmith.project.project import Project


@command(
    "audit",
    DECK,
    repeatable("--against", "DECK", "Also look for repeats of this earlier deck or spreadsheet."),
    Option("--deep", help="Find more paraphrases with a sentence model, which is fetched once."),
    Option("--html", "FILE", "Write a page with charts, findings and the questions."),
    Option("--xlsx", "FILE", "Write a work list, one finding a row."),
    SIZE._replace(help="The size that you will print at, as for print deck."),
    STYLE._replace(help="The style that you will print in."),
    FONTS._replace(help="A font that you will print with. May be repeated."),
    Option("--all", help="List every finding, not only what fits one screen.", field="everything"),
    Option("--strict", help="Exit with status 1 if there are warnings."),
    examples=("", "--html audit.html", "new.xlsx --against deck.json"),
)
def audit(
    project: Project, request: AuditRequest, everything: bool = False, as_json: bool = False
) -> Report:
    """Check the questions: duplicates, give-aways, fit, and the spread of difficulty."""
    from cardsmith.cli.audit_screen import show_audit

    result = project.audit(request._replace(notify=notify, true_edits=as_json))
    return Report(result, lambda: show_audit(result, everything))
