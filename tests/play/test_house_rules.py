"""Repeated `--mode`, `--target` and `--penalty`."""

import re

import pytest

import cardsmith
from tests.decks import save
from tests.play.tables import deck

BOTH = "--mode collectivist --mode corporate"


def run(cli, words):
    return cli("simulate", "--games", 300, *words.split())


def test_each_combination_is_what_it_would_be_alone(cli):
    save(deck("moot", 8))
    data = run(cli, f"{BOTH} --target 4 --target 6 --penalty 2 --penalty 1 --bluff 0.2 --json").json
    alone = [f"--mode collectivist --target {t} --penalty {p}" for t in (4, 6) for p in (2, 1)]
    alone += [f"--mode corporate --target {t} --bluff 0.2" for t in (4, 6)]
    variants = data.pop("variants")
    assert variants == [run(cli, f"{words} --json").json for words in alone]
    assert data == variants[-1]
    assert [(v["target"], v["penalty"]) for v in variants[3:]] == [(6, 1), (4, None), (6, None)]


def test_the_table_has_each_variants_figures_and_says_what_was_left_out(cli):
    save(deck("moot", 40))
    words = f"{BOTH} --target 9 --penalty 1 --penalty 4 --penalty 4 --games 1000 --trace"
    out, variants = run(cli, words).out, run(cli, f"{words} --json").json["variants"]
    rows = [re.split(r"\s\s+", row) for row in re.findall(r"(?m)^  (co\w+  .*)", out)]
    assert [row[:3] for row in rows] == [
        ["collectivist", "9", "1"],
        ["collectivist", "9", "4"],
        ["corporate", "9", "–"],
    ]
    for row, v in zip(rows, variants, strict=True):
        shown = (f"{v['minutes']['p50']:.0f}", f"{v['wins'][0]:.0%}", str(v["fresh_games"]))
        assert (row[3], row[5], row[7]) == shown
    assert rows[1][6] == "hard"
    assert "--penalty has no part in the corporate game" in out
    assert "--penalty 4 is given more than once" in out
    assert out.count("move by move") == 3 and "(collectivist to 9, penalty 4)" in out


def test_one_value_twice_is_played_once(cli):
    save(deck("moot", 8))
    words = "--mode corporate --mode Corporate --target 5"
    assert len(run(cli, f"{words} --json").json["variants"]) == 1
    assert all(said in run(cli, words).out for said in ("Who wins", "was played once"))


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("--mode corporate --penalty 1 --penalty 2", "no part in the corporate game"),
        ("--target 30 --target 0", "cannot be 0"),
        ("--target 30,60", "repeat --target for each"),
        ("--mode corporate --mode ring", "cannot be"),
        (" ".join(f"--target {n} --penalty {n}" for n in range(1, 9)), "64 sets of house rules"),
    ],
)
def test_what_cannot_be_played_is_refused(cli, words, said):
    save(deck("moot", 8))
    ran = run(cli, words)
    assert ran.status == 2 and said in ran.text


def test_a_game_that_never_ends_is_named(cli):
    save(deck("moot", 8))
    ran = run(cli, f"{BOTH} --target 5 --skill 0")
    assert ran.status == 1 and "corporate to 5" in ran.text


def test_the_function_takes_lists():
    cards = deck("maailmatrivia", 4)
    result = cardsmith.simulate(cards, mode=["ring", "cards"], time_limit=2, games=20)
    assert result.variants == (
        cardsmith.simulate(cards, mode="ring", games=20),
        cardsmith.simulate(cards, mode="cards", time_limit=2, games=20),
    )
    assert "Target" not in result.comparison.headings and result.comparison.fairest is None
