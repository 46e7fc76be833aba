"""The titles of rounds: what each says, and which round a title over answers means."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from cardsmith.ingest.headers import ANSWERS, ROMAN, read_header
from cardsmith.ingest.names import asks, fold, meaning_of, spellings, words


class Title(NamedTuple):
    """In 'Round 2: Music answers', 'round' `counts`, the `number` is 2 and the `topic` music.

    Unless that stands `apart`, it may rather tell what the list is, as in 'Round 2 scores'.
    """

    counts: str
    number: int
    topic: frozenset[str]
    apart: bool


def names_answers(text: str) -> bool:
    """Whether a title, such as 'Answers' or 'Round 1 answers', stands over answers."""
    spelt = "a" not in fold(text).split()  # in 'Plan A' it is no short form
    return (
        spelt
        and 1 < len(text) < 30
        and not asks(text)
        and read_header(text, False).field in ANSWERS
    )


def round_in(name: str | None) -> int:
    """The number in a name such as 'Round 2 - Anagrams', or else 0, as in 'Round 2 scores'."""
    title = read_title(name or "")
    return title.number if title.apart and meaning_of("headers", title.counts) == "round" else 0


@lru_cache(1024)
def read_title(text: str) -> Title:
    series = (spellings("words", "numeral"), (*ROMAN, "ix", "x"))
    numerals = {word: str(n) for each in series for n, word in enumerate(each, 1)}
    parts = [numerals.get(word, word) for word in fold(text[:100]).split()]
    at = next((n for n, word in enumerate(parts) if word.isdecimal() and len(word) < 4), -1)
    plain = words("filler", "and", "keys", "untitled")
    rest = [x for n, x in enumerate(parts) if n != at and x not in plain and not names_answers(x)]
    topic = [word for word in rest if word[1:]] or rest * (at < 0)  # as in 'Round B'
    return Title(
        " ".join(parts[: max(at, 0)]),
        int(parts[at]) if at >= 0 else 0,
        frozenset(topic),
        at < 0 or not topic or bool(re.search(r"\w ?[-–:.(] ?\w", text)),
    )


def likeness(one: str, other: str) -> tuple[bool, bool, float]:
    """How surely two titles mean one round. A topic, even cut short to 'Geo', outweighs a number.

    Rounds are moved and numbered anew, but keep their topics.
    """
    a, b = read_title(one), read_title(other)
    shared = sum(any(_same_word(x, y) for y in b.topic) for x in a.topic)
    fewer, more = sorted((len(a.topic), len(b.topic)))
    sure = shared >= (fewer if a.apart and b.apart else more) > 0
    return sure, a.number == b.number > 0, shared / max(more, 1)


def _same_word(one: str, other: str) -> bool:
    short, long = sorted((one, other), key=len)
    return short == long or (len(short) > 2 and short.isalpha() and long.startswith(short))


def round_meant(title: str, rounds: Sequence[str]) -> int | None:
    """The place of the one round that a title is most like."""
    likenesses = [likeness(title, each) for each in rounds]
    best = max(likenesses, default=(False, False, 0))
    return likenesses.index(best) if any(best) and likenesses.count(best) == 1 else None
