"""Formulas, in which no sign separates, labels, marks or escapes anything."""

import re
from string import punctuation

_FORMULA = re.compile(r"(?<!\\)\\\(.{0,2000}?\\\)")
_HIDDEN = {ord(sign): 0xF0100 + ord(sign) for sign in f"{punctuation} "}
_SHOWN = {hidden: sign for sign, hidden in _HIDDEN.items()}


def hidden(text: str) -> str:
    """The text with a stand-in for each sign and space of its formulas, at the same offsets."""
    return _FORMULA.sub(lambda found: found[0].translate(_HIDDEN), text) if "\\(" in text else text


def revealed(text: str) -> str:
    return text if text.isascii() else text.translate(_SHOWN)
