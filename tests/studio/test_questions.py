"""Editing questions beside their cards, and losing nothing meanwhile."""

import os
import re
from dataclasses import replace
from pathlib import Path
from threading import Event

import openpyxl
import pytest
from openpyxl.cell.rich_text import TextBlock
from openpyxl.styles import PatternFill
from playwright.sync_api import expect

from cardsmith.mend.placing import NoCellError
from cardsmith.model.errors import CardsmithError
from cardsmith.model.progress import silent
from cardsmith.project.desk import entry_edits, starting, state
from cardsmith.project.desk.card_preview import with_texts
from cardsmith.project.desk.desk import Desk
from cardsmith.project.desk.entries import Form
from cardsmith.project.desk.outputs import Order, Outputs
from cardsmith.project.desk.shelf import Shelf
from cardsmith.project.options import Selection
from tests.photos import file_of, flag
from tests.studio.conftest import Running
from tests.studio.test_desk import HEAD, ROWS, opened, write

INPUTS = Path(__file__).parent.parent / "reading" / "inputs"


@pytest.fixture
def desk(studio, page, tmp_path):
    """A short quiz, with its first question selected."""
    write(tmp_path / "quiz.csv", HEAD, *ROWS, "Où est l’Élysée?,Paris")
    studio.show(page, desk := studio.open(tmp_path / "quiz.csv"), "questions")
    page.get_by_alt_text("Front of the card").wait_for()
    return desk


def question(page):
    return page.get_by_label("Question", exact=True)


def saved(page, desk):
    page.keyboard.press("Control+s")
    page.get_by_text("Saved in").wait_for()
    return desk.files.paths[0].read_text(encoding="utf-8").splitlines()


def test_after_an_edit_only_its_part_of_a_long_list_is_fetched(studio, page, tmp_path):
    write(tmp_path / "long.csv", HEAD, *(f"What follows {n}?,{n + 1}" for n in range(1200)))
    studio.show(page, studio.open(tmp_path / "long.csv"), "questions")
    with page.expect_response(re.compile(r"/questions\?have=\w")) as listed:
        question(page).fill("What comes after nought?")
    assert [bool(rows) for _, rows in listed.value.json()["parts"]] == [True, False, False]
    page.get_by_role("option", name="after nought").wait_for()
    page.get_by_label("Search").fill("follows 1199")
    assert "#1200" in page.get_by_role("option", name="follows 1199").inner_text()


def test_search_edit_add_cut_and_a_picture_all_reach_the_sheet(page, desk):
    (desk.folder / "flag.png").write_bytes(b"someone else's")
    page.get_by_label("Search").fill("l'elysee")
    page.get_by_text("1 found").wait_for()
    page.keyboard.press("ArrowDown")
    page.get_by_role("heading", name="Card 5").wait_for()
    page.keyboard.press("Enter")
    page.get_by_label("Note").fill("A palace")
    picture = {"name": "flag.png", "mimeType": "image/png", "buffer": file_of(flag())}
    page.get_by_label("Front picture").set_input_files(picture)
    page.get_by_text("flag 2.png").wait_for()
    page.get_by_label("Search").fill("")
    page.get_by_role("option", name="Peru").click()
    page.get_by_role("heading", name="Card 2").wait_for()
    for button in ("Cut", "Bring it back", "Cut"):
        page.get_by_role("button", name=button, exact=True).click()
    page.get_by_role("heading", name="Not in use").wait_for()
    page.get_by_role("button", name="Add a question").click()
    page.get_by_role("heading", name="A new question").wait_for()
    page.keyboard.type("What do bees make?\nHoney\n")
    page.get_by_role("option", name="bees").wait_for()
    assert desk.files.paths[0].read_text(encoding="utf-8").count("\n") == 6
    lines = saved(page, desk)
    assert lines[0] == f"{HEAD},Note,Picture,Status" and lines[2] == f"{ROWS[1]},,,Cut"
    assert lines[5:] == [
        "Où est l’Élysée?,Paris,A palace,flag 2.png,",
        "What do bees make?,Honey,,,",
    ]
    assert (desk.folder / "flag 2.png").read_bytes() == picture["buffer"]
    assert (desk.folder / "flag.png").read_bytes() == b"someone else's"


