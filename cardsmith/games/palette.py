"""Colours for categories and topics, which follow from their names and not from their order."""

import math
import zlib
from collections.abc import Collection, Iterable, Mapping, Sequence
from colorsys import hls_to_rgb
from functools import cache
from itertools import chain

from cardsmith.games.model import NAMED_COLOURS, SPARE_COLOURS, Game

# The colours of one row are the furthest apart, so a row is used up before the next is started.
_TOPIC_COLOURS = (
    ("#c8402b", "#e9a820", "#2c7a4b", "#2f6fb5", "#7a4a9e", "#59b8c4", "#e58aa9", "#ea7a2c"),
    ("#8a2346", "#9bbb3c", "#14686f", "#8a5a33", "#a99be0", "#c23f8f", "#5d6b7d", "#f2d96b"),
    ("#6b7220", "#8fd3ad", "#3d3591", "#f2a98a", "#a6cdf2", "#4d2c3d", "#b9a88a", "#16a085"),
)
_ALIKE = 28  # in CIELAB: colours nearer than this are mistaken for each other across a table
_TO_XYZ = ((0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0177, 0.1095, 0.8728))


def preferred(name: str, options: Sequence[str]) -> list[str]:
    """All the options, in an order that is this name's own."""
    return sorted(
        options, key=lambda o: zlib.crc32(f"{o}{name.casefold()}".encode()) * 40503 % 65521
    )


def colours_for(
    names: Iterable[str],
    kept: Mapping[str, str],
    palettes: Sequence[Sequence[str]] = _TOPIC_COLOURS,
) -> dict[str, str]:
    """A different colour for each name, beside those that are `kept`.

    A name such as "Blue" is that colour.
    """
    ordered = sorted(names, key=lambda name: (name.casefold() not in NAMED_COLOURS, name))
    colours = {name: kept[name] for name in ordered if name in kept}
    taken = set(colours.values())
    for name in (name for name in ordered if name not in kept):
        own = [NAMED_COLOURS[name.casefold()]] if name.casefold() in NAMED_COLOURS else []
        options = chain(own, *(preferred(name, palette) for palette in palettes))
        free = next((colour for colour in options if colour not in taken), None)
        colours[name] = free or _spare(len(colours))
        taken.add(colours[name])
    return colours


def group_colours(game: Game, chosen: Mapping[str, str]) -> dict[str, str]:
    """By key. Those from the palette keep clear of the game's own and the `chosen`."""
    own = {g.key: g.colour for g in game.groups if g.colour not in SPARE_COLOURS} | dict(chosen)
    return clear_of({g.key: g.colour for g in game.groups} | own, own)


def clear_of(colours: Mapping[str, str], chosen: Collection[str]) -> dict[str, str]:
    """A colour that is like that of a `chosen` name gives way to the one least like all others."""
    settled, fixed = dict(colours), [colours[name] for name in chosen]

    def nearest(colour: str, others: Iterable[str]) -> float:
        return min((math.dist(_lab(colour), _lab(other)) for other in others), default=math.inf)

    for name in sorted(colours):
        free = name not in chosen and name.casefold() not in NAMED_COLOURS
        if free and nearest(colours[name], fixed) < _ALIKE:
            others = [colour for other, colour in settled.items() if other != name]
            options = chain(SPARE_COLOURS, *_TOPIC_COLOURS, map(_spare, range(len(colours))))
            settled[name] = max(
                options, key=lambda o: (nearest(o, fixed) >= _ALIKE, nearest(o, others))
            )
    return settled


@cache
def _lab(colour: str) -> tuple[float, float, float]:
    lights = [(part / 255) ** 2.2 for part in bytes.fromhex(colour[1:])]
    xyz = (sum(m * light for m, light in zip(row, lights, strict=True)) for row in _TO_XYZ)
    x, y, z = (t ** (1 / 3) if t > 0.008856 else 7.787 * t + 16 / 116 for t in xyz)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def _spare(number: int) -> str:
    """Each is the golden angle further round the colour wheel than the last."""
    lights = hls_to_rgb(number * 0.381966 % 1, (0.33, 0.48, 0.66)[number % 3], 0.55)
    return "#" + bytes(round(255 * light) for light in lights).hex()
