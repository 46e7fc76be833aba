"""Placeholders in the players' phrases, which users write too: `{name}`, `{count:# card|cards}`."""

import re
from collections.abc import Iterable, Mapping

from cardsmith.words.catalogue import sentence
from cardsmith.words.phrases import closest

_PLACEHOLDER = re.compile(r"\{(\w+)(?::([^{}|]*\|[^{}|]*))?\}")


def placeholders(phrase: str) -> set[str]:
    return {match[1] for match in _PLACEHOLDER.finditer(phrase)}


def filled(phrase: str, values: Mapping[str, object], thousands: str = ",") -> str:
    """Of two forms, the first is for a count of one. `#` in a form stands for the count."""

    def fill(match: re.Match[str]) -> str:
        value = values[match[1]]
        text = f"{value:,}".replace(",", thousands) if isinstance(value, int) else str(value)
        return match[2].split("|")[value != 1].replace("#", text) if match[2] else text

    return _PLACEHOLDER.sub(fill, phrase)


def fault_in(phrase: str, known: Iterable[str]) -> str:
    """What is wrong with a phrase's placeholders, if anything. It continues a sentence."""
    names = sorted(f"{{{name}}}" for name in known)
    for match in _PLACEHOLDER.finditer(phrase):
        if (given := f"{{{match[1]}}}") not in names:
            if near := closest(given, names):
                return sentence("language.mistyped_placeholder", given=given, near=near)
            if names:
                return sentence("language.unknown_placeholder", given=given, known=names)
            return sentence("language.no_placeholder", given=given)
    if stray := re.search(r"\S*[{}]\S*", _PLACEHOLDER.sub("", phrase)):
        return sentence("language.stray_brace", near=stray[0])
    return ""
