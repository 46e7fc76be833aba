"""The picture that each side of a question is to have, and an account of those left over."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from operator import itemgetter

from cardsmith.ingest.cells import Book, Cell, Embedded, Row, SheetPicture
from cardsmith.ingest.headers import MAPPED
from cardsmith.ingest.log import Log, map_fix
from cardsmith.ingest.names import asks, fold, is_address, is_picture_name, words
from cardsmith.ingest.record import Record
from cardsmith.ingest.table import EMPTY, Lying, PictureName, StandIn, Table
from cardsmith.model.content import Picture
from cardsmith.model.pictures import PICTURE_FIELDS
from cardsmith.packaged import template_toml
from cardsmith.words.catalogue import sentence

_FRONT, _BACK = PICTURE_FIELDS
_ON_THE_BACK = ("answer", _BACK, "note")
_CAPTION = 4  # the rank of a text that may name no file, and gives way in silence


def with_own_pictures(record: Record, dropped: Collection[str], log: Log) -> Record:
    """The record without its stand-ins. `dropped` has the fields that the editor turned off."""
    question, answer = (
        EMPTY if isinstance(cell, StandIn) else cell for cell in (record.question, record.answer)
    )
    pictures = _chosen(record, dropped, log)
    return replace(record, question=question, answer=answer, pictures=pictures)


def _chosen(record: Record, dropped: Collection[str], log: Log) -> dict[str, SheetPicture]:
    table, reading = record.table, record.reading
    # Each picture has a rank, which is lowest for the one that is most plainly meant.
    offers: dict[str, list[tuple[int, SheetPicture]]] = {_FRONT: [], _BACK: []}
    for row in (record.row, *record.more_rows):
        lying = table.pictures.get(row.number, ())
        for each in lying:
            role = reading.roles.get(each.column, "") if each.inside else ""
            rank = 0 if role in PICTURE_FIELDS else 2 if role else 3
            offers[_side(record, each)].append((rank, each.picture))
        under = {each.column for each in lying if each.inside}
        for field, role in ((_FRONT, "question"), (_BACK, "answer")):
            column = reading.column(role)
            column = column if type(row.cells.get(column)) is PictureName else reading.column(field)
            if column not in under and (named := _named(row.cells.get(column, EMPTY))):
                rank = 1 if is_picture_name(named.name) else _CAPTION
                at = table.sheet.locate(row.number, column)
                offers[field].append((rank, SheetPicture(at, named)))
    chosen: dict[str, SheetPicture] = {}
    for field, offered in offers.items():
        if offered and field not in dropped:
            (_, chosen[field]), *others = sorted(offered, key=itemgetter(0))
            for rank, (at, embedded) in others:
                if rank < _CAPTION and not _is_same(embedded, chosen[field].embedded):
                    message = sentence("pictures.second", name=embedded.name, back=field == _BACK)
                    log.report("warning", "picture", message, [at])
    return chosen


def _is_same(one: Embedded, other: Embedded) -> bool:
    """A picture may be pasted twice, or stand beside its own file's name."""
    return (one.source == other.source and (one.source is not None or one == other)) or (
        one.name == other.name and None in (one.source, other.source)
    )


def _side(record: Record, lying: Lying) -> str:
    """Beside an answer that has a line of its own, a picture is the answer's too."""
    at, home = lying.picture.at, record.locate()
    apart = record.table.sheet.moved and (at.sheet, at.row) != (home.sheet, home.row)
    told = lying.inside or (apart and record.table.layout != "across")
    role = record.reading.roles.get(lying.column)
    return _BACK if told and role in _ON_THE_BACK else _FRONT


def _named(cell: Cell) -> Embedded | None:
    if cell.problem:
        return Embedded(cell.text, b"")
    word = fold(cell.text)
    nothing = not word or word in words("nothing") or word in words("no") or cell.struck
    return None if nothing else Embedded(cell.text, None)


def needless(
    records: Collection[Record], pictures: Mapping[SheetPicture, Picture], log: Log
) -> set[SheetPicture]:
    """The cells that name no file, such as web addresses, beside questions that do without one.

    Where the editor named the column, or a word like them is a file's name, they are all meant.
    """
    asked = Counter(record.question.text for record in records)
    pointer = template_toml("pointers.toml")["pictures"]["picture"]
    spare: set[SheetPicture] = set()
    for field in PICTURE_FIELDS:
        own = {r.pictures[field]: r for r in records if r.pictures and field in r.pictures}
        cells = [each for each in own if not each.embedded.source]
        bare = {each for each in cells if not is_picture_name(each.embedded.name)}
        stray = set() if any(pictures[each].width for each in bare) else bare
        left = [
            each
            for each in cells
            if (is_address(each.embedded.name) or each.embedded.source == b"" or each in stray)
            and pictures[each].digest in ("address", "formula", "missing", "outside")
            and _stands_alone(own[each], field, asked, pointer)
        ]
        if left:
            name, fix = left[0].embedded.name, map_fix("pictures.fix_none", **{field: "none"})
            message = sentence("pictures.needless", cells=len(left), name=name, none=fix.settings)
            fixes = [fix] if len(left) == len(own) else []
            log.report("warning", "picture", message, [each.at for each in left], fixes)
        spare.update(left)
    return spare


def _stands_alone(record: Record, field: str, asked: Mapping[str, int], pointer: str) -> bool:
    """Whether a side has words of its own that point at no picture."""
    column, text = record.reading.column(field), record.question.text
    if column < 0 or record.table.header(column).strength == MAPPED:
        return False
    if field == _BACK:
        return bool(record.answer.text)
    parts = fold(text).split()
    points = (asks(text) or len(parts) < 6) and not words("showing").isdisjoint(parts)
    return bool(text) and asked[text] == 1 and not (points or re.search(pointer, text.lower()))


def report_unasked(table: Table, questions: Iterable[Row], log: Log) -> None:
    """Name the pictures on those of a table's rows that are no questions."""
    placed = {each.picture for row in questions for each in table.pictures.get(row.number, ())}
    for each in (each for lying in table.pictures.values() for each in lying):
        if each.picture not in placed:
            _warn_unplaced(each.picture, log)


def _warn_unplaced(picture: SheetPicture, log: Log) -> None:
    message = sentence("pictures.unplaced", name=picture.embedded.name)
    log.report("warning", "picture", message, [picture.at])


def report_unplaced(books: Iterable[Book], tables: Collection[Table], log: Log) -> None:
    """Name the pictures in no table: with a warning, unless they are above, as a logo is."""
    placed = {each.picture for t in tables for lying in t.pictures.values() for each in lying}
    tops: dict[object, int] = {}
    for table in (table for table in tables if table.rows):
        first = table.sheet.locate(table.rows[0].number, min(table.rows[0].cells))
        top = table.header_row + 1 if table.header_row and not table.sheet.moved else first.row
        tops[first.file, first.sheet] = min(top, tops.get((first.file, first.sheet), top))
    for sheet in (sheet for book in books for sheet in book.sheets):
        top, aside = tops.get((sheet.file, sheet.name), 0), []
        for picture in (each for each in sheet.pictures if each not in placed):
            if picture.at.row >= top > 0:
                _warn_unplaced(picture, log)
            else:
                aside.append(f"{picture.at.column}{picture.at.row}")
        if aside:
            log.pass_over(sheet, sentence("pictures.passed", cells=aside))
