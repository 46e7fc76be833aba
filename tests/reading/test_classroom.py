"""Word lists, sums and true-or-false sheets, as teachers type them."""

from pathlib import Path

import pytest

from tests.importing.sheets import write
from tests.reading.books import answers, clean, read, says
from tests.reading.test_habits import QUIZ, lettered
from tests.reading.test_unexplained import deck

GERMAN = [["Fluss", "river"], ["Berg", "mountain"], ["Wald", "forest"], ["Dorf", "village"]]
FRENCH = [["plage", "beach"], ["pont", "bridge"], ["rue", "street"], ["gare", "station"]]
FACTS = [
    ["Bats are blind.", "False", "They see quite well"],
    ["The Pacific is the largest ocean.", "True", "It covers a third of the globe"],
    ["A spider has six legs.", "False", "It has eight of them"],
    ["Venus is hotter than Mercury.", "True", "Its thick air traps the heat"],
    ["Gold is drawn to a magnet.", "False", "Iron and nickel are"],
]


def pairs(found):
    return [[q.question, q.answer] for q in found.questions]


@pytest.mark.parametrize(
    "rows",
    [
        [["Hauptstadt", "capital city"], *GERMAN],
        [["Küste", "coast"], ["Land", "country"], *GERMAN],
        [["Frage", "question"], ["Antwort", "answer"], *GERMAN],
        [["couleur", "colour"], *FRENCH],
        [["mer", "sea"], ["pays", "country"], *FRENCH],
        [["la question", "the question"], ["la réponse", "the answer"], *FRENCH],
        [*FRENCH, ["question", "question"], ["réponse", "answer"], ["mer", "sea"]],
        [["ça va ?", "how are you?"], *FRENCH],
        [["oui", "yes"], ["non", "no"], ["vrai", "true"], ["faux", "false"]],
        [["up", "down"], ["front", "back"], ["hot", "cold"], ["big", "small"]],
        [["I", "1"], ["II", "2"], ["III", "3"], ["IV", "4"], ["V", "5"], ["VI", "6"]],
        [["red", "rouge"], ["green", "vert"], ["blue", "bleu"], ["yellow", "jaune"]],
    ],
    ids=lambda rows: rows[0][0],
)
@pytest.mark.parametrize("header", [[], [["Question", "Answer"]], [["Latin", "English"]]])
def test_a_list_of_words_keeps_every_row(rows, header):
    assert pairs(read([*header, *rows])) == rows


def test_letters_may_be_the_questions():
    rows = [["A", "Alfa"], ["B", "Bravo"], ["C", "Charlie"], ["D", "Delta"], ["E", "Echo"]]
    assert pairs(read(rows)) == rows


def test_true_and_false_may_stand_before_their_statements():
    assert ["False", "Bats are blind."] not in pairs(read([[a, q] for q, a, _ in FACTS]))


def test_languages_head_a_list_that_starts_with_words_like_titles():
    rows = [["capital city", "Hauptstadt"], *(row[::-1] for row in GERMAN)]
    assert pairs(read([["English", "German"], *rows])) == rows


def test_a_row_that_may_be_a_header_is_named():
    rows = [["pays", "country"], *FRENCH]
    assert '"pays, country" is taken for a header' in says(read(rows), "warning")
    assert pairs(clean([["Question", "Answer"], *rows])) == rows


@pytest.mark.parametrize(
    "header",
    [
        ["Statement", "True or false?", "Explanation"],
        ["Question", "True or false?", "Why"],
        ["Fact", "T/F", "Reason"],
        ["Claim", "Fact or fib?", "Because"],
    ],
)
@pytest.mark.parametrize("width", [2, 3])
def test_the_header_over_true_and_false_may_ask(header, width):
    found = read([row[:width] for row in (header, *FACTS)])
    assert pairs(found) == [row[:2] for row in FACTS]


@pytest.mark.parametrize(
    "form", ["{}\n+ 3\n- 8\n= ?", "Work out:\n{}\n- 5\n____", "Start with {}\nAdd 1\nAdd 1\nTake 7"]
)
def test_the_lines_of_a_sum_are_no_choices(form):
    rows = [[form.format(n + 5), str(n)] for n in (2, 1, 3, 2)]
    assert pairs(clean([["Question", "Answer"], *rows])) == rows


@pytest.mark.parametrize("form", ["What is {} + 1?\n7\n8\n9", "{} + 1 =\n7\n8\n9"])
def test_numbers_under_a_whole_question_may_be_choices(form):
    rows = [[form.format(n + 5), str(n)] for n in (2, 1, 3, 2)]
    assert "more than one way" in says(read([["Question", "Answer"], *rows]))


@pytest.mark.parametrize("title", ["Alien: Resurrection", "Alien - The Return", "Alien: 2"])
def test_a_longer_name_is_not_the_choice_that_it_starts_with(title):
    rows = [["Question", *"ABCD", "Answer"], *([q, *c, c[p]] for q, c, p in QUIZ)]
    film = ["Which film has a clone?", "Alien", "Jaws", "Up", "Cars"]
    assert "is not one of the choices" in says(read([*rows, [*film, title]]))
    assert answers(clean([*rows, [*film, "Alien: it is on a ship"]]))[-1] == "Alien"


def test_questions_that_are_numbers_are_read_by_the_offered_fix(cli):
    rows = [[str(n), str(n * n)] for n in range(2, 9)]
    file = write(rows, ["Number", "Square"])
    (finding,) = cli("import", file, "--json").json["findings"]
    assert [list(x[:2]) for x in deck(cli, file, *finding["fixes"][0]["options"])] == rows


@pytest.mark.parametrize("label", ["Answers", "Key", "Solutions", "Lösungen"])
@pytest.mark.parametrize("form", ["{}{}", "{} {}"])
def test_all_the_keys_on_one_line(cli, label, form):
    asked = [f"{n}. {q}\n" + "\n".join(lettered(c)) for n, (q, c, _) in enumerate(QUIZ, 1)]
    keys = ", ".join(form.format(n, "abcd"[p]) for n, (_, _, p) in enumerate(QUIZ, 1))
    Path("quiz.txt").write_text("\n\n".join([*asked, f"{label}: {keys}"]), encoding="utf-8")
    assert [x[1] for x in deck(cli, "quiz.txt")] == [c[p] for _, c, p in QUIZ]
