"""Long words divided by their language's rules, as they come out in the PDF."""

import re
import subprocess
from dataclasses import replace
from pathlib import Path

import pypdf
import pyphen
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardsmith.games.load import load_game
from cardsmith.model.content import Maths, Text
from cardsmith.model.deck import Span
from cardsmith.press.style import load_style
from cardsmith.press.type import hyphens
from cardsmith.press.type.text import Paragraph
from tests.conftest import program
from tests.decks import deck_of, question, save
from tests.pictures import page_texts
from tests.press.pdfs import sheets

PRESS = ("--layout", "press", "--bleed", "0")
FONTS = load_style("colour").fonts()
FINNISH = (
    "Mikä eduskuntavaaleissa käytetty ääntenlaskentamenetelmä suosii"
    " valtakunnallisesti suurimpia puolueita?"
)


def lines(text, ems, language="en", size=9, tight=False):
    block = Paragraph(FONTS.hyphenating(language), text).wrap(ems * size, size, tight=tight)
    return ["".join(run.text for run in line.runs) for line in block.at(0, 0).lines]


def divided(word, language):
    for point in reversed(hyphens.Hyphenation(language).points[word]):
        word = f"{word[: point.at]}·{word[point.at :]}"
    return word


def six_questions(text, language):
    groups = enumerate(load_game("maailmatrivia").by_key, 1)
    return deck_of(
        "maailmatrivia", [question(n, text, group=g) for n, g in groups], language=language
    )


def look(hyphenate):
    Path("look.toml").write_text(f'base = "colour"\nhyphenate = {str(hyphenate).lower()}\n')
    return "--style", "look.toml"


def found_in(path):
    return " ".join(page_texts(path)[0].split())


@pytest.mark.parametrize(
    ("language", "word"),
    [
        ("en", "pho·to·syn·thesis"),
        ("en-GB", "know·ledge"),
        ("de", "Bun·des·ver·fas·sungs·ge·richt"),
        ("sv", "riks·dags·le·da·mot"),
        ("fr", "gou·ver·ne·ment"),
        ("es", "¿desa·rro·llo?"),
        ("ru", "досто·при·ме·ча·тель·ность"),
        ("fi", "kysy·mys·kortti"),
        ("fi", "kan·sane·dus·taja"),
        ("fi", "yleisur·heilu"),
        ("fi", "tasa·val·lanpresi·dentti"),
        ("und", "international"),
        ("en", "quickly"),
        ("en", "INTERNATIONAL"),
        ("en", "www.international.org"),
        ("en", "somebody@international"),
        ("en", "international2024"),
        ("fi", "1900-luvulla"),
    ],
)
def test_a_word_is_divided_by_its_language(language, word):
    assert divided(word.replace("·", ""), language) == word


@pytest.mark.parametrize("language", ["de_DE", "sv", "fr", "es", "en_US"])
def test_the_patterns_are_read_as_pyphen_reads_them(language):
    theirs, ours = pyphen.Pyphen(lang=language, left=3, right=3), hyphens.Hyphenation(language)
    words = "größenordnung sjuksköterskor électroencéphalogramme characteristically murciélagos"
    for word in words.split():
        assert [point.at for point in ours.points[word]] == theirs.positions(word)


def test_hyphens_keep_a_card_at_a_larger_size_and_its_words_are_found_whole(printed):
    sizes = {}
    for hyphenate in (False, True):
        printed(six_questions(FINNISH, "fi"), *PRESS, *look(hyphenate))
        sheet = sheets("deck.pdf")[0]
        sizes[hyphenate] = sheet.find("Mikä")[0]["size"]
        assert any(char["text"] == "-" for char in sheet.chars) == hyphenate
        assert found_in("deck.pdf").count(FINNISH) == 6
    assert sizes[True] > sizes[False]


@pytest.mark.parametrize("part", ["deck", "proof"])
def test_questions_are_divided_by_their_own_language_whatever_that_of_the_labels(cli, part):
    asked = "Mikä on lentokonesuihkuturbiinimoottoriapumekaanikkoaliupseerioppilaan tehtävä?"
    save(six_questions(asked, "fi"))

    def halves(*options):
        assert cli("print", part, *PRESS, *look(True), *options).status == 0
        return re.findall(r"\w+-\n\w+", pypdf.PdfReader(f"{part}.pdf").pages[0].extract_text())

    assert halves("--language", "en") == halves("--language", "fr") == halves() != []


def test_poppler_reads_a_divided_word_whole(printed):
    pdftotext = program("pdftotext")
    printed(six_questions(FINNISH, "fi"), *PRESS, *look(True))
    assert "-\n" in pypdf.PdfReader("deck.pdf").pages[0].extract_text()
    read = subprocess.run([pdftotext, "deck.pdf", "-"], capture_output=True, text=True).stdout
    assert all(read.split().count(word) == 6 for word in FINNISH.split())


