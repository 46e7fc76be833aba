"""Pictures for tests, and reading them back from a PDF."""

import io
import random
from dataclasses import replace

import pdfplumber
import pypdf
from PIL import Image, ImageDraw

from cardsmith.media.pictures import picture_of
from cardsmith.model.places import Origin
from tests.decks import COLUMNS, question
from tests.pictures import MM


def file_of(image, kind="PNG", **options):
    image.save(data := io.BytesIO(), kind, **options)
    return data.getvalue()


def flag(size=(900, 600), colour="#c00000"):
    """Flat art: one colour, with a blue top left quarter."""
    image = Image.new("RGB", size, colour)
    ImageDraw.Draw(image).rectangle((0, 0, size[0] // 2, size[1] // 2), "#0000c0")
    return image


def photo(size=(900, 600), seed=1, mode="RGB"):
    bands = Image.getmodebands(mode)
    coarse = Image.frombytes(mode, (24, 16), random.Random(seed).randbytes(24 * 16 * bands))
    return coarse.resize(size, Image.Resampling.BICUBIC)


def picture(image=None, name="picture.png", kind="PNG"):
    return picture_of(file_of(flag() if image is None else image, kind), name)


def shown(number, *texts, **fields):
    """A question from a sheet that has its pictures in columns D and E."""
    columns = COLUMNS | {"picture": "D", "answer_picture": "E"}
    late = {name: fields.pop(name) for name in ("question", "answer") if name in fields}
    origin = Origin("questions.xlsx", "Sheet1", number + 1, columns)
    return replace(question(number, *texts, **fields), origin=origin, **late)


def placed(path):
    """Each page's pictures: left, top, width and height in millimetres."""
    with pdfplumber.open(path) as pdf:
        return [
            [tuple(each[key] / MM for key in ("x0", "top", "width", "height")) for each in p.images]
            for p in pdf.pages
        ]


def embedded(path):
    """The PDF's distinct image objects."""
    objects = pypdf.PdfReader(path).pages[0]["/Resources"]["/XObject"]
    distinct = {objects.raw_get(name).idnum: objects[name] for name in objects}
    return [each for each in distinct.values() if each["/Subtype"] == "/Image"]


def samples(image_object):
    """Its pixels, with CMYK as amounts of ink."""
    if image_object["/Filter"] == "/DCTDecode":
        return Image.open(io.BytesIO(image_object.get_data()))
    mode = {"/DeviceGray": "L", "/DeviceRGB": "RGB", "/DeviceCMYK": "CMYK"}
    size = image_object["/Width"], image_object["/Height"]
    return Image.frombytes(mode[image_object["/ColorSpace"]], size, image_object.get_data())
