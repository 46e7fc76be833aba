"""Importing an edited spreadsheet over its deck."""

import os
import random
from pathlib import Path

import pytest

from cardsmith import load_deck
from tests.importing.sheets import HEADER, cards, ids, kinds, moot, stored, trivia, write
from tests.reading.test_habits import QUIZ

ROLLS = ["Roll", "Question", "Answer"]
WITH_ID = [*HEADER, "ID"]


def test_the_same_input_gives_the_same_bytes(cli):
    cli("import", write(trivia(4)[:-1]))
    first = Path("deck.json").read_bytes()
    assert "no question added, changed or removed" in cli("import", "questions.csv").out
    assert Path("deck.json").read_bytes() == first


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("id_column", [False, True])
def test_edits_new_rows_and_sorting_keep_ids_and_cards(cli, seed, id_column):
    rng = random.Random(seed)
    header = WITH_ID if id_column else HEADER
    rows = [[*row, f"X{n}"][: len(header)] for n, row in enumerate(trivia(6, seed))]
    cli("import", write(rows, header))
    before, was = stored()["cards"], [ids()[row[1]] for row in rows]
    typo, answer, both = rng.sample(rows, 3)
    typo[1] = typo[1][:8] + typo[1][9:]
    answer[2] = "Something else"
    both[1], both[2] = both[1].replace("Which", "Tell us which"), f"The {both[2]}"
    added = [[*row, f"Y{n}"][: len(header)] for n, row in enumerate(trivia(1, 99))]
    ran = cli("import", write(rng.sample(rows + added, 42), header), "--json")
    assert [ids()[row[1]] for row in rows] == was
    assert stored()["cards"][:6] == before
    changes = ran.json["changes"]
    assert set(changes["changed"]) == {ids()[row[1]] for row in (typo, answer, both)}
    assert (len(changes["added"]), changes["removed"], changes["new_cards"]) == (6, [], [7])


@pytest.mark.parametrize(
    ("old", "new", "same"),
    [
        (("The capital of France is?", "Paris"), ("The capital of Spain is?", "Madrid"), False),
        (("Who wrote Emma?", "Jane Austen"), ("Who wrote Persuasion?", "Jane Austen"), False),
        (("Sum number 7?", "Total 7"), ("Sum number 99?", "Total 99"), False),
        (("How many legs has an ant?", "6"), ("How many sides has a cube?", "6"), False),
        (("Who wrote Emma?", "Jane Austen"), ("Emma is a novel by whom?", "Jane Austen"), True),
        (("Who wrote Midlemarch?", "Eliot"), ("Who wrote Middlemarch?", "George Eliot"), True),
        (("What is the captial of Peru?", "Cusco"), ("What is the capital of Peru?", "Lima"), True),
        (("Which bird says twit-twoo?", "Owls"), ("What hunts mice at night?", "Owls"), True),
        (("What is the largest sea?", "Coral"), ("What is the smallest sea?", "Marmara"), False),
        (("Who won the cup in 1965?", "England"), ("Who won the cup in 1966?", "England"), True),
    ],
)  # fmt: skip
def test_an_edit_is_told_from_a_new_question(cli, old, new, same):
    cli("import", write([*moot(4), [1, *old]], ROLLS))
    was = ids()[old[0]]
    cli("import", write([*moot(4), [1, *new]], ROLLS))
    assert (ids()[new[0]] == was) is same


def test_a_spare_fills_the_place_of_a_removed_question(cli):
    rows = [*trivia(3), spare := trivia(1, 5)[0]]
    cli("import", write(rows))
    before = cards()
    cli("import", write(rows[1:]))
    assert cards() == {
        n: [spare[1] if text == rows[0][1] else text for text in card] for n, card in before.items()
    }


def test_without_a_spare_the_card_is_withheld_until_one_is_written(cli):
    rows = trivia(3)
    cli("import", write(rows))
    before = cards()
    ran = cli("import", write(rows[1:]), "--json")
    assert cards() == {2: before[2], 3: before[3]}
    assert ran.json["changes"]["removed_cards"] == ran.json["withheld"] == [1]
    new = trivia(1, 5)[0]
    cli("import", write([*rows[1:], new]))
    assert cards() == {**before, 1: [new[1], *before[1][1:]]}


