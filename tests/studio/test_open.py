"""The first page, in Chromium: each way to begin."""

from dataclasses import replace

import openpyxl
import pytest

from cardsmith.model.deck import Question
from cardsmith.model.errors import CardsmithError
from cardsmith.model.reading import ReadOptions
from cardsmith.packaged import sample_path
from cardsmith.project.desk import starting
from cardsmith.project.desk.desk import Desk
from cardsmith.project.desk.entry_edits import edit_entry
from cardsmith.project.desk.shelf import Shelf
from cardsmith.project.options import Selection
from tests.photos import file_of, flag
from tests.pictures import page_texts

RINGS = "Which planet is known for its rings?"


def rows_of(path):
    return [[text for text in row if text] for row in openpyxl.load_workbook(path).active.values]


def test_a_chosen_sheet_is_copied_with_its_picture_and_is_there_next_time(page, studio, tmp_path):
    (tmp_path / "quiz.csv").write_text(f"Question,Answer,Picture\n{RINGS},Saturn,p.png\n")
    (tmp_path / "p.png").write_bytes(file_of(flag()))
    page.locator("input[type=file]").set_input_files([tmp_path / "p.png", tmp_path / "quiz.csv"])
    page.get_by_role("option", name=RINGS).wait_for()
    page.get_by_text("p.png").wait_for()
    page.get_by_role("button", name=f"A copy, in {tmp_path / 'shelf' / 'quiz'}").wait_for()
    page.goto(studio.address)
    page.get_by_role("button", name="in quiz").click()
    page.get_by_role("option", name=RINGS).wait_for()


def test_a_file_that_cannot_be_read_is_explained_and_not_kept(page, tmp_path):
    broken = {"name": "q.xlsx", "mimeType": "application/zip", "buffer": b"PK\x03\x04 cut short"}
    page.locator("input[type=file]").set_input_files(broken)
    page.get_by_role("alert").get_by_text("q.xlsx").wait_for()
    assert not [*tmp_path.rglob("*.xlsx")]


def test_pasted_rows_become_a_workbook_in_which_text_stays_text(page, tmp_path):
    rows = [["Question", "Answer"], [RINGS, "Saturn"], ["Which <b>formula</b> adds?", "=A1+B1"]]
    page.get_by_role("button", name="Paste rows").click()
    page.get_by_label("Rows").fill("\n".join(map("\t".join, rows)))
    page.get_by_role("button", name="Make cards").click()
    page.get_by_role("option", name="=A1+B1").wait_for()
    [path] = tmp_path.rglob("*.xlsx")
    assert rows_of(path) == rows and openpyxl.load_workbook(path).active["B3"].data_type == "s"


def test_a_blank_deck_takes_its_first_question(page, tmp_path):
    page.get_by_role("button", name="Blank MooT").click()
    page.get_by_label("Band").select_option(label="Green")
    page.get_by_label("Question", exact=True).fill(RINGS)
    page.get_by_label("Answer").fill("Saturn")
    page.keyboard.press("Enter")
    page.get_by_role("option", name="Green · #1").wait_for()
    page.keyboard.press("Control+s")
    page.get_by_text("Saved in").wait_for()
    assert rows_of(next(tmp_path.rglob("*.xlsx")))[1] == ["Green", RINGS, "Saturn"]


