"""Pictures as PDF objects: each once, with no more pixels than its largest use needs."""

import io
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import TYPE_CHECKING, Any

from cardsmith.model.content import Picture
from cardsmith.model.findings import Finding
from cardsmith.model.progress import Progress
from cardsmith.press.colour import PDFX_INK, Inks
from cardsmith.press.paper import INCH
from cardsmith.press.pdf.objects import Stream, deflated
from cardsmith.press.pictures import in_inks, ink_limited, most_ink, on_ground
from cardsmith.press.shapes import Image, Shape
from cardsmith.words.catalogue import sentence

if TYPE_CHECKING:
    from PIL.Image import Image as Pixels

PRINT_DPI = 300
_SPACES = {"L": "/DeviceGray", "RGB": "/DeviceRGB", "CMYK": "/DeviceCMYK"}
_QUALITY = {"L": 88, "RGB": 88, "CMYK": 82}  # a JPEG keeps each ink as finely as it does light
_JPEG_HEADROOM = 0.28  # of ink: a JPEG's pixels stray a little from what was put in


@dataclass
class _Use:
    """`width` is the most points that the picture spans. It has a name for each of its grounds."""

    picture: Picture
    asked: bool
    width: float = 0
    names: dict[str, str] = field(default_factory=dict)


class EmbeddedPictures:
    """The pictures of one document. `notes` names those whose own inks had to be cut."""

    def __init__(self, inks: Inks, dpi: float = PRINT_DPI) -> None:
        self._inks, self._dpi = inks, dpi
        self._uses: dict[tuple[str, bool], _Use] = {}
        self._numbers = count(1)
        self.notes: list[Finding] = []

    def ready(self, shapes: Sequence[Shape]) -> Sequence[Shape]:
        """A page's shapes as they must be painted."""
        if self._inks is not Inks.PDFX:
            return shapes
        from cardsmith.press.pdf.grounds import grounded

        return grounded(shapes)

    def name(self, image: Image, scale: float) -> str:
        """What a page calls this image, which it draws at `scale` times its own size."""
        key = image.picture.digest, image.asked
        use = self._uses.setdefault(key, _Use(image.picture, image.asked))
        use.width = max(use.width, image.width * scale)
        if image.ground not in use.names:
            use.names[image.ground] = f"P{next(self._numbers)}"
        return use.names[image.ground]

    def pdf_objects(self, document: Any, progress: Progress) -> dict[str, Any]:
        """By name. Only one picture's pixels are held at a time."""
        objects: dict[str, Any] = {}
        for done, use in enumerate(self._uses.values()):
            progress(sentence("placing.task_embedding"), done, len(self._uses))
            for names, made in self._encoded(use):
                objects |= dict.fromkeys(names, document.Reference(made))
        return objects

    def _encoded(self, use: _Use) -> Iterable[tuple[Iterable[str], Any]]:
        from cardsmith.media.pictures import decoded, made_visible
        from cardsmith.media.web import is_photo

        picture, data = use.picture, use.picture.read()
        width = math.ceil(use.width * self._dpi / INCH)
        image = decoded(
            data, picture.name, (width, math.ceil(width * picture.height / picture.width))
        )
        image = made_visible(image) if use.asked else image
        opacity = image.getchannel("A") if image.mode.endswith("A") else None
        photo, own_inks = is_photo(data, image), image.mode == "CMYK"
        image = in_inks(image.convert(image.mode.removesuffix("A")), self._inks)
        if self._inks is not Inks.PDFX:
            mask = {"SMask": _image(opacity, False)} if opacity else {}
            yield use.names.values(), _image(image, photo, **mask)
        elif opacity:
            # A stencil lets the real ground show, patterned or not. Only soft edges need a colour.
            stencil = opacity.point(lambda value: 255 * (value < 2), "1")
            mask = {"Mask": _stencil(stencil)} if stencil.getbbox() else {}
            for ground, name in use.names.items():
                flat = on_ground(image, opacity, self._inks.of(ground))
                yield [name], _within_limit(flat, photo, exact=False, **mask)
        else:
            if over := own_inks and most_ink(image) > PDFX_INK:
                message = sentence("placing.ink_limited", name=picture.name, limit=PDFX_INK)
                self.notes.append(Finding("ink-limit", "info", message))
            yield use.names.values(), _within_limit(image, photo, exact=own_inks and not over)


def _within_limit(image: "Pixels", photo: bool, exact: bool, **entries: Any) -> Any:
    """With `exact`, its inks are within the limit and must stay as they are."""
    from PIL import Image

    if image.mode != "CMYK":
        return _image(image, photo, **entries)
    if not exact:
        image = ink_limited(image, PDFX_INK - (_JPEG_HEADROOM if photo else 0.005))
    for quality in (_QUALITY[image.mode], 96) if photo else ():
        made = _image(image, photo, quality, **entries)
        if most_ink(Image.open(io.BytesIO(made.content))) <= PDFX_INK - 0.02:
            return made
    return _image(image, False, **entries)


def _image(image: "Pixels", photo: bool, quality: int = 0, **entries: Any) -> Any:
    entries |= _sized(image) | {"BitsPerComponent": 8, "ColorSpace": _SPACES[image.mode]}
    if not photo:
        return deflated(image.tobytes(), 6, **entries)
    quality = quality or _QUALITY[image.mode]
    image.save(jpeg := io.BytesIO(), "JPEG", quality=quality, subsampling=0, optimize=True)
    if image.mode == "CMYK":  # which a JPEG holds inverted
        entries["Decode"] = "[1 0 1 0 1 0 1 0]"
    return Stream(jpeg.getvalue(), Filter="/DCTDecode", **entries)


def _stencil(hidden: "Pixels") -> Any:
    return deflated(hidden.tobytes(), 6, ImageMask="true", BitsPerComponent=1, **_sized(hidden))


def _sized(image: "Pixels") -> dict[str, object]:
    return {"Type": "/XObject", "Subtype": "/Image", "Width": image.width, "Height": image.height}
