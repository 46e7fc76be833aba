"""Bands and categories, wherever they stand, and the game that they mean."""

from datetime import date

import pytest

from cardsmith.ingest.cells import Cell, Merge
from tests.importing.sheets import write
from tests.reading.books import (
    OWN,
    SIX,
    ask,
    bold,
    cells,
    clean,
    groups,
    listing,
    passed,
    read,
    says,
    sheet,
    text_file,
)

BANDS = ["red", "green", "yellow", "blue"]
RED, GREEN, YELLOW, BLUE = "#ffc7ce", "#c6efce", "#ffeb9c", "#ddebf7"


def labels(reading):
    return [group.label for group in reading.game.groups]


@pytest.mark.parametrize(
    "roll",
    [
        *("8", "8.0", "7-9", "7 – 9", "7 to 9", "7, 8, 9", "7/9", "Yellow", "YELLOW", "yel"),
        *("Yellow (7-9)", "7-9 yellow", "🟡 Yellow", "Keltainen", "gul", "Gelb", "jaune"),
        *(
            "9-Jul",
            "7.syys",
            "45847",
            "Sep-07",
            "07.09.2024",
            "7/9/24",
            "2025-07-09",
            "2025-09-07 00:00:00",
        ),
        Cell("7.syys", date(2025, 9, 7)),
    ],
)
def test_ways_to_write_a_band(roll):
    reading = clean(listing([roll], "Roll"))
    assert (reading.game.name, groups(reading)) == ("moot", ["yellow"])


@pytest.mark.parametrize("roll", ["0", "13", "3-4", "2.5", "-2", "Red (7-9)", "Yelow", "purple"])
def test_bad_rolls(roll):
    assert cells(read(listing(["1", roll], "Roll"))) == ["A3"]


@pytest.mark.parametrize("header", ["Band", "Colour", "Difficulty", "Category", "Pile", ""])
@pytest.mark.parametrize("names", [BANDS, ["1-3", "4-6", "7-9", "10-12"]])
def test_any_column_of_colours_or_ranges_gives_the_band(header, names):
    reading = clean(listing(names, header))
    assert groups(reading) == BANDS and reading.difficulties == ()


def test_plain_difficulty_is_no_band():
    rows = listing([10, 2, 1], "Difficulty")
    reading = clean(rows)
    assert (reading.game.name, reading.difficulties) == ("quiz", ("1", "2", "10"))
    assert groups(clean(rows, game="moot")) == ["blue", "red", "red"]
    assert "--map band=" in says(read(listing([1, 2, 3], "Difficulty"), game="moot"))


def test_levels_can_be_named_as_bands():
    rows = listing(["Easy", "Hard"], "Level")
    renames = {"easy": "red", "hard": "blue"}
    assert groups(clean(rows, categories=renames)) == ["red", "blue"]


def test_bands_numbered_one_to_four_are_unclear():
    rows = listing([1, 2, 3, 4], "Band")
    assert "--category 4=blue" in says(read(rows))
    assert groups(clean(rows, categories=dict(zip("1234", BANDS, strict=True)))) == BANDS
    assert groups(clean(rows, columns={"roll": "Band"})) == ["red"] * 3 + ["green"]


def test_bands_win_over_categories_unless_the_game_is_named():
    rows = ["Category|Roll|Question|Answer", f"History|8|{ask(1)}|Pens"]
    assert groups(clean(rows)) == ["yellow"] and '"Category"' in passed(clean(rows))
    assert groups(clean(rows, game="maailmatrivia")) == ["History"]


def test_colours_of_six_categories_are_no_bands():
    colours = ["yellow", "pink", "green", "blue", "orange", "purple"]
    body = [[c, name, ask(c), "Pens"] for c, name in zip(colours, SIX, strict=True)]
    assert groups(clean(["Colour|Category|Question|Answer", *body])) == list(SIX)
    assert groups(clean(listing(colours, "Colour"))) == colours


@pytest.mark.parametrize(
    ("header", "names", "language"),
    [
        ("Aihe|Kysymys|Vastaus", "Historia Kulttuuri Luonto Maantiede Urheilu Sekalaista", "fi"),
        ("Kategori|Fråga|Svar", "Historia Kultur Natur Geografi Sport Blandat", "sv"),
        ("Category|Question|Answer", "Geschichte Kultur Natur Erdkunde Sport Sonstiges", "de"),
        ("Thème|Question|Réponse", "Histoire Culture Nature Géographie Sport Divers", "fr"),
        ("Tema|Pregunta|Respuesta", "Historia Cultura Naturaleza Geografía Deportes Varios", "es"),
    ],
)
def test_cards_show_the_editors_language(header, names, language):
    reading = clean([header, *listing(names.upper().split())[1:]])
    assert (groups(reading), labels(reading)) == (list(SIX), names.split())
    assert reading.language == language


