"""Banks that were written for a quiz program, with its own signs and headers."""

import json
from pathlib import Path

from tests.importing.sheets import stored, write
from tests.reading.books import answers, clean, read
from tests.reading.test_framed_keys import FOUR
from tests.reading.test_own_words import assert_as_typed
from tests.reading.test_typed_shapes import type_out


def test_choices_between_at_signs():
    found = clean([[q, "@".join(each), at + 1] for q, each, at in FOUR]).questions
    assert [(q.answer, sorted(q.choices)) for q in found] == [(x[n], sorted(x)) for _, x, n in FOUR]


def test_clues_under_answer_with_no_points():
    clues = [
        f"This {x} is the best known of its kind in all the world"
        for x in ("tree", "city", "bird", "sea", "song")
    ]
    given = ["an oak", "Paris", "a swan", "the Baltic", "Yesterday"]
    assert (
        answers(read([["answer", "question"], *map(list, zip(clues, given, strict=True))])) == given
    )


def test_several_letters_in_a_bank_that_has_statements_too():
    rows = [[f"{q} Round {n}.", *each, "ABCD"[at]] for n in range(7) for q, each, at in FOUR]
    rows += [
        [f"Statement {n} of the treaty is binding.", "", "", "", "", "True"] for n in range(30)
    ]
    rows += [["Which of these are metals?", "Iron", "Wood", "Tin", "Clay", "AC"]]
    reading = clean([["Question", *(f"Option {x}" for x in "ABCD"), "Answer"], *rows])
    assert answers(reading)[-1] == "Iron / Tin"


def test_chinese_topics_that_differ_in_a_character_are_no_slips():
    rows = [["第十三章" if n else "第三章", q, each[at]] for n, (q, each, at) in enumerate(FOUR)]
    assert len(clean([["Category", "Question", "Answer"], *rows]).questions) == len(FOUR)


def test_answers_on_their_question_s_line_though_many_lines_wrap(cli):
    quiz = [(f"In round {n}, {q.lower()}", each, at) for n in range(4) for q, each, at in FOUR]
    typed = [(q.replace(", ", ",\n", 1) if n % 5 > 1 else q, *x) for n, (q, *x) in enumerate(quiz)]
    assert_as_typed(cli("import", type_out("{n}.{q}{a}", quiz=typed)), quiz)


def test_a_deck_whose_answers_were_stored_as_lists_is_imported_again(cli):
    first, *rest = ([f"The word that comes {n} in the list", x[1][0]] for n, x in enumerate(FOUR))
    cli("import", write(rest, first))
    deck = stored() | {"readings": []}
    for question in deck["questions"]:
        question["answer"] = str([question["answer"]])
    Path("deck.json").write_text(json.dumps(deck), "utf-8")
    first, *rest = ([q["question"], q["answer"]] for q in deck["questions"])
    assert cli("import", write(rest, first)).status == 0
    assert stored()["cards"] == deck["cards"]


def test_of_two_columns_of_categories_a_deck_keeps_the_one_that_it_has(cli):
    rows = [["Quiz", f"Part {n % 2}", q, each[at]] for n, (q, each, at) in enumerate(FOUR)]
    assert cli("import", write(rows, ["Materia", "Day", "Question", "Answer"])).status == 0
    name = write(rows, ["Materia", "Tema", "Question", "Answer"])
    assert cli("import", name).status == 0
    assert {q["category"] for q in stored()["questions"]} == {"Quiz"}
    assert cli("import", name, "--map", "category=Tema").status == 0
    assert {q["category"] for q in stored()["questions"]} == {"Part 0", "Part 1"}
