"""Banks whose rows are not all of one kind, and tables whose headers are in unknown words."""

import json
from pathlib import Path

import pytest

from tests.importing.sheets import kinds, write
from tests.reading.books import answers, ask, cells, clean, read, sheet
from tests.reading.test_habits import QUIZ, UNEVEN, imported, lettered
from tests.reading.test_unexplained import OPEN, PLAIN, RIGHT, deck, offers

DRAWERS = [(ask(n), f"Item {n}", set()) for n in range(30)]
WORDS = [
    ("dog", "koira", "собака"),
    ("cat", "kissa", "кошка"),
    ("egg", "muna", "яйцо"),
    ("milk", "maito", "молоко"),
    ("house", "talo", "дом"),
    ("tree", "puu", "дерево"),
]


def understood(reading):
    return [(q.question, q.answer, set(q.choices)) for q in reading.questions]


@pytest.mark.parametrize(
    ("quiz", "sign"),
    [
        *((UNEVEN, sign) for sign in (", ", "; ", "\n", " / ")),
        *((QUIZ[:count], sign) for count in (2, 3) for sign in (", ", "; ", "\n")),
        *(([(q, c[:2], p) for q, c, p in QUIZ], sign) for sign in ("; ", "|")),
    ],
)
def test_short_and_uneven_lists_with_no_key_are_asked_about(cli, quiz, sign):
    decks = offers(cli, write([[q, sign.join(c)] for q, c, _ in quiz], PLAIN))
    assert [(q, c[0], set(c)) for q, c, _ in quiz] in decks
    assert [(q, sign.join(c), set()) for q, c, _ in quiz] in decks


@pytest.mark.parametrize(
    "row",
    [
        lambda n, c: [f"What are the things in box {n}?", "; ".join(c[: 3 + n % 2])],
        lambda n, c: [f"Who owns box {n}?", f"{c[0]} Smith; {c[0].lower()}"],
        lambda n, c: [f"Who owns box {n}?", f"{c[0]}\n{c[1]} says so"],
        lambda n, c: [f"Where is box {n}?", ", ".join(c[: 2 + n % 3])],
    ],
)
def test_answers_in_several_parts_or_wordings_are_not(row):
    rows = [row(n, c) for n, (_, c, _) in enumerate(QUIZ)]
    assert [[q.question, q.answer] for q in clean([PLAIN, *rows]).questions] == rows


@pytest.mark.parametrize("count", [len, lambda parts: len(parts) - 1 or 1])
def test_a_count_of_an_answers_parts_is_no_key(count):
    lists = [[f"Item {n}{x}" for x in "abcdefgh"[: 1 + 3 * n % 8]] for n in range(24)]
    rows = [[ask(n), "\n".join(parts), count(parts)] for n, parts in enumerate(lists)]
    assert answers(read([["Cwestiwn", "Geiriau", "Nifer"], *rows])) == [row[1] for row in rows]


@pytest.mark.parametrize("key", [lambda c, p: "abcd"[p], lambda c, p: lettered(c)[p]])
def test_a_few_questions_with_choices_among_open_ones(key):
    rows = [[q, "", a] for q, a, _ in DRAWERS]
    rows += [[q, " ".join(lettered(c)), key(c, p)] for q, c, p in QUIZ[:3]]
    assert understood(clean([["Question", "Options", "Answer"], *rows])) == DRAWERS + RIGHT[:3]


def test_keys_in_one_column_and_open_answers_in_another():
    rows = [[q, a] for q, a, _ in DRAWERS[:4]] + [[q, "", "|".join(c), p] for q, c, p in QUIZ]
    table = [[*PLAIN, "Options", "Correct option"], *rows]
    reading = clean(table)
    assert understood(reading) == DRAWERS[:4] + RIGHT
    assert [q.origin.columns["answer"] for q in reading.questions] == [*"BBBBDDDDDD"]
    rows[5][3] = 7
    assert cells(read(table)) == ["D7"]


@pytest.mark.parametrize("labels", ["ABCD", "1234"])
@pytest.mark.parametrize("header", [["Question,A,B,C,D,Answer"], []])
def test_several_keys_with_no_quotation_marks(cli, header, labels):
    lines = [",".join([q, *c, labels[p]]) for q, c, p in QUIZ]
    lines[0] += f",{labels[3]}"
    Path("q.csv").write_text("\n".join(header + lines))
    assert deck(cli, "q.csv") == [(RIGHT[0][0], "Iron / Clay", RIGHT[0][2]), *RIGHT[1:]]


def test_a_filler_for_the_last_choice_that_starts_late():
    rows = [[ask(n), f"Item {n}", "Dust", "Air" if n < 40 else "N/A", "A"] for n in range(120)]
    reading = clean([["Question", *"ABC", "Answer"], *rows])
    assert [len(q.choices) for q in reading.questions] == [3] * 40 + [2] * 80


def test_an_explanation_with_commas_is_not_the_choices(cli):
    why = "It is not the one, nor the other, nor yet the third"
    rows = [[q, *c, p % 3 + 1, f"{why} in case {n}"] for n, (q, c, p) in enumerate(QUIZ)]
    file = write(rows[1:], rows[0])
    fixes = kinds(cli("import", file, "--json"))["ambiguous"]["fixes"]
    assert all(fix["preview"][0]["answer"] in QUIZ[0][1] for fix in fixes)


