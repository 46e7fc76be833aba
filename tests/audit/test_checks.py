from dataclasses import replace

import pytest

from cardsmith import audit_deck
from cardsmith.audit.common_answers import find_common_answers
from cardsmith.audit.garbled import find_garbled, repair
from cardsmith.audit.missing_choices import find_missing_choices
from cardsmith.audit.missing_pictures import find_missing_pictures
from cardsmith.model.content import Picture
from cardsmith.model.deck import Result
from cardsmith.project.audit import audit_findings
from tests.decks import deck_of, plain_deck, question


@pytest.mark.parametrize(
    ("text", "answer", "found"),
    [
        ("Which of these is a mammal?", "Whale", True),
        ("Whales, seals and such live at sea. Which of the following does not?", "Yak", True),
        ("Which of these is a reptile or a bird?", "Emu", True),
        ("Mikä näistä on nisäkäs?", "Valas", True),
        ("What do bees make?", "All of the above", True),
        ("Which of these is a mammal: shark, whale, cod?", "The whale", False),
        ("Shark, whale, cod: which of these is a mammal?", "Whale", False),
        ("Which of these is a mammal? A) shark B) whale", "B", False),
        ("Which of these is a mammal, a shark or a blue whale?", "Whales", False),
        ("Who said the following words?", "Caesar", False),
        ("Which island is NOT in Greece?", "Malta", True),
        ("Which town wasn't a Roman fort?", "Leeds", True),
        ("Name the film in which Chaplin did not act.", "Metropolis", True),
        ("Which is the odd one out?", "Dragon", True),
        ("Find the false statement about owls.", "They are blind", True),
        ("Mikä maa EI kuulu Pohjoismaihin?", "Viro", True),
        ("Which island is NOT in Greece: Crete, Malta or Kos?", "Malta", False),
        ("Which is the odd one out: cat, dog, oak?", "The oak", False),
        ("Which is the only country whose flag is not a rectangle?", "Nepal", False),
        ("Which planet is not named after a god?", "Earth", False),
        ("Which is the only metal that is not solid at room temperature?", "Mercury", False),
        ("What percentage of Earth is not under water?", "29", False),
        ("Which two states do not touch another state?", "Alaska and Hawaii", False),
        ("Which metal is not magnetic?", "Copper", True),
        ("Why did Scott not reach the Pole first?", "Amundsen had dogs", False),
        ("Which film is called To Have and Have Not?", "One by Hawks", False),
        ("What is the main ingredient of paella?", "Rice", False),
        ("He wrote a play, which was not a success. Who was he?", "Chekhov", False),
        ("These animals have stripes. Name them.", "Zebras", False),
    ],
)
def test_pointing_at_missing_choices(text, answer, found):
    assert bool(list(find_missing_choices([question(1, text, answer)]))) == found


def test_a_question_with_choices_may_point_at_them():
    asked = question(1, "Which of these is a mammal?", "Whale", choices=("Cod", "Whale"))
    assert not list(find_missing_choices([asked]))


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Which organ is marked X in the diagram?", True),
        ("In the picture, what is the man holding?", True),
        ("Which bird is shown below?", True),
        ("Look at the map above. Which sea is that?", True),
        ("What does this graph show?", True),
        ("Whose flag is this?", True),
        ("Mikä lintu on kuvassa?", True),
        ("Vilket djur syns på bilden?", True),
        ("Wer ist auf dem Bild zu sehen?", True),
        ("Qui est sur la photo ?", True),
        ("¿Qué animal aparece en la imagen?", True),
        ("Which film is this audio clip from?", True),
        ("Who is in the picture on a dollar bill?", False),
        ("Which film put Bruges on the map?", False),
        ("Which song stayed longest in the chart?", False),
        ("Who wrote The Picture of Dorian Gray?", False),
        ("Which motion picture shows a shark?", False),
        ("A man holds a photo of his son. Who is in the photo?", False),
    ],
)
def test_pointing_at_a_missing_picture(text, found):
    assert len(list(find_missing_pictures([question(1, text)]))) == found
    shown = Picture("heart.png", "1", 600, 400, bytes)
    assert not list(find_missing_pictures([question(1, text, picture=shown)]))


@pytest.mark.parametrize(
    "text", ["café", "Hämeenlinna", "it’s “so”", "£5", "Ωμέγα", "Москва", "à b"]
)
@pytest.mark.parametrize("times", [1, 2])
def test_misread_utf8_is_repaired(text, times):
    damaged = text
    for _ in range(times):
        damaged = "".join(bytes([b]).decode("cp1252", "ignore") or chr(b) for b in damaged.encode())
    assert repair(damaged) == text


@pytest.mark.parametrize(
    "text",
    [
        *("SÃO PAULO", "NESCAFÉ®", "„Spaß“", "”HYVÄ”", "CAFÉ’S", "AT&T; R&D;", "√2 × 3", "âge"),
        "p = &sum;",
    ],
)
def test_sound_text_is_not_called_garbled(text):
    assert not list(find_garbled([question(1, text)]))


