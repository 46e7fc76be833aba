"""A style's own boxes, read back from the PDF."""

import shutil
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image

from cardsmith.press.paper import MM, Size
from tests.decks import deck_of, plain_deck, question, save
from tests.pictures import open_pdf
from tests.press.conftest import fit_findings
from tests.press.pdfs import texts

PRESS = ("--layout", "press", "--bleed", "0", "--style", "own.toml")


@pytest.fixture
def own_style(cli):
    shutil.copy(Path(__file__).parent / "frozen/style-1-boxes.toml", "own.toml")
    Image.new("RGB", (200, 100), "teal").save("photo.png")


def place(page, words):
    """The left, top and right of these words, in millimetres."""
    text = page.get_textpage()
    text.count_rects(*text.search(words).get_next())
    left, _, right, top = text.get_rect(0)
    return left / MM, (page.get_height() - top) / MM, right / MM


@pytest.mark.parametrize(("width", "height"), [(63.5, 88.9), (70, 120), (100, 100)])
def test_a_style_moves_adds_and_drops_boxes(printed, own_style, width, height):
    printed(plain_deck("moot", 4, title="Night"), *PRESS, "--size", f"{width}x{height}")
    front, back = texts("deck.pdf")[4:6]
    assert "© Night, card 3" in front and "Night" not in back
    page = open_pdf("deck.pdf")[4]
    assert place(page, "What is")[:2] == pytest.approx((width / 10, height / 2 + 1), abs=0.7)
    assert place(page, "card 3")[2] == pytest.approx(0.9 * width, abs=0.3)
    (photo,) = page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
    across, _, _, down, left, _ = (length / MM for length in photo.get_matrix().get())
    assert (left, across, down) == pytest.approx((width / 2 - 15, 30, 15), abs=0.01)


def test_text_must_fit_the_box_that_the_style_gives_it(own_style):
    deck = deck_of("quiz", [question(1, "Which river town built a bridge? " * 18)])
    assert fit_findings(deck) == []
    assert [finding.kind for finding in fit_findings(deck, style="own.toml")] == ["unfit"]


@pytest.mark.parametrize("style", ["colour", "rich", "quiet", "ink-saving"])
@pytest.mark.parametrize("size", [(45, 68), (85, 54), (60, 420), (420, 60), (420, 420)])
@pytest.mark.parametrize("game", ["moot", "maailmatrivia", "quiz"])
def test_the_built_in_boxes_serve_any_size(style, size, game):
    assert fit_findings(plain_deck(game, 6), Size(size[0] * MM, size[1] * MM), style) == []


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("question.x = 20", 'question" runs 10 mm off a card of 63.5 x 88.9 mm'),
        ("question.show = false", "must show exactly one box for the card's own text"),
        ("question.y = 5", 'name" lies over the box "question"'),
        ("question.height = 1", "too small for 1 question in this style"),
        ("question.colour = 'none'", 'cannot be "none"'),
        ("questoin.x = 1", 'Did you mean "question"?'),
        ("question.radius = 1", "is not a known key"),
        ("question.x = 'marginn'", 'uses "marginn"'),
        ("question.y = 'question.bottom'", "depends on itself"),
        ("question.x = '1 / 0'", 'cannot be "1 / 0"'),
        ("question.x = '9 ** 9 ** 9'", "Write a number"),
        ("question.x = 'card.__class__'", "Write a number"),
        ("question.x = [1]", "Write a number"),
        ("question.x = nan", "Write a number"),
        ("title.text = '{titel}'", "cannot have {titel} in it"),
        ("title.size = 0", "at least 3 points"),
        ("title.text = '\ue000'", "No font at hand"),
        ("new = {kind = 'text', text = 'Hello'}", "has no area"),
        ("new = {kind = 'picture', file = 'gone.png'}", "gone.png"),
        ("new = {kind='rect', fill='ink', layer=3, width=60, height=60}", "would hide its text"),
        ("new = {kind='rect', row='top', x=60, width=9, height=1}", "5.5 mm off"),
    ],
)
def test_a_bad_box_stops_the_print(cli, keys, said):
    save(plain_deck("moot", 4))
    Path("own.toml").write_text(f"[faces.single-front]\n{keys}", encoding="utf-8")
    ran = cli("print", "deck", *PRESS)
    assert ran.status and said in " ".join(ran.text.split())
    assert not Path("deck.pdf").exists()
