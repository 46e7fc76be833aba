"""Files with a habit of their own: a sign, a label or a separator that only its use explains."""

import json
from pathlib import Path
from zipfile import ZipFile

import pytest

from cardsmith.ingest.cells import Cell
from tests.importing.sheets import stored, write
from tests.reading.books import answers, clean, read

QUIZ = [
    ("Which of these is a metal?", ["Wood", "Iron", "Glass", "Clay"], 1),
    ("What is a young hare called?", ["Leveret", "Kit", "Cub", "Foal"], 0),
    ("Which river runs through Cairo?", ["Congo", "Niger", "Nile", "Volta"], 2),
    ("Which planet has the widest rings?", ["Mars", "Venus", "Earth", "Saturn"], 3),
    ("Who wrote the novel Emma?", ["Eliot", "Austen", "Woolf", "Gaskell"], 1),
    ("How many legs has a crab?", ["6", "8", "10", "12"], 2),
]
STATEMENTS = [(f"Entry {'I' * n} of our register names", *q[1:]) for n, q in enumerate(QUIZ, 1)]
UNEVEN = [(q, c[: 3 + (p in (0, 3))], p) for q, c, p in QUIZ]


def signed(choices, place, right, wrong="{}"):
    return [(right if n == place else wrong).format(x, "abcd"[n]) for n, x in enumerate(choices)]


def lettered(choices, form="{1}) {0}"):
    return signed(choices, -1, "", form)


FORMS = {
    "sign before": lambda n, q, c, p: [q, *signed(c, p, ">{}"), ""],
    "sign in cells": lambda n, q, c, p: [",".join([q, *signed(c, p, "={}")])],
    "plus and minus": lambda n, q, c, p: [q, *signed(c, p, "+{}", "-{}"), ""],
    "sign before the letter": lambda n, q, c, p: [q, *signed(c, p, ">{1}) {0}", "{1}) {0}")],
    "arrow": lambda n, q, c, p: [f"{n}. {q}", *signed(c, p, "{1}) {0} <--", "{1}) {0}")],
    "remark and key": lambda n, q, c, p: [q, str(p), *signed(c, p, "{} (YEP)"), ""],
    "number for a letter": lambda n, q, c, p: [q, *lettered(c), str(p + 1)],
    "counter above": lambda n, q, c, p: [str(n), q, *lettered(c), str(p + 1)],
    "flags under letters": lambda n, q, c, p: [q, *signed(c, p, "{1} {0}\n1", "{1} {0}\n0")],
    "counter in brackets": lambda n, q, c, p: [
        *["Our quiz", ""] * (n == 1),
        *(f"({n})", q, *lettered(c), f"Answer: {c[p]}", ""),
    ],
    "bare labels in some": lambda n, q, c, p: [
        *["Question;Answer;Options"] * (n == 1),
        ";".join([q, c[p], "|".join(lettered(c, "{1} {0}") if n % 2 else c)]),
    ],
    "label with no colon": lambda n, q, c, p: [q, *lettered(c), f"Answer {'ABCD'[p]}"],
    "unknown labels": lambda n, q, c, p: [f"Zog: {q}", *lettered(c), f"Wib: {'ABCD'[p]}", ""],
    "count on top": lambda n, q, c, p: [*["6"] * (n == 1), q, *c, str(p + 1)],
    "title on top": lambda n, q, c, p: [*["My quiz", ""] * (n == 1), q, *c, c[p], ""],
    "spaced labels": lambda n, q, c, p: [";".join([q, *lettered(c, "{1} ) {0}"), "abcd"[p]])],
    "last labels": lambda n, q, c, p: [";".join([q, *c[:2], *lettered(c)[2:], "abcd"[p]])],
    "flag first": lambda n, q, c, p: [f"{q},", *signed(c, p, "1,{}", "0,{}"), ","],
    "tagged rows": lambda n, q, c, p: [f"Q|{q}", *signed(c, p, "A|{}|V", "A|{}|X|Not so"), ""],
    "Brightspace": lambda n, q, c, p: [
        *("NewQuestion,MC,,", f"ID,X-{n},,", f"QuestionText,{q},,", "Points,1,,"),
        *signed(c, p, "Option,100,{},", "Option,0,{},"),
        *["Hint,Think hard,,"] * (n == 2),
    ],
    "ticks and crosses": lambda n, q, c, p: [
        *["Question,Option,Correct"] * (n == 1),
        *signed(c, p, q + ",{},✓", q + ",{},x"),
    ],
    "terminal colours": lambda n, q, c, p: [",".join([f"\x1b[1;31m{q}\x1b[0m", *c, "ABCD"[p]])],
    "keys again at the end": lambda n, q, c, p: [
        *(f"{n}. {q}", *lettered(c), f"Answer: {'ABCD'[p]}", ""),
        *["Answers:", *(f"{i}. {'ABCD'[x[2]]}" for i, x in enumerate(QUIZ, 1))] * (n == 6),
    ],
    **{
        f"parted by {mark}": lambda n, q, c, p, mark=mark: [mark.join([q, *c, str(p + 1)])]
        for mark in ("@", "~", "/", ":", "||")
    },
}
OTHERS = {
    "remark": (QUIZ[:5], lambda n, q, c, p: [q, *signed(c, p, "{} - that one"), ""]),
    "uneven with keys": (UNEVEN, lambda n, q, c, p: [q, *c, str(p + 1), ""]),
    "uneven with flags": (UNEVEN, lambda n, q, c, p: [q, *signed(c, p, "{}\n1", "{}\n0"), ""]),
    "statements apart": (STATEMENTS, lambda n, q, c, p: [q, *c, str(p + 1), ""]),
    "statements counted": (STATEMENTS, FORMS["counter above"]),
    "one statement": (
        [*QUIZ[:3], STATEMENTS[3], *QUIZ[4:]],
        lambda n, q, c, p: [q, *(f"{i}. {x}" for i, x in enumerate(c, 1)), str(p + 1)],
    ),
    "like a heading": (
        [*QUIZ[:5], ("Card A of the pack shows", *QUIZ[5][1:])],
        FORMS["counter above"],
    ),
}
CASES = {name: (QUIZ, form) for name, form in FORMS.items()} | OTHERS


