"""Wrong, damaged and outsized files get one line, with the cause and the cure."""

import gc
import gzip
import io
import random
import struct
import tracemalloc

import pytest
import xlwt
from hypothesis import given
from hypothesis import strategies as st

from cardsmith.ingest.cells import Merge
from cardsmith.ingest.readers import limits
from cardsmith.model.errors import CardsmithError
from tests.readers.files import (
    cells,
    inline,
    ods,
    ods_row,
    read,
    texts,
    unzipped,
    xlsx,
    xlsx_parts,
    zipped,
)
from tests.readers.test_workbooks import write_workbook

COMPOUND = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1".ljust(512, b"\0")


def compound(stream):
    return COMPOUND + stream.encode("utf-16-le").ljust(128, b"\0")


def xls():
    book, saved = xlwt.Workbook(), io.BytesIO()
    sheet = book.add_sheet("S")
    sheet.write_merge(0, 1, 0, 0, "Who?")
    sheet.write(0, 1, 0.5, xlwt.easyxf("font: italic on", "0%"))
    book.save(saved)
    return saved.getvalue()


def locked_xls():
    """A FILEPASS record in place of the one after the start."""
    return xls().replace(b"\xe1\x00\x02\x00\xb0\x04", b"\x2f\x00\x02\x00\x00\x00", 1)


def refusal(folder, content, name="q.xlsx"):
    with pytest.raises(CardsmithError) as caught:
        read(folder, content, name)
    message = str(caught.value)
    assert name in message and "\n" not in message and ". " in message
    assert gc.isenabled()
    return message


ENTITIES = xlsx_parts(inline("&a;"))
ENTITIES["xl/worksheet.xml"] = '<!DOCTYPE w [<!ENTITY a "aa">]>' + ENTITIES["xl/worksheet.xml"]
WRONG = {
    "is empty": [b"", b"\xef\xbb\xbf \r\n", b"\0" * 4096],
    "cut off": [
        xlsx(inline("a"))[:300],
        ods(ods_row("a"))[:200],
        xls()[:1500],
        xlsx("<row><c>"),
        xlsx('<row><c t="s"><v>3</v></c></row>'),
        zipped({"[Content_Types].xml": ""}),
    ],
    "password": [
        compound("EncryptedPackage"),
        locked_xls(),
        zipped(unzipped(ods("")) | {"META-INF/manifest.xml": "<m:encryption-data/>"}),
    ],
    "word-processor": [
        zipped({"mimetype": "application/vnd.oasis.opendocument.graphics", "content.xml": ""}),
        compound("WordDocument"),
        rb"{\rtf1 Who?}",
    ],
    "Export To > Excel": [zipped({"Index/Document.iwa": ""})],
    "xlsb": [zipped({"xl/workbook.bin": ""})],
    "a PDF": [b"%PDF-1.7\n"],
    "web page": [b"\n<!DOCTYPE html><html>", "<table><tr>".encode("utf-16")],
    "Unpack": [zipped({"questions.csv": "a,b"}), gzip.compress(b"a,b")],
    "a deck file": [b'{\n  "format": 1'],
    "only plain text": [b"this is not a workbook"],
    "not a spreadsheet": [random.Random(1).randbytes(3000), bytes(range(256))],
    "entities": [zipped(ENTITIES)],
}


@pytest.mark.parametrize(
    ("words", "content"),
    [pytest.param(words, each, id=words) for words, files in WRONG.items() for each in files],
)
def test_a_wrong_file(tmp_path, words, content):
    assert words in refusal(tmp_path, content)


@pytest.mark.parametrize("name", ["q.xlsx", "q.xls", "q.csv", "q.ods"])
def test_a_misnamed_file_is_read(tmp_path, name):
    for content in ("Who?,50%", xlsx(inline("Who?", "50%")), ods(ods_row("Who?", "50%")), xls()):
        assert texts(read(tmp_path, content, name)) == [["Who?", "50%"]]


@pytest.mark.parametrize("write", [str, lambda t: xlsx(inline(t)), lambda t: ods(ods_row(t))])
def test_the_longest_cell(tmp_path, write):
    assert cells(read(tmp_path, write("x" * 10_000)))["A1"][::5] == ("x" * 10_000, "")
    assert "10,001 characters" in cells(read(tmp_path, write("x" * 10_001)))["A1"].problem
    assert "limit is 10,000" in cells(read(tmp_path, write("é " * 100_000)))["A1"].problem


def test_a_zip_bomb_is_refused_unopened(tmp_path):
    data = bytearray(zipped(xlsx_parts(inline("a"))))
    struct.pack_into("<I", data, data.rindex(b"PK\x01\x02") + 24, 251 << 20)
    assert "more than 250 MB" in refusal(tmp_path, bytes(data))


def test_a_row_too_large_to_hold(tmp_path):
    assert "10,000 characters" in refusal(tmp_path, xlsx(inline("x" * (17 << 20))))


