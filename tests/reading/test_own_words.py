"""What only looks like a label stays, and lines that are left over are named."""

from pathlib import Path

import pytest

from tests.importing.sheets import stored
from tests.reading.books import answers, passed, read, sheet
from tests.reading.test_typed_shapes import QUIZ, type_out

AIKEN = "{q}\n«{L}. {x}»\nANSWER: {K}\n"
ASKED = [each for each in QUIZ if each[0].endswith("?")]


def assert_as_typed(ran, quiz, choices=False):
    assert ran.status == 0, ran.text
    read = [(q["question"], q["answer"], {*q.get("choices", ())}) for q in stored()["questions"]]
    assert read == [(q, each[right], {*each} if choices else set()) for q, each, right in quiz]


@pytest.mark.parametrize("shape", [AIKEN, "{q}\nAnswer: {a}\n"])
@pytest.mark.parametrize(
    "opening",
    ["In French: ", "Estimate: ", "In 19{n}0: ", "Tom: It is day {n}.\nAnna: ", "Level {n} asks: "],
)
def test_words_that_open_every_question_stay(cli, shape, opening):
    quiz = [(opening.format(n=n) + q, *rest) for n, (q, *rest) in enumerate(ASKED, 2)]
    assert_as_typed(cli("import", type_out(shape, quiz=quiz)), quiz, shape == AIKEN)


@pytest.mark.parametrize(
    "shape",
    [
        "Problem: {q}\nAnswer: {a}\n",
        "Umbuzo: {q}\nImpendulo: {a}\n",
        "Qestion: {q}\n{a}\n",
        "Que: {q}\n{a}\n",
        "{q}\nSoln: {a}\n",
    ],
)
def test_a_word_for_question_still_goes(cli, shape):
    assert_as_typed(cli("import", type_out(shape, quiz=ASKED)), ASKED)


@pytest.mark.parametrize("shape", ["{q}\n{a}\n", "{n}. {q}\n{a}", "{q}\n«- {x}»\nAnswer: {a}\n"])
@pytest.mark.parametrize("answer", ["John {n}:16", "Saga: Book {n}", "https://a{n}.example"])
def test_answers_that_start_alike_are_not_labelled(cli, shape, answer):
    quiz = [
        (q, [answer.format(n=4 * n + at) for at in range(4)] if n < 4 else each, right)
        for n, (q, each, right) in enumerate(ASKED, 1)
    ]
    assert_as_typed(cli("import", type_out(shape, quiz=quiz)), quiz, "«" in shape)


@pytest.mark.parametrize("shape", [AIKEN, "{q}\nAnswer: {a}\n"])
def test_both_speakers_of_a_dialogue_may_ask(cli, shape):
    quiz = [(f"Tom: {q}\nAnna: I think it is ___.", *rest) for q, *rest in ASKED]
    assert_as_typed(cli("import", type_out(shape, quiz=quiz)), quiz, shape == AIKEN)


def test_a_choice_may_ask(cli):
    quiz = [("Which is a song?", ["Why Me?", "Oak", "Ash", "Elm"], 0), *ASKED]
    assert_as_typed(cli("import", type_out("{q}\n«{x}»\n{K}", quiz=quiz)), quiz, True)


def test_a_line_with_an_address_may_ask(cli):
    sites = [(f"Where is shop {n}?", [f"https://shop{n}.example"], 0) for n in range(5)]
    quiz = [each for pair in zip(ASKED, sites, strict=True) for each in pair]
    assert_as_typed(cli("import", type_out("{q} {a}", quiz=quiz)), quiz)


def test_a_question_may_end_in_the_next_number(cli):
    quiz = [(f"Double the number {n + 1}.", [str(2 * n + 2)], 0) for n in range(1, 7)]
    assert_as_typed(cli("import", type_out("{n}. {q}\nAnswer: {a}", quiz=quiz)), quiz)


@pytest.mark.parametrize("remark", ["Setter: Team {n}", "Teacher: Give them {n} minutes."])
def test_a_label_under_every_question_is_no_answer(cli, remark):
    assert cli("import", type_out(f"{{q}}\n{remark}\n", quiz=ASKED)).status == 1


@pytest.mark.parametrize("shape", ["{q}: {a}", "{q} - {a}", "{q} = {a}\n"])
@pytest.mark.parametrize("word", ["Solution", "Source", "Theme", "Term", "Key"])
def test_a_glossary_may_define_a_word_that_is_a_label(cli, shape, word):
    terms = ["Acid", "Atom", "Base", "Boiling point", word, "Ion", "Salt", "Vapour"]
    quiz = [(term, [f"see lesson {n}"], 0) for n, term in enumerate(terms, 3)]
    assert_as_typed(cli("import", type_out(shape, quiz=quiz)), quiz)


