"""Pictures on cards: their place and size, and what is said of those that cannot print well."""

import io
import re
from base64 import b64decode
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image

import cardsmith
from cardsmith.games.load import load_game
from cardsmith.model.pictures import unusable
from tests.decks import deck_of
from tests.photos import embedded, file_of, flag, photo, picture, placed, samples, shown
from tests.pictures import picture as rendered
from tests.press.pdfs import sheets

LONG = "This tower was once the tallest in the world, and many artists wrote against it. " * 2
CHOICES = ("Gustave Eiffel", "Isambard Brunel", "Thomas Telford", "John Roebling")
CATEGORIES = list(load_game("maailmatrivia").by_key)


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def printed(questions, game="quiz", **options):
    return cardsmith.print_deck(deck_of(game, questions), layout="press", bleed=0, **options)


def assert_apart(page, boxes):
    for x, y, width, height in boxes:
        assert x >= 3 and y >= 3 and x + width <= page.width - 3 and y + height <= page.height - 3
        assert [c["text"] for c in page.inside(x, y, width, height) if c["text"].strip()] == []


@pytest.mark.parametrize("size", ["poker", "88.9x63.5"])
@pytest.mark.parametrize("pixels", [(900, 600), (800, 800), (600, 1000), (1800, 300), (200, 1200)])
def test_the_text_makes_room_and_nothing_is_stretched(size, pixels):
    shape = picture(flag(pixels))
    both = {"picture": shape, "answer_picture": shape}
    questions = [
        shown(1, "Which flag is this?", note="It was adopted in 1918.", **both),
        shown(2, LONG, **both),
        shown(3, "Who built it?", CHOICES[0], choices=CHOICES, **both),
        shown(4, question="", answer="", **both),
    ]
    assert printed(questions, size=size).findings == ()
    pages = sheets("deck.pdf")
    for page, boxes in zip(pages, placed("deck.pdf"), strict=True):
        [(_, _, width, height)] = boxes
        assert width / height == pytest.approx(pixels[0] / pixels[1], rel=0.005)
        assert max(width, height) > 17
        assert_apart(page, boxes)
    assert pages[2].find(LONG) and pages[4].find(CHOICES[3]) and pages[1].find("adopted in 1918")
    assert len(embedded("deck.pdf")) == 1


@pytest.mark.parametrize("look", ["rich", "quiet", "ink-saving"])
def test_a_back_with_a_picture_and_a_note_keeps_the_design_of_its_neighbours(look):
    note = "It was adopted in 1918, and stands for the lakes and the snow of the country."
    backs = [{}, {"note": note}]
    asked = [shown(n, group="Flags", answer_picture=picture(), **b) for n, b in enumerate(backs, 1)]
    assert printed(asked, style=look).findings == ()
    bare, noted = sheets("deck.pdf")[1::2]
    assert bare.find("Answer") and noted.find("Answer") and noted.find(note)
    assert_apart(noted, placed("deck.pdf")[3])


def test_a_picture_is_upright_and_whole():
    printed([shown(1, picture=picture())])
    [(x, y, width, height)], _ = placed("deck.pdf")
    face = rendered("deck.pdf")
    assert width > 40
    assert face.getpixel((4 * (x + 1), 4 * (y + 1))) == (0, 0, 192)
    assert face.getpixel((4 * (x + width - 1), 4 * (y + height - 1))) == (192, 0, 0)


@pytest.mark.parametrize("rows", [[2], [0, 5], range(6)])
def test_each_row_has_its_own_picture_at_a_useful_size(rows):
    questions = [
        shown(n + 1, f"Flag {n}?", group=key, picture=picture() if n in rows else None)
        for n, key in enumerate(CATEGORIES)
    ]
    printed(questions, "maailmatrivia")
    page, boxes = sheets("deck.pdf")[0], placed("deck.pdf")[0]
    assert_apart(page, boxes)
    tops = [page.find(f"Flag {n}?")[0]["top"] for n in range(6)]
    for row, (_, y, _, height) in zip(rows, boxes, strict=True):
        assert height >= 8.99 and y - 6 < tops[row] < y + height
        assert not any(y < top < y + height for top in tops[:row] + tops[row + 1 :])


