"""What a list of words needs must not change how its neighbours are read."""

import json
from pathlib import Path

import pytest

from tests.importing.sheets import write
from tests.reading.books import answers, clean, read
from tests.reading.test_classroom import FACTS, FRENCH, GERMAN, pairs
from tests.reading.test_habits import QUIZ

WORDS = [*GERMAN, *FRENCH]
REASONS = [["Ice floats on water.", "It is less dense"], *([q, why] for q, _, why in FACTS[2:])]
ASKED = [[asked, choices[right]] for asked, choices, right in QUIZ]


@pytest.mark.parametrize("title", [[], [["Unit 3", "Spring"]], [["Name:", "Date:"]]])
@pytest.mark.parametrize("header", ["word|meaning", "English|suomi", "English|Finnish"])
@pytest.mark.parametrize("rows", [WORDS, [*GERMAN, ["Tal", "valley"]], FRENCH])
def test_a_header_over_words_is_no_question(title, header, rows):
    assert pairs(read([*title, header, *rows])) == rows


@pytest.mark.parametrize("header", ["Statement|Reason", "Fact|Why?", "Question|Reason"])
def test_reasons_may_be_the_answers(header):
    assert pairs(read([header, *REASONS])) == REASONS


@pytest.mark.parametrize("header", ["English|French", "Question|Reason"])
def test_an_unfamiliar_header_may_be_repeated(header):
    assert pairs(read([header, *WORDS[:4], header, *WORDS[4:]])) == WORDS


@pytest.mark.parametrize("title", ["Reason", "Why", "Solutions", "Lösungen"])
def test_a_further_column_changes_no_card(title):
    rows = [[*row, f"See page {n} for the working"] for n, row in enumerate(ASKED)]
    found = clean([["Question", "Answer", title], *rows])
    assert pairs(found) == ASKED and not any(q.note for q in found.questions)


def test_a_copy_of_the_question_is_not_its_answer():
    rows = [[q, f"{q} {a}", a] for q, a, _ in FACTS]
    assert answers(read([["Question", "Full", "Short"], *rows])) == [row[1] for row in FACTS]


@pytest.mark.parametrize(
    ("header", "rows"),
    [([["Question (English)", "Answer (English)"]], FRENCH), ([], ASKED[:2])],
)
def test_a_few_questions_run_across(header, rows):
    assert pairs(read([*zip(*header, *rows, strict=True)])) == rows


@pytest.mark.parametrize("remark", [": It is on a ship", " – See page 4", ". NASA says so"])
def test_a_remark_may_start_with_a_capital(remark):
    rows = [["Question", *"ABCD", "Answer"], *([q, *c, c[p]] for q, c, p in QUIZ)]
    film = ["Which film has a clone?", "Alien", "Jaws", "Up", "Cars", f"Alien{remark}"]
    assert answers(clean([*rows, film]))[-1] == "Alien"


def test_a_deck_keeps_its_notes_under_a_header_that_does_not_name_them(cli):
    def notes(header, *options):
        assert cli("import", write(FACTS, header), *options).status == 0
        stored = json.loads(Path("deck.json").read_text(encoding="utf-8"))
        return [q.get("note") for q in stored["questions"]]

    reasons, header = [row[2] for row in FACTS], ["Statement", "T/F", "Reason"]
    assert notes(["Statement", "T/F", "Note"]) == notes(header) == notes(header) == reasons
    assert not any(notes(header, "--map", "note=none"))
