"""Cutting any outline into pieces of like size, with straight cuts."""

import math
from itertools import accumulate, combinations, pairwise

from cardsmith.games.polygons import (
    Point,
    Polygon,
    area,
    between,
    centroid,
    clearance,
    contains,
    cross,
    edges,
    is_convex,
    turn,
)


def cut(outline: Polygon, count: int) -> list[Polygon]:
    """Wedges of a convex outline; of any other, what the shortest fair cuts leave."""
    return _wedges(outline, count) if is_convex(outline) and count > 2 else _halves(outline, count)


def _wedges(outline: Polygon, count: int) -> list[Polygon]:
    middle, share = centroid(outline), area(outline) / count
    wedges: list[Polygon] = []
    rim, wanted = [outline[0]], share
    for start, end in edges(outline):
        while (swept := abs(turn(middle, start, end)) / 2) > wanted and len(wedges) < count - 1:
            start = between(start, end, wanted / swept)
            wedges.append((middle, *rim, start))
            rim, wanted = [start], share
        rim.append(end)
        wanted -= swept
    return [*wedges, (middle, *rim)]


def _halves(outline: Polygon, count: int) -> list[Polygon]:
    if count == 1:
        return [outline]
    rim, whole = _stops(outline), area(outline)
    swept = [0.0, *accumulate(turn(rim[0], a, b) / 2 for a, b in pairwise(rim))]

    def pieces_and_cost(i: int, j: int) -> tuple[int, float]:
        held = abs(swept[j] - swept[i] - turn(rim[0], rim[i], rim[j]) / 2) / whole * count
        pieces = min(count - 1, max(1, round(held)))
        unfair = abs(held - pieces) / min(pieces, count - pieces)
        return pieces, math.dist(rim[i], rim[j]) / math.sqrt(whole) + 6 * unfair

    cuts = sorted(combinations(range(len(rim)), 2), key=lambda ends: pieces_and_cost(*ends)[1])
    for i, j in cuts:
        if _runs_inside(outline, rim[i], rim[j]):
            pieces = pieces_and_cost(i, j)[0]
            return _halves(rim[i : j + 1], pieces) + _halves(rim[j:] + rim[: i + 1], count - pieces)
    return [outline]


def _stops(outline: Polygon) -> Polygon:
    """The corners, and enough points between them for a cut to end nearly anywhere."""
    step = sum(math.dist(a, b) for a, b in edges(outline)) / 70
    return tuple(
        between(a, b, part / parts)
        for a, b in edges(outline)
        for parts in [max(1, round(math.dist(a, b) / step))]
        for part in range(parts)
    )


def _runs_inside(outline: Polygon, a: Point, b: Point) -> bool:
    ends = between(a, b, 1e-4), between(b, a, 1e-4)
    return not any(cross(*ends, *edge) for edge in edges(outline)) and all(
        contains(outline, point) and clearance(outline, point) > math.dist(a, b) / 200
        for point in (between(a, b, step / 12) for step in range(1, 12))
    )
