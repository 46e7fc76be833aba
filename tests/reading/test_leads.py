"""What opens every question or answer of a file: counts, labels and bullets in any style."""

import json
from pathlib import Path

import pytest

from tests.importing.sheets import stored, write
from tests.reading.books import answers, clean, passed, read
from tests.reading.test_framed_keys import FOUR
from tests.reading.test_own_words import assert_as_typed
from tests.reading.test_typed_shapes import type_out

HEADER = ["Question", "Answer"]
PAIRS = [(q, each[at]) for q, each, at in FOUR]
COUNTS = [
    {"n": n, "word": word, "place": place, "roman": roman}
    for n, word, place, roman in zip(
        range(1, 9),
        "One Two Three Four Five Six Seven Eight".split(),  # noqa: SIM905
        "First Second Third Fourth Fifth Sixth Seventh Eighth".split(),  # noqa: SIM905
        "I II III IV V VI VII VIII".split(),  # noqa: SIM905
        strict=True,
    )
][: len(FOUR)]
LEADS = [
    *("Question {word}: ", "{place} question: ", "{roman}. ", "Q.No.{n} ", "Q. No. {n}: "),
    *("Q{n}.) ", "Question {n}/9: ", "{n} ) ", "{n}:- ", "{n}ª) ", "Question n°{n} : "),
    *("Вопрос №{n}. ", "Problem {n}. ", "➤ ", "║", "Q> ", "• {n}. "),
]


def led(question="", answer=""):
    pairs = zip(PAIRS, COUNTS, strict=True)
    return [[question.format(**n) + q, answer.format(**n) + a] for (q, a), n in pairs]


def pairs_in(reading):
    return [(q.question, q.answer) for q in reading.questions]


@pytest.mark.parametrize("lead", LEADS)
def test_before_the_questions_of_a_table(lead):
    reading = clean([HEADER, *led(lead)])
    assert pairs_in(reading) == PAIRS
    assert "--reading as-typed keeps" in passed(reading)


@pytest.mark.parametrize(("letters", "stay"), [("abcdefgh", False), ("ABCDEFGH", True)])
def test_small_letters_count_but_capitals_may_be_the_answers_initials(letters, stay):
    rows = [[f"{letter}) {q}", a] for letter, (q, a) in zip(letters, PAIRS, strict=False)]
    assert pairs_in(read([HEADER, *rows])) == ([*map(tuple, rows)] if stay else PAIRS)


@pytest.mark.parametrize("lead", LEADS)
def test_before_typed_questions(cli, lead):
    Path("quiz.txt").write_text("".join(f"{q}\nAnswer: {a}\n\n" for q, a in led(lead)), "utf-8")
    assert_as_typed(cli("import", "quiz.txt"), FOUR)


@pytest.mark.parametrize("lead", ["Answer {word}: ", "Answer(s): ", "Rpta. ", "R/ ", "--> "])
def test_before_the_answers_of_a_table(lead):
    assert pairs_in(clean([HEADER, *led(answer=lead)])) == PAIRS


@pytest.mark.parametrize(
    "label",
    ["Model answer:", "Short answer:", "The answer:", "Answer to question {n}:", "Musterlösung:"],
)
def test_any_wording_of_a_typed_answer_s_label(cli, label):
    assert_as_typed(cli("import", type_out(f"{{n}}. {{q}}\n{label} {{a}}\n", quiz=FOUR)), FOUR)


@pytest.mark.parametrize("label", ["Answer time:", "Hint:", "Wrong answer:"])
def test_other_labels_give_no_answers(cli, label):
    assert cli("import", type_out(f"{{n}}. {{q}}\n{label} {{a}}\n", quiz=FOUR)).status != 0


@pytest.mark.parametrize(
    "lead",
    [
        "199{n}: ",
        "Apollo {n}: ",
        "F1: ",
        "No. 1 hits: ",
        "1:{n} ",
        "... ",
        "{n} - 1 = ? ",
        "1.9.193{n}: ",
        "{n}.5 L: ",
        "K-Pop: ",
    ],
)
def test_a_question_keeps_its_own_start(lead):
    assert [[*pair] for pair in pairs_in(read([HEADER, *led(lead)]))] == led(lead)


@pytest.mark.parametrize(
    "form",
    [
        "S. species{}",
        "- {}0",
        "> {}",
        "/ fon{} /",
        "A{}: road",
        "• Tin{}\n• Iron",
        "(v.) to see{}",
        "A > B{}",
    ],
)
def test_an_answer_keeps_its_own_start(form):
    given = [form.format(n * n % 7) for n in range(1, len(PAIRS) + 1)]
    rows = [[q, answer] for (q, _), answer in zip(PAIRS, given, strict=True)]
    assert answers(read([HEADER, *rows])) == given


def test_a_column_that_counts_the_answers_is_not_the_answers():
    rows = [[f"Q{n}", q, f"A{n}", a] for n, (q, a) in enumerate(PAIRS, 1)]
    assert pairs_in(read(rows)) == PAIRS


def test_a_dash_is_no_note():
    notes = ["-", "N/A", "See the atlas.", *["_"] * (len(PAIRS) - 3)]
    reading = clean([[*HEADER, "Note"], *([*x, n] for x, n in zip(PAIRS, notes, strict=True))])
    assert [q.note for q in reading.questions if q.note] == ["See the atlas."]
    assert 'notes that say only "-"' in passed(reading)


def test_cards_that_were_stored_with_them_do_not_change(cli):
    name = write([[*row, "-"] for row in led("➤ ")], [*HEADER, "Note"])
    assert cli("import", name, "--reading", "as-typed").status == 0
    deck = stored()
    assert [(q["question"][0], q["note"]) for q in deck["questions"]] == [("➤", "-")] * len(PAIRS)
    assert deck.pop("readings")
    Path("deck.json").write_text(json.dumps(deck), "utf-8")
    assert cli("import", name).status == 0
    assert stored()["questions"] == deck["questions"]


@pytest.mark.parametrize("divider", ["|", "%%", "###", "//", "—"])
@pytest.mark.parametrize("shape", ["{q}\n{a}\n", "{q}\n«{L}) {x}»\n{K}\n"])
def test_a_line_of_signs_between_the_questions(cli, shape, divider):
    assert_as_typed(cli("import", type_out(shape + divider, quiz=FOUR)), FOUR, "«" in shape)


def test_an_explanation_on_the_answer_s_line(cli):
    shape = "{n}. {q}\nAnswer: {a} | Explanation: See page {n}.\n"
    assert_as_typed(cli("import", type_out(shape, quiz=FOUR)), FOUR)
    assert stored()["questions"][0]["note"] == "See page 1."


def test_a_column_that_joins_each_question_and_its_answer_is_no_note():
    found = read([[q, a, "", f"{q} = {a}"] for q, a in PAIRS])
    assert (pairs_in(found), {q.note for q in found.questions}) == (PAIRS, {""})
