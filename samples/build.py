"""Make each sample workbook from its CSV. Run it after editing one: python samples/build.py"""

import csv
import io
import math
import re
import zipfile
from datetime import datetime
from pathlib import Path

from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Alignment, Border, Font, PatternFill, Side
from openpyxl.writer.excel import ExcelWriter

from cardsmith.games.load import built_in

FOLDER = Path(__file__).parent
GAMES = {"moot": "moot", "maailmatrivia": "maailmatrivia", "faulty": "moot"}
GAMES |= {"suomi": "maailmatrivia", "picture-round": "quiz"}
WIDTHS = {"Roll": 8, "Category": 16, "Question": 72, "Answer": 32, "Note": 56, "Difficulty": 12}
WIDTHS |= {"Aihe": 16, "Kysymys": 72, "Vastaus": 32, "Vaikeus": 12}
WIDTHS |= {"Topic": 16, "Picture": 32, "Answer picture": 32}
MADE = datetime(2026, 1, 1)  # a fixed date, so that the same text gives the same bytes


def read_rows(name: str) -> list[list[str]]:
    with (FOLDER / f"{name}.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.reader(file))


def cell_value(text: str) -> int | str | CellRichText | None:
    """A number as a number, and whatever stands in “curly double quotes” as italics."""
    if text.isdigit():
        return int(text)
    parts = re.split("[“”]", text)
    if len(parts) == 1:
        return text or None
    italic = InlineFont(rFont="Calibri", sz=11, i=True)
    return CellRichText([TextBlock(italic, p) if n % 2 else p for n, p in enumerate(parts) if p])


def tint(colour: str) -> PatternFill:
    pale = bytes(round(255 - (255 - part) * 0.3) for part in bytes.fromhex(colour[1:]))
    return PatternFill("solid", fgColor=pale.hex())


def workbook(name: str) -> bytes:
    game = built_in(GAMES[name])
    named = {names[0]: group for group in game.groups for names in group.names.values()}
    header, *rows = read_rows(name)
    book = Workbook()
    sheet = book.active
    sheet.title = "Kysymykset" if "Kysymys" in header else "Questions"
    sheet.freeze_panes = "A2"
    sheet.sheet_view.showGridLines = False
    sheet.append(header)
    sheet.row_dimensions[1].height = 24
    for cell in sheet[1]:
        cell.font = Font(name="Calibri", size=11, bold=True, color="FFFFFF")
        cell.fill = PatternFill("solid", fgColor="22262E")
        cell.alignment = Alignment("left", "center", indent=1)
        sheet.column_dimensions[cell.column_letter].width = WIDTHS[cell.value]
    for number, row in enumerate(rows, 2):
        for column, text in enumerate(row, 1):
            cell = sheet.cell(number, column, cell_value(text))
            cell.alignment = Alignment("left", "center", wrap_text=True, indent=1)
            cell.border = Border(bottom=Side("thin", color="DDDDDD"))
        lines = max(math.ceil(len(text) / WIDTHS[h]) for h, text in zip(header, row, strict=True))
        sheet.row_dimensions[number].height = 6 + 15 * lines
        if group := game.band_for(int(row[0])) if row[0].isdigit() else named.get(row[0]):
            sheet.cell(number, 1).fill = tint(group.colour)
    sheet.auto_filter.ref = sheet.dimensions
    book.properties.creator = "Cardsmith"
    book.properties.created = book.properties.modified = MADE
    return packed(book)


def packed(book: Workbook) -> bytes:
    first, second = io.BytesIO(), io.BytesIO()
    ExcelWriter(book, zipfile.ZipFile(first, "w")).save()
    with zipfile.ZipFile(first) as source, zipfile.ZipFile(second, "w") as target:
        for part in source.namelist():
            entry = zipfile.ZipInfo(part, MADE.timetuple()[:6])
            target.writestr(entry, source.read(part), zipfile.ZIP_DEFLATED)
    return second.getvalue()


if __name__ == "__main__":
    for sample in GAMES:
        (FOLDER / f"{sample}.xlsx").write_bytes(workbook(sample))
        print(f"Wrote {sample}.xlsx")
