"""Which English words exist: by a word list, by the usual endings, or by the deck's own use."""

from collections import Counter
from collections.abc import Mapping
from functools import cache

from cardsmith.audit.typos.lists import english

_RARE = 60  # about the least count in the word list


@cache
def _word_list() -> Mapping[str, int]:
    """Words and names in lower case, with how common each is. A noun is there with 's too."""
    from spellchecker import SpellChecker  # takes 0.2 s, and only English needs it

    return dict(SpellChecker(language="en", distance=1).word_frequency.dictionary)


class Vocabulary:
    """`uses` counts the questions that have each word, as it is spelt there."""

    def __init__(self, uses: Counter[str]) -> None:
        self.uses = uses

    @property
    def listed(self) -> Mapping[str, int]:
        return _word_list()

    def is_noun(self, word: str) -> bool:
        return f"{word}'s" in self.listed

    def is_rare(self, word: str) -> bool:
        return self.listed.get(word, 0) <= _RARE

    def may_be_verb(self, word: str) -> bool:
        stems = (word, word[:-1], word + word[-1:])
        return any(not self.is_rare(f"{stem}ing") for stem in stems)

    def is_word(self, word: str) -> bool:
        """Whether it is listed, or is a British spelling or a new form of one that is."""
        lists, listed = english(), self.listed
        if word in listed or word in lists.variant_words:
            return True
        forms = {word}
        for old, new in lists.variants:
            forms |= {old.sub(new, form) for form in forms if old.search(form)}
        return any(form in listed or form in lists.variant_words for form in forms)
