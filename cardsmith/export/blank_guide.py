"""The blank workbook's second sheet: a live count, and short instructions."""

from collections.abc import Mapping
from typing import Any

from openpyxl.formatting.rule import DataBarRule
from openpyxl.styles import Alignment, Border, Font, PatternFill, Side
from openpyxl.worksheet.worksheet import Worksheet

from cardsmith.games.model import Game
from cardsmith.storage.workbook import safe_text
from cardsmith.words.catalogue import sentence

INK = "FF23272F"
FIRST_GROUP_ROW = 4
_GREY = "FF6B7280"
_RULE = Border(bottom=Side("thin", color="FFD5D8DE"))
_TYPE: dict[str, Any] = {"name": "Calibri", "size": 11, "color": INK}
_WIDTHS = {"A": 22, "B": 12, "C": 12, "D": 12, "E": 44}


def chip(colour: str) -> tuple[Font, PatternFill]:
    """A band's or a category's colour, and type that can be read on it."""
    red, green, blue = bytes.fromhex(colour[1:])
    light = 0.299 * red + 0.587 * green + 0.114 * blue > 125
    ground = f"FF{colour[1:].upper()}"
    font = Font(bold=True, color=INK if light else "FFFFFFFF")
    return font, PatternFill("solid", fgColor=ground, bgColor=ground)


def write_guide(
    sheet: Worksheet, game: Game, letters: Mapping[str, str], topics: list[str], command: str
) -> None:
    """`letters` gives each header's column on the Questions sheet. `topics` are the game's own."""
    sheet.sheet_view.showGridLines = False
    for letter, width in _WIDTHS.items():
        sheet.column_dimensions[letter].width = width
    _write(sheet, "A1", game.title, size=20, bold=True)
    sheet.row_dimensions[1].height = 34
    row = _write_counts(sheet, game, letters) + 2
    _write(sheet, f"A{row}", sentence("export.guide_how"), size=13, bold=True)
    rolls = ", ".join(f"{group.label} {group.roll_range}" for group in game.groups)
    topics = ["rows", *topics, "emphasis", "pictures", "maths", "status"]
    for topic in topics + ["box"] * bool(game.box):
        row += 1
        _write(sheet, f"A{row}", sentence(f"export.guide_{topic}", rolls=rolls))
    row += 2
    _write(sheet, f"A{row}", sentence("export.guide_then"), size=13, bold=True)
    for line in (command, sentence("export.guide_print")):
        row += 1
        _write(sheet, f"A{row}", line, name="Courier New")
    for number in range(2, row + 1):
        sheet.row_dimensions[number].height = 20


def _write(sheet: Worksheet, place: str, text: str, **font: Any) -> None:
    cell = sheet[place]
    cell.value = safe_text(text)
    cell.data_type = "s"
    cell.font = Font(**_TYPE | font)
    cell.alignment = Alignment(vertical="center")


def _write_counts(sheet: Worksheet, game: Game, letters: Mapping[str, str]) -> int:
    """The table of what is written so far. Gives its last row."""
    question, status = (f"Questions!${letters[n]}:${letters[n]}" for n in ("Question", "Status"))
    written = f'{question},"<>",{status},"<>Draft",{status},"<>Cut"'
    share = game.box * game.questions_per_card // len(game.groups) if game.groups else 0
    row = FIRST_GROUP_ROW - 1
    _write(sheet, f"A{row}", sentence("export.guide_so_far"), size=13, bold=True)
    for letter, heading in zip("BCD", ("written", "full_box", "to_write"), strict=True):
        if share or letter == "B":
            _write(sheet, f"{letter}{row}", sentence(f"export.guide_{heading}"), color=_GREY)
            sheet[f"{letter}{row}"].alignment = Alignment(horizontal="right", vertical="center")
    for group in game.groups:
        row += 1
        _write(sheet, f"A{row}", group.label)
        font, sheet[f"A{row}"].fill = chip(group.colour)
        sheet[f"A{row}"].font = Font(name="Calibri", size=11, bold=True, color=font.color)
        _write_figures(sheet, row, f'=COUNTIFS(Questions!$A:$A,"="&A{row},{written})', share)
        if share:
            bar = DataBarRule(
                "num", 0, "num", share, f"FF{group.colour[1:].upper()}", False, 0, 100
            )  # type: ignore[no-untyped-call]
            sheet[f"E{row}"] = f"=B{row}"
            sheet[f"E{row}"].number_format = ";;"
            sheet.conditional_formatting.add(f"E{row}", bar)
    groups = f"B{FIRST_GROUP_ROW}:B{row}"
    row += 1
    _write(sheet, f"A{row}", sentence("export.guide_in_all"), bold=True)
    _write_figures(sheet, row, f"=COUNTIFS({written})-1", share * len(game.groups))
    if game.questions_per_card > 1:
        row += 1
        _write(sheet, f"A{row}", sentence("export.guide_whole_cards"), bold=True)
        _write_figures(sheet, row, f"=MIN({groups})", game.box)
    return row


def _write_figures(sheet: Worksheet, row: int, count: str, target: int) -> None:
    figures = (count, target, f"=MAX(0,C{row}-B{row})") if target else (count,)
    for letter, figure in zip("BCD", figures, strict=False):
        cell = sheet[f"{letter}{row}"]
        cell.value = figure
        cell.number_format = "#,##0"
        cell.font = Font(**_TYPE | ({"bold": True} if letter == "B" else {"color": _GREY}))
        cell.alignment = Alignment(vertical="center")
        cell.border = _RULE
