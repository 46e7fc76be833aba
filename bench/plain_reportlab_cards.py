"""Print six-question trivia cards with ReportLab: python plain_reportlab_cards.py IN.xlsx OUT.pdf

Poker cards, nine per A4 sheet, with crop marks and backs mirrored for long-edge duplex.
The first worksheet holds a header row, then Category, Question, Answer.
"""

import io
import sys
from xml.sax.saxutils import escape

import openpyxl
import pymupdf_fonts
from reportlab.lib.pagesizes import A4
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Paragraph

CARD_W, CARD_H, INSET, CHIP, GAP = 63.5 * mm, 88.9 * mm, 4 * mm, 3 * mm, 2 * mm
X0, Y0 = (A4[0] - 3 * CARD_W) / 2, (A4[1] - 3 * CARD_H) / 2
TEXT_W, ROW_H = CARD_W - 2 * INSET - CHIP - GAP, (CARD_H - 2 * INSET) / 6
COLOURS = ("#f2c200", "#e0529c", "#2e9e4f", "#2277cc", "#f07f1a", "#7a4fb5")
FONT = "FiraGO"
STYLES = [
    ParagraphStyle(f"{size}pt", fontName=FONT, fontSize=size, leading=1.15 * size)
    for size in (9, 8.5, 8, 7.5, 7, 6.5, 6, 5.5, 5)
]

Entry = tuple[str, str]
Card = tuple[Entry, ...]


def read_cards(path: str) -> list[Card]:
    """Deal one (question, answer) from each category onto each card, in sheet order."""
    book = openpyxl.load_workbook(path, read_only=True, data_only=True)
    piles: dict[str, list[Entry]] = {}
    for row in book.worksheets[0].iter_rows(min_row=2, max_col=3, values_only=True):
        category, question, answer = ("" if cell is None else str(cell) for cell in row)
        if category:
            piles.setdefault(category, []).append((question, answer))
    book.close()
    return list(zip(*piles.values(), strict=True))


def fit(words: str) -> Paragraph:
    """Wrap at the largest size from 9 pt down to 5 pt at which the text fits its row."""
    for style in STYLES:
        paragraph = Paragraph(escape(words), style)
        if paragraph.wrap(TEXT_W, ROW_H)[1] <= ROW_H - 1 * mm:
            break
    return paragraph


def draw_crop_marks(canvas: Canvas) -> None:
    canvas.setLineWidth(0.25)
    for i in range(4):
        for y in (Y0 - 6 * mm, Y0 + 3 * CARD_H + 1 * mm):
            canvas.line(X0 + i * CARD_W, y, X0 + i * CARD_W, y + 5 * mm)
        for x in (X0 - 6 * mm, X0 + 3 * CARD_W + 1 * mm):
            canvas.line(x, Y0 + i * CARD_H, x + 5 * mm, Y0 + i * CARD_H)


def draw_face(canvas: Canvas, card: Card, side: int, left: float, top: float) -> None:
    for line, (entry, colour) in enumerate(zip(card, COLOURS, strict=True)):
        middle = top - INSET - (line + 0.5) * ROW_H
        canvas.setFillColor(colour)
        canvas.rect(left + INSET, middle - CHIP / 2, CHIP, CHIP, stroke=0, fill=1)
        paragraph = fit(entry[side])
        paragraph.drawOn(canvas, left + INSET + CHIP + GAP, middle - paragraph.height / 2)


def main(source: str, target: str) -> None:
    cards = read_cards(source)
    pdfmetrics.registerFont(TTFont(FONT, io.BytesIO(pymupdf_fonts.myfont("figo"))))
    canvas = Canvas(target, pagesize=A4, initialFontName=FONT)
    for start in range(0, len(cards), 9):
        for side in (0, 1):
            draw_crop_marks(canvas)
            for slot, card in enumerate(cards[start : start + 9]):
                row, column = divmod(slot, 3)
                if side == 1:
                    column = 2 - column
                draw_face(canvas, card, side, X0 + column * CARD_W, Y0 + (3 - row) * CARD_H)
            canvas.showPage()
    canvas.save()


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(f"usage: {sys.argv[0]} IN.xlsx OUT.pdf")
    main(sys.argv[1], sys.argv[2])
