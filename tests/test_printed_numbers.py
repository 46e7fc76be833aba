"""A card number that has been printed holds, whichever way it was printed."""

import os
from pathlib import Path
from random import Random

import pytest

from tests.importing.sheets import cards, moot, stored, write
from tests.press.pdfs import texts

HEADER = ["Roll", "Question", "Answer"]
ROWS = moot(12)
SINCE = ("--since", "deck.printed.json")


def sheet(*numbers):
    return write([ROWS[number] for number in numbers], HEADER)


def reprinted(cli, *arguments):
    return cli("print", "deck", *arguments, "--json").json["cards"]


@pytest.mark.parametrize("then_import", [False, True])
@pytest.mark.parametrize("copied", [False, True])
def test_a_card_added_after_the_import_keeps_its_number(cli, then_import, copied):
    cli("import", sheet(0, 1, 2), "--title", "Mine")
    cli("print", "deck")
    assert reprinted(cli, sheet(0, 1, 2, 3), *SINCE) == [4]
    if copied:
        os.utime("deck.printed.json", (1, 1))
    source = sheet(4, 0, 1, 2, 3)
    if then_import:
        assert cli("import").status == 0
        assert (stored()["title"], cards()[4]) == ("Mine", [ROWS[3][1]])
        source = "deck.json"
    assert reprinted(cli, source, *SINCE) == [5]
    assert ROWS[4][1].split()[1] in texts("deck.pdf")[0]


@pytest.mark.parametrize(("job", "folder"), [("deck", "."), ("all", "box")])
def test_the_first_import_keeps_the_numbers_of_a_print(cli, job, folder):
    cli("print", job, sheet(*range(12)))
    assert cli("import", sheet(*reversed(range(12)))).status == 0
    assert reprinted(cli, "--since", f"{folder}/deck.printed.json") == []


@pytest.mark.parametrize("imported", [False, True])
def test_a_sheet_saved_under_another_name_keeps_its_printed_numbers(cli, imported):
    if imported:
        cli("import", sheet(0, 1, 2))
    cli("print", "deck", sheet(0, 1, 2, 3))
    assert cli("import", write(ROWS[4::-1], HEADER, "final.csv")).status == 0
    assert reprinted(cli, *SINCE) == [5]


def test_a_selection_under_another_name_starts_from_one(cli):
    cli("print", "deck", sheet(0, 1, 2, 3))
    cli("import", write(ROWS[1:4], HEADER, "some.csv"))
    assert list(cards()) == [1, 2, 3]


def test_printing_a_sorted_sheet_again_keeps_its_numbers(cli):
    cli("print", "deck", sheet(0, 1, 2))
    cli("print", "deck", sheet(3, 2, 1, 0), "--cards", "1", "-o", "one.pdf")
    assert ROWS[0][1].split()[1] in texts("one.pdf")[0]
    assert reprinted(cli, sheet(4, 3, 2, 1, 0), *SINCE) == [4, 5]
    assert cards("deck.printed.json")[4] == [ROWS[3][1]]


def test_a_record_far_away_counts_when_it_is_named(cli):
    Path("a/b").mkdir(parents=True)
    cli("import", sheet(0, 1, 2))
    cli("print", "deck", sheet(0, 1, 2, 3), "-o", "a/b/far.pdf")
    assert reprinted(cli, sheet(4, 0, 1, 2, 3), "--since", "a/b/far.printed.json") == [5]


@pytest.mark.parametrize("job", ["deck", "all"])
def test_a_print_into_a_distant_folder_keeps_its_numbers(cli, job):
    Path("a/b").mkdir(parents=True)
    cli("print", job, sheet(0, 1, 2), "-o", "a/b/deck.pdf" if job == "deck" else "a/b")
    assert {path.name for path in Path().iterdir()} == {"a", Path(sheet(3, 2, 1, 0)).name}
    cli("import", sheet(3, 2, 1, 0))
    assert reprinted(cli, "--since", "a/b/deck.printed.json") == [4]


def test_a_distant_print_works_where_its_place_cannot_be_noted(cli, monkeypatch):
    Path("a/b").mkdir(parents=True)
    monkeypatch.setenv("XDG_STATE_HOME", str(Path(sheet(0, 1, 2)).absolute()))
    assert reprinted(cli, sheet(0, 1, 2), "-o", "a/b/deck.pdf") == [1, 2, 3]


