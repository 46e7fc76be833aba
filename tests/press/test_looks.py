"""The three looks, read back from the PDF, and the classic ones that must never change."""

import ctypes
import json
import random
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageStat

from cardsmith import load_deck
from cardsmith.games.load import built_in, game_of
from cardsmith.press.paper import MM
from cardsmith.press.style import load_style
from tests.decks import deck_of, plain_deck, question, save
from tests.pictures import open_pdf, picture
from tests.press.conftest import fit_findings
from tests.press.pdfs import squashed, texts
from tests.press.test_faces import prose, six
from tests.press.test_sheets import cell

LOOKS = ("rich", "quiet", "ink-saving")
PRESS = ("--layout", "press", "--bleed", "0")
SAMPLES = Path(__file__).parents[2] / "samples"


def page_picture(number=0, file="deck.pdf"):
    """At four pixels to the millimetre."""
    return open_pdf(file)[number].render(4 / MM).to_pil().convert("RGB")


def letters(number, words):
    """The size and the box, in points from the bottom left, of each letter of these words."""
    text = open_pdf("deck.pdf")[number].get_textpage()
    inked = [n for n in range(text.count_chars()) if text.get_text_range(n, 1).strip()]
    start = "".join(text.get_text_range(n, 1) for n in inked).index(squashed(words))
    found = inked[start : start + len(squashed(words))]
    return [(pypdfium2.raw.FPDFText_GetFontSize(text, n), text.get_charbox(n)) for n in found]


def geometry(file):
    """Each page's words, and the bounds and colour of everything on it."""
    pages = []
    for page in open_pdf(file):
        text = page.get_textpage()
        words = [
            [text.get_text_bounded(*box).strip(), *(round(side, 1) for side in box)]
            for box in map(text.get_rect, range(text.count_rects()))
        ]
        shapes = []
        for shape in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH]):
            parts = [ctypes.c_uint() for _ in range(4)]
            pypdfium2.raw.FPDFPageObj_GetFillColor(shape, *parts)
            x0, y0, x1, y1 = shape.get_bounds()
            shapes.append([round(x1 - x0), round(y1 - y0), [part.value for part in parts[:3]]])
        pages.append({"words": words, "shapes": shapes})
    return pages


@pytest.mark.parametrize("style", ["colour", "ink-saving-classic"])
@pytest.mark.parametrize("game", ["moot", "maailmatrivia", "quiz"])
def test_the_classic_looks_are_those_of_the_release(printed, game, style):
    printed(plain_deck(game, 1), *PRESS, "--style", style)
    frozen = json.loads((Path(__file__).parent / "frozen/classic-2aed7af.json").read_bytes())
    assert geometry("deck.pdf") == frozen[f"{game} {style}"]


@pytest.mark.parametrize("style", LOOKS)
def test_a_card_too_full_for_eight_points_in_the_classic_look_keeps_eight(printed, style):
    deck = deck_of("maailmatrivia", six(*[160] * 6))
    printed(deck, *PRESS, "--style", "colour")
    assert {size for size, _ in letters(0, prose(160))} == {7}
    printed(deck, *PRESS, "--style", style)
    found = letters(0, prose(160))
    assert {size for size, _ in found} == {8}
    assert max(box[2] for _, box in found) < (63.5 - 3) * MM


@pytest.mark.parametrize("style", LOOKS)
def test_no_card_that_the_classic_look_holds_is_lost(style):
    chance = random.Random(1)
    lengths = [[chance.randint(90, 240) for _ in range(6)] for _ in range(12)]
    decks = [deck_of("maailmatrivia", six(*each)) for each in lengths]
    held = [deck for deck in decks if not fit_findings(deck, style="colour")]
    assert 2 < len(held) < len(decks)
    assert not any(fit_findings(deck, style=style) for deck in held)


@pytest.mark.parametrize("style", LOOKS)
def test_a_band_shows_its_name_and_rolls_and_colours_the_edge(printed, style):
    printed(plain_deck("moot", 4), *PRESS, "--cards", "3", "--style", style)
    assert all("Yellow · 7–9" in text and text.endswith("3") for text in texts("deck.pdf"))
    top = page_picture().crop((0, 1, 254, 2))
    assert (0xF5, 0xC5, 0x18) in [colour for _, colour in top.getcolors()]


@pytest.mark.parametrize("style", ["quiet", "ink-saving"])
def test_a_stray_cut_shows_nothing_of_the_next_cards_topic(printed, style):
    topics = ["Flags", "Rivers", "Music"]
    asked = [question(n, group=topic) for n, topic in enumerate(topics, 1)]
    printed(deck_of("quiz", asked), *PRESS, "--style", style)
    fronts = [page_picture(page) for page in (0, 2, 4)]
    for top in (0, fronts[0].height - 8):
        assert len({f.crop((0, top, f.width, top + 8)).tobytes() for f in fronts}) == 1


