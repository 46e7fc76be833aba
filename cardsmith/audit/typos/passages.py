"""A question's texts as the rules read them: in a known language, and with only prose showing."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from cardsmith.audit.fields import Field, fields_of
from cardsmith.audit.mentions import VERDICTS
from cardsmith.audit.typos.lists import ENGLISH, SmallWords, english, languages
from cardsmith.model.deck import FORMULA, Question

HIDDEN = "□"
WORD = re.compile(r"(?<![\w'’□])[^\W\d_]+(?:['’][^\W\d_]+)*(?![\w□])")

_SOFT_HYPHEN = "\xad"
_LETTERS = re.compile(r"[^\W\d_]+")
# Code, addresses, file names and garbled words. The first pattern is only a quick test.
_MAY_BE_TECHNICAL = re.compile(
    r"[`@\\=<>{}|^~_*&Ã€Â\ufffd\x80-\x9f]|[.(\[][a-z)\]]|[:;][:/()DP-]|,\w+-"
)
_TECHNICAL = re.compile(
    r"""(?x) `[^`\n]+` | (?<!\S) [:;]-?[()DP] (?=[\s?.,]|$)
    | \b[\w.]{1,60} \( [a-z]\w* (?:,\w+)* \) (?<!\(s\)) | \b[a-z]{1,9},[a-z]{1,9}-\w+
    | (?<![^\s(]) (?=[^\s(]) \S{0,200}?
      (?: [@\\=<>{}|^~Ã€Â\ufffd\x80-\x9f] | [^\W_][_*]+[^\W_] | :// | \w::\w | &\#?\w+;
        | \w\(\) | \w\[\w*\] | [^\W\d]\.[a-z]{2,4}\b(?!\.\w\.) ) \S*"""
)
_QUOTED = re.compile(
    r"""(?x) (?<![^\W_]) ["“„”] (?=\S) [^"“„”]{0,600} ["”“] (?<!\s["“])
    | «[^«»]{0,600}» | »[^«»]{0,600}[«»] | ‹[^‹›]{0,600}›
    | (?<![\w'’]) (?:['‘‚]|’(?!\d)) (?=\S) (?:[^'‘’\n]|(?<=\w)['’](?=\w)){1,300}?
      (?<=\S) ['’‘] (?!\w)"""
)
_MAY_QUOTE = re.compile("[\"“„”«»‹'‘’‚]")
_SAMPLE = 500


@dataclass(frozen=True, slots=True)
class FieldText:
    """One field. `text` has no soft hyphens; `prose` is as long, with all but prose HIDDEN.

    What is quoted or in italics is no prose: it is spelt as somebody else chose. `words` are those
    of the prose. The question that the field belongs to may be `about_words`, rare or foreign ones,
    and a `statement`, which is true or false.
    """

    field: Field
    text: str
    prose: str
    words: Sequence[str]
    language: SmallWords
    about_words: bool
    statement: bool

    @property
    def in_english(self) -> bool:
        return self.language.code == ENGLISH

    def places(self, word: str) -> Iterator[tuple[int, int]]:
        """Where one of its `words` stands."""
        return (found.span() for found in WORD.finditer(self.prose) if found[0] == word)

    def in_field(self, at: int) -> int:
        """The place in the field's own text that answers to a place in `text`."""
        if len(self.text) == len(self.field.text):
            return at
        kept = [n for n, letter in enumerate(self.field.text) if letter != _SOFT_HYPHEN]
        return kept[at] if at < len(kept) else len(self.field.text)


def usual_language(questions: Sequence[Question]) -> SmallWords:
    """The language of most questions. One that has no list is 'other'."""
    sample = questions[:: len(questions) // _SAMPLE + 1]
    unknown = languages()["other"]
    votes = Counter(_language_of(q.question, unknown).code for q in sample if " " in q.question)
    votes[unknown.code] //= 2  # a short question may have no small word
    return languages()[votes.most_common(1)[0][0]] if votes.total() else unknown


def passages_of(question: Question, usual: SmallWords) -> list[FieldText]:
    """None, if the question is about spelling, punctuation or code: its oddities are meant."""
    asked = question.question.replace(_SOFT_HYPHEN, "").lower()
    lists = english()
    if lists.finds("about_writing", asked):
        return []
    about_code, about_words = lists.finds("about_code", asked), lists.finds("about_words", asked)
    statement = question.answer.lower().strip(".!") in VERDICTS
    passages, language = [], usual
    for field in fields_of(question):
        text = field.text.replace(_SOFT_HYPHEN, "")
        prose = _prose(field, text)
        spoken = _language_of(prose, language)
        if field.name == "question":
            language = spoken
        elif about_code and field.name != "note":
            continue
        words = WORD.findall(prose)
        passages.append(FieldText(field, text, prose, words, spoken, about_words, statement))
    return passages


def _language_of(text: str, otherwise: SmallWords) -> SmallWords:
    """By its small words. One with a capital, past the first, is part of a name: Rio de Janeiro."""
    first, *rest = _LETTERS.findall(text[:400]) or [""]
    words = {first.lower(), *rest}
    if words.isdisjoint(_foreign_to(otherwise.code)):
        return otherwise
    best = max(languages().values(), key=lambda language: len(language.telling & words))
    return best if len(best.telling & words) > len(otherwise.telling & words) else otherwise


@cache
def _foreign_to(code: str) -> frozenset[str]:
    everyones = frozenset[str]().union(*(language.telling for language in languages().values()))
    return everyones - languages()[code].telling


def _prose(field: Field, text: str) -> str:
    if italics := [(span.start, span.end) for span in field.spans if span.italic]:
        marked = _hide(field.text, italics, but=_SOFT_HYPHEN).replace(_SOFT_HYPHEN, "")
        text = marked if marked.strip(HIDDEN) else text
    if "\\(" in text:
        text = _hide_all(FORMULA, text)
    if _MAY_BE_TECHNICAL.search(text):
        text = _hide_all(_TECHNICAL, text)
    if _MAY_QUOTE.search(text):
        text = _hide_all(_QUOTED, text)
    return text


def _hide_all(pattern: re.Pattern[str], text: str) -> str:
    return pattern.sub(lambda found: HIDDEN * len(found[0]), text)


def _hide(text: str, stretches: Iterable[tuple[int, int]], but: str) -> str:
    letters = list(text)
    for start, end in stretches:
        letters[start:end] = [letter if letter == but else HIDDEN for letter in text[start:end]]
    return "".join(letters)
