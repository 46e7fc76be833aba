import pytest

from cardsmith.audit.duplicates.find import find_duplicates
from cardsmith.audit.duplicates.index import Index
from cardsmith.audit.duplicates.wording import Weights, read_wordings
from cardsmith.model.progress import silent
from tests.duplicates.cases import PAIRS, questions_of


def kinds_joining(findings, pair):
    return [f.kind for f in findings if {q.id for q in pair} <= set(f.ids)] or ["distinct"]


@pytest.mark.parametrize(("kind", "line"), PAIRS)
def test_a_pair_alone_in_either_order(kind, line):
    pair = questions_of(line)
    assert kinds_joining(find_duplicates(pair), pair) == [kind]
    assert kinds_joining(find_duplicates(pair[::-1]), pair) == [kind]


def test_every_pair_in_one_deck_of_many_languages():
    pairs = [questions_of(line, 2 * number) for number, (_, line) in enumerate(PAIRS)]
    findings = find_duplicates([question for pair in pairs for question in pair])
    wrong = [
        line
        for (kind, line), pair in zip(PAIRS, pairs, strict=True)
        if kind not in kinds_joining(findings, pair)
    ]
    assert wrong == []


def test_a_word_far_down_a_list_still_leads_to_its_pair():
    pair = questions_of(
        "Which herb goes into pesto? = Basil"
        " | What goes into pesto? = Garlic, pecorino, parmesan, basil, oil and salt"
    )
    wordings = read_wordings(pair, silent)
    assert list(Index(wordings, Weights(wordings)).same_answer(thorough=False)) == [(0, 1)]


def test_a_statement_joins_its_questions_and_leaves_their_inverses_apart():
    rows = [
        row
        for city, land in (("Lima", "Peru"), ("Quito", "Ecuador"))
        for row in (
            f"{city} is the capital of {land}. = True",
            f"What is the capital of {land}? = {city}",
            f"Which city is {land}'s capital? = {city}",
            f"{city} is the capital of which country? = {land}",
        )
    ]
    found = [(f.kind, f.ids) for f in find_duplicates(questions_of(" | ".join(rows)))]
    assert found == [
        ("duplicate", ("q1", "q2", "q3")),
        ("duplicate", ("q5", "q6", "q7")),
        ("inverse", ("q2", "q3", "q4")),
        ("inverse", ("q6", "q7", "q8")),
    ]
