"""Pictures reach the right side of the right question, however the sheet holds them."""

import io
import re
import subprocess
from base64 import b64encode
from pathlib import Path

import openpyxl
import pytest
import xlsxwriter
from openpyxl.drawing.image import Image as Drawn
from openpyxl.drawing.spreadsheet_drawing import AbsoluteAnchor
from openpyxl.drawing.xdr import XDRPoint2D, XDRPositiveSize2D
from PIL import Image

from cardsmith import load_deck
from cardsmith.ingest.headers import read_header
from cardsmith.media.pictures import pixels
from tests.conftest import program
from tests.importing.pictured import (
    ASKED,
    COLOURS,
    COUNTRIES,
    colour_at,
    files,
    fronts,
    png,
    shown,
    warned,
    workbook,
)
from tests.importing.sheets import write
from tests.readers.files import LINKS, ods, ods_row, unzipped, zipped

HEADER = ["Question", "Picture", "Answer"]
PAIRS = list(zip(COLOURS, COUNTRIES, strict=True))[:6]
ROUND = [HEADER, *([ASKED, f"@{colour}", country] for colour, country in PAIRS)]


def imported(cli, name, *options):
    ran = cli("import", name, "--json", *options)
    assert ran.status == 0, ran.text
    return ran


def patched(name, change):
    parts = unzipped(Path(name).read_bytes())
    change(parts)
    Path(name).write_bytes(zipped(parts))
    return name


def drawing(pattern, new):
    def change(parts):
        part = "xl/drawings/drawing1.xml"
        parts[part], count = re.subn(pattern, new, parts[part].decode())
        assert count

    return change


@pytest.mark.parametrize(
    ("field", "titles"),
    [
        (
            "picture",
            "Image,Photo,Kuva,Bild,Imagen,Image URL,image_file_name,Question image,Q1 image",
        ),
        ("picture", "Picture 2,Picture (optional),History picture,questionImage"),
        ("answer_picture", "Answer picture,answer_image,Picture (answer),Vastauksen kuva"),
        ("answer_picture", "Antwortbild,History answer picture,Answer picture 3,Solution image"),
        ("other", "Picture credit,Image caption,Option A image"),
        ("question", "Picture question"),
        ("source", "Picture source"),
    ],
)
def test_headers(field, titles):
    found = {title: read_header(title).field for title in titles.split(",")}
    assert found == dict.fromkeys(found, field)


SHAPES = {
    "plain": lambda p: [HEADER, *([ASKED, p(c), a] for c, a in PAIRS)],
    "finnish": lambda p: [["Kuva", "Kysymys", "Vastaus"], *([p(c), ASKED, a] for c, a in PAIRS)],
    "unknown header": lambda p: [
        ["Question", "Answer", "Flag"],
        *([ASKED, a, p(c)] for c, a in PAIRS),
    ],
    "no header": lambda p: [[ASKED, p(c), a] for c, a in PAIRS],
    "no header, last": lambda p: [[ASKED, a, p(c)] for c, a in PAIRS],
    "no words": lambda p: [HEADER, *(["", p(c), a] for c, a in PAIRS)],
    "some words": lambda p: [HEADER, *([ASKED * (a < "K"), p(c), a] for c, a in PAIRS)],
    "no column of questions": lambda p: [HEADER[1:], *([p(c), a] for c, a in PAIRS)],
    "under Question": lambda p: [HEADER[::2], *([p(c), a] for c, a in PAIRS)],
    "with a note": lambda p: [
        [*HEADER[1:], "Note"],
        *([p(c), a, f"It has flown over {a} for a long time now."] for c, a in PAIRS),
    ],
    "pictures and answers alone": lambda p: [[p(c), a] for c, a in PAIRS],
    "answers and pictures alone": lambda p: [[a, p(c)] for c, a in PAIRS],
    "one wrong answer": lambda p: [
        [*HEADER, "Wrong"],
        *([ASKED, p(c), a, f"New {a}"] for c, a in PAIRS),
    ],
    "choices and no words": lambda p: [
        ["Picture", "Option A", "Option B", "Option C", "Answer"],
        *([p(c), f"New {a}", a, f"Old {a}", "B"] for c, a in PAIRS),
    ],
    "a choice a row": lambda p: [
        ["Question", "Picture", "Option", "Correct"],
        *(
            row
            for n, (c, a) in enumerate(PAIRS)
            for row in ([f"Which is flag {n} here?", p(c), f"New {a}", ""], ["", "", a, "x"])
        ),
    ],
    "across": lambda p: [
        ["Question", *[ASKED] * 6],
        ["Picture", *(p(c) for c, _ in PAIRS)],
        ["Answer", *(a for _, a in PAIRS)],
    ],
    "card a row": lambda p: [
        [f"{name} {n}" for n in range(1, 7) for name in HEADER],
        [cell for c, a in PAIRS for cell in (ASKED, p(c), a)],
    ],
    "side by side": lambda p: [
        ["Picture", "Question", "Answer", ""] * 2,
        *([x for c, a in PAIRS[n::3] for x in (p(c), ASKED, a, "")] for n in range(3)),
    ],
    "side by side, no words": lambda p: [
        ["Picture", "Answer", ""] * 2,
        *([x for c, a in PAIRS[n::3] for x in (p(c), a, "")] for n in range(3)),
    ],
}