def test_the_card_follows_the_typing_and_warns_before_it_stops_fitting(page, desk):
    at, words = desk.view().entries.all[0].at, "Which of these is it, and why? " * 80

    def drawn(length):
        return desk.preview(at, Form(words[:length].strip(), "Saturn"), 60)

    fits, too_long = 40, len(words)
    while too_long - fits > 1:
        middle = (fits + too_long) // 2
        fits, too_long = (fits, middle) if drawn(middle).findings else (middle, too_long)
    assert drawn(40).faces[0] != drawn(80).faces[0] and not drawn(80).room
    question(page).fill(words[: fits - 15])
    page.get_by_text("The front is nearly full").wait_for()
    question(page).fill(words[: fits + 60])
    page.get_by_role("status").get_by_text(re.compile(r"[Cc]ut about \d+")).wait_for()
    page.locator(".side.unfit img").wait_for()


def test_a_save_elsewhere_shows_up_and_a_clash_waits_for_a_choice(page, desk):
    page.get_by_label("Answer").fill("Saturn, mostly")
    page.get_by_role("button", name="1 unsaved edit").wait_for()
    page.reload()
    page.get_by_role("option", name="Saturn, mostly").wait_for()
    write(desk.files.paths[0], HEAD, *ROWS[1:], "Which planet is known for its rings?,Uranus too")
    page.get_by_role("button", name="Choose which to keep").click()
    assert {"Saturn, mostly", "Uranus too"} <= {*page.locator("dialog p").all_inner_texts()}
    page.get_by_role("button", name="Keep my edit").click()
    page.get_by_role("dialog").wait_for(state="detached")
    (marker := desk.folder / "~$quiz.csv").touch()
    page.keyboard.press("Control+s")
    page.get_by_text("is open in Excel, so your edits are waiting").wait_for()
    marker.unlink()
    assert saved(page, desk)[4] == 'Which planet is known for its rings?,"Saturn, mostly"'


def test_typing_in_a_cell_ends_its_clash_and_undo_brings_that_back(page, desk):
    page.get_by_label("Answer").fill("First try")
    page.get_by_role("button", name="1 unsaved edit").wait_for()
    write(desk.files.paths[0], HEAD, f"{ROWS[0]} from Excel", *ROWS[1:])
    expect(page.get_by_label("Answer")).to_have_value("Saturn from Excel")
    page.get_by_label("Answer").fill("Second try")
    page.get_by_role("button", name="Undo").click()
    page.get_by_text("Undone").wait_for()
    page.get_by_role("button", name="Choose which to keep").click()
    page.get_by_role("dialog").get_by_text("First try").wait_for()
    write(desk.files.paths[0], HEAD, f"{ROWS[0]} once more", *ROWS[1:])
    page.get_by_role("dialog").get_by_text("Saturn once more").wait_for()
    page.keyboard.press("Escape")
    expect(page.get_by_label("Answer")).to_have_value("Saturn once more")
    page.get_by_label("Answer").fill("Final wording")
    assert saved(page, desk)[1].endswith("?,Final wording")


def start_new(page, *texts):
    page.get_by_role("button", name="Add a question").click()
    page.get_by_role("heading", name="A new question").wait_for()
    page.keyboard.type("\n".join(texts))


def test_a_whole_new_question_is_added_by_saving_or_by_going_on(page, desk):
    start_new(page, "What do bees make?", "Honey")
    expect(page.locator("#bar").get_by_text("Everything is saved")).to_be_hidden()
    page.get_by_role("option", name="Peru").click()
    page.get_by_role("heading", name="Card 2").wait_for()
    assert saved(page, desk)[6:] == ["What do bees make?,Honey"]
    start_new(page, "What do cows give?", "Milk")
    page.get_by_role("link", name="Print →").click()
    page.get_by_role("button", name="Save, and make the box").wait_for()
    assert saved(page, desk)[6:] == ["What do bees make?,Honey", "What do cows give?,Milk"]


