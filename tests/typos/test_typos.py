from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardsmith.audit.typos.find import find_typos
from cardsmith.model.deck import Span
from tests.decks import question
from tests.typos.clean import CLEAN


def rows(language):
    lines = CLEAN[language].strip().splitlines()
    return [question(n, *line.rsplit(" = ", 1)) for n, line in enumerate(lines, 100)]


def slips_in(text, language="en", answer="Something", **fields):
    """The findings for one more question in a clean deck."""
    return list(find_typos([question(1, text, answer, **fields), *rows(language)]))


def mended(finding):
    return finding.fixes[0].changes[0].after


@pytest.mark.parametrize("language", CLEAN)
def test_a_clean_deck_is_quiet(language):
    assert [f.message for f in find_typos(rows(language))] == []


def test_clean_decks_are_quiet_when_mixed():
    assert [f.message for f in find_typos([q for name in CLEAN for q in rows(name)])] == []


# Each slip is marked [wrong>right]; ! after the language says that the fix is safe.
SLIPS = """
en! Who wrote Emma[??>?]
en! What is a young hare called[ ??>?]
en! Who was [the the the>the] last Tudor?
en! Who said that all is well[.?>?]
en  Who wrote Emma[?.>?]
en! In 1815[,,>,] who wrote Emma?
en! In 1815[ ,>,] who wrote Emma?
en! Who wrote Emma[ ?>?]
en! In Bath,[> ]who wrote Persuasion?
en  She lived in Bath.[> ]Who was she?
en  She lived in Bath[..>.] Who was she?
en! What happened on May 8,[> ]1945?
en! Who won in the[> ]1928 Olympics?
en! Who wrote Emma ([ >]the novel)?
en  Who led the U.S[>.] army in 1944?
en  Who wrote Emma (the novel[>)]?
en  Who wrote [>(]Emma) in 1815?
en  Who wrote "Mansfield Park[>"] in 1814?
en  Who wrote “Mansfield Park[>”]?
en  Who wrote [>“]Mansfield Park” in 1814?
en  Who wrote 'Mansfield Park[>'] in 1814?
en  What does "laconic[>"] mean?
en  Who said, "I have nothing to declare[>"]?
en  Who said "To be or not to be[>"]?
en  Who wrote "The old man and the sea[>"]?
en  Who sang "I will survive[>"] in 1978?
en  Which film has the line "May the force be with you[>"]?
en  Who said [>"]to be or not to be"?
en  Who wrote "Emma[>"] and sold it?
en  Who was the queen[">']s son?
en  Who was the queen[;>']s son?
en! In Bath[ ,>, ]who wrote Persuasion?
en  Who wrote Emma[/>?]
en  [WHo>Who] wrote Emma?
en  Which [RIver>River] is the longest?
en  What is the capital of[> ]Spain?
en! Who wrote [the the>the] Iliad?
en  Which city lies [in in>in] Peru?
en  What [is is>is] the capital of Peru?
en  Which famous [author author>author] wrote Emma?
en! [w>W]ho wrote Emma?
en! Who wrote Emma[>?]
en  In which year did the war end[.>?]
en! Why [didnt>didn't] Scott reach the Pole first?
en! [Whats>What's] the capital of Peru?
en! Who won the [womens>women's] final in 2019?
en  Which bird [cant>can't] fly backwards?
en  What is the [worlds>world's] longest river?
en  Which [countrys>country's] flag has a cedar?
en  What was [Mozarts>Mozart's] first name?
en  Who was Queen [Victorias>Victoria's] husband?
en  Which city changed [it's>its] name in 1930?
en  Who [recieved>received] the first Nobel Prize?
en  Which [goverment>government] fell in 1979?
en  What [occured>occurred] in 1066?
en  Which strait [seperates>separates] Spain from Africa?
en  Which river is [definately>definitely] the longest?
en  Which [famuos>famous] tower leans?
en  Who was the first [presidnet>president] of Kenya?
en  [Whcih>Which] river is the longest?
en  What is [teh>the] capital of Peru?
en  Who was king [ofthe>of the] Franks?
en  What is the largest island in the [Mediteranean>Mediterranean]?
en  What is the capital of [france>France]?
en  Which word comes [form>from] the Greek for star?
en  Which planet is larger [then>than] Saturn?
en  What is the [capitol>capital] of Peru?
en  What does [a>an] otter eat?
en! Which wa\xadter\xadfall is in [the the>the] An\xaddes?
en  Which [gov\xader\xadment>government] fell in 1979?
fi! Mikä on Ruotsin pääkaupunki[ ?>?]
fi! [m>M]ikä on Ruotsin pääkaupunki?
fi! Mikä on Ruotsin pääkaupunki[>?]
fi! Kuka oli Akseli [ja ja>ja] kuka Elina?
fi  Kuka kirjoitti romaanin ”Sinuhe[>”]?
sv! Vem skrev Hemsöborna[??>?]
de  Wer schrieb „Faust[>“]?
de! Wer schrieb Faust[>?]
fr! Qui a peint la Joconde[> ?]
fr! Qui a peint la Joconde[ ,>,] et quand ?
fr  Qui a écrit « Candide[> »] ?
es! [>¿]Quién pintó el Guernica?
es! ¿Quién pintó el Guernica[>?]
es! ¿[q>Q]uién pintó el Guernica?
"""


@pytest.mark.parametrize("line", SLIPS.strip().splitlines())
def test_a_slip_is_found_and_mended(line):
    head, rest = line[4:].split("[")
    (wrong, right), tail = rest.split("]")[0].split(">"), rest.split("]")[1]
    [finding] = slips_in(head + wrong + tail, line[:2])
    assert (finding.kind, finding.severity, finding.cells) == ("typo", "warning", ("Sheet1!B2",))
    assert mended(finding) == head + right + tail
    assert [fix.safe for fix in finding.fixes if fix.safe] == [True] * (line[2] == "!")
    assert slips_in(mended(finding), line[:2]) == []


