"""Which way a text reads: the same on a card, a page and an export."""

import re
import unicodedata
from collections.abc import Sequence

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
    words = text.split()
    foreign = sum(map(has_right_to_left, words))
    small = [word for word in words[1:] if word[0].islower() and not has_right_to_left(word)]
    if foreign == has_right_to_left(words[0]) and len(small) >= 2:
        return False
    after = next((word for word in words if not has_right_to_left(word)), "")
    if len(small) > 2 * foreign and after.lstrip("(")[:1].islower():  # and not a quoted title
        return False
    strong = [kind for kind in map(unicodedata.bidirectional, text) if kind in ("L", "R", "AL")]
    if strong[:1] != ["L"]:
        return bool(strong)
    return 2 * strong.count("L") < len(strong) and not _quotes_a_phrase(words)


def _quotes_a_phrase(words: Sequence[str]) -> bool:
    """Whether more than a name leads up to the right-to-left words, or prose goes on after them."""
    first = next(at for at, word in enumerate(words) if has_right_to_left(word))
    lead = [word for word in words[:first] if word[0].isalpha()]
    around = [*lead[1:][-1:], *words[first:]]
    return ":" in "".join(words[:first]) or any(word[:2].islower() for word in around if word[1:])


def most_read_right_to_left(texts: Sequence[str]) -> bool:
    return 2 * sum(map(reads_right_to_left, texts)) > len(texts)
