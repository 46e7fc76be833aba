import pytest

from cardsmith.ingest.meaning import same_meaning

CAPITAL = "What is the capital of France?"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("What is the captial of France?", CAPITAL),
        ("What is the capitol of Frnace", CAPITAL),
        ("Wat is teh capital of france ?", CAPITAL),
        ("hat is the the capital fo France?", CAPITAL),
        ("What is thecapital of Franse?", CAPITAL),
        ("What’s the capital of France?", CAPITAL),
        ("Which city is the capital of France?", CAPITAL),
        ("What is the capital of Fance?", CAPITAL),
        ("Which color is a cafe's awning?", "Which colour is a café’s awning?"),
        ("Which is nto a mammal?", "Which is not a mammal?"),
        ("Which isn't a mammal?", "Which is NOT a mammal?"),
        ("Who rote Emma?", "Who wrote Emma?"),
        ("Who wrote Hamlet in 1,600 words?", "Who wrote “Hamlet” in 1600 words?"),
        ("Mikä on Ranskan pääkapunki?", "Mikä on Ranskan pääkaupunki?"),
        ("Where is the Mediteranian?", "Where is the Mediterranean?"),
    ],
)
def test_a_mended_question_means_the_same(old, new):
    assert same_meaning(old, "Paris", new, "Paris")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (CAPITAL, "What is the capital of Spain?"),
        (CAPITAL, "What is the largest city of France?"),
        (CAPITAL, "What is not the capital of France?"),
        (CAPITAL, "What isn’t the capital of France?"),
        (CAPITAL, "What was never the capital of France?"),
        (CAPITAL, "What was the capital of France in 1300?"),
        ("Where is Iran?", "Where is Iraq?"),
        ("Where is Austria?", "Where is Australia?"),
        ("Where is Iceland?", "Where is Ireland?"),
        ("Where is Gambia?", "Where is Zambia?"),
        ("Where is Niger?", "Where is Nigeria?"),
        ("Who lost World War I?", "Who lost World War II?"),
        ("Who won in 1966?", "Who won in 1969?"),
        ("Which is now a city?", "Which is not a city?"),
        ("Which move is legal?", "Which move is illegal?"),
        ("Which is typical?", "Which is atypical?"),
        ("Which is the largest?", "Which is the longest?"),
        ("What is 2+2?", "What is 2×2?"),
        ("What is a cat?", "What is a bat?"),
        ("Which city has a port?", "Which city lacks a port?"),
        ("Mikä on nisäkäs?", "Mikä ei ole nisäkäs?"),
        ("Что является столицей?", "Что не является столицей?"),
        ("哪个是首都", "哪个不是首都"),
        ("🐱?", "🐶?"),
        ("Which word is 🐱?", "Which word is 🐶?"),
    ],
)
def test_another_subject_or_a_negation_does_not(old, new):
    assert not same_meaning(old, "Paris", new, "Paris")
    assert not same_meaning(new, "Paris", old, "Paris")


@pytest.mark.parametrize(
    ("old", "new", "same"),
    [
        ("Pariss", "Paris", True),
        ("Pairs", "Paris", True),
        ("Shakespear", "Shakespeare", True),
        ("the thames.", "Thames", True),
        ("Nelson", "Horatio Nelson", True),
        ("Paris", "Paris (accept Lutetia)", True),
        ("1,000", "1000", True),
        ("7", "Seven", True),
        ("Paris", "Lyon", False),
        ("Iran", "Iraq", False),
        ("York", "New York", False),
        ("1066", "1067", False),
        ("5", "-5", False),
        ("1.5", "15", False),
        ("1 5", "15", False),
        ("Henry VII", "Henry VIII", False),
        ("True", "False", False),
        ("A", "B", False),
        ("Vitamin A", "Vitamin", False),
        ("C", "C++", False),
        ("Red, then blue", "Blue, then red", False),
        ("Red", "Red and white", False),
    ],
)
def test_answers(old, new, same):
    assert same_meaning("Which is it?", old, "Which is it?", new) is same


@pytest.mark.parametrize(("old", "new"), [("CO", "Co"), ("5 mW", "5 MW"), ("O", "O-")])
def test_a_symbol_means_another_thing_with_another_capital_or_sign(old, new):
    assert not same_meaning("Which is it?", old, "Which is it?", new)
    assert same_meaning("Which is it?", old, "Which is it?", f"{old}.")


def test_numbers_in_another_order_ask_another_thing():
    assert not same_meaning("What is 10 - 3?", "7", "What is 3 - 10?", "7")
