"""Everyday files that only look as if they had statements, dates, suffixes or spread choices."""

from pathlib import Path

import pytest

from tests.importing.sheets import stored, write
from tests.reading.test_own_signs import PLAIN, among_plain, assert_as_typed, typed

MONTHS = ("Januar", "Februar", "März", "April", "Mai", "Juni")
STEMS = [(f"The answer to riddle {x[1][::-1].lower()} is", *x[1:]) for x in PLAIN]


def saved(text):
    Path("quiz.txt").write_text(text, encoding="utf-8")
    return "quiz.txt"


def turned(rows):
    """Each question, its choices with the right one in a changing place, and that place."""
    for n, (question, right, *others) in enumerate(rows):
        yield question, [*others[: n % 3], right, *others[n % 3 :]], n % 3


@pytest.mark.parametrize(
    "remark",
    [
        "Tip: Look at page {n} again.",
        "Feedback: Yes, it is {1}.",
        "Notes: from set {n}",
        "Explanation: {1} is right.\nWhy do so many miss it?",
        "Source: Book {n}.\nHint: What was on page {n}?",
    ],
)
def test_remarks_above_the_choices_stay_off_the_question(cli, remark):
    shape = f"{{n}}. {{0}}\n{remark}\na) {{2}}\nb) {{1}}\nc) {{3}}\nAnswer: b\n\n"
    assert_as_typed(cli("import", typed(shape, PLAIN)), PLAIN, choices=True)


