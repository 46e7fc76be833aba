"""Typed quizzes, from the file to the stored deck."""

from pathlib import Path

import pytest

import cardsmith
from tests.importing.sheets import stored, write
from tests.reading.test_kinds import PAIRS, QUIZ

ORDER = ("The stone that floats is", ["Pumice", "Flint", "Slate", "Chalk"], 0)
NUMBER = ("How many legs has a crab?", ["6", "8", "10", "12"], 2)


def lettered(choices, marks="ABCD", after=". "):
    return [f"{mark}{after}{text}" for mark, text in zip(marks, choices, strict=True)]


FORMS = {
    "bare key": lambda n, q, c, p: [q, *lettered(c), "ABCD"[p]],
    "bare lines": lambda n, q, c, p: [f"A{n}", q, *c, "abcd"[p], "100"],
    "numbered choices": lambda n, q, c, p: [
        *(f"Q{n}. {q}", *lettered(c, "1234", ") "), f"Ans: {p + 1}", "")
    ],
    "key in brackets": lambda n, q, c, p: [
        f"{n}．{q}",
        " ".join(lettered(c, after="．")),
        f"【答案】{'ABCD'[p]}",
    ],
    "key first": lambda n, q, c, p: [q, "ABCD"[p], *c],
    "cyrillic key": lambda n, q, c, p: [q, *c, "АБВГ"[p]],
    "lookalike key": lambda n, q, c, p: [q, *lettered(c), f"ANSWER: {'АВСD'[p]}"],
    "flags": lambda n, q, c, p: [q, *(x for i, t in enumerate(c) for x in (t, str(int(i == p))))],
    "statements": lambda n, q, c, p: [q, *c, "ABCD"[p]],
    "colons": lambda n, q, c, p: [f"MCQ|{q}|{':::'.join(c)}|{p}"],
    "inside": lambda n, q, c, p: [f"{q} {' '.join(lettered(c, '1234', '-'))},{p + 1}"],
    "dots": lambda n, q, c, p: [f"Q. {q}", f"A. {c[p]}", ""],
    "dash": lambda n, q, c, p: [f"{n}. {q} - {c[p]}"],
    "star": lambda n, q, c, p: [f"{q}*{c[p]}"],
    "hashes": lambda n, q, c, p: [f"{q}#{', '.join(c)}#{c[p]}"],
}


@pytest.mark.parametrize("form", FORMS)
def test_typed_quiz(cli, form):
    quiz = [*QUIZ, ORDER, NUMBER]
    if form == "statements":
        quiz = [(f"The one of {q[6:-1]} is:", *rest) for q, *rest in quiz]
    lines = [line for n, each in enumerate(quiz, 1) for line in FORMS[form](n, *each)]
    Path("quiz.txt").write_text("\n".join(lines), encoding="utf-8")
    ran = cli("import", "quiz.txt")
    assert ran.status == 0, ran.text
    read = [(q["question"], q["answer"]) for q in stored()["questions"]]
    assert read == [(question, choices[place]) for question, choices, place in quiz]


def test_numbers_that_repeat_throughout_are_no_ids(cli):
    rows = [[n % 9 + 2, f"{n}. {PAIRS[n % 8][0]}", f"Item {n}"] for n in range(40)]
    assert cli("import", write(rows, ["ID", "Question", "Answer"])).status == 0
    assert stored()["questions"][0]["id"] == "q1"


def test_helper_columns_far_from_the_header_are_no_categories(cli):
    rows = [[*pair, "", "", "#VALUE!" if n == 3 else "ab"] for n, pair in enumerate(PAIRS)]
    assert cli("import", write(rows, ["문제", "정답"])).status == 0
    assert "category" not in stored()["questions"][0]


def test_records_as_a_script_writes_them(tmp_path):
    record = '{{\n question : "{}",\n options: [\n "{}",\n "Tin: no",\n ],\n correct: "{}",\n}},\n'
    pairs = [("Which metal rusts?", "Iron"), ("Which metal is liquid?", "Mercury")]
    path = tmp_path / "quiz.txt"
    path.write_text("".join(record.format(q, a, a) for q, a in pairs))
    questions = cardsmith.load_deck(path).questions
    assert [(q.question, q.answer) for q in questions] == pairs
    assert "Tin: no" in questions[0].choices
