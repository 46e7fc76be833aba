"""Card sizes, and pre-cut stock."""

import re
from typing import NamedTuple

from cardsmith.model.errors import UsageError
from cardsmith.press.paper import INCH, MM, Size, in_mm, parse_pair
from cardsmith.words.catalogue import sentence
from cardsmith.words.phrases import suggestion

POKER = Size(2.5 * INCH, 3.5 * INCH)
SMALLEST = 35 * MM
LARGEST = 420 * MM


class Stock(NamedTuple):
    """A sheet of ready-cut cards, in a centred grid. `gap` lies between the columns."""

    name: str
    paper: str
    card: Size
    columns: int
    rows: int
    gap: float


_UPRIGHT = {
    "poker": POKER,
    "bridge": Size(2.25 * INCH, 3.5 * INCH),
    "tarot": Size(2.75 * INCH, 4.75 * INCH),
}
SIZES = _UPRIGHT | {f"{name}-landscape": size.turned for name, size in _UPRIGHT.items()}
STOCKS = {
    stock.name: stock
    for stock in (
        Stock("avery-5371", "letter", Size(3.5 * INCH, 2 * INCH), 2, 5, 0),
        Stock("avery-8371", "letter", Size(3.5 * INCH, 2 * INCH), 2, 5, 0),
        Stock("avery-c32011", "a4", Size(85 * MM, 54 * MM), 2, 5, 10 * MM),
    )
}


def parse_size(text: str) -> tuple[Size, Stock | None]:
    """A named size, a stock's name, or `WxH`."""
    typed = re.sub(r"[\s_-]", "", text.lower())
    for name, size in SIZES.items():
        if typed == name.replace("-", ""):
            return size, None
    for name, stock in STOCKS.items():
        if typed.removeprefix("avery") == name.removeprefix("avery-"):
            return stock.card, stock
    if not re.match(r"[-+.0-9]", text.strip()):
        hint = suggestion(text, [*SIZES, *STOCKS])
        raise UsageError(sentence("press.unknown_size", value=text, hint=hint))
    size = Size(*parse_pair(text, "[x×]", "size", "press.bad_size"))
    if min(size) < SMALLEST - 0.01 or max(size) > LARGEST + 0.01:
        limits = {"least": in_mm(SMALLEST), "most": in_mm(LARGEST)}
        inches = 0 < min(size) <= max(size) < 12 * MM
        raise UsageError(sentence("press.size_range", size=size, inches=inches, **limits))
    return size, None
