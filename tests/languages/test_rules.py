"""The rules leaflet, and the editor's own text for it."""

import ctypes
from itertools import combinations
from pathlib import Path

import pypdfium2.raw as raw
import pytest
from pypdf import PdfReader

from cardsmith.games.language import language_codes, language_for
from tests.box.games import own_game
from tests.box.reading import sheets, texts
from tests.decks import plain_deck, save
from tests.pictures import MM, open_pdf

GAMES = ["moot", "maailmatrivia"]
LOOKS = ["rich", "quiet", "ink-saving"]


def rules(cli, *options):
    ran = cli("print", "rules", *options)
    assert ran.status == 0, ran.text
    return " ".join(texts("rules.pdf"))


def assert_legible():
    """Every letter is at least 8.5 pt and within the margins, and no lines of text overlap."""
    with open_pdf("rules.pdf") as pdf:
        for page in pdf:
            text, matrix = page.get_textpage(), raw.FS_MATRIX()
            for index in range(text.count_chars()):
                if chr(raw.FPDFText_GetUnicode(text, index)).isalnum():
                    raw.FPDFText_GetMatrix(text, index, ctypes.byref(matrix))
                    assert raw.FPDFText_GetFontSize(text, index) * abs(matrix.d) >= 8.5
            boxes = [text.get_rect(index) for index in range(text.count_rects())]
            for left, bottom, right, top in boxes:
                assert left > 14 * MM and right < page.get_width() - 14 * MM
                assert bottom > 8 * MM and top < page.get_height() - 8 * MM
            for a, b in combinations(boxes, 2):
                across, down = (min(a[n + 2], b[n + 2]) - max(a[n], b[n]) for n in (0, 1))
                assert across < 3 or down < 2


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("language", language_codes())
def test_every_language_fits_one_sheet(cli, game, language):
    look = LOOKS[(language_codes().index(language) + GAMES.index(game)) % 3]
    options = ("--language", language, "--style", look, "--paper", "letter")
    text = rules(cli, "--game", game, *options, "--dictionary", "Sanakirja 3")
    assert len(PdfReader("rules.pdf").pages) == 2
    assert "Sanakirja 3" in text and not set("{}*[]=") & set(text)
    assert_legible()


@pytest.mark.parametrize(
    ("game", "in_order"),
    [
        ("moot", "1+ players|Age 14+|In the box|9 question cards|12 sides|Setting up|Collectivist"),
        ("moot", "Corporate|the lowest score is 0|61 wins|An example turn|Variants|A penalty"),
        ("maailmatrivia", "2–6 players|Age 12+|9 cards with 54 questions|6 puzzles of 6 pieces"),
        ("maailmatrivia", "An example turn|before looking at the card|Variants|Outer ring only"),
    ],
)
def test_what_the_rules_say(cli, game, in_order):
    save(plain_deck(game, 9))
    text = rules(cli)
    places = [text.index(words) for words in in_order.split("|")]
    assert places == sorted(places)
    assert "ruling" not in text and "dictionary" not in text


def test_the_key_counts_each_pile(cli):
    save(plain_deck("moot", 5))
    assert "1–3 Red 2 cards 4–6 Green 1 card" in rules(cli, "--style", "rich")


@pytest.mark.parametrize(("game", "most"), [("moot", 4), ("maailmatrivia", 6)])
def test_the_time_is_the_simulators(cli, game, most):
    save(plain_deck(game, 8))
    short, long = (
        cli("simulate", "--players", players, "--games", 100, "--json").json["minutes"]["mean"]
        for players in (2, most)
    )
    assert f"{short // 5 * 5:.0f}–{-(-long // 5) * 5:.0f} min" in rules(cli)
    cli("print", "box")
    assert f"{short // 5 * 5:.0f}–" in " ".join(texts("box.pdf"))


@pytest.mark.parametrize(
    ("kind", "top", "said"),
    [
        (
            "bands",
            "board = {squares = 20, target = 15}",
            ["15 for the usual game, or 40", "16 wins"],
        ),
        ("bands", "board = {squares = 10, target = 45}", ["into lap 5", "3 piles", "6 sides"]),
        ("categories", "players = 2", ["2 players", "2 puzzles of 3 pieces", "takes you to Elm"]),
    ],
)
def test_an_own_game_gets_its_own_numbers(cli, kind, top, said):
    text = rules(cli, "--game", own_game(kind, ["Ash", "Oak", "Elm"], top))
    assert [words for words in said if words not in text] == []


@pytest.mark.parametrize("kind", ["bands", "categories"])
def test_long_names_are_whole_and_legible(cli, kind):
    names = [f"The **{n}** Wonders of the Very Ancient and Mostly Vanished World" for n in range(8)]
    text = rules(cli, "--game", own_game(kind, names), "--paper", "letter")
    assert all(name in text for name in names)
    assert_legible()


