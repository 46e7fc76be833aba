"""Questions that point at choices which they do not have."""

import re
from collections.abc import Iterable, Iterator

from cardsmith.audit.inline_options import offers_options
from cardsmith.audit.mentions import VERDICTS, fold
from cardsmith.model.deck import Question
from cardsmith.model.findings import Finding, finding_about
from cardsmith.words.catalogue import sentence

_POINTER = re.compile(
    r"\b(?:(?:which|what|who)(?: one| two| three)? (?:of|among|from) "
    r"(?:these|the (?:following|below|above|listed|options|choices))"
    r"|(?:all|one|none) of (?:these|the following)(?=.{0,120}\b(?:except|not)\b)"
    r"|(?:of|among) (?:these|the following)(?: \w+){0,3}, (?:which|who|what)"
    r"|(?:listed|given|shown) below"
    r"|which statement\b.{0,100}\bis (?:not |un|in)?(?:true|false|correct)"
    r"|(?:mikä|kuka|mitkä|mitä|missä|kumpi) (?:näistä|seuraavista)"
    r"|(?:vilke[nt]|vilka|vem) av (?:dessa|följande)"
    r"|(?:welche[rs]?|wer) (?:dieser|der folgenden|von diesen)"
    r"|(?:lequel|laquelle|lesquel(?:le)?s) de ces|parmi (?:ces|les suivant(?:e)?s)"
    r"|(?:cuál|cuáles|quién) de (?:est[oa]s|l[oa]s siguientes))\b",
    re.S,
)
_ANSWER_POINTER = re.compile(
    r"(?:all|none|both|neither|any|either) of (?:these|the above|the following|the listed)\W*"
    r"|(?:all|none) (?:of )?the above\W*"
)


def find_missing_choices(questions: Iterable[Question]) -> Iterator[Finding]:
    for question in questions:
        if question.choices:
            continue
        text, answer = fold(question.question), fold(question.answer)
        if _points_at_nothing(text, answer):
            message = sentence("audit.question_lacks_choices", question=question.question)
            yield finding_about([question], "no-choices", "warning", message)
        elif _ANSWER_POINTER.fullmatch(answer) and not offers_options(text):
            message = sentence("audit.answer_lacks_choices", asked=question)
            yield finding_about([question], "no-choices", "warning", message, "answer")


def _points_at_nothing(text: str, answer: str) -> bool:
    pointer = _POINTER.search(text)
    if not pointer or answer in VERDICTS:
        return False
    named = len(answer) > 1 and re.search(rf"\b{re.escape(answer.removeprefix('the '))}", text)
    return not (named or offers_options(text[pointer.end() :]))
