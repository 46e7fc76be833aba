import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardsmith import load_deck
from cardsmith.games.load import game_of, load_game, with_categories, with_labels
from cardsmith.games.parse import parse_game, symbols_for
from cardsmith.games.puzzle import puzzle_of
from cardsmith.model.errors import CardsmithError, UsageError
from tests.decks import plain_deck, save
from tests.games.vision import VISIONS, least_difference, least_grey_step

FROZEN = Path(__file__).with_name("format-1.toml")
TWO = '[[categories]]\nname = "A"\n[[categories]]\nname = "B"\n'
BANDS = '[[bands]]\nname = "a"\nrolls = [1, 2]\n[[bands]]\nname = "b"\nrolls = [3, 4]\n'


def own(tmp_path, text):
    (tmp_path / "own.toml").write_text(text, encoding="utf-8")
    return load_game(tmp_path / "own.toml")


def test_moot_has_four_bands_on_a_twelve_sided_die():
    game = load_game("MooT")
    assert {g.key: g.roll_range for g in game.groups} == {
        "red": "1–3",
        "green": "4–6",
        "yellow": "7–9",
        "blue": "10–12",
    }
    assert (game.die, game.track.squares, game.track.target, game.box) == (12, 30, 60, 1008)


def test_the_ring_has_28_squares_and_four_spokes():
    game = load_game("maailmatrivia")
    assert game.ring.squares == tuple(None if i % 7 == 0 else i % 7 - 1 for i in range(28))
    spokes = ["".join(game.groups[i].symbol for i in spoke) for spoke in game.ring.spokes]
    assert spokes == ["HN", "CG", "SM", "GH"]


def test_a_format_1_file_still_reads():
    game = load_game(FROZEN)
    assert (game.name, game.title, game.die, game.players) == ("harbour", "Harbour Nights", 8, 4)
    assert [(g.key, g.label, g.symbol) for g in game.groups] == [
        ("ships", "Ships and Boats", "S"),
        ("knots", "knots", "&"),
        ("weather", "weather", "W"),
    ]
    assert [g.colour for g in game.groups[:2]] == ["#1b3a87", "#ffcc00"]
    assert game.groups[0].names["fi"] == ("Laivat",)
    assert game.ring.spokes == ((0, 1), (1, 2), (2, 0), (0, 0))
    assert (game.puzzle, len(puzzle_of(game).pieces)) == ("kite", 3)


@pytest.mark.parametrize("name", ["moot", "maailmatrivia", "quiz", FROZEN])
def test_a_stored_deck_gives_its_game_back(tmp_path, name):
    stored = load_deck(save(plain_deck(name, 2), tmp_path / "deck.json"))
    assert game_of(stored) == load_game(name)


def test_a_deck_carries_the_puzzle_file_that_its_game_names(tmp_path):
    (tmp_path / "sail.toml").write_text("outline = [[0, 0], [4, 0], [0, 3]]")
    own(tmp_path, 'puzzle = "sail.toml"\n' + TWO)
    path = save(plain_deck(tmp_path / "own.toml", 2), tmp_path / "deck.json")
    (tmp_path / "sail.toml").unlink()
    puzzle = puzzle_of(game_of(load_deck(path)))
    assert (puzzle.name, puzzle.outline) == ("sail", ((0, 0), (1, 0), (0, 0.75)))


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("dice = 6\n" + TWO, 'Did you mean "die"?'),
        ("format = 2\n" + TWO, "newer Cardsmith"),
        ('puzzle = "hexgon"\n' + TWO, 'Did you mean "hexagon"?'),
        ('puzzle = "gone.toml"\n' + TWO, "There is no file"),
        ('[[categories]]\nname = "A"\n', "from 2 to 8"),
        (TWO + '[[categories]]\nname = "a"\n', "repeats"),
        (TWO + 'symbol = "A"\n', "its own symbol"),
        (TWO + 'colour = "blue"\n', "Write a colour like"),
        (TWO + "rolls = [1]\n", "belongs to bands"),
        (TWO + '[board]\nspokes = [["A", "B"]]\n', "4 lists"),
        (BANDS, "Check 5, 6"),
        ("die = 4\n" + BANDS.replace("[3, 4]", "[2, 3, 4]"), "Check 2"),
        ("die = 4\n" + BANDS + "[board]\nsquares = 5\n", "from 10 to 60"),
        ("title = \n", "not valid TOML"),
    ],
)
def test_a_bad_game_file_is_explained(tmp_path, text, said):
    with pytest.raises(CardsmithError) as refusal:
        own(tmp_path, text)
    assert said in str(refusal.value)
    assert ".toml" in str(refusal.value)


def test_a_band_named_after_a_colour_has_that_colour(tmp_path):
    game = own(tmp_path, "die = 4\n" + BANDS.replace('"a"', '"Blue"'))
    assert game.groups[0].colour == load_game("moot").by_key["blue"].colour


def test_an_unknown_game_is_a_wrong_call():
    with pytest.raises(UsageError, match='Did you mean "moot"'):
        load_game("mot")


def test_initials_follow_new_labels_and_chosen_symbols_stay():
    assert with_labels(load_game("moot"), {"red": "Punainen"}).groups[0].symbol == "P"
    assert with_labels(load_game(FROZEN), {"knots": "Solmut"}).groups[1].symbol == "&"


def test_own_categories_take_over_the_board():
    usual = load_game("maailmatrivia")
    game = with_categories(usual, ["Film", "Food", "Music", "Myth", "Art", "Zoo"])
    assert game.ring == usual.ring
    assert [g.symbol for g in game.groups] == ["Fi", "Fo", "Mu", "My", "A", "Z"]


@given(st.lists(st.text("aAbß1 ?Ωא", min_size=1, max_size=4), min_size=2, max_size=8))
def test_symbols_are_short_and_all_different(labels):
    symbols = symbols_for(labels)
    assert len(set(symbols)) == len(labels)
    assert all(1 <= len(symbol) <= 2 for symbol in symbols)


@pytest.mark.parametrize(
    ("game", "difference", "grey"),
    [
        (load_game("moot"), 30, 16),
        (load_game("maailmatrivia"), 23, 9.5),
        (parse_game({"categories": [{"name": n} for n in "ABCDEFGH"]}, "", "eight"), 20, 7),
    ],
    ids=lambda value: getattr(value, "name", ""),
)
def test_palettes_survive_colour_blindness_and_grey(game, difference, grey):
    colours = [group.colour for group in game.groups]
    assert min(least_difference(colours, vision) for vision in VISIONS) >= difference
    assert least_grey_step(colours) >= grey


def test_the_manuals_examples_load(tmp_path):
    manual = (Path(__file__).parents[2] / "docs" / "games.md").read_text(encoding="utf-8")
    ladder, harbour, house = re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)
    assert own(tmp_path, ladder).track.target == 40
    (tmp_path / "house.toml").write_text(house)
    game = own(tmp_path, harbour.replace("hexagon", "house.toml"))
    assert len(puzzle_of(game).cut_into(len(game.groups))) == 3