def test_pictures_with_no_room_are_unfit_at_their_cells_and_the_cure_works():
    questions = [shown(n + 1, group=key, picture=picture()) for n, key in enumerate(CATEGORIES)]
    with pytest.raises(cardsmith.CardsmithError) as refusal:
        printed(questions, "maailmatrivia", size="88.9x63.5")
    first = refusal.value.findings[0]
    assert (first.kind, first.cells) == ("unfit", ("Sheet1!D2",))
    assert "Leave out a picture" in first.message
    assert printed(questions, "maailmatrivia", size="tarot").cards


def test_the_cut_that_is_advised_leaves_room_for_the_picture():
    long = shown(1, LONG * 6, picture=picture())
    with pytest.raises(cardsmith.CardsmithError) as refusal:
        printed([long])
    [finding] = refusal.value.findings
    assert finding.cells == ("Sheet1!B2",) and "Leaving out a picture" in finding.message
    printed([replace(long, question=long.question[: -finding.values["cut"]])])
    assert placed("deck.pdf")[0][0][3] >= 17.9


def test_a_picture_has_the_pixels_that_its_largest_use_needs():
    large = picture(photo((3000, 2000)), kind="PNG")
    printed([shown(1, LONG * 3, picture=large), shown(2, picture=large)], style="colour")
    widths = [boxes[0][2] for boxes in placed("deck.pdf")[::2]]
    [image] = embedded("deck.pdf")
    assert widths[0] < widths[1]
    assert image["/Width"] / widths[1] * 25.4 == pytest.approx(300, abs=2)
    assert image["/Filter"] == "/DCTDecode"


def test_flat_art_is_lossless_and_keeps_its_transparency():
    art = flag((400, 300)).convert("RGBA")
    art.paste((0, 0, 0, 0), (300, 200, 400, 300))
    printed([shown(1, picture=picture(art))])
    [image] = embedded("deck.pdf")
    assert samples(image).tobytes() == art.convert("RGB").tobytes()
    assert samples(image["/SMask"]).tobytes() == art.getchannel("A").tobytes()


