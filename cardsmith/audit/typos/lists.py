"""The word lists and patterns of `templates/typos`, ready for use."""

import re
from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from cardsmith.packaged import template_toml

ENGLISH = "en"


class SmallWords(NamedTuple):
    """`languages.toml` explains each list."""

    code: str
    telling: frozenset[str]
    asking: frozenset[str]
    never_twice: frozenset[str]
    spaced: frozenset[str]
    of_writing: frozenset[str]


class WrongWord(NamedTuple):
    """A word is a slip for `right` when it stands between these."""

    rule: str
    right: str
    before: re.Pattern[str]
    after: re.Pattern[str]


@cache
def languages() -> Mapping[str, SmallWords]:
    def language(code: str, lists: Mapping[str, str]) -> SmallWords:
        def words(key: str) -> frozenset[str]:
            return frozenset(lists.get(key, "").split())

        return SmallWords(code, *map(words, SmallWords._fields[1:]))

    return {code: language(code, t) for code, t in template_toml("typos/languages.toml").items()}


class English:
    """`english.toml` explains each list."""

    def __init__(self) -> None:
        lists = template_toml("typos/english.toml")

        def words(key: str) -> frozenset[str]:
            return frozenset(lists[key].split())

        self.small, self.verbs, self.twice = words("small"), words("verbs"), words("twice")
        self.owned, self.ranks, self.wholes = words("owned"), words("ranks"), words("wholes")
        self.roles, self.titled, self.modifiers = (
            words("roles"),
            words("titled"),
            words("modifiers"),
        )
        self.works = words("works")
        self.abbreviations, self.capitals = words("abbreviations"), words("capitals")
        self.names, self.other_names = words("names"), words("other_names")
        self.watched = {word.lower(): word for word in sorted(self.names | words("tricky"))}
        self.contractions = {word.replace("'", "").lower(): word for word in words("contractions")}
        self.patterns = {key: re.compile(text) for key, text in lists["patterns"].items()}
        self.variants = [(re.compile(old), new) for old, new in lists["variants"]["rules"]]
        self.variant_words = frozenset(lists["variants"]["words"].split())
        self.misplaced: dict[str, list[WrongWord]] = defaultdict(list)
        for rule, rows in lists["slips"].items():
            for word, right, before, after in rows:
                flags, before = ("(?i)", before[4:]) if before.startswith("(?i)") else ("", before)
                patterns = re.compile(f"{flags}(?:{before})$"), re.compile(after)
                self.misplaced[word].append(WrongWord(rule, right, *patterns))
        self.may_be_misplaced = frozenset(
            form.replace("'", mark)
            for word in self.misplaced
            for form in (word, word.capitalize())
            for mark in "'’"
        )

    def finds(self, pattern: str, text: str) -> bool:
        return bool(self.patterns[pattern].search(text))


@cache
def english() -> English:
    return English()
