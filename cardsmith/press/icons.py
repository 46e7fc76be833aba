"""Icons as shapes, and which icon suits a name."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from cardsmith.games.palette import preferred
from cardsmith.media.icons import GRID, strokes
from cardsmith.packaged import template_toml
from cardsmith.press.shapes import Outline, Stamp


class _Lists(NamedTuple):
    """`known` has each word's icons, after whether it is a vague word.

    `neutral` has each mark under the name that it is dealt by.
    """

    known: dict[str, tuple[bool, list[str]]]
    neutral: dict[str, str]
    alike: list[set[str]]
    bands: list[str]
    particles: list[str]


def icon(name: str, x: float, y: float, size: float, colour: str, weight: float = 1.8) -> Stamp:
    """Centred on a point, in a square of this size. `weight` is in 24ths of the size."""
    return Stamp(_drawn(name, size, colour, weight), x, y)


@lru_cache(maxsize=512)
def _drawn(name: str, size: float, colour: str, weight: float) -> tuple[Outline]:
    scale, middle = size / GRID, complex(GRID, GRID) / 2
    steps = [
        tuple(part * scale for p in step for part in ((p - middle).real, (p - middle).imag))
        for step in strokes(name)
    ]
    return (Outline(steps, None, colour, weight * scale, closed=False),)


def icons_for(names: Mapping[str, Sequence[str]], chosen: Mapping[str, str]) -> dict[str, str]:
    """An icon for each key, by what it is called, beside those that are `chosen` already.

    They differ plainly while the supply lasts, and do not depend on the order of the keys.
    """
    icons = {key: chosen[key] for key in names if chosen.get(key)}
    suited = {key: list(_suited(names[key])) for key in sorted(names) if key not in icons}
    # A name that is one word of the list has the first claim on that word's icon.
    for key in sorted(suited, key=lambda key: (not suited[key], len(_words(names[key][0])))):
        neutral, taken = _lists().neutral, set(icons.values())
        options = [*suited[key], *(neutral[name] for name in preferred(key, list(neutral)))]
        near = set[str]().union(*(line for line in _lists().alike if line & taken)) - taken
        icons[key] = min(options, key=lambda name: (name in taken, name in near))
    return icons


def band_marks(count: int) -> list[str]:
    """Marks for bands, from the easiest."""
    return _lists().bands[:count]


def _words(text: str) -> list[str]:
    plain = unicodedata.normalize("NFKD", text.casefold())
    return re.findall(r"[^\W_]+", re.sub("[\u0300-\u036f]", "", plain))


def _suited(names: Sequence[str]) -> Iterator[str]:
    """The icons of a known pair of words, such as "Star Wars"; or else those of each word."""
    known, particles = _lists().known, _lists().particles
    words = [word for name in names for word in _words(name) if word not in particles]
    found = [known[a + b] for a, b in pairwise(words) if a + b in known]
    for word in () if found else words:
        meanings = [known[form] for form in _forms(word[:40]) if form in known]
        found += sorted(meanings, key=lambda pair: pair[0])[:1]
    for _, icons in sorted(found, key=lambda pair: pair[0]):
        yield from icons


def _forms(word: str) -> Iterator[str]:
    """The whole word first, then its stems, then the ends of a compound."""
    yield from (word, word.removesuffix("s"))
    yield from (f"{word[:end]}*" for end in range(len(word), 2, -1))
    for start in range(3, len(word)):
        yield from (f"{word[start:end]}*" for end in range(len(word), start + 4, -1))


@cache
def _lists() -> _Lists:
    data = template_toml("icons.toml")
    known: dict[str, tuple[bool, list[str]]] = {}
    for table in ("vague", "words"):
        for icons, words in data[table].items():
            known |= dict.fromkeys(words.split(), (table == "vague", icons.split()))
    neutral = {data["dealt_as"].get(name, name): name for name in data["neutral"].split()}
    alike = [set(line.split()) for line in data["alike"]]
    return _Lists(known, neutral, alike, data["bands"].split(), data["particles"].split())