def test_too_many_questions_but_not_headers_or_numbered_blanks(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MAX_WORDY_ROWS", 100)
    block = "No,Category,Question,Answer\n1,History,,\n2,History,Who?,Me\n"
    assert len(texts(read(tmp_path, block * 100))) == 300
    assert "200,000 questions" in refusal(tmp_path, block * 101, "q.csv")


def test_repeats_and_columns_past_the_limits(tmp_path):
    assert "columns" in refusal(tmp_path, ods(ods_row("a", columns=10**9)))
    assert "filled cells" in refusal(tmp_path, ods(ods_row("a", rows=10**9, columns=1000)))
    assert "columns" in refusal(tmp_path, "a," * 20_000, "q.csv")


def test_the_far_corner_and_a_whole_sheet_merge_cost_nothing(tmp_path):
    styles = (
        '<fills><fill><patternFill patternType="solid"><fgColor rgb="FFFF0000"/></patternFill>'
        '</fill></fills><cellXfs><xf/><xf fillId="0"/></cellXfs>'
    )
    data = xlsx(
        inline("Title") + '<row r="1048576"><c r="XFD1048576" s="1"/></row>',
        styles=styles,
        after='<mergeCells><mergeCell ref="A1:XFD1048576"/></mergeCells>',
    )
    tracemalloc.start()
    book = read(tmp_path, data)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (texts(book), book.sheets[0].merges) == ([["Title"]], (Merge(1, 1, 0, 0),))
    assert peak < 20 << 20


def read_or_refuse(folder, content):
    """Whatever is read keeps the promises of `Cell` and `Row`."""
    try:
        book = read(folder, content)
    except CardsmithError as error:
        assert "\n" not in str(error)
        return
    for sheet in book.sheets:
        numbers = [row.number for row in sheet.rows]
        assert numbers == sorted(set(numbers)) and all(number > 0 for number in numbers)
        for row in sheet.rows:
            assert list(row.cells) == sorted(row.cells)
            for cell in row.cells.values():
                assert cell.text == cell.text.strip() and "  " not in cell.text
                assert cell.text.encode() or cell.problem or cell.fill
                edges = [edge for span in cell.emphasis for edge in span[:2]]
                assert edges == sorted(edges) and max(edges, default=0) <= len(cell.text)


def mutated(data, chance):
    data = bytearray(data)
    for _ in range(chance.randint(1, 4)):
        at = chance.randrange(len(data))
        data[at : at + 1] = chance.choice([b"0", b"9", b"-", b"\xff", b"\0", b"x"])
    return bytes(data)


def test_damaged_workbooks_are_read_or_refused(tmp_path):
    write_workbook(tmp_path / "x.xlsx")
    chance = random.Random(1)
    whole = [(tmp_path / "x.xlsx").read_bytes(), ods(ods_row("a", "b", rows=22, columns=11))]
    for data in [*whole, xls()] * 60:
        read_or_refuse(tmp_path, mutated(data, chance))
    for parts in list(map(unzipped, whole)) * 100:
        name = chance.choice(sorted(parts))
        read_or_refuse(tmp_path, zipped(parts | {name: mutated(parts[name], chance)}))


PIECES = [
    '"',
    ",",
    ";",
    "\t",
    "\n",
    "\r",
    " ",
    "a",
    "é",
    "\u0301",
    "\0",
    "<i>",
    "</i>",
    "&#0;",
    "#",
]


@given(
    st.sampled_from(["", "sep=;\n", "#html:true\n", "#separator:space\n#guid column:1\n"]),
    st.lists(st.sampled_from(PIECES), max_size=40),
    st.binary(max_size=2),
)
def test_any_text_is_read_or_refused(tmp_path, head, pieces, tail):
    read_or_refuse(tmp_path, (head + "".join(pieces)).encode() + tail)


def test_an_xls_whose_small_streams_overlap_its_workbook_is_read(tmp_path):
    data = bytearray(xls())
    root = data.index("Root Entry".encode("utf-16-le"))
    data[root + 116 : root + 124] = (0).to_bytes(4) + (64).to_bytes(4, "little")  # start and size
    assert texts(read(tmp_path, bytes(data), "q.xls")) == texts(read(tmp_path, xls(), "q.xls"))


def test_too_many_terse_rows(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MAX_WORDY_ROWS", 100)
    assert "questions" in refusal(tmp_path, "".join(f"q{n},a{n}\n" for n in range(101)), "q.csv")


@pytest.mark.parametrize("limit", ["MAX_WORDY_ROWS", "MAX_CELLS"])
def test_a_text_file_is_counted_before_its_cells_are_made(tmp_path, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 100)
    monkeypatch.setattr("cardsmith.ingest.readers.delimited.text_cell", None)
    assert "which is the limit" in refusal(tmp_path, "Who is it?,Me\n" * 101, "q.csv")


def test_workbook_rows_are_counted_before_they_are_parsed(tmp_path, monkeypatch):
    monkeypatch.setattr("cardsmith.ingest.readers.package.MAX_QUESTIONS", 100)
    rows = inline("Title") + inline("Question", "Answer") + inline("Who?", "Me") * 100
    assert len(texts(read(tmp_path, xlsx(rows)))) == 102
    assert "100 questions" in refusal(tmp_path, xlsx(rows + inline("Why?", "So") + "<broken"))
