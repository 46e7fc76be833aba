"""Where a change cannot be made in the editor's own file, the way that is offered works."""

from dataclasses import replace

import openpyxl
import pytest
from playwright.sync_api import expect

from cardsmith.mend.placing import NoCellError
from cardsmith.project.desk import entry_edits
from cardsmith.studio.wording import worded
from tests.studio.test_desk import HEAD, ROWS, opened, write
from tests.studio.test_questions import INPUTS


def shown(studio, page, path, screen="questions"):
    studio.show(page, desk := studio.open(path), screen)
    return desk


def cut_in_the_clean_workbook(page, desk):
    page.get_by_role("button", name="unsaved edit").wait_for()
    page.keyboard.press("Control+s")
    page.get_by_text("Saved in q (clean).xlsx").wait_for()
    head, *rows = openpyxl.load_workbook(desk.folder / "q (clean).xlsx").active.values
    return [n for n, row in enumerate(rows) if row[head.index("Status")] == "Cut"]


@pytest.mark.parametrize("last", [ROWS[1], "Who wrote Emma?,"])
def test_without_a_header_the_very_row_that_was_chosen_is_cut(studio, page, tmp_path, last):
    write(tmp_path / "q.csv", *ROWS, last)
    desk = shown(studio, page, tmp_path / "q.csv")
    page.get_by_role("listbox").get_by_role("option").last.click()
    page.get_by_role("heading", name="A5").wait_for()
    page.get_by_role("button", name="Cut", exact=True).click()
    page.get_by_role("button", name="Do it in a clean workbook").click()
    assert cut_in_the_clean_workbook(page, desk) == [4]


def test_a_problem_offers_the_clean_workbook_once_and_is_settled_there(studio, page, tmp_path):
    write(tmp_path / "q.csv", *ROWS, "What is the capital city of Peru?,Lima")
    desk = shown(studio, page, tmp_path / "q.csv", "problems")
    expect(page.locator(".problem .notice")).to_contain_text(["no row of headings"])
    page.get_by_role("button", name="Go on in a clean workbook").click()
    page.get_by_role("button", name="Keep this").first.click()
    assert cut_in_the_clean_workbook(page, desk) == [4]


@pytest.mark.parametrize(
    ("name", "answer"),
    [
        ("whole-line-quoted.csv", "Paris, France"),
        ("right-and-wrong-in-one-cell.csv", "Paris, France; or | so"),
        ("bare-choice-labels.csv", "This | that"),
    ],
)
def test_a_sign_that_would_part_a_shared_cell_leads_to_a_clean_workbook(studio, name, answer):
    desk = studio.open(INPUTS / "untidy" / name)
    entry = desk.view().entries.all[0]
    with pytest.raises(NoCellError, match="as you meant it"):
        entry_edits.edit_entry(desk, entry.at, entry.form, replace(entry.form, answer=answer))


@pytest.mark.parametrize("answer", ["=6*7", "#REF!"])
def test_a_broken_cell_is_not_said_to_be_mended_by_typing_here(studio, page, tmp_path, answer):
    book = openpyxl.Workbook()
    for row in (HEAD, f"What is six times seven?,{answer}", *ROWS):
        book.active.append(row.split(","))
    book.save(tmp_path / "q.xlsx")
    shown(studio, page, tmp_path / "q.xlsx")
    notices = page.locator("form .notice")
    expect(notices).to_contain_text(["“Files”"])
    assert "type" not in notices.inner_text()
    if answer.startswith("="):
        page.get_by_label("Answer", exact=True).fill("42")
        page.keyboard.press("Enter")
        expect(page.locator("form [role=alert]")).to_contain_text("“Files”")


def test_codes_for_signs_are_explained(tmp_path):
    write(tmp_path / "q.csv", HEAD, *(f"&quot;{row}&quot;" for row in ROWS))
    said = [worded(finding.message) for finding in opened(tmp_path / "q.csv").view().findings]
    assert any("written as computer codes" in each for each in said)


def test_a_faulty_question_in_a_document_is_named_by_its_line(tmp_path):
    lines = ("Q: {}\nA: {}\n".format(*row.split(",")) for row in ROWS)
    write(tmp_path / "q.txt", *lines, "Q: Who wrote Emma?")
    *_, last = opened(tmp_path / "q.txt").view().entries.all
    assert (last.state, last.at.cell) == ("broken", "line 13")
