import re
from dataclasses import replace
from pathlib import Path

from cardsmith.model.deck import Card
from tests.box.reading import sheets, texts
from tests.decks import deck_of, plain_deck, question, save


def test_a_row_has_everything_about_its_question(cli):
    asked = question(
        1, "Which is <b>a</b> fish?", "Pike", "red",
        choices=("Pika", "Pike"), note="It bites.", source="A field guide",
    )  # fmt: skip
    save(deck_of("moot", [asked]))
    assert cli("print", "proof").status == 0
    (sheet,) = sheets("proof.pdf")
    row = "1 Which is <b>a</b> fish? A. Pika B. Pike Pike It bites. Sheet1!B2 A field guide"
    assert row in sheet.text
    first, answer = (
        next(w for w in reversed(sheet.words) if w.text == t) for t in ("Which", "Pike")
    )
    assert abs(first.y - answer.y) < 0.5


def test_every_question_is_listed_once_with_withheld_cards_and_spares_last(cli):
    deck = plain_deck("maailmatrivia", 20)
    held = Card(1, deck.cards[0].questions[1:])
    save(replace(deck, cards=deck.cards[1:], withheld=(held,)))
    cli("print", "proof")
    text = " ".join(texts("proof.pdf"))
    text = re.sub(r" [HCNGSM] ", " ", text)
    rows = re.findall(r"(\d+ held|\d+|spare) What is kept in drawer (\d+)\? Item (\d+)", text)
    cards = [str((n + 5) // 6) for n in range(7, 121)] + ["1 held"] * 5 + ["spare"]
    numbers = [*range(7, 121), *range(2, 7), 1]
    assert rows == [(c, str(n), str(n + 1000)) for c, n in zip(cards, numbers, strict=True)]


def test_a_quiz_shows_its_topics(cli):
    save(deck_of("quiz", [question(1, group="Birds")]))
    cli("print", "proof")
    assert "Birds What is kept" in texts("proof.pdf")[0]


def test_cards_narrows_the_proof(cli):
    save(plain_deck("quiz", 9))
    cli("print", "proof", "--cards", "2,7-8")
    assert re.findall(r"drawer (\d)", texts("proof.pdf")[0]) == ["2", "7", "8"]


def test_the_longest_cells_run_over_pages_and_lose_nothing(cli):
    words = {letter: [f"{letter}{n}" for n in range(1000, 2650)] for letter in "wxy"}
    w, x, y = (" ".join(run) for run in words.values())
    save(deck_of("quiz", [question(1), question(2, w, x, note=y, source="j" * 900), question(3)]))
    cli("print", "proof")
    pages = texts("proof.pdf")
    text = " ".join(pages)
    assert len(pages) > 3
    assert all(re.findall(rf"\b{letter}\d+", text) == run for letter, run in words.items())
    assert text.count("j") == 900
    assert "drawer 3" in pages[-1]


def test_a_character_without_a_font_names_its_cell(cli):
    save(deck_of("quiz", [question(1), question(2, answer="\U0010fffd")]))
    ran = cli("print", "proof", "--json")
    assert ran.status == 1
    assert [(f["kind"], f["cells"]) for f in ran.json["findings"]] == [("glyph", ["Sheet1!C3"])]
    assert not Path("proof.pdf").exists()
