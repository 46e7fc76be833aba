import json

import openpyxl
import pytest

from cardsmith.games.load import load_game
from cardsmith.ingest.read import read_book
from cardsmith.project.new import new_workbook
from tests.readers.files import saved_by_libreoffice, texts

OWN_GAME = """
format = 1
name = "words"
title = "=Words"
rules = "moot"
die = 4
[[bands]]
name = "low"
label = 'So "easy", really'
rolls = [1, 2]
[[bands]]
name = "high"
label = "=Fiendish"
rolls = [3, 4]
"""
SUMS = [(f"What is {n} times {n + 13}?", str(n * (n + 13))) for n in range(2, 15)]


def fill(path, game):
    """Twelve questions and a draft, under the headers."""
    book = openpyxl.load_workbook(path)
    sheet = book.active
    for index, pair in enumerate(SUMS):
        sheet.append([game.groups[index % len(game.groups)].label, *pair] if game.groups else pair)
        sheet.cell(sheet.max_row, 1).data_type = "s"
    sheet.cell(sheet.max_row, sheet.max_column, "Draft")
    book.save(path)


def test_filled_in_and_saved_by_libreoffice_it_counts_and_imports(cli, tmp_path, profile):
    (tmp_path / "own.toml").write_text(OWN_GAME)
    names = ["moot", "maailmatrivia", "quiz", "own.toml"]
    made = [new_workbook(name, f"{name[:3]}.xlsx") for name in names]
    for name, blank in zip(names, made, strict=True):
        fill(blank.file, load_game(name))
    saved = saved_by_libreoffice([tmp_path / blank.file for blank in made], "xlsx", profile)
    for name, blank, path in zip(names, made, saved, strict=True):
        game = load_game(name)
        counts = {row[0]: row[1] for row in texts(read_book(path), 1) if row[1:]}
        assert counts["In all"] == "12"
        assert all(counts[group.label] == str(12 // len(game.groups)) for group in game.groups)
        path.replace(blank.file)
        ran = cli(*blank.import_command.split()[1:], "-o", f"{name}.json", "--json")
        assert ran.status == 0, ran.text
        assert [f for f in ran.json["findings"] if f["severity"] != "info"] == []
        deck = json.loads((tmp_path / f"{name}.json").read_text("utf-8"))
        assert deck["game"] == game.name
        assert [(q["question"], q["answer"]) for q in deck["questions"]] == SUMS[:12]


def test_it_imports_with_its_formulas_never_calculated(cli, tmp_path):
    cli("new", "moot")
    fill(tmp_path / "questions.xlsx", load_game("moot"))
    assert cli("import", "questions.xlsx").status == 0


def test_the_comforts(cli, tmp_path):
    ran = cli("new", "maailmatrivia")
    assert (ran.status, "cardsmith import questions.xlsx" in ran.out) == (0, True)
    book = openpyxl.load_workbook(tmp_path / "questions.xlsx")
    sheet = book.active
    assert (sheet.freeze_panes, sheet.max_row) == ("A2", 1)
    assert sheet.column_dimensions["C"].number_format == "@"
    lists = {str(v.sqref)[:2]: v.formula1 for v in sheet.data_validations.dataValidation}
    page, area = lists["A2"].split("!")
    groups = load_game("maailmatrivia").groups
    assert [cell.value for (cell,) in book[page][area]] == [group.label for group in groups]
    rules = sheet.conditional_formatting["A2:A200001"]
    colours = [f"#{rule.dxf.fill.bgColor.rgb[2:].lower()}" for rule in rules]
    assert colours == [group.colour for group in groups]


@pytest.mark.parametrize("content", [b"", b"my questions"])
def test_it_never_overwrites(cli, tmp_path, content):
    (tmp_path / "questions.xlsx").write_bytes(content)
    for arguments in ((), ("-o", "questions")):
        ran = cli("new", "moot", *arguments)
        assert (ran.status, "-o" in ran.err) == (1, True)
    assert (tmp_path / "questions.xlsx").read_bytes() == content


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["mot"], 2, '"moot"'),
        (["moot", "-o", "q.csv"], 2, "q.xlsx"),
        (["moot", "-o", "nowhere/q.xlsx"], 1, "no folder"),
        (["moot", "-o", "."], 1, "a folder"),
    ],
)
def test_a_wrong_call_writes_nothing(cli, tmp_path, arguments, status, words):
    ran = cli("new", *arguments)
    assert (ran.status, words in ran.err, list(tmp_path.iterdir())) == (status, True, [])


def test_a_blank_quiz_with_six_topics_is_a_quiz(cli, tmp_path):
    cli("new", "quiz")
    book = openpyxl.load_workbook(tmp_path / "questions.xlsx")
    topics = [group.label for group in load_game("maailmatrivia").groups] * 2
    for pair, topic in zip(SUMS, topics, strict=False):
        book.active.append([*pair, topic])
    book.save(tmp_path / "questions.xlsx")
    cli("import", "questions.xlsx")
    deck = json.loads((tmp_path / "deck.json").read_text("utf-8"))
    assert (book.active["C1"].value, deck["game"]) == ("Topic", "quiz")
    assert [q["category"] for q in deck["questions"]] == topics


def test_an_empty_topic_in_a_blank_quiz_is_not_the_one_above(cli, tmp_path):
    cli("new", "quiz")
    book = openpyxl.load_workbook(tmp_path / "questions.xlsx")
    topics = ["Rivers", None, None, "Poets", None, None]
    for pair, topic in zip(SUMS, topics, strict=False):
        book.active.append([*pair, topic])
    book.save(tmp_path / "questions.xlsx")
    cli("import", "questions.xlsx")
    deck = json.loads((tmp_path / "deck.json").read_text("utf-8"))
    assert [q.get("category") for q in deck["questions"]] == topics
