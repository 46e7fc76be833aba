"""Formulas pass every reader as they were typed, and soft hyphens are kept for the printer."""

import csv
import html
import io
import json
import re
from pathlib import Path

import pytest

from cardsmith import load_deck
from cardsmith.model.content import letters_of
from tests.readers.files import inline, ods, ods_row, xlsx

FORMULAS = [
    rf"\({tex}\)"
    for tex in (
        *(r"a \neq b", r"x \times y \, z", r"a<b>c", r"|x| ; |y|", r"f(x, y) = 1/2"),
        *(r"\frac{x^{2}}{y_{1}}", r"a * b ** c", r"(a) + (b) - c", r"\nabla \u00e9 \'e", r"a+b"),
        *(r"x = y : z", r"n! \to \{1\} \cup S_{0}"),
    )
]
ROWS = [
    (f"What does {formula} come to in case {n}?", *(FORMULAS[(n + k) % 12] for k in (1, 2, 3)))
    for n, formula in enumerate(FORMULAS)
]
HEADER = ("Question", "Answer")


def separated(rows, mark=","):
    text = io.StringIO()
    csv.writer(text, delimiter=mark).writerows(rows)
    return text.getvalue()


def each(template, change=str):
    return "".join(template.format(*map(change, row), n=n) for n, row in enumerate(ROWS, 1))


def escaped_rows():
    return [HEADER, *([*map(html.escape, row[:2])] for row in ROWS)]


def as_gift(text):
    return re.sub(r"[{}=:~#]", r"\\\g<0>", text)


PLAIN = {
    "csv": separated([HEADER, *(row[:2] for row in ROWS)]),
    "tabs": separated([row[:2] for row in ROWS], "\t"),
    "xlsx": xlsx("".join(inline(*row) for row in escaped_rows())),
    "ods": ods("".join(ods_row(*row) for row in escaped_rows())),
    "json": json.dumps([dict(zip(HEADER, row, strict=False)) for row in ROWS]),
    "html": "<html><table>" + each("<tr><td>{0}</td><td>{1}</td></tr>", html.escape) + "</table>",
    "entities": separated(escaped_rows()),
    "tags": separated([HEADER, *((f"<p>{q}</p>", a) for q, a, *_ in ROWS)]),
    "backslashes": separated(
        [HEADER, *((q, a) for q, a, *_ in ROWS), *[(r"Who\'s it?", "Me")] * 2]
    ),
    "anki": "#separator:tab\n#html:true\n" + each("{0}\t{1}\n", html.escape),
    "labelled lines": each("Q: {0}\nA: {1}\n\n"),
    "numbered lines": each("{n}. {0} - {1}\n"),
    "bracketed answers": each("{n}. {0} ({1})\n"),
    "board": separated(
        [("Sums", "Signs"), *zip(*[iter(f"{q} = {a}" for q, a, *_ in ROWS)] * 2, strict=True)]
    ),
}
CHOICES = {
    "columns": separated([(*HEADER, "Wrong 1", "Wrong 2"), *ROWS]),
    **{
        f"list with {mark}": separated(
            [(*HEADER, "Options"), *((q, own[0], mark.join(own)) for q, *own in ROWS)]
        )
        for mark in (", ", "; ", "|", " / ")
    },
    "starred": separated(
        [("Question", "Options"), *((q, f"*{a}; {b}; {c}") for q, a, b, c in ROWS)]
    ),
    "in the question": separated(
        [HEADER, *((f"{q} a) {b} b) {a} c) {c}", "b") for q, a, b, c in ROWS)]
    ),
    "aiken": each("{0}\nA. {2}\nB. {1}\nC. {3}\nANSWER: B\n\n"),
    "on one line": each("{n}. {0}\na) {2} b) {1} c) {3}\nAnswer: b\n\n"),
    "gift": each("{0} {{={1} ~{2} ~{3}}}\n\n"),
    "escaped gift": each("{0} {{={1} ~{2} ~{3}}}\n\n", as_gift),
}


def read(tmp_path, content):
    path = tmp_path / "questions"
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return load_deck(path).questions


@pytest.mark.parametrize("kind", [*PLAIN, *CHOICES])
def test_formulas_are_unharmed(tmp_path, kind):
    found = read(tmp_path, (PLAIN | CHOICES)[kind])[: len(ROWS)]
    assert sorted((q.question, q.answer) for q in found) == sorted(row[:2] for row in ROWS)
    if kind in CHOICES:
        assert [set(q.choices) for q in found] == [set(row[1:]) for row in ROWS]


def test_a_formula_in_a_cloze(tmp_path):
    (found,) = read(tmp_path, "#separator:tab\n" + r"A half is {{c1::\(\frac{1}{2}\)}}." + "\t\n")
    assert (found.question, found.answer) == ("A half is _____.", r"\(\frac{1}{2}\)")


WORD, TYPED = "kansanedustaja", "kansan\xadedustaja"


@pytest.mark.parametrize(
    "content",
    [
        f"Question,Answer\nKuka on {TYPED} nyt?,Hän\n",
        f"Question,Answer\nKuka on {TYPED} nyt?,Hän\nOnko &quot;se&quot; se?,On\n".replace(
            "\xad", "&shy;"
        ),
        f"Q: Kuka on {TYPED} nyt?\nA: Hän\n\nQ: Mikä se nyt on?\nA: Se\n",
        xlsx(inline(*HEADER) + inline(f"Kuka on {TYPED} nyt?", "Hän")),
    ],
    ids=range(4),
)
def test_soft_hyphens_are_kept_beside_the_text(tmp_path, content):
    q = read(tmp_path, content)[0]
    assert q.question == f"Kuka on {WORD} nyt?"
    assert letters_of(q.with_soft_hyphens(q.question_content)) == f"Kuka on {TYPED} nyt?"


def test_a_soft_hyphen_spoils_no_key_and_reprints_no_card(cli):
    for word in (WORD, TYPED):
        Path("q.csv").write_text(
            f"Question,Options,Answer\nKuka hän on?,kokki; {word},{WORD}\n", "utf-8"
        )
        ran = cli("import", "q.csv", "--json")
    assert not any(ran.json["changes"].values())
    (q,) = load_deck().questions
    assert (q.answer, q.hyphenated) == (WORD, (TYPED,))
