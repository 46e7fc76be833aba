"""The project under both front ends: its folder, its settings, threads, and Python's own values."""

import gc
import marshal
import pickle
import shutil
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from typing import get_type_hints

import pytest
from PIL import Image
from pypdf import PdfReader

import cardsmith
from cardsmith.model.reading import ReadOptions
from cardsmith.press.settings import Settings
from cardsmith.project.options import AuditRequest, ImportRequest, Selection
from cardsmith.project.project import Project
from tests.importing.sheets import moot, write

SAMPLES = Path(__file__).parent.parent / "samples"
HEADER = ["Roll", "Question", "Answer"]
LONG = [2, "Which of " + "these many words and " * 14 + "others is the last?", "Others"]


def project_in(folder, game="moot"):
    folder.mkdir()
    shutil.copy(SAMPLES / f"{game}.xlsx", folder / "questions.xlsx")
    project = Project(folder=folder)
    project.import_files("deck.json", ImportRequest("questions.xlsx"))
    return project


def test_every_path_starts_from_the_projects_folder(cli):
    project = project_in(Path("home").absolute())
    (project.folder / "mine.toml").write_text('base = "ink-saving"')
    project = replace(project, source="questions.xlsx", chosen=Settings(style="mine.toml"))
    printed = project.print_all("box", Selection(cards=1))
    assert "Using the ids" in printed.findings[0].message
    again = project.print_deck("again.pdf", Selection(cards=1, since="box/deck.printed.json"))
    assert again.cards == ()
    project.audit(AuditRequest(html="audit.html"))
    project.export_png("pictures", Selection(cards=1), "no-bleed")
    assert {"box", "audit.html", "pictures"} < {path.name for path in project.folder.iterdir()}
    assert list(Path().iterdir()) == [Path("home")]


def test_a_face_has_the_size_of_the_settings(tmp_path):
    project = replace(project_in(tmp_path / "a"), chosen=Settings(size=("2in", "3in")))
    assert Image.open(BytesIO(project.face(1, dpi=100))).size == (200, 300)
    assert project.face(1) != project.face(1, "back")
    with pytest.raises(cardsmith.UsageError, match="the deck's cards are"):
        project.face(9999)


def test_threads_get_what_one_thread_gets(tmp_path):
    def jobs(project):
        return [
            lambda: project.face(1),
            lambda: replace(project, chosen=Settings("tarot", "ink-saving")).face(2, "back"),
            lambda: project.audit().to_json(),
            lambda: project.import_files("deck.json", ImportRequest()).file.read_bytes(),
            lambda: project.print_deck("deck.pdf", Selection()).files[0].read_bytes(),
        ]

    every = [
        job for game in ("moot", "maailmatrivia") for job in jobs(project_in(tmp_path / game, game))
    ]
    with ThreadPoolExecutor(8) as pool:
        together = list(pool.map(lambda job: job(), every * 3))
    assert together == [job() for job in every] * 3
    assert gc.isenabled()


def test_imports_into_one_deck_lose_none_of_each_others_changes(tmp_path):
    folder = project_in(tmp_path / "a").folder
    with ThreadPoolExecutor(2) as pool:
        titled = Project(folder=folder).import_files
        skipping = Project(folder=folder, reading=ReadOptions(skip_invalid=True)).import_files
        pool.submit(titled, "deck.json", ImportRequest(title="Ours"))
        pool.submit(skipping, "deck.json", ImportRequest())
    deck = cardsmith.load_deck(folder / "deck.json")
    assert (deck.title, deck.options.skip_invalid) == ("Ours", True)


def test_the_audit_and_a_strict_print_go_by_the_size_that_is_printed(cli):
    cli("import", write([*moot(12), LONG], HEADER))

    def unfit(*arguments):
        return any(f["kind"] == "unfit" for f in cli(*arguments, "--json").json["findings"])

    for command in (["audit", "--style", "ink-saving"], ["print", "deck", "--strict"]):
        assert (unfit(*command), unfit(*command, "--size", "40x40")) == (False, True)
    assert "unfit" in {finding.kind for finding in cardsmith.audit_deck(size=(40, 40)).findings}
    assert cli("audit", "--size", "huge").status == cli("audit", "--style", "gaudy").status == 2


