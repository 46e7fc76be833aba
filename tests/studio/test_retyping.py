"""Pending edits are laid over a workbook's cells just as reading the edited file would."""

import random

import pytest
from openpyxl import Workbook
from openpyxl.styles import Font

from cardsmith.ingest.read import read_book
from cardsmith.model.fixes import Edit
from cardsmith.model.places import Location
from cardsmith.project.desk import view
from tests.mend.writers import WORDS, WRITERS, random_table

TEXTS = [*WORDS, "", " ", "12", " two  spaces ", "two\nlines", "hy\xadphen", "e\u0301", "_x0041_"]


@pytest.mark.parametrize("name", WRITERS)
@pytest.mark.parametrize("seed", range(2))
def test_plain_edits_need_no_second_reading(tmp_path, monkeypatch, name, seed):
    data = WRITERS[name](random_table(rng := random.Random(seed)))
    path, readings = tmp_path / name, []
    saved = view.Sheets((path,), (read_book(path, data=data),), {name: data})
    monkeypatch.setattr(view, "read_book", lambda *a, **k: readings.append(1) or read_book(*a, **k))
    cells = [Location(name, "Q & A", row, column) for row in range(1, 15) for column in "ABCD"]
    for at in cells:
        edited = saved.with_edits([Edit(at, saved.held(at), rng.choice(TEXTS))])
        [laid], read = edited.books, read_book(path, data=edited.content[name])
        assert (laid.sheets, laid.findings) == (read.sheets, read.findings)
    assert len(readings) < len(cells) - 5


def test_figures_in_the_symbol_font_only_look_plain(tmp_path):
    book, path = Workbook(), tmp_path / "q.xlsx"
    book.active.cell(1, 1, "3.14").font = Font(name="Symbol")
    book.save(path)
    saved = view.Sheets((path,), (read_book(path),), {path.name: path.read_bytes()})
    [laid] = saved.with_edits([Edit(Location(path.name, "Sheet", 1, "A"), "3.14", "p")]).books
    assert laid.sheets[0].rows[0].cells[0].text == "π"
