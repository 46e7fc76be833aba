"""What `fix` found, or did."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cardsmith.model.findings import Finding
from cardsmith.model.fixes import EditCells
from cardsmith.words.catalogue import plain_json

if TYPE_CHECKING:
    from cardsmith.audit.difficulty.balance import Rebalancing


@dataclass(frozen=True, slots=True)
class Fixed:
    """The findings that have a fix, and which fixes were written.

    A plain list also has the errors that no edit mends. Once there is a choice, `findings` holds
    the chosen ones, each with its one fix, and then any notes on the files that were written.
    `refused` fixes were chosen and could not be written; each says what to do `by_hand`.
    `sources` are the files that were read, and `files` those that were written or restored.
    `rebalance` has the moves, and the spread before and after, if they were asked for.
    """

    findings: tuple[Finding, ...] = ()
    sources: tuple[Path, ...] = ()
    applied: tuple[EditCells, ...] = ()
    refused: tuple[EditCells, ...] = ()
    files: tuple[Path, ...] = ()
    backups: tuple[Path, ...] = ()
    next_step: str = ""
    rebalance: "Rebalancing | None" = None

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
            **({"rebalance": self.rebalance.to_json()} if self.rebalance else {}),
        }
