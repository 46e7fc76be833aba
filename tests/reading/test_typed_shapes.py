"""The many ways in which people type a quiz, each from the file to the deck."""

from pathlib import Path

import pytest

from tests.importing.sheets import stored

QUIZ = [
    ("Which tree bears acorns?", ["Ash", "Oak", "Elm", "Yew"], 1),
    ("What is the capital of Peru?", ["Lima", "Quito", "La Paz", "Bogota"], 0),
    ("How many legs has a crab?", ["6", "8", "10", "12"], 2),
    ("The largest planet is", ["Mars", "Venus", "Saturn", "Jupiter"], 3),
    ("In 1066, who won at Hastings?", ["Harold", "William", "Alfred", "Canute"], 1),
    ("Who wrote Emma?", ["Jane Austen", "Mary Shelley", "George Eliot", "A. A. Milne"], 0),
]


def type_out(shape, name="quiz.txt", quiz=QUIZ):
    """A part between ¶ is typed for each question, and one in «» for each choice.

    Within «», what follows ¦ is for the right choice.
    """

    def filled(part, n, question, choices, right):
        why = f"Everybody learns this at school, on page {n} of the book"
        values = {"n": n, "q": question, "a": choices[right], "c": choices, "why": why}
        values |= {"K": "ABCD"[right], "p": right + 1, "all": ", ".join(choices)}
        before, _, rest = part.partition("«")
        each, _, after = rest.partition("»")
        forms = each.split("¦")
        listed = (
            forms[-(at == right)].format(x=x, L="ABCD"[at], i=at + 1)
            for at, x in enumerate(choices)
        )
        return before.format(**values) + "\n".join(listed if each else ()) + after.format(**values)

    lines = [
        filled(part, n, *question)
        for part in shape.split("¶")
        for n, question in enumerate(quiz if "{" in part else quiz[:1], 1)
    ]
    Path(name).write_text("\n".join(lines), encoding="utf-8")
    return name


def assert_read(ran, choices):
    assert ran.status == 0, ran.text
    read = [(q["question"], q["answer"], {*q.get("choices", ())}) for q in stored()["questions"]]
    assert read == [(q, each[right], {*each} if choices else set()) for q, each, right in QUIZ]


@pytest.mark.parametrize(
    "shape",
    [
        "{q}\n\t{a}",
        "{q}\n{a}",
        "{q}::{a}",
        "Question\n{q}\nAnswer\n{a}",
        "{q} [{a}]",
        "{q} ({a})",
        "{n}. {q} ....... {a}",
        "question={q}\nanswer={a}\n",
        "{n} {q}¶Answers¶{n} {a}",
        "Mixed bag¶{q}¶\nAnswers to it¶{a}",
    ],
)
def test_plain_answers(cli, shape):
    assert_read(cli("import", type_out(shape)), choices=False)


@pytest.mark.parametrize(
    "shape",
    [
        "{q}\n«0 {x}¦1 {x}»\n",
        "Q: {q}\n«A: {x}¦A: *{x}»",
        "{q} Option A: {c[0]} Option B: {c[1]} Option C: {c[2]} Option D: {c[3]} Key: {K}",
        "?{q}\n«-{x}¦+{x}»",
        "#{q}\n«{x}¦>{x}»",
        "{q}\n====\n«{x}\n====¦#{x}\n====»\n++++",
        "#QUESTION\n{q}\n#OPTIONS\n«{L}) {x}»\n#ANSWER {K}",
        "Question {n}\n{q}\n«{x}¦{x}--»\n{why}\n",
        "{q}\n{all}\nAnswer: {a}\n",
        "{q}\n«{i}. {x}»\n{p}\n",
        "Question: {q}\n«Answer {i}: {x}»\nCorrect: {p}\n",
        "Question: {q}\n«Wrong: {x}¦Right: {x}»\n",
        "Question: {q}\nOptions:\n«{L}. {x}»\nAnswer: {K}\n",
        "{n}. {q}\n«{L}) {x}»\nView Answer\nAnswer: {K}\n",
        "{n}. {q}\n«{L}) {x}»\nAnswer: {K}\nNote: {why}\nA) is not\nB) may be\n",
        "{n}. {q}\n«{L}) {x}»\nANS: {K} PTS: 1\n",
        "{n}. {q}\nA) {c[0]}  C) {c[2]}\nB) {c[1]}  D) {c[3]}\nAnswer: {K}",
        "{n}. {q}\n«{L}. {x}»\n¶Answer key:¶{n}-{K}",
        "{n}. {q}\n«{L}. {x}»\n¶Answers¶{K}",
        "{n}. {q}\n«{L}. {x}»\n¶Answers¶{n}. {K} - {why}",
        "{n}. {q}\n«{L}. {x}»\n¶Answers: 1.B, 2.A, 3.C, 4.D, 5.B, 6.A",
        '- question: "{q}"\n  options:\n«    - "{x}"»\n  answer: "{a}"',
    ],
)
def test_choices(cli, shape):
    assert_read(cli("import", type_out(shape)), choices=True)


