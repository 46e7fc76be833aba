"""Printing again each time its spreadsheet is saved."""

import time
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path

from cardsmith.model.deck import Deck
from cardsmith.model.errors import CardsmithError, UsageError
from cardsmith.model.findings import Finding
from cardsmith.model.pictures import identity_of
from cardsmith.model.progress import Progress, silent
from cardsmith.project.audit import audit_findings
from cardsmith.project.options import Selection
from cardsmith.project.project import Project
from cardsmith.project.reprints import read_record
from cardsmith.project.results import Printed
from cardsmith.storage.files import LockedFileError, is_same

_LOOK_EVERY = 0.25  # seconds
_LOOKS_BETWEEN_TRIES = 6  # at a locked file

FileState = tuple[int, int, int] | None


@dataclass(frozen=True, slots=True)
class Attempt:
    """One print, or its `error`. `new` findings were not there at the last success."""

    printed: Printed | None = None
    error: CardsmithError | None = None
    new: tuple[Finding, ...] = ()
    mended: int = 0
    outdated: Path | None = None  # an earlier attempt's PDF, of which no card is wanted now


def attempts(
    project: Project,
    job: Callable[[Project, Path, Selection], Printed],
    output: Path,
    selection: Selection,
    working: Callable[[], AbstractContextManager[Progress]] = lambda: nullcontext(silent),
    pause: Callable[[float], None] = time.sleep,
) -> Iterator[Attempt]:
    """Print now, and after every save of the source, the settings or their files, without end.

    `working` gives the progress of each attempt. One that meets a locked file is made again until
    it works, and reported only once.
    """
    assert not isinstance(project.source, Deck)
    # Read once, so that each reprint holds every change since the box was printed.
    since = None if selection.since is None else read_record(project, selection.since)
    named = chain.from_iterable(project.settings.files().values())
    path, also = project.path(project.source), [project.settings_file, *map(project.path, named)]
    files = [path, *also]
    known: dict[Hashable, Finding] = {}
    first, locked, pdf = True, False, None
    while True:
        states = dict(zip(files, _states(files), strict=True))
        was_locked, locked = locked, False
        selection = selection._replace(since=since)
        try:
            with working() as progress:
                project = replace(project, progress=progress)
                opened = project.open(since.deck if since else None)
                files = list(dict.fromkeys([path, *opened.files, *opened.pictures, *also]))
                states = dict(zip(files, _states(files), strict=True)) | states
                printed = job(project.with_source(opened.deck), output, selection)
                written = [*printed.files, *[project.settings_file] * project.save]
                own = [file for file in files if any(is_same(file, each) for each in written)]
                states |= zip(own, _states(own), strict=True)  # its own writing is no save
                audited = audit_findings(opened.deck, progress=progress)
        except CardsmithError as error:
            if first and (isinstance(error, UsageError) or states[path] is None):
                raise
            locked = isinstance(error, LockedFileError)
            if not (locked and was_locked):
                yield Attempt(error=error)
        else:
            found = [*opened.findings, *audited, *printed.findings]
            now = {_identity(finding, opened.deck): finding for finding in found}
            mended = max(_faults(known.values()) - _faults(now.values()), 0)
            new = tuple(finding for key, finding in now.items() if key not in known)
            known = now
            if since:  # what this print replaced is owed from now on, even if the edit is undone
                owed = dict.fromkeys((*printed.cards, *printed.removed), ("", ""))
                since = since._replace(marks={**since.marks, **owed})
            outdated = None if printed.cards else pdf
            pdf = printed.parts[0].file if printed.cards else pdf
            yield Attempt(printed, new=new, mended=mended, outdated=outdated)
        first = False
        _wait(files, [states[file] for file in files], locked, pause)


def _faults(findings: Iterable[Finding]) -> int:
    return sum(finding.severity != "info" for finding in findings)


def _identity(finding: Finding, deck: Deck) -> Hashable:
    """What stays the same about a finding when rows move and ids are dealt anew."""
    questions = [deck.by_id[id_] for id_ in finding.ids if id_ in deck.by_id]
    texts = sorted((q.question, identity_of(q.picture)) for q in questions)
    return finding.kind, tuple(texts) or finding.message


def _wait(
    files: Sequence[Path], seen: list[FileState], locked: bool, pause: Callable[[float], None]
) -> None:
    """Until the files have changed and then stood still, so that a save is not read half-way."""
    last, looks = seen, 0
    while not (locked and looks == _LOOKS_BETWEEN_TRIES):
        pause(_LOOK_EVERY)
        now = _states(files)
        if now != seen and now == last:
            return
        last, looks = now, looks + 1


def _states(files: Iterable[Path]) -> list[FileState]:
    def state(path: Path) -> FileState:
        try:
            status = path.stat()
        except OSError:
            return None
        return status.st_mtime_ns, status.st_size, status.st_ino

    return [state(path) for path in files]
