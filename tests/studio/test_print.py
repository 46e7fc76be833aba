"""The Print screen, and the files that it makes."""

from dataclasses import replace
from pathlib import Path
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from cardsmith.model.errors import CardsmithError
from cardsmith.model.progress import silent
from cardsmith.press.cards.plan import make_plan
from cardsmith.press.settings import Settings
from cardsmith.project.desk.choices import Choice, choose
from cardsmith.project.desk.outputs import Order, Outputs
from cardsmith.project.desk.previews import Forecast
from cardsmith.project.options import Selection
from tests.pictures import page_texts

expect.set_options(timeout=60_000)
ROWS = "Question,Answer\n" + "".join(f"What is {n} times {n}?,{n * n}\n" for n in range(2, 14))


@pytest.fixture
def desk(studio, tmp_path):
    (sheet := tmp_path / "quiz.csv").write_text(ROWS)
    return studio.open(sheet)


def download(page, name):
    with page.expect_download(timeout=60_000) as got:
        page.get_by_role("link", name=name).click(timeout=60_000)
    return Path(got.value.path())


def text_of(pdf):
    return " ".join(page_texts(pdf))


def make(desk, kind, **more):
    outputs, order = Outputs.of(desk.files), Order(kind, **more)
    selection = outputs.selection(order)
    return outputs.make(desk.stored_project(), order, selection, silent)


def test_the_box_is_that_of_the_command_line(page, studio, desk, cli):
    studio.show(page, desk, "print")
    expect(page.get_by_text("12 cards on 2 sheets of A4")).to_be_visible()
    page.get_by_label("Paper", exact=True).select_option("letter")
    expect(page.get_by_text("12 cards on 2 sheets of Letter")).to_be_visible()
    expect(page.get_by_role("img", name="Backs of sheet 1")).to_be_visible()
    expect(page.locator(".box-parts img")).to_have_count(1)
    assert not [*desk.folder.rglob("*.printed.json")]

    page.get_by_role("button", name="Make the box").click()
    page.wait_for_function("() => localStorage.length > 1")
    page.reload()
    deck = download(page, "deck.pdf").read_bytes()
    assert cli("print", "all", desk.files.paths[0], "-o", "cli").status == 0
    assert deck == Path("cli/deck.pdf").read_bytes()
    with ZipFile(download(page, "Download all")) as packed:
        zipped = {name: packed.read(name) for name in packed.namelist()}
    assert zipped == {path.name: path.read_bytes() for path in Path("cli").glob("*.pdf")}

    desk.files.paths[0].write_text(ROWS.replace(",9\n", ",Nine\n").rpartition("What")[0])
    page.get_by_role("radio", name="Only what changed").check()
    expect(page.locator(".summary")).to_contain_text("Replace: card 2")
    expect(page.locator(".summary")).to_contain_text("Take out of the box: card 12")
    page.get_by_role("button", name="Make the changed cards").click()
    changed = text_of(download(page, "changed-cards.pdf"))
    assert "Nine" in changed and changed.count("What") == 1
    expect(page.get_by_text("No card needs printing again")).to_be_visible()


def test_an_unfit_card_offers_its_fixes(page, studio, desk):
    desk.files.paths[0].write_text(f"{ROWS}Why is it {'so very ' * 260}long?,Because\n")
    studio.show(page, desk, "print")
    expect(page.get_by_text("1 card cannot be printed")).to_be_visible()
    expect(page.get_by_role("link", name="Open the question")).to_be_visible()
    page.get_by_label("Leave out cards that cannot be printed").check()
    expect(page.get_by_text("12 cards on 2 sheets")).to_be_visible()
    page.get_by_role("button", name="Use tarot cards").click()
    expect(page.get_by_text("13 cards on 4 sheets")).to_be_visible()


