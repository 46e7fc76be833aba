"""An open project: pending edits, saving, and what other programs do to its sheet meanwhile."""

import pickle
from dataclasses import replace

import openpyxl
import pytest
from openpyxl.styles import Font, PatternFill

from cardsmith.mend.xlsx import XlsxFile
from cardsmith.model.errors import CardsmithError
from cardsmith.model.fixes import Edit
from cardsmith.model.places import Location
from cardsmith.model.reading import ReadOptions
from cardsmith.packaged import sample_path
from cardsmith.project.desk import entry_edits
from cardsmith.project.desk.desk import Desk
from cardsmith.project.desk.entries import Form
from cardsmith.project.desk.pending import EditStep
from cardsmith.project.desk.shelf import ProjectFiles, project_at
from cardsmith.project.options import FixRequest, ImportRequest, Selection
from cardsmith.project.project import Project

HEAD = "Question,Answer"
ROWS = [
    "Which planet is known for its rings?,Saturn",
    "What is the capital of Peru?,Lima",
    "Who painted the ceiling of the Sistine Chapel?,Michelangelo",
    "How many legs has a spider?,Eight",
]


def write(path, *lines):
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")


@pytest.fixture
def sheet(tmp_path):
    write(path := tmp_path / "quiz.csv", HEAD, *ROWS)
    return path


def opened(path):
    return Desk(project_at(path))


def put(desk, *cells):
    edits = (Edit(Location("quiz.csv", None, int(c[1:]), c[0]), old, new) for c, old, new in cells)
    desk.add(EditStep("Edit", tuple(edits)))


def answers(desk):
    return [q.answer for q in desk.view().deck.questions]


def test_edits_wait_survive_a_restart_and_are_undone_step_by_step(sheet):
    before, desk = sheet.read_bytes(), opened(sheet)
    put(desk, ("B3", "Lima", "Cusco"))
    put(desk, ("B5", "Eight", "8"))
    desk = opened(sheet)
    assert answers(desk) == ["Saturn", "Cusco", "Michelangelo", "8"]
    desk.undo()
    assert answers(desk)[1::2] == ["Cusco", "Eight"]
    desk.redo()
    assert answers(desk)[3] == "8" and sheet.read_bytes() == before
    desk.discard()
    assert not desk.pending.edits and answers(desk)[1] == "Lima"


def test_saving_gives_the_sheet_and_the_deck_that_the_commands_give(tmp_path):
    for name in ("studio", "commands"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "q.xlsx").write_bytes(sample_path("faulty.xlsx").read_bytes())
    desk, project = opened(tmp_path / "studio"), Project("q.xlsx", folder=tmp_path / "commands")
    assert desk.apply(desk.checked().safe_fixes).applied
    desk.read_as(replace(desk.view().reading, skip_invalid=True), "Skip")
    assert pickle.loads(pickle.dumps(desk.project_for_job())).source.questions
    with pytest.raises(CardsmithError, match="Save them first"):
        desk.stored_project()
    desk.save()
    project.fix(FixRequest(safe=True, in_place=True))
    skipping = replace(project, reading=replace(project.reading, skip_invalid=True))
    skipping.import_files("deck.json", ImportRequest("q.xlsx"))
    ours, theirs = ({p.name: p.read_bytes() for p in tmp_path.glob(f"{n}*/*")} for n in "sc")
    assert ours == theirs and len(ours) == 3
    assert desk.view().reading.skip_invalid and desk.stored_project().open().deck.cards


@pytest.mark.parametrize("marker", ["~$quiz.csv", ".~lock.quiz.csv#"])
def test_while_the_sheet_is_open_elsewhere_the_edits_wait(sheet, marker):
    put(desk := opened(sheet), ("B3", "Lima", "Cusco"))
    sheet.with_name(marker).touch()
    with pytest.raises(CardsmithError, match="is open in"):
        desk.save()
    sheet.with_name(marker).unlink()
    desk.save()
    assert "Cusco" in sheet.read_text()