def test_a_removed_question_is_retired_and_can_come_back_to_its_card(cli):
    header = [*ROLLS, "Asked", "Correct"]
    rows = [[*row, 9, 4] for row in moot(5)]
    cli("import", write(rows, header))
    cli("import", write(rows[:4], header))
    assert [(q["id"], q["asked"], q["correct"]) for q in stored()["retired"]] == [("q5", 9, 4)]
    new = [*moot(1, 7)[0], "", ""]
    cli("import", write([*rows[:4], new], header))
    assert (ids()[new[1]], list(cards())) == ("q6", [1, 2, 3, 4, 6])
    cli("import", write([new, *rows], header))
    assert (ids()[rows[4][1]], cards()[5], stored()["retired"]) == ("q5", [rows[4][1]], [])


def test_redeal_is_suggested_when_it_would_make_more_cards(cli):
    rows = trivia(4)
    cli("import", write(rows))
    gone = {cards()[1][0], cards()[2][1]}
    ran = cli("import", write([row for row in rows if row[1] not in gone]))
    assert "--redeal" in ran.out
    assert list(cards()) == [3, 4]
    assert "--redeal" not in cli("import", "questions.csv", "--redeal").out
    assert list(cards()) == [1, 2, 3]


def test_cards_follow_the_text_when_ids_are_added_renumbered_or_dropped(cli):
    rows = trivia(3)
    cli("import", write(rows))
    before = cards()
    for order in (rows, rows[::-1]):
        cli("import", write([[*row, f"N{n}"] for n, row in enumerate(order)], WITH_ID))
        assert cards() == before
        assert ids()[order[0][1]] == "N0"
    cli("import", write(rows))
    assert (cards(), stored()["retired"]) == (before, [])


def test_a_retired_id_given_to_another_question_is_a_warning(cli):
    header = [*ROLLS, "ID"]
    rows = [[*row, f"W{n}"] for n, row in enumerate(moot(4))]
    cli("import", write(rows, header))
    cli("import", write(rows[:3], header))
    ran = cli("import", write([*rows[:3], [*moot(1, 8)[0], "W3"]], header), "--json")
    assert kinds(ran)["reused-id"]["ids"] == ["W3"]
    assert [q.question for q in load_deck().retired] == [rows[3][1]]


@pytest.mark.parametrize(("rows", "header"), [(trivia(4)[::4], HEADER), (moot(30), ROLLS)])
def test_losing_most_questions_or_changing_game_needs_replace(cli, rows, header):
    cli("import", write(trivia(4)))
    before = Path("deck.json").read_bytes()
    ran = cli("import", write(rows, header))
    assert (ran.status, Path("deck.json").read_bytes()) == (1, before)
    assert "--replace" in ran.err
    assert cli("import", "questions.csv", "--replace").status == 0
    assert set(ids()) == {row[1] for row in rows}
    assert cards()


def test_options_are_remembered_until_replace(cli):
    rows = [[*row, f"Other {n}"] for n, row in enumerate(trivia(2))]
    cli("import", write(rows, [*HEADER, "Spare"]), "--map", "answer=D", "--title", "Pub night")
    assert "--map answer=D" in cli("import", "questions.csv").out
    assert (stored()["questions"][0]["answer"], stored()["title"]) == ("Other 0", "Pub night")
    cli("import", "questions.csv", "--replace")
    assert stored()["questions"][0]["answer"] == rows[0][2]


def test_a_deck_carries_its_own_game(cli):
    bands = [("easy", [1, 2, 3, 4]), ("hard", [5, 6])]
    game = "die = 6\n" + "".join(f'[[bands]]\nname = "{n}"\nrolls = {r}\n' for n, r in bands)
    Path("mine.toml").write_text(game)
    cli("import", write(moot(6), ROLLS), "--game", "mine.toml")
    Path("mine.toml").unlink()
    assert cli("import", "questions.csv", "--json").json["counts"] == {"easy": 4, "hard": 2}
    assert cli("print", "deck").status == 0


def test_one_step_and_two_give_the_same_cards(cli):
    rows = trivia(4)
    write(rows)
    assert load_deck("questions.csv").cards == load_deck_after_import(cli).cards
    write([*rows[::-1], *trivia(1, 4)])
    before = Path("deck.json").read_bytes()
    assert "deck.json" in cli("print", "deck", "questions.csv").out
    assert Path("deck.json").read_bytes() == before
    assert load_deck("deck.printed.json").cards == load_deck_after_import(cli).cards


