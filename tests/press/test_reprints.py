"""The record of a print, `--since`, and the files that a print writes."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest

from cardsmith import load_deck, print_deck
from cardsmith.model.deck import Span
from tests.decks import deck_of, plain_deck, question, save
from tests.press.pdfs import texts

SINCE = ("--since", "deck.printed.json")
DECK = plain_deck("moot", 6)


def edited(deck, number, **changes):
    questions = [replace(q, **changes) if q.id == f"q{number}" else q for q in deck.questions]
    return replace(deck, questions=tuple(questions))


@pytest.fixture
def again(printed):
    """The cards that a print since the last one takes."""
    return lambda deck, *options: printed(deck, *SINCE, *options, "--json").json["cards"]


def test_the_record_is_the_deck(printed):
    printed(DECK, "-o", "gift.pdf")
    assert load_deck("gift.printed.json") == DECK


def test_a_record_from_the_first_release_still_matches(printed):
    printed(load_deck(Path(__file__).parents[1] / "storage/frozen/deck-1.json"))
    marks = json.loads(Path("deck.printed.json").read_text(encoding="utf-8"))["printed"]
    assert [front for front, _ in marks.values()] == ["69a3e82202777b0f", "e7d77934a1b75959"]


def test_a_new_style_alone_changes_a_card(printed, again):
    deck = edited(DECK, 3, answer="a", choices=("a", "b"))
    printed(deck)
    deck = edited(deck, 2, answer_emphasis=(Span(0, 4, underline=True),))
    assert again(edited(deck, 3, choice_emphasis=((), (Span(0, 1, italic=True),)))) == [2, 3]


def test_cards_prints_those_alone(printed):
    printed(DECK, "--cards", "2-3,6")
    assert re.findall(r"drawer (\d)", texts("deck.pdf")[0]) == ["2", "3", "6"]


def test_since_takes_what_changed_on_a_card_and_nothing_else(printed, again):
    printed(DECK)
    deck = edited(edited(DECK, 2, note="New."), 5, group="blue")
    deck = edited(deck, 3, source="An atlas", asked=4, origin=None)
    assert again(deck) == [2, 5]
    assert re.findall(r"drawer (\d)", texts("deck.pdf")[0]) == ["2", "5"]
    assert again(replace(deck, title="Another title")) == [1, 2, 3, 4, 5, 6]


def test_with_nothing_changed_no_file_is_touched(printed):
    printed(DECK)
    before = {path: path.read_bytes() for path in Path().iterdir()}
    assert "Nothing to print" in printed(DECK, *SINCE).out
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_cards_that_are_gone_are_listed_once(printed):
    printed(DECK)
    printed(plain_deck("moot", 4), "--cards", "1")
    assert "Take out of the box: cards 5-6." in printed(plain_deck("moot", 4), *SINCE).out
    assert "Take out" not in printed(plain_deck("moot", 4), *SINCE).out


def test_any_old_deck_serves(printed):
    save(plain_deck("moot", 4), "old.json")
    assert printed(DECK, "--since", "old.json", "--json").json["cards"] == [5, 6]


def test_a_card_left_out_by_cards_is_still_owed(printed, again):
    printed(DECK, "--cards", "1-4")
    deck = edited(edited(DECK, 1, answer="One"), 2, answer="Two")
    assert again(deck, "--cards", "2,3,5") == [2, 5]
    assert again(deck) == [1, 6]
    assert again(deck) == []


def test_a_skipped_card_is_still_owed(printed, again):
    deck = edited(DECK, 2, question="word " * 340)
    printed(deck, "--skip-unfit")
    assert again(deck, "--size", "tarot") == [2]


def test_a_card_is_owed_until_both_its_sides_are_printed(printed, again):
    printed(DECK)
    deck = edited(DECK, 4, question="Why?")
    assert again(deck, "--sides", "fronts") == [4]
    assert again(deck, "--sides", "backs") == [4]
    assert again(deck) == []


def test_a_failed_print_leaves_both_files(printed, cli):
    printed(DECK)
    before = Path("deck.pdf").read_bytes(), Path("deck.printed.json").read_bytes()
    save(edited(DECK, 1, question="word " * 1000))
    assert cli("print", "deck", *SINCE).status == 1
    assert (Path("deck.pdf").read_bytes(), Path("deck.printed.json").read_bytes()) == before


def test_a_spreadsheet_that_was_never_imported_keeps_its_printed_cards(cli):
    rows = [f"red,What is in drawer {n}?,Item {n}" for n in range(1, 5)]
    Path("q.csv").write_text("\n".join(["Band,Question,Answer", *rows]))
    assert cli("print", "deck", "q.csv").status == 0
    Path("q.csv").write_text("\n".join(["Band,Question,Answer", "red,Who rang?,Sam", *rows]))
    assert cli("print", "deck", "q.csv", *SINCE, "--json").json["cards"] == [5]


@pytest.mark.parametrize("name", ["deck.json", "questions.xlsx", "notes.txt", "new.csv"])
def test_no_other_kind_of_file_is_replaced_by_a_pdf(cli, name):
    save(DECK)
    Path("questions.xlsx").write_text("mine")
    Path("notes.txt").write_text("mine")
    before = {path: path.read_bytes() for path in Path().iterdir()}
    assert cli("print", "deck", "-o", name).status == 1
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_a_file_with_the_records_name_is_not_replaced(cli):
    save(DECK)
    Path("deck.printed.json").write_text("[1, 2]")
    assert "not a record of a print" in cli("print", "deck").err
    assert Path("deck.printed.json").read_text() == "[1, 2]"


def test_strict_refuses_while_the_audit_warns(cli):
    twice = [question(n, "What is the capital of Peru?", "Lima") for n in (1, 2)]
    save(deck_of("quiz", twice))
    ran = cli("print", "deck", "--strict", "--json")
    assert ran.status == 1 and not Path("deck.pdf").exists()
    assert "duplicate" in [finding["kind"] for finding in ran.json["findings"]]
    save(deck_of("quiz", twice[:1]))
    assert cli("print", "deck", "--strict").status == 0


def test_a_deck_with_no_whole_card_says_so(cli):
    save(deck_of("maailmatrivia", [question(1, group="Sports")]))
    ran = cli("print", "deck")
    assert ran.status == 1 and "no whole card" in ran.err


def test_a_mistyped_keyword_is_not_ignored(tmp_path):
    with pytest.raises(TypeError, match="papr"):
        print_deck(DECK, tmp_path / "deck.pdf", papr="a3")


@pytest.mark.parametrize(
    ("game", "options", "parts"),
    [
        ("quiz", (), {"deck"}),
        ("moot", (), {"deck", "board", "values", "pieces", "rules"}),
        ("maailmatrivia", ("--layout", "press"), {"deck", "board", "pieces", "rules", "order"}),
    ],
)
def test_print_all_writes_one_pdf_a_part(cli, game, options, parts):
    save(plain_deck(game, 3))
    result = cli("print", "all", "-o", "out/box", *options, "--json").json
    assert {path.stem for path in Path("out/box").glob("*.pdf")} >= parts
    assert set(map(Path, result["files"])) == set(Path("out/box").iterdir())
    assert all(len(texts(part["file"])) == part["pages"] for part in result["parts"])
    if "order" in parts:
        assert re.search(r"63\.5 . 88\.9", texts("out/box/order.pdf")[0])


@pytest.mark.parametrize("options", [(), ("--strict",)])
def test_a_withheld_card_is_named_once(printed, options):
    deck = plain_deck("maailmatrivia", 2)
    short = replace(deck.cards[1], questions=deck.cards[1].questions[:-1])
    deck = replace(deck, questions=deck.questions[:-1], cards=deck.cards[:1], withheld=(short,))
    findings = printed(deck, "--json", *options).json["findings"]
    assert [finding["kind"] for finding in findings].count("withheld") == 1


def test_print_all_names_a_pdf_left_from_another_layout(cli):
    save(plain_deck("moot", 4))
    assert "not from this print" not in cli("print", "all", "--layout", "press").out
    assert "not from this print: order.pdf" in cli("print", "all").out


@pytest.mark.parametrize("kept", [-3, 300, 5, 0])
def test_a_damaged_record_gets_advice_that_works(printed, cli, kept):
    printed(DECK)
    save(DECK, "old.json")
    record = Path("deck.printed.json")
    record.write_bytes(record.read_bytes()[:kept])
    refusal = cli("print", "deck", *SINCE).err
    assert "damaged" in refusal and "import" not in refusal
    ran = printed(edited(DECK, 2, answer="Two"), "--since", "old.json", "--json")
    assert ran.json["cards"] == [2]
    assert "damaged-record" in [finding["kind"] for finding in ran.json["findings"]]
    assert "Nothing to print" in cli("print", "deck", *SINCE).out


@pytest.mark.parametrize("options", [(), ("--cards", "1")])
def test_each_damaged_record_is_kept_aside(printed, cli, options):
    printed(DECK)
    record, damaged = Path("deck.printed.json"), {}
    for name, cut in (("deck.damaged-1.json", 3), ("deck.damaged-2.json", 9)):
        damaged[name] = record.read_bytes()[:-cut]
        record.write_bytes(damaged[name])
        assert f"kept as {name}" in cli("print", "deck", *options).out
    assert {name: Path(name).read_bytes() for name in damaged} == damaged
    assert "damaged" not in cli("print", "deck", *options).out


def test_a_record_that_a_crash_filled_with_zeros_is_kept_aside(printed, cli):
    Path("deck.printed.json").write_bytes(bytes(4096))
    assert "kept as deck.damaged-1.json" in printed(DECK).out


def test_a_record_that_is_mended_serves_again(printed, cli):
    printed(DECK)
    whole = Path("deck.printed.json").read_bytes()
    Path("deck.printed.json").write_bytes(whole[:-3])
    cli("print", "deck", "--cards", "1")
    Path("copy.json").write_bytes(whole)
    assert "Nothing to print" in cli("print", "deck", "--since", "copy.json").out
