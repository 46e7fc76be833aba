"""Blocks side by side, fixed cards, ids, and the optional columns."""

import pytest

from cardsmith.ingest.cells import Cell, Merge
from cardsmith.model.deck import Span
from tests.reading.books import (
    OWN,
    SIX,
    answers,
    ask,
    bold,
    cells,
    clean,
    groups,
    passed,
    read,
    says,
    sheet,
)

ITEMS = [f"Item {n}" for n in range(12)]


def card(first, gap=()):
    return [cell for n in range(first, first + 6) for cell in (ask(n), ITEMS[n], *gap)]


def pairs(question, answer, names=SIX):
    forms = (question, answer)
    return [form.format(n=n, name=name) for n, name in enumerate(names, 1) for form in forms]


@pytest.mark.parametrize(
    ("header", "names"),
    [
        (pairs("Question {n}", "Answer {n}"), SIX),
        (pairs("Q{n}", "A{n}"), SIX),
        (pairs("{name} question", "{name} answer"), SIX),
        (pairs("{name} Q", "{name} A", OWN), OWN),
        (pairs("Question ({name})", "Answer ({name})"), SIX),
        (pairs("{name}", "Answer", OWN), OWN),
        (pairs("{name}", "{name} answer", OWN), OWN),
        (pairs("{name}_question", "{name}_answer"), SIX),
        (pairs("{name}", ""), SIX),
    ],
)
def test_a_card_a_row(header, names):
    reading = clean([header, card(0), card(6)])
    assert (answers(reading), groups(reading)) == (ITEMS, [*names, *names])
    assert list(reading.cards.values()) == [1] * 6 + [2] * 6
    assert reading.unnumbered == {1, 2}
    numbered = clean([["Card", *header], [7, *card(0)], ["Card 3", *card(6)]])
    assert list(numbered.cards.values()) == [7] * 6 + [3] * 6 and not numbered.unnumbered


def test_all_the_questions_and_then_all_the_answers():
    header = [*SIX, *(f"{name} answer" for name in SIX[::-1])]
    reading = clean([header, [*map(ask, range(6)), *ITEMS[5::-1]]])
    assert (answers(reading), groups(reading)) == (ITEMS[:6], list(SIX))


def test_lists_side_by_side_under_their_categories_fix_no_cards():
    top = [cell for name in OWN for cell in (name, "", "")]
    reading = clean([top, ["Question", "Answer", ""] * 6, card(0, [""]), card(6, [""])[:3]])
    assert groups(reading) == [OWN[0], *OWN] and not reading.cards


def test_each_block_has_its_own_columns():
    reading = read(f"""
        Roll|Question|Answer|Note||Roll|Question|Answer
        1|{ask(1)}|Pens|Blue ones||12|{ask(2)}|Ink
        |||||5|{ask(3)}""")
    assert (groups(reading), cells(reading)) == (["red", "blue"], ["H3"])
    assert [q.note for q in reading.questions] == ["Blue ones", ""]
    assert reading.tables[0].columns["question"] == "B, G"


def test_pub_quiz_rounds_in_a_grid():
    reading = clean(f"""
        History||||Nature
        #|Question|Answer||#|Question|Answer
        1|{ask(1)}|Pens||1|{ask(2)}|Ink

        Sport||||Culture
        #|Question|Answer||#|Question|Answer
        1|{ask(3)}|Tape||1|{ask(4)}|Wax""")
    found = dict(zip(answers(reading), groups(reading), strict=True))
    assert found == {"Pens": "History", "Ink": "Nature", "Tape": "Sports", "Wax": "Culture"}


def carded(numbers):
    body = [[number, SIX[n % 6], ask(n), "Pens"] for n, number in enumerate(numbers)]
    return ["Card|Category|Question|Answer", *body]


def test_card_column():
    assert clean(carded([4, 4, "", "#9", "spare"])).cards == {0: 4, 1: 4, 3: 9}
    assert cells(read(carded([1, 0, "two", 1, 1]))) == ["A3", "A4"]
    once = [1, *[""] * 5, 2, *[""] * 5]
    assert list(clean(carded(once)).cards.values()) == [1] * 6 + [2] * 6
    merged = sheet(carded([1, "", "", ""]), merges=(Merge(2, 4, 0, 0),))
    assert clean(merged).cards == {0: 1, 1: 1, 2: 1}


def test_card_holds_one_of_each_category():
    reading = read(carded([1] * 7))
    assert cells(reading) == ["A2", "A8"] and "2 History questions" in says(reading)
    assert not clean(carded([1] * 7), columns={"card": "none"}).cards


