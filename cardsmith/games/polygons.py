"""Plane geometry for the puzzle's pieces."""

import math
from collections.abc import Iterable, Iterator
from itertools import combinations

Point = tuple[float, float]
Polygon = tuple[Point, ...]


def edges(polygon: Polygon) -> Iterator[tuple[Point, Point]]:
    return zip(polygon, polygon[1:] + polygon[:1], strict=True)


def turn(a: Point, b: Point, c: Point) -> float:
    """Twice the area of a triangle: positive if it runs anticlockwise, with y upwards."""
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def signed_area(polygon: Polygon) -> float:
    return sum(turn(polygon[0], a, b) for a, b in edges(polygon)) / 2


def area(polygon: Polygon) -> float:
    return abs(signed_area(polygon))


def bounds(points: Iterable[Point]) -> tuple[float, float, float, float]:
    """The least x and y, then the greatest."""
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def between(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def cross(a: Point, b: Point, c: Point, d: Point) -> bool:
    """Whether the line from a to b passes through the line from c to d. Touching is not enough."""
    return turn(a, b, c) * turn(a, b, d) < -1e-18 and turn(c, d, a) * turn(c, d, b) < -1e-18


def crosses_itself(polygon: Polygon) -> bool:
    return any(cross(*one, *other) for one, other in combinations(edges(polygon), 2))


def is_convex(polygon: Polygon) -> bool:
    way = signed_area(polygon)
    return all(
        turn(polygon[i - 2], polygon[i - 1], point) * way >= -1e-12
        for i, point in enumerate(polygon)
    )


def contains(polygon: Polygon, point: Point) -> bool:
    x, y = point
    crossings = sum(
        (ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay)
        for (ax, ay), (bx, by) in edges(polygon)
    )
    return crossings % 2 == 1


def clearance(polygon: Polygon, point: Point) -> float:
    """How far a point is from the nearest edge."""
    nearest = math.inf
    for a, b in edges(polygon):
        along = (point[0] - a[0]) * (b[0] - a[0]) + (point[1] - a[1]) * (b[1] - a[1])
        share = min(1, max(0, along / (math.dist(a, b) ** 2 or 1)))
        nearest = min(nearest, math.dist(point, between(a, b, share)))
    return nearest


def centroid(polygon: Polygon) -> Point:
    origin, whole = polygon[0], 6 * signed_area(polygon)
    x = sum((origin[0] + a[0] + b[0]) * turn(origin, a, b) for a, b in edges(polygon))
    y = sum((origin[1] + a[1] + b[1]) * turn(origin, a, b) for a, b in edges(polygon))
    return x / whole, y / whole


def grid(polygon: Polygon, steps: int = 24) -> list[Point]:
    """Evenly spread points inside a polygon."""
    left, low, right, high = bounds(polygon)
    shares = [(step + 0.4937) / steps for step in range(steps)]  # off any round-numbered edge
    points = ((left + (right - left) * s, low + (high - low) * t) for s in shares for t in shares)
    return [point for point in points if contains(polygon, point)]


def label_point(polygon: Polygon) -> Point:
    """A roomy place for a label: the centroid, unless that is much nearer to an edge."""
    middle = centroid(polygon)
    best = max(grid(polygon), key=lambda point: clearance(polygon, point), default=middle)
    roomy = clearance(polygon, middle) > 0.8 * clearance(polygon, best)
    return middle if roomy and contains(polygon, middle) else best
