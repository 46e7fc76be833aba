"""Multiple choice: where the options stand, how the key reads, and the printed order."""

from collections import Counter
from itertools import permutations

import pytest

from cardsmith.ingest.cells import Cell, Merge
from cardsmith.model.deck import Span
from tests.reading.books import answers, ask, bold, cells, clean, groups, passed, read, says, sheet

METALS, FISH = ["Wood", "Glass", "Iron"], ["Perch", "Wren", "Stoat"]


def keyed(first, second, header="Question|A|B|C|Answer"):
    return [header, [ask(1), *METALS, first], [ask(2), *FISH, second]]


def check(reading):
    assert answers(reading) == ["Iron", "Perch"]
    assert [sorted(q.choices) for q in reading.questions] == [sorted(METALS), sorted(FISH)]


@pytest.mark.parametrize(
    "keys",
    [
        ("Iron", "perch"),
        ("C", "a"),
        ("(c)", "A."),
        (3, 1),
        ("3.0", "1.0"),
        (2, 0),
        ("Option C", "Option A"),
        ("Answer 3", "Answer 1"),
        ("C) Iron", "A) Perch"),
        ("C", "Perch"),
    ],
)
def test_keys(keys):
    check(clean(keyed(*keys)))


@pytest.mark.parametrize(
    "header",
    [
        "Question|Option A|Option B|Option C|Correct",
        "Question|Answer 1|Answer 2|Answer 3|Correct answer",
        "Question|Answer A|Answer B|Answer C|Answer",
        "question|choice1|choice2|choice3|answer_index",
        "Q|A1|A2|A3|Key",
        "Question|1|2|3|Solution",
        "Question|Options|||Answer",
        "Question|Answers|||Correct",
        "Question|Answer|Answer|Answer|Correct",
        "Kysymys|Vaihtoehto 1|Vaihtoehto 2|Vaihtoehto 3|Oikea vastaus",
        "Frage|Antwort A|Antwort B|Antwort C|Richtig",
    ],
)
def test_headers_of_options(header):
    check(clean(keyed(3, 1, header)))


def test_header_of_two_rows():
    rows = keyed("C", "A", "Question|Choices|||Answer")
    check(clean(sheet([rows[0], "|A|B|C", *rows[1:]], merges=(Merge(1, 1, 1, 3),))))


@pytest.mark.parametrize(
    "form",
    [
        "{}|{}|{}",
        "{}; {}; {}",
        "{}, {}, {}",
        "{} / {} / {}",
        "{}\n{}\n{}",
        "a) {} b) {} c) {}",
        "A. {}\nB. {}\nC. {}",
        "(1) {}, (2) {}, (3) {}",
        '["{}", "{}", "{}"]',
        "['{}', '{}', '{}']",
    ],
)
@pytest.mark.parametrize("header", ["Question|Options|Answer", "Question|Answers|Correct"])
def test_options_in_one_cell(form, header):
    check(clean([header, [ask(1), form.format(*METALS), "C"], [ask(2), form.format(*FISH), "A"]]))


@pytest.mark.parametrize(
    "header", ["Question|A|B|C", "Question|Answer 1|Answer 2|Answer 3", "Question|Answer", ""]
)
def test_stars(header):
    check(clean([header, f"{ask(1)}|Wood|Glass|*Iron", f"{ask(2)}|Perch *|Wren|Stoat"]))


@pytest.mark.parametrize("header", ["Question|Choices", "Question|Answer"])
def test_stars_in_one_cell(header):
    check(clean([header, [ask(1), "Wood; Glass; *Iron"], [ask(2), "*Perch|Wren|Stoat"]]))


def test_star_in_a_plain_answer_stays():
    rows = ["Question|Answer", [ask(1), "*kwis"], [ask(2), "5*2; or 2*5"]]
    assert answers(clean(rows)) == ["*kwis", "5*2; or 2*5"]


@pytest.mark.parametrize("mark", [bold, lambda text: Cell(text, fill="#92d050")])
def test_right_option_in_bold_or_colour(mark):
    rows = [[ask(1), "Wood", "Glass", mark("Iron")], [ask(2), mark("Perch"), "Wren", "Stoat"]]
    reading = clean(["Question|A|B|C", *rows])
    check(reading)
    assert reading.game.name == "quiz" and not reading.questions[0].answer_emphasis


def test_emphasis_follows_the_trimmed_option():
    options = Cell("a) Wood b) *The Iron Man", emphasis=(Span(16, 24, italic=True),))
    (question,) = clean(["Question|Options", [ask(1), options]]).questions
    (span,) = question.answer_emphasis
    assert question.answer[span.start : span.end] == "Iron Man"


@pytest.mark.parametrize(
    "header",
    [
        "Question|Correct answer|Wrong answer 1|Wrong answer 2",
        "question|correct_answer|incorrect_answers/0|incorrect_answers/1",
        "Question|Correct|Wrong|Wrong",
        "Question|Answer|Option 2|Option 3",
    ],
)
def test_answer_beside_the_wrong_ones(header):
    check(clean([header, f"{ask(1)}|Iron|Wood|Glass", f"{ask(2)}|Perch|Wren|Stoat"]))


