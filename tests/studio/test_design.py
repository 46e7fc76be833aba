"""The Design screen, and the files in which its choices are kept."""

import tomllib
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from cardsmith.model.errors import CardsmithError
from cardsmith.project.desk.choices import Choice, choose, choose_file, choose_rules
from cardsmith.project.desk.design import design_of, icons_like, rules_of
from cardsmith.project.desk.desk import Desk
from cardsmith.project.desk.shelf import project_at
from tests.pictures import page_texts

expect.set_options(timeout=30_000)
ROWS = "Question,Answer,Topic\nWho wrote Emma?,Austen,Books\nWhat is A4 half of?,A3,Paper\n"


@pytest.fixture
def desk(studio, tmp_path):
    long = "Which of these words is said again and again " + "and again " * 45
    (sheet := tmp_path / "quiz.csv").write_text(f"{ROWS}{long}?,Again,Books\n")
    return studio.open(sheet)


def toml(path):
    return tomllib.loads(path.read_text())


def png():
    Image.new("RGB", (60, 30), "teal").save(data := BytesIO(), "PNG")
    return data.getvalue()


def test_choices_reach_the_command_line(page, studio, desk, cli):
    studio.show(page, desk, "design")
    expect(page.locator(".thumbnail img")).to_have_count(6)
    page.get_by_role("radio", name="Quiet").check()
    page.get_by_label("Title", exact=True).fill("Book Night")
    page.get_by_label("Colour of Paper").fill("#123456")
    page.get_by_role("button", name="Icon of Books").click()
    page.get_by_role("searchbox").fill("castle")
    page.get_by_role("button", name="castle", exact=True).click()
    expect(page.get_by_role("button", name="Icon of Books: castle")).to_be_visible()
    page.get_by_text("Logo and art").click()
    logo = page.get_by_label("Logo", exact=True)
    logo.set_input_files({"name": "logo.png", "mimeType": "image/png", "buffer": png()})
    expect(page.get_by_role("button", name="Reset Logo")).to_be_visible()
    logo.set_input_files({"name": "bad.png", "mimeType": "image/png", "buffer": b"no picture"})
    expect(page.locator(".refused p")).to_contain_text("bad.png is damaged")

    assert [path.name for path in (desk.folder / "design").iterdir()] == ["logo.png"]
    assert toml(desk.folder / "style.toml") == {
        **{"format": 2, "base": "quiet", "logo": "design/logo.png"},
        **{"icons": {"Books": "castle"}},
        "colours": {"Paper": "#123456"},
    }
    assert cli("print", "deck", desk.files.paths[0], "-o", "cli.pdf").status == 0
    text = page_texts("cli.pdf")[0]
    assert "book night" in text.lower()

    page.get_by_role("button", name="Reset Title").click()
    expect(page.get_by_label("Title", exact=True)).to_have_value("")
    assert desk.view().deck.title == ""


def test_two_sheets_in_one_folder_keep_their_own_designs_and_cards(studio, desk, cli):
    def titled(desk, title):
        with desk.restyling() as project:
            choose(project, [Choice("labels", "title", title)])
        desk.save()

    def printed(source):
        assert cli("print", "deck", source, "--cards", "1", "-o", "cli.pdf").status == 0
        return page_texts("cli.pdf")[0].lower()

    titled(desk, "Book Night")
    (other := desk.folder / "pub.csv").write_text(ROWS)
    titled(second := Desk(project_at(other)), "Pub Night")
    assert "book night" in printed(desk.deck_file)
    titled(desk, "Quiz Night")
    for each, title in ((desk, "quiz night"), (second, "pub night")):
        assert title in printed(each.files.paths[0]) and title in printed(each.deck_file)
    header, first, rest = ROWS.split("\n", 2)
    other.write_text(f"{header}\n{rest}{first}\n")
    assert "emma" in printed(other)


def test_a_size_says_what_it_costs(page, studio, desk):
    studio.show(page, desk, "design")
    expect(page.get_by_text("Every card fits")).to_be_visible()
    page.get_by_label("Card size", exact=True).select_option("own")
    size = page.get_by_role("textbox", name="Width × height")
    size.fill("10x10")
    size.press("Enter")
    expect(page.locator(".refused p")).to_contain_text("each side must be from 35")
    size.fill("45x50")
    size.press("Enter")
    expect(page.get_by_text("That choice stops 1 card fitting")).to_be_visible()
    page.get_by_role("button", name="Take it back").click()
    expect(page.get_by_text("Every card fits")).to_be_visible()
    assert "size" not in toml(desk.folder / "cardsmith.toml")


