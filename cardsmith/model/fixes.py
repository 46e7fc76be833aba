"""The ways in which a finding can be settled: other settings, or edits to the spreadsheet."""

from dataclasses import dataclass
from typing import Any
from zlib import crc32

from cardsmith.model.places import Location
from cardsmith.words.settings import Setting, as_arguments


@dataclass(frozen=True, slots=True)
class ChangeSettings:
    """Run the same job again with these settings added.

    `preview` holds the first few questions and answers that they would give.
    """

    label: str
    settings: tuple[Setting, ...]
    preview: tuple[tuple[str, str], ...] = ()

    @property
    def id(self) -> str:
        return _id_of(self.settings)

    @property
    def options(self) -> list[str]:
        """The settings as the words of a command line."""
        return as_arguments(*self.settings)

    def to_json(self) -> dict[str, Any]:
        shown = [{"question": question, "answer": answer} for question, answer in self.preview]
        data = {"id": self.id, "label": self.label, "options": self.options}
        return data | {"preview": shown} if shown else data


@dataclass(frozen=True, slots=True)
class Edit:
    """One cell's text, as it is and as it should be."""

    location: Location
    before: str
    after: str

    def to_json(self) -> dict[str, Any]:
        at = self.location
        place = {"file": at.file, "sheet": at.sheet, "cell": f"{at.column}{at.row}"}
        return place | {"from": self.before, "to": self.after}


@dataclass(frozen=True, slots=True)
class EditCells:
    """Change these cells. A `safe` fix cannot change what a question means."""

    label: str
    edits: tuple[Edit, ...]
    safe: bool = False

    @property
    def id(self) -> str:
        return _id_of([edit.to_json() for edit in self.edits])

    def to_json(self) -> dict[str, Any]:
        edits = [edit.to_json() for edit in self.edits]
        return {"id": self.id, "label": self.label, "safe": self.safe, "edits": edits}


Fix = ChangeSettings | EditCells


def _id_of(content: object) -> str:
    """The same for the same change, from one run to the next."""
    return f"f{crc32(ascii(content).encode()):08x}"
