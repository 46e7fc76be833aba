"""A whole PDF, assembled by ReportLab."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFDocument

from cardsmith.model.findings import Finding
from cardsmith.model.progress import Progress, silent
from cardsmith.press.colour import Inks
from cardsmith.press.pdf.images import PRINT_DPI, EmbeddedPictures
from cardsmith.press.pdf.objects import Dictionary, deflated
from cardsmith.press.pdf.paint import Painter
from cardsmith.press.pdf.pdfx import PDF_VERSION, declare_pdfx
from cardsmith.press.shapes import Box, Page

_DUPLEX = {"long": "/DuplexFlipLongEdge", "short": "/DuplexFlipShortEdge", "none": "/Simplex"}


def pdf_bytes(
    pages: Iterable[Page],
    title: str,
    *,
    inks: Inks = Inks.RGB,
    language: str = "",
    duplex: str | None = None,
    dpi: float = PRINT_DPI,
    progress: Progress = silent,
    notes: list[Finding] | None = None,
) -> bytes:
    """The same pages always give the same bytes. Each is compressed as soon as it is taken.

    `duplex` presets the print dialogue: the edge to flip on, `long` or `short`, or `none`.
    Pictures are scaled down to `dpi`; `notes` is given a finding for each that had too much ink.
    A character that no font has raises CardsmithError.
    """
    pdfx, pictures = inks is Inks.PDFX, EmbeddedPictures(inks, dpi)
    version = PDF_VERSION if pdfx else (1, 7)
    document: Any = PDFDocument(invariant=1, pdfVersion=version, lang=language or None)
    painter = Painter(inks, pictures)
    resources = Dictionary()
    shared = {
        "Type": "/Page",
        "Parent": document.Reference(document.Pages),
        "Resources": document.Reference(resources),
    }
    for page in pages:
        shapes = pictures.ready(page.shapes)
        operators = f"1 0 0 1 0 {page.height:.3f} cm\n{painter.paint(shapes)}\n"
        contents = deflated(operators.encode("ascii"), level=2)
        document.updateSignature(contents.content)
        whole = Box(0, 0, page.width, page.height)
        boxes = {"MediaBox": whole, "TrimBox": page.trim, "BleedBox": page.bleed}
        if pdfx:
            boxes = {name: box or whole for name, box in boxes.items()}
        entries = {name: _rectangle(box, page.height) for name, box in boxes.items() if box}
        document.addPage(Dictionary(**shared, **entries, Contents=contents))
    fonts = {font.name: font.pdf_object(document) for font in painter.fonts.values()}
    images = pictures.pdf_objects(document, progress) | painter.forms.pdf_objects(document)
    if notes is not None:
        notes += pictures.notes
    resources.entries |= {"Font": Dictionary(**fonts), "XObject": Dictionary(**images)}

    preferences = {"DisplayDocTitle": "true"}
    if pdfx:  # the other two came after its version of PDF
        declare_pdfx(document)
    else:
        preferences |= {"PrintScaling": "/None"} | ({"Duplex": _DUPLEX[duplex]} if duplex else {})
    document.Catalog.ViewerPreferences = Dictionary(**preferences)
    info = document.info
    info.title, info.creator, info.author, info.subject = title, "Cardsmith", "", ""
    return bytes(document.GetPDFData(None))


@lru_cache(16)
def _rectangle(box: Box, page_height: float) -> str:
    corners = (box.x, page_height - box.bottom, box.right, page_height - box.y)
    return f"[{' '.join(f'{round(corner, 3) + 0:.3f}' for corner in corners)}]"
