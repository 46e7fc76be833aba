"""Scripts, fonts and line breaking, as they come out in the PDF."""

import struct
import subprocess
from pathlib import Path

import pymupdf_fonts
import pytest
from PIL import ImageChops

import cardsmith
from tests.conftest import program
from tests.decks import deck_of, question, save
from tests.pictures import picture
from tests.press.pdfs import POKER, margin_of, sheets, spelt, squashed, texts

pytestmark = pytest.mark.usefixtures("no_installed_fonts")

PRESS = ("--layout", "press", "--bleed", "0")
RARE = "\u0606"  # Cascadia Mono has it, and none of the default fonts does


@pytest.fixture
def front(printed):
    """The characters of a question as it is set, line by line, each from left to right."""

    def call(text, *options):
        printed(deck_of("quiz", [question(1, text)]), *PRESS, "--style", "colour", *options)
        lines = {}
        for char in sheets("deck.pdf")[0].inside(0, 17, 63.5, 64):
            lines.setdefault(round(char["top"]), []).append(char)
        return [sorted(line, key=lambda c: c["x0"]) for _, line in sorted(lines.items())]

    return call


READABLE = [
    "After the office staff fled, which well-known fjord was left - and by whom?",
    "Ἀθῆναι, Москва, /ˈθɔːt/ and þǣr ƿæs",
    "What do <b>&amp;</b> and (a\\b) mean?",
    "भारत की राजधानी क्या है? क्षत्रिय",
    "Is ♞ worth ∮ or 𝄞 today?",
]


def test_text_is_read_back_as_typed(printed):
    printed(deck_of("quiz", [question(n, text) for n, text in enumerate(READABLE)]), *PRESS)
    for text, page, sheet in zip(
        READABLE, texts("deck.pdf")[::2], sheets("deck.pdf")[::2], strict=True
    ):
        assert text in page
        assert squashed(text) in spelt(sheet.chars)


def test_poppler_reads_it_back_too(printed):
    typed = [*READABLE, "ตั้งอยู่ที่ไหน", "n\u0325 and a\u0304\u0301", "السلام", "שלום עולם"]
    printed(deck_of("quiz", [question(n, text) for n, text in enumerate(typed)]), *PRESS)
    read = subprocess.run([program("pdftotext"), "deck.pdf", "-"], capture_output=True)
    assert not read.stderr
    assert [text for text in typed if text not in " ".join(read.stdout.decode().split())] == []


@pytest.mark.parametrize(
    ("typed", "left_to_right"),
    [
        ("שלום עולם?", "?םלועםולש"),
        ("שנת 1997 של Abba", "Abbaלש1997תנש"),
        ("Say שלום רב now", "Sayברםולשnow"),
        ("DNA הוא מה?", "?המאוהDNA"),
        ("عام 2024؟", "؟2024ماع"),
        ("מי זה Bob (Jr)?", "?Bob(Jr)הזימ"),
    ],
)
def test_right_to_left_text_runs_the_right_way(front, typed, left_to_right):
    assert [spelt(line) for line in front(typed)] == [left_to_right]


def test_a_hebrew_paragraph_starts_at_the_top_right(front):
    lines = front("ראשון " + "מילה " * 12 + "אחרון")
    assert spelt(lines[0]).endswith("ןושאר") and spelt(lines[-1]).startswith("ןורחא")


@pytest.mark.parametrize(
    ("typed", "from_left"),
    [
        ("What does {} mean?", True),
        ("Translate {} into English.", True),
        ("Translate: {}", True),
        ("Que signifie « {} » ?", True),
        ("Up to Me {}?", False),
    ],
)
def test_a_short_question_about_a_long_phrase_keeps_its_order(front, typed, from_left):
    first = spelt(front(typed.format("אני אוהב אותך מאוד מכל הלב"))[0])
    assert first.startswith(typed.split()[0]) == from_left


def test_an_english_sentence_may_open_with_a_hebrew_word(front):
    (line,) = front("שלום means what?")
    assert spelt(line).startswith("םולש") and spelt(line).endswith("what?")


@pytest.mark.parametrize("title", ["Up to it", "up to it"])
def test_a_hebrew_sentence_may_end_with_an_english_title(front, title):
    line = front(f"מי כתב {title}?")[0]
    assert spelt(line).endswith("בתכימ")


def test_arabic_letters_join(front):
    (alone,), (joined,) = front("ب"), front("ببب")
    assert joined[1]["width"] < 0.6 * alone[0]["width"]


def test_a_devanagari_conjunct_is_one_shape(front):
    assert [char["text"] for char in front("क्ष")[0]] == ["क्ष"]


def test_a_combining_mark_looks_like_the_composed_letter(front):
    front("Ångström")
    composed = picture("deck.pdf")
    front("A\u030angstro\u0308m")
    assert ImageChops.difference(composed, picture("deck.pdf")).convert("L").getextrema()[1] < 130


def test_thai_breaks_between_syllables_with_no_hyphen(front):
    text = "ประเทศไทยและเมืองใหญ่" * 4
    front(text)
    assert squashed(text) in spelt(sheets("deck.pdf")[0].chars)
    lines = texts("deck.pdf")[0].split()[1:-2]
    assert len(lines) > 2 and not any(line[-1] in "เแโใไ-" for line in lines)


