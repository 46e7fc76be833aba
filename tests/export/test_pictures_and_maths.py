"""Pictures and formulas in each export, and on the audit's page."""

import io
import zipfile
from base64 import b64decode
from dataclasses import replace
from pathlib import Path

import pytest
from openpyxl import load_workbook
from PIL import Image

import cardsmith
from cardsmith.model.pictures import unusable
from tests.decks import deck_of, question
from tests.export.test_anki import needs_anki, records
from tests.photos import flag, photo, picture, shown

PERU = picture(flag((1800, 1200)), "peru.png")
LIMA = picture(photo((600, 900)), "lima.jpg", "JPEG")
HOSTILE = r"\(\text{<img src=x onerror=alert(1)>}\) and \(</script><b>\foo\)"
QUESTIONS = [
    shown(1, "Whose flag is this?", "Peru", picture=PERU, answer_picture=LIMA),
    shown(2, question="", picture=LIMA, answer="", answer_picture=PERU),
    shown(3, question="", picture=PERU),
    question(4, r"Is \(x < \frac{1}{2}\) for $5?", r"\(x^2\)", choices=("No", r"\(x^2\)")),
]
DECK = deck_of("quiz", QUESTIONS, title="Round")
ENGLISH_FIRST_WORD_ARABIC = "سلام is a greeting in which language?"
HEBREW_FIRST_WORD_LATIN = "NASA הוקמה באיזו שנה?"


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def visit(browser):
    """Opens a page, which must load nothing else, raise no error and show no dialogue."""
    page, trouble = browser.new_page(viewport={"width": 360, "height": 700}), []
    page.on("pageerror", lambda error: trouble.append(error))
    page.on("dialog", lambda dialog: trouble.append(dialog.dismiss()))
    page.on("request", lambda asked: asked.is_navigation_request() or trouble.append(asked.url))

    def open_(name):
        page.goto(Path(name).resolve().as_uri())
        return page

    yield open_
    page.close()
    assert not trouble


def playtest_of(visit, one):
    cardsmith.export_playtest(deck_of("quiz", [one]))
    page = visit("playtest.html")
    page.click("#start")
    return page


def shape_of(image):
    natural = image.evaluate("async (i) => (await i.decode(), i.naturalWidth / i.naturalHeight)")
    box = image.bounding_box()
    assert box["width"] / box["height"] == pytest.approx(natural, rel=0.02)
    return round(natural, 1)


def test_the_playtest_page_shows_pictures_without_naming_them(visit):
    page = playtest_of(visit, QUESTIONS[0])
    assert shape_of(page.locator("#question img")) == 1.5 and page.locator("img").count() == 1
    assert page.get_attribute("#question img", "alt") == "Picture"
    page.click("#reveal")
    assert shape_of(page.locator("#answer img")) == 0.7
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    text = Path("playtest.html").read_text(encoding="utf-8")
    assert "peru.png" not in text and "lima.jpg" not in text


def test_a_page_holds_each_picture_once_and_small():
    cardsmith.export_playtest(DECK)
    parts = Path("playtest.html").read_text(encoding="utf-8").split(";base64,")[1:]
    copies = [Image.open(io.BytesIO(b64decode(part.partition("\\")[0]))) for part in parts]
    assert sorted((each.format, max(each.size)) for each in copies) == [("JPEG", 720), ("PNG", 720)]


def test_the_playtest_page_draws_formulas(visit):
    page = playtest_of(visit, QUESTIONS[3])
    assert page.inner_text("#question").split() == ["Is", "for", "$5?"]
    assert page.locator("#question svg").last.bounding_box()["height"] > 20
    assert page.locator("#choices .maths").get_attribute("aria-label") == "x²"


def test_a_formula_is_never_markup_and_one_that_cannot_be_read_is_named(visit):
    deck = deck_of("quiz", [question(1, HOSTILE), question(2, HOSTILE)])
    findings = cardsmith.export_playtest(deck).findings
    assert (findings[0].kind, findings[0].cells) == ("maths", ("Sheet1!B2",))
    page = visit("playtest.html")
    page.click("#start")
    assert (
        r"\(</script><b>\foo\)" in page.inner_text("#question") and not page.locator("img").count()
    )
    cardsmith.audit_deck(deck, html="audit.html")
    assert visit("audit.html").locator("img, .question b").count() == 0


@pytest.mark.parametrize(
    ("text", "way"),
    [
        (ENGLISH_FIRST_WORD_ARABIC, "ltr"),
        ("صباح الخير is said at which time of day?", "ltr"),
        ("صباح الخير (sabah al-khair) is said at which time of day?", "ltr"),
        ("سلام and مرحبا are greetings in which language?", "ltr"),
        (HEBREW_FIRST_WORD_LATIN, "rtl"),
    ],
)
def test_text_reads_the_way_that_its_card_does(visit, text, way):
    direction = "(element) => getComputedStyle(element).direction"
    page = playtest_of(visit, question(1, text, text, note=text, choices=(text, "x")))
    page.click("#reveal")
    for name in ("#question", "#answer", "#note", "#choices", "#choices bdi"):
        assert page.locator(name).first.evaluate(direction) == way
    cardsmith.audit_deck(
        deck := deck_of("quiz", [question(n, text) for n in (1, 2)]), html="a.html"
    )
    page = visit("a.html")
    assert [each.evaluate(direction) for each in page.locator(".question").all()] == [way] * 4
    cardsmith.export_anki(deck)
    assert records()[0][0] == f"<div dir={way}>{text}</div>"


