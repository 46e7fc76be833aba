"""Knowing the files that are given in mistake for a spreadsheet, and what to do with each."""

import re
from collections.abc import Collection

from cardsmith.ingest.readers import limits
from cardsmith.model.errors import CardsmithError

_PASTE = "Paste the questions into a spreadsheet, one a row, and save it as xlsx."
_RESAVE = "Open it in your spreadsheet program and save it as xlsx."
_UNPACK = "Unpack it, and give the spreadsheet inside."
_WORD = ("a word-processor document", "Open it and save it as docx.")
_SLIDES = ("a presentation", _PASTE)
_NUMBERS = ("an Apple Numbers or Pages file", "In Numbers, choose File > Export To > Excel.")

_BY_START = {
    rb"%PDF-": ("a PDF", "Give the spreadsheet that has the questions."),
    rb"\{\\rtf": _WORD,
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a": ("a picture", "Type the questions into a spreadsheet."),
    rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ|BZh\d1AY": ("a compressed archive", _UNPACK),
    rb"SQLite format 3\0": ("a database", "Export the questions from its program as CSV."),
}
_BY_TEXT = {
    r"mime-version:": ("a web page in one file (mht)", _RESAVE),
    r"<\?xml(?![\s\S]*<html)": ("an XML file", _RESAVE),
    r'\{[^\n]*"doc_id"': (
        "only a link to Google Sheets",
        "Open it, and choose File > Download > Microsoft Excel.",
    ),
    r'\{\s*"format"\s*:\s*\d': ("a deck file", "Give the spreadsheet that it was imported from."),
}
_BY_PART = {
    r"ppt/": _SLIDES,
    r".*\.iwa$|(?:.*/)?index\.zip$|index\.xml": _NUMBERS,
    r"xl/workbook\.bin": ("a binary workbook (xlsb)", _RESAVE),
    r"collection\.anki2": ("an Anki package", 'In Anki, export "Notes in Plain Text".'),
}
_BY_STREAM = {"WordDocument": _WORD, "PowerPoint Document": _SLIDES}


def _mistaken(file: str, kind: tuple[str, str]) -> CardsmithError:
    return CardsmithError(f"{file} is {kind[0]}, which Cardsmith cannot import. {kind[1]}")


def check_start(data: bytes, file: str) -> None:
    for pattern, kind in _BY_START.items():
        if re.match(pattern, data):
            raise _mistaken(file, kind)


def check_text(text: str, file: str) -> None:
    start = text[:2000].lstrip().lower()
    for pattern, kind in _BY_TEXT.items():
        if re.match(pattern, start):
            raise _mistaken(file, kind)


def check_compound(data: bytes, file: str) -> None:
    """Old Office files, and new ones with a password, share one container."""

    def has(stream: str) -> bool:
        return f"{stream}\0".encode("utf-16-le").ljust(64, b"\0") in data

    if has("EncryptedPackage") or has("EncryptionInfo"):
        raise limits.locked(file)
    for stream, kind in _BY_STREAM.items():
        if has(stream) and not (has("Workbook") or has("Book")):
            raise _mistaken(file, kind)


def other_archive(names: Collection[str], media_type: bytes, file: str) -> CardsmithError:
    """The refusal of a zip file that holds no workbook."""
    if b"opendocument" in media_type:
        return _mistaken(file, _SLIDES if b"presentation" in media_type else _WORD)
    for pattern, kind in _BY_PART.items():
        if any(re.match(pattern, name) for name in names):
            return _mistaken(file, kind)
    if any(name.startswith(("xl/", "[content_types]")) for name in names):
        return limits.damaged(file)
    return _mistaken(file, ("a zip archive", _UNPACK))