def test_rolls_take_the_language_of_the_headers():
    reading = clean(["Heitto|Kysymys|Vastaus", [1, ask(1), "Kyniä"]])
    assert (labels(reading)[0], groups(reading)) == ("Punainen", ["red"])


def test_short_forms():
    reading = clean(listing(["Hist.", "cult", "NAT", "Geogr", "Sport", "Misc."]))
    assert groups(reading) == labels(reading) == list(SIX)


@pytest.mark.parametrize(
    ("names", "game"),
    [
        (SIX[:2], "maailmatrivia"),
        (OWN, "maailmatrivia"),
        ((*SIX[:4], "Science", "Sculpture"), "maailmatrivia"),
        (("Austria", "Australia", "Iceland", "Ireland", "1980s", "1990s"), "maailmatrivia"),
        (OWN[:5], "quiz"),
        (("History", "Art history", "Science"), "quiz"),
        ((*OWN, "Trains"), "quiz"),
        ((*OWN, *SIX), "quiz"),
        ([f"Round {n}" for n in range(1, 7)], "quiz"),
    ],
)
def test_which_game(names, game):
    reading = clean(listing([*names] * 3))
    assert (reading.game.name, groups(reading)) == (game, [*names] * 3)
    assert ("MooT needs" in says(reading, "info")) == (game == "quiz")


@pytest.mark.parametrize(
    ("names", "stray", "meant"),
    [
        (SIX, "Histroy", "History"),
        (SIX[:2], "Natrue", "Nature"),
        (SIX[:5], "Miscelaneous", "Miscellaneous"),
        (SIX, "Science", "Nature"),
        (OWN, "Flims", "Films"),
        (OWN, "Trains", "Space"),
    ],
)
def test_stray_category(names, stray, meant):
    rows = listing([stray, *names, *names])
    reading = read(rows)
    assert cells(reading) == ["A2"] and not reading.fatal
    assert f"--category {stray}=" in says(reading).replace('"', "") and meant in says(reading)
    assert groups(clean(rows, categories={stray: meant}))[0] == meant
    assert groups(read(rows, game="quiz"))[0] == stray


def test_own_categories_keep_their_places_on_reimport():
    before = clean(listing(OWN)).game
    assert clean(listing(OWN[::-1]), previous=before).game == before
    assert clean(listing(OWN[1:4]), previous=before).game == before
    renamed = clean(listing(["Planets", *OWN[:4], OWN[5]]), previous=before)
    assert labels(renamed) == [*OWN[:4], "Planets", OWN[5]]
    assert labels(clean(listing(SIX), previous=before)) == list(SIX)


def test_own_game_file(tmp_path):
    path = tmp_path / "pub.toml"
    bands = (("Mild", [1, 2, 3]), ("Bitter", [4, 5, 6]))
    path.write_text("die = 6\n" + "".join(f'[[bands]]\nname="{n}"\nrolls={r}\n' for n, r in bands))
    assert groups(clean(listing(["mild", "5"], "Band"), game=path)) == ["Mild", "Bitter"]


def test_blank_cells_under_a_name_take_it():
    reading = clean(listing(["History", "", "", "Nature", ""]))
    assert groups(reading) == ["History"] * 3 + ["Nature"] * 2
    assert "3 blank cells" in says(reading, "info")


@pytest.mark.parametrize(
    ("names", "blank"),
    [
        (["History", "History", "", "Nature"], ["A4"]),
        ([*SIX, "History", "", "Nature"], ["A9"]),
        ([*SIX[:3], "", ""], ["A5", "A6"]),
    ],
)
def test_forgotten_category_is_an_error(names, blank):
    assert cells(read(listing(names))) == blank


def test_merged_cells_end_where_they_end():
    rows = sheet(listing(["History", "", "", "Nature", "Nature"]), merges=(Merge(2, 3, 0, 0),))
    assert cells(read(rows)) == ["A4"]


def under(*headings, header="Question|Answer", lead=()):
    rows = [header]
    for n, heading in enumerate(headings):
        rows += [heading if isinstance(heading, list) else [heading]]
        rows += [[*lead, ask(n), "Pens"], [*lead, ask(n + 50), "Ink"]]
    return rows


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        (under("History", "Nature"), ["History", "Nature"]),
        (under("Round 1: History", "2. NATURE QUESTIONS (10)"), ["History", "Nature"]),
        (under(["Round 1", "History"], ["Round 2", "Nature"]), ["History", "Nature"]),
        (under("Red (1-3)", "10-12"), ["red", "blue"]),
        (under("Films", "Food & drink"), ["Films", "Food & drink"]),
        (under(bold("Our street"), "ROUND TWO"), ["Our street", "ROUND TWO"]),
        (under("Films", "Pets", header="Category|Question|Answer", lead=[""]), ["Films", "Pets"]),
        (under("Films", "Pets", header="#|Question|Answer", lead=[1]), ["Films", "Pets"]),
        (["History", "Question|Answer", *under("x", "Nature")[2:]], ["History", "Nature"]),
        (["History|Answer", *under("x", ["Sport", "Answer"])[2:]], ["History", "Sports"]),
        (["Films", "Q|A", *under("x")[2:], "Pets", "Q|A", *under("x")[2:]], ["Films", "Pets"]),
    ],
)
def test_heading_rows(rows, expected):
    assert groups(clean(rows)) == [name for name in expected for _ in range(2)]


