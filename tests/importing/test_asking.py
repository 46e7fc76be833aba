"""Unclear files and other refusals: every fix that is offered works when it is followed."""

import csv
import io
import json
import shutil
import sys
from pathlib import Path

import pytest
from openpyxl import Workbook

from tests.importing.sheets import HEADER, cards, kinds, moot, stored, trivia, write
from tests.reading.test_kinds import PAIRS, QUIZ, RIGHT, first_right

FIRST = [[question, *first_right(choices, place)] for question, choices, place in QUIZ]
NUMBERED = ["Question", "Answer 1", "Answer 2", "Answer 3", "Answer 4"]


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        page = book.create_sheet(name)
        for row in rows:
            page.append(row)
    book.save("questions.xlsx")
    return "questions.xlsx"


def changed(rows, row, column, text):
    rows[row][column] = text
    return rows


FILES = {
    "first": lambda: write(FIRST, NUMBERED),
    "no header": lambda: write(FIRST[1:], FIRST[0]),
    "list": lambda: write([[q, "; ".join(c)] for q, *c in FIRST], ["Question", "Options"]),
    "two answers": lambda: write([row[:3] for row in FIRST], ["Question", "Answer", "Answer"]),
    "two languages": lambda: write(
        [[q, f"Mikä on numero {n}?", a] for n, (q, a) in enumerate(PAIRS)],
        ["Question", "Kysymys", "Answer"],
    ),
    "text or place": lambda: write(
        [["Which is most?", 2, 3, 1, 3], ["Which is least?", 3, 1, 2, 1]],
        ["Question", "A", "B", "C", "Answer"],
    ),
    "one sheet of two": lambda: workbook(
        One=[["Question", "Note", "Answer"], *(["Why?", "So", a] for a in RIGHT)],
        Two=[NUMBERED, *FIRST],
    ),
    "bands": lambda: write(
        [[n % 4 + 1, *row[1:]] for n, row in enumerate(moot(8))], ["Band", *HEADER[1:]]
    ),
    "slip": lambda: write(changed(trivia(3), 0, 0, "Histroy")),
    "stray": lambda: write(changed(trivia(3), 0, 0, "Trains")),
    "no category": lambda: write(changed(trivia(3), 1, 0, "")),
    "no answer": lambda: write(changed(trivia(3), 1, 2, "")),
    "same id": lambda: write([[*row, "X"] for row in trivia(1)], [*HEADER, "ID"]),
    "same card": lambda: write([[*row, 1] for row in trivia(2)], [*HEADER, "Card"]),
    "bad card": lambda: write(
        changed([[*row, 1] for row in trivia(1)], 0, 3, "x"), [*HEADER, "Card"]
    ),
}


def edit(edits):
    rows = list(csv.reader(Path(edits[0]["file"]).read_text(encoding="utf-8").splitlines()))
    for each in edits:
        row, column = int(each["cell"][1:]) - 1, ord(each["cell"][0]) - ord("A")
        assert rows[row][column] == each["from"]
        rows[row][column] = each["to"]
    write(rows[1:], rows[0])


@pytest.mark.parametrize("command", [["import"], ["audit"], ["export", "anki"]])
@pytest.mark.parametrize("case", FILES)
def test_every_fix_works_when_followed(cli, command, case):
    ran = cli(*command, FILES[case](), "--json")
    fixes = [fix for f in ran.json["findings"] if f["severity"] == "error" for fix in f["fixes"]]
    assert ran.status == 1 and fixes
    for fix in fixes:
        Path("deck.json").unlink(missing_ok=True)
        name = FILES[case]()
        if "edits" in fix:
            edit(fix["edits"])
        assert cli(*command, name, *fix.get("options", ())).status == 0, fix
        if "preview" in fix and command == ["import"]:
            read = [{key: q[key] for key in ("question", "answer")} for q in stored()["questions"]]
            assert all(shown in read for shown in fix["preview"])
            before = stored()["questions"]
            assert (cli("import").status, stored()["questions"]) == (0, before), fix


def test_fix_keeps_its_id(cli):
    first, second = (kinds(cli("import", FILES["first"](), "--json")) for _ in range(2))
    ids = [fix["id"] for fix in first["ambiguous"]["fixes"]]
    assert ids == [fix["id"] for fix in second["ambiguous"]["fixes"]] and len(set(ids)) == len(ids)


def test_the_answer_is_remembered_while_the_sheet_fits(cli):
    ran = cli("import", FILES["list"](), "--json")
    cli("import", "questions.csv", *kinds(ran)["ambiguous"]["fixes"][0]["options"])
    before = Path("deck.json").read_bytes()
    assert (cli("import").status, Path("deck.json").read_bytes()) == (0, before)
    rows = [[q, "; ".join(c)] for q, *c in FIRST] + [["Which is wet?", "Rain; Sand"]]
    assert cli("import", write(rows, ["Question", "Options"])).status == 0
    assert stored()["questions"][-1]["answer"] == "Rain"
    assert cli("print", "deck", "questions.csv").status == 0
    assert cli("import", write(rows, ["Question", "Choices"])).status == 1


def test_a_stored_reading_gives_way_when_the_columns_have_moved(cli):
    cli("import", write(PAIRS[1:], PAIRS[0]))
    swapped = [row[::-1] for row in PAIRS]
    assert cli("import", write(swapped[1:], swapped[0])).status == 0
    assert [q["answer"] for q in stored()["questions"]] == RIGHT


