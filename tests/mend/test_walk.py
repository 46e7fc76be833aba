"""One key for each fix, on a real terminal."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.mend.sheets import GARBLED, MENDED, files, value, with_faults, workbook

pty = pytest.importorskip("pty")


def walked(*turns):
    """Each turn is the words to wait for, and then the keys to press or something to do."""
    ours, theirs = pty.openpty()
    command = [sys.executable, "-m", "cardsmith", "fix", "q.xlsx", "--in-place"]
    environment = {**os.environ, "PYTHONPATH": str(Path(__file__).parent.parent.parent)}
    child = subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, env=environment)
    os.close(theirs)
    seen, waiting = b"", list(turns)
    try:
        while more := os.read(ours, 4096):
            seen += more
            while waiting and waiting[0][0].encode() in seen:
                act = waiting.pop(0)[1]
                act() if callable(act) else os.write(ours, act.encode())
    except OSError:  # how Linux says that the other end has closed
        pass
    os.close(ours)
    return child.wait(60), seen.decode()


@pytest.mark.parametrize(
    ("keys", "cut", "question"),
    [
        ("yy", "D5", MENDED),
        ("\x1b[Ax2n", "D4", GARBLED),
        ("ybsa", None, MENDED),
        ("yq", "D5", GARBLED),
    ],
)
def test_each_key(cli, keys, cut, question):
    workbook(with_faults())
    status, seen = walked(("Take it?", keys))
    assert (status, value("B2")) == (0, question), seen
    assert [cell for cell in ("D4", "D5") if value(cell) == "Cut"] == [cut] * bool(cut)


@pytest.mark.parametrize(("keys", "status"), [("nn", 0), ("\x04", 130)])
def test_taking_none_or_giving_up_changes_nothing(cli, keys, status):
    workbook(with_faults())
    before = files()
    assert (walked(("Take it?", keys))[0], files()) == (status, before)


def test_no_key_settles_every_conflict_at_once(cli):
    workbook([["Who wrote Emma?", name] for name in ("Dickens", "Austen")], ["Question", "Answer"])
    assert (walked(("Take it?", "a2"))[0], value("C2"), value("C3")) == (0, "Cut", None)


def test_the_choices_outlast_a_file_that_was_opened_meanwhile(cli):
    workbook(with_faults())
    marker = Path("~$q.xlsx")
    opening = [("Take it?", marker.touch), ("Take it?", "ny")]
    status, _ = walked(*opening, ("give", marker.unlink), ("give", "r"))
    assert (status, value("B2")) == (0, MENDED)


def test_a_row_that_was_cut_is_not_asked_about_again(cli):
    rows = [
        ["Who wrote the novel Emma?", "Jane Austen"],
        ["Who wrote the  the novel Emma?", "Jane Austen"],
    ]
    workbook(rows, ["Question", "Answer"])
    assert "2 of 2" in walked(("Take it?", "nn"))[1]
    status, seen = walked(("Take it?", "yq"))
    assert (status, value("C3"), seen.count("Take it?")) == (0, "Cut", 1), seen
