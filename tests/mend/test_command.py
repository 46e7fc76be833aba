"""`cardsmith fix`: what it lists, what it takes, and what the next import makes of it."""

import re
import shlex
import shutil
from pathlib import Path

import pytest

import cardsmith
from tests.importing.sheets import HEADER, cards, ids, stored, trivia, write
from tests.mend.sheets import (
    GARBLED,
    MENDED,
    edits,
    files,
    found,
    value,
    warnings,
    with_faults,
    workbook,
)

ROOT = Path(__file__).parent.parent.parent


@pytest.mark.parametrize("suffix", ["xlsx", "csv"])
def test_the_faulty_sample_gets_to_a_clean_print_as_the_manual_shows(cli, suffix):
    shutil.copy(ROOT / "samples" / f"faulty.{suffix}", ".")
    assert cli("import", f"faulty.{suffix}").status == 1
    page = (ROOT / "docs" / "fixing.md").read_text(encoding="utf-8")
    shown = page.partition("## From errors to a clean print")[2].partition("\n## ")[0]
    lines = re.findall(r"(?m)^ +cardsmith (.*)$", shown.replace(".xlsx", f".{suffix}"))
    assert {line.split()[0] for line in lines} == {"fix", "import", "print"}
    for line in lines:
        ran = cli(*shlex.split(line, comments=True))
        assert ran.status == 0, ran.text
    assert warnings(cli) == []
    assert Path("deck.pdf").read_bytes().startswith(b"%PDF")
    said = " ".join(f"{q['question']} {q['answer']}" for q in stored()["questions"])
    assert "café" in said and "24" in said and "26" not in said


@pytest.mark.parametrize("options", [[], ["--safe"], ["--in-place"], ["-o", "copy.xlsx"]])
def test_without_a_choice_and_a_place_it_only_lists(cli, options):
    workbook(with_faults())
    before = files()
    ran = cli("fix", "q.xlsx", *options)
    assert (ran.status, files()) == (0, before)
    assert GARBLED in ran.out and MENDED in ran.out and "Nothing was changed" in ran.out


def test_the_example_that_the_list_gives_works(cli):
    workbook(with_faults(), name="my quiz.xlsx")
    example = cli("fix", "my quiz.xlsx").out.partition("For example: cardsmith ")[2]
    done = cli(*shlex.split(example))
    assert value("B2", "my quiz.xlsx") == MENDED
    assert (
        cli(*shlex.split(done.out.partition("Next, run: cardsmith ")[2].split("\n")[0])).status == 0
    )
    assert MENDED in ids()


def test_import_audit_and_fix_give_one_id_and_the_cells_true_text(cli):
    rows = with_faults()
    rows[0][1] = f"  {GARBLED}  "
    workbook(rows)
    imported, audited = cli("import", "q.xlsx", "--json"), cli("audit", "--json")
    for kind, ran in (("duplicate", imported), ("duplicate", audited), ("garbled", audited)):
        (finding,) = (f for f in ran.json["findings"] if f["kind"] == kind)
        assert (
            finding["fixes"]
            == found(cli, kind)[0]["fixes"]
            == found(cli, kind, "q.xlsx")[0]["fixes"]
        )
    assert edits(finding["fixes"][0]) == [("B2", f"  {GARBLED}  ", f"  {MENDED}  ")]


def test_an_id_outlasts_other_fixes_and_new_columns(cli):
    workbook(with_faults())
    accept = found(cli, "garbled", "q.xlsx")[0]["fixes"][-1]
    assert edits(accept) == [("D1", "", "Allow"), ("D2", "", "garbled")]
    cli("fix", "q.xlsx", "--kind", "duplicate", "--in-place")
    assert cli("fix", "q.xlsx", "--apply", accept["id"], "--in-place").status == 0
    assert [value(cell) for cell in ("D1", "E1", "E2")] == ["Status", "Allow", "garbled"]
    assert warnings(cli, "q.xlsx") == []


def test_safe_takes_no_cut_and_a_copy_leaves_the_file(cli):
    workbook(with_faults())
    before = files()["q.xlsx"]
    ran = cli("fix", "q.xlsx", "--safe", "-o", "copy.xlsx", "--json")
    assert (len(ran.json["applied"]), ran.json["files"]) == (1, ["copy.xlsx"])
    assert (value("B2", "copy.xlsx"), value("D1", "copy.xlsx")) == (MENDED, None)
    assert files().keys() == {"q.xlsx", "copy.xlsx"} and files()["q.xlsx"] == before
    ran = cli("fix", "q.xlsx", "--safe", "--kind", "duplicate", "--in-place")
    assert (ran.status, files()["q.xlsx"]) == (0, before)
    assert "plain copy" in cli("fix", "copy.xlsx", "--safe", "-o", "same.xlsx").out
    assert files()["same.xlsx"] == files()["copy.xlsx"]


def test_status_and_allow_are_added_together_and_words_join_those_there(cli):
    rows = with_faults()
    rows[0][1:] = ["Which cafÃ© serves green tea?", "Green tea"]
    write(rows)
    accepted = [found(cli, kind, "questions.csv")[0]["fixes"] for kind in ("garbled", "giveaway")]
    named = ["--apply", accepted[0][-1]["id"], "--apply", accepted[1][0]["id"]]
    assert cli("fix", "questions.csv", *named, "--kind", "duplicate", "--in-place").status == 0
    lines = Path("questions.csv").read_text(encoding="utf-8").splitlines()
    assert lines[0].endswith(",Allow,Status") and lines[1].endswith(',"garbled, giveaway",')
    assert len(lines) == len(rows) + 1 and warnings(cli, "questions.csv") == []


