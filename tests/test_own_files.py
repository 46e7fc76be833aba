"""The slips that people make in a style, game, language or settings file."""

import re
from pathlib import Path

import pytest
from PIL import Image

from tests.decks import plain_deck, save

STYLE, GAME = "print deck --style own.toml", "print board --game own.toml"
CATEGORIES = '[[categories]]\nname = "Art"\n[[categories]]\nname = "Sport"\n'


@pytest.fixture
def run(cli):
    save(plain_deck("moot", 1))
    Path("pics").mkdir()
    for name in ("logo", "back", "front"):
        Image.new("RGB", (900, 1200), "teal").save(f"pics/{name}.png")

    def with_file(command, text, name="own.toml"):
        Path(name).write_text(text)
        return cli(*command.split())

    return with_file


@pytest.mark.parametrize(
    ("command", "tables", "line"),
    [
        (STYLE, '[colours]\nink = "#000"\n', 'logo = "pics/logo.png"'),
        (STYLE, '[colours]\nground = "#123"\n', "format = 2"),
        (STYLE, '[labels]\ntitle = "Ours"\n', 'copyright = "Ours"'),
        (STYLE, '[labels]\ntitle = "Ours"\n', "hyphenate = false"),
        (STYLE, '[icons]\nred = "star"\n', 'motif = "fans"'),
        (STYLE, '[fonts]\nfamily = "FiraGO"\n', 'base = "quiet"'),
        (STYLE, "[faces.single-front]\nquestion.y = 20\n", 'back_art = "pics/back.png"'),
        (STYLE, '[faces.single-front.question]\nalign = "left"\n', 'base = "quiet"'),
        (STYLE, "[measures]\nlower = 1\n", 'logo = "pics/logo.png"'),
        (GAME, CATEGORIES, 'title = "Ours"'),
        (GAME, CATEGORIES, 'name = "ours"'),
        (GAME, CATEGORIES, "players = 3"),
        (GAME, "[board]\ntarget = 30\n", 'rules = "moot"'),
        ("print deck --language own.toml", '[labels]\nanswer = "Risposta"\n', 'code = "it"'),
    ],
)
def test_a_line_for_the_whole_file_that_stands_below_a_table(run, command, tables, line):
    ran = run(command, f"{tables}\n{line}\n")
    assert ran.status == 1 and "above the first" in " ".join(ran.err.split()), ran.text
    assert line.split()[0] in ran.err
    assert run(command, f"{line}\n{tables}").status == 0


def test_a_table_may_have_a_key_of_its_own_that_the_file_has_too(run):
    ran = run(GAME, CATEGORIES + "[[categories]]\nname = 5")
    assert "must be text" in ran.err


def test_settings_under_a_heading(run):
    ran = run("print deck", '[print]\npaper = "letter"\n', "cardsmith.toml")
    assert "Delete the line [print]" in ran.err


@pytest.mark.parametrize(
    "path", [r"pics\logo.png", r"pics\back.png", r".\pics\front.png", r"Users\..\pics\logo.png"]
)
def test_backslashes_in_double_quotes(run, path):
    Path("Users").mkdir()
    ran = run(STYLE, f'format = 2\nback_art = "{path}"  # ours\n')
    assert "line 2" in ran.err and "backslash" in ran.err
    assert run(STYLE, re.search('back_art = ".*"', ran.err)[0]).status == 0


def test_escapes_that_are_meant_stay(run):
    Path("pics/logo.png").rename("é.png")
    text = 'logo = "\\u00e9.png"\ncopyright = "Us\\nus.org"\n# logo = "pics\\back.png"'
    assert run(STYLE, text).status == 0
