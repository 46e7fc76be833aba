"""Telling one zipped workbook from another, and from a damaged one."""

import re
from dataclasses import replace
from pathlib import Path

from cardsmith.ingest.cells import Book
from cardsmith.ingest.readers import limits
from cardsmith.ingest.readers.builder import BookBuilder
from cardsmith.ingest.readers.kinds import refuse_archive
from cardsmith.ingest.readers.package import DAMAGE, Package


def read_zipped(source: bytes | Path, builder: BookBuilder) -> Book:
    try:
        with Package(source, builder.file) as package:
            book = _read(package, builder)
    except (*DAMAGE, OSError) as error:
        raise limits.refusal("readers.damaged", builder.file) from error
    return replace(book, archive=source) if any(sheet.pictures for sheet in book.sheets) else book


def _read(package: Package, builder: BookBuilder) -> Book:
    package.check_size()
    media_type = package.start_of("mimetype", 100) if "mimetype" in package else b""
    is_text = b"opendocument.text" in media_type
    if is_text or b".spreadsheet" in media_type or ("content.xml" in package and not media_type):
        manifest = "META-INF/manifest.xml"
        if manifest in package and b"encryption-data" in package.start_of(manifest, 1 << 16):
            raise limits.refusal("readers.password", builder.file)
        if is_text:
            from cardsmith.ingest.readers.odt import read_odt

            return read_odt(package, builder)
        from cardsmith.ingest.readers.ods import read_ods

        return read_ods(package, builder)
    if any(re.fullmatch(r"(?:\w+/)?workbook\w*\.xml", name) for name in package.names):
        from cardsmith.ingest.readers.xlsx import read_xlsx

        return read_xlsx(package, builder)
    if "word/document.xml" in package:
        from cardsmith.ingest.readers.word import read_word

        return read_word(package, builder)
    refuse_archive(package.names, media_type, builder.file)
