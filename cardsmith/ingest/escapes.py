"""Undoing the escapes that a program added throughout a file: entities, tags and backslashes.

It is decided for the whole file, by counting the rows that speak for and against. So a quiz that
is about `&amp;` or `<b>` keeps them.
"""

import re
from collections.abc import Callable, Collection
from dataclasses import replace
from operator import attrgetter
from typing import NamedTuple
from urllib.parse import unquote

from cardsmith.ingest.cells import Book, Cell, Row, Sheet
from cardsmith.ingest.log import Log
from cardsmith.ingest.names import fold, is_picture_name, words
from cardsmith.ingest.readers.text_cells import ENTITY, rich_cell, text_cell, without_entities
from cardsmith.ingest.table import in_place_of
from cardsmith.ingest.verbatim import hidden, revealed
from cardsmith.ingest.weights import LIMITS
from cardsmith.model.entities import is_code
from cardsmith.model.fixes import ChangeSettings
from cardsmith.words.catalogue import sentence

_NAMES = "a|b|i|u|s|p|em|strong|span|div|font|sub|sup|code|pre|ul|ol|li|h[1-6]|small|big|center"
_TAG = re.compile(rf"<(/?)({_NAMES}|br|img|hr)(?:\s[^<>]{{0,2000}}|/)?>", re.I)
_BACKSLASH = re.compile(r"\\(?:u[\da-fA-F]{4}|['\"/,]|(?:r\\)?n(?![a-z]{1,6}\b))")
_TWICE = r"(?<=\w)&amp;(?=(?:#\w+|quot|\w\w+e|\wuml);)|&amp;(?=(?:#\w+|quot);\w)"
_TEXT = attrgetter("text")
_REPLACED = {"n": "\n", "r\\n": "\n"}


class _Escape(NamedTuple):
    """One way in which programs escape text.

    `added` finds what a program would add, and `raw` what it would not have left as it is.
    Nobody types a `telling` one by hand, so a single one is proof enough.
    """

    name: str
    sign: str
    added: Callable[[str], object]
    raw: Callable[[str], object]
    telling: str = ""


def _has_entity(text: str) -> bool:
    """One that stands as a word by itself may be the subject, except for an 'and'."""
    return any(
        without_entities(found[0]) != found[0]
        and not is_code(found)
        and (
            text[max(found.start() - 1, 0) : found.end() + 1].strip(' ?."') != found[0]
            or (found[0] == "&amp;" and re.search(r"\w &amp; \w", text))
        )
        for found in ENTITY.finditer(text)
    )


def _paired(text: str) -> list[re.Match[str]]:
    """The tags that mark text up, as against a lone `<b>` that is spoken of."""
    tags = list(_TAG.finditer(text))
    seen = {(tag[1], tag[2].lower()) for tag in tags}
    if not _TAG.sub("", text).strip(" .?") and "src" not in text:
        return []

    def is_markup(tag: re.Match[str]) -> bool:
        if tag[2].lower() not in ("br", "img", "hr"):
            return ("" if tag[1] else "/", tag[2].lower()) in seen
        return "=" in tag[0] or not re.search(r"[a-z] $", text[: tag.start()])

    return list(filter(is_markup, tags))


_ESCAPES = (
    _Escape("percent signs", "%20", re.compile(r"\w%20\w").search, re.compile(" ").search),
    _Escape("backslashes", "\\", _BACKSLASH.search, lambda text: "\\" in _BACKSLASH.sub("", text)),
    _Escape(
        "tags",
        "<",
        _paired,
        lambda text: len(_paired(text)) < len(_TAG.findall(text)),
        r"(?:<br ?/?>|\?)<img src=[\"'][^<>]+>",
    ),
    _Escape("entities", "&", _has_entity, ENTITY.fullmatch, r"&(?:quot|#0?39|[a-z]acute);"),
)


