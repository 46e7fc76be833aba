from pathlib import Path

import pytest

from tests.importing.sheets import kinds, stored, trivia, write


def faulty():
    rows = trivia(3)
    rows[0][2] = ""
    rows[4][0] = "Cultrue"
    rows[7][1:] = rows[10][1:] = ["Which river flows through Glasgow?", "The Clyde"]
    return write(rows)


def test_every_problem_comes_in_one_pass_and_the_deck_is_untouched(cli):
    cli("import", write(trivia(3)))
    before = Path("deck.json").read_bytes()
    ran = cli("import", faulty(), "--json")
    assert (ran.status, Path("deck.json").read_bytes()) == (1, before)
    errors = {c for f in ran.json["findings"] if f["severity"] == "error" for c in f["cells"]}
    assert errors == {"C2", "A6"}
    assert kinds(ran)["duplicate"]["cells"] == ["B9", "B12"]


def test_skip_invalid_imports_the_rest_and_lists_what_it_left(cli):
    ran = cli("import", faulty(), "--skip-invalid")
    assert (ran.status, len(stored()["questions"])) == (0, 16)
    assert all(part in ran.out for part in ("C2", "A6", "2 rows with errors"))
    assert cli("import", "questions.csv").status == 0
    assert cli("import", "questions.csv", "--no-skip-invalid").status == 1


def test_strict_refuses_warnings(cli):
    rows = trivia(2)
    rows[1][1:] = rows[0][1:]
    assert cli("import", write(rows), "--strict").status == 1
    assert not Path("deck.json").exists()
    assert cli("import", "questions.csv").status == 0


@pytest.mark.parametrize("content", ['{"name": "mine"}', "[1, 2]", "notes", '{"format": 2}'])
def test_a_file_that_is_not_a_deck_is_never_overwritten(cli, content):
    Path("deck.json").write_text(content)
    assert cli("import", write(trivia(1)), "--replace").status == 1
    assert Path("deck.json").read_text() == content


def test_the_spreadsheet_is_never_overwritten(cli):
    before = Path(write(trivia(1))).read_bytes()
    assert cli("import", "questions.csv", "-o", "questions.csv").status == 1
    assert Path("questions.csv").read_bytes() == before


def test_long_lists_are_capped_on_screen_and_whole_in_json(cli):
    rows = trivia(20)
    for row in rows[20:]:
        row[2] = ""
    assert len(cli("import", write(rows)).text.splitlines()) < 20
    found = cli("import", "questions.csv", "--json").json["findings"]
    assert len({cell for f in found if f["severity"] == "error" for cell in f["cells"]}) == 100


@pytest.mark.parametrize("wrong", [["--map", "question"], ["--game", "chess"], ["--nonsense"]])
def test_a_wrong_call_exits_2_with_one_json_object(cli, wrong):
    ran = cli("import", write(trivia(1)), *wrong, "--json")
    assert (ran.status, ran.json["ok"]) == (2, False)


@pytest.mark.parametrize("options", [[], ["--skip-invalid"]])
def test_among_several_files_a_cell_is_named_with_its_file(cli, options):
    rows = trivia(1, 2)
    rows[0][2] = ""
    ran = cli("import", write(trivia(1), name="a.csv"), write(rows, name="b.csv"), *options)
    assert ran.text.count("b.csv C2") == 1
