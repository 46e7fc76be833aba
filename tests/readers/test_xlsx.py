import re
import subprocess
import sys
from datetime import date

import openpyxl
import pytest
import xlsxwriter
from hypothesis import given
from hypothesis import strategies as st
from openpyxl.styles import Color, PatternFill

from cardsmith.ingest.cells import Merge
from cardsmith.ingest.read import read_book
from tests.readers.files import MAIN, cells, inline, read, texts, xlsx, xlsx_parts, zipped

WORDS = st.text("abcä<&>\"'=_x0字🎲", min_size=1, max_size=8)
PLACES = st.tuples(st.integers(0, 400), st.integers(0, 30))


@given(st.dictionaries(PLACES, WORDS | st.integers(-(10**9), 10**9), max_size=40), st.booleans())
def test_reads_what_openpyxl_reads(tmp_path, grid, inline_strings):
    with xlsxwriter.Workbook(tmp_path / "x.xlsx", {"constant_memory": inline_strings}) as book:
        sheet = book.add_worksheet()
        for place, value in sorted(grid.items()):
            (sheet.write_string if isinstance(value, str) else sheet.write_number)(*place, value)
    theirs = openpyxl.load_workbook(tmp_path / "x.xlsx").active._cells.values()
    ours = cells(read_book(tmp_path / "x.xlsx"))
    assert {name: c.text for name, c in ours.items()} == {
        c.coordinate: str(c.value) for c in theirs
    }


def prefixed(xml):
    return re.sub(r"<(/?)(?=\w)", r"<\1x:", xml).replace("xmlns=", "xmlns:x=")


@pytest.mark.parametrize(
    "dialect",
    [
        str,
        prefixed,
        lambda xml: xml.replace(MAIN, "http://purl.oclc.org/ooxml/spreadsheetml/main"),
        lambda xml: xml.replace("><", ">\n  <"),
        lambda xml: xml.encode("utf-16"),
    ],
)
def test_each_way_of_writing_the_xml(tmp_path, dialect):
    rows = (
        '<row><c t="s"><v>0</v></c><c/><c><v>5</v></c></row>'
        '<row r="4"><c r="B4" t="d"><v>1944-06-06T00:00:00</v></c><c t="b"><v>1</v></c></row>'
    )
    strings = "<si><t>東京</t><rPh><t>トウキョウ</t></rPh></si>"
    parts = xlsx_parts(rows + inline("last") * 2000, strings=strings)
    book = read(tmp_path, zipped({name: dialect(xml) for name, xml in parts.items()}))
    assert texts(book) == [["東京", "", "5"], ["", "6 June 1944", "TRUE"]] + [["last"]] * 2000
    assert book.sheets[0].rows[-1].number == 2004


def test_rows_and_cells_out_of_order(tmp_path):
    rows = (
        '<row r="2"><c r="B2"><v>4</v></c><c r="A2"><v>3</v></c></row>'
        '<row r="1"><c r="A1"><v>1</v></c></row>'
    )
    assert list(cells(read(tmp_path, xlsx(rows)))) == ["A1", "A2", "B2"]


def test_text_is_tidied(tmp_path):
    row = inline("a_x000D_\nb", "_x005F_x000D_", "cafe\u0301\u200b\u00a0noir", "_xD83C__xDFB2_")
    assert texts(read(tmp_path, xlsx(row))) == [["a\nb", "_x000D_", "café noir", "🎲"]]


