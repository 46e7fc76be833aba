"""Right choices told by a look or an id, and questions that take several cells or rows."""

import json

import pytest

from cardsmith import load_deck
from cardsmith.ingest.cells import Cell
from cardsmith.model.deck import Span
from tests.reading.books import answers, ask, bold, clean, read, sheet
from tests.reading.test_kinds import CHOICES, PAIRS, QUIZ, RIGHT, check, first_right

HEADER = "Question|Option 1|Option 2|Option 3|Option 4"


def with_mark(right, wrong=str):
    return [[q, *((right if n == p else wrong)(x) for n, x in enumerate(c))] for q, c, p in QUIZ]


@pytest.fixture
def from_json(tmp_path):
    def load(value):
        (tmp_path / "q.json").write_text(json.dumps(value))
        return load_deck(tmp_path / "q.json")

    return load


@pytest.mark.parametrize("header", [HEADER, ""])
@pytest.mark.parametrize(
    "marks",
    [
        [lambda x: Cell(x, colour="#ff0000")],
        [lambda x: Cell(x, colour="#008000"), lambda x: Cell(x, colour="#ff0000")],
        [str, lambda x: Cell(x, struck=True)],
        ["**{}**".format],
        ["[{}]".format],
    ],
)
def test_one_choice_looks_different(header, marks):
    check(clean([header, *with_mark(*marks)]))


def test_capitals_tell_the_answer_and_do_not_give_it_away():
    reading = clean([HEADER, *with_mark(str.upper)])
    assert answers(reading) == [answer.upper() for answer in RIGHT]
    assert sorted(reading.questions[0].choices) == sorted(map(str.upper, CHOICES[0]))


def test_the_colour_of_a_whole_column_tells_nothing():
    rows = [[q, Cell(c[0], colour="#0000ff"), *c[1:], "ABCD"[p]] for q, c, p in QUIZ]
    check(clean([HEADER + "|Answer", *rows]))


@pytest.mark.parametrize("name", ["{1}{0}x".format, lambda n, k: 10 * k + n])
def test_a_key_names_the_id_of_a_choice(from_json, name):
    records = [
        {
            "question": q,
            "options": [{"id": name(n, k), "text": x} for n, x in enumerate(c)],
            "correctId": name(p, k),
        }
        for k, (q, c, p) in enumerate(QUIZ, 3)
    ]
    check(from_json(records))


def test_choices_mapped_to_whether_they_are_right(from_json):
    check(from_json([{"q": q, "options": {x: x == c[p] for x in c}} for q, c, p in QUIZ]))


def test_a_list_of_questions_beside_a_list_of_answers(from_json):
    check(from_json({"questions": [q for q, _ in PAIRS], "answers": RIGHT}), choices=False)


def test_several_clues_make_one_question(from_json):
    clues = [[f"I have {n} legs.", f"I live on floor {n}."] for n in range(8)]
    deck = from_json([{"clues": c, "answer": a} for c, a in zip(clues, RIGHT, strict=True)])
    assert [q.question for q in deck.questions] == ["\n".join(each) for each in clues]
    assert answers(deck) == RIGHT


def test_unmarked_answers_that_run_down_the_rows_are_asked_about():
    rows = [["" if n else q, x] for q, c, p in QUIZ for n, x in enumerate(first_right(c, p))]
    (asked,) = read(["Question|Answers", *rows]).findings
    shown = {fix.preview[0][1]: fix.settings[0][1] for fix in asked.fixes}
    check(clean(["Question|Answers", *rows], picked=[shown["Iron"]]))
    every = clean(["Question|Answers", *rows], picked=[shown["Iron / Wood / Glass / Wool"]])
    assert (len(every.questions), every.questions[0].choices) == (8, ())


def test_a_sheet_with_no_header_is_read_like_its_neighbour():
    rows = [[q, *first_right(c, p)] for q, c, p in QUIZ]
    header = "Question|Answer|Wrong 1|Wrong 2|Wrong 3"
    check(clean(sheet([header, *rows[:4]], "Sheet1"), sheet(rows[4:], "Sheet2")))


@pytest.mark.parametrize("beside", [False, True])
def test_a_second_table_needs_no_header(beside):
    rows = [*PAIRS[:4], [], *(["", "", *pair] for pair in PAIRS[4:])]
    if beside:
        rows = [[*left, "", *right] for left, right in zip(PAIRS[:4], PAIRS[4:], strict=True)]
    check(clean(["Question|Answer", *rows]), choices=False)


def test_fields_in_apostrophes(tmp_path):
    path = tmp_path / "q.csv"
    path.write_text("".join(f"'{q}','{a}'\n" for q, a in [("Question", "Answer"), *PAIRS]))
    check(load_deck(path), choices=False)


def test_bold_on_one_right_choice_beside_its_key_is_not_printed():
    rows = [[ask(n), f"Tin {n}", f"Oak {n}", f"Elm {n}", "ABC"[n % 3]] for n in range(1, 9)]
    rows[0][2] = Cell("Oak tree", emphasis=(Span(0, 3, bold=True), Span(4, 8, bold=True)))
    rows[1][1] = bold("Tin can")  # a wrong one
    first, second, *_ = read([["Question", "A", "B", "C", "Answer"], *rows]).questions
    assert (first.answer, first.choice_emphasis) == ("Oak tree", ())
    assert any(second.choice_emphasis)
