"""Statements that are true or false, beside a column that explains them."""

import pytest

from tests.reading.books import answers, ask, read

STATEMENTS = {
    "Bats are blind from birth": False,
    "The Nile runs through Cairo": True,
    "Mercury is liquid in a warm room": True,
    "Kiwis can fly over the sea": False,
    "Oaks bear acorns in the autumn": True,
    "Lima is the capital of Chile": False,
    "Pandas mostly eat bamboo": True,
    "Spiders have six legs each": False,
}
PAIRS = [("False", "True"), ("F", "T"), ("F", "V"), ("X", "O")]


@pytest.mark.parametrize("pair", PAIRS)
@pytest.mark.parametrize("always", [False, True])
def test_the_verdict_is_the_answer(pair, always):
    rows = [
        [n, text, pair[true], f"The books say so on page {n}, at length" * (always or not true)]
        for n, (text, true) in enumerate(STATEMENTS.items(), 1)
    ]
    assert answers(read(rows)) == [pair[true] for true in STATEMENTS.values()]


def test_five_choices_each_with_a_flag_and_no_header():
    def row(n):
        choices = ([f"Item {n}{letter}", str(at == n % 5)] for at, letter in enumerate("vwxyz"))
        return [n, ask(n), *(cell for pair in choices for cell in pair)]

    questions = read([*map(row, range(1, 11))]).questions
    assert [(q.answer, len(q.choices)) for q in questions] == [
        (f"Item {n}{'vwxyz'[n % 5]}", 5) for n in range(1, 11)
    ]


@pytest.mark.parametrize("pair", PAIRS)
def test_statements_are_no_choices_of_their_category(pair):
    rows = [
        ["Science" if n < 4 else "History", text, pair[true]]
        for n, (text, true) in enumerate(STATEMENTS.items())
    ]
    assert [q.question for q in read(rows, game="quiz").questions] == [*STATEMENTS]
