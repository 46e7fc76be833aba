"""Logos and back art, read from image files."""

import io
import warnings
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from cardsmith.deck.errors import CardsmithError
from cardsmith.deck.files import read_bytes

if TYPE_CHECKING:
    from PIL.Image import Image

LONGEST_SIDE = 2400  # pixels: 500 dpi on a tarot card
FORMATS = ("PNG", "JPEG", "GIF", "BMP", "TIFF", "WEBP")


@dataclass(frozen=True, eq=False)
class Picture:
    """Upright RGB pixels, with their opacity where the file has any."""

    pixels: "Image"
    opacity: "Image | None" = None

    @property
    def width(self) -> int:
        return self.pixels.width

    @property
    def height(self) -> int:
        return self.pixels.height

    def samples(self, cmyk: bool) -> bytes:
        """The pixels row by row. In CMYK, greys are made of black ink alone."""
        if not cmyk:
            return self.pixels.tobytes()
        from PIL import Image, ImageChops

        red, green, blue = self.pixels.split()
        lightest = ImageChops.lighter(ImageChops.lighter(red, green), blue)
        inks = [ImageChops.subtract(lightest, channel) for channel in (red, green, blue)]
        return Image.merge("CMYK", [*inks, ImageChops.invert(lightest)]).tobytes()


def load_picture(path: Path) -> Picture:
    from PIL import Image, ImageOps

    data = read_bytes(path, most_megabytes=100)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            warnings.simplefilter("error", Image.DecompressionBombWarning)
            image = ImageOps.exif_transpose(Image.open(io.BytesIO(data), formats=FORMATS))
            if image.mode.startswith("I;16"):
                image = image.convert("I").point(lambda value: value / 257)
            image = image.convert("RGBA")
            image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise CardsmithError(
            f"{path} has too many pixels. Save it no more than {LONGEST_SIDE:,} pixels across."
        ) from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise CardsmithError(
            f"{path} is damaged, or is not a kind of picture that can be printed. "
            "Save it again as PNG or JPEG."
        ) from None
    opacity = image.getchannel("A")
    return Picture(image.convert("RGB"), None if opacity.getextrema()[0] == 255 else opacity)
