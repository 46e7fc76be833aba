"""One table as several programs would store it. A cell is a number, or a list of runs."""

import io
import zipfile
from datetime import date
from itertools import groupby
from pathlib import Path
from xml.sax.saxutils import escape

from PIL import Image

from cardsmith.model.fixes import Edit
from cardsmith.model.places import Location, column_letter
from cardsmith.project.fix_notes import notes_on
from cardsmith.project.project import Project
from cardsmith.project.source_files import SourceFiles
from tests.readers.files import LINKS, MAIN, zipped

HEADER = ["Roll", "Question", "Answer", "Note"]
WORDS = [
    "wren",
    "tit",
    "café",
    "R&D",
    "<b>",
    "a>b",
    "it's",
    '"so"',
    "x,y",
    "p;q",
    "=1+1",
    "-ing",
    "007",
    "日本",
    "🐦",
    "naïve",
    "$5",
    "\\n",
    "]]>",
]


def random_table(rng, rows=12):
    def cell():
        if rng.random() < 0.25:
            return rng.choice([[], [("same", False)]])
        words = [rng.choice(WORDS) + rng.choice([" ", " ", " ", "  ", "\n"]) for _ in range(5)]
        return [(word, rng.random() < 0.2) for word in words[: rng.randint(1, 5)]] + [
            ("end", False)
        ]

    body = [[rng.randint(1, 12), [(f"Q{n} ", False), *cell()], cell(), cell()] for n in range(rows)]
    return [[[(title, False)] for title in HEADER], *body]


def text_of(cell):
    return str(cell) if isinstance(cell, int) else "".join(text for text, _ in cell)


def png():
    Image.new("RGB", (8, 8), "teal").save(buffer := io.BytesIO(), "png")
    return buffer


def by_openpyxl(table):
    from openpyxl import Workbook
    from openpyxl.cell.rich_text import CellRichText, TextBlock
    from openpyxl.cell.text import InlineFont
    from openpyxl.comments import Comment
    from openpyxl.drawing.image import Image as Drawing
    from openpyxl.styles import Font, PatternFill

    book = Workbook()
    sheet, other = book.active, book.create_sheet("Other")
    sheet.title = "Q & A"
    for r, row in enumerate(table, 1):
        for c, value in enumerate(row, 1):
            cell = sheet.cell(r, c)
            if isinstance(value, int):
                cell.value = value
            elif any(italic for _, italic in value):
                cell.value = CellRichText([TextBlock(InlineFont(i=i), t) for t, i in value])
            elif value:
                cell.value, cell.data_type = text_of(value), "s"
            cell.font = Font(bold=r == 1, color=f"00{c}0{r % 9}0")
            cell.fill = PatternFill("solid", fgColor=f"EE{c}E{r % 9}E")
    sheet["B3"].comment = Comment("Check this", "Editor")
    sheet.auto_filter.ref = sheet.dimensions
    other["A1"], other["B1"] = date(2020, 1, 3), "=1+2"
    other.add_image(Drawing(png()), "C3")
    book.save(buffer := io.BytesIO())
    return buffer.getvalue()


def by_xlsxwriter(table):
    import xlsxwriter

    book = xlsxwriter.Workbook(buffer := io.BytesIO(), {"in_memory": True})
    sheet, other = book.add_worksheet("Q & A"), book.add_worksheet("Other")
    italic, wrapped = book.add_format({"italic": True}), book.add_format({"text_wrap": True})
    sheet.add_table(0, 0, len(table) - 1, 3, {"columns": [{"header": title} for title in HEADER]})
    for r, row in enumerate(table[1:], 1):
        for c, value in enumerate(row):
            if isinstance(value, int):
                sheet.write_number(r, c, value)
            elif any(i for _, i in value):
                parts = [part for text, i in value for part in ([italic, text] if i else [text])]
                sheet.write_rich_string(r, c, *parts, wrapped)
            elif value:
                sheet.write_string(r, c, text_of(value), wrapped)
    sheet.insert_textbox("K2", "Read me")
    other.write_formula("A1", "=6*7", None, 42)
    other.embed_image("B2", "dot.png", {"image_data": png()})
    other.add_sparkline("C1", {"range": "Other!A1:A3"})
    book.close()
    return buffer.getvalue()