def test_an_answer_with_its_letter_under_its_label(cli):
    def form(n, q, c, p):
        choices = lettered(c, "{1}) {0}")
        choices = [x[0].upper() + x[1:] for x in choices]
        return [f"{n}. {q}", *choices, "", "Correct answer:", choices[p], "Explanation: It is.", ""]

    assert imported(cli, QUIZ, form) == RIGHT


@pytest.mark.parametrize(
    ("header", "row"),
    [
        (["Saesneg", "Ffinneg"], lambda n, w: w[:2]),
        (["inglise", "vene"], lambda n, w: w[::2]),
        (["SAESNEG", "FFINNEG"], lambda n, w: [x.title() for x in w[:2]]),
        (["src_w", "tgt_w"], lambda n, w: w[:2]),
        (["rhif", "gair", "ystyr"], lambda n, w: [n, *w[:2]]),
        (["word", "class", "gloss"], lambda n, w: [w[0], "noun", w[1]]),
        (["country", "continent", "capital"], lambda n, w: [w[0], "europe", w[1]]),
    ],
)
def test_unknown_headers_over_single_words(header, row):
    rows = [row(n, word) for n, word in enumerate(WORDS, 1)]
    assert answers(read([header, *rows])) == answers(read(rows)) == [row[-1] for row in rows]


def test_one_odd_word_in_the_first_row_makes_no_header():
    rows = [("Monday", "maanantai"), *(word[:2] for word in WORDS)]
    assert answers(read(rows)) == [answer for _, answer in rows]


def test_a_header_that_ends_in_a_known_word_with_no_space(cli):
    rows = [[q, c[p - 1], c[p]] for q, c, p in QUIZ]
    assert deck(cli, write(rows, ["設問", "関連語", "想定回答"])) == OPEN


def test_questions_among_fillers_on_another_sheet():
    rows = [[q, c[p]] for q, c, p in QUIZ] + [["To be written", "Yes"]] * 12
    reading = read(sheet([PLAIN, ["Who is the host?", "Ann"]]), sheet(rows, "More"))
    assert answers(reading) == ["Ann", *(answer for _, answer in rows)]


def test_apostrophes_that_quote_most_questions_quote_the_rest(cli):
    asked = [f"{'Well, ' * (n > 1)}{q}" for n, (q, _, _) in enumerate(QUIZ)]
    asked[0] = "Who won the men's race?"
    lines = ["{},'{}',Ann".format(n, q.replace("'", "''")) for n, q in enumerate(asked)]
    Path("q.csv").write_text("\n".join(["No,Question,Answer", *lines]))
    assert [question for question, _, _ in deck(cli, "q.csv")] == asked


def test_a_labelled_answer_among_wrong_ones_is_not_printed_twice():
    rows = [[q, "; ".join(c[:p] + c[p + 1 :]), c[p]] for q, c, p in QUIZ]
    question, choices, place = QUIZ[0]
    rows[0] = [question, " ".join(lettered(choices)), lettered(choices)[place]]
    assert understood(read([["Question", "Options", "Answer"], *rows])) == RIGHT


def test_a_word_in_another_script_further_down_makes_no_header():
    rows = [("dog", "koira"), ("сова", "pöllö"), *(word[:2] for word in WORDS[1:])]
    assert answers(read(rows)) == [answer for _, answer in rows]


def test_flags_go_with_their_choices_when_the_columns_run_backwards():
    header = [f"{name} {n}" for n in "1234" for name in ("Option", "Correct")]
    rows = [[x for n in range(4) for x in (c[n], int(n == p))] + [q] for q, c, p in QUIZ]
    assert understood(clean([row[::-1] for row in ([*header, "Question"], *rows)])) == RIGHT


def test_groups_of_records_like_the_others_are_read_though_they_do_not_ask(cli):
    asked = [{"text": q, "answer": c[p]} for q, c, p in QUIZ]
    told = [{"text": f"The thing in drawer {n}", "answer": f"Item {n}"} for n in range(6)]
    groups = {"one": asked, "two": told[:3], "three": told[3:], "teams": [{"name": "Ann"}]}
    Path("q.json").write_text(json.dumps(groups))
    assert deck(cli, "q.json") == [(x["text"], x["answer"], set()) for x in asked + told]


@pytest.mark.parametrize("answered", [True, False])
def test_letters_under_option_beside_numbered_options_are_the_key(answered):
    header = ["Question", *(f"Option {n}" for n in "1234"), "Option", *["Answer"] * answered]
    rows = [[q, *c, "abcd"[p], *[c[p]] * answered] for q, c, p in QUIZ]
    assert understood(clean([header, *rows])) == RIGHT


def test_notes_that_read_like_questions_stay_notes():
    rows = [[f"Why not ask the class about drawer {n}?", *word[:2]] for n, word in enumerate(WORDS)]
    assert clean([["Note", "Term", "Definition"], *rows]).questions[0].question == "dog"