def test_a_print_from_another_folder_keeps_its_numbers(cli, monkeypatch):
    Path("a/b").mkdir(parents=True)
    name = sheet(0, 1, 2)
    with monkeypatch.context() as inside:
        inside.chdir("a/b")
        cli("print", "deck", f"../../{name}")
    cli("print", "deck", sheet(3, 2, 1, 0))
    assert cards("deck.printed.json")[4] == [ROWS[3][1]]


def test_a_copy_of_a_sheet_says_whose_numbers_it_keeps_and_gives_its_own_back(cli):
    cli("print", "deck", write(ROWS[:5], HEADER, "one.csv"))
    second = cli("print", "deck", write(ROWS[6:0:-1], HEADER, "two.csv"), "-o", "two.pdf")
    assert "from one.csv before keep their numbers" in " ".join(second.text.split())
    cli("print", "deck", write([ROWS[9], *ROWS[:7]], HEADER, "one.csv"))
    now = cards("deck.printed.json")
    assert now.items() > cards("two.printed.json").items() and now[8] == [ROWS[9][1]]
    assert "keep their numbers" not in cli("import", "two.csv", "--redeal").text
    assert list(cards()) == [1, 2, 3, 4, 5, 6]


def test_a_sheet_that_shares_some_questions_is_a_deck_of_its_own(cli):
    cli("print", "deck", write(ROWS[:8], HEADER, "week1.csv"))
    assert reprinted(cli, write(ROWS[10:2:-1], HEADER, "week2.csv")) == list(range(1, 9))
    again = (write(ROWS[7::-1], HEADER, "week1.csv"), "--since", "deck.week1.printed.json")
    assert reprinted(cli, *again) == []


@pytest.mark.parametrize("name", ["q.csv", "best.csv"])
def test_another_deal_of_the_questions_leaves_a_stored_deck_alone(cli, name):
    cli("import", write(ROWS[:10], HEADER, "q.csv"))
    cli("print", "deck")
    cli("import", write(ROWS[10::-1], HEADER, name), "-o", "best.json", "--redeal")
    cli("print", "deck", "best.json", "-o", "best.pdf")
    cli("import", write(ROWS[:10], HEADER, "q.csv"))
    assert reprinted(cli, *SINCE) == []


def test_printing_a_small_part_of_a_sheet_loses_no_number(cli):
    cli("print", "deck", sheet(*range(12)))
    before = cards("deck.printed.json")
    assert "is kept as" in cli("print", "deck", sheet(3, 2, 1)).text
    cli("print", "deck", sheet(*reversed(range(12))))
    assert cards("deck.printed.json") == before


@pytest.mark.parametrize("job", [("import",), ("print", "deck")])
def test_a_draft_with_more_questions_does_not_renumber_a_later_deal(cli, job):
    cli("print", "deck", sheet(0, 1, 2, 3, 4, 5), "-o", "draft.pdf")
    Path("draft.printed.json").rename("hidden")  # as the first release knew nothing of it
    cli(*job, sheet(0, 1, 2, 3, 9))
    Path("hidden").rename("draft.printed.json")
    cli("import", sheet(0, 1, 2, 3, 9))
    assert cards()[5] == [ROWS[9][1]]


def test_a_namesake_in_another_folder_keeps_its_own_record_and_numbers(cli):
    for number, folder in enumerate("abc"):
        Path(folder).mkdir()
        cli("print", "deck", write(ROWS[4 * number :][:4], HEADER, f"{folder}/q.csv"))
    cli("print", "deck", write(ROWS[3::-1], HEADER, "a/q.csv"))
    assert cards("deck.printed.json")[1] == [ROWS[0][1]]
    assert len(list(Path().glob("*.printed.json"))) == 4


def test_a_copy_of_the_sheet_in_the_box_does_not_hide_its_record(cli):
    cli("print", "all", name := sheet(0, 1, 2))
    Path("box", name).write_bytes(Path(name).read_bytes())
    cli("print", "deck", sheet(3, 2, 1))
    assert cards("deck.printed.json")[4] == [ROWS[3][1]]