def load_deck_after_import(cli):
    assert cli("import", "questions.csv").status == 0
    return load_deck()


def test_sorting_a_card_a_row_sheet_keeps_the_card_numbers(cli):
    questions = trivia(4)
    header = [name for row in questions[::4] for name in (row[0], f"{row[0]} answer")]
    rows = [[text for row in questions[n::4] for text in row[1:]] for n in range(4)]
    cli("import", write(rows[:3], header))
    before = cards()
    cli("import", write(rows[::-1], header))
    assert cards() == {**before, 4: rows[3][::2]}


@pytest.mark.parametrize("order", [1, -1])
def test_a_question_that_changes_category_pushes_no_other_off_its_card(cli, order):
    rows = trivia(3)[::order]
    cli("import", write(rows))
    others = cards()[1]
    moved = others.pop(2)
    next(row for row in rows if row[1] == moved)[0] = "Sports"
    cli("import", write([*rows, spare := trivia(1, 5)[2]]))
    assert cards()[1] == [*others[:2], spare[1], *others[2:]]


def test_another_deck_from_the_same_template_needs_replace(cli):
    def numbered(start):
        return [[n + 1, f"{start}question {n}?", f"{start}answer {n}"] for n in range(9)]

    cli("import", write(numbered("Word "), ROLLS), "--title", "Words", "--map", "answer=C")
    ran = cli("import", write(numbered("New word "), ROLLS))
    assert ran.status == 1
    assert "--replace and, if they still apply, --map answer=C" in ran.err
    cli("import", "questions.csv", "--replace")
    assert stored()["title"] == ""


def test_sorting_repeats_with_different_notes_changes_no_card(cli):
    rows = [[*moot(1)[0], note] for note in ("First note", "Second note")]
    cli("import", write(rows, [*ROLLS, "Note"]))
    ran = cli("import", write(rows[::-1], [*ROLLS, "Note"]), "--json")
    assert not any(ran.json["changes"].values())


def test_layout_options_follow_a_copy_but_not_another_layout(cli):
    rows = [[*row, f"Other {n}"] for n, row in enumerate(trivia(2))]
    cli("import", write(rows, [*HEADER, "Spare"]), "--map", "answer=D")
    copy = cli("import", write(rows, [*HEADER, "Spare"], "copy.csv"))
    cli("export", "xlsx")
    tidy = cli("import", "deck.xlsx")
    assert "Using --map answer=D" in copy.out
    assert "Not using --map answer=D" in tidy.out
    assert all("no question added, changed or removed" in ran.out for ran in (copy, tidy))


@pytest.mark.parametrize("at", range(5))
@pytest.mark.parametrize("column", ["D", "d", "Plan B"])
def test_a_remembered_map_follows_its_column_past_a_new_one(cli, at, column):
    table = [[*HEADER, "Plan B"], *([*row, f"Other {n}"] for n, row in enumerate(trivia(2)))]
    wider = [[*row[:at], "Ask Sam" if n else "To do", *row[at:]] for n, row in enumerate(table)]
    cli("import", write(table[1:], table[0]), "--map", f"answer={column}")
    for header, *rows in (wider, wider, table):
        assert cli("import", write(rows, header)).status == 0
        assert stored()["questions"][0]["answer"] == "Other 0"


@pytest.mark.parametrize("order", ["QCRW", "QWCR", "NQRWC"])
@pytest.mark.parametrize("headed", [False, True])
def test_answers_stay_when_mapped_columns_move_unless_the_map_is_given_again(cli, headed, order):
    def sheet(order):
        cells = [
            {"N": n, "Q": f"What is in box {n}?", "R": f"Rice {n}", "W": f"Wool {n}"}
            | {"C": f"Coal {n}"}
            for n in range(1, 9)
        ]
        titles = {"N": "No", "Q": "Question", "R": "Option 1", "W": "Option 2", "C": "Option 3"}
        header, *rows = ([row[key] for key in order] for row in [titles] * headed + cells)
        return write(rows, header)

    maps = ["--map", "answer=B", "--map", "wrong=C,D"]
    cli("import", sheet("QRWC"), *maps)
    before = [(q["question"], q["answer"], q["choices"]) for q in stored()["questions"]]
    said = cli("import", sheet(order), "--json").json["findings"]
    fixes = [f["fixes"][0]["options"] for f in said if f["kind"] == "earlier-reading"]
    assert fixes == [maps] * (not headed or order[0] == "Q")
    assert cli("import", sheet(order)).status == 0
    assert [(q["question"], q["answer"], q["choices"]) for q in stored()["questions"]] == before
    if order[0] == "Q":
        assert cli("import", sheet(order), *maps).status == 0
        assert stored()["questions"][0]["answer"][0] == order[1]


