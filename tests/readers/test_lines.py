"""Quizzes typed as lines of text come out with a question a row."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardsmith.ingest.cells import Cell, Row, Sheet
from cardsmith.ingest.layouts.lines import from_lines
from cardsmith.ingest.layouts.pasted import resplit
from tests.readers.files import emphasised, inline, read, texts, xlsx
from tests.readers.test_faults import refusal


def records(sheet):
    """Each row as 'Question|Answer|...', under the titles."""
    width = max(max(row.cells) for row in sheet.rows) + 1
    rows = [{n: cell.text for n, cell in row.cells.items()} for row in sheet.rows]
    return ["|".join(row.get(n, "") for n in range(width)) for row in [sheet.fields, *rows]]


def typed(folder, text):
    return read(folder, text.replace(" / ", "\n").replace(" // ", "\n\n"), "q.txt").sheets[0]


def pasted(folder, *rows):
    return read(folder, xlsx("".join(inline(*row.split("¦")) for row in rows))).sheets[0]


ONE, TWO = "Which tree bears acorns?", "Which metal rusts?"


@pytest.mark.parametrize(
    "text",
    [
        "Q: {} / A: Oak // Q: {} / A: Iron",
        "Q. {} / A. Oak / Q. {} / A. Iron",
        "Q1) {} // Ans - Oak // Q2) {} // Ans - Iron",
        "Kysymys: {} / Vastaus: Oak / Kysymys: {} / Vastaus: Iron",
        "Question 1 / {} / Answer: / Oak // Question 2 / {} / Answer: / Iron",
        "A: Oak / Q: {} // A: Iron / Q: {}",
        "#Q {} / ^ Oak // #Q {} / ^ Iron",
        "My quiz // 1. {} / Answer: Oak / ----- / 2. {} / Answer: Iron",
        "1. {} / Oak / 2. {} / Iron",
        "1) {} // Oak // 2) {} // Iron",
        "{} / Oak / {} / Iron",
        "{} / - Oak // {} / - Iron",
        "{} Oak / {} Iron",
        "1. {} - Oak / 2. {} (Iron)",
        "1. {} Answer: Oak / 2. {} (Answer: Iron)",
        "Q: {} A: Oak / Q: {} A: Iron",
        "1. {} / 2. {} // Answers // 1. Oak / 2. Iron",
        "1. {} / 2. {} / Answers: / 1) Oak 2) Iron",
        "1. {} / 2. {} // 1. Oak / 2. Iron",
        "Q1: {} / Q2: {} / A1: Oak / A2: Iron",
        "1. {0} / 2. {1} // Answers / 1. {0} Oak / 2. {1} Iron",
        "## 1. {} // **Answer:** Oak // ## 2. {} // **Answer:** Iron",
        "Question: {} / Answer: Oak / Author: Me // Question: {} / Answer: Iron / Author: Me",
    ],
)
def test_questions_and_answers(tmp_path, text):
    sheet = typed(tmp_path, text.format(ONE, TWO))
    assert records(sheet) == ["Question|Answer", f"{ONE}|Oak", f"{TWO}|Iron"]
    assert sheet.unit == "line" and all(f.severity == "info" for f in sheet.findings)


@pytest.mark.parametrize(
    "block",
    [
        "{} / A. Ash / B. Oak / C. Elm / ANSWER: B",
        "1. {} / a) Ash / b) Oak / c) Elm // Correct answer: B",
        "1. {} / (a) Ash (b) Oak (c) Elm / The answer is B",
        "Q: {} / A: Ash / B: Oak / C: Elm / A: B",
        "#Q {} / ^ B / A Ash / B Oak / C Elm",
        "Question 1: {} / Choice 1: Ash / Choice 2: Oak / Choice 3: Elm / Answer: B",
        "7. {} / 1) Ash / 2) Oak / 3) Elm / Key: B",
        "{} / - Ash / - Oak / - Elm / Answer: B",
    ],
)
@pytest.mark.parametrize("between", [" / ", " // "])
def test_choices_with_a_key(tmp_path, block, between):
    sheet = typed(tmp_path, between.join(block.format(text) for text in (ONE, TWO)))
    header = "Question|Answer|Choice A|Choice B|Choice C"
    assert records(sheet) == [header, f"{ONE}|B|Ash|Oak|Elm", f"{TWO}|B|Ash|Oak|Elm"]


@pytest.mark.parametrize("choices", ["a) Ash / *b) Oak", "a. Ash / b. *Oak", "[ ] Ash / [x] Oak"])
def test_a_star_goes_with_its_choice(tmp_path, choices):
    assert records(typed(tmp_path, f"1. {ONE} / {choices}"))[1] == f"{ONE}|Ash|*Oak"


def test_bold_goes_with_its_choice(tmp_path):
    row = typed(tmp_path, f"1. {ONE} / a) Ash / b) **Oak** tree").rows[0]
    assert [emphasised(cell) for cell in row.cells.values()] == [[], [], [("Oak", "b")]]


def test_lines_with_no_labels_get_columns_with_no_titles(tmp_path):
    sheet = typed(tmp_path, f"{ONE} / Ash / Oak / 1 / {TWO} / Iron / Gold / 0")
    assert records(sheet) == ["Question|||", f"{ONE}|Ash|Oak|1", f"{TWO}|Iron|Gold|0"]


@pytest.mark.parametrize("answer", ["A. A. Milne", "3.14", "1984", "2 weeks", "F. Scott Key"])
def test_an_answer_that_only_looks_labelled(tmp_path, answer):
    assert records(typed(tmp_path, f"1. {ONE} / {answer} / 2. {TWO} / Iron"))[1].endswith(
        f"|{answer}"
    )


@pytest.mark.parametrize(
    "text",
    [
        "Quiz / Round 1: Trees / 1. {0} / Round 2: Metals / 1. {1} / Answers / Round 1 / 1. Oak"
        " / Round 2 / 1. Iron",
        "Round 1: Trees / 1. {0} / Answers / 1. Oak / Round 2: Metals / 1. {1} / Answers / 1. Iron",
        "Round 1: Trees // {0} / Oak // Round 2: Metals // {1} / Iron",
        "Category: Round 1: Trees / Q: {0} / A: Oak / Category: Round 2: Metals / Q: {1} / A: Iron",
        "Q: {0} / A: Oak / C: Round 1: Trees / Q: {1} / A: Iron / C: Round 2: Metals",
    ],
)
def test_rounds(tmp_path, text):
    assert records(typed(tmp_path, text.format(ONE, TWO))) == [
        "Question|Answer|Category",
        f"{ONE}|Oak|Round 1: Trees",
        f"{TWO}|Iron|Round 2: Metals",
    ]


def test_a_round_of_anagrams_is_not_the_answers_to_the_round_before(tmp_path):
    text = f"Trees / 1. {ONE} // Anagrams / 1. Lemon // Answers / 1. Oak // 1. Melon"
    assert records(typed(tmp_path, text))[1:] == [f"{ONE}|Oak|Trees", "Lemon|Melon|Anagrams"]


@pytest.mark.parametrize(
    ("first", "title"), [("a) Ash / b) *Oak", "Answers"), ("", "Answers to Metals")]
)
def test_answers_go_to_their_own_round(tmp_path, first, title):
    trees = f"Trees / 1. {ONE} / {first} / 2. And acorns? / {first}"
    text = f"{trees} // Metals / 1. {TWO} / 2. And not? // {title} / 1. Iron / 2. Gold"
    answers = [row.split("|")[1] for row in records(typed(tmp_path, text))[1:]]
    assert answers == ["", "", "Iron", "Gold"]


def test_a_repeated_question_is_kept(tmp_path):
    assert len(typed(tmp_path, f"1. {ONE} / a) Ash / b) *Oak / " * 2).rows) == 2


def test_every_line_keeps_its_place(tmp_path):
    text = "Q: It bears acorns, / and lives long. / What is it? / A: Oak / Note: Or holm oak // "
    sheet = typed(tmp_path, f"{text}Q: {TWO} // Q: And gold? / A: No / A: Never // The end")
    assert records(sheet)[1:] == [
        "It bears acorns, and lives long.\nWhat is it?|Oak|Or holm oak",
        f"{TWO}||",
        "And gold?|No|",
    ]
    assert [sheet.locate(*at).cell for at in [(1, 1), (7, 1)]] == ["line 4", "line 7"]
    found = [(finding.severity, *finding.cells) for finding in sheet.findings]
    assert found == [("warning", "line 11"), ("info", "line 13")]


GIFT = r"""// a comment
$CATEGORY: $course$/top/Nature

