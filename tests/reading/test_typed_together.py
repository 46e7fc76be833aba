"""Habits of typing that are each read alone are also read in any mixture."""

import random

import pytest

from tests.importing.sheets import stored
from tests.reading.test_habits import QUIZ, STATEMENTS
from tests.reading.test_labels_and_tags import typed
from tests.reading.test_unexplained import deck

STARTS = [
    *("{}. ", "{}.\n", "#{} ", "1.{} ", "{}/6 ", "No. {}\n", "- ", "{}. Q: ", "{}) Question: "),
    *("{}. Q - ", "Question {} of 6\n", "Question {} (2 points)\n", "Question-{}: ", "**Q{}:** "),
]
CHOICES = ["", "{0}) {1}", "   - {0}. {1}", "Option {0}: {1}", "• {1}", "o {1}"]
TITLES = ["", "Options:\n", "Answers:\n", "Select one:\n"]
ANSWERS = ["Answer: {}", "**Answer:** {}", "Correct answer:\n{}", "The correct answer is: {}"]


@pytest.mark.parametrize("start", STARTS)
@pytest.mark.parametrize("turn", range(3))
def test_only_the_questions_and_their_answers_choices_and_notes_are_kept(cli, start, turn):
    rng = random.Random(f"{start}{turn}")
    choice, title, answer = map(rng.choice, (CHOICES[: 4 if "-" in start else 6], TITLES, ANSWERS))
    quiz, note = rng.choice([QUIZ, STATEMENTS]), rng.choice(["", "See our atlas for more."])
    blocks = [
        start.format(n)
        + f"{q}\n{title if choice else ''}"
        + "".join(choice.format(*pair) + "\n" for pair in zip("ABCD", c, strict=True) if choice)
        + answer.format(c[p])
        + f"\nExplanation: {note}" * bool(note)
        + "\n"
        for n, (q, c, p) in enumerate(quiz, 1)
    ]
    expected = [(q, c[p], set(c) if choice else set()) for q, c, p in quiz]
    assert deck(cli, typed(["Our quiz\n", *blocks])) == expected
    assert {question.get("note", "") for question in stored()["questions"]} == {note}


def test_bullets_under_a_label_are_no_choices_unless_the_answer_is_one(cli):
    blocks = (f"{q}\nRemember:\n- read it twice\n- be quick\nAnswer: {c[p]}\n" for q, c, p in QUIZ)
    assert {len(choices) for *_, choices in deck(cli, typed(blocks))} == {0}


@pytest.mark.parametrize("start", ["0.{} is what share?", "{}/8 of 16 is what?", "#{} hit of May?"])
def test_figures_that_count_up_and_are_asked_about_stay(cli, start):
    rows = [(start.format(n), f"Item {n}", set()) for n in range(1, 7)]
    assert deck(cli, typed(f"{q}\t{a}" for q, a, _ in rows)) == rows


@pytest.mark.parametrize("heading", ["=== {} ===", "--- {} ---", "[{}]", "{}:", "## {}"])
@pytest.mark.parametrize("form", ["{n}. {q}\nAnswer: {a}", "{n}. {q}\n> {a}", "{n}. {q} - {a}"])
def test_a_heading_gives_its_name_without_its_signs(cli, heading, form):
    lines = [form.format(n=n, q=q, a=c[p]) for n, (q, c, p) in enumerate(QUIZ, 1)]
    lines = [heading.format("Nature"), *lines[:3], "", heading.format("Pot luck"), *lines[3:]]
    assert deck(cli, typed(lines)) == [(q, c[p], set()) for q, c, p in QUIZ]
    assert [q["category"] for q in stored()["questions"]] == ["Nature"] * 3 + ["Pot luck"] * 3


def test_a_bulleted_question_is_no_part_of_the_heading_above_it(cli):
    blocks = [f"- {q}\nAnswer: {c[p]}\n" for q, c, p in QUIZ]
    assert deck(cli, typed(["Round 1: Nature", *blocks])) == [(q, c[p], set()) for q, c, p in QUIZ]