def test_japanese_breaks_without_spaces_and_never_before_a_full_stop(front, monkeypatch, cli):
    monkeypatch.delenv("CARDSMITH_FONT_PATH")
    text = "日本の首都は「東京」です。" * 6
    save(deck_of("quiz", [question(1, text)]))
    if "No font at hand" in cli("print", "deck").err:
        pytest.skip("no Japanese font is installed")
    lines = [spelt(line) for line in front(text)]
    assert "".join(lines) == text and len(lines) > 3
    assert not any(line[0] in "。」" or line[-1] == "「" for line in lines)


def test_a_long_word_is_kept_whole_if_it_can_be_and_split_if_not(front):
    word = "pneumonoultramicroscopicsilicovolcanoconiosis"
    (line,) = front(word)
    assert spelt(line) == word and round(line[0]["size"]) == 8
    lines = front(word * 3)
    assert len(lines) > 2 and "".join(map(spelt, lines)) == word * 3
    assert all(margin_of(each, 0, 0, *POKER) >= 3 for each in (line, *lines))


def test_line_breaks_in_a_cell_are_kept(front):
    assert [spelt(line) for line in front("Finish:\nTo be")] == ["Finish:", "Tobe"]


def test_a_missing_character_names_itself_and_its_cell(cli):
    save(deck_of("quiz", [question(1), question(2, answer="東京")]))
    ran = cli("print", "deck", "--json")
    (finding,) = ran.json["findings"]
    assert (ran.status, finding["kind"], finding["cells"]) == (1, "glyph", ["Sheet1!C3"])
    assert '"東" (U+6771)' in finding["message"] and "--font" in finding["message"]
    assert not Path("deck.pdf").exists()
    assert cli("print", "deck", "--skip-unfit", "--json").json["skipped"] == [2]


def test_a_missing_character_in_the_title_stops_every_card(cli):
    save(deck_of("quiz", [question(1)], title="東"))
    ran = cli("print", "deck", "--skip-unfit", "--json")
    assert (ran.status, [f["kind"] for f in ran.json["findings"]]) == (1, ["glyph"])


def as_collection(font):
    """A font file as a collection of one."""
    data = bytearray(font)
    for at in range(20, 12 + 16 * int.from_bytes(data[4:6]), 16):
        data[at : at + 4] = (int.from_bytes(data[at : at + 4]) + 16).to_bytes(4)
    return struct.pack(">4s3L", b"ttcf", 0x10000, 1, 16) + data


@pytest.mark.parametrize("how", ["option", "installed"])
def test_other_characters_come_from_a_named_or_an_installed_font(front, cli, monkeypatch, how):
    save(deck_of("quiz", [question(1, RARE)]))
    assert cli("print", "deck").status == 1
    Path("fonts/deep").mkdir(parents=True)
    Path("fonts/broken.ttf").write_bytes(b"not a font")
    Path("fonts/deep/mono.ttc").write_bytes(as_collection(pymupdf_fonts.myfont("cascadia")))
    options = ("--font", "fonts/deep/mono.ttc") if how == "option" else ()
    monkeypatch.setenv("CARDSMITH_FONT_PATH", "" if options else "fonts")
    (line,) = front(f"a{RARE}", *options)
    assert ["Cascadia" in char["fontname"] for char in line] == [False, True]


@pytest.mark.parametrize("job", ["print_deck", "print_proof", "export_png", "audit_deck"])
@pytest.mark.parametrize("font", ["own.ttf", Path("own.ttf")])
def test_one_font_needs_no_list_in_python(cli, job, font):
    deck, job = deck_of("quiz", [question(1, RARE)]), getattr(cardsmith, job)
    Path(font).write_bytes(pymupdf_fonts.myfont("cascadia"))
    assert "glyph" not in [finding.kind for finding in job(deck, fonts=font).findings]


def test_a_private_use_character_comes_only_from_a_named_font(cli, monkeypatch):
    save(deck_of("quiz", [question(1, "\ue0ff")]))
    Path("own.ttf").write_bytes(pymupdf_fonts.myfont("ubuntu"))
    monkeypatch.setenv("CARDSMITH_FONT_PATH", ".")
    assert cli("print", "deck").status == 1
    assert cli("print", "deck", "--font", "own.ttf").status == 0


def test_postscript_outlines_are_drawn(front):
    ((circle,),) = front("⬤")
    assert "NotoSans" in circle["fontname"]
    box = [
        round(10 * n) for n in (circle["x0"], circle["top"] - 2, circle["x1"], circle["bottom"] + 2)
    ]
    ink = picture("deck.pdf", 0, 10).crop(box).convert("L").point(lambda value: 255 * (value < 128))
    disc = ink.crop(ink.getbbox())
    assert disc.histogram()[255] / (disc.width * disc.height) == pytest.approx(0.785, abs=0.04)


@pytest.mark.parametrize("length", [0, 40, 20_000, 120_000])
def test_a_bad_font_file_gets_one_line(cli, length):
    save(deck_of("quiz", [question(1)]))
    Path("bad.ttf").write_bytes(pymupdf_fonts.myfont("fimo")[:length])
    ran = cli("print", "deck", "--font", "bad.ttf")
    assert ran.status == 1
    assert (
        ran.err == "bad.ttf is damaged, or is not a font. Use a complete .ttf, .otf or .ttc file.\n"
    )
