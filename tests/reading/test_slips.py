"""Rows that differ a little from their fellows, and columns that only the whole table explains."""

from pathlib import Path

import pytest

from cardsmith.ingest.cells import Cell
from cardsmith.ingest.choose import rank
from tests.importing.sheets import kinds, stored, write
from tests.reading.books import answers, ask, cells, clean, read, says, text_file
from tests.reading.test_habits import QUIZ
from tests.reading.test_unexplained import OPEN, RIGHT, deck

WRONG = ["Question", "Right answer", "Wrong 1", "Wrong 2", "Wrong 3"]
WORDS = [("Igel", "hedgehog"), ("Dachs", "badger"), ("Eule", "owl"), ("Hase", "hare")]


def right_first():
    return [[q, c[p], *c[:p], *c[p + 1 :]] for q, c, p in QUIZ]


def test_a_header_may_name_a_language_with_what_is_in_it():
    header = ["Word", "German explanation", "English translation", "Example sentence"]
    rows = [[a, f"Ein Tier, das bei uns {a} heißt.", b, f"Da ist ein {a}."] for a, b in WORDS]
    found = read([header, *rows]).questions
    assert [(q.question, q.answer) for q in found] == WORDS


@pytest.mark.parametrize("between", ["", " ", "."])
def test_a_choice_that_has_run_into_its_question_is_pointed_out(between):
    rows = right_first()
    rows[2][:2] = [between.join(rows[2][:2])]
    found = read(text_file([WRONG, *rows]))
    assert cells(found, "warning") == ["A4"] and '"Nile" follows' in says(found, "warning")


@pytest.mark.parametrize("tail", ["", " True or false", " (Think hard)", " Choose one."])
def test_a_question_may_simply_have_fewer_choices(tail):
    clean(text_file([WRONG, *right_first(), [f"Is ice a solid?{tail}", "True", "False"]]))


def test_an_answer_that_is_a_choice_but_for_a_character_is_pointed_out():
    rows = [[q, *(f"{x[0]}ø{x[1:]}" if x == c[p] else x for x in c), c[p]] for q, c, p in QUIZ[:5]]
    rows.append([QUIZ[5][0], *QUIZ[5][1], QUIZ[5][1][0]])
    found = read([["Question", "A1", "A2", "A3", "A4", "Correct"], *rows])
    assert cells(found, "warning") == ["F2", "F3", "F4", "F5", "F6"]
    assert '"Iron" is nearly the choice "Iøron"' in says(found, "warning")
    clean([["Question", *(f"Wrong {n}" for n in "1234"), "Correct"], *rows[:5]])


def test_hyphens_may_part_the_choices_of_a_whole_column(cli):
    header = ["Question", "Answers", "Correct answer"]
    rows = [[q, "-".join(c), p] for q, c, p in QUIZ]
    assert deck(cli, write(rows, header)) == RIGHT
    rows.append(["Which of these is a toy?", "Yo-yo-Kettle-Spade-Broom", 0])
    found = kinds(cli("import", write(rows, header), "--json"))["choices"]
    assert (found["severity"], found["cells"]) == ("error", ["B8"])
    rows[-1][1] = "Yo-yo|Kettle|Spade|Broom"
    assert deck(cli, write(rows, header))[-1][1] == "Yo-yo"


@pytest.mark.parametrize("form", ["2001-03-1{}", "1{}-Mar-2001", "mother-in-law {}"])
def test_hyphens_in_answers_part_nothing(form):
    rows = [[q, form.format(n), n % 3 + 1] for n, (q, _, _) in enumerate(QUIZ)]
    assert answers(read([["Question", "Answer", "Level"], *rows])) == [row[1] for row in rows]


def test_a_sharp_s_may_stand_among_capitals():
    rows = [[q, *(x.upper() if x == c[p] else x for x in c)] for q, c, p in QUIZ[:5]]
    rows.append(["What is the German for a street?", "Haus", "STRAßE", "Baum", "Dach"])
    assert answers(read(rows))[-1] == "STRASSE" and not cells(read(rows))


