import json
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardsmith.games.conform import check_deck
from cardsmith.games.load import game_of
from cardsmith.model.deck import Card, Deck, ImportOptions, Result, Span
from cardsmith.model.errors import CardsmithError
from cardsmith.storage.decode import decode_deck
from cardsmith.storage.encode import encode_deck
from tests.decks import deck_of, plain_deck, question
from tests.storage.styled import STYLED

FROZEN = Path(__file__).parent / "frozen"


def test_format_1_opens_whole():
    deck = decode_deck((FROZEN / "deck-1.json").read_bytes(), "deck-1.json")
    check_deck(deck, "deck-1.json")
    assert deck == Deck(
        game="moot",
        title="Sanapeli",
        language="fi",
        difficulties=("easy", "hard"),
        questions=(
            question(
                1,
                "Mitä sisu tarkoittaa?",
                "Sitkeyttä",
                "red",
                note="Myös rohkeutta.",
                source="Sanakirja",
                difficulty="easy",
                choices=("Laiskuutta", "Sitkeyttä"),
                question_emphasis=(Span(5, 9, italic=True),),
                answer_emphasis=(Span(0, 9, bold=True),),
                note_emphasis=(Span(0, 4, True, True),),
                asked=9,
                correct=7,
                allow=("duplicate",),
            ),
            question(3, group="blue", difficulty="hard"),
        ),
        cards=(Card(1, ("q1",)), Card(3, ("q3",))),
        withheld=(Card(2, ()),),
        retired=(question(2, group="green", asked=4, correct=1),),
        former_cards={"q2": 2},
        results=(
            Result(
                "t1",
                "q1",
                "Mitä sisu tarkoittaa?",
                "Sitkeyttä",
                "right",
                time="2026-12-01T10:00:00Z",
            ),
            Result(
                "t1", "q3", "Old wording", "Old answer", "wrong", "unclear", "Eh?", set_aside=True
            ),
        ),
        options=ImportOptions(
            ("questions.xlsx",), "moot", ("Sheet1",), {"answer": "C"}, {"Pink": "red"}, True
        ),
        definition=deck.definition,
    )
    assert [band.roll_range for band in game_of(deck).groups] == ["1–3", "4–6", "7–9", "10–12"]
    assert deck.tallies == {"q1": (10, 8)}
    assert decode_deck(encode_deck(deck), "again") == deck


def test_format_1_with_every_style_opens_whole():
    deck = decode_deck((FROZEN / "deck-1-styles.json").read_bytes(), "deck-1-styles.json")
    assert deck.questions == (STYLED,)
    assert decode_deck(encode_deck(deck), "again") == deck


def test_a_deck_with_only_the_fixed_keys_prints(cli):
    questions = [{"id": "q1", "question": "Why?", "answer": "Because", "band": "red"}]
    deck = {"format": 1, "game": "moot", "questions": questions}
    Path("deck.json").write_text(
        json.dumps({**deck, "cards": [{"number": 1, "questions": ["q1"]}]})
    )
    assert cli("print", "deck").status == 0
    assert Path("deck.pdf").read_bytes().startswith(b"%PDF")


TEXT = st.text(min_size=1).filter(str.strip)


@given(TEXT, TEXT, st.text())
def test_any_text_survives_storage(text, answer, title):
    deck = deck_of("quiz", [question(1, text, answer, note=title)], title=title)
    assert decode_deck(encode_deck(deck), "deck.json") == deck


def edited(change):
    data = json.loads(encode_deck(plain_deck("maailmatrivia", 2)))
    change(data)
    return json.dumps(data)


@pytest.mark.parametrize(
    ("content", "says"),
    [
        ("", "not a Cardsmith deck"),
        ('{"format": 1, "game": "moot", "quest', "line 1"),
        ("[" * 100_000, "nested"),
        (edited(lambda d: d.update(format=2)), "Upgrade"),
        (edited(lambda d: d.update(game="chess", definition={})), "chess"),
        (edited(lambda d: d["questions"][1].pop("answer")), "questions[2].answer"),
        (edited(lambda d: d["questions"][1].update(id="q1")), "two questions"),
        (edited(lambda d: d["questions"][1].update(answer="\ud800")), "character"),
        (edited(lambda d: d["questions"][1].update(category="Art")), "Art"),
        (edited(lambda d: d["cards"][0]["questions"].pop()), "6 questions"),
        (edited(lambda d: d["cards"][0]["questions"].reverse()), "order"),
        (edited(lambda d: d["cards"][0]["questions"].append("q99")), "q99"),
    ],
    ids=lambda value: value[:20],
)
def test_a_damaged_deck_gets_one_line(cli, content, says):
    Path("deck.json").write_text(content)
    ran = cli("audit")
    assert (ran.status, ran.out, ran.err.count("\n")) == (1, "", 1)
    assert says in ran.err


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=2)
    ),
    max_leaves=4,
)


def slots(value):
    keys = (
        value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    )
    for key in keys:
        yield value, key
        yield from slots(value[key])


@pytest.mark.parametrize("game", ["moot", "maailmatrivia"])
@given(value=JSON)
def test_any_hand_edit_is_refused_or_gives_a_sound_deck(game, value):
    frozen = decode_deck((FROZEN / "deck-1.json").read_bytes(), "deck-1.json")
    deck = frozen if game == "moot" else replace(plain_deck(game, 1), results=frozen.results)
    data = json.loads(encode_deck(deck))
    for holder, key in list(slots(data))[len(repr(value)) % 5 :: 5]:
        holder[key], was = value, holder[key]
        try:
            opened = decode_deck(json.dumps(data).encode(), "deck.json")
            check_deck(opened, "deck.json")
        except CardsmithError as error:
            assert "deck.json" in str(error)
        else:
            assert decode_deck(encode_deck(opened), "again").questions == opened.questions
        holder[key] = was
