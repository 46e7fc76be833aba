"""What fits a pattern by chance is no evidence for it."""

from tests.reading.books import answers, clean, passed, read
from tests.reading.test_kinds import ASKED, CHOICES, QUIZ, RIGHT


def test_choices_are_not_marked_by_standing_among_empty_cells():
    rows = [[asked, *[""] * at, each[0], *[""] * (3 - at), each[1]] for asked, each, at in QUIZ]
    rows[0][1:] = CHOICES[0]
    reading = read([["Question", *(f"Option {letter}" for letter in "ABCDE")], *rows])
    assert not any(" / " in answer for answer in answers(reading))
    assert "ambiguous" in {finding.kind for finding in reading.findings}


def test_a_column_of_ones_is_no_second_key():
    rows = [[asked, 1, *each[at:], *each[:at], each[at]] for asked, each, at in QUIZ]
    reading = read([["Question", "", *"ABCD", "Answer"], *rows])
    assert answers(reading) == RIGHT and "column B" in passed(reading)


def test_a_heading_may_have_a_long_roman_number():
    lines = []
    for number, (asked, right) in enumerate(zip(ASKED, RIGHT, strict=True), 1):
        title = {1: "VII – Things", 5: "VIII – The World and What Lives or Grows in It"}.get(number)
        lines += ["", f"Section {title}"] * bool(title) + [f"{number}. {asked}", f"Answer: {right}"]
    reading = clean([[line] for line in lines])
    assert answers(reading) == RIGHT and "Grows" in reading.questions[-1].group
