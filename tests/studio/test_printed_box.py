"""A box that has been printed holds, whatever becomes of its spreadsheet."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from cardsmith.project.desk import starting
from cardsmith.project.desk.choices import Choice, choose
from cardsmith.project.desk.desk import Desk
from cardsmith.project.desk.earlier import go_on_from_earlier
from cardsmith.project.desk.shelf import Shelf, project_at
from cardsmith.project.desk.title import TITLE, choose_title
from tests.studio.test_print import make, text_of

HARE, METAL, WATCH, NILE, SPIDER = (
    "What is a young hare called?,Leveret",
    "Which metal is liquid at room temperature?,Mercury",
    "Who painted the Night Watch?,Rembrandt",
    "Which river flows through Cairo?,Nile",
    "How many legs has a spider?,Eight",
)
KEPT = {"Leveret": 1, "Mercury": 2, "Rembrandt": 3, "Nile": 4}
TURNING = [Choice("settings", "layout", "duplex"), Choice("settings", "sides", "fronts")]


def csv(*rows):
    return "\n".join(("Question,Answer", *rows, ""))


def opened(path, *rows):
    path.write_text(csv(*rows))
    go_on_from_earlier(desk := Desk(project_at(path)))
    return desk


def numbers(desk):
    deck = desk.view().deck
    return {q.answer: deck.card_numbers[q.id] for q in deck.questions}


def content(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def desk(tmp_path):
    return opened(tmp_path / "q.csv", HARE, METAL, WATCH)


@pytest.mark.parametrize("renamed", [True, False])
@pytest.mark.parametrize("by_command", [True, False])
def test_a_sheet_of_another_name_goes_on_with_the_box(desk, tmp_path, cli, renamed, by_command):
    assert cli("print", "all", "q.csv").status == 0 if by_command else make(desk, "box")
    if renamed:
        desk.files.paths[0].unlink()
    before = content(tmp_path)
    later = opened(tmp_path / "final.csv", NILE, WATCH, METAL, HARE)
    assert numbers(later) == KEPT
    made = make(later, "changed")
    assert (made["replaced"], made["added"]) == ("", "4")
    assert text_of(tmp_path / "final-extras/changed-cards.pdf").count("?") == 1
    assert before.items() <= content(tmp_path).items()


def test_the_closest_version_counts_with_its_design(desk, tmp_path):
    make(desk, "box")
    second = opened(tmp_path / "v2.csv", NILE, WATCH, METAL, HARE)
    choose_title(second, Choice(*TITLE, "Year 7"))
    with second.restyling() as project:
        choose(project, [Choice("settings", "paper", "letter")])
    make(second, "box")
    make(desk, "box")
    third = opened(tmp_path / "v3.csv", SPIDER, NILE, WATCH, HARE)
    assert numbers(third) == {"Leveret": 1, "Rembrandt": 3, "Nile": 4, "Eight": 5}
    made = make(third, "changed")
    assert (made["replaced"], made["added"], made["removed"]) == ("", "5", "2")
    assert third.project().settings.paper == "letter"


def test_other_questions_start_at_one_under_no_title(desk, tmp_path):
    choose_title(desk, Choice(*TITLE, "Year 7"))
    make(desk, "box")
    other = opened(tmp_path / "y8.csv", NILE, SPIDER, HARE)
    assert numbers(other) == {"Nile": 1, "Eight": 2, "Leveret": 3}
    make(other, "box")
    assert "year 7" in text_of(tmp_path / "q-box/deck.pdf").lower()
    assert "year 7" not in text_of(tmp_path / "y8-box/deck.pdf").lower()


def test_a_clean_workbook_knows_what_is_in_the_box(desk, tmp_path):
    make(desk, "box")
    desk.files.paths[0].write_text(csv(NILE, HARE, METAL, WATCH))
    made = make(Desk(starting.clean_workbook(Shelf(tmp_path / "shelf"), desk)[0]), "changed")
    assert (made["replaced"], made["added"]) == ("", "4")


def test_a_new_title_changes_every_card(desk, tmp_path):
    choose(desk.project(), [Choice(*TITLE, "In the style")])
    make(desk, "box")
    choose_title(desk, Choice(*TITLE, "Year 7"))
    assert make(desk, "changed")["replaced"] == "1-3"
    assert "year 7" in text_of(tmp_path / "q-extras/changed-cards.pdf").lower()


def test_a_title_stores_no_deck_that_lacks_a_faulty_row(tmp_path):
    desk = opened(tmp_path / "q.csv", HARE, "Who hoots?,", METAL, WATCH)
    choose_title(desk, Choice(*TITLE, "Year 7"))
    assert desk.view().deck.title == "Year 7"
    assert not json.loads(desk.deck_file.read_text())["questions"]
    desk.files.paths[0].write_text(csv(HARE, "Who hoots?,Owls", METAL, WATCH))
    make(desk, "box")
    assert numbers(desk)["Owls"] == 2 and "year 7" in text_of(tmp_path / "q-box/deck.pdf").lower()


def test_two_passes_leave_a_whole_record_and_a_command_explains_one_side(desk, cli):
    choose(desk.project(), TURNING)
    assert not make(desk, "box")["findings"]
    ran = cli("print", "deck", "--since", "q-box/deck.printed.json", "-o", "x.pdf")
    assert ran.status == 0 and not Path("x.pdf").exists()
    said = " ".join((ran := cli("print", "all")).out.split() + ran.err.split())
    assert "From cardsmith.toml" in said and "--sides fronts was given or saved" in said
    assert cli("print", "all", "--sides", "both").status == 0
    assert "Leveret" in text_of("box/deck.pdf") and "hare" in text_of("box/deck.pdf")


def test_backs_do_not_outlive_their_fronts(desk, tmp_path):
    choose(desk.project(), TURNING)
    make(desk, "box")
    desk.files.paths[0].write_text(csv(HARE, METAL, WATCH, NILE))
    make(desk, "changed")
    choose(desk.project(), [Choice("settings", "sides")])
    desk.files.paths[0].write_text(csv(HARE, METAL, WATCH, NILE, SPIDER))
    assert make(desk, "changed")["added"] == "5"
    assert not make(desk, "box")["findings"] and not [*tmp_path.rglob("*-backs*")]


def drop(page, studio, name, *rows):
    page.goto(studio.address)
    file = {"name": name, "mimeType": "text/csv", "buffer": csv(*rows).encode()}
    page.locator("input[type=file]").set_input_files(file)


@pytest.mark.parametrize("name", ["q.csv", "q v2.csv"])
def test_a_second_drop_offers_the_printed_box(page, studio, name):
    shelf = studio.studio.shelf
    first = starting.from_files(shelf, {"q.csv": csv(HARE, METAL, WATCH).encode()})
    make(Desk(first), "box")
    before = content(first.folder)
    drop(page, studio, name, NILE, HARE, METAL, WATCH)
    said = "takes the place of q.csv" if name == "q.csv" else "Nothing there is replaced"
    expect(page.get_by_role("dialog")).to_contain_text(said)
    assert content(first.folder) == before
    page.get_by_role("button", name="Go on with that box").click()
    page.get_by_role("link", name="Print").click()
    page.get_by_role("radio", name="Only what changed").check()
    expect(page.locator(".summary")).to_contain_text("Add to the box: card 4")
    expect(page.locator(".summary")).not_to_contain_text("Replace")
    assert {*before.values()} <= {*content(first.folder).values()}

    drop(page, studio, "q.csv", SPIDER, NILE, HARE, METAL, WATCH)
    page.get_by_role("button", name="Start a new box").click()
    page.get_by_role("option", name="Eight").wait_for()
    assert numbers(Desk(shelf.recent()[0]))["Eight"] == 1
    assert shelf.recent()[0].folder.name == "q 2"


def test_a_drop_does_not_go_back_to_the_numbers_of_an_older_version(page, studio):
    shelf = studio.studio.shelf
    first = starting.from_files(shelf, {"q.csv": csv(HARE, METAL, WATCH).encode()})
    make(Desk(first), "box")
    second = opened(first.folder / "v2.csv", HARE, METAL, WATCH, NILE)
    make(second, "changed")
    shelf.remember(second.files)
    drop(page, studio, "q.csv", SPIDER, NILE, HARE, METAL, WATCH)
    page.get_by_role("button", name="Go on with that box").click()
    page.get_by_text("Most of the questions of v2.csv").wait_for()
    assert numbers(Desk(shelf.recent()[0])) == KEPT | {"Eight": 5}
