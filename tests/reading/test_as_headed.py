"""Plainly headed sheets are read as headed, and a stored deck as it was before."""

import json
from pathlib import Path

import openpyxl
import pytest

from tests.importing.sheets import kinds, stored, write
from tests.reading.test_habits import QUIZ, lettered
from tests.reading.test_unexplained import OPEN, PLAIN, RIGHT, deck


@pytest.mark.parametrize("more", ["Note", "Id", "Points", "Author"])
def test_a_question_that_is_typed_again_is_no_list_of_choices(cli, more):
    rows = [[q, c[p]] for q, c, p in QUIZ for _ in range(3)]
    file = write([[*row, f"x{n}"] for n, row in enumerate(rows)], [*PLAIN, more])
    assert deck(cli, file) == [each for each in OPEN for _ in range(3)]


def test_repeats_keep_their_own_columns_of_choices(cli):
    rows = [[q, c[p], *order] for q, c, p in QUIZ for order in (c, c[::-1])]
    file = write(rows, [*PLAIN, *(f"Choice {n}" for n in range(1, 5))])
    assert deck(cli, file) == [each for each in RIGHT for _ in range(2)]


SMALL_SUMS = [
    (f"{a} + {b}", str(a + b)) for a, b in ((1, 1), (2, 5), (3, 1), (4, 4), (1, 6), (2, 2))
]


@pytest.mark.parametrize("header", [["Answer", "Question"], ["correct_answer", "question_text"]])
def test_small_numbers_are_answers_wherever_their_header_stands(cli, header):
    file = write([row[::-1] for row in SMALL_SUMS], header)
    assert deck(cli, file) == [(q, a, set()) for q, a in SMALL_SUMS]


def test_a_small_answer_is_no_key_to_the_wrong_ones(cli):
    rows = [[q, a, *(str(int(a) + n) for n in (9, 10, 11))] for q, a in SMALL_SUMS]
    file = write(rows, [*PLAIN, "Wrong 1", "Wrong 2", "Wrong 3"])
    assert deck(cli, file) == [(q, a, {a, *wrong}) for q, a, *wrong in rows]


def test_counts_that_are_mapped_are_not_answers(cli):
    file = write([[q, c[p], 9, p] for q, c, p in QUIZ], [*PLAIN, "Pupils", "Got it"])
    assert deck(cli, file, "--map", "asked=C", "--map", "correct=D") == OPEN
    assert [q["correct"] for q in stored()["questions"]] == [p for _, _, p in QUIZ]


def test_one_wrong_answer_beside_counts_is_still_a_choice(cli):
    rows = [[q, c[p], 9, n, c[p - 1]] for n, (q, c, p) in enumerate(QUIZ[2:])]
    rows += [[q, a, 5, 1, "9"] for q, a in SMALL_SUMS[:2]]
    file = write(rows, [*PLAIN, "Asked", "Correct", "Wrong 1"])
    assert deck(cli, file) == [(q, a, {a, wrong}) for q, a, _, _, wrong in rows]


def as_an_earlier_release_stored(**texts):
    """The deck file without its readings, and with these texts for each question."""
    data = stored()
    del data["readings"]
    for n, question in enumerate(data["questions"]):
        question.pop("choices", None)
        question |= {field: each[n] for field, each in texts.items()}
    Path("deck.json").write_text(json.dumps(data), encoding="utf-8")
    return [(q["question"], q["answer"], set()) for q in data["questions"]]


@pytest.mark.parametrize("labelled", [False, True])
def test_a_stored_deck_keeps_choices_that_it_has_inside_its_questions(cli, labelled):
    rows = [
        ["\n".join([q, *lettered(c)]), "ABCD"[p]] if labelled else ["\n".join([q, *c]), c[p]]
        for q, c, p in QUIZ
    ]
    file = write(rows, PLAIN)
    assert deck(cli, file) == RIGHT
    questions, answers = zip(*rows, strict=True)
    before = as_an_earlier_release_stored(question=questions, answer=answers)
    offer = kinds(cli("import", file, "--json"))["earlier-reading"]["fixes"][0]
    assert deck(cli, file) == deck(cli, file) == before
    assert "earlier-reading" not in kinds(cli("import", file, "--json"))
    assert deck(cli, file, *offer["options"], *["--replace"] * labelled) == RIGHT