def test_the_audits_page_shows_pictures_and_formulas(visit):
    twin = replace(QUESTIONS[3], id="q5", question=r"Is  \(x < \frac{1}{2}\) for $5")
    small = shown(6, picture=picture(flag((90, 60))), answer_picture=unusable("no.png", "damaged"))
    cardsmith.audit_deck(deck_of("quiz", [*QUESTIONS, twin, small]), html="audit.html")
    page = visit("audit.html")
    assert page.locator("#table img").count() == 6 and shape_of(page.locator("#table img").first)
    assert page.locator("#table .maths").count() == 6
    assert page.locator("#kind-duplicate .question .maths").count() == 2
    face = page.locator("#kind-picture .face").first
    assert shape_of(face.locator("img")) == 1.5 and "No picture: no.png" in face.inner_text()


@needs_anki
def test_anki_shows_pictures_and_mathjax_after_a_plain_import(tmp_path, visit):
    from anki.collection import Collection, ImportCsvRequest

    assert cardsmith.export_anki(DECK).findings == ()
    path, anki = str(tmp_path / "deck-anki.txt"), Collection(str(tmp_path / "collection.anki2"))
    try:
        for _ in range(2):
            anki.import_csv(ImportCsvRequest(path=path, metadata=anki.get_csv_metadata(path, None)))
        backs = [anki.get_card(id_).answer() for id_ in sorted(anki.find_cards("deck:Round"))]
    finally:
        anki.close()
    assert len(backs) == 4 and r"Is \(x &lt; \frac{1}{2}\) for $5?" in backs[3]
    Path("backs.html").write_text("".join(backs), encoding="utf-8")
    shapes = list(map(shape_of, visit("backs.html").locator("img").all()))
    assert shapes == [1.5, 0.7, 0.7, 1.5, 1.5]


@pytest.mark.parametrize("export", [cardsmith.export_anki, cardsmith.export_playtest])
def test_no_question_goes_out_without_its_picture(export, tmp_path):
    with pytest.raises(cardsmith.CardsmithError) as refusal:
        export(deck_of("quiz", [shown(1, answer_picture=unusable("no.png", "damaged"))]))
    assert refusal.value.findings[0].cells == ("Sheet1!E2",) and not list(tmp_path.iterdir())


def test_a_workbook_has_each_picture_in_its_cell_and_each_file_once():
    lost = shown(5, picture=unusable("no.png", "damaged"))
    [warning] = cardsmith.export_xlsx(deck_of("quiz", [*QUESTIONS, lost])).findings
    assert warning.cells == ("Sheet1!D6",)
    sheet = load_workbook("deck.xlsx").active
    assert [cell.value for cell in sheet[1]][2:6] == [
        "Question",
        "Picture",
        "Answer",
        "Answer picture",
    ]
    assert (sheet["C5"].value, sheet["D6"].value) == (QUESTIONS[3].question, "no.png")
    corners = [(each.anchor._from, each.anchor.to) for each in sheet._images]
    assert all((start.row, start.col) == (end.row, end.col) for start, end in corners)
    assert [(at.row, at.col) for at, _ in corners] == [(1, 3), (1, 5), (2, 3), (2, 5), (3, 3)]
    with zipfile.ZipFile("deck.xlsx") as book:
        files = [book.read(name) for name in book.namelist() if "media" in name]
    assert files == [PERU.read(), LIMA.read()]


def test_a_workbook_keeps_extra_columns_in_their_order():
    extras = [(("By", "=Al"), ("Seen", "2")), (("Round", "007"), ("By", "Bo"), ("By", "Cy")), ()]
    cardsmith.export_xlsx(deck_of("quiz", [question(n, extra=e) for n, e in enumerate(extras, 1)]))
    rows = [row[-4:] for row in load_workbook("deck.xlsx").active.values]
    assert rows[:3] == [
        ("Round", "By", "By", "Seen"),
        (None, "=Al", None, "2"),
        ("007", "Bo", "Cy", None),
    ]


@pytest.mark.parametrize("export", [cardsmith.export_png, cardsmith.export_tts])
def test_drawn_cards_show_their_pictures(export):
    front = Image.open(export(deck_of("quiz", QUESTIONS[:1])).files[0])
    assert {colour: count for count, colour in front.getcolors(10**6)}[192, 0, 0] > 100_000


def test_a_picture_note_is_the_same_however_many_go_with_it():
    """Anki knows a note by its front, so any change there would double it."""
    more = [shown(n, picture=picture(flag((60 + n, 40)))) for n in range(2, 72)]
    fronts = []
    for others in ([], more):
        cardsmith.export_anki(deck_of("quiz", [QUESTIONS[0], *others]))
        fronts.append(records()[0][0])
    assert fronts[0] == fronts[1]


@pytest.mark.parametrize("mode", ["LA", "RGBA"])
def test_a_line_drawing_shows_in_ankis_night_mode(mode):
    drawing = Image.new(mode, (400, 400))
    drawing.paste("black" if mode == "LA" else "navy", (100, 100, 300, 300))
    cardsmith.export_anki(deck_of("quiz", [shown(1, picture=picture(drawing))]))
    data = b64decode(records()[0][0].partition(";base64,")[2].partition('"')[0])
    assert Image.open(io.BytesIO(data)).convert("RGBA").getpixel((0, 0)) == (255,) * 4
