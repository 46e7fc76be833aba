"""Answers go to the round that their title or sheet means, wherever they stand."""

from pathlib import Path

import pytest

from tests.importing.sheets import stored
from tests.reading.books import cells, clean, read, says, sheet
from tests.reading.test_rounds_apart import ASKS, ROUNDS, lists, meant, pairs

TITLES = ("Round 1: Nature", "Round 2: Far places")
# For the same two rounds. Their answers are listed the other way round.
OVER_ANSWERS = [
    ("Nature answers", "Far places answers"),
    ("Round 2: Nature", "Round 1: Places"),
    ("Answers, round one", "Answers, round two"),
    ("Nat", "Places"),
]


def titled(titles, rounds):
    return [row for title, rows in zip(titles, rounds, strict=True) for row in ([title], *rows)]


def typed(rows):
    return "".join(f"\n{row[0]}\n" if len(row) == 1 else "{}. {}\n".format(*row) for row in rows)


def in_the_deck():
    return {q["question"]: q["answer"] for q in stored()["questions"]}


@pytest.mark.parametrize("titles", OVER_ANSWERS)
@pytest.mark.parametrize("apart", [False, True])
def test_a_topic_outweighs_a_number_and_a_number_the_order(titles, apart):
    asked, given = lists(ASKS, True)
    answers = sheet(titled(titles[::-1], given[::-1]), "Answers")
    names = (title.replace(":", " -") for title in TITLES)
    sheets = map(sheet, asked, names) if apart else [sheet(titled(TITLES, asked), "Questions")]
    assert pairs(read(*sheets, answers)) == meant(ASKS)


@pytest.mark.parametrize("titles", OVER_ANSWERS)
def test_so_too_in_a_text(cli, titles):
    asked, given = lists(ASKS, True)
    answers = typed(titled(titles[::-1], given[::-1]))
    Path("quiz.txt").write_text(f"{typed(titled(TITLES, asked))}\nAnswers\n{answers}", "utf-8")
    assert cli("import", "quiz.txt").status == 0
    assert in_the_deck() == meant(ASKS)


def test_lists_with_no_numbers_follow_their_titles():
    asked, given = lists(ASKS)
    rows = titled(("Nature", "Places"), asked), titled(("Places", "Nature"), given[::-1])
    assert pairs(read(*map(sheet, rows, ("Questions", "Answers")))) == meant(ASKS)


@pytest.mark.parametrize(
    "top", ["Places | | | Nature", " | Places | | | Nature", "No | Places | Nature"]
)
@pytest.mark.parametrize("apart", [False, True])
def test_lists_of_answers_side_by_side(top, apart):
    asked, given = lists(ASKS, True)
    shared = top.startswith("No")
    rows = [[*b, a[1]] if shared else [*b, "", *a] for a, b in zip(*given, strict=True)]
    names = ("Nature", "Places")
    sheets = map(sheet, asked, names) if apart else [sheet(titled(names, asked), "Questions")]
    assert pairs(read(*sheets, sheet([top, *rows], "Answers"))) == meant(ASKS)


@pytest.mark.parametrize(
    "names",
    [
        ("Sheet1", "Sheet3", "Sheet2", "Sheet4"),
        ("R1 Q", "R2 Q", "R1 A", "R2 A"),
        ("Nature", "Places", "Nature key", "Places key"),
    ],
)
def test_numbered_answers_need_no_sheet_called_answers(names):
    asked, given = lists(ASKS, True)
    assert pairs(read(*map(sheet, asked + given, names))) == meant(ASKS)


@pytest.mark.parametrize(("numbered", "name"), [(False, "Teams"), (True, "Sheet2")])
def test_a_list_that_is_merely_as_long_is_doubted_until_it_is_headed(numbered, name):
    asked, given = (each[0] for each in lists(ASKS, numbered))
    doubted = read(sheet(asked, "Quiz"), sheet(given, name))
    assert f'"{name}" is taken for the answers to "Quiz"' in says(doubted, "warning")
    named = clean(sheet(asked, "Quiz"), sheet([["Answer"], *given], name))
    assert pairs(named) == meant(ASKS, ROUNDS[:1])


def test_one_round_s_answers_do_not_answer_another_s():
    asked, given = lists(ASKS, True)
    reading = read(*map(sheet, [*asked, given[0] + given[1]], ("Nature", "Places", "Answers")))
    assert reading.fatal and not reading.questions