def test_card_of_one_question_is_used_once():
    reading = read(["Card|Question|Answer", [1, ask(1), "Pens"], [1, ask(2), "Ink"]])
    assert cells(reading) == ["A2", "A3"] and reading.invalid == 1


def numbered(header, ids):
    return [[header, "Question", "Answer"], *([id_, ask(n), "Pens"] for n, id_ in enumerate(ids))]


def ids(reading):
    return [question.id for question in reading.questions]


def test_ids():
    assert ids(clean(numbered("ID", ["H-1", "", 7]))) == ["H-1", "", "7"]
    assert cells(read(numbered("ID", ["a", "b", "a"]))) == ["A2", "A4"]
    assert cells(read(numbered("ID", [1, 2, 1]))) == ["A2", "A4"]
    assert ids(clean(numbered("No.", [1, 2]), columns={"id": "No."})) == ["1", "2"]


@pytest.mark.parametrize("header", ["#", "No.", "Question #", "Nr", ""])
def test_running_number_is_no_id(header):
    assert ids(clean(numbered(header, [1, 2, 1]))) == [""] * 3


def test_id_that_restarts_on_each_sheet_is_a_running_number():
    reading = read(*(sheet(numbered("ID", [1, 2]), name) for name in SIX))
    assert set(ids(reading)) == {""} and "start again" in says(reading, "warning")


def test_drafts_are_counted_and_not_checked():
    rows = [
        "Category|Question|Answer|Status",
        ["Nonsense", ask(1), "", "Draft"],
        ["History", ask(2), "Pens", "CUT (too easy)"],
        ["History", Cell(ask(3), struck=True), "Ink"],
        ["History", ask(4), "Tape", "Luonnos"],
        ["History", ask(5), "Wax", "ready"],
        ["History", ask(6), "Glue", "ask the printer"],
        ["History", ask(7), "Pins"],
    ]
    reading = read(sheet(rows, hidden_rows=[8]))
    assert (answers(reading), reading.drafts) == (["Wax", "Glue", "Pins"], 4)
    assert (cells(reading), cells(reading, "warning")) == ([], ["D7"])
    assert "row 4: struck out" in passed(reading) and "hidden" in says(reading, "info")


def test_optional_columns():
    header = "Question|Answer|Explanation|Source|Difficulty|Asked|Correct|Wrong|Allow|Comment"
    row = [ask(1), "Pens", "Blue", "Stock list", "Hard", "1,200", 0, 1200, "Duplicates; give-away"]
    reading = clean([header, [*row, "Check"], [ask(2), "Ink", "", "", "easy"]])
    q = reading.questions[0]
    assert (q.note, q.source, q.asked, q.correct, q.choices) == ("Blue", "Stock list", 1200, 0, ())
    assert (q.allow, reading.difficulties) == (("duplicate", "giveaway"), ("easy", "Hard"))
    assert q.origin.columns is reading.questions[1].origin.columns
    assert q.origin.locate("correct").cell == "Sheet1!G2" and '"Comment"' in passed(reading)


def test_bad_counts():
    counts = [(3, 4), (-1, 0), (4, "50%"), ("", 2), (4, ""), (4, 4)]
    body = [[ask(n), "Pens", *pair] for n, pair in enumerate(counts)]
    reading = read(["Question|Answer|Asked|Correct", *body])
    assert cells(reading) == ["D2", "C2", "C3", "D4", "D5", "C5"]
    assert cells(reading, "warning") == ["D6"]
    assert [(q.asked, q.correct) for q in reading.questions] == [(0, 0), (4, 4)]


def test_unknown_allow():
    reading = read(["Question|Answer|Allow", [ask(1), "Pens", "duplicat"]])
    assert 'Did you mean "duplicate"' in says(reading, "warning")


def test_bold_column_is_no_emphasis_but_a_run_is():
    runs = (Span(0, 4, bold=True), Span(4, 8, bold=True, italic=True))
    title = Cell("Emma", emphasis=(Span(0, 4, italic=True),))
    rows = [[Cell("Who Emma", emphasis=runs), title], [bold(ask(2)), "Pens"]]
    first, second = clean(["Question|Answer", *rows]).questions
    assert first.question_emphasis == (Span(4, 8, italic=True),)
    assert (first.answer_emphasis, second.question_emphasis) == (title.emphasis, ())


