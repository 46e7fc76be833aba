"""Rows that the editor adds."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import count
from zlib import crc32

from cardsmith.ingest.headers import read_headers
from cardsmith.mend.placing import NoCellError
from cardsmith.model.errors import CardsmithError
from cardsmith.model.fixes import Edit
from cardsmith.model.places import Location, column_letter
from cardsmith.model.reading import Reading, Region
from cardsmith.project.desk.entries import Entry, Form
from cardsmith.project.desk.pending import Clash
from cardsmith.project.desk.row_cells import RowCells, group_columns
from cardsmith.project.desk.view import DeskView
from cardsmith.words.catalogue import sentence

_HEADER_WITHIN = 30  # rows


def table_for(view: DeskView, group: str = "") -> tuple[Reading, int] | None:
    """The table that a new question belongs in, and the row that it should come after."""
    questions = view.deck.questions
    for q in (*(q for q in reversed(questions) if q.group == group), *reversed(questions)):
        if q.origin and (reading := view.entries.where.reading_of(q.origin)):
            if not group_columns(view, reading):  # its place tells its group
                return reading, q.origin.row
            origins = (other.origin for other in reversed(questions) if other.origin)
            return reading, next(
                o.row for o in origins if view.entries.where.reading_of(o) is reading
            )
    tables = [r for r in view.deck.readings if r.region.layout == "rows"] or _empty_tables(view)
    return next(((reading, reading.region.header_row or 0) for reading in tables), None)


def _empty_tables(view: DeskView) -> Iterator[Reading]:
    """Headers with nothing under them, as a blank workbook has."""
    for sheet in (sheet for book in view.books for sheet in book.sheets):
        for row in sheet.rows[:_HEADER_WITHIN]:
            titles = {column: cell.text for column, cell in row.cells.items()}
            fields = {column: header.field for column, header in read_headers(titles).items()}
            roles = {c: field for c, field in fields.items() if field in ("question", "answer")}
            if len({*roles.values()}) == 2:
                yield Reading(Region(sheet.file, sheet.name, "rows", row.number, titles), roles)


def new_row(view: DeskView, form: Form) -> tuple[Location, list[Edit]]:
    """The cell of a new question, and the edits that fill its row."""
    if not (table := table_for(view, form.group)):
        raise NoCellError(sentence("desk.no_table", file=view.sheets.paths[0].name))
    reading, last = table
    rows = view.entries.rows[reading.region.file, reading.region.sheet]
    alone = len(view.entries.where.beside(reading)) <= 1

    def is_free(number: int) -> bool:
        cells = rows[number].cells if number in rows else {}
        return not any(cell.text for c, cell in cells.items() if alone or c in reading.roles)

    cells = RowCells(view, reading, next(filter(is_free, count(last + 1))))
    cells.put_field("question", form.question)
    choices = [text for text in form.wrong if text]
    if choices:  # the answer has no fixed place
        choices.insert(crc32(ascii(form.question).encode()) % (len(choices) + 1), form.answer)
    cells.put_choices([form.answer], choices)
    cells.put_field("note", form.note)
    if group_columns(view, reading) or all(q.group != form.group for q in view.deck.questions):
        cells.put_group(form.group)
    return cells.cell(reading.column("question")), cells.edits


def faulty_rows(view: DeskView, broken: Iterable[Entry]) -> list[Edit]:
    """Each one whole, under a clean workbook's table. What has no column there shares one cell.

    So does an answer that may be a key, or that would let the row pass before it is mended.
    """
    at, _ = new_row(view, Form("?"))
    header = view.entries.rows[at.file, at.sheet][1]
    columns, edits = {cell.text: c for c, cell in header.cells.items()}, list[Edit]()

    def put(row: int, title: str, text: str) -> None:
        if title not in columns:
            columns[title] = max(columns.values()) + 1
            put(1, title, title)
        edits.append(Edit(replace(at, row=row, column=column_letter(columns[title])), "", text))

    for row, entry in enumerate(broken, at.row):
        keyed = several if len(several := entry.texts_of("choices")) > 1 else []
        choices = entry.texts_of("answer", "wrong") if entry.texts_of("wrong") else keyed
        texts = {
            "Question": entry.row.question,
            "Answer": "" if keyed or entry.row.question else entry.row.answer,
            **{f"Choice {place}": text for place, text in enumerate(choices, 1)},
            "Note": next(iter(entry.texts_of("note")), ""),
        }
        for title in columns.keys() & {"Band", "Category"}:
            texts[title] = next(iter(entry.texts_of("band", "roll", "category")), "")
        rest = Counter(filter(None, entry.row.cells.values())) - Counter(texts.values())
        texts[str(sentence("desk.name_rest"))] = " · ".join(rest.elements())
        for title in filter(texts.get, texts):
            put(row, title, texts[title])
    return edits


def row_again(view: DeskView, clash: Clash) -> list[Edit]:
    """A row that was deleted elsewhere, at the end of its sheet."""
    at = clash.location
    if (rows := view.entries.rows.get((at.file, at.sheet))) is None:
        raise CardsmithError(sentence("desk.no_table", file=at.file))
    row = max(rows, default=0) + 1
    return [Edit(Location(at.file, at.sheet, row, column_letter(c)), "", t) for c, t in clash.row]
