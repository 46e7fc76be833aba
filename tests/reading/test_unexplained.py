"""Files whose plainest reading leaves something unexplained, and ordinary files like them."""

import json
from pathlib import Path
from zipfile import ZipFile

import pytest

from tests.importing.sheets import kinds, stored, write
from tests.reading.books import answers, clean, read, says, sheet
from tests.reading.test_habits import QUIZ, imported, lettered, signed

PLAIN = ["Question", "Answer"]
RIGHT = [(q, c[p], set(c)) for q, c, p in QUIZ]
OPEN = [(q, c[p], set()) for q, c, p in QUIZ]


def deck(cli, *arguments):
    ran = cli("import", *arguments)
    assert ran.status == 0, ran.text
    return [(q["question"], q["answer"], set(q.get("choices", ()))) for q in stored()["questions"]]


def offers(cli, file):
    """The deck that each fix gives, where the import asks."""
    decks = []
    for fix in kinds(cli("import", file, "--json"))["ambiguous"]["fixes"]:
        decks.append(deck(cli, file, *fix["options"]))
        assert deck(cli) == decks[-1]
        Path("deck.json").unlink()
    return decks


LISTS = [", ".join, "; ".join, "|".join, "\n".join, str, lambda c: " ".join(lettered(c))]


@pytest.mark.parametrize("listed", LISTS)
def test_answers_that_only_list_choices_are_asked_about(cli, listed):
    file = write([[q, listed(c)] for q, c, _ in QUIZ], PLAIN)
    decks = offers(cli, file)
    assert [(q, c[0], set(c)) for q, c, _ in QUIZ] in decks
    assert [(q, listed(c), set()) for q, c, _ in QUIZ] in decks
    assert "type a * before it" in kinds(cli("import", file, "--json"))["ambiguous"]["message"]
    write([[q, listed(signed(c, p, "*{}"))] for q, c, p in QUIZ], PLAIN)
    assert deck(cli, file) == RIGHT


@pytest.mark.parametrize(
    "row",
    [
        lambda n, c: [f"Which four things are in box {n}?", ", ".join(c)],
        lambda n, c: [f"What is the order of {', '.join(c)}?", ", ".join(sorted(c))],
        lambda n, c: [f"What is in box {n}?", ", ".join([*c, *c][: 2 + n])],
        lambda n, c: [f"Where is {c[0]}?", f"{c[1]}, {c[2]}, {c[3]}"],
        lambda n, c: [c[0], "; ".join(c[1:])],
        lambda n, c: [f"Who am I?\nI have {n} legs\nI am green\nI hop", c[0]],
        lambda n, c: [f"What is printed?\nx = {n}\ny = 1\nprint(x + y)", str(n + 1)],
        lambda n, c: [f"Which is the longest word? {', '.join(c)}", max(c, key=len)],
        lambda n, c: [f"What does line {n} print?", str(c[:1]) if n < 3 else c[0]],
        lambda n, c: [f"{1900 + 7 * n}. Who won?", c[0]],
        lambda n, c: [f"{n + 1}.5 doubled", str(2 * n + 3)],
        lambda n, c: [f"{n + 1}. Mose", c[0]],
    ],
)
def test_ordinary_lists_and_numbers_stay_as_typed(row):
    rows = [row(n, c) for n, (_, c, _) in enumerate(QUIZ)]
    assert [[q.question, q.answer] for q in clean([PLAIN, *rows]).questions] == rows


@pytest.mark.parametrize("written", [str, json.dumps])
def test_an_answer_in_a_list_of_one(cli, written):
    assert deck(cli, write([[q, written([c[p]])] for q, c, p in QUIZ], PLAIN)) == OPEN
    rows = [[q, written([c[p]]), written(c[:p] + c[p + 1 :])] for q, c, p in QUIZ]
    assert deck(cli, write(rows, [*PLAIN, "Wrong"])) == RIGHT


