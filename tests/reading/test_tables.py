"""Finding the table: headers, titles, sheets, and files with no header."""

import pytest

from cardsmith.ingest.cells import Cell
from cardsmith.model.errors import CardsmithError, UsageError
from tests.reading.books import (
    answers,
    ask,
    bold,
    cells,
    clean,
    groups,
    passed,
    read,
    says,
    sheet,
    text_file,
)

BODY = [[ask(1), "Pens"], [ask(2), "String"]]


@pytest.mark.parametrize(
    "header",
    [
        "QUESTION|ANSWER",
        "Q|A",
        "Q.|Ans:",
        "Questions|Answers",
        "question_text|correct_answer",
        "questionText|correctAnswer",
        "Question (max 120)|Answer (required)",
        "Quiz question|Right answer",
        "Trivia question|The answer",
        "Question|Correct",
        "Front|Back",
        "Term|Definition",
        "Clue|Word",
        "Puzzle|Answer",
        "Question|Outcome",
        "Kysymys|Vastaus",
        "K|V",
        "Fråga|Svar",
        "F|S",
        "Frage|Lösung",
        "Question|Reponse",
        "Pregunta|Respuesta correcta",
    ],
)
def test_header_names(header):
    reading = clean([header, *BODY])
    assert answers(reading) == ["Pens", "String"]
    assert reading.tables[0].header_row == 1


def test_summary_names_what_was_used_and_passed_over():
    reading = clean(f"""
        Spring quiz
        Questions|by the committee

        No.|Question|Answer|Author
        1|{ask(1)}|Pens|JK
        2
        No.|Question|Answer|Author
        3|{ask(2)}|String
        Total|2""")
    (table,) = reading.tables
    assert (table.header_row, table.questions) == (4, 2)
    assert table.columns == {"question": "B", "answer": "C"}
    for part in ("rows 1-2: above", "row 6: no question", "row 7: the header", "row 9", '"Author"'):
        assert part in passed(reading)
    assert [q.id for q in reading.questions] == ["", ""]


def test_second_table_has_its_own_columns():
    reading = clean(["Question|Answer", *BODY, "", "|Answer|Question", f"|Tape|{ask(3)}"])
    assert answers(reading) == ["Pens", "String", "Tape"]
    assert reading.questions[2].origin.locate("answer").cell == "Sheet1!B6"


def test_questions_that_resemble_a_header_are_read():
    reading = clean("""
        Question|Answer
        Question 1|Answer 1
        What is the opposite of an answer?|Question
        Q2|A2
        Which letter comes first?|A""")
    assert answers(reading) == ["Answer 1", "Question", "A2", "A"]


def test_header_far_down_is_found():
    reading = clean([*(["Read this first"] * 100), "Question|Answer", *BODY])
    assert reading.tables[0].header_row == 101


def test_header_sorted_into_the_middle():
    reading = read([*BODY, "Question|Answer", [ask(3), "Tape"]])
    assert answers(reading) == ["Pens", "String", "Tape"]
    assert "Move the header" in says(reading, "warning")


def test_one_question_above_the_header_is_named():
    reading = read(["Example", [ask(9), "Nine"], "Question|Answer", *BODY])
    assert (answers(reading), cells(reading, "warning")) == (["Pens", "String"], ["A2"])


def test_every_problem_comes_in_one_pass():
    reading = read(
        [
            "Roll|Question|Answer",
            [1, ask(1), ""],
            [2, "", "Pens"],
            [13, ask(3), Cell("#REF!", problem="It shows an error.")],
            ["", ask(4), "Tape"],
            [5, ask(5), "Glue"],
        ]
    )
    assert sorted(cells(reading)) == ["A4", "A5", "B3", "C2", "C4"]
    assert (answers(reading), reading.invalid, reading.fatal) == (["Glue"], 4, False)


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        (BODY, ["", ""]),
        ([row[::-1] for row in BODY], ["", ""]),
        ([[n, *row] for n, row in enumerate(BODY, 1)], ["", ""]),
        (["My quiz", *BODY], ["", ""]),
        ([["7-9", *BODY[0]], ["Red", *BODY[1]]], ["yellow", "red"]),
        ([[11, *BODY[0]], [2, *BODY[1]]], ["blue", "red"]),
        ([[*BODY[0], "Sport"], [*BODY[1], "Nature"]], ["Sports", "Nature"]),
        (["History", BODY[0], "Nature", BODY[1]], ["History", "Nature"]),
        ([[*BODY[0], "", *BODY[1]]], ["", ""]),
    ],
)
def test_no_header(rows, expected):
    reading = clean(rows)
    assert (answers(reading), groups(reading)) == (["Pens", "String"], expected)
    assert "no header row" in says(reading, "info")


