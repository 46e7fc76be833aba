"""The untidy kinds of file: odd headers, choices in any place, other layouts, and escapes."""

import pytest

from cardsmith.ingest.cells import Cell
from tests.reading.books import answers, bold, cells, clean, groups, passed, read, says, sheet

ASKED = [
    "Which of these is a metal?",
    "Which of these lives in a river?",
    "Which planet has the widest rings?",
    "Which instrument is played with a bow?",
    "Which city stands on the Tiber?",
    "Which bird cannot fly?",
    "Which shape has five sides?",
    "Which fruit is dried to make a prune?",
]
CHOICES = [
    ["Wood", "Glass", "Iron", "Wool"],
    ["Perch", "Wren", "Stoat", "Adder"],
    ["Mars", "Saturn", "Venus", "Earth"],
    ["Oboe", "Tuba", "Flute", "Cello"],
    ["Lyon", "Rome", "Graz", "Porto"],
    ["Kiwi", "Swift", "Heron", "Rook"],
    ["Square", "Circle", "Pentagon", "Oval"],
    ["Grape", "Apple", "Cherry", "Plum"],
]
PLACES = [2, 0, 1, 3, 1, 0, 2, 3]
RIGHT = [choices[place] for choices, place in zip(CHOICES, PLACES, strict=True)]
QUIZ = list(zip(ASKED, CHOICES, PLACES, strict=True))
PAIRS = [list(pair) for pair in zip(ASKED, RIGHT, strict=True)]


def check(reading, choices=True):
    assert [[q.question, q.answer] for q in reading.questions] == PAIRS
    expected = [sorted(each) if choices else [] for each in CHOICES]
    assert [sorted(q.choices) for q in reading.questions] == expected


def first_right(choices, place):
    return [choices[place], *choices[:place], *choices[place + 1 :]]


@pytest.mark.parametrize(
    "header",
    [
        "Qeustion|Opiton 1|Opiton 2|Opiton 3|Opiton 4|Corect anwser",
        "questiontext|choicea|choiceb|choicec|choiced|correctanswer",
        "Swali|Chaguo 1|Chaguo 2|Chaguo 3|Chaguo 4|Jibu",
        "Kysimus|Esimene|Teine|Kolmas|Neljas|Vastus",
        "题干|A项|B项|C项|D项目|答案",
        "|a|b|c|d|",
        "",
    ],
)
@pytest.mark.parametrize("key", ["ABCD".__getitem__, lambda place: place + 1, int])
def test_headers_are_only_evidence(header, key):
    check(clean([header, *([q, *c, key(p)] for q, c, p in QUIZ)]))


def test_columns_in_any_order_with_no_header():
    check(clean([[c[p], *c, q] for q, c, p in QUIZ]))
    check(clean([[n, "ABCD"[p], q, *c] for n, (q, c, p) in enumerate(QUIZ, 1)]))


def test_header_that_is_the_wrong_way_round_is_outvoted():
    check(clean(["Answer|Question", *PAIRS]), choices=False)


def test_figures_beside_a_word_list_are_no_answers_and_no_rolls():
    rows = [
        [n % 7 + 1, "Music", n % 3, f"{n}. {ASKED[n % 8]}", f"Item {n}", n % 2 == 0]
        for n in range(40)
    ]
    reading = read(rows)
    assert (answers(reading), reading.game.name) == ([f"Item {n}" for n in range(40)], "quiz")


def test_sums_with_no_header():
    rows = [["6*7", 42], ["9-9", 0], ["8-8", 0], ["2+2", 4], ["7-7", 0], ["3*3", 9]]
    assert answers(read(rows)) == ["42", "0", "0", "4", "0", "9"]