@pytest.mark.parametrize("shape", ["- **{q}**: {a}", "{n}. **{q}** - *{a}*", "{q} → {a}"])
def test_a_glossary_in_markdown(cli, shape):
    terms = enumerate(["Acid", "Atom", "Base", "Ion", "Salt"], 3)
    quiz = [(term, [f"lesson{n}"], 0) for n, term in terms]
    assert_as_typed(cli("import", type_out(shape, "words.txt", quiz)), quiz)


@pytest.mark.parametrize("hidden", ["{K}", "\n{K}. {a}\n", "\n<b>Answer: {K}</b>\n"])
def test_an_answer_in_a_spoiler(cli, hidden):
    spoiler = f"<details>\n<summary>Click to see the answer</summary>{hidden}</details>\n"
    ran = cli("import", type_out("### {n}. {q}\n«{L}. {x}»\n" + spoiler, "quiz.md"))
    assert_as_typed(ran, QUIZ, True)


def test_a_count_in_keycaps_is_taken_off(cli):
    counts = [*(f"{n}\ufe0f\u20e3" for n in (7, 8, 9)), "🔟", "1\ufe0f\u20e3" * 2]
    quiz = [(f"{count} {q}", *rest) for count, (q, *rest) in zip(counts, ASKED, strict=True)]
    assert_as_typed(cli("import", type_out(AIKEN, quiz=quiz)), ASKED, True)


def test_a_sheet_of_instructions_is_no_question():
    quiz = sheet([["Question", "Answer"], *([q, each[right]] for q, each, right in QUIZ)])
    rules = ["How is this file used?", "- Keep the titles", "- Write in capitals ✓", "- Save it"]
    reading = read(quiz, sheet(rules, "Using it"))
    assert answers(reading) == [each[right] for _, each, right in QUIZ]
    assert "Using it" in passed(reading)


def every_other(wording):
    lands = enumerate(["Chile", "Ghana", "Samoa", "Cuba", "Togo"], 20)
    others = [(wording.format(n=n), [land], 0) for n, land in lands]
    return [each for pair in zip(ASKED, others, strict=True) for each in pair]


def test_every_other_question_may_trail_off(cli):
    quiz = every_other("The flag with {n} stars belongs to ...")
    assert_as_typed(cli("import", type_out("{q}\n{a}\n", quiz=quiz)), quiz)


def test_sentences_that_are_left_over_get_a_warning_whose_advice_works(cli):
    quiz = every_other("Its flag has {n} stars")
    ran = cli("import", type_out("{q}\n{a}\n", quiz=quiz))
    assert '5 lines, such as "Its flag has 20 stars", are in no question' in ran.text
    assert "column" not in ran.text
    assert_as_typed(cli("import", type_out("Q: {q}\nA: {a}\n", quiz=quiz), "--replace"), quiz)


def test_one_question_mark_shows_that_answers_are_in_brackets(cli):
    quiz = [ASKED[0], *((q.rstrip("?"), *rest) for q, *rest in QUIZ if q != ASKED[0][0])]
    assert_as_typed(cli("import", type_out("{n}. {q} ({a})", quiz=quiz)), quiz)


@pytest.mark.parametrize(
    "shape",
    ["{n}. {q}. ({n} points)", "{n}. {q} ____ ({a})", "{n}. {q} (p. {n})", "{n}. {q} / So ({a})"],
)
def test_points_and_hints_in_brackets_are_no_answers(cli, shape):
    quiz = [(q.rstrip("?"), *rest) for q, *rest in QUIZ]
    assert cli("import", type_out(shape, quiz=quiz)).status == 1


def test_a_numbered_list_of_sources_is_not_of_questions(cli):
    shape = "{n}. {q}\nAnswer: {a}\nFonte:\n1. An atlas\n2. A diary\n"
    assert_as_typed(cli("import", type_out(shape)), QUIZ)
    assert stored()["questions"][0]["source"] == "1. An atlas\n2. A diary"


@pytest.mark.parametrize(
    "aside",
    ["Hint: Think of day {n}.", "Points: {n}", "Set by: Team {n}", "https://a.example?v={n}"],
)
def test_a_line_under_each_question_does_not_displace_the_list_of_answers(cli, aside):
    asked = "".join(f"{n}. {x[0]}\n{aside.format(n=n)}\n\n" for n, x in enumerate(ASKED, 1))
    keys = "".join(f"{n}. {each[right]}\n" for n, (_, each, right) in enumerate(ASKED, 1))
    Path("quiz.txt").write_text(f"{asked}Answers\n{keys}")
    assert_as_typed(cli("import", "quiz.txt"), ASKED)