def test_no_header_and_a_running_number_is_no_roll():
    rows = [[n % 10 + 1, ask(n), "Pens"] for n in range(30)]
    assert clean(rows).game.name == "quiz"
    assert clean([[n % 12 + 1, ask(n), "Pens"] for n in range(30)]).game.name == "moot"


def test_word_list_is_read_with_a_warning():
    reading = read(text_file("dog|koira\ncat|kissa\nred|punainen"))
    assert answers(reading) == ["koira", "kissa", "punainen"]
    assert "--map question=A --map answer=B" in says(reading, "warning")
    clean(text_file("dog|koira\ncat|kissa"), columns={"question": "A", "answer": "B"})


@pytest.mark.parametrize("header", [["Swali", "Jibu"], [bold("What we ask them"), bold("X")]])
def test_header_in_unknown_words_is_no_question(header):
    reading = read([header, *BODY])
    assert answers(reading) == ["Pens", "String"]
    assert "taken for a header" in says(reading, "warning")


@pytest.mark.parametrize(
    ("header", "option", "columns"),
    [
        ("Question|Left|Other", "--map answer=Other", {"answer": "Other"}),
        ("Question|Answer|Answer", "--map answer=C", {"answer": "C"}),
        ("Question|Answer|Correct answer", "--map answer=C", {"answer": "c"}),
        ("Foo|Bar|Baz", "--map answer=Baz", {"answer": "baz"}),
        ("", "--map answer=C", {"answer": "C"}),
    ],
)
def test_unclear_answer_names_the_option_that_settles_it(header, option, columns):
    rows = [header, [ask(1), "Pens", "Ink"], [ask(2), "String", "Wax"]]
    reading = read(rows)
    assert reading.fatal and not reading.questions
    assert option in says(reading)
    assert answers(read(rows, columns=columns)) == ["Ink", "Wax"]


def test_two_languages_must_be_chosen_between():
    rows = ["Question|Kysymys|Answer", [ask(1), "Mitä on laatikossa?", "Pens"]]
    assert "--map question=Kysymys" in says(read(rows))
    (question,) = clean(rows, columns={"question": "Kysymys"}).questions
    assert question.question == "Mitä on laatikossa?"


def test_map_finds_a_header_of_unknown_words_under_titles():
    rows = ["Lista|2024", "Testo|Esito|Fonte", "cane|dog|Libro"]
    columns = {"question": "Testo", "Answer": "esito", "source": "C"}
    (question,) = clean(rows, columns=columns).questions
    assert (question.question, question.answer, question.source) == ("cane", "dog", "Libro")


def test_map_mistakes():
    with pytest.raises(UsageError, match='Did you mean "question"'):
        read(BODY, columns={"qestion": "A"})
    reading = read(["Question|Answer", *BODY], columns={"note": "Remarks"})
    assert reading.fatal and "--map note=Remarks names no column" in says(reading)


def test_file_of_something_else_is_refused():
    good = text_file(["Question|Answer", *BODY])
    reading = read(good, text_file("Milk\nEggs", "shopping.csv"))
    assert reading.fatal and "shopping.csv" in says(reading)


def test_sheets_without_questions_are_passed_over():
    table = ["Question|Answer", [ask(3), "Tape"]]
    sheets = [
        sheet("Team|Score\nOwls|12\nBats|9", "Results"),
        sheet(["Question|Answer", *BODY], "Main"),
        sheet(table, "Example"),
        sheet(table, "Cut"),
        sheet(table, "2019", hidden=True),
    ]
    reading = read(*sheets)
    assert (answers(reading), groups(reading)) == (["Pens", "String"], ["", ""])
    assert all(f'"{name}"' in passed(reading) for name in ("Results", "Example", "Cut", "2019"))
    assert "--sheet 2019" in says(reading, "warning")
    assert answers(clean(*sheets, sheets=("2019", "cut"))) == ["Tape", "Tape"]
    with pytest.raises(CardsmithError, match='Did you mean "Main"'):
        read(*sheets, sheets=("Mian",))


def test_sheet_without_a_header_beside_one_with():
    reading = clean(sheet(["Question|Answer", *BODY]), sheet([[ask(3), "Tape"]], "Sheet2"))
    assert answers(reading) == ["Pens", "String", "Tape"]


def test_sheet_of_questions_without_answers_is_named():
    reading = read(sheet(["Question|Answer", *BODY]), sheet(["No.|Question", [1, ask(3)]], "More"))
    assert "no column of answers" in says(reading, "warning")


