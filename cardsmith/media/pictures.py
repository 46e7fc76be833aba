"""The one place where image files are checked and opened."""

import hashlib
import io
import struct
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from cardsmith.model.content import Picture
from cardsmith.model.pictures import MOST_MEGABYTES, MOST_PIXELS, PALE, PictureError
from cardsmith.storage.files import read_bytes

if TYPE_CHECKING:
    from PIL.Image import Image

Size = tuple[int, int]

_PLUGINS = {
    b"\x89PNG": "Png",
    b"\xff\xd8\xff": "Jpeg",
    b"GIF8": "Gif",
    b"BM": "Bmp",
    b"II*\0": "Tiff",
    b"MM\0*": "Tiff",
    b"RIFF": "WebP",
}
# What the head of a picture that cannot be printed holds: HEIC, AVIF, SVG, EMF, WMF, PDF, EPS, PSD.
_OTHER_KINDS = (b"ftyp", b"<svg", b" EMF", b"\xd7\xcd\xc6\x9a", b"%PDF", b"%!PS", b"8BPS")
# The step of `Image.transpose` that sets each EXIF orientation upright. From 5 on, sides swap.
_UPRIGHT = {2: 0, 3: 3, 4: 1, 5: 5, 6: 4, 7: 6, 8: 2}
_TINGE = 3  # of 255; lossy formats leave the bands of a grey picture less far apart
_DAMAGE = (
    *(OSError, ValueError, SyntaxError, EOFError, struct.error),
    *(LookupError, TypeError, ArithmeticError, RuntimeError),
)


def picture_of(source: Path | bytes, name: str = "") -> Picture:
    """A picture from a file, which is read again when it is needed, or from a file's content.

    Only the file's head is checked: damage further in shows when its pixels are asked for.
    """
    name = name or (str(source) if isinstance(source, Path) else "")
    read: Callable[[], bytes] = (
        (lambda: read_bytes(source, MOST_MEGABYTES)) if isinstance(source, Path) else lambda: source
    )
    data = read()
    return Picture(name, digest_of(data), *head_of(data, name).upright, read)


def digest_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:20]


class Head(NamedTuple):
    """What a file says of itself. `plain_jpeg` is the mode of a JPEG that holds only its pixels."""

    size: Size
    upright: Size
    dpi: tuple[float, float] | None
    plain_jpeg: str


def head_of(data: bytes, name: str) -> Head:
    with _opened(data, name) as image:
        across, down = map(float, image.info.get("dpi") or (0, 0))
        extras = {name for name, _ in getattr(image, "applist", ())}
        return Head(
            image.size,
            _turned(image.size, _orientation(image)),
            (across, down) if across > 1 and down > 1 else None,
            image.mode if extras == {"APP0"} and image.mode != "CMYK" else "",
        )


def pixels(picture: Picture, most: Size) -> "Image":
    """The picture upright, in its own proportions, no larger than `most`, and never enlarged.

    The mode is L or LA for a grey picture, CMYK with the file's own inks, or else RGB or RGBA in
    sRGB. There is an alpha band only if something shows through. Raises CardsmithError.
    """
    return decoded(picture.read(), picture.name, most)


