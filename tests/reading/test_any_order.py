"""A question's parts in any order, and labels in places where they are no part of the text."""

import json
from itertools import permutations
from pathlib import Path

import pytest

from tests.importing.sheets import stored, write
from tests.reading.books import answers, cells, clean, groups, passed, read, says
from tests.reading.test_framed_keys import FOUR
from tests.reading.test_own_words import assert_as_typed
from tests.reading.test_typed_shapes import type_out

LISTS = ["«{L}) {x}»", "«- {x}»", "«{i}) {x}»", "«{x}»", "Options: {all}"]
TOPICS = ["Rocks"] * 3 + ["Rivers"] * 3


@pytest.mark.parametrize("listed", LISTS)
@pytest.mark.parametrize("order", [*permutations(range(3))], ids=str)
def test_choices_answer_and_explanation_in_any_order(cli, listed, order):
    parts = (listed, "Answer: {a}", "Explanation: {why}.")
    below = "".join(f"{parts[place]}\n" for place in order)
    assert_as_typed(cli("import", type_out(f"{{n}}. {{q}}\n{below}", quiz=FOUR)), FOUR, True)
    assert all(q["note"].endswith("of the book.") for q in stored()["questions"])


def test_a_line_that_calls_a_letter_correct_is_no_choice(cli):
    assert cli("import", type_out("{q}\n«{x}»\n{K} is correct\n", quiz=FOUR)).status == 1


def test_an_answer_in_lettered_parts_stays_whole(cli):
    name = type_out("{n}. {q}\nAnswer:\n(a) {a}\n(b) {why}.\n", quiz=FOUR)
    assert cli("import", name).status == 0
    assert all("(a) " in q["answer"] and "(b) " in q["answer"] for q in stored()["questions"])


def test_a_list_below_a_count_is_no_list_of_choices(cli):
    Path("quiz.txt").write_text(
        "".join(f"{n}. {q}\nAnswer: {x[at]}\n" for n, (q, x, at) in enumerate(FOUR, 1))
        + "7. How many primary colours are there?\nAnswer: 3\na) Red\nb) Yellow\nc) Blue\n"
    )
    assert cli("import", "quiz.txt").status == 0
    last = stored()["questions"][-1]
    assert (last["answer"], last["note"]) == ("3", "a) Red\nb) Yellow\nc) Blue")


def test_labels_within_an_explanation_stay(cli):
    why = "It is so (Note: some say otherwise). The key: ask a teacher."
    name = type_out(f"{{n}}. {{q}}\nAnswer: {{a}}\nMotivation: {why}\n", quiz=FOUR)
    assert_as_typed(cli("import", name), FOUR)
    assert {q["note"] for q in stored()["questions"]} == {why}


@pytest.mark.parametrize(
    "listed",
    ["Note: Any will do.\n- {a}\n- the {a}\n- {a}s", "Note: We take\n- the {a}\n- {a}\n- {a}s"],
)
def test_other_spellings_below_an_answer_are_no_choices(cli, listed):
    name = type_out(f"{{n}}. {{q}}\nAnswer: {{a}}\n{listed}\n", quiz=FOUR)
    assert_as_typed(cli("import", name), FOUR)


@pytest.mark.parametrize(
    "shape",
    [
        "{n}. {q}\nAnswer: {K}\n«{L}. {x}»\n",
        "__{K}__ {n}. {q}\n«{L}) {x}»\n",
        "{n}. {q}\nOptions: A. {c[0]} B. {c[1]} C. {c[2]} D. {c[3]}\nAnswer: {K}. {a}\n",
        "{n}. {q} A) {c[0]} B) {c[1]} C) {c[2]} D) {c[3]} Correct: {K}",
        "{n}. {q} A) {c[0]} B) {c[1]} C) {c[2]} D) {c[3]} (Answer: {K})",
        "{n}. {q} A) {c[0]} B) {c[1]} C) {c[2]} D) {c[3]} - Answer: {K}",
    ],
)
def test_the_key_in_other_places(cli, shape):
    assert_as_typed(cli("import", type_out(shape, quiz=FOUR)), FOUR, True)
    assert not any(q.get("note") for q in stored()["questions"])


