"""Backups, undoing, and every reason to leave a file alone."""

import os
import shlex
import stat
import sys
from pathlib import Path

import openpyxl
import pytest
from openpyxl.styles import Protection

from tests.importing.sheets import HEADER, stored, write
from tests.mend.sheets import GARBLED, MENDED, files, found, value, with_faults, workbook
from tests.readers.files import ods, ods_row
from tests.test_faults import process

SAFE = ("fix", "q.xlsx", "--safe", "--in-place")


def refused(cli, *arguments):
    before = files()
    ran = cli(*arguments)
    assert (ran.status, files()) == (1, before), ran.text
    return ran.err


def test_undo_steps_back_byte_for_byte_and_no_backup_is_overwritten(cli):
    workbook(with_faults())
    versions = [files()]
    for choice in (["--safe"], ["--kind", "duplicate"]):
        cli("fix", "q.xlsx", *choice, "--in-place")
        versions.append(files())
    assert sorted(versions[2].values()) == sorted(each["q.xlsx"] for each in versions)
    for earlier in (versions[1], versions[0]):
        assert (cli("fix", "q.xlsx", "--undo").status, files()) == (0, earlier)
    assert "nothing to undo" in refused(cli, "fix", "q.xlsx", "--undo")


def test_undo_does_not_lose_later_work(cli):
    workbook(with_faults())
    cli(*SAFE)
    workbook(with_faults(3))
    said = refused(cli, "fix", "q.xlsx", "--undo")
    assert "edited since" in said and ".bak" in said


def test_a_copy_replaces_an_earlier_one_which_is_kept(cli):
    workbook(with_faults())
    for choice in (["--safe"], ["--safe"], ["--kind", "duplicate"]):
        assert cli("fix", "q.xlsx", *choice, "-o", "b.xlsx").status == 0
    earlier = Path("b.xlsx").read_bytes()
    cli("fix", "q.xlsx", "--safe", "-o", "b.xlsx")
    assert value("B2", "b.xlsx") == MENDED and earlier in files().values()


def test_a_copy_of_one_mended_row_can_be_made_again(cli):
    name = write([[GARBLED, "A"]], ["Q", "Answer"])
    for choice in (["--safe"], ["--safe"], [], ["--kind", "duplicate"]):
        assert cli("fix", name, *choice, "-o", "b.csv").status == 0


@pytest.mark.parametrize("choice", [["--safe"], ["--kind", "inverse"], []])
@pytest.mark.parametrize(
    "held", [b"Category,Question,Answer\nHistory,Who built the first wall here?,Hadrian", b"\0\1"]
)
def test_a_copy_replaces_no_other_file(cli, choice, held):
    name = write(with_faults())
    Path("mine.csv").write_bytes(held)
    assert "is no copy of" in refused(cli, "fix", name, *choice, "-o", "mine.csv")


@pytest.mark.skipif(sys.platform == "win32", reason="needs links and modes")
def test_links_and_permissions_are_kept(cli):
    Path("real").mkdir()
    real = Path(workbook(with_faults(), name="real/r.xlsx"))
    real.chmod(0o640)
    Path("q.xlsx").symlink_to(real)
    cli(*SAFE)
    assert Path("q.xlsx").is_symlink() and value("B2", real) == MENDED
    assert [stat.S_IMODE(path.stat().st_mode) for path in real.parent.iterdir()] == [0o640] * 2
    cli("fix", "q.xlsx", "--undo")
    assert Path("q.xlsx").is_symlink() and value("B2", real) == GARBLED
    os.link(real, "second.xlsx")
    assert "hard link" in cli(*SAFE).out


@pytest.mark.parametrize("step", range(1, 5))
def test_a_kill_leaves_the_old_file_or_the_new_and_undo_still_works(cli, step):
    workbook(with_faults())
    cli("fix", "q.xlsx", "--kind", "duplicate", "--in-place")
    first, old = (files()[name] for name in sorted(files(), reverse=True))
    script = f"""
import itertools, os, sys
from cardsmith.cli.main import run
steps = itertools.count(1)
def dying(real):
    return lambda *given: os._exit(9) if next(steps) == {step} else real(*given)
os.fsync, os.replace = dying(os.fsync), dying(os.replace)
run({list(SAFE)})
"""
    assert process("-c", script).returncode == 9
    assert files()["q.xlsx"] == old
    assert (cli("fix", "q.xlsx", "--undo").status, files()) == (0, {"q.xlsx": first})


