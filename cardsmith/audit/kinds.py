"""The kinds of finding as the reports name them, in the order that an editor should take them."""

from collections.abc import Iterable
from typing import NamedTuple

from cardsmith.model.findings import SEVERITIES, Finding


class Kind(NamedTuple):
    title: str
    meaning: str


KINDS = {
    "missing-answer": Kind("Missing answers", "These rows are not in the deck."),
    "broken-cell": Kind("Broken cells", "These rows are not in the deck."),
    "unfit": Kind("Too long", "The text does not fit its card, so printing will stop."),
    "glyph": Kind("Missing characters", "No font has a character, so printing will stop."),
    "conflict": Kind("Conflicts", "The same question, with answers that cannot both be right."),
    "flagged": Kind("Flagged by testers", "What playtesters found unclear or mistaken."),
    "duplicate": Kind("Duplicates", "The same fact, with the same answer."),
    "inverse": Kind("Inverses", "The same fact, asked the other way round."),
    "giveaway": Kind("Give-aways", "The front of the card shows an answer."),
    "no-choices": Kind("Missing choices", "The question points at choices that it does not have."),
    "garbled": Kind("Garbled text", "Letters damaged by a wrong encoding."),
    "misbanded": Kind("Misbanded", "Playtesters found it much easier or harder than declared."),
    "band-order": Kind("Order of difficulty", "A level is no harder than the one before it."),
    "common-answer": Kind("Common answers", "One answer is right so often that guessing pays."),
    "spread": Kind("Spread", ""),
    "few-answers": Kind("More playtesting", ""),
    "withheld": Kind("Withheld cards", ""),
    "spares": Kind("Spares", ""),
}
REPEATS = ("duplicate", "inverse", "conflict")
STOP_PRINTING = ("unfit", "glyph")
SUMMARIES = ("spread", "few-answers")  # notes whose words the reports give beside their charts


def describe(kind: str) -> Kind:
    return KINDS.get(kind) or Kind(kind.replace("-", " ").capitalize(), "")


def allowing(kind: str, whose: str = "its") -> str:
    """Part of a cure: the way to accept the finding instead."""
    return f'write "{kind}" in {whose} Allow column'


def in_order(findings: Iterable[Finding]) -> list[Finding]:
    """Worst first, and each kind together. A kind's own findings keep their order."""
    rank = {kind: index for index, kind in enumerate(KINDS)}
    return sorted(
        findings, key=lambda f: (SEVERITIES.index(f.severity), rank.get(f.kind, len(rank)), f.kind)
    )


def by_kind(findings: Iterable[Finding]) -> dict[str, list[Finding]]:
    groups: dict[str, list[Finding]] = {}
    for finding in findings:
        groups.setdefault(finding.kind, []).append(finding)
    return groups
