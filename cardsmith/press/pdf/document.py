"""A whole PDF: its pages, what they use, and what it says of itself."""

from collections.abc import Iterable
from functools import lru_cache

from cardsmith.model.findings import Finding
from cardsmith.model.progress import Progress, silent
from cardsmith.press.colour import Inks
from cardsmith.press.pdf.images import PRINT_DPI, EmbeddedPictures
from cardsmith.press.pdf.objects import PdfFile, deflated, strings
from cardsmith.press.pdf.paint import Painter
from cardsmith.press.pdf.pdfx import OUTPUT_INTENT, PDFX_INFO, PDFX_VERSION
from cardsmith.press.shapes import Box, Page

_DUPLEX = {"long": "/DuplexFlipLongEdge", "short": "/DuplexFlipShortEdge", "none": "/Simplex"}
_DATE = "D:20000101000000+00'00'"  # PDF/X needs one, and the true one would change the bytes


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
    file, painter = PdfFile(PDFX_VERSION if pdfx else "1.7"), Painter(inks, pictures)
    tree, resources, kids = file.reserve(), file.reserve(), []
    shared = {"Type": "/Page", "Parent": tree, "Resources": resources}
    for page in pages:
        shapes = pictures.ready(page.shapes)
        operators = f"1 0 0 1 0 {page.height:.3f} cm\n{painter.paint(shapes)}\n"
        contents = deflated(operators.encode("ascii"), level=2)
        whole = Box(0, 0, page.width, page.height)
        boxes = {"MediaBox": whole, "TrimBox": page.trim, "BleedBox": page.bleed}
        if pdfx:
            boxes = {name: box or whole for name, box in boxes.items()}
        entries = {name: _rectangle(box, page.height) for name, box in boxes.items() if box}
        kids.append(file.add({**shared, **entries, "Contents": contents}))
    file.add({"Type": "/Pages", "Count": len(kids), "Kids": f"[{' '.join(kids)}]"}, tree)
    fonts = {font.name: font.pdf_object(file) for font in painter.fonts.values()}
    images = pictures.pdf_objects(file, progress) | painter.forms.pdf_objects(file)
    if notes is not None:
        notes += pictures.notes
    file.add({"Font": fonts, "XObject": images}, resources)

    preferences = {"DisplayDocTitle": "true"}
    catalog = {"Type": "/Catalog", "Pages": tree, "ViewerPreferences": preferences}
    catalog |= strings(Lang=language) if language else {}
    info = strings(Title=title, Creator="Cardsmith", Producer="Cardsmith")
    info |= strings(CreationDate=_DATE, ModDate=_DATE) | {"Trapped": "/False"}
    if pdfx:  # the other two preferences came after its version of PDF
        catalog["OutputIntents"] = f"[{file.add(OUTPUT_INTENT)}]"
        info |= PDFX_INFO
    else:
        preferences |= {"PrintScaling": "/None"} | ({"Duplex": _DUPLEX[duplex]} if duplex else {})
    return file.finish(catalog, info)


@lru_cache(16)
def _rectangle(box: Box, page_height: float) -> str:
    corners = (box.x, page_height - box.bottom, box.right, page_height - box.y)
    return f"[{' '.join(f'{round(corner, 3) + 0:.3f}' for corner in corners)}]"
