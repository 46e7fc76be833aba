"""The kinds of finding: the order in which an editor should take them, and their titles."""

from collections.abc import Iterable

from cardsmith.model.findings import SEVERITIES, Finding
from cardsmith.words.catalogue import sentence

STOP_PRINTING = ("unfit", "glyph", "maths")
SUMMARIES = ("spread", "few-answers")  # notes whose words the reports give beside their charts
_TITLED = (
    "missing-answer",
    "broken-cell",
    *STOP_PRINTING,
    "conflict",
    "flagged",
    "duplicate",
    "inverse",
    "giveaway",
    "no-choices",
    "picture",
    "no-picture",
    "garbled",
    "misbanded",
    "band-order",
    "common-answer",
    "typo",
)
_RANKS = {kind: rank for rank, kind in enumerate((*_TITLED, *SUMMARIES, "withheld", "spares"))}


def title_of(kind: str) -> str:
    if kind in _TITLED:
        return sentence(f"audit.title_{kind}")
    return kind.replace("-", " ").capitalize()


def meaning_of(kind: str) -> str:
    return sentence(f"audit.meaning_{kind}") if kind in _TITLED else ""


def in_order(findings: Iterable[Finding]) -> list[Finding]:
    """Worst first, and each kind together. A kind's own findings keep their order."""
    return sorted(
        findings,
        key=lambda f: (SEVERITIES.index(f.severity), _RANKS.get(f.kind, len(_RANKS)), f.kind),
    )


def section_of(finding: Finding) -> str:
    """The part of a report that lists it. A kind's errors stand apart from its other findings."""
    return f"{finding.kind}-errors" if finding.severity == "error" else finding.kind


def by_kind(findings: Iterable[Finding]) -> dict[str, list[Finding]]:
    sections: dict[str, list[Finding]] = {}
    for finding in findings:
        sections.setdefault(section_of(finding), []).append(finding)
    return sections