def test_a_card_a_row_under_a_header_of_two_rows():
    top, header = pairs("{name}", ""), ["Question", "Answer"] * 6
    reading = clean([["Card", *top], ["", *header], [5, *card(0)]])
    assert (groups(reading), list(reading.cards.values())) == (list(SIX), [5] * 6)
    assert clean([top, header, card(0)]).unnumbered == {1}


def test_one_bad_count_alone_is_still_an_error():
    assert cells(read(["Question|Answer|Asked|Correct", f"{ask(1)}|Pens|many|2"])) == ["C2"]
    assert "% Correct" in passed(clean(["Question|Answer|Asked|% Correct", f"{ask(1)}|Pens|4|50%"]))


def card_rows(number, lead):
    return [[*lead(place), ask(f"{number}-{place}"), "Pens"] for place in range(6)]


@pytest.mark.parametrize("header", ["Category|Question|Answer", "Question|Answer"])
@pytest.mark.parametrize("word", ["Card", "Kortti"])
def test_titles_fix_cards(header, word):
    def lead(place):
        return [SIX[place]] if "Category" in header else []

    reading = clean(
        [header, [f"{word} 7"], *card_rows(1, lead), [f"{word} 3"], *card_rows(2, lead)]
    )
    assert groups(reading) == [*SIX, *SIX]
    assert list(reading.cards.values()) == [7] * 6 + [3] * 6


def test_card_titles_can_be_ignored():
    rows = ["Category|Question|Answer", "Card 1", *card_rows(1, lambda _: ["Nature"])]
    assert "--map card=none" in says(read(rows))
    assert clean(rows, columns={"card": "none"}).cards == {}


def test_card_titles_over_several_questions_fix_nothing_in_a_quiz():
    reading = clean(["Question|Answer", "Card 1", [ask(1), "Pens"], [ask(2), "Ink"]])
    assert (answers(reading), reading.cards) == (["Pens", "Ink"], {})


def test_six_rows_a_card_are_in_category_order():
    rows = ["Card|Question|Answer", *card_rows(1, lambda _: [4]), *card_rows(2, lambda _: [9])]
    reading = clean(rows)
    assert (groups(reading), list(reading.cards.values())) == ([*SIX, *SIX], [4] * 6 + [9] * 6)
    assert "Card 4 has 6 questions" in says(read(rows[:-1]))


def test_named_cards_stay_together():
    rows = [
        [name, group, ask(f"{name} {group}"), "Pens"] for group in SIX for name in ("Owl", "Fox")
    ]
    reading = clean(["Card|Category|Question|Answer", *rows])
    assert list(reading.cards.values()) == [1, 2] * 6


def test_header_of_one_block_beside_a_question_of_another():
    header = ["Question", "Answer"]
    rows = [[*header, "", *header], [*header, "", "Who wrote Emma?", "Ink"], [ask(1), "Pens"]]
    assert sorted(answers(clean(rows))) == ["Ink", "Pens"]


def test_blocks_with_no_header_have_their_own_headings_or_categories():
    pairs = [[ask(n), "Pens", "", ask(n + 10), "Ink"] for n in range(2)]
    rows = ["History|||Culture", pairs[0], "Nature|||Sports", pairs[1]]
    assert groups(clean(rows)) == ["History", "Nature", "Culture", "Sports"]
    rows = [[ask(n), "Pens", SIX[n], "", ask(n + 10), "Ink", SIX[n + 2]] for n in range(2)]
    assert groups(clean(rows)) == list(SIX[:4])


@pytest.mark.parametrize("form", [("{}Question", "{}Answer"), ("{}-Frage", "{}-Antwort")])
def test_joined_headers_of_a_card_a_row(form):
    header = [each.format(name) for name in SIX for each in form]
    assert groups(clean([header, [x for n in range(6) for x in (ask(n), "Pens")]])) == list(SIX)


def test_questions_and_answers_each_over_the_six_categories():
    top = ["", "Questions", *[""] * 5, "Answers"]
    reading = clean([top, ["Card", *SIX, *SIX], [5, *map(ask, range(6)), *ITEMS[:6]]])
    assert (groups(reading), answers(reading)) == (list(SIX), ITEMS[:6])
    assert set(reading.cards.values()) == {5}


def test_numbers_before_a_card_a_row_with_no_header_are_no_rolls():
    rows = [[card, *(x for n in range(6) for x in (ask(card + n), "Ink"))] for card in (1, 7)]
    assert groups(clean(rows)) == [""] * 12
