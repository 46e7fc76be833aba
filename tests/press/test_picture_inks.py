"""Pictures in a PDF for a print shop."""

from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageStat

import cardsmith
from cardsmith.press.colour import Inks
from cardsmith.press.pdf.document import pdf_bytes
from cardsmith.press.shapes import Circle, Layer, Outline, Page, Rect, Stamp
from cardsmith.press.shapes import Image as Placed
from tests.decks import deck_of
from tests.photos import embedded, photo, picture, placed, samples, shown
from tests.pictures import picture as rendered


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def printed(image, kind, **options):
    deck = deck_of("quiz", [shown(1, picture=picture(image, "mine", kind))])
    findings = cardsmith.print_deck(deck, **options).findings
    [made] = embedded("deck.pdf")
    return made, findings


def most_ink(image):
    data = image.tobytes()
    return max(map(sum, zip(*(data[band::4] for band in range(4)), strict=True))) / 255


@pytest.mark.parametrize("option", ["cmyk", "pdfx"])
@pytest.mark.parametrize(
    ("mode", "kind"), [("L", "PNG"), *(("RGB", k) for k in ("PNG", "JPEG", "WEBP"))]
)
def test_a_grey_picture_stays_on_the_black_plate(option, mode, kind):
    made, _ = printed(photo(mode="L").convert(mode), kind, **{option: True})
    assert made["/ColorSpace"] == "/DeviceGray"


@pytest.mark.parametrize(
    ("option", "inks"), [("cmyk", (230, 210, 200, 190)), ("pdfx", (200, 150, 50, 200))]
)
@pytest.mark.parametrize("kind", ["JPEG", "TIFF"])
def test_a_cmyk_picture_keeps_its_inks(option, inks, kind):
    made, findings = printed(Image.new("CMYK", (600, 400), inks), kind, **{option: True})
    assert samples(made).getpixel((9, 9)) == pytest.approx(inks, abs=1) and findings == ()
    x, y, _, _ = placed("deck.pdf")[0][0]
    assert max(rendered("deck.pdf").getpixel((4 * x + 9, 4 * y + 9))) < 70  # dark, not inverted


@pytest.mark.parametrize("kind", ["JPEG", "TIFF"])
def test_the_limit_wins_over_a_pictures_own_inks_with_a_note(kind):
    image = photo((500, 400), mode="CMYK")
    made, [note] = printed(image, kind, pdfx=True)
    assert most_ink(image) > 3 and most_ink(samples(made)) <= 2.4
    assert (note.kind, note.cells) == ("ink-limit", ("Sheet1!D2",)) and '"mine"' in note.message
    change = ImageChops.difference(image.convert("RGB"), samples(made).convert("RGB"))
    assert max(ImageStat.Stat(change).mean) < 8


def test_a_dark_colour_photo_is_within_the_limit_and_needs_no_note():
    made, findings = printed(photo().point(lambda value: value // 2), "JPEG", pdfx=True)
    assert most_ink(samples(made)) <= 2.4 and findings == ()
    assert made["/Filter"] == "/DCTDecode"


@pytest.mark.parametrize(
    "ground",
    [
        Rect(0, 0, 100, 100, "#ffcc00"),
        Stamp((Circle(0, 0, 49, "#ffcc00"),), 50, 50),
        Layer([Outline([(0, 0), (50, 0), (50, 50), (0, 50)], "#ffcc00")], 100, 0, 90, 2),
        Placed(0, 0, 100, 100, picture(Image.new("RGB", (9, 9), "#ffcc00"))),
    ],
)
def test_transparency_is_flattened_over_what_lies_under_it(ground):
    veil = Image.new("LA", (30, 10), (0, 0))
    veil.paste((0, 128), (10, 0, 20, 10))
    veil.paste((100, 255), (20, 0, 30, 10))
    shapes = [ground, Layer([Placed(0, 0, 60, 20, picture(veil))], 20, 40)]
    Path("x.pdf").write_bytes(pdf_bytes([Page(100, 100, shapes)], "", inks=Inks.PDFX))
    made = embedded("x.pdf")[-1]
    assert "/SMask" not in made
    assert samples(made).getpixel((25, 5)) == (0, 0, 0, 155)
    assert samples(made).getpixel((15, 5))[2:] == pytest.approx((127, 128), abs=6)
    page = rendered("x.pdf", pixels_per_mm=72 / 25.4)
    assert page.getpixel((28, 50)) == page.getpixel((28, 30)) != page.getpixel((50, 50))
