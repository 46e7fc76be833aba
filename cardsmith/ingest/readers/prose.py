"""Documents: the paragraphs as the lines of a typed quiz, and tables as sheets.

A paragraph's column is its indent. Lists and headings are given the signs of Markdown.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from cardsmith.ingest.cells import Book
from cardsmith.ingest.layouts.lines import from_lines, stray
from cardsmith.ingest.readers import limits
from cardsmith.ingest.readers.builder import BookBuilder, Spanning
from cardsmith.ingest.readers.prose_tables import TextAbove, as_lines, text_of
from cardsmith.ingest.readers.text_cells import CellFormat, StyledText
from cardsmith.ingest.table import first_text
from cardsmith.model.places import column_letter
from cardsmith.words.catalogue import sentence

_DEEPEST = 40
_CHOICE = r"(?:•|\(?[A-Ha-h][.)](?!.*\?))(?!.* \(?[B-Hb-h][.)] ).*"


class Document:
    """Takes the paragraphs of a document, and the rows of its tables, in their order."""

    def __init__(self, builder: BookBuilder) -> None:
        self.builder, self.count = builder, 0
        self._above = TextAbove()
        self._fills = Counter[str]()
        self._tables: list[list[list[Spanning]]] = []
        self._open: tuple[object, list[list[Spanning]]] = None, []
        builder.start_sheet(None, unit="paragraph", escaped=False)

    def add(self, runs: Sequence[StyledText], indent: int = 0) -> None:
        """A colour is the fill of a whole paragraph or a single choice, and elsewhere is bold."""
        self._close_table()
        self.count += 1
        runs = [*_broken_at_tabs(runs)]
        inks = [_ink(look) for _, look in runs]
        whole = all(ink for (text, _), ink in zip(runs, inks, strict=True) if text.strip())
        if any(inks) and not (whole or re.fullmatch(_CHOICE, text_of(runs))):
            runs = [(text, _bold(look) if _ink(look) else look) for text, look in runs]
        fill = max((_ink(look) for text, look in runs if text.strip()), default="")
        look = highlighted(runs, fill)
        self._fills[look.fill] += bool(text_of(runs))
        colours = [_ink(own._replace(fill="")) for _, own in runs]
        if any(colours) and look.fill and 2 * self._fills[look.fill] > self._fills.total():
            look = look._replace(fill=max(colours))  # a highlight on them all marks none
        cell = self.builder.rich_cell(runs, look, self.count, 0)
        self._above.add(cell.text)
        self.builder.add_row(self.count, {min(indent, _DEEPEST): cell} if cell.text else {})

    def add_row(self, table: object, row: list[Spanning]) -> None:
        if table is not self._open[0]:
            self._close_table()
        self._open = table, self._open[1]
        self._open[1].append(row)

    def _close_table(self) -> None:
        rows, self._open = self._open[1], (None, [])
        lines = as_lines(rows, self._above) if rows else []
        for line in lines:
            self.add(line)
        if rows and not lines:
            self._tables.append(rows)

    def skip_picture(self) -> None:
        self.builder.report("picture", sentence("readers.word_picture"), (max(self.count, 1), 0))

    def book(self, read_as: str, refusal: str = "readers.no_questions_in_word") -> Book:
        self._close_table()
        for index, rows in enumerate(self._tables, 1):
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


def _broken_at_tabs(runs: Sequence[StyledText]) -> Iterator[StyledText]:
    """A tab after a sentence, unlike one after a label, starts a line."""
    line = ""
    for text, look in runs:
        parted = text == "\t" and len(line.split()) > 3
        line = "" if parted else (line + text).rpartition("\n")[2][-200:]
        yield "\n" if parted else text, look


def _ink(look: CellFormat) -> str:
    """A highlight or a colour of type that stands out, as greys do not."""
    colours = ((colour, bytes.fromhex(colour[1:])) for colour in (look.fill, look.colour) if colour)
    return next((colour for colour, parts in colours if max(parts) - min(parts) > 80), "")


def _bold(look: CellFormat) -> CellFormat:
    return look._replace(bold=True, fill="", colour="")


def highlighted(runs: Sequence[StyledText], fill: str = "") -> CellFormat:
    """A highlight anywhere in a paragraph or a cell is its fill."""
    return CellFormat(fill=max([fill, *(look.fill for text, look in runs if text.strip())]))


def list_label(count: int, form: str, depth: int) -> str:
    """What stands before an item of a list whose `form` is '1', 'a' or, for bullets, nothing."""
    if not form or depth > 1:
        return "• "
    return f"{column_letter(max(count - 1, 0)).lower()}) " if depth or form == "a" else f"{count}. "
