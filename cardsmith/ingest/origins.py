"""The cell of each field of a question, so that a finding can name it."""

from collections.abc import Mapping, Sequence

from cardsmith.ingest.record import Record
from cardsmith.model.places import Location, Origin, column_letter, make_origin

Used = Mapping[str, Sequence[int]]
_Spot = tuple[int, int]  # a row's number and a column, in the table


class Origins:
    """Those of one table. Questions whose fields stand alike share one mapping of columns."""

    def __init__(self, used: Used) -> None:
        self._first = {field: columns[0] for field, columns in used.items()}
        self._letters = {field: column_letter(column) for field, column in self._first.items()}
        self._choices = [*used.get("choices", ()), *used.get("answer", ())]
        if "choices" in used:  # where the right choice is marked, no column is the answer's
            self._letters.setdefault("answer", self._letters["choices"])
        self._spread = len(used.get("answer", ())) > 1
        self._shared: dict[tuple[int | None, ...], Mapping[str, str]] = {}

    def of(self, record: Record) -> Origin:
        """Each choice has a key such as 'choice 1', by its printed place."""
        sheet = record.table.sheet
        columns: Mapping[str, str] = self._letters
        if sheet.moved or record.more_rows or record.pictures or self._spread:
            return self._cell_by_cell(record)
        if record.choices:
            cells = record.row.cells
            by_text = {cells[c].text: c for c in reversed(self._choices) if c in cells}
            order = tuple([by_text.get(choice.text) for choice in record.choices])
            if None in order:
                order = tuple([spot and spot[1] for spot in self._spots(record)])
            columns = self._shared.get(order) or self._shared.setdefault(
                order, self._cell_by_cell(record).columns
            )
        return make_origin(sheet.file, sheet.name, record.row.number, columns, sheet.unit)

    def _cell_by_cell(self, record: Record) -> Origin:
        sheet, home = record.table.sheet, record.locate()
        places = {field: record.locate(column) for field, column in self._first.items()}
        if self._spread:
            places["answer"] = record.locate(record.answer_column())
        for number, spot in enumerate(self._spots(record), 1):
            if spot:
                places[f"choice {number}"] = sheet.locate(*spot)
        places |= {field: picture.at for field, picture in (record.pictures or {}).items()}
        columns = {field: _reference(at, home) for field, at in places.items()}
        columns = columns if sheet.moved else self._letters | columns
        return Origin(home.file, home.sheet, home.row, columns, home.unit)

    def _spots(self, record: Record) -> list[_Spot | None]:
        """The shortest cell that holds each choice's text, which may have lost a label or star."""
        listed = record.reading.columns("choices")
        holders = sorted(
            (column not in listed, len(cell.text), place, (row.number, column), cell.text)
            for row in (record.row, *record.more_rows)
            for place, column in enumerate((*self._choices, self._first["question"]))
            if (cell := row.cells.get(column))
        )
        return [next((h[3] for h in holders if x.text in h[4]), None) for x in record.choices]


def _reference(at: Location, home: Location) -> str:
    """A cell as an origin names it: by its column alone, if it is in the question's row."""
    name = f"{at.sheet}!" if at.sheet != home.sheet else ""
    return f"{name}{at.column}{at.row}" if name or at.row != home.row else at.column