def imported(cli, quiz, form):
    lines = [line for n, each in enumerate(quiz, 1) for line in form(n, *each)]
    Path("quiz.txt").write_text("\n".join(lines), encoding="utf-8")
    ran = cli("import", "quiz.txt")
    assert ran.status == 0, ran.text
    return [(q["question"], q["answer"], set(q.get("choices", ()))) for q in stored()["questions"]]


@pytest.mark.parametrize("case", CASES)
def test_choices(cli, case):
    quiz, form = CASES[case]
    assert imported(cli, quiz, form) == [(q, c[p], set(c)) for q, c, p in quiz]


@pytest.mark.parametrize(("quiz", "form"), [(QUIZ, "Zog: {}\nWib: {}"), (STATEMENTS, "{}\n{}")])
def test_pairs_of_lines(cli, quiz, form):
    found = imported(cli, quiz, lambda n, q, c, p: [form.format(q, c[p]), ""])
    assert found == [(q, c[p], set()) for q, c, p in quiz]


def test_a_sign_in_a_few_questions_is_their_text():
    rows = [[q, *(signed(c, 0, "+{}") if p == 1 else c), "ABCD"[p]] for q, c, p in QUIZ]
    assert "+Wood" in clean(rows).questions[0].choices


def test_an_answer_beside_its_question_may_run_on(cli):
    found = imported(cli, QUIZ, lambda n, q, c, p: [f"{q} {c[p]}", *["or so they say"] * (n == 3)])
    assert found[2][:2] == (QUIZ[2][0], "Nile or so they say")


def test_the_odd_fill_out_marks_a_choice():
    def row(q, c, p):
        return [q, *(Cell(x, fill="#00ff00" if n == p else "#ffff00") for n, x in enumerate(c))]

    assert answers(read([row(*each) for each in QUIZ])) == [c[p] for _, c, p in QUIZ]


def test_one_stray_key_does_not_outweigh_the_fills():
    def row(q, c, p):
        filled = (Cell(x, fill="#00ff00" * (n == p)) for n, x in enumerate(c))
        return [q, *filled, *["C"] * (c[p] == "Nile")]

    rows = [["Question", *(f"Choice {x}" for x in "ABCD"), "Answer"], *(row(*x) for x in QUIZ)]
    assert answers(read(rows)) == [c[p] for _, c, p in QUIZ]


def test_one_stray_cell_is_no_column_of_keys():
    rows = [[f"{n}: {q}", *c] for n in range(3) for q, c, _ in QUIZ]
    rows[4].append(rows[4][2])
    assert [f.kind for f in read(rows).findings if f.severity == "error"] == ["ambiguous"]


def test_initials_are_no_labels():
    names = ["A. Moss", "Ida Fern", "C. Reed", "Tom Ash"]
    rows = [[q, *c, "ABCD"[p]] for q, c, p in [*QUIZ, ("Who keeps our bees?", names, 2)]]
    assert set(clean(rows).questions[-1].choices) == set(names)


def test_verdicts_before_their_statements_are_no_choices():
    rows = [[str(p == 1).upper(), f"{q} {c[0]}."] for q, c, p in STATEMENTS]
    reading = read([["Answer", "Question"], ["Round one"], *rows[:3], ["Round two"], *rows[3:]])
    assert answers(reading) == [row[0] for row in rows]


def test_a_programs_button_labels_are_no_question(cli):
    records = [{"question": q, "answer": c[p]} for q, c, p in QUIZ]
    Path("q.json").write_text(json.dumps({"all": records, "labels": {"question": "Frage"}}))
    assert cli("import", "q.json").status == 0 and len(stored()["questions"]) == len(QUIZ)


@pytest.mark.parametrize("field", ["Question", "Answer"])
def test_an_exported_extra_column_may_share_a_header(cli, field):
    rows = [[q, c[p], f"What is in drawer {n}?"] for n, (q, c, p) in enumerate(QUIZ)]
    cli("import", write(rows, ["Question", "Answer", "Spare"]), "--map", f"{field}=C")
    before = [(q["question"], q["answer"]) for q in stored()["questions"]]
    cli("export", "xlsx")
    assert cli("import", "deck.xlsx", "-o", "again.json").status == 0
    assert [(q["question"], q["answer"]) for q in stored("again.json")["questions"]] == before


def test_coloured_letters_mark_a_choice_in_word(cli):
    def paragraph(text, colour):
        run = f'<w:rPr><w:color w:val="{colour}"/></w:rPr><w:t>{text}</w:t>'
        return f"<w:p><w:r>{run}</w:r></w:p>"

    body = "".join(
        paragraph(text, ["FF0000", "00B050"][n % 2] if at == p else "222222")
        for n, (q, c, p) in enumerate(QUIZ)
        for at, text in enumerate([q, *lettered(c)], -1)
    )
    space = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    with ZipFile("quiz.docx", "w") as file:
        document = f'<w:document xmlns:w="{space}"><w:body>{body}</w:body></w:document>'
        file.writestr("word/document.xml", document)
    assert cli("import", "quiz.docx").status == 0
    assert [q["answer"] for q in stored()["questions"]] == [c[p] for _, c, p in QUIZ]
