"""Numbers and signs that belong to a question, an answer or a choice stay on the card."""

import csv
import json
from pathlib import Path

import pytest

from cardsmith import load_deck
from tests.importing.sheets import stored, write

PLAIN = [
    ("Which metal rusts?", "Iron", "Gold", "Tin"),
    ("What do bees make?", "Honey", "Milk", "Silk"),
    ("Which planet is red?", "Mars", "Venus", "Saturn"),
    ("What is frozen water called?", "Ice", "Steam", "Fog"),
    ("Which bird cannot fly?", "The ostrich", "The swift", "The gull"),
    ("What is the capital of Peru?", "Lima", "Quito", "La Paz"),
]
UNNUMBERED = ["{0}\n{1}\n\n", "{0}\nAnswer: {1}\n\n", "{0}\nA. {2}\nB. {1}\nC. {3}\nANSWER: B\n\n"]
MIXED = (13, 4, 27, 9, 15, 6)


def among_plain(*row):
    return [*PLAIN[:3], (*row, *PLAIN[0][len(row) :]), *PLAIN[3:]]


def typed(shape, rows, top=""):
    text = top + "".join(shape.format(*row, n=n) for n, row in enumerate(rows, 1))
    Path("quiz.txt").write_text(text, encoding="utf-8")
    return "quiz.txt"


def assert_as_typed(ran, rows, choices=False):
    assert ran.status == 0, ran.text
    questions = stored()["questions"]
    assert [(q["question"], q["answer"]) for q in questions] == [row[:2] for row in rows]
    if choices:
        assert [{*q["choices"]} for q in questions] == [{*row[1:]} for row in rows]


@pytest.mark.parametrize("shape", UNNUMBERED)
@pytest.mark.parametrize(
    ("wording", "numbers"),
    [
        ("{} + 4 = ?", MIXED),
        ("{} - 3 =", MIXED),
        ("({} + 2) x 3 = ?", MIXED),
        ("{} x 7 = ?", range(1, 7)),
        ("{} squared is what?", range(1, 7)),
        ("{} cm is how many mm?", MIXED),
        ("{} - Who won the cup?", range(1990, 1996)),
        ("What is {} + 8?", range(1, 7)),
        ("Apollo {} was led by whom?", range(11, 17)),
        ("a - {} = 30. What is a?", MIXED),
    ],
)
def test_numbers_that_every_question_starts_with(cli, shape, wording, numbers):
    rows = [(wording.format(n), f"{n + 40}", f"{n + 50}", f"{n + 60}") for n in numbers]
    assert_as_typed(cli("import", typed(shape, rows)), rows)


@pytest.mark.parametrize("shape", UNNUMBERED)
@pytest.mark.parametrize(
    "question",
    [
        "1984 was written by whom?",
        "10 Downing Street is whose home?",
        "2. Bundesliga is played where?",
        "- 5 plus 7 is what?",
        "History: Who won at Hastings?",
        "He wrote Q. Ans. What is that short for?",
    ],
)
def test_one_question_that_looks_marked(cli, shape, question):
    rows = among_plain(question)
    assert_as_typed(cli("import", typed(shape, rows)), rows)


@pytest.mark.parametrize("shape", ["Q: {0}\nA: {1}\n", "{n}. {0}\n{1}\n\n", "{n}. {0} {1}\n"])
@pytest.mark.parametrize("answer", ["> 7", "$ 5", "± 1", "- 40 degrees", "*NSYNC", "x = 3"])
def test_one_answer_that_looks_marked(cli, shape, answer):
    rows = among_plain("What is left?", answer)
    assert_as_typed(cli("import", typed(shape, rows)), rows)


@pytest.mark.parametrize("choice", ["Level 42", "2001: A Space Odyssey", "1. FC Köln"])
def test_a_bulleted_choice_that_looks_numbered(cli, choice):
    rows = among_plain("Which came first?", choice)
    shape = "{n}. {0}\n- {2}\n- {1}\n- {3}\nAnswer: {1}\n\n"
    assert_as_typed(cli("import", typed(shape, rows)), rows, choices=True)


def test_a_sentence_after_the_choices_is_none_of_them(cli):
    shape = "{n}. {0}\nA. {1}\nB. {2}\nC is a vitamin.\nAnswer: A\n\n"
    cli("import", typed(shape, PLAIN))
    assert all("is a vitamin." not in q["choices"] for q in stored()["questions"])