@pytest.mark.parametrize(
    ("marker", "program"), [("~$q.xlsx", "Excel"), (".~lock.q.xlsx#", "Libre")]
)
def test_a_file_that_is_open_is_left_alone(cli, marker, program):
    workbook(with_faults())
    cli("fix", "q.xlsx", "--kind", "duplicate", "--in-place")
    Path(marker).write_text("someone")
    for arguments in (SAFE, ("fix", "q.xlsx", "--undo")):
        said = refused(cli, *arguments)
        assert program in said and marker in said
    assert cli("fix", "q.xlsx", "--safe", "-o", "copy.xlsx").status == 0


def test_a_cell_that_has_changed_is_refused(cli):
    cli("import", workbook(rows := with_faults()))
    reword, cut = (found(cli, kind)[0]["fixes"][0]["id"] for kind in ("garbled", "duplicate"))
    rows[0][1] = "Which cafÃ© serves cocoa?"
    rows[4][1:], rows[5][1:] = rows[5][1:], rows[5][1:]
    rows[2:6] = [*rows[4:6], *rows[2:4]]  # other duplicates now stand in those rows
    workbook(rows)
    assert "B2 no longer holds" in refused(cli, "fix", "--apply", reword, "--in-place")
    assert "B5 no longer holds" in refused(cli, "fix", "--apply", cut, "--in-place")
    audited = (f for f in cli("audit", "--json").json["findings"] if f["kind"] == "garbled")
    assert "cocoa" in next(audited)["fixes"][0]["by_hand"]


def with_formula():
    import xlsxwriter

    rows = with_faults()
    rows[7][1] = "Whose pÃ¢tÃ© is best?"
    with xlsxwriter.Workbook("q.xlsx") as book:
        sheet = book.add_worksheet("S")
        for number, row in enumerate([HEADER, *rows]):
            sheet.write_row(number, 0, row)
        sheet.write_formula("B2", f'="{GARBLED}"', None, GARBLED)


def test_a_formula_is_never_typed_over_and_holds_up_only_a_choice_by_id(cli):
    with_formula()
    named = [
        word for f in found(cli, "garbled", "q.xlsx") for word in ("--apply", f["fixes"][0]["id"])
    ]
    said = refused(cli, "fix", "q.xlsx", *named, "--in-place")
    assert "S!B2 holds a formula" in said and "café" in said
    ran = cli(*SAFE)
    assert ran.status == 0 and "S!B2 holds a formula" in ran.out
    assert (value("B2"), value("B9")) == (f'="{GARBLED}"', "Whose pâté is best?")
    assert "formula" in refused(cli, *SAFE)


def test_only_the_open_cells_of_a_protected_sheet_change(cli):
    def protect(sheet):
        sheet.protection.sheet = True
        sheet["B2"].protection = Protection(locked=False)

    workbook(with_faults(), change=protect)
    assert "protected" in refused(cli, "fix", "q.xlsx", "--kind", "duplicate", "--in-place")
    assert cli(*SAFE).status == 0 and value("B2") == MENDED


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ('table:name="S"', 'table:name="S" table:protected="true"', "protected"),
        (
            'repeated="1"><text:p>Which caf',
            'repeated="1" table:formula="of:=[.Z1]"><text:p>Which caf',
            "formula",
        ),
    ],
)
def test_the_same_holds_in_an_ods(cli, old, new, says):
    from tests.readers.files import unzipped, zipped

    parts = unzipped(ods("".join(ods_row(*row) for row in [HEADER, *with_faults()])))
    parts["content.xml"] = parts["content.xml"].replace(old.encode(), new.encode())
    Path("q.ods").write_bytes(zipped(parts))
    assert says in refused(cli, "fix", "q.ods", "--safe", "--in-place")


def as_xls(rows):
    import xlwt

    sheet = (book := xlwt.Workbook()).add_sheet("S")
    for r, row in enumerate([HEADER, *rows]):
        for c, text in enumerate(row):
            sheet.write(r, c, text)
    book.save("q.xls")
    return "q.xls"


def as_text(name, line, around="{}"):
    def make(rows):
        Path(name).write_text(
            around.format("\n".join(line.format(*r) for r in rows).strip(",")), "utf-8"
        )
        return name

    return make


