"""Labels and numbers are taken off a typed line, and nothing else is."""

from pathlib import Path

import pytest

from tests.importing.sheets import stored
from tests.readers.test_documents import docx, paragraph, run
from tests.reading.test_typed_shapes import QUIZ, assert_read, type_out


def assert_kept(cli, shape, *more):
    """The usual questions, with these others among them, are read as they were typed."""
    quiz = [*QUIZ[:3], *((question, [answer], 0) for question, answer in more), *QUIZ[3:]]
    ran = cli("import", type_out(shape, quiz=quiz))
    assert ran.status == 0, ran.text
    read = [(q["question"], q["answer"]) for q in stored()["questions"]]
    assert read == [(question, each[right]) for question, each, right in quiz]


@pytest.mark.parametrize(
    "shape",
    [
        "{n}.- {q}\nAnswer: {a}",
        "{n} . {q}\nAnswer: {a}",
        "{n}/ {q}\n{a}\n",
        "Q-{n} {q}\nAns-{a}",
        "Q. {n}\n{q}\nAns={a}\n",
        "{n}. {q}\n(Answer: {a})",
        "{n}. {q}\n[Answer: {a}]",
        "{n}. {q} - Correct answer: {a}",
        "{n}. {q} (Correct answer: {a})",
        "Name: ________\nDate: ________\n¶{q}\n{a}\n",
        "{n}. {q}\n{a}\n¶That is the end of the quiz, so hand in your sheets.",
        "Question {n}\n\n{q}\n\n{a}\n¶That is the end of the quiz, so hand in your sheets.",
    ],
)
def test_plain_answers(cli, shape):
    assert_read(cli("import", type_out(shape)), choices=False)


@pytest.mark.parametrize(
    "shape",
    [
        "{n}. {q}\n«- {x}¦+{x}»\n",
        "{q}\n«- {x}¦*{x}»\n",
        "{n}. {q}\n«{L}) {x}» Answer: {K}\n",
        "{n}. {q}\n«{L}) {x}»\n✅ {a}\n",
    ],
)
def test_choices(cli, shape):
    assert_read(cli("import", type_out(shape)), choices=True)


@pytest.mark.parametrize("shape", ["Q. {q}\nA. {a}\n", "{n}. {q}\nAns. {a}", "{n}. {q}\n{a}\n"])
def test_an_answer_keeps_the_number_at_its_start(cli, shape):
    numbers = ("14 July", "3.14", "50%", "1,000", "2001: A Space Odyssey")
    assert_kept(cli, shape, *((f"What is on slide {n}?", x) for n, x in enumerate(numbers)))


@pytest.mark.parametrize("shape", ["{q}\nAnswer: {a}\n", "{q} - {a}"])
def test_true_or_false_is_no_label(cli, shape):
    assert_kept(cli, shape, ("True or false: bats are blind.", "False"))


def test_a_question_may_speak_of_its_answer(cli):
    quiz = [("Choose the correct answer: an acorn grows on", *QUIZ[0][1:]), *QUIZ[1:]]
    assert cli("import", type_out("{n}. {q}\n«{x}¦*{x}»\n", quiz=quiz)).status == 0
    assert stored()["questions"][0]["question"] == quiz[0][0]


def test_prose_under_an_unknown_label_after_each_answer_is_a_note(cli):
    assert_read(cli("import", type_out("Q: {q}\nA: {a}\nMotivation: {why}\n")), choices=False)
    assert all(q["note"].startswith("Everybody") for q in stored()["questions"])


@pytest.mark.parametrize(
    ("meant", "typed"), [("4. The", "4.\nThe"), ("c. Elm", "c Elm"), ("d. Yew", "d Yew")]
)
def test_a_slip_in_a_number_or_a_letter(cli, meant, typed):
    path = Path(type_out("{n}. {q}\na. {c[0]}\nb. {c[1]}\nc. {c[2]}\nd. {c[3]}\nAnswer: {K}\n"))
    path.write_text(path.read_text().replace(meant, typed))
    assert_read(cli("import", path), choices=True)


def test_lettered_choices_after_bulleted_ones(cli):
    statements = [(f"Drawer {n} holds", ["Pens", "Pins", "Pans"], n) for n in range(2)]
    quiz = [*QUIZ[:3], *QUIZ[4:], *statements]
    bulleted = Path(type_out("{q}\n«- {x}¦- {x}*»", quiz=quiz[:5])).read_text()
    lettered = Path(type_out("{q}\n«{L}) {x}¦{L}) {x}*»", quiz=statements)).read_text()
    Path("quiz.txt").write_text(f"{bulleted}\n{lettered}")
    assert cli("import", "quiz.txt").status == 0
    assert [q["answer"] for q in stored()["questions"]] == [each[at] for _, each, at in quiz]


