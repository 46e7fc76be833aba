"""A job that fails or is stopped leaves the old files whole, and nothing else behind."""

import errno
import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from cardsmith import CardsmithError, audit_deck, import_deck

SAMPLE = Path(__file__).parents[2] / "samples" / "moot.xlsx"
PAGE = "<table><tr><td>Question<td>Answer<tr><td>What is a young hare?<td>A leveret</table>"
posix = pytest.mark.skipif(os.name != "posix", reason="needs signals")


def contents(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def stopped_export(number):
    command = [sys.executable, "-m", "cardsmith", "export", "png", SAMPLE, "-o", "out/shop"]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as job:
        while job.poll() is None and len(list(Path("out/shop").glob(".*.tmp"))) < 2:
            time.sleep(0.01)
        job.send_signal(number)
    return job.returncode


@posix
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_an_export_that_is_told_to_end_leaves_nothing(cli, name):
    number = getattr(signal, name)
    before = signal.signal(number, signal.SIG_DFL)  # under nohup it would be ignored
    try:
        assert stopped_export(number) == 128 + number
    finally:
        signal.signal(number, before)
    assert list(Path().iterdir()) == []


@posix
def test_the_next_run_sweeps_up_after_a_kill_and_spares_what_is_not_abandoned(cli):
    stopped_export(signal.SIGKILL)
    assert list(Path("out/shop").glob(".*.tmp"))
    others = {".notes.tmp", f".deck.pdf.{os.getpid()}-0123abcd.tmp"}
    for name in (*others, ".front-1.png.0123abcd.tmp"):
        Path("out/shop", name).write_text("x")
    assert cli("export", "png", str(SAMPLE), "-o", "out/shop", "--cards", "1").status == 0
    assert {path.name for path in Path("out/shop").glob(".*")} == others


@pytest.mark.parametrize("job", ["export png", "export tts", "print all"])
def test_a_job_that_fails_as_it_writes_leaves_no_empty_folder(cli, monkeypatch, job):
    def full(_):
        raise OSError(errno.ENOSPC, "full")

    Path("q.html").write_text(PAGE)
    monkeypatch.setattr(os, "fsync", full)
    assert "disk is full" in cli(*job.split(), "q.html", "-o", "out/shop").err
    assert list(Path().iterdir()) == [Path("q.html")]


@pytest.mark.parametrize("links", [True, False])
def test_a_box_is_replaced_whole_or_not_at_all(cli, monkeypatch, links):
    assert cli("print", "all", str(SAMPLE), "--cards", "1").status == 0
    Path("box/board.pdf").unlink()
    before, replace = contents("box"), Path.replace

    def held_by_a_viewer(path, target):
        if Path(target).name == "rules.pdf":
            raise PermissionError(13, "in use")
        return replace(path, target)

    def no_links(*_):
        raise OSError(1, "not supported")

    monkeypatch.setattr(Path, "replace", held_by_a_viewer)
    if not links:
        monkeypatch.setattr(os, "link", no_links)
    ran = cli("print", "all", str(SAMPLE), "--cards", "2", "--style", "ink-saving")
    assert ran.status == 1 and "rules.pdf cannot be written" in ran.err
    assert contents("box") == before


@pytest.mark.parametrize(
    "command",
    [
        "audit q.html --html q.html",
        "audit --html q.html",
        "audit other.csv --against q.html --html q.html",
        "audit --html link.html",
        "export playtest -o link.html",
        "export playtest q.html -o q.html",
        "import q.html -o q.html --replace",
        "audit moved/deck.json --html q.html",
        "export playtest moved/deck.json -o q.html",
        "export playtest -o style.html",
        "print deck -o link.pdf",
        "print proof -o link.pdf",
        "print rules --game moot -o style.pdf",
        "print all -o box",
        "fix other.csv --kind garbled -o style.csv",
    ],
)
def test_no_output_replaces_what_it_was_made_from(cli, command):
    Path("q.html").write_text(PAGE)
    Path("other.csv").write_text("Question,Answer\nWho wrote Emma?,Jane Austen\n")
    assert cli("import", "q.html").status == 0
    Path("mine.toml").write_text("format = 2")
    for folder in ("moved", "box"):
        Path(folder).mkdir()
    shutil.copy("deck.json", "moved")
    for suffix in ("html", "pdf", "csv"):
        os.link("deck.json", f"link.{suffix}")
        Path(f"style.{suffix}").symlink_to("mine.toml")
    Path("box/box.pdf").symlink_to("../q.html")
    before = contents(".")
    ran = cli(*command.split())
    assert ran.status != 0 and "left as it is" in " ".join(ran.err.split())
    assert contents(".") == before


def test_a_deck_in_memory_spares_its_spreadsheet_too(cli):
    Path("q.html").write_text(PAGE)
    with pytest.raises(CardsmithError, match="left as it is"):
        audit_deck(import_deck("q.html").deck, html="q.html")
    assert Path("q.html").read_text() == PAGE


def test_a_record_can_be_printed_from(cli):
    cli("print", "deck", SAMPLE, "--cards", "1")
    assert cli("print", "deck", "deck.printed.json", "--cards", "2").status == 0
