"""The limits agree: a file with more text than a deck can be opened with is refused."""

from pathlib import Path

import pytest
import xlsxwriter


@pytest.mark.parametrize("header", ["Note", "Remarks of my own"])
@pytest.mark.parametrize("command", [("import",), ("print", "deck")])
def test_a_small_workbook_whose_rows_share_a_long_text_is_refused(cli, header, command):
    with xlsxwriter.Workbook("q.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["Question", "Answer", header])
        for row in range(1, 2800):
            sheet.write_row(
                row, 0, [f"What comes after {row}?", f"It is {row + 1}", "word " * 1900]
            )
    ran = cli(*command, "q.xlsx")
    assert ran.status == 1 and "25,000,000 characters" in ran.text and "Sheet1!A26" in ran.text
    assert [path.name for path in Path().iterdir()] == ["q.xlsx"]
