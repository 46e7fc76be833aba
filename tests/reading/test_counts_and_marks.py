"""Numbers that count, and signs that mark, stay off the card however untidily they are typed."""

from pathlib import Path

import pytest

from tests.importing.sheets import write
from tests.reading.test_own_signs import PLAIN, assert_as_typed, typed


def numbered(numbers, rows=PLAIN):
    return [(*row, number) for row, number in zip(rows, numbers, strict=False)]


@pytest.mark.parametrize("sign", [" ", ": ", " - "])
@pytest.mark.parametrize(
    "numbers",
    [
        (1, 3, 4, 7, 9, 12),
        (5, 2, 6, 1, 4, 3),
        (104, 233, 317, 452, 518, 677),
        (1, 2, 3, 44, 5, 1),
        range(999, 1005),
        (7,),
    ],
)
def test_numbers_in_any_order_before_whole_questions(cli, sign, numbers):
    path = typed("{4}" + sign + "{0}\nAnswer: {1}\n\n", numbered(numbers))
    assert_as_typed(cli("import", path), PLAIN[: len(numbers)])


def test_a_sum_among_questions_with_dashes_after_their_numbers(cli):
    rows = [*PLAIN[:5], ("12 x 12 = ?", "144", "", "")]
    path = typed("{4} - {0}\nAnswer: {1}\n\n", numbered((5, 2, 6, 1, 4, 3), rows))
    assert_as_typed(cli("import", path), rows)


@pytest.mark.parametrize(
    "answers", [("42 km", "Lima", "8", "Ice"), ("True", "False") * 2 + ("True",)]
)
def test_a_list_of_answers_with_the_same_gaps_as_the_questions(cli, answers):
    rows = [(row[0], answer, "", "") for row, answer in zip(PLAIN, answers, strict=False)]
    lines = numbered((2, 5, 9, 11, 16), rows)
    top = "".join(f"{line[4]}. {line[0]}\n" for line in lines) + "\nAnswers\n"
    assert_as_typed(cli("import", typed("{4} - {1}\n", lines, top)), rows)


def with_marks(rows, mark, marked):
    lines = []
    for n, (question, answer, *choices) in enumerate(rows):
        choices.insert(n % 3, mark.format(answer) if n in marked else answer)
        lines.append([question, *choices, "ABC"[n % 3]])
    return write(lines, ["Question", "A", "B", "C", "Answer"])


@pytest.mark.parametrize("mark", ["*{}", "{}*"])
@pytest.mark.parametrize("marked", [(2,), (1, 4), (0, 2, 4)])
def test_a_few_stars_that_agree_with_the_keys_give_nothing_away(cli, mark, marked):
    assert_as_typed(cli("import", with_marks(PLAIN, mark, marked)), PLAIN, choices=True)


def test_pointers_keep_their_stars_though_they_are_right(cli):
    rows = [*PLAIN, *((f"Which points to {x}?", f"{x}*", x, f"{x}&") for x in ("Node", "char"))]
    assert_as_typed(cli("import", with_marks(rows, "", ())), rows, choices=True)


@pytest.mark.parametrize("mark", ["+{}", "={}", "> {}"])
def test_a_sign_on_every_right_number_gives_nothing_away(cli, mark):
    rows = [(f"What is twice {n}?", f"{2 * n}", f"{3 * n}", f"{4 * n}") for n in range(11, 17)]
    assert_as_typed(cli("import", with_marks(rows, mark, range(6))), rows, choices=True)


@pytest.mark.parametrize(
    "shape",
    [
        "{n}. {0}\na = {1}\n\n",
        "p - {0}\nr - {1}\n\n",
        "Task {n}: {0}\nSolution: {1}\nNote: Did you know that?\n\n",
        "{n}. {0}\nA) {2}\nB) {1}\nAnswer => B\n\n",
    ],
)
def test_labels_that_look_like_wording(cli, shape):
    assert_as_typed(cli("import", typed(shape, PLAIN)), PLAIN)


@pytest.mark.parametrize("shape", ["Swali {n}: {0}\nJibu: {1}\n\n", "{n}. {0} → {1}\n"])
def test_small_letters_and_answers_that_ask(cli, shape):
    rows = [(row[0].lower(), row[1] + "?" * (n % 2)) for n, row in enumerate(PLAIN)]
    assert_as_typed(cli("import", typed(shape, rows)), rows)


def test_one_label_without_the_usual_dash_makes_no_number_negative(cli):
    rows = [(f"What is twice {n}?", f"{2 * n}", "-" * (n > 11)) for n in range(11, 17)]
    assert_as_typed(cli("import", typed("{n}. {0}\nAns:{2}{1}\n", rows)), rows)


def test_one_stray_bullet(cli):
    rows = numbered(("", "", "- ", "", "", ""))
    assert_as_typed(cli("import", typed("{n}. {0}\n{4}{1}\n\n", rows)), PLAIN)


def test_a_heading_above_questions_to_tick_off_is_none_of_them(cli):
    rows = numbered(("## Things\n", "", "", "## Places\n", "", ""))
    path = Path(typed("{4}- [ ] {0}\n  Answer: {1}\n\n", rows)).rename("quiz.md")
    assert_as_typed(cli("import", str(path)), PLAIN)