def test_written_files_keep_what_the_studio_does_not_know(desk):
    own = '# mine\nformat = 2\nmotif = "stars"  # ours\n\n[colours]\nBOOKS = "#111"\n'
    (desk.folder / "mine.toml").write_text(own)
    (desk.folder / "cardsmith.toml").write_text('style = "mine.toml"  # keep\n')
    key = design_of(desk.project())["groups"][0]["keys"]["colours"]
    choose(desk.project(), [Choice("colours", key, "#222222"), Choice("settings", "copies", 2)])
    assert (desk.folder / "mine.toml").read_text() == own.replace("#111", "#222222")
    assert (
        desk.folder / "cardsmith.toml"
    ).read_text() == 'style = "mine.toml"  # keep\ncopies = 2\n'


def test_a_topic_that_has_gone_can_be_forgotten(desk):
    choose(
        desk.project(),
        [Choice(table, "Paper", v) for table, v in {"colours": "#123", "icons": "bell"}.items()],
    )
    desk.files.paths[0].write_text(ROWS.replace("Paper", "Sizes"))
    for table in ("colours", "icons"):
        assert design_of(desk.project())["culprit"] == [table, "Paper"]
        choose(desk.project(), [Choice(table, "Paper")])
    assert "fault" not in design_of(desk.project())


@pytest.mark.parametrize(
    "choice",
    [
        *(Choice("settings", key, "../other.toml") for key in ("style", "language", "puzzle")),
        *(Choice("settings", key, "../other.txt") for key in ("fonts", "rules_text")),
        *(Choice("fonts", key, "../other.ttf") for key in ("display", "regular")),
        Choice("", "logo", "../other.png"),
        Choice("labels", "title", "\ud800 \uffff"),
        Choice("", "copyright", ["a list"]),
    ],
)
def test_no_choice_names_a_file(desk, choice):
    with pytest.raises(CardsmithError, match="cannot be chosen"):
        choose(desk.project(), [choice])
    assert not [*desk.folder.glob("*.toml")]


def test_nothing_is_written_through_a_link(desk, tmp_path):
    (outside := tmp_path / "outside").mkdir()
    (outside / "shared.toml").write_text("format = 2\n")
    (desk.folder / "design").symlink_to(outside)
    with pytest.raises(CardsmithError, match="outside this project"):
        choose_file(desk.project(), "", "logo", "logo.png", png())
    (desk.folder / "cardsmith.toml").write_text('style = "design/shared.toml"\n')
    with pytest.raises(CardsmithError, match="outside this project"):
        choose(desk.project(), [Choice("labels", "title", "Mine")])
    assert [path.read_text() for path in outside.iterdir()] == ["format = 2\n"]


def test_the_rules_can_be_reworded(studio, cli):
    desk = studio.open("moot.xlsx")
    text = rules_of(desk.project())
    with pytest.raises(CardsmithError, match="cardz"):
        choose_rules(desk.project(), text + "There are {cardz}.")
    choose_rules(desk.project(), text + "The winner washes up.")
    assert cli("print", "rules", desk.files.paths[0], "-o", "r.pdf").status == 0
    assert any("washes up" in text for text in page_texts("r.pdf"))


def test_icons_are_found_by_meaning():
    assert "landmark" in icons_like("Geschichte")
    assert next(iter(icons_like("cat"))) == "cat"
    assert icons_like("zzzz") == {}


def test_questions_in_a_language_with_no_labels_are_said_to_get_english(page, studio, tmp_path):
    rows = [
        "Какая река самая длинная?,Нил",
        "Кто написал эту книгу?,Толстой",
        "Где живут львы?,Африка",
    ]
    (sheet := tmp_path / "q.csv").write_text("\n".join(["Question,Answer", *rows]), "utf-8")
    studio.show(page, studio.open(sheet), "design")
    expect(page.get_by_role("combobox", name="Language")).to_contain_text("English (none is like")
