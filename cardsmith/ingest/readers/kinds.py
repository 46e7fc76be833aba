"""Knowing the files that are given in mistake for a spreadsheet, and what to do with each."""

import re
from collections.abc import Collection, Mapping
from typing import AnyStr, NoReturn

from cardsmith.ingest.readers import limits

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
_BY_MEDIA_TYPE = {rb".*opendocument.*presentation": "slides", rb".*opendocument": "document"}
_BY_STREAM = {"WordDocument": "document", "PowerPoint Document": "slides"}


def _refuse_any(kinds: Mapping[AnyStr, str], texts: Collection[AnyStr], file: str) -> None:
    """Refuse a file as the first kind whose pattern starts one of these texts."""
    for pattern, kind in kinds.items():
        if any(re.match(pattern, text) for text in texts):
            raise limits.refusal(f"readers.mistaken_{kind}", file)


def check_start(data: bytes, file: str) -> None:
    _refuse_any(_BY_START, [data], file)


def check_text(text: str, file: str) -> None:
    _refuse_any(_BY_TEXT, [text[:2000].lstrip().lower()], file)


def check_compound(data: bytes, file: str) -> None:
    """Old Office files, and new ones with a password, share one container."""

    def has(stream: str) -> bool:
        return f"{stream}\0".encode("utf-16-le").ljust(64, b"\0") in data

    if has("EncryptedPackage") or has("EncryptionInfo"):
        raise limits.refusal("readers.password", file)
    if not (has("Workbook") or has("Book")):
        _refuse_any(_BY_STREAM, [*filter(has, _BY_STREAM)], file)


def refuse_archive(names: Collection[str], media_type: bytes, file: str) -> NoReturn:
    """Refuse a zip file that holds no workbook."""
    _refuse_any(_BY_MEDIA_TYPE, media_type.splitlines(), file)
    _refuse_any(_BY_PART, names, file)
    damaged = any(name.startswith(("xl/", "[content_types]")) for name in names)
    raise limits.refusal("readers.damaged" if damaged else "readers.mistaken_zip", file)