::T1:: [html]Which tree bears acorns? {
  ~Ash#No
  =Oak#Quercus
}

Iron rusts.{T}

The {~ash =yew} is evergreen.

Is 1 \= 1 in \{1\}?{=Yes =Aye ####Of course}

Two metals? {~%50%Tin ~%50%Zinc ~%-100%Oak}

Pi? {#3.14:0.01}

Match. {=cat -> kitten =dog -> puppy}

Discuss. {}
"""


def test_gift(tmp_path):
    sheet = read(tmp_path, GIFT).sheets[0]
    assert [row.replace("|Nature", "") for row in records(sheet)[1:]] == [
        f"{ONE}|Oak|Ash|Oak||Quercus",
        "Iron rusts.|True||||",
        "The _____ is evergreen.|yew|ash|yew||",
        "Is 1 = 1 in {1}?|Yes / Aye||||Of course",
        "Two metals?||*Tin|*Zinc|Oak|",
        "Pi?|3.14 ± 0.01||||",
        "Discuss.|||||",
    ]
    assert sheet.rows[0].cells[5].text == "Nature"
    assert [(f.severity, *f.cells) for f in sheet.findings] == [("warning", "line 19")]


@pytest.mark.parametrize(
    "text",
    [
        f"1. {ONE},Oak / 2. {TWO},Iron",
        f"{ONE}, Oak / {TWO}, Iron",
        f"Question, Answer / {ONE} / {TWO} / Name a fish, Perch",
    ],
)
def test_tables_are_not_lines(tmp_path, text):
    sheet = typed(tmp_path, text)
    assert not sheet.fields and not from_lines(sheet)


def test_prose_is_refused(tmp_path):
    text = "It was a dark night.\nWho could be out?\nNobody knew.\n\nSo we slept.\n\nDay came."
    assert '"Q:"' in refusal(tmp_path, text, "q.txt")


@pytest.mark.parametrize("labels", [("Q: ", "A: "), ("Q:¦", "A:¦"), ("1¦", "Answer¦")])
def test_lines_in_a_workbook(tmp_path, labels):
    sheet = from_lines(
        pasted(tmp_path, *(a + b for a, b in zip(labels, (ONE, "Oak"), strict=True)))
    )
    assert records(sheet)[1:] == [f"{ONE}|Oak"]
    assert sheet.locate(1, 1).cell == ("S!B2" if "¦" in labels[1] else "S!A2")


PIECES = ["Q:", "A:", "1.", "2.", "a)", "b)", "?", "{", "}", "=", "~", "*", "**", "# ", "x", ","]


@given(st.lists(st.sampled_from([*PIECES, "Answers", "Round 1", " ", "\n", "\n", "\t"])))
def test_any_lines_are_arranged_or_declined(tmp_path, pieces):
    sheet = read(tmp_path, "Q: Who?\n" + "".join(pieces)).sheets[0]
    for each in filter(None, [sheet, from_lines(sheet), resplit(sheet)]):
        numbers = [row.number for row in each.rows]
        assert numbers == sorted(set(numbers))
        assert all(each.locate(row.number, n) for row in each.rows for n in row.cells)


@pytest.mark.parametrize(
    ("rows", "place"),
    [
        (["Question,Answer", 'Where?,"Paris, France"', 'Pi?,"3,14"'], "S!A2"),
        (["Question¦Answer", 'Where?,"Paris, France"', "Pi?¦3,14"], "S!A2"),
        (["Question;Answer", "Where?;Paris¦France", "Pi?;3¦14"], "S!A2"),
    ],
)
def test_pasted_lines_are_cut_again(tmp_path, rows, place):
    sheet = resplit(pasted(tmp_path, *rows))
    assert records(sheet)[1:] == ["Question|Answer", "Where?|Paris, France", "Pi?|3,14"]
    assert sheet.locate(2, 1).cell == place


def test_whole_lines_in_quotation_marks(tmp_path):
    sheet = resplit(read(tmp_path, '"Q,A"\n"Where?,""Paris, France"""\n').sheets[0])
    assert records(sheet)[1:] == ["Q|A", "Where?|Paris, France"]


def test_a_heading_with_a_comma_is_not_cut(tmp_path):
    assert resplit(pasted(tmp_path, "Trees, shrubs", f"{ONE}¦Oak", f"{TWO}¦Iron")) is None


@pytest.mark.parametrize(
    ("line", "fields", "cell"),
    [
        ("Where?,Paris, France", ["Where?", "Paris, France"], "B4"),
        ("Where?,Paris,France", ["Where?", "Paris,France"], "B4"),
        ("How far?,1,500,000 km", ["How far?", "1,500,000 km"], "B4"),
        ("In 1066, who won?,William", ["In 1066, who won?", "William"], "A4"),
    ],
)
def test_an_unquoted_comma_is_joined_back(tmp_path, line, fields, cell):
    book = read(tmp_path, "Who?,Me\n" * 3 + line)
    assert (texts(book)[-1], [f.cells for f in book.findings]) == (fields, [(cell,)])


@pytest.mark.parametrize(
    "text",
    ["Who?,Me,You\n" * 3 + "Who?,Me,You,Us", "Sum?,5,9,7\n" * 3 + "Sum?,5,9,50,100"],
)
def test_more_choices_are_not_joined(tmp_path, text):
    assert texts(read(tmp_path, text)) == [line.split(",") for line in text.split("\n")]


def test_answers_at_the_end_of_a_long_list(tmp_path):
    asked = [f"{n}. What is twice {n}?" for n in range(1, 501)]
    keys = [f"{n}. {2 * n}" for n in range(1, 501)]
    assert records(typed(tmp_path, " / ".join([*asked, "Answers", *keys])))[-1].endswith("?|1000")


def test_choices_that_count_up_are_no_numbers_of_questions(tmp_path):
    block = "{} / 14-inch / 15-inch / 16-inch / 17-inch / B"
    sheet = typed(tmp_path, " / ".join(map(block.format, (ONE, TWO, "Which is it?"))))
    assert records(sheet)[1] == f"{ONE}|14-inch|15-inch|16-inch|17-inch|B"


def test_a_row_with_only_a_fill_is_a_gap():
    cells = [Cell(f"Q: {ONE}"), Cell("", fill="#ffff00"), Cell("A: Oak")]
    rows = tuple(Row(number, {0: cell}) for number, cell in enumerate(cells, 1))
    assert records(from_lines(Sheet("q.xlsx", "S", rows)))[1:] == [f"{ONE}|Oak"]
