"""The ways in which a finding can be settled: other settings, or edits to the spreadsheet."""

from dataclasses import dataclass
from typing import Any, NamedTuple
from zlib import crc32

from cardsmith.model.places import Location, Origin
from cardsmith.words.settings import Setting, as_arguments

# The fields whose wording a change can mend. Any other is given a new value outright.
TEXT_FIELDS = ("question", "answer", "note", "source", "choices")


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


class Change(NamedTuple):
    """What one field of a question should say, whatever else its cell holds.

    `question` is the question's text, by which its row is known again. `model/changes.py` makes
    these, and `mend` turns them into edits of the real cells.
    """

    origin: Origin
    question: str
    field: str
    before: str
    after: str

    @property
    def location(self) -> Location:
        """The cell that the change is known by, which stays put when a column is added."""
        return self.origin.locate("question" if self.field in ("status", "allow") else self.field)


@dataclass(frozen=True, slots=True)
class EditCells:
    """Change these cells. A `safe` fix cannot change what a question means.

    `changes` is what the check asked for. Until the file has been read, `edits` only supposes that
    each cell holds its field and no more. If the fix cannot be written, `by_hand` says why.
    """

    label: str
    edits: tuple[Edit, ...]
    safe: bool = False
    changes: tuple[Change, ...] = ()
    by_hand: str = ""

    @property
    def id(self) -> str:
        """Its first cell and a checksum, such as `B8-1f0c9a`."""
        places = [c.location for c in self.changes] or [edit.location for edit in self.edits]
        said: list[tuple[str, ...]] = [
            (c.question * (c.field not in TEXT_FIELDS), c.field, c.before, c.after)
            for c in self.changes
        ] or [(edit.before, edit.after) for edit in self.edits]
        mark = _id_of(([(at.file, at.cell) for at in places], said))
        return f"{places[0].column}{places[0].row}-{mark[-6:]}" if places else mark

    def to_json(self) -> dict[str, Any]:
        edits = [edit.to_json() for edit in self.edits]
        data = {"id": self.id, "label": self.label, "safe": self.safe, "edits": edits}
        return data | {"by_hand": self.by_hand} if self.by_hand else data


Fix = ChangeSettings | EditCells


def _id_of(content: object) -> str:
    """The same for the same change, from one run to the next."""
    return f"f{crc32(ascii(content).encode()):08x}"
