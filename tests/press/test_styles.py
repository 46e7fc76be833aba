import re
import shutil
from pathlib import Path

import pymupdf_fonts
import pypdf
import pytest
from PIL import Image, ImageStat

from tests.decks import plain_deck, save
from tests.pictures import picture
from tests.press.pdfs import sheets, texts

PRESS = ("--layout", "press")
FROZEN = Path(__file__).parent / "frozen" / "style-1.toml"


@pytest.fixture
def frozen(tmp_path):
    """The frozen style, in a folder of its own with the files that it names."""
    folder = tmp_path / "look"
    folder.mkdir()
    fonts = {"regular": "spacemo", "bold": "spacembo", "italic": "spacemit"}
    for name, font in (fonts | {"bold-italic": "spacembi", "symbols": "fimo"}).items():
        (folder / f"{name}.ttf").write_bytes(pymupdf_fonts.myfont(font))
    Image.new("RGBA", (40, 40), (0, 0, 255, 128)).save(folder / "logo.png")
    Image.new("RGB", (60, 60), (0, 128, 0)).save(folder / "art.jpg")
    return shutil.copy(FROZEN, folder)


def test_format_1_sets_colours_fonts_labels_logo_and_art(printed, frozen):
    printed(plain_deck("moot", 1), *PRESS, "--style", frozen)
    assert texts("deck.pdf") == [
        "Easy 1–3 What is kept in drawer 1? Word Night 1",
        "Tell Easy · 1–3 Item 1001 Word Night 1",
    ]
    letter = sheets("deck.pdf")[0].find("drawer")[0]
    assert "SpaceMono-Regular" in letter["fontname"]
    assert [round(255 * part) for part in letter["non_stroking_color"]] == [0x10, 0x20, 0x40]
    front, back = picture("deck.pdf", 0), picture("deck.pdf", 1)
    assert front.getpixel((1, 1)) == (255, 102, 0)
    assert front.getpixel((4 * 10, 4 * 85)) == pytest.approx((127, 127, 255), abs=2)
    assert back.getpixel((1, 1)) == pytest.approx((0, 128, 0), abs=2)
    assert back.getpixel((4 * 12, 4 * 30)) == (255, 255, 255)


def test_one_style_serves_both_games_and_its_pictures_go_to_cmyk(printed, frozen):
    printed(plain_deck("maailmatrivia", 2), *PRESS, "--style", frozen, "--cmyk")
    assert "Long ago" in texts("deck.pdf")[1] and "Tell these" in texts("deck.pdf")[1]
    objects = pypdf.PdfReader("deck.pdf").pages[0]["/Resources"]["/XObject"].values()
    images = [each for each in objects if each["/Subtype"] == "/Image"]
    assert [image["/ColorSpace"] for image in images] == ["/DeviceCMYK"] * 2


@pytest.mark.parametrize("game", ["moot", "maailmatrivia", "quiz"])
def test_the_ink_saving_style_says_the_same_with_far_less_ink(printed, game):
    def look(style):
        printed(plain_deck(game, 1), *PRESS, "--bleed", "0", "--style", style)
        means = [mean for n in (0, 1) for mean in ImageStat.Stat(picture("deck.pdf", n)).mean]
        return texts("deck.pdf"), sum(255 - mean for mean in means)

    (words, ink), (same_words, less_ink) = look("colour"), look("ink-saving-classic")
    assert same_words == words and less_ink < 0.7 * ink


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("colors = 1", '"colors" is not a known key. Did you mean "colours"?'),
        ('[colours]\ninc = "#000"', '"colours.inc" is not a known key, nor a band'),
        ('[colours]\nink = "black"', 'Write a colour like "#c8321f"'),
        ('[labels]\nanswr = "A"', 'Did you mean "answer"?'),
        ('[labels]\nred = ""', "from 1 to 60 characters"),
        ('[fonts]\nreguler = "a.ttf"', 'Did you mean "regular"?'),
        ('[fonts]\nbold = "gone.ttf"', "There is no file gone.ttf"),
        ('base = "plain"', '"base" cannot be "plain"'),
        ("format = 3", "Upgrade Cardsmith"),
        ('logo = "deck.json"', "Save it again as PNG or JPEG"),
        ('back_art = "half.png"', "half.png is damaged"),
        ("logo = ", "not valid TOML"),
    ],
)
def test_a_faulty_style_gets_one_line_with_the_cure(cli, text, says):
    save(plain_deck("moot", 1))
    Image.effect_noise((200, 200), 50).save("half.png")
    Path("half.png").write_bytes(Path("half.png").read_bytes()[:5000])
    Path("mine.toml").write_text(text)
    ran = cli("print", "deck", "--style", "mine.toml")
    assert (ran.status, ran.err.count("\n")) == (1, 1)
    assert says in ran.err


def test_an_unknown_style_is_a_wrong_call(cli):
    ran = cli("print", "deck", "--style", "ink-savin")
    assert ran.status == 2 and 'Did you mean "ink-saving"?' in ran.err


@pytest.mark.parametrize("colour", [(34, 34, 102), (20, 96, 110), (204, 34, 34), (255, 255, 255)])
def test_a_picture_keeps_its_colour_in_cmyk(printed, colour):
    Image.new("RGB", (9, 9), colour).save("art.png")
    Path("art.toml").write_text('back_art = "art.png"')
    printed(plain_deck("quiz", 1), *PRESS, "--style", "art.toml", "--cmyk")
    assert picture("deck.pdf", 1).getpixel((4, 4)) == pytest.approx(colour, abs=22)


@pytest.mark.parametrize("key", ["front_art", "back_art", "logo"])
@pytest.mark.parametrize("command", ["print deck", "print all", "export png", "audit"])
def test_a_blurred_logo_or_art_is_warned_of_until_it_is_as_large_as_asked(cli, key, command):
    def warnings(width):
        Image.new("RGB", (width, width * 4 // 3), "teal").save("ours.png")
        found = cli(*command.split(), "--json").json["findings"]
        return [f["message"] for f in found if (f["kind"], f["severity"]) == ("picture", "warning")]

    save(plain_deck("moot", 1))
    Path("mine.toml").write_text(f'format = 2\n{key} = "ours.png"')
    Path("cardsmith.toml").write_text('style = "mine.toml"')
    said = warnings(12 if key == "logo" else 200)
    assert len(said) == 1 + ((key, command) == ("logo", "print all")) and "ours.png" in said[0]
    assert not warnings(max(int(re.search(r"least (\d+)", each)[1]) for each in said))