def test_a_distant_record_counts_when_the_sheet_has_not_changed_since(cli):
    Path("a/b").mkdir(parents=True)
    cli("print", "deck", sheet(0, 1, 2), "-o", "a/b/c.pdf")
    cli("print", "deck", name := sheet(3, 0, 1, 2), "-o", "a/b/c.pdf")
    cli("import", name)
    assert cards()[4] == [ROWS[3][1]]


def test_numbers_hold_when_the_ids_are_counted_anew_each_time(cli):
    def counted(*numbers):
        return write([[id_, *ROWS[n]] for id_, n in enumerate(numbers, 1)], ["ID", *HEADER])

    cli("import", counted(0, 1, 2))
    cli("print", "deck")
    assert reprinted(cli, counted(3, 0, 1, 2), *SINCE) == [4]
    assert reprinted(cli, counted(4, 3, 0, 1, 2), *SINCE) == [5]
    cli("import", counted(5, 4, 3, 0, 1, 2))
    assert reprinted(cli, *SINCE) == [6]


def test_printing_the_older_stored_deck_whole_forgets_no_number(cli):
    cli("import", sheet(0, 1, 2))
    cli("print", "deck", sheet(0, 1, 2, 3))
    cli("print", "deck")
    cli("import", sheet(4, 0, 1, 2, 3))
    assert cards()[4] == [ROWS[3][1]]


def test_one_step_and_two_number_a_renamed_sheet_alike(cli):
    cli("import", sheet(0, 1, 2))
    cli("print", "deck", write(ROWS[3::-1], HEADER, "final.csv"))
    cli("import", "final.csv")
    assert reprinted(cli, *SINCE) == []


def test_the_later_of_two_deals_holds_when_the_deck_file_is_gone(cli):
    cli("print", "deck", sheet(0, 1, 2), "-o", "trial.pdf")
    cli("import", sheet(2, 0, 1), "--redeal")
    cli("print", "deck")
    Path("deck.json").unlink()
    cli("import", sheet(1, 2, 0))
    assert reprinted(cli, *SINCE) == []


def test_a_redeal_is_not_undone_by_an_older_print(cli):
    cli("print", "deck", sheet(0, 1, 2, 3))
    cli("import", sheet(3, 2, 1), "--redeal")
    dealt = cards()
    cli("import")
    assert cards() == dealt and list(dealt) == [1, 2, 3]


def test_other_questions_under_the_same_name_start_from_one(cli):
    cli("print", "deck", sheet(0, 1, 2))
    assert reprinted(cli, sheet(5, 6, 7), "-o", "other.pdf") == [1, 2, 3]
    assert cli("import", sheet(8, 9)).status == 0
    assert list(cards()) == [1, 2]


def test_a_project_in_a_folder_below_is_left_out(cli, monkeypatch):
    Path("old").mkdir()
    with monkeypatch.context() as inside:
        inside.chdir("old")
        cli("print", "deck", sheet(0, 1, 2, 3))
    assert reprinted(cli, sheet(1, 2, 3)) == [1, 2, 3]


def test_one_card_from_the_older_stored_deck_forgets_no_number(cli):
    cli("import", sheet(0, 1, 2))
    cli("print", "deck", sheet(0, 1, 2, 3))
    cli("print", "deck", "--cards", "1")
    assert reprinted(cli, sheet(4, 0, 1, 2, 3), *SINCE) == [5]


def test_an_import_says_that_a_record_is_damaged_and_a_backup_restores_its_numbers(cli):
    cli("print", "deck", sheet(0, 1, 2))
    record = Path("deck.printed.json")
    whole = record.read_bytes()
    record.write_bytes(whole[:-3])
    assert "deck.printed.json is damaged" in cli("import", sheet(2, 1, 0)).out
    record.write_bytes(whole)
    Path("deck.json").unlink()
    assert "damaged" not in cli("import", sheet(2, 1, 0)).out
    assert reprinted(cli, *SINCE) == []