@pytest.mark.parametrize("held", ["named", "floating", "placed"])
@pytest.mark.parametrize("shape", SHAPES)
def test_shapes(cli, shape, held):
    if held == "named":
        files()
        header, *rows = SHAPES[shape]("{}.png".format)
        name = write(rows, header)
    else:
        name = workbook(SHAPES[shape]("@{}".format), placed=held == "placed")
    ran = imported(cli, name)
    assert (shown(), warned(ran)) == (fronts(6), {})
    assert not any(".png" in q.question or "(picture" in q.question for q in load_deck().questions)
    stored = Path("deck.json").read_bytes()
    imported(cli, name)
    assert Path("deck.json").read_bytes() == stored


def asked(n):
    return f"Which country has flag number {n}?"


FLOATING = {
    "past the last column": [HEADER[::2], *([ASKED, a, "", f"@{c}"] for c, a in PAIRS)],
    "over the question": [HEADER[::2], *([f"{ASKED}@{c}", a] for c, a in PAIRS)],
    "over a caption": [HEADER, *([ASKED, f"a flag@{c}", a] for c, a in PAIRS)],
    "after each table": [
        ["Question", "Answer", ""] * 2,
        *([x for c, a in PAIRS[n::3] for x in (ASKED, a, f"@{c}")] for n in range(3)),
    ],
    "before each table": [
        ["", "Question", "Answer"] * 2,
        *([x for c, a in PAIRS[n::3] for x in (f"@{c}", ASKED, a)] for n in range(3)),
    ],
    "answers beneath": [
        row for n, (c, a) in enumerate(PAIRS) for row in ([f"{n + 1}", asked(n), f"@{c}"], ["", a])
    ],
    "typed lines": [
        row for n, (c, a) in enumerate(PAIRS) for row in ([f"Q: {asked(n)}", f"@{c}"], [f"A: {a}"])
    ],
    "a board": [
        ["Flags", "Banners"],
        *([f"{asked(a)} A: {a}@{c}" for c, a in PAIRS[n::3]] for n in range(3)),
    ],
    "a sheet a category": {
        name: [HEADER, [ASKED, f"@{c}", a]]
        for name, (c, a) in zip(
            ["History", "Culture", "Nature", "Geography", "Sports", "Miscellaneous"],
            PAIRS,
            strict=True,
        )
    },
}


@pytest.mark.parametrize("shape", FLOATING)
def test_floating_anywhere_on_the_row(cli, shape):
    ran = imported(cli, workbook(FLOATING[shape]))
    assert (shown(), warned(ran)) == (fronts(6), {})


def test_pictures_of_answers(cli):
    files()
    rows = [
        [*HEADER, "Answer picture"],
        [ASKED, "@red", "Peru", "@lime"],
        [ASKED, "blue.png", "Chile@yellow"],
        ["What is the flag of Kenya like?", "", "@cyan"],
        ["What is the flag of Japan like?", "", "", "magenta"],
    ]
    imported(cli, workbook(rows))
    both = [("Peru", "red", "lime"), ("Chile", "blue", "yellow")]
    assert shown() == [*both, ("", None, "cyan"), ("", None, "magenta")]
    assert load_deck().questions[1].origin.locate("answer_picture").cell == "S!C3"


def test_answers_on_another_sheet(cli):
    questions = [["No", "Question"], *([f"{n + 1}", asked(n), f"@{COLOURS[n]}"] for n in range(3))]
    answers = [
        ["No", "Answer"],
        *([f"{n + 1}", COUNTRIES[n], f"@{COLOURS[n + 3]}"] for n in range(3)),
    ]
    imported(cli, workbook({"Questions": questions, "Answers": answers}))
    assert shown() == [(COUNTRIES[n], COLOURS[n], COLOURS[n + 3]) for n in range(3)]


def test_columns_can_be_named_or_turned_off(cli):
    files()
    write([[ASKED, "Peru", "red", "lime"]], ["Question", "Answer", "Flag", "Map"])
    imported(cli, "questions.csv", "--map", "picture=Flag", "--map", "answer_picture=D")
    assert shown() == [("Peru", "red", "lime")]
    imported(cli, workbook(ROUND), "--map", "picture=none", "--replace")
    assert {picture for _, picture, _ in shown()} == {None}


