"""Missing apostrophes in English."""

import re
from collections.abc import Iterable, Iterator

from cardsmith.audit.typos.lists import english
from cardsmith.audit.typos.passages import FieldText
from cardsmith.audit.typos.slips import Slip, cased_like, slip
from cardsmith.audit.typos.vocabulary import Vocabulary

_ENDS_IN_S = re.compile(r"(?<![\w'’□])([^\W\d_]{2,}s) (?=([\w-]+|□)(?: ([\w-]+))?)")
# A name that owns nothing where it stands, and so has an s of its own.
_WHOLE_NAME = re.compile(r"[A-Z][a-z]+s(?=[,.?\n]|$| (?:is|was|in|and|of|as|to)\b)")
_BEFORE = re.compile(r"(?:[\w.&'’-]+ ){0,6}$")
_NO_PLURAL = re.compile(r"(?:[^aeiou]y|sh|[^a]ch|x|z|s)s$")
_NOT_A_NOUN = re.compile(r"..(?:ed|ly)$")
_PREFIXED = re.compile(r"[ODd][A-Z][a-z]{3,}")
_EVERYDAY = 2000  # a count in the word list
_ONE = frozenset(["this", "a", "an", "another", "each", "every"])
_MANY = frozenset(["the", "two", "three", "four", "many", "these", "those", "both", "all"])
_SOMEBODYS = _ONE | {"the", "his", "her", "their", "your", "my"}
_WHICH = frozenset(["which", "what"])
_LOST = 0.5  # the share of a deck's apostrophes that are missing, if it has lost them wholesale


