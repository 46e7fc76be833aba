"""Each file in inputs/ gives the result that expected.json states, with no options."""

import json
from pathlib import Path

import pytest

INPUTS = Path(__file__).parent / "inputs"
EXPECTED = {
    (path.parent / name).relative_to(INPUTS).as_posix(): result
    for path in INPUTS.rglob("expected.json")
    for name, result in json.loads(path.read_text(encoding="utf-8")).items()
}


def test_every_file_has_a_result():
    files = {path.relative_to(INPUTS).as_posix() for path in INPUTS.rglob("*.*")}
    files -= {"README.md", "expected.json", "untidy/expected.json"}
    assert files == set(EXPECTED)


@pytest.mark.parametrize("name", EXPECTED)
def test_file_gives_its_result(cli, name):
    expected = EXPECTED[name]
    ran = cli("import", INPUTS / name, "--json")
    problems = [f for f in ran.json["findings"] if f["severity"] != "info"]
    cells = {f"{at['column']}{at['row']}" for f in problems for at in f["locations"]}
    if "warns" in expected:
        assert {cell[1:] for cell in cells} == set(expected["warns"])
    elif "errors" in expected:
        assert (ran.status, cells) == (1, set(expected["errors"]))
        assert expected.get("says", "") in problems[0]["message"]
        assert not Path("deck.json").exists()
    else:
        if expected.get("asks") and ran.status:
            (asked,) = problems
            assert (ran.status, asked["kind"]) == (1, "ambiguous")
            shown = dict(zip(("question", "answer"), expected["questions"][0], strict=False))
            fix = next(fix for fix in asked["fixes"] if fix["preview"][0] == shown)
            ran = cli("import", INPUTS / name, *fix["options"])
        assert ran.status == 0
        check_deck(json.loads(Path("deck.json").read_text(encoding="utf-8")), expected)


def check_deck(deck, expected):
    width = len(expected["questions"][0])
    read = [
        [" ".join(q["question"].split()), q["answer"], q.get("band", q.get("category"))][:width]
        for q in deck["questions"]
    ]
    assert sorted(read) == sorted(expected["questions"])
    assert deck["game"] == expected.get("game", "quiz")
    if "choices" in expected:
        assert all(len(q["choices"]) == expected["choices"] for q in deck["questions"])
        assert all(q["answer"] in q["choices"] for q in deck["questions"])
    if "cards" in expected or "groups" in expected:
        texts = {q["id"]: q["question"] for q in deck["questions"]}
        cards = [[texts[id_] for id_ in card["questions"]] for card in deck["cards"]]
        assert cards == expected.get("cards") or sorted(cards) == sorted(expected["groups"])
