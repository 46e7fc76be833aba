"""What the text of one header cell says about its column."""

import re
from typing import NamedTuple

from cardsmith.ingest.shapes.names import fold, meanings

KEYS = ("right", "key", "key0")  # these say which option is right
SURE_ANSWERS = ("answer", *KEYS)
ANSWERS = (*SURE_ANSWERS, "correct")  # Correct may also be a playtest count
OPTIONS = ("choice", "wrong")
GROUPS = ("roll", "band", "colour", "category", "round")

_CAMEL_CASE = re.compile(r"(?<=[a-z])(?=[A-Z])")
_JOINED = re.compile(r"(\w{2,}[a-z])(?:[-.]|(?=[A-Z]))(\w{4,})")
_QUALIFIER = re.compile(r"\s[-–—]\s|[(\[\n:/,]")
_LETTERS = frozenset("abcdefgh")
_DIGITS = frozenset("012345678")
_LONGEST = 160


class Header(NamedTuple):
    """A column's meaning. `field` is empty for a name that is not known.

    `label` is the 2 of 'Answer 2' and `subject` the History of 'History answer'. A `weak` header
    gives way to a plainer one, and one that is `forced` by --map to none.
    """

    field: str = ""
    label: str = ""
    subject: str = ""
    languages: tuple[str, ...] = ()
    weak: bool = False
    forced: bool = False


UNKNOWN = Header()


def read_header(text: str) -> Header:
    text = text[:_LONGEST]
    if "%" in text:
        return UNKNOWN
    name, *rest = _QUALIFIER.split(text, maxsplit=1)
    if header := _named(text):
        return header
    if rest and (header := _named(name)):
        return header._replace(subject=rest[0].strip(" )]"))
    return _with_subject(text) or (_with_subject(name) if rest else None) or UNKNOWN


def _named(text: str) -> Header | None:
    for spelling in dict.fromkeys((text, _CAMEL_CASE.sub(" ", text))):
        parts = fold(spelling).split()
        if len(parts) > 1 and parts[-1] == "text":
            parts.pop()
        readings = [(parts, "")]
        for place, part in enumerate(parts):
            number = part.isdigit() and len(part) < 3 and (place > 0 or len(parts[-1]) > 1)
            if number or (part in _LETTERS and place == len(parts) - 1 > 0):
                readings.append((parts[:place] + parts[place + 1 :], part))
        for name, label in readings:
            for section in ("headers", "second_choice"):
                if found := meanings(section).get(" ".join(name)):
                    return Header(found[0], label, "", found[1], weak=section != "headers")
    return None


def _with_subject(text: str) -> Header | None:
    """'History answer' or 'QuestionHistory'. Only its partner shows what such a column is."""
    parts = text.replace("_", " ").split()
    if len(parts) == 1 and (joined := _JOINED.fullmatch(text)):
        parts = list(joined.groups())
    if 2 <= len(parts) <= 5:
        for word, subject in ((parts[-1], parts[:-1]), (parts[0], parts[1:])):
            field, languages = meanings("headers").get(fold(word), ("", ()))
            if field in ("question", "answer", "note", "source"):
                name = " ".join(subject).strip(" -–—:()")
                return Header(field, "", name, languages, weak=True)
    return None


def lettered_options(texts: dict[int, str]) -> dict[int, Header]:
    """The columns under headers such as A, B, C or 1, 2, 3, which hold choices."""
    marks = {column: fold(text) for column, text in texts.items() if len(text) <= 3}
    given = set(marks.values())
    series = _LETTERS if {"a", "b"} <= given else _DIGITS if {"1", "2"} <= given else ()
    # F is also short for Frage, and stands for a choice only after E.
    return {
        column: Header("choice", mark)
        for column, mark in marks.items()
        if mark in series and (mark != "f" or "e" in given)
    }
