"""A text with the words marked that set it apart from another, or that give an answer away."""

import re
from collections.abc import Iterable

from rapidfuzz.distance import LCSseq

from cardsmith.audit.reports.markup import Content, Markup, join, tag

_WORD = re.compile(r"\w+(?:['’]\w+)*")


def differences(text: str, other: str) -> Markup:
    """Marks the words that the other lacks; where it has them all, those that have moved."""
    words = list(_WORD.finditer(text))
    mine = [word[0].casefold() for word in words]
    theirs = [word.casefold() for word in _WORD.findall(other)]
    shared = set(theirs)
    if set(mine) != shared:
        theirs = [word for word in mine if word in shared]
    spans = [
        (words[step.src_start].start(), words[step.src_end - 1].end())
        for step in LCSseq.opcodes(mine, theirs)
        if step.tag != "equal" and step.src_end > step.src_start
    ]
    return marked(text, spans)


def marked(text: str, spans: Iterable[tuple[int, int]]) -> Markup:
    parts: list[Content] = []
    done = 0
    for start, end in sorted(spans):
        if start >= done:
            parts += [text[done:start], tag("mark", text[start:end])]
            done = end
    return join([parts, text[done:]])
