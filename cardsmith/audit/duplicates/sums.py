"""Sums and formulas, in which every sign counts: 8² is not 2², nor x² x₂."""

import re
from unicodedata import normalize

from cardsmith.model.deck import FORMULA

_RAISED = re.compile("[⁰¹²³⁴-⁾ⁿˣ]+")
_LAYOUT = re.compile(r"\\(?:left|right|displaystyle|text|math\w\w)\b|\\[,;:! ]|\s")
_FRACTION = re.compile(r"\\[dt]?frac\{(\w+)\}\{(\w+)\}")
_LONE_GROUP = re.compile(r"(?<=[\^_])\{(-?\w+)\}")
_SIGNS = {r"\times": "×", r"\cdot": "×", r"\div": "÷", r"\pi": "π", "−": "-"}
_GAP = re.compile(r"_{2,}|[□☐]|(?<!\S)[_?](?= |$)")
_ONE_SPELLING = str.maketrans("*·÷:–", "××//-", " ")
_TERM = r"[(√]{0,9}(?:-?\d+(?:[.,]\d+)*[a-z]?|□|(?<![^\W\d])[a-z])(?![^\W\d])[)!%]*"
_STRONG = r" ?(?:[<>=!]=|\*\*|//|[+×÷=^*·<>≤≥≠]) ?| [-–/:x%] "  # 3-1 is a score, and 9/11 a date
_SUM = re.compile(
    rf"(?<![\w.])(?:{_TERM}[-/]){{0,9}}{_TERM}(?:{_STRONG}){_TERM}(?:(?:{_STRONG}|[-/]){_TERM})*"
)
_MAY_HAVE_ONE = re.compile(r"[-–+×÷=^*·<>≤≥≠\\/:x%](?:(?<![-–/:x%])|(?<= .) |/)")


def typed_out(text: str) -> str:
    """With formulas and raised digits as one would type them on a line: 8^2, 1/2."""
    if "\\(" in text:
        text = FORMULA.sub(lambda formula: _on_a_line(formula[1]), text)
    return text if text.isascii() else _lowered(text)


def sums_in(text: str) -> tuple[str, ...]:
    """Each formula and each sum, in one spelling. A formula that is a lone number is neither."""
    if not text.isascii():
        text = _lowered(text)
    if not _MAY_HAVE_ONE.search(text):
        return ()
    formulas = [_on_a_line(formula) for formula in FORMULA.findall(text)]
    found = _SUM.findall(_GAP.sub("□", FORMULA.sub("", text)))
    sums = [each.replace(" x ", "×").replace(" ", "").removesuffix("=□") for each in found]
    return tuple(sorted(s.translate(_ONE_SPELLING) for s in formulas + sums if not s.isdigit()))


def _lowered(text: str) -> str:
    return _RAISED.sub(lambda raised: "^" + normalize("NFKC", raised[0]), text).replace("−", "-")


def _on_a_line(formula: str) -> str:
    for command, sign in _SIGNS.items():
        formula = formula.replace(command, sign)
    return _LONE_GROUP.sub(r"\1", _FRACTION.sub(r"\1/\2", _LAYOUT.sub("", formula)))
