"""The signs round the label of a choice, and those that tell the right one from the wrong."""

import json
from pathlib import Path

import pytest

from cardsmith.ingest.cells import Cell
from cardsmith.model.deck import Span
from tests.reading.books import answers, cells, clean, read
from tests.reading.test_framed_keys import FOUR
from tests.reading.test_own_words import assert_as_typed
from tests.reading.test_typed_shapes import type_out

HEADER = ["Question", *(f"Option {n}" for n in "1234"), "Answer"]
MEANT = [(each[at], {*each}) for _, each, at in FOUR]


def framed(form, text, at):
    return form.format(x=text, L="ABCD"[at], i=at + 1, roman=("i", "ii", "iii", "iv")[at])


def understood(reading):
    return [(q.answer, {*q.choices}) for q in reading.questions]


@pytest.mark.parametrize("key", ["{x}", "{L}", "the same"])
@pytest.mark.parametrize(
    "form",
    [
        *("( {L} ) {x}", "[{L}] {x}", "{L} : {x}", "{L}-) {x}", "{L}> {x}", "{L}/ {x}"),
        *("{L}.- {x}", "{L}, {x}", "Option {i}: {x}", "({roman}) {x}", "{i} - {x}"),
        *("{L}) ( ) {x}", "➢ {x}"),
    ],
)
def test_in_a_table(form, key):
    key = form if key == "the same" else key
    rows = [
        [q, *(framed(form, x, n) for n, x in enumerate(each)), framed(key, each[at], at)]
        for q, each, at in FOUR
    ]
    assert understood(clean([HEADER, *rows])) == MEANT


def test_a_key_in_small_roman_numerals():
    rows = [[q, *each, framed("{roman}", "", at)] for q, each, at in FOUR]
    assert understood(clean([HEADER, *rows])) == MEANT


def test_the_key_i_among_ten_choices():
    header = ["Question", *(f"Option {n}" for n in range(1, 11)), "Answer"]
    rows = [[f"Which box is {x}?", *(f"Box {y}" for y in "KLMNOPQRST"), x] for x in "BIJ"]
    assert answers(clean([header, *rows])) == ["Box L", "Box S", "Box T"]


@pytest.mark.parametrize(
    "form", ["{i} - {i}9 days", "{i}/{i}0 of it", "Option {L} for us", "{i}-year", "{L}, B, A"]
)
def test_choices_that_only_start_like_labels(form):
    each = [framed(form, "", n) for n in range(4)]
    found = clean([HEADER, *([q, *each, "ABCD"[at]] for q, _, at in FOUR)])
    assert understood(found) == [(each[at], {*each}) for _, _, at in FOUR]


@pytest.mark.parametrize("key", ["{K}", "{a}"])
@pytest.mark.parametrize("form", ["{L} ) {x}", "{L} : {x}", "{L}:- {x}", "{L}> {x}", "□ {x}"])
def test_typed(cli, form, key):
    shape = f"{{n}}. {{q}}\n«{form}»\nAnswer: {key}\n"
    assert_as_typed(cli("import", type_out(shape, quiz=FOUR)), FOUR, True)


@pytest.mark.parametrize(
    "forms",
    [
        *("{L}) {x}¦-> {L}) {x}", "{L}) {x}¦✅ {L}) {x}", "{L}) {x}¦{L}) {x} √"),
        *("{L}) ( ) {x}¦{L}) (X) {x}", "○ {x}¦● {x}", "-> {L}) {x}¦-> {L}) {x} *", "⬜ {x}¦✅ {x}"),
        *("{x} (F)¦{x} (V)", "{x} (0)¦{x} (1)", "{x} - F¦{x} - T"),
    ],
)
def test_neither_the_right_choice_nor_the_wrong_ones_keep_their_sign(cli, forms):
    assert_as_typed(cli("import", type_out(f"{{n}}. {{q}}\n«{forms}»\n", quiz=FOUR)), FOUR, True)


def test_a_tag_that_the_right_choices_have_too_is_their_own():
    rows = [[q, *(f"{x} (f)" for x in each), "ABCD"[at]] for q, each, at in FOUR]
    assert answers(clean([HEADER, *rows])) == [f"{each[at]} (f)" for _, each, at in FOUR]


def filled(each, at):
    return [Cell(x, fill="#ffff00" * (n == at)) for n, x in enumerate(each)]


def test_signs_on_both_beside_a_key():
    rows = [[q, *(f"{'◇◆'[x == each[at]]} {x}" for x in each), "ABCD"[at]] for q, each, at in FOUR]
    assert understood(clean([HEADER, *rows])) == MEANT


