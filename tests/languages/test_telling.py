"""Which language a deck is taken to be in."""

import csv
import json
from dataclasses import replace
from itertools import combinations
from pathlib import Path

import pytest

from cardsmith.games.load import built_in
from cardsmith.games.telling import count_votes
from cardsmith.project.decks import read_deck_file
from tests.decks import question, save
from tests.languages.questions import OTHERS, TEXTS, pairs, questions_in

SIX = ["History", "Culture", "Nature", "Geography", "Sports", "Miscellaneous"]


def imported(cli, rows, header=("Question", "Answer")):
    with Path("q.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([header, *rows])
    ran = cli("import", "q.csv", "--json")
    assert ran.status == 0, ran.text
    notes = [f["message"] for f in ran.json["findings"] if f["kind"] == "language"]
    return json.loads(Path("deck.json").read_text(encoding="utf-8")), notes


@pytest.mark.parametrize("code", [*TEXTS, *OTHERS])
def test_any_three_questions_tell_the_language(code):
    told = {count_votes(three).winner or "en" for three in combinations(questions_in(code), 3)}
    assert told == {code if code in TEXTS else "und"}


@pytest.mark.parametrize(
    "prompts",
    [
        ["7 x 8", "y = 2x + 1", "Simplify 3y + 2y", "Factorise y² - 1", "sin x cos y"],
        ["El Salvador", "Peru", "Chad", "Japan", "São Tomé"],
        ["bookkeeper", "school", "chauffeur", "rhythm", "vacuum"],
        ["", "", ""],
    ],
)
def test_prompts_that_are_no_sentences_tell_nothing(prompts):
    questions = [replace(question(n, answer="1"), question=text) for n, text in enumerate(prompts)]
    assert count_votes(questions).winner in ("", "en")


@pytest.mark.parametrize("code", [*TEXTS, "it"])
def test_english_headers_do_not_hide_the_language(cli, code):
    deck, notes = imported(cli, pairs(code))
    assert (deck["language"], notes) == (code if code in TEXTS else "und", [])


def test_another_language_is_told_so(cli):
    imported(cli, pairs("pl"))
    said = cli("print", "deck").text
    assert "English" in said and "--language" in said


def test_categories_typed_in_english_are_printed_in_the_decks_language(cli):
    rows = [(SIX[n % 6], *pair) for n, pair in enumerate(pairs("de"))]
    deck, _ = imported(cli, rows, ("Category", "Question", "Answer"))
    assert deck["definition"]["categories"][0]["label"] == "Geschichte"
    assert imported(cli, rows, ("Category", "Question", "Answer")) == (deck, [])


def test_a_stored_deck_keeps_its_english_names(cli):
    rows = [(SIX[n % 6], *pair) for n, pair in enumerate(pairs("fi"))]
    imported(cli, rows, ("Aihe", "Kysymys", "Vastaus"))
    english = built_in("maailmatrivia").definition
    save(replace(read_deck_file(Path("deck.json")), definition=english))
    deck, _ = imported(cli, rows, ("Aihe", "Kysymys", "Vastaus"))
    assert (deck["language"], deck["definition"]["categories"][0]["label"]) == ("fi", "History")


def test_a_deck_that_was_told_by_its_headers_alone_stays_as_it_is(cli):
    imported(cli, pairs("fi"))
    save(replace(read_deck_file(Path("deck.json")), language="en"))
    deck, (note,) = imported(cli, pairs("fi")[1:])
    assert (deck["language"], "--language fi" in note) == ("en", True)
    assert imported(cli, pairs("fi"), ("Kysymys", "Vastaus"))[0]["language"] == "fi"


def test_a_mixed_deck_does_not_waver(cli):
    assert imported(cli, pairs("sv")[:7] + pairs("fi")[:4])[0]["language"] == "sv"
    deck, notes = imported(cli, pairs("sv")[:7] + pairs("fi")[:9])
    assert (deck["language"], notes) == ("sv", [])


def test_a_change_of_language_is_reported(cli):
    imported(cli, pairs("sv")[:3])
    deck, (note,) = imported(cli, pairs("sv")[:3] + pairs("fi"))
    assert (deck["language"], "--language sv" in note) == ("fi", True)
