"""What the finder knows of a language's words. The lists are in `templates/duplicates`."""

import re
from collections.abc import Iterator, Sequence
from enum import IntEnum
from functools import cache
from itertools import groupby, pairwise
from typing import Any, NamedTuple

from cardsmith.audit.duplicates.tokens import folded, numeral, roman_value, spoken_numbers, unspaced
from cardsmith.model.quick import made
from cardsmith.packaged import template_toml

_LONGEST_WORD = 60
_LONE_NUMERALS = frozenset("IVX")


class Role(IntEnum):
    """How much a word tells about a question's subject, from nothing to most."""

    FUNCTION = 0
    FILLER = 1
    KIND = 2
    COMMON = 3
    PLAIN = 4
    NUMBER = 5
    NAME = 6


KIND, PLAIN, NUMBER = Role.KIND, Role.PLAIN, Role.NUMBER  # an enum is slow to look in, word by word
_ROLE_LISTS = {"filler": Role.FILLER, "kinds": Role.KIND, "common": Role.COMMON}


class Word(NamedTuple):
    """A word to compare: its `form` as spelt, and a `term` shared with other forms and synonyms."""

    form: str
    term: str
    role: Role


@cache
def _lists_of(name: str) -> dict[str, Any]:
    return template_toml(f"duplicates/{name}.toml")


@cache
def function_words(name: str) -> frozenset[str]:
    """The words that carry no fact, which are enough to tell a language by."""
    return frozenset(folded(_lists_of(name)["function"]).split())