def weeks(*sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets:
        page = book.create_sheet(name)
        for row in (PLAIN, *rows):
            page.append(row)
    book.save("q.xlsx")
    return "q.xlsx"


WEEK = [(q, c[p]) for q, c, p in QUIZ]


def test_a_sheet_with_a_question_of_its_own_is_no_copy(cli):
    final = [*WEEK[1:], ("Who wrote Ulysses?", "Joyce"), ("Where is Lima?", "Peru")]
    assert len(deck(cli, weeks(("Week 1", WEEK), ("Final", final)))) == 13


def test_a_sheet_whose_questions_are_on_cards_is_read_again(cli):
    file = weeks(("Week 1", WEEK), ("Revision", WEEK[:4]))
    assert len(deck(cli, file, "--sheet", "Week 1", "--sheet", "Revision")) == 10
    data = stored()
    data["options"]["sheets"] = []
    Path("deck.json").write_text(json.dumps(data), encoding="utf-8")
    assert len(deck(cli, file)) == 10
    assert len(deck(cli, file, "--replace")) == 6


@pytest.mark.parametrize("header", ["Type", "Tags", "Rank"])
def test_a_column_full_of_bands_gives_them_under_a_vague_header(cli, header):
    bands = ["Red", "Green", "Yellow", "Blue", "Red", "Blue"]
    deck(
        cli, write([[*row, band] for row, band in zip(WEEK, bands, strict=True)], [*PLAIN, header])
    )
    assert [q["band"] for q in stored()["questions"]] == [band.lower() for band in bands]


def test_a_word_is_the_answer_to_its_clue(cli):
    rows = [
        ["Osmosis", "Water through a membrane"],
        ["Leveret", "A young hare"],
        ["Ewe", "A sheep"],
    ]
    assert deck(cli, write(rows, ["Word", "Clue"])) == [(b, a, set()) for a, b in rows]


def test_numbers_that_are_taken_off_are_named_and_leave_the_answers_too(cli):
    file = write([[f"{n}) {q}", f"{n}) {a}"] for n, (q, a) in enumerate(WEEK, 1)], PLAIN)
    assert 'such as "1)"' in cli("import", file).text
    assert deck(cli, file) == OPEN


def test_choices_that_are_filled_in_later_are_read(cli):
    header = [*PLAIN, "Choice 1", "Choice 2", "Choice 3", "Choice 4"]
    assert deck(cli, write(WEEK, header)) == OPEN
    assert deck(cli, write([[q, c[p], *c] for q, c, p in QUIZ], header)) == RIGHT


TOPICS = ("Rivers", "Poets", "Cheese")
COUNTS = [(f"How many lamps hang in hall {x}?", str(n % 3 + 1)) for n, x in enumerate("PQRSTU")]
LISTED = [
    ("Who sat in the boat?", "Ann, her son, two goats"),
    ("Where was she born?", "In Ayr, by the sea, in May, at home"),
]


def test_the_topics_of_a_repeated_question_are_not_its_choices(cli):
    file = write([[*pair, topic] for pair in COUNTS for topic in TOPICS], ["Q", "A", "Topic"])
    assert deck(cli, file) == [(*pair, set()) for pair in COUNTS for _ in TOPICS]


@pytest.mark.parametrize("times", [1, 4])
def test_commas_in_a_few_answers_make_no_choices(cli, times):
    assert deck(cli, write(LISTED * times, PLAIN)) == [(*pair, set()) for pair in LISTED * times]


def test_a_count_is_no_key_beside_a_column_of_answers(cli):
    file = write([[a, q, 9, 2] for q, a in LISTED], ["Definition", "Term", "Asked", "Correct"])
    assert deck(cli, file) == [(*pair, set()) for pair in LISTED]


def test_a_note_that_asks_is_still_a_note(cli):
    rows = [
        [f"What else does the book say about {c[p]} today", c[p], c[p - 1]] for _, c, p in QUIZ[:3]
    ]
    found = deck(cli, write(rows, ["Note", "Definition", "Term"]))
    assert found == [(term, meaning, set()) for _, meaning, term in rows]


def test_a_header_is_known_by_the_columns_that_are_not_mapped(cli):
    rows = [[c[0], c[1], f"x{n}", "Red", "Ready"] for n, (_, c, _) in enumerate(QUIZ[:5])]
    file = write(rows, ["Left", "Other", "Id", "Band", "Status"])
    found = deck(cli, file, "--map", "question=A", "--map", "answer=B")
    assert found == [(q, a, set()) for q, a, *_ in rows]


def test_keys_under_their_header_stay_there_when_later_cells_are_empty(cli):
    rows = [[*c, "", q, p + 1] for q, c, p in QUIZ for _ in range(2)]
    for row, count in zip(rows[1::3], (1, 2, 4, 3), strict=True):
        row[4:] = [6, *row[5:], count]
    header = [*(f"Option {n}" for n in range(1, 5)), "Asked", "Question", "Answer", "Correct"]
    assert deck(cli, write(rows, header)) == [each for each in RIGHT for _ in range(2)]


def test_one_row_does_not_make_choices_of_its_note(cli):
    note = "Count on, from the first number, by the second, on your fingers."
    file = write([["0 + 3", 3, note]], ["Front", "Back", "Note"])
    assert deck(cli, file) == [("0 + 3", "3", set())]


@pytest.mark.parametrize("odd", ["UN", "$200"])
def test_one_answer_that_is_asked_again_shows_no_habit_of_marking(cli, odd):
    orders = ([odd, "Bern", "Oslo"], ["Bern", odd, "Oslo"], ["Oslo", "Bern", odd])
    rows = [["Which is no city?", "ABC"[c.index(odd)], *c] for c in orders]
    file = write(rows, [*PLAIN, "Choice A", "Choice B", "Choice C"])
    assert deck(cli, file) == [("Which is no city?", odd, {*orders[0]})] * 3


def test_one_answer_that_is_a_letter_keeps_the_wrong_ones(cli):
    rows = [[q, a, "7", "8", "9"] for q, a in COUNTS[:3]]
    rows += [["Which key has no sharps?", "C", "D major", "E major", "A major"]]
    file = write(rows, [*PLAIN, "Wrong 1", "Wrong 2", "Wrong 3"])
    assert deck(cli, file) == [(q, a, {a, *wrong}) for q, a, *wrong in rows]


def test_a_wrong_answer_may_differ_only_in_its_capitals(cli):
    rows = [
        ["Which is spelt right?", "Paris", "paris", "Parris"],
        ["What is Pb?", "Lead", "Tin", "Zinc"],
    ]
    assert deck(cli, write(rows, [*PLAIN, "Wrong 1", "Wrong 2"]))[0][2] == {*rows[0][1:]}


def test_small_answers_under_a_letter_are_no_keys_to_the_wrong_ones(cli):
    rows = [[q, a, *(str(int(a) + n) for n in (1, 2, 3))] for q, a in COUNTS]
    file = write(rows, ["Q", "A", "Wrong 1", "Wrong 2", "Wrong 3"])
    assert deck(cli, file) == [(q, a, {a, *wrong}) for q, a, *wrong in rows]


def test_two_headed_choices_show_the_header_above_a_mapped_key(cli):
    rows = [[q, "AB"[p], *c[:2]] for q, c, p in QUIZ if p < 2]
    file = write(rows, ["Xyzzy", "A", "Choice 1", "Choice 2"])
    found = deck(cli, file, "--map", "key=B")
    assert found == [(q, c[p], {*c[:2]}) for q, c, p in QUIZ if p < 2]
