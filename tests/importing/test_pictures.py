"""Picture files: finding them, refusing them, keeping them with the deck, and importing again."""

import json
import os
import shutil
import unicodedata
from pathlib import Path

import pytest
from PIL import Image

from cardsmith import CardsmithError, load_deck
from cardsmith.ingest import read
from cardsmith.ingest.pictures import load
from cardsmith.model.wording import wording_mark
from cardsmith.project.project import Project
from tests.importing.pictured import (
    ASKED,
    COLOURS,
    COUNTRIES,
    files,
    fronts,
    png,
    shown,
    warned,
    workbook,
)
from tests.importing.sheets import stored, write
from tests.test_picture_files import png_that_claims

HEADER = ["Question", "Picture", "Answer"]


def flags(count=4, asked=ASKED):
    return [[asked, f"{COLOURS[n]}.png", COUNTRIES[n]] for n in range(count)]


def imported(cli, rows, *options, header=HEADER):
    ran = cli("import", write(rows, header), "--json", *options)
    assert ran.status == 0, ran.text
    return ran


def ids():
    return {q["answer"]: q["id"] for q in stored()["questions"]}


def copies():
    return {path.name: path.read_bytes() for path in Path("deck.pictures").glob("*")}


@pytest.mark.parametrize(
    "name",
    [
        "Liput/Åland.png",
        r"Liput\Åland.png",
        "liput/åLAND.PNG",
        "Liput/Åland",
        '"./Liput/Åland.png"',
    ],
)
def test_names_are_matched_as_on_any_system(cli, name):
    Path("Liput").mkdir()
    Path(unicodedata.normalize("NFD", "Liput/Åland.png")).write_bytes(png("red"))
    imported(cli, [[ASKED, name, "Peru"]])
    assert shown() == fronts(1)


def test_backslashes_in_names_are_no_escapes(cli):
    Path("p").mkdir()
    for name in ("netherlands", "nicaragua", "new-zealand"):
        Path(f"p/{name}.png").write_bytes(png("red"))
    imported(cli, [[ASKED, f"p\\{path.name}", path.stem] for path in Path("p").iterdir()])
    assert [colour for _, colour, _ in shown()] == ["red"] * 3


def test_each_fault_is_a_warning_at_its_cell_and_is_kept(cli, tmp_path, monkeypatch):
    files("red")
    files("red", "lime", folder="sheet/more")
    monkeypatch.chdir("sheet")
    Path("cut.png").write_bytes(png("red")[:200])
    Path("vast.png").write_bytes(png_that_claims(20_000, 20_000))
    Path("heavy.png").touch()
    os.truncate("heavy.png", 101 << 20)
    Path("drawn.svg").write_text("<svg/>")
    Path("more/red.jpg").write_bytes(png("red", kind="JPEG"))
    Path("link.png").symlink_to(tmp_path / "red.png")
    Path("up").symlink_to(tmp_path)
    os.mkfifo("pipe.png")
    faults = {
        "lime.png": "missing",
        "pipe.png": "missing",
        "more": "missing",
        "more/red": "several",
        "cut.png": "damaged",
        "vast.png": "huge",
        "heavy.png": "huge",
        "drawn.svg": "kind",
        "https://example.invalid/a.png": "address",
        **dict.fromkeys(["../red.png", r"more\..\..\red.png", "link.png", "up/red.png"], "outside"),
        **dict.fromkeys([str(tmp_path / "red.png"), r"C:\Photos\red.png"], "outside"),
    }
    rows = [[ASKED, name, f"Land {n}"] for n, name in enumerate(faults)]
    said = warned(imported(cli, rows))
    assert [fault for _, fault, _ in shown()] == list(faults.values())
    assert list(said) == [f"B{n + 2}" for n in range(len(faults))]
    assert 'Did you mean "more/lime.png"?' in said["B2"] and not copies()
    assert warned(cli("audit", "--json")).keys() == said.keys()
    ran = cli("print", "deck", "--json")
    assert ran.status == 1 and warned(ran).keys() == said.keys()


def test_a_tiny_picture_is_used_with_a_warning(cli):
    Path("red.png").write_bytes(png("red", (60, 40)))
    rows = [*flags(1), ["What is the capital of Peru?", "n/a", "Lima"]]
    assert "60 x 40" in warned(imported(cli, rows))["B2"]
    assert shown() == [*fronts(1), ("Lima", None, None)]


def test_the_deck_carries_small_copies(cli, tmp_path, monkeypatch):
    files("lime")
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "Private camera"
    Image.effect_noise((2400, 1800), 40).save("photo.jpg", exif=exif)
    ran = cli("import", write([[ASKED, "photo.jpg", "Peru"], *flags(2)[1:]], HEADER))
    assert "folder deck.pictures holds its 2 pictures" in ran.out
    photo = stored()["questions"][0]["picture"]
    assert photo == {"name": "photo.jpg", "digest": photo["digest"], "width": 1800, "height": 2400}
    with Image.open(f"deck.pictures/{photo['digest']}.jpg") as copy:
        assert (copy.size, copy.mode, dict(copy.getexif())) == ((1200, 1600), "L", {})
    (tmp_path / "other").mkdir()
    shutil.copy("deck.json", "other/renamed.json")
    monkeypatch.chdir("other")
    ran = cli("print", "deck", "renamed.json", "--json")
    assert ran.status == 1 and "Put the folder renamed.pictures" in warned(ran)["B2"]
    shutil.copytree(tmp_path / "deck.pictures", "deck.pictures")
    assert shown("renamed.json")[1] == fronts(2)[1]


