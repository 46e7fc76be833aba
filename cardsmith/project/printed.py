"""What every print has in common: its result, and the checks on its arguments."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cardsmith.model.errors import CardsmithError
from cardsmith.model.findings import Finding
from cardsmith.storage.files import check_output
from cardsmith.words.phrases import listed

_SOURCE_SUFFIXES = (".json", ".toml", ".xlsx", ".xlsm", ".xls", ".ods", ".csv", ".tsv")


@dataclass(frozen=True, slots=True)
class Part:
    """One PDF."""

    file: Path
    pages: int
    description: str


@dataclass(frozen=True, slots=True)
class Printed:
    """`cards` were printed, `skipped` ones could not be, and `removed` ones should leave the box.

    `record` is the file to give `since` next time. With nothing to print, there are no `parts`.
    """

    parts: tuple[Part, ...]
    record: Path | None = None
    cards: tuple[int, ...] = ()
    skipped: tuple[int, ...] = ()
    removed: tuple[int, ...] = ()
    advice: str = ""
    findings: tuple[Finding, ...] = ()

    @property
    def files(self) -> tuple[Path, ...]:
        return (*(part.file for part in self.parts), *filter(None, [self.record]))

    def to_json(self) -> dict[str, Any]:
        return {
            "ok": True,
            "files": [str(file) for file in self.files],
            "parts": [
                {"file": str(part.file), "pages": part.pages, "description": part.description}
                for part in self.parts
            ],
            "pages": sum(part.pages for part in self.parts),
            "cards": list(self.cards),
            "skipped": list(self.skipped),
            "removed": list(self.removed),
            "advice": self.advice,
            "findings": [finding.to_json() for finding in self.findings],
        }


def check_target(pdf: Path, sources: Iterable[Path] = ()) -> None:
    """Refuse to write a PDF over, or under the name of, a file that a deck comes from."""
    check_output(pdf, ".pdf")
    is_source = pdf.is_file() and any(pdf.samefile(file) for file in sources)
    if is_source or Path(os.path.realpath(pdf)).suffix.lower() in _SOURCE_SUFFIXES:
        raise CardsmithError(
            f"{pdf} is the name of a spreadsheet, deck or style, so no PDF is written there. "
            "Give -o a new name that ends in .pdf."
        )


def check_keywords(options: Mapping[str, object], known: type) -> None:
    """Python checks no keyword that `**options` gathers, so a mistyped one would pass unseen."""
    if unknown := options.keys() - known.__annotations__.keys():
        raise TypeError(f"unexpected keyword argument {listed(map(repr, sorted(unknown)))}")
