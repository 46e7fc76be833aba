import csv
from dataclasses import replace
from itertools import permutations
from pathlib import Path

import pytest

from cardsmith import load_deck
from cardsmith.ingest.read import read_book
from cardsmith.ingest.results import add_results
from cardsmith.ingest.results_file import is_results
from cardsmith.model.errors import CardsmithError
from cardsmith.model.wording import wording_mark
from tests.decks import deck_of, plain_deck, question, save

HEADER = ["Tester", "ID", "Result", "Flag", "Comment", "Question", "Answer", "Time", "Wording"]
DECK = plain_deck("moot", 8)
Q1, Q2, Q3 = DECK.questions[:3]


def row(q, result="right", tester="Anna (aaaaaa)", minute=0, flag="", comment=""):
    time = f"2026-03-01T10:{minute:02}:00.000Z"
    mark = wording_mark(q.question, q.answer)
    return [tester, q.id, result, flag, comment, q.question, q.answer, time, mark]


@pytest.fixture
def book(tmp_path):
    def write(*rows, encoding="utf-8-sig", delimiter=",", header=HEADER):
        path = tmp_path / f"results-{len(list(tmp_path.iterdir()))}.csv"
        with path.open("w", encoding=encoding, errors="replace", newline="") as file:
            csv.writer(file, delimiter=delimiter).writerows([header, *rows])
        return read_book(path)

    return write


def kinds(findings):
    return [finding.kind for finding in findings if finding.kind != "results"]


def edited(deck, **changes):
    return replace(deck, questions=(replace(deck.questions[0], **changes), *deck.questions[1:]))


def test_files_count_once_in_any_order_together_or_apart(book):
    first = book(row(Q1), row(Q2, "wrong"), row(Q3))
    later = book(row(Q1), row(Q2, "right", minute=5), row(Q3, "undone", minute=6))
    other_page = book(row(DECK.questions[5], "wrong", minute=9))
    namesake = book(row(Q1, "wrong", tester="Anna (bbbbbb)"))
    together, _ = add_results(DECK, [first, later, other_page, namesake, first])
    assert together.tallies == {"q1": (2, 1), "q2": (1, 1), "q6": (1, 0)}
    for order in permutations([first, later, other_page, namesake]):
        deck = DECK
        for each in order:
            deck, _ = add_results(deck, [each])
        assert deck == together
    again, [summary] = add_results(together, [first])
    assert again == together
    assert summary.message.startswith("0 new playtest results. The deck now has 4 answers")


def test_the_spreadsheets_own_counts_are_kept_apart(book):
    deck, _ = add_results(edited(DECK, asked=10, correct=4), [book(row(Q1))])
    assert (deck.questions[0].asked, deck.tallies["q1"]) == (10, (11, 5))


def test_a_typo_fix_keeps_results_and_the_first_answer_stands(book):
    deck, _ = add_results(DECK, [book(row(replace(Q1, question="What is kpet in drawer 1?")))])
    deck, findings = add_results(deck, [])
    assert (deck.tallies, findings) == ({"q1": (1, 1)}, [])
    for _ in range(2):
        deck, findings = add_results(deck, [book(row(Q1, "wrong", minute=1))])
        assert (deck.tallies, kinds(findings)) == ({"q1": (1, 1)}, [])


def test_a_second_answer_counts_after_a_flag_or_an_undo_in_any_order(book):
    slip = replace(Q1, question="What is kpet in drawer 1?")
    second = book(row(Q1, "wrong", minute=5))
    for first in ([row(slip, "", flag="mistaken")], [row(slip), row(slip, "undone", minute=1)]):
        for order in permutations([*map(book, first), second]):
            deck = DECK
            for each in order:
                deck, _ = add_results(deck, [each])
            assert [r.outcome for r in deck.results if not r.set_aside] == ["wrong"]


OFFERED = ("Item 1001", "A hammer", "Scissors")


@pytest.mark.parametrize("marked", [True, False])
@pytest.mark.parametrize(
    ("choices", "stay"),
    [
        (OFFERED[::-1], True),
        (("Item 1001", "A hammer", "Scisors"), True),
        (("Item 1001", "A hammer", "Item 1002"), False),
        (OFFERED[:2], False),
        ((), False),
    ],
)
def test_results_are_set_aside_while_the_choices_differ(book, tmp_path, marked, choices, stay):
    answer = row(Q1)
    if marked:
        answer[-1] = wording_mark(Q1.question, Q1.answer, None, OFFERED)
    deck, _ = add_results(edited(DECK, choices=OFFERED), [file := book(answer)])
    deck, findings = add_results(
        edited(load_deck(save(deck, tmp_path / "d.json")), choices=choices), [file]
    )
    assert (bool(deck.tallies), kinds(findings)) == (stay, [] if stay else ["results-set-aside"])
    back, _ = add_results(edited(load_deck(save(deck, tmp_path / "d.json")), choices=OFFERED), [])
    assert back.tallies == {"q1": (1, 1)}


def test_a_file_that_arrives_after_its_choices_changed_waits_for_them(book):
    answer = [*row(Q1)[:-1], wording_mark(Q1.question, Q1.answer, None, OFFERED)]
    deck, findings = add_results(edited(DECK, choices=OFFERED[:2]), [book(answer)])
    assert not deck.tallies and "other choices" in findings[0].message
    assert add_results(edited(deck, choices=OFFERED), [])[0].tallies == {"q1": (1, 1)}