def test_a_reprint_says_that_the_import_missed_a_moved_record_and_its_cure_works(cli):
    record = Path("far/away/deck.printed.json")
    record.parent.mkdir(parents=True)
    cli("print", "deck", sheet(0, 1, 2, 3))
    Path(record.name).rename(record)
    cli("import", sheet(3, 2, 1, 0))
    again = ("--since", str(record), "-o", "far/away/again.pdf")
    assert "4 questions in far/away/deck.printed.json now" in cli("print", "deck", *again).text
    Path(record.name).write_bytes(record.read_bytes())
    Path("deck.json").rename("far/deck.json")
    Path("far/away/again.printed.json").unlink()
    cli("import", sheet(3, 2, 1, 0))
    assert reprinted(cli, *again) == []


def kinds_of(ran):
    return [finding["kind"] for finding in ran.json["findings"]]


@pytest.mark.parametrize("some", [(), ("--cards", "1")])
def test_printing_another_sheet_keeps_the_record_of_the_first(cli, some):
    cli("print", "deck", write(ROWS[:3], HEADER, "a.csv"))
    other = cli("print", "deck", write(ROWS[6:9], HEADER, "b.csv"), *some)
    assert "is kept as deck.a.printed.json" in other.text
    grown = write([ROWS[3], *ROWS[:3]], HEADER, "a.csv")
    wrong = cli("print", "deck", grown, *SINCE, "--cards", "4", "-o", "wrong.pdf")
    assert "names the record of this spreadsheet" in wrong.text
    assert ROWS[3][1].split()[1] in texts("wrong.pdf")[0]
    assert reprinted(cli, grown, "--since", "deck.a.printed.json", "-o", "new.pdf") == [4]
    assert reprinted(cli, "b.csv", *SINCE, "-o", "rest.pdf") == ([2, 3] if some else [])


def test_a_sheet_under_a_new_name_takes_its_record_over(cli):
    cli("print", "deck", write(ROWS[:3], HEADER, "a.csv"))
    cli("print", "deck", write(ROWS[:4], HEADER, "final.csv"))
    assert [path.name for path in Path().glob("*.printed.json")] == ["deck.printed.json"]


def quiz(topics):
    names = ["Rivers", "Poets", "Cheeses", "Insects", "Castles", "Operas"][:topics]
    rows = [[name, *row[1:]] for name, row in zip(sorted(names * 2), ROWS, strict=False)]
    return write(rows, ["Topic", "Question", "Answer"])


@pytest.mark.parametrize("imported", [False, True])
def test_a_printed_quiz_that_gains_a_sixth_topic_keeps_its_cards(cli, imported):
    if imported:
        cli("import", quiz(5))
    cli("print", "deck", quiz(5))
    ran = cli("print", "deck", quiz(6), *SINCE, "--json").json
    assert {11, 12} <= set(ran["cards"]) and ran["removed"] == []


def test_the_import_of_a_sixth_topic_offers_to_keep_the_quiz(cli):
    cli("import", quiz(5))
    before = cards()
    assert "To keep it a quiz, add --game quiz." in cli("import", quiz(6)).text
    assert cli("import", "--game", "quiz").status == 0
    assert cards().items() > before.items()


@pytest.mark.parametrize("deck", ["deck.json", "mine.json"])
@pytest.mark.parametrize("job", [("print", "deck"), ("audit",), ("export", "anki")])
def test_a_job_says_that_the_sheet_is_newer_than_the_deck(cli, deck, job):
    cli("import", source := Path(sheet(0, 1, 2)), "-o", deck)
    assert "out-of-date" not in kinds_of(cli(*job, deck, "--json"))
    now = source.stat().st_mtime
    os.utime(deck, (now - 60, now - 60))
    command = cli(*job, deck).text.partition("To take it in, run: cardsmith ")[2].splitlines()[0]
    assert cli(*command.split()).status == 0
    assert "out-of-date" not in kinds_of(cli(*job, deck, "--json"))


@pytest.mark.parametrize("record", ["fronts", "backs"])
def test_two_sides_in_two_pdfs_count_as_printed(cli, record):
    source, since = sheet(0, 1, 2), ("--since", f"{record}.printed.json", "-o", "new/more.pdf")
    Path("new").mkdir()
    cli("print", "deck", source, "--sides", record, "-o", f"{record}.pdf")
    assert reprinted(cli, source, *since) == [1, 2, 3]
    other = "backs" if record == "fronts" else "fronts"
    cli("print", "deck", source, "--sides", other, "-o", f"{other}.pdf")
    assert reprinted(cli, sheet(0, 1, 2, 3), *since) == [4]