@pytest.mark.parametrize(
    "row",
    [
        lambda q, c, p: ["\n".join([q, *c]), c[p]],
        lambda q, c, p: ["\n".join([q, *c]), "ABCD"[p]],
        lambda q, c, p: [f"{q} {' | '.join(c)}", c[p]],
        lambda q, c, p: [f"{q} {', '.join(c)}", "abcd"[p]],
    ],
)
def test_choices_with_no_labels_after_their_question(cli, row):
    assert deck(cli, write([row(*each) for each in QUIZ], PLAIN)) == RIGHT


def test_such_choices_with_a_star_a_number_or_no_key(cli):
    starred = [["\n".join([q, *signed(c, p, "*{}")])] for q, c, p in QUIZ]
    assert deck(cli, write(starred, PLAIN[:1])) == RIGHT
    Path("deck.json").unlink()
    assert RIGHT in offers(cli, write([["\n".join([q, *c]), p + 1] for q, c, p in QUIZ], PLAIN))
    bare = write([["\n".join([q, *c]), "Things"] for q, c, _ in QUIZ], ["Question", "Topic"])
    assert cli("import", bare).status == 1


ANIMALS, FOOD = {"dog": "Hund", "cat": "Katze"}, {"egg": "Ei", "milk": "Milch", "bread": "Brot"}


@pytest.mark.parametrize(
    "words",
    [
        {"animals": ANIMALS, "food": FOOD},
        {"german": {"animals": ANIMALS, "food": FOOD}},
        {"title": "Week 1", "words": ANIMALS | FOOD},
        [{"name": "animals", "words": ANIMALS}, {"name": "food", "words": FOOD}],
        [{word: meaning} for word, meaning in (ANIMALS | FOOD).items()],
        {word: {"translation": meaning} for word, meaning in (ANIMALS | FOOD).items()},
    ],
)
def test_words_and_meanings_at_any_depth(cli, words):
    Path("words.json").write_text(json.dumps(words))
    assert deck(cli, "words.json") == [(*pair, set()) for pair in (ANIMALS | FOOD).items()]


def test_settings_beside_questions_are_no_words(cli):
    records = [{"text": q[:-1], "options": c, "answer": p} for q, c, p in QUIZ]
    Path("q.json").write_text(json.dumps({"looks": ANIMALS | FOOD, "items": records}))
    assert [answer for _, answer, _ in deck(cli, "q.json")] == [c[p] for _, c, p in QUIZ]


@pytest.mark.parametrize("header", [["English", "German"], ["Englisch", "Deutsch"]])
def test_names_of_languages_are_a_header(header):
    assert answers(read([header, *FOOD.items()])) == [*FOOD.values()]


def test_a_first_row_that_may_be_a_header_is_named():
    reading = read([["Thing to ask", "What to say"], *([q, c[p]] for q, c, p in QUIZ[:3])])
    assert '"Thing to ask" is taken for a question' in says(reading, "warning")


@pytest.mark.parametrize(
    ("form", "remark"), [("Q: {}\nA: {}", "ask Sam about this"), ("{}\n{}", "TODO: look it up")]
)
def test_a_remark_is_no_answer(cli, form, remark):
    blocks = [form.format(q, c[p]) for q, c, p in QUIZ]
    blocks[3] = f"{blocks[3].splitlines()[0]}\n{remark}"
    Path("quiz.txt").write_text("\n\n".join(blocks))
    assert kinds(cli("import", "quiz.txt", "--json"))["missing-answer"]["cells"] == ["line 10"]
    assert deck(cli, "quiz.txt", "--skip-invalid") == OPEN[:3] + OPEN[4:]


@pytest.mark.parametrize("key", [lambda c, p: "ABCD"[p], lambda c, p: p + 1, lambda c, p: c[p]])
@pytest.mark.parametrize("wide", [True, False])
def test_choices_on_a_sheet_of_their_own(key, wide):
    asked = [["No", *PLAIN], *([n, q, key(c, p)] for n, (q, c, p) in enumerate(QUIZ, 1))]
    lists = [[n, *c] for n, (_, c, _) in enumerate(QUIZ, 1)]
    long = [["Question no", "Option"], *([n, x] for n, *c in lists for x in c)]
    reading = clean(sheet(asked), sheet([["No", *"ABCD"], *lists] if wide else long, "Sheet2"))
    assert [(q.question, q.answer, set(q.choices)) for q in reading.questions] == RIGHT


