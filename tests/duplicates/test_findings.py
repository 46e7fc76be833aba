"""Groups, Allow, earlier decks, choices and what the editor reads."""

import json
import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

from cardsmith.audit.duplicates.find import find_duplicates
from tests.decks import question
from tests.duplicates.cases import questions_of

GHANA = "What is the capital of Ghana? = Accra"
REWORDED = "Which city is Ghana's capital? = Accra"
REVERSED = "Accra is the capital of which country? = Ghana"
WRONG = "What is the capital of Ghana? = Kumasi"


def deck(*lines, start=1):
    return questions_of(" | ".join(lines), start)


def groups(questions, **options):
    return [(f.kind, *f.ids) for f in find_duplicates(questions, **options)]


def allowing(questions, number, kind):
    return [replace(q, allow=(kind,)) if q.id == f"q{number}" else q for q in questions]


def test_copies_and_paraphrases_make_one_warning_with_every_cell():
    [finding] = find_duplicates(deck(GHANA, "Who wrote Emma? = Austen", REWORDED, GHANA))
    assert (finding.kind, finding.severity) == ("duplicate", "warning")
    assert finding.ids == ("q1", "q3", "q4")
    assert finding.cells == ("Sheet1!B2", "Sheet1!B4", "Sheet1!B5")
    assert "Which city is Ghana's capital?" in finding.message
    assert '"Accra"' in finding.message
    assert "Allow column" in finding.message


def test_a_question_that_covers_two_facts_does_not_join_them():
    found = groups(
        deck(
            "Who composed the opera Tosca? = Puccini",
            "Who composed the operas Tosca and Turandot? = Puccini",
            "Who composed the opera Turandot? = Puccini",
        )
    )
    assert len(found) == 1
    assert not {"q1", "q3"} <= set(found[0])


def test_each_kind_has_its_own_group():
    assert groups(deck(GHANA, REWORDED, REVERSED, WRONG)) == [
        ("conflict", "q1", "q2", "q4"),
        ("duplicate", "q1", "q2"),
        ("inverse", "q1", "q2", "q3"),
    ]


def test_a_conflict_quotes_every_answer():
    [finding] = find_duplicates(deck(GHANA, WRONG, "What is the capital of Ghana? = Tamale"))
    assert all(f'"{city}"' in finding.message for city in ("Accra", "Kumasi", "Tamale"))


def test_allow_on_either_row_quiets_a_pair_but_only_for_its_kind():
    for other, kind in ((REWORDED, "duplicate"), (REVERSED, "inverse"), (WRONG, "conflict")):
        pair = deck(GHANA, other)
        assert groups(allowing(pair, 1, kind)) == groups(allowing(pair, 2, kind)) == []
        assert groups(allowing(pair, 1, "giveaway")) == [(kind, "q1", "q2")]


def test_a_new_copy_of_an_allowed_pair_is_still_reported():
    assert groups(allowing(deck(GHANA, GHANA, GHANA), 2, "duplicate")) == [
        ("duplicate", "q1", "q3")
    ]


def test_earlier_decks_are_named_and_listed_last():
    earlier = [("base.json", deck(GHANA, start=50))]
    for line, kind in ((REWORDED, "duplicate"), (REVERSED, "inverse"), (WRONG, "conflict")):
        [finding] = find_duplicates(deck(line), earlier)
        assert (finding.kind, finding.ids) == (kind, ("q1", "q50"))
        assert "base.json" in finding.message
        assert groups(allowing(deck(line), 1, kind), against=earlier) == []


def test_faults_among_earlier_decks_alone_are_not_reported():
    earlier = [("a", deck(GHANA, REVERSED, start=50)), ("b", deck(GHANA, WRONG, start=60))]
    assert groups(deck("Who wrote Emma? = Austen"), against=earlier) == []


def test_what_an_earlier_deck_allowed_does_not_excuse_this_one():
    earlier = [("base", allowing(deck(GHANA, start=50), 50, "duplicate"))]
    assert groups(deck(GHANA), against=earlier) == [("duplicate", "q1", "q50")]


def test_choices_decide_whether_one_stem_is_a_conflict():
    def asked(number, answer, *others):
        return question(number, "Which is a fish?", answer, choices=(answer, *others))

    assert groups([asked(1, "Pike", "Seal"), asked(2, "Perch", "Otter")]) == []
    assert groups([asked(1, "Pike", "Seal"), asked(2, "Seal", "Pike")]) == [
        ("conflict", "q1", "q2")
    ]
    assert groups([asked(1, "Pike", "Seal"), asked(2, "Pike", "Frog")]) == [
        ("duplicate", "q1", "q2")
    ]


