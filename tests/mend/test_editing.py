"""What a front end's own edits do: new rows and columns, and bytes without writing."""

import io
from pathlib import Path

import pytest
from openpyxl import load_workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font
from openpyxl.worksheet.datavalidation import DataValidation

from cardsmith import CardsmithError, Edit, Location
from cardsmith.ingest.read import read_book
from tests.importing.sheets import HEADER, trivia
from tests.mend.sheets import files, workbook
from tests.mend.writers import edited, save_edits
from tests.readers.files import cells, emphasised, ods, ods_row, unzipped, zipped

GROWTH = {(1, 3): "Picture", (2, 3): "wren.png", (8, 1): "New?", (8, 2): "=1+1"}


def edit(cell, before, after):
    return Edit(Location("q.xlsx", "S", int(cell[1:]), cell[0]), before, after)


def test_a_new_row_and_column_take_their_neighbours_look_and_the_ranges_grow(cli):
    def dress(sheet):
        sheet["C1"].font, sheet["A7"].font, sheet["B7"].font = (Font(size=n) for n in (20, 9, 8))
        sheet.row_dimensions[7].height = 33
        sheet.auto_filter.ref = "A1:C7"
        sheet.add_data_validation(DataValidation("list", '"History"', sqref="A2:A7"))

    new = edited(Path(workbook(trivia(1), change=dress)), "S", GROWTH)
    sheet = load_workbook(io.BytesIO(new)).active
    assert [sheet[cell].font.size for cell in ("D1", "A8", "B8")] == [20, 9, 8]
    assert (sheet["C8"].value, sheet["C8"].data_type, sheet.row_dimensions[8].height) == (
        "=1+1",
        "s",
        33,
    )
    assert sheet.auto_filter.ref == "A1:D8" and b"!$A$1:$D$8<" in unzipped(new)["xl/workbook.xml"]
    assert str(sheet.data_validations.dataValidation[0].sqref) == "A2:A8"
    assert load_workbook(io.BytesIO(new), read_only=True).active.calculate_dimension() == "A1:D8"


def test_a_table_grows_and_names_its_columns_as_the_header_does(cli):
    import xlsxwriter

    with xlsxwriter.Workbook("q.xlsx") as book:
        columns = [{"header": title} for title in HEADER]
        book.add_worksheet("S").add_table("A1:C7", {"columns": columns, "data": trivia(1)})
    new = edited(Path("q.xlsx"), "S", GROWTH | {(1, 0): "Topic"})
    (table,) = load_workbook(io.BytesIO(new)).active.tables.values()
    assert (table.ref, table.autoFilter.ref) == ("A1:D8", "A1:D8")
    assert [(c.id, c.name) for c in table.tableColumns] == [
        *enumerate(["Topic", *HEADER[1:], "Picture"], 1)
    ]
    assert b'count="4"' in unzipped(new)["xl/tables/table1.xml"]
    assert b'<row r="2" spans="1:4">' in unzipped(new)["xl/worksheets/sheet1.xml"]
    with pytest.raises(CardsmithError, match="two columns of one name"):
        edited(Path("q.xlsx"), "S", {(1, 3): "answer"})


def test_an_ods_splits_its_repeats_and_widens_its_filter(cli):
    parts = unzipped(ods(ods_row(*HEADER) + ods_row("same", rows=6, columns=3)))
    span = '<table:database-range table:target-range-address="S.A1:S.C7"/>'
    end = b"</office:spreadsheet>"
    parts["content.xml"] = parts["content.xml"].replace(end, span.encode() + end)
    Path("q.ods").write_bytes(zipped(parts))
    new = edited(Path("q.ods"), "S", GROWTH | {(4, 1): "other"})
    texts = {name: cell.text for name, cell in cells(read_book(Path("q.ods"), data=new)).items()}
    assert [name for name, text in texts.items() if text != "same"][3:] == [
        "D1",
        "D2",
        "B4",
        "B8",
        "C8",
    ]
    assert len(texts) == 25 and b'"S.A1:S.D8"' in unzipped(new)["content.xml"]


@pytest.mark.parametrize(
    ("after", "italic"),
    [
        ("Who wrote Emma", "Emma"),
        ("Who wrote Ema?", "Ema"),
        ("So who wrote Emmas", "Emmas"),
        ("Who wrote Persuasion", "Persuasion"),
    ],
)
def test_italics_stay_on_their_words(cli, after, italic):
    workbook([["History", CellRichText("Who wrote ", TextBlock(InlineFont(i=True), "Ema")), "A"]])
    cell = cells(read_book(Path("q.xlsx"), data=edited(Path("q.xlsx"), "S", {(2, 1): after})))["B2"]
    assert (cell.text, emphasised(cell)) == (after, [(italic, "i")])


@pytest.mark.parametrize(("formula", "asked"), [("=LEN(C2)", False), ("=COUNTA(B:B)", True)])
def test_excel_is_asked_to_calculate_only_if_a_formula_uses_the_cell(cli, formula, asked):
    def add(sheet):
        sheet["F1"], sheet.parent.calculation.fullCalcOnLoad = formula, False

    old = Path(workbook(trivia(1), change=add)).read_bytes()
    _, notes = save_edits("q.xlsx", [edit("B2", trivia(1)[0][1], "Other?")])
    was, now = (unzipped(data)["xl/workbook.xml"] for data in (old, files()["q.xlsx"]))
    assert (b'fullCalcOnLoad="1"' in now, was != now, bool(notes)) == (asked,) * 3


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        ("cp1252", "Missä on Jyväskylä"),
        ("mac_roman", "Missä on Hämeenlinnan pääkatu"),
        ("cp850", "Missä on Hämeenlinnan pääkatu"),
        ("cp1250", "Gdzie leży Łódź, część źródła"),
        ("cp1251", "Где находится столица этой страны"),
        ("gb18030", "这个国家的首都在哪里"),
        ("cp932", "この国の首都はどこですか"),
        ("cp949", "이 나라의 수도는 어디입니까"),
        ("utf-32", "Missä on Jyväskylä"),
    ],
)
def test_a_text_file_keeps_its_encoding_and_its_oddities(cli, encoding, words):
    lines = [f'{words} {n}?;  "A ""{n}"""  ;7" single' for n in range(12)]
    text = "sep=;\r\nQuestion;Answer;Note\r" + "\r\r\n\n".join(lines)
    Path("q.csv").write_bytes(text.encode(encoding))
    new = edited(Path("q.csv"), None, {(4, 0): f"{words}; 1!", (24, 2): '7" singles'})
    meant = text.replace(f"{words} 1?", f'"{words}; 1!"') + "s"
    assert new == meant.encode(encoding)


def test_edits_can_be_tried_without_writing_and_are_all_or_nothing(cli):
    workbook(rows := trivia(1))
    before = files()
    good, stale = edit("C2", rows[0][2], "Wren"), edit("C3", "Gone", "Tit")
    data = edited(Path("q.xlsx"), "S", {(2, 2): "Wren"})
    with pytest.raises(CardsmithError) as refusal:
        save_edits("q.xlsx", [good, stale, edit("C2", rows[0][2], "Robin")])
    assert [f.cells for f in refusal.value.findings] == [("S!C2",), ("S!C3",)] and files() == before
    (backup,), _ = save_edits("q.xlsx", [good])
    assert files() == {"q.xlsx": data, backup.name: before["q.xlsx"]}
