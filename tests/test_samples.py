import csv
import runpy
import zipfile
from collections import Counter
from io import BytesIO
from pathlib import Path

import pytest
from openpyxl import load_workbook
from openpyxl.cell.rich_text import CellRichText
from PIL import Image, ImageChops, ImageStat

SAMPLES = Path(__file__).parent.parent / "samples"
NAMES = ["moot", "maailmatrivia", "faulty", "suomi", "picture-round"]


def text_rows(name):
    with (SAMPLES / f"{name}.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.reader(file))


def with_italics_quoted(value):
    if isinstance(value, CellRichText):
        return "".join(f"“{p}”" if not isinstance(p, str) and p.font.i else str(p) for p in value)
    return "" if value is None else str(value)


@pytest.mark.parametrize("name", NAMES)
def test_a_workbook_matches_its_text(name):
    sheet = load_workbook(SAMPLES / f"{name}.xlsx", rich_text=True).active
    assert [list(map(with_italics_quoted, row)) for row in sheet.values] == text_rows(name)


def test_the_build_does_not_depend_on_the_clock():
    built = runpy.run_path(str(SAMPLES / "build.py"))["workbook"]("faulty")
    assert {part.date_time[:3] for part in zipfile.ZipFile(BytesIO(built)).filelist} == {
        (2026, 1, 1)
    }
    assert str(load_workbook(BytesIO(built)).properties.modified) == "2026-01-01 00:00:00"


def test_the_samples_are_evenly_spread():
    assert Counter(row[0] for row in text_rows("moot")[1:]) == {str(n): 12 for n in range(1, 13)}
    spread = Counter((row[0], row[3]) for row in text_rows("maailmatrivia")[1:])
    assert list(spread.values()) == [12] * 18


@pytest.mark.parametrize(
    ("name", "cards"), [("moot", 144), ("maailmatrivia", 36), ("suomi", 12), ("picture-round", 18)]
)
def test_the_good_samples_pass_a_strict_audit(cli, name, cards):
    assert f"{cards} cards" in cli("import", SAMPLES / f"{name}.xlsx").out
    audit = cli("audit", "--strict")
    assert audit.status == 0, audit.text


@pytest.mark.parametrize(("name", "language"), [("suomi", "fi"), ("picture-round", "en")])
def test_the_finnish_deck_and_the_picture_round_print_with_no_warning(cli, name, language):
    printed = cli("print", "deck", SAMPLES / f"{name}.xlsx", "--strict", "--json")
    assert (printed.status, printed.json["language"]) == (0, language), printed.text


def test_the_script_draws_every_picture_of_the_picture_round():
    script = runpy.run_path(str(SAMPLES / "draw.py"))
    named = {Path(cell).stem for row in text_rows("picture-round")[1:] for cell in row[4:] if cell}
    assert named == set(script["DRAWINGS"]) == {path.stem for path in SAMPLES.glob("pictures/*")}
    with Image.open(SAMPLES / "pictures/halves.png") as stored:
        change = ImageChops.difference(
            stored.convert("L"), script["picture"]("halves").convert("L")
        )
    assert ImageStat.Stat(change).mean[0] < 2


def test_the_faulty_sample_shows_off_the_checks(cli):
    refused = cli("import", SAMPLES / "faulty.xlsx", "--json")
    errors = [f["cells"] for f in refused.json["findings"] if f["severity"] == "error"]
    assert (refused.status, sorted(errors)) == (1, [["Questions!A13"], ["Questions!C10"]])
    cli("import", SAMPLES / "faulty.xlsx", "--skip-invalid")
    kinds = {finding["kind"] for finding in cli("audit", "--json").json["findings"]}
    assert kinds >= {"duplicate", "conflict", "giveaway", "no-choices", "garbled"}