def test_the_text_is_written_edited_and_remembered(cli):
    save(plain_deck("moot", 4))
    usual = rules(cli)
    assert "Wrote the text" in cli("print", "rules", "--rules-text", "r.txt", "--save").text
    assert rules(cli) == usual
    text = Path("r.txt").read_text(encoding="utf-8").replace("# [age] Age 14+", "[age] Age 9+")
    Path("r.txt").write_text(f"{text}== Tea ==\nThe *loser* of {{title}} pours.", encoding="utf-16")
    assert cli("print", "all").status == 0
    printed = " ".join(texts("box/rules.pdf"))
    assert "Tea The loser of MooT pours." in printed and "Age 14+" not in printed
    assert "Age 9+" in printed and "Age 9+" in " ".join(texts("box/box.pdf"))


@pytest.mark.parametrize("mark", ["", "> ", "1. ", "== "])
def test_text_of_any_length_flows_on(cli, mark):
    words = [f"w{n}x" for n in range(500 if mark == "== " else 3000)]
    Path("r.txt").write_text(f"{mark}{' '.join(words)}\n[set-up]\n{'m' * 300}\n[new page]\nEnd")
    text = rules(cli, "--game", "moot", "--rules-text", "r.txt")
    assert [word for word in text.split() if word[0] == "w"] == words
    assert text.count("m") >= 300 and texts("rules.pdf")[-1].endswith("End")
    assert_legible()


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Hello\n\nPass {targit}.", "line 3 has {targit}, which Cardsmith cannot fill in. Did you"),
        ("{title.__class__}", "line 1 has a brace"),
        ("{seats} tokens", "line 1 has {seats}"),
        ("[setup]", 'Did you mean "[set-up]"'),
        ("[key] to the door", "has words after [key]"),
        ("# Only a note", "has no rules in it"),
        ("A \U000f0000", "no font"),
    ],
)
def test_a_fault_in_the_text_is_named(cli, text, said):
    Path("r.txt").write_text(text, encoding="utf-8")
    ran = cli("print", "rules", "--game", "moot", "--rules-text", "r.txt")
    assert (ran.status, said in " ".join(ran.text.split())) == (1, True), ran.text
    assert not Path("rules.pdf").exists()


def test_no_other_kind_of_file_is_taken_for_the_text(cli):
    ran = cli("print", "rules", "--game", "moot", "--rules-text", "rules.docx")
    assert (ran.status, list(Path().iterdir())) == (2, [])


def test_a_dictionary_that_the_text_leaves_out_is_reported(cli):
    Path("r.txt").write_text("Play nicely.")
    options = ("--rules-text", "r.txt", "--dictionary", "Chambers", "--json")
    (finding,) = cli("print", "rules", "--game", "moot", *options).json["findings"]
    assert (finding["severity"], "{dictionary}" in finding["message"]) == ("warning", True)


def test_rules_in_hebrew_run_from_the_right(cli):
    steps = "".join(f"{n}. מטילים את הקובייה\n" for n in range(1, 9))
    Path("r.txt").write_text(f"== התור ==\n{steps}[key]\n", encoding="utf-8")
    rules(cli, "--game", "maailmatrivia", "--rules-text", "r.txt")
    [sheet] = sheets("rules.pdf")
    body = [char for char in sheet.chars if char.top > 55]
    first = next(char for char in body if char.text == "1")
    line = [char for char in body if abs(char.y - first.y) < 2 and char.x > sheet.width / 2]
    assert len(line) > 10 and max(line, key=lambda char: char.x) == first
    assert max(char.right for char in body if char.bottom < first.top) > first.right
    names = [word.right for word in sheet.words if word.text in ("History", "Culture")]
    assert names[0] == pytest.approx(names[1], abs=0.2)
    assert_legible()


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("code", language_codes())
def test_own_rules_in_another_language_than_the_labels_get_a_warning(cli, game, code):
    def warnings(language):
        ran = cli("print", "rules", "--rules-text", "r.txt", "--language", language, "--json")
        return [f["message"] for f in ran.json["findings"] if f["severity"] == "warning"]

    save(plain_deck(game, 12))
    assert warnings(code) == warnings(code) == []
    other = "sv" if code == "de" else "de"
    (said,) = warnings(other)
    assert f"r.txt is in {language_for(code).name}" in said
    Path("r.txt").rename("old.txt")
    assert warnings(other) == warnings(other) == []


def test_an_export_warns_of_the_rules_language_too(cli):
    save(plain_deck("moot", 1))
    rules(cli, "--rules-text", "r.txt", "--save")
    assert "r.txt is in English" in cli("export", "tts", "--language", "fi").text