class WordLists:
    """One language's word lists. Remembers the words that it has read."""

    def __init__(self, name: str) -> None:
        lists = _lists_of(name)

        def forms(key: str) -> list[str]:
            return folded(lists.get(key, "")).split()

        self.name = name
        self.function = function_words(name)
        self.joining = frozenset(forms("joining"))
        self.interchangeable = frozenset(forms("interchangeable"))
        self.verdicts = {form: key for key in ("yes", "no") for form in forms(key)}
        self.patterns = {key: re.compile(text) for key, text in lists["patterns"].items()}
        self.asks = {key: re.compile(text) for key, text in lists["asks"].items()}
        self._rules = [(re.compile(old), new) for old, new in lists["stemming"]["rules"]]
        self._numbers = {
            form: int(value)
            for value, text in lists["numbers"].items()
            for form in folded(text).split()
        }
        self._number_part = re.compile("|".join(sorted(self._numbers, key=len, reverse=True)))
        self._stem = cache(self._stemmed)
        self._synonyms: dict[str, str] = {}
        self._phrases: dict[tuple[str, ...], str] = {}
        for head, *others in _lines(lists["synonyms"]):
            for other in others:
                if "-" in other:
                    self._phrases[tuple(other.split("-"))] = head
                else:
                    stem = self._stem(other)
                    sure = len(stem) >= lists["stemming"]["sure"]
                    self._synonyms[stem if sure else other] = self._stem(head)
        self._phrase_starts = {phrase[:2] for phrase in self._phrases}
        listed = [(form, role) for key, role in _ROLE_LISTS.items() for form in forms(key)]
        self._roles = {self._term(form): role for form, role in listed}
        self._listed = {form for form, _ in listed}
        self.negations = frozenset(map(self._term, forms("negations")))
        self.qualifiers = frozenset(map(self._term, forms("qualifiers")))
        self.titles = frozenset(forms("titles"))
        self.first_names = {
            name: frozenset(line) for line in _lines(lists.get("first_names", "")) for name in line
        }
        self.opposites = [
            (frozenset(map(self._term, line[:cut])), frozenset(map(self._term, line[cut + 1 :])))
            for line in _lines(lists.get("opposites", ""))
            for cut in [line.index("/")]
        ]
        self._word = cache(self._learn)

    def read(self, tokens: Sequence[str]) -> list[Word]:
        """The words of a text, with phrases and numbers of several words made one."""
        words = list(map(self._word, tokens))
        if len(words) < 2 and (not words or words[0].role >= NUMBER):
            return words
        if tokens[0].istitle():  # a sentence starts with a capital, so it marks no everyday word
            plain = self._word(words[0].form)
            if plain.role < PLAIN:
                words[0] = plain
        if not _LONE_NUMERALS.isdisjoint(tokens):
            for at, (before, token) in enumerate(pairwise(tokens), 1):
                if token in _LONE_NUMERALS and self._takes_numeral(before, words[at - 1]):
                    words[at] = Word(words[at].form, str(roman_value(token)), Role.NUMBER)
        forms = [word.form for word in words]
        if not self._phrase_starts.isdisjoint(pairwise(forms)):
            words = list(self._join_phrases(words, forms))
        spelt = self._numbers.keys()
        if not spelt.isdisjoint(forms) and sum(map(spelt.__contains__, forms)) > 1:
            words = list(self._join_numbers(words))
        return words

    def matches(self, pattern: str, text: str) -> bool:
        return pattern in self.patterns and bool(self.patterns[pattern].search(text))

    def _takes_numeral(self, token: str, word: Word) -> bool:
        return word.form not in self.function and (token.istitle() or word.form == "war")

    def _stemmed(self, form: str) -> str:
        if form in self._numbers:
            return str(self._numbers[form])
        if len(form) <= _LONGEST_WORD:
            for pattern, replacement in self._rules:
                if pattern.search(form):
                    form = pattern.sub(replacement, form)
        return form

    def _term(self, form: str) -> str:
        stem = self._stem(form)
        return self._synonyms.get(form) or self._synonyms.get(stem, stem)

    def _learn(self, token: str) -> Word:
        form = folded(token)
        capital = token[0].isupper()
        if number := numeral(token) or (len(form) > 7 and self._compound_number(form)):
            return Word(form, number, Role.NUMBER)
        if form in self.function:
            term = str(self._numbers.get(form, form))
            if capital and term != form:
                return Word(form, term, Role.NUMBER)
            return Word(form, term, Role.FILLER if capital else Role.FUNCTION)
        term = self._term(form)
        if form in self._numbers:
            return Word(form, term, Role.NUMBER)
        if not form.isascii() and unspaced(form):
            return Word(form, form, Role.PLAIN)
        role = self._roles.get(term)
        # A short stem, shared by chance, does not make a word one of the listed ones.
        if form not in self._listed and (capital or (len(term) <= 3 and role == Role.FILLER)):
            role = None
        return made(Word, (form, term, role or (Role.NAME if capital else PLAIN)))

    def _compound_number(self, form: str) -> str | None:
        """A number written as one long word, as Finnish does."""
        if len(form) > _LONGEST_WORD or not self._number_part.match(form):
            return None
        parts = self._number_part.findall(form)
        numbers = spoken_numbers(self._numbers[part] for part in parts)
        return str(numbers[0]) if "".join(parts) == form and len(numbers) == 1 else None

    def _join_phrases(self, words: Sequence[Word], forms: Sequence[str]) -> Iterator[Word]:
        at = 0
        while at < len(words):
            word, size = words[at], 1
            if tuple(forms[at : at + 2]) in self._phrase_starts:
                for length in (4, 3, 2):
                    if head := self._phrases.get(phrase := tuple(forms[at : at + length])):
                        term = self._term(head)
                        named = word.role == Role.NAME or not head.isalpha()
                        role = self._roles.get(term, Role.NAME if named else Role.PLAIN)
                        word, size = Word(" ".join(phrase), term, role), length
                        break
            yield word
            at += size

    def _join_numbers(self, words: Sequence[Word]) -> Iterator[Word]:
        kept = [
            word
            for at, word in enumerate(words)
            if not (at and word.form in self.joining and words[at - 1].term in ("100", "1000"))
        ]
        for spelt, group in groupby(kept, lambda word: word.form in self._numbers):
            run = list(group)
            if spelt and 1 < len(run) < 20:
                for number in map(str, spoken_numbers(self._numbers[word.form] for word in run)):
                    yield Word(number, number, Role.NUMBER)
            else:
                yield from run


def _lines(text: str) -> list[list[str]]:
    return [line.split() for line in folded(text).splitlines() if line.strip()]