def unescaped(book: Book, before: Collection[str], log: Log) -> tuple[Book, tuple[str, ...]]:
    """The book as it was meant, and the escapes undone. Those undone `before` need less proof."""
    if book.properties.get("cardsmith.choices"):
        return book, ()
    rows = [row for sheet in book.sheets if sheet.escaped for row in sheet.rows]
    lines = ["\t".join(map(_TEXT, row.cells.values())) for row in rows]
    whole = "\n".join(lines)
    found = []
    for escape in (each for each in _ESCAPES if each.sign in whole):
        votes = [_vote(line, escape) for line in lines if escape.sign in line]
        telling = escape.telling and re.search(escape.telling, whole)
        least = 1 if escape.name in before or telling else LIMITS["escaped_rows"]
        if votes.count(1) >= least and sum(votes) > 0:
            found.append(escape)
    if not found:
        return book, ()
    names = tuple(escape.name for escape in found)
    log.report(
        "info",
        "escapes",
        sentence("ingest.escapes_undone", escapes=names, file=book.file),
        fixes=[ChangeSettings(sentence("ingest.fix_as_typed"), (("reading", "as-typed"),))],
    )
    signs = re.compile("|".join(re.escape(escape.sign[0]) for escape in found))

    def plain(sheet: Sheet, row: Row) -> Row:
        changed = {c: x for c, x in row.cells.items() if signs.search(x.text) and not x.problem}
        if "tags" in names and any("<img" in cell.text.lower() for cell in changed.values()):
            message = sentence("ingest.picture_left_out")
            log.report("warning", "picture", message, [sheet.locate(row.number, min(changed))])
        undone = {column: _undone(cell, names) for column, cell in changed.items()}
        return row._replace(cells={**row.cells, **undone}) if changed else row

    sheets = (
        replace(s, rows=tuple(plain(s, row) for row in s.rows)) if s.escaped else s
        for s in book.sheets
    )
    return replace(book, sheets=tuple(sheets)), names


def _vote(line: str, escape: _Escape) -> int:
    """1 if a row has been through the program, -1 if it is about such escapes, or else 0."""
    texts = [_open_to(escape.name, text) for text in line.split("\t")]
    if escape.name == "tags" and any(
        re.match(r"<(p|div)\b.{15,}</\1>$", text, re.S) for text in texts
    ):
        return 1
    if any(map(escape.raw, texts)):
        return -1
    if not any(map(escape.added, texts)):
        return 0
    about = not words("markup").isdisjoint(fold(_TAG.sub(" ", line)).split())
    return 1 if not about else -1 if escape.name != "entities" else 0


def _open_to(escape: str, text: str) -> str:
    """The part of a text that may have this escape. Formulas and paths are spared."""
    if escape == "backslashes" and is_picture_name(text):
        return ""
    return text if escape in ("entities", "percent signs") else hidden(text)


def _undone(cell: Cell, names: Collection[str]) -> Cell:
    text = unquote(cell.text) if "percent signs" in names else cell.text
    if "backslashes" in names and not is_picture_name(text):
        halves = revealed(_BACKSLASH.sub(_unslashed, hidden(text))).encode(
            "utf-16", "surrogatepass"
        )
        text = halves.decode("utf-16", "replace")
    if "tags" in names and (tags := _paired(hidden(text))):
        from cardsmith.ingest.readers.html_runs import html_runs

        starts = {tag.start() for tag in tags}
        text = re.sub("<", lambda found: "<" if found.start() in starts else "&lt;", text)
        return in_place_of(cell, rich_cell(html_runs(text)))
    if "entities" in names or "tags" in names:
        text = without_entities(re.sub(_TWICE, "&", text))
    return cell if text == cell.text else in_place_of(cell, text_cell(text))


def _unslashed(found: re.Match[str]) -> str:
    code = found[0][1:]
    return chr(int(code[1:], 16)) if code[0] == "u" else _REPLACED.get(code, code)
