"""The Reading screen, and the corrections that it makes to a reading."""

import json
from pathlib import Path

import openpyxl
import pytest

from cardsmith.project.desk.column_roles import with_role
from cardsmith.project.desk.desk import Desk
from cardsmith.project.desk.sheet_grids import grids_of
from tests.test_catalogue import CATALOGUE, names_in

INPUTS = Path(__file__).parent.parent / "reading" / "inputs"
CAPITALS = {"Peru": "Lima", "Chile": "Santiago", "Kenya": "Nairobi", "Nepal": "Kathmandu"}


def pairs(desk):
    return [(q.question, q.answer) for q in desk.view().deck.questions]


def give_role(desk, place, column, role):
    view = desk.view()
    grids = grids_of(view)
    desk.read_as(with_role(view.reading, grids, grids[place], column, role), "A role")


def workbook(path, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


def test_a_role_is_changed_remembered_and_given_up(studio, page, cli, tmp_path):
    rows = [[f"What is the capital of {k}?", v, v.upper(), "Easy"] for k, v in CAPITALS.items()]
    head = [["Our quiz"], ["Question", "Answer", "Loudly", "Note"]]
    desk = studio.open(workbook(tmp_path / "q.xlsx", Quiz=head + rows, Notes=[["To do"]]))
    studio.show(page, desk, "reading")
    page.get_by_text("passed over: above the header", exact=True).wait_for()
    assert "not read" in page.get_by_role("button", name="Notes").inner_text()
    assert page.get_by_label("Column C, Loudly").input_value() == "unused"

    page.get_by_label("Column C, Loudly").select_option("answer")
    page.locator(".firsts").get_by_text("LIMA", exact=True).wait_for()
    page.get_by_label("Column D, Note").select_option("unused")
    page.locator(".firsts").get_by_text("Easy").first.wait_for(state="detached")
    assert pairs(Desk(desk.files))[0][1] == "LIMA"  # as after a restart
    desk.save()
    assert cli("import", "-o", desk.deck_file).status == 0
    first = json.loads(desk.deck_file.read_text())["questions"][0]
    assert (first["answer"], first.get("note", "")) == ("LIMA", "")

    page.get_by_role("button", name="Back to automatic").click()
    page.locator(".firsts").get_by_text("Lima", exact=True).wait_for()
    page.get_by_label("Game").select_option("moot")
    page.get_by_text("which MooT needs").wait_for()


def test_one_click_picks_a_reading_and_it_can_be_taken_back(studio, page):
    desk = studio.open(INPUTS / "untidy" / "first-choice-right.csv")
    studio.show(page, desk, "reading")
    page.locator(".way", has_text="Iron").first.click()
    page.get_by_role("link", name="Looks right").wait_for()
    assert pairs(desk)[0] == ("Which of these is a metal?", "Iron")
    desk.save()
    page.get_by_role("button", name="Back to automatic").click()
    page.locator(".way", has_text="Wood").first.wait_for()


def test_a_long_sheet_is_drawn_as_it_is_scrolled(studio, page, tmp_path):
    rows = [f"What is {n} and one?,{n + 1 if n != 900 else ''}" for n in range(1200)]
    (tmp_path / "long.csv").write_text("\n".join(["Question,Answer", *rows]))
    studio.show(page, studio.open(tmp_path / "long.csv"), "reading")
    page.get_by_role("button", name="Show the first error").click()
    broken = page.get_by_role("row").filter(has_text="What is 900 and one?")
    assert "has no answer" in broken.locator(".error").get_attribute("title")
    assert page.get_by_role("row").count() < 50


def test_sheets_of_other_shapes_keep_their_own_roles(studio, tmp_path):
    one = [[f"What is the capital of {k}?", v, v.upper()] for k, v in CAPITALS.items()]
    two = [[k, f"Where is {v}?", k.upper()] for k, v in CAPITALS.items()]
    sheets = {"One": [["Question", "Answer", "X"], *one], "A, b": [["Answer", "Question"], *two]}
    desk = studio.open(workbook(tmp_path / "q.xlsx", **sheets))
    give_role(desk, 0, 2, "answer")
    assert [answer for _, answer in pairs(desk)[::4]] == ["LIMA", "Peru"]
    give_role(desk, 1, 2, "answer")
    give_role(desk, 0, 2, "")
    assert [answer for _, answer in pairs(desk)[::4]] == ["Lima", "PERU"]


@pytest.mark.parametrize(
    "name",
    [
        *("side-by-side.xlsx", "untidy/questions-run-across.xlsx", "untidy/pub-quiz.docx"),
        *("untidy/q-and-a.txt", "untidy/answer-first-no-header.csv"),
    ],
)
def test_questions_and_answers_change_places_in_any_layout(studio, name):
    desk = studio.open(INPUTS / name)
    before, roles = pairs(desk), grids_of(desk.view())[0].roles
    give_role(desk, 0, next(c for c in roles if roles[c] == "answer"), "question")
    assert pairs(desk) == [(answer, question) for question, answer in before]


def test_a_turned_sheet_stays_turned_while_it_has_no_answers(studio):
    desk = studio.open(INPUTS / "untidy" / "questions-run-across.xlsx")
    before = pairs(desk)
    give_role(desk, 0, 1, "unused")
    assert grids_of(desk.view())[0].chosen == {1: "unused"}
    give_role(desk, 0, 1, "answer")
    assert pairs(desk) == before
    written = grids_of(desk.view())[0].as_written.window(0, 2)
    assert [row.cells[1].role for row in written] == ["question", "answer"]


def test_roles_are_given_in_a_file_that_does_not_import(studio, tmp_path):
    (tmp_path / "sums.csv").write_text("7;12;19\n25;4;29\n31;8;39\n")
    for path, columns, first in (
        (tmp_path / "sums.csv", (2, 0), ("19", "7")),
        (INPUTS / "untidy" / "clue-called-answer.tsv", (4, 3), ("What is mercury?",)),
    ):
        desk = studio.open(path)
        offered = [fix.label for finding in desk.view().findings for fix in finding.fixes]
        assert desk.view().refusal and len(offered) == len(set(offered))
        give_role(desk, 0, columns[0], "question")
        give_role(desk, 0, columns[1], "answer")
        assert not desk.view().refusal and pairs(desk)[0][: len(first)] == first


def test_an_unused_column_is_taken_for_nothing(studio):
    desk = studio.open(INPUTS / "untidy" / "card-names-as-level.csv")
    give_role(desk, 0, 0, "unused")
    give_role(desk, 0, 1, "unused")
    assert grids_of(desk.view())[0].roles == {2: "question", 3: "answer"}
    assert desk.view().deck.game == "quiz"


def test_the_studios_own_words_need_no_other_values():
    own = {key: text for key, text in CATALOGUE.items() if key.startswith("reworded_")}
    originals = {key.replace(".", "_"): text for key, text in CATALOGUE.items()}
    for key, text in own.items():
        assert names_in(text) <= names_in(originals[key.partition(".of_")[2]]), key


def test_no_sentence_about_reading_a_sheet_sends_the_editor_to_options():
    inner = {"ingest.way", "ingest.merge_two"}  # only in sentences that the studio has its own of
    reworded = {key.partition(".of_")[2] for key in CATALOGUE}
    assert [
        key
        for key, text in CATALOGUE.items()
        if key.partition(".")[0] in ("ingest", "readers", "pictures", "language", "results")
        and ("`" in text or ":settings}" in text)
        and key not in inner
        and key.replace(".", "_") not in reworded
    ] == []


def test_no_finding_sends_the_editor_to_the_allow_column():
    told = {key.replace(".", "_") for key, text in CATALOGUE.items() if "Allow column" in text}
    assert told - {key.partition(".of_")[2] for key in CATALOGUE} == {"review_accepts"}


@pytest.mark.parametrize(("what", "lead"), [("numbers", "{}. "), ("labels", "Q: ")])
def test_what_stands_before_the_questions_can_be_kept(studio, page, tmp_path, what, lead):
    asked = f"{lead}What is the capital of {{land}}?"
    rows = [[asked.format(n, land=k), CAPITALS[k]] for n, k in enumerate(CAPITALS, 1)]
    desk = studio.open(workbook(tmp_path / "q.xlsx", Quiz=[["Question", "Answer"], *rows]))
    studio.show(page, desk, "reading")
    page.get_by_role("button", name=f"Print the {what} too").click()
    page.locator(".firsts").get_by_text(rows[0][0]).wait_for()
    desk.save()
    assert pairs(Desk(desk.files))[0] == tuple(rows[0])


def test_a_sheet_whose_name_is_no_band_can_be_read_as_one(studio, page, tmp_path):
    names = ("Red", "Green", "Yellow", "Hardest")
    sheets = {
        name: [
            ["Question", "Answer"],
            *([f"What is {k} in {name}?", v] for k, v in CAPITALS.items()),
        ]
        for name in names
    }
    desk = studio.open(workbook(tmp_path / "q.xlsx", **sheets))
    studio.show(page, desk, "reading")
    page.get_by_label("Game").select_option("moot")
    page.get_by_role("button", name="Read it as blue").click()
    page.get_by_role("link", name="Looks right").wait_for()
    assert desk.view().deck.questions[-1].group == "blue"