@pytest.mark.parametrize(
    "form",
    [
        lambda letter, text, right: f"{letter}) {text}{' (correct)' * right}",
        lambda letter, text, right: f"{text} [{'True' if right else 'False'}]",
        lambda letter, text, right: f"{'Correct' if right else 'Wrong'}: {text}",
        lambda letter, text, right: f"{letter.upper()} {'*' * right}{text}",
    ],
)
@pytest.mark.parametrize("joined", [None, "|", "\n"])
def test_labels_and_tags_on_each_choice(form, joined):
    rows = []
    for question, choices, place in QUIZ:
        texts = [form("abcd"[n], text, n == place) for n, text in enumerate(choices)]
        rows.append([question, joined.join(texts)] if joined else [question, *texts])
    check(clean(rows))


def test_choices_that_begin_with_a_letter_keep_it():
    keys = ["A minor", "B flat", "C major", "D sharp"]
    rows = [[q, *c, "ABCD"[p]] for q, c, p in QUIZ] + [["Which key has no sharps?", *keys, "C"]]
    assert answers(clean(["Question|A|B|C|D|Answer", *rows]))[-1] == "C major"


@pytest.mark.parametrize("between", [" ", "\n"])
@pytest.mark.parametrize("key", [lambda c, p: "abcd"[p], lambda c, p: c[p]])
def test_choices_inside_the_question(between, key):
    rows = [
        [between.join([q, *(f"{x}) {text}" for x, text in zip("abcd", c, strict=True))]), key(c, p)]
        for q, c, p in QUIZ
    ]
    check(clean(["Question|Answer", *rows]))


@pytest.mark.parametrize(
    "header", ["Question|" + "|".join(f"Option {n}|Correct {n}" for n in range(1, 5)), ""]
)
def test_a_flag_beside_each_choice(header):
    rows = [[q, *(x for n, t in enumerate(c) for x in (t, str(n == p)))] for q, c, p in QUIZ]
    check(clean([header, *rows]))


@pytest.mark.parametrize("header", ["Question|Option|Right", ""])
@pytest.mark.parametrize("mark", ["flag", "fill", "letter"])
def test_a_choice_a_row(header, mark):
    rows = [header]
    for question, choices, place in QUIZ:
        for n, text in enumerate(choices):
            choice = Cell(text, fill="#92d050") if mark == "fill" and n == place else text
            last = {"flag": int(n == place), "fill": "", "letter": "ABCD"[place] * (n == 0)}[mark]
            rows.append([question * (n == 0), choice, last])
    check(clean(rows))


def test_choices_under_their_question_in_its_column():
    rows = []
    for question, choices, place in QUIZ:
        rows += [[question], *([text, "x" * (n == place)] for n, text in enumerate(choices))]
    check(clean(rows))


def test_a_varying_number_of_choices_and_several_right():
    rows = [[q, *c, "ABCD"[p]] for q, c, p in QUIZ]
    rows += [
        ["Is ice cold?", "Yes", "No", "", "", "A"],
        ["Which swim?", "Cod", "Oak", "Eel", "", "AC"],
    ]
    reading = clean(rows)
    assert answers(reading)[-2:] == ["Yes", "Cod / Eel"]
    assert [len(q.choices) for q in reading.questions[-3:]] == [4, 2, 3]


def test_the_letters_of_several_right_choices_may_come_in_any_order():
    rows = [[q, *c, "ABCD"[p]] for q, c, p in QUIZ]
    reading = clean([*rows, ["Which swim?", "Cod", "Oak", "Eel", "Pike", "DAC"]])
    assert answers(reading)[-1] == "Cod / Eel / Pike"


def test_remark_of_the_right_choice_is_the_note():
    header = "Question|A|B|C|D|Key|" + "|".join(f"Feedback {x}" for x in "ABCD")
    reading = clean([header, *([q, *c, "ABCD"[p], *(f"On {x}." for x in c)] for q, c, p in QUIZ)])
    check(reading)
    assert reading.questions[0].note == "On Iron."


def test_second_key_that_disagrees_is_named():
    rows = [[q, *c, "ABCD"[p], p] for q, c, p in QUIZ]
    rows[3][-1] = 0
    reading = read(["Question|A|B|C|D|Correct letter|Correct", *rows])
    check(reading)
    assert cells(reading, "warning") == ["G5"]


