"""Questions that point at choices which they do not have."""

import re
from collections.abc import Iterable, Iterator, Mapping

from cardsmith.audit.inline_options import offers_options
from cardsmith.audit.mentions import VERDICTS, fold
from cardsmith.model.deck import Question
from cardsmith.model.findings import Finding, finding_about
from cardsmith.packaged import template_toml
from cardsmith.words.catalogue import sentence

KIND = "no-choices"

Patterns = Mapping[str, re.Pattern[str]]


def pointers(table: str) -> Patterns:
    """One table of `templates/pointers.toml`."""
    return {key: re.compile(text) for key, text in template_toml("pointers.toml")[table].items()}


def find_missing_choices(questions: Iterable[Question]) -> Iterator[Finding]:
    patterns = pointers("choices")
    for question in questions:
        if question.choices or question.picture:  # a picture may show them
            continue
        text, answer = fold(question.question), fold(question.answer)
        pointer = patterns["pointer"].search(text)
        if pointer and _unanswerable(text, answer, pointer.end()):
            message = sentence("audit.question_lacks_choices", question=question.question)
            yield finding_about([question], KIND, "warning", message)
        elif not pointer and _excludes(question, text, patterns) and _unanswerable(text, answer):
            message = sentence("audit.question_needs_choices", question=question.question)
            yield finding_about([question], KIND, "warning", message)
        elif patterns["answer"].fullmatch(answer) and not offers_options(text):
            message = sentence("audit.answer_lacks_choices", asked=question)
            yield finding_about([question], KIND, "warning", message, "answer")


def _excludes(question: Question, text: str, patterns: Patterns) -> bool:
    """Whether it asks for what is not so, out of no known few."""
    if patterns["stressed_not"].search(question.question):
        found = patterns["which"].search(text)
    elif patterns["plain_not"].search(question.question) and not patterns["bounded"].search(text):
        found = patterns["excluding"].search(text)
    else:
        return False
    return bool(found) and not patterns["only"].search(text)


def _unanswerable(text: str, answer: str, start: int = 0) -> bool:
    """Whether the text neither names the answer nor, from `start` on, lists some options."""
    bare = re.escape(answer.removeprefix("the ").removeprefix("a "))
    named = len(answer) > 1 and re.search(rf"\b{bare}", text)
    return not (answer in VERDICTS or named or offers_options(text[start:]))
