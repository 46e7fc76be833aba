"""LaTeX that is not between the marks that make it a formula."""

import csv
from pathlib import Path

import pytest

TYPED = r"Solve \[x^2=4\] or $$y^2=9$$ or $z^2=\frac{1}{4}$ for $z$, and win $5 or $10."


def write(*texts, allow=""):
    rows = [[text, f"Answer {n}", allow] for n, text in enumerate(texts)]
    with Path("q.csv").open("w", newline="") as file:
        csv.writer(file).writerows([["Question", "Answer", "Allow"], *rows])


def found(cli, *command):
    ran = cli(*command, "--json")
    assert ran.status == 0, ran.text
    return [finding for finding in ran.json["findings"] if finding["kind"] == "maths"]


def test_every_command_names_the_cell_once_and_fix_mends_it(cli):
    write("Who wrote Emma?", TYPED)
    for command in ("import q.csv", "audit", "audit q.csv", "print deck", "print deck q.csv"):
        (finding,) = found(cli, *command.split())
        assert (finding["severity"], finding["cells"]) == ("warning", ["A3"])
    assert cli("print", "proof").status == 0
    assert cli("fix", "--kind", "maths", "--in-place").status == 0
    mended = r"Solve \(x^2=4\) or \(y^2=9\) or \(z^2=\frac{1}{4}\) for \(z\), and win $5 or $10."
    assert mended in Path("q.csv").read_text()
    assert found(cli, "print", "deck", "q.csv") == []


def test_each_kind_is_found(cli):
    texts = [
        r"Is $ \pi $ even?",
        "What is $2^3$?",
        r"What is \sqrt{9}?",
        r"Is \(a\) or $a_{1}$ odd?",
    ]
    write(*texts)
    assert len(found(cli, "import", "q.csv")) == len(texts)


def test_money_paths_and_formulas_raise_no_alarm(cli):
    write(
        "Is $5 + $3 = $8, or 5$-10$?",
        "Which costs more, US$5/CA$ 7, or $$ and $$$ meals?",
        r"What is in C:\Windows\{GUID}, C:\[old]\[new] and \\host\c$\log\d$?",
        r"Is $HOME\bin the same as $PATH\top?",
        r"You have $5 and spend \(\frac{1}{2}\) of it. Is $2 left?",
        "Does ^a$|^b$ match a?",
    )
    assert found(cli, "import", "q.csv") == []


@pytest.mark.parametrize("allow", ["maths", "no-maths"])
def test_a_question_about_latex_can_be_allowed(cli, allow):
    write("Who wrote Emma?", r"What does $\frac{1}{2}$ give in LaTeX?", allow=allow)
    assert found(cli, "print", "deck", "q.csv") == []