def test_a_second_glossary_does_not_answer_the_first(cli):
    meanings = {answer: f"The {asked}" for each in ROUNDS for asked, answer in each.items()}
    lines = [f"{n % 6 + 1}- {term}: {text}\n" for n, (term, text) in enumerate(meanings.items())]
    Path("quiz.txt").write_text("".join(["Easy\n", *lines[:6], "\nHard\n", *lines[6:]]), "utf-8")
    assert cli("import", "quiz.txt").status == 0
    assert in_the_deck() == meanings


def test_a_round_the_wrong_way_round_is_warned_of():
    first, second = ([*meant(ASKS, [each]).items()] for each in ROUNDS)
    song = ["Name a song", "Where Has It All Gone?"]
    rows = [["Question", "Answer"], *map(list, first), *([a, q] for q, a in second[:2]), song]
    assert cells(read(rows), "warning") == ["A8", "A9"]


def test_a_sheet_of_anagrams_is_not_passed_over_in_silence():
    anagrams = {"NELOM": "Lemon", "PLEPA": "Apple", "GRENOA": "Orange", "HACEP": "Peach"}
    rows = ([*map(list, each.items())] for each in (meant(ASKS), anagrams))
    sheets = [*map(sheet, rows, ("Quiz", "Fruit"))]
    (warning,) = (f for f in read(*sheets).findings if f.severity == "warning")
    wanted = tuple(name for _, name in warning.fixes[0].settings)
    assert pairs(read(*sheets, sheets=wanted)) == meant(ASKS) | anagrams


def test_the_header_of_a_table_at_the_side_is_no_card():
    first, second = ([*meant(ASKS, [each]).items()] for each in ROUNDS)
    side = [("", ""), ("Question", "Answer"), *second[:4]]
    rows = [["Question", "Answer"], *([*a, "", *b] for a, b in zip(first, side, strict=True))]
    assert pairs(read(rows)) == dict(first + second[:4])


@pytest.mark.parametrize("apart", [False, True])
def test_a_bonus_within_a_list_is_a_question_of_its_own(cli, apart):
    asked, given = ([f"{n}. {x}\n" for n, x in side[0]] for side in lists(ASKS, True))
    asked.insert(3, "Bonus: How many steps has the tower?\n")
    given.insert(3, "Bonus: 1665\n")
    each = (q + a.partition(" ")[2] for q, a in zip(asked, given, strict=True))
    Path("quiz.txt").write_text(
        "".join([*asked, "\nAnswers\n", *given] if apart else each), "utf-8"
    )
    assert cli("import", "quiz.txt").status == 0
    bonus = {"Bonus: How many steps has the tower?": "1665"}
    assert in_the_deck() == meant(ASKS, ROUNDS[:1]) | bonus


def test_a_word_that_tells_what_a_list_is_names_no_round():
    asked, given = lists(ASKS, True)
    rows = titled(("Round I: Final frontiers", "Round II: Places"), asked)
    answers = titled(("Round II final answers", "Round I final answers"), given[::-1])
    assert pairs(read(sheet(rows, "Questions"), sheet(answers, "Answers"))) == meant(ASKS)


def test_lists_side_by_side_under_numbered_rounds():
    asked, given = lists(ASKS, True)
    rows = ["Round 1 | | | Round 2", *([*a, "", *b] for a, b in zip(*given, strict=True))]
    sheets = map(sheet, [*asked, rows], ("Round 1", "Round 2", "Answers"))
    assert pairs(read(*sheets)) == meant(ASKS)


@pytest.mark.parametrize("title", ["One Hit Wonders", "Formula 1", "Who Am I", "Places (1 point)"])
def test_a_number_within_a_topic_counts_no_round(title):
    asked, given = lists(ASKS, True)
    rows = titled(("Nature", title), asked), titled(("Round 1", "Round 2"), given)
    assert pairs(read(*map(sheet, rows, ("Questions", "Answers")))) == meant(ASKS)


@pytest.mark.parametrize(
    "names",
    [
        ("Unit 1.1", "Unit 1.2"),
        ("Week 1 Round 1", "Week 1 Round 2"),
        ("Round 1a", "Round 1b"),
        ("Music", "Musicals"),
        ("Cards", "Tables"),
        ("The 80s", "The 90s"),
    ],
)
def test_titles_that_are_nearly_alike_are_told_apart(names):
    asked, given = lists(ASKS, True)
    sheets = (sheet([["Red Lion Quiz"], *x], name) for x, name in zip(asked, names, strict=True))
    assert pairs(read(*sheets, sheet(titled(names[::-1], given[::-1]), "Answers"))) == meant(ASKS)


