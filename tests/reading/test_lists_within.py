"""Lists that stand within a question, and choices that take more cells than their header."""

from pathlib import Path

import pytest

from tests.importing.sheets import stored, write
from tests.reading.test_own_signs import MIXED, PLAIN, among_plain, assert_as_typed, typed

CLAIMS = ("It is old.", "It is rare.")
VERDICTS = ("The first only", "The second only", "Both")


def listed(form, texts):
    labels = ({"n": n + 1, "a": "abc"[n], "A": "ABC"[n], "i": "I" * (n + 1)} for n in range(3))
    return "".join(f"\n{form.format(**x)} {text}" for x, text in zip(labels, texts, strict=False))


@pytest.mark.parametrize("count", ["", "{n}. "])
@pytest.mark.parametrize("asking", ["What is true of {}?{}", "Think of {}:{}\nWhich is true?"])
@pytest.mark.parametrize(
    ("upper", "lower", "key"),
    [("{n}.", "{a})", "b"), ("({a})", "({n})", "2"), ("{A}.", "({n})", "2"), ("{i}.", "{n})", "2")],
)
def test_statements_above_the_choices(cli, count, asking, upper, lower, key):
    first, second, both = VERDICTS
    rows = [(asking.format(x[1], listed(upper, CLAIMS)), second, first, both) for x in PLAIN]
    shape = f"{count}{{0}}{listed(lower, VERDICTS)}\nAnswer: {key}\n\n"
    assert_as_typed(cli("import", typed(shape, rows)), rows, choices=True)


def test_lettered_statements_in_the_cell_of_the_choices(cli):
    rows = [(f"What is true of {x[1]}?{listed('({a})', CLAIMS)}", *VERDICTS) for x in PLAIN]
    cells = [(row[0] + listed("{A}.", VERDICTS), "A") for row in rows]
    assert_as_typed(cli("import", write(cells, ["Question", "Answer"])), rows, choices=True)


def test_questions_without_choices_are_no_statements(cli):
    text = "Answer these:\n1. Name a metal.\n2. Pick a tree.\na) Oak\nb) Owl\n3. Name a fish.\n"
    Path("quiz.txt").write_text(f"{text}\nAnswers\n1. Tin\n2. a\n3. Cod\n")
    cli("import", "quiz.txt")
    assert [q["answer"] for q in stored()["questions"]] == ["Tin", "Oak", "Cod"]


@pytest.mark.parametrize("shape", ["{0},{1}\n", "Q: {0}\nA: {1}\n", "{n}. {0}\n{1}\n\n"])
def test_a_question_in_two_parts_offers_no_choices(cli, shape):
    rows = [
        (f"What is a) {n} doubled and b) {n} squared?", f"a) {2 * n} b) {n * n}") for n in MIXED
    ]
    assert_as_typed(cli("import", typed(shape, rows)), rows)
    assert not any(q.get("choices") for q in stored()["questions"])


def test_choices_within_a_sentence_lose_its_or(cli):
    cells = [(f"{q} Is it a) {x}, b) {right} or c) {y}?", "b") for q, right, x, y in PLAIN]
    rows = [(f"{q} Is it", *choices) for q, *choices in PLAIN]
    assert_as_typed(cli("import", write(cells, ["Question", "Answer"])), rows, choices=True)


def test_initials_after_labels_in_one_cell(cli):
    rows = among_plain("Who keeps our bees?", "B. Reed", "C. Moss", "A. Fern")
    cells = [(row[0] + listed("{A})", row[1:]), "A") for row in rows]
    assert_as_typed(cli("import", write(cells, ["Question", "Answer"])), rows, choices=True)


def test_choices_that_are_lists_themselves(cli):
    rows = [(f"What is [{n}] * 2?", f"[{n}, {n}]", f"[{2 * n}]", f"[{n}, 2]") for n in MIXED]
    cells = [(row[0], "|".join(row[1:]), "A") for row in rows]
    ran = cli("import", write(cells, ["Question", "Options", "Answer"]))
    assert_as_typed(ran, rows, choices=True)


@pytest.mark.parametrize("tail", [[], ["Explanation"], ["Explanation", "Category"]])
@pytest.mark.parametrize("sizes", [[3] * 6, [3, 2, 3, 4, 3, 2]])
@pytest.mark.parametrize("by_text", [True, False])
def test_choices_that_push_the_key_from_under_its_header(cli, tail, sizes, by_text):
    rows = [(*row, "Clay")[: size + 1] for row, size in zip(PLAIN, sizes, strict=True)]
    cells = [
        [q, *others[: n % 2], right, *others[n % 2 :], right if by_text else "AB"[n % 2], *rest]
        for n, (q, right, *others) in enumerate(rows)
        for rest in [[f"See page {n} of the book" * (n != 2), "Nature"][: len(tail)]]
    ]
    path = write(cells, ["Question", "Options", "Answer", *tail])
    for _ in range(2):
        assert_as_typed(cli("import", path), rows, choices=True)
    assert not tail or stored()["questions"][0]["note"] == "See page 0 of the book"


def test_a_rare_last_choice_before_its_key(cli):
    rows = [(f"{row[0]} ({n})", *row[1:]) for n in range(3) for row in PLAIN]
    rows[7] += ("Clay",)
    cells = [
        [q, *others[: n % 3], right, *others[n % 3 :], "ABC"[n % 3]]
        for n, (q, right, *others) in enumerate(rows)
    ]
    assert_as_typed(cli("import", write(cells[1:], cells[0])), rows, choices=True)


