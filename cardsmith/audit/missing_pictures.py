"""Questions that point at a picture which they do not have, or at a sound."""

import re
from collections.abc import Iterable, Iterator

from cardsmith.audit.mentions import fold
from cardsmith.audit.missing_choices import pointers
from cardsmith.model.deck import Question
from cardsmith.model.findings import Finding, finding_about
from cardsmith.words.catalogue import sentence

KIND = "no-picture"


def find_missing_pictures(questions: Iterable[Question]) -> Iterator[Finding]:
    patterns = pointers("pictures")
    for q in questions:
        text = fold(q.question)
        if q.picture or not patterns["hint"].search(text):
            continue
        if (found := patterns["picture"].search(text)) and not _described(text, found):
            key = "audit.question_lacks_picture"
        elif found := patterns["sound"].search(text):
            key = "audit.question_needs_sound"
        else:
            continue
        message = sentence(key, question=q.question, pointer=found[0])
        yield finding_about([q], KIND, "warning", message)


def _described(text: str, pointer: re.Match[str]) -> bool:
    """Whether the text brings in its own picture: "He has a photo. Who is in the photo?"."""
    return f"a {pointer[0].split()[-1]}" in text[: pointer.start()]