def test_half_a_new_question_is_named_as_waiting(page, desk):
    start_new(page, "What do bees make?")
    page.keyboard.press("Control+s")
    page.locator(".toast").get_by_text("“What do bees make?” is still waiting").wait_for()
    page.get_by_role("link", name="Print →").click()
    page.reload()
    page.locator("#alerts").get_by_text("“What do bees make?” is still waiting").wait_for()
    page.get_by_role("button", name="1 new question waiting").click()
    expect(question(page)).to_have_value("What do bees make?")
    page.get_by_role("button", name="Cancel").click()
    page.locator("#bar").get_by_text("Everything is saved").wait_for()
    expect(page.get_by_text(re.compile("waiting")).locator("visible=true")).to_have_count(0)


def test_the_page_says_that_a_saved_sheet_is_being_read(page, desk, monkeypatch):
    go, read = Event(), state.read_book
    monkeypatch.setattr(state, "read_book", lambda *a, **k: go.wait(30) and read(*a, **k))
    write(desk.files.paths[0], HEAD, *ROWS, "What do bees make?,Honey")
    page.get_by_text("Reading the saved spreadsheet").wait_for()
    go.set()
    page.get_by_role("option", name="bees").wait_for()
    page.get_by_text("Reading the saved spreadsheet").wait_for(state="detached")


def test_a_second_tab_does_not_overwrite_the_first(page, desk):
    held = []
    page.route("**/questions/edit", lambda route: held.append(route))
    with page.expect_request("**/questions/edit"):
        page.get_by_label("Answer").fill("Mine")
    entry = desk.view().entries.all[0]
    entry_edits.edit_entry(desk, entry.at, entry.form, replace(entry.form, answer="Theirs"))
    page.unroute("**/questions/edit")
    page.get_by_role("alert").get_by_text("Theirs").wait_for()
    assert desk.view().deck.questions[0].answer == "Theirs"
    page.get_by_role("button", name="Keep mine").click()
    page.get_by_role("option", name="Mine").wait_for()
    page.get_by_role("listbox").press("Control+z")
    page.get_by_role("option", name="Theirs").wait_for()


def test_what_is_typed_while_the_server_is_stopped_is_taken_in_later(page, desk, studio):
    studio.stop()
    page.get_by_text("Cardsmith has stopped.").wait_for()
    page.get_by_label("Answer").fill("Typed in the dark")
    page.locator("#alerts").get_by_text("Typed in the dark").wait_for()  # to copy, on another port
    expect(page.get_by_text("Everything is saved")).to_be_hidden()
    page.goto("about:blank")
    again = Running(studio.studio.shelf.root, int(studio.origin.rpartition(":")[2]))
    try:
        page.goto(f"{again.address}#/questions/{desk.files.id}")
        page.get_by_role("option", name="Typed in the dark").wait_for()
    finally:
        again.stop()
    assert Desk(desk.files).view().deck.questions[0].answer == "Typed in the dark"


def copy_of(path, folder):
    return Desk(Shelf(folder).add({path.name: path.read_bytes()}, [path.name], True))


def edited(desk, entry, **texts):
    entry_edits.edit_entry(desk, entry.at, entry.form, replace(entry.form, **texts))
    return desk.view().entries.at(entry.at)


def test_italics_stay_on_the_card_and_in_the_cell(studio):
    desk = studio.open("moot.xlsx")
    entry = next(e for e in desk.view().entries.all if e.question.question_emphasis)
    start, end, *_ = entry.question.question_emphasis[0]
    text = f"Think: {entry.form.question}"
    shown = with_texts(entry.question, replace(entry.form, question=text))
    assert edited(desk, entry, question=text, group="blue").question == replace(shown, group="blue")
    desk.save()
    book = openpyxl.load_workbook(desk.files.paths[0], rich_text=True)
    runs = book[entry.at.sheet][f"{entry.at.column}{entry.at.row}"].value
    italics = [run.text for run in runs if isinstance(run, TextBlock) and run.font.i]
    assert italics[0] == entry.form.question[start:end]


