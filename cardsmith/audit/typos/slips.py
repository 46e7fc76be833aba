"""What a rule reports: a stretch of a passage, and what should stand there."""

from typing import NamedTuple


class Repair(NamedTuple):
    """Put `text` in place of the passage's `start:end`."""

    start: int
    end: int
    text: str


class Slip(NamedTuple):
    """`rule` names the sentence that explains it. `repairs` are its cures, best first.

    It is `safe` if the first of them cannot change a meaning.
    """

    rule: str
    repairs: tuple[Repair, ...]
    safe: bool = False


def slip(rule: str, start: int, end: int, *texts: str, safe: bool = False) -> Slip:
    return Slip(rule, tuple(Repair(start, end, text) for text in texts), safe)


def cased_like(word: str, model: str) -> str:
    """The word with the capitals of the one that it replaces."""
    if model.isupper() and len(model) > 1:
        return word.upper()
    return word[0].upper() + word[1:] if model[0].isupper() else word
