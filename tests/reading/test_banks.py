"""Shapes that question banks come in, where the likeliest reading is not the right one."""

from pathlib import Path

import pytest

from tests.importing.sheets import kinds, stored, write
from tests.reading.books import answers, clean, groups, read, says, sheet
from tests.reading.test_habits import QUIZ, lettered
from tests.reading.test_unexplained import RIGHT, deck

HEADER = ["Question", *(f"Option {x}" for x in "ABCD"), "Answer"]
WHY = "as our guide explains"


@pytest.mark.parametrize(
    "key",
    [
        "{text} ({why})",
        "{text} - {why}",
        "{text}. {why}",
        "{letter} - {why}",
        "{letter}. {text} ({why})",
        "The right answer is {letter}. {why}",
    ],
)
@pytest.mark.parametrize("count", [2, 6])
def test_a_remark_after_the_key_is_the_note(cli, key, count):
    plain = "{letter}" if "{letter}" in key else "{text}"
    rows = [
        [q, *c, (key if n < count else plain).format(text=c[p], letter="ABCD"[p], why=WHY)]
        for n, (q, c, p) in enumerate(QUIZ)
    ]
    assert deck(cli, write(rows, HEADER)) == RIGHT
    assert [q.get("note") for q in stored()["questions"]] == [WHY] * count + [None] * (6 - count)


def test_a_remark_goes_before_the_rows_own_note():
    rows = [[q, *c, f"{c[p]} ({WHY})", "Ask twice."] for q, c, p in QUIZ]
    assert clean([[*HEADER, "Note"], *rows]).questions[0].note == f"{WHY}\nAsk twice."


@pytest.mark.parametrize(
    "key", ["{text} ({letter})", "{letter} - {text}", "It is {letter}.", "{text}\n{letter}, {text}"]
)
def test_a_key_that_is_said_twice_has_no_remark(key):
    found = clean([HEADER, *([q, *c, key.format(text=c[p], letter="ABCD"[p])] for q, c, p in QUIZ)])
    assert [(q.answer, q.note) for q in found.questions] == [(c[p], "") for _, c, p in QUIZ]


@pytest.mark.parametrize(
    "key", ["Iron (Glass)", "Iron - Glass", "B - Glass", "b) Glas", "A.D. 43", "A, F", "Iron (C)"]
)
def test_a_remark_that_names_another_choice_is_an_error(key):
    rows = [[q, *c, f"{'ABCD'[p]} - {WHY}"] for q, c, p in QUIZ]
    rows[0][-1] = key
    assert "is not one of the choices" in says(read([HEADER, *rows]))


@pytest.mark.parametrize(
    "keys",
    [["QQ==", "Qg==", "Qw==", "RA=="], [f"Look it up on page {n}, {WHY} it" for n in range(6)]],
)
def test_answers_that_are_nothing_like_the_choices_are_asked_about(cli, keys):
    file = write([[q, *c, keys[n % len(keys)]] for n, (q, c, _) in enumerate(QUIZ)], HEADER)
    assert "ambiguous" in kinds(cli("import", file, "--json"))


@pytest.mark.parametrize("answer", ["The {0} one", "{0} (old)", "Vitamin {1}"])
def test_answers_beside_wrong_options_are_taken_as_they_are(answer):
    rows = [
        [q, *(answer.format(x, "KLM"[n]) for n, x in enumerate(c[1:])), "", answer.format(c[0], x)]
        for (q, c, _), x in zip(QUIZ, "ABCABC", strict=True)
    ]
    rows += [[f"Is {n} a prime number?", "False", "", "", "", "True"] for n in (2, 3, 5, 7, 11)]
    assert answers(clean([HEADER, *rows])) == [row[-1] for row in rows]


