"""A deck counts as printed by its own records, and by no other deck's."""

import json
from pathlib import Path

import pytest

from tests.importing.sheets import trivia, write

ROWS = [row for card in range(12) for row in trivia(12)[card::12]]
# Two whole cards, and many questions of one category left over.
UNEVEN = [*ROWS[:12], *([ROWS[0][0], *row[1:]] for row in ROWS[12:30])]
REWORDED = [[topic, f'"So" {asked}', answer] for topic, asked, answer in ROWS[1:6]]


def is_protected(cli, *files):
    """Whether the offer of a quiz needs `--replace`. The import must then hold to that."""
    findings = cli("import", *files, "--json").json["findings"]
    (offer,) = (finding for finding in findings if finding["kind"] == "few-cards")
    said = "has been printed" in offer["message"]
    assert cli("import", "--game", "quiz").status == said
    return said


@pytest.mark.parametrize("name", ["other.csv", "questions.csv"])
@pytest.mark.parametrize(
    ("rows", "game"),
    [
        ([*ROWS[:6], *ROWS[36:]], "maailmatrivia"),
        (ROWS, "maailmatrivia"),
        (ROWS[6:12], "maailmatrivia"),
        (UNEVEN, "quiz"),
    ],
    ids=["a few in common", "a larger one", "a smaller one", "another game"],
)
def test_the_print_of_another_deck_does_not_count(cli, rows, game, name):
    Path("other").mkdir()
    sheet = write(rows, name=f"other/{name}")
    assert cli("print", "deck", sheet, "--game", game, "-o", "other/deck.pdf").status == 0
    assert not is_protected(cli, write(UNEVEN))


def test_the_print_of_a_deck_that_was_replaced_does_not_count(cli):
    cli("import", write(ROWS[36:]))
    cli("print", "deck")
    assert not is_protected(cli, write(UNEVEN), "--replace")


@pytest.mark.parametrize("name", ["questions.csv", "copy.csv"])
@pytest.mark.parametrize(
    "printed",
    [UNEVEN, ROWS[:12], [ROWS[0], *REWORDED]],
    ids=["as it is", "before it grew", "before it was reworded"],
)
def test_its_own_print_counts(cli, printed, name):
    cli("import", write(printed))
    assert cli("print", "deck").status == 0
    cli("import", write(UNEVEN))
    assert is_protected(cli, write(UNEVEN, name=name))


def test_a_print_beside_the_sheet_counts(cli, monkeypatch):
    Path("a/b").mkdir(parents=True)
    sheet = Path(write(UNEVEN, name="a/b/questions.csv"))
    with monkeypatch.context() as elsewhere:
        elsewhere.chdir(sheet.parent)
        cli("print", "deck", sheet.name)
    assert is_protected(cli, sheet)


@pytest.mark.parametrize("damaged", [False, True])
def test_a_record_of_the_first_release_counts_and_so_does_a_damaged_one(cli, damaged):
    cli("import", write(UNEVEN))
    cli("print", "deck")
    record = json.loads(Path("deck.printed.json").read_bytes())
    first = {k: v for k, v in record.items() if k not in ("made_from", "settings", "readings")}
    Path("deck.printed.json").write_text(json.dumps(first, indent=2)[: -50 if damaged else None])
    assert is_protected(cli)
