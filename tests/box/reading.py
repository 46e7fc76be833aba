"""Reading text and geometry back from a PDF, in millimetres from the top left of each page."""

import io
from dataclasses import dataclass
from pathlib import Path

import pdfplumber

from tests.pictures import MM, page_texts


@dataclass(frozen=True)
class Thing:
    left: float
    top: float
    right: float
    bottom: float
    text: str = ""
    fill: str | None = None
    size: float = 0

    @property
    def width(self):
        return self.right - self.left

    @property
    def height(self):
        return self.bottom - self.top

    @property
    def x(self):
        return (self.left + self.right) / 2

    @property
    def y(self):
        return (self.top + self.bottom) / 2

    def holds(self, x, y):
        return self.left <= x <= self.right and self.top <= y <= self.bottom


def _thing(item):
    fill = item.get("non_stroking_color") if item.get("fill") else None
    return Thing(
        *(item[key] / MM for key in ("x0", "top", "x1", "bottom")),
        item.get("text", ""),
        "#" + bytes(round(255 * part) for part in fill).hex() if fill else None,
        item.get("size", 0),
    )


class Sheet:
    def __init__(self, page):
        self.width, self.height = page.width / MM, page.height / MM
        self.chars = [_thing(char) for char in page.chars]
        self.words = [_thing(word) for word in page.extract_words(use_text_flow=True)]
        self.figures = [_thing(figure) for figure in page.rects + page.curves]
        self.lines = [_thing(line) for line in page.lines]
        self.text = " ".join(word.text for word in self.words)

    def text_in(self, area):
        return "".join(char.text for char in self.chars if area.holds(char.x, char.y))


def sheets(path):
    with pdfplumber.open(io.BytesIO(Path(path).read_bytes())) as pdf:
        return [Sheet(page) for page in pdf.pages]


def texts(path):
    return [" ".join(text.split()) for text in page_texts(path)]