def test_edits_follow_their_questions_when_rows_and_columns_move(sheet):
    desk = opened(sheet)
    put(desk, ("B3", "Lima", "Cusco"), ("C1", "", "Status"), ("C5", "", "Cut"))
    put(desk, ("A6", "", "What do bees make?"), ("B6", "", "Honey"))
    theirs = sorted([*ROWS, "Which gas do plants take in?,Carbon dioxide"])
    write(sheet, f"Source,{HEAD}", *(f"Book {n},{row}" for n, row in enumerate(theirs)))
    opened(sheet).save()
    lines = sheet.read_text().splitlines()
    assert lines[:3] == [
        "Source,Question,Answer,Status",
        "Book 0,How many legs has a spider?,Eight,Cut",
        "Book 1,What is the capital of Peru?,Cusco,",
    ]
    assert lines[6:] == [",What do bees make?,Honey,"]


@pytest.mark.parametrize(("mine", "saved"), [(True, "Cusco"), (False, "Lima city")])
def test_a_cell_changed_in_both_places_keeps_both_texts_until_one_is_chosen(sheet, mine, saved):
    put(desk := opened(sheet), ("B3", "Lima", "Cusco"))
    write(sheet, HEAD, "What is the capital of Peru?,Lima city", ROWS[0], *ROWS[2:])
    with pytest.raises(CardsmithError, match="Choose which"):
        desk.save()
    [clash] = desk.pending.clashes
    assert (clash.location.cell, clash.mine, clash.theirs) == ("B2", "Cusco", "Lima city")
    desk.settle(clash.location, mine)
    desk.save()
    assert sheet.read_text().splitlines()[1].endswith(f"?,{saved}")


def test_the_cut_of_a_deleted_copy_does_not_pass_to_its_twin(sheet):
    write(sheet, f"{HEAD},Status", *(f"{row}," for row in [*ROWS, ROWS[1]]))
    put(desk := opened(sheet), ("C6", "", "Cut"))
    write(sheet, f"{HEAD},Status", *(f"{row}," for row in ROWS))
    assert "Lima" in answers(desk) and desk.pending.clashes[0].theirs is None


def test_a_sheet_that_is_away_or_half_written_for_a_moment_loses_no_edit(sheet):
    put(desk := opened(sheet), ("B5", "Eight", "8"))
    sheet.unlink()
    assert desk.view().refusal
    write(sheet, HEAD, *ROWS[:2])
    assert answers(desk) == ["Saturn", "Lima"]
    write(sheet, HEAD, *ROWS)
    assert answers(desk)[3] == "8" and not desk.pending.clashes


def test_a_deck_of_several_files_opens_whole_and_keeps_its_numbers(sheet):
    write(other := sheet.with_name("more.csv"), HEAD, "What do bees make?,Honey")
    Project(folder=sheet.parent).import_files("deck.json", ImportRequest([sheet, other]))
    write(sheet, HEAD, *ROWS[::-1])
    put(desk := opened(sheet), ("B2", "Eight", "8"))
    desk.save()
    deck = Project(folder=sheet.parent).open().deck
    numbers = {q.answer: deck.card_numbers[q.id] for q in deck.questions}
    assert (numbers["Saturn"], numbers["8"], numbers["Honey"]) == (1, 4, 5)


def test_the_deck_file_of_another_sheet_is_left_alone(sheet):
    opened(sheet).stored_project()
    before = sheet.with_name("deck.json").read_bytes()
    write(other := sheet.with_name("more.csv"), HEAD, "What do bees make?,Honey")
    assert len(opened(other).stored_project().open().deck.questions) == 1
    assert sheet.with_name("deck.json").read_bytes() == before


def test_reading_afresh_does_not_forget_a_printed_file_that_is_left_out(sheet):
    write(other := sheet.with_name("more.csv"), HEAD, "What do bees make?,Honey")
    project = Project(folder=sheet.parent)
    project.import_files("deck.json", ImportRequest(files=[sheet, other]))
    project.print_deck("deck.pdf", Selection())
    desk = Desk(ProjectFiles(sheet.parent, (sheet.name,)))
    assert desk.view().refusal
    assert desk.read_as(ReadOptions(), "Back to automatic").refusal


