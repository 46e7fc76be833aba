"""`cardsmith simulate`, as a user runs it."""

import re

import pytest

from tests.decks import deck_of, plain_deck, question, save
from tests.play.tables import deck, moot_deck


def test_defaults_and_fixed_keys(cli):
    save(deck("moot", 400))
    data = cli("simulate", "--json").json
    assert (data["ok"], data["mode"], data["games"], data["seed"]) == (True, "corporate", 10_000, 1)
    assert data["wins"] == pytest.approx([0.51, 0.49], abs=0.02)
    assert data["margins"] == pytest.approx([0.0098] * 2, abs=0.0001)
    assert data["questions"]["p10"] < data["questions"]["p50"] < data["questions"]["p90"]
    assert data["questions"]["mean"] == data["turns"]["mean"] == pytest.approx(22.4, abs=0.3)
    assert data["minutes"]["mean"] == pytest.approx(1.5 * data["questions"]["mean"], abs=0.001)
    assert (data["repeat_rate"], data["fresh_games"]) in ((0, 15), (0, 16))
    bars = data["histogram"]
    assert sum(bar["share"] for bar in bars) == pytest.approx(1)
    assert [bar["low"] for bar in bars[1:]] == [bar["high"] + 1 for bar in bars[:-1]]


@pytest.mark.parametrize(("players", "mode"), [(3, "collectivist"), (4, "corporate")])
def test_the_number_of_players_chooses_the_moot_mode(cli, players, mode):
    save(deck("moot"))
    ran = cli("simulate", "--players", players, "--games", 5, "--target", 5, "--json")
    assert (ran.json["mode"], len(ran.json["wins"])) == (mode, 2)


def test_the_report_opens_with_the_verdict_and_states_its_assumptions(cli):
    save(deck("maailmatrivia", 400))
    ran = cli("simulate", "--games", 2000, "--pace", 60)
    verdict = ran.out.splitlines()[0]
    assert re.match(r"This deck can be played, and lasts about 7 games.* 5\d minutes", verdict)
    assert "Going first helps" in verdict
    assert len(re.findall(r"Seat \d +█+ +\d\d\.\d% ± \d\.\d%", ran.out)) == 4
    for words in ("60 seconds a question", "60% in every category", "For ten fresh games, add"):
        assert words in ran.out


@pytest.mark.parametrize(
    ("cards", "arguments", "words"),
    [
        (4, "--games 500", "too small: 100% of games repeat"),
        (400, "--games 1", "Too few games"),
        (400, "--games 100", "Too few games"),
        (400, "--games 5 --pace 2000", "too long for an evening"),
        (400, "--games 2000", "It is fair"),
        (400, "--games 500 --players 2 --penalty 3", "It is hard"),
        (400, "--games 500 --skill 0.4 --skill 0.8", "uneven: blue wins"),
    ],
)
def test_the_verdict_follows_the_figures(cli, cards, arguments, words):
    save(deck("moot", cards))
    assert words in cli("simulate", "--target", 30, *arguments.split()).out.splitlines()[0]


def test_the_seed_decides_the_result(cli):
    save(deck("moot", 400))
    first, again, other = (
        cli("simulate", "--games", 50, "--target", 20, "--seed", seed, "--json").json
        for seed in (7, 7, -7)
    )
    assert first == again
    assert first["questions"] != other["questions"]


@pytest.mark.parametrize("mode", ["collectivist", "corporate", "standard", "ring", "cards"])
def test_the_trace_is_the_game_that_was_counted(cli, mode):
    played = deck("moot" if mode.startswith("co") else "maailmatrivia", 700)
    save(played)
    data = cli("simulate", "--mode", mode, "--games", 1, "--trace", "--json").json
    asked = re.findall(r'^Card (\d+), \w+: "(.*)"', "\n".join(data["trace"]), re.MULTILINE)
    assert len(asked) == data["questions"]["mean"]
    assert sum(line.startswith("Turn") for line in data["trace"]) == data["turns"]["mean"]
    for number, text in asked:
        assert text in [q.question for q in played.questions_on(played.cards[int(number) - 1])]
    for seat, share in zip(data["seats"], data["wins"], strict=True):
        assert (seat in data["trace"][-1]) == (share > 0)


def test_the_trace_follows_the_report(cli):
    save(deck("moot"))
    out = cli("simulate", "--games", 1, "--target", 9, "--trace").out
    assert out.index("Who wins") < out.index("Turn 1: Red rolls") < out.index("is past 9, and wins")


