"""Lines of separated text that landed in one cell, or were cut at the wrong mark."""

import re
from dataclasses import replace

from cardsmith.ingest.cells import Row, Sheet
from cardsmith.ingest.readers.records import Splitter
from cardsmith.ingest.readers.separators import find_separator, is_parted
from cardsmith.ingest.readers.text_cells import text_cell
from cardsmith.ingest.table import first_text, texts_of
from cardsmith.model.places import Location


def resplit(sheet: Sheet) -> Sheet | None:
    """The sheet with such lines cut into their cells, or nothing if it has none."""
    sample = [texts for row in sheet.rows[:300] if (texts := [*texts_of(row).values()])]
    mark = find_separator("\n".join(texts[0] for texts in sample))
    every = mark and sum(is_parted(texts[0], mark) for texts in sample) > len(sample) * 0.6
    if every and min(map(len, sample)) == max(map(len, sample)) > 1:
        return None
    chosen = [row for row in sheet.rows if every or len(row.cells) == 1]
    if not every:
        mark = sheet.separator or find_separator("\n".join(map(first_text, chosen)))
    widths = {max(row.cells) + 1 for row in sheet.rows[:300]}
    other, splitter = ";" if mark == "," else ",", Splitter(mark or ",")
    changed: dict[int, tuple[Row, Row]] = {}
    for row in chosen if mark else ():
        # The space after a mark was trimmed with its cell, and a number such as 3,14 had none.
        line = re.sub(r"(?<=\d)\0(?=\d)", other, "\0".join(texts_of(row).values()))
        line = line.replace("\0", f"{other} ")
        records = list(splitter.records(line)) if every or is_parted(line, mark) else []
        fields = records[0].fields if len(records) == 1 else ()
        sound = not any(cell.problem for cell in row.cells.values())
        if len(fields) > 1 and sound and (every or len(fields) in widths):
            soft = tuple(word for cell in row.cells.values() for word in cell.hyphenated)
            made = (text_cell(field)._replace(hyphenated=soft) for field in fields)
            cells = {n: cell for n, cell in enumerate(made) if cell.text}
            changed[row.number] = row, row._replace(cells=cells)

    def moved(number: int, column: int) -> Location:
        if number in changed:
            old, new = changed[number]
            start = new.cells[column].text.partition(other)[0] if column in new.cells else ""
            column = next((n for n, c in old.cells.items() if start in c.text), min(old.cells))
        return sheet.locate(number, column)

    rows = tuple(new for row in sheet.rows if (new := changed.get(row.number, (row, row))[1]).cells)
    return replace(sheet, rows=rows, merges=(), moved=moved) if changed else None
