"""Each rule of Maailmatrivia and of its simulated players, with scripted dice."""

import pytest

from cardsmith.games.load import load_game
from cardsmith.play.players import Player
from tests.play.tables import Scripted, deck, own_trivia

HISTORY, CULTURE, NATURE, GEOGRAPHY, SPORTS, MISC = range(6)
EVEN = [0.6] * 6


def play(rolls, script, cards=40, **options):
    return Scripted(deck("maailmatrivia", cards), rolls, script, **{"players": 2} | options)


def solo(turns, **options):
    """Seat 1 plays these turns, as (rolls, answers). Seat 2 rolls 1 and misses in between."""
    rolls = [roll for own, _ in turns for roll in (1, *own)][1:]
    return play(rolls, "n".join(answers for _, answers in turns), **options)


SIX_PIECES = [([1], "y")] * 6  # ends on square 6, next to a corner
HOME = [*SIX_PIECES, ([5], "")]  # the spoke from square 7 is Culture, then Geography
IN_THE_CENTRE = [*HOME, ([], "y"), ([], "y")]


def test_seats_take_the_corners_and_their_turns_in_order():
    game = play([1] * 7, "n" * 7, players=6)
    assert [seat for seat, _ in game.heard] == [0, 1, 2, 3, 4, 5, 0]
    starts = [line.split()[-1] for line in game.lines if line.startswith("Turn")]
    assert starts[:6] == ["0.", "7.", "14.", "21.", "0.", "7."]


@pytest.mark.parametrize("roll", range(1, 7))
def test_the_square_gives_the_category(roll):
    assert play([roll], "n").heard == [(0, roll - 1)]


def test_a_new_piece_ends_the_turn_as_a_wrong_answer_does():
    game = play([2, 2, 1], "ynn")
    assert [seat for seat, _ in game.heard] == [0, 1, 0]
    assert game.text.count("Takes the") == 1


def test_a_held_colour_rolls_again():
    game = solo([([1], "y"), ([1], "n"), ([6, 1], "yy")], clockwise=True)
    assert game.heard[-2:] == [(0, HISTORY), (0, CULTURE)]
    assert "Takes the Culture piece: 2 of 6." in game.text


def test_a_miss_in_a_held_colour_ends_the_turn():
    game = solo([([1], "y"), ([1], "n"), ([6], "n"), ([1], "n")], clockwise=True)
    assert [seat for seat, _ in game.heard] == [0, 1, 0, 1, 0, 1, 0]


def test_the_corner_needs_no_exact_roll_and_asks_nothing():
    game = solo(HOME)
    assert game.groups(0) == [*range(6)]
    assert "stopping on the corner at square 7" in game.text


def test_squares_on_the_way_home_are_played_as_usual():
    pieces = [*[([6], "y")] * 5, ([1], "n"), ([5], "y")]  # the sixth on square 8
    game = solo([*pieces, ([2], "n"), ([1, 6], "y")], clockwise=True)
    assert game.groups(0)[-3:] == [HISTORY, NATURE, GEOGRAPHY]
    assert "stopping on the corner at square 14" in game.text


def test_a_sixth_piece_won_on_a_corner_is_home_at_once():
    game = solo([*[([1], "y")] * 5, ([2], "y"), ([], "n")])
    assert game.groups(0)[-2:] == [MISC, CULTURE]


def test_the_spoke_has_one_question_a_turn_and_a_miss_repeats_it():
    game = solo([*HOME, ([], "n"), ([], "y"), ([], "n"), ([], "y")])
    assert game.groups(0)[6:] == [CULTURE, CULTURE, GEOGRAPHY, GEOGRAPHY]
    assert game.outcome is None


def test_the_first_right_answer_in_the_centre_wins():
    assert solo([*IN_THE_CENTRE, ([], "y")]).outcome == ((0,), 19)


def test_the_centre_asks_the_weakest_category_but_the_one_just_missed():
    skill = [0.9, 0.8, 0.7, 0.6, 0.4, 0.5]
    game = solo([*IN_THE_CENTRE, *[([], "n")] * 3], skill=skill, clockwise=True)
    assert game.groups(0)[-3:] == [SPORTS, MISC, SPORTS]
    assert "Seat 2 picks Sports." in game.text


