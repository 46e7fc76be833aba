"""Printing again each time its spreadsheet is saved."""

import time
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, nullcontext
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path

from cardsmith.model.deck import Deck
from cardsmith.model.errors import CardsmithError, UsageError
from cardsmith.model.findings import Finding
from cardsmith.model.pictures import identity_of
from cardsmith.model.progress import Progress, silent
from cardsmith.project.audit import audit_findings
from cardsmith.project.drafts import DraftedFile
from cardsmith.project.options import Selection
from cardsmith.project.project import Project
from cardsmith.project.reprints import read_record, record_path
from cardsmith.project.results import Printed
from cardsmith.storage.files import LockedFileError

_LOOK_EVERY = 0.25  # seconds
_LOOKS_BETWEEN_TRIES = 6  # at a locked file
_BOX = ("deck", "board", "board-tiles", "values", "pieces", "rules", "box", "order")

FileState = tuple[int, int, int] | None


@dataclass(frozen=True, slots=True)
class Attempt:
    """One print, or its `error`. `new` findings were not there at the last success.

    To withdraw the `drafts`, the record and then the PDFs, is to undo the watch.
    """

    drafts: tuple[DraftedFile, ...]
    printed: Printed | None = None
    error: CardsmithError | None = None
    new: tuple[Finding, ...] = ()
    mended: int = 0
    withdrawn: Path | None = None  # an earlier draft's PDF, of which no card is wanted now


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
    it works, and reported only once. Each is numbered and recorded as if it were the first.
    """
    assert not isinstance(project.source, Deck)
    given = selection.since
    since = None if given is None else read_record(project, given)
    # Another job may bring a record up to date. An import into a deck file is no print.
    follows_box = isinstance(given, (str, Path)) and str(given).endswith(".printed.json")
    named = chain.from_iterable(project.settings.files().values())
    path, also = project.path(project.source), [project.settings_file, *map(project.path, named)]
    files = [path, *also]
    known: dict[Hashable, Finding] = {}
    first, locked = True, False
    outputs = [output / f"{name}.pdf" for name in _BOX] if job is Project.print_all else [output]
    pdf, *parts = (DraftedFile(project.path(each)) for each in outputs)
    drafts = (record := DraftedFile(record_path(pdf.path)), pdf, *parts)
    while True:
        states = dict(zip(files, _states(files), strict=True))
        was_locked, locked = locked, False
        try:
            with working() as progress, ExitStack() as stack:
                for each in (pdf, *parts):
                    stack.enter_context(each.drafting())
                stack.enter_context(record.afresh())
                if given and follows_box and not first:
                    since = read_record(project, given)
                project = replace(project, progress=progress)
                opened = project.open(since.deck if since else None)
                files = list(dict.fromkeys([path, *opened.files, *opened.pictures, *also]))
                states = dict(zip(files, _states(files), strict=True)) | states
                audited = audit_findings(opened.deck, progress=progress)
                printed = job(
                    project.with_source(opened.deck), output, selection._replace(since=since)
                )
            if stale := not printed.cards and pdf.is_draft:
                pdf.withdraw()
        except CardsmithError as error:
            if first and (isinstance(error, UsageError) or states[path] is None):
                raise
            locked = isinstance(error, LockedFileError)
            if not (locked and was_locked):
                yield Attempt(drafts, error=error)
        else:
            found = [*opened.findings, *audited, *printed.findings]
            now = {_identity(finding, opened.deck): finding for finding in found}
            mended = max(_faults(known.values()) - _faults(now.values()), 0)
            new = tuple(finding for key, finding in now.items() if key not in known)
            known = now
            yield Attempt(drafts, printed, None, new, mended, pdf.path if stale else None)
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
