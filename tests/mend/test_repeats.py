"""Repeats that only an earlier deck or the sentence model shows can be mended too."""

import shlex

import pytest

from cardsmith import load_deck
from cardsmith.audit.duplicates.rating import Rating
from tests.importing.sheets import write

HEADER = ["Question", "Answer"]
EMMA, HARE = ["Who wrote Emma?", "Jane Austen"], ["What is a young hare called?", "A leveret"]
HEART = [
    ["Which organ pumps blood around the body?", "The heart"],
    ["What organ keeps the blood circulating?", "Heart"],
]


@pytest.fixture(params=["--against old.csv", "--deep"])
def options(request, cli, monkeypatch):
    """The sheet has one repeat that these show. The model here finds every pair alike."""
    alike = Rating(30, [0] * 768)
    for job in ("audit", "fixing"):
        model = f"cardsmith.project.{job}.load_rater"
        monkeypatch.setattr(model, lambda _: lambda pairs, _: [alike] * len(pairs))
    write([HARE, HEART[1]], HEADER, "old.csv")
    write([EMMA, *HEART], HEADER, "q.csv")
    return request.param.split()


def asked():
    return [q.question for q in load_deck("q.csv").questions]


def test_a_fix_that_the_audit_gave_is_written(cli, options):
    findings = cli("audit", "q.csv", *options, "--json").json["findings"]
    [id_] = [f["fixes"][0]["id"] for f in findings if f["kind"] == "duplicate"]
    command = ("fix", "q.csv", "--apply", id_, "--in-place")
    assert options[0] in cli(*command).err
    assert cli(*command, *options).status == 0
    assert asked() == [EMMA[0], HEART[0][0]]


def test_the_example_in_the_list_works(cli, options):
    example = cli("fix", "q.csv", *options, "--json").json["next"].rpartition("cardsmith ")[2]
    assert cli(*shlex.split(example)).status == 0 and len(asked()) == 2


@pytest.mark.parametrize("source", ["q.csv", "deck.json"])
@pytest.mark.parametrize("other", ["q.csv", "deck.json"])
def test_a_deck_is_never_cut_for_repeating_itself(cli, source, other):
    cli("import", write([EMMA, HARE], HEADER, "q.csv"))
    ran = cli("fix", source, "--against", other, "--kind", "duplicate", "--in-place")
    assert ran.status == 2 and len(asked()) == 2