def test_a_mapped_column_is_followed_when_it_changes_places(sheet):
    write(sheet, "Question,Answer,Plan B", *(f"{row},Other {n}" for n, row in enumerate(ROWS)))
    project = Project(folder=sheet.parent, reading=ReadOptions(columns={"answer": "C"}))
    project.import_files("deck.json", ImportRequest("quiz.csv"))
    rows = (f",Other {n},".join(row.rsplit(",", 1)) for n, row in enumerate(ROWS))
    write(sheet, "Question,Plan B,Answer", *rows)
    desk = opened(sheet)
    assert "earlier-reading" in [finding.kind for finding in desk.view().findings]
    put(desk, ("B3", "Other 1", "Cusco"))
    desk.save()
    assert answers(opened(sheet))[:2] == ["Other 0", "Cusco"]


@pytest.mark.parametrize("was_open", [False, True])
def test_a_mapped_column_is_followed_past_a_new_one_while_editing(sheet, was_open):
    write(
        sheet,
        "Question,Answer,Plan B,Plan C",
        *(f"{row},Other {n},No" for n, row in enumerate(ROWS)),
    )
    project = Project(folder=sheet.parent, reading=ReadOptions(columns={"answer": "C"}))
    project.import_files("deck.json", ImportRequest("quiz.csv"))
    if was_open:
        desk = opened(sheet)
        put(desk, ("B2", "Saturn", "Uranus"))
        desk.save()
        put(desk, ("B5", "Eight", "8"))
    rows = (f"{row},Ask Sam,Other {n},No" for n, row in enumerate(ROWS))
    write(sheet, "Question,Answer,To do,Plan B,Plan C", *rows)
    desk = desk if was_open else opened(sheet)
    put(desk, ("D3", "Other 1", "Cusco"))
    assert answers(desk)[:2] == ["Other 0", "Cusco"]
    desk.read_as(replace(desk.view().reading, skip_invalid=True), "Skip")
    desk.save()
    assert answers(opened(sheet))[:2] == ["Other 0", "Cusco"]


@pytest.mark.parametrize("restyled", [None, "A4", "A6"])
def test_a_save_elsewhere_is_read_once_unless_it_changes_an_edited_row(
    tmp_path, monkeypatch, restyled
):
    book, path = openpyxl.Workbook(), tmp_path / "quiz.xlsx"
    for row in (HEAD, *ROWS):
        book.active.append(row.split(","))
    book.active["B3"].font = Font(italic=True)
    book.save(path)
    desk = opened(path)
    _, peru, chapel, _ = desk.view().entries.all
    entry_edits.edit_entry(desk, peru.at, peru.form, replace(peru.form, answer="Cusco"))
    entry_edits.cut_entry(desk, chapel.at, chapel.form)
    entry_edits.add_question(desk, Form("What do bees make?", "Honey"))
    book.active.insert_rows(2)
    book.active["A2"], book.active["B2"] = "Which gas do plants take in?", "Carbon dioxide"
    if restyled:
        book.active[restyled].fill = PatternFill("solid", fgColor="FFFF00")
    book.save(path)
    with monkeypatch.context() as patch:
        if not restyled:
            patch.delattr(XlsxFile, "written")
        shown = desk.view()
        assert not shown.sheets.unwritable
    assert answers(desk) == ["Carbon dioxide", "Saturn", "Cusco", "Eight", "Honey"]
    assert shown.books[0].sheets == opened(path).view().books[0].sheets
    assert shown.sheets.held(replace(peru.at, row=4, column="B")) == "Cusco"
    desk.save()
    put_back = replace(peru.form, answer="Cusco"), peru.form
    entry_edits.edit_entry(desk, replace(peru.at, row=4), *put_back)
    desk.save()
    saved = [row[1:] for row in openpyxl.load_workbook(path).active.values]
    assert saved[3:] == [("Lima", None), ("Michelangelo", "Cut"), ("Eight", None), ("Honey", None)]
