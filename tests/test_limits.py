"""The limits agree: a file with more text than a deck can be opened with is refused."""

from pathlib import Path

import pytest
import xlsxwriter


@pytest.mark.parametrize(
    ("header", "rows", "said"),
    [("Note", 2800, "Sheet1!A26"), ("Misc", 2800, "25,000,000"), ("Note", 11000, "100,000,000")],
)
def test_a_small_workbook_whose_rows_share_a_long_text_is_refused(cli, header, rows, said):
    with xlsxwriter.Workbook("q.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["Question", "Answer", header])
        for row in range(1, rows):
            sheet.write_row(
                row, 0, [f"What comes after {row}?", f"It is {row + 1}", "word " * 1900]
            )
    ran = cli("import", "q.xlsx")
    assert ran.status == 1 and said in ran.text
    assert [path.name for path in Path().iterdir()] == ["q.xlsx"]


def test_no_deck_is_written_that_could_not_be_opened(cli, monkeypatch):
    """Styles, results and removed questions take room too, though they are not counted as text."""
    monkeypatch.setattr("cardsmith.project.decks.DECK_MEGABYTES", 2)
    rows = (f"What comes after {n}?,It is {n + 1},{'word ' * 1900}" for n in range(230))
    Path("q.csv").write_text("\n".join(["Question,Answer,Note", *rows]))
    assert "too large to open again" in cli("import", "q.csv").err
    assert not Path("deck.json").exists()