def test_unchanged_pictures_are_not_decoded_but_damaged_copies_are_made_again(cli, monkeypatch):
    files()
    imported(cli, flags())
    before, made = (Path("deck.json").read_bytes(), copies()), []
    copy = load.print_copy
    monkeypatch.setattr(load, "print_copy", lambda *given: made.append(1) or copy(*given))
    name, data = min(copies().items())
    Path("deck.pictures", name).write_bytes(data[:-20])
    imported(cli, flags())
    assert (Path("deck.json").read_bytes(), copies()) == before and len(made) == 1


def test_only_copies_that_nothing_needs_are_swept(cli):
    files()
    imported(cli, flags(6))
    own = Path("deck.pictures", "0" * 20 + ".png")
    own.write_bytes(png("red"))
    imported(cli, flags(5))
    assert len(copies()) == 6 and own.exists()
    shutil.copy("deck.json", "old.json")
    imported(cli, flags(4))
    assert shown("old.json") == fronts(5)
    Path("old.json").unlink()
    Path("red.png").unlink()
    imported(cli, flags(4))
    assert len(copies()) == 6


@pytest.mark.parametrize("digest", ["../../red", "/red", "", "A" * 20])
def test_a_deck_file_cannot_point_elsewhere(cli, digest):
    files()
    imported(cli, flags(1))
    deck = stored()
    deck["questions"][0]["picture"]["digest"] = digest
    Path("deck.json").write_text(json.dumps(deck))
    with pytest.raises(CardsmithError, match=r"picture\.digest"):
        load_deck()


@pytest.mark.parametrize("asked", [ASKED, ""])
def test_the_same_words_with_another_picture_are_another_question(cli, asked):
    files()
    rows = flags(7, asked)
    imported(cli, rows[:6])
    before = ids()
    rows[1][2] = "Republic of Chile"
    Path("blue.png").write_bytes(png("orange"))
    Path("yellow.png").rename("japan.png")
    rows[3][1] = "japan.png"
    changes = imported(cli, rows[:0:-1]).json["changes"]
    assert (changes["added"], changes["removed"]) == (["q7"], ["q1"])
    assert sorted(changes["changed"]) == ["q2", "q3"] and changes["changed_cards"] == [2, 3]
    assert all(ids()[country] == before[country] for country in COUNTRIES[2:6])


def test_the_same_answer_too_is_told_by_its_picture(cli):
    files()
    rows = [["Is this a flag?", f"{colour}.png", "Yes"] for colour in COLOURS]
    imported(cli, rows)
    imported(cli, rows[:0:-1])
    assert [q["id"] for q in stored()["questions"]] == [f"q{n}" for n in range(8, 1, -1)]


def test_a_deck_from_before_pictures_keeps_its_ids_and_cards(cli):
    files()
    imported(cli, [row[::2] for row in flags(6)], header=HEADER[::2])
    before = ids(), stored()["cards"]
    imported(cli, flags(6)[::-1])
    assert (ids(), stored()["cards"]) == before and shown() == fronts(6)[::-1]


@pytest.mark.parametrize("asked", [ASKED, ""])
def test_results_stay_with_the_picture_that_was_seen(cli, asked):
    files()
    imported(cli, flags(asked=asked))
    seen = [
        [
            "Tester",
            q.id,
            q.question,
            q.answer,
            "right",
            wording_mark(q.question, q.answer, q.picture),
        ]
        for q in load_deck().questions
    ]
    write(seen, ["tester", "id", "question", "answer", "result", "wording"], "results.csv")
    imported(cli, flags(asked=asked), "--results", "results.csv")
    for colour, counted in (("orange", 3), ("red", 4)):
        Path("red.png").write_bytes(png(colour))
        imported(cli, flags(asked=asked))
        assert len(load_deck().tallies) == counted


def test_one_step_writes_no_copies_and_a_changed_picture_reprints_its_card(cli):
    files()
    write([*flags(), [ASKED, "later.png", "Fiji"]], HEADER)
    watched = {path.name for path in Project("questions.csv").open().pictures}
    assert watched == {"red.png", "lime.png", "blue.png", "yellow.png", "later.png"}
    assert cli("print", "deck", write(flags(), HEADER)).status == 0
    assert not Path("deck.pictures").exists()
    Path("blue.png").write_bytes(png("orange"))
    ran = cli(
        "print", "deck", "questions.csv", "--since", "deck.printed.json", "-o", "b.pdf", "--json"
    )
    assert ran.json["cards"] == [3]


def test_an_exported_workbook_comes_back_with_the_same_pictures(cli):
    Path("red.png").write_bytes(png("red", (2400, 1600)))
    imported(cli, flags(1))
    assert cli("export", "xlsx", "-o", "out.xlsx").status == 0
    changes = cli("import", "out.xlsx", "--json").json["changes"]
    assert not any(changes.values()) and shown() == fronts(1)


def test_a_large_workbook_is_left_on_the_disk(cli, monkeypatch):
    monkeypatch.setattr(read, "_MOST_HELD", 100)
    name = workbook([HEADER, [ASKED, "@red", "Peru"]])
    assert read.read_book(Path(name)).archive == Path(name)
    assert shown(name) == fronts(1)


def test_cells_with_no_role_are_kept_and_change_nothing(cli):
    header = ["Question", "Answer", "Author"]
    imported(cli, [[ASKED, "Peru", "Class 5"]], header=header)
    changes = imported(cli, [[ASKED, "Peru", "Class 6"]], header=header).json["changes"]
    assert load_deck().questions[0].extra == (("Author", "Class 6"),) and not changes["changed"]