def test_unmarked_questions_among_marked_ones_are_faults_and_no_other_reading():
    rows = [
        [ask(n), *(Cell(x, fill="00ff00") if x == c[n % 3] and n < 7 else x for x in c[:3])]
        for n, (_, c, _) in enumerate([*QUIZ, *QUIZ, QUIZ[0]])
    ]
    found = read([["Question", "Choice A", "Choice B", "Choice C"], *rows])
    assert [f.kind for f in found.findings if f.severity == "error"] == ["missing-answer"] * 6


def test_a_formulas_column_is_no_note():
    start = "INSERT INTO animals (german, english) VALUES"
    rows = [[q, a, f"{start} ('{a}', {n})"] for n, (q, a, _) in enumerate(OPEN)]
    assert [(q.answer, q.note) for q in read(rows).questions] == [(a, "") for _, a, _ in OPEN]


def test_no_two_offers_have_the_same_preview(cli):
    rows = [[ask(n), f"Pen {n}", f"Ink {n}", f"Nib {n}"] for n in range(9)]
    for row in rows[:5]:
        row[2] = row[1]
    found = kinds(cli("import", write(rows, ["Question", "A", "B", "C"]), "--json"))
    previews = [str(fix["preview"]) for fix in found["ambiguous"]["fixes"][:3]]
    assert len({*previews}) == 3


def test_numbers_may_end_in_commas_and_answers_share_their_lines_under_headings(cli):
    lines = [f"{n}, {q} {a}" for n, (q, a, _) in enumerate(OPEN, 1)]
    for at, heading in ((5, "Shore"), (4, "Books"), (2, "Far away")):
        lines[at:at] = ["", heading]
    Path("notes.txt").write_text("\n".join(lines), encoding="utf-8")
    asked = kinds(cli("import", "notes.txt", "--json")).get("ambiguous")
    assert deck(cli, "notes.txt", *(asked["fixes"][0]["options"] if asked else ())) == OPEN


def test_an_exam_banks_statistics_are_no_difficulty_and_a_lost_opening_is_named(cli):
    opening = "A smith has laid four things out on his bench.\nSource: An old book\n"
    text = "".join(
        f"Item ID: {700 + n}\n{opening * (not n)}{q}\n"
        + "".join(f"{letter}. {x}\n" for letter, x in zip("ABCD", c, strict=True))
        + f"Answer: {'ABCD'[p]}\nDifficulty: 7{n} Discrimination: 1{n}\n\n"
        for n, (q, c, p) in enumerate(QUIZ)
    )
    Path("bank.txt").write_text(text, encoding="utf-8")
    assert "Warning: passed over" in cli("import", "bank.txt").text
    assert [q.get("difficulty") for q in stored()["questions"]] == [None] * 6


def test_a_grid_of_figures_is_not_searched_for_choices(monkeypatch):
    scored, score = [], rank.score
    monkeypatch.setattr(rank, "score", lambda *given: scored.append(1) or score(*given))
    read([[name, *(n * k % 4 + 1 for k in range(30))] for n, (name, _) in enumerate(WORDS * 3)])
    assert len(scored) < 50


def test_a_row_may_have_slipped_twice():
    rows = [*right_first(), ["Which is a tree?Oak", "Rose", "Tulip Daisy"]]
    assert '"Oak" follows' in says(read(text_file([WRONG, *rows])), "warning")


@pytest.mark.parametrize(
    ("gaps", "advice"),
    [
        (0, "column E. Move it, and all that follows it in this row, one cell to the right"),
        (2, "column G. Move it, and all that follows it in this row, one cell to the left"),
    ],
)
def test_an_answer_that_has_slid_by_a_cell_is_pointed_out(gaps, advice):
    header = ["Question", *(f"Option {letter}" for letter in "ABCD"), "Answer", "Explanation"]
    rows = [[q, *c, c[p], f"It is {c[p]}, as all know."] for q, c, p in QUIZ]

    def with_gaps(count):
        asked = ["Which of these can swim?", "Otter", "Wren", "Moth"]
        return read([header, *rows, [*asked, *[""] * count, "Otter", "It has webbed feet."]])

    assert advice in says(with_gaps(gaps))
    assert answers(with_gaps(1))[-1] == "Otter" and not says(with_gaps(1))
