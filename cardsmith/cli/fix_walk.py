"""Going through the fixes on a terminal, one key for each."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from cardsmith.cli.console import echo
from cardsmith.cli.fix_screen import show_fix, show_fixed
from cardsmith.cli.keys import keyboard
from cardsmith.cli.output import HEADINGS, located, say
from cardsmith.cli.progress import progress_bar
from cardsmith.model.changes import is_cut
from cardsmith.model.findings import Finding
from cardsmith.model.fixes import EditCells
from cardsmith.model.places import Location
from cardsmith.project.fix_offers import OF_GROUPS, edit_fixes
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
    """The ids of the fixes that are taken. What an earlier cut has settled is passed over."""
    answers: list[EditCells | None] = []
    gone: set[Location] = set()
    asked: list[int] = []
    while (at := len(answers)) < len(steps):
        finding = steps[at][0]
        if not (fixes := _still_open(*steps[at], gone)):
            answers.append(None)
            continue
        say()
        say(f"{at + 1:,} of {len(steps):,}: {finding.kind}", HEADINGS[finding.severity][1], True)
        say(located(finding, several, 3), indent=2)
        numbered = {str(number): fix for number, fix in enumerate(fixes, 1)}
        for number, fix in numbered.items():
            show_fix(fix, number, several)
        others = "nsbq" if finding.kind == "conflict" else "nasbq"  # each needs the editor's eye
        echo(f"  Take it? [{'/'.join(['y', *list(numbered)[1:], *others])}] ", end="")
        key = next_key("".join(numbered) + "y" + others)
        if key == "q":
            break
        if key == "b":
            del answers[asked.pop() if asked else 0 :]
            gone = {place for fix in answers for place in _cut_by(fix)}
            continue
        asked.append(at)
        for other, own in steps[at:] if key in "as" else steps[at : at + 1]:
            if other.kind != finding.kind:
                break
            first = next(iter(_still_open(other, own, gone)), None)
            answers.append(None if key in "ns" else numbered.get(key, first))
            gone |= _cut_by(answers[-1])
    return [fix.id for fix in answers if fix]


def _still_open(
    finding: Finding, fixes: Sequence[EditCells], gone: set[Location]
) -> list[EditCells]:
    """The fixes that still do something once these questions are cut, and leave one of a group."""
    left = {*finding.locations} - gone
    if finding.kind in OF_GROUPS and len(left) < len({*finding.locations}):
        fixes = [fix for fix in fixes if len(left) > 1 and left - _cut_by(fix)]
    return [fix for fix in fixes if not (fix.changes and _questions_of(fix) <= gone)]


def _questions_of(fix: EditCells) -> set[Location]:
    return {change.origin.locate("question") for change in fix.changes}


def _cut_by(fix: EditCells | None) -> set[Location]:
    return _questions_of(fix) if fix and is_cut(fix) else set()
