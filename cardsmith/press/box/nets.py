"""The flat shapes that fold into boxes. All lengths are from fold to fold, printed side up."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from cardsmith.games.polygons import Point, Polygon, bounds, edges
from cardsmith.press.paper import MM, Size
from cardsmith.press.shapes import around, turned

FLAP = 13 * MM
TONGUE = 15 * MM  # the flap that tucks in
NOTCH = 6 * MM  # how deep a thumb notch is
TAB = 7 * MM  # how far a divider's tab stands above the cards
Edge = tuple[Point, Point]


class Leaf(NamedTuple):
    """A panel or a flap. `role` says what is printed on it, and `points` run clockwise.

    Artwork of this `size`, turned by `angle` about the `centre`, is upright on the finished box.
    """

    role: str
    points: Polygon
    centre: Point
    size: Size
    angle: float

    def edge(self, side: str) -> Edge:
        """Its `head`, `right`, `foot` or `left`, clockwise, as the artwork is read."""
        corners = [(-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1)]
        first = ("head", "right", "foot", "left").index(side)
        (width, height), (x, y) = self.size, self.centre
        ends = (turned(a * width / 2, b * height / 2, self.angle) for a, b in corners[first:])
        start, end, *_ = ((x + a, y + b) for a, b in ends)
        return start, end


class Net(NamedTuple):
    """One piece of card, with its top left corner at the origin. `name` is the part it is of."""

    name: str
    leaves: tuple[Leaf, ...]
    size: Size
    outline: Polygon
    folds: tuple[Edge, ...]


def tuck_box(width: float, height: float, depth: float) -> Net:
    """The top and bottom hinge on the front, so that it has no raw edge."""
    front = _leaf("front", ((0, height), (width, height)), height)
    left, right = (_beside("side", front, side, depth) for side in ("left", "right"))
    back = _leaf("back", ((-depth - width, height), (-depth, height)), height, notch=True)
    top = _leaf("top", front.edge("head"), depth)
    bottom = _leaf("bottom", front.edge("foot"), depth)._replace(angle=0)
    tongue = min(TONGUE, height / 3)
    dust = (
        _flap("dust", side.edge(end), min(FLAP, width / 2 - MM), 2 * MM)
        for side in (left, right)
        for end in ("head", "foot")
    )
    flaps = (
        _flap("glue", back.edge("left"), min(FLAP, depth - MM), 4 * MM),
        _flap("glue", bottom.edge("foot"), tongue, 4 * MM),
        _tongue(top.edge("head"), tongue),
    )
    return _net("tuck", [front, back, left, right, top, bottom, *dust, *flaps])


def open_box(name: str, length: float, width: float, height: float, loose: int = 0) -> list[Net]:
    """A `tray`, or a `lid`, which is one upside down with thumb notches.

    To suit a small sheet, two or four of the walls can be `loose`: pieces with a flap at the foot.
    """
    middle = _leaf(name, ((0, width), (length, width)), width)
    pieces, lid = [[middle]], name == "lid"
    for index, side in enumerate(("left", "right", "head", "foot")):
        end, apart = index < 2, index < loose
        edge = ((0.0, 0.0), (width if end else length, 0.0)) if apart else middle.edge(side)
        wall = _leaf(f"{name}-{'end' if end else 'wall'}", edge, height, notch=lid and end)
        leaves = [wall._replace(angle=wall.angle + 180 * lid)]
        if end:
            reach = min(FLAP, length / 2 - MM)
            leaves += [_flap("glue", wall.edge(s), reach, 3 * MM) for s in ("left", "right")]
        if apart:
            reach = min(FLAP, length / 4, width / 4)
            pieces.append([*leaves, _flap("glue", wall.edge("foot"), reach, reach)])
        else:
            pieces[0] += leaves
    return [_net(name, leaves) for leaves in pieces]


def divider(card: Size, start: float, end: float) -> Net:
    """A card with a tab on its head, between these shares of its width."""
    (width, height), slope = card, 1.5 * MM
    left, right = start * width, end * width
    tab = ((left, TAB), (left + slope, 0), (right - slope, 0), (right, TAB))
    corners = ((width, TAB), (width, TAB + height), (0, TAB + height), (0, TAB))
    points = tuple(dict.fromkeys((*tab, *corners)))
    size = Size(width, TAB + height)
    return _net("dividers", [Leaf("divider", points, (width / 2, size.height / 2), size, 0)])


def _leaf(role: str, edge: Edge, height: float, notch: bool = False) -> Leaf:
    """A rectangle that stands on an edge. A notch is cut in its head."""
    half, radius = math.dist(*edge) / 2, 1.9 * NOTCH
    span = math.acos(1 - NOTCH / radius) / math.tau
    arc = (
        around(half, NOTCH - radius - height, radius, 0.5 + span * n / 8) for n in range(8, -9, -1)
    )
    head = [(0, -height), *(arc if notch else ()), (2 * half, -height)]
    return _standing(role, edge, height, head)


def _beside(role: str, panel: Leaf, side: str, width: float) -> Leaf:
    """A panel that is read the same way up as its neighbour."""
    leaf = _leaf(role, panel.edge(side), width)
    return leaf._replace(size=leaf.size.turned, angle=panel.angle)


def _flap(role: str, edge: Edge, height: float, taper: float) -> Leaf:
    length = math.dist(*edge)
    taper = min(taper, length / 4)
    return _standing(role, edge, height, [(taper, -height), (length - taper, -height)])


def _tongue(edge: Edge, height: float) -> Leaf:
    """A flap with round shoulders, a little narrower than the opening that it goes into."""
    length, ease = math.dist(*edge), 0.8 * MM
    radius = min(0.7 * height, length / 3)
    left = [around(ease + radius, radius - height, radius, 0.75 + n / 32) for n in range(9)]
    return _standing("tongue", edge, height, [*left, *((length - x, y) for x, y in left[::-1])])


def _standing(role: str, edge: Edge, height: float, head: Iterable[Point]) -> Leaf:
    """A leaf outside a clockwise edge. `head` is its free edge, as if that edge were the x axis."""
    (x, y), (to_x, to_y) = edge
    length, angle = math.dist(*edge), math.degrees(math.atan2(to_y - y, to_x - x))
    local = [(length / 2, -height / 2), (0, 0), *head, (length, 0)]
    centre, *points = ((x + a, y + b) for a, b in (turned(*point, angle) for point in local))
    return Leaf(role, tuple(points), centre, Size(length, height), round(angle))


def _net(name: str, leaves: list[Leaf]) -> Net:
    """An edge that two leaves share is folded, and every other is cut."""
    left, top, right, bottom = bounds(point for leaf in leaves for point in leaf.points)
    corners: dict[Point, Point] = {}

    def moved(point: Point) -> Point:
        x, y = point[0] - left, point[1] - top
        return corners.setdefault((round(x + 1e-5 / 3, 3), round(y + 1e-5 / 3, 3)), (x, y))

    leaves = [
        leaf._replace(points=tuple(map(moved, leaf.points)), centre=moved(leaf.centre))
        for leaf in leaves
    ]
    every = dict.fromkeys(edge for leaf in leaves for edge in edges(leaf.points))
    folds = tuple((a, b) for a, b in every if (b, a) in every and a < b)
    onward = {a: b for a, b in every if (b, a) not in every}
    outline = [next(iter(onward))]
    for _ in range(len(onward) - 1):
        outline.append(onward[outline[-1]])
    return Net(name, tuple(leaves), Size(right - left, bottom - top), tuple(outline), folds)
