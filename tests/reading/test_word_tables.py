"""Word documents whose tables lay out the choices, the keys, or one question each."""

from pathlib import Path

import pytest

from tests.importing.sheets import stored
from tests.readers.test_documents import docx, paragraph, run, table
from tests.reading.test_framed_keys import FOUR
from tests.reading.test_own_words import assert_as_typed

COUNTED = [(str(n), q, each, at) for n, (q, each, at) in enumerate(FOUR, 1)]
NUMBERS, KEYS = [n for n, *_ in COUNTED], ["ABCD"[at] for *_, at in COUNTED]
OPEN = [paragraph(f"{n}. {q}") for n, q, _, _ in COUNTED]
ANSWERS = [[n, each[at]] for n, _, each, at in COUNTED]


def lettered(each, form="{}."):
    return [[form.format(letter), text] for letter, text in zip("ABCD", each, strict=True)]


def with_choices(start="{}. "):
    lines = ([start.format(n) + q, *map(" ".join, lettered(each))] for n, q, each, _ in COUNTED)
    return [paragraph(text) for each in lines for text in each]


def imported(cli, *body):
    Path("quiz.docx").write_bytes(docx(paragraph("Our quiz"), *body))
    return cli("import", "quiz.docx")


@pytest.mark.parametrize(
    "keys",
    [
        [NUMBERS, KEYS],
        [["Question", *NUMBERS], ["Answer", *KEYS]],
        [NUMBERS[:3], KEYS[:3], NUMBERS[3:], KEYS[3:]],
        [[f"{n}-{key}" for n, key in zip(NUMBERS, KEYS, strict=True)]],
        [
            ["Q", "Ans", "Q", "Ans"],
            *([NUMBERS[n], KEYS[n], NUMBERS[n + 3], KEYS[n + 3]] for n in range(3)),
        ],
    ],
)
@pytest.mark.parametrize("title", ["", "Answer key"])
def test_a_table_of_keys(cli, keys, title):
    assert_as_typed(imported(cli, *with_choices(), paragraph(title), table(*keys)), FOUR, True)


def test_with_room_to_write_before_each_number(cli):
    body = [*with_choices("____ {}. "), paragraph("Answers"), table(NUMBERS, KEYS)]
    assert_as_typed(imported(cli, *body), FOUR, True)


def test_keys_with_explanations(cli):
    rows = [[n, key, f"See page {n}."] for n, key in zip(NUMBERS, KEYS, strict=True)]
    keys = table(["No.", "Answer", "Explanation"], *rows)
    assert_as_typed(imported(cli, *with_choices(), keys), FOUR, True)
    assert [q["note"] for q in stored()["questions"]] == [row[2] for row in rows]


@pytest.mark.parametrize(
    "end", [[paragraph("Answers"), table(*ANSWERS)], [table(["No.", "Answer"], *ANSWERS)]]
)
def test_a_table_of_answers_in_words(cli, end):
    assert_as_typed(imported(cli, *OPEN, *end), FOUR)


def test_a_numbered_table_of_something_else_answers_nothing(cli):
    teams = table(["No.", "Team"], *([n, f"Table {n}"] for n in NUMBERS))
    assert imported(cli, *OPEN, teams).status != 0


@pytest.mark.parametrize("title", ["", "Answer sheet"])
@pytest.mark.parametrize("header", [["Tube", "Solution"], ["Question", "Points"]])
def test_nor_does_one_with_other_headers(cli, header, title):
    other = table(header, *([n, f"1{n}"] for n in NUMBERS))
    assert imported(cli, *OPEN, paragraph(title), other).status != 0


def test_the_titles_of_rounds_are_no_questions(cli):
    body, keys = [], []
    for n, part in enumerate((COUNTED[:2], COUNTED[2:4], COUNTED[4:]), 1):
        rows = [[str(at), q, each[right]] for at, (_, q, each, right) in enumerate(part, 1)]
        body += [paragraph(f"Round {n}"), table(["No.", "Question"], *(x[:2] for x in rows))]
        keys += [paragraph(f"Round {n} answers"), table(["No.", "Answer"], *(x[::2] for x in rows))]
    assert_as_typed(imported(cli, *body, *keys), FOUR)


def test_answers_stay_with_questions_that_have_a_table_too(cli):
    questions = table(["No.", "Question"], *([n, q] for n, q, _, _ in COUNTED))
    ran = imported(cli, questions, paragraph("Answers"), table(["No.", "Answer"], *ANSWERS))
    assert_as_typed(ran, FOUR)


@pytest.mark.parametrize(
    "form",
    [
        lambda n, q, each, at: [
            ["Question", q],
            *lettered(each, "Option {}"),
            ["Answer", each[at]],
        ],
        lambda n, q, each, at: [[f"QN={n}", q], *lettered(each), ["ANSWER:", "ABCD"[at]]],
        lambda n, q, each, at: [
            [q],
            *([" ".join(x)] for x in lettered(each)),
            [f"Key: {'ABCD'[at]}"],
        ],
        lambda n, q, each, at: [
            ["Question", q],
            *(["Option", x, "correct" if x == each[at] else "incorrect"] for x in each),
        ],
    ],
)
def test_a_table_for_each_question(cli, form):
    body = [table(*form(*each)) + paragraph("") for each in COUNTED]
    assert_as_typed(imported(cli, *body), FOUR, True)


@pytest.mark.parametrize(
    "below",
    [
        lambda each, at: table(*([x, "X" * (x == each[at])] for x in each)),
        lambda each, at: table([run(x, "<w:b/>" * (x == each[at])) for x in each]),
    ],
)
def test_a_table_of_choices_under_each_question(cli, below):
    body = [paragraph(f"{n}. {q}") + below(each, at) for n, q, each, at in COUNTED]
    assert_as_typed(imported(cli, *body), FOUR, True)


def test_every_letter_is_bold_and_the_right_one_underlined_too(cli):
    body = []
    for n, q, each, at in COUNTED:
        looks = ["<w:b/>" + '<w:u w:val="single"/>' * (x == each[at]) for x in each]
        pairs = zip(lettered(each), looks, strict=True)
        body += [paragraph(f"{n}. {q}")]
        body += [paragraph(run(letter, look) + run(f" {x}")) for (letter, x), look in pairs]
    assert_as_typed(imported(cli, *body), FOUR, True)