@pytest.mark.parametrize("error", [FileNotFoundError, TimeoutError])
def test_a_folder_that_is_gone_or_out_of_reach_beside_the_deck_stops_nothing(
    cli, monkeypatch, error
):
    def scandir(path=".", real=os.scandir):
        if str(path).endswith("elsewhere"):
            raise error
        return real(path)

    Path("elsewhere").mkdir()
    monkeypatch.setattr(os, "scandir", scandir)
    assert cli("import", write(trivia(2))).status == 0
    assert len(stored()["cards"]) == 2


def test_a_remembered_map_stays_when_only_the_headers_are_swapped(cli):
    rows = [[*row, f"Other {n}"] for n, row in enumerate(trivia(2))]
    cli("import", write(rows, [*HEADER, "Spare"]), "--map", "answer=D")
    cli("import", write(rows, [*HEADER[:2], "Spare", HEADER[2]]))
    assert stored()["questions"][0]["answer"] == "Other 0"


def test_redeal_is_not_suggested_where_a_card_column_would_defeat_it(cli):
    rows = [[*row, n % 3 + 1] for n, row in enumerate(trivia(3))]
    cli("import", write(rows, [*HEADER, "Card"]))
    rows = [*rows[1:4], *rows[5:], [*trivia(1, 5)[2], ""]]
    ran = cli("import", write(rows, [*HEADER, "Card"]))
    assert "(1 spare, 10 on withheld cards)" in ran.out
    assert "--redeal" not in ran.out


def test_other_questions_under_the_same_ids_need_replace(cli):
    def numbered(rows):
        return write([[*row, f"X{n}"] for n, row in enumerate(rows)], WITH_ID)

    cli("import", numbered(trivia(3)))
    before = stored()
    assert (cli("import", numbered(trivia(3, 2))).status, stored()) == (1, before)
    assert cli("import", "questions.csv", "--replace").status == 0
    assert stored()["cards"] == before["cards"]


@pytest.mark.parametrize("header", [[], ["Question", "A", "B", "C", "D", "Correct"]])
@pytest.mark.parametrize(("first", "gone"), [(0, 0), (1, 3)])
def test_keys_are_read_as_before_when_none_names_an_outer_choice_any_more(cli, header, first, gone):
    def read(rows):
        ran = cli("import", write(rows, header))
        assert ran.status == 0, ran.text
        return [(q["answer"], {*q["choices"]}) for q in stored()["questions"]]

    rows = [[q, *c, p + first] for q, c, p in QUIZ]
    assert read(rows) == [(c[p], {*c}) for _, c, p in QUIZ]
    places = [1 if p == gone else p for *_, p in QUIZ]
    rows = [[*row[:-1], p + first] for row, p in zip(rows, places, strict=True)]
    assert read(rows) == [(c[p], {*c}) for (_, c, _), p in zip(QUIZ, places, strict=True)]


@pytest.mark.parametrize("moved", [False, True])
def test_cards_keep_their_numbers_when_a_program_s_tags_are_undone(cli, moved):
    sums = [(f"{n} {sign} 2", n + step) for n in (7, 8, 9) for sign, step in (("+", 2), ("-", -2))]
    rows = [[f"<br><p>{x}&nbsp;=</p><br>", f"<p><code>{total}</code></p>"] for x, total in sums]
    name = write(rows, ["Question", "Answer"])
    assert cli("import", name, "--reading", "as-typed").status == 0
    before = stored()
    assert before["questions"][0]["answer"] == "<p><code>9</code></p>"
    plain = [[f"{x} =", total] for x, total in sums]
    assert cli("import", write(plain[::-1] if moved else plain, ["Question", "Answer"])).status == 0
    after = stored()
    assert after["cards"] == before["cards"]
    assert {q["id"]: q["question"] for q in after["questions"]} == {
        q["id"]: f"{x} =" for q, (x, _) in zip(before["questions"], sums, strict=True)
    }
