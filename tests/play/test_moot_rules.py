"""Each rule of MooT, with scripted dice. In a corporate turn the letters are: the team that rolled
knows; the other team knows; and, if it does not and bluffs are allowed, it bluffs."""

import pytest

from tests.play.tables import Scripted, deck

RED, BLUE = (0,), (1,)


def collectivist(rolls, script, **options):
    return Scripted(deck("moot"), rolls, script, mode="collectivist", **options)


def corporate(rolls, script, **options):
    return Scripted(deck("moot"), rolls, script, mode="corporate", **options)


def test_the_roll_picks_the_band():
    game = collectivist(range(1, 13), "yn" * 6)
    assert game.groups(0) == [0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3]


def test_30_does_not_win_and_31_does():
    assert collectivist([12, 12, 6], "yyy", target=30).outcome is None
    assert collectivist([12, 12, 6, 1], "yyyy", target=30).outcome == (RED, 4)
    assert collectivist([12, 12, 6], "nnn", target=30).outcome is None
    assert collectivist([12, 12, 7], "nnn", target=30).outcome == (BLUE, 3)
    assert corporate([12, 12, 6], "yn ny yn", target=30).outcome is None
    assert corporate([12, 12, 7], "yn ny yn", target=30).outcome == (RED, 3)


def test_the_usual_target_is_60():
    assert collectivist([12] * 5, "y" * 5).outcome is None
    assert collectivist([12] * 5 + [1], "y" * 6).outcome == (RED, 6)


@pytest.mark.parametrize("penalty", [1, 2, 5])
def test_only_a_wrong_answer_is_multiplied_by_the_penalty(penalty):
    game = collectivist([4, 7], "yn", penalty=penalty)
    assert game.lines[-1].endswith(f"red 4, blue {7 * penalty}.")


def test_teams_take_turns_and_red_starts():
    game = corporate([5, 9, 2], "yn yn yn")
    assert [seat for seat, _ in game.heard] == [0, 1, 0]
    assert game.lines[-1] == "Score: red 7, blue 9."


def test_a_wrong_answer_loses_nothing():
    assert corporate([5, 9, 2], "yn nn nn").lines[-1] == "Score: red 5, blue 0."


def test_a_team_that_knows_challenges_only_a_wrong_answer():
    assert corporate([8], "ny", bluff=0.5).lines[-1] == "Score: red 0, blue 8."
    assert corporate([8], "yy", bluff=0.5).lines[-1] == "Score: red 8, blue 0."


def test_a_wrong_challenge_loses_the_roll_whatever_the_first_team_said():
    assert corporate([10, 4], "ynn yny", bluff=0.5).lines[-1] == "Score: red 6, blue 4."
    assert corporate([10, 4], "ynn nny", bluff=0.5).lines[-1] == "Score: red 6, blue 0."


def test_no_score_goes_below_zero():
    game = corporate([3, 9, 2], "ynn nny ynn", bluff=0.5)
    assert game.lines[-1] == "Score: red 2, blue 0."
    assert "not below 0" in game.text


def test_a_challenge_can_win_out_of_turn():
    assert corporate([11], "ny", target=10).outcome == (BLUE, 1)
