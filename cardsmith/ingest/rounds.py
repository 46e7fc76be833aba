"""The titles of rounds: what each says, and which round a title over answers means."""

import re
from collections.abc import Sequence
from enum import IntEnum
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from cardsmith.ingest.headers import ANSWERS, ROMAN, read_header
from cardsmith.ingest.names import asks, fold, is_generic, meaning_of, spellings, words
from cardsmith.model.findings import Finding
from cardsmith.model.places import Location
from cardsmith.words.catalogue import sentence

_PART = re.compile(r"(\d+(?:\.\d+)*[a-h]?(?![^\W\d_]|\d))|(\d*[^\W\d_]+)|[-–:.()]")


class Title(NamedTuple):
    """'Round 2: Music answers' has the `number` 2 and the `topic` music. 'Formula 1' has no number.

    Unless a topic stands `apart`, it may rather tell what the list is, as in 'Round 2 scores'.
    """

    number: tuple[str, ...]
    topic: tuple[str, ...]
    apart: bool


class Paired(NamedTuple):
    """A question that has been given an answer from a list. `at` is that list's title."""

    number: str
    over_question: str
    over_answer: str
    at: Location


class Likeness(IntEnum):
    """How surely two titles mean one round. Rounds are numbered anew, but keep their topics."""

    NONE = 0
    CUT_SHORT = 1  # Geo, Geography
    NUMBER = 2
    PART_OF_TOPIC = 3
    TOPIC = 4
    NUMBER_AND_TOPIC = 5
    SAME = 6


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
    if not name or meaning_of("headers", fold(name).partition(" ")[0]) != "round":
        return ""
    title = read_title(name)
    return " ".join(title.number) if title.apart else ""


def is_unnamed(name: str) -> bool:
    """As 'Sheet2' is, and 'Round 2' is not."""
    return is_generic(name) and not round_in(name)


@cache
def _numerals() -> dict[str, str]:
    series = (spellings("words", "numeral"), (*ROMAN, "ix", "x"))
    return {word: str(n) for each in series for n, word in enumerate(each, 1)}


@lru_cache(4096)
def read_title(text: str) -> Title:
    plain = words("filler", "and", "keys", "untitled")
    parts = _PART.findall(text[:100].casefold())
    number, topic, letters = [], list[str](), []
    apart = counting = False
    for (figure, spelt), after in pairwise([*parts, ("", "")]):
        word = fold(figure or spelt)
        value = figure.lstrip("0") or _numerals().get(word, "")
        if value and ((counting and not apart) or not (topic or any(after))):
            number.append(value)
        elif not word:
            apart |= bool(number) and not topic
        elif len(word) == 1 and word.isascii() and not figure:
            letters.append(word)
        elif word not in plain and not (word.isalpha() and names_answers(word)):
            topic.append(value or word)
        counting = word in words("filler") or bool(word and after[0] and not topic)
    if not (number or topic):  # as in 'Round B'
        topic = letters
    return Title(tuple(number), tuple(topic), apart or not (number and topic))


def likeness(one: str, other: str) -> Likeness:
    a, b = read_title(one), read_title(other)
    few, many = sorted((a.topic, b.topic), key=len)
    if forms_of(one) & forms_of(other):
        return Likeness.SAME
    related = bool(few) and all(any(_is_cut_short(x, y) for y in many) for x in few)
    short, long = sorted((a.number, b.number), key=len)  # 'Round 2' may be 'Week 1, round 2'
    counted = bool(short) and short == long[-len(short) :]
    if related and counted:
        return Likeness.NUMBER_AND_TOPIC
    if related and few == many:
        return Likeness.TOPIC
    if related and {*few} < {*many} and a.apart and b.apart:
        return Likeness.PART_OF_TOPIC
    return Likeness.NUMBER if counted else Likeness.CUT_SHORT if related else Likeness.NONE


def _is_cut_short(one: str, other: str) -> bool:
    short, long = sorted((one, other), key=len)
    return short == long or (len(short) > 1 and short.isalpha() and long.startswith(short))


def loose_likeness(one: str, other: str) -> tuple[Likeness, int]:
    """Where it says nothing, words that start alike may, as they do in any language."""
    a, b = ({x if x.isdigit() else x[:3] for x in fold(text).split()} for text in (one, other))
    by_chance = all(map(str.isdigit, a & b))  # 'Round 1' and 'Formula 1'
    return likeness(one, other), 0 if by_chance else len(a & b)


def round_meant(title: str, rounds: Sequence[str], loosely: bool = False) -> int | None:
    """The place of the one round that a title is most like."""
    ranks = [loose_likeness(title, x) if loosely else (likeness(title, x), 0) for x in rounds]
    best = max(ranks, default=(Likeness.NONE, 0))
    return ranks.index(best) if any(best) and ranks.count(best) == 1 else None


def disagree(one: str, other: str) -> bool:
    """Whether two titles plainly name different rounds. 'First round' names no topic."""
    a, b = read_title(one), read_title(other)
    ours, theirs = ({x[:3] for x in t.topic if not meaning_of("places", x)} for t in (a, b))
    few, many = sorted((set(fold(title).split()) for title in (one, other)), key=len)
    differ = (ours and theirs and not ours & theirs) or (a.number and b.number)
    return bool(differ) and not (likeness(one, other) or few <= many)


def doubts(pairs: Sequence[Paired]) -> list[Finding]:
    """The rounds that only their order pairs. Numbers that do not start again are proof enough."""
    if len({pair.number for pair in pairs}) == len(pairs):
        return []
    said = {
        at: sentence("ingest.answers_under", name=over_answer, own=over_question)
        for over_question, over_answer, at in dict.fromkeys(pair[1:] for pair in pairs)
        if disagree(over_question, over_answer)
    }
    return [Finding("layout-guessed", "warning", x, locations=(at,)) for at, x in said.items()]


def forms_of(*titles: str) -> set[object]:
    """Titles that share one of these are the same."""
    read = (read_title(title)[:2] for title in titles)
    return {*filter(any, read), *filter(None, map(fold, titles))}
