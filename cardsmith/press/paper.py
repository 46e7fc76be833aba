"""Units, paper sizes, and lengths as people type them."""

import re
from typing import NamedTuple

from cardsmith.model.errors import UsageError
from cardsmith.words.catalogue import sentence
from cardsmith.words.phrases import suggestion

INCH = 72.0
MM = INCH / 25.4
REACH = 5 * MM  # a home printer cannot be trusted nearer than this to the paper's edge
PRESS_BLEED = 3 * MM
MOST_BLEED = 20 * MM
SHOP_ADVICE = sentence("press.advice_press")
_LENGTH = re.compile(r'([-+]?(?:[0-9]{1,9}(?:[.,][0-9]{0,20})?|\.[0-9]{1,20}))\s*(mm|cm|in|")?')
_UNITS = {"mm": MM, "cm": 10 * MM, "in": INCH, '"': INCH}


class Size(NamedTuple):
    width: float
    height: float

    @property
    def turned(self) -> "Size":
        return Size(self.height, self.width)

    def __str__(self) -> str:
        return f"{in_mm(self.width)} x {in_mm(self.height)} mm"


PAPERS = {
    "a4": Size(210 * MM, 297 * MM),
    "letter": Size(8.5 * INCH, 11 * INCH),
    "a3": Size(297 * MM, 420 * MM),
}


def in_mm(length: float, decimals: int = 3) -> str:
    return f"{round(length / MM, decimals):g}"


def one_of(option: str, value: str, known: tuple[str, ...]) -> str:
    """An option's value in lower case, which must be among these."""
    if (name := str(value).strip().lower()) not in known:
        hint = suggestion(name, known)
        raise UsageError(sentence("press.bad_choice", option=option, value=value, hint=hint))
    return name


def parse_paper(name: str) -> Size:
    return PAPERS[one_of("paper", name, tuple(PAPERS))]


def parse_length(value: str | float, option: str) -> float:
    """Points, from millimetres or from a text that ends in `in`."""
    text = value.strip().lower() if isinstance(value, str) else f"{value:f}"
    if not (match := _LENGTH.fullmatch(text)):
        raise UsageError(sentence("press.bad_length", option=option, value=value))
    return float(match[1].replace(",", ".")) * _UNITS[match[2] or "mm"]


def parse_pair(text: str, separators: str, option: str, refusal: str) -> tuple[float, float]:
    """Two lengths. A unit after the second holds for both, as in `2.5x3.5in`.

    `refusal` is the key of the sentence that shows how to write them.
    """
    matches = [_LENGTH.fullmatch(part.strip()) for part in re.split(separators, text.lower())]
    if len(matches) != 2 or not matches[0] or not matches[1]:
        raise UsageError(sentence(refusal, value=text))
    first = matches[0][0] + ("" if matches[0][2] else matches[1][2] or "")
    return parse_length(first, option), parse_length(matches[1][0], option)


def parse_bleed(value: str | float | None, default: float = 0) -> float:
    bleed = default if value is None else parse_length(value, "bleed")
    if not 0 <= bleed <= MOST_BLEED:
        raise UsageError(sentence("press.bleed_range", most=in_mm(MOST_BLEED)))
    return bleed