@pytest.mark.parametrize("names", [("o", "p"), ("label", "text")])
def test_each_choice_may_have_its_label_in_a_column(cli, names):
    header = ["answer", "wording", *(f"{name}{n}" for n in range(1, 5) for name in names)]
    rows = [
        [p + 1, q, *(x for n, each in enumerate(c, 1) for x in (f"({n})", each))]
        for q, c, p in QUIZ
    ]
    assert deck(cli, write(rows, header)) == RIGHT


def test_numbered_clues_that_hold_the_answer_are_choices(cli):
    header = ["question", "p1", "p2", "p3", "p4", "réponse"]
    assert deck(cli, write([[q, *c, c[p]] for q, c, p in QUIZ], header)) == RIGHT


def test_a_key_in_capitals_outweighs_a_few_slips():
    rows = [
        [f"{q[:-1]} on day {n}?", *(x + "s" * n for x in c), (c[p] + "s" * n).upper()]
        for n in range(3)
        for q, c, p in QUIZ
    ]
    for row in rows[::4]:
        row[-1] += "X"
    found = read(rows)
    assert len(found.questions) == 13 and "more than one way" not in says(found)


def test_statements_may_come_before_the_questions_with_choices():
    facts = [[f"Drawer {n} of our museum holds only old coins.", "TF"[n % 2]] for n in range(24)]
    rows = [
        [f"{q[:-1]} on day {n}?", " ".join(lettered(c)), "ABCD"[p]]
        for n in range(4)
        for q, c, p in QUIZ
    ]
    assert answers(read([*facts, *rows])) == [*"TF" * 12, *[c[p] for _, c, p in QUIZ] * 4]


def test_sorted_chapters_are_no_rolls():
    chapters = [1] * 20 + [n for n in range(2, 12) for _ in range(3)]
    rows = [[c, f"What is kept in drawer {n}?", f"Item {n}"] for n, c in enumerate(chapters)]
    assert not any(groups(read(rows)))


def test_examples_beside_a_word_list_are_not_its_questions():
    words = ["talo house", "koira dog", "kissa cat", "puu tree", "kivi stone", "vesi water"]
    rows = [
        [a, b, f"Tuo on minun oma {a}.", f"That is my own {b}."] for a, b in map(str.split, words)
    ]
    found = read([["finnish", "english", "example", "example_translation"], *rows])
    assert answers(found) == [row[1] for row in rows]


def test_a_text_under_a_table_of_choices_is_no_question():
    rows = [[f"Entry {n} of our register:", *c, "ABCD"[p]] for n, (_, c, p) in enumerate(QUIZ)]
    found = read(
        [
            HEADER,
            *rows,
            [],
            [],
            ["To do: was it so? Ask the librarian to look for it in the cellar."],
        ]
    )
    assert len(found.questions) == 6 and not says(found)
    assert "remark under the table" in says(found, "warning")


def test_irregular_lines_on_another_sheet_do_not_stop_a_clear_table():
    rows = [[q, c[p]] for q, c, p in QUIZ]
    parts = [[n, f"{n}01- {n}99: The law of the land, in its part {n}"] for n in range(1, 10)]
    parts[6][1] = "701-799 Papers of all other kinds"
    found = read(
        sheet([["Question", "Answer"], *rows]),
        sheet([["Code", "Field"], *parts, *([n] for n in range(10, 17))], "Fields"),
    )
    assert len(found.questions) == 6 and not says(found)


def test_a_label_in_every_record_is_not_printed(cli):
    names = ("Profile", "Usage", "Group", "Test", "Owner", "Campus", "Floor", "Room", "Desk")
    fields = [f"{name}: some" for name in names]
    fields += [f"Last {field}" for field in fields]
    records = [[q, *lettered(c), f"Answer: {'abcd'[p]}", *fields, ""] for q, c, p in QUIZ]
    Path("bank.txt").write_text("\n".join(x for each in records for x in each), encoding="utf-8")
    assert deck(cli, "bank.txt") == RIGHT
    assert not any("note" in q for q in stored()["questions"])