def test_a_file_that_cannot_be_changed_leads_to_a_clean_workbook(page, tmp_path):
    text = f"Q: {RINGS}\nA: Saturn\n\nQ: What do bees make?\nA: Honey\n".encode()
    page.locator("input[type=file]").set_input_files(
        {"name": "pub.txt", "mimeType": "text/plain", "buffer": text}
    )
    page.get_by_role("button", name="Go on in a clean workbook").click()
    page.get_by_text("pub (clean)", exact=True).wait_for()
    page.get_by_label("Answer").fill("Saturn, mostly")
    page.keyboard.press("Control+s")
    page.get_by_text("Saved in pub (clean).xlsx").wait_for()
    assert "Saturn, mostly" in rows_of(next(tmp_path.rglob("*.xlsx")))[1]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("pub.txt", f"Q: What do bees make?\nA: Honey\n\nQ: {RINGS}\nA: Saturn\n"),
        ("pub.csv", f"What do bees make?,Honey\n{RINGS},Saturn\nWho wrote Emma?,Austen\n"),
    ],
)
@pytest.mark.parametrize("written", ["Made of ice", "Cut"])
def test_a_change_with_no_cell_is_made_in_a_clean_workbook(page, tmp_path, name, text, written):
    page.locator("input[type=file]").set_input_files(
        {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
    )
    page.get_by_role("option", name="Saturn").click()
    page.get_by_role("heading", name="Card 2").wait_for()
    if written == "Cut":
        page.get_by_role("button", name="Cut", exact=True).click()
    else:
        page.get_by_label("Note").fill(written)
    page.get_by_role("button", name="Do it in a clean workbook").click()
    page.get_by_role("button", name="unsaved edit").wait_for()
    page.get_by_role("option", name="Saturn", selected=True).wait_for()
    page.keyboard.press("Control+s")
    page.get_by_text("Saved in pub (clean).xlsx").wait_for()
    assert {"Saturn", written} <= {*rows_of(next(tmp_path.rglob("*.xlsx")))[2]}


@pytest.mark.parametrize("name", starting.SAMPLES)
def test_each_sample_comes_whole(tmp_path, name):
    deck = Desk(starting.from_sample(Shelf(tmp_path), name)).view().deck
    packaged = starting.sample_project(name).open(lenient=True).deck
    assert [q.printed for q in deck.questions] == [q.printed for q in packaged.questions] != []


def test_of_a_dropped_folder_only_the_topmost_sheets_are_sources(tmp_path):
    sheet = sample_path("faulty.xlsx").read_bytes()
    names = ("q.xlsx", "q.csv", "~$q.xlsx", "old/q 2.xlsx", "notes.txt", "art/p.png")
    files = starting.from_files(Shelf(tmp_path), {f"/mine/{name}": sheet for name in names})
    assert files.sources == ("q.xlsx",) and (files.folder / "art" / "p.png").is_file()
    with pytest.raises(CardsmithError, match="no questions among"):
        starting.from_files(Shelf(tmp_path), {"p.png": sheet})


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("q.txt", "Q: {0}\nA: Saturn\n\nQ: {1}\n\nQ: Who hoots?\nA: Owls\n\nQ: {2}\n"),
        ("q.csv", "Question,Answer\n{0},Saturn\n{1},\nWho hoots?,Owls\n{2},\n"),
    ],
)
def test_unanswered_questions_come_along_to_a_clean_workbook(tmp_path, name, text):
    unanswered, shelf = ["What do bees make?", "=1+1 gives what?"], Shelf(tmp_path)
    old = starting.from_files(shelf, {name: text.format(RINGS, *unanswered).encode()})
    files, _ = starting.clean_workbook(shelf, Desk(old))
    view = Desk(files).view()
    assert [e.row.question for e in view.entries.all if e.state == "broken"] == unanswered
    assert [q.answer for q in view.deck.questions] == ["Saturn", "Owls"]
    assert not [*files.folder.rglob("*.bak*")]


@pytest.mark.parametrize("answered", ["Mars,Saturn,Venus,Saturn", ",,,Saturn"])
def test_an_unanswered_question_brings_its_choices_to_a_clean_workbook(tmp_path, answered):
    rows = [f"{RINGS},{answered},", "Who hoots?,,,,Owls,", "Who hums?,Ants,Bees,Cats,,In hives"]
    text, shelf = "\n".join(["Question,A,B,C,Answer,Note", *rows]), Shelf(tmp_path)
    old = Desk(starting.from_files(shelf, {"q.csv": text.encode()}))
    desk = Desk(starting.clean_workbook(shelf, old)[0])
    row = desk.view().entries.all[-1]
    column = next(letter for letter, title in row.titles.items() if title == "Answer")
    edit_entry(desk, row.at, row.form, replace(row.form, cells={column: "Bees"}))
    desk.save()
    q = Desk(desk.files).view().deck.questions[-1]
    assert (q.answer, {*q.choices}, q.note) == ("Bees", {"Ants", "Bees", "Cats"}, "In hives")


def test_every_text_of_a_faulty_row_reaches_a_clean_workbook(tmp_path):
    rows = [f"{RINGS},Saturn,,", ",Paris,,Atlas", "Who hoots?,Owls,,", "Who hums?,,In hives,Diary"]
    text, shelf = "\n".join(["Question,Answer,Note,Source", *rows]), Shelf(tmp_path)
    old = Desk(starting.from_files(shelf, {"q.csv": text.encode()}))
    files, findings = starting.clean_workbook(shelf, old)
    written = [{*row} for row in rows_of(files.paths[0])[3:]]
    assert written == [{"Paris", "Atlas"}, {"Who hums?", "In hives", "Diary"}]
    errors = [each.kind for each in Desk(files).view().findings if each.severity == "error"]
    assert errors == ["missing-question", "missing-answer"]
    assert "cut or not read stays in q.csv" in findings[0].message


