"""From a file of any supported kind to sheets of cells. The kind is told from the content."""

import re
from pathlib import Path

from cardsmith.deck.collector import collector_paused
from cardsmith.deck.errors import CardsmithError
from cardsmith.deck.files import name_of, read_bytes
from cardsmith.deck.progress import Progress, silent
from cardsmith.ingest.cells import Book
from cardsmith.ingest.readers import kinds
from cardsmith.ingest.readers.builder import BookBuilder

_WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")
_ZIP = (b"PK\x03\x04", b"PK\x05\x06", b"PK\x07\x08")
_COMPOUND = b"\xd0\xcf\x11\xe0"
_BARE_XLS = rb"\x09[\x00\x02\x04\x08][\x04\x06\x08\x10]\x00\x00"
_ANKI = (
    r"(?i)(?:#.*\n){0,20}?#(?:separator:|html:(?:true|false)|columns:|notetype:|deck:|tags:"
    r"|(?:guid|notetype|deck|tags) column:)"
)


def read_book(path: Path, progress: Progress = silent) -> Book:
    """Read one file, or raise a `CardsmithError` that gives the cause and the cure.

    Each kind's reader is imported only when such a file is met, to keep every command quick.
    """
    data = read_bytes(path)
    file = name_of(path)
    builder = BookBuilder(file, progress)
    with collector_paused():
        if data.startswith(_ZIP):
            from cardsmith.ingest.readers.zipped import read_zipped

            return read_zipped(data, builder)
        if file.startswith(("~$", ".~lock.")) and len(data) < 1000:
            raise CardsmithError(
                f"{file} is only the marker that a spreadsheet program leaves while a file is "
                "open. Give the spreadsheet itself."
            )
        if data.startswith(_COMPOUND) or re.match(_BARE_XLS, data):
            from cardsmith.ingest.readers.xls import read_xls

            kinds.check_compound(data, file)
            return read_xls(data, builder)
        kinds.check_start(data, file)
        book = _read_text(data, builder)
    if path.suffix.lower() in _WORKBOOK_SUFFIXES and not book.sheets[0].separator:
        raise CardsmithError(
            f"{file} is named like a workbook, but holds only plain text with no columns. "
            "Save the questions again from your spreadsheet program."
        )
    return book


def _read_text(data: bytes, builder: BookBuilder) -> Book:
    from cardsmith.ingest.readers.delimited import read_delimited
    from cardsmith.ingest.readers.encodings import decode

    text, encoding, doubt = decode(data, builder.file)
    if not text.strip("\0\ufeff \t\r\n"):
        raise CardsmithError(
            f"{builder.file} is empty. Save the questions into it again, "
            "or wait until it has been copied or downloaded."
        )
    kinds.check_text(text, builder.file)
    if doubt:
        builder.report("encoding", "warning", doubt)
    # Two carriage returns are what Windows makes of a line end that was already its own.
    text = text.lstrip("\ufeff").replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if re.match(_ANKI, text[:5000]):
        from cardsmith.ingest.readers.anki import read_anki

        return read_anki(text, encoding, builder)
    return read_delimited(text, encoding, builder)
