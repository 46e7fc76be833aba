"""Labels and tags that are typed into the cells, and are no part of what is printed."""

from pathlib import Path

import pytest

from tests.importing.sheets import stored, write
from tests.reading.books import answers, clean, passed, read
from tests.reading.test_habits import QUIZ, signed
from tests.reading.test_unexplained import OPEN, PLAIN, RIGHT, deck


def typed(lines, name="quiz.txt"):
    Path(name).write_text("\n".join(lines), encoding="utf-8")
    return name


@pytest.mark.parametrize(
    "labels",
    [("Q: ", "A: "), ("Kysymys: ", "Vastaus: "), ("", "**answer:** "), ("问题：", "答案：")],
)
def test_a_label_in_every_cell_of_a_column_is_taken_off_and_named(labels):
    reading = read([[labels[0] + q, labels[1] + a] for q, a, _ in OPEN])
    assert [(q.question, q.answer, set()) for q in reading.questions] == OPEN
    assert labels[1].strip() in passed(reading)


def test_a_row_typed_without_the_label_brings_no_label_back():
    rows = [[q, f"A: {a}" if n else a] for n, (q, a, _) in enumerate(OPEN)]
    assert answers(read([PLAIN, *rows])) == [a for _, a, _ in OPEN]


def test_labels_stay_on_request_and_in_a_deck_that_has_them(cli):
    file = write([[q, f"Answer: {a}"] for q, a, _ in OPEN], PLAIN)
    kept = deck(cli, file, "--reading", "as-typed")
    assert kept[0][1] == "Answer: Iron" and deck(cli) == kept


@pytest.mark.parametrize("start", ["Rocky: ", "Note: ", "Q: "])
def test_other_starts_of_answers_stay(start):
    rows = [[q, start + a] for q, a, _ in OPEN]
    assert answers(clean([PLAIN, *rows])) == [answer for _, answer in rows]


@pytest.mark.parametrize(
    "tags", [("{}_true", "{}_false"), ("{} (correct answer)", "{}"), ("{} [oikea vastaus]", "{}")]
)
def test_a_tag_may_follow_an_underscore_or_have_two_words(cli, tags):
    assert deck(cli, typed("\t".join([q, *signed(c, p, *tags)]) for q, c, p in QUIZ)) == RIGHT


@pytest.mark.parametrize("choice", ["Turn (right hand)", "is_right", "Keep (true north)"])
def test_what_only_resembles_a_tag_stays_in_its_choice(choice):
    rows = [[q, *c, "ABCD"[p]] for q, c, p in QUIZ]
    rows[0][1] = choice
    first = clean([["Question", *"ABCD", "Answer"], *rows]).questions[0]
    assert first.answer == "Iron" and choice in first.choices


@pytest.mark.parametrize("choice", ["align_right", "align: right"])
def test_a_star_outweighs_a_choice_that_ends_like_a_tag(choice):
    rows = [[q, *signed(c, p, "*{}")] for q, c, p in QUIZ]
    rows[0][1] = choice
    assert answers(clean([["Question", *"ABCD"], *rows]))[0] == "Iron"


@pytest.mark.parametrize("right", ["{1}) {0} (Correct Answer)", "{1}) {0} *"])
def test_marked_choices_may_stand_among_open_questions(cli, right):
    def block(n, q, c, p):
        return [f"{n}. {q}", *(signed(c, p, right, "{1}) {0}") if n % 2 else [f"Answer: {c[p]}"])]

    file = typed(line for n, each in enumerate(QUIZ, 1) for line in block(n, *each))
    assert deck(cli, file) == [(OPEN, RIGHT)[n % 2][n - 1] for n in range(1, 7)]


@pytest.mark.parametrize("count", ["{}.", "{}", "#{}"])
def test_a_count_above_a_labelled_question_is_no_note_on_the_one_before(cli, count):
    blocks = (f"{count.format(n)}\nQ: {q}\nA: {a}" for n, (q, a, _) in enumerate(OPEN, 1))
    assert deck(cli, typed(blocks)) == OPEN
    assert not any(question.get("note") for question in stored()["questions"])
    sums = typed((f"Q: What is {n} times one?\n{n}" for n in range(1, 7)), "sums.txt")
    assert [answer for _, answer, _ in deck(cli, sums, "--replace")] == [*"123456"]


def test_the_star_before_a_choice_parts_no_columns(cli):
    lines = (f"{q} {' '.join(signed(c, p, '*{1}) {0}', '{1}) {0}'))}" for q, c, p in QUIZ)
    assert deck(cli, typed(f"{n}. {line}" for n, line in enumerate(lines, 1))) == RIGHT
    Path("deck.json").unlink()
    assert deck(cli, typed(f"{q}*{a}" for q, a, _ in OPEN)) == OPEN


@pytest.mark.parametrize("count", ["Question {}: ", "Câu {}. ", "({}) ", "[{}] ", "{} - ", "Q{} "])
def test_a_count_in_the_question_s_cell_is_taken_off(count):
    rows = [[count.format(n) + q, a] for n, (q, a, _) in enumerate(OPEN, 1)]
    assert [q.question for q in clean([PLAIN, *rows]).questions] == [q for q, *_ in OPEN]


@pytest.mark.parametrize("start", ["Apollo 1{}: ", "199{} - ", "{} - 1 is "])
def test_a_name_or_a_year_that_counts_up_stays(start):
    rows = [[start.format(n) + q, a] for n, (q, a, _) in enumerate(OPEN, 1)]
    assert [q.question for q in clean([PLAIN, *rows]).questions] == [q for q, _ in rows]


@pytest.mark.parametrize("header", [[], [["Question", *"ABCD", "Answer"]]])
@pytest.mark.parametrize(
    "key", ["{1}) {0}", "{1} - {0}", "**{0}**", "✓ {0}", "Correct: {0}", "Ans. {0}"]
)
def test_a_key_may_be_dressed_and_heads_nothing(header, key):
    rows = [[q, *c, key.format(c[p], "ABCD"[p])] for q, c, p in QUIZ]
    found = read([*header, *rows]).questions
    assert [(q.question, q.answer, {*q.choices}) for q in found] == RIGHT


@pytest.mark.parametrize("label", ["{1}.) {0}", "{1} ) {0}", "• {0}", "☐ {0}"])
@pytest.mark.parametrize("placed", [lambda q, c: [q, *c], lambda q, c: ["\n".join([q, *c])]])
def test_no_part_of_a_label_stays_on_its_choice(label, placed):
    rows = [[*placed(q, signed(c, -1, "", label)), "ABCD"[p]] for q, c, p in QUIZ]
    assert [(q.question, q.answer, {*q.choices}) for q in read(rows).questions] == RIGHT


@pytest.mark.parametrize("start", ["No. {}", "Number {}", "#{}", "Q{}"])
def test_a_count_that_the_question_asks_about_stays(start):
    rows = [[f"{start.format(n)} is {a}, or what?", a] for n, (_, a, _) in enumerate(OPEN, 1)]
    assert [q.question for q in clean([PLAIN, *rows]).questions] == [q for q, _ in rows]


def test_names_from_a_program_have_no_tags():
    stems = ("turn", "bisect", "pad", "merge")
    rows = [[f"Which {x} goes west?", f"{x}_left", f"{x}_right", f"{x}_up", "A"] for x in stems]
    assert answers(read(rows)) == [row[1] for row in rows]


def test_a_rare_separator_may_have_a_space_before_it(cli):
    assert deck(cli, typed(f"{q} #{a}" for q, a, _ in OPEN)) == OPEN
