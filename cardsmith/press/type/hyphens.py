"""Where a language lets a word be divided."""

import re
from collections.abc import Callable, Iterable
from functools import cached_property

from cardsmith.press.memo import Memo

SHORTEST_WORD = 8
SHORTEST_PART = 3

# Without a region, a word is divided only where both kinds of English agree.
_REGIONS = {"en": ("en_US", "en_GB"), "de": ("de_DE",), "no": ("nb_NO",), "pt": ("pt_PT",)}
# Finnish divides before a consonant that a vowel follows. Between vowels it is never wrong not to.
_FINNISH = re.compile("[aeiouyäöåé][^aeiouyäöåé]*(?=[^aeiouyäöåé][aeiouyäöåé])")


class Hyphenation:
    """One language's rules. Its patterns are read when the first word needs them."""

    def __init__(self, language: str) -> None:
        self._language = language.replace("-", "_").lower()
        self.points: Memo[str, tuple[int, ...]] = Memo(self._points)

    def _points(self, word: str) -> tuple[int, ...]:
        """After how many letters a line may end. Short words and abbreviations stay whole."""
        if len(word) < SHORTEST_WORD or not word[1:].islower() or len(word.lower()) != len(word):
            return ()
        allowed = set(range(SHORTEST_PART, len(word) - SHORTEST_PART + 1))
        found = [rule(word.lower()) for rule in self._rules]
        return tuple(sorted(allowed.intersection(*found))) if found else ()

    @cached_property
    def _rules(self) -> list[Callable[[str], Iterable[int]]]:
        if self._language.partition("_")[0] == "fi":
            return [lambda word: (match.end() for match in _FINNISH.finditer(word))]
        import pyphen

        names = _REGIONS.get(self._language) or [pyphen.language_fallback(self._language)]
        return [pyphen.Pyphen(lang=name).positions for name in names if name]
