"""Formulas on cards, and the findings about those that cannot be read."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pdfplumber
import pytest

from cardsmith.media.maths import formula_of
from cardsmith.model.errors import CardsmithError
from tests.conftest import program
from tests.decks import deck_of, question, save
from tests.pictures import MM, page_texts, picture
from tests.press.pdfs import sheets, spelt

PRESS = ("--layout", "press", "--bleed", "0", "--style", "colour")


def page_of(number=0):
    """The letters and the formulas' shapes between a card's heading and its foot, in points."""
    with pdfplumber.open("deck.pdf") as pdf:
        page = pdf.pages[number].within_bbox((-50, 50, 230, 228), strict=False)
        return [c for c in page.chars if c["text"].strip()], page.curves + page.rects


def found_in(path="deck.pdf"):
    return " ".join(" ".join(page_texts(path)).split())


@pytest.fixture
def card(printed):
    def call(text, answer=None, **fields):
        printed(deck_of("quiz", [question(1, text, answer, **fields)]), *PRESS)
        return page_of()

    return call


def baseline(char):
    return char["bottom"] - 0.2 * char["size"]


@pytest.mark.parametrize(
    ("tex", "plain"),
    [
        (r"x = \frac{-b \pm \sqrt{b^2-4ac}}{2a}", "x = (−b ± √(b² − 4ac))/(2a)"),
        (r"2\frac12", "2 1/2"),
        ("5!=120", "5! = 120"),
        ("a<b>c", "a < b > c"),
        (r"3,14 \in \{1,2,3\}", "3,14 ∈ {1, 2, 3}"),
        ("2in - 3 mm", "2in − 3mm"),
        (r"\sin^2\theta \not= 90^\circ", "sin² θ ≠ 90°"),
        (r"50\% \text{ of 100% } $5", "50% of 100% $5"),
        (r"\mathbb{R}^n", "ℝⁿ"),
        (r"\binom{n}{\frac{k}{2}}", "(n k/2)"),
        (r"\begin{pmatrix} [1] & 2 \\ 3 & 4 \end{pmatrix}", "([1] 2; 3 4)"),
    ],
)
def test_a_formula_means_what_was_typed(tex, plain):
    assert formula_of(tex).plain == plain


@pytest.mark.parametrize(
    ("tex", "cause"),
    [
        (r"\frac{1}{", "never closed"),
        ("{x", "never closed"),
        ("x}", "closes nothing"),
        (r"\left( x", r"add its \right"),
        ("x^", "part is missing"),
        (r"\frac{1}", "part is missing"),
        (r"{\frac{1}}", "part is missing"),
        (r"\foo", r'"\foo"'),
        (r"\fracc12", r"Did you mean \frac?"),
        (r"\def\a{\a}\a", r'"\def"'),
        (r"\begin{tabular}x\end{tabular}", '"tabular"'),
        (r"\begin{array}1\end{array}", "letter for each column"),
        ("50% of x", r"write \%"),
        ("a & b", r"write \&"),
        (r"\\frac12", "one backslash"),
        ("x^10", "^{10}"),
        ("x^2^3", "braces"),
        (r"\text{a \frac12}", "plain words"),
        (r"\hspace{99999cm}x", "under 100"),
        (" ", "shows nothing"),
        (r"{}\,", "shows nothing"),
        ("x + 漢", '"漢"'),
        ("x" * 5000, "1,000 characters"),
        ("{" * 400 + "x" + "}" * 400, "nested too deeply"),
        (r"\frac{1}{1+" * 15 + "x" + "}" * 15, "nested too deeply"),
    ],
    ids=lambda value: value[:20],
)
def test_a_formula_that_cannot_be_read_says_why(tex, cause):
    with pytest.raises(CardsmithError) as refusal:
        formula_of(tex)
    assert cause in str(refusal.value)


def test_an_arrays_lines_are_drawn():
    plain, lined = (
        formula_of(rf"\begin{{array}}{{{columns}}} a & b \\ {rule} c & d \end{{array}}").pieces[0]
        for columns, rule in (("cc", ""), ("c|c", r"\hline"))
    )
    assert len(lined.marks) == len(plain.marks) + 2


def test_a_formula_stands_in_the_line_at_the_size_and_colour_of_its_text(card):
    chars, (letter,) = card(r"Is \(\mathrm{H}\) so?")
    before, after = chars[1], chars[2]
    assert spelt(chars) == "Isso?"
    assert before["x1"] < letter["x0"] < letter["x1"] < after["x0"]
    assert letter["bottom"] == pytest.approx(baseline(before), abs=0.1)
    assert letter["height"] == pytest.approx(0.69 * before["size"], rel=0.05)
    stem = (letter["x0"] + 0.18 * letter["width"], letter["top"] + 0.25 * letter["height"])
    ink = picture("deck.pdf", pixels_per_mm=10).getpixel([round(10 * at / MM) for at in stem])
    assert ink == tuple(round(255 * share) for share in before["non_stroking_color"])


def test_every_field_is_set_and_can_be_found(printed, cli):
    fields = {"choices": (r"\(\pi\)", r"\(\sqrt{2}\)"), "note": r"As \(a \le b\)."}
    printed(deck_of("quiz", [question(1, r"For $5 or $6, \(x^2\)?", r"\(\pi\)", **fields)]), *PRESS)
    assert all(shape["stroke"] for shape in page_of(1)[1] if shape["height"] > 9)  # it is bold
    assert cli("print", "proof").status == 0
    for path in ("deck.pdf", "proof.pdf"):
        text = found_in(path)
        assert all(part in text for part in ("For $5 or $6, x²?", "√2", "π", "As a ≤ b."))
        assert "\\" not in text


def test_poppler_finds_a_formula(card):
    pdftotext = program("pdftotext")
    card(r"Is \(x^2 + 1\) odd?")
    read = subprocess.run([pdftotext, "deck.pdf", "-"], capture_output=True, text=True).stdout
    assert "Is x² + 1 odd?" in " ".join(read.split())


def test_a_tall_formula_opens_its_own_line_only(card):
    matrix = r"\(\begin{pmatrix}1\\2\\3\end{pmatrix}\)"
    chars, shapes = card(f"gap\nH {matrix}\nTall\nNext")
    first, _, third, fourth = sorted({round(baseline(char), 1) for char in chars})
    size = chars[0]["size"]
    assert min(shape["top"] for shape in shapes) > first + 0.25 * size
    assert max(shape["bottom"] for shape in shapes) < third - 0.8 * size
    assert fourth - third < 1.3 * size


def test_a_wide_formula_breaks_after_its_relation(card):
    _, shapes = card(r"\(a + b + c + d + e + f = g + h + i + j + k + l + m\)")
    assert all(shape["x0"] > 10 and shape["x1"] < 170 for shape in shapes)
    lines = [line.strip() for line in page_texts("deck.pdf")[0].splitlines()]
    assert "a + b + c + d + e + f =" in lines


def test_a_formula_runs_left_to_right_in_hebrew(card):
    chars, shapes = card(r"מהו \(1 = \mathrm{M}\) כאן")
    one, *_, last = sorted(shapes, key=lambda shape: shape["x0"])
    assert one["width"] < last["width"]
    at = {char["text"]: char["x0"] for char in chars}
    assert at["כ"] < one["x0"] < last["x1"] <= at["ו"]


def test_a_formula_that_no_line_can_hold_is_unfit(cli):
    save(deck_of("quiz", [question(1, answer=r"\(\frac{" + "x+" * 30 + "1}{2}\\)")]))
    ran = cli("print", "deck", "--json")
    (finding,) = ran.json["findings"]
    assert (ran.status, finding["kind"]) == (1, "unfit")
    assert "too wide" in finding["message"] and not Path("deck.pdf").exists()


FAULTY = r"""Question,Answer,Wrong 1,Wrong 2,Note,Allow
What is \(\foo\)?,One,Two,Three,,
What is a half?,\(\frac{1}\),Four,Five,,
What is a third?,Six,Seven,\({x\),,
What is a fifth?,Eight,Nine,Ten,See \(x + 1,
What does \(\d+\) match?,Digits,Letters,Spaces,,no-maths
"""


@pytest.mark.parametrize("command", ["import", "audit", "print deck"])
def test_each_faulty_formula_is_named_at_its_cell(cli, command):
    Path("q.csv").write_text(FAULTY)
    ran = cli(*command.split(), "q.csv", "--json")
    cells = [finding["cells"] for finding in ran.json["findings"] if finding["kind"] == "maths"]
    assert sorted(cells) == [["A2"], ["B3"], ["D4"], ["E5"]]
    assert ran.status == (command == "print deck") and not Path("deck.pdf").exists()


def test_a_row_that_allows_it_prints_as_typed(cli):
    Path("q.csv").write_text(FAULTY)
    assert cli("print", "deck", "q.csv", "--skip-unfit", *PRESS).status == 0
    front, _ = sheets("deck.pdf")
    assert r"\(\d+\)" in spelt(front.chars)


def test_threads_get_the_same_formulas():
    sources = [rf"\frac{{\text{{run {n}}}}}{{x^{{{n}}}}}" for n in range(40)]
    with ThreadPoolExecutor(8) as pool:
        together = list(pool.map(formula_of, sources))
    assert together == [formula_of(f"{source} ") for source in sources]


def test_a_deck_without_formulas_loads_no_typesetter(tmp_path):
    save(deck_of("quiz", [question(1, "Is $5 more than $4?")]), tmp_path / "deck.json")
    code = "import sys, cardsmith; cardsmith.print_deck(); print('ziamath' in sys.modules)"
    root = {"PYTHONPATH": str(Path(__file__).parents[2])}
    ran = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, env=root, capture_output=True)
    assert ran.stdout.split() == [b"False"]
