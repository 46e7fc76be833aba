"""Cuts text into words, numbers and signs, in any script."""

import re
import unicodedata
from bisect import bisect
from collections.abc import Iterable
from functools import cache

from cardsmith.audit.duplicates.look_alikes import in_one_script
from cardsmith.audit.duplicates.sums import typed_out

# Scripts with no spaces between words. They are slow to compile, and most decks have none.
_UNSPACED = ("\u0e00-\u0eff", "\u1000-\u109f", "\u1780-\u17ff", "\u3040-\u30ff", "\u3400-\u9fff")
_UNSPACED_BOUNDS = [
    bound for first, _, last in map(list, _UNSPACED) for bound in (first, chr(ord(last) + 1))
]
_MARKS = "\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0900-\u0963\u0966-\u0dff"
_APOSTROPHES = re.compile("['‘’`´\u00ad]")
_AS_SPACES = bytes.maketrans(b',:?."', b"     ")
_ONLY_WORDS = re.compile('[a-zA-Z ,:?"]*[.]?')  # as most questions are
_INITIALS = re.compile(r"[A-Z](?<!\w.)(?:[.*][A-Z]\b)+")
_TIMES = re.compile(r"(?<=\d)( ?)[x*]\1(?=\d)")
_RANGE = re.compile(r"(?<=\d{4}) ?- ?(?=\d)")
_ACCENTS = re.compile("[\u0300-\u036f\u0591-\u05c7\u064b-\u065f]")
_WIDE = re.compile("[^\0-\xff]")
_NUMBER = re.compile(r"(-?)(\d{1,3}(?:[, ]\d{3})+(?!\d)|\d+)(?:[.,](\d+))?")
_ROMAN = re.compile(r"(X{0,3}|XL|LX{0,3})(IX|IV|V?I{0,3})")
_ROMAN_DIGITS = {"I": 1, "V": 5, "X": 10, "L": 50}


@cache
def _token_pattern(any_unspaced: bool) -> re.Pattern[str]:
    scripts = "".join(_UNSPACED) if any_unspaced else "\u0e00"
    return re.compile(
        rf"""\ ?(                                                          # skips a space quickly
          (?:[a-zA-Z]+|[^\W\d_{scripts}]|[{_MARKS}])+ (?:\+\+?(?!\w)|\#)? # a word, C++ and C# too
        | (?:(?<![\w)])-)? (?:\d{{1,3}}(?:[,\ ]\d{{3}})+(?!\d)|\d+)       # -5, 10,000
          (?:[.,]\d+)? (?:(?:st|nd|rd|th|s)\b)?
        | [{scripts}]+
        | (?<=[\d\ ])[-*/](?=\ ?\d)                                       # arithmetic
        | [^\w\s.,;:!?"()\[\]{{}}\-*/\\&\#|~“”„«»‹›…–—¿¡·•、。「」『』،؟।\u200b-\u200f\ufe0f\ufeff]
        )""",
        re.VERBOSE,
    )


def tokens_of(text: str) -> list[str]:
    """The pieces of a text, with their capitals. A script without spaces gives its characters."""
    if _ONLY_WORDS.fullmatch(text):
        return text.encode().translate(_AS_SPACES).decode().split()
    text = typed_out(_APOSTROPHES.sub("", text))
    if "x" in text or "*" in text:
        text = _TIMES.sub(" × ", text)
    plain = text.isascii()
    if not plain:
        text = in_one_script(unicodedata.normalize("NFKC", text).replace("♯", "#"))
    if "." in text or "*" in text:
        text = _INITIALS.sub(lambda found: found[0][::2], text)
    if "-" in text:
        text = _RANGE.sub("–", text)
    any_unspaced = not plain and any(map(unspaced, _WIDE.findall(text)))
    tokens: list[str] = _token_pattern(any_unspaced).findall(text)
    if not any_unspaced:
        return tokens
    return [piece for token in tokens for piece in (token if unspaced(token) else [token])]


def unspaced(token: str) -> bool:
    """Whether this is in a script, such as Chinese or Thai, that has no spaces between words."""
    return bisect(_UNSPACED_BOUNDS, token[:1]) % 2 == 1


def folded(token: str) -> str:
    """In lower case and without accents."""
    if token.isascii():
        return token.lower()
    bare = _ACCENTS.sub("", unicodedata.normalize("NFD", token.casefold().replace("\xad", "")))
    return unicodedata.normalize("NFC", bare) or token


def numeral(token: str) -> str | None:
    """One spelling for each number: '10,000' is '10000', '2,50' is '2.5', 'VIII' and '8th' '8'."""
    if token.isalpha():
        return str(roman_value(token)) if len(token) > 1 and _ROMAN.fullmatch(token) else None
    if found := _NUMBER.match(token):
        sign, whole, fraction = found.groups("")
        whole = whole.replace(",", "").replace(" ", "").lstrip("0") or "0"
        return f"{sign}{whole}.{fraction}".rstrip("0").rstrip(".") if fraction else sign + whole
    return None


def is_year(term: str) -> bool:
    return len(term) == 4 and term.isdigit()


def roman_value(token: str) -> int:
    values = [_ROMAN_DIGITS[letter] for letter in token]
    return sum(-a if a < b else a for a, b in zip(values, [*values[1:], 0], strict=True))


def spoken_numbers(values: Iterable[int]) -> list[int]:
    """Joins number words: two, hundred, six is [206], but seven, eleven stays [7, 11]."""
    numbers: list[int] = []
    for value in values:
        if numbers and value >= 100 and 0 < numbers[-1] % (value * 1000) < value:
            numbers[-1] *= value
        elif numbers and value == 100 and 0 < numbers[-1] % 1000 < 10:
            numbers[-1] += numbers[-1] % 1000 * 99
        elif numbers and numbers[-1] >= 20 and numbers[-1] % 10 ** len(str(value)) == 0:
            numbers[-1] += value
        else:
            numbers.append(value)
    return numbers
