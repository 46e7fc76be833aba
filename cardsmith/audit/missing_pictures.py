"""Questions that point at a picture which they do not have, at a sound, or at another text."""

import re
from collections.abc import Iterator, Sequence

from cardsmith.audit.mentions import fold
from cardsmith.audit.missing_choices import Patterns, pointers
from cardsmith.model.deck import Question
from cardsmith.model.findings import Finding, finding_about
from cardsmith.words.catalogue import sentence

KIND = "no-picture"


def find_missing_pictures(questions: Sequence[Question]) -> Iterator[Finding]:
    patterns = {**pointers("pictures"), **pointers("context")}
    pictured = {q.question for q in questions if q.picture}
    for q in questions:
        if q.picture or KIND in q.allow:
            continue
        twin = ("audit.twin_has_picture", "") if q.question in pictured else None
        if lack := _lack(q.question, patterns) or twin:
            key, pointer = lack
            message = sentence(key, question=q.question, pointer=pointer)
            yield finding_about([q], KIND, "warning", message)


def _lack(written: str, patterns: Patterns) -> tuple[str, str] | None:
    """The sentence that tells what is missing, and the words that point at it."""
    text = fold(written)
    if patterns["hint"].search(text):
        if found := patterns["sound"].search(text):
            return "audit.question_needs_sound", found[0]
        if (found := patterns["picture"].search(text)) and not _described(text, found):
            return "audit.question_lacks_picture", found[0]
    if found := patterns["unnamed"].fullmatch(written):
        return "audit.question_lacks_context", found[1]
    if patterns["alone"].fullmatch(text) and (found := patterns["elsewhere"].search(text)):
        return "audit.question_lacks_context", found[0]
    return None


def _described(text: str, pointer: re.Match[str]) -> bool:
    """Whether the text brings in its own picture: "He has a photo. Who is in the photo?"."""
    return f"a {pointer[0].split()[-1]}" in text[: pointer.start()]
