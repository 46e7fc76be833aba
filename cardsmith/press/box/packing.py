"""Pieces to cut out, arranged on as few sheets as is easy."""

from collections.abc import Sequence
from typing import NamedTuple

from cardsmith.press.paper import MM, Size
from cardsmith.press.shapes import Box

GAP = 4 * MM


class Place(NamedTuple):
    """Where the piece of this number lies. One that is `turned` has its head to the right."""

    piece: int
    box: Box
    turned: bool


def fits(size: Size, room: Size) -> bool:
    return min(size) <= min(room) and max(size) <= max(room)


def packed(sizes: Sequence[Size], room: Size) -> list[list[Place]]:
    """Each piece, in order, in the first gap that holds it. All of them must fit the room."""
    sheets: list[list[Place]] = []
    gaps: list[tuple[list[Place], Box]] = []
    for piece, size in enumerate(sizes):
        if not any(fits(size, Size(*gap[2:])) for _, gap in gaps):
            sheets.append([])
            gaps.append((sheets[-1], Box(0, 0, *room)))
        at = next(n for n, (_, gap) in enumerate(gaps) if fits(size, Size(*gap[2:])))
        sheet, gap = gaps[at]
        turned = size.width > gap.width or size.height > gap.height
        box = Box(gap.x, gap.y, *(size.turned if turned else size))
        sheet.append(Place(piece, box, turned))
        beside = Box(box.right + GAP, box.y, gap.right - box.right - GAP, box.height)
        below = Box(gap.x, box.bottom + GAP, gap.width, gap.bottom - box.bottom - GAP)
        gaps[at : at + 1] = [(sheet, beside), (sheet, below)]
    return [[_centred(place, sheet, room.width) for place in sheet] for sheet in sheets]


def _centred(place: Place, sheet: Sequence[Place], width: float) -> Place:
    """Moved across with the rest of its row, which starts with the piece at its left edge."""
    heads = [other.box for other in sheet if other.box.x == 0 and other.box.y <= place.box.y]
    head = max(heads, key=lambda box: box.y)
    right = max(other.box.right for other in sheet if head.y <= other.box.y < head.bottom)
    return place._replace(box=place.box._replace(x=place.box.x + (width - right) / 2))
