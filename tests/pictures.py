"""A PDF as PDFium shows it: its pages as pictures, and the text that a viewer would find.

PDFium crashes when two threads are in it. What a test leaves open is closed by the garbage
collector, in any thread and during any later test, so every PDF is opened here.
"""

from contextlib import ExitStack
from pathlib import Path

import pypdfium2

from cardsmith.storage.pdfium import _LOCK

MM = 72 / 25.4
OPEN = ExitStack()  # closed after each test


def open_pdf(path):
    """For a test in which no other thread runs from here on."""
    return OPEN.enter_context(pypdfium2.PdfDocument(Path(path).read_bytes()))


def page_texts(path):
    """Safe beside a running studio."""
    with _LOCK, open_pdf(path) as pdf:
        held = [page.get_textpage() for page in pdf]  # from the collector, until `pdf` closes them
        return [text.get_text_range() for text in held]


def pictures(path, per_mm=2, pages=slice(None)):
    with open_pdf(path) as pdf:
        return [page.render(scale=per_mm / MM).to_pil().convert("RGB") for page in list(pdf)[pages]]


def picture(path, page=0, pixels_per_mm=4):
    return pictures(path, pixels_per_mm, slice(page, page + 1))[0]
