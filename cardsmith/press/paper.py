"""Units, paper sizes, and lengths as people type them."""

import re
from typing import NamedTuple

from cardsmith.model.errors import UsageError
from cardsmith.words.phrases import quoted, suggestion

INCH = 72.0
MM = INCH / 25.4
REACH = 5 * MM  # a home printer cannot be trusted nearer than this to the paper's edge
PRESS_BLEED = 3 * MM
MOST_BLEED = 20 * MM
SHOP_ADVICE = "The pages carry their trim and bleed for the print shop."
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


def in_mm(length: float) -> str:
    return f"{round(length / MM, 2):g}"


def one_of(option: str, value: str, known: tuple[str, ...]) -> str:
    """An option's value in lower case, which must be among these."""
    if (name := value.strip().lower()) not in known:
        raise UsageError(f"{option} cannot be {quoted(value)}. {suggestion(name, known)}")
    return name


def parse_paper(name: str) -> Size:
    return PAPERS[one_of("--paper", name, tuple(PAPERS))]


def parse_length(value: str | float, option: str) -> float:
    """Points, from millimetres or from a text that ends in `in`."""
    text = value.strip().lower() if isinstance(value, str) else f"{value:f}"
    if not (match := _LENGTH.fullmatch(text)):
        raise UsageError(
            f"{option} cannot be {quoted(str(value))}. "
            "Write millimetres like 2.5, or inches like 0.125in."
        )
    return float(match[1].replace(",", ".")) * _UNITS[match[2] or "mm"]


def parse_pair(text: str, separators: str, option: str, example: str) -> tuple[float, float]:
    """Two lengths. A unit after the second holds for both, as in `2.5x3.5in`."""
    matches = [_LENGTH.fullmatch(part.strip()) for part in re.split(separators, text.lower())]
    if len(matches) != 2 or not matches[0] or not matches[1]:
        raise UsageError(f"{option} cannot be {quoted(text)}. Write it like {example}.")
    first = matches[0][0] + ("" if matches[0][2] else matches[1][2] or "")
    return parse_length(first, option), parse_length(matches[1][0], option)


def parse_bleed(value: str | float | None, default: float = 0) -> float:
    bleed = default if value is None else parse_length(value, "--bleed")
    if not 0 <= bleed <= MOST_BLEED:
        raise UsageError(f"--bleed must be from 0 to {in_mm(MOST_BLEED)} mm. Most shops ask for 3.")
    return bleed
