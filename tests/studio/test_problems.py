"""The Problems screen."""

import csv
from threading import Event

from PIL import Image

from cardsmith.model.fixes import Edit
from cardsmith.model.places import Location
from cardsmith.project.desk.problems import before_and_after

ROWS = [
    "What is a group of crows called?,",
    "What is a baby kangaroo called?,A joey",
    "What do you call a baby kangaroo?,Joey",
    "Which fruit gave its name to the colour orange?,The orange",
    "Which language gave English the word cafÃ©?,French",
    "Who wrote Emma?,Jane Austen",
]


def opened(studio, page, tmp_path, rows=ROWS):
    (tmp_path / "q.csv").write_text("\n".join(["Question,Answer", *rows]), encoding="utf-8")
    desk = studio.open(tmp_path / "q.csv")
    desk.checked()
    studio.show(page, desk, "problems")
    return desk


def selected(page, title):
    page.locator(".problem:not([inert])").get_by_role("heading", name=title).wait_for()


def saved_rows(page, desk):
    page.keyboard.press("Control+s")
    page.get_by_text("Saved in").wait_for()
    with desk.files.paths[0].open(encoding="utf-8") as file:
        return list(csv.DictReader(file))


def test_the_list_is_worked_through_with_the_keyboard(studio, page, tmp_path):
    desk = opened(studio, page, tmp_path)
    selected(page, "Missing answers")
    assert page.locator("#steps .pill:visible").inner_text() == "4"
    page.keyboard.press("1")
    selected(page, "Duplicates")
    assert page.locator(".cited").nth(1).locator("mark").first.inner_text() == "do you call"
    page.keyboard.press("2")
    selected(page, "Give-aways")
    page.keyboard.press("u")
    selected(page, "Duplicates")
    page.keyboard.press("1")
    selected(page, "Give-aways")
    page.keyboard.press("a")
    selected(page, "Garbled text")
    assert page.locator("del, ins").all_inner_texts() == ["cafÃ©", "café"]
    page.keyboard.press("s")
    page.get_by_role("heading", name="No problems").wait_for()
    rows = saved_rows(page, desk)
    assert [row["Status"] or "" for row in rows] == ["Cut", "", "Cut", "", "", ""]
    assert rows[3]["Allow"] == "giveaway" and rows[4]["Question"].endswith("café?")


def test_fixes_do_not_wait_for_the_next_audit(studio, page, tmp_path, monkeypatch):
    desk, go_on = opened(studio, page, tmp_path, ROWS[1:]), Event()
    check = desk.auditor._check
    monkeypatch.setattr(desk.auditor, "_check", lambda *given: go_on.wait(60) and check(*given))
    for title, key in (("Duplicates", "1"), ("Give-aways", "a"), ("Garbled text", "1")):
        selected(page, title)
        page.keyboard.press(key)
    assert saved_rows(page, desk)[3]["Question"].endswith("café?")
    assert not page.get_by_role("heading", name="No problems").count()  # it cannot know yet
    go_on.set()
    page.get_by_role("link", name="Choose a look").wait_for()


def test_one_kind_is_settled_at_once(studio, page, tmp_path):
    desk = opened(studio, page, tmp_path, [*ROWS[1:], ROWS[-1]])
    page.get_by_role("button", name="Duplicates").click()
    assert page.get_by_role("option").count() == 2
    page.get_by_role("button", name="Keep the first in all 2").click()
    page.get_by_text("Done: 2 fixes").wait_for()
    assert [n for n, row in enumerate(saved_rows(page, desk)) if row["Status"]] == [1, 5]


def test_a_fix_that_cannot_be_written_says_what_to_do(studio, page, tmp_path):
    lines = ["Q: {}\nA: {}\n".format(*row.split(",")) for row in ROWS[4:]]
    (tmp_path / "q.txt").write_text("\n".join(lines), encoding="utf-8")
    studio.show(page, studio.open(tmp_path / "q.txt"), "problems")
    selected(page, "Garbled text")
    assert "café" in page.locator(".notice", has_text="To do by hand").first.inner_text()
    assert not page.locator("#safe").count()
    page.get_by_role("button", name="Go on in a clean workbook").first.click()
    page.locator("#safe").click()
    page.get_by_role("button", name="unsaved edit").wait_for()


def test_whole_words_and_spaces_are_marked():
    edit = Edit(Location("q.csv", None, 2, "A"), "Who wrot Emma ?", "Who wrote Emma?")
    marked = [[text for text, on in each if on] for each in before_and_after(edit)]
    assert marked[0] == ["wrot", " "] and marked[1][0] == "wrote"


def test_a_row_that_is_not_listed_leads_to_no_other_question(studio, page, tmp_path):
    rows = [f"What is {n} and {n} more?,{2 * n}" for n in range(11, 19)]
    (path := tmp_path / "q.csv").write_text(
        "\n".join(["Question,Answer", *rows, ",", "TODO ask Dave for music questions,"])
    )
    studio.show(page, studio.open(path), "problems")
    page.locator(".line", has_text="TODO").click()
    page.locator(".problem .cited", has_text="TODO").wait_for()
    assert not page.get_by_role("link", name="Edit the question").count()
    assert "in your spreadsheet" in page.locator(".problem").inner_text()


def test_a_blurry_picture_is_accepted_with_a_button(studio, page, tmp_path):
    Image.new("RGB", (160, 120), "teal").save(tmp_path / "bird.png")
    (tmp_path / "q.csv").write_text("Question,Answer,Picture\nWhich bird is this?,A jay,bird.png")
    desk = studio.open(tmp_path / "q.csv", tmp_path / "bird.png")
    studio.show(page, desk, "problems")
    assert "Allow" not in page.locator(".message", has_text="too few to print").inner_text()
    page.get_by_role("button", name="Accept it for good").click()
    page.get_by_role("heading", name="No problems").wait_for()
    assert saved_rows(page, desk)[0]["Allow"] == "picture"
