"""An explanation is never taken for the answer beside a key, and never overrules one."""

import pytest

from tests.importing.sheets import stored, write
from tests.reading.books import answers, clean, read, says

QUIZ = [
    ("Which tree bears acorns?", ["Ash", "Oak", "Elm", "Yew"], 1, "An oak feeds jays with them."),
    ("Which metal rusts?", ["Tin", "Gold", "Iron", "Lead"], 2, "Rust is an oxide of iron."),
    ("Who wrote Emma?", ["Eliot", "Hardy", "Austen", "Woolf"], 2, "Austen published it in 1815."),
    ("Which river has Cairo?", ["Congo", "Nile", "Niger", "Po"], 1, "The Nile forks just below."),
    ("What is a young hare?", ["Kit", "Leveret", "Cub", "Pup"], 1, "A leveret, for one year."),
    ("Which planet is largest?", ["Mars", "Venus", "Saturn", "Earth"], 2, "Saturn, of these four."),
]
RIGHT = [choices[at] for _, choices, at, _ in QUIZ]
OPEN = ["Why does ice float?", *[""] * 5, "It is less dense than water."]


def rows(key, last, marks):
    header = ["Question", *(f"Option {letter}" for letter in "ABCD"), key, last]
    return [header, *([asked, *choices, marks[at], said] for asked, choices, at, said in QUIZ)]


def test_keys_that_reach_neither_end_are_asked_about_if_the_explanations_count_from_0(cli):
    assert answers(read(rows("Correct", "Explanation", "1234"))) == RIGHT
    header, *body = rows("Correct", "Explanation", "0123")
    write(body, header, "quiz.csv")
    asked = cli("import", "quiz.csv")
    assert asked.status == 1 and "key0=Correct" in asked.text
    assert cli("import", "quiz.csv", "--map", "key0=Correct").status == 0
    assert [q["answer"] for q in stored()["questions"]] == RIGHT


def test_remarks_on_a_pupil_s_mistakes_do_not_outweigh_the_key():
    header, *body = rows("Correct", "Your answer", "ABCD")
    marked = ([*row[:-1], "A", f"You chose {row[1]}, which is not it."] for row in body)
    assert answers(read([[*header, "Feedback"], *marked])) == RIGHT


def test_an_answer_with_a_remark_keeps_it_beside_a_letter():
    header, *body = rows("Correct", "Answer", "ABCD")
    cited = ([*row[:-1], f"{x} (textbook, page 12)"] for row, x in zip(body, RIGHT, strict=True))
    assert {q.note for q in read([header, *cited]).questions} == {"textbook, page 12"}


def test_without_explanations_such_keys_are_warned_of():
    bare = [row[:-1] for row in rows("Correct", "", "0123")]
    assert "may count from 0" in says(read(bare), "warning")


@pytest.mark.parametrize(("key", "marks"), [("Correct", "0123"), ("Xyzzy", "ABCD")])
def test_a_column_called_answer_may_explain_the_key_and_answer_the_open_questions(key, marks):
    assert answers(clean(rows(key, "Answer", marks))) == RIGHT
    mixed = clean([*rows(key, "Answer", marks), OPEN])
    assert answers(mixed) == [*RIGHT, OPEN[-1]]
    assert [q.note for q in mixed.questions] == [*(each[-1] for each in QUIZ), ""]


def test_answers_that_quote_a_choice_are_asked_about_where_no_key_is_sure():
    assert "more than one way" in says(read(rows("Xyzzy", "Answer", "0123")))


def test_a_level_is_no_key_beside_an_answer_and_its_explanation():
    header = ["Question", "Answer", "Option 1", "Option 2", "Option 3", "Xyzzy", "Explanation"]
    body = [
        [asked, choices[at], *choices[:at], *choices[at + 1 :], 1 + n % 3, said]
        for n, (asked, choices, at, said) in enumerate(QUIZ)
    ]
    assert answers(read([header, *body])) == RIGHT


def test_a_note_is_no_answer_to_an_open_question():
    assert "has no answer" in says(read([*rows("Correct", "Note", "ABCD"), OPEN]))


def test_choices_with_a_remark_after_them_are_not_taken_for_further_choices():
    header = ["Question", *(f"Option {letter}" for letter in "ABCD"), "Answer"]
    body = [[asked, *choices, f"{choices[at]} (of course)"] for asked, choices, at, _ in QUIZ]
    body[0][-1], body[1][-1] = "The mighty one", "The grey one"
    assert all(len(q.choices) == 4 for q in read([header, *body]).questions)
