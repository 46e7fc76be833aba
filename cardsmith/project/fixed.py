"""What `fix` found, or did."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cardsmith.model.findings import Finding
from cardsmith.model.fixes import EditCells
from cardsmith.words.catalogue import plain_json


@dataclass(frozen=True, slots=True)
class Fixed:
    """The findings that have a fix, and which fixes were written.

    A plain list also has the errors that no edit mends. Once there is a choice, `findings` holds
    the chosen ones, each with its one fix, and then any notes on the files that were written.
    `refused` fixes were chosen and could not be written; each says what to do `by_hand`.
    `sources` are the files that were read, and `files` those that were written or restored.
    """

    findings: tuple[Finding, ...] = ()
    sources: tuple[Path, ...] = ()
    applied: tuple[EditCells, ...] = ()
    refused: tuple[EditCells, ...] = ()
    files: tuple[Path, ...] = ()
    backups: tuple[Path, ...] = ()
    next_step: str = ""

    @plain_json
    def to_json(self) -> dict[str, Any]:
        return {
            "ok": True,
            "applied": [fix.id for fix in self.applied],
            "refused": [fix.id for fix in self.refused],
            "files": [str(path) for path in self.files],
            "backups": [str(path) for path in self.backups],
            "next": self.next_step,
            "findings": [finding.to_json() for finding in self.findings],
        }