def test_a_few_lettered_lists_among_bare_ones(cli):
    shapes = ["{0}\n{2}\n{1}\n{3}\nAnswer: {1}\n\n", "{0}\n- {2}\n- {1}\n- {3}\nAnswer: {1}\n\n"]
    text = "".join(shapes[n == 3].format(*row) for n, row in enumerate(PLAIN))
    Path("quiz.txt").write_text(text)
    assert_as_typed(cli("import", "quiz.txt"), PLAIN, choices=True)


LISTS = "Match these for {}:\nList I\nA. Oak\nB. Cod\nList II\n1. Fish\n2. Tree"
WHOLE = [
    (LISTS, "A-2, B-1", "A-1, B-2", "A-1, B-1"),
    ("Put the steps for {} in order:\n1. Wash\n2. Dig\n3. Melt", "2, 1, 3", "1, 2, 3", "3, 2, 1"),
    ("Given: the {} has a mass of 5 kg.\nFind: its weight.", "50 N", "5 N", "500 N"),
    ("People have long traded {}.\nSource: A Trade Book.\nWhat did they do?", "Sell", "Eat", "Dig"),
    ("Complete the talk.\n- Have you seen the {}?\n- ______", "I have.", "I do.", "I am."),
    ("What does this print?\nint a = 1; // {}\nputs(a + 1);", "2", "3", "1"),
]


def every_third(kind):
    return [(kind[0].format(x[1]), *kind[1:]) if n % 3 == 1 else x for n, x in enumerate(PLAIN)]


def assert_whole(ran, rows):
    assert ran.status == 0, ran.text
    read = [(q["question"].split(), q["answer"]) for q in stored()["questions"]]
    assert read == [(row[0].split(), row[1]) for row in rows]


@pytest.mark.parametrize("kind", WHOLE)
@pytest.mark.parametrize(
    "shape", ["{n}. {0}\na) {2}\nb) {1}\nc) {3}\nAnswer: b\n\n", "{n}. {0}\nAnswer: {1}\n\n"]
)
def test_all_above_the_choices_or_the_answer_is_the_question(cli, shape, kind):
    assert_whole(cli("import", typed(shape, every_third(kind))), every_third(kind))


@pytest.mark.parametrize(
    "question",
    [
        "People have long traded {}.\nSource: A Trade Book.\nWhat did they do?",
        "A sample of {} is:\n- heavy\n- grey\nWhat is it good for?",
        "What does the {} weigh?\nNote: take g as 10.",
    ],
)
def test_an_unnumbered_question_keeps_its_whole_paragraph(cli, question):
    rows = every_third((question, "Some", "Few", "None"))
    assert_whole(cli("import", typed("{0}\nA. {2}\nB. {1}\nC. {3}\nANSWER: B\n\n", rows)), rows)


@pytest.mark.parametrize("lettered", [True, False])
def test_lists_to_match_in_the_cell_of_the_question(cli, lettered):
    rows = every_third(WHOLE[0])
    cells = [(x[0] + listed("{A})", x[1:]), "A") if lettered else x[:2] for x in rows]
    assert_whole(cli("import", write(cells, ["Question", "Answer"])), rows)


def test_a_key_with_every_choice_gives_their_order(cli):
    cells = [(*row, "B, C, A") if row[1] == "Ice" else (*row, "A") for row in PLAIN]
    cli("import", write(cells, ["Question", "A", "B", "C", "Answer"]))
    assert stored()["questions"][3]["answer"] == "Steam / Fog / Ice"


def test_choices_that_ask_are_no_questions_under_rounds(cli):
    rows = [(f"Ask about the {x[1]}.", "What is it?", "What it is?", "Is what?") for x in PLAIN]
    ran = cli("import", typed("{n}. {0}\na) {2}\nb) {1}\nc) {3}\nAnswer: b\n\n", rows))
    assert_as_typed(ran, rows, choices=True)


@pytest.mark.parametrize("count", ["", "{n}. "])
@pytest.mark.parametrize(
    ("label", "note"),
    [
        ("Explanation:\n", "1. Look at it.\n2. Think it over.\n3. Decide."),
        ("Solution:\n", "Step 1: Look at it.\nStep 2: Think it over."),
        ("Explanation:\n", "A. Not so.\nB. Just so.\nC. Not at all."),
        ("Explanation: ", "Think.\nOption A: not so.\nOption B: just so."),
        ("Solution: ", "It follows from what was said in the lesson."),
    ],
)
def test_a_list_below_the_key_is_its_explanation(cli, count, label, note):
    shape = f"{count}{{0}}\nA. {{2}}\nB. {{1}}\nC. {{3}}\nAnswer: B\n{label}{note}\n\n"
    assert_as_typed(cli("import", typed(shape, PLAIN)), PLAIN, choices=True)
    assert {q["note"] for q in stored()["questions"]} == {note}


def test_a_worked_solution_does_not_outweigh_a_star(cli):
    shape = (
        "{n}. {0}\na) {2}\n*b) {1}\nc) {3}\nSolution: It follows from lesson {n} of the book.\n\n"
    )
    assert_as_typed(cli("import", typed(shape, PLAIN)), PLAIN, choices=True)
