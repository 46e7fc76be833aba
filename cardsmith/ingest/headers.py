"""What the text of one header cell says about its column. The words are in `names.toml`."""

import re
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from itertools import takewhile
from typing import NamedTuple

from cardsmith.ingest.names import fold, meaning_of, meanings, words
from cardsmith.model.pictures import PICTURE_FIELDS

ANSWERS = ("answer", "right", "key", "key0", "correct")  # Correct may also be a playtest count
CHOICES = ("choices", "wrong")
GROUPS = ("roll", "band", "colour", "category", "round")
# How surely a header names its field: by a lesser word, misspelt, plainly, or through --map.
WEAK, MISSPELT, PLAIN, MAPPED = 0.5, 0.8, 1.0, 10.0

_CAMEL_CASE = "(?<=[a-z])(?=[A-Z])"
_BESIDE_CJK = r"|(?<=[A-H])(?=[\u2e80-\ud7ff])|(?<=[\u2e80-\ud7ff])(?=[A-H])"  # slow to compile
_JOINED = re.compile(r"(\w{2,}[a-z])(?:[-.]|(?=[A-Z]))(\w{4,})")
_QUALIFIER = re.compile(r"\s[-–—]\s|[(\[\n:/,（]")
_LETTERS = "abcdefgh"
ROMAN = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii")
_SERIES = (tuple(_LETTERS), tuple("123456780"), ROMAN)
_LOOSE = ("question", "answer", "right", "key", *CHOICES, "category", "difficulty", "note")
_LONGEST = 160


class Header(NamedTuple):
    """A column's meaning. `field` is empty for a name that is not known.

    `label` is the 2 of 'Answer 2', `stem` the rest of that, and `subject` the History of
    'History answer'.
    """

    field: str = ""
    strength: float = 0
    label: str = ""
    stem: str = ""
    subject: str = ""
    languages: tuple[str, ...] = ()


UNKNOWN = Header()


@lru_cache(maxsize=5000)
def read_header(text: str, slips: bool = True) -> Header:
    """Looking for `slips` in spelling is too slow for texts that are seldom headers."""
    text = text[:_LONGEST]
    if "%" in text:
        return Header("other", WEAK)
    if header := _named(text) or _of_pictures(text):
        return header
    name, *rest = _QUALIFIER.split(text, maxsplit=1)
    formula = len(name) == 1 and text[1:2] == "("  # S(t) is no S for Svar
    if rest and not formula and (header := _named(name)):
        return header._replace(subject=rest[0].strip(" )]"))
    header = (
        (slips and _named(name, loosely=True))
        or _with_subject(text)
        or _with_subject(name)
        or UNKNOWN
    )
    stem, label = next(iter(_splits(text)[1:]), ("", ""))
    label = "" if stem in words("unnamed") else label
    return header if header.label else header._replace(label=label, stem=stem)


def read_headers(titles: Mapping[int, str]) -> dict[int, Header]:
    """A whole row's. There A, B, C or 1, 2, 3 head choices, though A alone is short for Answer."""
    marks = {column: fold(text) for column, text in titles.items() if len(text) <= 3}
    given = set(marks.values())
    figures = all((marks.get(c), marks.get(c + 1)) != ("1", "2") for c in marks)  # a row of answers
    series = next(
        (each for each in _SERIES if given >= {*each[:2]} and not (figures and "1" in each)), ()
    )
    headers = {column: read_header(text) for column, text in titles.items()}
    for run in _lettered_runs(titles):  # the A of 'Remark A' or 'A_fr' is no Answer beside a B
        first, second = headers[run[0]], headers[run[1]]
        if (first.field, first.stem) != (second.field, second.stem) or len(first.stem) < 2:
            stem = second.stem or fold(titles[run[0]])
            headers |= {c: Header(label=x, stem=stem) for c, x in zip(run, _LETTERS, strict=False)}
    return headers | {
        column: Header("choices", PLAIN, str(ROMAN.index(mark) + 1) if series is ROMAN else mark)
        for column, mark in marks.items()
        if mark in series and (mark != "f" or "e" in given)  # F is also short for Frage
    }


def _lettered_runs(titles: Mapping[int, str]) -> Iterator[list[int]]:
    """The columns whose titles differ only in one letter, which goes A, B, C."""
    columns = {title: column for column, title in titles.items() if 1 < len(title) < _LONGEST}
    for title in columns:
        for found in re.finditer("[Aa]", title):
            before, after = title[: found.start()], title[found.end() :]
            run = (before + chr(ord(found[0]) + step) + after for step in range(len(_LETTERS)))
            if (places := [columns[each] for each in takewhile(columns.__contains__, run)])[1:]:
                yield places


def words_of(text: str) -> list[str]:
    return fold(re.sub(_CAMEL_CASE + _BESIDE_CJK * (not text.isascii()), " ", text)).split()