def test_stray_comma():
    rows = ["Question|Answer", *BODY, [ask(3), "Leeds", "England"], "In Leeds|what is a cob?|Bread"]
    reading = read(text_file(rows))
    assert (cells(reading, "warning"), cells(reading)) == (["C4"], ["C5"])
    assert answers(reading) == ["Pens", "String", "Leeds"]


def test_column_with_no_header_is_named():
    rows = ["Question|Answer", [ask(1), "Pens", "Blue ones"], [ask(2), "String", "Tangled"]]
    assert "--map note=C" in says(read(rows), "warning")
    assert clean(rows, columns={"note": "C"}).questions[1].note == "Tangled"


def test_count_beside_the_table_is_no_second_block():
    rows = [
        "Band|Question|Answer||Band|Questions",
        f"red|{ask(1)}|Pens||Red|1",
        f"blue|{ask(2)}|String||Green|0",
        "||||Blue|1",
    ]
    assert groups(clean(rows)) == ["red", "blue"]


def test_more_than_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr("cardsmith.ingest.understand.MAX_QUESTIONS", 2)
    clean(["Question|Answer", *BODY])
    with pytest.raises(CardsmithError, match="more than 2 questions"):
        read(["Question|Answer", *BODY, *BODY])


@pytest.mark.parametrize(
    "table",
    [
        "Category|Questions|Needed\nHistory|12|388\nSport|3|397",
        "No.|Round|Team|Score\n1|1|Owls|12\n2|1|Bats|9",
        "Question|Asked|Correct\n1|10|4\n2|10|7",
    ],
)
def test_sheet_of_figures_is_no_questions(table):
    reading = clean(sheet(["Question|Answer", *BODY]), sheet(table, "Progress"))
    assert answers(reading) == ["Pens", "String"] and "Progress" in passed(reading)


@pytest.mark.parametrize(
    "header", ["Q|Question|Answer", "Question|Text|Answer", "P|Question|Answer"]
)
def test_column_of_numbers_is_no_questions(header):
    reading = clean([header, *([n, *row] for n, row in enumerate(BODY, 1))])
    assert [q.question for q in reading.questions] == [ask(1), ask(2)]


@pytest.mark.parametrize(
    "rows",
    [
        [[1, ask(1)], [2, ask(2)]],
        [["History", ask(1)], ["Nature", ask(2)]],
    ],
)
def test_labels_are_never_taken_for_answers(rows):
    reading = read(rows)
    assert reading.fatal and not reading.questions


def test_remark_under_the_table():
    reading = read(["Question|Answer", *BODY, "", "Compiled by the committee", "All rights kept"])
    assert (cells(reading), cells(reading, "warning")) == ([], ["A5", "A6"])
    assert cells(read(["Question|Answer", *BODY, "", "Name a fish"])) == ["B5"]
    assert cells(read(["Question|Answer", *BODY, "Capital of Peru"])) == ["B4"]


def test_no_header_and_numbered_rounds_are_no_rolls():
    assert clean([[n // 3 + 1, ask(n), "Pens"] for n in range(30)]).game.name == "quiz"
    assert groups(clean([[n, ask(n), "Pens"] for n in (2, 8, 5)])) == ["red", "yellow", "green"]


@pytest.mark.parametrize("answer", ["1870s", "60s", "A4", "V8"])
def test_first_answer_is_not_mistaken_for_a_header(answer):
    rows = [["This is the answer that was written on the lid.", answer], *BODY]
    assert answers(clean(rows)) == [answer, "Pens", "String"]


def test_numbers_waiting_in_the_question_column():
    reading = clean(["Question|Answer", *BODY, "3.", "Q4"])
    assert "rows 4-5: no question or answer" in passed(reading)


def test_short_first_question_beside_a_category_is_no_header():
    rows = [["History", "Longest reign", "Louis XIV"], *(["Nature", *row] for row in BODY)]
    assert answers(clean(rows)) == ["Louis XIV", "Pens", "String"]


def test_comma_in_a_question_that_pushes_the_answer_into_an_empty_column():
    reading = read(text_file(["Question|Answer|Note", *BODY, "In Rome|who ruled?|Nero"]))
    assert cells(reading, "warning") == ["A4"]


def test_hidden_columns_and_conditional_colours_are_named():
    reading = clean(
        sheet(["Question|Answer", *BODY], hidden_columns=(range(1, 3),), has_rules=True)
    )
    assert answers(reading) == ["Pens", "String"]
    assert "Column B is hidden" in says(reading, "info")
    assert "conditional formatting" in passed(reading)