def test_a_sheet_of_answers_is_no_round_itself():
    asked, given = lists(ASKS, True)
    rows = [*asked, titled(("Round 1", "Round 2"), given), [["Round 3"], [1, "Gold"], [2, "Tin"]]]
    reading = read(*map(sheet, rows, ("Round 1", "Round 2", "Answers 1", "Answers 2")))
    assert pairs(reading) == meant(ASKS)


@pytest.mark.parametrize(
    "names",
    [
        ("Luonto", "Maantieto", "Maantiedon vastaukset", "Luonnon vastaukset"),
        ("Nature", "Places", "Answers, second part", "Nature answers"),
    ],
)
def test_sheets_are_paired_by_how_their_words_start_or_as_the_last_ones_left(names):
    asked, given = lists(ASKS, True)
    assert pairs(read(*map(sheet, asked + given[::-1], names))) == meant(ASKS)


def test_a_bonus_with_no_answer_does_not_send_its_round_another_s(cli):
    asked, given = lists(ASKS, True)
    text = typed(titled(TITLES, asked)).replace("\n3.", "\nBonus: Who built the tower?\n3.", 1)
    Path("quiz.txt").write_text(f"{text}\nAnswers\n{typed(given[0])}\n{typed(given[1])}", "utf-8")
    assert cli("import", "quiz.txt").status == 1
    assert cli("import", "quiz.txt", "--skip-invalid").status == 0
    assert in_the_deck() == meant(ASKS)


def test_one_shared_figure_does_not_pair_sheets():
    asked, given = lists(ASKS, True)
    names = ("Nature", "Formula 1", "Round 1 answers", "Round 2 answers")
    assert pairs(read(*map(sheet, asked + given, names))) == meant(ASKS)


def test_sheets_whose_names_disagree_are_warned_of_until_they_agree():
    asked, given = (each[0] for each in lists(ASKS, True))
    doubted = read(sheet(asked, "Nature"), sheet(given, "Music answers"))
    assert 'name the sheet "Nature answers"' in says(doubted, "warning")
    assert pairs(clean(sheet(asked, "Nature"), sheet(given, "Nature answers"))) == pairs(doubted)


def test_titles_in_two_plain_lists_are_no_cards():
    asked, given = lists(ASKS)
    rows = titled(TITLES, asked), titled(("Nature", "Answers, round 2"), given)
    assert pairs(read(*map(sheet, rows, ("Questions", "Answers")))) == meant(ASKS)


@pytest.mark.parametrize("kind", ["txt", "csv"])
def test_lists_that_only_their_order_pairs_are_warned_of_until_their_titles_agree(cli, kind):
    asked, given = lists(ASKS, True)

    def imported(*titles):
        rows = [*titled(TITLES, asked), ["Answers"], *titled(titles, given[::-1])]
        table = "".join(",".join(map(str, [*row, ""][:2])) + "\n" for row in rows)
        Path(f"quiz.{kind}").write_text(typed(rows) if kind == "txt" else table, "utf-8")
        findings = cli("import", f"quiz.{kind}", "--replace", "--json").json["findings"]
        return [f["message"] for f in findings if f["kind"] == "layout-guessed"]

    first, _ = imported("Geography", "Wildlife")
    assert '"Geography" is taken for the answers to "Round 1: Nature"' in first
    assert imported(*TITLES[::-1]) == [] and in_the_deck() == meant(ASKS)


@pytest.mark.parametrize("titles", [("Part A", "Part B"), ("First round", "Second round")])
def test_a_title_that_only_counts_disagrees_with_no_topic(cli, titles):
    asked, given = lists(ASKS, True)
    rounds = typed(titled(("Part A: Nature", "Part B: Far places"), asked))
    answers = typed(titled(titles, given))
    Path("quiz.txt").write_text(f"{rounds}\nAnswers\n{answers}", "utf-8")
    assert "titles differ" not in " ".join(cli("import", "quiz.txt").text.split())
    assert in_the_deck() == meant(ASKS)


def test_an_instruction_under_a_title_does_not_hide_it(cli):
    asked, given = lists(ASKS, True)
    rounds = typed(titled((f"{TITLES[0]}\nOne point each", TITLES[1]), asked))
    answers = typed(titled(("Far places", "Nature"), given[::-1]))
    Path("quiz.txt").write_text(f"{rounds}\nAnswers\n{answers}", "utf-8")
    assert "titles differ" not in " ".join(cli("import", "quiz.txt").text.split())
    assert in_the_deck() == meant(ASKS)