def test_a_changed_meaning_sets_results_aside_until_it_is_changed_back(book):
    deck, _ = add_results(DECK, [book(row(Q1), row(Q2))])
    changed, [notice] = add_results(edited(deck, answer="Socks"), [])
    assert (notice.kind, notice.cells) == ("results-set-aside", ("Sheet1!B2",))
    assert changed.tallies == {"q2": (1, 1)}
    assert add_results(changed, []) == (changed, [])
    restored, findings = add_results(edited(changed, answer=Q1.answer), [])
    assert (restored, kinds(findings)) == (deck, ["results-restored"])


def test_a_file_that_arrives_after_the_change_is_set_aside(book):
    deck, findings = add_results(edited(DECK, answer="Socks"), [book(row(Q1))])
    assert (deck.tallies, len(deck.results), kinds(findings)) == ({}, 1, ["results-set-aside"])


def test_results_for_a_retired_question_are_kept(book):
    without = replace(DECK, questions=DECK.questions[1:], cards=DECK.cards[1:], retired=(Q1,))
    deck, findings = add_results(without, [book(row(Q1))])
    assert (deck.tallies, kinds(findings)) == ({}, [])
    assert add_results(replace(DECK, results=deck.results), [])[0].tallies == {"q1": (1, 1)}


def test_results_follow_a_question_that_has_another_id(book):
    assert add_results(DECK, [book(row(replace(Q1, id="q2")))])[0].tallies == {"q1": (1, 1)}


def test_another_decks_file_and_unknown_ids_are_reported(book):
    other = deck_of("quiz", [question(n, f"Who lives at number {n}?", "Kim") for n in range(1, 6)])
    deck, findings = add_results(DECK, [book(*map(row, other.questions))])
    assert (deck.results, kinds(findings)) == ((), ["results-other-deck"])
    deck, [unknown, _] = add_results(DECK, [book(row(Q1), row(question(99)))])
    assert (list(deck.tallies), unknown.kind, unknown.cells) == (["q1"], "results-unknown", ("B3",))


def test_bad_rows_are_named_and_the_rest_count(book):
    timeless = [*row(Q3)[:7], "Tuesday", ""]
    rows = row(Q1), row(Q2, "maybe"), timeless, row(Q2, tester=""), row(Q2, flag="dull"), HEADER
    deck, findings = add_results(DECK, [book(*rows)])
    assert list(deck.tallies) == ["q1"]
    assert [f.cells for f in findings[:-1]] == [("C3",), ("H4",), ("A5",), ("D6",)]


def test_a_file_resaved_in_a_small_character_set_still_counts_once(book):
    deck = edited(DECK, question="Τι σημαίνει λόγος;")
    rows = [row(deck.questions[0], tester="Ζωή (aaaaaa)")]
    resaved = book(*rows, encoding="cp1252", delimiter=";")
    assert add_results(deck, [resaved])[0].tallies == {"q1": (1, 1)}
    assert add_results(deck, [resaved, book(*rows)])[0] == add_results(deck, [book(*rows)])[0]


def test_lines_that_excel_took_for_single_cells_are_read(book):
    line = ",".join(row(Q1, "", flag="unclear", comment='"Which, exactly?"'))
    resaved = book([line], delimiter=";", header=[",".join(HEADER)])
    assert [r.comment for r in add_results(DECK, [resaved])[0].results] == ["Which, exactly?"]


def test_a_question_sheet_is_not_results():
    questions = read_book(Path(__file__).parents[2] / "samples" / "moot.csv")
    assert not is_results(questions)
    with pytest.raises(CardsmithError, match="not a playtest results file"):
        add_results(DECK, [questions])


def test_results_survive_imports_and_reach_the_simulator(cli, book):
    def import_with(first_row, *options):
        rows = [[q.group, q.question, q.answer] for q in DECK.questions[1:]]
        with Path("questions.csv").open("w", newline="") as file:
            csv.writer(file).writerows([["Band", "Question", "Answer"], *first_row, *rows])
        ran = cli("import", "questions.csv", "--json", *options)
        assert ran.status == 0, ran.text
        return [finding["kind"] for finding in ran.json["findings"]]

    def red_wins():
        return cli("simulate", "--mode", "collectivist", "--games", 300, "--json").json["wins"][0]

    original = [["red", Q1.question, Q1.answer]]
    import_with(original)
    declared = red_wins()
    file = book(*(row(q, tester=f"Friend {n}") for q in DECK.questions for n in range(9))).file
    import_with(original, "--results", file)
    assert red_wins() > declared + 0.3
    import_with([["red", "What is kpet in drawer 1?", Q1.answer]])
    assert load_deck().tallies["q1"] == (9, 9)
    assert "results-set-aside" in import_with([["red", "What is not kept in drawer 1?", Q1.answer]])
    assert "q1" not in load_deck().tallies
    import_with([])
    import_with(original)
    assert list(load_deck().tallies.values()) == [(9, 9)] * 8


def test_the_longest_question_reads_back(book):
    deck = edited(DECK, question="7" * 10_000)
    guarded = row(deck.questions[0])
    guarded[5] = "'" + guarded[5]
    assert add_results(deck, [book(guarded)])[0].tallies == {"q1": (1, 1)}
