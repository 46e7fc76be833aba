"""Reading the CSV that the playtest page saves, also after a spreadsheet program has resaved it."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from typing import NamedTuple

from cardsmith.ingest.cells import Book, Row, Sheet
from cardsmith.model.deck import Flag, Outcome, Result
from cardsmith.model.errors import CardsmithError
from cardsmith.model.findings import Finding
from cardsmith.model.places import Location
from cardsmith.words.catalogue import sentence

_NAMING = ("tester", "id", "question", "answer")
_OUTCOMES: dict[str, Outcome] = {"right": "right", "wrong": "wrong", "undone": "", "": ""}
_FLAGS: dict[str, Flag] = {"unclear": "unclear", "mistaken": "mistaken", "": ""}
# The page puts an apostrophe wherever a spreadsheet might see a formula, a number or a date.
_GUARD = r"(^|; ?)'"


class ResultRow(NamedTuple):
    """One row. `mark` is the `wording_mark` of what the tester saw."""

    result: Result
    mark: str
    location: Location


class _BadRowError(Exception):
    """Its arguments are the column's name and what is wrong there."""


def is_results(book: Book) -> bool:
    return any(_columns(sheet) for sheet in book.sheets)


def read_results(book: Book) -> tuple[list[ResultRow], list[Finding]]:
    if not is_results(book):
        raise CardsmithError(sentence("results.not_results", file=book.file))
    entries, findings = [], []
    for sheet in book.sheets:
        columns = _columns(sheet)
        for number, values in _records(sheet, columns):
            try:
                result = _result(values)
            except _BadRowError as error:
                name, problem = error.args
                message = sentence("results.row_not_counted", file=book.file, problem=problem)
                place = sheet.locate(number, columns[name])
                findings.append(Finding("results-unreadable", "warning", message, (), (place,)))
            else:
                place = sheet.locate(number, columns["id"])
                entries.append(ResultRow(result, values.get("wording", ""), place))
    return entries, findings


def _columns(sheet: Sheet) -> dict[str, int]:
    """The place of each column, if the sheet starts with a results header."""
    texts = _texts(sheet.rows[0]) if sheet.rows else {}
    columns = {text.casefold(): column for column, text in texts.items()}
    return columns if columns.keys() >= {*_NAMING, "result"} else {}


def _texts(row: Row) -> dict[int, str]:
    texts = {column: cell.text for column, cell in row.cells.items() if cell.text}
    if len(texts) < 4 and "," in texts.get(0, ""):
        # Where lists are separated by semicolons, Excel takes a whole line for one cell.
        with suppress(csv.Error):
            return dict(enumerate(next(csv.reader([";".join(texts.values())]))))
    return texts


def _records(sheet: Sheet, columns: dict[str, int]) -> Iterator[tuple[int, dict[str, str]]]:
    for row in sheet.rows[1:] if columns else ():
        texts = _texts(row)
        values = {name: re.sub(_GUARD, r"\1", texts.get(at, "")) for name, at in columns.items()}
        if any(values.values()) and values["result"].casefold() != "result":  # a repeated header
            yield row.number, values


def _result(values: dict[str, str]) -> Result:
    for name in _NAMING:
        may_be_picture = name in ("question", "answer") and values.get("wording")
        if not (values[name] or may_be_picture):
            raise _BadRowError(name, sentence("results.missing_field", name=name))
    outcome, flag = values["result"].casefold(), values.get("flag", "").casefold()
    if outcome not in _OUTCOMES:
        raise _BadRowError("result", sentence("results.bad_outcome", outcome=outcome))
    if flag not in _FLAGS:
        raise _BadRowError("flag", sentence("results.bad_flag", flag=flag))
    time = _time(values["time"]) if "time" in values else ""
    tester, id_, question, answer = (values[name] for name in _NAMING)
    comment = values.get("comment", "")
    return Result(tester, id_, question, answer, _OUTCOMES[outcome], _FLAGS[flag], comment, time)


def _time(text: str) -> str:
    """One spelling for every time, so that the later sorts last."""
    try:
        time = datetime.fromisoformat(text)
        time = time.astimezone(UTC) if time.tzinfo else time
    except (ValueError, OverflowError):
        problem = sentence("results.bad_time" if text else "results.missing_time", text=text)
        raise _BadRowError("time", problem) from None
    return time.replace(tzinfo=None).isoformat(timespec="milliseconds") + "Z"
