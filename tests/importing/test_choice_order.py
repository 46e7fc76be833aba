"""An edit leaves a question's choices under their letters."""

import json
from pathlib import Path

import pytest
from openpyxl import load_workbook

from cardsmith import load_deck
from tests.importing.sheets import cards, ids, stored, trivia, write
from tests.reading.test_habits import QUIZ

HEADER = ["Question", "Answer", "A", "B", "C", "D"]


def orders(cli, edit=lambda text: text):
    ran = cli("import", write([[*map(edit, (q, c[p], *c))] for q, c, p in QUIZ], HEADER))
    assert ran.status == 0, ran.text
    return [question["choices"] for question in stored()["questions"]]


def test_a_mended_question_keeps_its_order_and_the_cell_of_each_choice(cli):
    first = orders(cli, lambda text: text.replace("?", "??"))
    assert orders(cli) == orders(cli) == first
    for question, (_, typed, _) in zip(load_deck().questions, QUIZ, strict=True):
        columns = [question.origin.columns[f"choice {n}"] for n in range(1, 5)]
        assert columns == ["CDEF"[typed.index(text)] for text in question.choices]


def test_a_mended_choice_keeps_its_letter(cli):
    slips = {c[0]: f"{c[0]}x" for _, c, _ in QUIZ}
    first = orders(cli, lambda text: slips.get(text, text))
    assert orders(cli) == [[text.removesuffix("x") for text in each] for each in first]


def test_a_new_choice_about_the_others_still_takes_its_place(cli):
    moved = orders(cli)[0][0]
    assert orders(cli, lambda text: text.replace(moved, "All of these"))[0][-1] == "All of these"
    typed = orders(cli, lambda text: text.replace("Clay", "Both A and C"))[0]
    assert typed == ["Wood", "Iron", "Glass", "Both A and C"]


def test_an_exported_workbook_sets_the_order(cli):
    first = orders(cli)[0]
    assert cli("export", "xlsx", "-o", "clean.xlsx").status == 0
    book = load_workbook("clean.xlsx")
    cells = [cell for cell in book.worksheets[0][2] if cell.value in first][-4:]
    for cell, text in zip(cells, first[::-1], strict=True):
        cell.value = text
    book.save("clean.xlsx")
    assert cli("import", "clean.xlsx").status == 0
    assert stored()["questions"][0]["choices"] == first[::-1]


def test_the_order_does_not_depend_on_a_question_s_number(cli):
    rows = [[f"{n}. {q}", c[p], *c] for n, (q, c, p) in enumerate(QUIZ, 1)]
    assert cli("import", write(rows, HEADER, "numbered.csv"), "-o", "numbered.json").status == 0
    assert [question["choices"] for question in stored("numbered.json")["questions"]] == orders(cli)


def test_several_right_choices_with_signs_in_them_come_back_from_a_workbook(cli):
    rows = [[q, "ABCD"[p], *c] for q, c, p in QUIZ]
    rows[0][1:] = ["A, C", "Tin; or lead", "Wood", "Iron / steel", "Clay"]
    assert cli("import", write(rows, HEADER)).status == cli("export", "xlsx").status == 0
    assert cli("import", "deck.xlsx", "-o", "again.json").status == 0
    first = stored("again.json")["questions"][0]
    assert (first["answer"], len(first["choices"])) == ("Tin; or lead / Iron / steel", 4)


def test_amounts_are_shuffled_unless_a_deck_has_their_order(cli):
    forms = ("{} °C", "{} A", "b + {}", "y - {}")
    rows = [[f"What is reading {f}?", *map(f.format, "1234")] for f in forms]
    header = ["Question", "Correct answer", "Wrong 1", "Wrong 2", "Wrong 3"]
    cli("import", write(rows, header))
    deck = stored()
    for question, (_, *typed) in zip(deck["questions"], rows, strict=True):
        assert question["choices"] != typed
        question["choices"] = typed
    Path("deck.json").write_text(json.dumps(deck))
    assert "no question added, changed or removed" in cli("import", "questions.csv").out
    assert [list(q.choices) for q in load_deck().questions] == [row[1:] for row in rows]


@pytest.mark.parametrize("typed", ["{}.", "{}<br>", "{}"])
def test_a_question_keeps_its_card_when_all_its_choices_are_tidied(cli, typed):
    header = ["Question", "Right answer", "Wrong 1", "Wrong 2"]
    others = [[question, answer, "Oak", "Ash"] for _, question, answer in trivia(1)]
    choices = ["iron ore", "gold leaf", "tin foil"]
    cli("import", write([["Which rusts?", *map(typed.format, choices)], *others], header))
    before = ids(), cards()
    ran = cli("import", write([["Which rusts?", *map(str.title, choices)], *others], header))
    assert ran.status == 0
    assert (ids(), cards()) == before