@pytest.mark.parametrize(
    "shape",
    [
        "{n}. {q} **{a}**",
        "* {q}\n    > {a}",
        "{n}. {q}\n   _{a}_\n",
        "{n}. {q}\n<details><summary><b>Answer</b></summary>\n{a}\n</details>\n",
        "# Quiz\n\n| # | Question | Answer |\n|---|:--|--:|¶| {n} | {q} | **{a}** |",
        "1. {q}\n«    1. {x}¦    1. **{x}**»",
        "{n}. {q}\n«{L}. {x}»\n¶## Answers\n\n| Q | Answer |\n|---|---|¶| {n} | {K} |",
    ],
)
def test_markdown(cli, shape):
    assert_read(cli("import", type_out(shape, "quiz.md")), choices="«" in shape)


def test_choices_on_the_line_of_their_question_with_the_right_one_again(cli):
    asked = [each for each in QUIZ if "?" in each[0]]
    assert cli("import", type_out("{q} {all}, {a}", quiz=asked)).status == 0
    assert [q["answer"] for q in stored()["questions"]] == [c[right] for _, c, right in asked]


def test_notes_among_the_questions_are_asked_about_and_join_no_answer(cli):
    path = Path(type_out("{q} - {a}"))
    path.write_text(path.read_text().replace("Lima", "Lima\nEverybody learns it.\nOr they should."))
    found = cli("import", path, "--json").json["findings"]
    (fix,) = next(each["fixes"] for each in found if each["kind"] == "ambiguous")
    ran = cli("import", "quiz.txt", *fix["options"])
    assert [q["answer"] for q in stored()["questions"]] == [c[right] for _, c, right in QUIZ]
    assert "Everybody learns" in ran.text


def test_a_numbered_title_is_a_category(cli):
    rounds = "1. Nature\n\n1. Which tree bears acorns?\nOak\n\n2. Towns\n\n1. Where is Lima?\nPeru"
    assert cli("import", type_out(rounds)).status == 0
    assert [q["category"] for q in stored()["questions"]] == ["Nature", "Towns"]


LONG = "In 1066, after a long day of fighting on a hill in the south, who"
SLIPS = {
    "a title": lambda text: f"Friday Quiz\nBy Sam\n\nHow much do you know? No phones!\n\n{text}",
    "a farewell": lambda text: f"{text}\n\nThanks for playing\nSee you soon",
    "a wrapped question": lambda text: text.replace("In 1066, who ", f"{LONG}\n"),
    "a missing number": lambda text: text.replace("5. In", "In"),
}


@pytest.mark.parametrize("slip", SLIPS)
@pytest.mark.parametrize(
    "shape", ["{n}. {q}\n\t{a}", "{n}. {q}\n«- {x}¦- *{x}»\n", "{q}\n«{x}»\n{p}\n", "{q}\n\t{a}"]
)
def test_a_slip_changes_no_question(cli, shape, slip):
    path = Path(type_out(shape))
    path.write_text(SLIPS[slip](path.read_text()))
    ran = cli("import", path)
    assert ran.status == 0, ran.text
    read = [
        (q["question"].replace(LONG, "In 1066, who"), q["answer"]) for q in stored()["questions"]
    ]
    assert read == [(question, each[right]) for question, each, right in QUIZ]


@pytest.mark.parametrize("order", [1, -1])
def test_a_statement_at_either_end_is_kept(cli, order):
    quiz = [("The side that is not the left is the", ["Right"], 0), *QUIZ][::order]
    assert cli("import", type_out("{q}\n{a}\n", quiz=quiz)).status == 0
    assert [q["answer"] for q in stored()["questions"]] == [c[right] for _, c, right in quiz]


