"""Which sheets of the files are read."""

from collections.abc import Sequence

from cardsmith.deck.errors import CardsmithError
from cardsmith.deck.phrases import counted, quoted, suggestion
from cardsmith.ingest.cells import Book, Sheet
from cardsmith.ingest.shapes.account import Account, option
from cardsmith.ingest.shapes.model import Table
from cardsmith.ingest.shapes.names import fold, meaning_of, words
from cardsmith.ingest.shapes.tables import TableFinder


def find_tables(
    books: Sequence[Book], wanted: Sequence[str], finder: TableFinder, account: Account
) -> list[Table]:
    """The tables of every sheet that holds questions. The other sheets are accounted for."""
    _check_names(books, wanted)
    chosen = {name.strip().casefold() for name in wanted}
    tables = []
    for book in books:
        sheets = [sheet for sheet in book.sheets if sheet.rows]
        usual = [sheet for sheet in sheets if not _reason_to_skip(sheet)] or sheets
        if chosen:
            usual = [s for s in sheets if s.name is None or s.name.strip().casefold() in chosen]
        read = set(map(id, usual))
        for sheet in sheets:
            if id(sheet) not in read:
                _skip(sheet, bool(chosen), finder, account)
        if usual or not chosen:
            tables += _read(book, usual, bool(chosen), finder, account)
    return tables


def _read(
    book: Book, sheets: Sequence[Sheet], chosen: bool, finder: TableFinder, account: Account
) -> list[Table]:
    """Sheets without a header must be plainly questions, unless there is nothing else."""
    headed = [finder.with_headers(sheet) for sheet in sheets]
    insist = chosen or not any(headed)
    found = [t or finder.guessed(s, insist) for s, t in zip(sheets, headed, strict=True)]
    for sheet, tables in zip(sheets, found, strict=True):
        if not tables:
            rows = counted(len(sheet.rows), "row")
            account.pass_over(f"{account.name(sheet)}: no questions were found in its {rows}.")
    if not any(found):
        account.refuse(
            "no-questions",
            f"No questions were found in {book.file}. Put each question in a row, with its answer "
            'in the next cell, under a header row that says "Question" and "Answer". '
            "Or name the columns, like --map question=A --map answer=B.",
            [sheet.locate(sheet.rows[0].number, min(sheet.rows[0].cells)) for sheet in sheets],
        )
    return [table for tables in found for table in tables]


def _reason_to_skip(sheet: Sheet) -> str:
    if sheet.hidden:
        return "it is hidden"
    if sheet.name and meaning_of("status", sheet.name) == "draft":
        return "its name says that it is not for printing"
    return "it is not for questions" if fold(sheet.name or "") in words("aside") else ""


def _skip(sheet: Sheet, chosen: bool, finder: TableFinder, account: Account) -> None:
    reason = "--sheet does not name it" if chosen else _reason_to_skip(sheet)
    sentence = f"{account.name(sheet)} ({counted(len(sheet.rows), 'row')}) is not read: {reason}."
    account.pass_over(sentence)
    if not chosen and (header := finder.first_header(sheet)):
        account.report(
            "warning" if sheet.hidden else "info",
            "sheet-not-read",
            f"This sheet has a table of questions, but is not read, because {reason}. To read "
            f"it, give {option('sheet', sheet.name or '')} and a --sheet for each other sheet.",
            [sheet.locate(header.number, min(header.cells))],
        )


def _check_names(books: Sequence[Book], wanted: Sequence[str]) -> None:
    names = [sheet.name for book in books for sheet in book.sheets if sheet.name]
    known = {name.strip().casefold() for name in names}
    for name in wanted:
        if name.strip().casefold() not in known:
            cure = suggestion(name, names) if names else "A text file has none: leave --sheet out."
            raise CardsmithError(f"There is no sheet called {quoted(name)}. {cure}")
