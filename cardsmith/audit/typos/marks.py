"""Marks that are doubled, stray or wrongly spaced. These rules hold in every language."""

import re
from collections.abc import Iterator

from cardsmith.audit.typos.lists import english
from cardsmith.audit.typos.passages import FieldText
from cardsmith.audit.typos.slips import Slip, slip

# A quick first test: any mark but a well-spaced one after a word.
_NOT_PLAIN = re.compile(r"[(.,;:?!](?:\S| [.,;:?]|(?<=[ (].)|(?<=^.))|,$|\( | -\w")
_TWO_MARKS = re.compile(
    r"(?<=[^\W_]|[)□%])(?<!\d(?=\.\.\d))(?: (?=\?\?$))?[.,;:?](?: ?[.,;:?])+(?=\s|$)"
)
_SPACE_BEFORE = re.compile(r"(?<=[^\W_]|[)□%]) ([.,;:?!])(?=\s(?![.?!])|$)")
_SPACE_AHEAD = re.compile(r"(?<=[^\W\d_]{2}) ,(?=[^\W\d_]{2})(?![^,]*[‘’'`])")
_NO_SPACE_AFTER = re.compile(
    r"""(?x) (?<=[^\W\d_]{2}) [,;] (?=[^\W\d_]{2}|\d{4}\b)
    | (?<=[a-zà-ÿ\d]{3}) [.?] (?=[A-ZÀ-Þ][a-zà-ÿ]+\ )
    | (?<=[a-z]{2}\ \d) , (?=[12]\d{3}\b) | (?<=[a-z]{2}\ [0-3]\d) , (?=[12]\d{3}\b)
    | (?<=[a-z]{3}) (?=\([A-Z][a-z]{2})"""
)
_SPACE_INSIDE = re.compile(r"(?<=\() (?=\w[^()]{0,200}\S\))|\([^\s()][^()]{0,200}\w( )\)")
_SHORT_OF_A_STOP = re.compile(r"(?<![\w.])(?:[A-Z]\.){1,4}[A-Z](?= [a-z])")
_HALF_SPACED = re.compile(r"(?<=[^\W\d_]{3}) -(?=[^\W\d_]{3})")
_LEADING = re.compile(r"[,;] ?(?=[^\W\d_]{2})")
_LAST_WORD = re.compile(r"[\w.'’/-]*$")
_RATIO = re.compile(r"(?:\d|\b\w) : |(?i:\bratios?\b)")
_ASKS_FOR_A_GAP = re.compile(r"\d[,:]? \d+ \?$|: \w+ : \?")


def mark_slips(passage: FieldText, spaced: bool) -> Iterator[Slip]:
    """`spaced` says that the deck puts a space before ? and its like, as French does."""
    prose = passage.prose
    if not _NOT_PLAIN.search(prose):
        return
    for found in _TWO_MARKS.finditer(prose):
        yield from _two_marks(passage, found, spaced)
    for found in _SPACE_BEFORE.finditer(prose):
        rightly = found[1] in passage.language.spaced or (spaced and found[1] not in ".,")
        if not rightly and len(passage.words) > 1 and not _is_a_sign(passage, found):
            yield slip("space_before", found.start(), found.start() + 1, "", safe=True)
    for found in _SPACE_AHEAD.finditer(prose):
        yield slip("space_before", *found.span(), ", ", safe=True)
    for found in _NO_SPACE_AFTER.finditer(prose):
        if found[0] != "." or not _abbreviated(passage, found.start()):
            yield slip("no_space", found.end(), found.end(), " ", safe=found[0] != ".")
    for found in _SPACE_INSIDE.finditer(prose) if "(" in prose else ():
        yield slip("space_inside", *found.span(found.lastindex or 0), "", safe=True)
    for found in _SHORT_OF_A_STOP.finditer(prose):
        yield slip("no_stop", found.end(), found.end(), ".")
    if passage.in_english and not passage.about_words:  # elsewhere a compound may be split so
        for found in _HALF_SPACED.finditer(prose):
            if passage.prose[: found.start()].split()[-1] not in ("and", "with", "ending", "the"):
                yield slip("half_spaced", *found.span(), " - ", "-")
    if stray := _LEADING.match(prose):
        yield slip("stray", *stray.span(), "", safe=True)
    if prose[-1] == "," and prose[-2:-1].isalpha() and passage.field.name in ("answer", "note"):
        yield slip("stray", len(prose) - 1, len(prose), "", safe=True)


def _two_marks(passage: FieldText, found: re.Match[str], spaced: bool) -> Iterator[Slip]:
    marks, (start, end) = found[0].replace(" ", ""), found.span()
    if "..." in marks or marks in ("::", "???") or ":" in marks[1:]:
        return
    if marks[0] == "." and marks[1] != "." and _abbreviated(passage, start):
        return
    if " " in found[0] and marks[0] in ",:":
        return  # 2, 4, 8, ?
    ends_question = passage.field.name == "question" and end == len(passage.prose)
    if marks == "?," or (marks == "?." and not ends_question):
        return  # the end of a title
    if "?" in marks:
        gap = " " if spaced or "?" in passage.language.spaced else ""
        yield slip("two_marks", start, end, f"{gap}?", safe=marks in (".?", ",?", "??"))
    elif marks == "..":
        yield slip("two_marks", start, end, ".", "...")
    elif len(set(marks)) == 1:
        yield slip("two_marks", start, end, marks[0], safe=True)
    else:
        follows = passage.prose[end:].lstrip()[:1]
        kept = sorted(set(marks), key=lambda mark: ((mark == ".") == follows.islower(), mark))
        yield slip("two_marks", start, end, *kept)


def _abbreviated(passage: FieldText, stop: int) -> bool:
    """Whether the word before a full stop may own it. Outside English, any short word may."""
    found = _LAST_WORD.search(passage.prose, max(0, stop - 40), stop)
    word = found[0] if found else ""
    if not word:
        return False
    if "." in word or len(word) == 1:
        return True
    if not passage.in_english:
        return len(word) < 6 or not word.islower()
    vowels = any(letter in "aeiouy" for letter in word.lower()) or word[0].isdigit()
    return word.lower().split("/")[-1] in english().abbreviations or not vowels


def _is_a_sign(passage: FieldText, found: re.Match[str]) -> bool:
    """Whether a spaced mark is part of a sum or a ratio, or is spoken of: "What does ! mean?"."""
    prose, mark, start = passage.prose, found[1], found.start()
    after = prose[found.end() : found.end() + 3].strip()
    if passage.text.endswith(("=", "<", ">", "\\)"), 0, start):
        return True
    if mark == ":":
        return prose.count(" : ") > 1 or " ? " in prose[:start] or bool(_RATIO.search(prose))
    gap = _ASKS_FOR_A_GAP.search(prose, max(0, start - 30), found.end())
    return bool(gap) or (mark in "?!." and (after[:1].islower() or after == "?"))
