"""Reading geometry and text back from a PDF. Lengths are millimetres, from the top left."""

from dataclasses import dataclass
from unittest.mock import patch

import pdfplumber
import pypdf
from pdfminer.pdfinterp import PDFPageInterpreter
from pdfminer.pdftypes import stream_value
from pdfminer.psparser import literal_name

from tests.pictures import MM

POKER = (63.5, 88.9)


@dataclass
class Sheet:
    width: float
    height: float
    chars: list
    rects: list
    lines: list

    def inside(self, x, y, width, height):
        return [
            c
            for c in self.chars
            if x <= (c["x0"] + c["x1"]) / 2 <= x + width
            and y <= (c["top"] + c["bottom"]) / 2 <= y + height
        ]

    def find(self, text):
        """The characters of a text, in the order drawn, whatever the line breaks."""
        inked = [c for c in self.chars if c["text"].strip()]
        wanted = squashed(text)
        start = "".join(c["text"][0] for c in inked).index(wanted)
        return inked[start : start + len(wanted)]

    def centre_of(self, text):
        chars = self.find(text)
        return (
            (min(c["x0"] for c in chars) + max(c["x1"] for c in chars)) / 2,
            (min(c["top"] for c in chars) + max(c["bottom"] for c in chars)) / 2,
        )


class _WithoutPatterns(PDFPageInterpreter):
    """Passes over the hundreds of tiles of a pattern, which take far longer than all the rest."""

    def do_Do(self, name):
        xobject = stream_value(self.xobjmap[literal_name(name)])
        if "BBox" not in xobject or xobject.get_data().count(b" Do") < 12:
            super().do_Do(name)


@patch("pdfplumber.page.PDFPageInterpreter", _WithoutPatterns)
def sheets(path):
    def in_mm(things):
        return [t | {key: t[key] / MM for key in ("x0", "x1", "top", "bottom")} for t in things]

    with pdfplumber.open(path) as pdf:
        return [
            Sheet(p.width / MM, p.height / MM, in_mm(p.chars), in_mm(p.rects), in_mm(p.lines))
            for p in pdf.pages
        ]


def squashed(text):
    return "".join(text.split())


def spelt(chars):
    return squashed("".join(c["text"] for c in chars))


def texts(path):
    """Each page's text, on one line."""
    return [" ".join(page.extract_text().split()) for page in pypdf.PdfReader(path).pages]


def margin_of(chars, x, y, width, height):
    """How near any inked character comes to the edge of this trim."""
    return min(
        min(c["x0"] - x, x + width - c["x1"], c["top"] - y, y + height - c["bottom"])
        for c in chars
        if c["text"].strip()
    )