@pytest.mark.parametrize("text", [ask(7), "Capital of Peru", "Name a fish.", "Define osmosis"])
@pytest.mark.parametrize("headings", [(), ("History", "Nature"), (bold("Films"), bold("Pets"))])
def test_question_without_an_answer_is_no_heading(text, headings):
    rows = [*under(*headings), [text], [ask(8), "Tape"]]
    assert cells(read(rows)) == [f"B{len(rows) - 1}"]


def test_word_without_its_meaning_is_no_heading():
    assert cells(read("Term|Definition\ndog|koira\nred\ncat|kissa")) == ["B3"]


def test_title_is_no_category():
    assert groups(clean(["History", "Question|Answer", [ask(1), "Pens"]])) == [""]


def table(n):
    return ["Question|Answer", [ask(n), "Pens"]]


@pytest.mark.parametrize(
    ("names", "game", "expected"),
    [
        (["Red", "4-6", "Yellow cards", "Blue (10-12)"], "moot", BANDS),
        (OWN, "maailmatrivia", OWN),
        (["Round 1", "Round 2"], "quiz", ["Round 1", "Round 2"]),
        ([f"Sheet{n}" for n in range(6)], "quiz", [""] * 6),
    ],
)
def test_sheet_names(names, game, expected):
    reading = clean(*(sheet(table(n), name) for n, name in enumerate(names)))
    assert (reading.game.name, groups(reading)) == (game, list(expected))


def test_stray_sheet():
    reading = read(*(sheet(table(n), name) for n, name in enumerate([*SIX, "Spares"])))
    assert [f.cells for f in reading.findings] == [("Spares!A2",)] and "--sheet" in says(reading)


def test_several_files_of_different_shapes():
    reading = clean(
        text_file(table(1), "history.csv"),
        text_file(table(2), "Quiz - Sport.csv"),
        sheet(listing(["Nature"]), file="more.xlsx"),
    )
    assert groups(reading) == ["History", "Sports", "Nature"]
    assert [t.file for t in reading.tables] == ["history.csv", "Quiz - Sport.csv", "more.xlsx"]


def painted(fills):
    return ["Question|Answer", *([Cell(ask(n), fill=f), "Pens"] for n, f in enumerate(fills))]


@pytest.mark.parametrize(
    "fills",
    [
        [RED, GREEN, YELLOW, BLUE],
        ["#ff0000", "#00b050", "#ffc000", "#0070c0"],
        ["#f4cccc", "#d9ead3", "#fff2cc", "#cfe2f3"],
        ["#fce4d6", "#e2efda", "#fff2cc", "#d9e1f2"],
    ],
)
def test_fill_colours_give_bands(fills):
    assert groups(clean(painted(fills * 2))) == BANDS * 2


@pytest.mark.parametrize(
    "fills",
    [
        [BLUE, ""] * 4,
        [BLUE, GREEN] * 4,
        [BLUE, "#9bc2e6"] * 4,
        [YELLOW] * 4,
        ["", "", YELLOW, "", RED, "", GREEN, ""],
    ],
)
def test_stripes_and_highlights_are_no_bands(fills):
    reading = clean(painted(fills))
    assert reading.game.name == "quiz" and "decoration" in passed(reading)


def test_row_without_its_colour():
    assert cells(read(painted([RED, GREEN, YELLOW, BLUE, "", RED]))) == ["A6"]


def test_fills_with_a_legend_or_an_option():
    legend = [Cell("History", fill=RED), Cell("Nature", fill=BLUE)]
    assert groups(clean([legend, "", *painted([RED, BLUE])])) == ["History", "Nature"]
    assert groups(clean(painted([YELLOW]), categories={YELLOW: "blue"})) == ["blue"]
    assert groups(clean(painted([YELLOW]), game="moot")) == ["yellow"]


def test_fills_in_the_six_colours_give_categories():
    fills = ["#ffff00", "#ff99cc", "#00b050", "#00b0f0", "#ed7d31", "#7030a0"]
    assert groups(clean(painted(fills))) == list(SIX)


