"""Questions boiled down to the terms that can be compared, and the weight of each term."""

import math
import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import chain

from cardsmith.audit.duplicates.language import NUMBER, Role, Word, WordLists, function_words
from cardsmith.audit.duplicates.sums import sums_in
from cardsmith.audit.duplicates.tokens import folded, tokens_of
from cardsmith.model.deck import TRUE_AND_FALSE, Question
from cardsmith.model.pictures import identity_of
from cardsmith.model.progress import Progress
from cardsmith.packaged import template_names
from cardsmith.words.catalogue import sentence

# The share of all questions that a word of each role is expected in. A short deck cannot tell a
# rare word from a common one, so its own counts are added to those of an imagined one.
_EXPECTED = {
    Role.FUNCTION: 0.5,
    Role.FILLER: 0.3,
    Role.KIND: 0.05,
    Role.COMMON: 0.015,
    Role.PLAIN: 0.002,
    Role.NUMBER: 0.003,
    Role.NAME: 0.0007,
}
_IMAGINED_QUESTIONS = 1500
_LANGUAGE_SAMPLE = 300
_LEAST_SMALL = 0.18  # other languages share a few with English, such as "in" and "is"

_Answer = tuple[tuple[Word, ...], str, tuple[str, ...]]  # its words, verdict and sums

CLAUSE_END = re.compile("[,.?!;:] ")


@dataclass(slots=True, eq=False)  # never changed, but a frozen one is slow to make
class Wording:
    """A question's words in order, and the words that its answer cannot do without.

    `text` is their forms. `roles` has the question's terms that carry meaning. `verdict` is "yes"
    or "no" for a true-or-false question, and "choices" where the answer only points at the choices,
    as "All of these" does.
    """

    question: Question
    language: WordLists
    words: tuple[Word, ...]
    text: str
    roles: Mapping[str, Role]
    answer: tuple[Word, ...]
    verdict: str
    answer_sums: tuple[str, ...]
    sums: tuple[str, ...]

    @property
    def picture(self) -> str:
        return identity_of(self.question.picture)

    @property
    def identity(self) -> object:
        """Equal for copies: rows that differ at most in capitals, spacing and punctuation."""
        answer = " ".join([w.term if w.role == NUMBER else w.form for w in self.answer])
        asked = self.text or self.question.question, self.sums, self.picture
        return asked, answer, self.answer_sums, self.question.choices and self.choices

    @property
    def in_english(self) -> bool:
        """Whether its own small words show it: a language without a list is read as the deck's."""
        small = sum(not word.role for word in self.words)
        return self.language.name == "en" and small > _LEAST_SMALL * len(self.words)

    @property
    def asks(self) -> set[str]:
        """What its words ask for: a time, a place, a person and so on."""
        text = self.text
        return {name for name, pattern in self.language.asks.items() if pattern.search(text)}

    @property
    def answer_terms(self) -> list[str]:
        return [word.term for word in self.answer]

    @property
    def choices(self) -> frozenset[str]:
        return frozenset(folded(choice).strip() for choice in self.question.choices)

    def matches(self, pattern: str) -> bool:
        """Whether the question has one of its language's named patterns."""
        return self.language.matches(pattern, self.text)


class Weights:
    """How much each term tells: the rarer, the more."""

    def __init__(self, wordings: Sequence[Wording]) -> None:
        self.counts = Counter(chain.from_iterable(wording.roles for wording in wordings))
        self._total = len(wordings) + _IMAGINED_QUESTIONS
        self.of, self.weigh = cache(self._weight), cache(self._weights)

    def _weight(self, term: str, role: Role) -> float:
        share = (self.counts[term] + _EXPECTED[role] * _IMAGINED_QUESTIONS) / self._total
        return -math.log(max(share, _EXPECTED[role]))

    def _weights(self, wording: Wording) -> dict[str, float]:
        return {term: self.of(term, role) for term, role in wording.roles.items()}


def read_wordings(questions: Sequence[Question], progress: Progress) -> list[Wording]:
    """Reads each question in its own language, or the deck's where its words do not tell."""
    languages = template_names("duplicates")  # English first
    step = len(questions) // _LANGUAGE_SAMPLE + 1
    sample = [folded(token) for q in questions[::step] for token in tokens_of(q.question[:300])]
    languages.sort(key=lambda language: -_hits(language, sample))
    wordings, lists_of = [], cache(WordLists)
    answers = cache(partial(_read_answer, _verdict_letters(questions)))
    for done, question in enumerate(questions):
        if done % 500 == 0:
            progress(sentence("audit.reading_words"), done, len(questions))
        wordings.append(_read(question, languages, lists_of, answers))
    return wordings


def _verdict_letters(questions: Sequence[Question]) -> dict[str, str]:
    """T and F mean true and false where both answer many statements. Else F may be fluorine."""
    times = Counter(q.answer.lower() for q in questions if not q.question.endswith("?"))
    least = max(len(questions) / 20, 2)
    pairs = (pair for pair in TRUE_AND_FALSE if all(times[letter] > least for letter in pair))
    return dict(zip(next(pairs, ""), ("yes", "no"), strict=False))


def _hits(language: str, forms: Sequence[str]) -> int:
    """How well these words show a language. Short ones, such as "la", stray into others."""
    function = function_words(language)
    hits = [1 + (len(form) > 3 or not form.isascii()) for form in forms if form in function]
    return sum(hits) + bool(hits and forms[0] in function)


def _read(
    question: Question,
    languages: Sequence[str],
    lists_of: Callable[[str], WordLists],
    answers: Callable[[WordLists, str, str], _Answer],
) -> Wording:
    text = question.question
    tokens = tokens_of(text)
    if text.isupper() or (len(tokens) > 4 and text.istitle()):  # the capitals mark no names
        tokens = [token if set(token) <= set("IVX") else token.lower() for token in tokens]
    language = lists_of(languages[0])
    words = language.read(tokens)
    forms = [word.form for word in words]
    if (hits := _hits(language.name, forms)) < 3:
        rival = max(languages, key=lambda other: _hits(other, forms))
        if _hits(rival, forms) > max(hits, 1):
            language = lists_of(rival)
            words = language.read(tokens)
            forms = [word.form for word in words]
    roles = {term: role for _, term, role in words if role}
    answer = answers(language, question.answer, identity_of(question.answer_picture))
    return Wording(question, language, tuple(words), " ".join(forms), roles, *answer, sums_in(text))


def _read_answer(
    letters: Mapping[str, str], language: WordLists, text: str, picture: str
) -> _Answer:
    whole = language.read(tokens_of(text))
    answer = [word for word in whole if word.form not in language.joining]
    if whole and whole[-1].form in language.joining:  # as in "Vitamin A"
        answer.append(whole[-1])
    if not answer:
        signs = text.strip() or picture
        answer = [Word(signs, signs, Role.PLAIN)]
    spelt = " ".join([word.form for word in whole])
    verdict = "choices" if language.matches("pointing", spelt) else language.verdicts.get(spelt, "")
    if verdict := letters.get(text.lower(), verdict):
        term = spelt if verdict == "choices" else verdict
        answer = [Word(spelt, f"<{term}>", Role.FUNCTION)]
    return tuple(answer), verdict, sums_in(text)
