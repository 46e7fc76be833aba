"""The pages of a PDF as pixels. No other module may call PDFium."""

from contextlib import closing
from threading import Lock

import pypdfium2
from PIL import Image

_LOCK = Lock()  # PDFium is not safe in two threads at once, even with different documents


class PdfPages:
    """An open PDF. Close it, or the garbage collector would do so without the lock."""

    def __init__(self, pdf: bytes) -> None:
        with _LOCK:
            self._document = pypdfium2.PdfDocument(pdf)

    def close(self) -> None:
        with _LOCK:
            self._document.close()

    def pixels_at(self, dpi: float) -> tuple[int, int]:
        """The width and height of the first page."""
        with _LOCK:
            width, height = self._document.get_page_size(0)
        return round(width * dpi / 72), round(height * dpi / 72)

    def render(self, index: int, pixels: tuple[int, int]) -> Image.Image:
        """One page, counted from 0, at exactly this size."""
        # The library's own `render` takes a scale and rounds up, so 825 can come out as 826.
        raw = pypdfium2.raw
        with (
            _LOCK,
            closing(pypdfium2.PdfBitmap.new_native(*pixels, raw.FPDFBitmap_BGR)) as bitmap,
            closing(self._document[index]) as page,
        ):
            bitmap.fill_rect((255, 255, 255, 255), 0, 0, *pixels)
            raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, *pixels, 0, 0)
            picture: Image.Image = bitmap.to_pil()
            return picture
