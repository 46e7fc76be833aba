"""Documents and plain text: the paragraphs as the lines of a typed quiz, and tables as sheets.

A paragraph's column is its indent. Lists and headings are given the signs of Markdown.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from cardsmith.ingest.cells import Book, Row, Sheet
from cardsmith.ingest.layouts.lines import emphasised, from_lines, stray
from cardsmith.ingest.readers import limits
from cardsmith.ingest.readers.builder import BookBuilder, Spanning
from cardsmith.ingest.readers.text_cells import PLAIN, CellFormat, StyledText, text_cell
from cardsmith.ingest.table import first_text
from cardsmith.model.places import column_letter
from cardsmith.words.catalogue import sentence

_DEEPEST, _LABEL = 40, 12
_ITEMS = r"(?:(?:\(?[A-Ha-h][.)][ \t]?[^\t]*+|\d{1,4}[.)]?\t[A-Ha-h])\t*+)++"
_FRONT_MATTER = r"\A---\n(?:[\w-]+:.*\n|[ -] .*\n){1,30}---(?=\n)"
_MARKDOWN = {
    r"(?<!`)`([^`\n]++)`(?!`)|</?(?:details|summary|p|div)\b[^<>\n]*+>|<br ?/?>$": r"\1",
    r"(?<![!\w])\[([^][\n]{2,}+)\]\([^()\s]++\)": r"\1",
    r"(?<!\S)(==|__|\|\|)([^\s=_|][^=_|\n]*+)\1(?!\w)": r"**\2**",
    r"<(b|strong|mark)>([^<\n]++)</\1>": r"**\2**",
    r"(?<![\w\\])_([^\s_][^_\n]*+)(?<! )_(?!\w)": r"*\1*",
    r"^( *+)> ": r"\1  ",
    r"^\| *+(\d++) *+\|([^|\n]++)\|(?:([^|\n]*+)\|)?$": r"\1. \2 \3",  # a table of answers
    r"(?<=\d)\\(?=\.)|\\$|\\(?=_)": "",
}


class Document:
    """Takes the paragraphs of a document, and the rows of its tables, in their order."""

    def __init__(self, builder: BookBuilder) -> None:
        self.builder, self.count = builder, 0
        self._tables: list[list[list[Spanning]]] = []
        self._open: tuple[object, list[list[Spanning]]] = None, []
        builder.start_sheet(None, unit="paragraph", escaped=False)

    def add(self, runs: Sequence[StyledText], indent: int = 0) -> None:
        """Where a few words of many are in colour, they are taken as bold."""
        self._close_table()
        self.count += 1
        plain = sum(len(text.strip()) for text, look in runs if not _is_vivid(look))
        if plain > _LABEL or "\n" in "".join(text for text, _ in runs).strip():
            runs = (
                [
                    (
                        text,
                        look._replace(bold=True, fill="", colour="") if _is_vivid(look) else look,
                    )
                    for text, look in runs
                ]
                if plain
                else runs
            )
        colour = max((look.colour for text, look in runs if text.strip()), default="")
        cell = self.builder.rich_cell(runs, highlighted(runs), self.count, 0)
        cells = {min(indent, _DEEPEST): cell._replace(colour=colour)}
        self.builder.add_row(self.count, cells if cell.text else {})

    def add_row(self, table: object, row: list[Spanning]) -> None:
        if table is not self._open[0]:
            self._close_table()
        self._open = table, self._open[1]
        self._open[1].append(row)

    def _close_table(self) -> None:
        """A table that only lines up choices, or numbers and their keys, is a part of the text."""
        rows, self._open = self._open[1], (None, [])
        texts = ["\t".join(map(_text, row)) for row in rows[:300]]
        if not (self.count and all(re.fullmatch(_ITEMS, x) for x in texts[len(texts) > 2 :])):
            self._tables += [rows] * bool(rows)
            return
        for row in rows:
            runs = [run for cell in row for run in cell[0]]
            if row and _text(row[0]).isdigit():
                runs[: len(row[0][0])] = [(f"{_text(row[0])}.", PLAIN)]
            self.add([(text.replace("\n", " "), look) for text, look in runs])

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


def _text(cell: Spanning) -> str:
    return "".join(text for text, _ in cell[0]).strip()


def _is_vivid(look: CellFormat) -> bool:
    colours = [bytes.fromhex(colour[1:]) for colour in (look.fill, look.colour) if colour]
    return any(max(colour) - min(colour) > 80 for colour in colours)


def highlighted(runs: Sequence[StyledText], fill: str = "") -> CellFormat:
    """A highlight anywhere in a paragraph or a cell is its fill."""
    return CellFormat(fill=max([fill, *(look.fill for text, look in runs if text.strip())]))


def list_label(count: int, form: str, depth: int) -> str:
    """What stands before an item of a list whose `form` is '1', 'a' or, for bullets, nothing."""
    if not form or depth > 1:
        return "• "
    return f"{column_letter(max(count - 1, 0)).lower()}) " if depth or form == "a" else f"{count}. "


def markdown_table(book: Book) -> Book:
    (sheet,) = book.sheets
    rows = (x._replace(cells={n: emphasised(c) for n, c in x.cells.items()}) for x in sheet.rows)
    return replace(book, sheets=(replace(sheet, rows=tuple(rows)),))


def typed_sheet(text: str, file: str) -> Sheet | None:
    """Plain text or Markdown with a question a row, if it is a quiz."""
    limits.check(file, text.count("\n"), limits.MAX_ROWS, "lines")
    text = re.sub(_FRONT_MATTER, lambda found: "\n" * found[0].count("\n"), text)
    if file.lower().endswith((".md", ".markdown")):
        parts = text.split("```")
        for pattern, plain in _MARKDOWN.items():
            parts[::2] = [re.sub(pattern, plain, part, flags=re.M) for part in parts[::2]]
        text = "```".join(parts)
        text = text if re.search(r"(?m)^ *+2\. ", text) else "\n".join(_counted(text.split("\n")))
    return from_lines(Sheet(file, None, tuple(_rows(text)), unit="line"))


def _counted(lines: Sequence[str]) -> Iterator[str]:
    """A list whose every item is '1.' counts up, as Markdown shows it."""
    counts: dict[int, int] = {}
    for line in lines:
        if line.startswith("1. ", indent := len(line) - len(line.lstrip())):
            counts = {n: count for n, count in counts.items() if n <= indent}
            counts[indent] = counts.get(indent, 0) + 1
            line = line.replace("1", str(counts[indent]), 1)
        elif line.startswith("#"):
            counts = {}
        yield line


def _rows(text: str) -> Iterator[Row]:
    for number, line in enumerate(text.split("\n"), 1):
        if (cell := text_cell(line)).text:
            start = line[:_DEEPEST].expandtabs(4)
            yield Row(number, {(len(start) - len(start.lstrip())) // 2: cell})