@pytest.mark.parametrize(
    "rows",
    [
        among_plain("Which is a pointer?", "int*"),
        among_plain("Which is a quasar?", "3C 273", "Sgr A*"),
        [(f"What is {n} more than 0?", f"+{n}", f"-{n}", "0") for n in MIXED],
        [(f"What do {n} pens cost?", f"${n}", f"{n} cents", "Nothing") for n in MIXED],
        [(f"Which flag gives {x}?", f"-{x[1]}", "-z", f"--{x}") for _, x, *_ in PLAIN],
        [(f"Which is {n} watts?", f"{n}000 mW", f"{n} MW", f"{n} kW") for n in MIXED],
    ],
)
@pytest.mark.parametrize("by_text", [True, False])
def test_beside_a_key_a_sign_is_a_part_of_its_choice(cli, rows, by_text):
    records = [
        {"question": question, "options": options, "answer": each[0] if by_text else "ACB"[n % 3]}
        for n, (question, *each) in enumerate(rows)
        for options in [each[n % 3 :] + each[: n % 3]]
    ]
    Path("quiz.json").write_text(json.dumps(records))
    assert_as_typed(cli("import", "quiz.json"), rows, choices=True)


@pytest.mark.parametrize(
    ("top", "shape"),
    [
        ("6\n", "{0}\n1.{1}\n2.{2}\n3.{3}\n1\n"),
        ("", "Q{n}\n{0}\n\n{1}\n{2}\n{3}\nANSWER: {1}\n\n"),
        ("", "{n}．{0}\nA．{2}\nB．{3}\nＣ．{1}\n答案：Ｃ\n"),
    ],
)
def test_counts_and_labels_that_are_no_part_of_a_question(cli, top, shape):
    assert_as_typed(cli("import", typed(shape, PLAIN, top)), PLAIN, choices=True)
    assert not any(question.group for question in load_deck("deck.json").questions)


def test_a_number_above_a_question_without_spaces(cli):
    rows = [(f"第{x}个抽屉里放着什么东西？", f"{x}本书", "铅笔", "橡皮") for x in "一二三四五六"]
    shape = "{n}.\n{0}\nA. {2}\nB. {1}\nC. {3}\n答案：B\n"
    assert_as_typed(cli("import", typed(shape, rows)), rows, choices=True)


@pytest.mark.parametrize("shape", UNNUMBERED[1:])
@pytest.mark.parametrize(
    "wording", ["Translate: {}", "Who am I: {}'s friend?", "What is in C:\\{}?"]
)
def test_words_before_a_colon_that_are_no_label(cli, shape, wording):
    rows = [(wording.format(row[2]), *row[1:]) for row in PLAIN]
    assert_as_typed(cli("import", typed(shape, rows)), rows)


@pytest.mark.parametrize("shape", [UNNUMBERED[2], "{n}. {0}\n*a) {1}\nb) {2}\nc) {3}\n\n"])
@pytest.mark.parametrize("wording", ["{},5", "Smith {}, K.", '"Song {}"', "+{} °C"])
def test_choices_with_signs_that_part_cells_elsewhere(cli, shape, wording):
    rows = [
        (row[0], *(wording.format(n + more) for more in range(3)))
        for row, n in zip(PLAIN, MIXED, strict=True)
    ]
    assert_as_typed(cli("import", typed(shape, rows)), rows, choices=True)


def test_beside_flags_a_sign_is_a_part_of_its_choice(cli):
    ions = ["Na+", "K+", "Li+", "H+", "Ag+", "Cs+"]
    rows = [(*row[:3], ion) for row, ion in zip(PLAIN, ions, strict=True)]
    records = [
        {"question": question, "answers": [{"text": x, "correct": x == each[0]} for x in each]}
        for question, *each in rows
    ]
    Path("quiz.json").write_text(json.dumps(records))
    assert_as_typed(cli("import", "quiz.json"), rows, choices=True)


@pytest.mark.parametrize(("after", "kept"), [(" (2 points)", True), (" ({})", False)])
def test_a_list_of_answers_outweighs_a_bracket_after_the_question(cli, after, kept):
    asked = [f"{question}{after.format(answer)}" for question, answer, *_ in PLAIN]
    top = "".join(f"{n}. {text}\n" for n, text in enumerate(asked, 1)) + "\nAnswers\n"
    rows = [(text if kept else row[0], row[1]) for text, row in zip(asked, PLAIN, strict=True)]
    assert_as_typed(cli("import", typed("{n}. {1}\n", PLAIN, top)), rows)


def test_gift_with_braces_and_commas_in_its_choices(cli):
    rows = [(row[0], *(f"{{{k}, {n}}}" for k in range(3))) for n, row in enumerate(PLAIN, 5)]
    escaped = [[x.replace("{", "\\{").replace("}", "\\}") for x in row] for row in rows]
    ran = cli("import", typed("{0} {{\n={1}\n~{2}\n~{3}\n}}\n\n", escaped))
    assert_as_typed(ran, rows, choices=True)


