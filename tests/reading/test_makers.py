"""The same quiz, as many different people and programs would set it out."""

import json

import pytest

from cardsmith import load_deck
from tests.reading.books import answers, cells, clean, groups, read, says, sheet
from tests.reading.test_kinds import ASKED, PAIRS, QUIZ, RIGHT, check, first_right

COLOURS = ["Red", "Blue", "Green", "Yellow"]
PLACES = ["One", "Two", "Three", "Four"]


def labelled(form, labels, choices):
    return [form.format(*pair) for pair in zip(labels, choices, strict=True)]


def flags(place, yes="x", no=""):
    return [yes if n == place else no for n in range(4)]


def woven(*series):
    return [cell for cells in zip(*series, strict=True) for cell in cells]


@pytest.mark.parametrize(
    ("header", "keys"),
    [
        ("|".join(COLOURS), COLOURS),
        ("o1|o2|o3|o4", ["o1", "o2", "o3", "o4"]),
        ("|".join(f"option{x}" for x in PLACES), [f"option{x}" for x in PLACES]),
        ("A|B|C|D", [f"{x} - as the book says" for x in "ABCD"]),
        ("A|B|C|D", [f"The right one is {x}." for x in "ABCD"]),
        ("A|B|C|D", "१२३४"),
        ("ก|ข|ค|ง", "กขคง"),
    ],
)
def test_ways_for_a_key_to_name_a_choice(header, keys):
    check(clean([f"Question|{header}|Correct", *([q, *c, keys[p]] for q, c, p in QUIZ)]))


@pytest.mark.parametrize(
    ("listed", "keys"),
    [
        (lambda c: "\n".join(labelled("{}) {}", "абвг", c)), "абвг"),
        (lambda c: " ".join(labelled("{} {}", "①②③④", c)), "①②③④"),
        (lambda c: " ".join(labelled("[{}] {}", "ABCD", c)), "ABCD"),
        (lambda c: "\n".join(f"- {x}" for x in c), "ABCD"),
        (lambda c: repr({"text": c, "label": [*"ABCD"]}), "ABCD"),
        (lambda c: "{" + ",".join(c) + "}", "ABCD"),
        *((mark.join, "1234") for mark in ("$;$", "@@", "#")),
    ],
)
def test_lists_in_one_cell(listed, keys):
    check(clean(["Question|Options|Answer", *([q, listed(c), keys[p]] for q, c, p in QUIZ)]))


def test_a_lone_wrong_answer_is_no_list():
    rows = [[q, a, "Paris, Texas" if a == "Rome" else f"Not {a}"] for q, a in PAIRS]
    assert "Paris, Texas" in clean(["Question|Answer|Wrong answer", *rows]).questions[4].choices


def test_lettered_lines_in_the_question():
    rows = [["\n".join([q, *labelled("{} - {}", "ABCD", c)]), "ABCD"[p]] for q, c, p in QUIZ]
    check(clean(["Question|Answer", *rows]))


def test_the_key_in_the_questions_brackets_is_taken_out():
    reading = clean(["Question|A|B|C|D", *([f"{q} ({'ABCD'[p]})", *c] for q, c, p in QUIZ)])
    assert answers(reading) == RIGHT
    assert [q.question for q in reading.questions] == [f"{q} ( )" for q in ASKED]


def test_points_or_a_second_series_tell_the_right_choice():
    header = woven(*([f"{name} {n}" for n in "1234"] for name in ("Answer", "Points")))
    check(clean([["Question", *header], *([q, *woven(c, flags(p, 5, 0))] for q, c, p in QUIZ)]))
    check(clean(["Question|A|B|C|D|A|B|C|D", *([q, *c, *flags(p)] for q, c, p in QUIZ)]))


def test_a_helper_series_is_no_more_choices():
    header = "Question|Option 1|Option 2|Option 3|Option 4|Correct|Opt1|Opt2|Opt3|Opt4"
    check(clean([header, *([q, *c, p + 1, *first_right("5678", p)] for q, c, p in QUIZ)]))