@pytest.mark.parametrize("sign", ["", ")", "."])
def test_choices_that_repeat_their_question_s_number(cli, sign):
    listed = "".join(f"{{n}}.{letter}{sign} {{c[{at}]}}\n" for at, letter in enumerate("abcd"))
    name = type_out(f"{{n}}. {{q}}\n{listed}Answer: {{K}}\n", quiz=FOUR)
    assert_as_typed(cli("import", name), FOUR, True)


@pytest.mark.parametrize("above", [[], [["Our quiz", "", ""]]])
def test_a_flag_left_of_each_choice_under_a_header(cli, above):
    rows = [*above, ["Question", "Correct", "Option"]]
    for question, choices, right in FOUR:
        rows += [[question, "", ""], *(["", at == right, x] for at, x in enumerate(choices))]
    assert_as_typed(cli("import", write(rows[1:], header=rows[0])), FOUR, True)


@pytest.mark.parametrize("names", [("q{}", "a{}"), ("question_{}", "answer_{}")])
def test_one_json_map_of_numbered_questions_and_answers(cli, names):
    pairs = ((q, each[right]) for q, each, right in FOUR)
    named = (zip(names, pair, strict=True) for pair in pairs)
    data = {name.format(n): text for n, pair in enumerate(named, 1) for name, text in pair}
    Path("quiz.json").write_text(json.dumps({"title": "Ours", "quiz": data}))
    assert_as_typed(cli("import", "quiz.json"), FOUR)


def test_a_row_that_is_labelled_topic():
    rows = []
    for (question, each, right), topic in zip(FOUR, TOPICS, strict=True):
        rows += [["Question", question], ["Topic", topic], ["Answer", each[right]]]
    reading = clean(rows)
    assert (groups(reading), answers(reading)) == (TOPICS, [x[at] for _, x, at in FOUR])


def test_json_topics_named_in_another_language(cli):
    asked = [{"testo": q, "risposta": each[right]} for q, each, right in FOUR]
    topics = [{"nome": TOPICS[at], "domande": asked[at : at + 3]} for at in (0, 3)]
    Path("quiz.json").write_text(json.dumps({"categorie": topics}))
    assert_as_typed(cli("import", "quiz.json"), FOUR)
    assert [q["category"] for q in stored()["questions"]] == TOPICS


@pytest.mark.parametrize("tag", ["font color='red'", 'span style="color: #00AA00"'])
def test_the_right_choice_coloured_by_a_tag(cli, tag):
    shape = f"{{n}}. {{q}}\n«{{L}}. {{x}}¦{{L}}. <{tag}>{{x}}</{tag[:4]}>»\n"
    assert_as_typed(cli("import", type_out(shape, "quiz.md", FOUR)), FOUR, True)


def test_a_question_that_is_only_a_picture_s_name_is_warned_of():
    rows = [["Question_txt", "Answer"], *([q, x[at]] for q, x, at in FOUR), ["owl.jpg", "Owl"]]
    reading = read(rows)
    assert (cells(reading, "warning"), len(reading.questions)) == (["A8"], 7)
    assert "column headed Picture" in says(reading, "warning")


def test_one_picture_s_tag_is_not_printed():
    asked = "What is this?<br><img src='owl.png'>"
    reading = read([["Question", "Answer"], *([q, x[at]] for q, x, at in FOUR), [asked, "Owl"]])
    assert reading.questions[-1].question == "What is this?"
    assert cells(reading, "warning") == ["A8"]


def test_a_tag_that_is_taken_off_the_wrong_choices_is_named():
    rows = [[q, *(x + " (n)" * (x != each[at]) for x in each), "ABCD"[at]] for q, each, at in FOUR]
    reading = clean([["Question", *"ABCD", "Answer"], *rows])
    assert [{*q.choices} for q in reading.questions] == [{*each} for _, each, _ in FOUR]
    assert '"(n)" on the choices' in passed(reading)