def by_hand(table):
    """With prefixes, single quotes, inline and shared strings, and no row or cell references."""
    strings = []

    def cell(value, shared):
        if isinstance(value, int):
            return f"<x:c><x:v>{value}</x:v></x:c>"
        p = "" if shared else "x:"
        runs = "".join(
            f"<{p}r>{f'<{p}rPr><{p}i/></{p}rPr>' * italic}"
            f"<{p}t xml:space='preserve'>{escape(text)}</{p}t></{p}r>"
            for text, italic in value
        )
        if value and shared:
            strings.append(f"<si>{runs}<rPh sb='0' eb='1'><t>guide</t></rPh></si>")
            return f"<x:c t='s'><x:v>{len(strings) - 1}</x:v></x:c>"
        return f"<x:c t = 'inlineStr'><x:is>{runs}</x:is></x:c >" if value else "<x:c/>"

    rows = "\n<!-- <x:row/> -->".join(
        f"<x:row>\n{' '.join(cell(value, c == 2) for c, value in enumerate(row))}</x:row>"
        for row in table
    )
    kinds = "application/vnd.openxmlformats-officedocument.spreadsheetml"
    package = "http://schemas.openxmlformats.org/package/2006"
    parts = {"workbook": "sheet.main", "sheet": "worksheet", "strings": "sharedStrings"}
    types = (
        f'<Override PartName="/xl/{n}.xml" ContentType="{kinds}.{k}+xml"/>'
        for n, k in parts.items()
    )

    def links(**targets):
        each = (
            f'<Relationship Id="{k}" Type="{LINKS}/{k}" Target="{t}"/>' for k, t in targets.items()
        )
        return f'<Relationships xmlns="{package}/relationships">{"".join(each)}</Relationships>'

    sheet = f'<x:worksheet xmlns:x="{MAIN}"><x:sheetData>{rows}</x:sheetData></x:worksheet>'
    return zipped(
        {
            "[Content_Types].xml": f'<Types xmlns="{package}/content-types">'
            f"{''.join(types)}</Types>",
            "_rels/.rels": links(officeDocument="xl/workbook.xml"),
            "xl/workbook.xml": f'<x:workbook xmlns:x="{MAIN}" xmlns:q="{LINKS}"><x:sheets>'
            '<x:sheet name="Q &amp; A" sheetId="1" q:id="worksheet"/></x:sheets></x:workbook>',
            "xl/_rels/workbook.xml.rels": links(
                worksheet="/xl/sheet.xml", sharedStrings="strings.xml"
            ),
            "xl/sheet.xml": sheet.encode("utf-8-sig"),
            "xl/strings.xml": f'<sst xmlns="{MAIN}">{"".join(strings)}</sst>',
            "xl/vbaProject.bin": b"\0macros\xff",
        }
    )


def ods_by_hand(table):
    """With repeated cells, a tail to the sheet's very end, a comment and a bookmark."""

    def run(text, italic):
        xml = escape(text).replace("  ", " <text:s/>")
        lines = (
            f'<text:span text:style-name="I">{x}</text:span>' if italic and x else x
            for x in xml.split("\n")
        )
        return "</text:p><text:p>".join(lines)

    def cell(value, count):
        repeat = f' table:number-columns-repeated="{count}"' * (count > 1)
        number = f'office:value-type="float" office:value="{value}"'
        if isinstance(value, int):
            return f"<table:table-cell {number}><text:p>{value}</text:p></table:table-cell>"
        if not value:
            return f"<table:table-cell{repeat}/>"
        note = "<office:annotation><text:p>Check this</text:p></office:annotation>"
        body = '<text:bookmark text:name="b"/>' + "".join(run(*each) for each in value)
        opening = f'<table:table-cell office:value-type="string"{repeat}>'
        return f"{opening}{note * (len(value) > 4)}<text:p>{body}</text:p></table:table-cell>"

    rows = "".join(
        "<table:table-row>"
        + "".join(cell(value, len([*alike])) for value, alike in groupby(row))
        + cell([], 16380)
        + "</table:table-row>"
        for row in table
    )
    tail = f'<table:table-row table:number-rows-repeated="{2**20 - len(table)}">{cell([], 16384)}'
    space = "urn:oasis:names:tc:opendocument:xmlns"
    names = " ".join(f'xmlns:{n}="{space}:{n}:1.0"' for n in ("office", "table", "text", "style"))
    content = (
        f'<office:document-content {names} xmlns:fo="{space}:xsl-fo-compatible:1.0">'
        '<office:automatic-styles><style:style style:name="I" style:family="text">'
        '<style:text-properties fo:font-style="italic"/></style:style></office:automatic-styles>'
        '<office:body><office:spreadsheet><table:table table:name="Q &amp; A">'
        f'<table:table-column table:number-columns-repeated="4"/>{rows}{tail}</table:table-row>'
        "</table:table></office:spreadsheet></office:body></office:document-content>"
    )
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    entries = (("/", kind), ("content.xml", "text/xml"))
    listed = "".join(f'<m:file-entry m:full-path="{p}" m:media-type="{t}"/>' for p, t in entries)
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("mimetype", kind, zipfile.ZIP_STORED)
        archive.writestr("content.xml", content)
        manifest = f'<m:manifest xmlns:m="{space}:manifest:1.0">{listed}</m:manifest>'
        archive.writestr(
            "META-INF/manifest.xml",
            manifest.replace("m:", "manifest:").replace(":m=", ":manifest="),
        )
    return buffer.getvalue()


WRITERS = {
    "openpyxl.xlsx": by_openpyxl,
    "xlsxwriter.xlsx": by_xlsxwriter,
    "prefixed.xlsm": by_hand,
    "repeats.ods": ods_by_hand,
}


def edited(path, sheet, cells):
    """A file's bytes with new texts, or functions of the old ones, by (row, column)."""
    files, edits = SourceFiles([path]), []
    grid = files.editable(path.name).grid(sheet)
    for (row, column), new in cells.items():
        old = grid.held(row, column).text
        at = Location(path.name, sheet, row, column_letter(column))
        edits.append(Edit(at, old, new(old) if callable(new) else new))
    return files.patched(edits)[path.name].data


def save_edits(name, edits):
    """Writes edits in place, as the studio does. Gives the backups, and the notes."""
    files = SourceFiles([Path(name)])
    new = files.patched(edits)
    return files.save(Project(), new, files.paths), list(notes_on(new, files.paths))