class Apostrophes:
    """A deck that has lost many apostrophes, as some programs strip them, gets less benefit of
    the doubt: there "Dickens novel" is more likely a slip than a style.
    """

    def __init__(self, passages: Iterable[FieldText], vocabulary: Vocabulary, mark: str) -> None:
        self._vocabulary, self._mark, self._lists = vocabulary, mark, english()
        uses = vocabulary.uses
        kept = sum(count for word, count in uses.items() if "'" in word or "’" in word)
        self._rights = {word: right for word in uses if (right := self._contraction(word))}
        lost = sum(uses[word] for word in self._rights)
        self._stripped = lost >= 3 and lost >= _LOST * kept
        self._whole = set(_WHOLE_NAME.findall("\n".join([p.prose for p in passages])))

    def slips(self, passage: FieldText) -> Iterator[Slip]:
        for word in sorted(self._rights.keys() & passage.words):
            right = self._rights[word]
            beside = right in passage.text.replace("’", "'")  # "dont or don't?"
            if not _named(passage, word) and not (beside and " or " in passage.prose):
                for start, end in passage.places(word):
                    yield self._slip(start, end, right, safe=word.islower() or start == 0)
        if self._stripped:
            yield from self._dropped_letters(passage)
        if "s " not in passage.prose:
            return
        for found in _ENDS_IN_S.finditer(passage.prose):
            word, start = found[1], found.start()
            if word.lower() in self._lists.small or word in self._rights:
                continue
            following = found[2].lower()
            after = [found[2], found[3] or ""]
            if following in self._lists.small and following not in self._lists.ranks:
                continue
            lead = _BEFORE.search(passage.prose, max(0, start - 80), start)
            before = lead[0].split() if lead else []
            owner = self._named_owner if word[0].isupper() else self._common_owner
            if rights := owner(word, before, after):
                yield self._slip(start, found.end(1), *rights)

    def _dropped_letters(self, passage: FieldText) -> Iterator[Slip]:
        """OConnor, dArtagnan, rock n roll and singin."""
        listed = self._vocabulary.listed
        for word in dict.fromkeys(passage.words):
            lower = word.lower()
            if _PREFIXED.fullmatch(word):
                right = f"{word[0]}'{word[1:]}"
            elif len(word) > 4 and word.endswith("in") and lower not in listed:
                right = f"{word}'" if listed.get(f"{lower}g", 0) > _EVERYDAY else ""
            else:
                right = "'n'" if word == "n" and "ock n " in passage.prose else ""
            for start, end in passage.places(word) if right else ():
                following = passage.prose[end : end + 12].lower().split()[:1]
                if right[-1] == "'" and word.istitle() and self._lists.small.isdisjoint(following):
                    continue  # Linkin Park
                yield self._slip(start, end, right)

    def _slip(self, start: int, end: int, *rights: str, safe: bool = False) -> Slip:
        return slip(
            "apostrophe", start, end, *(r.replace("'", self._mark) for r in rights), safe=safe
        )

    def _contraction(self, word: str) -> str:
        right = self._lists.contractions.get(word.lower(), "")
        if not right or (word.isupper() and len(word) < 4) or (right[0] == "I" and word[0] != "I"):
            return ""
        return cased_like(right, word)

    def _named_owner(self, word: str, before: list[str], after: list[str]) -> list[str]:
        """For "Lennons song", but not for "the Simpsons episode" or "Dickens wrote"."""
        words, lists, stem, lower = self._vocabulary, self._lists, word[:-1], word.lower()
        if lower in lists.verbs:
            return []
        if lower[:-1] in lists.wholes and after[0].lower() in lists.ranks:
            return [f"{stem}'s"]
        bare = self._determiner(before, 6) not in _ONE | _MANY | _WHICH
        plain, listed = after[0].islower(), lower in words.listed
        if self._stripped and listed and words.is_rare(lower) and words.is_noun(lower[:-1]):
            listed = words.is_noun(lower)  # the list has a plural of many a name
        owned = self._is_owned(after) and (bare or after[0] not in lists.roles)
        noun = self._stripped and self._is_no_verb(after[0]) and after[0] not in lists.roles
        whole = word in self._whole or (listed and words.is_noun(lower))  # Jones
        named = len(stem) > 2 and not stem.isupper() and words.is_noun(lower[:-1])
        if not listed and not whole and named:
            sure = (bare and plain) or (self._stripped and (bare or owned or noun))
            if (sure and self._may_be_owned(after)) or (self._stripped and bare and plain):
                return [f"{stem}'s"]
        if not listed and lower[:-1] in words.listed and _NO_PLURAL.search(word) and plain:
            return [f"{stem}'s"] if self._stripped and self._may_be_owned(after) else []
        if not self._stripped or not plain or not self._may_be_owned(after):
            return []
        if whole or (listed and not named):
            made = bare and after[0] in lists.works and before and before[-1].istitle()
            return [f"{word}'s", f"{word}'", f"{stem}'s"] if owned or made else []
        single = noun and (stem.isupper() or lower[:-1] in lists.wholes)  # the NHLs, the Earths
        if not (owned or single or (bare and (before or (named and not listed)))):
            return []
        return (
            [f"{word}'s", f"{stem}'s"] if word.endswith(("is", "us")) else [f"{stem}'s", f"{word}'"]
        )

    def _common_owner(self, word: str, before: list[str], after: list[str]) -> list[str]:
        """For "the worlds largest", "this actors debut" and "which countrys flag"."""
        words, lists, stem = self._vocabulary, self._lists, word[:-1]
        if not words.is_noun(stem) or word in lists.verbs or not self._may_be_owned(after):
            return []
        if word not in words.listed:
            return [f"{stem}'s"] if _NO_PLURAL.search(word) or self._stripped else []
        if words.is_noun(word) or stem[-1] == "s" or word in lists.modifiers:
            return []
        determiner = self._determiner(before, 3)
        next_to = bool(before) and before[-1].lower() == determiner
        if stem in lists.wholes and after[0] in lists.ranks and determiner in ("the", "this"):
            return [f"{stem}'s"]
        verb = words.may_be_verb(stem)
        if self._is_owned(after) and after[0] not in lists.roles:
            owner = next_to and determiner in _SOMEBODYS and not (verb and determiner == "this")
            if (owner and after[0] not in lists.ranks) or (self._stripped and (owner or not verb)):
                return [f"{stem}'s", f"{word}'"]
        elif self._stripped and determiner in _ONE and (next_to or not verb):
            return [f"{stem}'s"] if after[0].islower() else []
        elif self._stripped and next_to and determiner in _SOMEBODYS and self._is_no_verb(after[0]):
            return [f"{stem}'s", f"{word}'"]
        return []

    def _determiner(self, before: list[str], reach: int) -> str:
        """The nearest small word, past any names and adjectives."""
        lists = self._lists
        for word in reversed(before[-reach:]):
            if word.lower() in lists.small or word.lower() in _MANY:
                return word.lower()
            if self._is_verb(word) or word in lists.titled:
                break
        return ""

    def _is_owned(self, after: list[str]) -> bool:
        lists = self._lists
        return after[0] in lists.owned or after[0] in lists.ranks or after[1] == "name"

    def _may_be_owned(self, after: list[str]) -> bool:
        word, lists = after[0], self._lists
        if not word.islower():
            return True
        if word in lists.ranks:
            return bool(after[1]) and not self._is_verb(after[1]) and after[1] not in lists.small
        return word in lists.owned or not self._is_verb(word)

    def _is_no_verb(self, word: str) -> bool:
        """Whether it is a noun, and nothing else."""
        words = self._vocabulary
        noun = word.islower() and (words.is_noun(word) or words.is_noun(word.removesuffix("s")))
        return noun and not word.endswith("ing") and not words.may_be_verb(word.removesuffix("s"))

    def _is_verb(self, word: str) -> bool:
        return (word in self._lists.verbs and word not in self._lists.works) or bool(
            _NOT_A_NOUN.search(word)
        )


def _named(passage: FieldText, word: str) -> bool:
    """Whether it may be a foreign word or a name: the French "dont", Hes, Im."""
    alone = len(passage.words) == 1
    return alone or (passage.about_words and len(passage.words) < 9 and word.islower())
