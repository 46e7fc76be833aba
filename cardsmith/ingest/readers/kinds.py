"""Knowing the files that are given in mistake for a spreadsheet, and what to do with each."""

import re
from collections.abc import Collection

from cardsmith.ingest.readers import limits
from cardsmith.model.errors import CardsmithError
from cardsmith.words.catalogue import sentence

_BY_START = {
    rb"%PDF-": "pdf",
    rb"\{\\rtf": "document",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a": "picture",
    rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ|BZh\d1AY": "archive",
    rb"SQLite format 3\0": "database",
}
_BY_TEXT = {
    r"mime-version:": "mht",
    r"<\?xml(?![\s\S]*<html)": "xml",
    r'\{[^\n]*"doc_id"': "link",
    r'\{\s*"format"\s*:\s*\d': "deck",
}
_BY_PART = {
    r"ppt/": "slides",
    r".*\.iwa$|(?:.*/)?index\.zip$|index\.xml": "numbers",
    r"xl/workbook\.bin": "xlsb",
    r"collection\.anki2": "anki",
}
_BY_STREAM = {"WordDocument": "document", "PowerPoint Document": "slides"}


def _mistaken(file: str, kind: str) -> CardsmithError:
    return CardsmithError(sentence(f"readers.mistaken_{kind}", file=file))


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
        return _mistaken(file, "slides" if b"presentation" in media_type else "document")
    for pattern, kind in _BY_PART.items():
        if any(re.match(pattern, name) for name in names):
            return _mistaken(file, kind)
    if any(name.startswith(("xl/", "[content_types]")) for name in names):
        return limits.damaged(file)
    return _mistaken(file, "zip")