@pytest.mark.parametrize("shape", ["{n} - {0}\nAnswer: {1}\n\n", "Task {n}: {0}\nAns:{1}\n\n"])
def test_sums_after_a_count_of_their_own(cli, shape):
    rows = [(f"{n} - 10 = ?", str(n - 10)) for n in MIXED]
    assert_as_typed(cli("import", typed(shape, rows)), rows)


def test_one_column_of_a_csv_loses_its_quotation_marks(cli):
    rows = among_plain('Who wrote "Emma", and when?', "Austen, in 1815")
    with Path("quiz.csv").open("w", newline="") as file:
        csv.writer(file).writerows([text] for row in rows for text in row[:2])
    assert_as_typed(cli("import", "quiz.csv"), rows)


def test_a_heading_above_boxes_to_tick_is_a_question(cli):
    rows = [(f"{n} + 4 =", f"{n + 4}", f"{n + 5}", f"{n + 6}") for n in MIXED]
    ran = cli("import", typed("### {0}\n- [ ] {2}\n- [x] {1}\n- [ ] {3}\n\n", rows))
    assert_as_typed(ran, rows, choices=True)


def test_starred_choices_that_run_on_are_read_the_same_again(cli):
    rows = [(*row, *["Glass", "Wool"][: n % 3]) for n, row in enumerate(PLAIN)]
    lines = [
        [question, *others[:n], f"*{answer}", *others[n:]]
        for n, (question, answer, *others) in enumerate(rows)
    ]
    path = write(lines, ["Question", "Answer"])
    for _ in range(2):
        assert_as_typed(cli("import", path), rows, choices=True)


def test_one_number_in_every_row_is_no_roll_of_a_die(cli):
    rows = [(f"What is kept in drawer {n}?", f"Socks of size {n + 9}", 11) for n in range(30)]
    assert_as_typed(cli("import", write(rows[1:], rows[0])), rows)
    assert not any(question.group for question in load_deck("deck.json").questions)


@pytest.mark.parametrize("name", ["quiz.txt", "quiz.gift"])
def test_a_comma_between_figures_may_still_part_cells(cli, name):
    rows = [(f"Add eight: {n}", str(n + 8)) for n in MIXED]
    assert_as_typed(cli("import", write(rows[1:], rows[0], name)), rows)


@pytest.mark.parametrize("shape", UNNUMBERED)
@pytest.mark.parametrize("wording", ["{}. Juli ist wessen Tag?", "{}. toukokuuta on kenen päivä?"])
def test_a_day_before_its_month_is_no_count(cli, shape, wording):
    rows = [(wording.format(n), *row[1:]) for n, row in zip(MIXED, PLAIN, strict=True)]
    assert_as_typed(cli("import", typed(shape, rows)), rows)


def test_a_count_before_a_month_and_days_for_answers(cli):
    rows = [(row[0], f"{n}. Juli") for n, row in zip(MIXED, PLAIN, strict=True)]
    rows[0] = ("May Day falls on what date?", "1. Mai")
    assert_as_typed(cli("import", typed("{n}. {0}\n{1}\n\n", rows)), rows)


@pytest.mark.parametrize("sign", "-#")
def test_a_sign_that_is_stuck_to_every_small_word(cli, sign):
    rows = [(f"Give the ending: {row[0]}", sign + row[1].split()[-1].lower()) for row in PLAIN]
    assert_as_typed(cli("import", typed("{0}\n{1}\n\n", rows)), rows)


@pytest.mark.parametrize("right", [0, 2])
def test_a_letter_outweighs_the_signs_of_ions(cli, right):
    ions = [(f"{x}-", x, f"{x}+") for x in ("Na", "K", "Li", "H", "Ag", "Cs")]
    pairs = [*zip(PLAIN, ions, strict=True)]
    rows = [(row[0], each[right], *each) for row, each in pairs]
    cells = [
        (row[0], *each[n % 3 :], *each[: n % 3], "ABC"[(right - n) % 3])
        for n, (row, each) in enumerate(pairs)
    ]
    assert_as_typed(cli("import", write(cells[1:], cells[0])), rows, choices=True)


def test_a_lone_star_on_the_number_that_the_key_names(cli):
    rows = among_plain("How many legs has a crab?", "10", "8", "6")
    cells = [(q, x, right + "*" * right.isdigit(), y, "B") for q, right, x, y in rows]
    ran = cli("import", write(cells, ["Question", "A", "B", "C", "Answer"]))
    assert_as_typed(ran, rows, choices=True)


def test_a_variable_after_the_question_mark_is_no_label(cli):
    rows = among_plain("What is c after c = (c) ? a = 0 : 2;")
    shape = "{n}. {0}\na) {2}\n*b) {1}\nc) {3}\n\n"
    assert_as_typed(cli("import", typed(shape, rows)), rows, choices=True)
