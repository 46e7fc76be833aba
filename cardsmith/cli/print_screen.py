"""A finished print on the terminal, and the prints of `--watch`."""

import time
from collections.abc import Callable
from pathlib import Path

from cardsmith.cli.output import say, show_findings
from cardsmith.cli.progress import progress_bar
from cardsmith.project.options import Selection
from cardsmith.project.project import Project
from cardsmith.project.results import Printed
from cardsmith.storage.files import LockedFileError
from cardsmith.words.catalogue import sentence
from cardsmith.words.phrases import counted, listed, number_runs


def show_printed(printed: Printed, since: object = None) -> None:
    if printed.findings:
        show_findings(printed.findings)
        say()
    for part in printed.parts:
        pages = counted(part.pages, "page")
        say(f"Wrote {part.file} ({pages}): {part.description}.", "green", bold=True)
    if since and printed.cards:
        say(f"Changed or new since {since}: {_cards(printed.cards)}.", indent=2)
    elif since:
        say(f"Nothing to print: no card that was asked for has changed since {since}.", bold=True)
        say("To print a card again, name it with --cards, and leave --since out.", indent=2)
    _show_left_out(printed)
    if printed.parts and printed.language_note:
        say(printed.language_note, indent=2)
    if printed.advice:
        say(printed.advice, indent=2)


def show_attempts(
    project: Project,
    job: Callable[[Project, Path, Selection], Printed],
    output: Path,
    selection: Selection,
) -> None:
    """Print on each save, until Ctrl-C."""
    from cardsmith.project import watch  # loads the audit

    waiting = f"Watching {project.source} for the next save. Press Ctrl-C to stop."
    try:
        for each in watch.attempts(project, job, output, selection, progress_bar):
            clock = time.strftime("%H:%M:%S")
            if each.error:
                faults = (f for f in each.error.findings if f.severity != "info")
                show_findings(faults, closing=str(each.error))
                say(f"{clock} Not printed. {each.error}", "red", bold=True)
            if each.printed:
                show_findings(each.new)
                mended = f" {counted(each.mended, 'warning')} mended." if each.mended else ""
                files = listed(part.file for part in each.printed.parts)
                done = f"Wrote {files}." if files else "Nothing to print."
                say(f"{clock} {done}{mended}", "green", bold=True)
                _show_left_out(each.printed)
            if each.outdated:
                say(sentence("project.outdated_pdf", path=each.outdated), "yellow", indent=2)
            locked = isinstance(each.error, LockedFileError)
            say("It will be printed as soon as the file is free." if locked else waiting)
    except KeyboardInterrupt:
        say("Stopped watching.")


def _show_left_out(printed: Printed) -> None:
    if printed.removed:
        say(f"Take out of the box: {_cards(printed.removed)}.", "yellow", indent=2)
    if printed.skipped:
        say(f"Left out, as they cannot be printed: {_cards(printed.skipped)}.", "yellow", indent=2)


def _cards(numbers: tuple[int, ...]) -> str:
    return f"{'card' if len(numbers) == 1 else 'cards'} {', '.join(number_runs(numbers))}"