@pytest.mark.parametrize("keep", [0, 1])
def test_ids_and_card_numbers_hold_whichever_duplicate_is_cut(cli, keep):
    rows = [[n % 12 + 1, *row[1:]] for n, row in enumerate(with_faults())]
    rows[3][0] = rows[2][0]
    rows[5][1:] = [text.encode().decode("latin-1") for text in ("Где живет лев?", "Кения")]
    rows[6][1] = "Who sang Im late, Im late for a very important date?"
    cli("import", write(rows, ["Roll", "Question", "Answer"]))
    before = stored()
    cut = found(cli, "duplicate")[0]["fixes"][keep]["id"]
    assert cli("fix", "--apply", cut, "--kind", "garbled,typo", "--in-place").status == 0
    assert cli("import").status == 0
    gone = ["q4", "q3"][keep]
    assert stored()["cards"] == [card for card in before["cards"] if card["questions"] != [gone]]
    assert ids()["Где живет лев?"] == "q6"
    assert ids()["Who sang I'm late, I'm late for a very important date?"] == "q7"


def test_a_mistyped_category_is_mended_in_a_sheet_that_does_not_import(cli):
    rows = trivia(3)
    rows[9][0] = rows[10][0] = " Goegraphy"
    workbook(rows)
    assert cli("import", "q.xlsx", "--game", "maailmatrivia").status == 1
    (finding,) = found(cli, "unknown-category", "q.xlsx")
    assert edits(finding["fixes"][0]) == [(f"A{n}", " Goegraphy", " Geography") for n in (11, 12)]
    cli("fix", "q.xlsx", "--kind", "unknown-category", "--in-place")
    assert cli("import", "q.xlsx").status == 0 and len(cards()) == 3


def test_several_files(cli):
    rows = with_faults()
    rows[7][1] = "Whose pÃ¢tÃ© is best?"
    cli("import", write(rows[:6], name="a.csv"), workbook(rows[6:]))
    before = files()
    assert cli("fix", "--safe", "-o", "one.csv").status == 2
    Path("copies").mkdir()
    assert cli("fix", "--safe", "-o", "copies").status == 0
    assert value("B3", "copies/q.xlsx") == "Whose pâté is best?" and files() == before
    assert cli("fix", "q.xlsx", "--safe", "--in-place", "--json").json["files"] == ["q.xlsx"]
    cli("fix", "--undo")
    cli("fix", "--safe", "--in-place")
    safe = {name: files()[name] for name in before}
    assert all(safe[name] != before[name] for name in ("a.csv", "q.xlsx"))
    cli("fix", "--kind", "duplicate", "--in-place")
    assert cli("fix", "--undo", "--json").json["files"] == ["a.csv"]
    assert {name: files()[name] for name in before} == safe
    cli("fix", "--undo")
    assert files() == before


def test_the_decks_options_and_a_picked_reading_still_hold(cli):
    rows = [[*row, row[2][::-1].title()] for row in with_faults()]
    write(rows, ["Category", "Question", "Answer", "Answer"])
    unclear = cli("import", "questions.csv", "--json").json["findings"]
    options = next(f for f in unclear if f["kind"] == "ambiguous")["fixes"][0]["options"]
    assert cli("fix", "questions.csv").status == 1
    assert cli("import", "questions.csv", *options).status == 0
    assert cli("fix", "--kind", "duplicate", "--in-place").status == 0
    assert cli("import").status == 0 and len(stored()["questions"]) == len(rows) - 1


@pytest.mark.parametrize(
    ("options", "says"),
    [
        ("--safe --in-place -o b.xlsx", "not both"),
        ("--undo --safe", "as a whole"),
        ("--kind garbeld --in-place", 'Did you mean "garbled"'),
        ("--apply 7 --in-place", "not the id of a fix"),
        ("--safe -o q.xlsx", "--in-place"),
        ("--safe -o b.csv", "b.xlsx"),
    ],
)
def test_a_wrong_call_changes_nothing(cli, options, says):
    workbook(with_faults())
    before = files()
    ran = cli("fix", "q.xlsx", *options.split())
    assert (ran.status, files()) == (2, before) and says in ran.err


def test_both_of_two_duplicates_cannot_be_cut(cli):
    workbook(with_faults())
    one, other, *_ = (fix["id"] for fix in found(cli, "duplicate", "q.xlsx")[0]["fixes"])
    ran = cli("fix", "q.xlsx", "--apply", one, "--apply", other, "--in-place")
    assert ran.status == 2 and "Choose one" in ran.err


def test_the_function(cli):
    workbook(with_faults(), HEADER)
    listed = cardsmith.fix_deck("q.xlsx")
    fix = next(f for f in listed.findings if f.kind == "garbled").fixes[0]
    done = cardsmith.fix_deck("q.xlsx", apply=fix.id, in_place=True)
    assert (done.applied, done.files, value("B2")) == ((fix,), (Path("q.xlsx"),), MENDED)
    assert cardsmith.fix_deck("q.xlsx", undo=True).files == done.files and value("B2") == GARBLED