@pytest.mark.parametrize("sign", [": ", " = ", "\t", "\n"])
@pytest.mark.parametrize("labelled", [True, False])
def test_choices_and_flags_as_a_programs_properties(cli, sign, labelled):
    def form(n, q, c, p):
        yield f"Question{sign}" * (labelled or sign == "\t") + q
        for at, text in enumerate(c):
            yield f"Answer{at + 1}.answerText{sign}{text}\nAnswer{at + 1}.isCorrect{sign}{at == p}"

    assert imported(cli, QUIZ, form) == RIGHT


@pytest.mark.parametrize("between", ["\n", "\n\n"])
def test_a_letter_alone_above_its_choice(cli, between):
    def form(n, q, c, p):
        return [f"{n}. {q}", *lettered(c, "{1})" + between + "{0}"), f"Answer: {'abcd'[p]}", ""]

    assert imported(cli, QUIZ, form) == RIGHT


def numbered(form="{}. {}"):
    return write([[form.format(n, q), c[p]] for n, (q, c, p) in enumerate(QUIZ, 1)], PLAIN)


@pytest.mark.parametrize("form", ["{}. {}", "{}.{}", "Q{}) {}", "Q{}: {}"])
def test_a_typed_count_is_no_part_of_the_questions(cli, form):
    assert deck(cli, numbered(form)) == OPEN


def test_a_deck_that_has_the_count_keeps_it(cli):
    before = deck(cli, numbered(), "--reading", "as-typed")
    assert before[0][0] == f"1. {QUIZ[0][0]}"
    unread = stored()
    del unread["readings"]
    Path("deck.json").write_text(json.dumps(unread))
    assert deck(cli) == before


def test_a_line_under_an_answer_that_follows_an_arrow_is_its_note(cli):
    def form(n, q, c, p):
        return [f"{n}. {q} → {c[p]}", *["(Many get this wrong)"] * (n in (1, 4))]

    assert imported(cli, QUIZ, form) == OPEN
    assert stored()["questions"][0]["note"] == "(Many get this wrong)"


@pytest.mark.parametrize(("shape", "warned"), [("rect", False), ("shape", True)])
def test_a_rule_across_a_page_is_no_picture(cli, shape, warned):
    drawn = f'<w:p><w:r><w:pict><v:{shape} xmlns:v="urn:vml"/></w:pict></w:r></w:p>'
    line = "<w:p><w:r><w:t>{}</w:t></w:r></w:p>".format
    body = drawn.join(line(f"Q: {q}") + line(f"A: {c[p]}") for q, c, p in QUIZ)
    space = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    with ZipFile("quiz.docx", "w") as file:
        document = f'<w:document xmlns:w="{space}"><w:body>{body}</w:body></w:document>'
        file.writestr("word/document.xml", document)
    assert ("picture" in kinds(cli("import", "quiz.docx", "--json"))) == warned


def test_keys_with_no_choices_anywhere(cli):
    rows = [
        [f"Which sign is at crossing {'I' * n}?", ("1", "2", "13")[n % 3]] for n in range(1, 21)
    ]
    clean([PLAIN, *([f"What is {a} + {b}?", a + b] for a in range(6) for b in range(a < 1, 6 - a))])
    assert "no choices were found" in says(read([PLAIN, *rows]), "warning")
    Path("quiz.txt").write_text("\n".join(line for row in rows for line in row))
    refused = cli("import", "quiz.txt", "--json")
    assert refused.status == 1
    options = kinds(refused)["choices"]["fixes"][0]["options"]
    assert deck(cli, "quiz.txt", *options) == [(*row, set()) for row in rows]


def test_choices_that_are_lists_themselves():
    pairs = ["I-A, II-B, III-C", "I-B, II-C, III-A", "I-C, II-A, III-B"]
    rows = [[f"Which match holds in round {n}?", *pairs, n % 3 + 1] for n in range(6)]
    reading = clean([["Question", "Option 1", "Option 2", "Option 3", "Answer"], *rows])
    assert answers(reading) == pairs * 2


