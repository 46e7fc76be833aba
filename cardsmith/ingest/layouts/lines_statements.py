"""Questions that list statements, and then choices such as 'Only 1 and 2'."""

import re
from collections.abc import Container, Iterator, Sequence
from itertools import pairwise

from cardsmith.ingest.headers import ROMAN
from cardsmith.ingest.layouts.typed_line import TypedLine, asking

_ITEM = re.compile(r"[*+]? ?(\(?)(\w{1,4})([.)])(?: |$|(?=[^\W\d]{2}))")
_SERIES = {
    series[0]: series
    for small in ([*map(str, range(1, 100))], [*"abcdefgh"], [*ROMAN])
    for series in (small, [label.upper() for label in small])
}


def statements(lines: Sequence[TypedLine], keys: Container[int]) -> Iterator[tuple[range, range]]:
    """The lines of each such list and of its choices. A line that asks may stand between them.

    `keys` are the lines that are labelled as answers.
    """
    for (kind, upper), (other, lower) in pairwise(_lists(lines)):
        if kind == other or other in "iI" or not _is_asked_about(lines, upper, lower):
            continue
        # After a question's choices, a list may be of keys, or be the next questions.
        texts = [lines[n].text for n in lower]
        keyed = lower.stop in keys or sum(text[0] in "*+" for text in texts) == 1
        if (keyed or (kind not in "aA" and other != "1")) and not any(map(asking, texts)):
            yield upper, lower


def _is_asked_about(lines: Sequence[TypedLine], listed: range, choices: range) -> bool:
    """Whether a list stands within a question, and holds neither questions nor a right choice."""
    between = lines[listed.stop : choices.start][:2]
    if not listed.start or between[1:]:
        return False
    above, texts = lines[listed.start - 1].text, [lines[n].text for n in listed]
    if any(text[0] in "*+" for text in texts) or 4 * sum(map(asking, texts)) > len(texts):
        return False
    after = (x.text for x in lines[choices.stop : choices.stop + 3])
    goes_on = any(text.startswith(f"{len(texts) + 1}{texts[0][1]}") for text in after)
    if goes_on and not re.match(rf"\D{{0,9}}{len(texts)}\b", above):
        return False
    if between:
        return asking(between[0].text) and not (_ITEM.match(between[0].text) or "?" in above)
    return asking(above) or above.endswith(":") or bool(_ITEM.match(above))


def _lists(lines: Sequence[TypedLine]) -> Iterator[tuple[str, range]]:
    """Each run of lines that count from 1, a or i, with its first label."""
    items = [None if line.kind else _ITEM.match(line.text) for line in lines]
    end = 0
    for start, first in enumerate(items):
        if start >= end and first and first[2] in _SERIES:
            end = start
            for label in _SERIES[first[2]][: len(items) - start]:
                if not (item := items[end]) or item.groups() != (first[1], label, first[3]):
                    break
                end += 1
            if end > start + 1:
                yield first[2], range(start, end)
