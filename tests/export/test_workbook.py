import json
from dataclasses import replace
from pathlib import Path

import pytest
from openpyxl import load_workbook

from cardsmith import load_deck
from cardsmith.games.load import built_in, with_categories, with_labels
from cardsmith.ingest.read import read_book
from cardsmith.model.deck import Card, Result, Span
from cardsmith.packaged import template_text
from tests.decks import deck_of, plain_deck, question, save
from tests.storage.styled import STYLED

SAMPLES = Path(__file__).parents[2] / "samples"


def essence(deck):
    questions = [replace(q, origin=None) for q in deck.questions]
    withheld = [card for card in deck.withheld if card.questions]
    stated = deck.game, deck.title, deck.language, deck.difficulties
    return stated, *questions, deck.cards, withheld, json.loads(json.dumps(deck.definition))


def assert_imports_back(cli, deck):
    save(deck)
    assert cli("export", "xlsx").status == 0
    imported = cli("import", "deck.xlsx", "-o", "back.json")
    assert imported.status == 0, imported.text
    for back, original in zip(essence(load_deck("back.json")), essence(deck), strict=True):
        assert back == original


@pytest.mark.parametrize("name", ["moot", "maailmatrivia"])
def test_the_samples_import_back(cli, name):
    assert_imports_back(cli, load_deck(SAMPLES / f"{name}.xlsx"))


def test_every_field_imports_back_and_text_stays_text(cli):
    spans = (Span(0, 3, bold=True), Span(4, 7, italic=True), Span(8, 13, True, True))
    questions = [
        replace(question(1, "=1+1", "007", "red", note="@x", source="1/4"), id="007"),
        question(2, "One two three\nfour?", "#N/A", "blue", question_emphasis=spans),
        question(
            3, "Which?", "2", "green", choices=("3", "1", "2"), allow=("duplicate", "giveaway")
        ),
        question(4, "Pick one?", "A", "green", choices=("B", "*star", "A", "None of these")),
        question(5, "_x0041_ <b>?", "TRUE", "yellow", asked=9, correct=0, note="As 1e5"),
        question(6, "=Emma?", "Emma", "red", answer_emphasis=(Span(0, 4, italic=True),)),
        question(7, "=Who else?", "-5", "red", question_emphasis=(Span(1, 4, italic=True),)),
    ]
    deck = deck_of("moot", questions, title="Word night & <more>")
    assert_imports_back(cli, replace(deck, cards=(*deck.cards[:-1], Card(40, ("q7",)))))
    cells = [cell for row in load_workbook("deck.xlsx").active for cell in row]
    assert {cell.data_type for cell in cells if isinstance(cell.value, str)} == {"s"}


def test_every_style_is_in_the_cells(cli):
    save(deck_of("quiz", [STYLED]))
    cli("export", "xlsx")
    cells = list(read_book(Path("deck.xlsx")).sheets[0].rows[1].cells.values())[2:]
    q = STYLED
    assert [cell.text for cell in cells] == [q.question, q.answer, *q.choices, q.note]
    spans = [q.question_emphasis, q.answer_emphasis, *q.choice_emphasis, q.note_emphasis]
    assert [cell.emphasis for cell in cells] == spans


def test_every_style_imports_back(cli):
    assert_imports_back(cli, deck_of("quiz", [STYLED, question(2), question(3)]))


def test_spares_and_a_withheld_card_import_back(cli):
    deck = plain_deck("maailmatrivia", 4)
    gone = {"q7", "q19"}  # the History questions of cards 2 and 4
    assert_imports_back(
        cli,
        replace(
            deck,
            questions=tuple(q for q in deck.questions if q.id not in gone),
            cards=(deck.cards[0], deck.cards[2]),
            withheld=(Card(2, deck.cards[1].questions[1:]),),
        ),
    )


def test_own_categories_keep_their_order_whatever_that_of_the_rows(cli):
    names = ["Zoo", "Art", "Pop music", "1980s", "Food, drink", "Maps"]
    game = with_categories(built_in("maailmatrivia"), names)
    questions = tuple(question(n + 1, group=names[5 - n]) for n in range(6))
    card = Card(1, tuple(q.id for q in reversed(questions)))
    deck = replace(plain_deck("maailmatrivia", 0), definition=game.definition)
    assert_imports_back(cli, replace(deck, questions=questions, cards=(card,)))


def test_another_language_imports_back(cli):
    game = built_in("moot")
    game = with_labels(game, {band.key: band.names["fi"][0] for band in game.groups})
    assert_imports_back(
        cli, replace(plain_deck("moot", 4, language="fi"), definition=game.definition)
    )


def test_a_quiz_keeps_its_topics_and_stays_a_quiz(cli):
    assert_imports_back(cli, deck_of("quiz", [question(n, group=f"T{n}") for n in range(1, 7)]))


def test_a_game_of_the_editors_own_imports_back_with_its_file(cli):
    text = template_text("games/moot.toml").replace('name = "red"', 'name = "pink"')
    Path("mine.toml").write_text(text, encoding="utf-8")
    Path("q.csv").write_text("Roll,Question,Answer\n2,Why?,Because\n")
    cli("import", "q.csv", "--game", "mine.toml")
    assert "--game mine.toml" in cli("export", "xlsx").out
    cli("import", "deck.xlsx", "--game", "mine.toml", "-o", "back.json")
    assert essence(load_deck("back.json")) == essence(load_deck())


def test_testers_results_are_never_doubled(cli):
    first = question(1, group="red", asked=10, correct=4)
    result = Result("Anna (aaaaaa)", "q1", first.question, first.answer, "right")
    save(deck_of("moot", [first], results=(result,)))
    assert "--results" in cli("export", "xlsx").out
    header, row = load_workbook("deck.xlsx").active.values
    assert dict(zip(header[-4:], row[-4:], strict=True)) == {
        "Asked": 10,
        "Correct": 4,
        "Testers asked": 1,
        "Testers right": 1,
    }
    assert cli("import", "deck.xlsx").status == 0
    assert load_deck().tallies == {"q1": (11, 5)}


def test_only_an_untouched_earlier_export_is_replaced(cli):
    save(plain_deck("moot", 4))
    cli("export", "xlsx")
    first = Path("deck.xlsx").read_bytes()
    assert (cli("export", "xlsx").status, Path("deck.xlsx").read_bytes()) == (0, first)
    assert cli("export", "xlsx", "deck.xlsx", "--cards", "1").status == 1
    load_workbook("deck.xlsx").save("deck.xlsx")
    mine = Path("deck.xlsx").read_bytes()
    assert (cli("export", "xlsx").status, Path("deck.xlsx").read_bytes()) == (1, mine)
    assert cli("export", "xlsx", "-o", "deck.json").status == 1
