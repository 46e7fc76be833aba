"""Which boxes a deck needs: their kind, their size, and the cards that go in each."""

import math
from collections.abc import Callable, Mapping
from itertools import accumulate, combinations, pairwise
from typing import NamedTuple

from cardsmith.press.box.contents import Contents
from cardsmith.press.box.nets import TAB, Net, open_box, tuck_box
from cardsmith.press.paper import MM, Size

WALL = 0.4 * MM  # the thickness of the box's own card
EASE = 1.5 * MM  # round the cards, and between a tray and its lid
SWELL = 1.02  # a pile that has been shuffled is deeper than a new one
FINGER = 5 * MM  # to leaf through cards that stand in a tray
SHALLOWEST = {"tuck": 6 * MM, "tray": 14 * MM}
USUAL_TUCK = 40 * MM  # a deeper one is awkward to open, so is made only when asked for
DEEPEST = {"tuck": 80 * MM, "tray": 400 * MM}
DEEPEST_AT_HOME = 185 * MM  # a longer tray of home card sags under its load
WORTH_A_BOX = 25 * MM  # rather than make shallower boxes, join sheets

Fits = Callable[[Size], bool]


class Carton(NamedTuple):
    """One box. `cards` counts its own, by band, and `divider` is a card as it stands in it."""

    kind: str
    cards: Mapping[str, int]
    inside: tuple[float, float, float]
    nets: list[Net]
    divider: Size


def cartons(contents: Contents, fits: Fits | None) -> list[Carton]:
    """The fewest boxes whose pieces all fit the paper. A print shop's paper has no limit."""
    cards = {band: count for band, count in contents.cards.items() if count}
    total, depth = contents.total, contents.total * contents.thickness

    def made(kind: str, share: Mapping[str, int]) -> Carton:
        return _tuck(contents, share) if kind == "tuck" else _tray(contents, share, fits)

    def suits(carton: Carton) -> bool:
        return fits is None or all(fits(net.size) for net in carton.nets)

    kind = contents.kind or (
        "tuck" if depth <= USUAL_TUCK and suits(made("tuck", cards)) else "tray"
    )
    deepest = min(DEEPEST[kind], DEEPEST_AT_HOME) if fits else DEEPEST[kind]
    least = math.ceil(total / (deepest // contents.thickness))
    for count in range(least, max(least, int(depth / WORTH_A_BOX)) + 1):
        for shares in filter(None, (_whole_bands(cards, count), _even(cards, count))):
            fullest = max(shares, key=lambda share: _depth(contents, share))
            if sum(fullest.values()) * contents.thickness <= deepest and suits(made(kind, fullest)):
                boxes = {tuple(share.items()): share for share in shares}
                built = {key: made(kind, share) for key, share in boxes.items()}
                return [built[tuple(share.items())] for share in shares]
    return [made(kind, share) for share in _even(cards, least)]


def _even(cards: Mapping[str, int], count: int) -> list[dict[str, int]]:
    """The cards in order, cut into equal shares."""
    total = sum(cards.values())
    spans = list(zip(cards, pairwise(accumulate(cards.values(), initial=0)), strict=True))
    shares = []
    for first, last in pairwise(total * n // count for n in range(count + 1)):
        held = {band: min(last, end) - max(first, start) for band, (start, end) in spans}
        shares.append({band: number for band, number in held.items() if number > 0})
    return shares


def _whole_bands(cards: Mapping[str, int], count: int) -> list[dict[str, int]]:
    """The most even shares that part no band, if there are any that are even enough."""
    bands = list(cards.items())
    ways = (
        [dict(bands[start:end]) for start, end in pairwise((0, *cuts, len(bands)))]
        for cuts in combinations(range(1, len(bands)), count - 1)
    )
    best = max(ways, key=lambda way: min(sum(share.values()) for share in way), default=[])
    even = all(2 * count * sum(share.values()) >= sum(cards.values()) for share in best)
    return best if even else []


def _depth(contents: Contents, cards: Mapping[str, int]) -> float:
    dividers = sum(map(bool, cards))
    return sum(cards.values()) * contents.thickness * SWELL + dividers * WALL + 1 * MM


def _outer(inside: float) -> float:
    """From fold to fold: half of each wall lies inside its fold, and a flap may lie against it."""
    return inside + 3 * WALL


def _tuck(contents: Contents, cards: Mapping[str, int]) -> Carton:
    short, long = sorted(contents.card)
    depth = max(SHALLOWEST["tuck"], _depth(contents, cards))
    inside = (short + EASE, long + EASE + TAB * any(cards), depth)
    return Carton("tuck", cards, inside, [tuck_box(*map(_outer, inside))], Size(short, long))


def _tray(contents: Contents, cards: Mapping[str, int], fits: Fits | None) -> Carton:
    """A low pile lies flat. A deeper one stands on its long edge, as in a card index."""
    short, long = sorted(contents.card)
    depth, tab = max(SHALLOWEST["tray"], _depth(contents, cards)), TAB * any(cards)
    if depth > short:
        inside, card = (depth + FINGER, long + EASE, short + EASE + tab), Size(long, short)
    else:
        floor, card = Size(short + EASE, long + EASE + tab), Size(short, long)
        inside = (*(floor.turned if contents.card.width > contents.card.height else floor), depth)
    length, width, height = map(_outer, inside)
    # The lid's flaps lie against its long walls only.
    lid = (length + 2 * WALL + EASE / 2, width + 4 * WALL + EASE / 2, lid_depth(height))
    nets = [*_pieces("lid", lid, fits), *_pieces("tray", (length, width, height), fits)]
    return Carton("tray", cards, inside, nets, card)


def lid_depth(tray: float) -> float:
    """A lid covers a low tray altogether, and leaves enough of a high one to take hold of."""
    return 35 * MM if tray > 55 * MM else tray


def _pieces(name: str, size: tuple[float, float, float], fits: Fits | None) -> list[Net]:
    """With as few loose walls as the paper allows."""
    for loose in (0, 2, 4):
        nets = open_box(name, *size, loose)
        if fits is None or all(fits(net.size) for net in nets):
            break
    return nets