@pytest.mark.parametrize("title", ["Level", "Points", "Score", "No.", "Time", "Ngazi", ""])
@pytest.mark.parametrize("values", [[1, 2, 1, 3, 2, 1, 3, 2], [1, 1, 2, 2, 3, 3, 4, 4], [1] * 8])
def test_a_level_is_never_taken_for_the_key(title, values):
    header = f"Question|Option 1|Option 2|Option 3|Option 4|{title}" if title else ""
    rows = [[q, *first_right(c, p), n] for (q, c, p), n in zip(QUIZ, values, strict=True)]
    reading = read([header, *rows])
    assert [f.kind for f in reading.findings if f.severity == "error"] == ["ambiguous"]
    assert not reading.questions


def test_a_row_number_is_never_taken_for_the_key():
    rows = [[q, *first_right(c, p), n] for n, (q, c, p) in enumerate(QUIZ[:4], 1)]
    assert [f.kind for f in read(rows).findings if f.severity == "error"] == ["ambiguous"]


def test_an_index_that_never_shows_its_base_is_asked_about():
    rows = [[q, *c, p] for q, c, p in QUIZ if p in (1, 2)]
    assert "--map key0=correctIndex" in says(read(["Question|A|B|C|D|correctIndex", *rows]))


@pytest.mark.parametrize("last", ["All of these", "None of the above", "All are correct"])
def test_choice_that_speaks_of_the_others_stays_last(last):
    reading = clean(["Question|A|B|C|D|Key", *([q, last, *c[:3], "B"] for q, c, _ in QUIZ)])
    assert {q.choices[-1] for q in reading.questions} == {last}


@pytest.mark.parametrize("titles", [(["Question"], ["Answer"]), ([], [])])
def test_questions_that_run_across(titles):
    reading = clean([titles[0] + ASKED, titles[1] + RIGHT])
    check(reading, choices=False)
    assert (
        reading.questions[1].origin.locate("answer").cell == f"Sheet1!{'C' if titles[0] else 'B'}2"
    )


def test_a_fault_in_a_turned_sheet_names_its_own_cell():
    assert cells(read([["Question", *ASKED], ["Answer", RIGHT[0], "", *RIGHT[2:]]])) == ["C2"]


@pytest.mark.parametrize(
    "lines",
    [
        lambda n, q, a: [[q], [a]],
        lambda n, q, a: [[n, q], ["", a]],
        lambda n, q, a: [["Q:", q], ["A:", a]],
        lambda n, q, a: [["Question", q], ["Answer", a], []],
        lambda n, q, a: [[n, q, "Pets"], ["", a]],
        lambda n, q, a: [[q], ["", a]],
    ],
)
def test_answers_on_the_next_row(lines):
    rows = [row for n, pair in enumerate(PAIRS, 1) for row in lines(n, *pair)]
    check(clean(rows), choices=False)


def numbered(texts, header):
    return [header, *([n, text] for n, text in enumerate(texts, 1))]


@pytest.mark.parametrize("headers", [("No.|Question", "No.|Answer"), ("", "")])
def test_answers_on_another_sheet(headers):
    key = numbered(RIGHT, headers[1])
    reading = clean(sheet([key[0], *key[:0:-1]], "Answers"), sheet(numbered(ASKED, headers[0])))
    check(reading, choices=False)
    assert reading.questions[0].origin.locate("answer").cell == "Answers!B9"


def test_answers_on_another_sheet_in_order():
    questions, key = ["Question", *([q] for q in ASKED)], ["Answer", *([a] for a in RIGHT)]
    check(clean(sheet(questions), sheet(key, "Sheet2")), choices=False)


def test_keys_on_another_sheet():
    rows = ["No.|Question|A|B|C|D", *([n, q, *c] for n, (q, c, _) in enumerate(QUIZ, 1))]
    check(clean(sheet(rows), sheet(numbered(["ABCD"[p] for p in PLACES], "No.|Key"), "Answer key")))


