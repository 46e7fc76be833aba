"""Counts and labels that are typed before every question or answer, and are no part of it."""

import re
from collections.abc import Sequence
from itertools import pairwise

from cardsmith.ingest.apply.choice_cells import inside
from cardsmith.ingest.choice_order import in_printed_order
from cardsmith.ingest.log import Log
from cardsmith.ingest.names import meaning_of
from cardsmith.ingest.record import Record
from cardsmith.ingest.table import cut
from cardsmith.model.deck import Question
from cardsmith.words.catalogue import sentence

_MOST = 0.7  # the share of the rows that makes a habit
_COUNT = re.compile(
    r"""(?: (?P<lead> (?P<word>[^\W\d]{1,12}) \.?[ ]? | \# | \d\d?\.(?=\d+\.?[ ][A-Z]) ) | [(\[] )?
    (?P<count>\d{1,5}) [ ]?
    (?: [.)\]、．] | :(?=[ ])
      | (?<!\d{4})(?<!\d{4}[ ]) (?: - | /\d+[.:]? ) (?=[ ]?[A-Z])  # '1 - Who', but not after a year
      | (?(lead)\b(?![ ]?[a-z])|(?!))  # '#1 Who' and '1.1 Who' need no sign, unlike '#1 is who'
    )
    (?=\s\S|[^\W\d]{2}|¿)""",
    re.VERBOSE,
)
_KEYCAPS = re.compile("(?P<count>(?:[0-9]\ufe0f?\u20e3|🔟)+)[.)]?(?= ?\\w)")
_LABEL = re.compile(r"\**(\w[\w ]{0,20}?)(?: ?[:：]|[.)](?= )| -(?= ))\**\s?(?=\S)")
_LABELLED = {"question": ("question",), "answer": ("answer", "right")}


def without_numbering(records: Sequence[Record], printed: Sequence[Question], log: Log) -> None:
    """A count typed before the questions is no part of them, unless they were `printed` with it."""
    if not any(_counted(record.question.text) for record in records[:3]):
        return
    found = {r: match for r in records if (match := _counted(r.question.text))}
    numbers = (int(re.sub(r"\D", "", x["count"].replace("🔟", "10"))) for x in found.values())
    steps = sum(b == a + 1 for a, b in pairwise(numbers))
    texts = {match.string[match.end() :] for match in found.values()}
    counts = min(steps + 1, len(texts))
    typed = {match.string for match in found.values()}
    if counts < max(_MOST * len(records), 3) or any(q.question in typed for q in printed):
        return
    for record, match in found.items():
        _cut_off(record, "question", match.end())
        if (
            (same := _COUNT.match(record.answer.text))
            and same[0] == match[0]
            and not record.choices
        ):
            _cut_off(record, "answer", same.end())
    first = next(iter(found))
    log.pass_over(
        first.table.sheet, sentence("ingest.passed_numbering", example=found[first][0].strip())
    )


def _counted(text: str) -> re.Match[str] | None:
    """'Question 1' is a count, where 'Apollo 1' is a name."""
    if keys := _KEYCAPS.match(text):
        return keys
    match = _COUNT.match(text)
    word = match["word"] if match else ""
    named = not word or meaning_of("headers", word) in ("question", "number")
    return match if named else None


def without_labels(records: Sequence[Record], printed: Sequence[Question], log: Log) -> None:
    """Nor is a 'Q:' before most questions, or an 'Answer:' before most answers that list none."""
    listed = any(record.choices or inside(record.answer)[1] for record in records[:5])
    for field in ["question"] if listed else _LABELLED:
        starts = filter(None, (_LABEL.match(getattr(r, field).text) for r in records[:3]))
        label = next((x[0] for x in starts if meaning_of("headers", x[1]) in _LABELLED[field]), "")
        if not label:
            continue
        found = {r: cell for r in records if (cell := getattr(r, field)).text.startswith(label)}
        typed = {cell.text for cell in found.values()}
        kept = any(getattr(question, field) in typed for question in printed)
        if len(found) >= max(_MOST * len(records), 3) and not kept:
            for record in found:
                _cut_off(record, field, len(label))
            said = sentence("ingest.passed_label", text=label.strip())
            log.pass_over(records[0].table.sheet, said)


def _cut_off(record: Record, field: str, length: int) -> None:
    """The order of the choices is drawn from the question's words, so it is drawn again."""
    cell = getattr(record, field)
    setattr(record, field, cut(cell, length, len(cell.text)))
    record.choices = in_printed_order(record.question.text, record.choices)