@pytest.mark.parametrize(
    ("unplayable", "words"),
    [
        (moot_deck(3, 3, 3, 0), "no blue card, so there is nothing to ask on a roll of 10–12"),
        (moot_deck(0, 3, 3, 0), "no red or blue card"),
        (deck_of("maailmatrivia", [question(1, group="Nature")]), "no History, Culture, Geography"),
        (plain_deck("quiz", 5), "quiz deck"),
    ],
)
def test_a_deck_that_cannot_be_played(cli, unplayable, words):
    save(unplayable)
    ran = cli("simulate", "--json")
    assert (ran.status, ran.json["ok"]) == (1, False)
    assert words in ran.json["error"]


@pytest.mark.parametrize(
    ("game", "arguments", "words"),
    [
        ("moot", "--skill 0", "still going after 10,000 turns"),
        ("moot", "--skill 0.05 --bluff 1", "lower --bluff"),
        ("maailmatrivia", "--skill 1,1,1,1,0,1", "nobody can answer a Sports question"),
        ("maailmatrivia", "--skill 1,1,1,1,0,1 --mode ring", "nobody can answer a Sports"),
        ("maailmatrivia", "--skill 0,1,1,1,1,1 --skill 1,0,1,1,1,1", "still going"),
    ],
)
def test_a_game_without_an_end_is_stopped(cli, game, arguments, words):
    save(deck(game))
    ran = cli("simulate", *arguments.split())
    assert ran.status == 1
    assert words in ran.err


def test_a_skill_of_zero_is_played_where_the_game_still_ends(cli):
    def wins(game, *arguments):
        return cli("simulate", save(deck(game)), "--games", 20, "--json", *arguments).json["wins"]

    assert wins("moot", "--skill", 0, "--players", 1) == [0, 1]
    assert wins("maailmatrivia", "--skill", 0, "--skill", 1) == [0, 1]
    assert wins("maailmatrivia", "--skill", 0, "--mode", "cards") == [0.25] * 4


@pytest.mark.parametrize(
    ("game", "arguments", "words"),
    [
        ("moot", "--mode ring", "collectivist or corporate"),
        ("moot", "--mode corprate", 'Did you mean "corporate"'),
        ("moot", "--games 0", "--games cannot be 0"),
        ("moot", "--target 0", "--target cannot be 0"),
        ("moot", "--players 4 --penalty 2", "--mode collectivist"),
        ("moot", "--players 2 --penalty 0", "--penalty cannot be 0"),
        ("moot", "--players 2 --bluff 0.5", "--mode corporate"),
        ("moot", "--bluff nan", "--bluff cannot be nan"),
        ("moot", "--clockwise", "--clockwise has no part in MooT"),
        ("moot", "--team-size 2", "--team-size has no part in MooT"),
        ("moot", "--skill 60", "like 60%"),
        ("moot", "--skill nan", "--skill cannot be"),
        ("moot", "--skill 0.5,0.4", "Red, Green, Yellow and Blue"),
        ("moot", "--players 2 --skill 0.5 --skill 0.4", "all players on one side"),
        ("moot", "--skill 0.5 --skill 0.4 --skill 0.3", "two teams"),
        ("maailmatrivia", "--players 1", "from 2 to 6"),
        ("maailmatrivia", "--players 7", "from 2 to 6"),
        ("maailmatrivia", "--players 3 --skill 0.5 --skill 0.4", "3 seats"),
        ("maailmatrivia", "--target 30", "--target has no part in Maailmatrivia"),
        ("maailmatrivia", "--mode ring --time-limit 20", "--mode cards"),
        ("maailmatrivia", "--mode cards --time-limit 9000", "Give less time"),
        ("maailmatrivia", "--pace 0", "--pace cannot be 0"),
    ],
)
def test_a_wrong_call(cli, game, arguments, words):
    save(deck(game))
    ran = cli("simulate", *arguments.split())
    assert ran.status == 2
    assert words in ran.err


def test_an_option_that_changes_nothing_is_pointed_out(cli):
    save(deck("moot"))
    ran = cli("simulate", "--games", 5, "--target", 5, "--players", 4, "--penalty", 1)
    assert ran.status == 0
    assert "--penalty has no part in the corporate game" in ran.out
    save(deck("maailmatrivia"))
    ran = cli("simulate", "--games", 5, "--mode", "cards", "--clockwise")
    assert ran.status == 0
    assert "--clockwise has no part in the cards game" in ran.out


@pytest.mark.parametrize(
    ("game", "option", "mode"),
    [("moot", "--penalty", "collectivist"), ("maailmatrivia", "--time-limit", "cards")],
)
def test_an_option_of_one_mode_chooses_it_when_nothing_else_does(cli, game, option, mode):
    save(deck(game))
    assert cli("simulate", "--games", 5, option, 2, "--json").json["mode"] == mode