def test_answer_that_is_missing_from_the_other_sheet():
    reading = read(
        sheet(numbered(ASKED, "No.|Question")), sheet(numbered(RIGHT[:-1], ""), "Answers")
    )
    assert (answers(reading), reading.invalid) == (RIGHT[:-1], 1)


@pytest.mark.parametrize("header", ["No.|Question", ""])
def test_answers_at_the_end(header):
    check(clean([*numbered(ASKED, header), "", "Answers", *numbered(RIGHT, "")]), choices=False)


def board(cell):
    return ["Points|Rivers|Kitchens", *([100 * (n + 1), cell(n), cell(n + 4)] for n in range(4))]


def check_board(reading):
    check(reading, choices=False)
    assert groups(reading) == ["Rivers"] * 4 + ["Kitchens"] * 4
    assert reading.difficulties == ("100", "200", "300", "400")


@pytest.mark.parametrize(
    "form", ["{}\n{}", "{} ({})", "{};{}", "{} Answer: {}", "{} {}", "{} | {}"]
)
def test_board_with_each_answer_in_its_cell(form):
    check_board(clean(board(lambda n: form.format(*PAIRS[n]))))


@pytest.mark.parametrize("name", ["Answers", "Sheet2"])
def test_board_with_its_answers_on_a_second_sheet(name):
    check_board(clean(sheet(board(ASKED.__getitem__)), sheet(board(RIGHT.__getitem__), name)))


def test_board_with_each_answer_beneath():
    rows = ["Points|Rivers|Kitchens"]
    for n in range(4):
        rows += [[100 * (n + 1), ASKED[n], ASKED[n + 4]], ["", RIGHT[n], RIGHT[n + 4]]]
    check_board(clean(rows))


def test_board_with_no_answers_is_refused():
    reading = read(board(ASKED.__getitem__))
    assert reading.fatal and not reading.questions


@pytest.mark.parametrize("mark", [",", ";", "\t"])
def test_rows_pasted_into_one_column(mark):
    rows = [[mark.join(row)] for row in (["Question", "Answer"], *PAIRS)]
    check(clean(rows), choices=False)


def test_working_copies_tallies_and_settings_are_passed_over_and_named():
    reading = read(
        sheet(["Question|Answer", *PAIRS[:6], ["Is this one too old?", "Yes"]], "Copy of Final"),
        sheet(["Question|Answer", *PAIRS], "Final"),
        sheet("Team|Round 1|Round 2\nOwls|7|9\nBats|8|6", "Tuesday"),
        sheet("Seconds for each question|30\nShuffle the choices|TRUE", "Game"),
        sheet(["Code|Part", *([n, f"{n} - {n}00: Law of the land"] for n in range(1, 9))], "Parts"),
    )
    check(reading, choices=False)
    assert all(
        f'"{name}"' in passed(reading) for name in ("Copy of Final", "Tuesday", "Game", "Parts")
    )
    assert "1 question of its own" in says(reading, "warning")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Who wrote &quot;Kim&quot; &amp; more?", 'Who wrote "Kim" & more?'),
        ("What is &amp;amp; in Ren&eacute;&#039;s view?", "What is &amp; in René's view?"),
        ("<p>Who wrote <i>Kim</i>?</p>", "Who wrote Kim?"),
        ("<p>What does <b> do to List<T>?</p>", "What does <b> do to List<T>?"),
        ('Who\\\'s in \\"Kim\\"?\\nSay it.', 'Who\'s in "Kim"?\nSay it.'),
        ("Who wrote &amp;quot;Kim&amp;quot;?", 'Who wrote "Kim"?'),
        ("Who%20wrote%20Kim%3F", "Who wrote Kim?"),
    ],
)
def test_escapes_throughout_are_undone(typed, meant):
    rows = ["Question|Answer", [typed, "One"], [typed, "Two"]]
    assert [q.question for q in clean(rows).questions] == [meant] * 2
    assert clean(rows, picked=["as-typed"]).questions[0].question == typed