@pytest.mark.parametrize("style", ["quiet", "ink-saving"])
def test_a_bands_marks_stop_at_the_cut(printed, style):
    printed(plain_deck("moot", 9), "--style", style)
    sheet = picture("deck.pdf", 0, 10)
    for place, band in ((0, 0), (3, 3), (6, 2)):
        x, y, width, height = (round(10 * n) for n in cell((210, 297), place))
        for top in (y + 2, y + height - 17):
            edge = sheet.crop((x, top, x + width, top + 15)).getcolors()
            seen = {"#" + bytes(colour).hex() for _, colour in edge}
            assert [n for n, g in enumerate(built_in("moot").groups) if g.colour in seen] == [band]


def test_short_text_is_centred_and_long_text_is_not(printed):
    printed(deck_of("quiz", [question(1, "Why?"), question(2, prose(200))]), *PRESS)
    assert letters(0, "Why?")[0][1][0] > 20 * MM
    assert letters(2, "Which")[0][1][0] < 6.5 * MM


@pytest.mark.parametrize("style", LOOKS)
def test_backs_have_a_pattern_that_runs_on_past_a_drift(printed, style):
    printed(plain_deck("maailmatrivia", 9), "--style", style, "--sides", "backs")
    sheet, left = page_picture().convert("L"), (210 - 3 * 63.5) / 2

    def strip(x):
        return sheet.crop((round(4 * x), 400, round(4 * x) + 8, 800))

    outside, next_card = strip(left - 2.75), strip(left + 63.5 - 2.75)
    assert ImageStat.Stat(outside).stddev[0] > 3
    assert ImageStat.Stat(ImageChops.difference(outside.reduce(8), next_card.reduce(8))).mean[0] < 3


def test_the_ink_saving_look_is_cheap(printed):
    printed(plain_deck("moot", 1), *PRESS, "--style", "ink-saving")
    assert all(ImageStat.Stat(page_picture(n).convert("L")).mean[0] > 0.95 * 255 for n in (0, 1))


def test_ornament_is_in_the_pdf_once(printed):
    sizes = []
    for cards in (9, 45):
        printed(plain_deck("maailmatrivia", cards))
        sizes.append(Path("deck.pdf").stat().st_size)
    assert sizes[1] - sizes[0] < 36 * 500


def test_topics_have_their_own_colours_and_icons_in_any_order():
    names = [f"Topic {n}" for n in range(30)]
    style, quiz = load_style("rich"), built_in("quiz")
    topics = style.topics(quiz, names)
    assert topics == style.topics(quiz, names[::-1])
    assert len({t.colour for t in topics.values()}) == len({t.icon for t in topics.values()}) == 30


def test_the_edges_of_a_rich_quiz_card_are_alike_whatever_its_topic(printed):
    printed(deck_of("quiz", [question(1, group="Space"), question(2, group="Art")]), *PRESS)
    difference = ImageChops.difference(page_picture(0), page_picture(2))
    left, top, right, _ = difference.point(lambda value: 255 * (value > 64)).getbbox()
    assert min(left, top, difference.width - right) >= 5


def test_a_style_colours_and_renames_a_topic(printed):
    Path("mine.toml").write_text('format = 2\ncolours.Space = "#ff0000"\nlabels.Space = "Sky"')
    printed(deck_of("quiz", [question(1, group="Space")]), *PRESS, "--style", "mine.toml")
    assert texts("deck.pdf")[0].startswith("Sky")
    assert (255, 0, 0) in [colour for _, colour in page_picture().getcolors(10**5)]


@pytest.mark.parametrize(
    ("game", "options", "lines"),
    [("quiz", (), True), ("maailmatrivia", (), False), ("quiz", ("--style", "colour"), False)],
)
def test_a_quiz_has_scissor_lines(printed, game, options, lines):
    printed(plain_deck(game, 2), *options)
    x = round(4 * (210 - 63.5) / 2)
    cut = page_picture().convert("L").crop((x - 1, 200, x + 2, 330))
    assert (ImageStat.Stat(cut).stddev[0] > 10) == lines


