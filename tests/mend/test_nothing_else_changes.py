"""Random edits to workbooks from several writers, read back by other code than wrote them."""

import csv
import io
import random
import zipfile
from xml.etree import ElementTree

import pytest
from openpyxl import load_workbook

from cardsmith.ingest.read import read_book
from cardsmith.model.places import column_letter
from tests.mend.writers import WORDS, WRITERS, edited, random_table, text_of
from tests.readers.files import cells, saved_by_libreoffice, unzipped

pytestmark = pytest.mark.filterwarnings("ignore:Sparkline")  # which openpyxl cannot read
SHEET = "Q & A"
ADDED = [*WORDS, "_x0041_", "two\nlines", "two  spaces"]


def random_edits(rng, table, grows):
    """New texts by (row, column). A run that is in italics is never touched."""
    edits = {}
    for row, column in rng.sample([(r, c) for r in range(2, len(table) + 1) for c in range(4)], 14):
        value = table[row - 1][column]
        if isinstance(value, int):
            edits[row, column] = str(value + 20)
        else:
            last = text_of(value).removesuffix("end") + " " + rng.choice(ADDED) + " fin"
            edits[row, column] = last if value else rng.choice(ADDED)
    if grows:
        edits |= {(1, 4): "Status", (rng.randint(2, len(table)), 4): "Cut"}
        for row in (len(table) + 1, len(table) + 2):
            edits |= {(row, 0): "7", (row, 1): f"New {row}?", (row, 2): "=A1"}
    return edits


def italics(cell):
    return "".join("".join(cell.text[s.start : s.end] for s in cell.emphasis if s.italic).split())


def check_only_those_changed(path, new, edits):
    before, after = read_book(path), read_book(path, data=new)
    assert after.sheets[1:] == before.sheets[1:]
    old, now = cells(before), cells(after)
    named = {f"{column_letter(column)}{row}": text for (row, column), text in edits.items()}
    assert {n: c for n, c in now.items() if c.text and n not in named} == {
        n: c for n, c in old.items() if c.text and n not in named
    }
    for name, text in named.items():
        assert now[name].text.split() == text.split()
        if name in old and old[name].text:
            assert (italics(now[name]), now[name].fill) == (italics(old[name]), old[name].fill)
            assert (now[name].value is None) == (old[name].value is None)


def changed_parts(old, new):
    """Their names. The others must be the very same, packed alike and in the same order."""
    listed = [zipfile.ZipFile(io.BytesIO(data)).infolist() for data in (old, new)]
    assert [[(p.filename, p.compress_type, p.date_time) for p in each] for each in listed[1:]] == [
        [(p.filename, p.compress_type, p.date_time) for p in listed[0]]
    ]
    before, after = unzipped(old), unzipped(new)
    changed = {name for name in before if before[name] != after[name]}
    for name in changed:
        ElementTree.fromstring(after[name])
    return changed


def check_workbook(path, table, rng, grows):
    edits = random_edits(rng, table, grows)
    old, new = path.read_bytes(), edited(path, SHEET, edits)
    check_only_those_changed(path, new, edits)
    changed = changed_parts(old, new)
    if path.suffix == ".ods":
        assert changed == {"content.xml"}
        assert new[30:38] == b"mimetype" and b"opendocument.spreadsheet" in new[38:90]
        assert len(new) < len(old) + 2000
        for kept in (b"Check this", b"<text:bookmark", b"<draw:frame"):
            assert unzipped(new)["content.xml"].count(kept) >= unzipped(old)["content.xml"].count(
                kept
            )
        return new, edits
    allowed = {"xl/workbook.xml", "xl/tables/table1.xml"} if grows else set()
    assert len(changed - allowed) == 1
    if path.suffix == ".xlsx":
        was, now = (load_workbook(io.BytesIO(data))[SHEET] for data in (old, new))
        for cell in (cell for row in was for cell in row):
            assert now[cell.coordinate].style_id == cell.style_id
            assert bool(now[cell.coordinate].comment) == bool(cell.comment)
        assert all(now.cell(row, column + 1).data_type != "f" for row, column in edits)
    return new, edits


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("name", WRITERS)
def test_only_the_named_cells_change(tmp_path, name, seed):
    table = random_table(rng := random.Random(seed))
    (path := tmp_path / name).write_bytes(WRITERS[name](table))
    check_workbook(path, table, rng, grows=seed % 2)


def test_libreoffice_opens_the_results_and_its_own_files_are_kept_too(tmp_path, profile):
    table = random_table(rng := random.Random(1))
    paths = [tmp_path / name for name in WRITERS]
    for path in paths:
        path.write_bytes(WRITERS[path.name](table))
    for kind in ("xlsx", "ods"):
        (saved,) = saved_by_libreoffice(paths[:1], kind, profile)
        paths.append(saved.rename(tmp_path / f"own-{kind}.{kind}"))
    meant = {}
    for path in paths:
        new, meant[path.stem] = check_workbook(path, table, rng, grows=True)
        path.write_bytes(new)
    for path, seen in zip(paths, saved_by_libreoffice(paths, "ods", profile), strict=True):
        ours, theirs = (cells(read_book(each)) for each in (path, seen))
        assert {n: (c.text, italics(c)) for n, c in theirs.items() if c.text} == {
            n: (c.text, italics(c)) for n, c in ours.items() if c.text
        }, path.name


@pytest.mark.parametrize("seed", range(24))
def test_a_csv_keeps_its_dialect_and_every_other_byte(tmp_path, seed):
    table = random_table(rng := random.Random(seed))
    encoding = ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"][seed % 5]
    dialect = {
        "delimiter": rng.choice(",;\t|"),
        "lineterminator": rng.choice(["\n", "\r\n"]),
        "quoting": csv.QUOTE_ALL,
    }

    def stored(rows):
        csv.writer(text := io.StringIO(), **dialect).writerows(rows)
        return text.getvalue().encode(encoding)

    rows = [[*map(text_of, row)] for row in table]
    (path := tmp_path / "q.csv").write_bytes(stored(rows))
    edits = random_edits(rng, table, grows=seed % 2)
    rows += [[] for _ in range(2 * (seed % 2))]
    rows = [(row + [""] * 5)[: 4 + seed % 2] for row in rows]
    for (row, column), text in edits.items():
        guarded = text[0] in "=-" and not rows[row - 1][column].startswith(("=", "-"))
        rows[row - 1][column] = " " * guarded + text
    assert edited(path, None, edits) == stored(rows)
