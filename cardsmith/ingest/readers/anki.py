"""Anki's text exports: `#key:value` lines, and then one note a row."""

import re
from collections.abc import Mapping

from cardsmith.ingest.cells import Book, Cell
from cardsmith.ingest.readers.builder import BookBuilder
from cardsmith.ingest.readers.delimited import add_record, numbered_records
from cardsmith.ingest.readers.html_runs import html_runs
from cardsmith.ingest.readers.separators import find_separator
from cardsmith.ingest.readers.text_cells import PLAIN, text_cell
from cardsmith.ingest.verbatim import hidden, revealed
from cardsmith.words.catalogue import sentence

_SETTING = re.compile(
    r"(?i)#(separator|html|tags|columns|notetype|deck|if matches|match scope|\w+ column):(.*)\n?"
    r"|#[^\n\t;,|]*\n"
)
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}
_OWN_COLUMNS = ("guid", "notetype", "deck", "tags")
_SOUND = re.compile(r"\[sound:[^\[\]]*+\]")
_MEDIA = re.compile(rf"(?i)<img\b[^<>]*+>|{_SOUND.pattern}")
_LONGEST_MARKUP = 200_000  # past this a field is surely too long, whatever share of it is tags
_CLOZE = re.compile(r"\{\{c\d+::((?:[^{}:]|:(?!:))*+)(?:::[^{}]*+)?\}\}")


def read_anki(text: str, encoding: str, builder: BookBuilder) -> Book:
    settings: dict[str, str] = {}
    at, first = 0, 1
    while found := _SETTING.match(text, at):
        settings[(found[1] or "").strip().lower()] = found[2] or ""
        at, first = found.end(), first + 1
    text = text[at:]
    separator = _separator(settings.get("separator", "")) or find_separator(text) or "\t"
    own = {
        int(given) - 1: name
        for name in _OWN_COLUMNS
        if re.fullmatch("[1-9][0-9]{0,3}", given := settings.get(f"{name} column", "").strip())
    }
    front, back = [column for column in range(len(own) + 2) if column not in own][:2]
    is_html = settings.get("html", "").strip().lower() == "true"
    names = settings.get("columns", "").strip()
    declared = dict(sorted((own if names else own | {front: "question", back: "answer"}).items()))
    builder.start_sheet(None, escaped=not is_html, fields=declared, separator=separator)
    if names:
        header = enumerate(map(text_cell, settings["columns"].split(separator, 999)))
        builder.add_row(first - 1, {column: cell for column, cell in header if cell.text})
    for number, record in numbered_records(text, separator, builder, first):
        fields = dict(enumerate(record.fields))
        if len(fields) == 1 and fields[0].startswith("#"):
            message = sentence("readers.anki_comment", fields=fields[0])
            builder.report("comment", message, (number, 0), severity="info")
            continue
        cells = {}
        for column, field in _unclozed(fields, front, back).items():
            as_html = is_html and column not in own
            if (cell := _cell(field, as_html, number, column, builder)).text:
                cells[column] = cell
        add_record(cells, record, number, builder)
    return builder.book(sentence("readers.as_anki", encoding=encoding))


def _separator(setting: str) -> str:
    if named := _SEPARATORS.get(setting.strip(" \t,;").lower()):
        return named
    return setting[:1] if setting[:1] in _SEPARATORS.values() else ""


def _unclozed(fields: Mapping[int, str], front: int, back: int) -> Mapping[int, str]:
    """A cloze note as a question with gaps. Its extra text follows the answer, in brackets."""
    text = fields.get(front, "")
    # A gap that lies inside a formula is found only in the text as it stands.
    text = hidden(text) if _CLOZE.search(hidden(text[:_LONGEST_MARKUP])) else text
    if not (gaps := _CLOZE.findall(text[:_LONGEST_MARKUP])):
        return fields
    extra = fields.get(back, "").strip()
    answer = revealed(", ".join(gaps)) + (f" ({extra})" if extra else "")
    question = revealed(_CLOZE.sub("_____", text))
    return dict(sorted({**fields, front: question, back: answer}.items()))


def _cell(field: str, as_html: bool, row: int, column: int, builder: BookBuilder) -> Cell:
    field, left_out = (_MEDIA if as_html else _SOUND).subn("", field)
    if left_out:
        builder.report("picture", sentence("readers.anki_media"), (row, column))
    if as_html and len(field) < _LONGEST_MARKUP and ("<" in field or "&" in field):
        return builder.rich_cell(html_runs(field), PLAIN, row, column)
    return text_cell(field)
