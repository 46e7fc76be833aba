"""Small files written by hand, and short ways to look at what was read."""

import io
import subprocess
import zipfile

from cardsmith.ingest.read import read_book
from tests.conftest import program

MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def zipped(parts):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def xlsx_parts(rows, after="", strings="", styles="", settings="", before=""):
    links = "".join(
        f'<Relationship Id="{kind}" Type="{LINKS}/{kind}" Target="{kind}.xml"/>'
        for kind in ("worksheet", "sharedStrings", "styles")
    )
    return {
        "xl/workbook.xml": f'<workbook xmlns="{MAIN}" xmlns:r="{LINKS}">{settings}'
        '<sheets><sheet name="S" r:id="worksheet"/></sheets></workbook>',
        "xl/_rels/workbook.xml.rels": f'<Relationships xmlns="urn:links">{links}</Relationships>',
        "xl/worksheet.xml": f'<worksheet xmlns="{MAIN}">{before}<sheetData>{rows}</sheetData>'
        f"{after}</worksheet>",
        "xl/sharedStrings.xml": f'<sst xmlns="{MAIN}">{strings}</sst>',
        "xl/styles.xml": f'<styleSheet xmlns="{MAIN}">{styles}</styleSheet>',
    }


def xlsx(rows, **others):
    return zipped(xlsx_parts(rows, **others))


def inline(*words):
    cells = "".join(f'<c t="inlineStr"><is><t>{word}</t></is></c>' for word in words)
    return f"<row>{cells}</row>"


def ods(rows, styles=""):
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text", "style", "fo")
    )
    content = (
        f"<office:document-content {spaces}><office:automatic-styles>{styles}"
        '</office:automatic-styles><office:body><office:spreadsheet><table:table table:name="S">'
        f"{rows}</table:table></office:spreadsheet></office:body></office:document-content>"
    )
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": kind, "content.xml": content})


def ods_row(*words, rows=1, columns=1):
    cells = "".join(
        f'<table:table-cell table:number-columns-repeated="{columns}">'
        f"<text:p>{word}</text:p></table:table-cell>"
        for word in words
    )
    return f'<table:table-row table:number-rows-repeated="{rows}">{cells}</table:table-row>'


def read(folder, content, name="file"):
    path = folder / name
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return read_book(path)


def texts(book, sheet=0):
    """Each row with content, as a list from column A to its last text."""
    rows = [{n: c.text for n, c in row.cells.items() if c.text} for row in book.sheets[sheet].rows]
    return [[row.get(n, "") for n in range(max(row, default=-1) + 1)] for row in rows]


def cells(book, sheet=0):
    """The cells by name, such as B2."""
    page = book.sheets[sheet]
    return {
        f"{page.locate(row.number, column).column}{row.number}": cell
        for row in page.rows
        for column, cell in row.cells.items()
    }


def emphasised(cell):
    return [(cell.text[s.start : s.end], "b" * s.bold + "i" * s.italic) for s in cell.emphasis]


def saved_by_libreoffice(paths, kind, profile):
    """The files as LibreOffice saves them, in a folder beside them."""
    folder = paths[0].parent / "libreoffice"
    command = [program("soffice", "libreoffice"), f"-env:UserInstallation={profile.as_uri()}"]
    command += ["--headless", "--convert-to", kind, "--outdir", folder, *paths]
    subprocess.run(command, check=True, capture_output=True, timeout=180)
    return [folder / f"{path.stem}.{kind}" for path in paths]