def test_one_header_over_the_right_choice_and_the_wrong_ones():
    rows = [[q, c[p], *c[:p], *c[p + 1 :]] for q, c, p in QUIZ]
    reading = clean([["Question", "Correct answer"], *rows])
    assert [(q.question, q.answer, set(q.choices)) for q in reading.questions] == RIGHT
    rows = [[q, c[p], f"As everybody learns in year {p} at school", 1900 + p] for q, c, p in QUIZ]
    assert not read([["Question", "Correct answer"], *rows]).questions[0].choices


def test_two_boards_with_answers_beneath_are_not_read_across():
    def board(names):
        yield names
        for n in range(3):
            yield [f"What is the name of {name} thing {n}?" for name in names]
            yield [f"{name[0]}item {n}" for name in names]

    rows = [*board(["Rivers", "Metals", "Birds"]), *board(["Towns", "Kings", "Songs"])]
    assert "Put each" in says(read(rows))


def test_an_indented_answer_under_any_number(cli):
    def form(n, q, c, p):
        return [f"{[7, 2, 9, 1, 5, 3][n - 1]}. {q[:-1]}", f"    1. {c[p]}"]

    assert [answer for _, answer, _ in imported(cli, QUIZ, form)] == [c[p] for _, c, p in QUIZ]


def test_bullets_before_a_tab(cli):
    def form(n, q, c, p):
        return [f"{n}. {q}", *signed(c, p, "•\t[+] {1}) {0}", "•\t[-] {1}) {0}")]

    assert imported(cli, QUIZ, form) == RIGHT


def test_a_list_in_markdown_whose_every_item_is_one(cli):
    asked, given = ("".join(f"1. {each[n]}\n" for each in OPEN) for n in (0, 1))
    Path("quiz.md").write_text(f"# Quiz\n\n{asked}\n## Answers\n\n{given}")
    assert deck(cli, "quiz.md") == OPEN


def test_lines_of_code_stay_apart(cli):
    code = "What does it print?\nint n = {};\nprint(n);"
    found = imported(cli, QUIZ, lambda n, q, c, p: [f"Q: {code.format(n)}", f"A: {c[p]}", ""])
    assert found[0][0].endswith("int n = 1;\nprint(n);")


@pytest.mark.parametrize("sign", [".", " →", " ->", " =>"])
def test_a_key_at_the_end_may_have_arrows_and_parts(cli, sign):
    asked = [f"{n}. {q}\n" + "\n".join(lettered(c)) for n, (q, c, _) in enumerate(QUIZ, 1)]
    keys = [f"{n}{sign} {'ABCD'[p]}" for n, (_, _, p) in enumerate(QUIZ, 1)]
    lines = ["Multiple choice:", *asked, "", "Answer key", "Multiple choice:", *keys]
    Path("q.txt").write_text("\n".join(lines), encoding="utf-8")
    assert deck(cli, "q.txt") == RIGHT


def test_a_header_may_ask_true_or_false():
    rows = [[f"Drawer {n} is empty.", "TF"[n % 2]] for n in range(6)]
    assert answers(clean([["Claim", "True or false?"], *rows])) == [*"TFTFTF"]


def test_a_column_passed_on_the_way_to_unnamed_answers_is_warned_of():
    rows = [[q, p + 1, " ".join(c)] for q, c, p in QUIZ]
    assert "answers from C" in says(read(rows), "warning")
    assert answers(clean([[q, c[p]] for q, c, p in QUIZ])) == [c[p] for _, c, p in QUIZ]


def test_an_empty_column_is_never_offered_as_the_answers(cli):
    rows = [[q, "", 7 * n % 5 + 11, p + 20] for n, (q, _, p) in enumerate(QUIZ)]
    file = write(rows, ["Question", "Spare", "Ours", "Theirs"])
    assert {each[0][1] for each in offers(cli, file)} == {"11", "21"}
