"""What fits a pattern by chance is no evidence for it."""

import pytest

from tests.reading.books import answers, cells, clean, passed, read
from tests.reading.test_kinds import ASKED, CHOICES, QUIZ, RIGHT


def test_choices_are_not_marked_by_standing_among_empty_cells():
    rows = [[asked, *[""] * at, each[0], *[""] * (3 - at), each[1]] for asked, each, at in QUIZ]
    rows[0][1:] = CHOICES[0]
    reading = read([["Question", *(f"Option {letter}" for letter in "ABCDE")], *rows])
    assert not any(" / " in answer for answer in answers(reading))
    assert "ambiguous" in {finding.kind for finding in reading.findings}


def test_a_column_of_ones_is_no_second_key():
    rows = [[asked, 1, *each[at:], *each[:at], each[at]] for asked, each, at in QUIZ]
    reading = read([["Question", "", *"ABCD", "Answer"], *rows])
    assert answers(reading) == RIGHT and "column B" in passed(reading)


def test_a_heading_may_have_a_long_roman_number():
    lines = []
    for number, (asked, right) in enumerate(zip(ASKED, RIGHT, strict=True), 1):
        title = {1: "VII – Things", 5: "VIII – The World and What Lives or Grows in It"}.get(number)
        lines += ["", f"Section {title}"] * bool(title) + [f"{number}. {asked}", f"Answer: {right}"]
    reading = clean([[line] for line in lines])
    assert answers(reading) == RIGHT and "Grows" in reading.questions[-1].group


@pytest.mark.parametrize("place", [0, 3])
@pytest.mark.parametrize("choice", ["K2", "K", "V8", "F"])
def test_a_choice_and_a_key_that_look_like_short_headers_are_none(place, choice):
    rows = [[f"Name the sign of box {n}", *c, "ABCD"[p]] for n, (_, c, p) in enumerate(QUIZ * 2)]
    rows.insert(place, ["Name the odd one", "Na", "Fe", choice, "Zn", "A"])
    right = [row["ABCD".index(row[-1]) + 1] for row in rows]
    assert answers(read(rows)) == right


def test_a_few_questions_among_the_answers_of_a_word_list_start_no_other_layout():
    rows = [[f"Sana {n}", f"Word {n}"] for n in range(70)]
    rows[62][1], rows[65][1] = "What does the word mean?", "What is it used for?"
    assert answers(read(rows)) == [answer for _, answer in rows]


def test_every_choice_may_be_flagged_where_other_questions_have_several_right():
    header = ["Question", *"ABCD", *(f"{letter} correct" for letter in "ABCD")]
    rows = [[q, *c, *(str(n == p) for n in range(4))] for q, c, p in QUIZ]
    rows[0][5:] = ["True"] * 4
    assert cells(read([header, *rows])) == ["B2"]
    rows[1][5:] = ["True", "True", "False", "False"]
    assert answers(read([header, *rows]))[0] == " / ".join(CHOICES[0])


@pytest.mark.parametrize("place", [0, 2])
def test_a_right_choice_that_is_a_letter_heads_nothing(place):
    rows = [[q, *c, c[p]] for q, c, p in QUIZ]
    rows.insert(place, ["Which vitamin is in carrots?", "A", "B12", "C", "D", "A"])
    assert answers(read(rows)) == [row[-1] for row in rows]
