"""A box that has been printed holds, whatever becomes of its spreadsheet."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from cardsmith.model.errors import CardsmithError
from cardsmith.model.fixes import Edit
from cardsmith.model.places import Location
from cardsmith.model.reading import ReadOptions
from cardsmith.project.desk import starting
from cardsmith.project.desk.choices import Choice, choose
from cardsmith.project.desk.desk import Desk
from cardsmith.project.desk.earlier import go_on_from_earlier
from cardsmith.project.desk.entries import Form
from cardsmith.project.desk.new_rows import new_row
from cardsmith.project.desk.pending import EditStep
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


TOPICS = ("Ships", "Knots", "Weather", "Fish", "Ports", "Flags")
TRIVIA = [
    f"What is in {t} drawer {n}?,Item {i}{n},{t}" for i, t in enumerate(TOPICS) for n in (1, 2)
]


def trivia(path, header="Category", order=1):
    path.write_text("\n".join((f"Question,Answer,{header}", *TRIVIA[::order])))
    return Desk(project_at(path))


def spoiled(tmp_path, how):
    """A printed box, its files and numbers then, and the finding about what happened next."""
    make(desk := trivia(tmp_path / "q.csv"), "box")
    files, was = content(tmp_path), numbers(desk)
    if how == "header":
        trivia(tmp_path / "q.csv", "Xyzzy", -1)
    elif how == "chosen":
        desk.read_as(ReadOptions(game="quiz"), "Quiz")
    else:
        rows = (f"Who wrote book {n}?,Writer {n},{topic}" for n, topic in enumerate(TOPICS))
        (tmp_path / "q.csv").write_text("\n".join(("Question,Answer,Category", *rows)))
    del files[tmp_path / "q.csv"]
    [finding] = [each for each in desk.checked().findings if each.severity == "error"]
    return desk, files, was, finding


@pytest.mark.parametrize("how", ["header", "chosen", "rows"])
def test_a_printed_deck_is_replaced_only_when_that_is_meant(tmp_path, how):
    desk, files, _, finding = spoiled(tmp_path, how)
    desk.apply_settings(finding.fixes[-1])
    desk.undo()
    desk.save()
    with pytest.raises(CardsmithError):
        make(desk, "box")
    assert files.items() <= content(tmp_path).items()

    desk.apply_settings(finding.fixes[-1])
    make(desk := Desk(desk.files), "box")
    make(desk, "box")
    kept = {path.with_suffix(""): path.read_bytes() for path in tmp_path.rglob("*.bak")}
    assert kept == {path: data for path, data in files.items() if path.suffix == ".json"}
    assert files[desk.deck_file] != desk.deck_file.read_bytes() and not desk.pending.steps


@pytest.mark.parametrize("how", ["header", "chosen"])
def test_the_way_back_keeps_the_numbers(tmp_path, how):
    desk, _, was, finding = spoiled(tmp_path, how)
    desk.apply_settings(finding.fixes[0])
    assert not make(desk, "changed")["files"] and numbers(desk) == was


def test_agreeing_to_another_game_is_not_agreeing_to_other_questions(tmp_path):
    desk, _, _, finding = spoiled(tmp_path, "header")
    desk.apply_settings(finding.fixes[-1])
    desk.files.paths[0].write_text(csv(HARE, METAL))
    assert desk.view().refusal


@pytest.mark.parametrize("by_command", [True, False])
def test_a_fresh_deal_can_be_undone_and_outlasts_the_old_print(desk, tmp_path, cli, by_command):
    assert cli("print", "all", "q.csv").status == 0 if by_command else make(desk, "box")
    with pytest.raises(CardsmithError, match="same cards"):
        desk.redeal()
    desk.files.paths[0].write_text(csv(METAL, WATCH))
    desk.redeal()
    desk.undo()
    assert numbers(desk) == {"Mercury": 2, "Rembrandt": 3}
    desk.redo()
    desk.files.paths[0].write_text(csv(METAL, WATCH, "Who hoots?,"))
    desk.save()  # an error keeps the deck file from being written
    desk.files.paths[0].write_text(csv(METAL, WATCH))
    desk.save()
    later = opened(tmp_path / "q.csv", NILE, METAL, WATCH)
    assert numbers(later) == {"Mercury": 1, "Rembrandt": 2, "Nile": 3}
    assert make(later, "changed")["replaced"] == "1-3"
    assert by_command or "Leveret" in (tmp_path / "deck.json.bak").read_text()


def test_a_fresh_deal_is_asked_for_under_a_warning(page, studio, desk):
    desk.save()
    desk.files.paths[0].write_text(csv(METAL, WATCH))
    studio.studio.shelf.remember(desk.files)
    studio.show(page, desk, "questions")
    page.get_by_role("heading", name="Card 2").wait_for()
    page.get_by_role("button", name="Deal afresh…").click()
    expect(page.get_by_role("dialog")).to_contain_text("printed will no longer match")
    page.get_by_role("button", name="Deal afresh", exact=True).click()
    page.get_by_role("heading", name="Card 1").wait_for()


def test_an_unprinted_deck_changes_game_freely(tmp_path):
    trivia(tmp_path / "q.csv").save()
    make(trivia(tmp_path / "q.csv", "Xyzzy"), "box")
    assert json.loads((tmp_path / "deck.json").read_text())["game"] == "quiz"


def test_the_print_screen_asks_before_another_game(page, studio, tmp_path):
    desk = spoiled(tmp_path, "header")[0]
    studio.studio.shelf.remember(desk.files)
    studio.show(page, desk, "print")
    page.get_by_role("button", name="Make the box").click()
    page.get_by_role("button", name="Keep it a Maailmatrivia deck").click()
    expect(page.locator(".summary")).to_contain_text("2 cards on 1 sheet")


@pytest.mark.parametrize(("printed", "renamed"), [(True, True), (True, False), (False, True)])
def test_unsaved_edits_go_on_in_a_sheet_of_another_name(desk, tmp_path, printed, renamed):
    if printed:
        make(desk, "box")
    texts = {2: ("Leveret", "A leveret"), 3: ("Mercury", "Hg"), 4: ("Rembrandt", "Van Rijn")}
    edits = [Edit(Location("q.csv", None, row, "B"), *both) for row, both in texts.items()]
    desk.add(EditStep("", (*edits, *new_row(desk.view(), Form("Who wrote Emma?", "Austen"))[1])))
    if renamed:
        desk.files.paths[0].unlink()
    assert not opened(tmp_path / "other.csv", NILE, SPIDER).pending.steps
    (tmp_path / "final.csv").write_text(csv(NILE, METAL + "!", HARE))
    said = go_on_from_earlier(later := Desk(project_at(tmp_path / "final.csv")))
    assert "not saved in q.csv" in said[-1].message
    assert {clash.theirs for clash in later.pending.clashes} == {"Mercury!", None}
    for clash in later.pending.clashes:
        later.settle(clash.location, keep_mine=True)
    later.save()
    assert {*numbers(later)} == {"Nile", "Hg", "A leveret", "Van Rijn", "Austen"}
    assert not go_on_from_earlier(later) and not later.pending.steps
    assert desk.files.pending_file.exists() != renamed


def test_an_edited_game_file_is_used_when_it_is_dropped_again(page, studio):
    def again(**games):
        texts = {"q.csv": "\n".join(("Question,Answer,Category", *TRIVIA[:4]))}
        groups = "".join(f'[[categories]]\nname = "{name}"\n' for name in TOPICS[:2])
        texts |= {f"{name}.toml": f'title = "{title}"\n{groups}' for name, title in games.items()}
        page.goto(studio.address)
        page.locator("input[type=file]").set_input_files(
            [{"name": n, "mimeType": "text/plain", "buffer": t.encode()} for n, t in texts.items()]
        )

    again(harbour="Nights")
    page.get_by_text("Nights · 2 cards").wait_for()
    make(studio.studio.desk(studio.studio.shelf.recent()[0].id), "box")
    again(harbour="Days")
    page.get_by_role("button", name="Go on with that box").click()
    expect(page.get_by_text("Days · 2 cards")).to_be_visible()
    again(other="Noons")
    page.get_by_role("button", name="Go on with that box").click()
    expect(page.locator(".toast")).to_contain_text("other.toml is not used")


def test_a_new_question_is_one_edit_and_undo_keeps_the_focus(page, studio, desk):
    desk.add(EditStep("Add", (*new_row(desk.view(), Form("Who?", "Austen", note="Emma"))[1],)))
    studio.studio.shelf.remember(desk.files)
    studio.show(page, desk, "questions")
    page.get_by_role("option", name="Austen").wait_for()
    expect(page.locator("#bar")).to_contain_text("1 unsaved edit")
    for pressed, then in (("Undo", "Redo"), ("Redo", "Undo")):
        page.locator("#bar").get_by_role("button", name=pressed).press("Enter")
        expect(page.locator("#bar").get_by_role("button", name=then)).to_be_focused()
