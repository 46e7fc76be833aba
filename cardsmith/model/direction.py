"""Which way a text reads: the same on a card, a page and an export."""

import re
import unicodedata
from itertools import dropwhile

from cardsmith.model.deck import FORMULA

_RIGHT_TO_LEFT = (  # slow to compile, so left until it is needed
    "[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
)


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and max(text) >= "\u0590" and bool(re.search(_RIGHT_TO_LEFT, text))


def reads_right_to_left(text: str) -> bool:
    """By its first letter, with two exceptions.

    A Hebrew or Arabic sentence may open with a Latin name, and a sentence in Latin letters may open
    with the foreign word or phrase that it asks about.
    """
    if not has_right_to_left(text):
        return False
    text = FORMULA.sub("\ufffc", text)  # its letters do not count
    first, *words = text.split()
    rest = list(dropwhile(has_right_to_left, words)) if has_right_to_left(first) else words
    goes_on = rest == words or (rest and rest[0][0].islower())  # and not with a quoted title
    if goes_on and not any(map(has_right_to_left, rest)) and sum(w[0].islower() for w in rest) >= 2:
        return False
    strong = [kind for kind in map(unicodedata.bidirectional, text) if kind in ("L", "R", "AL")]
    return bool(strong) and (strong[0] != "L" or 2 * strong.count("L") < len(strong))
