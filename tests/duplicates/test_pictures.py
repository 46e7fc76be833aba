"""A picture is part of what a question asks."""

from dataclasses import replace

import pytest

from cardsmith.audit.duplicates.find import find_duplicates
from cardsmith.model.content import Picture
from cardsmith.project.audit import audit_findings
from tests.decks import deck_of, question

FLAG = "Which country has this flag?"


def picture(name):
    return Picture(f"{name}.png", name, 600, 400, bytes) if name else None


def asked(*rows):
    return [
        replace(question(n), question=text, answer=answer, picture=picture(shown))
        for n, (text, shown, answer) in enumerate(rows, 1)
    ]


@pytest.mark.parametrize(
    ("one", "other", "kinds"),
    [
        ((FLAG, "a", "Chad"), (FLAG, "b", "Mali"), []),
        ((FLAG, "a", "Chad"), (FLAG, "b", "Chad"), []),
        (("Who painted Sunflowers?", "a", "Gogh"), ("Who painted Sunflowers?", "b", "Klimt"), []),
        (("", "a", "Chad"), ("", "b", "Chad"), []),
        (("", "a", "Chad"), ("", "b", "Mali"), []),
        ((FLAG, "a", "Chad"), (FLAG, "", "Mali"), []),
        (("How many rivers?", "map", "3"), ("How many towns?", "map", "3"), []),
        (("Name a colour in it.", "a", "Red"), ("Name a colour in it.", "a", "Blue"), []),
        ((FLAG, "a", "Chad"), ("What is its capital?", "a", "N'Djamena"), []),
        ((FLAG, "a", "Chad"), (FLAG, "a", "Chad"), ["duplicate"]),
        ((FLAG, "a", "Chad"), ("Where does it fly?", "a", "In Chad"), ["duplicate"]),
        (("", "a", "Vincent van Gogh"), ("Who is he?", "a", "Van Gogh"), ["duplicate"]),
        (("", "a", "3"), ("", "a", "three"), ["duplicate"]),
        (("Who wrote Emma?", "a", "Austen"), ("Who wrote Emma?", "", "Austen"), ["duplicate"]),
        ((FLAG, "a", "Chad"), (FLAG, "a", "Romania"), ["conflict"]),
        (("", "a", "Chad"), ("", "a", "Romania"), ["conflict"]),
    ],
)
def test_a_pair_with_pictures(one, other, kinds):
    for rows in ((one, other), (other, one)):
        assert [f.kind for f in find_duplicates(asked(*rows))] == kinds


def test_a_repeated_picture_is_found_in_a_long_picture_round_and_named():
    rows = [("", f"flag{n}", f"Land {n}") for n in range(100)]
    deck = deck_of("quiz", asked(*rows, ("", "flag0", "Atlantis")))
    [finding] = [f for f in audit_findings(deck) if f.severity == "warning"]
    assert (finding.kind, finding.ids) == ("conflict", ("q1", "q101"))
    assert "flag0.png" in finding.message


def test_an_answer_may_be_a_picture_alone():
    def kinds(*shown):
        pair = asked(*[("Draw the flag of Chad.", "", "")] * 2)
        pair = [replace(q, answer_picture=picture(s)) for q, s in zip(pair, shown, strict=True)]
        return [f.kind for f in find_duplicates(pair)]

    assert (kinds("a", "a"), kinds("a", "b")) == (["duplicate"], ["conflict"])
