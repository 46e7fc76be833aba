"""Finding an answer in a text: as whole words, plain or inflected."""

import re
import unicodedata
from collections.abc import Iterator

_WORD = re.compile(r"[^\W_]+(?:[.,]\d+)*[+#]*")
_ASIDE = re.compile(r"[(\[][^()\[\]]*[)\]]")
_ALTERNATIVE = re.compile(r"\s/\s|;")
_UNSPACED_SCRIPT = r"[\u0e00-\u0e7f\u3040-\u30ff\u4e00-\u9fff]{2,}"  # slow to compile
_MOST_WORDS = 50  # an answer longer than this is a passage, and nobody is asked to recite it
_PUNCTUATION = "\"'“”‘’«».,;:!?"


def _word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


_ARTICLES = _word_set("the a an der die das le la les l el los las")

VERDICTS = _word_set(
    "true false yes no tosi totta epätosi tarua väärin oikein kyllä ei sant falskt ja nej "
    "wahr falsch richtig nein vrai faux oui non verdadero falso sí"
)
"""The answers to true-or-false and yes-or-no questions."""

# Words that turn up in a question by chance, so that seeing one tells a player nothing.
_EVERYDAY = VERDICTS | _word_set(
    "none all both neither never nothing any many more most some other same first second third "
    "last zero one two three four five six seven eight nine ten eleven twelve once twice "
    "the and but for not who what when where which why how this that they them you she her his "
    "him its was are can has had with from word name "
    "yksi kaksi kolme neljä viisi kuusi seitsemän kahdeksan yhdeksän kymmenen "
    "ett två tre fyra fem eins zwei drei vier fünf une deux trois quatre cinq "
    "uno dos tres cuatro cinco"
)

_ENDINGS = {
    "en": _word_set("s es"),
    "fi": _word_set("n in en an än on un yn a ä ta tä ksi na nä lle")
    | {case + vowel for case in ("ss", "st", "ll", "lt") for vowel in "aä"},
    "sv": _word_set("s en et ens ets ar er na"),
    "de": _word_set("s es en"),
    "fr": _word_set("s x"),
    "es": _word_set("s es"),
}
# Finnish weakens a last consonant before most endings: Helsinki, Helsingin; Turku, Turussa.
_GRADES = {"kk": "k", "pp": "p", "tt": "t", "nk": "ng", "nt": "nn", "lt": "ll", "rt": "rr"}
_GRADES |= {"mp": "mm", "rk": "r", "lk": "l", "ht": "hd"}


def fold(text: str) -> str:
    """In lower case, and without soft hyphens. Accents stay, as they tell words apart."""
    if text.isascii():
        return text.lower()
    return unicodedata.normalize("NFC", text.replace("\xad", "")).lower()


def words_of(text: str) -> list[str]:
    return _WORD.findall(fold(text))


def probe(answer: str) -> str:
    """A few letters that every folded text which shows this answer has: a quick first test."""
    folded = fold(answer)
    if folded.isalpha():
        word = folded
    elif "/" in folded or ";" in folded:
        return ""
    else:
        word = max(folded.split(), key=len, default="").strip(_PUNCTUATION)
        if "(" in folded or "[" in folded or not word.isalnum():
            word = max(_WORD.findall(_ASIDE.sub("", folded)), key=len, default="")
        if word in _ARTICLES:
            return ""
    if word == folded and word in _EVERYDAY:
        return "\0"
    return word[:-3] if len(word) > 6 else word[:4] if len(word) == 6 else word[:3]


def mentions(answer: str, text: str, language: str = "en") -> Iterator[tuple[int, int]]:
    """Each place where `text` shows the answer, as a slice of `fold(text)`."""
    folded = fold(text)
    for phrase in _phrases(answer):
        if not all(word[:3] in folded for word in phrase):
            continue
        if len(phrase) == 1 and _is_unspaced(phrase[0]):
            yield from (match.span() for match in re.finditer(phrase[0], folded))
            continue
        last = _forms(phrase[-1], language)
        if not any(form in folded for form in last):
            continue
        found = list(_WORD.finditer(folded))
        words, leading = [match[0] for match in found], phrase[:-1]
        for end in range(len(phrase) - 1, len(words)):
            start = end + 1 - len(phrase)
            if words[end] in last and words[start:end] == leading:
                yield found[start].start(), found[end].end()


def _is_unspaced(word: str) -> bool:
    return word >= "\u0e00" and bool(re.fullmatch(_UNSPACED_SCRIPT, word))


def _phrases(answer: str) -> Iterator[list[str]]:
    """The telling words of each accepted answer: 'The Hague (Den Haag)' gives 'hague'."""
    parts = _ALTERNATIVE.split(_ASIDE.sub("", answer))
    for part in parts if len(parts) <= 4 else [answer]:
        words = words_of(part)
        if len(words) > 1 and words[0] in _ARTICLES:
            del words[0]
        letters = "".join(words)
        long_enough = len(letters) > 2 or _is_unspaced(letters)
        if long_enough and len(words) <= _MOST_WORDS and not _EVERYDAY.issuperset(words):
            yield words


def _forms(word: str, language: str) -> set[str]:
    """Short words and numbers are left alone: an ending too often makes another word of them."""
    if len(word) < 4 or not word.isalpha():
        return {word}
    stems = {word}
    if language == "fi":
        if word.endswith("nen") and len(word) > 6:
            stems.add(word[:-3] + "se")
        elif word[-3:-1] in _GRADES and len(word) > 4:
            stems.add(word[:-3] + _GRADES[word[-3:-1]] + word[-1])
        elif word[-1] not in "aeiouyäö":
            stems |= {word + "i", word[:-1] + "kse"} if word.endswith("s") else {word + "i"}
        if word.endswith("i") and len(word) > 4:
            stems.add(word[:-1] + "e")
    endings = _ENDINGS.get(language, ())
    return {word} | {stem + ending for stem in stems for ending in endings}
