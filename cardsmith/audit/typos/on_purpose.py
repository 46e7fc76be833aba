"""Signs that a slip is what a question is about, so that mending it would spoil the question."""

import re

from cardsmith.audit.fields import Field
from cardsmith.audit.typos.lists import english, languages
from cardsmith.audit.typos.slips import Repair

_MARKS = re.compile(r"[\W_]+")
_CODE = re.compile(r"\w\(|[=<>{}]|;;|;$|\bSELECT\b")


def tells_choices_apart(field: Field, mended: str) -> bool:
    """Whether a choice, once mended, would differ from another in marks and capitals at most."""
    choices = field.question.choices if field.name in ("answer", "choices") else ()
    return any(other != field.text and _bare(other) == _bare(mended) for other in choices)


def may_be_meant(field: Field, text: str, repair: Repair) -> bool:
    """Whether the row may be code, or an exercise in writing. `repair` has places in `text`."""
    q, name = field.question, field.name
    said = " ".join((q.question, q.answer, q.note, q.group)).lower()
    stems = tuple(stem for language in languages().values() for stem in language.of_writing)
    if any(english().finds(kind, said) for kind in ("about_writing", "asks_to_mend", "about_code")):
        return True
    if _CODE.search(text):
        return True
    if any(word.startswith(stems) for word in _MARKS.split(said)):
        return True
    if len({*map(_bare, q.choices)}) < len(q.choices):
        return True
    if name not in ("question", "answer"):
        return False
    # The other side of the card repeats the word, rightly or wrongly written.
    head, tail = text[: repair.start].rpartition(" ")[2], text[repair.end :].partition(" ")[0]
    word = _bare(head + repair.text + tail)
    return word in map(_bare, (q.answer if name == "question" else q.question).split())


def _bare(text: str) -> str:
    return _MARKS.sub("", text).casefold()
