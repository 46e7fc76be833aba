"""One workbook with a little of everything must read the same in each format."""

from datetime import date

import openpyxl
import pytest
import xlwt
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.packaging.custom import StringProperty
from openpyxl.styles import Font, PatternFill

from cardsmith.ingest.cells import Merge
from cardsmith.ingest.read import read_book
from cardsmith.ingest.readers.html_runs import html_runs
from cardsmith.ingest.readers.text_cells import rich_cell
from cardsmith.model.deck import Span
from tests.readers.files import cells, emphasised, ods, ods_row, read, saved_by_libreoffice, texts

SHOWN = [
    (1969, "General", "1969"),
    (0, "General", "0"),
    (False, "General", "FALSE"),
    ("None", "General", "None"),
    (0.02, "0%", "2%"),
    (7, "000", "007"),
    (200, '"£"#,##0', "£200"),
    (0.25, "# ?/?", "1/4"),
    (date(1944, 6, 6), "d mmmm yyyy", "6 June 1944"),
    ("about 5", '@" km"', "about 5 km"),
    ("Bond", '0;0;0;"Mr "@', "Mr Bond"),
    (date(1944, 6, 6), "[$-410]d mmmm yyyy", "6 giugno 1944"),
    (date(1944, 6, 6), '[$-411]ggge"年"', "昭和19年"),
    ("<i>x</i> &amp; *y*", "General", "<i>x</i> &amp; *y*"),
    ("  two  lines \n here ", "General", "two lines\nhere"),
]


def write_workbook(path):
    book = openpyxl.Workbook()
    values = book.active
    for row, (value, code, _) in enumerate(SHOWN, 1):
        values.cell(row, 1, value).number_format = code
    sheet = book.create_sheet("Looks")
    sheet["A1"] = CellRichText("Who wrote ", TextBlock(InlineFont(i=True), "Emma"), "?")
    sheet["B1"], sheet["B1"].font = "Austen", Font(bold=True, color="FF0000")
    sheet["C1"].fill = sheet["A2"].fill = PatternFill("solid", fgColor="FFFF00")
    sheet["A2"], sheet["B2"], sheet["B3"] = "History", "cut", "hidden"
    sheet["B2"].font = Font(strike=True)
    sheet.merge_cells("A2:A3")
    sheet.row_dimensions[3].hidden = True
    sheet["A4"] = CellRichText("10", TextBlock(InlineFont(vertAlign="superscript"), "3"))
    sheet["B4"] = CellRichText(TextBlock(InlineFont(strike=True), "1214"), " 1215")
    sheet["A5"], sheet["B5"], sheet["C5"] = "=1/0", "=6*7", '=IF(A1="","x","")'
    up, down = InlineFont(vertAlign="superscript"), InlineFont(vertAlign="subscript")
    line = InlineFont(u="single")
    sheet["A6"] = CellRichText("e", TextBlock(up, "2x"), " V", TextBlock(down, "b"))
    sheet["B6"] = CellRichText("2", TextBlock(up, "nd"))
    sheet["C6"] = CellRichText("Is it ", TextBlock(line, "not"), " so?")
    sheet["A7"] = CellRichText("2", TextBlock(InlineFont("Symbol"), "p"), "r")
    for name, text, font in (("B7", "W \uf061\uf0b3\uf031", "Symbol"), ("C7", "üû", "Wingdings")):
        sheet[name], sheet[name].font = text, Font(font)
    sheet["A8"], sheet["A8"].hyperlink = "Atlas", "https://example.org/"
    sheet["B8"] = "Underlined"
    sheet["A8"].font = sheet["B8"].font = Font(u="single")
    book.create_sheet("Secret").sheet_state = "hidden"
    book.custom_doc_props.append(StringProperty("cardsmith.title", "Our quiz"))
    book.save(path)


@pytest.fixture(scope="module", params=["openpyxl", "xlsx", "ods", "xls"])
def book(request, tmp_path_factory, profile):
    path = tmp_path_factory.mktemp("book") / "book.xlsx"
    write_workbook(path)
    if request.param != "openpyxl":
        [path] = saved_by_libreoffice([path], request.param, profile)
    return read_book(path.rename(path.with_name(request.param)))  # no suffix to go by


def test_the_colour_of_a_whole_text_is_kept(book):
    coloured = {name: cell.colour for name, cell in cells(book, 1).items() if cell.colour}
    coloured.pop("A8", None)  # a link, which some programs colour themselves
    assert coloured == {"B1": "#ff0000"}


def test_values(book):
    assert texts(book) == [[shown] for *_, shown in SHOWN]
    assert cells(book)["A6"].value == 7
    assert cells(book)["A9"].value == date(1944, 6, 6)


def test_emphasis(book):
    found = cells(book, 1)
    assert emphasised(found["A1"]) == [("Emma", "i")]
    assert emphasised(found["B1"]) == [("Austen", "b")]
    assert found["A4"].text == "10³"


def test_raised_and_lowered_letters(book):
    found = cells(book, 1)
    up, down = Span(1, 3, script="superscript"), Span(5, 6, script="subscript")
    assert (found["A6"].text, found["A6"].emphasis) == ("e²ˣ Vb", (up, down))
    assert (found["B6"].text, found["B6"].emphasis) == ("2nd", (up,))
    assert found["A4"].emphasis == ()


