"""Documents and plain text: the paragraphs as the lines of a typed quiz, and tables as sheets.

A paragraph's column is its indent. Lists and headings are given the signs of Markdown.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from cardsmith.ingest.cells import Book, Row, Sheet
from cardsmith.ingest.layouts.lines import from_lines, stray
from cardsmith.ingest.readers import limits
from cardsmith.ingest.readers.builder import BookBuilder, Spanning
from cardsmith.ingest.readers.text_cells import PLAIN, StyledText, text_cell
from cardsmith.ingest.table import first_text
from cardsmith.model.places import column_letter
from cardsmith.words.catalogue import sentence

_DEEPEST = 40
_FRONT_MATTER = r"\A---\n(?:[\w-]+:.*\n|[ -] .*\n){1,30}---(?=\n)"
_MARKDOWN = {
    r"(?<!`)`([^`\n]++)`(?!`)|</?(?:details|summary|p|div)\b[^<>\n]*+>|<br ?/?>$": r"\1",
    r"(?<![!\w])\[([^][\n]{2,}+)\]\([^()\s]++\)": r"\1",
    r"(?<!\S)==([^\s=][^=\n]*+)==(?!\w)": r"**\1**",
    r"(?<=\d)\\(?=\.)|\\$|\\(?=_)": "",
}


class Document:
    """Takes the paragraphs and the tables of a document in any order."""

    def __init__(self, builder: BookBuilder) -> None:
        self.builder, self.count = builder, 0
        self.tables: dict[object, list[list[Spanning]]] = {}
        builder.start_sheet(None, unit="paragraph", escaped=False)

    def add(self, runs: Sequence[StyledText], fill: str = "", indent: int = 0) -> None:
        self.count += 1
        cell = self.builder.rich_cell(runs, PLAIN._replace(fill=fill), self.count, 0)
        self.builder.add_row(self.count, {min(indent, _DEEPEST): cell} if cell.text else {})

    def skip_picture(self) -> None:
        self.builder.report("picture", sentence("readers.word_picture"), (max(self.count, 1), 0))

    def book(self, read_as: str, refusal: str = "readers.no_questions_in_word") -> Book:
        for index, rows in enumerate(self.tables.values(), 1):
            self.builder.add_table(f"Table {index}", rows)
        book = self.builder.book(read_as)
        text, *sheets = book.sheets
        lines = from_lines(text)
        if lines and not (lines.doubt and len(lines.rows) < sum(len(s.rows) for s in sheets)):
            return replace(book, sheets=(lines, *sheets))
        if not any(sheet.rows for sheet in sheets):
            raise limits.refusal(refusal, book.file)
        strays = (stray(first_text(row), text.locate(row.number, 0)) for row in text.rows)
        return replace(book, sheets=tuple(sheets), findings=(*book.findings, *strays))


def list_label(count: int, form: str) -> str:
    """What stands before an item of a list whose `form` is '1', 'a' or, for bullets, nothing."""
    letter = column_letter(max(count - 1, 0)).lower()
    return f"{count}. " if form == "1" else f"{letter}) " if form else "• "


def typed_sheet(text: str, file: str) -> Sheet | None:
    """Plain text or Markdown with a question a row, if it is a quiz."""
    limits.check(file, text.count("\n"), limits.MAX_ROWS, "lines")
    text = re.sub(_FRONT_MATTER, lambda found: "\n" * found[0].count("\n"), text)
    if file.lower().endswith((".md", ".markdown")):
        parts = text.split("```")
        for pattern, plain in _MARKDOWN.items():
            parts[::2] = [re.sub(pattern, plain, part, flags=re.M) for part in parts[::2]]
        text = "```".join(parts)
    return from_lines(Sheet(file, None, tuple(_rows(text)), unit="line"))


def _rows(text: str) -> Iterator[Row]:
    for number, line in enumerate(text.split("\n"), 1):
        if (cell := text_cell(line)).text:
            start = line[:_DEEPEST].expandtabs(4)
            yield Row(number, {(len(start) - len(start.lstrip())) // 2: cell})
