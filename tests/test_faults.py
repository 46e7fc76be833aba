"""Faults of the machine: each gets a line, and leaves every file whole."""

import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.importing.sheets import trivia, write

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