@pytest.mark.parametrize(
    "name", ["zero-based-key.csv", "numbered-options.xlsx", "untidy/two-keys-agree.csv"]
)
def test_choices_are_reworded_swapped_and_added_in_the_sheet_s_own_manner(tmp_path, name):
    desk = copy_of(INPUTS / name, tmp_path)
    before = desk.view().entries.all
    answer, (_, *rest) = before[2].form.answer, before[2].form.wrong
    entry = edited(desk, before[2], wrong=("Zebra", *rest))
    others = [answer if choice == "Zebra" else choice for choice in entry.form.wrong]
    edited(desk, entry, answer="Zebra", wrong=tuple(others))
    entry_edits.add_question(desk, Form("What do bees make?", "Honey", wrong=("Jam", "Tea")))
    desk.save()
    first, _, second, *_, last = (entry.form for entry in Desk(desk.files).view().entries.all)
    assert first == before[0].form
    assert (second.answer, {*second.wrong}) == ("Zebra", {answer, *rest})
    assert (last.answer, {*last.wrong}) == ("Honey", {"Jam", "Tea"})


def test_a_new_question_goes_to_the_sheet_of_its_category(tmp_path):
    desk = copy_of(INPUTS / "sheet-per-category.xlsx", tmp_path)
    at = entry_edits.add_question(desk, Form("What do bees make?", "Honey", group="Nature"))
    assert desk.view().entries.at(at).form.group == at.sheet == "Nature"


def test_an_edit_that_would_garble_other_rows_is_refused(tmp_path):
    desk = copy_of(INPUTS / "stray-comma.csv", tmp_path)
    with pytest.raises(CardsmithError, match="nothing was changed"):
        edited(desk, desk.view().entries.all[1], note="A note")
    assert not desk.pending.edits


def test_a_problem_leads_to_the_cell_that_is_at_fault(studio, page):
    studio.show(page, desk := studio.open("faulty.xlsx"), "problems")
    page.get_by_role("link", name="Edit the question").click()
    page.locator("textarea:focus").wait_for()
    page.keyboard.type("A murder\n")
    page.get_by_role("option", name="A murder").wait_for()
    assert [edit.location.cell for edit in desk.pending.edits] == ["Questions!C10"]


def test_a_broken_row_is_listed_and_can_be_mended(studio):
    desk = studio.open("faulty.xlsx")
    entry = next(e for e in desk.view().entries.all if e.state == "broken" and not e.form.answer)
    column = next(letter for letter, title in entry.titles.items() if title == "Answer")
    mended = edited(desk, entry, cells={**entry.form.cells, column: "A murder"})
    assert (mended.state, mended.question.answer) == ("card", "A murder")


def test_a_cut_is_refused_where_its_column_would_split_another_question(tmp_path):
    rows = [each.replace("\t", ",") for each in ("Question\tAnswer", *SUMS)]
    text = "\n".join([*rows, "Of all the birds, which one hoots?,The owl"])
    desk = Desk(starting.from_files(Shelf(tmp_path), {"q.csv": text.encode()}))
    first = desk.view().entries.all[0]
    with pytest.raises(NoCellError, match="how others are read"):
        entry_edits.cut_entry(desk, first.at, first.form)
    assert desk.view().deck.questions[-1].answer == "The owl"


TOPICS = ["Red", "Rivers", "Art", "Food", "Space", "Music"]
SUMS = [f"What is {n} times {n + 13}?\t{n * (n + 13)}" for n in range(2, 8)]


def give_topic(desk, place, topic):
    entry = desk.view().entries.all[place]
    for typed in (topic[:2], topic):
        seen = desk.view().entries.at(entry.at).form
        entry_edits.edit_entry(desk, entry.at, seen, replace(seen, group=typed), mark=str(place))


