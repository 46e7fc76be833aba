"""The words of `templates/names.toml`, and the plain form in which names are compared."""

import re
import unicodedata
from collections.abc import Mapping
from functools import cache
from typing import Any

from cardsmith.packaged import template_toml

YEARS = range(1050, 2100)  # a number that opens a line and may be a date, not a count
_ACCENT = re.compile("[\u0300-\u036f]")
_WORD = re.compile(r"[^\W\d_]+|\d+|#")
_PICTURE_ENDINGS = tuple(
    f".{kind}"
    for kind in "png jpg jpeg jfif webp gif bmp tif tiff svg heic heif avif emf wmf".split()  # noqa: SIM905
)


def fold(text: str) -> str:
    """Words and numbers alone, in lower case and without accents: 'Réponse_2' is 'reponse 2'."""
    if text.isascii() and text.isalpha():
        return text.lower()
    if not text.isascii():
        text = _ACCENT.sub("", unicodedata.normalize("NFKD", text))
    return " ".join(_WORD.findall(text.casefold()))


def whole_number(text: str) -> int | None:
    """The number in '12', '12.0' or '1.2E+01', if that is all there is."""
    if "+0" in text and re.fullmatch(r"[0-9](\.[0-9]{1,18})?[Ee]\+0[0-8]", text):
        text = str(float(text))
    digits = text.removesuffix(".0").removesuffix(".00").removesuffix(",0")
    return int(digits) if digits.isascii() and digits.isdigit() and len(digits) < 10 else None


def card_number(text: str) -> int:
    """The number in a title such as 'Card 12', or 0."""
    name, _, number = fold(text).rpartition(" ") if len(text) < 30 else ("", "", "")
    return whole_number(number) or 0 if meaning_of("headers", name) == "card" else 0


def asks(text: str) -> bool:
    """Whether a text is plainly a question, and so neither a header nor a heading."""
    return "？" in text or "؟" in text or ("?" in text and text.count(" ") >= 2)


def is_picture_name(text: str) -> bool:
    """Whether a text ends like the name of a picture's file, of a kind that is printed or not."""
    name = text.rstrip("\"'”").lower()
    return name.endswith(_PICTURE_ENDINGS) and name not in _PICTURE_ENDINGS


def is_address(text: str) -> bool:
    return "://" in text or text.lower().startswith(("www.", "data:"))


@cache
def _file() -> dict[str, Any]:
    return template_toml("names.toml")


@cache
def meanings(section: str) -> Mapping[str, tuple[str, tuple[str, ...]]]:
    """For each folded name in a section, the table that it is in and its languages."""
    found: dict[str, tuple[str, tuple[str, ...]]] = {}
    for meaning, languages in _file()[section].items():
        for language, names in languages.items():
            for name in map(fold, names.split(",")):
                first, spoken = found.get(name, (meaning, ()))
                found[name] = (first, (*spoken, language))
    return found


def meaning_of(section: str, text: str) -> str:
    return meanings(section).get(fold(text), ("", ()))[0]


def tables_of(section: str) -> list[str]:
    return list(_file()[section])


def spellings(section: str, meaning: str) -> list[str]:
    """The names in one table as they are written, in all languages."""
    return [name.strip() for name in ",".join(_file()[section][meaning].values()).split(",")]


@cache
def words(*kinds: str) -> frozenset[str]:
    """The folded words of these kinds, in all languages."""
    return frozenset(fold(word) for kind in kinds for word in spellings("words", kind))


def is_name(text: str) -> bool:
    """Whether a text could be a title, and is not plainly a question or a command."""
    parts = fold(text).split()
    plain = "?" not in text and not text.endswith((".", "。", "…", "_", "="))
    return plain and len(parts) <= 5 and not (len(parts) > 1 and parts[0] in words("asking"))


def is_generic(name: str) -> bool:
    """Whether a name, such as 'Sheet1' or 'Round two', says nothing about its questions."""
    parts = fold(name).split()
    wordy = [part for part in parts if not part.isdigit()]
    return bool(wordy) and all(p in words("filler") or p in words("numeral") for p in wordy)
