"""Real words in the wrong place: doubled, run into a number, or taken for another."""

import re
from collections.abc import Iterator

from cardsmith.audit.typos.lists import english
from cardsmith.audit.typos.passages import FieldText
from cardsmith.audit.typos.slips import Slip, cased_like, slip
from cardsmith.audit.typos.vocabulary import Vocabulary

_TWICE = re.compile(r"(?<![\w'’-])([^\W\d_]+)((?: \1(?![\w'’-]))+)", re.I)
_HARMLESS = frozenset(["the", "an", "of", "and", "what", "which", "with", "from", "was", "are"])
_RUN_TOGETHER = re.compile(r"\d(?:[a-z]|(?<=[a-z].))")
_MEANS = re.compile(r" means?\b")  # the word before is spoken of, not used
_EVERYDAY = 2000  # a count in the word list
_ARTICLES = frozenset(["a", "an", "A", "An"])
_RUN_IN = re.compile(
    r"(?<![\w-])(?:[Tt]he|[Ii]n|of|on|and|from|since|until)(?=\d{2})"
    r"|(?<![\w.-])\d+(?=(?:on|and|of|by|was|with|movie|film|song|hit|years?)\b)"
)
# The shift key, held too long or not at all; the apostrophe's neighbour; a space left out.
_SHIFTED = re.compile(r"(?<![\w'’-])[A-Z]{2}[a-z]+(?![\w'’-])")
_FOR_AN_APOSTROPHE = re.compile(r"""(?<=[a-z])[;"](?=(?:s|t|ll|re|ve)[ ?,])""")
_BEFORE_A_NAME = re.compile(r"(?<![\w'’.-])(?:of|the|in|by|and|from|with)(?=[A-Z][a-z]{3,}\b)")
_ARTICLE = re.compile(r"(?:(?<=[a-z,] )an?|^An?) (?=([A-Za-z][a-z]{2,})(?![\w'’.]))")
_LEADS_TO_A_LETTER = re.compile(r"\b(?:letter|vitamin|type|plan|grade|and|or|point|side|part) $")


def doubled_words(passage: FieldText, vocabulary: Vocabulary) -> Iterator[Slip]:
    words = [word.lower() for word in passage.words]
    if not any(map(str.__eq__, words, words[1:])):
        return
    for found in _TWICE.finditer(passage.prose):
        first, second, word = found[1], found[2].split()[-1], found[1].lower()
        chanted = found[2].count(" ") > 1 and word not in _HARMLESS
        titled = second != word and (first != word or word != "the")
        if chanted or titled or (first != word and found.start()):
            continue  # Bora Bora, la la la
        if passage.in_english:
            small = word in english().small
            if word in english().twice and (word, found.start()) != ("is", 5):
                continue
            brief = min(len(passage.words), len(word)) < 5
            if not small and (brief or word not in vocabulary.listed):
                continue
        elif word not in passage.language.never_twice:
            continue
        safe = word in _HARMLESS or not passage.in_english
        kept = first if second == word else second
        yield slip("doubled", *found.span(), kept, safe=safe and second == word)


def misplaced_words(passage: FieldText, vocabulary: Vocabulary, mark: str) -> Iterator[Slip]:
    """For English. `mark` is the deck's apostrophe."""
    prose, lists = passage.prose, english()
    for word in filter(lists.may_be_misplaced.__contains__, dict.fromkeys(passage.words)):
        plain = word.replace("’", "'")
        for each in lists.misplaced.get(plain) or lists.misplaced.get(plain.lower()) or ():
            for start, end in passage.places(word):
                if word[0].isupper() and start and each.rule != "apostrophe":
                    continue
                if _MEANS.match(prose, end):
                    continue
                if each.after.match(prose, end) and each.before.search(prose[:start][-60:]):
                    right = cased_like(each.right, word).replace("'", mark)
                    yield slip(each.rule, start, end, right)
    for found in _RUN_IN.finditer(prose) if _RUN_TOGETHER.search(prose) else ():
        yield slip("no_space", found.end(), found.end(), " ", safe=True)
    for found in _SHIFTED.finditer(prose):
        word = found[0]
        if word[2:] != "s" and vocabulary.listed.get(word.lower(), 0) > _EVERYDAY:
            yield slip("shifted", *found.span(), word.capitalize())
    for found in _FOR_AN_APOSTROPHE.finditer(prose):
        yield slip("apostrophe", *found.span(), mark)
    for found in _BEFORE_A_NAME.finditer(prose):
        yield slip("no_space", found.end(), found.end(), " ")
    for found in _ARTICLE.finditer(prose) if not _ARTICLES.isdisjoint(passage.words) else ():
        article, word = found[0].strip(), found[1]
        if word.lower() in lists.small or word in lists.verbs or passage.about_words:
            continue
        if lists.patterns["either_sound"].match(word):
            continue
        vowel = word[0].lower() in "aeiou" and not lists.patterns["no_vowel_sound"].match(word)
        right = article[0] + "n" * vowel
        lettered = _LEADS_TO_A_LETTER.search(prose[: found.start()][-12:]) and article == "a"
        if right != article and not lettered and word.lower() in vocabulary.listed:
            yield slip("article", found.start(), found.end() - 1, right)