def topics_of(desk):
    deck = desk.view().deck
    assert deck.game == "quiz"
    return [q.group for q in deck.questions]


@pytest.mark.parametrize("order", [range(6), range(5, -1, -1), [2, 0, 4, 1, 5, 3]])
def test_pasted_rows_take_topics_and_stay_a_quiz(tmp_path, order):
    desk = Desk(starting.from_pasted(Shelf(tmp_path), "\n".join(["Question\tAnswer", *SUMS])))
    given = [""] * 6
    for place in order:
        try:
            give_topic(desk, place, TOPICS[place])
        except NoCellError:  # the blank cells below would be read as having that topic too
            desk = Desk(starting.clean_workbook(Shelf(tmp_path), desk)[0])
            give_topic(desk, place, TOPICS[place])
        given[place] = TOPICS[place]
        assert topics_of(desk) == given
    desk.save()
    assert topics_of(Desk(desk.files)) == TOPICS


def test_a_new_question_brings_the_column_of_topics(tmp_path):
    desk = Desk(starting.from_pasted(Shelf(tmp_path), "\n".join(["Question\tAnswer", *SUMS])))
    entry_edits.add_question(desk, Form("What do bees make?", "Honey", group="Food"))
    assert topics_of(desk) == [""] * 6 + ["Food"]
    give_topic(desk, 6, "")
    assert topics_of(desk) == [""] * 7


def test_the_card_shows_a_topic_that_is_still_being_typed(tmp_path):
    desk = Desk(starting.from_blank(Shelf(tmp_path), "quiz"))
    fronts = (desk.preview(None, Form("Who?", "Jo", group=t), 300).faces[0] for t in ("Ab", "Ac"))
    assert len({*fronts}) == 2


def test_a_sheet_that_was_saved_unchanged_does_not_send_the_editor_to_import(tmp_path):
    desk = Desk(starting.from_pasted(Shelf(tmp_path), "\n".join(SUMS)))
    desk.save()
    os.utime(desk.deck_file, (0, 0))
    made = Outputs(desk.folder, "q").make(desk.stored_project(), Order("anki"), Selection(), silent)
    assert made["findings"] == []


@pytest.mark.parametrize("first", [0, 1])
def test_two_tabs_do_not_add_one_unfinished_question_twice(page, desk, first):
    start_new(page, "What do bees make?", "Honey")
    other = page.context.new_page()
    other.goto(page.url)
    expect(question(other)).to_have_value("What do bees make?")
    one, two = (other, page) if first else (page, other)
    one.get_by_role("button", name="Add to the deck").click()
    two.get_by_role("option", name="bees").wait_for()
    two.get_by_role("button", name="Add to the deck").click()
    two.get_by_role("alert").get_by_text("in another tab").wait_for()
    assert len(desk.view().deck.questions) == 6
    two.get_by_role("button", name="Add it again" if first else "Let it go").click()
    expect(two.get_by_role("option", name="bees")).to_have_count(1 + first)
    expect(two.get_by_role("alert").get_by_text("in another tab")).to_be_hidden()


def test_the_keyboard_keeps_its_place_when_a_button_goes(page, desk):
    def press(name):
        page.get_by_role("button", name=name).press("Enter")

    def lands_in_the_screen():
        expect(page.locator("dialog")).to_have_count(0)
        expect(page.locator("main:focus-within")).to_be_visible(timeout=5000)

    page.get_by_label("Answer").fill("Uranus")
    page.get_by_role("option", name="Uranus").wait_for()
    write(desk.files.paths[0], HEAD, ROWS[0].replace("Saturn", "Neptune"), *ROWS[1:])
    for names in (("Choose which to keep", "Keep my edit"), ("unsaved edit", "Save them")):
        for name in names:
            press(name)
        page.get_by_role("button", name=names[0]).wait_for(state="hidden")
        lands_in_the_screen()
    start_new(page, "What do bees make?")
    press("Cancel")
    page.get_by_role("heading", name="A new question").wait_for(state="hidden")
    lands_in_the_screen()


