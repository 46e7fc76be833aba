"""The copy of a picture that a deck keeps: upright, framed as in the sheet, and print-sized."""

import io
import zlib
from typing import TYPE_CHECKING

from cardsmith.media.pictures import Size, decoded, digest_of, fitted, head_of
from cardsmith.model.pictures import AS_IT_IS, Framing, PictureError
from cardsmith.storage.picture_copies import Seal, sealed

if TYPE_CHECKING:
    from PIL.Image import Image

_MOST = (1600, 1600)  # pixels: over 300 dpi along the whole of a tarot card
_SCREEN_DPI = 96
_FLAT = 0.2  # flat art packs into less than this share of its samples; a photograph does not


def framed_digest(data: bytes, framing: Framing) -> str:
    digest = digest_of(data)
    return digest if framing == AS_IT_IS else digest_of(f"{digest}{tuple(framing)}".encode())


def print_copy(data: bytes, name: str, framing: Framing, digest: str) -> bytes:
    """A sealed JPEG, or a PNG for flat art and transparency. The same file gives the same bytes."""
    head = head_of(data, name)
    if framing == AS_IT_IS:
        image, size = decoded(data, name, _MOST), head.upright
        if head.plain_jpeg == image.mode and size == image.size:
            return sealed(data, Seal(digest, *size))  # saving it again would only lose detail
    else:
        image, size = _framed(data, name, framing)
    return sealed(_encoded(image), Seal(digest, *size))


def _framed(data: bytes, name: str, framing: Framing) -> tuple["Image", Size]:
    """The pixels, and the size that they would have at the file's own sharpness.

    Spreadsheet programs crop the pixels as they are stored. Where they set a photo upright, they
    do so by turning it, so that then its EXIF must not turn it again.
    """
    from PIL.Image import Resampling, Transpose

    head = head_of(data, name)
    (width, height), dpi = head.size, head.dpi or (_SCREEN_DPI, _SCREEN_DPI)
    units = (dpi if framing.in_inches else head.size) * 2
    left, top, right, bottom = (max(a, 0) * b for a, b in zip(framing.crop, units, strict=True))
    kept = (round(width - left - right), round(height - top - bottom))
    if min(kept) < 1:
        raise PictureError("damaged", name)
    turned = framing.degrees or framing.mirrored or framing.flipped
    box = (round(left), round(top), round(left) + kept[0], round(top) + kept[1])
    image = decoded(data, name, _MOST, box, upright=not turned)
    scale = max(kept) / max(image.size)
    image = image.transpose(Transpose.FLIP_LEFT_RIGHT) if framing.mirrored else image
    image = image.transpose(Transpose.FLIP_TOP_BOTTOM) if framing.flipped else image
    if framing.degrees % 90 and image.mode in ("L", "RGB"):
        image = image.convert(f"{image.mode}A")  # its corners are left clear
    image = image.rotate(-framing.degrees, Resampling.BICUBIC, expand=True)
    size = (max(round(image.width * scale), 1), max(round(image.height * scale), 1))
    return image.resize(fitted(image.size, _MOST)), size


def _encoded(image: "Image") -> bytes:
    file = io.BytesIO()
    if image.mode.endswith("A") or (image.mode != "CMYK" and _is_flat(image)):
        image.save(file, "PNG")
    else:
        quality = 95 if image.mode == "CMYK" else 90
        profile = image.info.get("icc_profile")
        image.save(file, "JPEG", quality=quality, subsampling=0, icc_profile=profile)
    return file.getvalue()


def _is_flat(image: "Image") -> bool:
    """Judged by a few rows of pixels."""
    rows = range(0, image.height, max(image.height // 24, 1))
    samples = b"".join(image.crop((0, y, image.width, y + 1)).tobytes() for y in rows)
    return len(zlib.compress(samples, 1)) < _FLAT * len(samples) + 100
