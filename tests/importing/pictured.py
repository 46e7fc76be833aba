"""Pictures that are told apart by their colour, and workbooks that hold them."""

import io
from pathlib import Path

import xlsxwriter
from PIL import Image, ImageColor

from cardsmith import load_deck
from cardsmith.media.pictures import pixels

COLOURS = ["red", "lime", "blue", "yellow", "cyan", "magenta", "black", "orange"]
COUNTRIES = ["Peru", "Chile", "Kenya", "Japan", "Norway", "Egypt", "Nepal", "Malta"]
ASKED = "Which flag is this?"


def png(colour, size=(900, 600), kind="PNG"):
    file = io.BytesIO()
    Image.new("RGB", size, colour).save(file, kind)
    return file.getvalue()


def files(*colours, folder="."):
    Path(folder).mkdir(exist_ok=True, parents=True)
    for colour in colours or COLOURS:
        Path(folder, f"{colour}.png").write_bytes(png(colour))


def colour_at(image, x=0.5, y=0.5):
    found = image.convert("RGB").getpixel((int(x * image.width), int(y * image.height)))
    return min(
        COLOURS,
        key=lambda c: sum(abs(a - b) for a, b in zip(ImageColor.getrgb(c), found, strict=True)),
    )


def colour_of(picture):
    """Its colour, or its fault."""
    if not picture or not picture.width:
        return picture and picture.digest
    return colour_at(pixels(picture, (20, 20)))


def shown(deck="deck.json"):
    """Each question's answer, and the colours of its two pictures."""
    questions = load_deck(deck).questions
    return [(q.answer, colour_of(q.picture), colour_of(q.answer_picture)) for q in questions]


def fronts(count):
    return [(COUNTRIES[n], COLOURS[n], None) for n in range(count)]


def warned(ran):
    found = [f for f in ran.json["findings"] if f["kind"] == "picture"]
    return {f["cells"][0].rpartition("!")[2]: f["message"] for f in found}


def workbook(sheets, name="q.xlsx", placed=False, height=80, **options):
    """A cell such as '@red' is a picture: `placed` in the cell, or else floating over it."""
    with xlsxwriter.Workbook(name) as book:
        for title, rows in (sheets if isinstance(sheets, dict) else {"S": sheets}).items():
            sheet = book.add_worksheet(title)
            sheet.set_column(0, 20, 22)
            for row, cells in enumerate(rows):
                if height and any("@" in cell for cell in cells):
                    sheet.set_row(row, height)
                for column, cell in enumerate(cells):
                    text, *colours = cell.split("@")
                    if text:
                        sheet.write_string(row, column, text)
                    for colour in colours:
                        data = {"image_data": io.BytesIO(png(colour))}
                        if placed:
                            sheet.embed_image(row, column, f"{colour}.png", data)
                        else:
                            small = {"x_scale": 0.15, "y_scale": 0.15} | options
                            sheet.insert_image(row, column, f"{colour}.png", data | small)
    return name