@pytest.mark.parametrize("title", ["{}. Beasts\n", "\nRound {}\n"])
def test_figures_for_answers_under_rounds(cli, title):
    rows = [(f"How many legs has beast {x}?", str(n + 1)) for n, x in enumerate("KLMNOP")]
    text = "".join(
        title.format(n // 3 + 1) * (n % 3 == 0) + f"{'abc'[n % 3]}) {q}\nAnswer: {a}\n"
        for n, (q, a) in enumerate(rows)
    )
    assert_as_typed(cli("import", saved(text)), rows)


def test_the_questions_of_a_round_are_no_statements(cli):
    one = "Round {}:\n1. {}\n2. {}\na) Oak\nb) Owl\n3. {}\n\n"
    rounds = (one.format(n + 1, *(x[0] for x in STEMS[3 * n : 3 * n + 3])) for n in range(2))
    keys = "Answers\nRound 1\n1. Tin\n2. a\n3. Cod\nRound 2\n1. Wax\n2. b\n3. Elm\n"
    cli("import", saved("".join(rounds) + keys))
    answers = [q["answer"] for q in stored()["questions"]]
    assert answers == ["Tin", "Oak", "Cod", "Wax", "Owl", "Elm"]


def test_a_labelled_question_does_not_join_the_one_above(cli):
    shapes = ("Q: {0}\n1) {1} (correct)\n2) {2}\n\n", "Q: {0}\na) {2}\nb) {1} (correct)\n\n")
    text = "".join(shapes[n > 2].format(*row) for n, row in enumerate(STEMS))
    assert_as_typed(cli("import", saved(text)), [row[:3] for row in STEMS], choices=True)


def test_the_points_of_an_explanation_are_no_choices(cli):
    shape = "{n}. {0}\nA. {2}\nB. {1}\nExplanation:\n1. It is old.\n2. It is rare.\nAnswer: {1}\n\n"
    ran = cli("import", typed(shape, PLAIN))
    assert ran.status or not any("It is old." in q["choices"] for q in stored()["questions"])


@pytest.mark.parametrize(
    "shape", ["{n}. {0}\nAnswer: {1}\n\n", "{n}. {0}\n  1. {2}\n  2. {1}\n  3. {3}\nAnswer: 2\n\n"]
)
def test_counted_questions_that_start_with_a_month(cli, shape):
    rows = [("May Day is in which season?", *PLAIN[0][1:]), *PLAIN[1:]]
    rows[1] = ("Mars has how many moons?", *PLAIN[1][1:])
    assert_as_typed(cli("import", typed(shape, rows)), rows)


def test_a_numbered_list_of_months_for_answers(cli):
    rows = [(row[0], month) for row, month in zip(PLAIN, MONTHS, strict=True)]
    lists = ("".join(f"{n}. {x[side]}\n" for n, x in enumerate(rows, 1)) for side in (0, 1))
    assert_as_typed(cli("import", saved("\nAnswers\n".join(lists))), rows)


@pytest.mark.parametrize("others", ["Answer: {1}", "{2}\n{1}\n{3}\nAnswer: {1}"])
def test_a_few_bare_lists_with_a_number_for_a_key(cli, others):
    shapes = ("{0}\n{2}\n{1}\n{3}\nAnswer: 2\n\n", f"{{0}}\n{others}\n\n")
    ran = cli("import", saved("".join(shapes[n > 2].format(*x) for n, x in enumerate(PLAIN))))
    assert ran.status or [q["question"] for q in stored()["questions"]] == [x[0] for x in PLAIN]


@pytest.mark.parametrize("shape", ["{0}\n-{1}\n\n", "{n}. {0}\n-{2}\n-{1}\n-{3}\nAnswer: {1}\n\n"])
def test_a_dash_stuck_to_small_words_is_a_bullet(cli, shape):
    rows = [(q, *(x.split()[-1].lower() for x in choices)) for q, *choices in PLAIN]
    assert_as_typed(cli("import", typed(shape, rows)), rows)


def test_bullets_under_an_answer_stay_out_of_the_next_question(cli):
    shape = "{0}\nA. {2}\nB. {1}\nC. {3}\nAnswer: B\n"
    more = "Why:\n- It is old.\n- It is rare.\n"
    text = "".join(shape.format(*row) + more * (n == 1) for n, row in enumerate(PLAIN))
    assert_as_typed(cli("import", saved(text)), PLAIN, choices=True)


@pytest.mark.parametrize("choices", [("3 x", "3 y", "3 z"), ("Type a", "Type o", "Type b")])
def test_a_choice_that_ends_like_a_joining_word(cli, choices):
    rows = among_plain("Pick the first", *choices)
    cells = [("{} a) {} b) {} c) {}".format(*row), "a") for row in rows]
    assert_as_typed(cli("import", write(cells, ["Question", "Answer"])), rows, choices=True)


def test_a_choice_that_ends_like_a_label(cli):
    rows = among_plain("What is in a carrot?", "Vitamin A.", "Vitamin K.", "Salt.")
    cells = [(row[0], "A. {} B. {} C. {}".format(*row[1:]), "A") for row in rows]
    ran = cli("import", write(cells, ["Question", "Options", "Answer"]))
    assert_as_typed(ran, rows, choices=True)


def test_a_short_list_within_the_last_choice(cli):
    rows = among_plain("What do you do first?", "Wait", "Run", "Both of:\n1. Dig\n2. Wash")
    cells = [("{}\nA. {}\nB. {}\nC. {}".format(*row), "A") for row in rows]
    cli("import", write(cells, ["Question", "Answer"]))
    assert [(q["question"], q["answer"]) for q in stored()["questions"]] == [x[:2] for x in rows]


def test_stars_outweigh_a_column_of_other_letters(cli):
    cells = [
        (q, *("*" * (n == at) + x for n, x in enumerate(choices)), "BA"[at % 2])
        for q, choices, at in turned(PLAIN)
    ]
    ran = cli("import", write(cells, ["Question", "A", "B", "C", "Team"]))
    assert_as_typed(ran, PLAIN, choices=True)


def test_a_mark_beside_choices_that_differ_within(cli):
    rows = [(q, f"{n}.5", f"{n}5", "None") for n, (q, *_) in enumerate(PLAIN, 1)]
    cells = [
        (q, *("=" * (n == at) + x for n, x in enumerate(choices)), "ABC"[at])
        for q, choices, at in turned(rows)
    ]
    ran = cli("import", write(cells, ["Question", "A", "B", "C", "Answer"]))
    assert_as_typed(ran, rows, choices=True)


@pytest.mark.parametrize("titles", [["Options"], ["Options", "", ""]])
def test_an_unheaded_column_after_the_key_spreads_nothing(cli, titles):
    cells = [
        (q, *(choices if titles[1:] else ["|".join(choices)]), at + 1, "AB"[at % 2])
        for q, choices, at in turned(PLAIN)
    ]
    ran = cli("import", write(cells, ["Question", *titles, "Answer"]))
    assert_as_typed(ran, PLAIN, choices=True)


@pytest.mark.parametrize("key", ["", "Icx"])
def test_points_do_not_stand_in_for_a_spread_rows_key(cli, key):
    cells = [[q, *choices, key if "frozen" in q else at + 1, 2] for q, choices, at in turned(PLAIN)]
    cli("import", write(cells, ["Question", "Options", "Answer", "Points"]), "--skip-invalid")
    assert "Steam" not in [q["answer"] for q in stored()["questions"]]


def test_unheaded_points_after_spread_choices_are_no_key(cli):
    cells = [[q, *choices, "ABC"[at], at % 2 + 1] for q, choices, at in turned(PLAIN)]
    ran = cli("import", write(cells, ["Question", "Options", "Answer"]))
    assert ran.status or not any("B" in q.get("choices", ()) for q in stored()["questions"])
