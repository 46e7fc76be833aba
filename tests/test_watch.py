import os
import shutil
import signal
import sys
from io import StringIO
from pathlib import Path
from unittest.mock import Mock

import pytest
from pypdf import PdfReader

from cardsmith import print_deck
from cardsmith.project import watch
from tests.importing.sheets import cards, moot, write

HEADER = ["Roll", "Question", "Answer"]


def printed():
    return " ".join(" ".join(p.extract_text() for p in PdfReader("deck.pdf").pages).split())


@pytest.fixture
def watching(cli, monkeypatch):
    """Runs --watch, taking each step when the watcher has been idle, and then pressing Ctrl-C."""

    def run(source, *steps, options=(), job="deck"):
        def script():
            for step in steps:
                step()
                yield from range(12)
            raise KeyboardInterrupt

        looks, attempts = script(), watch.attempts
        monkeypatch.setattr(watch, "attempts", lambda *a: attempts(*a, pause=lambda _: next(looks)))
        return cli("print", job, source, "--watch", *options)

    return run


def test_each_save_is_printed_and_only_new_findings_are_shown(watching):
    twins = [[1, "Which river flows through Glasgow?", "The Clyde"]] * 2
    ran = watching(
        write(moot(4), HEADER),
        lambda: write([*moot(4), *twins], HEADER),
        lambda: write([[2, "A late arrival?", "Tardy"], *moot(4), *twins], HEADER),
    )
    assert (ran.status, ran.out.count("Wrote deck.pdf")) == (0, 3)
    assert ran.out.count("Warning: duplicate") == 1
    assert "A late arrival?" in printed()


def test_a_third_copy_of_a_question_is_a_new_finding(watching):
    twin = [1, "Which river flows through Glasgow?", "The Clyde"]
    ran = watching(write([twin] * 2, HEADER), lambda: write([twin] * 3, HEADER))
    assert ran.out.count("Warning: duplicate") == 2
    assert "mended" not in ran.out


def test_a_half_written_file_and_an_error_leave_the_last_print(watching):
    sample = Path(__file__).parent.parent / "samples" / "moot.xlsx"
    faulty = sample.with_name("faulty.xlsx")
    book, seen = Path(shutil.copy(sample, "questions.xlsx")), []
    ran = watching(
        book,
        lambda: seen.append(printed()),
        lambda: book.write_bytes(sample.read_bytes()[:3000]),
        lambda: book.write_bytes(faulty.read_bytes()),
        lambda: seen.append(printed()),
        lambda: book.write_bytes(sample.read_bytes()),
    )
    assert (ran.out.count("Not printed"), ran.out.count("Wrote deck.pdf")) == (2, 2)
    assert seen[0] == seen[1]


def test_a_locked_pdf_is_printed_once_it_is_free(watching, monkeypatch):
    replace, locked = Path.replace, []

    def guarded(self, target):
        if locked and Path(target).suffix == ".pdf":
            raise PermissionError(13, "in use")
        return replace(self, target)

    monkeypatch.setattr(Path, "replace", guarded)
    ran = watching(
        write(moot(4), HEADER),
        lambda: locked.append(True),
        lambda: write([*moot(4), [2, "A late arrival?", "Tardy"]], HEADER),
        locked.clear,
    )
    assert ran.out.count("open in another program") == 1
    assert "A late arrival?" in printed()


SINCE = ("--since", "deck.printed.json")
ROWS = moot(4)


LATE, SLIP = [2, "A late arrival?", "Tardy"], [2, "Who made a slip?", "Nobody"]


def saving(*versions):
    return [lambda rows=rows: write(rows, HEADER) for rows in versions]


def contents():
    return {path: path.read_bytes() for path in Path().rglob("*.*") if path.suffix != ".csv"}


@pytest.mark.parametrize("imported", [False, True])
@pytest.mark.parametrize("pdf", ["deck.pdf", "changes.pdf"])
@pytest.mark.parametrize("slip", [[[*ROWS[3][:2], "zzz"]], [], [ROWS[3], SLIP]])
def test_a_slip_that_is_undone_leaves_no_trace(cli, watching, slip, pdf, imported):
    source = write(ROWS, HEADER)
    if imported:
        cli("import", source)
    cli("print", "deck", source)
    before = contents()
    ran = watching(source, *saving(ROWS[:3] + slip, ROWS), options=(*SINCE, "-o", pdf))
    assert ran.out.count("Take out of the box: card 4") == (not slip)
    assert (f"The draft in {pdf} is withdrawn" in ran.out) == bool(slip)
    assert contents() == before


@pytest.mark.parametrize("job", ["deck", "all"])
def test_drafts_are_numbered_as_the_sheet_stands(watching, job):
    steps = saving([*ROWS, SLIP], [LATE, *ROWS[1:]])
    assert watching(write(ROWS, HEADER), *steps, job=job).out.count("This is a draft") == 1
    numbered = cards(next(Path().rglob("deck.printed.json")))
    assert numbered == {n: [row[1]] for n, row in enumerate([LATE, *ROWS[1:]], 1)}