def test_no_header_with_a_key():
    check(clean(keyed("C", "A")[1:]))
    check(clean(keyed("Iron", "Perch")[1:]))


def test_options_with_no_key():
    rows = ["Question|Answer 1|Answer 2|Answer 3", f"{ask(1)}|Iron|Wood|Glass", [ask(2), *FISH]]
    assert "--map answer=B" in says(read(rows))
    check(clean(rows, columns={"answer": "B"}))


def test_key_beside_options_with_unknown_headers():
    rows = keyed("C", "A", "Question|Left|Middle|Far|Answer")
    check(clean(rows))
    check(clean(rows, columns={"choices": "B:D"}))


def test_key_that_is_both_a_text_and_a_position():
    rows = ["Question|A|B|C|Answer", [ask(1), 2, 3, 1, 3], [ask(2), 3, 1, 2, 1]]
    reading = read(rows)
    assert reading.fatal and cells(reading) == ["E2"]
    assert "--map answer=Answer" in says(reading) and "--map key=Answer" in says(reading)
    assert answers(clean(rows, columns={"answer": "Answer"})) == ["3", "1"]
    assert answers(clean(rows, columns={"key": "Answer"})) == ["1", "3"]
    assert answers(clean([*rows, [ask(3), *METALS, 3]])) == ["1", "3", "Iron"]
    assert answers(clean([*rows, [ask(3), *METALS, "Iron"]])) == ["3", "1", "Iron"]


def test_letter_that_is_also_an_option():
    rows = [*keyed("C", "A"), [ask(3), "C", "D", "A", "C"]]
    assert answers(clean(rows))[2] == "A"


def test_numbers_that_may_count_from_either_end():
    reading = read(keyed(2, 1))
    assert answers(reading) == ["Glass", "Perch"]
    assert "--map key0=Answer" in says(reading, "warning")
    assert answers(clean(keyed(2, 1), columns={"key0": "E"})) == ["Iron", "Wren"]
    assert read(keyed(3, 0)).fatal


@pytest.mark.parametrize(
    ("keys", "word"), [(("Irn", "Perch"), '"Iron"'), (("E", "A"), "3 choices"), ((7, 3), "from 1")]
)
def test_key_that_names_no_choice(keys, word):
    reading = read(keyed(*keys))
    assert cells(reading) == ["E2"] and word in says(reading)


def test_every_key_out_of_range_is_no_answer():
    assert cells(read(keyed("E", "F"))) == ["E2", "E3"]


def test_kahoot_with_several_right_answers_and_a_gap():
    header = (
        "|Question - max 120|Answer 1 - max 75|Answer 2 - max 75|Answer 3|Time|Correct answer(s)"
    )
    reading = clean([header, [1, ask(1), *METALS, 20, "1,3"], [2, ask(2), "Ant", "", "Bee", 20, 3]])
    assert answers(reading) == ["Wood / Iron", "Bee"]


def test_quizizz():
    reading = clean(f"""
        Question Text|Question Type|Option 1|Option 2|Option 3|Correct Answer|Answer explanation
        The text (required)|The type|An option (required)|Another|More (optional)|Its number
        {ask(1)}|Multiple Choice|Wood|Glass|Iron|3|It rusts
        {ask(2)}|Fill-in-the-Blank|Pens""")
    assert answers(reading) == ["Iron", "Pens"]
    assert (reading.questions[0].note, reading.questions[1].choices) == ("It rusts", ())
    assert "hints" in passed(reading) and "Question Type" in passed(reading)


def test_blooket():
    header = ["Question #", "Question Text", "Answer 1", "Answer 2", "Answer 3\n(Optional)"]
    header += ["Time Limit (sec)\n(Max: 300 seconds)", "Correct Answer(s)\n(Only include Answer #)"]
    body = [[1, ask(1), *METALS, 20, 3], [2, ask(2), *FISH, 20, 1], [3, "", "", "", "", 20]]
    check(clean(["Import Template", header, *body]))


def test_trivia_database():
    reading = clean(
        [
            "type|difficulty|category|question|correct_answer|incorrect_answers",
            ["multiple", "hard", "Science: Chemistry", ask(1), "Iron", '["Wood","Glass"]'],
            ["multiple", "easy", "Animals", ask(2), "Perch", "Wren|Stoat"],
        ]
    )
    check(reading)
    assert groups(reading) == ["Science: Chemistry", "Animals"]
    assert reading.difficulties == ("easy", "hard")


def test_open_questions_among_multiple_choice():
    reading = read([*keyed("C", "A"), f"{ask(3)}||||Pens", f"{ask(4)}||||B"])
    assert answers(reading) == ["Iron", "Perch", "Pens", "B"]
    assert cells(reading, "warning") == ["E5"]