@pytest.mark.parametrize(
    "rows",
    [
        [["What does &lt; stand for?", "Less than"], ["What does &gt; stand for?", "More than"]],
        [["Which tag is bold?", "<b></b>"], ["What does the HTML <i>x</i> do?", "Leans"]],
        [["What is \\n in Python?", "A new line"], ["What does print('a\\'b') show?", "a'b"]],
        [["What is \\frac{1}{2}\\, of 4?", "2"], ["What is \\nu\\, called?", "Nu"]],
        [["What does <br> do?", "Breaks"], ["What does <i>word</i> show?", "Italics"]],
        [["Who is in Tom &amp; Jerry?", "Tom"], *PAIRS],
        [["What is p after p=&sum; runs?", "An address"], ["Is q = &pi;q++; allowed?", "Yes"]],
    ],
)
def test_questions_about_escapes_keep_them(rows):
    assert [[q.question, q.answer] for q in clean(["Question|Answer", *rows]).questions] == rows


def test_terms_after_their_longer_definitions_keep_their_headers():
    rows = [["The movement of water across a membrane", "Osmosis"], ["A living catalyst", "Enzyme"]]
    assert [q.question for q in clean(["Answer|Question", *rows]).questions] == [
        "Osmosis",
        "Enzyme",
    ]


def test_translation_gives_way_to_the_plain_question():
    rows = [[a, f"The word for {a}", f"Que veut dire {a} ?"] for a in RIGHT]
    assert clean(["Question|Answer|Question (French)", *rows]).questions[0].question == "Iron"


def test_header_of_a_form():
    rows = [["3/1/2024 10:11", *pair] for pair in PAIRS]
    check(clean(["Timestamp|What is your question?|What is the answer?", *rows]), choices=False)


@pytest.mark.parametrize(
    "key",
    [
        lambda c, p: ",".join(str(int(n == p)) for n in range(4)),
        lambda c, p: ("I", "II", "III", "IV")[p],
        lambda c, p: f"{'ABCD'[p]}. {c[p]}",
        lambda c, p: f"{'ABCD'[p]},{c[p]}",
        lambda c, p: c[p].upper(),
    ],
)
def test_other_ways_to_write_a_key(key):
    check(clean(["Question|I|II|III|IV|Correct", *([q, *c, key(c, p)] for q, c, p in QUIZ)]))


def test_labelled_key_whose_text_is_a_digit():
    rows = [["How many legs has a spider?", 6, 10, 12, 8, "D. 8"]]
    assert answers(clean(["Question|A|B|C|D|Answer", *rows])) == ["8"]


def test_choices_as_a_dictionary():
    rows = [[q, str(dict(zip("ABCD", c, strict=True))), "ABCD"[p]] for q, c, p in QUIZ]
    check(clean(["Question|Options|Answer", *rows]))


@pytest.mark.parametrize("own_id", [False, True])
def test_choices_a_row_on_another_sheet(own_id):
    rows = [[n, t, str(i == p)] for n, (_, c, p) in enumerate(QUIZ, 1) for i, t in enumerate(c)]
    rows = [["question_id", "text", "correct"], *rows]
    rows = [[n or "id", *row] if own_id else row for n, row in enumerate(rows)]
    check(clean(sheet(numbered(ASKED, "id|text"), "questions"), sheet(rows, "answers")))


def test_same_words_with_other_answers_are_no_working_copy():
    plurals = [[word, f"{word}s"] for word in RIGHT]
    other = sheet(["Question|Answer", *([word, word.upper()] for word in RIGHT)], "Capitals")
    assert len(clean(sheet(["Question|Answer", *plurals], "Plurals"), other).questions) == 16


def test_answer_that_is_mostly_the_first_choice():
    rows = [[f"{n}. {q}", *first_right(c, p), c[p]] for n, (q, c, p) in enumerate(QUIZ * 4)]
    rows[5][1:3] = rows[5][2:0:-1]
    assert answers(clean(rows)) == RIGHT * 4