@pytest.mark.parametrize(
    ("cards", "numbers"),
    [
        (3, (3,)),
        ([2, 1], (1, 2)),
        (range(1, 4), (1, 2, 3)),
        (range(1, 6, 2), (1, 3, 5)),
        ({4}, (4,)),
    ],
)
def test_cards_are_chosen_by_python_values(cli, cards, numbers):
    deck = Path(write(moot(8), HEADER))
    assert cardsmith.print_deck(deck, cards=cards).cards == numbers
    assert cardsmith.print_proof(deck, cards=cards).cards == numbers
    assert cardsmith.export_anki(deck, cards=cards).cards == len(numbers)


@pytest.mark.parametrize(
    "wrong",
    [
        {"cards": []},
        {"cards": range(0)},
        {"cards": 1.5},
        {"cards": [-1]},
        {"size": (60,)},
        {"size": 60},
        {"paper": (210, 297)},
    ],
    ids=str,
)
def test_a_wrong_value_is_a_wrong_call(cli, wrong):
    with pytest.raises(cardsmith.UsageError):
        cardsmith.print_deck(write(moot(8), HEADER), **wrong)


def test_lengths_are_numbers_and_files_are_paths(cli):
    deck = Path(write(moot(8), HEADER))
    printed = cardsmith.print_deck(deck, Path("a.pdf"), size=(60, 90.5), layout="press", bleed=2)
    trim = PdfReader(printed.parts[0].file).pages[0].trimbox
    assert [round(side * 25.4 / 72, 1) for side in (trim.width, trim.height)] == [60, 90.5]


@pytest.mark.parametrize("name", [name for name in cardsmith.__all__ if name.islower()])
def test_each_result_type_is_public(name):
    assert get_type_hints(getattr(cardsmith, name))["return"].__name__ in cardsmith.__all__


def test_none_numbers_and_cards_are_taken_as_arguments(cli):
    sheet = write(moot(8), HEADER)
    deck = cardsmith.import_deck(sheet, columns={"question": "B"}, results=None, sheets=None).deck
    assert cardsmith.audit_deck(deck, against=None, fonts=None).ok
    assert cardsmith.print_deck(deck, cards=deck.cards[:2]).cards == (1, 2)
    assert Project(folder=".").open().deck == deck
    with pytest.raises(cardsmith.CardsmithError, match="1 error"):
        cardsmith.import_deck(sheet, columns={"question": 7})


def test_results_as_json_hold_only_plain_values(cli):
    sheet = write([*moot(12), LONG], HEADER)
    results = [
        cardsmith.import_deck(sheet),
        cardsmith.audit_deck(size=(45, 45)),
        cardsmith.print_deck(),
        cardsmith.simulate(games=10),
        cardsmith.export_anki(),
        cardsmith.new_workbook("moot", "new.xlsx"),
    ]
    for result in results:  # marshal, like a safe YAML writer, refuses subclasses of str
        assert marshal.loads(marshal.dumps(result.to_json())) == result.to_json()


def test_a_finding_has_the_values_of_the_sentences_inside_it(cli):
    findings = cardsmith.audit_deck(write([*moot(12), LONG], HEADER), size=(35, 35)).findings
    unfit = next(finding for finding in findings if finding.kind == "unfit")
    assert unfit.values["text"] == LONG[1]


def test_a_deck_goes_to_another_process_with_its_pictures_and_their_faults(tmp_path):
    shutil.copytree(SAMPLES / "pictures", tmp_path / "pictures")
    sheet = shutil.copy(SAMPLES / "picture-round.csv", tmp_path)
    deck = cardsmith.import_deck(sheet, output=tmp_path / "deck.json").deck
    unread = cardsmith.load_deck(tmp_path / "deck.json")
    sent = pickle.loads(pickle.dumps(deck))
    for folder in ("pictures", "deck.pictures"):
        shutil.rmtree(tmp_path / folder)
    assert sent == deck and sent.questions[0].picture.read() == deck.questions[0].picture.read()
    with pytest.raises(cardsmith.CardsmithError, match=r"deck\.pictures"):
        pickle.loads(pickle.dumps(unread)).questions[0].picture.read()