def test_correct_is_a_key_or_a_count():
    check(clean(keyed(3, 1, "Question|A|B|C|Correct")))
    rows = ["Question|A|B|C|Answer|Asked|Correct", [ask(1), *METALS, "C", 5, 2]]
    (question,) = clean(rows).questions
    assert (question.answer, question.asked, question.correct) == ("Iron", 5, 2)
    rows = ["Question|A|B|C|Asked|Correct", [ask(1), *METALS, 5, 3]]
    assert "--map key=Correct" in says(read(rows))
    assert answers(clean(rows, columns={"answer": "Correct"})) == ["Iron"]


def printed(options, key, question=None):
    rows = ["Question|Options|Answer", [question or ask(1), "|".join(options), key]]
    return clean(rows).questions[0].choices


def test_order_depends_on_neither_the_answer_nor_the_file():
    assert len({printed(order, key) for order in permutations(METALS) for key in METALS}) == 1
    places = Counter(printed(METALS, "Wood", ask(n)).index("Wood") for n in range(90))
    assert len(places) == 3 and min(places.values()) > 15


def test_order_of_choices_that_speak_of_others():
    for n in range(8):
        assert printed(["All of the above", *METALS], "Iron", ask(n))[-1] == "All of the above"
        assert printed([*METALS, "Both A and C"], "Iron", ask(n)) == (*METALS, "Both A and C")
        assert printed(["False", "True"], "False", ask(n)) == ("True", "False")


def test_repeated_choice_is_printed_once():
    reading = read(["Question|A|B|C|Answer", [ask(1), "Wood", "Iron", "Wood", "B"]])
    assert sorted(reading.questions[0].choices) == ["Iron", "Wood"]
    assert "twice" in says(reading, "warning")


@pytest.mark.parametrize(
    ("header", "again", "yes", "no"),
    [
        ("Question|Answer|Correct", True, "{}|TRUE", "{}|FALSE"),
        ("Question|Option|Correct?", False, "{}|x", "{}"),
        ("Question|Answer", False, "*{}", "{}"),
    ],
)
def test_an_option_a_row(header, again, yes, no):
    rows = [header]
    for number, options, right in ((1, METALS, "Iron"), (2, FISH, "Perch")):
        for place, text in enumerate(options):
            question = ask(number) if again or not place else ""
            rows.append(f"{question}|{(yes if text == right else no).format(text)}")
    check(clean(rows))


def test_other_accepted_answers_are_not_silently_printed_as_choices():
    rows = ["Question|Answer|Alternatives", f"{ask(1)}|Pens|Biros", f"{ask(2)}|Tape|Sticky tape"]
    assert "--map choices=none" in says(read(rows), "warning")
    assert clean(rows, columns={"choices": "none"}).questions[0].choices == ()


def test_exported_choices_are_taken_to_the_letter():
    rows = ["ID|Question|Answer|Choice 1|Choice 2", f"q1|{ask(1)}|2|2|*ster", f"|{ask(2)}|1|2|1"]
    reading = clean(rows, properties={"cardsmith.choices": "as printed"})
    assert (answers(reading), reading.questions[0].choices) == (["2", "1"], ("2", "*ster"))


def test_key_follows_the_headers_of_options_in_any_order():
    rows = [f"Iron|{ask(1)}|Wood|C|Glass", f"Stoat|{ask(2)}|Perch|A|Wren"]
    check(clean(["C|Question|A|Correct|B", *rows]))
    check(clean(keyed("D", "A", "Question|Option A|Option C|Option D|Answer")))


def test_numbered_lists_inside_the_options_of_one_cell():
    options = ["1) Oak, 2) Ash", "1) Ash, 2) Oak"]
    assert sorted(printed(options, options[1])) == sorted(options)


def test_keys_on_other_sheets_settle_the_base():
    header = "Question|Option 1|Option 2|Option 3|Correct"
    first = sheet([header, [ask(1), *METALS, 2]], "Part 1")
    check(clean(first, sheet([header, [ask(2), *FISH, 0]], "Part 2")))


def test_list_and_key_with_no_header():
    check(clean([[ask(1), "; ".join(METALS), "C"], [ask(2), "; ".join(FISH), "A"]]))


@pytest.mark.parametrize("star", ["*{}", "{} (*)"])
def test_starred_lists_with_commas_under_answer(star):
    lists = [f"Wood, Glass, {star.format('Iron')}", f"{star.format('Perch')}, Wren, Stoat"]
    check(clean(["Question|Answer", *([ask(n), text] for n, text in enumerate(lists))]))


@pytest.mark.parametrize("text", ["*wed-; wet; water", "A*; then A"])
def test_an_answer_with_a_star_of_its_own(text):
    assert answers(clean(["Question|Answer", [ask(1), text], [ask(2), "Ink"]])) == [text, "Ink"]


def test_key_before_the_question_with_no_header():
    check(clean([["C", ask(1), *METALS], ["A", ask(2), *FISH]]))
