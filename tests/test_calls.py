"""A plain call is read without Typer, and exactly as Typer would read it."""

import random

import pytest

from cardsmith.cli import app
from cardsmith.cli.calls import commands, options_of, typed_plainly
from tests.importing.sheets import trivia, write
from tests.test_faults import process

ODD = ["", "-", "--", "-1", "--paper=a4", "-ox", "--pap", "--help", "-h", "a=b"]


@pytest.mark.parametrize("command", commands(), ids=lambda command: command.name)
def test_typer_agrees_with_every_call_that_is_read_without_it(monkeypatch, command):
    seen = []
    monkeypatch.setattr(app, "run_command", lambda _, typed: seen.append(typed) or 0)
    options = options_of(command).values()
    flags = [flag for option in options for flag in option.flags.replace("/", " ").split()]
    draw, plain = random.Random(1), 0
    for _ in range(150):
        kinds = draw.choices([flags, ["a.csv", "2"], ODD], [5, 4, 1], k=draw.randrange(5))
        call = [*command.name.split(), *map(draw.choice, kinds)]
        if (typed := typed_plainly(command, call)) is not None:
            assert app.run_in_typer(call) == 0
            read = {k: [*v] if type(v) is tuple else v for k, v in seen.pop().items()}
            assert {k: v for k, v in read.items() if v is not None} == typed, call
            plain += 1
    assert plain > 10


def test_a_plain_call_loads_no_typer_and_any_other_still_works(cli):
    sheet = write(trivia(1))
    for title, in_typer in ((["--title", "Ours"], False), (["--title=Ours"], True)):
        ran = process("-X", "importtime", "-m", "cardsmith", "import", sheet, *title)
        assert (ran.returncode, b" typer\n" in ran.stderr) == (0, in_typer)
