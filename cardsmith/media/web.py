"""Pictures and formulas as a web page holds them: small, and inside the page itself."""

from base64 import b64encode
from io import BytesIO
from typing import TYPE_CHECKING

from cardsmith.media.pictures import decoded, for_screen
from cardsmith.model.content import Picture

if TYPE_CHECKING:
    from PIL.Image import Image


def is_photo(data: bytes, image: "Image") -> bool:
    """Whether a file's pixels can stand a JPEG. In flat art, most are just like their neighbour."""
    from PIL import ImageChops

    if data.startswith(b"\xff\xd8"):
        return True
    steps = ImageChops.difference(image, ImageChops.offset(image, 1, 0)).histogram()
    return 2 * min(steps[::256]) < image.width * image.height


def data_address(picture: Picture, longest: int) -> str:
    """A copy of at most this many pixels a side, as the `src` of an image."""
    data = picture.read()
    image = for_screen(decoded(data, picture.name, (longest, longest)))
    kind = "png" if not is_photo(data, image) else "webp" if "A" in image.mode else "jpeg"
    image.save(copy := BytesIO(), kind, quality=80)
    return f"data:image/{kind};base64,{b64encode(copy.getvalue()).decode()}"