def test_choices_that_hold_another_separator():
    rows = [["Which sign means or?", "&&;and;or;||", "or"], ["Which is a power?", "+;**;^", "**"]]
    assert len(clean(["Question|Options|Answer", *rows]).questions[0].choices) == 4


def test_row_among_the_questions_that_starts_like_a_header():
    odd = ["Question: the word that opens a riddle, in a sentence", "Answer, as they say"]
    assert len(clean([*PAIRS, odd]).questions) == 9


def test_mark_on_the_right_choice_is_not_printed():
    rows = [[q, *(bold(t) if n == p else t for n, t in enumerate(c))] for q, c, p in QUIZ]
    keyed = [[*row, "ABCD"[place]] for row, place in zip(rows, PLACES, strict=True)]
    for reading in (clean(rows), clean(keyed)):
        check(reading)
        assert not any(q.choice_emphasis or q.answer_emphasis for q in reading.questions)


@pytest.mark.parametrize("title", ["q{}", "{}_en", "txt{}"])
def test_choices_whose_headers_differ_in_one_letter(title):
    header = ["qstem", *(title.format(letter) for letter in "ABCD"), "qTrue"]
    check(clean([header, *([q, *c, "ABCD"[p]] for q, c, p in QUIZ)]))


def test_levels_that_seldom_pass_twelve_are_no_rolls():
    levels = [n * 5 % 12 + 1 for n in range(600)]
    levels[150:153] = 13, 14, 15
    rows = [[str(x), f"What is {n} doubled?", f"{2 * n} in all"] for n, x in enumerate(levels)]
    assert clean(rows).game.name == "quiz"


def test_formula_in_a_first_row_is_no_header():
    rows = [
        ["What is the survival function?", "S(t) = 1 - F(t)"],
        *map(list, zip(ASKED, RIGHT, strict=True)),
    ]
    assert len(clean(rows).questions) == 9


def test_wrong_answers_that_run_down_beside_the_right_one():
    rows = []
    for question, choices, place in QUIZ:
        right, first, *others = first_right(choices, place)
        rows += [[question, right, first], *(["", "", wrong] for wrong in others)]
    check(clean(["Question|Right answer|Wrong answers", *rows]))


def test_letters_are_keys_even_where_many_rows_have_slipped():
    header = ["Question", *(f"Option {letter}" for letter in "ABCDE"), "Answer", "Note"]
    sound = [[q, *c, "", "ABCD"[p], "From the atlas"] for q, c, p in QUIZ]
    slipped = [[f"{q} Say it.", *c, "ABCD"[p], "From the atlas"] for q, c, p in QUIZ]
    reading = read([header, *sound, *slipped, *slipped])
    assert answers(reading) == RIGHT and len(cells(reading)) == 16


def test_labels_with_no_space_after_them():
    rows = [
        [q, " ".join(f"{x}.{text}" for x, text in zip("ABCD", c, strict=True)), "ABCD"[p]]
        for q, c, p in QUIZ
    ]
    check(clean(["Question|Options|Answer", *rows]))
    eras = clean(["Question|Options|Answer", ["When?", "A.D. 79; B.C. 44; A.D. 14", "B.C. 44"]])
    assert sorted(eras.questions[0].choices) == ["A.D. 14", "A.D. 79", "B.C. 44"]


def test_unheaded_choices_follow_their_question():
    rows = [
        [
            f"Item {n} of the stock list counts as",
            *(f"{text} from the upper shelf" for text in c),
            "abcd"[p],
        ]
        for n, (_, c, p) in enumerate(QUIZ)
    ]
    assert answers(read(rows)) == [f"{text} from the upper shelf" for text in RIGHT]


@pytest.mark.parametrize("form", ["{:.0E}", "{:.2E}", "{:.18e}"])
def test_keys_in_scientific_notation(form):
    check(clean(["Question|A|B|C|D|Answer", *([q, *c, form.format(p)] for q, c, p in QUIZ)]))
