"""Which words of a finding's questions to highlight: those that differ, or that show an answer."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from rapidfuzz.distance import LCSseq

from cardsmith.audit.giveaways import telling_forms
from cardsmith.audit.mentions import fold, mentions
from cardsmith.model.content import Content, Maths, content_between
from cardsmith.model.deck import Question, content_of

_WORD = re.compile(r"\w+(?:['’]\w+)*")


class Stretch(NamedTuple):
    """Part of a question or an answer, in its own styles."""

    content: Content
    highlighted: bool


def highlighted(
    kind: str, questions: Sequence[Question], language: str
) -> Iterator[tuple[list[Stretch], list[Stretch]]]:
    """The text and the answer of each question that a finding of this kind names."""
    for index, q in enumerate(questions):
        text, answer = _cut(q.question_content, ()), _cut(q.answer_content, ())
        if kind == "inverse":
            others = [other.answer for other in questions if other is not q]
            text = _showing(q, others, language)
        elif kind == "giveaway":
            text = _showing(q, telling_forms(questions[-1], language), language)
        elif kind in ("duplicate", "conflict"):
            other = questions[0 if index else min(1, len(questions) - 1)]
            text = _cut(q.question_content, _differences(q.question, other.question))
            answer = _cut(q.answer_content, _differences(q.answer, other.answer))
        yield text, answer


def _differences(text: str, other: str) -> list[tuple[int, int]]:
    """The words that the other lacks; where it has them all, those that have moved."""
    words = list(_WORD.finditer(text))
    mine = [word[0].casefold() for word in words]
    theirs = [word.casefold() for word in _WORD.findall(other)]
    shared = set(theirs)
    if set(mine) != shared:
        theirs = [word for word in mine if word in shared]
    return [
        (words[step.src_start].start(), words[step.src_end - 1].end())
        for step in LCSseq.opcodes(mine, theirs)
        if step.tag != "equal" and step.src_end > step.src_start
    ]


def _showing(question: Question, answers: Iterable[str], language: str) -> list[Stretch]:
    text = unicodedata.normalize("NFC", question.question)
    content = question.question_content if text == question.question else content_of(text)
    if len(fold(text)) != len(text):  # places in the folded text would not carry over
        return _cut(content, ())
    return _cut(content, (place for a in answers for place in mentions(a, text, language)))


def _cut(content: Content, places: Iterable[tuple[int, int]]) -> list[Stretch]:
    """A formula is highlighted whole, if any of it is."""
    stretches, done = [], 0
    ends = list(accumulate((len(run.text) for run in content), initial=0))
    formulas = [ends[n : n + 2] for n, run in enumerate(content) if isinstance(run, Maths)]
    for start, end in sorted(places):
        start = max(done, next((first for first, last in formulas if first < start < last), start))
        end = next((last for first, last in formulas if first < end < last), end)
        if start < end:
            stretches.append(Stretch(content_between(content, done, start), False))
            stretches.append(Stretch(content_between(content, start, end), True))
            done = end
    return [*stretches, Stretch(content_between(content, done), False)]