@pytest.mark.parametrize(
    ("header", "values"),
    [
        ("Checked", ["red", "yellow", "green"]),
        ("Added", ["2024-11-12"] * 2),
        ("Level", ["1-2"] * 2),
    ],
)
def test_columns_that_only_resemble_bands(header, values):
    assert clean(listing(values, header)).game.name == "quiz"


def test_own_categories_need_no_header():
    assert groups(clean(listing(OWN * 2, ""))) == [*OWN, *OWN]


def test_sheet_name_wins_over_its_title():
    sheets = [sheet([f"Write below, part {n}", *table(n)], name) for n, name in enumerate(OWN)]
    assert groups(clean(*sheets)) == list(OWN)


def test_numbered_rounds_are_labels_of_a_quiz():
    reading = clean(listing(range(1, 7), "Round"))
    assert (reading.game.name, groups(reading)[0]) == ("quiz", "Round 1")


def test_heading_with_a_remark_or_on_the_right():
    rows = under(["History", "", "", "by JK"], ["", "", "", "Nature"], header="|Q|A", lead=[1])
    assert groups(clean(rows)) == ["History", "History", "Nature", "Nature"]


@pytest.mark.parametrize("text", ["Capital of Peru", "Who wrote Emma", "Define osmosis"])
def test_short_question_is_no_heading_among_plain_ones(text):
    rows = [*under("Films", "Pets"), [text], [ask(8), "Tape"]]
    assert cells(read(rows)) == [f"B{len(rows) - 1}"]
    rows[-2:-1] = [[], ["Kings of England"]]
    assert groups(clean(rows))[-1] == "Kings of England"


def test_question_above_a_repeated_header_is_no_heading():
    assert cells(read([*table(1), ["Name a fish."], *table(2)])) == ["B3"]
    assert cells(read([*table(1), ["Name a fish."], "Answer|Question", ["Ink", ask(2)]])) == ["B3"]


def test_rolls_under_other_names():
    assert groups(clean(listing([1, 5, 8, 12], "Value"))) == BANDS
    assert clean(listing([1, 5, 8, 10], "Points")).game.name == "quiz"
    assert clean(listing([1, 5, 8, 12], "Month")).game.name == "quiz"
    assert groups(clean(under("Roll 1", "Roll 8"))) == ["red", "red", "yellow", "yellow"]


def test_initials_and_three_letter_forms():
    assert groups(clean(listing("RGYB", "Band"))) == BANDS
    assert groups(clean(listing(name[:3].upper() for name in SIX))) == list(SIX)


def test_heading_that_could_be_a_question_is_warned_of():
    assert cells(read([*table(1), "DNA", [ask(2), "Ink"]]), "warning") == ["A3"]
    rows = [*under("Films", "Pets"), "Longest river", [ask(8), "Tape"]]
    assert cells(read(rows), "warning") == ["A8"]


@pytest.mark.parametrize("start", [0, 1])
def test_six_plain_headings_with_or_without_a_header(start):
    names = ["Film & TV", "Science", "Food and drink", "Kings of England", "Books", "Sport"]
    assert groups(clean(under(*names)[start:]))[::2] == names


def test_category_in_the_corner_of_each_header():
    rows = [row for n in range(2) for row in (f"{SIX[n]}|Question|Answer", ["", ask(n), "Ink"])]
    assert groups(clean(rows)) == ["History", "Culture"]


def test_sheets_named_by_years_are_categories():
    sheets = [sheet(table(n), str(1950 + 10 * n)) for n in range(6)]
    assert clean(*sheets).game.name == "maailmatrivia"


def test_rolls_after_the_answers_with_no_header():
    assert groups(clean([[ask(roll), "Ink", roll] for roll in (2, 5, 8, 11)])) == BANDS


def test_fills_under_difficulty_beside_grey_questions_or_in_two_rows():
    fills = ["#ff0000", "#00ff00", "#ffff00", "#0000ff"]
    rows = [[Cell(ask(fill), fill="#eeeeee"), "Ink", Cell("", fill=fill)] for fill in fills]
    assert groups(clean(["Question|Answer|Difficulty", *rows])) == BANDS
    assert groups(clean(["Question|Answer|Difficulty", *rows[:2]])) == BANDS[:2]
    levels = zip(("Easy", "Medium", "Hard", "Expert"), rows, strict=True)
    assert groups(clean(*(sheet(["Question|Answer", row], name) for name, row in levels))) == BANDS


def test_topics_that_differ_after_a_hyphen_are_no_slips(cli):
    topics = ["Power supplies, step-down"] * 4 + ["Power supplies, step-up"] * 2
    rows = [(f"What is in drawer {n}?", f"Fuse {n}", topic) for n, topic in enumerate(topics)]
    ran = cli("import", write(rows, ["Question", "Answer", "Category"]), "--json")
    assert ran.status == 0 and "unknown-category" not in {f["kind"] for f in ran.json["findings"]}
