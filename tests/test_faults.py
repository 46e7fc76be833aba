"""Faults of the machine: each gets a line, and leaves every file whole."""

import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.importing.sheets import stored, trivia, write

JOBS = [
    ["import", "questions.csv", "--title", "New"],
    ["print", "deck"],
    ["print", "board"],
    ["audit", "--html", "audit.html"],
    ["export", "anki"],
    ["export", "xlsx", "-o", "tidy.xlsx"],
    ["new", "moot"],
]


def contents():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def process(*arguments, **options):
    root = str(Path(__file__).parent.parent)
    environment = {**os.environ, "PYTHONPATH": root, **options.pop("env", {})}
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
    return subprocess.run([sys.executable, *arguments], env=environment, check=False, **options)


@pytest.mark.parametrize("job", JOBS, ids=lambda job: "-".join(job[:2]))
@pytest.mark.parametrize(
    ("fault", "status", "says"),
    [
        (OSError(errno.ENOSPC, "No space left on device"), 1, "disk is full"),
        (OSError(errno.EROFS, "Read-only file system"), 1, "read-only"),
        (KeyboardInterrupt(), 130, "Stopped"),
    ],
)
def test_a_failed_write_changes_nothing(cli, monkeypatch, job, fault, status, says):
    cli("import", write(trivia(1)))
    Path("deck.pdf").write_bytes(b"%PDF-1.4 the earlier print")
    before = contents()

    def fail(descriptor):
        raise fault

    monkeypatch.setattr(os, "fsync", fail)
    ran = cli(*job)
    assert (ran.status, ran.err.count("\n"), contents()) == (status, 1, before)
    assert says in ran.err


def test_a_missing_folder_is_named(cli):
    ran = cli("import", write(trivia(1)), "-o", "nowhere/deck.json")
    assert ran.status == 1
    assert "no folder nowhere" in ran.err


def test_a_missing_file_gets_a_suggestion(cli):
    write(trivia(1))
    assert "did you mean questions.csv" in cli("import", "question.csv").err


def test_a_closed_pipe_is_quiet(cli):
    cli("import", write(trivia(1)))
    reader, writer = os.pipe()
    os.close(reader)
    ran = process("-m", "cardsmith", "audit", stdout=writer)
    os.close(writer)
    assert (ran.returncode, ran.stderr) == (1, b"")


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_a_console_that_is_not_utf8_still_gets_the_report(cli, encoding):
    rows = trivia(2)
    rows[0][1:] = rows[1][1:] = ["Какая река течёт через Глазго?", "Клайд"]
    cli("import", write(rows))
    ran = process("-m", "cardsmith", "audit", env={"PYTHONIOENCODING": encoding})
    assert (ran.returncode, ran.stderr) == (0, b"")
    assert b"duplicate" in ran.stdout.lower()


def test_help_loads_no_pdf_or_spreadsheet_library():
    ran = process("-X", "importtime", "-m", "cardsmith", "--help")
    loaded = {line.split("|")[-1].strip() for line in ran.stderr.decode().splitlines()}
    assert "typer" in loaded
    assert not loaded & {"reportlab", "openpyxl", "xlrd", "pypdfium2", "PIL", "rapidfuzz"}
    assert not loaded & {"rich", "pydantic"}


def test_ctrl_c_while_the_program_loads_shows_no_traceback():
    script = """
import sys
class Interrupt:
    def find_spec(self, name, *rest):
        if name == "cardsmith.cli.console":
            raise KeyboardInterrupt
sys.meta_path.insert(0, Interrupt())
import cardsmith.__main__
"""
    ran = process("-c", script)
    assert (ran.returncode, ran.stderr) == (130, b"")


def test_a_job_runs_with_no_console_at_all(cli):
    script = "import sys; sys.stdout = sys.stderr = None; import cardsmith.__main__"
    assert process("-c", script, "import", write(trivia(1))).returncode == 0
    assert len(stored()["cards"]) == 1


def test_a_file_that_may_not_be_read_is_bad_input_and_not_a_wrong_call(cli, monkeypatch):
    cli("import", write(trivia(1)))

    opens = Path.open

    def refuse(path, *arguments, **options):
        if path.name == "deck.json":
            raise PermissionError(errno.EACCES, "Permission denied")
        return opens(path, *arguments, **options)

    monkeypatch.setattr(os, "access", lambda *arguments: False)
    monkeypatch.setattr(Path, "open", refuse)
    ran = cli("print", "deck")
    assert (ran.status, "cannot be read" in ran.err) == (1, True)


def test_a_name_that_is_not_utf8_damages_no_deck(cli):
    try:
        name = write(trivia(1), name="k\udce4s.csv")
    except (OSError, UnicodeError):
        pytest.skip("this file system has only Unicode names")
    assert cli("import", name, "--title", "K\udce4s", "--json").status == 2
    cli("import", name, "--json")
    assert "Using the ids" in cli("print", "deck", name, "--json").out
    assert cli("audit", "deck.printed.json", "--json").status == 0
