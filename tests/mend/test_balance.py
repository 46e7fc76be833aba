"""Moving questions to the bands that playtests show, in the editor's own file."""

from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from cardsmith import load_deck
from cardsmith.model.deck import Result
from tests.decks import save
from tests.importing.sheets import trivia
from tests.mend.sheets import edits, files, found, value, workbook

NAMES = ("Red", "Green", "Yellow", "Blue")
RIGHT = (48, 39, 30, 21)


def rows(names=NAMES, wrong=((0, 18), (3, 51)), size=48):
    """Of 60 answers each. `wrong` gives some questions another number of right ones."""
    right = [RIGHT[n % 4] + n // 4 % 7 - 3 for n in range(size)]
    return [
        [f"What is word {n} of the list?", f"Word{n}", names[n % 4], 60, dict(wrong).get(n, own)]
        for n, own in enumerate(right)
    ]


def sheet(title="Band", **settings):
    return workbook(rows(**settings), ["Question", "Answer", title, "Asked", "Correct"])


def bands():
    return {q.id: q.group or q.difficulty for q in load_deck().questions}


@pytest.mark.parametrize(
    ("title", "names"),
    [
        ("Band", NAMES),
        ("Väri", ("punainen", "vihreä", "keltainen", "sininen")),
        ("Colour", "RGYB"),
        ("Roll", (2, 5, 8, 11)),
        ("Roll", ("1-3", "4-6", "7-9", "10-12")),
        ("Difficulty", ("very easy", "easy", "hard", "very hard")),
        ("Difficulty", (1, 2, 3, 4)),
    ],
)
def test_a_move_is_written_as_the_sheet_writes_its_bands(cli, title, names):
    ran = cli("fix", sheet(title, names=names), "--kind", "misbanded", "--in-place")
    assert ran.status == 0, ran.text
    assert (value("C2"), value("C5")) == (names[3], names[0])
    assert not found(cli, "misbanded", "q.xlsx")


@pytest.mark.parametrize(
    ("names", "blue"), [(("rot", "grün", "gelb"), "blau"), ((2, 5, 8), "10"), ("RGY", "B")]
)
def test_a_band_that_has_no_question_yet(cli, names, blue):
    own = [row for row in rows((*names, None), [(0, 3)]) if row[2]]
    workbook(own, ["Question", "Answer", "Band", "Asked", "Correct"])
    (finding,) = found(cli, "misbanded", "q.xlsx", "--game", "moot")
    assert edits(finding["fixes"][0]) == [("C2", str(names[0]), blue)]


def test_a_roll_and_a_colour_move_together(cli):
    own = [[*row, 3 * (n % 4) + 1] for n, row in enumerate(rows())]
    workbook(own, ["Question", "Answer", "Colour", "Asked", "Correct", "Roll"])
    cli("fix", "q.xlsx", "--rebalance", "--in-place")
    assert (value("C2"), value("F2")) == ("Blue", 10)


def test_rebalancing_keeps_sizes_results_and_cards_and_then_has_nothing_to_do(cli):
    workbook([row[:3] for row in rows()], ["Question", "Answer", "Band"])
    cli("import", "q.xlsx")
    deck = load_deck()
    results = tuple(
        Result(f"tester {n}", q.id, q.question, q.answer, "right" if n < row[4] else "wrong")
        for q, row in zip(deck.questions, rows(wrong=[(0, 18)]), strict=True)
        for n in range(60)
    )
    save(deck := replace(deck, results=results))
    before, unchanged = bands(), files()
    listed = cli("fix", "--rebalance", "--json").json
    assert "makes room" in cli("fix", "--rebalance").out and files() == unchanged
    assert cli("fix", "--apply", listed["findings"][0]["fixes"][0]["id"], "--in-place").status == 0
    cli("import")
    moves, after = listed["rebalance"]["moves"], bands()
    assert after == before | {move["id"]: move["to"] for move in moves}
    assert after["q1"] == "blue" and len(moves) <= 4
    assert Counter(after.values()) == Counter(before.values())
    assert (load_deck().cards, load_deck().tallies) == (deck.cards, deck.tallies)
    red = [listed["rebalance"][when][0] for when in ("before", "after")]
    assert red[0]["deviation"] > 2 * red[1]["deviation"]
    assert [level["misbanded"] for level in red] == [1, 0]
    assert cli("fix", "--rebalance", "--json").json["rebalance"]["moves"] == []


def test_six_question_cards_stay_as_dealt(cli):
    extra = rows(("easy", "medium", "hard", "very hard"))
    own = [[*row, *more[2:]] for row, more in zip(trivia(8), extra, strict=True)]
    workbook(own, ["Category", "Question", "Answer", "Difficulty", "Asked", "Correct"])
    cli("import", "q.xlsx")
    cards = load_deck().cards
    assert len(cli("fix", "--rebalance", "--in-place", "--json").json["rebalance"]["moves"]) == 2
    changes = cli("import", "--json").json["changes"]
    assert (len(changes["changed"]), load_deck().cards) == (2, cards)


def test_one_move_that_cannot_be_written_stops_them_all(cli):
    own = rows()
    own.sort(key=lambda row: NAMES.index(row[2]))
    for n in (n for n in range(48) if n % 12):  # each band is written once
        own[n][2] = None
    workbook(own, ["Question", "Answer", "Band", "Asked", "Correct"])
    unchanged = files()
    ran = cli("fix", "q.xlsx", "--rebalance", "--in-place")
    assert ran.status == 1 and "By hand" in ran.text and files() == unchanged


@pytest.mark.parametrize(
    ("text", "status", "said"),
    [
        ("Band\nWho?,Ann,Red\nWhat?,Tea,Blue", 0, "no question has 5 or more"),
        ("Asked,Correct\nWho?,Ann,9,3\nWhat?,Tea,9,4", 0, "no Difficulty column"),
        ("Band\nWho?,Ann,Red\nWhat?,Tea,Blue\nWhy?,,Blue", 1, "Mend those first"),
    ],
)
def test_with_nothing_to_go_by_it_says_why(cli, text, status, said):
    Path("q.csv").write_text(f"Question,Answer,{text}")
    ran = cli("fix", "q.csv", "--rebalance", "--in-place")
    assert ran.status == status and said in ran.text


def test_whole_bands_out_of_order_and_moves_of_both_sorts_are_not_guessed_at(cli):
    assert cli("fix", sheet(), "--rebalance", "--kind", "misbanded").status == 2
    assert "Swap their names" in cli("fix", sheet(names=NAMES[::-1]), "--rebalance").out
