"""A PDF's pages as pictures."""

from pathlib import Path

import pypdfium2

MM = 72 / 25.4


def pictures(path, per_mm=2, pages=slice(None)):
    with pypdfium2.PdfDocument(Path(path).read_bytes()) as pdf:
        return [page.render(scale=per_mm / MM).to_pil().convert("RGB") for page in list(pdf)[pages]]


def picture(path, page=0, pixels_per_mm=4):
    return pictures(path, pixels_per_mm, slice(page, page + 1))[0]