def test_a_hint_is_no_answer(cli):
    assert cli("import", type_out("{q}\nHint: Think of day {n}.\n", quiz=ASKED)).status == 1


@pytest.mark.parametrize(
    "shape",
    [
        "Goal: Pupils know all the facts of day {n}.\n{n}. {q}\nAnswer: {a}\n",
        "Q: {q}\nA: {a}\n\nReason: Pupils know all the facts of day {n}.\n",
    ],
)
def test_a_remark_under_an_unknown_label_is_the_note_of_its_own_question(cli, shape):
    assert_as_typed(cli("import", type_out(shape, quiz=ASKED)), ASKED)
    assert stored()["questions"][1]["note"] == "Pupils know all the facts of day 2."


@pytest.mark.parametrize(
    "shape",
    [
        "Passage: It was day {n}.\n{q} {a}\n",
        "Goal: Recall day {n}.\n{n}. {q}\n{a}\n",
        AIKEN + "Read more: What is day {n}? https://a.example/{n}\n",
        "{q}\nSource: Atlas {n}\n«{L}. {x}»\nANSWER: {K}",
    ],
)
def test_remarks_and_citations_leave_the_questions_alone(cli, shape):
    assert_as_typed(cli("import", type_out(shape, quiz=ASKED)), ASKED, "«" in shape)


def test_three_unknown_labels_are_not_guessed_at(cli):
    shape = "Umbuzo: {q}\nImpendulo: {a}\nMaelezo: Somo la {n}.\n"
    assert cli("import", type_out(shape, quiz=ASKED)).status == 1


def test_a_second_line_that_asks_is_not_the_answer(cli):
    text = "".join(f"{q}\n{each[right]}\nWe had this in class.\n\n" for q, each, right in ASKED)
    Path("quiz.txt").write_text(text + "Is it wet?\nAnd why so?\nRain\n")
    cli("import", "quiz.txt")
    assert not Path("deck.json").exists() or stored()["questions"][-1]["answer"] != "And why so?"


def test_a_word_for_source_may_head_a_word_list(cli):
    Path("words.csv").write_text(
        "Bron,Doel\ncane,dog\ngatto,cat\ncasa,house\nlibro,book\nsole,sun\nluna,moon\n"
    )
    assert cli("import", "words.csv").status == 0
    assert stored()["questions"][0]["answer"] == "dog"


NOTES = [(f"Which note is {n} steps up?", [*"CADB"], n % 4) for n in range(1, 9)]


def test_gift_choices_may_be_letters(cli):
    assert_as_typed(cli("import", type_out("{q} {{\n«~{x}¦={x}»\n}}\n", quiz=NOTES)), NOTES, True)


def test_a_key_that_is_both_a_place_and_a_choice_is_asked_about(cli):
    rows = "".join(f"{q},{','.join(each)},{each[right]}\n" for q, each, right in NOTES)
    Path("notes.csv").write_text("Question,Option 1,Option 2,Option 3,Option 4,Answer\n" + rows)
    ran = cli("import", "notes.csv")
    assert ran.status == 1
    assert "--map answer=Answer" in ran.text
    assert_as_typed(cli("import", "notes.csv", "--map", "answer=Answer"), NOTES, True)


@pytest.mark.parametrize(
    ("gap", "answer", "choices"),
    [
        ("1:MULTICHOICE:Ash~=Oak#Well done~Elm", "Oak", {"Ash", "Oak", "Elm"}),
        (":MCV:~%0%Ash~%100%Oak", "Oak", {"Ash", "Oak"}),
        ("1:SHORTANSWER:=Oak~%50%Tree~*#No", "Oak", set()),
        ("2:NUMERICAL:=23.8:0.1~%50%23.8:2", "23.8 ± 0.1", set()),
    ],
)
def test_moodle_cloze(cli, gap, answer, choices):
    text = "".join(f"{q} {{{gap}}}\n\n" for q, *_ in ASKED)
    Path("quiz.txt").write_text(text + "Name {1:SA:=one} and {1:SA:=two}.")
    ran = cli("import", "quiz.txt")
    assert_as_typed(ran, [(q, [answer, *choices], 0) for q, *_ in ASKED], bool(choices))
    assert '"Name {1:SA:=one} and {1:SA:=two}." is passed over' in ran.text
