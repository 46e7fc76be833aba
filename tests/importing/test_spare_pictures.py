"""A column headed Image that holds no pictures stops only the questions that need one."""

import pytest

from tests.importing.pictured import files, shown
from tests.importing.sheets import kinds, write

HEADER = ["Question", "Answer", "Image"]
PLAIN = [
    ["What is the capital of Peru?", "Lima"],
    ["This metal is liquid in a warm room", "Mercury"],
]
ADDRESS = "https://example.invalid/a.png"


def printed(cli, rows, *options):
    return cli("print", "deck", write(rows, HEADER), "--json", *options)


@pytest.mark.parametrize("text", [ADDRESS, "a city at dusk", "/tba", "#N/A", "=IMAGE(A1)"])
def test_plain_questions_are_printed_with_a_warning(cli, text):
    rows = [[*row, text] for row in PLAIN]
    ran = printed(cli, rows)
    warning = kinds(ran)["picture"]
    assert (ran.status, warning["severity"], warning["cells"]) == (0, "warning", ["C2", "C3"])
    assert "picture" not in kinds(printed(cli, rows, *warning["fixes"][0]["options"]))


def test_an_empty_column_is_nothing(cli):
    ran = printed(cli, [[*row, ""] for row in PLAIN])
    assert ran.status == 0 and "picture" not in kinds(ran)


@pytest.mark.parametrize(
    "rows",
    [
        [["What is the capital of Chile?", "Santiago", "santiago.png"]],
        [["Whose flag is this?", "Chile", ADDRESS]],
        [["Which bird is in the picture?", "A wren", "wren"]],
        [["Name the bird", bird, ADDRESS] for bird in ("Wren", "Rook")],
        [["", "Chile", ADDRESS]],
        [["What is the colour of blood?", "Red", "red"], ["What is a lemon?", "Sour", "lemmon"]],
    ],
)
def test_a_wanted_picture_still_stops_the_print(cli, rows):
    files("red")
    ran = printed(cli, [*([*row, ""] for row in PLAIN), *rows])
    assert ran.status == 1 and kinds(ran)["picture"]["cells"][-1] in ("C4", "C5")


def test_a_column_named_by_the_editor_is_meant(cli):
    assert printed(cli, [[*row, ADDRESS] for row in PLAIN], "--map", "picture=C").status == 1


def test_files_beside_addresses_are_kept(cli):
    files("red")
    ran = cli("import", write([[*PLAIN[0], "red.png"], [*PLAIN[1], ADDRESS]], HEADER), "--json")
    assert shown() == [("Lima", "red", None), ("Mercury", None, None)]
    assert not kinds(ran)["picture"].get("fixes")
