"""Logos and back art, read from image files."""

import io
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from cardsmith.model.errors import CardsmithError
from cardsmith.press import colour
from cardsmith.storage.files import read_bytes
from cardsmith.words.catalogue import sentence

if TYPE_CHECKING:
    from PIL.Image import Image

LONGEST_SIDE = 2400  # pixels: 500 dpi on a tarot card
MOST_PIXELS = 89_478_485  # where Pillow starts to warn
FORMATS = ("PNG", "JPEG", "GIF", "BMP", "TIFF", "WEBP")


@dataclass(frozen=True, eq=False)
class Picture:
    """Upright RGB pixels, with their opacity where the file has any."""

    pixels: "Image"
    opacity: "Image | None" = None

    def samples(self, cmyk: bool) -> bytes:
        """The pixels row by row. In CMYK, they get the inks of any other colour."""
        if not cmyk:
            return self.pixels.tobytes()
        from PIL.ImageFilter import Color3DLUT

        def inks(*light: float) -> tuple[float, ...]:
            return colour.cmyk("#" + bytes(round(255 * share) for share in light).hex())

        table = Color3DLUT.generate(9, inks, channels=4, target_mode="CMYK")
        return self.pixels.filter(table).tobytes()


def load_picture(path: Path) -> Picture:
    from PIL import Image, ImageOps

    data = read_bytes(path, most_megabytes=100)
    try:
        opened = Image.open(io.BytesIO(data), formats=FORMATS)
        if opened.width * opened.height > MOST_PIXELS:
            raise Image.DecompressionBombError
        image = ImageOps.exif_transpose(opened)
        if image.mode.startswith("I;16"):
            image = image.convert("I").point(lambda value: value / 257)
        image = image.convert("RGBA")
        image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise CardsmithError(sentence("press.picture_huge", file=path, most=LONGEST_SIDE)) from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise CardsmithError(sentence("press.picture_damaged", file=path)) from None
    opacity = image.getchannel("A")
    return Picture(image.convert("RGB"), None if opacity.getextrema()[0] == 255 else opacity)
