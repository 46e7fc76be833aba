"""Flags beside choices: where the choices are True and False themselves, or some have no flag."""

import json
from pathlib import Path

import pytest

from tests.importing.sheets import stored, write
from tests.reading.test_own_signs import MIXED, PLAIN, assert_as_typed

TRUTHS = [(f"The number {n} is even.", str(n % 2 == 0), str(n % 2 == 1)) for n in MIXED]
BOTH = ("True", "False")


def saved(records):
    Path("quiz.json").write_text(json.dumps(records))
    return "quiz.json"


@pytest.mark.parametrize(
    "choice",
    [
        lambda text, right: {"text": text, "correct": right},
        lambda text, right: {"text": text, "score": int(right)},
        lambda text, right: [text, right],
    ],
)
def test_true_and_false_in_records(cli, choice):
    records = [
        {"question": q, "answers": [choice(x, x == right) for x in BOTH]} for q, right, _ in TRUTHS
    ]
    assert_as_typed(cli("import", saved(records)), TRUTHS, choices=True)


def test_true_and_false_in_rows_with_a_tick(cli):
    cells = [(q * (x == "True"), x, "x" * (x == right)) for q, right, _ in TRUTHS for x in BOTH]
    ran = cli("import", write(cells, ["Question", "Option", "Right"]))
    assert_as_typed(ran, TRUTHS, choices=True)


@pytest.mark.parametrize("asked", [0, 3])
def test_true_and_false_in_columns_among_a_few_questions(cli, asked):
    rows = [*TRUTHS, *((f"Once more: {q}", *rest) for q, *rest in TRUTHS)]
    for n in range(asked):
        rows.insert(5 * n + 1, PLAIN[n])
    cells = [
        [q, *(cell for x in sorted(each, reverse=True) for cell in (x, str(x == each[0]).upper()))]
        for q, *each in rows
    ]
    header = ["Question", *(f"{x} {n}" for n in "123" for x in ("Choice", "Correct"))]
    assert_as_typed(cli("import", write(cells, header)), rows, choices=True)


def test_a_place_that_is_never_right_has_no_flag(cli):
    records = [
        {
            "question": q,
            "options": [{"text": x, **({"correct": True} if x == right else {})} for x in each],
        }
        for n, (q, right, *others) in enumerate(PLAIN)
        for each in [[right, *others] if n % 2 else [*others, right]]
    ]
    assert_as_typed(cli("import", saved(records)), PLAIN, choices=True)


def test_a_list_of_right_texts_beside_the_choices(cli):
    rights = [each[: 1 + n % 2] for n, (_, *each) in enumerate(PLAIN)]
    records = [
        {"question": q, "options": sorted(each), "answer": right if right[1:] else right[0]}
        for (q, *each), right in zip(PLAIN, rights, strict=True)
    ]
    assert cli("import", saved(records)).status == 0
    assert [q["answer"] for q in stored()["questions"]] == [*map(" / ".join, rights)]


def test_a_deck_that_took_ticks_for_the_key_true_is_put_right(cli):
    rows = [(f"The number {n} is over three.", str(n > 3), str(n <= 3)) for n in range(12)]
    cells = [(q * (x == "True"), x, "x" * (x == right)) for q, right, _ in rows for x in BOTH]
    path = write(cells, ["Question", "Option", "Right"])
    cli("import", path)
    deck = stored()
    deck["readings"][0] |= {"key": "text", "roles": deck["readings"][0]["roles"] | {"C": "answer"}}
    deck["questions"] = [q | {"answer": "True"} for q in deck["questions"]]
    Path("deck.json").write_text(json.dumps(deck))
    assert_as_typed(cli("import", path), rows, choices=True)
    assert stored()["cards"] == deck["cards"]