@pytest.mark.parametrize("job", ["cards", "pdfx", "proof", "anki"])
def test_a_white_cut_out_can_be_seen(job):
    art = Image.new("RGBA", (900, 600))
    art.paste("white", (300, 200, 600, 400))
    deck = deck_of("quiz", [shown(1, picture=picture(art))])
    if job == "anki":
        cardsmith.export_anki(deck, "anki.txt")
        data = re.search('base64,([^"]+)', Path("anki.txt").read_text())[1]
        seen = Image.open(io.BytesIO(b64decode(data)))
    else:
        if job == "proof":
            cardsmith.print_proof(deck, "deck.pdf")
        else:
            cardsmith.print_deck(deck, pdfx=job == "pdfx")
        [(x, y, width, height)] = placed("deck.pdf")[0]
        seen = rendered("deck.pdf").crop([4 * at for at in (x, y, x + width, y + height)])
    edge, middle = (seen.convert("L").getpixel((seen.width // n, seen.height // 2)) for n in (8, 2))
    assert edge < 110 and middle > 240


def test_a_picture_round_names_the_rows_whose_picture_was_forgotten():
    questions = [
        shown(1, "Mikä lintu tämä on?", picture=picture()),
        shown(2, "Mikä lintu tämä on?"),
        shown(3, "Which flag is this?"),
        shown(4, "Who is in the picture?", allow=("no-picture",)),
        shown(5, "What is the capital of Peru?"),
    ]
    said = [(each.kind, each.ids) for each in printed(questions).findings]
    assert said == [("no-picture", ("q2",)), ("no-picture", ("q3",))]
    assert printed(questions, cards="1,5").findings == ()


def test_a_blurry_picture_is_a_warning_in_print_and_in_the_audit():
    small = shown(1, answer_picture=picture(flag((180, 120)), "small.png"))
    [warning] = printed([small]).findings
    assert (warning.kind, warning.severity, warning.cells) == ("picture", "warning", ("Sheet1!E2",))
    audit = cardsmith.audit_deck(deck_of("quiz", [small]))
    assert audit.warnings == (warning,) and not audit.stopping
    needed = warning.values["needed"]
    sharp = picture(flag((needed, needed * 2 // 3)))
    for cured in (replace(small, answer_picture=sharp), replace(small, allow=("picture",))):
        assert printed([cured]).findings == ()


def test_a_sliver_is_a_warning():
    [warning] = printed([shown(1, picture=picture(flag((1800, 20))))]).findings
    assert warning.kind == "picture" and "Crop it" in warning.message


CUT_SHORT = replace(picture(name="gone.png"), read=lambda: file_of(photo())[:3000], digest="cut")


@pytest.mark.parametrize("bad", [unusable("gone.png", "damaged"), CUT_SHORT])
def test_a_card_is_never_printed_without_its_picture(bad, tmp_path):
    questions = [shown(1, picture=picture()), shown(2, picture=bad)]
    with pytest.raises(cardsmith.CardsmithError) as refusal:
        printed(questions)
    [fault] = refusal.value.findings
    assert (fault.kind, fault.cells) == ("picture", ("Sheet1!D3",)) and "gone.png" in fault.message
    assert not (tmp_path / "deck.pdf").exists()
    done = printed(questions, skip_unfit=True)
    assert (done.cards, done.skipped, len(sheets("deck.pdf"))) == ((1,), (2,), 2)
    assert cardsmith.audit_deck(deck_of("quiz", questions)).stopping == 1


def test_the_progress_bar_covers_the_pictures():
    steps = []
    questions = [shown(n, picture=picture(photo(seed=n))) for n in (1, 2, 3)]
    printed(questions, progress=lambda *step: steps.append(step))
    assert steps[-3:] == [("Adding the pictures", done, 3) for done in range(3)]


def test_a_preview_shows_the_picture():
    from cardsmith.project.project import Project

    project = Project(source=deck_of("quiz", [shown(1, picture=picture())]))
    face = Image.open(io.BytesIO(project.face(1)))
    counts = {colour: count for count, colour in face.getcolors(10**6)}
    assert counts[192, 0, 0] > face.width * face.height / 10


def test_the_proof_shows_every_picture_in_its_row_and_refuses_a_missing_one():
    both = {"picture": picture(), "answer_picture": picture(flag((300, 900)))}
    questions = [shown(n, **both) for n in range(1, 12)] + [shown(12, question="", **both)]
    cardsmith.print_proof(deck_of("quiz", questions))
    pages, boxes = sheets("proof.pdf"), placed("proof.pdf")
    assert sum(map(len, boxes)) == 24 and len(embedded("proof.pdf")) == 2
    for page, on_page in zip(pages, boxes, strict=True):
        assert_apart(page, on_page)
    with pytest.raises(cardsmith.CardsmithError) as refusal:
        cardsmith.print_proof(deck_of("quiz", [shown(1, picture=CUT_SHORT)]))
    assert refusal.value.findings[0].cells == ("Sheet1!D2",)


@pytest.mark.parametrize("style", ["rich", "quiet", "ink-saving"])
def test_a_back_with_a_picture_and_a_note_keeps_its_ornament_or_says_so(style):
    asked = [
        shown(n, "Which tower?", note=LONG * times, answer_picture=picture(flag((900, 600))))
        for n, times in ((1, 1), (2, 3))
    ]
    (note,) = printed(asked, style=style).findings
    assert "1 card (2) has less ornament" in note.message
    feet = [max(c["top"] for c in back.chars) for back in sheets("deck.pdf")[1::2]]
    assert feet[0] < feet[1] - 2  # the foot of the full design stands further in
