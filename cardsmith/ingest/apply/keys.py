"""The ways in which a key names a question's choices."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import islice
from string import ascii_lowercase

from cardsmith.ingest.apply.choice_cells import (
    ALPHABETS,
    ANY_LABEL,
    BULLETS,
    any_place,
    split_choices,
    truth,
)
from cardsmith.ingest.cells import Cell
from cardsmith.ingest.headers import ANSWERS, ROMAN, read_header
from cardsmith.ingest.names import fold, meaning_of, whole_number, words
from cardsmith.model.deck import BETWEEN_ANSWERS
from cardsmith.words.catalogue import sentence
from cardsmith.words.phrases import closest

KEY_STYLES = ("text", "letter", "alphabet", "worded", "from 1", "from 0")
Places = tuple[int, ...]

_LABELLED = rf"(?s)(?:{ANY_LABEL}|\(?([A-Ha-h1-8①-⑥])[、 ])\s*(?:\( ?[xX]? ?\) ?)?(.+)"
_LETTERS = r"[A-H](?:(?:,? and |, ?| ?& ?)[A-H])*"
PLACES = {
    # Cyrillic letters that look like Latin ones are often typed for them.
    "letter": {letter: n for n, letter in enumerate(ascii_lowercase)}
    | {"а": 0, "в": 1, "с": 2, "е": 4}
    | {letter: n for n, letter in enumerate("ａｂｃｄｅｆｇｈ")},
    "alphabet": {x: n for each in ALPHABETS[:-1] for n, x in enumerate(each)},
}
_WORDED = (
    rf"(?s)(?:\W?|[^.\n]*?[\s(:])({_LETTERS}|(?<!..)[a-h])"
    r"(?:\W{0,2}$|\.(?! ?\w\.)|[):\n]|(?<!..),|(?= [-–—(]))[\s–—-]*"
)
_FAULTED = r"(?:[-–(] ?|\) is )([^\W\d]{2,})\W*$"  # as in 'A. Iron, C. Tin (wrong)'
_REMARK = r" [-–—] |[.:] | (?=\()| ?(?=（)|\n|$"
_SUBTITLE = r"[-–—.:] (?!.*\b[a-z]{4}|.* [a-z]+$).*[^.!]"  # only small words lack a capital
_DRESSED = (
    r"(?:(\w[\w ]{2,20})(?:[:.] | ?= ?)|- (?=[^\W\d]{2})|\*\*(?=.+\*\*$)"
    rf"|[✓✔✅→{BULLETS}]\ufe0f? ?)(.+?)(?:\*\*)?"
)
_PAIRED = r"(?:\(?(?:\d|[A-Za-z]|[ivIV]{2,3})\)? ?(?:[-–=→]|->) ?\(?\w{1,3}\)?(?:[,;] ?| |$)){2,}"
_FRAMED = r"(?:(?:[-=]>|=) ?(?=[A-H])|(?:[^\W\d]{2,}\b[.: =]+)+)\(?([A-Ha-h0-8])\)?\.?"
_NONE = (), slice(0, 0)
_MARKS = {*"abcdefgh012345678с", *PLACES["alphabet"]}


def named_by(key: str, choices: Sequence[Cell], style: str) -> Places:
    """The places of the choices that a key names, when it is read in one style."""
    if style == "text":
        return _by_text(key, choices)
    if style == "worded":
        return remarked(key, choices)[0]
    marks = marks_in(key)
    if marks and key[3:] and " " in key and any(cell.text == key for cell in choices):
        return _by_text(key, choices)  # 'Letter A' is itself a choice
    if len(key) > 2 and (match := re.fullmatch(_LABELLED, key)):
        label = match[2] or match[3]
        if _by_text(match[4], choices) == (any_place(label),):
            marks = marks_in(label.upper())
    if style == "letter" and key in ("i", "I", "V"):  # rather than a Roman numeral
        marks = (key.lower(),)
    elif style == "from 1" and key in ROMAN:
        marks = marks_in(key.upper())
    if not marks and re.fullmatch("[A-H]+", key) and len(key) == len({*key}) < len(choices):
        marks = tuple(key.lower())  # 'ADB'. With every letter, it might give an order.
    mask = re.sub(r"[\W_]", "", key) if len(key) >= len(choices) > 2 else ""
    if style not in PLACES and len(mask) == len(choices) and set(mask) == {"0", "1"}:  # '0,1,0,0'
        return tuple(place for place, digit in enumerate(mask) if digit == "1")
    if style in PLACES:
        places = [PLACES[style].get(mark, -1) for mark in marks]
    else:
        first = int(style[-1])
        places = [-1 if (n := whole_number(mark)) is None else n - first for mark in marks]
    there = all(0 <= place < len(choices) and choices[place].text for place in places)
    in_order = len({*places}) == len(places) == len(choices) > 2  # as the answer gives it
    return tuple(places if in_order else sorted({*places})) if there else ()


def remarked(key: str, choices: Sequence[Cell], lettered: bool = True) -> tuple[Places, slice]:
    """The choice in a key such as 'Iron (it rusts)' or 'The answer is C.', and where its remark is.

    A key that names two different choices names none. Unless `lettered` says that it is meant to
    hold more, 'Iron: The Return' is a name of its own.
    """
    if len(key) < 3 or _by_text(key, choices):
        return _NONE
    faulted = (last := re.search(_FAULTED, key[-40:])) and truth(last[1]) is False
    if not faulted and (several := _in_a_row(key, choices))[0]:
        return several
    named, start = set[Places](), 0
    letter = lettered and not _leading(key, choices)[0] and re.match(_WORDED, key)
    lead = key[: letter.start(1)] if letter else ""  # 'Vitamin C' is no key beside 'Vitamin K'
    if letter and not (lead[1:] and all(x.text.startswith(lead) for x in choices if x.text)):
        named, start = {named_by(letter[1], choices, "letter")}, letter.end()
        if faulted and letter[1][1:2] == ",":
            named, start = {named_by(letter[1][0], choices, "letter")}, letter.start(1) + 2
    right, length = _leading(key[start:], choices)
    start, end = start + length, len(key)
    if not lettered and re.fullmatch(_SUBTITLE, key[start - 2 :]) and not key[start].islower():
        return _NONE
    if re.fullmatch(r"[(（][^()]*[)）]\.?", key[start:]):
        start, end = start + 1, len(key.rstrip(".")) - 1
    named, rest = named | {*filter(None, [right])}, key[start:end]
    if not named:
        return _NONE
    again = named_anyhow(rest, choices)
    near = again or _by_text(closest(rest, [cell.text for cell in choices]) or "", choices)
    among = any(len(places) > 1 and {*near} < {*places} for places in named)
    if (near and not among) or is_mark(rest):  # in 'B. Irn' or 'A, F', the rest is no remark
        named.add(near)
        start = start if right and not again else end
    return (named.pop(), slice(start, end)) if len(named) == 1 else _NONE


def _in_a_row(key: str, choices: Sequence[Cell]) -> tuple[Places, slice]:
    """The choices in 'A. Iron and C. Tin' or 'Iron (A), Tin (C)', and where any remark is."""
    quoted = [
        (p, text) for p, x in enumerate(choices[:8]) if (text := x.text.rstrip(".")) and text in key
    ]
    if not quoted[1:]:
        return _NONE
    forms = [
        rf"(?P<_{p}>\(?(?i:{ascii_lowercase[p]})(?:[.):]| [-–])? (?:{text}|\({text}\))"
        rf"|{text}(?: \((?i:{ascii_lowercase[p]})\))?)(?!\w)"
        for p, each in sorted(quoted, key=lambda pair: -len(pair[1]))
        for text in [re.escape(each)]
    ]
    places, end, lettered = list[int](), 0, False
    for found in re.finditer("|".join(forms), key):
        between = key[end : found.start()]
        word = between.strip(".,;/&+ \n")
        if (
            (word and fold(word) not in words("and", "or"))
            or (between == ". ")
            or (between and not end)
        ):
            break
        places.append(place := int(str(found.lastgroup)[1:]))
        end, lettered = found.end(), lettered or found[0] != choices[place].text.rstrip(".")
    remark = re.match(r"\.?$" if "\n" in key[:end] else rf"\.?$|{_REMARK}", key[end:])
    if not (remark and lettered and len({*places}) == len(places) > 1):
        return _NONE
    return tuple(sorted(places)), slice(end + remark.end(), len(key))


def gives_a_letter(key: str) -> bool:
    """As 'C - it rusts' and 'The answer is C' do, and 'Vitamin C' and 'A (also C)' do not."""
    lead, *rests = re.split(rf"\b(?:{_LETTERS}|(?<!..)[a-h])\b", key)
    fields = [read_header(word, False).field for word in fold(lead).split()[:5]]
    return len(rests) == 1 and (not fields or any(field in ANSWERS for field in fields))


def _leading(text: str, choices: Sequence[Cell]) -> tuple[Places, int]:
    """The choice that a text starts with, and where the rest begins."""
    ends = reversed([*islice(re.finditer(_REMARK, text), 5)])
    found = ((_by_text(text[: end.start()], choices), end.end()) for end in ends)
    return next((each for each in found if each[0]), ((), 0))


def named_anyhow(key: str, choices: Sequence[Cell]) -> Places:
    """By text or by letter, or else what every part names, as in 'Iron, C' or 'T / true / A'."""
    whole, *parts = (
        _by_text(text, choices) or named_by(text, choices, "letter")
        for text in (key, *_several(key))
    )
    return whole or (parts[0] if parts[1:] and len({*parts}) == 1 else ())


def arranges(key: str, texts: Sequence[str]) -> bool:
    """Whether an answer pairs the things listed, as 'A-2, B-1' does, or puts them all in order."""
    if not (texts and 4 < len(key) < 100) or any(text.endswith(key) for text in texts):
        return False
    order = sorted(re.split(r", ?| ?[-–>→] ?", key)) == [*"123456789"[: max(len(texts), 3)]]
    return order or bool(re.fullmatch(_PAIRED, key) and not re.search(_PAIRED, texts[0][:100]))


def each_answer(answer: str, choices: Sequence[str]) -> list[str]:
    """The parts of 'Iron / Tin'. A choice stays whole, whatever signs it has in it."""
    whole = "".join(f"{re.escape(x)}|" for x in sorted(choices, key=len, reverse=True) if x)
    return re.findall(f"((?s:{whole}.+?))(?:{BETWEEN_ANSWERS}|\\Z)", answer)


def style_name(style: str) -> str:
    return sentence(f"ingest.key_by_{style.replace(' ', '_')}")


def marks_in(key: str) -> tuple[str, ...]:
    return _marks(key) if len(key) < 25 else ()


def is_mark(text: str) -> bool:
    """Whether a text looks like the letter or number of a choice, or several."""
    marks = marks_in(text)
    return bool(marks) and all(m in _MARKS for m in marks)


def _by_text(key: str, choices: Sequence[Cell]) -> Places:
    texts = [cell.text for cell in choices]
    if key in texts and key:
        return (texts.index(key),)
    if BETWEEN_ANSWERS in key and {*(several := each_answer(key, texts))} <= {*texts}:
        return tuple(map(texts.index, several))
    loose = [_loose(text) for text in texts]
    if (wanted := _loose(key)) and wanted in loose:
        return (loose.index(wanted),)
    bare = [fold(text).replace(" ", "") for text in texts] if len(key) > 3 and key.isalnum() else []
    if bare.count(wanted) == 1 and not key.isdigit():  # 'MRBEAN', as a program compares it
        return (bare.index(wanted),)
    if len(texts) == 2 and wanted.isalpha() and truth(key) is not None:  # T, beside True and False
        truths = [truth(text) for text in texts]
        return (truths.index(truth(key)),) if set(truths) == {True, False} else ()
    dressed = re.fullmatch(_DRESSED, key) if len(key) < 500 else None
    if dressed and (not dressed[1] or read_header(dressed[1], False).field in ANSWERS):
        return _by_text(dressed[2], choices)
    parts = _several(key)
    named = parts and all(part and part in loose for part in parts)
    return tuple(loose.index(part) for part in parts) if named else ()


@lru_cache(maxsize=2000)
def _several(key: str) -> list[str]:
    return [_loose(cell.text) for cell in split_choices(Cell(key))]


@lru_cache(maxsize=2000)
def _loose(text: str) -> str:
    return "".join(text.casefold().split()).rstrip(".").strip("\"'“”")


def _points(word: str) -> bool:
    known = word in words("beside_key", "right") or meaning_of("headers", word) in ANSWERS
    return known or len(word) == 1


@lru_cache(maxsize=2000)
def _marks(key: str) -> tuple[str, ...]:
    """The letters or numbers in 'B', '(b)', '1, 3', 'ACD', 'Option 2', 'Letter b' or 'right=2'."""
    if key[2:-2].isalpha() and key[:2] == key[-2:] == "**":
        return _marks(key[2:-2])
    if (number := int(key) if key.isdecimal() else whole_number(key)) is not None:
        return (str(number),)
    if key.lower() in ROMAN and key.isupper():
        return (str(ROMAN.index(key.lower()) + 1),)
    if re.fullmatch("A?B?C?D?E?F?G?H?|a?b?c?d?e?f?", key):
        return tuple(key.lower())
    if (framed := re.fullmatch(_FRAMED, key)) and all(map(_points, fold(key).split())):
        return (framed[1].lower(),)
    if re.search(r"\d\.\d|^-|[%$£€+*=×÷^\\]", key):
        return ()
    if key.lower() in PLACES["alphabet"]:
        return (key.lower(),)
    parts = [x for x in fold(key).split() if len(x) == 1 or x not in words("joining", "and", "or")]
    if all(len(part) == 1 for part in parts):
        return tuple(parts)
    header = read_header(key, False)
    named = header.label and header.field in ("choices", "answer") and not header.subject
    return (header.label,) if named else ()
