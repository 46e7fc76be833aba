"""One face of one card as a picture, for a front end to show."""

from contextlib import closing
from io import BytesIO

from cardsmith.model.deck import Card
from cardsmith.model.errors import CardsmithError, UsageError
from cardsmith.press.cards.layout import CardLayout
from cardsmith.press.cards.sheets import press_pages
from cardsmith.press.paper import INCH
from cardsmith.press.pdf.document import pdf_bytes
from cardsmith.storage.pdfium import PdfPages
from cardsmith.words.catalogue import sentence

LEAST_DPI = 10
LONGEST_SIDE = 8000  # pixels


def face_png(layout: CardLayout, card: Card, side: str, dpi: float = 150) -> bytes:
    """The `front` or the `back` as it will be printed and trimmed. Threads may call it at once.

    Raises CardsmithError, with the findings, for a card that cannot be printed.
    """
    if side not in ("front", "back"):
        raise UsageError(sentence("press.bad_side", side=side))
    most = int(LONGEST_SIDE * INCH / max(layout.size))
    if not LEAST_DPI <= dpi <= most:
        raise UsageError(sentence("press.bad_dpi", least=LEAST_DPI, most=most))
    fitted = layout.fit(layout.deck.questions_on(card), card.number)
    if faults := [*layout.label_faults(), *fitted.findings]:
        raise CardsmithError(sentence("press.cannot_draw", number=card.number), faults)
    pages = press_pages([layout.faces(card.number, fitted)], layout.size, 0, f"{side}s")
    with closing(PdfPages(pdf_bytes(pages, "", dpi=dpi))) as pdf:
        picture = pdf.render(0, pdf.pixels_at(dpi))
    picture.save(png := BytesIO(), "PNG", dpi=(dpi, dpi), compress_level=3)
    return png.getvalue()
