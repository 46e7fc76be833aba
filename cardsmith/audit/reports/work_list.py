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
from cardsmith.words.catalogue import sentence

_WIDTHS = {
    "done": 9,
    "severity": 11,
    "kind": 15,
    "cells": 18,
    "message": 62,
    "question": 44,
    "answer": 20,
    "other_question": 44,
    "other_answer": 20,
    "card": 8,
    "group": 14,
    "ids": 12,
    "file": 18,
}
_MOST_LINES = 12
_MOST_CELLS = 1000  # more would not fit one cell of the list


def work_list_bytes(audit: Audit, progress: Progress) -> bytes:
    book = Workbook(write_only=True)
    sheet = book.create_sheet(sentence("audit.work_list"))
    _lay_out(sheet, len(audit.findings) + 1)
    names = (audit.game.group_noun if name == "group" else name for name in _WIDTHS)
    header = [text_cell(sheet, sentence(f"audit.column_{name}")) for name in names]
    for cell in header:
        cell.font = Font(name="Calibri", size=11, bold=True, color="FFFFFF")
        cell.fill = PatternFill("solid", fgColor="26303D")
    sheet.append(header)
    wrapped = Alignment(wrap_text=True, horizontal="left", vertical="top")
    task = sentence("audit.writing_work_list")
    for done, finding in enumerate(audit.findings):
        progress(task, done, len(audit.findings))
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
        fixed, allowed, later = (sentence(f"audit.tick_{n}") for n in ("fixed", "allowed", "later"))
        ticks = DataValidation("list", formula1=f'"{fixed},{allowed},{later}"', allow_blank=True)
        ticks.add(f"A2:A{rows}")
        sheet.data_validations.append(ticks)
        greyed = FormulaRule(  # type: ignore[no-untyped-call]
            formula=[f'OR($A2="{fixed}",$A2="{allowed}")'], font=Font(color="9AA3AB")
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
    shown, rest = ", ".join(items[:_MOST_CELLS]), len(items) - _MOST_CELLS
    return sentence("audit.and_more", items=shown, rest=rest) if rest > 0 else shown
