"""Books made in memory, and short ways to look at what was understood."""

from cardsmith.games.load import load_game
from cardsmith.ingest.cells import Book, Cell, Row, Sheet
from cardsmith.ingest.understand import understand
from cardsmith.model.deck import ImportOptions, Span

SIX = ("History", "Culture", "Nature", "Geography", "Sports", "Miscellaneous")
OWN = ("Films", "Food & drink", "Pets", "The 1980s", "Space", "Our street")


def sheet(rows, name="Sheet1", file="questions.xlsx", hidden_rows=(), **fields):
    """`rows` is a list of rows, or a text with a line for each. In text, | parts the cells."""
    if isinstance(rows, str):
        rows = rows.removeprefix("\n").split("\n")
    made = []
    for number, row in enumerate(rows, 1):
        values = [text.strip() for text in row.split("|")] if isinstance(row, str) else row
        cells = {
            column: value if isinstance(value, Cell) else Cell(str(value))
            for column, value in enumerate(values)
            if value not in ("", None)
        }
        if cells:
            made.append(Row(number, cells, number in hidden_rows))
    return Sheet(file, name, tuple(made), **fields)


def text_file(rows, file="questions.csv"):
    return sheet(rows, None, file, separator=",")


def read(*sheets, game=None, previous=None, properties=None, picked=(), **options):
    """Understand sheets, or rows for one. Sheets with the same file make one book."""
    sheets = [each if isinstance(each, Sheet) else sheet(each) for each in sheets]
    books = [
        Book(file, "", tuple(s for s in sheets if s.file == file), (), properties or {})
        for file in dict.fromkeys(each.file for each in sheets)
    ]
    game = load_game(game) if game else None
    return understand(books, ImportOptions(**options), game, previous, picked=picked)


def clean(*sheets, **options):
    """As `read`, for files that deserve no error or warning."""
    reading = read(*sheets, **options)
    assert [f for f in reading.findings if f.severity != "info"] == []
    return reading


def answers(reading):
    return [question.answer for question in reading.questions]


def groups(reading):
    return [question.group for question in reading.questions]


def cells(reading, severity="error"):
    """The cells that findings of this severity name, without their sheet."""
    found = (f for f in reading.findings if f.severity == severity)
    return [f"{at.column}{at.row}" for finding in found for at in finding.locations]


def says(reading, severity="error"):
    return " ".join(f.message for f in reading.findings if f.severity == severity)


def passed(reading):
    return " ".join(reading.passed_over)


def ask(number):
    return f"What is kept in drawer {number}?"


def listing(labels, header="Category"):
    """A plain table with one question for each label."""
    body = [[label, ask(n), f"Item {n}"] for n, label in enumerate(labels, 1)]
    return [[header, "Question", "Answer"], *body]


def bold(text):
    return Cell(text, emphasis=(Span(0, len(text), bold=True),))
