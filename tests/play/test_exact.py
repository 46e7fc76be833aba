"""The simulator against exact outcomes, within four standard errors."""

from math import sqrt

import pytest

from tests.play import exact
from tests.play.tables import deck, driver, own_game, own_trivia

GAMES = 6000
MOOT = [0.8, 0.65, 0.5, 0.35]
SCHOLAR = [0.95, 0.5, 0.8, 0.7, 0.6, 0.9]
ATHLETE = [0.6, 0.9, 0.7, 0.6, 1.0, 0.8]


def agree(played, wins, turns):
    run = played.run()
    for share, expected in zip(run.wins, wins, strict=False):
        assert share == pytest.approx(expected, abs=4 * sqrt(expected * (1 - expected) / GAMES))
    mean = sum(length * games for length, games in run.turns.items()) / GAMES
    variance = sum((length - mean) ** 2 * games for length, games in run.turns.items()) / GAMES
    assert mean == pytest.approx(turns, abs=4 * sqrt(variance / GAMES))
    assert sum(run.wins) == pytest.approx(1)
    return run


@pytest.mark.parametrize(
    ("mode", "target", "setting", "red", "questions"),
    [
        ("collectivist", 30, {"penalty": 1}, 0.4782, 7.788),
        ("collectivist", 30, {"penalty": 2}, 0.2143, 5.203),
        ("collectivist", 60, {"penalty": 3}, 0.0550, 7.312),
        ("corporate", 30, {"bluff": 0}, 0.5163, 10.980),
        ("corporate", 60, {"bluff": 0.25}, 0.5077, 25.285),
    ],
)
def test_known_moot_figures(mode, target, setting, red, questions):
    played = driver(deck("moot"), games=GAMES, skill=MOOT, mode=mode, target=target, **setting)
    run = agree(played, [red], questions)
    assert run.questions == run.turns


@pytest.mark.parametrize(
    ("players", "skill", "clockwise", "wins", "turns"),
    [
        (4, 0.6, False, [0.2948, 0.2619, 0.2337, 0.2095], 50.82),
        (4, 0.6, True, [0.2864, 0.2601, 0.2370, 0.2165], 55.66),
        (2, 1.0, False, [0.7523, 0.2477], 17.85),
    ],
)
def test_known_maailmatrivia_figures(players, skill, clockwise, wins, turns):
    options = {"players": players, "skill": skill, "clockwise": clockwise}
    agree(driver(deck("maailmatrivia"), games=GAMES, **options), wins, turns)


def test_the_solver_gives_the_known_figures():
    wins, turns = exact.moot([MOOT, MOOT], 30)
    assert (round(wins[0], 4), round(turns, 3)) == (0.5163, 10.980)
    wins, turns = exact.standard([[1.0] * 6] * 2)
    assert (round(wins[0], 4), round(turns, 2)) == (0.7523, 17.85)


def test_corporate_with_unlike_teams_who_bluff():
    skills = [MOOT, [0.5, 0.9, 0.4, 0.7]]
    played = driver(deck("moot"), games=GAMES, skill=skills, target=20, bluff=0.7)
    agree(played, *exact.moot(skills, 20, bluff=0.7))


def test_own_bands_die_and_track(tmp_path):
    text = """die = 5
        board = {squares = 12}
        bands = [{name = "low", rolls = [1], skill = 0.9}, {name = "high", rolls = [2, 3, 4, 5]}]"""
    played = driver(own_game(tmp_path, text), games=GAMES, players=1, penalty=2)
    agree(played, *exact.moot([[0.9, 0.35]], 24, penalty=2, bands=[0, 1, 1, 1, 1]))


def test_a_skill_for_each_seat_and_category():
    played = driver(deck("maailmatrivia"), games=GAMES, skill=[SCHOLAR, ATHLETE])
    agree(played, *exact.standard([SCHOLAR, ATHLETE]))


@pytest.mark.parametrize("clockwise", [False, True])
def test_five_teams_on_a_board_of_three_categories(tmp_path, clockwise):
    own = own_trivia(tmp_path, "ABC", "die = 4")
    skills = [[0.2, 0.6, 0.4], [0.5, 0.3, 0.5]] * 2 + [[0.7, 0.3, 0.4]]
    together = [[1 - (1 - p) ** 2 for p in skill] for skill in skills]
    played = driver(own, games=GAMES, skill=skills, team_size=2, clockwise=clockwise)
    agree(played, *exact.standard(together, clockwise, 4, [(0, 2), (1, 0), (1, 2), (0, 0)]))


def test_outer_ring(tmp_path):
    skills = [[0.9, 0.4], [0.5, 0.7]]
    own = own_trivia(tmp_path, "AB", "players = 3")
    agree(driver(own, games=GAMES, mode="ring", skill=skills), *exact.outer_ring(skills, 3))


def test_cards_only():
    skills = [SCHOLAR, ATHLETE, SCHOLAR]
    options = {"mode": "cards", "skill": skills, "time_limit": 10, "pace": 20}
    agree(driver(deck("maailmatrivia"), games=GAMES, **options), *exact.cards_only(skills, 30))