def test_garbled_text_names_its_cell_and_its_repair():
    questions = [
        question(1, answer="Ren√© &amp; BjÃ¶rk"),
        question(2, "Who was Dvo\ufffdák?"),
    ]
    mended, lost = find_garbled(questions)
    assert mended.cells == ("Sheet1!C2",)
    assert all(word in mended.message for word in ('"René"', '"&"', '"Björk"'))
    assert "lost a character" in lost.message and not lost.fixes
    [fix] = mended.fixes
    assert (fix.safe, fix.changes[0].after) == (True, "René & Björk")


def test_a_garbled_choice_is_mended_alone_and_formulas_are_let_be():
    asked = question(1, r"Who wrote \(a &lt; b\)?", "Zola", choices=("Zola", "MoliÃ¨re"))
    [finding] = find_garbled([asked])
    assert finding.fixes[0].changes[0][2:] == ("choices", "MoliÃ¨re", "Molière")


def test_one_answer_used_very_often():
    answers = ["Paris", "paris."] * 3 + ["True", "False", "Yes"] * 20 + ["3", "three"] * 3
    questions = [question(n, answer=answer) for n, answer in enumerate(answers)]
    [finding] = find_common_answers(questions)
    assert finding.ids == tuple(f"q{n}" for n in range(6))
    assert not list(find_common_answers(questions + [question(n) for n in range(100, 2400)]))


def flagged(*results):
    deck = plain_deck("moot", 4, results=results)
    return [f for f in audit_findings(deck) if f.kind == "flagged"]


def test_flags_carry_the_comments_and_set_aside_ones_do_not_count():
    first = question(1)
    seen = Result("Anna", "q1", first.question, first.answer, "wrong", "mistaken", "It is a sock")
    [finding] = flagged(
        seen,
        replace(seen, tester="Ben", flag="unclear", comment=""),
        replace(seen, tester="Cy", comment="Stale", set_aside=True),
        replace(seen, id="q2", set_aside=True),
        replace(seen, id="retired"),
    )
    assert (finding.severity, finding.ids) == ("warning", ("q1",))
    assert "mistaken by 1 tester and as unclear by 1 tester" in finding.message
    assert "It is a sock" in finding.message and "Stale" not in finding.message


def test_a_flag_from_before_an_edit_is_only_a_note():
    [finding] = flagged(
        Result("Anna", "q1", "Waht is kept in drawer 1?", "Item 1001", "", "unclear")
    )
    assert finding.severity == "info"


FAULTS = {
    "giveaway": [question(1, "Which bird is a wren?", "Wren", "red")],
    "no-choices": [question(1, "Which of these is a bird?", "Wren", "red")],
    "no-picture": [question(1, "Which bird is in the picture?", "Wren", "red")],
    "typo": [question(1, "What is the the smallest bird?", "Wren", "red")],
    "garbled": [question(1, "What is a cafÃ©?", "A coffee house", "red")],
    "common-answer": [question(n, answer="Socks", group="red") for n in range(1, 6)],
    "misbanded": [question(1, group="red", asked=30, correct=2)],
    "flagged": [question(1, group="red")],
    "unfit": [question(1, "Why, oh why? " * 500, group="red")],
    "glyph": [question(1, "What is \U0010fffd?", group="red")],
}


@pytest.mark.parametrize("kind", FAULTS)
def test_allow_quiets_its_own_kind_alone(kind):
    first = FAULTS[kind][0]
    results = (Result("Anna", "q1", first.question, first.answer, "", "unclear"),)

    def kinds(allow):
        deck = deck_of("moot", [replace(q, allow=allow) for q in FAULTS[kind]], results=results)
        return {f.kind for f in audit_deck(deck).findings if f.severity == "warning"}

    assert kind in kinds(("inverse",))
    assert kinds((kind,)) == kinds(("inverse",)) - {kind}


@pytest.mark.parametrize(
    "text",
    [
        "Who is this?",
        "Name this athlete.",
        "Which building is this?",
        "What organ is labelled B?",
        "Name that tune!",
        "Who wrote the song heard here?",
        "According to the passage, why did Tom leave?",
        "In the table below, which town is largest?",
        "Who wrote the book in the previous question?",
        "Following on from question 4, what is the capital?",
        "And who succeeded him?",
        "In which year did he die?",
        "What is its capital?",
        "In what year did that happen?",
    ],
)
def test_a_question_that_leans_on_what_its_card_lacks(text):
    [finding] = audit_deck(deck_of("quiz", [question(1, text)])).warnings
    assert finding.kind == "no-picture"


@pytest.mark.parametrize(
    "text",
    [
        "Name this author of Emma.",
        "It has a long neck. What animal is this?",
        "Which tap is marked C?",
        "Tom left, as he was afraid. According to the passage, why did Tom leave?",
        "Who wrote The Last Question?",
        "And Then There Were None is by whom?",
        "Which bird hides its head?",
        "He painted sunflowers. In which year did he die?",
        "What is she in French?",
        "Who was His Airness?",
    ],
)
def test_a_question_that_brings_its_own_subject(text):
    assert audit_deck(deck_of("quiz", [question(1, text)])).warnings == ()