@pytest.mark.parametrize("seed", range(5))
def test_no_run_of_edits_copies_imports_and_prints_moves_a_number(cli, seed):
    chance, unused = Random(seed), moot(40)
    rows, name, since, held = [unused.pop() for _ in range(20)], "q.csv", (), {}
    Path("a/b").mkdir(parents=True)
    for step in range(10):
        rows = [*rows[chance.randrange(2) :], unused.pop()]
        chance.shuffle(rows)
        name = chance.choice([name, name, f"copy {step}.csv"])
        write(rows, HEADER, name)
        if chance.random() < 0.3:
            cli("import", name)
        pdf = chance.choice(["deck", "changes", "a/deck", "a/b/deck"])
        if printed := reprinted(cli, name, "-o", f"{pdf}.pdf", *since * chance.randrange(2)):
            since = ("--since", f"{pdf}.printed.json")
            for number in printed:
                [question] = cards(since[1])[number]
                assert held.setdefault(number, question) == question
                assert held.setdefault(question, number) == number
    assert len(held) > 40


def test_a_copy_without_its_first_questions_keeps_its_numbers(cli):
    rows = [[f"What is in drawer {n}?", f"Item {n}"] for n in range(200)]
    cli("print", "deck", write(rows, HEADER[1:]), "--cards", "200")
    cli("import", write(rows[35:], HEADER[1:], "final.csv"))
    assert cards()[200] == [rows[199][0]]


@pytest.mark.parametrize("rows", [ROWS[3:0:-1], ROWS[::-1]])
def test_a_renamed_sheet_is_held_to_the_rule_of_its_old_name(cli, rows):
    cli("print", "deck", old := sheet(0, 1, 2, 3))
    Path(old).unlink()
    cli("import", write(rows, HEADER, "final.csv"))
    assert cards()[4] == [ROWS[3][1]]


@pytest.mark.parametrize("job", [("import",), ("print", "deck", "-o", "new.pdf")])
@pytest.mark.parametrize("rows", [ROWS[3:0:-1], ROWS[::-1]])
def test_a_copy_that_is_numbered_afresh_says_so_and_its_cure_works(cli, rows, job):
    cli("print", "deck", sheet(0, 1, 2, 3))
    name = write(rows, HEADER, "final.csv")
    assert "numbered-afresh" in kinds_of(cli(*job, name, "--json"))
    Path("deck.json").unlink(missing_ok=True)
    assert "numbered-afresh" not in kinds_of(cli("print", "deck", name, *SINCE, "--json"))
    cli("import", name)
    assert cards()[4] == [ROWS[3][1]]


def test_a_distant_record_counts_when_the_deck_file_is_gone(cli):
    Path("a/b").mkdir(parents=True)
    cli("import", sheet(0, 1, 2))
    cli("import", name := sheet(3, 0, 1, 2))
    cli("print", "deck", "-o", "a/b/c.pdf")
    Path("deck.json").unlink()
    cli("import", name)
    assert cards()[4] == [ROWS[3][1]]


DRAWERS = [[f"What is in drawer {n}?", f"Item {n}"] for n in range(22)]


def test_a_long_deck_takes_no_numbers_from_part_of_a_short_one_that_is_gone(cli):
    cli("print", "deck", old := write(DRAWERS[18:], HEADER[1:]))
    Path(old).unlink()
    ran = cli("import", write(DRAWERS[:20], HEADER[1:], "exam.csv"), "--json")
    assert "numbered-afresh" in kinds_of(ran)
    assert cards() == {n: [row[0]] for n, row in enumerate(DRAWERS[:20], 1)}


def test_a_record_that_names_no_folder_is_of_the_sheet_beside_this_one(cli):
    Path("box").mkdir()
    cli("print", "deck", write(DRAWERS[:10], HEADER[1:]))
    Path("deck.printed.json").rename("box/deck.printed.json")
    cli("import", write(DRAWERS[4:14], HEADER[1:], "other.csv"))
    assert cards()[1] == [DRAWERS[4][0]]
