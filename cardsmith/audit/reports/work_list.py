"""The findings as a workbook: one a row, with filters and a column to tick."""

from typing import Any

from openpyxl import Workbook
from openpyxl.formatting.rule import FormulaRule
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.worksheet.datavalidation import DataValidation

from cardsmith.audit.result import Audit
from cardsmith.model.findings import Finding
from cardsmith.model.places import column_letter
from cardsmith.model.progress import Progress
from cardsmith.storage.workbook import text_cell, workbook_bytes

_WIDTHS = {
    "Done": 9,
    "Severity": 11,
    "Kind": 15,
    "Cells": 18,
    "What to do": 62,
    "Question": 44,
    "Answer": 20,
    "Other question": 44,
    "Other answer": 20,
    "Card": 8,
    "Group": 14,
    "IDs": 12,
    "File": 18,
}
_MOST_LINES = 12
_MOST_CELLS = 1000  # more would not fit one cell of the list


def work_list_bytes(audit: Audit, progress: Progress) -> bytes:
    book = Workbook(write_only=True)
    sheet = book.create_sheet("Work list")
    _lay_out(sheet, len(audit.findings) + 1)
    titles = [audit.game.group_noun.capitalize() if t == "Group" else t for t in _WIDTHS]
    header = [text_cell(sheet, title) for title in titles]
    for cell in header:
        cell.font = Font(name="Calibri", size=11, bold=True, color="FFFFFF")
        cell.fill = PatternFill("solid", fgColor="26303D")
    sheet.append(header)
    wrapped = Alignment(wrap_text=True, horizontal="left", vertical="top")
    for done, finding in enumerate(audit.findings):
        progress("Writing the work list", done, len(audit.findings))
        values = _row(audit, finding)
        sheet.row_dimensions[done + 2].height = _height(values)
        cells = [text_cell(sheet, str(value)) for value in values]
        for cell, value in zip(cells, values, strict=True):
            cell.alignment = wrapped
            if isinstance(value, int) or not value:
                cell.value, cell.number_format = value or None, "General"
        sheet.append(cells)
    return workbook_bytes(book, "work list")


def _lay_out(sheet: Any, rows: int) -> None:
    for index, width in enumerate(_WIDTHS.values()):
        sheet.column_dimensions[column_letter(index)].width = width
    last = f"{column_letter(len(_WIDTHS) - 1)}{rows}"
    sheet.freeze_panes = "A2"
    sheet.auto_filter.ref = f"A1:{last}"
    sheet.page_setup.orientation = "landscape"
    sheet.page_setup.fitToHeight = 0
    sheet.sheet_properties.pageSetUpPr.fitToPage = True
    if rows > 1:
        ticks = DataValidation("list", formula1='"fixed,allowed,later"', allow_blank=True)
        ticks.add(f"A2:A{rows}")
        sheet.data_validations.append(ticks)
        greyed = FormulaRule(  # type: ignore[no-untyped-call]
            formula=['OR($A2="fixed",$A2="allowed")'], font=Font(color="9AA3AB")
        )
        sheet.conditional_formatting.add(f"A2:{last}", greyed)


def _height(values: list[str | int]) -> int:
    """In points. Not every spreadsheet program makes a row grow to hold its wrapped text."""
    widths = _WIDTHS.values()
    lines = max(len(str(v)) // int(width * 0.9) for v, width in zip(values, widths, strict=True))
    return 15 * min(lines + 1, _MOST_LINES) + 6


def _row(audit: Audit, finding: Finding) -> list[str | int]:
    named = audit.named(finding, 2)
    texts = [text for each in named for text in (each.question.question, each.question.answer)]
    files = dict.fromkeys(location.file for location in finding.locations)
    cells = [f"{at.file} {at.cell}" if len(files) > 1 else at.cell for at in finding.locations]
    return [
        "",
        finding.severity,
        finding.kind,
        _joined(cells),
        finding.message,
        *(texts + [""] * 4)[:4],
        (named[0].card or "") if named else "",
        named[0].group if named else "",
        _joined(list(finding.ids)),
        ", ".join(files),
    ]


def _joined(items: list[str]) -> str:
    rest = len(items) - _MOST_CELLS
    return ", ".join(items[:_MOST_CELLS]) + (f" and {rest:,} more" if rest > 0 else "")
