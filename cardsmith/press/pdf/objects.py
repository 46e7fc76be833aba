"""Dictionaries and streams for ReportLab's document. Its own take five times as long to write."""

import zlib
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFObject


class Dictionary(PDFObject):
    """A value is a PDF object, a number, or text that is already in the PDF's syntax."""

    def __init__(self, /, **entries: object) -> None:
        self.entries = entries

    def format(self, document: Any) -> bytes:
        pairs = [f"/{key} {written(value, document)}" for key, value in self.entries.items()]
        return f"<<{' '.join(pairs)}>>".encode("latin-1")


class Stream(Dictionary):
    """Lets go of its `content` when that is written, as a document of photos is large."""

    def __init__(self, content: bytes, /, **entries: object) -> None:
        super().__init__(**entries, Length=len(content))
        self.content = content

    def format(self, document: Any) -> bytes:
        content, self.content = self.content, b""
        return b"%b\nstream\n%b\nendstream" % (super().format(document), content)


def deflated(data: bytes, /, level: int = 3, **entries: object) -> Stream:
    return Stream(zlib.compress(data, level), Filter="/FlateDecode", **entries)


def written(value: object, document: Any) -> str:
    """A stream may only be referred to."""
    if not isinstance(value, PDFObject):
        return str(value)
    placed: Any = document.Reference(value) if isinstance(value, Stream) else value
    return str(placed.format(document), "latin-1")
