"""Small workbooks with a fault in them, and short ways to look at what `fix` did."""

from pathlib import Path

from openpyxl import Workbook, load_workbook

from tests.importing.sheets import HEADER, trivia

GARBLED, MENDED = "Which cafÃ© serves tea?", "Which café serves tea?"


def with_faults(cards=2):
    """Row 2 is garbled, and row 5 repeats row 4."""
    rows = trivia(cards)
    rows[0][1], rows[3][1:] = GARBLED, rows[2][1:]
    return rows


def workbook(rows, header=HEADER, name="q.xlsx", change=lambda sheet: None):
    book = Workbook()
    book.active.title = "S"
    for row in [header, *rows] if header else rows:
        book.active.append(row)
    change(book.active)
    book.save(name)
    return name


def value(cell, name="q.xlsx"):
    return load_workbook(name).active[cell].value


def files():
    return {path.name: path.read_bytes() for path in Path().iterdir() if path.is_file()}


def found(cli, kind, *arguments):
    """The findings of one kind that `fix` lists."""
    ran = cli("fix", *arguments, "--json")
    assert ran.status == 0, ran.text
    return [finding for finding in ran.json["findings"] if finding["kind"] == kind]


def edits(fix):
    return [(edit["cell"], edit["from"], edit["to"]) for edit in fix["edits"]]


def warnings(cli, *arguments):
    findings = cli("audit", *arguments, "--json").json["findings"]
    return sorted(f["kind"] for f in findings if f["severity"] != "info")
