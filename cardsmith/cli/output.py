"""Everything that reaches the terminal: lines, findings, JSON and the progress bar."""

import json
import os
import re
import shutil
import sys
import textwrap
import threading
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any

import typer

from cardsmith.model.findings import SEVERITIES, Finding
from cardsmith.model.fixes import ChangeSettings
from cardsmith.model.places import Location
from cardsmith.model.progress import Progress, silent
from cardsmith.words.phrases import counted, listed, quoted
from cardsmith.words.settings import as_flags

# A cell's text must not be able to move the cursor or recolour the terminal.
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_HEADINGS = {"error": ("Error", "red"), "warning": ("Warning", "yellow"), "info": ("Note", "cyan")}
_STALE = 8  # frames after which the last step reported no longer says what is being done
Colour = str | tuple[int, int, int] | None


def width() -> int:
    return max(40, min(shutil.get_terminal_size((100, 24)).columns, 110))


def styled(text: str, colour: Colour = None, bold: bool = False) -> str:
    """Text made safe for a terminal, in a named or `#rrggbb` colour unless NO_COLOR is set."""
    text = _CONTROL.sub(" ", text)
    if os.environ.get("NO_COLOR") or not (colour or bold):
        return text
    if isinstance(colour, str) and colour.startswith("#"):
        red, green, blue = bytes.fromhex(colour[1:])
        colour = (red, green, blue)
    return typer.style(text, fg=colour, bold=bold or None)


def say(
    text: str = "", colour: Colour = None, bold: bool = False, indent: int = 0, err: bool = False
) -> None:
    """One paragraph. It is wrapped on a terminal, and stays one line in a pipe or a log."""
    lines = [text]
    if (sys.stderr if err else sys.stdout).isatty():
        room = width() - indent - 1
        lines = textwrap.wrap(text, room, break_long_words=False, break_on_hyphens=False) or [""]
    for line in lines:
        typer.echo(" " * indent + styled(line, colour, bold), err=err)


def bar(share: float, length: int, colour: Colour = None) -> str:
    """A bar that fills `share` of `length` characters, for a line given to `typer.echo`."""
    filled = min(length, max(round(share * length), 1 if share > 0 else 0))
    return styled("█" * filled, colour) + " " * (length - filled)


def show_json(data: Mapping[str, Any]) -> None:
    """ASCII only, so that it survives any console."""
    typer.echo(json.dumps(data, indent=2, allow_nan=False))


def show_findings(
    findings: Iterable[Finding], err: bool = False, name_files: bool = False, most: int | None = 5
) -> None:
    """Findings by kind, worst first. Past the first `most` of a kind, a count."""
    groups: dict[tuple[str, str], list[Finding]] = {}
    files = set()
    for finding in sorted(findings, key=lambda f: SEVERITIES.index(f.severity)):
        groups.setdefault((finding.severity, finding.kind), []).append(finding)
        files |= {location.file for location in finding.locations}
    name_files = name_files or len(files) > 1
    for (severity, kind), group in groups.items():
        word, colour = _HEADINGS[severity]
        shown = len(group) if most is None else 10 if severity == "error" else most
        heading = word if len(group) == 1 else counted(len(group), word.lower())
        say(f"{heading}: {kind.replace('-', ' ')}", colour, bold=True, err=err)
        for finding in group[:shown]:
            say(located(finding, name_files, 4), indent=2, err=err)
            if kind == "ambiguous":
                show_readings(
                    [fix for fix in finding.fixes if isinstance(fix, ChangeSettings)], err
                )
        if rest := group[shown:]:
            places = (at for finding in rest for at in finding.locations)
            where = listed(cell_names(places, name_files), most=8)
            more = f"And {len(rest):,} more" + (f", at {where}" if where else "")
            say(f"{more}. --json lists them all.", indent=2, err=err)


def show_readings(fixes: Iterable[ChangeSettings], err: bool, with_options: bool = True) -> None:
    """The ways to read a file, each with the first questions that it gives."""
    for number, fix in enumerate(fixes, 1):
        say(err=err)
        options = f" ({as_flags(*fix.settings)})" * with_options
        say(f"{number}. {fix.label}{options}", bold=True, indent=2, err=err)
        for question, answer in fix.preview:
            say(question_and_answer(question, answer), indent=5, err=err)
    say(err=err)


def question_and_answer(question: str, answer: str) -> str:
    """Both on one line."""
    shown = quoted(answer, 32)[1:-1]
    return f"{quoted(question, width() - len(shown) - 18)[1:-1]}  →  {shown}"


def cell_names(locations: Iterable[Location], name_files: bool) -> list[str]:
    return list(
        dict.fromkeys(f"{at.file} {at.cell}" if name_files else at.cell for at in locations)
    )


def located(finding: Finding, name_files: bool, most: int) -> str:
    """A finding's message, after its first few cells."""
    where = listed(cell_names(finding.locations, name_files), most=most)
    return f"{where}: {finding.message}" if where else finding.message


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """A bar on standard error: only on a terminal, and only once the work has taken a while.

    A thread draws it, so that it also shows and moves during work that reports no steps.
    """
    if not sys.stderr.isatty():
        yield silent
        return
    reports: deque[tuple[str, int, int]] = deque(maxlen=1)
    finished = threading.Event()
    drawer = threading.Thread(target=_draw_progress, args=(reports, finished), daemon=True)
    drawer.start()
    try:
        yield lambda task, done, total: reports.append((task, done, total))
    finally:
        finished.set()
        drawer.join()


def _draw_progress(reports: deque[tuple[str, int, int]], finished: threading.Event) -> None:
    line, drawn, quiet = "", 0, _STALE
    with suppress(OSError):  # the terminal has gone
        while not finished.wait(0.1 if drawn else 0.5):
            quiet = 0 if reports else quiet + 1
            if reports:
                task, done, total = reports.pop()
                share = min(done / max(total, 1), 1)
                line = f"{styled(task)[: width() - 32]} [{bar(share, 22)}] {share:4.0%}"
            elif quiet >= _STALE:
                line = f"Working [{' ' * abs(quiet % 38 - 19) + '███':22}]"
            # The cursor waits at the start of the line, so that a notice writes over the bar.
            typer.echo(f"\r{line:{drawn}}\r", nl=False, err=True)
            drawn = len(line)
        if drawn:
            typer.echo(f"\r{'':{drawn}}\r", nl=False, err=True)
