"""Going through the fixes on a terminal, one key for each."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import typer

from cardsmith.cli.fix_screen import show_fix, show_fixed
from cardsmith.cli.keys import keyboard
from cardsmith.cli.output import HEADINGS, located, say
from cardsmith.cli.progress import progress_bar
from cardsmith.model.findings import Finding
from cardsmith.model.fixes import EditCells
from cardsmith.project.fix_offers import edit_fixes
from cardsmith.project.fixed import Fixed
from cardsmith.project.options import FixRequest
from cardsmith.project.project import Project
from cardsmith.storage.files import LockedFileError

_KEYS = """
y or 1 to 9 takes a fix, and n skips it. a takes the first for all of this kind, and
s skips them. b goes back. q writes what you have taken. Ctrl-C leaves the file as it is."""
_Step = tuple[Finding, Sequence[EditCells]]


def walk(project: Project, request: FixRequest, listed: Fixed) -> None:
    ways = ((f, [x for x in edit_fixes(f) if not x.by_hand][:9]) for f in listed.findings)
    if not (steps := [(finding, fixes) for finding, fixes in ways if fixes]):
        show_fixed(listed, request)
        return
    say(" ".join(_KEYS.split()))
    with keyboard() as key:
        taken = _ask(steps, len(listed.sources) > 1, key)
    say()
    if by_hand := len(listed.findings) - len(steps):
        say(f"cardsmith fix lists {by_hand:,} more, to be mended by hand.")
    if not taken:
        say("No fix was taken, so nothing was changed.")
        return
    request = request._replace(apply=taken, lenient=True)
    while True:
        try:
            with progress_bar() as progress:
                fixed = replace(project, progress=progress).fix(request)
        except LockedFileError as locked:  # the choices are too much work to lose
            say(f"{locked} Press r to try again, or q to give up.", "yellow")
            with keyboard() as key:
                if key("rq") == "q":
                    raise
        else:
            show_fixed(fixed, request)
            return


def _ask(steps: Sequence[_Step], several: bool, next_key: Callable[[str], str]) -> list[str]:
    """The ids of the fixes that are taken."""
    answers: list[str] = []
    asked: list[int] = []
    while (at := len(answers)) < len(steps):
        finding, fixes = steps[at]
        say()
        say(f"{at + 1:,} of {len(steps):,}: {finding.kind}", HEADINGS[finding.severity][1], True)
        say(located(finding, several, 3), indent=2)
        numbered = {str(number): fix for number, fix in enumerate(fixes, 1)}
        for number, fix in numbered.items():
            show_fix(fix, number, several)
        others = "nsbq" if finding.kind == "conflict" else "nasbq"  # each needs the editor's eye
        typer.echo(f"  Take it? [{'/'.join(['y', *list(numbered)[1:], *others])}] ", nl=False)
        key = next_key("".join(numbered) + "y" + others)
        if key == "q":
            break
        if key == "b":
            del answers[asked.pop() if asked else 0 :]
            continue
        asked.append(at)
        for other, own in steps[at:] if key in "as" else steps[at : at + 1]:
            if other.kind != finding.kind:
                break
            answers.append("" if key in "ns" else numbered.get(key, own[0]).id)
    return [id_ for id_ in answers if id_]
