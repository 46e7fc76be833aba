import csv
import os
from importlib.util import find_spec
from pathlib import Path

import pytest

from cardsmith.model.deck import Span
from tests.decks import deck_of, plain_deck, question, save
from tests.storage.styled import STYLED

QUESTIONS = [
    question(1, '#1 hit of "1984"?', "<b>R&B</b>", "red", note="Two\nlines", difficulty="So easy"),
    question(
        2, "Who wrote Emma?", "Austen", "blue", question_emphasis=(Span(10, 14, False, True),)
    ),
    question(3, "Odd one out?", "b\tc", "green", choices=("a", "b\tc")),
    question(4, "מה זה?", "[sound:x.mp3]", "red"),
    question(5, "Same?", "One", "red"),
    question(6, "Same?", "Two", "red"),
]
NOTES = [
    ['#1 hit of "1984"?', "&lt;b&gt;R&amp;B&lt;/b&gt;<br><br><small>Two<br>lines</small>"],
    ["Who wrote <i>Emma</i>?", "Austen"],
    ["Odd one out?<br><br>A. a<br>B. b\tc", "b\tc"],
    ["<div dir=auto>מה זה?</div>", "&#91;sound:x.mp3]"],
    ["Same?", "One"],
    ["Same? (2)", "Two"],
]
TAGS = ["red So_easy", "blue", "green", "red", "red", "red"]
needs_anki = pytest.mark.skipif(
    not (find_spec("anki") or os.environ.get("CARDSMITH_TEST_EVERYTHING")),
    reason="Anki's Python package is not installed (pip install anki)",
)


def records():
    lines = Path("deck-anki.txt").read_text(encoding="utf-8").splitlines()
    return list(csv.reader((line for line in lines if line[0] != "#"), delimiter="\t"))


def test_notes_are_escaped_and_tagged(cli):
    save(deck_of("moot", QUESTIONS, title="Word night"))
    [repeat] = cli("export", "anki", "--json").json["findings"]
    assert repeat["ids"] == ["q5", "q6"]
    assert records() == [[*n, tags, "Word night"] for n, tags in zip(NOTES, TAGS, strict=True)]


def test_every_style_shows(cli):
    save(deck_of("quiz", [STYLED]))
    cli("export", "anki")
    assert records()[0][:2] == [
        "Which is <u>not linear</u> in x<sub>k</sub>?<br><br>"
        "A. 2x<br>B. 2<sup>x</sup><br>C. x <u><b>or</b></u> V<sub>b</sub>",
        "2<sup>x</sup><br><br><small>The 2<sup><i>nd</i></sup> grows fastest.</small>",
    ]


def test_each_question_of_a_chosen_card_is_a_note(cli):
    save(plain_deck("maailmatrivia", 3))
    cli("export", "anki", "--cards", "2")
    assert [record[2] for record in records()][::5] == ["History", "Miscellaneous"]
    assert len(records()) == 6


def test_only_an_earlier_export_is_replaced(cli):
    save(plain_deck("moot", 2))
    assert [cli("export", "anki").status for _ in range(2)] == [0, 0]
    Path("mine.txt").write_text("Why?\tBecause\n")
    assert cli("export", "anki", "-o", "mine.txt").status == 1
    assert Path("mine.txt").read_text() == "Why?\tBecause\n"


def test_an_export_that_named_a_note_type_is_still_replaced(cli):
    save(plain_deck("moot", 2))
    Path("deck-anki.txt").write_text(
        "#separator:tab\n#notetype:Basic\n#generator:Cardsmith\nA\tB\n"
    )
    assert cli("export", "anki").status == 0


@needs_anki
def test_no_note_type_is_needed_by_its_english_name(cli, tmp_path):
    from anki.collection import Collection, ImportCsvRequest

    save(plain_deck("moot", 2))
    cli("export", "anki")
    path, anki = str(tmp_path / "deck-anki.txt"), Collection(str(tmp_path / "collection.anki2"))
    try:
        anki.models.save(anki.models.by_name("Basic") | {"name": "Einfach"})
        anki.import_csv(ImportCsvRequest(path=path, metadata=anki.get_csv_metadata(path, None)))
        types = [anki.get_note(id_).note_type()["name"] for id_ in anki.find_notes("")]
        assert types == ["Einfach"] * 2 and "#notetype" not in Path(path).read_text("utf-8")
    finally:
        anki.close()


@needs_anki
def test_anki_itself_imports_it_twice_without_doubling(cli, tmp_path):
    from anki.collection import Collection, ImportCsvRequest

    save(deck_of("moot", QUESTIONS, title="Word night"))
    cli("export", "anki")
    path = str(tmp_path / "deck-anki.txt")
    anki = Collection(str(tmp_path / "collection.anki2"))
    try:
        for _ in range(2):
            anki.import_csv(ImportCsvRequest(path=path, metadata=anki.get_csv_metadata(path, None)))
        notes = [anki.get_note(id_) for id_ in sorted(anki.find_notes('"deck:Word night"'))]
        assert [note.fields for note in notes] == NOTES
        assert [" ".join(note.tags) for note in notes] == TAGS
        assert (anki.card_count(), notes[3].cards()[0].answer_av_tags()) == (6, [])
    finally:
        anki.close()


def test_a_quizs_topics_are_tags(cli):
    rows = (
        "Topic,Question,Answer\nBig cats,What roars?,A lion\nRivers,What floods Egypt?,The Nile\n"
    )
    Path("q.csv").write_text(rows)
    cli("export", "anki", "q.csv", "-o", "deck-anki.txt")
    assert [record[2] for record in records()] == ["Big_cats", "Rivers"]


def test_the_text_is_not_named_as_a_package_that_anki_would_refuse(cli):
    save(plain_deck("moot", 2))
    refused = cli("export", "anki", "-o", "words.apkg")
    assert (refused.status, Path("words.apkg").exists()) == (2, False)
    assert "words.txt" in refused.err
