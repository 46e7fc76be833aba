"""The titles of rounds: what each says, and which round a title over answers means."""

import re
from collections.abc import Sequence
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from cardsmith.ingest.headers import ANSWERS, ROMAN, read_header
from cardsmith.ingest.names import asks, fold, meaning_of, spellings, words

_PART = re.compile(r"\d+(?:\.\d+)*(?:[a-h]\b)?|[^\W\d_]+|[-–:.()]")


class Title(NamedTuple):
    """'Round 2: Music answers' has the `number` 2 and the `topic` music. 'Formula 1' has no number.

    Unless a topic stands `apart`, it may rather tell what the list is, as in 'Round 2 scores'.
    """

    number: tuple[str, ...]
    topic: frozenset[str]
    apart: bool


class Likeness(IntEnum):
    """How surely two titles mean one round. Rounds are numbered anew, but keep their topics."""

    NONE = 0
    CUT_SHORT = 1  # Geo, Geography
    NUMBER = 2
    PART_OF_TOPIC = 3
    TOPIC = 4
    SAME = 5


def names_answers(text: str) -> bool:
    """Whether a title, such as 'Answers' or 'Round 1 answers', stands over answers."""
    spelt = "a" not in fold(text).split()  # in 'Plan A' it is no short form
    return (
        spelt
        and 1 < len(text) < 30
        and not asks(text)
        and read_header(text, False).field in ANSWERS
    )


def round_in(name: str | None) -> str:
    """The number in a name such as 'Round 2 - Anagrams', or nothing, as in 'Round 2 scores'."""
    title, first = read_title(name or ""), fold(name or "").partition(" ")[0]
    return " ".join(title.number) if title.apart and meaning_of("headers", first) == "round" else ""


@lru_cache(1024)
def read_title(text: str) -> Title:
    series = (spellings("words", "numeral"), (*ROMAN, "ix", "x"))
    numerals = {word: str(n) for each in series for n, word in enumerate(each, 1)}
    parts = _PART.findall(text[:100].casefold())
    number, topic, letters = [], list[str](), []
    apart = counting = False
    for part, after in zip(parts, [*parts[1:], ""], strict=False):
        word, figure = fold(part), part[0].isdecimal()
        value = part.lstrip("0") if figure else numerals.get(word, "")
        if value and not topic and ((counting and not apart) or not fold(after)):
            number.append(value)
        elif not word:
            apart |= bool(number) and not topic
        elif len(word) == 1 and word.isascii() and not figure:
            letters.append(word)
        elif word not in words("filler", "and", "keys", "untitled") and not names_answers(word):
            topic.append(value or word)
        counting = word in words("filler") or (word != "" and after[:1].isdecimal())
    if not (number or topic):  # as in 'Round B'
        topic = letters
    return Title(tuple(number), frozenset(topic), apart or not (number and topic))


def likeness(one: str, other: str) -> Likeness:
    a, b = read_title(one), read_title(other)
    few, many = sorted((a.topic, b.topic), key=len)
    if a[:2] == b[:2]:
        return Likeness.SAME if a.number or a.topic else Likeness.NONE
    if few and few == many:
        return Likeness.TOPIC
    if few and few < many and a.apart and b.apart:
        return Likeness.PART_OF_TOPIC
    if a.number and a.number == b.number:
        return Likeness.NUMBER
    alike = few and all(any(_is_cut_short(x, y) for y in many) for x in few)
    return Likeness.CUT_SHORT if alike else Likeness.NONE


def _is_cut_short(one: str, other: str) -> bool:
    short, long = sorted((one, other), key=len)
    return short == long or (len(short) > 2 and short.isalpha() and long.startswith(short))


def rank_of(title: str, other: str) -> tuple[Likeness, bool]:
    """Between titles that are as alike, the number decides."""
    number = read_title(title).number
    return likeness(title, other), bool(number) and number == read_title(other).number


def round_meant(title: str, rounds: Sequence[str]) -> int | None:
    """The place of the one round that a title is most like."""
    ranks = [rank_of(title, each) for each in rounds]
    best = max(ranks, default=(Likeness.NONE, False))
    return ranks.index(best) if best[0] and ranks.count(best) == 1 else None
