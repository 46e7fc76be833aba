"""Control characters in a user's files break no job, and never reach the terminal."""

import json
from pathlib import Path

import pytest

import cardsmith
from tests.importing.sheets import moot, stored, write

HEADER = ["Roll", "Question", "Answer"]


@pytest.mark.parametrize("name", [r"a\u0000.png", r"a\u0000/b.png"])
@pytest.mark.parametrize(
    "line", ['logo = "{}"', 'back_art = "{}"', 'fonts.bold = "{}"', 'fonts.fallback = ["{}"]']
)
def test_a_nul_in_a_file_that_a_style_names(cli, line, name):
    Path("mine.toml").write_text(line.format(name))
    ran = cli("print", "deck", write(moot(4), HEADER), "--style", "mine.toml")
    assert ran.status == 1 and "There is no file a" in ran.err and "\0" not in ran.err


@pytest.mark.parametrize(
    "options", [{"files": ["a\0.csv"]}, {"folders": {"questions.csv": "a\0"}}, {"game": "\0.toml"}]
)
@pytest.mark.parametrize(
    "job", ["import", "print proof", "print deck questions.csv", "export anki", "export xlsx"]
)
def test_a_nul_in_a_file_that_a_deck_names(cli, options, job):
    cli("import", write(moot(4), HEADER))
    deck = stored()
    deck["options"] |= options
    Path("deck.json").write_text(json.dumps(deck))
    for _ in range(2):  # the second meets the output of the first
        assert "\0" not in cli(*job.split()).text


@pytest.mark.parametrize("key", ["deck", "output"])
@pytest.mark.parametrize("job", ["print_deck", "print_all", "export_anki", "export_png"])
def test_a_nul_in_a_name_that_a_program_gives(cli, job, key):
    cli("import", write(moot(4), HEADER))
    with pytest.raises(cardsmith.CardsmithError, match="There is no file a"):
        getattr(cardsmith, job)(**{key: "a\0.pdf"})


@pytest.mark.parametrize("mark", "\u202a\u202b\u202d\u202e\u2066\u2067\u2068")
def test_no_question_turns_the_terminals_text_round(cli, mark):
    cli("import", write([[1, "Which river flows MARK through Glasgow?", "The Clyde"]] * 2, HEADER))
    deck = Path("deck.json")
    deck.write_text(deck.read_text(encoding="utf-8").replace("MARK", mark), encoding="utf-8")
    shown = cli("audit").text
    assert "Which river" in shown and mark not in shown