def test_text_that_fits_is_not_hyphenated_and_loads_no_patterns(printed, monkeypatch):
    monkeypatch.setattr(hyphens, "_patterns", pytest.fail)
    printed(six_questions("Which is the best international word of all?", "en"), *look(True))
    assert "international" in found_in("deck.pdf")


def test_a_bad_gap_is_mended_but_not_in_large_type():
    text = "Wer war der Bundesverfassungsrichter von dem alle noch lange sprachen?"
    assert lines(text, 15, "de")[0] == "Wer war der Bundesverfassungs-"
    assert lines(text, 15, "de", size=14)[0] == "Wer war der"
    assert lines(text, 15, "")[0] == "Wer war der"


def test_no_more_than_two_lines_in_a_row_end_in_a_hyphen():
    ends = "".join(line[-1] for line in lines("lentokonemoottori " * 12, 14, "fi", tight=True))
    assert "-" in ends and "---" not in ends


@pytest.mark.parametrize("language", ["fi", ""])
def test_a_soft_hyphen_wins_and_is_otherwise_invisible(language):
    assert lines("kansan\xadedustajille", 7, language) == ["kansan-", "edustajille"]
    assert lines("kansan\xadedustajille", 20, language) == ["kansanedustajille"]


def test_a_soft_hyphen_goes_from_the_sheet_to_the_card(cli):
    word = "Lentokonesuihkuturbiinimoottorin\xadapumekaanikkoaliupseerioppilas"
    Path("q.csv").write_text(
        f"Kysymys,Vastaus\nKuka on {word}?,Matti\nMikä on 1 + 1?,Kaksi\n", "utf-8"
    )
    assert cli("print", "deck", "q.csv", *PRESS).status == 0
    assert "moottorin-\napu" in pypdf.PdfReader("deck.pdf").pages[0].extract_text()
    assert word.replace("\xad", "") in found_in("deck.pdf")


def test_a_word_breaks_at_its_own_hyphen_first():
    assert lines("Saxony-Mecklenburgian", 9.5) == ["Saxony-", "Mecklenburgian"]


def test_a_divided_word_keeps_its_emphasis_and_is_read_once(printed):
    deck = six_questions(FINNISH, "fi")
    spans = tuple(Span(at, at + 4, italic=True) for at in range(3, len(FINNISH) - 4, 9))
    questions = tuple(replace(q, question_emphasis=spans) for q in deck.questions)
    printed(replace(deck, questions=questions), *PRESS, *look(True))
    assert any(char["text"] == "-" for char in sheets("deck.pdf")[0].chars)
    assert found_in("deck.pdf").count(FINNISH) == 6


PARTS = [
    *map(Text, ["on ", "a ", "\n", "?", "lentokonesuihkuturbiinimoottori ", "linja-autoasema "]),
    *map(
        Text, ["kansan\xadedustaja", "\xad", "https://example.org/pitkäosoite", "שלום ", "x" * 40]
    ),
    Text("kysymyskortti", italic=True),
    *map(Maths, [r"a+b=c+\frac{1}{2}", "x"]),
]


@settings(max_examples=150, deadline=None, derandomize=True)
@given(
    st.lists(st.sampled_from(PARTS), min_size=1, max_size=9),
    st.integers(5, 25),
    st.sampled_from([9, 14]),
    st.booleans(),
)
def test_dividing_loses_nothing_and_overruns_no_line(parts, ems, size, tight):
    def letters(block):
        runs = [run for line in block.at(0, 0).lines for run in line.runs]
        shown = "".join(run.says if run.maths else run.text for run in runs)
        return sorted("".join(shown.replace("-", "").split()))

    paragraph = Paragraph(FONTS.hyphenating("fi"), tuple(parts))
    block = paragraph.wrap(ems * size, size, tight=tight)
    assert letters(block) == letters(paragraph.wrap(9999, size))
    placed = block.at(0, 0)
    assert all(line.squeeze > 0.995 for line in placed.lines)
    assert sum(placed.heights) <= block.height + 1e-6


@pytest.mark.parametrize("figures", ["12 + 7 = ?", "3 × ___ = -12", "1 250 000", "2 1/2", "_ _ _"])
def test_a_short_sum_or_a_number_stays_on_one_line(printed, figures):
    texts = [f"Think {'on and ' * n}on about {figures} now" for n in range(9)]
    printed(deck_of("quiz", [question(n, text) for n, text in enumerate(texts, 1)]))
    assert page_texts("deck.pdf")[0].count(figures) == len(texts)


@pytest.mark.parametrize(
    "code",
    [
        "ArrayIndexOutOfBoundsException",
        "page.getElementsByClassName()",
        "https://example.org/?and=query&more=wonderfulthings#fragment",
        "headteacherofthevillageschool@example.org",
        "www.thelongestnameofanyvillage.example",
    ],
)
def test_no_hyphen_is_put_into_code(code):
    set_as = lines(code, 9)
    assert len(set_as) > 1
    assert "".join(set_as) == code
