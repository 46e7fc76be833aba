"""Edits that wait to be saved, in steps that can be undone, and the file that keeps them."""

import json
from collections.abc import ItemsView, Iterable, Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Any, NamedTuple

from cardsmith.model.fixes import Edit
from cardsmith.model.places import Location
from cardsmith.model.reading import ReadOptions
from cardsmith.storage.fields import Fields

FORMAT = 1
SheetKey = tuple[str, str | None]
Texts = Mapping[int, Mapping[int, str]]
"""What a sheet's cells say, by row and column."""


class Clash(NamedTuple):
    """An edit of a cell that was changed elsewhere meanwhile. Neither text is used over the other.

    `theirs` is None if the row has gone, and `row` then has what it would have said, by column.
    """

    location: Location
    mine: str
    theirs: str | None
    row: tuple[tuple[int, str], ...] = ()


@dataclass(frozen=True)
class EditStep:
    """What one undo takes back. Its edits start from the cells as the steps before left them.

    Typing goes on in the last step while its `mark` is the same. The clashes that it `settles`
    come back if it is undone. It `agrees` to the renumbering of a printed deck that has this name.
    """

    label: str
    edits: tuple[Edit, ...] = ()
    reading: ReadOptions | None = None
    mark: str = ""
    settles: tuple[Clash, ...] = ()
    agrees: str = ""

    @property
    def matters(self) -> bool:
        return bool(self.edits or self.reading or self.settles or self.agrees)


@dataclass(frozen=True)
class Pending:
    """`sheets` are those that the edits were made in, so that their rows can be found again.

    `settled` is a reading that is past undoing, but that no deck file holds yet. `pictures` are
    the files that were put beside a sheet for these edits.
    """

    steps: tuple[EditStep, ...] = ()
    clashes: tuple[Clash, ...] = ()
    sheets: Mapping[SheetKey, Texts] = field(default_factory=dict)
    settled: ReadOptions | None = None
    pictures: tuple[str, ...] = ()

    @property
    def edits(self) -> list[Edit]:
        """One for each cell that would change."""
        return net(edit for step in self.steps for edit in step.edits)

    @property
    def reading(self) -> ReadOptions | None:
        """None where the deck file's own applies."""
        return next((s.reading for s in reversed(self.steps) if s.reading), self.settled)

    @property
    def agreed(self) -> set[str]:
        return {step.agrees for step in self.steps}

    def clashes_under(self, edits: Iterable[Edit]) -> list[Clash]:
        """A row that has gone has no cells: another stands in its place."""
        cells = {edit.location for edit in edits}
        return [c for c in self.clashes if c.location in cells and c.theirs is not None]

    def then(self, step: EditStep) -> "Pending":
        """A cell's new edit settles its clash, so that no cell has both."""
        settles = (*dict.fromkeys([*step.settles, *self.clashes_under(step.edits)]),)
        steps, step = self.steps, replace(step, settles=settles)
        if step.mark and steps and steps[-1].mark == step.mark:
            last, steps = steps[-1], steps[:-1]
            edits, reading = tuple(net([*last.edits, *step.edits])), step.reading or last.reading
            step = replace(step, edits=edits, reading=reading, settles=last.settles + settles)
        clashes = tuple(clash for clash in self.clashes if clash not in settles)
        return replace(self, steps=(*steps, step) if step.matters else steps, clashes=clashes)

    def back(self) -> "Pending":
        """Without its last step."""
        return replace(self, steps=self.steps[:-1], clashes=self.steps[-1].settles + self.clashes)


def net(edits: Iterable[Edit]) -> list[Edit]:
    cells: dict[Location, Edit] = {}
    for edit in edits:
        cells[edit.location] = replace(cells.get(edit.location, edit), after=edit.after)
    return [edit for edit in cells.values() if edit.before != edit.after]


def encode_pending(pending: Pending) -> bytes:
    def place(at: Location) -> list[object]:
        return [at.file, at.sheet, at.row, at.column]

    def listed(clashes: Iterable[Clash]) -> list[object]:
        return [[place(clash.location), *clash[1:]] for clash in clashes]

    data = {
        "format": FORMAT,
        "steps": [
            {
                "label": step.label,
                "edits": [[place(e.location), e.before, e.after] for e in step.edits],
                "reading": step.reading and asdict(step.reading),
                "mark": step.mark,
                "settles": listed(step.settles),
                "agrees": step.agrees,
            }
            for step in pending.steps
        ],
        "clashes": listed(pending.clashes),
        "settled": pending.settled and asdict(pending.settled),
        "pictures": pending.pictures,
        "sheets": [
            [*key, {number: row.items() for number, row in rows.items()}]
            for key, rows in pending.sheets.items()
        ],
    }
    return json.dumps(data, default=_plain).encode()


def _plain(value: object) -> object:
    """Each row comes by here, which lets other threads run while a long sheet is encoded."""
    return dict(value) if isinstance(value, ItemsView) else str(value)


def decode_pending(content: bytes, file: str) -> Pending:
    """Raises ValueError if it is damaged, and CardsmithError if a later release wrote it."""

    def reading(given: Any) -> ReadOptions | None:
        return ReadOptions(**given) if given else None

    def clashes(given: Any) -> tuple[Clash, ...]:
        return tuple(
            Clash(Location(*at), mine, theirs, tuple(map(tuple, row)))
            for at, mine, theirs, row in given
        )

    try:
        data = json.loads(content)
        if data["format"] > FORMAT:
            Fields(data, file).version(FORMAT)
        steps = (
            EditStep(
                step["label"],
                tuple(Edit(Location(*at), before, after) for at, before, after in step["edits"]),
                reading(step["reading"]),
                step["mark"],
                clashes(step.get("settles", ())),
                step.get("agrees", ""),
            )
            for step in data["steps"]
        )
        sheets = {
            (name, sheet): {int(n): {int(c): row[c] for c in row} for n, row in rows.items()}
            for name, sheet, rows in data["sheets"]
        }
        return Pending(
            (*steps,),
            clashes(data["clashes"]),
            sheets,
            reading(data["settled"]),
            (*data["pictures"],),
        )
    except (TypeError, LookupError, AttributeError, RecursionError) as error:
        raise ValueError(file) from error