def test_calibration_and_an_export(page, studio, desk):
    studio.show(page, desk, "print")
    page.get_by_text("If the backs are out of line").click()
    page.get_by_role("button", name="Make the calibration page").click()
    assert "Calibration" in text_of(download(page, "calibration.pdf"))
    page.get_by_label("X", exact=True).fill("-1.5")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="check my reading")).to_be_visible()
    assert desk.project().settings.back_offset == "-1.5,0"
    page.get_by_role("button", name="Make the pictures").click()
    with ZipFile(download(page, "deck-png.zip")) as packed:
        assert sum(name.endswith(".png") for name in packed.namelist()) == 24


def test_turning_the_paper_gives_two_files_and_one_record(desk):
    make(desk, "box")
    choose(
        desk.project(),
        [Choice("settings", "layout", "duplex"), Choice("settings", "sides", "fronts")],
    )
    names = [file["name"] for file in make(desk, "box")["files"]]
    assert names == ["deck.pdf", "deck-backs.pdf", "box.pdf"]
    backs = text_of(desk.folder / "quiz-box/deck-backs.pdf")
    assert "169" in backs and "What" not in backs
    desk.files.paths[0].write_text(ROWS.replace(",9\n", ",Nine\n"))
    assert len(make(desk, "chosen", cards="2")["files"]) == 2
    assert make(desk, "changed")["replaced"] == "2"
    assert "Nine" in text_of(desk.folder / "quiz-extras/changed-cards-backs.pdf")
    assert make(desk, "changed")["files"] == []


@pytest.mark.parametrize("kind", ["proof", "playtest", "anki", "xlsx", "tts"])
def test_an_export_can_be_made_again(desk, kind):
    first, again = make(desk, kind), make(desk, kind)
    assert first["files"] == again["files"]
    assert (desk.folder / first["files"][0]["way"]).exists()


@pytest.mark.parametrize(("cards", "copies"), [(12, 1), (12, 3), (4, 5), (9, 2)])
def test_each_previewed_sheet_holds_its_own_cards(cards, copies):
    plan = make_plan(Settings(copies=copies))
    sheets = [plan.on_sheet(cards, index) for index in range(plan.sheets_for(cards))]
    assert [at for sheet in sheets for at in sheet] == [*range(cards)] * copies
    assert all(0 < len(sheet) <= 9 for sheet in sheets)


def test_a_folded_sheet_has_one_side(desk):
    project = replace(desk.project(), chosen=Settings(layout="fold"))
    assert len(Forecast(project, Selection()).sheet(0)) == 1


def test_only_what_was_made_can_be_fetched(desk, tmp_path):
    make(desk, "anki")
    outputs = Outputs(desk.folder, "quiz")
    (outputs.extras / "proof.pdf").symlink_to(tmp_path / "quiz.csv")
    for way in (
        "quiz.csv",
        "quiz-extras/../quiz.csv",
        "quiz-extras/proof.pdf",
        str(tmp_path),
        "\0",
    ):
        with pytest.raises(CardsmithError):
            outputs.file(way)
    with pytest.raises(CardsmithError, match="outside this project"):
        make(desk, "proof")


def test_the_calibration_page_names_controls_and_no_flags(desk):
    choose(desk.project(), [Choice("settings", "back_offset", "1,-2")])
    made = Outputs.of(desk.files).make(desk.project(), Order("check"), Selection(), silent)
    text = " ".join(text_of(desk.folder / made["files"][0]["way"]).split())
    assert "--" not in text and "cardsmith print" not in text
    assert "“The paper turns over”" in text and "X = 1 and Y = -2" in text


def test_rows_that_are_left_out_are_told_of_before_printing(page, studio, tmp_path):
    (sheet := tmp_path / "gaps.csv").write_text(f"{ROWS}Who hoots?,\nWho barks?,\n")
    studio.show(page, studio.open(sheet), "problems")
    page.get_by_text("Write one, or cut the question.").last.wait_for()
    page.get_by_role("button", name="Leave out the rows with errors").click()
    page.get_by_role("link", name="On to Design").wait_for()
    page.get_by_role("link", name="Print", exact=True).click()
    page.get_by_text("2 rows with errors are left out.").wait_for()