def test_underlining_but_not_a_links(book):
    found = cells(book, 1)
    assert found["C6"].emphasis == (Span(6, 9, underline=True),)
    assert found["B8"].emphasis == (Span(0, 10, underline=True),)
    assert (found["A8"].text, found["A8"].emphasis) == ("Atlas", ())


def test_fonts_of_signs(book):
    assert [cells(book, 1)[name].text for name in ("A7", "B7", "C7")] == ["2πr", "Ω α≥1", "✓✗"]


@pytest.mark.parametrize(
    ("html", "text", "spans"),
    [
        ("2<sup>n</sup>", "2ⁿ", [Span(1, 2, script="superscript")]),
        ("2<sup>n-1</sup>", "2ⁿ⁻¹", []),
        ("1<sup>e</sup><sup>r</sup>", "1er", [Span(1, 3, script="superscript")]),
        ("e<sup>st</sup>", "eˢᵗ", [Span(1, 3, script="superscript")]),
        ('a<span style="vertical-align: sub">i</span>', "aᵢ", [Span(1, 2, script="subscript")]),
        ('<i style="text-decoration: underline">a</i>', "a", [Span(0, 1, False, True, True)]),
        ('<u><a href="x">a</a></u> <a href="x"><u>b</u></a>', "a b", []),
        ("<u>a <b>b</b></u>", "a b", [Span(0, 1, underline=True), Span(1, 3, True, False, True)]),
        ("It is <u>&nbsp; &nbsp;</u>.", "It is _____.", []),
        ('<font face="Symbol" size=2>p</font><font face=Symbol>a</font>p', "παp", []),
        ("<span style='font-family:\"Wingdings 2\", serif'>P</span>", "✓", []),
    ],
)
def test_the_same_in_html(html, text, spans):
    cell = rich_cell(html_runs(html))
    assert (cell.text, list(cell.emphasis)) == (text, spans)


def test_ods_ruby_text_is_not_read(tmp_path):
    ruby = "<text:ruby-base>東京</text:ruby-base><text:ruby-text>とうきょう</text:ruby-text>"
    assert texts(read(tmp_path, ods(ods_row(f"<text:ruby>{ruby}</text:ruby>都")))) == [["東京都"]]


def test_fills_and_merges(book):
    found = cells(book, 1)
    assert [found[name].fill for name in ("A1", "C1", "A2")] == ["", "#ffff00", "#ffff00"]
    assert book.sheets[1].merges == (Merge(2, 3, 0, 0),)


def test_what_is_hidden_or_struck_out(book):
    assert [sheet.hidden for sheet in book.sheets] == [False, False, True]
    assert [row.number for row in book.sheets[1].rows if row.hidden] == [3]
    assert [name for name, cell in cells(book, 1).items() if cell.struck] == ["B2"]
    assert cells(book, 1)["B4"].text == "1215"
    assert [(f.cells, '"1214"' in f.message) for f in book.findings] == [(("Looks!B4",), True)]


def test_formulas(book):
    found = cells(book, 1)
    if book.file == "openpyxl":
        assert all("no stored result" in found[name].problem for name in ("A5", "B5", "C5"))
    else:
        assert "#DIV/0!" in found["A5"].problem
        assert (found["B5"].text, found["B5"].problem, "C5" in found) == ("42", "", False)


def test_properties(book):
    assert book.properties.get("cardsmith.title") == (None if book.file == "xls" else "Our quiz")


def test_an_xls_from_another_writer(tmp_path):
    book = xlwt.Workbook()
    book.dates_1904 = True
    sheet = book.add_sheet("Old")
    sheet.write_rich_text(0, 0, ["🎲 in ", ("Emma", xlwt.easyfont("italic on"))])
    sheet.write(0, 1, date(1944, 6, 6), xlwt.easyxf(num_format_str="D MMMM YYYY"))
    sheet.write(0, 2, 7, xlwt.easyxf("pattern: pattern solid, fore_colour red", "000"))
    book.save(tmp_path / "old.xls")
    found = read_book(tmp_path / "old.xls")
    assert texts(found) == [["🎲 in Emma", "6 June 1944", "007"]]
    assert cells(found)["C1"].fill == "#ff0000"


def test_ods_repeats_groups_and_comments(tmp_path):
    rows = (
        f"<table:table-header-rows>{ods_row('a', columns=2)}</table:table-header-rows>"
        f"{ods_row('', rows=5, columns=16384)}"
        f"<table:table-row-group>{ods_row('b<text:s/>c', rows=2)}</table:table-row-group>"
        '<table:table-row><table:table-cell office:value-type="float" office:value="12">'
        "<office:annotation><text:p>Check this</text:p></office:annotation></table:table-cell>"
        '<table:table-cell table:formula="of:=6*7"/></table:table-row>'
        f"{ods_row('', rows=10**9)}"
    )
    found = cells(read(tmp_path, ods(rows)))
    assert "no stored result" in found.pop("B9").problem
    shown = {name: cell.text for name, cell in found.items()}
    assert shown == {"A1": "a", "B1": "a", "A7": "b c", "A8": "b c", "A9": "12"}
