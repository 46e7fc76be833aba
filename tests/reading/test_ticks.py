"""Sheets whose header names the choices, with a tick under the right one in each row."""

import pytest

from tests.importing.sheets import kinds, write
from tests.reading.books import answers, cells, clean, read
from tests.reading.test_habits import QUIZ, lettered
from tests.reading.test_unexplained import deck, offers

FACTS = [
    ("The sun is a star.", 0, "Space"),
    ("Bats are blind.", 1, "Animals"),
    ("Ice floats on water.", 0, "Science"),
    ("Spiders have six legs.", 1, "Animals"),
    ("Mars has two moons.", 0, "Space"),
    ("Whales are fish.", 1, "Animals"),
]


def ticks(place, tick="x", cross="", count=2):
    return [tick if n == place else cross for n in range(count)]


def facts(*signs):
    return [[n, text, *ticks(p, *signs), topic] for n, (text, p, topic) in enumerate(FACTS, 1)]


@pytest.mark.parametrize("signs", [("x", ""), ("✓", "✗"), ("1", "0"), ("TRUE", "FALSE")])
@pytest.mark.parametrize(
    "header",
    ["Statement True False", "Q Yes No", "Väittämä Oikein Väärin", "Väite Totta Tarua"],
)
def test_the_header_above_the_tick_is_the_answer(header, signs):
    asked, *names = header.split()
    reading = clean([["No", asked, *names, "Topic"], *facts(*signs)])
    assert [(q.question, q.answer, {*q.choices}) for q in reading.questions] == [
        (text, names[place], {*names}) for text, place, _ in FACTS
    ]


@pytest.mark.parametrize("flags", [["", ""], ["x", "x"], ["perhaps", "x"]])
def test_a_row_without_one_plain_tick_is_named(flags):
    rows = facts()
    rows[3][2:4] = flags
    assert cells(read([["No", "Statement", "True", "False", "Topic"], *rows])) == ["C5"]


def test_an_empty_column_of_questions_is_no_column_of_ticks():
    rows = [[n, "", *rest] for n, _, *rest in facts()]
    assert not read([["No", "Statement", "True", "False", "Topic"], *rows]).questions


def test_ticks_under_other_words_are_asked_about(cli):
    file = write(facts(), ["No", "Statement", "Fact", "Myth", "Topic"])
    assert "under Fact and Myth" in kinds(cli("import", file, "--json"))["ambiguous"]["message"]
    right = [(text, ["Fact", "Myth"][place], {"Fact", "Myth"}) for text, place, _ in FACTS]
    assert offers(cli, file)[0] == right


def test_ticks_under_letters_point_at_the_choices_in_the_question(cli):
    rows = [[" ".join([q, *lettered(c)]), *ticks(p, count=4)] for q, c, p in QUIZ]
    assert deck(cli, write(rows, ["Question", *"ABCD"])) == [(q, c[p], {*c}) for q, c, p in QUIZ]


@pytest.mark.parametrize("title", ["Answer", "Svaret är", "Column 4"])
@pytest.mark.parametrize("flags", [["Easy", "Hard"], ["Checked", "Used"]])
def test_ticks_beside_answers_are_no_answers(title, flags):
    rows = [[q, *ticks(p % 2), c[p]] for q, c, p in QUIZ]
    assert answers(read([["Question", *flags, title], *rows])) == [c[p] for _, c, p in QUIZ]


def test_flags_beside_choices_stay_flags():
    header = ["Question", "A", "B", "C", "D", *(f"{letter} correct" for letter in "ABCD")]
    rows = [[q, *c, *ticks(p, "1", "0", 4)] for q, c, p in QUIZ]
    assert answers(clean([header, *rows])) == [c[p] for _, c, p in QUIZ]


@pytest.mark.parametrize("title", ["Answer", "Column 2"])
@pytest.mark.parametrize("flags", [["Right", "Wrong"], ["Yes", "No"]])
def test_a_score_that_is_kept_beside_the_answers_does_not_replace_them(title, flags):
    rows = [[q, c[p], *ticks(p % 2, "1", "0")] for q, c, p in QUIZ]
    assert not {*answers(read([["Question", title, *flags], *rows]))} & {*flags}


@pytest.mark.parametrize("signs", [("1", "0"), ("Yes", "No"), ("TRUE", "FALSE")])
def test_a_first_row_with_flags_is_no_header(signs):
    rows = [[q, c[p], *ticks(p % 2, *signs)] for q, c, p in QUIZ]
    assert answers(read(rows)) == [c[p] for _, c, p in QUIZ]


@pytest.mark.parametrize("signs", [("1", "0"), ("Yes", "No")])
def test_right_and_wrong_answers_may_look_like_ticks(signs):
    rows = [[q, *ticks(p % 2, *signs)] for q, _, p in QUIZ]
    assert answers(clean([["Question", "Correct", "Incorrect"], *rows])) == [r[1] for r in rows]