@pytest.mark.parametrize(
    ("header", "block"),
    [
        ("", lambda n, q, c, p: [[q], [*map(str.__add__, flags(p, "*"), c)]]),
        ("", lambda n, q, c, p: [[q, "ABCD"[p]], c]),
        ("", lambda n, q, c, p: [[n, q], ["", *c[:2]], ["", *c[2:]], ["Answer", "ABCD"[p]], []]),
        ("", lambda n, q, c, p: [[n, q], *zip([""] * 4, "ABCD", c, flags(p), strict=True)]),
        (
            "No|Question|Answer",
            lambda n, q, c, p: [[n, q], *zip([""] * 4, c, flags(p), strict=True)],
        ),
    ],
)
def test_a_block_of_rows_for_each_question(header, block):
    check(clean([header, *(row for n, each in enumerate(QUIZ, 1) for row in block(n, *each))]))


def test_a_header_that_was_not_moved_along_with_the_rows():
    rows = [[n, q, *c, "ABCD"[p]] for n, (q, c, p) in enumerate(QUIZ, 1)]
    check(clean(["Question|A|B|C|D|Answer", *rows]))


def test_a_header_again_under_a_new_title():
    rows = [[q, *c, p + 1] for q, c, p in QUIZ]
    reading = clean(["Easy ones|1|2|3|4|Answer", *rows[:4], "Hard ones|1|2|3|4|Answer", *rows[4:]])
    assert groups(reading) == ["Easy ones"] * 4 + ["Hard ones"] * 4


def test_the_players_copy_is_passed_over():
    blank = sheet(["Question|Answer", *([q] for q in ASKED)], "Players")
    check(clean(blank, sheet(["Question|Answer", *PAIRS], "Host")), choices=False)


def test_letters_with_no_choices_are_warned_of():
    reading = read(["Question|Answer", *([q, "ABCD"[p]] for q, _, p in QUIZ)])
    assert cells(reading, "warning") == ["B1"]
    assert "no choices were found" in says(reading, "warning")


def test_marks_under_note_are_no_explanation():
    reading = clean(["Note|Questions|Réponses", *(["/1", *pair] for pair in PAIRS)])
    assert {q.note for q in reading.questions} == {""}


def test_names_that_differ_by_a_whole_word_are_no_slips():
    names = ["Spring quiz night - easy"] * 6 + ["Spring quiz night - hard"] * 2
    rows = [[name, *pair] for name, pair in zip(names, PAIRS, strict=True)]
    assert groups(clean(["Category|Question|Answer", *rows])) == names


STATED = [(q.rstrip("?") if n == 3 else q, c, p) for n, (q, c, p) in enumerate(QUIZ)]


@pytest.mark.parametrize(
    "value",
    [
        [{q: c[p]} for q, c, p in STATED],
        [{"parts": [{"title": q, "choices": c, "correctAnswer": c[p]}]} for q, c, p in STATED],
        [{"body": {"query": {"text": q}, "options": c, "answer": p}} for q, c, p in STATED],
        {
            "questions": [{"id": n, "text": q} for n, (q, _, _) in enumerate(STATED)],
            "answers": [
                {"id": 4 * n + k, "questionId": n, "text": x, "correct": k == p}
                for n, (_, c, p) in enumerate(STATED)
                for k, x in enumerate(c)
            ],
        },
        {
            "questions": [{"question": q, "options": c} for q, c, _ in STATED],
            "answers": {n: "ABCD"[p] for n, (_, _, p) in enumerate(STATED, 1)},
        },
    ],
)
def test_json_keeps_a_question_that_has_no_question_mark(tmp_path, value):
    (tmp_path / "q.json").write_text(json.dumps(value))
    found = load_deck(tmp_path / "q.json").questions
    assert [(q.question, q.answer) for q in found] == [(q, c[p]) for q, c, p in STATED]


ROUNDS = {"Round 1": PAIRS[:4], "Round 2": PAIRS[4:]}
THIRDS = [PAIRS[:2], PAIRS[2:4], PAIRS[4:6]]
NAMES = ["Pets", "Places", "Odds"]


def pairs(reading):
    return sorted([q.question, q.answer] for q in reading.questions)