@pytest.mark.parametrize("options", [{"y_offset": -2}, {"y_offset": -25}, {"y_offset": 30}])
def test_a_picture_may_stick_out_of_its_row(cli, options):
    imported(cli, workbook(ROUND, **options))
    assert shown() == fronts(6)


@pytest.mark.parametrize("absolute", [False, True])
def test_pictures_far_taller_than_their_rows(cli, absolute):
    book = openpyxl.Workbook()
    book.active.append(HEADER)
    for row, (colour, country) in enumerate(PAIRS, 2):
        book.active.append([ASKED, None, country])
        at = XDRPoint2D(50 * 12700, (row - 1) * 15 * 12700)
        anchor = AbsoluteAnchor(at, XDRPositiveSize2D(9**7, 9**7)) if absolute else f"B{row}"
        book.active.add_image(Drawn(io.BytesIO(png(colour))), anchor)
    book.save("q.xlsx")
    imported(cli, "q.xlsx")
    assert shown() == fronts(6)


def test_what_is_not_used_is_named(cli):
    rows = [
        ["Flags", "@black"],
        [*HEADER, "Status"],
        [ASKED, "@red", "Peru", "", "@orange"],
        ["", "@cyan"],
        [ASKED, "@yellow", "Fiji", "draft"],
        [ASKED, "@lime@lime", "Chile"],
    ]
    ran = imported(cli, workbook({"S": rows, "Spare": [["@blue"]]}))
    assert shown() == fronts(2)
    said = warned(ran)
    assert (
        said.keys() == {"E3", "B4"}
        and "has one already" in said["E3"]
        and "no question" in said["B4"]
    )
    mentions = [line for line in ran.json["passed_over"] if "beside no question" in line]
    assert len(mentions) == 2 and "B1" in mentions[0] and "Spare" in mentions[1]


