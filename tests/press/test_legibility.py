"""Type against what lies behind it, in colours that a style chose."""

from collections import Counter
from pathlib import Path

import pdfplumber
import pytest
from PIL import Image

from cardsmith.press.colour import contrast
from tests.decks import plain_deck, save
from tests.pictures import picture

PRESS = ("--layout", "press", "--bleed", "0")


def styled(cli, game, style, *command):
    """The findings' messages."""
    save(plain_deck(game, 4 if game == "moot" else 1))
    Path("own.toml").write_text(f"format = 2\n{style}")
    ran = cli(*command, "--style", "own.toml", "--json")
    assert ran.status == 0, ran.text
    return [finding["message"] for finding in ran.json["findings"]]


def faint_letters(path):
    """Those that do not stand out from the commonest other colour around them."""
    faint = ""
    with pdfplumber.open(path) as pdf:
        for index, page in enumerate(pdf.pages):
            pixels = picture(path, index, 8)
            scale = pixels.width / page.width
            for char in (char for char in page.chars if char["text"].isalnum()):
                ink = bytes(round(255 * part) for part in char["non_stroking_color"])
                seen = pixels.crop([scale * char[key] for key in ("x0", "top", "x1", "bottom")])
                others = Counter({bytes(c): n for n, c in seen.getcolors(1 << 16)})
                del others[ink]
                behind = max(others, key=others.get, default=ink)
                faint += char["text"] * (contrast(f"#{ink.hex()}", f"#{behind.hex()}") < 3)
    return faint


@pytest.mark.parametrize("game", ["moot", "maailmatrivia", "quiz"])
@pytest.mark.parametrize(
    "style",
    [
        'colours.paper = "#101820"',
        'base = "quiet"\ncolours.paper = "#7a1f2b"',
        'base = "ink-saving"\ncolours.paper = "#777777"',
        'colours = { paper = "#101820", ink = "#ffffff", ground = "#ffffff" }',
        'faces.backs.panel.fill = "ground"',
    ],
)
def test_type_follows_what_lies_behind_it(cli, game, style):
    assert styled(cli, game, style, "print", "deck", *PRESS) == []
    assert faint_letters("deck.pdf") == ""


@pytest.mark.parametrize("paper", ["#101820", "#808080"])
def test_the_rest_of_the_box_is_legible_too(cli, paper):
    styled(cli, "moot", f'colours.paper = "{paper}"', "print", "all", "-o", "box")
    assert faint_letters("box/rules.pdf") + faint_letters("box/board.pdf") == ""


@pytest.mark.parametrize(
    ("style", "key"),
    [
        ('colours = { paper = "#101820", ink = "#202020" }', "colours.ink"),
        ('colours.muted = "#eeeeee"', "colours.muted"),
        ('faces.single-front.question.colour = "paper"', "faces.single-front.question.colour"),
    ],
)
def test_a_chosen_colour_is_kept_with_one_warning(cli, style, key):
    (message,) = styled(cli, "moot", style, "print", "deck", *PRESS)
    assert key in message
    assert "own.toml" in message
    assert faint_letters("deck.pdf")


def test_a_clear_picture_lies_on_white_on_a_dark_card(cli):
    Image.new("RGBA", (900, 900)).save("clear.png")
    Path("q.csv").write_text("Question,Answer,Picture\nWhat is this?,Nothing,clear.png\n")
    Path("own.toml").write_text('format = 2\ncolours.paper = "#101820"')
    assert cli("print", "deck", "q.csv", "--style", "own.toml", *PRESS).status == 0
    front = picture("deck.pdf")
    assert front.getpixel((front.width // 2, front.height // 2)) == (255, 255, 255)