def test_each_field_is_named_at_its_own_cell():
    asked = question(
        1,
        "Which is the the largest?",
        "The Pacific ocean,",
        note="It isnt close.",
        choices=("The Atlantic (ocean", "The Pacific ocean,"),
    )
    columns = {"question": "B", "answer": "C", "choices": "D", "note": "G"}
    columns |= {"choice 1": "E", "choice 2": "D"}
    found = find_typos([replace(asked, origin=replace(asked.origin, columns=columns))])
    assert [(f.locations[0].column, f.fixes[0].changes[0].field, mended(f)) for f in found] == [
        ("B", "question", "Which is the largest?"),
        ("D", "answer", "The Pacific ocean"),
        ("E", "choices", "The Atlantic (ocean)"),
        ("G", "note", "It isn't close."),
    ]


def test_a_misspelt_answer_is_found_but_a_rare_one_is_not():
    assert mended(*slips_in("What is a group of elected members?", answer="A commitee")) == (
        "A committee"
    )
    assert mended(*slips_in("What has a Speaker?", answer="Parliment")) == "Parliament"
    for rare in ("A gallimaufry", "The philtrum", "An aglet", "A snood", "A quaich", "A skean"):
        assert slips_in("What did the old laird keep by his side?", answer=rare) == []


def test_conventions_bind_only_a_deck_that_keeps_them():
    def count(change):
        return len(list(find_typos([replace(q, question=change(q.question)) for q in plain])))

    plain = [question(n, f"Which town has {n} bridges?") for n in range(20)]
    assert count(str.lower) == count(lambda text: text[:-1]) == 0
    assert count(lambda text: text.replace("?", " ?")) == 0
    assert count(lambda text: text.lower() if "13" in text else text) == 1


def test_a_statement_ends_as_the_decks_others_do():
    clues = [question(n, f"This old town has {n} stone bridges.") for n in range(2, 9)]
    odd = question(1, "This old town has a leaning tower?")
    assert mended(*find_typos([odd, *clues])) == "This old town has a leaning tower."
    assert list(find_typos([odd])) == []


def test_italics_are_let_be():
    text = "Which poet wrote The Faerie Queene, dont you know?"
    assert slips_in(text) != []
    assert slips_in(text, question_emphasis=(Span(17, 49, italic=True),)) == []


def test_a_fix_uses_the_decks_own_apostrophe():
    deck = [question(1, "Why didnt he go?"), question(2, "What is Peru’s capital?")]
    assert mended(*find_typos(deck)) == "Why didn’t he go?"


def test_a_deck_that_has_lost_its_apostrophes_is_read_more_strictly():
    asked = question(1, "Who played Harry Potters godfather?")
    stripped = [question(n, f"Why didnt ship {n} sail?") for n in range(2, 6)]
    assert list(find_typos([asked])) == []
    assert mended(next(find_typos([asked, *stripped]))) == "Who played Harry Potter's godfather?"


@pytest.mark.parametrize(
    "right",
    [
        "Which role did Peter O'Toole play in 1962?",
        "Who sang Blowin' in the Wind?",
        "Who won the NHL's trophy in 1994?",
        "Where is the manager's office?",
    ],
)
def test_lost_apostrophes_are_put_back(right):
    stripped = [question(n, f"Why didnt ship {n} sail?") for n in range(2, 6)]
    assert mended(next(find_typos([question(1, right.replace("'", "")), *stripped]))) == right


def test_a_cell_full_of_slips_gives_a_dozen_findings():
    assert len(slips_in("Who " + "wrote the the book ,and " * 400 + "why?")) == 12


pieces = st.sampled_from(
    [*"\"'“”«»()[].,;:?! \n\xad□", "the", "a", "Its", "dont", "\\(", "\\)", "é"]
)


@given(st.lists(pieces, max_size=14).map("".join) | st.text(max_size=20))
def test_any_text_gives_only_fixes_that_change_it(text):
    asked = replace(question(1), question=text, answer=text, note=text)
    for finding in find_typos([asked, *rows("en")[:8]]):
        assert finding.fixes and mended(finding) != text


@pytest.mark.parametrize(
    ("language", "text", "answer", "fields"),
    [
        ("en", "What is wrong with the sentence I didnt go?", "A mark is left out", {}),
        ("en", "What does I didnt go need?", "An apostrophe", {}),
        ("en", "Which word would a teacher ring in I didnt go?", "didn't", {}),
        ("en", "How would a hasty child write I didn't go?", "I didnt go", {}),
        ("en", "Is Yes,, please all right?", "No", {"group": "Punctuation"}),
        ("en", "Which is best?", "Go, Jo", {"choices": ("Go, Jo", "Go Jo", "Run,, Jo")}),
        ("de", "Wo ist der Fehler in Ja,, bitte?", "In der Mitte", {}),
        ("fi", "Mikä virhe on tässä: kyllä,, kiitos?", "Merkki liikaa", {}),
    ],
)
def test_no_fix_is_safe_in_an_exercise_in_writing(language, text, answer, fields):
    [finding] = slips_in(text, language, answer, **fields)
    assert not any(fix.safe for fix in finding.fixes) and "probably" in finding.message


@pytest.mark.parametrize("answer", ["Yes, please.", "Yes,, please."])
def test_a_slip_that_tells_choices_apart_is_none(answer):
    choices = ("Yes, please.", "Yes ,please.", "Yes,, please.", "Yes, please ,")
    assert slips_in("Which is it?", answer=answer, choices=choices) == []