KEYED = [
    "Question,A,B,C,D,Answer",
    'Which of these are mammals?,Whale,Shark,Bat,Trout,"A,C"',
    "Which planet has rings?,Mars,Saturn,Venus,Mercury,B",
    "Which metal is liquid?,Iron,Tin,Lead,Mercury,D",
]


def sheet_of(tmp_path, *lines):
    write(tmp_path / "quiz.csv", *lines)
    return opened(tmp_path / "quiz.csv")


def saved_lines(desk):
    desk.save()
    return desk.files.paths[0].read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize(
    ("typed", "row"),
    [
        ({"wrong": ("", "Trout")}, "Whale,Bat,Trout,,A,B"),
        ({"wrong": ("Ray", "Trout")}, "Whale,Ray,Bat,Trout,A,C"),
        ({"answer": "Whale / Cat"}, "Whale,Shark,Cat,Trout,A,C"),
        ({"answer": "Whale / Bat / Trout"}, "Whale,Shark,Bat,Trout,A,C,D"),
        ({"answer": "Shark", "wrong": ("Whale / Bat", "Trout")}, "Whale,Shark,Bat,Trout,B"),
    ],
)
def test_of_several_right_choices_none_is_listed_as_wrong_or_lost(tmp_path, typed, row):
    desk = sheet_of(tmp_path, *KEYED)
    entry = desk.view().entries.all[0]
    assert sorted(entry.form.wrong) == ["Shark", "Trout"]
    assert with_texts(entry.question, entry.form) == entry.question
    seen = replace(entry.form, wrong=("Shark", "Trout"))
    entry_edits.edit_entry(desk, entry.at, seen, replace(seen, **typed))
    assert saved_lines(desk)[1].replace('"', "") == f"{seen.question},{row}"


@pytest.mark.parametrize(
    ("head", "row", "after"),
    [
        ("A,B,C,Answer", "a) 9,b) 7,c) 8,a", "a) 9,b) 7,c) 8,c"),
        ("Answer,Wrong 1,Wrong 2", "9,7,8", "8,7,9"),
    ],
)
def test_making_another_choice_right_leaves_the_rest_of_the_row(tmp_path, head, row, after):
    rows = (f"What is {n} plus {9 - n}?,{row}" for n in range(4))
    desk = sheet_of(tmp_path, f"Question,{head}", *rows)
    entry = desk.view().entries.all[0]
    edited(desk, entry, answer="8", wrong=tuple(c.replace("8", "9") for c in entry.form.wrong))
    assert saved_lines(desk)[1] == f"What is 0 plus 9?,{after}"


def test_an_answer_that_reads_like_its_key_is_changed_among_the_choices_alone(tmp_path):
    rows = ["How many sides has a triangle?,1,2,3,4,3", "Which is a fish?,Ant,Bee,Cow,Eel,4"]
    desk = sheet_of(tmp_path, "Question,A,B,C,D,Answer", *rows, "Which flies?,Bee,Cow,Eel,Ox,1")
    assert edited(desk, desk.view().entries.all[0], answer="Three").form.answer == "Three"
    assert saved_lines(desk)[1] == "How many sides has a triangle?,1,2,Three,4,3"


def test_a_question_can_be_reworded_whose_right_choices_hold_slashes(tmp_path):
    desk = sheet_of(tmp_path, *KEYED, 'Which are speeds?,km / h,kg,m / s,K,"A,C"')
    entry = edited(desk, desk.view().entries.all[-1], question="Which measure speed?")
    assert sorted(entry.form.wrong) == ["K", "kg"]


def test_a_text_that_would_be_read_as_another_is_refused(tmp_path):
    desk = sheet_of(tmp_path, HEAD, *(f"{n}. {row}" for n, row in enumerate(ROWS, 1)))
    form = Form("5. Symphony: whose is the best known?", "Beethoven")
    with pytest.raises(NoCellError, match="nothing was changed"):
        entry_edits.add_question(desk, form)
    assert not desk.pending.edits