@pytest.mark.parametrize(
    ("name", "text", "command"),
    [
        ("mine.toml", 'icons.red = "rockit"', "print deck --style"),
        ("own.toml", '[[categories]]\nname = "A"\nicon = "rockit"\n' * 2, "print board --game"),
    ],
)
def test_a_wrong_icon_is_refused_with_the_nearest(cli, name, text, command):
    save(plain_deck("moot", 1))
    Path(name).write_text(text)
    ran = cli(*command.replace("deck", "deck deck.json").split(), name)
    assert ran.status == 1 and 'Did you mean "rocket"?' in " ".join(ran.text.split())


def test_own_categories_keep_their_colours_in_any_row_order(cli):
    def colours(names, deck):
        rows = [f"{name},What is in the {name.lower()} drawer?,Item {len(name)}" for name in names]
        Path("own.csv").write_text("\n".join(["Category,Question,Answer", *rows]))
        assert cli("import", "own.csv", "-o", deck).status == 0
        return {group.key: group.colour for group in game_of(load_deck(deck)).groups}

    names = ["Films", "Cars", "History", "Food", "Music", "Zoo"]
    first = colours(names, "a.json")
    assert first == colours(names[::-1], "b.json") and len(set(first.values())) == 6
    assert first["History"] == built_in("maailmatrivia").by_key["History"].colour
    Path("a.json").write_text(Path("a.json").read_text().replace(first["Cars"], "#123456"))
    assert colours(names[::-1], "a.json")["Cars"] == "#123456"
    assert colours(["Birds", *names[1:]], "a.json")["Cars"] == "#123456"


def test_the_classic_look_is_offered_where_only_it_fits(cli):
    save(deck_of("quiz", [question(1, prose(900))]))
    Path("wide.toml").write_text("format = 2\nmeasures.safe = 12")
    findings = cli("print", "deck", "--json", "--style", "wide.toml").json["findings"]
    (finding,) = (each for each in findings if each["kind"] == "unfit")
    assert ["--style", "colour"] in [fix["options"] for fix in finding["fixes"]]
    assert cli("print", "deck", "--style", "colour").status == 0


def test_a_greek_deck_is_set_in_one_face(printed):
    printed(deck_of("quiz", [question(1, "Ποια είναι η πρωτεύουσα;", "Αθήνα", group="Μύθοι")]))
    assert b"Barlow" not in Path("deck.pdf").read_bytes()


@pytest.mark.parametrize("game", ["moot", "maailmatrivia", "quiz"])
def test_the_sample_style_prints_its_art_logo_and_copyright(printed, game):
    style = SAMPLES / "own-style/harbour.toml"
    ran = printed(plain_deck(game, 1), *PRESS, "--style", style, "--strict", "--json")
    assert not [f for f in ran.json["findings"] if f["severity"] != "info"]
    assert "© 2026 Harbour Lights." in texts("deck.pdf")[1]
    for page in open_pdf("deck.pdf"):
        assert len(list(page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]))) == 2


@pytest.mark.parametrize("look", ["rich", "quiet", "ink-saving"])
@pytest.mark.parametrize("shade", [0, 255])
@pytest.mark.parametrize("paper", ["#101020", "#ffffff"])
def test_a_logo_shows_on_any_paper(printed, look, shade, paper):
    logo = Image.new("RGBA", (400, 400))
    logo.paste((shade, shade, shade, 255), (100, 100, 300, 300))
    logo.save("logo.png")
    Path("s.toml").write_text(
        f'format = 2\nbase = "{look}"\nlogo = "logo.png"\n[colours]\npaper = "{paper}"'
    )
    printed(plain_deck("quiz", 1), *PRESS, "--style", "s.toml")
    for page in open_pdf("deck.pdf"):
        [image] = page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
        left, bottom, right, top = image.get_bounds()
        crop = (left + 1, bottom + 1, page.get_width() - right + 1, page.get_height() - top + 1)
        darkest, lightest = page.render(4, crop=crop).to_pil().convert("L").getextrema()
        assert lightest - darkest > 150


@pytest.mark.parametrize("look", ["rich", "quiet", "ink-saving"])
def test_an_ordinary_copyright_line_is_printed_whole(printed, look):
    notice = "© 2026 Owl Press Educational Ltd. All rights reserved."
    style = f'format = 2\nbase = "{look}"\ncopyright = "{notice}"'
    Path("s.toml").write_text(style, encoding="utf-8")
    printed(plain_deck("quiz", 1), *PRESS, "--style", "s.toml")
    assert notice in texts("deck.pdf")[1]


