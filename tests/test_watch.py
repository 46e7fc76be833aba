import shutil
from pathlib import Path

import pytest
from pypdf import PdfReader

from cardsmith.project import watch
from tests.importing.sheets import moot, write

HEADER = ["Roll", "Question", "Answer"]


def printed():
    return " ".join(" ".join(p.extract_text() for p in PdfReader("deck.pdf").pages).split())


@pytest.fixture
def watching(cli, monkeypatch):
    """Runs --watch, taking each step when the watcher has been idle, and then pressing Ctrl-C."""

    def run(source, *steps, options=()):
        def script():
            for step in steps:
                step()
                yield from range(12)
            raise KeyboardInterrupt

        looks, attempts = script(), watch.attempts
        monkeypatch.setattr(watch, "attempts", lambda *a: attempts(*a, pause=lambda _: next(looks)))
        return cli("print", "deck", source, "--watch", *options)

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


@pytest.mark.parametrize("imported", [False, True])
@pytest.mark.parametrize("slip", [[[ROWS[3][0], ROWS[3][1] + "zzz", ROWS[3][2]]], []])
def test_a_slip_that_is_undone_leaves_the_pdf_and_the_record(cli, watching, slip, imported):
    source = write(ROWS, HEADER)
    if imported:
        cli("import", source)
    cli("print", "deck", source)
    steps = (lambda: write(ROWS[:3] + slip, HEADER), lambda: write(ROWS, HEADER))
    ran = watching(source, *steps, options=SINCE)
    assert ("Take out of the box: card 4" in ran.out) == (not slip)
    assert ran.out.splitlines()[-3].endswith("Wrote deck.pdf.")
    assert ROWS[3][2] in printed()
    assert "zzz" not in printed() + Path("deck.printed.json").read_text(encoding="utf-8")
    assert "Nothing to print" in cli("print", "deck", source, *SINCE).out


def test_a_pdf_that_holds_only_a_withdrawn_card_is_named(cli, watching):
    cli("print", "deck", source := write(ROWS, HEADER))
    steps = (lambda: write([*ROWS, [2, "A slip?", "Yes"]], HEADER), lambda: write(ROWS, HEADER))
    assert "deck.pdf is out of date" in watching(source, *steps, options=SINCE).out
    after = cli("print", "deck", source, *SINCE, "--json").json
    assert (after["cards"], after["removed"]) == ([], [])


@pytest.mark.parametrize("marker", ["~$questions.csv", ".~lock.questions.csv#"])
def test_the_marker_of_an_open_file_is_never_suggested(watching, marker):
    Path(marker).touch()
    ran = watching(write(ROWS, HEADER), Path("questions.csv").unlink)
    assert "Not printed" in ran.out and marker not in ran.out


@pytest.mark.parametrize(
    ("source", "options"),
    [("deck.printed.json", ()), ("questions.csv", ("--save", "--paper", "letter"))],
)
def test_what_the_print_writes_is_no_save(cli, watching, source, options):
    cli("print", "deck", write(ROWS, HEADER))
    named = Path(source).absolute()
    ran = watching(named, lambda: None, named.touch, options=options)
    assert ran.out.count("Wrote deck.pdf") == 2
