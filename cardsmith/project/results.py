"""What a print or an export wrote."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cardsmith.model.findings import Finding
from cardsmith.words.catalogue import plain_json


@dataclass(frozen=True, slots=True)
class Part:
    """One PDF that a print wrote."""

    file: Path
    pages: int
    description: str


@dataclass(frozen=True, slots=True)
class Printed:
    """What a print wrote.

    `cards` were printed, `skipped` ones could not be, and `removed` ones should leave the box.
    `record` is the file to give `since` next time. With nothing to print, there are no `parts`.
    `language` is the code of the labels' language, and `language_note` says how it was chosen.
    """

    parts: tuple[Part, ...]
    record: Path | None = None
    cards: tuple[int, ...] = ()
    skipped: tuple[int, ...] = ()
    removed: tuple[int, ...] = ()
    advice: str = ""
    findings: tuple[Finding, ...] = ()
    language: str = ""
    language_note: str = ""

    @property
    def files(self) -> tuple[Path, ...]:
        return (*(part.file for part in self.parts), *filter(None, [self.record]))

    @plain_json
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
            "language": self.language,
            "findings": [finding.to_json() for finding in self.findings],
        }


@dataclass(frozen=True, slots=True)
class Exported:
    """What an export wrote.

    `output` is the file, or the folder that holds `files`. `cards` counts the cards that the
    questions are on. `pixels` is the size of a png export's pictures.
    """

    format: str
    output: Path
    files: tuple[Path, ...]
    cards: int
    questions: int
    findings: tuple[Finding, ...]
    pixels: tuple[int, int] | None = None

    @plain_json
    def to_json(self) -> dict[str, Any]:
        return {
            "ok": True,
            "format": self.format,
            "output": str(self.output),
            "files": [str(file) for file in self.files],
            "cards": self.cards,
            "questions": self.questions,
            **({"pixels": list(self.pixels)} if self.pixels else {}),
            "findings": [finding.to_json() for finding in self.findings],
        }
