"""The pages of the cards' PDF as pictures."""

from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from io import BytesIO

import pypdfium2
from PIL import Image

DPI = 300


class Faces:
    """A PDF with one face a page: the first card's front, its back, the next card's front..."""

    def __init__(self, pdf: bytes) -> None:
        self.document = pypdfium2.PdfDocument(pdf)
        width, height = (round(side * DPI / 72) for side in self.document.get_page_size(0))
        self.pixels: tuple[int, int] = (width, height)

    def close(self) -> None:
        self.document.close()

    def picture(self, card: int, back: bool, pixels: tuple[int, int]) -> Image.Image:
        """One face of the card at this place, counted from 0, at exactly this size."""
        # The library's own `render` takes a scale and rounds up, so 825 can come out as 826.
        raw = pypdfium2.raw
        bitmap = pypdfium2.PdfBitmap.new_native(*pixels, raw.FPDFBitmap_BGR)
        with closing(bitmap), closing(self.document[2 * card + back]) as page:
            bitmap.fill_rect((255, 255, 255, 255), 0, 0, *pixels)
            raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, *pixels, 0, 0)
            picture: Image.Image = bitmap.to_pil()
            return picture


def as_png(pictures: Iterable[Image.Image], workers: int) -> Iterator[bytes]:
    """In order. Compressing takes longer than drawing, so a few are compressed at once."""
    with ThreadPoolExecutor(workers) as pool:
        waiting: deque[Future[bytes]] = deque()
        for picture in pictures:
            waiting.append(pool.submit(_compress, picture))
            if len(waiting) > workers:
                yield waiting.popleft().result()
        yield from (future.result() for future in waiting)


def _compress(picture: Image.Image) -> bytes:
    data = BytesIO()
    picture.save(data, "PNG", dpi=(DPI, DPI), compress_level=3)
    return data.getvalue()
