"""Everything that reaches the terminal: lines, findings, JSON and the progress bar."""

import json
import os
import re
import shutil
import sys
import textwrap
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import typer

from cardsmith.deck.findings import SEVERITIES, Finding
from cardsmith.deck.phrases import counted, listed
from cardsmith.deck.progress import Progress, silent

# A cell's text must not be able to move the cursor or recolour the terminal.
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_HEADINGS = {"error": ("Error", "red"), "warning": ("Warning", "yellow"), "info": ("Note", "cyan")}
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


def show_findings(findings: Iterable[Finding], most: int = 5, err: bool = False) -> None:
    """Findings by kind, worst first. Past `most` of a kind (twice that for errors), a count."""
    groups: dict[tuple[str, str], list[Finding]] = {}
    files = set()
    for finding in sorted(findings, key=lambda f: SEVERITIES.index(f.severity)):
        groups.setdefault((finding.severity, finding.kind), []).append(finding)
        files |= {location.file for location in finding.locations}
    for (severity, kind), group in groups.items():
        word, colour = _HEADINGS[severity]
        shown = 2 * most if severity == "error" else most
        heading = word if len(group) == 1 else counted(len(group), word.lower())
        say(f"{heading}: {kind.replace('-', ' ')}", colour, bold=True, err=err)
        for finding in group[:shown]:
            where = _cells([finding], len(files) > 1, 4)
            say(f"{where}: {finding.message}" if where else finding.message, indent=2, err=err)
        if rest := group[shown:]:
            where = _cells(rest, len(files) > 1, 8)
            more = f"And {len(rest):,} more" + (f", at {where}" if where else "")
            say(f"{more}. --json lists them all.", indent=2, err=err)


def _cells(findings: Sequence[Finding], name_files: bool, most: int) -> str:
    locations = (location for finding in findings for location in finding.locations)
    names = (f"{at.file} {at.cell}" if name_files else at.cell for at in locations)
    return listed(dict.fromkeys(names), most=most)


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """A bar on standard error: only on a terminal, and only once the work has taken a while."""
    if not sys.stderr.isatty():
        yield silent
        return
    due = time.monotonic() + 0.7
    drawn = 0

    def draw(task: str, done: int, total: int) -> None:
        nonlocal due, drawn
        if (now := time.monotonic()) >= due:
            share = min(done / max(total, 1), 1)
            line = f"{styled(task)[: width() - 32]} [{bar(share, 22)}] {share:4.0%}"
            typer.echo("\r" + line.ljust(drawn), nl=False, err=True)
            due, drawn = now + 0.1, len(line)

    try:
        yield draw
    finally:
        if drawn:
            typer.echo("\r" + " " * drawn + "\r", nl=False, err=True)