def test_filled_choices_beside_open_questions_and_a_few_keys():
    rows = [[q, *filled(each, at)] for q, each, at in FOUR]
    rows += [["Which is a fish?", "Hare", "Pike", "Wren", "Newt", "B"]]
    rows += [["What do bees make?", "", "", "", "", "Honey"]]
    assert answers(clean([HEADER, *rows])) == [*(right for right, _ in MEANT), "Pike", "Honey"]


def test_fills_that_go_against_the_keys_answer_nothing():
    keyed = [[f"Again: {q}", *filled(each, (at + 1) % 4), "ABCD"[at]] for q, each, at in FOUR]
    reading = read([HEADER, *keyed, *([q, *filled(each, at)] for q, each, at in FOUR)])
    assert cells(reading)
    assert {q.question for q in reading.questions}.isdisjoint(q for q, _, _ in FOUR)


def test_a_number_over_a_question_of_one_word(cli):
    quiz = [*FOUR, ("Hund", ["cat", "dog", "cow", "hen"], 1)]
    assert_as_typed(cli("import", type_out("{n}\n{q}\n«{L}. {x}»\n{K}", quiz=quiz)), quiz, True)


def test_lettered_questions_are_not_each_other_s_choices(cli):
    pairs = zip("abcdefgh", FOUR, strict=False)
    quiz = [(f"{letter}) {q}", each, at) for letter, (q, each, at) in pairs]
    assert_as_typed(
        cli("import", type_out("{q}\n«{L}. {x}»\nAnswer: {K}\n", quiz=quiz)), FOUR, True
    )


@pytest.mark.parametrize("form", ["The {x}", "({x})", "{x} [{L}]"])
def test_an_answer_that_quotes_a_choice_is_never_printed_as_one_more_unasked(form):
    found = read([HEADER, *([q, *each, framed(form, each[at], at)] for q, each, at in FOUR)])
    assert [f.kind for f in found.findings if f.severity == "error"] == ["ambiguous"]


@pytest.mark.parametrize("ids", [["o1", "o2", "o3", "o4"], [10, 20, 30, 40]])
def test_the_ids_of_choices_under_any_name(cli, ids):
    bank = [
        {
            "question": q,
            "options": [{"code": n, "name": x} for n, x in zip(ids, each, strict=True)],
            "answer": ids[at],
        }
        for q, each, at in FOUR
    ]
    Path("bank.json").write_text(json.dumps(bank))
    assert_as_typed(cli("import", "bank.json"), FOUR, True)


def test_underlining_that_stops_short_of_the_full_stop():
    def choice(text, right):
        return Cell(f"{text}.", emphasis=(Span(0, len(text), underline=True),) * right)

    rows = [[q, *(choice(x, n == at) for n, x in enumerate(each))] for q, each, at in FOUR]
    found = clean([HEADER[:-1], *rows])
    plain = clean([HEADER, *([q, *(f"{x}." for x in each), "ABCD"[at]] for q, each, at in FOUR)])
    assert answers(found) == [f"{right}." for right, _ in MEANT]
    assert [q.printed for q in found.questions] == [q.printed for q in plain.questions]


def test_one_key_against_the_fills_counts_for_its_own_row_alone():
    rows = [[q, *filled(each, at)] for q, each, at in FOUR]
    rows += [["Which is a fish?", *filled(["Hare", "Pike", "Wren", "Newt"], 0), "B"]]
    assert answers(read([HEADER, *rows])) == [*(right for right, _ in MEANT), "Pike"]


@pytest.mark.parametrize("label", ["Answer: ", "答案："])
def test_keys_after_the_last_choice(cli, label):
    shape = f"{{n}}. {{q}}\n«{{L}}. {{x}}» {label}{{K}}"
    assert_as_typed(cli("import", type_out(shape, quiz=FOUR)), FOUR, True)


@pytest.mark.parametrize(("end", "sign"), [(".", " "), ("", ":"), ("", " ")])
@pytest.mark.parametrize("words", [("True", "False"), ("V", "F")])
def test_a_verdict_ends_each_statement(cli, end, sign, words):
    quiz = [(f"Drawer {n} of the desk holds a key{end}", words, n % 2) for n in range(3, 11)]
    assert_as_typed(cli("import", type_out(f"{{q}}{sign}{{a}}", quiz=quiz)), quiz)


def test_a_line_to_write_on_is_no_answer(cli):
    quiz = [*FOUR, ("What can be recycled?", ["________"], 0)]
    ran = cli("import", type_out("{n}. {q}\n- {a}\n", quiz=quiz))
    assert (ran.status, '"What can be recycled?" has no answer' in ran.text) == (1, True)


def test_a_lettered_list_whose_last_item_is_missing():
    rows = [[q, f"a) {each[0]} b) {each[1]} c)"] for q, each, _ in FOUR]
    assert read([["Question", "Answer"], *rows]).findings
