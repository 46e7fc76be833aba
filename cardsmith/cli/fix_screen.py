"""What `fix` says: each fix as before and after, and what was written."""

import os
import sys
from collections import Counter
from collections.abc import Sequence

from cardsmith.cli.balance_screen import show_rebalancing
from cardsmith.cli.console import echo, styled
from cardsmith.cli.output import HEADINGS, harmless, located, say, show_findings, width
from cardsmith.mend.hunks import hunks_between
from cardsmith.model.changes import is_cut
from cardsmith.model.findings import Finding
from cardsmith.model.fixes import Edit, EditCells
from cardsmith.project.fix_offers import edit_fixes
from cardsmith.project.fixed import Fixed
from cardsmith.project.options import FixRequest
from cardsmith.words.phrases import counted, listed
from cardsmith.words.settings import as_flags

_MOST_EDITS = 4
_MOST_DONE = 10


def show_fixed(fixed: Fixed, request: FixRequest) -> None:
    if fixed.rebalance:
        show_rebalancing(fixed.rebalance, len(fixed.sources) > 1)
    if request.undo:
        say(f"Restored {listed(fixed.files)} to before the last fix.", "green", bold=True)
    elif fixed.applied:
        _show_written(fixed)
    elif fixed.rebalance and all(finding.kind == "rebalance" for finding in fixed.findings):
        _show_refused([fix for f in fixed.findings for fix in edit_fixes(f) if fix.by_hand])
        if fixed.files:
            say(f"{listed(fixed.files)} is a plain copy.")
    else:
        _show_list(fixed, request)
    if fixed.next_step:
        say(fixed.next_step)
    if not (request.has_choice or request.undo) and fixed.next_step and sys.stdout.isatty():
        say("With --in-place or -o and no choice, it asks about each fix in turn.")


def _show_list(fixed: Fixed, request: FixRequest) -> None:
    kinds: dict[str, list[Finding]] = {}
    findings = [f for f in fixed.findings if edit_fixes(f) or f.severity == "error"]
    for finding in findings:
        kinds.setdefault(finding.kind, []).append(finding)
    several = len(fixed.sources) > 1
    for kind, group in kinds.items():
        word, colour = HEADINGS[group[0].severity]
        say(f"{kind}: {counted(len(group), word)}", colour, bold=True)
        for finding in group:
            say(located(finding, several, 3), indent=2)
            for fix in edit_fixes(finding):
                show_fix(fix, fix.id, several)
        say()
    _show_notes(fixed)
    ready = [own for f in findings if (own := [x for x in edit_fixes(f) if not x.by_hand])]
    if not fixed.findings:
        chosen = " of that sort" if request.has_choice else ""
        how = " safely" * request.safe
        same = f" {listed(fixed.files)} is a plain copy." if fixed.files else ""
        say(f"Nothing{chosen} to fix{how} in {listed(fixed.sources)}.{same}", "green", bold=True)
        return
    safe, by_hand = sum(any(x.safe for x in own) for own in ready), len(findings) - len(ready)
    summary = f"{counted(len(ready), 'finding')} can be fixed" + f", {safe:,} safely" * bool(safe)
    say(summary + f"; {by_hand:,} must be mended by hand" * bool(by_hand) + ".", bold=True)


def show_fix(fix: EditCells, name: str, several: bool) -> None:
    """Under the `name` by which it is chosen."""
    say(f"{name}  {fix.label}{' (safe)' * fix.safe}", "cyan", indent=4)
    for edit in fix.edits[:_MOST_EDITS]:
        _show_edit(edit, several)
    if more := fix.edits[_MOST_EDITS:]:
        say(f"and {counted(len(more), 'more cell')}", indent=6)
    if fix.by_hand:
        say(fix.by_hand, "yellow", indent=6)


def _show_edit(edit: Edit, several: bool) -> None:
    at = edit.location
    cell = harmless(f"{at.file} {at.cell}" if several else at.cell)
    room = max(width() - len(cell) - 12, 30)
    hunks = hunks_between(edit.before, edit.after)
    start = hunks[0].start if hunks else 0
    tail = len(edit.before) - hunks[-1].end if hunks else 0
    old, new = (
        _marked(text, start, len(text) - tail, room, colour)
        for text, colour in ((edit.before, "red"), (edit.after, "green"))
    )
    if len(edit.before + edit.after) < room - 10:
        echo(f"      {cell}  {old}  →  {new}")
    else:
        echo(f"      {cell}  - {old}\n      {' ' * len(cell)}  + {new}")


def _marked(text: str, start: int, end: int, room: int, colour: str) -> str:
    """The text on one line with its change in colour, cut at both ends if need be."""
    if not text:
        return "(empty)"
    head, change, tail = (
        harmless(part.replace("\r", "").replace("\n", "↵").replace("\t", " "))
        for part in (text[:start], text[start:end], text[end:])
    )
    if len(head) > room // 2 and len(text) > room:
        head = "…" + head[-(room // 3) :]
    if len(tail) > room // 2 and len(text) > room:
        tail = tail[: room // 3] + "…"
    if change and not os.environ.get("NO_COLOR"):
        change = styled(change, colour, bold=True, underline=not change.strip())
    return head + change + tail


def _show_written(fixed: Fixed) -> None:
    several = len(fixed.sources) > 1
    taken = [(finding, fix) for finding in fixed.findings for fix in edit_fixes(finding)]
    done = [(finding, fix) for finding, fix in taken if not fix.by_hand]
    for _, fix in done[:_MOST_DONE]:
        show_fix(fix, fix.id, several)
    if rest := done[_MOST_DONE:]:
        say(f"and {len(rest):,} more. --json lists them all.", indent=4)
    kinds = Counter(finding.kind for finding, _ in done)
    which = listed(f"{count:,} {kind}" for kind, count in kinds.items())
    fixes = counted(len(done), "fix", "fixes")
    say(f"Wrote {fixes} to {listed(fixed.files)}: {which}.", "green", bold=True)
    if cut := {change.location for _, fix in done if is_cut(fix) for change in fix.changes}:
        say(f"That cuts {counted(len(cut), 'question')}. To bring one back, empty its Status cell.")
    _show_refused(fixed.refused)
    _show_notes(fixed)
    if fixed.backups:
        named = [("", str(fixed.files[0]))] * (len(fixed.files) == 1)
        back = as_flags(*named, ("undo", ""))
        say(f"The old version is kept as {listed(fixed.backups)}. To go back: cardsmith fix {back}")


def _show_notes(fixed: Fixed) -> None:
    """Every guess at an answer is shown, however many there are."""
    notes = [f for f in fixed.findings if not edit_fixes(f) and f.severity != "error"]
    several = len(fixed.sources) > 1
    show_findings((f for f in notes if f.kind != "unchecked-answer"), name_files=several)
    show_findings((f for f in notes if f.kind == "unchecked-answer"), name_files=several, most=None)


def _show_refused(refused: Sequence[EditCells]) -> None:
    if refused:
        say(f"{counted(len(refused), 'fix', 'fixes')} could not be written:", "yellow", bold=True)
    for fix in refused[:_MOST_DONE]:
        say(fix.by_hand, indent=2)
    if rest := refused[_MOST_DONE:]:
        say(f"And {len(rest):,} more. cardsmith fix lists them all.", indent=2)
