"""Answers that are typed in a list, apart from their questions."""

from pathlib import Path

import pytest

from tests.importing.sheets import stored
from tests.reading.test_typed_shapes import QUIZ, assert_read, type_out

ASKED = "{n}. {q}\n«{L}. {x}»\n¶"


@pytest.mark.parametrize(
    "key",
    [
        "Answers¶{n}{K}",
        "Key: 1B 2A 3C 4D 5B 6A",
        "Answers\n1=B, 2=A, 3=C, 4=D, 5=B, 6=A",
        "Answers\nQ1: B; Q2: A; Q3: C\nQ4: D; Q5: B; Q6: A",
        "Answers\n1(b) 2(a) 3(c) 4(d) 5(b) 6(a)",
        "Answers\n1. B    4. D\n2. A    5. B\n3. C    6. A",
    ],
)
def test_letters(cli, key):
    assert_read(cli("import", type_out(ASKED + key)), choices=True)


def test_letters_for_choices_on_the_line_of_their_question(cli):
    shape = "{n}. {q} a) {c[0]} b) {c[1]} c) {c[2]} d) {c[3]}¶\nAnswers¶{n}. {K}"
    assert_read(cli("import", type_out(shape)), choices=True)


def test_numbered_choices_that_are_letters_are_no_key(cli):
    Path("quiz.txt").write_text(
        "Which vitamin is in limes?\n1) A\n2) C\n3) D\nAnswer: 2\n\n"
        "Which vitamin comes from sunlight?\n1) A\n2) C\n3) D\nAnswer: 3\n"
    )
    assert cli("import", "quiz.txt").status == 0
    assert [q["answer"] for q in stored()["questions"]] == ["C", "D"]


@pytest.mark.parametrize(
    "shape",
    [
        "Q{n}. {q}¶\nAnswers¶A{n}. {a}",
        "{n}. {q}¶\nHere are the answers to the quiz of this week:¶{n}. {a}",
        "{n}. {q}\nAnswer: __________\n¶Answers¶{n}. {a}",
    ],
)
def test_what_stands_before_the_list_joins_no_question(cli, shape):
    assert_read(cli("import", type_out(shape)), choices=False)


@pytest.mark.parametrize(
    "rounds",
    [
        "Round 1\n{0}\n\nAnswers\n{2}\n\nRound 2\n{1}\n\nAnswers\n{3}",
        "Round 1\n{0}\n\nANSWERS - Round 1\n{2}\n\nRound 2\n{1}\n\nANSWERS - Round 2\n{3}",
        "Nature\n{0}\n\nHistory\n{1}\n\nANSWERS\n\nNature\n{2}\n\nHistory\n{3}",
    ],
)
def test_rounds_whose_numbers_run_on(cli, rounds):
    asked = [f"{n}. {question}" for n, (question, _, _) in enumerate(QUIZ, 1)]
    answers = [f"{n}. {each[right]}" for n, (_, each, right) in enumerate(QUIZ, 1)]
    lists = ("\n".join(lines[at : at + 3]) for lines in (asked, answers) for at in (0, 3))
    Path("quiz.txt").write_text(rounds.format(*lists))
    ran = cli("import", "quiz.txt")
    assert_read(ran, choices=False)
    assert "makes no whole question" not in ran.text
