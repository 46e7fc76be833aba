"""Image files of every usual kind open upright, small, and in their own colours."""

import io
import struct
import zlib

import pytest
from PIL import Image, ImageCms, ImageOps

from cardsmith.media.pictures import for_screen, picture_of, pixels
from cardsmith.model.pictures import PictureError


def saved(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def opened(data, most=(100, 100)):
    return pixels(picture_of(data, "a"), most)


def near(found, wanted, by=6):
    return all(abs(a - b) <= by for a, b in zip(found, wanted, strict=True))


def png_that_claims(width, height):
    data = saved(Image.new("L", (1, 1)))
    head = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + head + struct.pack(">I", zlib.crc32(head)) + data[33:]


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_photo_is_upright_and_keeps_its_shape(kind, orientation):
    image = Image.new("RGB", (400, 200), "blue")
    image.paste("red", (0, 0, 200, 100))
    exif = Image.Exif()
    exif[0x0112] = orientation
    data = saved(image, kind, exif=exif)
    wanted = ImageOps.exif_transpose(Image.open(io.BytesIO(saved(image, exif=exif))))
    picture = picture_of(data, "a")
    assert (picture.width, picture.height) == wanted.size
    wanted.thumbnail((40, 60))
    found = pixels(picture, (40, 60))
    assert found.size == wanted.size
    for corner in ((2, 2), (-3, 2), (2, -3), (-3, -3)):
        assert near(found.getpixel(corner), wanted.getpixel(corner), 30)


@pytest.mark.parametrize(
    ("mode", "colour", "kind", "becomes", "value"),
    [
        ("L", 90, "JPEG", "L", 90),
        ("RGB", (90, 90, 90), "PNG", "L", 90),
        ("1", 1, "BMP", "L", 255),
        ("I;16", 90 * 257, "PNG", "L", 90),
        ("I;16B", 90 * 257, "TIFF", "L", 90),
        ("F", 0.2, "TIFF", "L", 51),
        ("LA", (255, 128), "PNG", "LA", (255, 128)),
        ("RGBA", (255, 0, 0, 255), "PNG", "RGB", (255, 0, 0)),
        ("RGBA", (255, 0, 0, 128), "PNG", "RGBA", (255, 0, 0, 128)),
        ("P", (255, 0, 0), "GIF", "RGB", (255, 0, 0)),
        ("CMYK", (0, 200, 0, 60), "JPEG", "CMYK", (0, 200, 0, 60)),
    ],
)
def test_colours_are_kept(mode, colour, kind, becomes, value):
    found = opened(saved(Image.new(mode, (300, 200), colour), kind))
    assert (found.mode, found.size, found.getpixel((5, 5))) == (becomes, (100, 67), value)
    assert for_screen(found).mode == becomes.replace("CMYK", "RGB")


def test_a_palette_keeps_its_clear_colour():
    found = opened(saved(Image.new("P", (20, 20), (255, 0, 0)), transparency=0))
    assert (found.size, found.getpixel((5, 5))[-1]) == ((20, 20), 0)


def test_a_profile_is_obeyed_unless_it_is_damaged():
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"....").replace(b"bXYZ", b"rXYZ").replace(b"....", b"bXYZ")
    red = Image.new("RGB", (20, 20), "red")
    assert near(opened(saved(red, icc_profile=swapped)).getpixel((5, 5)), (0, 0, 255))
    assert opened(saved(red, icc_profile=b"junk")).getpixel((5, 5)) == (255, 0, 0)


@pytest.mark.parametrize(
    ("data", "fault"),
    [
        (b"", "damaged"),
        (b"RIFF....WAVE", "damaged"),
        (saved(Image.effect_noise((200, 200), 50), "JPEG")[:3000], "damaged"),
        (saved(Image.effect_noise((200, 200), 50))[:3000], "damaged"),
        (b'<?xml version="1.0"?><svg/>', "kind"),
        (b"\0\0\0\x18ftypheic", "kind"),
        (png_that_claims(10_000, 10_000), "huge"),
        (png_that_claims(90_000, 90_000), "huge"),
    ],
    ids=range(8),
)
def test_what_cannot_be_printed_is_refused(data, fault, recwarn):
    with pytest.raises(PictureError, match='The picture "a"') as refusal:
        opened(data)
    assert refusal.value.fault == fault and not recwarn.list