def test_merged_cells_share_their_words_and_their_picture(cli):
    with xlsxwriter.Workbook("q.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, HEADER)
        sheet.merge_range("A2:A3", ASKED)
        sheet.merge_range("B4:B5", "")
        sheet.write_column("A4", ["Whose flag is this?", "What is its capital?"])
        sheet.write_column("C2", ["Peru", "Chile", "Kenya", "Nairobi"])
        for cell, colour in zip(["B2", "B3", "B4"], COLOURS, strict=False):
            sheet.embed_image(cell, f"{colour}.png", {"image_data": io.BytesIO(png(colour))})
    imported(cli, "q.xlsx")
    assert shown() == [*fronts(3), ("Nairobi", "blue", None)]
    assert load_deck().questions[1].question == ASKED


def test_a_group_is_taken_apart(cli):
    def grouped(parts):
        text = parts["xl/drawings/drawing1.xml"].decode()
        members = "".join(
            re.sub(
                r"<a:off.*?</a:xfrm>",
                f'<a:off x="5" y="{n}07"/><a:ext cx="9" cy="90"/></a:xfrm>',
                x,
            )
            for n, x in enumerate(re.findall("<xdr:pic>.*?</xdr:pic>", text))
        )
        corners = "".join(
            f"<xdr:{end}><xdr:col>{column}</xdr:col><xdr:row>{row}</xdr:row></xdr:{end}>"
            for end, column, row in (("from", 1, 1), ("to", 2, 7))
        )
        scale = '<a:xfrm><a:chOff x="5" y="7"/><a:chExt cx="10" cy="600"/></a:xfrm>'
        group = f"{corners}<xdr:grpSp><xdr:grpSpPr>{scale}</xdr:grpSpPr>{members}</xdr:grpSp>"
        parts["xl/drawings/drawing1.xml"] = re.sub("<xdr:from>.*</xdr:pic>", group, text)

    imported(cli, patched(workbook(ROUND), grouped))
    assert shown() == fronts(6)


def test_wps_office(cli):
    def add(parts):
        parts["xl/media/a.png"] = png("red")
        parts["xl/cellimages.xml"] = (
            f'<cellImages xmlns="urn:wps" xmlns:r="{LINKS}"><cellImage><pic><nvPicPr>'
            '<cNvPr name="ID_1"/></nvPicPr><blipFill><blip r:embed="a"/></blipFill></pic>'
            "</cellImage></cellImages>"
        )
        parts["xl/_rels/cellimages.xml.rels"] = (
            '<Relationships><Relationship Id="a" Target="media/a.png"/></Relationships>'
        )

    with xlsxwriter.Workbook("q.xlsx") as book:
        sheet = book.add_worksheet()
        for row, cells in enumerate([HEADER, [ASKED, "", "Peru"], [ASKED, "", "Chile"]]):
            sheet.write_row(row, 0, cells)
        for row in (1, 2):
            call = f'DISPIMG("ID_{row}",1)'
            sheet.write_formula(row, 1, f"=_xlfn.{call}", None, f"={call}")
    ran = imported(cli, patched("q.xlsx", add))
    assert shown() == [("Peru", "red", None), ("Chile", "formula", None)] and "B3" in warned(ran)


def quartered(**options):
    image = Image.new("RGB", (800, 400), "red")
    for colour, box in {"lime": (400, 0, 800, 200), "blue": (0, 200, 400, 400)}.items():
        image.paste(colour, box)
    file = io.BytesIO()
    image.save(file, "PNG", **options)
    return file.getvalue()


def on_its_side():
    exif = Image.Exif()
    exif[0x0112] = 6
    return quartered(exif=exif)


def look():
    picture = load_deck().questions[0].picture
    image = pixels(picture, (80, 80))
    return picture.width, picture.height, colour_at(image, 0.1, 0.1), colour_at(image, 0.9, 0.1)


FRAMED = [
    ("<a:stretch>", '<a:srcRect l="50000" b="50000"/><a:stretch>', (400, 200, "lime", "lime")),
    ("<a:xfrm>", '<a:xfrm rot="5400000">', (400, 800, "blue", "red")),
    ("<a:xfrm>", '<a:xfrm flipH="1">', (800, 400, "lime", "red")),
]


def framed(old, new, data):
    name = patched(workbook(ROUND[:2], height=200), drawing(old, new))
    return patched(name, lambda parts: parts.update({"xl/media/image1.png": data}))


@pytest.mark.parametrize(("old", "new", "wanted"), FRAMED)
def test_crops_and_turns_are_honoured(cli, old, new, wanted):
    imported(cli, framed(old, new, quartered()))
    assert look() == wanted


def test_a_photo_that_the_sheet_set_upright_is_not_turned_again(cli):
    imported(cli, framed(*FRAMED[1][:2], on_its_side()))
    assert look() == FRAMED[1][2]


def test_unprintable_and_linked_pictures(cli):
    def change(parts):
        parts["xl/media/image1.png"] = b"\x01\0\0\0" + bytes(36) + b" EMF"
        del parts["xl/media/image2.png"]
        links = "xl/drawings/_rels/drawing1.xml.rels"
        outside = b'https://example.invalid/a.png" TargetMode="External'
        parts[links] = parts[links].replace(b"../media/image3.png", outside)

    ran = imported(cli, patched(workbook(ROUND[:4]), change))
    assert [fault for _, fault, _ in shown()] == ["kind", "damaged", "address"]
    assert list(warned(ran)) == ["B2", "B3", "B4"]


def test_ods_in_the_cell_and_on_the_page(cli):
    def frame(colour, y):
        data = b64encode(png(colour)).decode()
        return (
            f'<d:frame xmlns:d="urn:draw" x="2.4cm" y="{y}" width="1cm" height="1.8cm">'
            f"<image><binary-data>{data}</binary-data></image></d:frame>"
        )

    def row(country, inside=""):
        cells = ods_row(ASKED, "", country).replace("<text:p></text:p>", inside)
        return cells.replace("<table:table-row", '<table:table-row table:style-name="tall"')

    tall = (
        '<style:style style:name="tall" style:family="table-row">'
        '<style:table-row-properties style:row-height="2cm"/></style:style>'
    )
    rows = [
        ods_row(*HEADER),
        row("Peru", frame("red", "0cm").replace("2.4cm", "0cm")),
        row("Chile"),
    ]
    page = f"<table:shapes>{frame('lime', '2.4cm')}</table:shapes>"
    Path("q.ods").write_bytes(ods(page + "".join(rows), tall))
    imported(cli, "q.ods")
    assert shown() == fronts(2)


def test_as_libreoffice_saves_them(cli, tmp_path):
    names = [workbook(ROUND, "round.xlsx", y_offset=-2)]
    for n, (old, new, _) in enumerate(FRAMED):
        names.append(Path(framed(old, new, quartered(dpi=(150, 150)))).rename(f"framed{n}.xlsx"))
    office = [
        program("soffice"),
        f"-env:UserInstallation={(tmp_path / 'own').as_uri()}",
        "--headless",
    ]
    for kind, given in (("ods", names), ("xls", names[:1])):
        subprocess.run([*office, "--convert-to", kind, *given], check=True, capture_output=True)
    imported(cli, "round.ods")
    assert shown() == fronts(6)
    for n, (*_, wanted) in enumerate(FRAMED):
        imported(cli, f"framed{n}.ods", "--replace")
        assert look() == wanted
    ran = cli("import", "round.xls", "--replace")
    assert "not read from this kind of file" in " ".join(ran.text.split())


def test_a_damaged_drawing_is_named_and_the_cells_are_read(cli):
    ran = imported(cli, patched(workbook(ROUND), drawing("<xdr:row>", "<xdr:row>x")))
    assert len(shown()) == 6 and "that part of the file is damaged" in ran.out
