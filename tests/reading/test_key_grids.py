"""Answers set out in a grid on a sheet, cards laid out in rows, and sheets made for filling in."""

import pytest

from tests.reading.books import answers, clean, read, sheet
from tests.reading.test_word_tables import ANSWERS, COUNTED, KEYS, NUMBERS

RIGHT = [answer for _, answer in ANSWERS]
OPEN = [["No", "Question"], *([n, q] for n, q, _, _ in COUNTED)]
LISTED = [["No", "Question", *"ABCD"], *([n, q, *each] for n, q, each, _ in COUNTED)]


def grids(given):
    return [
        [NUMBERS, given],
        [["Question", *NUMBERS], ["Answer", *given]],
        [["No", "Answer", "", "No", "Answer"]]
        + [[NUMBERS[n], given[n], "", NUMBERS[n + 3], given[n + 3]] for n in range(3)],
        [[f"{n}. {x}"] for n, x in zip(NUMBERS, given, strict=True)],
    ]


@pytest.mark.parametrize(
    ("questions", "grid"), [*((LISTED, x) for x in grids(KEYS)), *((OPEN, x) for x in grids(RIGHT))]
)
def test_on_a_sheet_of_its_own(questions, grid):
    assert answers(clean(sheet(questions), sheet(grid, "Answers"))) == RIGHT


def test_below_the_questions():
    assert answers(clean([*LISTED, [], ["Answers"], NUMBERS, KEYS])) == RIGHT


def test_the_answer_column_is_for_the_players():
    questions = sheet([[*OPEN[0], "Answer", "Check"], *([*row, "", "✗"] for row in OPEN[1:])])
    assert answers(read(questions, sheet(ANSWERS, "Answers"))) == RIGHT


def test_cards_laid_out_in_rows():
    asked = [q for _, q, _, _ in COUNTED]
    found = clean([["Our cards"], asked[:3], RIGHT[:3], [], asked[3:], RIGHT[3:]]).questions
    assert [(q.question, q.answer) for q in found] == [*zip(asked, RIGHT, strict=True)]
    assert found[4].origin.row == 5


def test_a_form_that_collected_questions():
    header = ["Your name", "Write your question", "What is the answer?", "Where did you check it?"]
    rows = [["Ann", q, each[at], "Atlas"] for _, q, each, at in COUNTED]
    assert answers(read([header, *rows])) == RIGHT


def test_a_tick_in_a_third_cell_leaves_no_sign_on_its_choice():
    rows = []
    for n, q, each, at in COUNTED:
        ticked = (["", "ABCD"[p], x, "✓" * (p == at)] for p, x in enumerate(each))
        rows += [[n, q], *ticked, []]
    assert answers(clean(rows)) == RIGHT


def test_numbers_in_the_cells_of_both_lists_are_no_answers():
    asked = sheet([[f"{n}. How many legs has animal {n}?"] for n in NUMBERS])
    given = sheet([[f"{n}. {n}0"] for n in NUMBERS], "Answers")
    assert answers(read(asked, given)) == [f"{n}0" for n in NUMBERS]


def test_days_of_the_month_count_nothing():
    days = ["3. Oktober", "1. Mai", "6. Januar", "2. Februar", "4. Juli", "5. November"]
    asked = sheet([[q] for _, q, _, _ in COUNTED])
    assert answers(read(asked, sheet([[day] for day in days], "Answers"))) == days


def test_an_unfinished_round_takes_no_answers_from_another():
    header = [*OPEN[0], "Answer"]
    done = [header, *([*row, x] for row, x in zip(OPEN[1:], RIGHT, strict=True))]
    draft = [header, *([n, f"Who painted picture {n}?"] for n in NUMBERS)]
    found = read(sheet(done, "Round 1"), sheet(draft, "Round 2"), sheet(ANSWERS, "Answers"))
    assert not any("painted" in q.question for q in found.questions)
