"""The one shape in which every stage reports a problem."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from cardsmith.model.deck import Question
from cardsmith.model.fixes import Fix
from cardsmith.model.places import Location
from cardsmith.words.catalogue import Sentence, plain_json

Severity = Literal["error", "warning", "info"]
SEVERITIES: tuple[Severity, ...] = ("error", "warning", "info")


@dataclass(frozen=True, slots=True)
class Finding:
    """Something that the editor should know. The message gives the cause and the cure.

    It is a `Sentence`, which a front end can word anew.
    `fixes` lists the ways to settle it, best first. `last_resorts`, such as cutting the row, are
    offered only to an editor who has asked for the file to be mended.
    """

    kind: str
    severity: Severity
    message: str
    ids: tuple[str, ...] = ()
    locations: tuple[Location, ...] = ()
    fixes: tuple[Fix, ...] = ()
    last_resorts: tuple[Fix, ...] = field(default=(), repr=False, compare=False)

    @property
    def values(self) -> Mapping[str, Any]:
        """What the catalogue's sentence was filled in with."""
        return self.message.all_values() if isinstance(self.message, Sentence) else {}

    @property
    def cells(self) -> tuple[str, ...]:
        return tuple(location.cell for location in self.locations)

    @plain_json
    def to_json(self) -> dict[str, Any]:
        return {
            "kind": self.kind,
            "severity": self.severity,
            "ids": list(self.ids),
            "cells": list(self.cells),
            "locations": [location.to_json() for location in self.locations],
            "message": self.message,
            **({"fixes": [fix.to_json() for fix in self.fixes]} if self.fixes else {}),
        }


def finding_about(
    questions: Iterable[Question],
    kind: str,
    severity: Severity,
    message: str,
    field: str = "question",
    fixes: Iterable[Fix] = (),
) -> Finding:
    """A finding that names these questions, and the cell of one field of each."""
    listed = tuple(questions)
    locations = tuple(q.origin.locate(field) for q in listed if q.origin)
    return Finding(kind, severity, message, tuple(q.id for q in listed), locations, tuple(fixes))


def count_of(findings: Iterable[Finding], severity: Severity) -> int:
    return sum(finding.severity == severity for finding in findings)
