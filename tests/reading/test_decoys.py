"""A column that holds neither questions nor answers misleads nowhere, wherever it stands."""

from pathlib import Path

import pytest

import cardsmith
from tests.reading.books import answers, read
from tests.reading.test_kinds import ASKED, QUIZ, RIGHT, first_right

TERMS = ["Ferrum", "River fish", "Ringed planet", "Bowed bass", "Tiber town", "Grounded bird"]
TERMS += ["Five sides", "Fresh prune"]
DECOYS = {
    "counter": [str(n) for n in range(1, 9)],
    "levels": ["easy", "hard", "easy", "medium", "hard", "easy", "medium", "easy"],
    "flags": ["TRUE", "FALSE", "TRUE", "TRUE", "FALSE", "TRUE", "TRUE", "FALSE"],
    "links": [f"https://example.org/pictures/of/things/number-{n}.png" for n in range(8)],
    "codes": [f"item_{n * 37 + 100}" for n in range(8)],
    "constant": ["Written for the winter quiz evening"] * 8,
    "sparse": ["", "", "Check this one again before printing", "", "", "", "", ""],
}
TABLES = {
    "pairs": ([[q, a] for q, a in zip(ASKED, RIGHT, strict=True)], "Question|Answer"),
    "terms": ([[q, a] for q, a in zip(TERMS, RIGHT, strict=True)], "Term|Definition"),
    "letters": ([[q, *c, "ABCD"[p]] for q, c, p in QUIZ], "Question|A|B|C|D|Correct"),
    "numbers": ([[q, *c, str(p + 1)] for q, c, p in QUIZ], "Question|A|B|C|D|Right answer"),
    "texts": ([[q, *c, c[p]] for q, c, p in QUIZ], "Question|A|B|C|D|Answer"),
    "wrong": ([[q, *first_right(c, p)] for q, c, p in QUIZ], "Question|Answer|Wrong|Wrong|Wrong"),
}
DOUBTFUL = {("terms", "constant"), ("terms", "sparse")}


def with_column(rows, place, texts):
    return [[*row[:place], text, *row[place:]] for row, text in zip(rows, texts, strict=True)]


def places(table):
    """Before the questions, after them, before the answers, and last."""
    width = len(TABLES[table][0][0])
    return sorted({0, 1, width - 1, width})


def right_or_asked(found, table):
    """Whether it was read right. Otherwise it must have asked."""
    if any(finding.kind == "ambiguous" for finding in found.findings):
        return False
    assert [q.question for q in found.questions] == [row[0] for row in TABLES[table][0]]
    assert answers(found) == RIGHT
    assert {len(q.choices) for q in found.questions} == {0 if table in ("pairs", "terms") else 4}
    return True


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize("decoy", DECOYS)
def test_under_a_header(table, decoy):
    rows, header = TABLES[table]
    for place in places(table):
        given = with_column([header.split("|"), *rows], place, ["Extra", *DECOYS[decoy]])
        assert right_or_asked(read(given), table), place


@pytest.mark.parametrize("table", [name for name in TABLES if name != "wrong"])
@pytest.mark.parametrize("decoy", DECOYS)
def test_without_a_header(table, decoy):
    """It may ask only where the column could be the answers, or nothing reads as a question."""
    for place in places(table):
        found = read(with_column(TABLES[table][0], place, DECOYS[decoy]))
        like_answers = decoy in ("flags", "codes") or (table, decoy) in DOUBTFUL
        assert right_or_asked(found, table) or (place > 0 and like_answers), place


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize("title", ["Explanation", "Source", "Author", "Points", "Level", "Topic"])
def test_a_header_rules_out_a_column_that_would_fit(table, title):
    rows, header = TABLES[table]
    lookalike = [row[-1] for row in [*rows[1:], rows[0]]]
    for place in places(table):
        given = with_column([header.split("|"), *rows], place, [title, *lookalike])
        assert right_or_asked(read(given, game="quiz"), table), place


@pytest.mark.parametrize("table", ["pairs", "letters", "numbers", "texts"])
@pytest.mark.parametrize("title", ["Answer", "Correct", "Right answer", "Key"])
def test_a_header_picks_the_answers_from_columns_that_are_alike(table, title):
    rows, header = TABLES[table]
    titles = [*header.split("|")[:-1], title]
    lookalike = [row[-1] for row in [*rows[1:], rows[0]]]
    given = with_column([titles, *rows], len(titles) - 1, ["Extra", *lookalike])
    assert right_or_asked(read(given), table)


@pytest.mark.parametrize("title", ["Explanation", "Source", "Author"])
def test_a_header_rules_out_a_column_of_other_questions(title):
    others = [f"Why is {answer} the right answer to this one?" for answer in RIGHT]
    rows = with_column([["Extra", "Answer"], *TABLES["pairs"][0]], 0, [title, *others])
    assert right_or_asked(read(rows), "pairs")


def test_answers_that_are_all_a_band_s_name_are_still_answers(cli):
    Path("q.csv").write_text("Question,Answer\nWhat hue is a ruby?,Red\nAnd a ripe tomato?,Red\n")
    assert [q.answer for q in cardsmith.load_deck("q.csv").questions] == ["Red", "Red"]
