"""Whether a picture has pixels enough for the size at which it is printed."""

import math
from collections.abc import Collection, Iterable, Iterator

from cardsmith.model.content import Picture
from cardsmith.model.findings import Finding
from cardsmith.press.paper import INCH, MM
from cardsmith.press.shapes import Image, Layer, Shape, Stamp
from cardsmith.words.catalogue import sentence

_SHARP_DPI = 150


def blur(picture: Picture, width: float) -> dict[str, object]:
    """What a sentence says of a picture that is blurred at this width; nothing if it is sharp."""
    if picture.width * INCH >= _SHARP_DPI * width:
        return {}
    needed = 50 * math.ceil(width / INCH * _SHARP_DPI / 50)
    pixels = {"width": picture.width, "height": picture.height}
    return {"name": picture.name, "across": width / MM, "needed": needed, **pixels}


def blurred_in(
    shapes: Iterable[Shape], pictures: Collection[Picture], part: str = ""
) -> list[Finding]:
    """Warnings for a style's `pictures`, each at its widest. `part` is empty for the cards."""
    uses = list(_images(shapes, 1)) if pictures else []
    widest = {p: max((width for used, width in uses if used == p), default=0) for p in pictures}
    return [
        Finding("picture", "warning", sentence("styles.blurry", part=part, **values))
        for picture, width in widest.items()
        if (values := blur(picture, width))
    ]


def _images(shapes: Iterable[Shape], scale: float) -> Iterator[tuple[Picture, float]]:
    for shape in shapes:
        if isinstance(shape, Image):
            yield shape.picture, shape.width * scale
        elif isinstance(shape, Layer | Stamp):
            yield from _images(shape.shapes, scale * getattr(shape, "scale", 1))
