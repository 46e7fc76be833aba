"""Where a word may be divided: at its own hyphens, at soft hyphens, or by its language's rules."""

import re
from collections.abc import Callable, Iterator
from functools import cache, cached_property
from importlib.util import find_spec
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from cardsmith.press.memo import Memo

SOFT_HYPHEN = "\xad"
SHORTEST_WORD, LONGEST_WORD = 8, 100
SHORTEST_PART = 3

# Without a region, an English word is divided only where both kinds of English agree.
_REGIONS = {"en": ("en_us", "en_gb"), "no": ("nb",)}
_LETTERS = re.compile(r"[^\W\d_]+")
_OWN_HYPHEN = r"(?<=[^\W\d_]{2}[-‐–])(?=[^\W\d_]{3})"
_NO_WORD = r"[@\\_=\u0300-\u036f]|://|\w\.\w|/.*/|[^\W\d]\d|\d[^\W\d]|^--|\w\((?!s\))"
_JOINT = r"(?<=[a-z]{2})(?=[A-Z][a-z]|\.[a-z]{2})|(?<=\w\()(?!\))|(?<=\w)(?=[?&#@]\w)"
_FINNISH = r"""(?x) [aeiouyäöå] [^aeiouyäöå]* (?= [^aeiouyäöå] [aeiouyäöå] )"""
_FINNISH_DOUBTS = r"""(?x)
    (?<=[aeiouyäöå]) (?=[ns].{4}) (?!.[ei](ss|st|ll|lt|ks))  # a joint may follow: kansan-edustaja
  | (?<=[eiou]a)                                             # or lie just before: auto-asema
  | (?<=[bdfgkpt]) (?=[lr]) | (?<=[cpst]) (?=h)              # loan words: vara-presidentti
"""
_NO_DIGITS = bytes(range(48, 58))


class Point(NamedTuple):
    """A line may end after `at` characters, with a `hyphen` added. The lowest `cost` is best."""

    at: int
    cost: float
    hyphen: bool = True


class Hyphenation:
    """One language's rules. Its patterns are read when the first word needs them.

    `points` are those of a word as it stands between spaces, with its punctuation.
    """

    def __init__(self, language: str) -> None:
        self._language = language.replace("-", "_").lower()
        self.points: Memo[str, list[Point]] = Memo(lambda word: sorted(self._points(word)))

    def _points(self, word: str) -> Iterator[Point]:
        """Short words, abbreviations, numbers, addresses and code stay whole."""
        if not SHORTEST_WORD <= len(word) <= LONGEST_WORD or is_code(word):
            return
        yield from (own := own_hyphens(word))
        for part in _LETTERS.finditer(word):
            letters = part[0]
            if len(letters) >= SHORTEST_WORD and letters[1:].islower() and self._rules:
                small = letters[0].lower()[0] + letters[1:]
                allowed = set(range(SHORTEST_PART, len(letters) - SHORTEST_PART + 1))
                for at in allowed.intersection(*(rule(small) for rule in self._rules)):
                    yield Point(part.start() + at, 4 if own else 1.5)

    @cached_property
    def _rules(self) -> list[Callable[[str], set[int]]]:
        if self._language.partition("_")[0] == "fi":
            return [_finnish]
        names = _REGIONS.get(self._language, (self._language,))
        return [_patterns(file).points for file in map(_file_for, names) if file]


@cache
def _files() -> dict[str, Path]:
    """pyphen's files of patterns, by language and region. The library itself is not loaded."""
    if not (spec := find_spec("pyphen")) or not spec.origin:
        raise ModuleNotFoundError("pyphen")
    paths = Path(spec.origin).with_name("dictionaries").iterdir()
    return {path.name[5:-4].lower(): path for path in paths if path.name.endswith(".dic")}


def _file_for(language: str) -> Path | None:
    """The patterns of this region, or else of the language's home, or of any region."""
    files, code = _files(), language.partition("_")[0]
    others = sorted(name for name in files if name.partition("_")[0] == code)
    return next((files[n] for n in (language, f"{code}_{code}", *others) if n in files), None)


def own_hyphens(word: str) -> list[Point]:
    return [Point(match.start(), 0.5, hyphen=False) for match in re.finditer(_OWN_HYPHEN, word)]


def is_code(word: str) -> bool:
    """Whether it is an address, a name in a program or the like, which a hyphen would change."""
    return bool(re.search(_NO_WORD, word))


def code_joints(word: str) -> list[int]:
    """Where a name in a program may be parted. A hyphen there would be read as its own."""
    return [match.start() for match in re.finditer(_JOINT, word)]


def _finnish(word: str) -> set[int]:
    """Before a consonant that a vowel follows, if a vowel comes earlier."""
    doubtful = {match.start() for match in re.finditer(_FINNISH_DOUBTS, word)}
    return {match.end() for match in re.finditer(_FINNISH, word)} - doubtful


class _Patterns:
    """One of pyphen's files of Liang's patterns, which give each gap a number: odd allows a break.

    pyphen parses every pattern first, which takes as long as printing a hundred cards. Here only
    those that a word meets are parsed. Breaks that would change the spelling are left out.
    """

    def __init__(self, path: Path) -> None:
        encoding, _, data = path.read_bytes().partition(b"\n")
        self._codec = encoding.decode().strip().removeprefix("microsoft-")
        letters = data.translate(None, _NO_DIGITS).splitlines()
        self._table = dict(zip(letters, data.splitlines(), strict=True))
        for respelling in re.findall(rb"(?m)^([^\s%#/]+)/.*=", data) if b"=" in data else ():
            pattern = re.sub(b"[13579]", b"8", respelling)
            self._table[pattern.translate(None, _NO_DIGITS)] = pattern

    def points(self, word: str) -> set[int]:
        dotted, table = [char.encode(self._codec, "replace") for char in f".{word}."], self._table
        numbers = ["0"] * (len(dotted) + 1)
        for start in range(len(dotted)):
            for pattern in filter(None, map(table.get, accumulate(dotted[start:]))):
                at = start
                for char in pattern.decode(self._codec):
                    if char in "0123456789":
                        numbers[at] = max(numbers[at], char)
                    else:
                        at += 1
        return {at - 1 for at, number in enumerate(numbers) if number in "13579"}


_patterns = cache(_Patterns)
