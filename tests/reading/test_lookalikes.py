"""Ordinary sheets that look a little like a rare shape, and must be read as they stand."""

from pathlib import Path

import pytest

from tests.importing.sheets import stored, write
from tests.reading.books import answers, clean, groups, read, says, text_file
from tests.reading.test_banks import HEADER
from tests.reading.test_habits import QUIZ
from tests.reading.test_slips import WRONG, right_first
from tests.reading.test_unexplained import OPEN, deck

VERBS = ["go-went-gone", "see-saw-seen", "eat-ate-eaten", "give-gave-given", "sing-sang-sung"]
FORMS = [(f"What are the forms of {verb.partition('-')[0]}?", verb) for verb in VERBS]


def test_hyphened_answers_beside_numbers_stay_whole():
    assert answers(read([[q, a, n * 2 % 3 + 1] for n, (q, a) in enumerate(FORMS)])) == VERBS


def test_a_hyphened_note_or_wrong_answer_stays_whole():
    noted = clean([["Question", "Answer", "Note"], *([q, a.split("-")[1], a] for q, a in FORMS)])
    assert [q.note for q in noted.questions] == VERBS
    rows = [[q, a, VERBS[n - 1]] for n, (q, a) in enumerate(FORMS)]
    found = clean([["Question", "Answer", "Wrong answer"], *rows])
    assert [len(q.choices) for q in found.questions] == [2] * 5


def test_choices_may_differ_from_the_answer_by_a_letter():
    verbs = ("walk", "play", "read", "sing", "cook")
    rows = [[f"What does she do? ({x})", f"{x}s", x, f"{x}ing"] for x in verbs]
    clean([["Question", "Correct answer", "Option 2", "Option 3"], *rows])


@pytest.mark.parametrize(
    "row",
    [
        ["Is ice a solid? T or F", "True", "False"],
        ["Which is heavier? Pick one", "Lead", "Tin"],
        ["Ça va? means", "How are you", "Who are you", "Where are you"],
    ],
)
def test_words_after_a_question_mark_need_be_no_choice(row):
    clean(text_file([WRONG, *right_first(), row]))


@pytest.mark.parametrize("key", ["Vitamin C", "A (also C)", "A. Iron, C. Wood", "None (not A)"])
def test_a_stray_letter_in_a_key_picks_no_choice(key):
    rows = [[q, *c, "ABCD"[p]] for q, c, p in QUIZ]
    rows[0][-1] = key
    assert "is not one of the choices" in says(read([HEADER, *rows]))


def test_clues_may_lead_to_a_small_number():
    rows = [[f"I am under {n + 5}", "I am whole", f"I divide {6 * n}", n % 3 + 1] for n in range(6)]
    assert answers(read([["Clue 1", "Clue 2", "Clue 3", "Answer"], *rows])) == [*"123123"]


def test_notes_may_begin_alike():
    note = "You can read more about this in the textbook, on page"
    found = read([[q, a, f"{note} {n}."] for n, (q, a, _) in enumerate(OPEN)])
    assert all(q.note.startswith(note) for q in found.questions)


def test_a_long_last_question_without_an_answer_is_no_footnote():
    last = ["And is the sky blue? Write your answer in two or three full sentences."]
    rows = [["Question", "Answer"], *([q, a] for q, a, _ in OPEN), [], last]
    assert "has no answer" in says(read(rows))


def test_a_series_of_numbers_is_no_numbered_question(cli):
    text = "".join(f"{n}. What is next?\n{n}, {n + 2}\nAnswer: {n + 4}\n\n" for n in range(1, 9))
    Path("sums.txt").write_text(text, encoding="utf-8")
    assert deck(cli, "sums.txt")[0][:2] == ("What is next?\n1, 3", "5")


def test_a_level_may_have_a_remark(cli):
    text = "".join(f"Q: {q}\nA: {a}\nLevel: 2 (aim: recall)\n\n" for q, a, _ in OPEN)
    Path("quiz.txt").write_text(text, encoding="utf-8")
    cli("import", "quiz.txt")
    assert stored()["questions"][0]["difficulty"] == "2 (aim: recall)"


def test_questions_of_several_lines_need_no_header(cli):
    rows = [[f"Tom has {n + 20} plums.\nHe eats 3.\nHow many are left?", n + 17] for n in range(6)]
    assert [x[:2] for x in deck(cli, write(rows[1:], rows[0]))] == [(q, str(a)) for q, a in rows]


def test_examples_are_not_preferred_to_explanations_without_a_word():
    rows = [[a, f"A thing known as {a}", f"See the {a} there"] for _, a, _ in OPEN]
    found = read([["Term", "Explanation", "Example"], *rows])
    assert "--map question=A" in says(found, "warning")


@pytest.mark.parametrize("every", [2, 3])
def test_other_accepted_answers_are_no_choices(every):
    rows = [[q, a, a if n % every else f"{a}; the {a}"] for n, (q, a, _) in enumerate(OPEN)]
    assert not any(q.choices for q in read([["Question", "Answer", "Accept"], *rows]).questions)


def test_even_rolls_may_stop_short_of_twelve():
    assert all(groups(read([[n // 3 + 2, f"What is {n} times 7?", n * 7] for n in range(30)])))


def test_a_topic_that_asks_may_head_a_pair_of_columns():
    rows = [[q, a, f"And then: {q}", a] for q, a, _ in OPEN]
    assert {*groups(read([["Who am I?", "Answer", "Sport", "Answer"], *rows]))} == {
        "Who am I?",
        "Sport",
    }
