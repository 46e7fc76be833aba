"""No output takes the place of another kind of file that the editor keeps."""

import shutil
from pathlib import Path

import pytest

from cardsmith.project.desk.desk import Desk
from cardsmith.project.desk.shelf import project_at

QUESTION = "Which cafÃ© did Sartre write his longest books in?"
ANSWER = "The one by the church of Saint-Germain"


@pytest.fixture(autouse=True)
def _printed(cli):
    Path("q.csv").write_text(f"Question,Answer\n{QUESTION},{ANSWER}\n", encoding="utf-8")
    assert cli("import", "q.csv").status == cli("print", "deck").status == 0


def contents():
    return {path: path.read_bytes() for path in Path().iterdir()}


@pytest.mark.parametrize(
    "command",
    [
        "import q.csv -o deck.printed.json",
        "import q.csv --replace -o first-box.json",
        "import q.csv -o next.printed.json",
        "import q.csv -o link.json",
        "audit --html table.html",
        "export playtest -o table.html",
        "fix q.csv --safe -o results.csv",
    ],
)
def test_a_file_of_another_kind_is_left_and_another_name_works(cli, command):
    shutil.copy("deck.printed.json", "first-box.json")
    Path("link.json").symlink_to("deck.printed.json")
    Path("table.html").write_text("<table><tr><th>Question<th>Answer<tr><td>Who hoots?<td>Owls")
    rows = f"tester,id,question,answer,result\nAnn,q1,{QUESTION},{ANSWER},right\n"
    Path("results.csv").write_text(rows, encoding="utf-8")
    before, (*words, name) = contents(), command.split()
    ran = cli(*words, name)
    assert ran.status == 1 and "another name with" in " ".join(ran.err.split())
    assert contents() == before
    for _ in range(2):
        assert cli(*words, f"new{Path(name).suffix}").status == 0


def test_a_record_can_stand_in_for_a_lost_deck_file(cli):
    shutil.copy("deck.printed.json", "deck.json")
    assert cli("import").status == 0


def test_the_studio_opens_a_record_as_its_spreadsheet(tmp_path):
    record = tmp_path / "deck.printed.json"
    before, desk = record.read_bytes(), Desk(project_at(record))
    desk.save()
    assert record.read_bytes() == before and desk.deck_file.name == "deck.json"
