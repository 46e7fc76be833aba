"""Teachers' decks, in which a sign, a capital or a small word is the whole question."""

import csv
from pathlib import Path

import pytest

from cardsmith import audit_deck, import_deck, load_deck

NUMBERS = [(a, b) for a in (2, 3, 5) for b in (2, 3, 5)]
PEOPLE = ("I", "You", "We", "They")
DECKS = {
    "sums": [(f"{a} {o} {b} = ?", n) for a, b in NUMBERS for o, n in (("+", a + b), ("-", a - b))],
    "tables": [(f"What is {a} times {b}?", a * b) for a, b in NUMBERS],
    "shares": [(f"What is {a}0% of {b}0?", a * b) for a, b in NUMBERS],
    "gaps": [("2 + ___ = 5", 3), ("___ + 2 = 5", 3), ("5 - ? = 2", 3), ("4 : 2", 2), ("4 – 2", 2)],
    "operands": [("What is 1000 - 500?", 500), ("What is the opposite of 120?", -120)],
    "signed": [(f"Solve x + {n} = {n + x}", f"x = {x}") for n in (5, 6, 7) for x in (2, -2)],
    "units": [
        ("How many watts is 1 mW?", "0.001"),
        ("How many watts is 1 MW?", "1,000,000"),
        ("How many g are in 1 kg?", 1000),
        ("How many mg are in 1 g?", 1000),
    ],
    "chemistry": [
        ("What is CO?", "Carbon monoxide"),
        ("What is Co?", "Cobalt"),
        ("What is H-?", "Hydride"),
        ("What is H?", "Hydrogen"),
        ("What is the formula of iron?", "Fe"),
        ("What is the formula of iron oxide?", "Fe2O3"),
    ],
    "code": [
        ("What does the operator & do?", "Masks bits"),
        ("What does the operator && do?", "Joins tests"),
        ("What does ls -l do?", "Lists in full"),
        ("What does ls -L do?", "Follows links"),
        ("What does type([]) give?", "list"),
        ("What does type({}) give?", "dict"),
        ("What does max(first,second) give?", "The larger"),
    ],
    "ratios": [("What is x : y if x = 2y?", "2 : 1"), ("What is the ratio cats : dogs?", "3 : 4")],
    "affixes": [
        ("What does -less mean?", "Without"),
        ("What does less mean?", "Not as much"),
        ("What does Polish mean?", "From Poland"),
        ("What does polish mean?", "To shine"),
        ("What does un- mean?", "Not"),
        ("What does in- mean?", "Not"),
    ],
    "verbs": [(f"{who} ___ (to {verb})", verb) for who in PEOPLE for verb in ("play", "have")],
    "phrases": [("Translate: he", "er"), ("Translate: I am", "ich bin")],
    "forms": [("What is the past tense of put?", "put"), ("What is the plural of deer?", "deer")],
    "words": [("the dog", "der Hund"), ("the dogs", "die Hunde"), ("the hand", "die Hand")],
}


def sheet(rows):
    with Path("q.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([("Question", "Answer"), *rows])
    return "q.csv"


@pytest.mark.usefixtures("cli")
class TestSchoolDecks:
    @pytest.mark.parametrize("name", DECKS)
    def test_a_sound_one_has_no_warning(self, name):
        assert [f.message for f in audit_deck(sheet(DECKS[name])).faults] == []

    @pytest.mark.parametrize(
        ("name", "row", "kind"),
        [
            ("sums", ("What is 2+3?", 5), "duplicate"),
            ("sums", ("5 − 3 = ?", 8), "conflict"),
            ("tables", ("What is two times five?", 10), "duplicate"),
            ("units", ("How many Watts is 1 mW?", 10), "conflict"),
            ("chemistry", ("What is the formula of iron?", "Fe2"), "conflict"),
            ("verbs", ("We ___ (to play)", "run"), "conflict"),
            ("words", ("The dog", "der Hund"), "duplicate"),
            ("words", ("The dog", "die Katze"), "conflict"),
        ],
    )
    def test_a_real_repeat_is_still_found(self, name, row, kind):
        (found,) = audit_deck(sheet([*DECKS[name], row])).faults
        assert (found.kind, len(found.ids)) == (kind, 2)

    def test_any_sign_for_times_makes_one_sum(self):
        (found,) = audit_deck(sheet([(f"What is 6 {sign} 7?", 42) for sign in "x×*"])).faults
        assert len(found.ids) == 3

    def test_safe_fixes_leave_code_alone(self, cli):
        rows = [("What does new List(Items) make?", "A copy"), ("Which query?", "SELECT name,age")]
        before = Path(sheet(rows)).read_bytes()
        cli("fix", "q.csv", "--safe", "--in-place")
        assert Path("q.csv").read_bytes() == before

    def test_reworded_sums_keep_their_cards(self):
        sums = [(f"{a} {o} {b}", n) for a, b in NUMBERS for o, n in (("+", a + b), ("x", a * b))]
        import_deck(sheet(sums))
        import_deck(sheet([(f"{text.replace('x', '×')} = ?", n) for text, n in sums[::-1]]))
        deck = load_deck("deck.json")
        assert [deck.card_numbers[q.id] for q in deck.questions] == [*range(len(sums), 0, -1)]
