"""What a box makes of a game's own names, colours and die, and of a deck that lacks a band."""

import math
from pathlib import Path

import pytest

from cardsmith.games.load import load_game
from cardsmith.press.box.rules_pictures import track_scene
from cardsmith.press.box.theme import theme_for
from cardsmith.press.shapes import Rect
from cardsmith.press.style import load_style
from tests.box.games import own_game
from tests.box.reading import sheets, texts
from tests.decks import deck_of, plain_deck, question, save
from tests.games.vision import lab
from tests.pictures import open_pdf


def heights(path, page, word):
    """How high the ink of the word's second letter stands against its first, at each place."""
    with open_pdf(path) as pdf:
        text = pdf[page].get_textpage()
        search = text.search(word, match_case=True)
        found = [start for start, _ in iter(search.get_next, None)]
        boxes = [[text.get_charbox(start + n) for n in (0, 1)] for start in found]
    return [(b[3] - b[1]) / (a[3] - a[1]) for a, b in boxes]


@pytest.mark.parametrize(
    ("other", "capitals"),
    [("Hard", True), ("Terribly and quite unusually hard", False), ("Ağır", False)],
)
def test_bands_share_one_letter_case(cli, other, capitals):
    save(plain_deck(own_game("bands", ["Easy", other]), 2))
    assert cli("print", "all", "-o", "box", "--layout", "press", "--size", "45x65").status == 0
    for part in ("values", "deck"):
        assert {share > 0.9 for share in heights(f"box/{part}.pdf", 0, "Easy")} == {capitals}


def fills(path):
    return {figure.fill for sheet in sheets(path) for figure in sheet.figures}


def test_automatic_colours_keep_clear_of_a_game_files_own(cli):
    file = own_game("categories", ["Family", "Food", "Film"])
    Path(file).write_text(Path(file).read_text().replace('"Food"', '"Food"\ncolour = "#ffee00"'))
    for look in ("rich", "colour"):
        assert (
            cli("print", "board", "--game", file, "--style", look, "-o", f"{look}.pdf").status == 0
        )
    assert {"#ffee00", "#216a40", "#fcca2e"} & fills("rich.pdf") == {"#ffee00", "#216a40"}
    assert {"#ffee00", "#216a40", "#fcca2e"} <= fills("colour.pdf")


def test_topics_keep_clear_of_a_styles_colours_in_any_order(cli):
    names, own = [f"Topic {n}" for n in range(10)], "#c03828"
    Path("own.toml").write_text(f'format = 2\ncolours."Topic 0" = "{own}"')
    style, quiz = load_style("own.toml"), load_game("quiz")
    topics = style.topics(quiz, names)
    assert topics == style.topics(quiz, names[::-1])
    others = {topic.colour for topic in topics.values()} - {own}
    assert len(others) == 9
    assert min(math.dist(lab(own), lab(colour)) for colour in others) > 25


@pytest.mark.parametrize("sides", [4, 8, 10, 20, 30])
def test_the_set_up_shows_the_games_own_die(cli, sides):
    rolls = [*range(2, sides + 1)]
    bands = f'[{{ name = "Low", rolls = [1] }}, {{ name = "High", rolls = {rolls} }}]'
    Path("own.toml").write_text(f"die = {sides}\nbands = {bands}")
    style = load_style()
    ((_, art),) = track_scene(theme_for(load_game("own.toml"), style, style.fonts()), None).beside
    assert not any(isinstance(shape, Rect) for shape in art.shapes[0].shapes)
    assert cli("print", "rules", "--game", "own.toml").status == 0


def test_a_box_that_cannot_be_played_says_so(cli):
    save(deck_of("moot", [question(n, group="red") for n in range(3)]))
    for command in (("all", "-o", "box"), ("rules",), ("box",)):
        (finding,) = cli("print", *command, "--json").json["findings"]
        assert finding["severity"] == "warning"
        assert "Green, Yellow and Blue have no questions" in finding["message"]
    assert "3 question cards in 1 colour " in texts("box/rules.pdf")[0]
    assert cli("print", "deck", "--json").json["findings"] == []
    assert cli("print", "all", "-o", "strict", "--strict").status == 1
    assert not Path("strict").exists()