def test_a_new_topic_does_not_make_bands_of_the_topics_colours(tmp_path):
    book, topics = openpyxl.Workbook(), [*TOPICS[1:], "Birds", "Trees", "Cars"]
    book.active.append(["Question", "Answer", "Topic"])
    for n in range(24):
        book.active.append([f"What is {n} times 13?", str(n * 13), topics[n % 8]])
        for cell in book.active[n + 2]:
            cell.fill = PatternFill("solid", ("FF0000", "00FF00", "FFFF00", "0000FF")[n % 4])
    book.save(tmp_path / "quiz.xlsx")
    desk = opened(tmp_path / "quiz.xlsx")
    edited(desk, desk.view().entries.all[0], group="Art")
    desk.save()
    assert topics_of(Desk(desk.files)) == ["Art", *(topics * 3)[1:]]


def test_a_plain_answer_is_not_changed_in_a_column_that_is_not_read(tmp_path):
    desk = sheet_of(tmp_path, f"{HEAD},", f"{ROWS[0]},see: Saturn", *ROWS[1:])
    edited(desk, desk.view().entries.all[0], answer="Uranus")
    assert saved_lines(desk)[1].endswith(",Uranus,see: Saturn")


def test_a_choice_is_told_from_a_longer_one_that_starts_with_it(tmp_path):
    rows = (f'Which has {n} in it?,"A. Tea {n}\nB. Tea {n}, with milk\nC. Jam",C' for n in range(4))
    desk = sheet_of(tmp_path, "Question,Choices,Answer", *rows)
    entry = desk.view().entries.all[0]
    edited(desk, entry, wrong=tuple("Cocoa" if c == "Tea 0" else c for c in entry.form.wrong))
    assert saved_lines(desk)[1:3] == ['Which has 0 in it?,"A. Cocoa', "B. Tea 0, with milk"]


def test_typing_over_the_end_of_a_tag_leaves_no_half_of_it_on_the_card(tmp_path):
    rows = (f"What is <b>{n}</b> plus 5?,<i>Exactly</i> {n + 5} in all" for n in range(6))
    desk = sheet_of(tmp_path, HEAD, *rows)
    assert edited(desk, desk.view().entries.all[0], answer="Zoo").form.answer == "Zoo"


@pytest.mark.parametrize(
    ("target", "count", "said"),
    [("form", 1, None), ("form", 2, "one picture at a time"), ("h1", 1, "Nothing was added")],
)
def test_a_dropped_picture_is_taken_or_else_it_is_said(page, desk, target, count, said):
    carried = page.evaluate_handle(
        """([bytes, count]) => {
            const carried = new DataTransfer();
            while (count--) carried.items.add(new File([new Uint8Array(bytes)], `${count}.png`));
            return carried;
        }""",
        [list(file_of(flag(), "PNG")), count],
    )
    page.locator(target).dispatch_event("drop", {"dataTransfer": carried})
    expect(page.locator(".toast" if said else ".pictured")).to_contain_text(said or "0.png")
    assert bool(desk.view().deck.questions[0].picture) == (not said)
    assert page.locator(".toast").count() == bool(said)


def test_a_fault_of_another_question_on_the_card_is_told_with_its_cell(studio, page, tmp_path):
    rows = [f"Unit {n},Which bird is number {n}?,Bird {n},{n}.png" for n in range(1, 7)]
    write(tmp_path / "q.csv", "Category,Question,Answer,Picture", *rows)
    studio.show(page, studio.open(tmp_path / "q.csv"), "questions")
    page.get_by_role("listbox").get_by_role("option").last.click()
    notices = page.locator("form .notice")
    expect(notices).to_contain_text(["6.png", "1.png", "2.png"])
    expect(notices.locator(".cell")).to_have_text(["D2", "D3"])
