"""Cells that hold more, or other, than their place suggests."""

from pathlib import Path

import pytest

from tests.importing.sheets import kinds, stored, write
from tests.reading.test_habits import QUIZ
from tests.reading.test_unexplained import PLAIN, RIGHT, deck


@pytest.mark.parametrize("listed", ['"{}"; {}; {};" {}"', '"{}; {}; {}; {}"'])
def test_a_programs_quotation_marks_are_no_part_of_a_choice(cli, listed):
    file = write(
        [[q, listed.format(*c), p + 1] for q, c, p in QUIZ], ["Question", "Choices", "Key"]
    )
    assert deck(cli, file) == RIGHT


def test_a_writers_quotation_marks_stay(cli):
    rows = [[q, '"{}"; {}; {}; "{}"'.format(*c), p + 1] for q, c, p in QUIZ]
    first = deck(cli, write(rows, ["Question", "Choices", "Key"]))[0]
    assert first[2] == {'"Wood"', "Iron", "Glass", '"Clay"'}


@pytest.mark.parametrize("keys", ["0123", "1234", "ABCD"])
def test_a_specimen_row_shows_how_the_keys_point(cli, keys):
    header = ["Question", "Wrong answer", "Wrong answer", "Right answer", "Wrong answer", keys[2]]
    assert deck(cli, write([[q, *c, keys[p]] for q, c, p in QUIZ], header)) == RIGHT


def test_a_question_may_go_on_under_options(cli):
    rows = [[q, "", c[p]] for q, c, p in QUIZ]
    rows[0][:2] = ["One of these rusts.", "Is it glass, or iron?"]
    rows[2][1] = "The Nile or the Niger?"
    found = kinds(cli("import", write(rows, ["Question", "Options", "Answer"]), "--json"))
    first = stored()["questions"][0]
    assert first["question"] == "One of these rusts.\nIs it glass, or iron?"
    assert "choices" not in first and found["choices"]["cells"] == ["B4"]
    Path("deck.json").unlink()
    assert deck(cli, write(rows, ["Question", "Wrong", "Answer"]))[2][0] == QUIZ[2][0]


def test_a_key_may_name_its_choice_in_several_ways(cli):
    rows = [[q, *c, f"{c[p]}, {'ABCD'[p]}"] for q, c, p in QUIZ]
    rows += [["Is ice a solid?", "True", "False", "", "", "T,TRUE,A"]]
    header = ["Question", *(f"Option {x}" for x in "ABCD"), "Answer"]
    assert deck(cli, write(rows, header)) == [
        *RIGHT,
        ("Is ice a solid?", "True", {"True", "False"}),
    ]
    rows[-1][-1] = "T,TRUE,B"
    refused = kinds(cli("import", write(rows, header), "--json"))
    assert refused["answer-not-a-choice"]["cells"] == ["F8"]


def test_each_choice_may_have_a_remark_beside_it_with_no_header(cli):
    rows = [
        [q, *(x for each in c for x in (each, f"Many of our guests said {each} last year.")), p]
        for q, c, p in QUIZ
    ]
    assert deck(cli, write(rows[1:], rows[0])) == RIGHT
    assert stored()["questions"][0]["note"] == "Many of our guests said Iron last year."


def test_a_preview_shows_where_the_readings_differ(cli):
    rows = [[f"What is {n} less {n - 1}?", 1, 2, 3, 1] for n in range(5, 9)]
    rows += [["What is 9 less 7?", 3, 1, 2, 2]]
    file = write(rows, ["Question", "Option 1", "Option 2", "Option 3", "Correct"])
    fixes = kinds(cli("import", file, "--json"))["ambiguous"]["fixes"]
    assert {fix["preview"][-1]["answer"] for fix in fixes} == {"1", "2"}


@pytest.mark.parametrize(
    ("text", "warned"),
    [
        ("What is printed?\nfor n in range(2):\n    print(n)", True),
        ("What is printed? if (n) {\n\tputs(n);\n}", True),
        ("What is printed?\nfor n in range(2):\n····print(n)", False),
        ("Which is true for ferns:\n   they have spores, or seeds?", False),
        ("What is printed?\n    n = 2\n    print(n)", False),
    ],
)
def test_lost_indentation_is_said_once(cli, text, warned):
    rows = [[text, "Two"], ["Who wrote Emma?", "Austen"], [text.replace("What", "How much"), "One"]]
    found = kinds(cli("import", write(rows, PLAIN), "--json"))
    assert found.get("indentation", {}).get("cells") == (["A2", "A4"] if warned else None)
    assert "\n " not in stored()["questions"][0]["question"]


def test_a_program_in_a_text_file_keeps_its_lines(cli):
    text = (
        "Q: What is printed?\nfor n in [7]:\n    print(n)\nA: 7\n\nQ: Who wrote Emma?\nA: Austen\n"
    )
    Path("quiz.txt").write_text(text, encoding="utf-8")
    assert "indentation" in kinds(cli("import", "quiz.txt", "--json"))
    assert stored()["questions"][0]["question"] == "What is printed?\nfor n in [7]:\nprint(n)"