@pytest.mark.parametrize(
    "key",
    [
        ["No|Round 1|Round 2", *zip(range(1, 5), RIGHT[:4], RIGHT[4:], strict=True)],
        ["Round 1", *enumerate(RIGHT[:4], 1), "Round 2", *enumerate(RIGHT[4:], 1)],
        ["Round|No|Answer", *([n // 4 + 1, n % 4 + 1, a] for n, a in enumerate(RIGHT))],
    ],
)
def test_one_sheet_has_the_answers_of_every_round(key):
    asked = [sheet([*enumerate((q for q, _ in own), 1)], name) for name, own in ROUNDS.items()]
    check(clean(*asked, sheet(key, "Answers")), choices=False)


def test_answers_that_repeat_their_questions_in_another_order():
    asked = sheet(["Question|Level", *([q, 1] for q in ASKED)], "Questions")
    check(clean(asked, sheet(["Question|Answer", *PAIRS[::-1]], "Answers")), choices=False)


def board_row(place, side):
    return [own[place][side] for own in THIRDS]


@pytest.mark.parametrize(
    "rows",
    [
        [NAMES, board_row(0, 0), board_row(1, 0), [], NAMES, board_row(0, 1), board_row(1, 1)],
        [NAMES * 2, *(board_row(n, 0) + board_row(n, 1) for n in (0, 1))],
        [
            NAMES,
            *(x for n in (0, 1) for x in ([f"${n + 1}00"] * 3, board_row(n, 0), board_row(n, 1))),
        ],
        [
            "Category|Q100|A100|Q200|A200",
            *([x, *a, *b] for x, (a, b) in zip(NAMES, THIRDS, strict=True)),
        ],
    ],
)
def test_more_boards(rows):
    assert pairs(clean(rows)) == sorted(PAIRS[:6])


@pytest.mark.parametrize("form", ["{} ({})", "{}\n{}", "Q: {} A: {}", "{} - {}"])
def test_answers_in_their_questions_cells(form):
    reading = clean([[NAMES[n % 2], form.format(*pair)] for n, pair in enumerate(PAIRS)])
    check(reading, choices=False)
    assert groups(reading) == NAMES[:2] * 4


def test_a_hint_in_brackets_is_no_answer():
    rows = [[f"{q} (starts with {a[:2]})", a] for q, a in PAIRS]
    assert answers(clean(rows)) == RIGHT


@pytest.mark.parametrize("header", ["Question|A|B|C|D|Answer", ""])
def test_the_key_follows_however_many_choices_there_are(header):
    assert (
        answers(clean([header, *([q, *c[: max(p + 1, 3)], "ABCD"[p]] for q, c, p in QUIZ)]))
        == RIGHT
    )


def test_what_pads_a_row_is_no_choice():
    check(clean(["Question|A|B|C|D|E|Answer", *([q, *c, "NULL", "ABCD"[p]] for q, c, p in QUIZ)]))


@pytest.mark.parametrize("hints", ["string|string", "Type the question here|Type the answer here"])
def test_a_row_of_hints_is_no_question(hints):
    check(clean(["Question|Answer", hints, *PAIRS]), choices=False)


def test_labels_in_every_row_are_no_header():
    rows = [[f"Q{n}", q.rstrip("?"), "A:", a] for n, (q, a) in enumerate(PAIRS, 1)]
    assert answers(read(rows)) == RIGHT


def test_scores_beside_a_few_rows_are_no_rolls():
    rows = [[*pair, "", *(["Owls", 12 - n] if n < 3 else [])] for n, pair in enumerate(PAIRS)]
    assert clean(["Question|Answer||Team|Score", *rows]).game.name == "quiz"


def test_several_right_answers_down_the_rows():
    rows = [x for q, c, _ in QUIZ for x in ([q, c[0], c[2]], ["", c[1], c[3]])]
    assert answers(clean(["Question|Right answers|Wrong answers", *rows]))[0] == "Wood / Glass"


def test_a_sheet_of_questions_is_never_used_up_as_anothers_answers():
    bank = sheet([[n, q, *c, "abcd"[p]] for n, (q, c, p) in enumerate(QUIZ[1:], 1)], "Bank")
    facts = sheet([[n, f"Drawer {n} holds the spoons.", "TF"[n % 2]] for n in range(1, 8)], "Facts")
    assert answers(read(bank, facts))[:7] == RIGHT[1:]


@pytest.mark.parametrize("every", [2, 3, 4])
def test_clues_between_the_questions_make_no_blocks(every):
    rows = [[f"A thing in drawer {n}" if n % every else q, a] for n, (q, a) in enumerate(PAIRS)]
    assert answers(read(rows)) == RIGHT


@pytest.mark.parametrize("header", ["שאלה|תשובה|קטגוריה", "السؤال|الإجابة|الفئة"])
def test_a_category_is_known_by_its_header_in_other_scripts(header):
    names = [f"Topic {letter}" for letter in "ABCDEFGH"]
    assert (
        groups(clean([header, *([*x, name] for x, name in zip(PAIRS, names, strict=True))]))
        == names
    )