def answered(*answers):
    rows = enumerate(zip(answers, built_in("maailmatrivia").by_key, strict=True), 1)
    return deck_of("maailmatrivia", [question(n, None, text, key) for n, (text, key) in rows])


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("size", ["poker", "105x148"])
@pytest.mark.parametrize("answer", ["Åland", "Égypte"])
def test_an_accented_capital_keeps_clear_of_the_heading_over_it(printed, look, size, answer):
    first = built_in("maailmatrivia").groups[0].key
    Path("s.toml").write_text(f'format = 2\nbase = "{look}"\nlabels."{first}" = "Geography"')
    printed(answered(answer, *"bcdef"), *PRESS, "--style", "s.toml", "--size", size)
    lowest = min(box[1] for _, box in letters(1, "Geography"))
    assert lowest - max(box[3] for _, box in letters(1, answer)) > 0.3


@pytest.mark.parametrize("look", ["rich", "quiet"])
def test_answers_of_two_lines_stand_apart(printed, look):
    printed(answered(*(f"Hieronymus{n} Hildebrandt{n}" for n in range(6))), *PRESS, "--style", look)
    words = ("Hieronymus0", "Hildebrandt0", "Hieronymus1")
    (size, first), (_, second), (_, third) = (letters(1, word)[0] for word in words)
    assert (second[1] - third[1]) - (first[1] - second[1]) > 0.45 * size


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("part", ["deck", "board"])
@pytest.mark.parametrize(("turkish", "dotted"), [(6, True), (1, False)])
def test_a_turkish_deck_keeps_the_dots_of_its_headings(cli, look, part, turkish, dotted):
    asked = ["Hangi ülkenin başkenti Lima'dır?"] * turkish + [None] * (6 - turkish)
    rows = enumerate(zip(asked, built_in("maailmatrivia").by_key, strict=True), 1)
    save(deck_of("maailmatrivia", [question(n, text, group=key) for n, (text, key) in rows]))
    label = "answers" if part == "deck" else "History"
    Path("s.toml").write_text(f'format = 2\nbase = "{look}"\nlabels.{label} = "Tarihi"')
    assert cli("print", part, "--style", "s.toml", "--layout", "press", "-o", "x.pdf").status == 0
    text = open_pdf("x.pdf")[part == "deck"].get_textpage()
    found = iter(text.search("Tarihi").get_next, None)
    start = next(n for n, _ in found if pypdfium2.raw.FPDFText_GetCharAngle(text, n) < 0.01)
    r, i = (text.get_charbox(start + n) for n in (2, 3))
    assert (i[3] - i[1] > 1.2 * (r[3] - r[1])) == dotted


def picture_of_back(printed, look, answer):
    printed(deck_of("quiz", [question(1, answer=answer)]), *PRESS, "--style", look)
    return page_picture(1)


@pytest.mark.parametrize("look", ["rich", "quiet"])
@pytest.mark.parametrize("letter", ["Ọ", "Ė", "Q", "Ą"])
def test_a_combining_accent_stands_above_its_capital(printed, look, letter):
    empty, bare, accented = (
        picture_of_back(printed, look, text) for text in (".", letter, f"{letter}\u0301")
    )
    tops = [ImageChops.difference(empty, each).getbbox()[1] for each in (bare, accented)]
    assert tops[0] - tops[1] >= 3


def test_a_heading_rises_for_a_combining_accent_and_not_for_a_line_that_stands_lower(printed):
    def level(answer):
        """Of the first heading, in points above the first letter of its answer."""
        printed(answered(answer, *"bcdef"), *PRESS)
        return letters(1, "History")[0][1][1] - letters(1, "Z")[0][1][1]

    assert level("Z Ọ\u0301") == pytest.approx(level("Z Ó"), abs=0.4)
    assert level(r"Z \(\frac{1}{2}\) Å") == pytest.approx(level(r"Z \(\frac{1}{2}\) A"), abs=0.1)


def has_dotted_i(file, word):
    text = open_pdf(file)[0].get_textpage()
    start, _ = text.search(word).get_next()
    n, i = (text.get_charbox(start + word.index(letter)) for letter in "ni")
    return i[3] - i[1] > 1.2 * (n[3] - n[1])


def test_romanian_typed_with_a_cedilla_has_every_heading_in_capitals(printed):
    for topic in ("Maşini", "Animale"):
        asked = question(1, "Ce maşină se produce la Mioveni?", group=topic)
        printed(deck_of("quiz", [asked]), *PRESS)
        assert not has_dotted_i("deck.pdf", topic)


def test_a_turkish_language_file_keeps_its_dots_without_a_deck(cli):
    Path("tr.toml").write_text('code = "tr"\nnames.red = "Deniz"')
    assert cli("print", "values", "--game", "moot", "--language", "tr.toml").status == 0
    assert has_dotted_i("values.pdf", "Deniz")