def test_lettered_parts_of_one_question_make_no_outline(cli):
    Path("quiz.txt").write_text(
        "1. The largest planet is\nAnswer: Jupiter\n2. The smallest planet is\nAnswer: Mercury\n"
        "3. The red planet is\nAnswer: Mars\n4. The question that Hamlet asks is\n"
        "a) To be or not to be?\nb) Wherefore art thou?\nAnswer: a\n"
    )
    assert cli("import", "quiz.txt").status == 0
    assert [q["answer"] for q in stored()["questions"]][2:] == ["Mars", "To be or not to be?"]


def test_a_choice_in_red_where_everything_is_highlighted(cli):
    yellow, red = '<w:highlight w:val="yellow"/>', '<w:color w:val="FF0000"/>'
    body = []
    for question, choices, right in QUIZ:
        body += [paragraph(run(question, yellow), 0)]
        body += [paragraph(run(x, yellow + red * (n == right)), 1) for n, x in enumerate(choices)]
    Path("quiz.docx").write_bytes(docx(*body))
    assert_read(cli("import", "quiz.docx"), choices=True)


def test_two_lists_of_choices_under_one_question_are_warned_of(cli):
    path = Path(type_out("Question {n}\n{q}\n«{L}) {x}¦{L}) *{x}»"))
    path.write_text(path.read_text().replace("D) Yew", "D) Yew\nA) Fir\nB) Box"))
    assert '"Which tree bears acorns?" is not laid out like' in cli("import", path).text


@pytest.mark.parametrize("shape", ["Q: {q}\nA: {a}\n", "{n}. {q}\nAnswer: {a}\n"])
@pytest.mark.parametrize("answer", ["1=B, 2=A, 3=C", "1b, 2a, 3c", "2B, 3B, 4B"])
def test_the_answer_to_a_matching_question_is_no_list_of_keys(cli, shape, answer):
    assert_kept(cli, shape, ("Which go together?", answer))


def test_an_answer_between_stars_is_no_heading(cli):
    assert_kept(cli, "{n}. {q}\n{a}", ("How is bold italic typed?", "***so***"))


def test_an_answer_in_two_parts_loses_the_dash_before_it(cli):
    assert_kept(
        cli, "{n}. {q} - {a}", ("Who wrote of Pooh and of Peter?", "A. Milne and B. Potter")
    )


@pytest.mark.parametrize(
    "pairs",
    [
        [("The cat?", "o gato"), ("The dog?", "o cão"), ("The book?", "o livro")],
        [("Capital of Peru: ____", "Lima"), *((q, each[at]) for q, each, at in QUIZ)],
    ],
)
def test_an_article_is_no_bullet_and_a_gap_with_an_answer_no_form(cli, pairs):
    Path("quiz.txt").write_text("".join(f"{q}\n{a}\n\n" for q, a in pairs), encoding="utf-8")
    assert cli("import", "quiz.txt").status == 0
    assert [(q["question"], q["answer"]) for q in stored()["questions"]] == pairs


def test_a_numbered_list_may_be_the_answer_to_one_question(cli):
    quiz = [*QUIZ[:3], ("In which order?", ["1-B 2-A 3-C 4-F 5-E 6-D"], 0), *QUIZ[3:]]
    assert cli("import", type_out("{n}. {q}\nAnswer: {a}\n", quiz=quiz)).status == 0
    assert stored()["questions"][3]["answer"].split() == quiz[3][1][0].split()


def test_prose_that_means_nothing_without_its_label_is_no_note(cli):
    cli("import", type_out("Q: {q}\nA: {a}\nNever accept: any of the other kinds of tree\n"))
    assert not any(q.get("note", "").startswith("any") for q in stored()["questions"])


def test_one_question_may_have_answers_where_the_others_have_an_answer(cli):
    path = Path(type_out("{n}. {q}\nAnswer: {a}\n"))
    path.write_text(path.read_text().replace("Answer: ", "Answers:\n1. Elm\n2. ", 1))
    assert cli("import", path).status == 0
    assert stored()["questions"][0]["answer"].startswith("1. Elm\n2. ")
