"""Colours for categories and topics, which follow from their names and not from their order."""

import zlib
from collections.abc import Iterable, Mapping, Sequence
from colorsys import hls_to_rgb
from itertools import chain

from cardsmith.games.model import NAMED_COLOURS

# The colours of one row are the furthest apart, so a row is used up before the next is started.
_TOPIC_COLOURS = (
    ("#c8402b", "#e9a820", "#2c7a4b", "#2f6fb5", "#7a4a9e", "#59b8c4", "#e58aa9", "#ea7a2c"),
    ("#8a2346", "#9bbb3c", "#14686f", "#8a5a33", "#a99be0", "#c23f8f", "#5d6b7d", "#f2d96b"),
    ("#6b7220", "#8fd3ad", "#3d3591", "#f2a98a", "#a6cdf2", "#4d2c3d", "#b9a88a", "#16a085"),
)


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


def _spare(number: int) -> str:
    """Each is the golden angle further round the colour wheel than the last."""
    lights = hls_to_rgb(number * 0.381966 % 1, (0.33, 0.48, 0.66)[number % 3], 0.55)
    return "#" + bytes(round(255 * light) for light in lights).hex()