def test_all_of_these_repeats_only_with_the_same_choices():
    def asked(number, *others):
        return question(
            number, "Which is a fish?", "All of these", choices=(*others, "All of these")
        )

    assert groups([asked(1, "Pike", "Cod"), asked(2, "Eel", "Ide")]) == []
    assert groups([asked(1, "Pike", "Cod"), asked(2, "Cod", "Pike")]) == [("duplicate", "q1", "q2")]


def test_a_short_deck_from_one_template_is_quiet():
    countries = ["Iran", "Iraq", "Oman", "Laos", "Nepal", "India", "Japan", "China", "Qatar"]
    assert groups(deck(*(f"On which continent is {name}? = Asia" for name in countries))) == []


def test_a_huge_group_is_one_short_finding():
    text = "Who wrote " + "very " * 100 + "long books?"
    [finding] = find_duplicates([question(n, text, "Proust") for n in range(2000)])
    assert len(finding.ids) == 2000
    assert "2,000 times" in finding.message
    assert len(finding.message) < 300


def test_comparisons_grow_with_the_deck_and_no_faster():
    def compared(count):
        totals = {}
        questions = [question(n, f"Box {n // 2} of shelf {n % 7}?", "Socks") for n in range(count)]
        find_duplicates(questions, progress=lambda task, _, total: totals.update({task: total}))
        return totals["Looking for duplicates"]

    assert 0 < compared(2000) < 5 * compared(500)


def test_findings_do_not_depend_on_the_hash_seed():
    program = (
        "import json; from tests.duplicates.cases import *\n"
        "from cardsmith.audit.duplicates.find import find_duplicates\n"
        "deck = [q for n, (_, line) in enumerate(PAIRS) for q in questions_of(line, 2 * n)]\n"
        "print(json.dumps([f.to_json() for f in find_duplicates(deck)]))\n"
        "import sys; assert 'numpy' not in sys.modules"
    )
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", program],
            cwd=Path(__file__).parents[2],
            env={**os.environ, "PYTHONHASHSEED": seed},
        )
        for seed in "12"
    )
    assert first == second
    assert len(json.loads(first)) > 50


awkward = st.text(min_size=1, max_size=20) | st.lists(
    st.sampled_from(["I", "the", "one", "hundred", "and", "-", "1,5", "C#", "?", "Ä", "é", "都"]),
    min_size=1,
).map(" ".join)


@given(st.lists(st.tuples(awkward, awkward), min_size=1, max_size=6))
def test_any_text_is_a_duplicate_of_its_copy(rows):
    questions = [question(n, *row) for n, row in enumerate([*rows, rows[0]])]
    found = [set(ids) for kind, *ids in groups(questions) if kind == "duplicate"]
    assert any({"q0", f"q{len(rows)}"} <= ids for ids in found)


def cuts(finding):
    return [[change.origin.row - 1 for change in fix.changes] for fix in finding.fixes]


def test_each_fix_keeps_one_and_the_first_keeps_the_one_with_most_to_lose():
    first, second, third = deck(GHANA, REWORDED, GHANA)
    [finding] = find_duplicates([first, replace(second, asked=30, correct=9), third])
    assert cuts(finding) == [[1, 3], [2, 3], [1, 2]]
    assert "Which city" in finding.fixes[0].label and "Sheet1!B3" in finding.fixes[0].label
    assert not any(fix.safe for fix in finding.fixes)
    assert cuts(*find_duplicates(deck(GHANA, REVERSED))) == [[2], [1]]


def test_a_conflict_offers_each_answer_and_first_the_commonest():
    conflict, _ = find_duplicates(deck(WRONG, GHANA, GHANA))
    assert cuts(conflict) == [[1, 3], [2, 3]]
    assert '"Accra"' in conflict.fixes[0].label


def test_an_earlier_deck_is_never_cut():
    [finding] = find_duplicates(deck(GHANA, REWORDED), [("base", deck(GHANA, start=50))])
    assert cuts(finding) == [[1, 2]]


def test_t_and_f_are_as_weak_a_likeness_as_true_and_false():
    statements = [
        "In Java, functional code is run lazily = {no}",
        "In Java, functional code is run in parallel = {no}",
        "In Ruby, functional code is run lazily = {no}",
        "Oaks bear acorns = {yes}",
        "Oaks in Kent bear leaves = {yes}",
        "Pandas eat bamboo = {yes}",
    ]

    def found(no, yes):
        return groups(deck(*(line.format(no=no, yes=yes) for line in statements)))

    assert found("F", "T") == found("False", "True") != found("Fluorine", "Tritium")