def test_a_key_is_told_from_choices_that_are_numbers_with_no_question_marks(cli):
    sums = [
        (f"Count the corners of shape {n}", [str(n + step) for step in range(4)], at)
        for n, at in zip((1, 3, 2, 5, 4), (3, 0, 1, 2, 3), strict=True)
    ]
    assert cli("import", type_out("{q}\n«{x}»\n{p}", quiz=sums)).status == 0
    assert [q["answer"] for q in stored()["questions"]] == [each[at] for _, each, at in sums]


@pytest.mark.parametrize("first", ["QUESTION", "{n}."])
@pytest.mark.parametrize("label", ["ANSWER", "Correct answer", "Oikea vastaus"])
def test_a_label_that_every_question_has_needs_no_colon(cli, first, label):
    assert_read(cli("import", type_out(f"{first} {{q}}\n{label} {{a}}\n")), choices=False)


def test_a_number_in_words_is_no_answer_in_any_language(cli):
    counts = ("eins", "zwei", "drei", "vier", "fünf")
    blocks = (f"Frage {x}\nWas liegt in Fach {x}?\nAntwort {x}\nDing {x}\n" for x in counts)
    Path("quiz.txt").write_text("\n".join(blocks), "utf-8")
    assert cli("import", "quiz.txt").status == 0
    assert [q["answer"] for q in stored()["questions"]] == [f"Ding {x}" for x in counts]


def test_choices_that_were_shuffled_with_their_letters(cli):
    shape = "{n}. {q}\nC) {c[2]}\nA) {c[0]}\nD) {c[3]}\nB) {c[1]}\nAnswer: {K}\n"
    assert_read(cli("import", type_out(shape)), choices=True)


def test_the_third_letter_may_be_spelt_s_and_a_label_have_apostrophes(cli):
    path = Path(type_out("{n}.{q}\n«{L}. {x}»\nTo'g'ri javob: {K}\n"))
    path.write_text(path.read_text("utf-8").replace("\nC.", "\nS.").replace(": C", ": S"), "utf-8")
    assert_read(cli("import", path.name), choices=True)


def test_two_columns_of_choices_under_a_label(cli):
    shape = "{n}. {q}\nOptions:\nA) {c[0]}\tC) {c[2]}\nB) {c[1]}\tD) {c[3]}\nAnswer: {K}\n"
    assert_read(cli("import", type_out(shape)), choices=True)


def test_a_round_is_no_part_of_the_category_beside_it(cli):
    shape = "Question: {q}\nAnswer: {a}\nCategory: Mixed\nRound: Round {p}\n"
    assert_read(cli("import", type_out(shape)), choices=False)
    assert {q["category"] for q in stored()["questions"]} == {"Mixed"}


@pytest.mark.parametrize(
    "shape", ["?{q}\n«= {x}¦+ {x}»", "1. {q}\n«    - {L}) {x}»\n    - **Answer:**{K}\n"]
)
def test_signs_that_are_no_part_of_a_choice(cli, shape):
    assert_read(cli("import", type_out(shape)), choices=True)


def test_an_unread_line_above_an_unlabelled_answer_is_asked_about(cli):
    lists = ("Ash Oak Elm Yew", "Tin Iron Gold Zinc", "Po Nile Don Ob", "Kit Pup Cub Colt")
    masks = ("0 1 0 0", "0 0 1 0", "1 0 0 0", "0 0 0 1")
    blocks = [(f"What is in drawer {n}?", masks[n % 4], f"{lists[n % 4]}{n}") for n in range(9)]
    Path("quiz.txt").write_text("".join(f"{q}\n1\n{mask}\n{all_}\n" for q, mask, all_ in blocks))
    ran = cli("import", "quiz.txt")
    assert ran.status == 1 and 'start each answer with "A:"' in " ".join(ran.text.split())
    Path("quiz.txt").write_text("".join(f"{q}\n1\n{mask}\nA: Oak\n" for q, mask, _ in blocks))
    assert cli("import", "quiz.txt").status == 0
    assert {q["answer"] for q in stored()["questions"]} == {"Oak"}
