"""The pages of the cards' PDF as pictures."""

from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from io import BytesIO

from PIL import Image

from cardsmith.storage.pdfium import PdfPages

DPI = 300


class FacePages(PdfPages):
    """A PDF with one face a page: the first card's front, its back, the next card's front..."""

    def __init__(self, pdf: bytes) -> None:
        super().__init__(pdf)
        self.pixels = self.pixels_at(DPI)

    def picture(self, card: int, back: bool, pixels: tuple[int, int]) -> Image.Image:
        """One face of the card at this place, counted from 0, at exactly this size."""
        return self.render(2 * card + back, pixels)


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
