"""What only a terminal shows, and the libraries that a command must not wait for."""

import io
import sys
import time

import pytest

from cardsmith.cli.progress import notify, progress_bar
from tests.importing.sheets import trivia, write
from tests.test_faults import process


class Terminal(io.StringIO):
    def isatty(self):
        return True

    def wait_for(self, text, doing=lambda: None):
        deadline = time.monotonic() + 30
        while text not in self.getvalue():
            assert time.monotonic() < deadline, self.getvalue()
            doing()
            time.sleep(0.05)


def test_the_bar_shows_during_work_that_reports_no_steps(monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys, "stderr", terminal := Terminal())
    with progress_bar() as progress:
        terminal.wait_for("Working")
        terminal.wait_for("50%", lambda: progress("Reading [/b] [red]a.csv\x1b[9m", 1, 2))
        notify("Fetching [/it].")
    assert "Reading [/b] [red]a.csv [9m" in terminal.getvalue()
    assert "Fetching [/it].\n" in terminal.getvalue()
    assert sys.stderr is terminal


def test_a_quick_job_on_a_terminal_loads_nothing_for_the_bar():
    script = """
import sys
from cardsmith.cli.progress import progress_bar
sys.stderr.isatty = lambda: True
with progress_bar() as progress:
    progress("Counting", 1, 2)
sys.exit("rich" in sys.modules)
"""
    assert process("-c", script).returncode == 0


@pytest.mark.parametrize(
    "job", ["import questions.csv --map question=B", "print all --cmyk --bleed 2", "export anki"]
)
def test_a_job_without_a_table_loads_neither_rich_nor_pydantic(cli, job):
    cli("import", write(trivia(1)))
    ran = process("-X", "importtime", "-m", "cardsmith", *job.split())
    loaded = {
        line.split("|")[-1].strip().split(".")[0] for line in ran.stderr.decode().splitlines()
    }
    assert (ran.returncode, loaded & {"rich", "pydantic"}) == (0, set())


def test_a_category_in_a_table_is_never_markup(cli):
    names = ["[red]a", "[/b]", ":smile:", "d\\", "e", "f"]
    rows = [[name, *row[1:]] for name, row in zip(names * 2, trivia(2), strict=True)]
    cli("import", write(rows))
    table = cli("audit").out
    assert all(f"\n{name} " in table for name in names)


@pytest.mark.parametrize(
    ("call", "says"),
    [
        ("simulate --games x", "Invalid value for '--games': 'x' is not a valid int."),
        ("new", "Missing argument 'GAME'."),
        ("audit a b", "unexpected extra argument"),
        ("print deck --sise tarot", "--size"),
        ("print dekc", "'deck'"),
    ],
)
def test_a_wrong_call_is_named(cli, call, says):
    ran = cli(*call.split())
    assert (ran.status, says in ran.err, "--help" in ran.err) == (2, True, True)
