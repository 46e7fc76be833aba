"""CSV, TSV and other separated text."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from cardsmith.ingest.cells import Book, Cell
from cardsmith.ingest.names import meaning_of
from cardsmith.ingest.readers import limits
from cardsmith.ingest.readers.builder import BookBuilder
from cardsmith.ingest.readers.records import SplitLine
from cardsmith.ingest.readers.separators import NAMES, find_separator, sampled, splitter_for
from cardsmith.ingest.readers.text_cells import error_cell, text_cell
from cardsmith.words.catalogue import sentence

_DECLARED = re.compile(r'(?i)"?sep=([^\w\n"])"?[,;\t ]*(?:\n|\Z)')
# What Excel and LibreOffice write for a formula that failed, in six languages.
_ERROR = (
    r"#(?:N/A|NV|N/D|PUUTTUU!?|SAKNAS!|(?:NAME|NIMI|NAMN|NOM|¿NOMBRE)\?|#{4,}|¡?(?:DIV/0|JAKO/0"
    r"|DIVISION/0|REF|VIITTAUS|REFERENS|BEZUG|VALUE|ARVO|VÄRDEFEL|WERT|VALEUR|VALOR|NUM|LUKU"
    r"|OGILTIGT|ZAHL|NOMBRE|NULL|NUL|NULO|SPILL|CALC|ERROR)!)|Err:5\d\d"
)
_KEPT_AS_TEXT = r'="([^"]*)"'  # how exporters stop Excel from making 7 of 007
_THOUSANDS = r"(?<!\d)\d{1,3}\n\d{3}(?!\d)"


def read_delimited(text: str, encoding: str, builder: BookBuilder) -> Book:
    if declared := _DECLARED.match(text):
        separator, text = declared[1], text[declared.end() :]
    else:
        separator = find_separator(text)
    if separator not in ",;\t" and 2 * text.count(2 * separator) == text.count(separator):
        text = text.replace(2 * separator, separator)
    builder.start_sheet(None, separator=separator)
    width, spaced, even = _usual(text, separator)
    cell = lru_cache(maxsize=2000)(_cell)  # a cell that comes again and again is held once
    for number, record in numbered_records(text, separator or "\t", builder):
        if len(record.fields) > width and not (record.unclosed or record.runaway):
            fields = list(record.fields)
            for n in reversed(strays := _strays(fields, width, spaced, even)):
                fields[n - 1 : n + 1] = [separator.join(fields[n - 1 : n + 1])]
            for column in sorted({n - 1 - earlier for earlier, n in enumerate(strays)}):
                message = sentence("readers.comma_joined", text=fields[column])
                builder.report("extra-cells", message, (number, column))
            record = SplitLine(fields)
        elif len(record.fields) < width and even:
            for column, field in enumerate(record.fields):
                if field.split('"')[1:-1] == [separator]:  # unlike ["a","b"]
                    message = sentence("readers.quotes_joined", mark=f'"{separator}"')
                    builder.report("quotation-mark", message, (number, column))
        cells = {n: c for n, raw in enumerate(record.fields) if raw and (c := cell(raw)).text}
        add_record(cells, record, number, builder)
    marks = separator and NAMES.get(separator, repr(separator))
    return builder.book(sentence("readers.as_text", marks=marks, encoding=encoding))


def _usual(text: str, mark: str) -> tuple[int, bool, bool]:
    """A row's width; whether cells start with a space; and whether nearly all rows are so wide."""
    rows = [r.fields for r in sampled(text, mark) if r.fields[1:]] if mark in (",", ";") else []
    widths = Counter(map(len, rows))
    width = max(widths, key=lambda n: (widths[n], -n), default=limits.MAX_COLUMNS)
    if rows and widths[len(rows[0])] > 1 and any(meaning_of("headers", x) for x in rows[0][:2]):
        width = len(rows[0])
    spaced = sum(row[1].startswith(" ") for row in rows) * 2 > len(rows)
    return width, spaced, widths[width] >= 0.6 * len(rows)


def _strays(fields: Sequence[str], width: int, spaced: bool, even: bool) -> list[int]:
    """The cells of a wide row that are the rest of the one before, as in 'Paris, France'."""
    filled = [n for n, field in enumerate(fields) if n and field.strip()]
    prose = [n for n in filled if fields[n][0] == " " and not spaced]
    if even and width < 4:
        prose += [
            n for n in filled if re.search(_THOUSANDS, f"{fields[n - 1][-4:]}\n{fields[n][:4]}")
        ]
    if max(filled, default=0) + 1 - width <= len(prose) <= len(fields) - width:
        return sorted(prose)
    return filled[1:] if even and width == 2 == len(fields) - 1 and "?" in fields[0] else []


def numbered_records(
    text: str, separator: str, builder: BookBuilder, first: int = 1
) -> Iterator[tuple[int, SplitLine]]:
    """Each record, with the number of the row where a spreadsheet program would show it."""
    text = text.rstrip(f"\n\x00\x1a {separator}")
    lines, splitter = text.count("\n") + 1, splitter_for(text, separator)
    if lines > limits.MAX_WORDY_ROWS or lines + text.count(separator) > limits.MAX_CELLS:
        _count_first(splitter.records(text), builder.file)
    for number, record in enumerate(splitter.records(text), first):
        if len(record.fields) > (most := limits.MAX_COLUMNS):
            raise limits.refusal(
                "readers.too_many_columns", builder.file, number=number, max_columns=most
            )
        if not number % 1000:
            builder.progress(number, lines)
        yield number, record


def _count_first(records: Iterable[SplitLine], file: str) -> None:
    """Refuse a file that is past the limits before any of its cells is made."""
    questions, cells = limits.QuestionCount(file), 0
    for number, record in enumerate(records, 1):
        texts = list(filter(None, map(str.strip, record.fields)))
        questions.add(texts)
        cells += len(texts)
        limits.check(file, cells, limits.MAX_CELLS, "filled cells")
        limits.check(file, number, limits.MAX_ROWS, "rows")


def add_record(
    cells: dict[int, Cell], record: SplitLine, number: int, builder: BookBuilder
) -> None:
    """Add a record's cells as a row, with any doubt about their quotation marks reported."""
    for column in record.unclosed:
        problem = sentence("readers.unclosed_quote")
        cells[column] = cells.get(column, Cell('"'))._replace(problem=problem)
    for column in record.runaway:
        builder.report("quotation-mark", sentence("readers.runaway_quote"), (number, column))
    builder.add_row(number, cells)


def _cell(field: str) -> Cell:
    cell = text_cell(field)
    if cell.text.startswith(("#", "Err:", '="')):
        if re.fullmatch(_ERROR, cell.text):
            return error_cell(cell.text, cure="readers.mend_error_in_text")
        if kept := re.fullmatch(_KEPT_AS_TEXT, cell.text):
            return text_cell(kept[1])
    return cell
