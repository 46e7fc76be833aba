"""Misspelt English words. Being rare is no fault: a word must be a slip for a common one."""

import re
from collections.abc import Iterator
from functools import cache
from string import ascii_lowercase

from rapidfuzz import process
from rapidfuzz.distance import OSA

from cardsmith.audit.typos.lists import english
from cardsmith.audit.typos.passages import FieldText
from cardsmith.audit.typos.slips import Slip, cased_like, slip
from cardsmith.audit.typos.vocabulary import Vocabulary

_VOWELS = "aeiouy"
_EVERYDAY, _COMMON, _KNOWN = 10_000, 1000, 100  # counts in the word list
_NEIGHBOURS = re.compile(r"[^\W\d_]+")
_LONGEST = 20


class Spelling:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary, self._lists = vocabulary, english()
        self._watched = list(self._lists.watched)
        self._sound: set[str] = set()
        self._meant = cache(self._word_meant)

    def slips(self, passage: FieldText) -> Iterator[Slip]:
        unsure = set(passage.words) - self._sound
        for word in sorted(unsure):
            right, telltale = self._meant(word)
            if not right:
                self._sound.add(word)
                continue
            for start, end in passage.places(word):
                if self._is_slip(passage, start, end, telltale):
                    yield slip("spelling", start, end, right)

    def _is_slip(self, passage: FieldText, start: int, end: int, telltale: bool) -> bool:
        """A `telltale` slip, such as a letter doubled, needs less help from where it stands."""
        prose, words = passage.prose, self._vocabulary
        word, before = prose[start:end], prose[max(0, start - 40) : start]
        if word[0].isupper():
            if self._meant(word)[0] in self._lists.names:
                return True
            watched = self._meant(word)[0].lower() in self._lists.watched
            opens = passage.field.name == "question" or (watched and not passage.about_words)
            return start == 0 and opens
        if prose[end : end + 1] in ("'", "’") or before.endswith(("-", ".")):
            return False  # singin', -ology
        near = _NEIGHBOURS.findall(before)[-1:] + _NEIGHBOURS.findall(prose[end : end + 30])[:1]
        if any(other.islower() and not words.is_word(other) for other in near):
            return False  # a foreign phrase
        named = self._lists.finds("naming", before) or len(passage.words) < 3
        if passage.about_words:
            return telltale and not named and len(word) > 6
        return telltale or not named

    def _word_meant(self, word: str) -> tuple[str, bool]:
        """The common word that this is a slip for, if any, and whether the slip is a telltale."""
        lower, words, lists = word.lower(), self._vocabulary, self._lists
        if word.islower() and word.title() in lists.capitals:
            return word.title(), True
        if not (3 < len(word) <= _LONGEST and word.isascii() and word.isalpha()):
            return "", False
        if not word[1:].islower() or lower in words.listed or lower in lists.contractions:
            return "", False
        if watched := self._watched_word(word):
            return watched, True
        if word[0].isupper():  # a name, unless it is a small word that opens a question
            small = sorted(lists.small.intersection(_telltales(lower)))
            best, telltale = small[0] if small else "", False
        elif words.is_word(lower):
            return "", False
        else:
            best, telltale = self._closest(lower)
        uses = words.uses
        if not best or uses[word] > max(2, uses[best] / 10) or uses[lower.title()] > word.istitle():
            return "", False  # the deck means it
        return cased_like(best, word), telltale

    def _watched_word(self, word: str) -> str:
        """The well-known word that it is one slip from. Names often differ in their last letter."""
        lower, lists = word.lower(), self._lists
        near = process.extractOne(lower, self._watched, scorer=OSA.distance, score_cutoff=1)
        if not near or word in lists.other_names or len(word) < (5 if word.islower() else 7):
            return ""
        right = near[0]
        swapped, doubled = sorted(lower) == sorted(right), lower == right + right[-1]
        same_ends = lower[0] == right[0] and (lower[-1] == right[-1] or swapped or doubled)
        return cased_like(lists.watched[right], word) if same_ends else ""

    def _closest(self, word: str) -> tuple[str, bool]:
        listed = self._vocabulary.listed
        least = _KNOWN if len(word) > 6 else _COMMON if len(word) == 6 else _EVERYDAY
        for telltale, candidates in ((True, _telltales(word)), (False, _other_slips(word))):
            best = max(candidates, key=lambda each: (listed.get(each, 0), each), default="")
            if listed.get(best, 0) >= (
                least if telltale else _COMMON if len(word) > 6 else _EVERYDAY
            ):
                return best, telltale and len(word) > 5
        return self._run_together(word), False

    def _run_together(self, word: str) -> str:
        """Two small words with no space: "ofthe"."""
        small = self._lists.small
        cuts = (at for at in range(2, len(word) - 1) if word[:at] in small and word[at:] in small)
        return next((f"{word[:at]} {word[at:]}" for at in cuts), "")


def _telltales(word: str) -> Iterator[str]:
    """What it would be but for a letter doubled or left single, two swapped, or a wrong vowel."""
    for at in range(1, len(word)):
        head, letter, tail = word[:at], word[at], word[at + 1 :]
        yield head + letter + letter + tail
        if letter == head[-1]:
            yield head + tail
            for other in range(1, len(word) - 1):  # the wrong one doubled: tommorow
                single = head + tail
                yield single[: other + 1] + single[other:]
        if tail:
            yield head + tail[0] + letter + tail[1:]
        if letter in _VOWELS and tail and at > 1 and len(word) > 6:
            yield from (head + vowel + tail for vowel in _VOWELS)


def _other_slips(word: str) -> Iterator[str]:
    """What it would be but for one letter dropped, added or changed, not at either end."""
    for at in range(1, len(word)) if len(word) > 5 else ():
        head, tail = word[:at], word[at:]
        yield from (head + letter + tail for letter in ascii_lowercase)
        if len(tail) > 1:
            yield head + tail[1:]
        if len(word) > 7 and len(tail) > 1:
            yield from (head + letter + tail[1:] for letter in ascii_lowercase)
