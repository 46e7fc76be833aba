"""Garbled letters whose last byte cannot be seen, as in í, à, Á and a closing quotation mark."""

import pytest

from tests.mend.sheets import found, value, warnings, workbook


def asking(question):
    workbook([[question, "Yes"], ["Where is Oslo?", "Norway"]], ["Question", "Answer"])


def misread(text):
    return "".join(bytes([n]).decode("cp1252", "ignore") or chr(n) for n in text.encode())


@pytest.mark.parametrize(
    "question",
    [
        "Did García Márquez write novels?",
        "Is Díaz a surname?",
        "Does voilà mean there?",
        "Is Ávila a town?",
        "Is the word for here aquí?",
        "Does aquí mean here?",
        "Is a café à la carte?",
        "Is the island 10\xa0km off?",
        "Did Austen write “Emma” first?",
        "Did Austen write “Emma”?",
    ],
)
def test_the_cell_gets_back_what_was_typed(cli, question):
    asking(misread(question))
    assert cli("fix", "q.xlsx", "--kind", "garbled", "--in-place").status == 0
    assert (value("A2"), warnings(cli, "q.xlsx")) == (question, [])


def test_a_guessed_letter_is_not_safe_and_has_a_rival(cli):
    asking(misread("Is colibrí a bird?"))
    (finding,) = found(cli, "garbled", "q.xlsx")
    offered = [(fix["edits"][0]["to"].split()[1], fix["safe"]) for fix in finding["fixes"][:2]]
    assert offered == [("colibrà", False), ("colibrí", False)]


@pytest.mark.parametrize("question", ["Is Ã a letter?", "Is MAÇÃ a fruit?", "Is Â a letter?"])
def test_sound_letters_are_let_be(cli, question):
    asking(question)
    assert found(cli, "garbled", "q.xlsx") == []


def test_a_repair_leaves_no_accent_without_its_letter(cli):
    asking("Is a cafÌ© a shop?")
    (finding,) = found(cli, "garbled", "q.xlsx")
    assert not any(fix["safe"] for fix in finding["fixes"])
    asking(misread("Is a nai\u0308ve man wise?"))
    assert found(cli, "garbled", "q.xlsx")[0]["fixes"][0]["safe"]


@pytest.mark.parametrize(
    "row",
    [
        ["What does &lt; stand for?", "Less than"],
        ["How does a page write an ampersand?", "&amp;"],
        ["What does a&nbsp;b prevent?", "A line break"],
        ["Mikä kirjain on &#65;?", "A"],
        ["Which letter was Ã© once?", "é"],
        ["How does “é” look when it is misread?", "Ã©"],
    ],
)
def test_a_safe_fix_leaves_a_code_that_is_asked_about(cli, row):
    workbook([row, ["Which cafÃ© serves tea?", "Ours"]], ["Question", "Answer"])
    assert cli("fix", "q.xlsx", "--safe", "--in-place").status == 0
    assert [value("A2"), value("B2"), value("A3")] == [*row, "Which café serves tea?"]