def test_a_clean_workbook_that_reads_otherwise_is_warned_of(tmp_path, monkeypatch):
    shelf, text = Shelf(tmp_path), f"Question,Answer,Note\n{RINGS},Saturn,Icy\nWho hoots?,Owls,"
    old = Desk(starting.from_files(shelf, {"q.csv": text.encode()}))
    monkeypatch.setattr(Question, "note_content", ())
    said = starting.clean_workbook(shelf, old)[1][1].message
    assert f'1 question, such as "{RINGS}", is not read from it as before' in said


def test_in_a_clean_workbook_one_unanswered_question_does_not_answer_another(tmp_path):
    rows = [f"What is {n} plus 7?,\nSeven more than {n}," for n in range(10)]
    text, shelf = "\n".join(["Question,Answer", "Twice 2,4", "Twice 3,6", *rows]), Shelf(tmp_path)
    old = Desk(starting.from_files(shelf, {"q.csv": text.encode()}))
    old.read_as(ReadOptions(readings=("rows",)), "")
    view = Desk(starting.clean_workbook(shelf, old)[0]).view()
    assert [q.answer for q in view.deck.questions] == ["4", "6"]


def test_a_question_whose_error_is_on_a_later_line_is_listed_and_opened(studio, page):
    asked = [(RINGS, "*"), ("Who hoots?", "*"), ("What do bees make?", ""), ("Who barks?", "*")]
    text = "".join(
        f"{n}. {question}\n{mark}a) This {n}\nb) That {n}\nc) Other {n}\n\n"
        for n, (question, mark) in enumerate(asked, 1)
    )
    desk = Desk(starting.from_files(studio.studio.shelf, {"q.txt": text.encode()}))
    studio.show(page, desk, "problems")
    page.get_by_text("Edit the question").click()
    page.get_by_role("option", name="What do bees make?", selected=True).wait_for()


GAME = 'title = "Harbour"\n[[categories]]\nname = "Ships"\n[[categories]]\nname = "Fish"\n'
STYLE = 'format = 2\nbase = "quiet"\ncopyright = "Made by Ann"\n'


def drop(page, **others):
    rows = "Category,Question,Answer\nShips,What holds a sail?,A mast\nFish,What is a fry?,A fish\n"
    texts = {"q.csv": rows} | {f"{name}.toml": text for name, text in others.items()}
    page.locator("input[type=file]").set_input_files(
        [{"name": n, "mimeType": "text/plain", "buffer": t.encode()} for n, t in texts.items()]
    )
    page.get_by_role("option", name="A mast").wait_for()
    return page.locator(".toast").inner_text()


def test_a_game_and_a_style_that_come_with_the_sheet_are_used(page, studio):
    said = drop(page, harbour=GAME, look=STYLE)
    assert "game is that of harbour.toml" in said and "style is that of look.toml" in said
    project = Desk(studio.studio.shelf.recent()[0]).stored_project()
    assert len(project.open().deck.cards) == 1
    project.print_deck("deck.pdf", Selection())
    assert any("Made by Ann" in text for text in page_texts(project.path("deck.pdf")))


@pytest.mark.parametrize(
    ("others", "words"),
    [
        ({"a": GAME, "b": GAME}, "a.toml and b.toml each describe a game"),
        ({"a": "players = 99\n" + GAME}, "a.toml is not used"),
        ({"a": "title = "}, "a.toml is not used"),
        ({"a": STYLE + 'logo = "gone.png"'}, "a.toml is not used"),
        ({"a": STYLE, "cardsmith": 'style = "rich"'}, 'have the style "rich"'),
    ],
)
def test_one_that_is_not_used_is_explained(page, others, words):
    assert words in drop(page, **others)


def test_a_blank_quiz_takes_topics(page, tmp_path):
    page.get_by_role("button", name="Blank Quiz").click()
    page.get_by_label("Category").fill("Space")
    page.get_by_label("Question", exact=True).fill(RINGS)
    page.get_by_label("Answer", exact=True).fill("Saturn")
    page.keyboard.press("Enter")
    page.get_by_role("option", name="Space · #1").wait_for()
    page.keyboard.press("Control+s")
    page.get_by_text("Saved in").wait_for()
    header, row = rows_of(next(tmp_path.rglob("*.xlsx")))
    assert (header[2], row) == ("Topic", [RINGS, "Saturn", "Space"])