def test_printed_cards_keep_their_numbers_and_the_last_draft_counts(cli, watching):
    cli("print", "deck", source := write(ROWS, HEADER))
    steps = saving([SLIP, *ROWS], [LATE, *ROWS[::-1]], [["Roll?", "Who?", ""], *ROWS])
    ran = watching(source, *steps, options=SINCE)
    assert "Not printed" in ran.out and "Take out" not in ran.out and printed().count("?") == 1
    assert cards("deck.printed.json") == {n: [row[1]] for n, row in enumerate([*ROWS, LATE], 1)}
    again = cli("print", "deck", write([SLIP, LATE, *ROWS], HEADER), *SINCE, "--json")
    assert again.json["cards"] == [6]


def test_a_print_from_another_terminal_is_no_draft(cli, watching):
    steps = [
        *saving([*ROWS, LATE]),
        lambda: print_deck("questions.csv"),
        *saving([SLIP, LATE, *ROWS]),
    ]
    watching(write(ROWS, HEADER), *steps)
    assert cards("deck.printed.json")[5] == [LATE[1]]


def test_a_damaged_record_is_kept_aside_once(watching):
    Path("deck.printed.json").write_text('{"format": 1, "ga')
    watching(write(ROWS, HEADER), *saving([*ROWS, LATE], ROWS))
    assert len(list(Path().glob("*.damaged-*"))) == 1


@pytest.mark.parametrize(
    ("ctrl_c", "typed", "owed"), [(True, "n\n", [5]), (True, "\n", []), (False, "n\n", [])]
)
def test_ctrl_c_asks_whether_the_draft_counts(cli, watching, monkeypatch, ctrl_c, typed, owed):
    cli("print", "deck", source := write(ROWS, HEADER))
    monkeypatch.setattr("cardsmith.cli.asking.is_attended", lambda *_: True)
    monkeypatch.setattr("sys.stdin", StringIO(typed))
    stop = [lambda: signal.raise_signal(signal.SIGINT)] * ctrl_c
    ran = watching(source, *saving([*ROWS, LATE]), *stop)
    assert ran.status == 0 and ("as printed? [Y/n]" in ran.err) == ctrl_c
    assert cli("print", "deck", source, *SINCE, "--json").json["cards"] == owed


@pytest.fixture
def say_no(monkeypatch):
    monkeypatch.setattr("cardsmith.cli.asking.is_attended", lambda *_: True)
    monkeypatch.setattr("sys.stdin", StringIO("no\n"))
    return lambda: signal.raise_signal(signal.SIGINT)


@pytest.mark.parametrize("job", ["deck", "all"])
@pytest.mark.parametrize("printed_before", [False, True])
def test_a_draft_that_is_not_kept_leaves_the_earlier_print(
    cli, watching, say_no, job, printed_before
):
    source = write(ROWS, HEADER)
    if printed_before:
        cli("print", job, source, "--layout", "press")
    before = contents()
    options = ("--layout", "press", "--style", "ink-saving")
    ran = watching(source, *saving([*ROWS, LATE]), say_no, job=job, options=options)
    assert "thrown away" in ran.out and contents() == before


def test_a_draft_that_cannot_be_thrown_away_is_named(cli, watching, say_no):
    cli("print", "deck", source := write(ROWS, HEADER))
    record = Path("deck.printed.json").read_bytes()
    with pytest.MonkeyPatch.context() as patch:
        lock = lambda: patch.setattr("os.access", lambda path, _: Path(path).suffix != ".pdf")  # noqa: E731
        ran = watching(source, *saving([*ROWS, LATE]), lock, say_no)
    assert "deck.pdf is still the draft" in ran.out
    assert Path("deck.printed.json").read_bytes() == record


def test_since_follows_a_print_from_another_terminal(cli, watching):
    cli("print", "deck", source := write(ROWS, HEADER))
    steps = [*saving([*ROWS, LATE]), lambda: print_deck(source), *saving([*ROWS, SLIP])]
    assert "Take out of the box: card 5" in watching(source, *steps, options=SINCE).out


@pytest.mark.skipif(sys.platform == "win32", reason="no process groups")
@pytest.mark.parametrize("aside", ["background", "redirected"])
def test_a_script_that_stops_the_watch_is_not_asked(watching, monkeypatch, aside):
    monkeypatch.setattr("sys.stdin", Mock(readline=lambda: "n\n"))
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setattr(sys.stdout, "isatty", lambda: aside != "redirected")
    monkeypatch.setattr("os.tcgetpgrp", lambda _: os.getpgrp() + (aside == "background"))
    ran = watching(write(ROWS, HEADER), lambda: signal.raise_signal(signal.SIGINT))
    assert "[Y/n]" not in ran.err and Path("deck.printed.json").exists()


@pytest.mark.parametrize("marker", ["~$questions.csv", ".~lock.questions.csv#"])
def test_the_marker_of_an_open_file_is_never_suggested(watching, marker):
    Path(marker).touch()
    ran = watching(write(ROWS, HEADER), Path("questions.csv").unlink)
    assert "Not printed" in ran.out and marker not in ran.out