def test_a_stand_in_for_a_result_is_not_believed(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "x.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["=6*7", 0, "#N/A"])
        sheet.write_formula(0, 3, "=6*7", None, 42)
    found = cells(read_book(tmp_path / "x.xlsx"))
    assert [name for name, cell in found.items() if cell.problem] == ["A1"]
    assert [cell.text for cell in found.values()] == ["", "0", "#N/A", "42"]
    assert texts(read(tmp_path, xlsx("<row><c><f>1-1</f><v>0</v></c></row>"))) == [["0"]]


def test_dates_from_1904(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "x.xlsx", {"date_1904": True}) as book:
        book.add_worksheet().write(0, 0, date(2025, 9, 7), book.add_format({"num_format": 16}))
    assert cells(read_book(tmp_path / "x.xlsx"))["A1"][:2] == ("7-Sep", date(2025, 9, 7))


def test_numbers_follow_the_language_of_the_excel_that_saved_them(tmp_path):
    parts = xlsx_parts("<row><c><v>42.195</v></c></row>")
    parts["docProps/app.xml"] = "<P><HeadingPairs><s>Laskentataulukot</s></HeadingPairs></P>"
    assert texts(read(tmp_path, zipped(parts))) == [["42,195"]]


def test_each_kind_of_fill(tmp_path):
    book = openpyxl.Workbook()
    sheet = book.active
    colours = [Color("FFC00000"), Color(theme=5), Color(theme=4, tint=0.6), Color(indexed=13)]
    for column, colour in enumerate([*colours, Color(theme=0)], 1):
        sheet.cell(1, column, "x").fill = PatternFill("solid", fgColor=colour)
    sheet["B2"] = sheet["B3"] = "x"
    sheet.row_dimensions[2].fill = PatternFill("solid", fgColor="00FF00")
    sheet.column_dimensions["A"].fill = PatternFill("solid", fgColor="0000FF")
    book.save(tmp_path / "x.xlsx")
    fills = {name: cell.fill for name, cell in cells(read_book(tmp_path / "x.xlsx")).items()}
    assert [fills[f"{n}1"] for n in "ABCDE"] == ["#c00000", "#c0504d", "#b9cde5", "#ffff00", ""]
    assert (fills["A2"], fills["A3"]) == ("#00ff00", "#0000ff")


def test_text_hidden_by_a_merge_is_reported(tmp_path):
    merge = '<mergeCells><mergeCell ref="A1:A3"/></mergeCells>'
    rows = inline("Sports", "1") + inline("Sports", "2") + inline("Nature", "3")
    book = read(tmp_path, xlsx(rows, after=merge))
    assert texts(book) == [["Sports", "1"], ["", "2"], ["", "3"]]
    assert book.sheets[0].merges == (Merge(1, 3, 0, 0),)
    assert [finding.cells for finding in book.findings] == [("S!A3",)]


def test_a_wps_picture_is_no_answer(tmp_path):
    call = 'DISPIMG("ID_0A1B",1)'
    picture = f'<row><c t="str"><f>_xlfn.{call}</f><v>={call}</v></c></row>'
    found = cells(read(tmp_path, xlsx(picture + inline("What does DISPIMG() do?"))))
    assert "picture" in found["A1"].problem and not found["A2"].problem


def test_pictures_are_mentioned(tmp_path):
    book = read(tmp_path, zipped(xlsx_parts(inline("a")) | {"xl/media/image1.png": "x"}))
    assert [finding.kind for finding in book.findings] == ["picture"]


def test_progress_reaches_the_end(tmp_path):
    (tmp_path / "x").write_bytes(xlsx(inline("a", "b") * 2000))
    calls = []
    read_book(tmp_path / "x", lambda *call: calls.append(call))
    assert calls[0][1] < calls[-1][1] == calls[-1][2]


def test_no_heavy_library_is_loaded(tmp_path):
    (tmp_path / "x").write_bytes(xlsx(inline("a")))
    code = (
        "import sys, pathlib; from cardsmith.ingest.read import read_book;"
        "read_book(pathlib.Path(sys.argv[1])); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code, tmp_path / "x"], text=True)
    assert not {"openpyxl", "numpy", "xlrd", "babel"} & set(loaded.split())


def test_hidden_columns_and_conditional_formatting(tmp_path):
    hidden = '<cols><col min="2" max="3" hidden="1"/></cols>'
    data = xlsx(inline("a", "b"), before=hidden, after='<conditionalFormatting sqref="A1"/>')
    (sheet,) = read(tmp_path, data).sheets
    assert (sheet.hidden_columns, sheet.has_rules) == ((range(1, 3),), True)
