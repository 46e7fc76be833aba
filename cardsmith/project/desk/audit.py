"""The audit of an open project: made in the background, and giving way to whoever is typing."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from threading import Lock, Thread, get_ident

from cardsmith.audit.kinds import in_order
from cardsmith.model.errors import CardsmithError
from cardsmith.model.findings import Finding
from cardsmith.project.audit import with_reading
from cardsmith.project.desk.state import Moment
from cardsmith.project.desk.view import DeskView
from cardsmith.project.fix_check import Taken
from cardsmith.project.fix_choice import chosen
from cardsmith.project.fix_offers import new_draft, with_offers, with_true_edits
from cardsmith.project.options import FixRequest
from cardsmith.project.project import Project

_SETTLED = 0.7  # seconds, in which a page has drawn what was just opened or changed
_QUIET = 0.4  # seconds without a preview, before the audit goes on
_QUIET_AFTER_A_KEY = 1.5  # by then the page has handed the edit in, which outdates the audit
IN_BACKGROUND: set[int] = set()  # the threads that are auditing unasked


@dataclass(frozen=True)
class Checked:
    """Every finding about one `view`, worst first, each fix with its true edits."""

    version: str
    view: DeskView
    findings: tuple[Finding, ...]

    @property
    def safe_fixes(self) -> list[Taken]:
        return chosen(self.findings, FixRequest(safe=True))


class _Outdated(Exception):
    pass


class Auditor:
    """`last` is the newest that was finished, which may be of an earlier version.

    `version` waits while the sheets are being read, and so the audit does.
    """

    def __init__(self, now: Callable[[], Moment], version: Callable[[], str]) -> None:
        self._now, self._version = now, version
        self._lock, self._quiet_from = Lock(), 0.0
        self._seen = "", 0.0
        self.last: Checked | None = None

    def current(self) -> Checked:
        """Waits for it."""
        with self._lock:
            while True:
                version, view, project = self._now()
                if self.last and self.last.version == version:
                    return self.last
                with suppress(_Outdated):
                    self.last = self._check(version, view, project)

    def start(self) -> None:
        """Has it made meanwhile, once the project has been as it is for a moment."""
        version, now = self._version(), time.monotonic()
        if self._seen[0] != version:
            self._seen = version, now
        done = self.last and self.last.version == version
        if now - self._seen[1] > _SETTLED and not (done or self._lock.locked()):
            Thread(target=self._quietly, daemon=True).start()

    def give_way(self, typing: bool = False) -> None:
        self._quiet_from = time.monotonic() + (_QUIET_AFTER_A_KEY if typing else _QUIET)

    def _quietly(self) -> None:
        IN_BACKGROUND.add(get_ident())
        with suppress(Exception):  # whoever asks for the audit is told
            self.current()
        IN_BACKGROUND.remove(get_ident())

    def _check(self, version: str, view: DeskView, project: Project) -> Checked:
        def progress(*_: object) -> None:
            while (rest := self._quiet_from - time.monotonic()) > 0:
                time.sleep(min(rest, _QUIET))
            if self._version() != version:
                raise _Outdated

        findings = [replace(f, fixes=(*f.fixes, *f.last_resorts)) for f in view.findings]
        if view.deck.questions:
            progress()
            try:
                audit = replace(project, progress=progress).audit()
            except CardsmithError as error:
                findings.append(Finding("settings", "error", error.args[0]))
            else:
                findings = with_reading(findings, audit.findings)
        draft, listed = new_draft(view.sheets.opened(), view.deck, fresh=True), list[Finding]()
        for finding in with_offers(in_order(findings), view.deck):
            progress()
            listed += with_true_edits([finding], draft)
        return Checked(version, view, tuple(listed))