class Typed(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.parametrize(("keys", "answer"), [("1\n", "Iron"), ("9\n2\n", "Wood"), ("\n", None)])
def test_a_terminal_is_asked(cli, monkeypatch, keys, answer):
    monkeypatch.setattr("sys.stdin", Typed(keys))
    monkeypatch.setattr(type(sys.stderr), "isatty", lambda _: True)
    ran = cli("import", FILES["first"]())
    assert "Which is right?" in ran.err and "Which of these is a metal?  →  Glass" in ran.err
    assert (stored()["questions"][0]["answer"] if ran.status == 0 else None) == answer


def six_files(folder="."):
    Path(folder).mkdir(exist_ok=True)
    rows = trivia(3)
    return [write(rows[n : n + 3], name=f"{folder}/part{n:02}.csv") for n in range(0, 18, 3)]


def test_a_forgotten_file_is_refused(cli):
    files = six_files("sheets")
    cli("import", *files)
    before = Path("deck.json").read_bytes()
    ran = cli("import", *files[1:], "--json")
    assert (ran.status, Path("deck.json").read_bytes()) == (1, before)
    add, replace = kinds(ran)["missing-file"]["fixes"]
    assert cli("import", *files[1:], *add["options"]).status == 0 and len(cards()) == 3
    assert cli("import", *files[1:], *replace["options"]).status == 0 and not cards()


def test_a_renamed_file_is_not_forgotten(cli):
    files = six_files()
    cli("import", *files)
    assert cli("import", shutil.move(files[0], "new.csv"), *files[1:]).status == 0


def test_import_alone_rereads_the_files(cli):
    assert cli("import").status == 2
    cli("import", *six_files("sheets"))
    write(trivia(4)[:4], name="sheets/part00.csv")
    assert cli("import", "--json").json["questions"] == 19


def test_wildcards_are_filled_in_and_lock_files_ignored(cli):
    six_files()
    Path("~$part00.csv").write_text("someone")
    assert cli("import", "*.csv", "--json").json["questions"] == 18
    assert cli("import", *sorted(Path().glob("*.csv")), "--json").json["questions"] == 18
    assert "no file" in cli("import", "*.ods").err


def uneven():
    sizes = dict(
        zip(
            ("Atoms", "Cells", "Forces", "Rocks", "Sound", "Space"),
            (25, 14, 8, 6, 4, 3),
            strict=True,
        )
    )
    topics = [topic for topic, size in sizes.items() for _ in range(size)]
    return write([[topic, *row[1:]] for topic, row in zip(topics, trivia(10), strict=True)])


@pytest.mark.parametrize("printed", [False, True])
def test_uneven_topics_are_offered_a_quiz(cli, printed):
    assert "--game quiz" in cli("import", uneven()).out and len(cards()) == 3
    if printed:
        cli("print", "all")
        assert cli("import", "--game", "quiz").status == 1
    (fix,) = kinds(cli("import", "--json"))["few-cards"]["fixes"]
    assert ("--replace" in fix["options"]) == printed
    assert cli("import", *fix["options"]).status == 0 and len(cards()) == 60


def test_audit_checks_the_good_rows_and_lists_the_broken(cli):
    rows = changed(trivia(3), 0, 2, "")
    rows[7][1:] = rows[10][1:] = ["Which river flows through Leeds?", "The Aire"]
    ran = cli("audit", write(rows), "--html", "audit.html", "--json")
    assert (ran.status, ran.json["ok"], ran.json["questions"]) == (1, False, 17)
    assert kinds(ran)["missing-answer"]["cells"] == ["C2"] and "duplicate" in kinds(ran)
    page = Path("audit.html").read_text(encoding="utf-8")
    assert "has no answer" in page and "C2" in page and "The Aire" in page
    assert "C2" in cli("audit", "questions.csv").out


def test_summary_is_short_unless_verbose(cli):
    rows = [
        ["Our quiz"],
        ["No.", *NUMBERED[:1], "Answer", "Author"],
        *([n, *p, "JK"] for n, p in enumerate(PAIRS, 1)),
    ]
    name = workbook(Quiz=rows, Scores=[["Owls", 3]], Notes=[["Hello"]], Teams=[["Bats"]])
    brief, full = cli("import", name).out, cli("import", name, "--verbose").out
    assert len(brief.splitlines()) <= 8 and "Which of these is a metal?  →  Iron" in brief
    assert "question in B" in full and "Author" in full and "question in B" not in brief


@pytest.mark.parametrize("options", [[], ["--skip-invalid"]])
def test_verbose_lists_the_findings_that_the_summary_only_counts(cli, options):
    file = write([*PAIRS, *([f"What lies in chest {n}?", ""] for n in range(14))], HEADER[1:])
    brief = cli("import", file, *options).text
    assert "--verbose lists them all" in brief and "chest 13?" not in brief
    assert "chest 13?" in cli("import", file, *options, "--verbose").text


def test_json_questions_stand_in_for_a_deck(cli):
    Path("quiz.json").write_text(json.dumps([{"q": q, "a": a} for q, a in PAIRS]))
    assert cli("audit", "quiz.json", "--json").json["questions"] == 8
