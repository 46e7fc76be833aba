"""Whether an edit left a question asking the same thing, so that its playtest results still apply.

Doubt counts as a change: results set aside are reported and can come back, while results that are
wrongly kept mislead in silence.
"""

import re
import unicodedata
from collections import Counter
from itertools import pairwise

from cardsmith.packaged import template_toml

_WORD = re.compile(
    r"(?<![\w)])[-−]?\d+(?:[.,:]\d+)*"  # a number, with its sign
    r"|[^\W_\u2e80-\u9fff]+|[\u2e80-\u9fff]"  # a word, or one character of Chinese or Japanese
    r"|[+×÷=<>%#£$€^\u2190-\u27bf\U0001f000-\U0001faff]|(?<=[\d ])[-*/](?= ?\d)"  # a symbol
)
_ROMAN = re.compile(r"[IVXLC]+")
_SYMBOL = re.compile(r"[\d.,]* ?((?:[A-Z][A-Za-z]?|[a-z][A-Z])[-+]?)\.?")  # CO, 5 mW or O-
_ASIDE = re.compile(r"\([^()]*\)")
_LISTS = {name: words.split() for name, words in template_toml("meaning.toml").items()}
_NUMBERS, _FILLERS, _TURNING = _LISTS["numbers"], {*_LISTS["fillers"]}, {*_LISTS["turning"]}
_KEYBOARD = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_SOUND_ALIKE = ("aeiouy", "csz", "ckq", "vw", "dt")
_MOST_CHANGED_WORDS = 12


def same_meaning(question: str, answer: str, new_question: str, new_answer: str) -> bool:
    return _same_answer(answer, new_answer) and same_question(question, new_question)


def _same_answer(old: str, new: str) -> bool:
    """A respelling, a remark in brackets, or a fuller name: Nelson and Horatio Nelson."""
    if (was := _SYMBOL.fullmatch(old)) and (now := _SYMBOL.fullmatch(new)) and was[1] != now[1]:
        return False
    if bool(_ASIDE.search(old)) != bool(_ASIDE.search(new)):
        old, new = _ASIDE.sub("", old), _ASIDE.sub("", new)
    before, after = _respaced(_words(old), _words(new))
    short, long = sorted((_telling(before) or before, _telling(after) or after), key=len)
    if not short:
        return old.strip() == new.strip()
    extra, rest = long[: -len(short)], long[-len(short) :]
    return all(word.istitle() and _minor(word) for word in extra) and all(
        _slip(a, b, strict=True) for a, b in zip(short, rest, strict=True)
    )


def same_question(old: str, new: str) -> bool:
    """Slips mended, small words changed, or a plain word or two put in or taken out."""
    before, after = _respaced(_words(old), _words(new))
    if not (before and after):
        return old.strip() == new.strip()
    was, now = ([word for word in each if word[-1].isdigit()] for each in (before, after))
    if was != now and sorted(was) == sorted(now):  # 10 - 3 and 3 - 10
        return False
    lost, gained = _missing(before, after), _missing(after, before)
    if len(lost) + len(gained) > _MOST_CHANGED_WORDS:
        return False
    for word in list(lost):
        if match := next((other for other in gained if _slip(word, other, strict=False)), None):
            lost.remove(word)
            gained.remove(match)
    lost, gained = _telling(lost), _telling(gained)
    changed = lost + gained
    plain = all(_minor(word) and word.islower() for word in changed)
    return plain and len(changed) <= 2 and not (lost and gained)


def _words(text: str) -> list[str]:
    """Without accents or punctuation. The first word's capital goes, unless it may be a name."""
    text = re.sub(r"(?<=\d),(?=\d{3}\b)", "", text.replace("&", " and "))
    text = unicodedata.normalize("NFKD", re.sub(r"n['’]t\b", " not", text))
    words = _WORD.findall("".join(c for c in text if not unicodedata.combining(c)))
    if words and words[0].lower() in _FILLERS:
        words[0] = words[0].lower()
    return words


def _respaced(before: list[str], after: list[str]) -> tuple[list[str], list[str]]:
    """Both texts, with two words of one joined where the other has them as one."""

    def joined(words: list[str], others: list[str]) -> list[str]:
        whole = {word.casefold() for word in _missing(others, words) if word.isalpha()}
        result = words[:1]
        for last, word in pairwise(words):
            if result[-1] == last and (last + word).casefold() in whole:
                result[-1] += word
            else:
                result.append(word)
        return result

    return joined(before, after), joined(after, before)


def _telling(words: list[str]) -> list[str]:
    return [word for word in words if word == "A" or word.casefold() not in _FILLERS]


def _missing(words: list[str], others: list[str]) -> list[str]:
    left = Counter(word.casefold() for word in others)
    missing = []
    for word in words:
        left[word.casefold()] -= 1
        if left[word.casefold()] < 0:
            missing.append(word)
    return missing


def _minor(word: str) -> bool:
    """Short words are not trusted: in a language not listed here, one may be the negation."""
    return len(word) > 3 and _spelt(word) and word.casefold() not in _TURNING


def _spelt(word: str) -> bool:
    return word.isalpha() and not _ROMAN.fullmatch(word)


def _slip(first: str, second: str, strict: bool) -> bool:
    """Whether two words are one word mistyped. Names and answers are held to a stricter test."""
    a, b = sorted((first.casefold(), second.casefold()), key=len)
    if a == b or (b in _NUMBERS and a == str(_NUMBERS.index(b))):
        return True
    if not (_spelt(first) and _spelt(second)) or len(b) < 2 or {a, b} <= _TURNING:
        return False
    if _outline(a) == _outline(b):
        return True
    start = next((at for at, letter in enumerate(a) if letter != b[at]), len(a))
    x, y = a[start:], b[start:]
    while x and y and x[-1] == y[-1]:
        x, y = x[:-1], y[:-1]
    if len(x) == 2 and x == y[::-1]:
        return True
    if len(y) != 1 or ({a, b} & _TURNING and len(a) < 4):
        return False
    # A small word is easily mistyped; with any other, one letter in four may make a new word.
    small = bool({a, b} & _FILLERS) and not strict
    common = not strict and first.islower() and second.islower()
    if not x:  # a letter left out, though a first "a" may be a negation
        return small or (len(b) > 3 and (start > 0 or (common and y != "a")))
    near = any(x + y in row or y + x in row for row in _KEYBOARD)
    alike = any(x in sounds and y in sounds for sounds in _SOUND_ALIKE)
    return small or (len(a) > 4 and (common or (start > 0 and (near or alike or len(a) > 7))))


def _outline(word: str) -> str:
    """A word without doubled letters, and a long one without its inner vowels too."""
    word = re.sub(r"(.)\1+", r"\1", word)
    return re.sub(r"(?<=...)[aeiouy](?=.)", "", word) if len(word) > 7 else word