def decoded(
    data: bytes, name: str, most: Size, box: tuple[int, ...] = (), upright: bool = True
) -> "Image":
    """As `pixels`, from a file's content. `box` is the part to take of the pixels as stored."""
    from PIL.Image import Resampling, Transpose

    with _opened(data, name) as image:
        orientation, profile = _orientation(image) * upright, image.info.get("icc_profile")
        (width, height), (left, top, right, bottom) = image.size, box or (0, 0, *image.size)
        size = fitted((right - left, bottom - top), _turned(most, orientation))
        needed = (width * size[0] // (right - left), height * size[1] // (bottom - top))
        drafted = image.draft(None, needed)  # a JPEG decodes straight to a half, quarter or eighth
        scale = drafted[1][2] / width if drafted else 1
        part = (left * scale, top * scale, min(right, width) * scale, min(bottom, height) * scale)
        plain = _in_plain_mode(image).resize(size, Resampling.BICUBIC, part, reducing_gap=2)
    if orientation in _UPRIGHT:
        plain = plain.transpose(Transpose(_UPRIGHT[orientation]))
    plain.info = {"icc_profile": profile} if profile and plain.mode == "CMYK" else {}
    return plain if plain.mode == "CMYK" else _in_fewest_bands(plain, profile)


def for_screen(image: "Image") -> "Image":
    """What `pixels` gave, with inks turned into light: by their profile, if they have one."""
    return _in_srgb(image, image.info.get("icc_profile")) if image.mode == "CMYK" else image


def made_visible(image: "Image") -> "Image":
    """What `pixels` gave, on a dark ground if it is a cut-out with nothing darker than paper."""
    from PIL import Image

    if not image.mode.endswith("A"):
        return image
    solid = image.getchannel("A").point(lambda opacity: 255 * (opacity > 127))
    shades = image.convert("L").histogram(solid)
    if 200 * sum(shades[:PALE]) >= sum(shades):
        return image
    return Image.composite(image, Image.new(image.mode[:-1], image.size, "#333333"), image)


def fitted(size: Size, most: Size) -> Size:
    scale = min(1, most[0] / size[0], most[1] / size[1])
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


@contextmanager
def _opened(data: bytes, name: str) -> Iterator["Image"]:
    """Not by `Image.open`, which loads plugins for every kind and warns of size on the terminal."""
    from PIL.Image import DecompressionBombError

    kind = next((kind for head, kind in _PLUGINS.items() if data.startswith(head)), None)
    if not kind:
        other = any(mark in data[:1000] for mark in _OTHER_KINDS)
        raise PictureError("kind" if other else "damaged", name)
    plugin: Any = import_module(f"PIL.{kind}ImagePlugin")
    if kind == "Tiff":
        _hush_tiff()
    try:
        image = getattr(plugin, f"{kind}ImageFile")(io.BytesIO(data))
        if image.width * image.height > MOST_PIXELS:
            raise DecompressionBombError
        yield image
    except (DecompressionBombError, MemoryError):
        raise PictureError("huge", name) from None
    except _DAMAGE:
        raise PictureError("damaged", name) from None


@cache
def _hush_tiff() -> None:
    """Pillow and its libtiff would each tell the terminal of damage that is raised anyway."""
    import ctypes
    import logging

    logging.getLogger("PIL.TiffImagePlugin").addHandler(logging.NullHandler())
    with suppress(AttributeError, OSError):  # where libtiff is linked in and hidden
        ctypes.CDLL(import_module("PIL._imaging").__file__).TIFFSetErrorHandler(None)


def _orientation(image: "Image") -> int:
    """From the head alone: asking a PNG for its EXIF would decode it. Pillow turns a TIFF."""
    from PIL.Image import Image

    with suppress(*_DAMAGE):
        if image.format != "TIFF" and (told := Image.getexif(image).get(0x0112)) in _UPRIGHT:
            return int(told)
    return 1


def _turned(size: Size, orientation: int) -> Size:
    return (size[1], size[0]) if orientation >= 5 else size


def _in_plain_mode(image: "Image") -> "Image":
    """Eight bits a band, and no palette, so that it can be scaled smoothly."""
    image.load()
    if image.mode[0] in "IF":
        deep = image.convert("F")
        brightest: Any = deep.getextrema()[1]
        whites = (65535,) if image.mode.startswith("I;16") else (1, 255, 65535)
        white = next((each for each in whites if brightest <= each), brightest)
        return deep.point(lambda value: value * (255 / white) + 0.5).convert("L")
    mode = "L" if image.mode in ("1", "L", "LA") else "RGB"
    mode += "A" if image.has_transparency_data else ""
    return image if image.mode in (mode, "CMYK") else image.convert(mode)


def _in_fewest_bands(image: "Image", profile: bytes | None) -> "Image":
    from PIL.ImageChops import difference

    bands = list(image.split())
    opacity = bands.pop() if image.mode.endswith("A") else None
    grey = not any(any(difference(band, bands[0]).histogram()[_TINGE:]) for band in bands[1:])
    image = image.convert(image.mode.removesuffix("A")) if opacity else image
    image = _in_srgb(image, profile) if profile else image
    image = image.convert("L") if grey else image
    if opacity and opacity.getextrema()[0] != 255:
        image.putalpha(opacity)
    return image


def _in_srgb(image: "Image", profile: bytes | None) -> "Image":
    """A profile that is damaged, or made for other bands, is ignored, as viewers do."""
    from PIL import ImageCms

    made = None
    with suppress(ImageCms.PyCMSError, *_DAMAGE):
        if profile:
            own, srgb = (
                ImageCms.ImageCmsProfile(io.BytesIO(profile)),
                ImageCms.createProfile("sRGB"),
            )
            made = ImageCms.profileToProfile(image, own, srgb, outputMode="RGB")
    made = made or image.convert("RGB")
    made.info = {}
    return made