def offered(cli, said):
    """Follow the offer of a clean workbook."""
    words = shlex.split(said.partition("cardsmith ")[2].split("\n")[0])
    assert words[:2] == ["export", "xlsx"] and cli(*words).status == 0
    return "clean.xlsx"


@pytest.mark.parametrize(
    "make",
    [
        as_xls,
        as_text("q.txt", "Q: {1}\nA: {2}\n"),
        as_text("q.json", '{{"question": "{1}", "answer": "{2}"}},', "[{}]"),
    ],
)
def test_a_format_that_cannot_be_written_gets_advice_that_works(cli, make):
    said = refused(cli, "fix", make(with_faults()), "--safe", "--in-place")
    assert "By hand" in said and "cafÃ©" in said and "café" in said
    assert cli("fix", offered(cli, said), "--safe", "--in-place").status == 0
    assert cli("import", "clean.xlsx").status == 0
    assert MENDED in [q["question"] for q in stored()["questions"]]


def test_a_category_that_is_a_sheets_name_has_no_cell(cli):
    from openpyxl import Workbook

    book = Workbook()
    book.remove(book.active)
    for category, *row in with_faults():
        name = category.replace("Geo", "Goe")
        if name not in book:
            book.create_sheet(name).append(HEADER[1:])
        book[name].append(row)
    book.save("q.xlsx")
    said = refused(cli, "fix", "q.xlsx", "--kind", "unknown-category", "--in-place")
    assert 'Change it to "Geography" by hand' in said
    assert cli("import", offered(cli, said), "--json").json["counts"]["Geography"] == 2


def test_a_letter_that_the_encoding_lacks_is_refused(cli):
    rows = with_faults()
    rows[0][1], rows[1][1] = "Where was Dvo&#345;ak born?", "Missä on Jyväskylä?"
    path = Path(write(rows))
    path.write_bytes(path.read_text(encoding="utf-8").encode("cp1252"))
    said = refused(cli, "fix", path, "--kind", "garbled", "--in-place")
    assert "Windows-1252" in said and "ř" in said


CHOOSING = ["Question", "Choice 1", "Choice 2", "Choice 3", "Answer"]


@pytest.mark.parametrize(
    ("answer", "cells"), [("Tea", ["D2"]), ("CafÃ© noir", ["E2", "D2"]), ("C", ["D2"])]
)
def test_advice_names_the_cell_of_the_choice(cli, answer, cells):
    book = openpyxl.Workbook()
    book.active.append(CHOOSING)
    book.active.append(["Which is darkest?", "Tea", "Milk", "CafÃ© noir", answer])
    book.active.append(["Which is a fish?", "Cod", "Cow", "Cat", "A" if answer == "C" else "Cod"])
    book.active.protection.sheet = True
    book.save("q.xlsx")
    named = " and ".join(f"Sheet!{cell}" for cell in cells)
    assert f"By hand: in {named}, change" in refused(cli, *SAFE)


def test_a_fix_that_would_repeat_a_choice_says_so(cli):
    name = write([["Which is French?", "Café", "Tea", "CafÃ©", "Café"]], CHOOSING)
    said = refused(cli, "fix", name, "--kind", "garbled", "--in-place")
    assert "D2 would read" in said and "clean workbook" not in said


def test_a_clean_workbook_is_offered_only_after_the_errors_that_would_stop_it(cli):
    rows, cutting = with_faults(), ("fix", "q.xlsx", "--kind", "duplicate", "--in-place")
    answer, rows[7][2] = rows[7][2], ""
    workbook(rows, None)
    assert "Or first mend each error by hand, and work in a clean workbook" in refused(
        cli, *cutting
    )
    rows[7][2] = answer
    workbook(rows, None)
    said = refused(cli, *cutting)
    assert "Or work in a clean workbook" in said
    offered(cli, said)


def test_a_clean_workbook_is_offered_by_the_files_path_and_never_in_its_own_place(cli):
    Path("sub").mkdir()
    workbook(with_faults(), None, name := "sub/bare.xlsx")
    cutting = ("--kind", "duplicate", "--in-place")
    assert cli("fix", offered(cli, refused(cli, "fix", name, *cutting)), *cutting).status == 0
    Path(name).replace("clean.xlsx")
    assert "export xlsx" not in refused(cli, "fix", "clean.xlsx", *cutting)