def _splits(text: str) -> list[tuple[str, str]]:
    """The ways to see a title as a name and a label, each run together. The first has no label."""
    parts = words_of(text)
    parts = parts[:-1] if len(parts) > 1 and parts[-1] in ("text", "txt") else parts
    if len(parts) == 2 and not _known().keys().isdisjoint(parts):
        parts = [meaning_of("places", part) or part for part in parts]
    splits = [("".join(parts), "")]
    for place, part in enumerate(parts):
        number = (
            part.isdigit()
            and len(part.removesuffix("00")) < 3
            and (place > 0 or len(parts[-1]) > 1)
        )
        if number or (part in set(_LETTERS) and (place > 0 or not parts[-1].isascii())):
            splits.append(("".join(parts[:place] + parts[place + 1 :]), part))
    last = parts[-1] if parts else ""
    if len(last) > 2 and last[-1] in _LETTERS:  # 'optionb'
        splits.append((splits[0][0][:-1], last[-1]))
    return splits


@cache
def _known() -> Mapping[str, Header]:
    return {
        name.replace(" ", ""): Header(field, strength, languages=languages)
        for section, strength in (("second_choice", WEAK), ("headers", PLAIN))
        for name, (field, languages) in meanings(section).items()
    }


def _named(text: str, loosely: bool = False) -> Header | None:
    for name, label in _splits(text):
        header = _misspelt(name) if loosely else _known().get(name)
        run_together = label.isalpha() and label not in words_of(text)
        if header and (not run_together or header.field in ("answer", *CHOICES)):
            return header._replace(label=label, stem=name if label else "")
    return None


def _misspelt(name: str) -> Header | None:
    if not 5 <= len(name) <= 24:
        return None
    most, letters = 1 + (len(name) > 9), set(name)
    alike = [
        (known, header)
        for known, header in _known().items()
        if known[0] == name[0] and len(known) > 5 and header.strength == PLAIN
        if abs(len(known) - len(name)) <= most and len(letters ^ set(known)) <= 2 * most
    ]
    if not alike:
        return None
    from rapidfuzz.distance.OSA import distance  # slow to load, and few headers get this far

    near = [(distance(name, known, score_cutoff=most), header) for known, header in alike]
    slips, header = min(near)
    return header._replace(strength=MISSPELT) if slips <= most and header.field in _LOOSE else None


def _of_pictures(text: str) -> Header | None:
    """'Image file', 'Picture (answer)', 'History answer picture' or 'Q1 image'."""
    parts = words_of(text) if len(text) < 60 and "?" not in text else []
    parts = [part for part in parts if part not in words("file") and part not in words("hint")]
    for word, rest in ((parts[-1], parts[:-1]), (parts[0], parts[1:])) if parts else ():
        if (own := _known().get(word, UNKNOWN)).field != "picture":
            continue
        trailing = word == parts[-1]
        about = read_header(" ".join(rest), False) if rest else Header("question")
        if not trailing and not _QUALIFIER.search(text):
            return None  # a Picture question is a question
        if about.field in ("question", "answer", "right"):
            field = PICTURE_FIELDS[about.field != "question"]
            return about._replace(field=field, strength=PLAIN, languages=own.languages)
        if trailing and not (about.label or about.field):
            return own._replace(strength=WEAK, subject=" ".join(rest))
    return None


def _with_subject(text: str) -> Header | None:
    """'History answer', 'QuestionHistory' or 'Question type': a known word at either end."""
    parts = text.replace("_", " ").split()
    if len(parts) == 1 and (joined := _JOINED.fullmatch(text)):
        parts = list(joined.groups())
    elif len(parts) == 1 and text[-1] >= "\u2e80" and 2 < len(text) < 7:  # written with no spaces
        parts = [text[:-2], text[-2:]]
    if not 2 <= len(parts) <= 5 + 3 * text.endswith("?"):
        return None
    pair = "".join(parts[-2:])  # 'Give another wrong answer'
    ends = [
        (header, " ".join(subject).strip(" -–—:()"))
        for word, subject in ((parts[-1], parts[:-1]), (parts[0], parts[1:]), (pair, parts[:-2]))
        if (header := _known().get(fold(word), UNKNOWN)).strength == PLAIN
        or (header.field == "answer" and fold(" ".join(subject)) in words("titles", "languages"))
    ]
    if ends and not words("remark").isdisjoint(map(fold, parts)):  # 'Incorrect feedback'
        return Header("other", WEAK)
    for fields in (("wrong",), ("correct",), ("other", "question", "answer", "note", "source")):
        for header, subject in ends:
            field = "other" if header.field in PICTURE_FIELDS else header.field  # 'Picture credit'
            if field in fields:
                return header._replace(field=field, strength=WEAK, subject=subject)
    return None
