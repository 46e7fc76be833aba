"""What an import says of the last one."""

from pathlib import Path

from openpyxl import load_workbook

BANDS = ("Red", "Green", "Yellow", "Blue")


def imported(cli, *options, counts="", edit=lambda text: text):
    rows = [f"What is word number {n} in the list?,Word {n}x,{BANDS[n % 4]},Ann" for n in range(8)]
    lines = ["Question,Answer,Band,Author" + ",Asked,Correct" * bool(counts)]
    lines += [row + counts for row in rows]
    Path("q.csv").write_text(edit("\n".join(lines)), encoding="utf-8")
    ran = cli("import", "q.csv", *options)
    assert ran.status == 0, ran.text
    return ran


def test_counts_alone_change_no_question(cli):
    imported(cli)
    out = imported(cli, counts=",10,5").out
    assert "no question added, changed or removed" in out and "counts for 8 questions" in out
    changes = imported(cli, "--json", counts=",12,5").json["changes"]
    assert (changes["changed"], changes["wording"], len(changes["recounted"])) == ([], [], 8)
    assert "playtest counts" not in imported(cli, counts=",12,5").out


def test_verbose_shows_old_and_new_wording(cli):
    def edit(text):
        text = text.replace("1 in the list?,Word 1x,Green", "1 in this list?,Word 1x,Blue")
        return text.replace("What is word number 7 in the list?,Word 7x", "Who wrote Emma?,Austen")

    imported(cli)
    out = imported(cli, "--verbose", counts=",10,5", edit=edit).out
    assert "1 added (q9), 1 changed (q2), 1 removed (q8)" in out
    lines = [line.strip() for line in out.splitlines()]
    at = lines.index("q2 (A3), question")
    assert lines[at + 1 : at + 10] == [
        "- What is word number 1 in the list?",
        "+ What is word number 1 in this list?",
        *("q2 (C3), band", "- green", "+ blue"),
        *("q9 (A9), added", "+ Who wrote Emma? → Austen"),
        *("q8, removed", "- What is word number 7 in the list? → Word 7x"),
    ]
    assert "- What is" not in imported(cli).out


def test_a_clean_workbook_keeps_an_extra_column(cli):
    imported(cli)
    cli("export", "xlsx", "-o", "clean.xlsx")
    columns = load_workbook("clean.xlsx").worksheets[0].iter_cols(values_only=True)
    assert ("Author", *["Ann"] * 8) in [column[:9] for column in columns]


def test_results_that_are_set_aside_or_come_back_are_not_new_counts(cli):
    imported(cli)
    Path("results.csv").write_text(
        "Tester,ID,Result,Flag,Comment,Question,Answer,Time,Wording\n"
        "Anna (aaaaaa),q2,right,,,What is word number 1 in the list?,Word 1x,2026-03-01T10:00:00Z,",
        encoding="utf-8",
    )
    assert "New playtest counts for 1 question" in imported(cli, "--results", "results.csv").out
    out = imported(cli, edit=lambda text: text.replace("Word 1x", "Marmalade")).out
    assert "set aside" in out and "New playtest counts" not in out
    assert "New playtest counts" not in imported(cli).out