def move(square, roll, missing, skill=EVEN, clockwise=False):
    player = Player(load_game("maailmatrivia").ring, skill, clockwise)
    return player.move(square, sum(1 << category for category in missing), roll)[:2]


def test_a_player_goes_for_a_missing_piece_unless_play_is_clockwise():
    assert move(0, 1, [MISC]) == (27, MISC)
    assert move(0, 1, [MISC], clockwise=True) == (1, HISTORY)


def test_of_two_missing_pieces_the_higher_skill_wins_and_any_tie_goes_clockwise():
    keen = [0.6] * 5 + [0.7]
    assert move(0, 1, [HISTORY, MISC], keen) == (27, MISC)
    assert move(0, 1, [HISTORY, MISC]) == (1, HISTORY)
    assert move(0, 1, [NATURE], keen) == (1, HISTORY)


def test_a_corner_counts_as_its_best_missing_category_and_no_more():
    skill = [0.9, 0.6, 0.6, 0.6, 0.7, 0.7]
    assert move(1, 1, [CULTURE, NATURE], skill) == (2, CULTURE)
    assert move(1, 1, [CULTURE, SPORTS, MISC], skill) == (0, SPORTS)


def test_home_is_the_nearest_corner():
    assert move(3, 6, []) == (0, None)
    assert move(4, 6, []) == (7, None)
    assert move(3, 2, []) == (1, HISTORY)
    assert move(1, 5, [], clockwise=True) == (6, MISC)
    assert move(27, 4, []) == (0, None)


def test_outer_ring_gives_six_of_a_colour_held_or_not_and_then_another_roll():
    round_to_history = [([1], "n"), ([6], "y")]
    game = solo([([1], "y"), *round_to_history * 5], mode="ring", clockwise=True)
    assert game.text.count("Takes a History piece") == 6
    seventh = [([1], "y"), *round_to_history * 5, ([1], "n"), ([6, 1], "yn")]
    game = solo(seventh, mode="ring", clockwise=True)
    assert game.text.count("Takes a") == 6
    assert game.heard[-2:] == [(0, HISTORY), (0, CULTURE)]


def test_outer_ring_ends_with_the_last_piece_and_most_pieces_wins(tmp_path):
    own = own_trivia(tmp_path, "AB", "players = 2")
    assert Scripted(own, [1, 1, 1, 1], "yyyy", mode="ring").outcome == ((0, 1), 4)
    assert Scripted(own, [1, 1, 1, 1, 1], "ynyyy", mode="ring").outcome == ((0,), 5)


def test_cards_only_asks_the_roll_from_the_top_of_one_card():
    game = play([3, 2], "yny yy", mode="cards")
    assert game.heard == [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1)]
    cards = [line.split(",")[0] for line in game.lines if line.startswith("Card")]
    assert cards[0] == cards[1] == cards[2] != cards[3] == cards[4]
    assert game.text.count("Wins the card") == 1


def test_cards_only_finishes_the_round_in_which_time_runs_out():
    timed = {"mode": "cards", "time_limit": 3, "pace": 60}
    assert play([1, 1], "yy", **timed).outcome is None
    assert play([2, 1], "yn y", **timed).outcome == ((1,), 2)
    assert play([1, 1, 4, 1], "y y nnnn n", **timed).outcome == ((0, 1), 4)


def test_a_won_card_leaves_the_game_and_the_last_one_ends_it():
    game = play([1] * 4, "ynny", cards=2, mode="cards")
    cards = [line.split(",")[0] for line in game.lines if line.startswith("Card")]
    assert cards[0] != cards[1] == cards[2] == cards[3]
    assert game.outcome == ((0, 1), 4)


def test_a_roll_above_the_number_of_categories_asks_the_whole_card(tmp_path):
    game = Scripted(own_trivia(tmp_path, "AB"), [5], "yy", mode="cards")
    assert game.lines[-1].startswith("Wins the card")


def test_a_team_that_confers_knows_when_any_member_does():
    assert play([], "", skill=0.5, team_size=3).supply.skills[0] == (0.875,) * 6


def test_a_team_that_does_not_confer_answers_in_turn():
    game = play([1] * 6, "n" * 6, skill=0.5, team_size=2, no_confer=True)
    assert game.supply.skills[0] == (0.5,) * 6
    assert [line.split("Member ")[1][0] for line in game.lines if "Member" in line] == [*"112211"]
