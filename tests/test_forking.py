"""Work on a second core gives what it would give in turn, and leaves no process behind."""

import os
import sys
import threading
from pathlib import Path

import pytest

import cardsmith
from cardsmith.cli.forking import forked
from cardsmith.cli.progress import progress_bar
from cardsmith.model.errors import CardsmithError
from tests.importing.sheets import trivia, write
from tests.test_terminal import Terminal

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")


@pytest.fixture(autouse=True)
def _two_cores(monkeypatch):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: {0, 1})


def test_the_work_is_done_in_another_process_which_then_ends():
    with forked(lambda: (os.getpid(), bytes(1_000_000))) as result:
        child, data = result()
    assert (child != os.getpid(), len(data)) == (True, 1_000_000)
    assert not Path(f"/proc/{child}").exists()


def test_work_that_is_no_longer_wanted_is_stopped():
    reading, writing = os.pipe()

    def endless():
        os.write(writing, b"%d" % os.getpid())
        threading.Event().wait()

    with pytest.raises(KeyboardInterrupt), forked(endless):
        child = int(os.read(reading, 20))
        raise KeyboardInterrupt
    os.close(reading)
    os.close(writing)
    assert not Path(f"/proc/{child}").exists()


def test_an_error_in_the_work_is_raised_for_the_caller():
    def refuse():
        raise CardsmithError("No board.")

    with forked(refuse) as result, pytest.raises(CardsmithError, match="No board"):
        result()


@pytest.mark.parametrize("mishap", ["killed", "cannot be sent", "no room", "one core"])
def test_the_caller_does_the_work_if_the_fork_cannot(monkeypatch, mishap):
    parent = os.getpid()

    def work():
        if os.getpid() != parent and mishap == "killed":
            os.kill(os.getpid(), 9)
        return bytes(1_000_000), os.getpid(), mishap == "cannot be sent" and threading.Lock()

    def no_room():
        raise BlockingIOError

    if mishap == "no room":
        monkeypatch.setattr(os, "fork", no_room)
    if mishap == "one core":
        monkeypatch.setattr(os, "sched_getaffinity", lambda _: {0})
    with forked(work) as result:
        assert result()[1] == parent


def test_it_forks_while_the_progress_bar_is_showing(monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys, "stderr", terminal := Terminal())
    with progress_bar() as progress:
        terminal.wait_for("Working")
        with forked(os.getpid) as result:
            assert result() != os.getpid()
        terminal.wait_for("50%", lambda: progress("Setting", 1, 2))


def test_a_box_prints_where_no_thread_can_be_started(cli, monkeypatch):
    def refuse(thread):
        raise RuntimeError("can't start new thread")

    cli("import", write(trivia(1)))
    monkeypatch.setattr(threading.Thread, "start", refuse)
    assert cli("print", "all", "--style", "colour").status == 0
    assert Path("box/deck.pdf").stat().st_size > 10_000


@pytest.mark.parametrize("layout", ["duplex", "press"])
def test_the_command_makes_the_same_box_as_the_library(cli, layout):
    cli("import", write(trivia(2)))
    ran = cli("print", "all", "--layout", layout, "--json")
    printed = cardsmith.print_all(output="in-turn", layout=layout)
    made = [{p.name: p.read_bytes() for p in Path(f).glob("*.pdf")} for f in ("box", "in-turn")]
    assert len(made[0]) == 6
    assert made[0] == made[1]
    assert ran.json["findings"] == printed.to_json()["findings"]
