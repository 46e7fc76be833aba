"""Fixes that are taken by their kind never lose an answer or hide a fault without a word."""

from pathlib import Path

import pytest

from tests.importing.sheets import write
from tests.mend.sheets import GARBLED, found, value, workbook

HEADER = ["Question", "Answer", "Note"]
CAPITALS = {
    "Australia": ("Sydney", "Canberra"),
    "Brazil": ("Recife", "Brasilia"),
    "Canada": ("Toronto", "Ottawa"),
    "Turkey": ("Istanbul", "Ankara"),
    "Nigeria": ("Lagos", "Abuja"),
    "Morocco": ("Casablanca", "Rabat"),
    "Switzerland": ("Zurich", "Bern"),
}


def conflicts():
    rows = [[f"What is the capital of {land}?", x] for land, xs in CAPITALS.items() for x in xs]
    workbook(rows, HEADER)


def notes(ran, kind):
    return [finding for finding in ran.json["findings"] if finding["kind"] == kind]


@pytest.mark.parametrize("place", [[], ["-o", "copy.xlsx"]])
def test_every_guess_at_an_answer_is_told(cli, place):
    conflicts()
    said = " ".join(cli("fix", "q.xlsx", "--kind", "conflict", *place).out.split())
    for kept, cut in CAPITALS.values():
        assert f'keeps "{kept}" and cuts "{cut}". Check it' in said
    assert "by hand" not in said and ("That cuts 7 questions" in said) == bool(place)
    told = notes(cli("fix", "q.xlsx", "--kind", "conflict", *place, "--json"), "unchecked-answer")
    assert (len(told), told[0]["cells"]) == (7, ["S!B2", "S!B3"])


def test_an_answer_that_was_picked_is_no_guess(cli):
    conflicts()
    picked = found(cli, "conflict", "q.xlsx")[0]["fixes"][1]["id"]
    ran = cli("fix", "q.xlsx", "--apply", picked, "--in-place", "--json")
    assert (value("D2"), notes(ran, "unchecked-answer")) == ("Cut", [])


def test_a_fault_that_is_only_accepted_is_told(cli):
    workbook([["Who was Dvo\ufffdak?", "A composer"], [GARBLED, "Ours"]], HEADER)
    ran = cli("fix", "q.xlsx", "--kind", "garbled", "--in-place", "--json")
    assert [note["cells"] for note in notes(ran, "only-accepted")] == [["S!A2"]]


def test_cuts_of_several_kinds_leave_one_of_a_group(cli):
    asked = "Which of these is a fish?"
    rows = [[asked, "Perch", "In rivers"], [asked, "Perch", None, "no-choices"]]
    workbook(rows, [*HEADER, "Allow"])
    assert cli("fix", "q.xlsx", "--kind", "duplicate,no-choices", "--in-place").status == 0
    assert (value("E2"), value("E3")) == ("Cut", None)


def test_copies_of_several_files_go_to_a_new_folder(cli):
    first = write([[GARBLED, "Ours"], ["Where is Oslo?", "Norway"]], HEADER[:2], name="a.csv")
    cli("import", first, workbook([["Who wrote Emma?", "Austen"]], HEADER))
    assert cli("fix", "--safe", "-o", "copies/").status == 0
    assert "café" in Path("copies/a.csv").read_text(encoding="utf-8-sig")


def test_picked_cuts_that_leave_none_of_a_group_are_told(cli):
    asked = "What is the capital of Peru?"
    workbook([[asked, "Lima"], [asked, "Cusco"], [asked, "Lima"]], HEADER)
    conflict = found(cli, "conflict", "q.xlsx")[0]["fixes"][0]["id"]
    same, other = (fix["id"] for fix in found(cli, "duplicate", "q.xlsx")[0]["fixes"][:2])
    assert notes(cli("fix", "q.xlsx", "--apply", f"{conflict},{same}", "--json"), "all-cut") == []
    ran = cli("fix", "q.xlsx", "--apply", f"{conflict},{other}", "--json")
    assert [note["cells"] for note in notes(ran, "all-cut")] == [["S!A2", "S!A3", "S!A4"]]
