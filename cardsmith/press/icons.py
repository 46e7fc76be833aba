"""Icons as shapes, and which icon suits a name."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import pairwise

from cardsmith.games.palette import preferred
from cardsmith.media.icons import GRID, strokes
from cardsmith.packaged import template_toml
from cardsmith.press.shapes import Outline, Stamp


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

    They differ while the supply lasts, and do not depend on the order of the keys.
    """
    icons = {key: chosen[key] for key in names if chosen.get(key)}
    suited = {key: list(_suited(names[key])) for key in sorted(names) if key not in icons}
    # A name that is one word of the list has the first claim on that word's icon.
    for key in sorted(suited, key=lambda key: (not suited[key], len(_words(names[key][0])))):
        neutral, taken = _lists()[1], set(icons.values())
        options = [*suited[key], *preferred(key, neutral)]
        icons[key] = next((name for name in options if name not in taken), options[0])
    return icons


def band_marks(count: int) -> list[str]:
    """Marks for bands, from the easiest."""
    return list(_lists()[2][:count])


def _words(text: str) -> list[str]:
    plain = unicodedata.normalize("NFKD", text.casefold())
    return re.findall(r"[^\W_]+", re.sub("[\u0300-\u036f]", "", plain))


def _suited(names: Sequence[str]) -> Iterator[str]:
    """Icons for whole words first, then for their stems, then for the ends of compounds."""
    known = _lists()[0]
    words = [word for name in names for word in _words(name)]
    pairs = [a + b for a, b in pairwise(words)]
    whole = [*pairs, *words, *(word.removesuffix("s") for word in words)]
    stems = [f"{word[:end]}*" for word in words for end in range(len(word), 2, -1)]
    inside = [
        f"{word[start:end]}*"
        for word in (word[:40] for word in words)
        for start in range(3, len(word))
        for end in range(len(word), start + 4, -1)
    ]
    found = [known[word] for word in (*whole, *stems, *inside) if word in known]
    for _, icons in sorted(found, key=lambda pair: pair[0]):
        yield from icons


@cache
def _lists() -> tuple[dict[str, tuple[bool, list[str]]], list[str], list[str]]:
    """Each word's icons, after whether it is a vague word; the neutral icons; the bands' marks."""
    data = template_toml("icons.toml")
    known = {
        word: (table == "vague", icons.split())
        for table in ("vague", "words")
        for icons, words in data[table].items()
        for word in words.split()
    }
    return known, data["neutral"].split(), data["bands"].split()
