"""What every command says on the terminal: lines, findings and JSON."""

import json
import os
import re
import shutil
import sys
import textwrap
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from cardsmith.cli.console import echo, styled
from cardsmith.model.findings import SEVERITIES, Finding
from cardsmith.model.fixes import ChangeSettings
from cardsmith.model.places import Location
from cardsmith.words.phrases import counted, listed, quoted
from cardsmith.words.settings import as_flags

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
HEADINGS = {"error": ("error", "red"), "warning": ("warning", "yellow"), "info": ("note", "cyan")}
Colour = str | None


def width() -> int:
    return max(40, min(shutil.get_terminal_size((100, 24)).columns, 110))


def harmless(text: str) -> str:
    """A user's text, unable to move the cursor, recolour the terminal or reverse its line."""
    return _CONTROL.sub(" ", text)


def say(
    text: str = "", colour: Colour = None, bold: bool = False, indent: int = 0, err: bool = False
) -> None:
    """One paragraph. It is wrapped on a terminal, and stays one line in a pipe or a log."""
    lines = [text]
    if (sys.stderr if err else sys.stdout).isatty():
        room = width() - indent - 1
        lines = textwrap.wrap(text, room, break_long_words=False, break_on_hyphens=False) or [""]
    for line in map(harmless, lines):
        plain = os.environ.get("NO_COLOR") or not (colour or bold)
        echo(" " * indent + (line if plain else styled(line, colour, bold)), err)


def show_json(data: Mapping[str, Any]) -> None:
    """ASCII only, so that it survives any console."""
    echo(json.dumps(data, indent=2, allow_nan=False))


def show_findings(
    findings: Iterable[Finding],
    err: bool = False,
    name_files: bool = False,
    most: int | None = 5,
    flag: str = "--json",
    closing: str = "",
) -> None:
    """Findings by kind, worst first. Past the first `most` of a kind, the `flag` for the rest.

    `closing` is the sentence that the caller will say after them.
    """
    groups: dict[tuple[str, str], list[Finding]] = {}
    files = set()
    for finding in sorted(findings, key=lambda f: SEVERITIES.index(f.severity)):
        groups.setdefault((finding.severity, finding.kind), []).append(finding)
        files |= {location.file for location in finding.locations}
    name_files = name_files or len(files) > 1
    for (severity, kind), group in groups.items():
        word, colour = HEADINGS[severity]
        shown = len(group) if most is None else 10 if severity == "error" else most
        heading = word.title() if len(group) == 1 else counted(len(group), word)
        say(f"{heading}: {kind.replace('-', ' ')}", colour, bold=True, err=err)
        for finding in group[:shown]:
            say(located(finding, name_files, 4), indent=2, err=err)
            if readings := _readings(finding):
                show_readings(readings, err)
        if rest := group[shown:]:
            places = (at for finding in rest for at in finding.locations)
            where = listed(cell_names(places, name_files), most=8)
            more = f"And {len(rest):,} more" + (f", at {where}" if where else "")
            say(f"{more}. {flag} lists them all.", indent=2, err=err)
        for fix in _unsaid_fixes(group, closing):
            say(f"{fix.label}: {as_flags(*fix.settings)}", indent=2, err=err)


def _readings(finding: Finding) -> list[ChangeSettings]:
    return [
        f for f in finding.fixes if isinstance(f, ChangeSettings) and finding.kind == "ambiguous"
    ]


def _unsaid_fixes(group: Sequence[Finding], closing: str) -> list[ChangeSettings]:
    """The other settings that would settle all of these findings, if no sentence names them."""
    said = f"{group[0].message} {closing}"
    return [
        fix
        for fix in group[0].fixes
        if isinstance(fix, ChangeSettings)
        and fix not in _readings(group[0])
        and any(as_flags(setting) not in said for setting in fix.settings)
        and all(fix in finding.fixes for finding in group)
    ]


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
